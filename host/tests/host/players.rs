//! Players, and what is remembered for them and for everyone: progress, records and settings.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Home, Outcome, ZUMA, assert_mentions};

const WIN: &str = "click left 220 200;tick 20";

fn names(state: &Value) -> Vec<&str> {
    (1..)
        .map_while(|number| state["widgets"][format!("select-{number}")]["label"].as_str())
        .collect()
}

fn create(name: &str) -> String {
    format!("press new-player;text {name};press confirm")
}

#[test]
fn a_player_is_created_selected_renamed_and_deleted_and_all_of_it_is_remembered() {
    let home = Home::new();
    let [created] = home.script(
        &[],
        &format!("press players;{};{};state", create("Ann"), create("Боря")),
    );
    assert_eq!(
        (&created["screen"], &created["player"]),
        (&json!("players"), &json!("Боря"))
    );
    assert_eq!(names(&created), ["Player", "Ann", "Боря"]);

    let [] = home.script(
        &[],
        "press players;press select-2;press rename-2;text Anna;key Return",
    );
    let [kept, deleted] = home.script(
        &[],
        "press players;press delete-1;key Return;state;press delete-1;press confirm;state",
    );
    assert_eq!(
        names(&kept),
        ["Player", "Anna", "Боря"],
        "Enter is the safe answer"
    );
    assert_eq!(names(&deleted), ["Anna", "Боря"]);
    assert_eq!(deleted["player"], "Anna");
    assert!(!home.path("saves/player-1").exists());
}

#[test]
fn deleting_the_last_player_leaves_a_fresh_one_with_none_of_their_saves() {
    let home = Home::new();
    let [state] = home.script(
        ZUMA,
        "key F5;key Escape;press players;press delete-1;press confirm;press back;press leave;state",
    );
    assert_eq!(state["player"], "Player");
    assert!(state["widgets"]["continue-zuma"].is_null());
}

#[test]
fn an_empty_or_taken_name_is_refused() {
    let [empty, taken, free] = Home::new().script(
        &[],
        "press players;press new-player;state;text PLAYER;state;text 2;state",
    );
    assert_eq!(
        [empty, taken, free].map(|state| state["widgets"]["confirm"]["enabled"] == true),
        [false, false, true]
    );
}

#[test]
fn a_name_is_only_ever_text() {
    let home = Home::new();
    let typed = ["../../x", "CON", "=1+1", "a/b\\c", "{ $name }"];
    for name in typed {
        let [state] = home.script(&["--player", name], "state");
        assert_eq!(state["player"], name);
    }
    let mut folders = Vec::from_iter(
        fs::read_dir(home.path("saves"))
            .unwrap()
            .map(|entry| entry.unwrap().file_name()),
    );
    folders.sort();
    assert_eq!(
        folders,
        [
            ".lock", "player-1", "player-2", "player-3", "player-4", "player-5"
        ]
    );
    let [state] = home.script(&["--player", "con"], "press players;state");
    assert_eq!(names(&state), typed);
}

#[test]
fn a_name_may_be_in_any_script_but_cannot_reverse_the_text_around_it() {
    let script = "press players;press new-player;text Zoë山\u{202e}田Ж;state;text \u{30000};state";
    let [typed, rare] = Home::new().script(&[], script);
    assert_eq!(
        (&typed["widgets"]["name"]["label"], &typed["notices"]),
        (&json!("Zoë山田Ж"), &json!([]))
    );
    assert_eq!(rare["widgets"]["name"]["label"], "Zoë山田Ж\u{30000}");
    assert_mentions(&rare["notices"], "No font");
}

#[test]
fn a_long_list_of_players_turns_its_pages() {
    let script = Vec::from_iter((2..=7).map(|number| create(&format!("P{number}")))).join(";");
    let [last, first] =
        Home::new().script(&[], &format!("press players;{script};state;wheel 1;state"));
    assert_eq!(last["widgets"]["select-7"]["label"], "P7");
    assert_eq!(names(&first).len(), 6);
}

#[test]
fn changing_player_in_a_game_keeps_the_run_for_its_own_player() {
    let home = Home::new();
    let script = format!(
        "tick 200;state;key Escape;press players;{};press back;press resume;state",
        create("Ann")
    );
    let [run, fresh] = home.script(ZUMA, &script);
    assert_eq!(
        (&fresh["player"], &fresh["game"]["phase"]),
        (&json!("Ann"), &json!("menu"))
    );
    let [anns] = home.script(&[], "state");
    assert!(anns["widgets"]["continue-zuma"].is_null());
    let [continued] = home.script(&["zuma"], "key Escape;press players;press select-1;state");
    assert_eq!(continued["hash"], run["hash"]);
}

#[test]
fn progress_outlives_the_run_and_belongs_to_one_player() {
    let home = Home::new();
    home.make_first_level_easy();
    let [won] = home.script(ZUMA, &format!("{WIN};tick 60;press levels;state"));
    assert_eq!(won["widgets"]["level-2"]["enabled"], true);
    for (player, open) in [("Player", true), ("Ann", false)] {
        let [levels] = home.script(&["zuma", "--player", player], "press play;state");
        assert_eq!(levels["widgets"]["level-2"]["enabled"], open);
    }
}

#[test]
fn records_are_shared_by_all_players_and_only_a_strictly_higher_score_replaces_one() {
    let home = Home::new();
    home.make_first_level_easy();
    // The sooner the win, the larger its bonus.
    for (player, delay, holder) in [
        ("Ann", 100, "Ann"),
        ("Slow", 200, "Ann"),
        ("Equal", 100, "Ann"),
        ("Fast", 0, "Fast"),
    ] {
        let play = [ZUMA, &["--player", player]].concat();
        let [hall] = home.script(&play, &format!("tick {delay};{WIN};press submit;state"));
        assert_eq!(hall["game"]["records"][0]["holder"], holder);
    }
}

#[test]
fn damaged_records_fall_back_on_their_backup_and_are_left_as_they_are() {
    let home = Home::new();
    home.make_first_level_easy();
    for (delay, nickname) in [(200, "First"), (100, "Second")] {
        let [] = home.script(
            &[ZUMA, &["--player", nickname]].concat(),
            &format!("tick {delay};{WIN}"),
        );
    }
    home.write("saves/records/zuma.dat", "spoilt");
    let outcome = home.try_script(
        &["zuma", "--player", "Third"],
        &format!("press hall;state;press escape;press play;press level-1;{WIN};press submit;state"),
    );
    outcome.assert_failed(0, "zuma.dat: the file is damaged");
    assert_eq!(
        outcome
            .answers()
            .map(|hall| hall["game"]["records"][0]["holder"].clone()),
        ["First", "Third"]
    );
    assert_eq!(home.read("saves/records/zuma.dat"), b"spoilt");
    let [healed] = home.script(&["zuma"], "press hall;state");
    assert_eq!(healed["game"]["records"][0]["holder"], "Third");
}

#[test]
fn a_record_and_its_nickname_survive_leaving_straight_from_the_victory_screen() {
    let home = Home::new();
    home.make_first_level_easy();
    let [] = home.script(ZUMA, &format!("{WIN};text Hasty;key Escape;press leave"));
    let [hall] = home.script(&["zuma"], "press hall;state");
    assert_eq!(hall["game"]["records"][0]["holder"], "Hasty");

    fs::remove_dir_all(home.path("assets")).unwrap();
    let [hall] = home.script(&["zuma"], "press hall;state");
    assert!(
        hall["game"]["records"][0].is_null(),
        "it was not set on the built-in level"
    );
}

#[test]
fn the_language_switches_at_once_and_is_remembered_unless_the_call_names_one() {
    let home = Home::new();
    let [switched] = home.script(
        &["zuma"],
        "key Escape;press settings;press language-ru;press back;press resume;press hall;state",
    );
    assert_eq!(switched["widgets"]["escape"]["label"], "Сбежать!");
    for (call, label) in [
        (&[][..], "Настройки"),
        (&["--lang", "en"], "Settings"),
        (&[], "Настройки"),
    ] {
        let [state] = home.script(call, "state");
        assert_eq!(state["widgets"]["settings"]["label"], label);
    }
}

#[test]
fn the_language_follows_the_system_at_first() {
    let home = Home::new();
    let outcome = Outcome::of(
        home.command(&["play", "--script", "-"])
            .env("LANG", "ru_RU.UTF-8"),
        "state",
    );
    let [state] = outcome.answers();
    assert_eq!(state["player"], "Игрок");
}

#[test]
fn volume_mute_and_full_screen_are_remembered() {
    let home = Home::new();
    let [] = home.script(
        &[],
        "press settings;press volume;key Right;press sound-off;key F11",
    );
    let [state] = home.script(&[], "state");
    assert_eq!(
        state["settings"],
        json!({ "volume": 55, "music_volume": 80, "muted": true, "full_screen": true })
    );
}

#[test]
fn a_refused_name_can_be_mended_without_touching_the_mouse() {
    let script =
        "press players;press new-player;key Return;text Player;key Return;text 2;key Return;state";
    let [state] = Home::new().script(&[], script);
    assert_eq!(state["player"], "Player2");
}
