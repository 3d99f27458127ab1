//! Files that are dropped on the window, and the launcher's ways to the home's folders.

use crate::support::{Home, ZUMA, assert_mentions, library};

#[test]
fn a_library_is_installed_and_replaces_another_only_when_the_player_agrees() {
    let home = Home::new();
    home.write("new/moles.so", library("starter"));
    let [listed] = home.script(&[], "drop new/moles.so;tick 40;state");
    assert!(listed["widgets"]["game-starter"].is_object());
    home.write("new/moles.so", library("diary"));
    for (answer, kept) in [("cancel", "starter"), ("confirm", "diary")] {
        let [] = home.script(&[], &format!("drop new/moles.so;press {answer}"));
        assert!(home.read("games/moles.so") == library(kept), "{answer}");
    }
}

#[test]
fn a_level_opens_in_the_game_that_can_read_it_and_a_recording_is_watched() {
    let home = Home::new();
    home.write("pond.toml", "base = 'classic'");
    let [] = home.script(&[ZUMA, &["--record", "run.replay"]].concat(), "tick 60");
    let [level, replay] = home.script(ZUMA, "tick 9;drop pond.toml;state;drop run.replay;state");
    assert_eq!([&level["playing"], &level["screen"]], ["ecosystem", "game"]);
    assert_eq!([&replay["playing"], &replay["screen"]], ["zuma", "replay"]);
    assert!(home.runs(&["zuma"]).iter().any(|run| run["tick"] == 9));
}

#[test]
fn a_level_with_a_mistake_is_explained_by_the_game_that_it_was_written_for() {
    let home = Home::new();
    home.write(
        "mine.toml",
        "scene = 'meadow'\nspeed = fast\ncolours = 4\nsupply = 50",
    );
    for play in [&[][..], &["ecosystem"]] {
        let [state] = home.try_script(play, "drop mine.toml;state").answers();
        assert_mentions(&state["error"], "zuma: mine.toml:2: ");
    }
}

#[test]
fn anything_else_is_refused_with_its_cause_and_nothing_is_installed() {
    let home = Home::new();
    for (name, play, cause) in [
        ("notes.txt", &[][..], "not a library, a level"),
        ("half.so", &[], "not a library, or only just begun"),
        ("odd.toml", &[], "no game can read this level"),
        ("odd.toml", ZUMA, "odd.toml:1"),
    ] {
        home.write(name, "nonsense = 1");
        let [state] = home
            .try_script(play, &format!("drop {name};state"))
            .answers();
        assert_mentions(&state["error"], cause);
    }
    assert_eq!(home.path("games").read_dir().unwrap().count(), 0);
}

#[test]
fn the_button_for_levels_makes_each_games_folder_and_about_turns_to_the_licences() {
    let home = Home::new();
    let [about] = home.script(&[], "press show-levels;press about;press page-next;state");
    assert!(home.path("assets/shortlines/levels").is_dir());
    assert_eq!(about["screen"], "about");
}
