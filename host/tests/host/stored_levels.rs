//! A game stores levels among the player's own, and the host asks before it replaces one.

use std::fs;

use serde_json::{Value, json};

use crate::support::{DIARY, Home, LEAVE, assert_mentions};

const FOLDER: &str = "assets/diary/levels";
const CAVE: &str = "assets/diary/levels/cave.toml";
/// Has the diary copy the names of its levels into its saved state.
const NOTE_LEVELS: &str = "move 0 -4";

/// The commands that have the diary store `mark = N`, and get the answer. Up to 9 the title is `CAVE`.
fn store(mark: u32) -> String {
    format!("move {mark} -3;tick 1")
}

/// Each file in the folder, hidden ones too, as `name: text`.
fn files(home: &Home) -> Vec<String> {
    let entries = fs::read_dir(home.path(FOLDER)).into_iter().flatten();
    let mut files = Vec::from_iter(entries.flatten().map(|entry| {
        let text = fs::read_to_string(entry.path()).unwrap_or_default();
        format!("{}: {text}", entry.file_name().display())
    }));
    files.sort();
    files
}

fn is_asking(state: &Value) -> bool {
    state["widgets"]["replace"].is_object()
}

#[test]
fn a_level_is_written_once_and_never_under_a_built_in_name() {
    let home = Home::with("diary");
    let [russian, meadow] = [store(20), store(10)];
    let [state] = home.script(DIARY, &format!("{russian};{russian};{meadow};state"));
    assert_eq!(
        files(&home),
        ["meadow-2.toml: mark = 10", "пещера.toml: mark = 20"]
    );
    assert_eq!(
        state["game"]["marks"],
        json!([
            "пещера: mark = 20",
            "пещера: mark = 20",
            "meadow-2: mark = 10"
        ])
    );
    assert_mentions(&state["notices"], "meadow-2.toml");
}

#[test]
fn only_the_players_answer_replaces_a_file() {
    let home = Home::with("diary");
    home.write(CAVE, "mine");
    let ask = store(1);
    let declined = format!("{ask};key Y;state;key Return;{ask};key Escape;{ask};press cancel");
    let [asking, state] = home.script(DIARY, &format!("{declined};tick 1;state"));
    assert!(is_asking(&asking) && !is_asking(&state));
    assert_eq!(state["game"]["marks"], json!([]));
    assert_eq!(files(&home), ["cave.toml: mine"]);

    let again = store(2);
    let agreed = format!("{ask};press keep-both;tick 1;{again};press replace;tick 1;state");
    let [state] = home.script(DIARY, &agreed);
    assert_eq!(
        state["game"]["marks"],
        json!(["cave-2: mark = 1", "cave: mark = 2"])
    );
    assert_eq!(
        files(&home),
        ["cave-2.toml: mark = 1", "cave.toml: mark = 2"]
    );
}

#[test]
fn a_game_that_stores_and_leaves_in_one_tick_waits_for_the_answer() {
    let home = Home::with("diary");
    home.write(CAVE, "mine");
    let [state] = home.script(DIARY, "move 1 -6;press replace;state");
    assert_eq!(state["screen"], "launcher");
    assert_eq!(files(&home), ["cave.toml: mark = 1"]);
}

#[test]
fn a_failed_write_says_why_and_the_game_goes_on_untold() {
    let home = Home::with("diary");
    home.write(&format!("{CAVE}/inside"), "mine");
    let script = format!("{};press replace;tick 1;state", store(1));
    let [state] = home.try_script(DIARY, &script).answers();
    assert_mentions(&state["notices"], "The level was not stored");
    assert_mentions(&state["notices"], "cave.toml");
    assert_eq!(state["game"]["marks"], json!([]));
    assert_eq!(files(&home), ["cave.toml: "]);
}

#[test]
fn a_game_that_stores_in_every_tick_gets_one_file_or_one_question() {
    let home = Home::with("diary");
    let [first] = home.script(DIARY, "move 1 -5;tick 90;state");
    assert_eq!(first["game"]["marks"], json!(["cave: mark = 1"]));
    assert_eq!(files(&home), ["cave.toml: mark = 1"]);

    let script = format!("move 2 -5;tick 90;press cancel;tick 90;{LEAVE};state");
    let [second] = home.script(DIARY, &script);
    assert_eq!(second["screen"], "launcher");
}

#[test]
fn rewinding_loading_and_replaying_keep_the_levels_of_each_tick_and_write_nothing() {
    let home = Home::with("diary");
    let cave = store(1);
    let script = [
        &format!("{NOTE_LEVELS};move 0 0;state;tick 5;{cave}"),
        // Long enough for a keyframe in the recording, between the storing and the next note.
        &format!("tick 700;{NOTE_LEVELS};move 0 0;state;save later.sav"),
        "tick 5;rewind 5;state;rewind 709;state",
        &format!("{NOTE_LEVELS};state;load later.sav;state"),
        &format!("tick 700;{NOTE_LEVELS};tick 5;state"),
    ];
    let play = ["diary", "--record", "play.replay"];
    let [before, after, back, back_before, noted, loaded, last] =
        home.script(&play, &script.join(";"));
    assert_eq!(before["game"]["marks"], json!(["meadow"]));
    assert_eq!(after["game"]["marks"][2], "meadow, cave");
    assert_eq!([&back["hash"], &loaded["hash"]], [&after["hash"]; 2]);
    assert_eq!(back_before["hash"], before["hash"]);
    // The file stays through a rewind, so the game still has it.
    assert_eq!(noted["game"]["marks"], json!(["meadow", "meadow, cave"]));

    fs::remove_file(home.path(CAVE)).unwrap();
    let verified = home.run(&["replay", "play.replay", "--verify"]);
    assert_eq!(verified.status, Some(0), "{}", verified.stderr);
    let watch = "press replay-diary;press skip-on;press skip-on;tick 110;press play-pause;state;\
                 press play-pause;press skip-on;press skip-on;tick 300;state";
    let [midway, watched] = home.script(&[], watch);
    assert_eq!(midway["game"]["marks"][2], "meadow, cave");
    assert_eq!(watched["hash"], last["hash"]);
    assert_eq!(files(&home), [""; 0]);
}
