//! What holds whatever the player does.

use igroteka_sdk::prelude::{Button, Key, vec2};
use igroteka_sdk::wire::Event;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::{Report, Table, report};

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(17),
        failure_persistence: None,
        ..Default::default()
    }
}

/// The input of many ticks: mostly rapid shots in all directions, with other clicks and keys.
fn ticks(keys: &'static [Key]) -> impl Strategy<Value = Vec<Vec<Event>>> {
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
    let timed = (action, 0..14_usize)
        .prop_map(|([down, up], held)| [vec![down], vec![vec![]; held], vec![up]].concat());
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

proptest! {
    #![proptest_config(config(24))]

    #[test]
    fn balls_never_swap_order_jump_or_get_lost(level in 1..=9_u32, seed: u64, ticks in ticks(PLAY_KEYS)) {
        let mut table = Table::at_level(&level.to_string(), seed);
        let mut before = report(&table);
        for events in ticks {
            table.send(&events);
            let (after, sounds) = (report(&table), table.sounds());
            let heard = |name: &str| sounds.iter().any(|sound| sound == name);
            let burst = if heard("burst") { fresh_splats(&table) } else { 0 };
            check_step(&before, &after, burst, heard("shoot").into());
            prop_assert!(after.score >= before.score + 10 * burst as u32);
            if after.phase != "playing" {
                break;
            }
            before = after;
        }
    }

    #[test]
    fn a_save_and_load_at_any_tick_changes_nothing_that_follows(level in 0..=9_u32, seed: u64, ticks in ticks(ALL_KEYS)) {
        // Level 0 stands for the menus.
        let open = || if level == 0 { Table::new(seed) } else { Table::at_level(&level.to_string(), seed) };
        let (mut unbroken, mut reloaded) = (open(), open());
        for events in ticks {
            reloaded = reloaded.reloaded();
            unbroken.send(&events);
            reloaded.send(&events);
            prop_assert_eq!(unbroken.effects(), reloaded.effects());
            prop_assert!(unbroken.save() == reloaded.save());
        }
        prop_assert_eq!(unbroken.draw(), reloaded.draw());
    }
}
