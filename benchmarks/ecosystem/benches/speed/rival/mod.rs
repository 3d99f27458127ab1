//! The classic rules on krABMaga, laid out like its wolf-sheep-grass example.
//!
//! Animals are scheduled agents on an object grid. Plants and stones are values in a number grid,
//! as that example's grass is, and so cost the schedule nothing.

mod animal;
mod ground;
mod meeting;
mod state;

use std::time::{Duration, Instant};

use krabmaga::engine::schedule::Schedule;
use krabmaga::engine::state::State;

use self::state::Ecosystem;
use crate::map::Map;
use crate::run::{Object, Run};
use crate::world::TURNS;

/// Steps the schedule as `simulate!` does with its terminal off, timing the steps alone.
pub fn run(map: &Map, objects: &[Object], seed: u64) -> Run {
    let mut state = Ecosystem::new(map, objects, seed);
    let mut schedule = Schedule::new();
    state.init(&mut schedule);

    let mut time = Duration::ZERO;
    let mut censuses = vec![state.census()];
    for _ in 0..TURNS {
        let start = Instant::now();
        schedule.step(&mut state);
        time += start.elapsed();
        censuses.push(state.census());
    }
    Run { time, censuses }
}
