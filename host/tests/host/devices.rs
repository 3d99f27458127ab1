//! The gamepad, keys that the player has moved, and the keys of the desktop, by script.

use serde_json::{Value, json};

use crate::support::{Home, ZUMA, assert_includes, assert_mentions};

const DEFENCE: &[&str] = &["tower-defence", "--level", "1", "--seed", "1"];
const TO_CONTROLS: &str = "pad start;press controls";
const RESUME: &str = "press back;press resume";

fn is_recharging(state: &Value) -> bool {
    state["game"]["recharge_ticks"].as_u64() > Some(0)
}

#[test]
fn a_gamepad_gets_from_the_launcher_into_every_game_and_pauses_it() {
    for (steps, game) in ["zuma", "tower-defence", "shortlines", "ecosystem"]
        .iter()
        .enumerate()
    {
        let way = ["", "pad dpright", "pad dpdown", "pad dpdown;pad dpright"][steps];
        let script = format!(
            "tick 1;{way};pad a;tick 30;pad a;tick 30;pad A;tick 30;state;pad start;state;pad b;state"
        );
        let [playing, paused, resumed] = Home::new().script(&[], &script);
        assert_includes(
            &playing,
            &json!({ "playing": game, "game": { "phase": "playing" } }),
            game,
        );
        assert_eq!([&paused["screen"], &resumed["screen"]], ["pause", "game"]);
    }
}

#[test]
fn the_stick_is_the_pointer_and_a_recording_of_it_holds_only_the_pointer_and_keys() {
    let (home, play) = (Home::new(), [ZUMA, &["--record", "run"]].concat());
    let script = "move 620 390;stick 0 1;tick 9;stick 0 0;pad a;state;pad y;state";
    let [shot, recharged] = home.script(&play, script);
    let aim = shot["game"]["frog"]["aim"].as_f64().unwrap();
    assert!((aim - std::f64::consts::FRAC_PI_2).abs() < 0.01, "{aim}");
    assert_mentions(&shot["sounds"], "shoot");
    assert!(!is_recharging(&shot) && is_recharging(&recharged));
    assert_eq!(home.run(&["replay", "run", "--verify"]).status, Some(0));
}

#[test]
fn a_moved_key_works_in_its_new_place_alone_until_the_keys_are_reset() {
    let home = Home::new();
    let [controls] = home.script(
        ZUMA,
        &format!("{TO_CONTROLS};press key-r;key F5;key Q;state"),
    );
    assert_eq!(controls["widgets"]["key-r"]["label"], "Q");
    let [old, new] = home.script(ZUMA, "key R;state;key Q;state");
    assert_eq!([old, new].each_ref().map(is_recharging), [false, true]);
    let [elsewhere] = home.script(DEFENCE, "key R;state");
    assert_eq!(elsewhere["game"]["wave"], 1);
    let [reset] = home.script(
        ZUMA,
        &format!("{TO_CONTROLS};press usual-keys;{RESUME};key R;state"),
    );
    assert!(is_recharging(&reset));
}

#[test]
fn a_key_of_the_hosts_moves_in_every_game_is_named_by_its_new_key_and_still_types() {
    let home = Home::new();
    let [] = home.script(
        DEFENCE,
        &format!("{TO_CONTROLS};press key-f5;key Backspace"),
    );
    let [] = home.script(ZUMA, "tick 5;key F5");
    assert!(home.stored("quick.sav").is_empty());
    let [] = home.script(ZUMA, "tick 5;key Backspace");
    assert_eq!(home.stored("quick.sav").len(), 1);
    let script = "press players;press new-player;text Ann;state;key Backspace;key Return;state";
    let [_, typed] = home.script(&[], script);
    assert_eq!(typed["player"], "An");
}

#[test]
fn the_keys_of_a_range_are_asked_for_in_turn_and_a_gamepad_keeps_its_meanings() {
    let home = Home::new();
    let script = format!("{TO_CONTROLS};press key-1;key Q;key W;key Escape;state");
    let [controls] = home.script(DEFENCE, &script);
    let labels = [1, 2, 3].map(|it| controls["widgets"][format!("key-{it}")]["label"].clone());
    assert_eq!(labels, ["Q", "W", "3"]);
    let script = format!("{TO_CONTROLS};press key-up;key W;{RESUME};state;pad dpup;state");
    let [_, shot] = home.script(ZUMA, &script);
    assert_mentions(&shot["sounds"], "shoot");
}

#[test]
fn alt_and_enter_fill_the_screen_and_press_nothing() {
    let script = "keydown Left Alt;key Return;keyup Left Alt;state;key Return;state";
    let [filled, pressed] = Home::new().script(&[], script);
    let expected = json!({ "screen": "launcher", "settings": { "full_screen": true } });
    assert_includes(&filled, &expected, "with Alt");
    assert_eq!(pressed["playing"], "zuma");
}

#[test]
fn the_keypads_digits_are_the_top_rows() {
    let [state] = Home::new().script(&[], "key Keypad 2;state");
    assert_eq!(state["playing"], "tower-defence");
}

#[test]
fn f12_keeps_each_screenshot_beside_the_last() {
    let home = Home::new();
    let [] = home.script(ZUMA, "screenshot same.png;key F12;key F12");
    assert!(home.read("screenshots/zuma.png").starts_with(b"\x89PNG"));
    assert!(home.read("screenshots/zuma-2.png").len() > home.read("same.png").len() / 2);
}

#[test]
fn a_gamepad_makes_a_player_by_taking_the_first_numbered_name_that_is_free() {
    let take_the_name = "press new-player;pad dpdown;pad dpright;pad dpup;pad a;state";
    let script = format!("press players;{take_the_name};{take_the_name}");
    let players = Home::new().script(&["--player", "Player 2"], &script);
    assert_eq!(
        players.map(|it| it["player"].clone()),
        ["Player 3", "Player 4"]
    );
}

#[test]
fn the_controls_lead_to_the_gamepads_buttons_and_back() {
    let script = "pad start;press controls;press gamepad;state;pad b;state";
    let screens = Home::new().script(ZUMA, script);
    assert_eq!(
        screens.map(|it| it["screen"].clone()),
        ["gamepad", "controls"]
    );
}
