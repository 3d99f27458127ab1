//! What holds whatever the player does.

mod commands;
mod geometry;
mod motion;
mod player;
mod points;
mod signals;

use std::cell::RefCell;
use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};
use shortlines::rules::{Command, Event, Railway, Refusal, Train, TrainId};

use crate::own_level;

const CASES: u32 = 12;
/// Each try plays a whole level.
const SHRINKING_TRIES: u32 = 50;
/// In cells a minute. No level may set more.
const TOP_SPEED: f32 = 200.0;
/// Short, fast and crowded, with the usual prices and too many points to lose.
const BUSY_LEVEL: &str = "
    years = 20
    year_seconds = 10
    trains_a_year = 3
    damage_a_level = 3
    mix = { freight = 40, passenger = 40, special = 20 }
    speed = { freight = 120, passenger = 200, special = 200, repair = 200 }
    points.start = 100000
";

/// One step or one command, and the railway after it.
struct Moment<'a> {
    change: Change<'a>,
    trains_before: &'a [Train],
    railway: &'a Railway,
    events: &'a [Event],
    seen: &'a RefCell<BTreeSet<&'static str>>,
}

enum Change<'a> {
    Step,
    Command {
        before: &'a Railway,
        command: &'a Command,
        answer: Result<(), Refusal>,
    },
}

impl Moment<'_> {
    /// Records that the property was put to the test in this way.
    fn note(&self, occasion: &'static str) {
        self.seen.borrow_mut().insert(occasion);
    }

    fn is_step(&self) -> bool {
        matches!(self.change, Change::Step)
    }

    fn wrecks(&self) -> impl Iterator<Item = &Train> {
        self.events.iter().filter_map(|event| match event {
            Event::Wrecked(train, _) => Some(train),
            _ => None,
        })
    }

    /// A train as it is now, or as it crashed. `None` if it has gone into a station.
    fn train(&self, id: TrainId) -> Option<&Train> {
        (self.railway.train(id)).or_else(|| self.wrecks().find(|train| train.id() == id))
    }
}

/// Checks every moment of random play, with a fresh `Memory` for each level. It fails too unless
/// all of `occasions` were noted, so that no property holds merely because nothing happened.
fn always<Memory: Default>(occasions: &[&str], check: impl Fn(&mut Memory, &Moment)) {
    let mut runner = TestRunner::new(ProptestConfig {
        cases: CASES,
        max_shrink_iters: SHRINKING_TRIES,
        rng_seed: RngSeed::Fixed(17),
        failure_persistence: None,
        ..Default::default()
    });
    let seen = RefCell::default();
    let outcome = runner.run(&(any::<u64>(), player::turns()), |(seed, turns)| {
        let mut memory = Memory::default();
        let railway = own_level(BUSY_LEVEL, seed);
        play(railway, &turns, &seen, |moment| check(&mut memory, moment));
        Ok(())
    });
    outcome.unwrap();
    let missed = occasions.iter().filter(|it| !seen.borrow().contains(*it));
    let missed = Vec::from_iter(missed);
    assert!(missed.is_empty(), "random play never met with {missed:?}");
}

fn play(
    mut railway: Railway,
    turns: &[player::Turn],
    seen: &RefCell<BTreeSet<&'static str>>,
    mut check: impl FnMut(&Moment),
) {
    for turn in turns {
        if let Some(command) = turn.command(&railway) {
            let before = railway.clone();
            let answer = railway.command(command.clone());
            check(&Moment {
                change: Change::Command {
                    before: &before,
                    command: &command,
                    answer: answer.clone().map(drop),
                },
                trains_before: before.trains(),
                railway: &railway,
                events: &answer.unwrap_or_default(),
                seen,
            });
        }
        for _ in 0..turn.pause {
            if railway.outcome().is_some() {
                break;
            }
            let trains_before = railway.trains().to_vec();
            let events = railway.step();
            check(&Moment {
                change: Change::Step,
                trains_before: &trains_before,
                railway: &railway,
                events: &events,
                seen,
            });
        }
    }
}
