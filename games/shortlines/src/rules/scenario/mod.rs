//! A fixed level: its land, stations, track and trains are all laid out by its file.
//!
//! It is won when every train is home, and lost by a wreck or when its time runs out.

mod file;
mod map;

use igroteka_sdk::prelude::*;
use igroteka_sdk::{LevelFile, Within};

use super::{Colour, Field, Kind, Rail, SECOND, Station, Steps, Track};

/// The built-in scenarios. Each is the name of a file in `scenarios/`.
pub const SCENARIOS: [&str; 12] = [
    "lesson-1", "lesson-2", "lesson-3", "lesson-4", "lesson-5", "puzzle-1", "puzzle-2", "puzzle-3",
    "puzzle-4", "puzzle-5", "puzzle-6", "puzzle-7",
];
/// The first this many of [`SCENARIOS`] are lessons, and the rest are puzzles.
pub const LESSONS: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scenario {
    minutes: Within<1, 60>,
    /// What the player is told at the start.
    pub brief: Option<String>,
    pub field: Field,
    /// The initial track, including the stubs of the stations that are open from the start.
    pub track: Track,
    /// The most pieces that may be laid at once, stubs aside.
    pub most_pieces: Option<usize>,
    /// The most signals that the player may place.
    pub most_signals: Option<usize>,
    /// When each station appears. This list and the next two are sorted by time.
    pub openings: Vec<(Steps, Station)>,
    pub bookings: Vec<Booking>,
    pub breaks: Vec<(Steps, Rail)>,
}

/// A train of a scenario.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Booking {
    pub at: Steps,
    pub from: Colour,
    pub to: Colour,
    pub kind: Kind,
    pub wagons: u8,
    pub start: Start,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Start {
    /// The train waits at its station for the player to send it.
    Ready,
    /// The train leaves by itself, as soon as the stub is free.
    Leaves,
    /// The train is held on the line, with its head this many cells from its shed.
    Stands(usize),
}

impl Scenario {
    /// The name of the built-in scenario at this index, which is also what `--level` takes.
    pub fn name(index: usize) -> &'static str {
        SCENARIOS.get(index).unwrap_or(&SCENARIOS[0])
    }

    pub fn built_in(name: &str) -> Option<LevelFile> {
        let wanted = format!("scenarios/{name}.toml");
        let mut files = crate::ASSETS.files().into_iter();
        let (path, bytes) = files.find(|&(path, _)| path == wanted)?;
        LevelFile::decode(path, bytes)
    }

    pub fn time(&self) -> Steps {
        self.minutes.0 * 60 * SECOND
    }
}
