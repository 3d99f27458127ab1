//! 1.0's saves in mid-action and on every screen, and a minute's recording of each game.

use std::fs;

use super::{CHANGED_GAMES, GAMES, fixture};
use crate::promises::{assert_opens_whole, saves_in};
use crate::support::Home;

#[test]
fn each_opens_with_what_1_0_reported_and_plays_on_alike_from_a_save_of_today() {
    for game in &GAMES[..4] {
        let saves = saves_in(&fixture(&format!("moments/{game}")));
        assert!(saves.len() >= 13, "{game}");
        saves.iter().for_each(|save| assert_opens_whole(game, save));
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
