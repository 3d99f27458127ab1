//! The command's arguments.

use std::num::NonZero;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::builder::RangedU64ValueParser;
use clap::{Parser, ValueEnum};

use crate::world_file::USUAL_LIMIT;

pub const NAME: &str = "igroteka ecosystem";

/// The rules count objects in 32 bits.
const HIGHEST_LIMIT: u64 = 2_000_000_000;

/// Runs an ecosystem with no window, and prints what happens in each turn.
#[derive(Parser)]
#[command(bin_name = NAME, no_binary_name = true, allow_negative_numbers = true)]
pub struct Call {
    /// A built-in world, or a world file
    #[arg(long, default_value = "classic", value_name = "classic|balanced|FILE")]
    pub world: String,
    /// The turns to play after turn 0, the start
    #[arg(long, default_value_t = 100, value_name = "N")]
    pub turns: u64,
    /// Fix the whole run. Without it a seed is chosen, and shown
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Run every seed from A to B inclusive, on all cores. Implies --summary
    #[arg(long, conflicts_with = "seed", value_name = "A..B", value_parser = seed_range)]
    pub seeds: Option<RangeInclusive<u64>>,
    /// The form of the log
    #[arg(long, default_value = "text", ignore_case = true)]
    pub format: Format,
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
    /// Run --seeds on this many threads, and not on one for each core
    #[arg(long, value_name = "N")]
    pub threads: Option<NonZero<u8>>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    Text,
    Jsonl,
    Csv,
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
