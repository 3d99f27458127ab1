//! Times a batch of seeds on one thread and on two.

use std::time::Duration;

use anyhow::{Result, ensure};

use crate::igroteka::Igroteka;

const ROUNDS: u32 = 3;

pub struct Batch {
    pub one_thread: Duration,
    pub two_threads: Duration,
}

impl Batch {
    pub fn measure(igroteka: &Igroteka) -> Result<Self> {
        let run = |threads| {
            let mut command = igroteka.ecosystem();
            command.args(["--world", "balanced", "--seeds", "1..8"]);
            command.args(["--turns", "10000", "--threads", threads]);
            igroteka.run(&mut command)
        };
        let mut best = Self {
            one_thread: Duration::MAX,
            two_threads: Duration::MAX,
        };
        for round in 1..=ROUNDS {
            eprintln!("batch, round {round} of {ROUNDS}");
            let (one, two) = (run("1")?, run("2")?);
            ensure!(one.output == two.output, "two threads give other rows");
            best.one_thread = best.one_thread.min(one.time);
            best.two_threads = best.two_threads.min(two.time);
        }
        Ok(best)
    }
}
