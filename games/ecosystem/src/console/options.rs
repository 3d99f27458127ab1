//! The command's arguments.

use std::num::NonZero;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::builder::RangedU64ValueParser;
use clap::{Parser, ValueEnum};

use super::parameter::Parameter;
use crate::world_file::USUAL_LIMIT;

pub const NAME: &str = "igroteka ecosystem";

/// The rules count objects in 32 bits.
const HIGHEST_LIMIT: u64 = 2_000_000_000;
const USUAL_TURNS: u64 = 100;
const TURNS_UNTIL_EXTINCT: u64 = 10_000;

/// Runs an ecosystem with no window, and prints what happens in each turn.
#[derive(Parser)]
#[command(bin_name = NAME, no_binary_name = true, allow_negative_numbers = true)]
pub struct Options {
    /// classic, balanced, foxes, evolution, or a world file
    #[arg(long, default_value = "classic", value_name = "NAME|FILE")]
    pub world: String,
    /// The turns to play after turn 0, the start [default: 100, or 10000 with --until-extinct]
    #[arg(long, value_name = "N")]
    turns: Option<u64>,
    /// Fix the whole run. Without it a seed is chosen, and shown
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Run every seed from A to B inclusive, on all cores. Implies --summary
    #[arg(long, conflicts_with = "seed", value_name = "A..B", value_parser = seed_range)]
    pub seeds: Option<RangeInclusive<u64>>,
    /// Set a key of the world file, as in kinds.rabbit.litter=3. May be given more than once
    #[arg(long, value_name = "KEY=VALUE", value_parser = Parameter::one)]
    pub set: Vec<Parameter>,
    /// Run each value of a key with each seed, and each combination if given more than once.
    /// Implies --summary
    #[arg(long, value_name = "KEY=A,B,C|KEY=A..B[:STEP]", value_parser = Parameter::several)]
    pub vary: Vec<Parameter>,
    /// Give only every Nth turn, and the last
    #[arg(long, value_name = "N", conflicts_with = "last")]
    pub every: Option<NonZero<u64>>,
    /// Give only the last turn
    #[arg(long)]
    pub last: bool,
    /// End a run when this kind has died out
    #[arg(long, value_name = "KIND")]
    pub until_extinct: Option<String>,
    /// Do only the Kth of N equal parts of the runs, counting from 1. Implies --summary
    #[arg(long, value_name = "K/N", value_parser = shard)]
    pub shard: Option<Shard>,
    /// Draw the means with their spread, or a heat map for two varied keys, to an .svg or .png.
    /// Implies --summary
    #[arg(long, value_name = "FILE", value_parser = picture)]
    pub plot: Option<PathBuf>,
    /// The form of the log [default: by the ending of --log, or text]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
    /// Give only each turn's count of every kind
    #[arg(long)]
    pub summary: bool,
    /// Show the field after each turn
    #[arg(long)]
    pub map: bool,
    /// Write the log to this file, and not to standard output
    #[arg(long, value_name = "FILE")]
    pub log: Option<PathBuf>,
    /// Stop, with status 1, at the turn that would pass this many objects
    #[arg(long, default_value_t = USUAL_LIMIT, value_name = "OBJECTS")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=HIGHEST_LIMIT))]
    pub limit: usize,
    /// Leave out the add-on with this id. May be given more than once
    #[arg(long, value_name = "ID")]
    pub without: Vec<String>,
    /// Share the runs among this many threads, and not one for each core
    #[arg(long, value_name = "N")]
    pub threads: Option<NonZero<u8>>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    Text,
    Jsonl,
    Csv,
}

#[derive(Clone, Copy)]
pub struct Shard {
    /// Counted from 1.
    pub number: u32,
    pub of: u32,
}

impl Options {
    pub fn turns(&self) -> u64 {
        let usual = match self.until_extinct {
            Some(_) => TURNS_UNTIL_EXTINCT,
            None => USUAL_TURNS,
        };
        self.turns.unwrap_or(usual)
    }

    pub fn format(&self) -> Format {
        let by_ending = || match self.log.as_deref().map(ending).as_deref() {
            Some("csv") => Format::Csv,
            Some("jsonl" | "ndjson" | "json") => Format::Jsonl,
            _ => Format::Text,
        };
        self.format.unwrap_or_else(by_ending)
    }

    /// Whether it is a study of any number of runs, and not the log of one.
    pub fn is_batch(&self) -> bool {
        self.seeds.is_some() || !self.vary.is_empty() || self.shard.is_some() || self.plot.is_some()
    }
}

/// The file's extension, in lower case.
pub fn ending(path: &Path) -> String {
    (path.extension().unwrap_or_default().to_string_lossy()).to_lowercase()
}

fn picture(text: &str) -> Result<PathBuf, &'static str> {
    match &*ending(text.as_ref()) {
        "svg" | "png" => Ok(text.into()),
        _ => Err("the name must end in .svg or .png"),
    }
}

fn shard(text: &str) -> Result<Shard, &'static str> {
    let parts = text.split_once('/');
    match parts.and_then(|(number, of)| number.parse().ok().zip(of.parse().ok())) {
        Some((number, of)) if (1..=of).contains(&number) => Ok(Shard { number, of }),
        Some(_) => Err("K counts from 1 to N"),
        None => Err("expected two whole numbers, as in 1/4"),
    }
}

fn seed_range(text: &str) -> Result<RangeInclusive<u64>, &'static str> {
    let ends = text.split_once("..");
    let ends = ends.and_then(|(first, last)| first.parse().ok().zip(last.parse().ok()));
    match ends {
        Some((first, last)) if first <= last => Ok(first..=last),
        Some(_) => Err("the first seed is greater than the last"),
        None => Err("expected two whole numbers, as in 1..50"),
    }
}
