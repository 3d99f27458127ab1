//! What holds whatever the player does.

use igroteka_sdk::prelude::{Button, Key, vec2};
use igroteka_sdk::property::{Driver, Moment, Turn};
use igroteka_sdk::proptest::prelude::*;
use igroteka_sdk::proptest::sample::select;
use igroteka_sdk::wire::{Effect, Event};

use crate::{Report, Table, report};

const CASES: u32 = 24;
/// The level number that stands for starting in the menus.
const MENUS: u32 = 0;

/// Opens any level from the `first` on.
fn driver(first: u32, keys: &'static [Key]) -> Driver<Table, (u32, u64)> {
    let open = |(level, seed): (u32, u64)| match level {
        MENUS => Table::new(seed),
        _ => Table::at_level(&level.to_string(), seed),
    };
    Driver::new(CASES, (first..=9, any::<u64>()), open, turns(keys))
}

/// Mostly rapid shots in all directions, with other clicks and keys.
fn turns(keys: &'static [Key]) -> impl Strategy<Value = Vec<Turn<Vec<Event>>>> {
    let point = (0.0..1280.0_f32, 70.0..720.0_f32).prop_map(|(x, y)| Event::Pointer(vec2(x, y)));
    let button = select(vec![
        Button::Left,
        Button::Left,
        Button::Left,
        Button::Right,
        Button::Middle,
    ]);
    let action = prop_oneof![
        6 => (point, button).prop_map(|(to, it)| [vec![to, Event::ButtonDown(it)], vec![Event::ButtonUp(it)]]),
        1 => select(keys).prop_map(|key| [vec![Event::KeyDown(key)], vec![Event::KeyUp(key)]]),
    ];
    let timed = (action, 0..14_u32)
        .prop_map(|([down, up], held)| [Turn::new(down, held), Turn::new(up, 0)]);
    prop::collection::vec(timed, 50..200).prop_map(|actions| actions.concat())
}

const PLAY_KEYS: &[Key] = &[Key::LEFT, Key::RIGHT, Key::SPACE, Key::C, Key::R];
const ALL_KEYS: &[Key] = &[
    Key::LEFT,
    Key::DOWN,
    Key::SPACE,
    Key::ENTER,
    Key::TAB,
    Key::BACKSPACE,
    Key::P,
    Key::E,
    Key::T,
    Key::DIGIT_1,
];

/// Checks one tick of play, in which `burst` balls are known to have vanished.
fn check_step(before: &Report, after: &Report, burst: usize, shot: usize) {
    assert!(
        after.balls.is_sorted_by(|a, b| a.along < b.along),
        "two balls are in one place"
    );
    let survivors = |of: &Report, among: &Report| {
        let kept = of
            .balls
            .iter()
            .filter(|ball| among.balls.iter().any(|other| other.id == ball.id));
        Vec::from_iter(kept.map(|ball| (ball.id, ball.colour.clone(), ball.along)))
    };
    for (was, is) in survivors(before, after)
        .into_iter()
        .zip(survivors(after, before))
    {
        assert_eq!((was.0, was.1), (is.0, is.1), "the order changed");
        assert!(
            (is.2 - was.2).abs() < after.ball_diameter / 2.0,
            "a jump from {} to {}",
            was.2,
            is.2
        );
    }

    let count = |seen: &Report| seen.supply + seen.balls.len() + seen.shots.len();
    let at_the_edge = before.shots.iter().filter(|shot| {
        let [x, y] = ["x", "y"].map(|axis| shot[axis].as_f64().unwrap());
        !(0.0..1280.0).contains(&x) || !(0.0..720.0).contains(&y)
    });
    let unaccounted = (count(before) + shot)
        .checked_sub(count(after) + burst)
        .expect("a ball appeared");
    assert!(
        unaccounted <= at_the_edge.count() || after.phase != "playing",
        "a ball was lost"
    );
}

/// How many splats have appeared in this tick: they start at 0.6 of their size.
fn fresh_splats(table: &Table) -> usize {
    crate::sprites(&table.draw(), "splat-")
        .iter()
        .filter(|splat| splat.scale == 0.6)
        .count()
}

#[test]
fn balls_never_swap_order_jump_or_get_lost() {
    driver(1, PLAY_KEYS).always(&["shoot", "burst"], |last: &mut Option<Report>, moment| {
        let before = last.get_or_insert_with(|| report(moment.before));
        if before.phase != "playing" {
            return;
        }
        let heard = |sound| {
            let is_it = |it: &Effect| matches!(it, Effect::Sound { name, .. } if name == sound);
            let is_heard = moment.events.iter().any(is_it);
            moment.note_if(is_heard, sound);
            is_heard
        };
        let after = report(moment.after);
        let burst = if heard("burst") {
            fresh_splats(moment.after)
        } else {
            0
        };
        check_step(before, &after, burst, heard("shoot").into());
        assert!(after.score >= before.score);
        *before = after;
    });
}

#[test]
fn a_save_and_load_at_any_tick_changes_nothing_that_follows() {
    let reload = |moment: &Moment<Table>| {
        let copy = moment.before.reloaded();
        // Drawing at every tick would be slow.
        if let Some([Event::KeyDown(_)]) = moment.command().map(Vec::as_slice) {
            assert_eq!(copy.draw(), moment.before.draw());
            moment.note("a picture");
        }
        Some(copy)
    };
    let is_same = |a: &Table, b: &Table| a.save() == b.save();
    driver(MENUS, ALL_KEYS).saving_changes_nothing(&["a picture"], reload, is_same);
}
