//! The launcher shows how far the current player has got in each game that has milestones.

use serde_json::Value;

use crate::support::{DIARY, Home, LEAVE, ZUMA};

fn shown<'a>(state: &'a Value, game: &str) -> Option<&'a str> {
    state["widgets"][format!("progress-{game}")]["label"].as_str()
}

#[test]
fn each_bundled_game_counts_in_its_own_words_and_a_game_without_milestones_shows_none() {
    let script = "state;press settings;press language-ru;press back;state";
    let [english, russian] = Home::with("starter").script(&[], script);
    for (game, in_english, in_russian) in [
        ("zuma", "0 of 33 levels", "0 из 33 уровней"),
        ("tower-defence", "0 of 10 maps", "0 из 10 карт"),
        ("shortlines", "0 of 22 levels", "0 из 22 уровней"),
        ("ecosystem", "0 of 4 worlds", "0 из 4 миров"),
    ] {
        assert_eq!(shown(&english, game), Some(in_english));
        assert_eq!(shown(&russian, game), Some(in_russian));
    }
    assert!(english["widgets"]["game-starter"].is_object());
    assert_eq!(shown(&english, "starter"), None);
}

#[test]
fn the_count_is_right_after_leaving_a_game_and_after_each_change_of_player() {
    let script = format!(
        "move 7 -2;{LEAVE};state;press players;press new-player;text Ann;press confirm;\
         press back;state;press players;press select-1;press back;state"
    );
    let states: [_; 3] = Home::with("diary").script(DIARY, &script);
    assert_eq!(
        states.each_ref().map(|it| shown(it, "diary").unwrap()),
        ["7 of 21 levels", "0 of 21 levels", "7 of 21 levels"]
    );
}

#[test]
fn a_players_own_level_does_not_count_even_in_a_built_in_ones_place() {
    let home = Home::new();
    home.make_first_level_easy();
    let script = format!("click left 220 200;tick 20;state;{LEAVE};state");
    let [won, launcher] = home.script(ZUMA, &script);
    assert_eq!(won["game"]["phase"], "won");
    assert_eq!(shown(&launcher, "zuma"), Some("0 of 33 levels"));
}

#[test]
fn milestones_that_panic_or_are_too_many_are_ignored_and_the_game_still_plays() {
    for (flaw, cause) in [("uncounted", "cannot count"), ("countless", "4096")] {
        let outcome = Home::flawed(flaw).try_script(&[], "state;press game-flawed;state");
        let [launcher, game] = outcome.answers();
        assert_eq!(shown(&launcher, "flawed"), None);
        assert_eq!(game["playing"], "flawed");
        let (_, why) = (outcome.stderr.split_once("the milestones are ignored: ")).unwrap();
        assert!(why.contains(cause), "{why}");
    }
}

#[test]
fn ignored_milestones_fail_the_check() {
    let checked = Home::flawed("countless").run(&["check", "games/flawed.so"]);
    assert_eq!(checked.status, Some(1));
    assert!(checked.stderr.contains("4096"), "{}", checked.stderr);
}
