//! The driver of property tests: what it shows a check, and what makes it fail.

#![cfg(feature = "proptest")]

use std::cell::RefCell;
use std::sync::atomic::{AtomicU32, Ordering};

use igroteka_sdk::property::{Change, Driver, Moment, Rules, Turn, reloaded};
use igroteka_sdk::proptest::prelude::{Just, any};
use serde::{Deserialize, Serialize};

/// Each step adds the wage to the gold and reports it. The game is over at ten gold.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Purse {
    gold: u32,
    #[serde(skip)]
    wage: u32,
}

impl Rules for Purse {
    type State = Self;
    type Action = Option<u32>;
    /// A price to pay.
    type Command = u32;
    /// The gold that is lacking.
    type Refusal = u32;
    type Event = u32;

    fn choose(_: &Self, price: &Option<u32>) -> Option<u32> {
        *price
    }

    fn execute(purse: &mut Self, &price: &u32) -> Result<Vec<u32>, u32> {
        let left = purse.gold.checked_sub(price);
        purse.gold = left.ok_or_else(|| price - purse.gold)?;
        Ok(vec![price])
    }

    fn step(purse: &mut Self) -> Vec<u32> {
        purse.gold += purse.wage;
        vec![purse.wage]
    }

    fn is_over(purse: &Self) -> bool {
        purse.gold >= 10
    }
}

fn purse(_: u64) -> Purse {
    Purse { gold: 0, wage: 4 }
}

fn driver(cases: u32, open: fn(u64) -> Purse) -> Driver<Purse, u64> {
    let turns = [(Some(3), 1), (Some(1), 0), (None, 9), (Some(2), 0)];
    let turns = Vec::from(turns.map(|(price, pause)| Turn::new(price, pause)));
    Driver::new(cases, any::<u64>(), open, Just(turns))
}

#[test]
fn a_check_sees_every_command_and_every_step_until_the_end_with_a_fresh_memory_for_each_play() {
    let seen = RefCell::new(Vec::new());
    driver(2, purse).always(&[], |count: &mut u32, moment| {
        *count += 1;
        let change = match moment.change {
            Change::Step => "step".to_owned(),
            Change::Accepted(price) => format!("pay {price}"),
            Change::Refused(price, lack) => format!("lack {lack} of {price}"),
        };
        let (before, after, events) = (moment.before.gold, moment.after.gold, moment.events);
        let line = format!("{count} {change}: {before} to {after} {events:?}");
        seen.borrow_mut().push(line);
    });
    let play = [
        "1 lack 3 of 3: 0 to 0 []",
        "2 step: 0 to 4 [4]",
        "3 pay 1: 4 to 3 [1]",
        "4 step: 3 to 7 [4]",
        "5 step: 7 to 11 [4]",
        "6 pay 2: 11 to 9 [2]",
    ];
    assert_eq!(seen.into_inner(), play.repeat(2));
}

#[test]
fn the_cases_differ_from_one_another_but_not_from_run_to_run() {
    let open = |seed| Purse {
        gold: 10 + seed as u32 / 2,
        wage: 0,
    };
    let golds = || {
        let seen = RefCell::new(Vec::new());
        driver(2, open).always(&[], |(), it| seen.borrow_mut().push(it.after.gold));
        seen.into_inner()
    };
    let first = golds();
    assert_ne!(first[..3], first[3..]);
    assert_eq!(first, golds());
}

#[test]
#[should_panic(expected = "too rich")]
fn a_failed_check_fails_the_test() {
    driver(1, purse).always(&[], |(), it| assert!(it.after.gold < 11, "too rich"));
}

#[test]
#[should_panic(expected = r#"never met with ["a fortune"]"#)]
fn an_occasion_that_never_came_fails_the_test() {
    driver(1, purse).always(&["a step", "a fortune"], |(), moment| {
        moment.note_if(moment.is_step(), "a step");
        moment.note_if(moment.after.gold > 100, "a fortune");
    });
}

#[test]
#[should_panic(expected = "not deterministic")]
fn a_game_that_differs_from_run_to_run_fails_the_test() {
    static RUNS: AtomicU32 = AtomicU32::new(0);
    let open = |_| Purse {
        gold: 0,
        wage: RUNS.fetch_add(1, Ordering::Relaxed),
    };
    driver(1, open).always(&[], |(), _| {});
}

#[test]
#[should_panic(expected = "loading changed the game")]
fn a_save_that_loses_a_field_fails_the_test() {
    driver(1, purse).saving_changes_nothing(&[], |it| Some(reloaded(it.before)), Purse::eq);
}

#[test]
#[should_panic(expected = "a loaded game answers otherwise")]
fn a_loaded_game_that_reports_other_events_fails_the_test() {
    driver(1, purse).saving_changes_nothing(&[], |it| Some(reloaded(it.before)), |_, _| true);
}

#[test]
#[should_panic(expected = "a loaded game has drifted")]
fn a_loaded_game_is_compared_at_every_later_moment() {
    let reload_once = |it: &Moment<Purse>| (it.before.gold == 0).then(|| it.before.clone());
    driver(1, purse).saving_changes_nothing(&[], reload_once, |copy, _| copy.gold != 7);
}

#[test]
#[should_panic(expected = r#"never met with ["a loaded game"]"#)]
fn a_test_of_saving_that_never_loads_fails() {
    driver(1, purse).saving_changes_nothing(&[], |_| None, Purse::eq);
}
