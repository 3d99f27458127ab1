//! Playing with only the arrows, Enter, Tab and Esc, which is what a gamepad's D-pad gives.

use super::*;

/// Where the first arrow puts the frame: on the road.
const START: Vec2 = vec2(672.0, 352.0);
const ROW: Vec2 = vec2(0.0, 64.0);

fn keys(player: &mut Player, keys: &[Key]) {
    keys.iter().for_each(|&key| player.key(key));
}

/// The frame is on a new poisoner, one cell above the start.
fn with_a_poisoner(map: &str) -> Player {
    let mut player = on_file(map);
    keys(&mut player, &[Key::UP, Key::UP, Key::ENTER]);
    keys(&mut player, &[Key::RIGHT, Key::ENTER, Key::ENTER]);
    player
}

#[test]
fn enter_on_a_free_cell_leads_to_the_towers_and_choosing_one_leads_back() {
    let tower = &list(&with_a_poisoner(STRAIGHT), "towers")[0];
    assert_eq!(
        (&tower["kind"], point(tower)),
        (&json!("poison"), START - ROW)
    );
}

#[test]
fn enter_on_an_open_tower_leads_to_its_upgrades_and_the_arrows_to_the_rest_of_its_panel() {
    let mut player = with_a_poisoner(STRAIGHT);
    keys(&mut player, &[Key::ENTER; 2]);
    assert!(
        player.reads("level: 2").is_some(),
        "the upgrade is previewed"
    );
    keys(&mut player, &[Key::ENTER, Key::RIGHT, Key::ENTER]);
    let tower = &list(&player, "towers")[0];
    assert_eq!(
        [&tower["level"], &tower["aim"]],
        [&json!(2), &json!("last")]
    );
    keys(&mut player, &[Key::DOWN, Key::ENTER, Key::ENTER]);
    assert_eq!(player.report()["towers"], json!([]));
    assert!(!player.game().pausing().takes_escape, "the frame is back");
}

#[test]
fn the_frame_steps_down_to_ready_and_up_to_the_spells() {
    let mut player = on_file(STRAIGHT);
    keys(&mut player, &[Key::DOWN; 6]);
    keys(&mut player, &[Key::RIGHT, Key::RIGHT, Key::ENTER]);
    assert_eq!(player.report()["wave"], 1);
    keys(&mut player, &[Key::UP; 10]);
    keys(&mut player, &[Key::ENTER, Key::ENTER]);
    assert_ne!(player.report()["cooldowns"]["meteor"], 0);
}

#[test]
fn a_held_arrow_stops_at_the_edge_of_the_field() {
    let mut player = on_file(STRAIGHT);
    keys(&mut player, &[Key::DIGIT_1, Key::DOWN]);
    (0..9).for_each(|_| player.send(&[Event::KeyRepeat(Key::DOWN)]));
    player.key(Key::ENTER);
    assert_eq!(point(&list(&player, "towers")[0]), START + 4.0 * ROW);
}

#[test]
fn tab_goes_to_ready_and_tab_or_escape_or_the_mouse_leaves_it() {
    let ways: [fn(&mut Player); 3] = [
        |it| it.key(Key::TAB),
        |it| it.key(Key::ESCAPE),
        |it| it.point(POST),
    ];
    for leave in ways {
        let mut player = on_file(STRAIGHT);
        player.key(Key::TAB);
        assert!(player.reads("ready-hint").is_some() && player.game().pausing().takes_escape);
        leave(&mut player);
        player.key(Key::ENTER);
        assert_eq!(player.report()["wave"], 0);
    }
}

#[test]
fn a_disabled_button_says_why_and_refuses_enter() {
    let mut player = with_a_poisoner(&STRAIGHT.replace("gold = 10000", "gold = 130"));
    keys(&mut player, &[Key::LEFT, Key::ENTER]);
    assert!(player.reads("refused-short(gold: 70)").is_some() && !player.hears("refuse"));
    player.key(Key::ENTER);
    assert!(player.hears("refuse"));
}
