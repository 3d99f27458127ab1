//! A score as it is written.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::Deserialize;

use crate::audio::Result;
use crate::audio::instrument::Instrument;

const LARGEST: usize = 256 << 10;
const MOST_PARTS: usize = 32;

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct File {
    /// Beats in a minute.
    pub tempo: f64,
    /// Beats in a bar.
    pub beats: f64,
    /// The share of a beat that its first half takes.
    pub swing: f64,
    pub volume: f32,
    pub reverb: f32,
    /// The names of the sections, in the order in which they are played.
    pub form: String,
    pub chords: Lines,
    /// Lines that the parts can play by name.
    pub phrases: Lines,
    pub parts: BTreeMap<String, Part>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub instrument: Instrument,
    #[serde(default = "full")]
    pub volume: f32,
    #[serde(default)]
    pub pan: f32,
    #[serde(default)]
    pub octave: i32,
    /// The lowest note that the part takes from a chord.
    pub lowest: Option<String>,
    pub layer: Option<String>,
    pub play: Lines,
}

/// Lines of notation by name. Names and lines are both kept in lower case.
#[derive(Default, Deserialize)]
#[serde(try_from = "BTreeMap<String, String>")]
pub struct Lines(BTreeMap<String, String>);

/// The name of a line that serves every section.
pub const ALL: &str = "all";

fn full() -> f32 {
    1.0
}

impl Default for File {
    fn default() -> Self {
        Self {
            tempo: 100.0,
            beats: 4.0,
            swing: 0.5,
            volume: 1.0,
            reverb: 0.15,
            form: ALL.to_owned(),
            chords: Lines::default(),
            phrases: Lines::default(),
            parts: BTreeMap::new(),
        }
    }
}

impl File {
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        if bytes.len() > LARGEST {
            return Err(format!("a score may take at most {} KiB", LARGEST >> 10));
        }
        let mut file: Self = crate::audio::from_toml(bytes)?;
        file.form = file.form.to_lowercase();
        within("tempo", file.tempo, 20.0..=400.0)?;
        within("beats", file.beats, 1.0..=16.0)?;
        within("swing", file.swing, 0.5..=0.75)?;
        within("volume", file.volume, 0.0..=4.0)?;
        within("reverb", file.reverb, 0.0..=1.0)?;
        within("the number of parts", file.parts.len(), 1..=MOST_PARTS)?;
        file.check_names("chords", &file.chords)?;
        for (name, part) in &file.parts {
            within(&format!("parts.{name}.volume"), part.volume, 0.0..=4.0)?;
            within(&format!("parts.{name}.pan"), part.pan, -1.0..=1.0)?;
            within(&format!("parts.{name}.octave"), part.octave, -3..=3)?;
            file.check_names(&format!("parts.{name}.play"), &part.play)?;
        }
        Ok(file)
    }

    /// Refuses a line for a section that the form lacks, since it would never be heard.
    fn check_names(&self, table: &str, lines: &Lines) -> Result<()> {
        let sections = self.form.split_whitespace().flat_map(names_for);
        let known = std::collections::BTreeSet::from_iter(sections);
        match lines.0.keys().find(|name| !known.contains(name.as_str())) {
            Some(name) => Err(format!("{table}: the form has no section {name:?}")),
            None => Ok(()),
        }
    }
}

impl Lines {
    pub fn named(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    pub fn for_section(&self, section: &str) -> Option<&str> {
        names_for(section)
            .into_iter()
            .find_map(|name| self.named(name))
    }
}

impl TryFrom<BTreeMap<String, String>> for Lines {
    type Error = String;

    fn try_from(written: BTreeMap<String, String>) -> Result<Self> {
        let mut lines = BTreeMap::new();
        for (name, line) in written {
            if lines
                .insert(name.to_lowercase(), line.trim().to_lowercase())
                .is_some()
            {
                return Err(format!(
                    "{name:?} is there twice, in different letter cases"
                ));
            }
        }
        Ok(Self(lines))
    }
}

/// The names that a section's line may have, the closest first: `a2`, `a` and `all`.
fn names_for(section: &str) -> [&str; 3] {
    [section, section.trim_end_matches(char::is_numeric), ALL]
}

fn within<T: PartialOrd + ToString>(name: &str, value: T, range: RangeInclusive<T>) -> Result<()> {
    let [least, most] = [range.start(), range.end()].map(T::to_string);
    match range.contains(&value) {
        true => Ok(()),
        false => Err(format!("{name} must be from {least} to {most}")),
    }
}
