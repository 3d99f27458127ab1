//! Reads a score, and lays its sections out as one list of notes.

mod file;
mod notation;
#[cfg(test)]
mod tests;

use file::{File, Part};
use kira::{Frame, Panning};
use notation::{Chord, Step};

use super::voice::Tone;
use super::{RATE, Result};

/// Limits on a score with its repeats written out: bytes of notation, and notes.
const MOST_TEXT: usize = 4 << 20;
const MOST_NOTES: usize = 100_000;
/// The gain of a part at full volume, which leaves room for the others.
const PART_GAIN: f32 = 0.25;
const USUAL_LOWEST: &str = "g3";
/// The strength of a note that is not on the first beat, and of one that is between beats.
const WEAK_BEAT: f32 = 0.9;
const OFF_BEAT: f32 = 0.78;

pub struct Score {
    /// In the order of their starts. There is at least one.
    pub notes: Vec<Note>,
    /// In frames.
    pub length: u64,
    pub reverb: f32,
    pub layers: Vec<String>,
}

#[derive(Debug, PartialEq)]
pub struct Note {
    /// In frames.
    pub start: u64,
    pub tone: Tone,
    /// An index into [`Score::layers`].
    pub layer: Option<usize>,
}

/// A section, as it comes up in the form.
struct Section {
    /// Counted from 0 at the start of the piece.
    first_bar: usize,
    bars: usize,
    /// Each bar's chords, which share the bar evenly. The list repeats to fill the section.
    chords: Vec<Vec<Chord>>,
}

struct Arranger<'a> {
    file: &'a File,
    notes: Vec<Note>,
    layers: Vec<String>,
    text_left: usize,
}

impl Score {
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let file = File::parse(bytes)?;
        let layers = file.parts.values().filter_map(|part| part.layer.clone());
        let mut arranger = Arranger {
            file: &file,
            notes: Vec::new(),
            layers: Vec::from_iter(std::collections::BTreeSet::from_iter(layers)),
            text_left: MOST_TEXT,
        };
        let mut bars = 0;
        for name in file.form.split_whitespace() {
            let added = arranger.add_section(name, bars);
            bars += added.map_err(|cause| format!("section {name:?}, {cause}"))?;
        }
        if arranger.notes.is_empty() {
            return Err("the score has no notes".to_owned());
        }
        arranger.notes.sort_by_key(|note| note.start);
        Ok(Self {
            length: arranger.frame_at(bars as f64),
            notes: arranger.notes,
            reverb: file.reverb,
            layers: arranger.layers,
        })
    }
}

impl Arranger<'_> {
    /// Returns the section's length in bars, which is that of its longest line.
    fn add_section(&mut self, name: &str, first_bar: usize) -> Result<usize> {
        let file = self.file;
        let chords = file.chords.for_section(name);
        let lines = Vec::from_iter(file.parts.iter().filter_map(|(player, part)| {
            let line = part.play.for_section(name)?;
            Some((player, part, file.phrases.named(line).unwrap_or(line)))
        }));
        let texts = Vec::from_iter(lines.iter().map(|(.., line)| *line).chain(chords));
        texts.iter().try_for_each(|text| self.spend(text))?;
        let bars = texts.iter().map(|text| bars_of(text).count()).max();
        let bars = bars.ok_or("no part plays in it")?;
        let chords = chords.map(|line| chords_of(line, bars)).transpose();
        let section = Section {
            first_bar,
            bars,
            chords: chords
                .map_err(|cause| format!("chords: {cause}"))?
                .unwrap_or_default(),
        };
        for (player, part, line) in lines {
            let added = self.add_line(&section, part, line);
            added.map_err(|cause| format!("part {player:?}: {cause}"))?;
        }
        Ok(bars)
    }

    fn add_line(&mut self, section: &Section, part: &Part, line: &str) -> Result<()> {
        let lowest = notation::key(
            &part
                .lowest
                .as_deref()
                .unwrap_or(USUAL_LOWEST)
                .to_lowercase(),
        )?;
        let mut held = self.notes.len();
        for (bar, text) in filling(line, section.bars)?.enumerate() {
            self.spend(text)?;
            let words = Vec::from_iter(text.split_whitespace());
            let time = |step| (section.first_bar + bar) as f64 + step as f64 / words.len() as f64;
            for (number, word) in words.iter().enumerate() {
                let chords = section.chords.get(bar % section.chords.len().max(1));
                let chord = chords.map(|all| all[number * all.len() / words.len()]);
                let step = Step::parse(word, chord, lowest);
                let step = step.map_err(|cause| format!("bar {}: {cause}", bar + 1))?;
                if !matches!(step, Step::Hold) {
                    held = self.notes.len();
                }
                if let Step::Strike { keys, strength } = step {
                    self.strike(part, &keys, strength, time(number))?;
                }
                let end = self.frame_at(time(number + 1));
                for note in &mut self.notes[held..] {
                    note.tone.seconds = (end - note.start) as f32 / RATE as f32;
                }
            }
        }
        Ok(())
    }

    /// `time` is in bars.
    fn strike(&mut self, part: &Part, keys: &[i32], strength: f32, time: f64) -> Result<()> {
        /// The most notes that one part may strike at once.
        const MOST_KEYS: usize = 12;
        if keys.len() > MOST_KEYS || self.notes.len() + keys.len() > MOST_NOTES {
            return Err(format!(
                "a step may have {MOST_KEYS} notes, and a score {MOST_NOTES}"
            ));
        }
        let is_whole = |number: f64| (number - number.round()).abs() < 1e-6;
        let stress = match (is_whole(time), is_whole(time.fract() * self.file.beats)) {
            (true, _) => 1.0,
            (_, true) => WEAK_BEAT,
            _ => OFF_BEAT,
        };
        let gain = PART_GAIN * self.file.volume * part.volume * strength * stress;
        let (start, layers) = (self.frame_at(time), &self.layers);
        self.notes.extend(keys.iter().map(|key| Note {
            start,
            tone: Tone {
                instrument: part.instrument,
                hertz: notation::hertz(key + 12 * part.octave),
                seconds: 0.0,
                gain: Frame::from_mono(gain).panned(Panning(part.pan)),
            },
            layer: layers.iter().position(|it| Some(it) == part.layer.as_ref()),
        }));
        Ok(())
    }

    /// `time` is in bars.
    fn frame_at(&self, time: f64) -> u64 {
        let (beats, swing) = (time * self.file.beats, self.file.swing);
        let swung = match 2.0 * beats.fract() {
            halves @ ..1.0 => halves * swing,
            halves => swing + (halves - 1.0) * (1.0 - swing),
        };
        ((beats.floor() + swung) * 60.0 / self.file.tempo * f64::from(RATE)).round() as u64
    }

    fn spend(&mut self, text: &str) -> Result<()> {
        let left = self.text_left.checked_sub(text.len());
        let too_long = || format!("written out, the score is over {} MiB", MOST_TEXT >> 20);
        self.text_left = left.ok_or_else(too_long)?;
        Ok(())
    }
}

/// Splits a line into bars. A line break ends a bar, as `|` does.
fn bars_of(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(['|', '\n']).filter(|bar| !bar.trim().is_empty())
}

/// A line's bars, repeated to fill a section.
fn filling(line: &str, bars: usize) -> Result<impl Iterator<Item = &str>> {
    let own = Vec::from_iter(bars_of(line));
    match own.len() {
        0 => Err("the line is empty; a rest is \".\"".to_owned()),
        count if !bars.is_multiple_of(count) => Err(format!(
            "its {count} bars do not go evenly into the section's {bars}"
        )),
        _ => Ok(own.into_iter().cycle().take(bars)),
    }
}

fn chords_of(line: &str, bars: usize) -> Result<Vec<Vec<Chord>>> {
    let bars = filling(line, bars)?.take(bars_of(line).count());
    bars.map(|bar| bar.split_whitespace().map(Chord::parse).collect())
        .collect()
}
