//! What holds whatever the player does.

mod accounts;
mod commands;
mod creatures;
mod player;

use std::cell::RefCell;
use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};
use tower_defence::rules::{Battle, Command, Event, Refusal, Unit};

use crate::maps;

/// On each map.
const CASES: u32 = 12;
/// Each try plays a whole battle.
const SHRINKING_TRIES: u32 = 50;

/// One step or one command, and the battle after it.
struct Moment<'a> {
    change: Change<'a>,
    units_before: &'a [Unit],
    battle: &'a Battle,
    events: &'a [Event],
    seen: &'a RefCell<BTreeSet<&'static str>>,
}

enum Change<'a> {
    Step,
    Command {
        before: &'a Battle,
        command: Command,
        answer: Result<(), Refusal>,
    },
}

impl Moment<'_> {
    /// Records that the property was put to the test in this way.
    fn note(&self, occasion: &'static str) {
        self.seen.borrow_mut().insert(occasion);
    }

    fn note_if(&self, happened: bool, occasion: &'static str) {
        if happened {
            self.note(occasion);
        }
    }

    /// The creatures that were killed or arrived.
    fn departed(&self) -> impl Iterator<Item = &Unit> {
        self.events.iter().filter_map(|event| match event {
            Event::Killed(unit) | Event::Arrived(unit) => Some(unit),
            _ => None,
        })
    }

    /// Each creature that has lived through a step, before it and after.
    fn strides(&self) -> impl Iterator<Item = (&Unit, &Unit)> {
        let before = match self.change {
            Change::Step => self.units_before,
            Change::Command { .. } => &[],
        };
        before.iter().map(|before| {
            let mut all = self.battle.units().iter().chain(self.departed());
            let after = all.find(|after| after.id == before.id);
            (before, after.expect("no creature vanishes unreported"))
        })
    }
}

/// Checks every moment of random play, with a fresh `Memory` for each battle. It fails too unless
/// all of `occasions` were noted, so that no property holds merely because nothing happened.
fn always<Memory: Default>(occasions: &[&str], check: impl Fn(&mut Memory, &Moment)) {
    let seen = RefCell::default();
    for (seed, map) in (0..).zip(maps()) {
        let mut runner = TestRunner::new(ProptestConfig {
            cases: CASES,
            max_shrink_iters: SHRINKING_TRIES,
            rng_seed: RngSeed::Fixed(seed),
            failure_persistence: None,
            ..Default::default()
        });
        let games = (player::openings(), player::turns());
        let outcome = runner.run(&games, |(opening, turns)| {
            let mut memory = Memory::default();
            let battle = opening.battle(&map);
            play(battle, &turns, &seen, |moment| check(&mut memory, moment));
            Ok(())
        });
        outcome.unwrap();
    }
    let missed = occasions.iter().filter(|it| !seen.borrow().contains(*it));
    let missed = Vec::from_iter(missed);
    assert!(missed.is_empty(), "random play never met with {missed:?}");
}

fn play(
    mut battle: Battle,
    turns: &[player::Turn],
    seen: &RefCell<BTreeSet<&'static str>>,
    mut check: impl FnMut(&Moment),
) {
    for turn in turns {
        let (before, command) = (battle.clone(), turn.command(&battle));
        let answer = battle.command(command);
        check(&Moment {
            change: Change::Command {
                before: &before,
                command,
                answer: answer.clone().map(drop),
            },
            units_before: before.units(),
            battle: &battle,
            events: &answer.unwrap_or_default(),
            seen,
        });
        for _ in 0..turn.pause {
            if battle.outcome().is_some() {
                break;
            }
            let units_before = battle.units().to_vec();
            let events = battle.step();
            check(&Moment {
                change: Change::Step,
                units_before: &units_before,
                battle: &battle,
                events: &events,
                seen,
            });
        }
    }
}
