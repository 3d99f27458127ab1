//! 1.0's saves in mid-action and on every screen, and a minute's recording of each game.

use std::fs;
use std::path::PathBuf;

use serde_json::Value;

use super::{CHANGED_GAMES, GAMES, fixture};
use crate::support::{Home, assert_includes};

fn moments(game: &str) -> Vec<PathBuf> {
    let files = fixture(&format!("moments/{game}")).read_dir().unwrap();
    let files = files.map(|entry| entry.unwrap().path());
    let saves = Vec::from_iter(files.filter(|path| path.extension().unwrap() == "sav"));
    assert!(saves.len() >= 13, "{game}");
    saves
}

#[test]
fn each_opens_with_what_1_0_reported_and_plays_on_alike_from_a_save_of_today() {
    for game in &GAMES[..4] {
        for save in moments(game) {
            let then: Value =
                serde_json::from_slice(&fs::read(save.with_extension("json")).unwrap()).unwrap();
            let play_on = "tick 200;screenshot on.png;state";
            let home = Home::new();
            home.write("old.sav", fs::read(&save).unwrap());
            let script = format!("load old.sav;state;screenshot opened.png;save new.sav;{play_on}");
            let [opened, later] = home.script(&[game], &script);
            let place = save.display().to_string();
            assert_includes(&opened, &then, &place);
            assert_eq!(later["screen"], "game", "{place}");
            assert_eq!(later["tick"], opened["tick"].as_u64().unwrap() + 200);

            let other_home = Home::new();
            other_home.write("new.sav", home.read("new.sav"));
            let [again] = other_home.script(&[game], &format!("load new.sav;{play_on}"));
            assert_eq!(again["hash"], later["hash"], "{place}");
        }
    }
}

#[test]
fn a_save_made_at_the_question_before_another_game_opens_at_the_menu_with_its_run_waiting() {
    for game in &GAMES[..4] {
        let home = Home::new();
        home.write(
            "old.sav",
            fs::read(fixture(&format!(
                "moments/{game}/another-game-question.sav"
            )))
            .unwrap(),
        );
        let back = if *game == "zuma" { "press back;" } else { "" };
        let [opened, on] = home.script(
            &[game],
            &format!("load old.sav;state;{back}press continue;state"),
        );
        assert!(opened["widgets"]["confirm"].is_null(), "{game}");
        assert_eq!(on["game"]["phase"], "playing", "{game}");
    }
}

#[test]
fn each_recording_plays_to_the_very_states_that_its_keyframes_hold_unless_its_game_has_changed() {
    for (game, keyframes) in GAMES.into_iter().zip([6, 7, 10, 6]) {
        let file = fixture(&format!("moments/{game}/minute.replay"));
        let verified = Home::new().run(&["replay", file.to_str().unwrap(), "--verify"]);
        if CHANGED_GAMES.contains(&game) {
            verified.assert_failed(1, "the keyframe at tick 600 diverges. The version differs");
            continue;
        }
        assert_eq!(verified.status, Some(0), "{}", verified.stderr);
        assert!(
            verified
                .stdout
                .contains(&format!("keyframes that match: {keyframes}.")),
            "{}",
            verified.stdout
        );
    }
}
