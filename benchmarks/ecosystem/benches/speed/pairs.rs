//! Costs that are ratios of two calls: the text log to JSON Lines, and a large crowd to a small one.

use std::fs;
use std::process::Command;
use std::time::Duration;

use anyhow::Result;

use crate::igroteka::Igroteka;

const ROUNDS: u32 = 5;
const CROWDS: [usize; 2] = [20_000, 80_000];
const CROWD: [&str; 4] = ["thorn", "trap", "rabbit", "sparrow"];

pub fn text_against_json_lines(igroteka: &Igroteka) -> Result<f64> {
    ratio(
        igroteka,
        ["jsonl", "text"].map(|format| {
            let mut command = igroteka.bare();
            command.args(["--world", "balanced", "--seed", "1", "--turns", "3000"]);
            command.args(["--format", format]);
            command
        }),
    )
}

/// The cost of each object on one cell, in a crowd four times as large. A quadratic rule gives 4.
pub fn large_crowd_against_small(igroteka: &Igroteka) -> Result<f64> {
    let command = |count: usize| -> Result<Command> {
        let objects = CROWD
            .map(|kind| format!("{{ kind = '{kind}', at = [0, 0] }},").repeat(count / CROWD.len()));
        let file = igroteka.scratch().join(format!("crowd-{count}.toml"));
        fs::write(&file, format!("map = '.'\nobject = [{}]", objects.concat()))?;
        let mut command = igroteka.ecosystem();
        command
            .args(["--seed", "1", "--turns", "9", "--summary", "--world"])
            .arg(file);
        Ok(command)
    };
    let whole = ratio(igroteka, [command(CROWDS[0])?, command(CROWDS[1])?])?;
    Ok(whole * CROWDS[0] as f64 / CROWDS[1] as f64)
}

/// The second's best time over the first's.
fn ratio(igroteka: &Igroteka, mut commands: [Command; 2]) -> Result<f64> {
    let mut best = [Duration::MAX; 2];
    for _ in 0..ROUNDS {
        for (best, command) in best.iter_mut().zip(&mut commands) {
            *best = igroteka.run(command)?.time.min(*best);
        }
    }
    Ok(best[1].div_duration_f64(best[0]))
}
