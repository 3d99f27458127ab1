//! A round's controls, sights and sounds.

use igroteka_sdk::canvas::Figure;
use igroteka_sdk::prelude::*;
use igroteka_sdk::wire::{Draw, Effect, Event};

use crate::{Table, bot, easy_game, phase, report, shows, sprites, win};

const ABOVE: Vec2 = vec2(620.0, 200.0);

#[test]
fn each_mouse_button_has_its_action_and_a_key_that_does_the_same() {
    for (button, key, sound) in [
        (Button::Left, Key::SPACE, "shoot"),
        (Button::Right, Key::C, "cycle"),
        (Button::Middle, Key::R, "replace"),
    ] {
        let (mut by_mouse, mut by_key) = (Table::at_level("1", 3), Table::at_level("1", 3));
        by_mouse.click(button, ABOVE);
        by_key.point(ABOVE);
        by_key.key(key);
        assert_eq!(by_mouse.sounds(), [sound]);
        assert!(by_key.sounds().contains(&sound.to_owned()));
        assert_eq!(by_mouse.report(), by_key.report());
    }
}

#[test]
fn the_ball_under_the_frogs_feet_is_the_one_that_it_shoots() {
    let mut table = Table::at_level("9", 1);
    for _ in 0..6 {
        table.tick(20);
        let seen = report(&table);
        let feet = vec2(seen.frog.x, seen.frog.y) + Vec2::from_angle(seen.frog.aim) * 50.0;
        let loaded = &seen.frog.queue[0];
        assert!(
            sprites(&table.draw(), &format!("ball-{loaded}"))
                .iter()
                .any(|ball| ball.at.distance(feet) < 0.1)
        );
        table.key(Key::SPACE);
        assert_eq!(report(&table).shots.last().unwrap()["colour"], **loaded);
    }
}

#[test]
fn the_arrows_aim_finely_at_a_tap_and_fast_when_held() {
    let mut table = Table::at_level("1", 1);
    let start = report(&table).frog.aim;
    table.key(Key::LEFT);
    assert!((report(&table).frog.aim - (start - 0.008)).abs() < 1e-4);
    table.send(&[Event::KeyDown(Key::RIGHT)]);
    table.tick(40);
    assert!(report(&table).frog.aim > start + 1.5);
}

#[test]
fn replacing_too_soon_says_how_long_is_left() {
    let mut table = Table::at_level("1", 1);
    table.click(Button::Middle, ABOVE);
    table.tick(200);
    table.sounds();
    table.click(Button::Middle, ABOVE);
    assert_eq!(table.sounds(), ["refuse"]);
    assert!(shows(&table, "recharging 7") && shows(&table, "7"));
}

#[test]
fn a_click_on_the_pause_button_fires_no_shot() {
    let mut table = Table::at_level("1", 1);
    table.press("pause");
    assert!(table.effects().contains(&Effect::Open(HostScreen::Pause)));
    assert!(report(&table).shots.is_empty());
}

#[test]
fn a_warning_is_seen_and_heard_before_the_loss_and_no_shot_follows_it() {
    let mut table = easy_game();
    table.tick(40 * 60);
    assert!(table.sounds().is_empty() && sprites(&table.draw(), "warning").is_empty());
    table.tick(15 * 60);
    assert_eq!(table.sounds()[..2], ["wake", "warning"]);
    assert_eq!(sprites(&table.draw(), "warning").len(), 1);

    table.tick(10 * 60);
    assert!(table.sounds().contains(&"lose".to_owned()));
    table.click(Button::Left, vec2(100.0, 300.0));
    table.key(Key::SPACE);
    assert_eq!(table.effects(), []);
    assert!(report(&table).shots.is_empty());
    assert_eq!(phase(&table), "lost");

    table.press("again");
    assert_eq!(phase(&table), "playing");
}

#[test]
fn the_monster_wakes_by_degrees_as_the_chain_comes_near() {
    let mut table = easy_game();
    let faces = [10, 30, 11, 7].map(|seconds| {
        table.tick(seconds * 60);
        let faces = ["hole-asleep", "hole-open", "hole-wild", "hole"];
        faces
            .into_iter()
            .find(|it| !table.sprites(it).is_empty())
            .unwrap()
    });
    assert_eq!(faces, ["hole-asleep", "hole", "hole-open", "hole-wild"]);
}

#[test]
fn points_float_up_from_a_burst() {
    let mut table = easy_game();
    win(&mut table);
    assert!(shows(&table, "+20"));
    assert_eq!(table.sounds()[..3], ["shoot", "burst", "win"]);
}

#[test]
fn a_combination_is_counted_aloud_and_on_screen() {
    let mut table = Table::at_level("2", 1);
    while !table.sounds().contains(&"combination".to_owned()) {
        assert_eq!(phase(&table), "playing");
        bot::take_turn(&mut table);
    }
    assert!(shows(&table, "combination 2"));
}

#[test]
fn every_ball_wears_the_mark_of_its_colour() {
    let mut table = Table::at_level("9", 1);
    table.tick(100);
    let picture = table.draw();
    for ball in report(&table).balls {
        let marks = sprites(&picture, &format!("mark-{}", ball.colour));
        assert!(
            marks.iter().any(|mark| mark.at == vec2(ball.x, ball.y)),
            "{ball:?}"
        );
    }
}

#[test]
fn the_aiming_guide_ends_where_the_shot_would_touch() {
    let mut table = easy_game();
    table.point(vec2(220.0, 200.0));
    let on_the_line = table.draw().into_iter().filter_map(|draw| match draw {
        Draw::Figure(dot, Figure::Shape(_)) if dot.at.x == 220.0 && dot.at.y < 450.0 => {
            Some(dot.at.y)
        }
        _ => None,
    });
    let heights = Vec::from_iter(on_the_line);
    // The nearer ball is 19.8 to the side, which leaves 37 of the 42 between their centres.
    assert!(
        heights.len() > 5 && (heights[heights.len() - 1] - 237.0).abs() < 0.5,
        "{heights:?}"
    );
}

#[test]
fn the_supply_bar_shrinks_as_balls_enter() {
    let bar = |table: &Table| {
        table.draw().into_iter().find_map(|draw| match draw {
            Draw::Clip(Some(rect)) => Some(rect.width),
            _ => None,
        })
    };
    let mut table = Table::at_level("1", 1);
    let (full, supply) = (bar(&table).unwrap(), report(&table).supply);
    table.tick(1200);
    let left = report(&table).supply;
    assert!(left < supply && shows(&table, &format!("supply {left}")));
    assert_eq!(bar(&table), Some(full * (left as f32 / supply as f32)));
}

#[test]
fn enter_shoots_since_a_gamepad_sends_it_for_a_after_aiming_with_the_d_pad() {
    let mut table = Table::at_level("1", 1);
    table.key(Key::ENTER);
    assert_eq!(report(&table).shots.len(), 1);
}
