//! The home folder of 2.0: runs, players, settings, records, replays and levels.

use serde_json::json;

use super::{GAMES, fixture};
use crate::promises::{copy, read_json};
use crate::support::{Desktop, Home, assert_includes};

fn old_home() -> Home {
    let home = Home::new();
    copy(&fixture("home"), &home.path(""));
    home
}

fn ticks_of_runs(home: &Home, game: &str) -> Vec<u64> {
    let runs = home.runs(&[game]);
    Vec::from_iter(runs.iter().map(|it| it["tick"].as_u64().unwrap()))
}

#[test]
fn each_game_continues_where_it_was_left() {
    let expected = read_json(&fixture("expected.json"));
    for game in GAMES {
        let [opened] = old_home().script(&[], &format!("press continue-{game};state"));
        assert_eq!(expected[game]["game"]["phase"], "playing");
        assert_includes(&opened, &expected[game], game);
    }
}

#[test]
fn every_run_and_slot_is_there_and_a_run_that_was_won_stays_over() {
    let home = old_home();
    assert_eq!(ticks_of_runs(&home, "zuma"), [403, 203, 103]);
    let [slot] = home.script(&["tower-defence"], "press saves;press load-slot-2;state");
    assert_eq!(
        (&slot["tick"], &slot["rewound"]),
        (&json!(403), &json!(false))
    );
    let [before_win] = home.script(&["zuma"], "key F9;state");
    assert_eq!(before_win["game"]["phase"], "playing");
    assert_eq!(before_win["rewound"], true);
}

#[test]
fn the_players_and_settings_are_all_there() {
    let home = old_home();
    let [players] = home.script(&[], "press players;state");
    let expected = json!({
        "player": "Ann",
        "settings": { "music_volume": 40 },
        "widgets": {
            "select-2": { "label": "Боря" },
            "select-3": null,
            "back": { "label": "Назад" },
        },
    });
    assert_includes(&players, &expected, "players");
    let [controls] = home.script(&["zuma"], "key Escape;press controls;state");
    assert_eq!(controls["widgets"]["key-r"]["label"], "Q");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs X")]
fn the_window_opens_at_its_size() {
    let home = old_home();
    let mut desktop = Desktop::of_size(&home, [1400, 800]);
    desktop.open(desktop.command(&[]));
    let geometry = desktop.xdotool(&format!("getwindowgeometry {}", desktop.window));
    assert!(geometry.contains("960x540"), "{geometry}");
}

#[test]
fn its_record_and_its_kept_replay_can_be_watched() {
    let home = old_home();
    let [hall, record] = home.script(&["zuma"], "press hall;state;press watch-1;tick 900;state");
    assert_eq!(hall["game"]["records"][0]["holder"], "Ann");
    assert_eq!(record["screen"], "replay");
    assert_eq!(record["game"]["score"], hall["game"]["records"][0]["score"]);
    let [list, kept] = home.script(
        &[],
        "press replay-zuma;press replays;state;press watch-1;tick 900;state",
    );
    assert_eq!(list["widgets"]["watch-1"]["label"], "Король");
    assert_eq!(kept["tick"], 403);
}

#[test]
fn its_recordings_of_the_players_own_levels_verify() {
    let home = old_home();
    let last_ones = GAMES.map(|game| format!("saves/player-1/{game}/last.replay"));
    for file in last_ones.iter().map(String::as_str).chain(["pond.replay"]) {
        let verified = home.run(&["replay", file, "--verify"]);
        assert_eq!(verified.status, Some(0), "{file}: {}", verified.stderr);
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux's tools")]
fn its_interrupted_recording_is_rescued() {
    let home = old_home();
    home.rescue();
    // It was killed after 600 ticks, and a rescue goes back three seconds.
    assert_eq!(ticks_of_runs(&home, "shortlines"), [420, 400]);
}

#[test]
fn its_levels_and_its_world_run() {
    let home = old_home();
    for (game, level, feature) in [
        ("zuma", "king", "/king/hearts"),
        ("zuma", "twins", "/twin_length"),
        ("tower-defence", "new-kinds", "/prices/catapult"),
        ("shortlines", "city", "/goals/0/target"),
        ("shortlines", "riddle", "/pieces_left"),
        ("ecosystem", "pond", "/population/grass"),
    ] {
        let [state] = home.script(&[game, "--level", level], "tick 60;state");
        let figure = state["game"].pointer(feature);
        assert!(figure.is_some_and(|it| it.is_number()), "{level}");
    }
}
