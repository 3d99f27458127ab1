//! Libraries in the games folder: good, bad, half copied, doubled and panicking.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Driver, EXECUTABLE, Home, Outcome, assert_mentions, library};

/// `list --json`, by file name, or as `bundled ID`.
fn listing(outcome: &Outcome) -> Value {
    assert_eq!(outcome.status, Some(0));
    let [rows] = outcome.answers();
    let name = |row: &Value| match row["path"].as_str().unwrap().rsplit('/').next().unwrap() {
        "igroteka" => format!("bundled {}", row["id"].as_str().unwrap()),
        file => file.to_owned(),
    };
    Value::Object(
        rows.as_array()
            .unwrap()
            .iter()
            .map(|row| (name(row), row.clone()))
            .collect(),
    )
}

#[test]
fn a_library_dropped_in_while_the_launcher_runs_plays_pauses_and_saves() {
    let home = Home::new();
    let mut host = home.drive(&[]);
    assert!(host.after("tick 60")["widgets"]["game-starter"].is_null());
    home.install("starter", "libstarter.so");
    assert_eq!(
        host.after("tick 30")["widgets"]["game-starter"]["label"],
        "Moles"
    );

    let playing = host.after("press game-starter;tick 300;click left 5 700");
    assert_eq!(
        (&playing["playing"], &playing["tick"]),
        (&json!("starter"), &json!(303))
    );
    assert_mentions(&playing["sounds"], "miss");
    let paused = host.after("key Escape;tick 100");
    assert_eq!(
        (&paused["screen"], &paused["hash"]),
        (&json!("pause"), &playing["hash"])
    );
    assert_eq!(
        host.after("press leave;press continue-starter")["hash"],
        playing["hash"]
    );
}

#[test]
fn each_kind_of_bad_library_is_listed_with_its_reason_and_harms_nothing() {
    let home = Home::with("starter");
    let whole = library("starter");
    home.write("games/empty.so", "");
    home.write("games/text.SO", "This is no library at all.");
    home.write("games/half.so", &whole[..whole.len() / 2]);
    home.write("games/nearly.so", &whole[..whole.len() - 1]);
    home.write("games/folder.so/file", "");
    fs::File::create(home.path("games/huge.so"))
        .unwrap()
        .set_len(1 << 30)
        .unwrap();
    home.install("outdated", "outdated.so");
    home.install("starter", "twin.so");
    home.write(
        "games/notes.txt",
        "Other files are none of the host's business.",
    );
    let source = "#include <stdio.h>\n__attribute__((constructor)) void run(void) { fopen(\"ran\", \"w\"); }";
    let compile = ["-shared", "-fPIC", "-x", "c", "-", "-o", "games/foreign.so"];
    assert_eq!(
        Outcome::of(home.launch("cc").args(compile), source).status,
        Some(0)
    );

    let found = listing(&home.run(&["list", "--json"]));
    let reasons = [
        ("empty.so", "not a library"),
        ("text.SO", "not a library"),
        ("half.so", "partly copied"),
        ("nearly.so", "partly copied"),
        ("folder.so", "not an ordinary file"),
        ("huge.so", "limit of 512 MiB"),
        ("foreign.so", "not an Igroteka plugin"),
        ("outdated.so", "incompatible SDK"),
        ("twin.so", "libstarter.so has the same id"),
    ];
    for (file, reason) in reasons {
        assert_mentions(&found[file]["error"], reason);
        assert!(found[file]["error"].as_str().unwrap().len() < 100);
        assert_eq!(found[file]["id"].is_null(), file != "twin.so");
    }
    assert_eq!(found["bundled thorn"]["kind"], "addon");
    let files = found
        .as_object()
        .unwrap()
        .keys()
        .filter(|name| !name.starts_with("bundled"));
    assert_eq!(files.count(), reasons.len() + 1);
    assert!(
        !home.path("ran").exists(),
        "a foreign library's code never runs"
    );
    let path = home.path("games/libstarter.so");
    let starter =
        json!({ "id": "starter", "kind": "game", "version": "1.0.0", "path": path, "error": null });
    assert_eq!(found["libstarter.so"], starter);

    let [launcher, game] = home.script(&[], "state;press game-starter;tick 10;state");
    assert_mentions(
        &launcher["refused"],
        "half.so: damaged, or only partly copied",
    );
    assert_eq!(launcher["widgets"]["more-refusals"]["label"], "6 more");
    assert_eq!(game["playing"], "starter");
}

#[test]
fn a_half_copied_library_appears_once_the_copy_is_done_and_goes_when_deleted() {
    let home = Home::new();
    let whole = library("starter");
    home.write("games/new.so", &whole[..4096]);
    let mut host = home.drive(&[]);
    assert_mentions(&host.after("tick 30")["refused"], "new.so");
    home.write("games/new.so", &whole);
    let done = host.after("tick 30");
    assert!(done["widgets"]["game-starter"].is_object() && done["refused"] == json!([]));
    fs::remove_file(home.path("games/new.so")).unwrap();
    assert!(host.after("tick 30")["widgets"]["game-starter"].is_null());
}

#[test]
fn copying_over_the_library_of_the_running_game_does_not_disturb_it() {
    let home = Home::with("starter");
    let mut host = home.drive(&["starter"]);
    host.after("tick 10");
    home.write("games/libstarter.so", "rubbish");
    assert_eq!(host.after("tick 600")["tick"], 610);
}

#[test]
fn a_library_takes_the_place_of_the_bundled_game_with_its_id() {
    let found = listing(&Home::with("zuma").run(&["list", "--json"]));
    assert_eq!(found["libzuma.so"]["error"], Value::Null);
    assert_mentions(
        &found["bundled zuma"]["error"],
        "libzuma.so has the same id",
    );
}

#[test]
fn a_panic_gives_an_error_screen_and_the_host_goes_on() {
    for (key, cause) in [
        ("T", "broken tick (host/tests/plugins/faulty/src/lib.rs:"),
        ("D", "broken draw"),
    ] {
        let home = Home::with("faulty");
        let outcome = home.try_script(
            &["faulty"],
            &format!("key {key};state;press back;press game-zuma;state"),
        );
        outcome.assert_failed(0, cause);
        let [error, next] = outcome.answers();
        assert_eq!(
            (&error["screen"], &error["playing"]),
            (&json!("error"), &Value::Null)
        );
        assert_mentions(&error["error"], cause);
        assert_eq!(next["playing"], "zuma");
        assert!(
            !home.path("saves/player-1/faulty/auto.sav").exists(),
            "a broken state is not autosaved"
        );
    }
}

#[test]
fn a_panic_in_starting_saving_or_dropping_a_game_is_survived() {
    let home = Home::with("faulty");
    let [state] = home.script(&["--seed", "13"], "press game-faulty;state");
    assert_mentions(&state["error"], "unlucky seed");
    let [state] = home.script(
        &["faulty"],
        "key S;key Escape;press leave;press leave-unsaved;state",
    );
    assert_eq!(state["screen"], "launcher");
    let [state] = home.script(&["faulty"], "key X;key Escape;press leave;state");
    assert_eq!(state["screen"], "launcher");
}

#[test]
fn a_library_is_still_admitted_after_the_executable_has_been_replaced() {
    let home = Home::new();
    assert!(
        home.launch("cp")
            .args([EXECUTABLE, "old"])
            .status()
            .unwrap()
            .success()
    );
    let mut host = Driver::spawn(
        home.launch(home.path("old"))
            .args(["play", "--script", "-"]),
    );
    host.after("tick 1");
    fs::remove_file(home.path("old")).unwrap();
    home.install("starter", "libstarter.so");
    assert_eq!(
        host.after("tick 30;press game-starter")["playing"],
        "starter"
    );
}

#[test]
fn loading_needs_no_folder_that_can_be_written() {
    let home = Home::with("starter");
    let mut command = home.command(&["list", "--json"]);
    command.envs(["TMPDIR", "XDG_CACHE_HOME", "HOME"].map(|it| (it, home.path("gone"))));
    let found = listing(&Outcome::of(&mut command, ""));
    assert_eq!(found["bundled zuma"]["error"], Value::Null);
    assert_eq!(found["libstarter.so"]["error"], Value::Null);
}

#[test]
fn a_library_for_another_processor_or_for_macos_is_refused_as_such() {
    const MACHINE: usize = 18;
    const RISC_V: u8 = 243;
    let (home, mut foreign) = (Home::new(), library("starter"));
    foreign[MACHINE] = RISC_V;
    home.write("games/risc.so", foreign);
    home.write(
        "games/universal.dylib",
        [&[0xca, 0xfe, 0xba, 0xbe][..], &[0; 60]].concat(),
    );
    let found = listing(&home.run(&["list", "--json"]));
    assert_mentions(&found["risc.so"]["error"], "another processor, Riscv64");
    assert_mentions(
        &found["universal.dylib"]["error"],
        "another operating system",
    );
}
