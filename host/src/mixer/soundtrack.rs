//! The music and loops that a frame asks for, with their files found and their numbers clamped.

use igroteka_sdk::wire::Audio;
use igroteka_sdk::{SCREEN, Vec2};

use crate::assets::{Pack, Track};
use crate::audio::Layers;

pub(super) const MOST_LOOPS: usize = 8;
const MOST_LAYERS: usize = 32;
const LONGEST_LAYER_NAME: usize = 256;
/// How far to one side a sound at the canvas's edge is. All the way would be unpleasant in headphones.
const WIDTH: f32 = 0.7;
/// The music's level while a menu has paused the game.
const PAUSED_LEVEL: f32 = 0.35;

#[derive(Default)]
pub struct Soundtrack {
    pub music: Option<Music>,
    pub(super) loops: Vec<(Track, Playback)>,
}

pub struct Music {
    pub name: String,
    pub(super) track: Track,
    pub(super) playback: Playback,
    pub(super) layers: Layers,
}

/// How a sound is played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Playback {
    pub level: f32,
    pub pitch: f32,
    /// From -1 on the left to 1.
    pub pan: f32,
}

impl Playback {
    pub fn new(level: f32, pitch: f32, at: Option<Vec2>) -> Self {
        let side = at.map_or(0.0, |at| 2.0 * at.x / SCREEN.width - 1.0);
        Self {
            level: clamp_or(level, 0.0, [0.0, 1.0]),
            pitch: clamp_or(pitch, 1.0, [0.25, 4.0]),
            pan: WIDTH * clamp_or(side, 0.0, [-1.0, 1.0]),
        }
    }
}

impl Soundtrack {
    /// The last piece that is named is the one that plays.
    pub fn of(pack: &Pack, declared: &[&Audio]) -> Self {
        let (mut name, mut layers, mut loops) = (None, Layers::new(), Vec::new());
        for audio in declared {
            match audio {
                Audio::Music(piece) => name = Some(piece),
                Audio::Layer { name, level }
                    if layers.len() < MOST_LAYERS && name.len() <= LONGEST_LAYER_NAME =>
                {
                    layers.insert(name.clone(), clamp_or(*level, 0.0, [0.0, 1.0]));
                }
                Audio::Ambience(ambience) if loops.len() < MOST_LOOPS => loops.push(ambience),
                _ => {}
            }
        }
        let music = name.and_then(|name| {
            Some(Music {
                track: pack.music(name)?,
                name: name.clone(),
                playback: Playback::new(1.0, 1.0, None),
                layers,
            })
        });
        let loops = loops.into_iter().filter_map(|it| {
            Some((
                pack.sound_track(&it.name)?,
                Playback::new(it.level, it.pitch, it.at),
            ))
        });
        Self {
            music,
            loops: loops.collect(),
        }
    }

    /// Silences the ambient loops, for a game that is paused.
    pub fn silence_loops(&mut self) {
        self.loops.iter_mut().for_each(|(_, it)| it.level = 0.0);
    }

    pub fn lower_music(&mut self) {
        self.music
            .iter_mut()
            .for_each(|it| it.playback.level = PAUSED_LEVEL);
    }
}

fn clamp_or(value: f32, usual: f32, [least, most]: [f32; 2]) -> f32 {
    if value.is_nan() {
        usual
    } else {
        value.clamp(least, most)
    }
}
