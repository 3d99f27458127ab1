//! The home folders of 1.0: saves, players, records, recordings and levels.

use std::fs;
use std::time::{Duration, UNIX_EPOCH};

use serde_json::json;

use super::{GAMES, assert_verdict, fixture, old_home};
use crate::promises::{copy, read_json};
use crate::support::{Home, assert_includes};

#[test]
fn each_games_save_opens_whole_and_plays_on() {
    let expected = read_json(&fixture("expected.json"));
    for game in GAMES {
        let script = format!("press continue-{game};state;tick 120;screenshot on.png;state");
        let [opened, later] = old_home().script(&[], &script);
        assert_eq!(expected[game]["game"]["phase"], "playing");
        assert_includes(&opened, &expected[game], game);
        assert_eq!(later["screen"], "game");
    }
}

#[test]
fn the_launcher_counts_its_progress_before_any_game_has_run() {
    let [launcher] = old_home().script(&[], "state");
    assert_eq!(
        launcher["widgets"]["progress-zuma"]["label"],
        "1 из 33 уровней"
    );
}

#[test]
fn an_autosave_and_an_earlier_run_open_as_two_runs_and_stay_when_others_come() {
    let home = Home::new();
    copy(&fixture("two-runs"), &home.path(""));
    let found = || {
        Vec::from_iter(
            home.runs(&["zuma"])
                .iter()
                .map(|it| (it["tick"].clone(), it["rewound"].clone())),
        )
    };
    let (auto, earlier) = ((json!(250), json!(false)), (json!(890), json!(true)));
    assert_eq!(found(), [auto.clone(), earlier.clone()]);

    let [] = home.script(&[], "press continue-zuma;tick 10");
    for ticks in [1, 2] {
        let [] = home.script(&["zuma", "--level", "1"], &format!("tick {ticks}"));
    }
    let new = |ticks: u64| (json!(ticks), json!(false));
    assert_eq!(found(), [new(2), new(1), new(260), earlier]);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux's tools")]
fn its_interrupted_recordings_are_rescued_even_one_whose_rescue_it_had_begun() {
    let home = Home::new();
    copy(&fixture("two-runs"), &home.path(""));
    let set_date = |home: &Home, time| {
        for path in home.interrupted() {
            fs::File::open(path).unwrap().set_modified(time).unwrap();
        }
    };
    set_date(&home, UNIX_EPOCH + Duration::from_secs(1 << 32));
    home.rescue();
    // Each was killed after 600 ticks, and a rescue goes back three seconds. Only the battle had
    // gone on from its autosave, of tick 100.
    for (game, ticks) in [
        ("zuma", &[420, 250, 890][..]),
        ("shortlines", &[420]),
        ("tower-defence", &[520]),
    ] {
        assert_eq!(
            Vec::from_iter(home.runs(&[game]).iter().map(|it| it["tick"].clone())),
            ticks
        );
    }

    let played_since = Home::new();
    copy(&fixture("two-runs"), &played_since.path(""));
    set_date(&played_since, UNIX_EPOCH);
    played_since.rescue();
    assert_eq!(played_since.runs(&["zuma"])[0]["tick"], 250);
}

#[test]
fn the_players_their_progress_the_records_and_the_settings_are_all_there() {
    let [players, hall, levels] = old_home().script(
        &[],
        "press players;state;press back;press game-zuma;press hall;state;press escape;press play;state",
    );
    assert_eq!(players["widgets"]["select-2"]["label"], "Боря");
    assert_eq!(players["widgets"]["back"]["label"], "Назад");
    let settings = json!({ "volume": 50, "music_volume": 50, "muted": true, "full_screen": false });
    assert_includes(
        &players,
        &json!({ "player": "Ann", "settings": settings }),
        "players",
    );
    assert_eq!(hall["game"]["records"][0]["holder"], "Жаба");
    let open = [2, 3].map(|level| levels["widgets"][format!("level-{level}")]["enabled"].clone());
    assert_eq!(open, [true, false]);
}

#[test]
fn each_games_recording_plays_to_its_end_and_verifies_or_says_why_not() {
    let home = old_home();
    for game in GAMES {
        let file = format!("saves/player-1/{game}/last.replay");
        let verified = home.run(&["replay", &file, "--verify", "--lang", "en"]);
        assert_verdict(game, &verified);
        let [end] = home.script(
            &["--lang", "en"],
            &format!("press replay-{game};key 5;tick 900;state"),
        );
        assert_eq!(
            (&end["screen"], &end["playing"]),
            (&json!("replay"), &json!(game))
        );
        assert_eq!(end["widgets"]["play-pause"]["label"], "Play");
    }
}

#[test]
fn its_levels_its_world_and_its_script_run() {
    let home = old_home();
    for game in &GAMES[..4] {
        let [state] = home.script(&[game, "--level", "old"], "tick 60;state");
        assert_eq!(state["game"]["phase"], "playing");
    }
    let script = fixture("tour.script");
    let toured = Home::new().run(&["play", "--seed", "1", "--script", script.to_str().unwrap()]);
    let [_, end] = toured.answers();
    assert_includes(
        &end,
        &json!({ "screen": "pause", "playing": "zuma" }),
        "tour",
    );
}
