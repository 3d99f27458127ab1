//! Music, a loop or a long sound, as chunks of samples that are made when they are needed.

use std::collections::BTreeMap;

use kira::Frame;
use serde::{Deserialize, Serialize};

use super::performance::Performance;
use super::score::Score;
use super::{AudioFile, RATE, Recipes, Result, Sound};

const CHUNKS_A_SECOND: u32 = 10;
/// A layer takes this many seconds to go from silence to its full level.
const LAYER_FADE: f32 = 1.5;

/// The level that each layer should have.
pub type Layers = BTreeMap<String, f32>;

/// The files of a stream. `B` holds a file's bytes.
#[derive(Serialize, Deserialize)]
pub struct Source<B> {
    pub format: Format,
    pub file: B,
    /// A recorded piece's layers, by name.
    pub stems: Vec<(String, B)>,
    pub repeats: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Format {
    Score,
    AudioFile,
    /// The sound with this name in a file of recipes.
    Recipe(String),
}

pub struct Stream<'a> {
    player: Player<'a>,
    repeats: bool,
    layers: Vec<String>,
    /// The layers' levels at the end of the last chunk.
    levels: Option<Vec<f32>>,
}

enum Player<'a> {
    Score(Box<Performance>),
    AudioFile(AudioFile<'a>, Vec<AudioFile<'a>>),
    /// A sound in memory, and the index of its next frame.
    Whole(Sound, usize),
}

impl<'a> Stream<'a> {
    pub fn open(source: &'a Source<impl AsRef<[u8]>>) -> Result<Self> {
        let (file, repeats) = (source.file.as_ref(), source.repeats);
        let (layers, player) = match &source.format {
            Format::Score => {
                let performance = Performance::new(Score::parse(file)?, repeats);
                (
                    performance.layers().to_vec(),
                    Player::Score(performance.into()),
                )
            }
            Format::AudioFile => {
                let main = AudioFile::open(file)?;
                let stems = source.stems.iter().map(|(name, file)| {
                    let stem = open_stem(file.as_ref(), main.rate);
                    Ok((
                        name.clone(),
                        stem.map_err(|it| format!("its layer {name}: {it}"))?,
                    ))
                });
                let (layers, stems) = stems.collect::<Result<(Vec<_>, Vec<_>)>>()?;
                (layers, Player::AudioFile(main, stems))
            }
            Format::Recipe(name) => {
                let sound = Recipes::parse(file)?.perform(name);
                let sound = sound.ok_or_else(|| format!("the sound {name} is missing"))?;
                (Vec::new(), Player::Whole(sound, 0))
            }
        };
        Ok(Self {
            player,
            repeats,
            layers,
            levels: None,
        })
    }

    pub fn layers(&self) -> &[String] {
        &self.layers
    }

    /// The next tenth of a second, or `None` at the end.
    pub fn next(&mut self, wanted: &Layers) -> Result<Option<Sound>> {
        let (before, after) = self.fade_towards(wanted);
        let rate = match &self.player {
            Player::AudioFile(main, _) => main.rate,
            Player::Score(_) | Player::Whole(..) => RATE,
        };
        let count = rate.div_ceil(CHUNKS_A_SECOND).min(RATE) as usize;
        let frames = match &mut self.player {
            Player::Score(performance) => performance.play(count, &after),
            Player::AudioFile(main, _) if !self.repeats => main.read(count)?,
            Player::AudioFile(main, stems) => {
                let mut frames = main.read_looping(count)?;
                for (layer, stem) in stems.iter_mut().enumerate() {
                    add_fading(
                        &mut frames,
                        stem.read_looping(count)?,
                        before[layer],
                        after[layer],
                    );
                }
                frames
            }
            Player::Whole(sound, place) => {
                let again = sound.frames.iter().filter(|_| self.repeats).cycle();
                let onwards = sound.frames.iter().skip(*place).chain(again);
                let frames = Vec::from_iter(onwards.take(count).copied());
                *place += frames.len();
                if self.repeats {
                    *place %= sound.frames.len().max(1);
                }
                frames
            }
        };
        Ok((!frames.is_empty()).then(|| Sound::new(frames, rate)))
    }

    /// The layers' levels at the start and the end of the next chunk. The first chunk has no fade.
    fn fade_towards(&mut self, wanted: &Layers) -> (Vec<f32>, Vec<f32>) {
        const MOST: f32 = 1.0 / (LAYER_FADE * CHUNKS_A_SECOND as f32);
        let wanted = (self.layers.iter()).map(|name| wanted.get(name).copied().unwrap_or(0.0));
        let before = self
            .levels
            .take()
            .unwrap_or_else(|| wanted.clone().collect());
        let after = wanted
            .zip(&before)
            .map(|(to, from)| to.clamp(from - MOST, from + MOST));
        let after = Vec::from_iter(after);
        self.levels = Some(after.clone());
        (before, after)
    }
}

fn open_stem(file: &[u8], rate: u32) -> Result<AudioFile<'_>> {
    let stem = AudioFile::open(file)?;
    match stem.rate == rate {
        true => Ok(stem),
        false => Err(format!("it must have the piece's sample rate, {rate}")),
    }
}

fn add_fading(frames: &mut [Frame], added: Vec<Frame>, from: f32, to: f32) {
    let slope = (to - from) / frames.len() as f32;
    for (number, (frame, added)) in frames.iter_mut().zip(added).enumerate() {
        *frame += added * (from + slope * number as f32);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::audio_file::tests::wav;

    fn source(format: Format, file: impl Into<Vec<u8>>, repeats: bool) -> Source<Vec<u8>> {
        Source {
            format,
            file: file.into(),
            stems: Vec::new(),
            repeats,
        }
    }

    /// The peak of each of the next chunks, in percent.
    fn peaks(stream: &mut Stream, level: f32, chunks: usize) -> Vec<u32> {
        let layers = Layers::from([("extra".to_owned(), level)]);
        let peak = |it: Sound| {
            it.frames
                .iter()
                .fold(0.0, |most, it| it.left.abs().max(most))
        };
        let chunks = std::iter::from_fn(|| stream.next(&layers).unwrap()).take(chunks);
        chunks.map(|it| (100.0 * peak(it)).round() as u32).collect()
    }

    #[test]
    fn a_recorded_layer_starts_at_its_level_and_then_fades() {
        let mut piece = source(Format::AudioFile, wav(1, [1, 8], &[0x80; 500]), true);
        (piece.stems).push(("extra".to_owned(), wav(1, [1, 8], &[0xe0; 300])));
        let mut stream = Stream::open(&piece).unwrap();
        assert_eq!(peaks(&mut stream, 0.2, 2), [15, 15]);
        assert_eq!(peaks(&mut stream, 0.4, 5), [20, 25, 30, 30, 30]);
    }

    #[test]
    fn a_scores_layer_is_silent_until_it_is_asked_for() {
        let text = "[parts.x]\ninstrument = 'drum'\nlayer = 'extra'\nplay.all = 'c3 c3 c3 c3'";
        let score = source(Format::Score, text, true);
        let mut stream = Stream::open(&score).unwrap();
        assert_eq!(stream.layers(), ["extra"]);
        assert_eq!(peaks(&mut stream, 0.0, 30), [0; 30]);
        assert!(peaks(&mut stream, 1.0, 30).into_iter().max() > Some(10));
    }

    #[test]
    fn only_what_repeats_never_ends() {
        let score = "[parts.x]\ninstrument = 'block'\nplay.all = 'c5'";
        let recipe = "a = [{ pitch = 440, length = 0.25, volume = 1 }]";
        for (format, file, chunks) in [
            (Format::Score, score.as_bytes(), 18),
            (Format::Recipe("a".into()), recipe.as_bytes(), 3),
            (Format::AudioFile, &wav(1, [1, 8], &[0xc0; 2000]), 3),
        ] {
            let [once, round] = [false, true].map(|repeats| {
                let source = source(format.clone(), file, repeats);
                peaks(&mut Stream::open(&source).unwrap(), 0.0, 100)
            });
            assert_eq!((once.len(), round.len()), (chunks, 100));
            assert!(round[50..].iter().any(|&peak| peak > 5));
        }
    }
}
