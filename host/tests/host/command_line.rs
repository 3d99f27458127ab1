//! Calls, right and wrong, and where the home folder is.

use std::fs;

use crate::support::{EXECUTABLE, Home, Outcome};

#[test]
fn a_wrong_call_is_status_two_and_names_what_is_wrong() {
    let home = Home::new();
    for (call, message) in [
        (&["dance"][..], "dance"),
        (&["play", "--seed", "many"], "many"),
        (&["play", "--level", "1"], "<GAME|LIBRARY>"),
        (&["list", "--lang", "de"], "en, ru"),
        (
            &["play", "chess"],
            "there is no game \"chess\"; the games are: zuma",
        ),
        (&["play", "--player", " "], "--player"),
    ] {
        home.run(call).assert_failed(2, message);
    }
}

#[test]
fn a_level_is_chosen_by_number_name_or_file_whatever_is_locked() {
    let home = Home::new();
    home.make_first_level_easy();
    fs::rename(
        home.path("assets/zuma/levels/meadow.toml"),
        home.path("mine.toml"),
    )
    .unwrap();
    for (level, number) in [("9", 9), ("Spiral", 2), ("mine.toml", 10)] {
        let [state] = home.script(&["zuma", "--level", level], "state");
        assert_eq!(state["game"]["level"], number);
    }
}

#[test]
fn a_save_holds_its_level_and_not_the_path_to_it() {
    let home = Home::new();
    home.make_first_level_easy();
    let [saved] = home.script(&["zuma", "--level", "1"], "save run.sav;state");
    fs::remove_dir_all(home.path("assets")).unwrap();
    let [loaded] = home.script(&["zuma"], "load run.sav;state");
    assert_eq!(loaded["game"], saved["game"]);
}

#[test]
fn a_level_that_cannot_be_played_is_status_one_with_its_cause() {
    let home = Home::new();
    home.write("bad.toml", "scene = 'meadow'\nsped = 40");
    for (level, cause) in [
        ("10", "the levels are 1 to 9"),
        ("gone.toml", "gone.toml: there is no such file"),
        ("bad.toml", "bad.toml:2: unknown key \"sped\""),
    ] {
        home.try_script(&["zuma", "--level", level], "")
            .assert_failed(1, cause);
    }
}

#[test]
fn list_prints_a_line_for_each_library_and_stores_nothing() {
    let home = Home::new();
    home.write("games/bad.so", "");
    let bad = format!(
        "{}: not a library, or only just begun to be copied",
        home.path("games/bad.so").display()
    );
    let lines = Vec::from_iter(
        home.run(&["list"])
            .stdout
            .lines()
            .map(|line| Vec::from_iter(line.split_whitespace()).join(" ")),
    );
    assert_eq!(
        lines,
        [
            "zuma game 2.0.0 bundled",
            "tower-defence game 2.0.0 bundled",
            "shortlines game 2.0.0 bundled",
            "ecosystem game 2.0.0 bundled",
            "thorn addon 1.0.0 bundled",
            "trap addon 1.0.0 bundled",
            &format!("- - - {bad}")
        ]
    );
    assert!(!home.path("saves").exists());
}

#[test]
fn home_is_the_option_then_the_variable_then_beside_the_executable_then_the_data_folder() {
    let home = Home::new();
    for folder in ["option", "variable", "portable", "data/igroteka"] {
        home.write(&format!("{folder}/games/marker.so"), "");
    }
    let portable = home.path("portable/igroteka");
    // By a child, since a file that this process had open for writing could be too busy to run.
    assert!(
        home.launch("cp")
            .arg(EXECUTABLE)
            .arg(&portable)
            .status()
            .unwrap()
            .success()
    );
    for (program, option, variable, expected) in [
        (portable.as_path(), true, true, "option"),
        (&portable, false, true, "variable"),
        (&portable, false, false, "portable"),
        (EXECUTABLE.as_ref(), false, false, "data/igroteka"),
    ] {
        let mut command = home.launch(program);
        command
            .arg("list")
            .env_remove("IGROTEKA_HOME")
            .env("XDG_DATA_HOME", home.path("data"));
        command
            .args(option.then_some("--home=option"))
            .envs(variable.then_some(("IGROTEKA_HOME", "variable")));
        let listed = Outcome::of(&mut command, "").stdout;
        assert!(
            listed.contains(&format!("/{expected}/games/marker.so")),
            "{listed}"
        );
    }
}
