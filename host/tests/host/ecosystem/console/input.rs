//! The worlds and arguments that the command takes, and those that it refuses.

use serde_json::json;

use super::{CELL, home_with};
use crate::ecosystem::items;
use crate::support::Home;

#[test]
fn a_world_reaches_the_files_in_its_own_folder_and_no_others() {
    let home = Home::new();
    home.write("a/w.toml", "base = 'b/mid.toml'");
    home.write("a/b/mid.toml", "base = 'low.toml'");
    home.write("a/b/low.toml", "map = 'o~'");
    assert_eq!(
        home.turns("--world a/w.toml --turns 0 --seed 1 --map")[0]["map"],
        json!(["o~"])
    );
    let [state] = home.script(&["ecosystem", "--level", "a/w.toml"], "state");
    assert_eq!(state["game"]["population"]["stone"], 1);
    home.write("a/b/out.toml", "base = '../w.toml'");
    (home.ecosystem("--world a/b/out.toml"))
        .assert_failed(1, "out.toml:1: there is no file \"../w.toml\"");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux's tools")]
fn a_bad_world_is_named_with_its_line_and_cause_on_the_console_and_in_the_window() {
    let home = home_with("map = '''\n..~\n'''\n\n[[object]]\nkind = 'Fish'\nat = [0, 0]");
    home.ecosystem("--world w.toml")
        .assert_failed(1, "w.toml:7: fish cannot live on land");
    home.ecosystem("--lang=ru --world w.toml")
        .assert_failed(1, "w.toml:7: рыба не может быть на суше");
    home.try_script(&["ecosystem", "--level", "w.toml"], "")
        .assert_failed(1, "w.toml:7: fish cannot live on land");
    home.write("w.toml", b"map = '\xff'");
    home.ecosystem("--world w.toml")
        .assert_failed(1, "w.toml: this is not UTF-8 text");
    home.ecosystem("--world /dev/zero")
        .assert_failed(1, "larger than the limit of 32 MiB");
}

#[test]
fn the_largest_map_runs() {
    let row = ".".repeat(4095) + "~\r\n";
    let home = home_with(&format!(
        "map = '''\n{}'''\npopulation.duck = 9",
        row.repeat(4096)
    ));
    assert_eq!(
        items(&home.turns("--world w.toml --turns 3 --seed 1")[3]["events"]).len(),
        9
    );
}

#[test]
fn a_world_in_the_home_is_offered_by_name() {
    let (home, elsewhere) = (Home::new(), Home::new());
    elsewhere.write("assets/ecosystem/levels/Pond.toml", CELL);
    let arguments = format!(
        "--world pond --turns 0 --seed 1 --home {}",
        elsewhere.path("").display()
    );
    assert_eq!(items(&home.turns(&arguments)[0]["objects"]).len(), 3);
    home.ecosystem("--world pond")
        .assert_failed(1, "the worlds are: classic, balanced");
}

#[test]
fn a_wrong_call_is_status_2() {
    let home = Home::new();
    for (arguments, message) in [
        ("--turns -1", "invalid value '-1' for '--turns"),
        ("--format xml", "invalid value 'xml'"),
        ("--seeds 5..1", "the first seed is greater"),
        ("--seeds 5", "as in 1..50"),
        ("--seed 1 --seeds 1..2", "cannot be used with"),
        ("--limit 0", "invalid value '0'"),
        ("--map --format csv", "--map needs"),
        ("--without hat", "the add-ons are: thorn, trap"),
        ("--lang", "--lang"),
        ("--set population", "expected a key"),
        (
            "--set kinds.rabbit.littr=3",
            "--set kinds.rabbit.littr=3: unknown key",
        ),
        (
            "--vary kinds.rabbit.litter=0..2",
            "litter=0: `litter` must be",
        ),
        ("--vary rules.crowd=1 --vary Rules.Crowd=2", "twice"),
        (
            "--vary rules.crowd=0..999 --vary rules.sprouts=0..999",
            "split them with --shard",
        ),
        ("--every 0", "invalid value '0'"),
        ("--every 2 --last", "cannot be used with"),
        ("--until-extinct dodo", "the kinds are: fish"),
        ("--seeds 1..2 --shard 0/2", "counts from 1"),
        ("--shard 1/2", "needs --seed"),
        ("--plot a.jpg", ".svg or .png"),
        ("--frobnicate", "unexpected argument"),
    ] {
        home.ecosystem(arguments).assert_failed(2, message);
    }
    home.run(&["zuma"]).assert_failed(
        2,
        "the commands are: play, list, check, replay, new, ecosystem",
    );
    assert!(home.printed("--help").contains("Usage: igroteka ecosystem"));
}
