//! Runs: each has an autosave of its own, which nothing but its own end or the player removes.

use std::fs;

use serde_json::{Value, json};

use crate::support::{DIARY, Home, LEAVE, ZUMA, assert_mentions, mark, marks, thumbnail};

const AUTO: &str = "saves/player-1/diary/auto.sav";

fn hashes(runs: &[Value]) -> Vec<&Value> {
    runs.iter().map(|state| &state["hash"]).collect()
}

/// A home with one run of the diary for each of these marks, the last being the newest.
fn home_with_runs(numbers: impl IntoIterator<Item = u32>) -> Home {
    let home = Home::with("diary");
    let script = Vec::from_iter(numbers.into_iter().map(mark)).join(";key N;");
    let [] = home.script(DIARY, &script);
    home
}

#[test]
fn four_launches_leave_four_runs_newest_first_in_the_files_that_scripts_know() {
    let home = Home::new();
    let left = [3000, 10, 20, 30].map(|ticks| {
        let [state] = home.script(
            &["shortlines", "--level", "1"],
            &format!("tick {ticks};state"),
        );
        state
    });
    let mut runs = home.runs(&["shortlines"]);
    runs.reverse();
    assert_eq!(hashes(&runs), hashes(&left));
    let script = "load saves/player-1/shortlines/auto.sav;state;load saves/player-1/shortlines/earlier.sav;state";
    let [auto, earlier] = home.script(&["shortlines"], script);
    assert_eq!([&auto["tick"], &earlier["tick"]], [30, 20]);
    assert_eq!(home.stored(".sav").len(), 4);
}

#[test]
fn trying_practice_twice_keeps_the_campaign() {
    let home = Home::new();
    let [campaign] = home.script(&["shortlines"], "press new-game;tick 900;state");
    for level in [3, 4] {
        let [] = home.script(
            &["shortlines"],
            &format!("press practice;press level-{level};tick 60;{LEAVE}"),
        );
    }
    let runs = home.runs(&["shortlines"]);
    assert_eq!(
        Vec::from_iter(runs.iter().map(|it| &it["game"]["level"])),
        [4, 3, 1]
    );
    assert_eq!(runs[2]["hash"], campaign["hash"]);
}

#[test]
fn a_new_game_from_a_games_own_menu_keeps_the_old_run_as_it_was_just_before() {
    for (game, way, start) in [
        ("zuma", "key Escape;press censer;press play", "level-1"),
        ("tower-defence", "press menu;press play", "easy-2"),
        ("shortlines", "press menu", "new-game"),
        ("ecosystem", "press menu", "world-2"),
        ("ecosystem", "press restart", "confirm"),
    ] {
        let home = Home::new();
        let mut host = home.drive(&[game, "--level", "1"]);
        let before = host.after(&format!("tick 200;{way}"));
        let new = host.after(&format!("press {start};tick 50"));
        host.finish();
        let runs = home.runs(&[game]);
        assert_eq!(runs.len(), 2, "{game}");
        assert_eq!(runs[0]["hash"], new["hash"]);
        // `press` takes three ticks, and the last of them began the new run.
        assert_eq!(runs[1]["tick"], before["tick"].as_u64().unwrap() + 2);
        assert_eq!(runs[1]["game"], before["game"]);
    }
}

#[test]
fn losing_a_new_game_leaves_the_run_that_was_continued_before_it() {
    let home = Home::new();
    let [] = home.script(&["shortlines", "--level", "2"], "tick 500");
    let [lost] = home.script(
        &[],
        &format!("press continue-shortlines;press menu;press new-game;tick 60000;state;{LEAVE}"),
    );
    assert_eq!(lost["game"]["phase"], "lost");
    let [back] = home.script(&[], "press continue-shortlines;press continue;state");
    assert_eq!(
        (&back["game"]["level"], &back["game"]["phase"]),
        (&json!(2), &json!("playing"))
    );
    assert_eq!(home.runs(&["shortlines"]).len(), 1);
}

#[test]
fn a_run_that_is_saved_behind_a_menu_has_the_field_as_its_thumbnail() {
    for (game, way_to_the_menu) in [
        ("zuma", "key Escape;press censer"),
        ("tower-defence", "press menu"),
        ("shortlines", "press menu"),
        ("ecosystem", "press menu"),
    ] {
        let home = Home::new();
        let script = format!("tick 200;save field.sav;{way_to_the_menu};tick 60;save menu.sav");
        let [] = home.script(&[game, "--level", "1", "--seed", "1"], &script);
        let [field, menu] = ["field.sav", "menu.sav"].map(|name| thumbnail(&home.read(name)));
        let pixels = field.pixels().iter().zip(menu.pixels());
        let alike = pixels.filter(|(field, menu)| field == menu).count();
        assert!(alike > field.pixels().len() * 8 / 10, "{game}: {alike}");
    }
}

#[test]
fn a_visit_to_the_games_menu_begins_no_new_run() {
    let home = Home::new();
    let [] = home.script(
        &["tower-defence", "--level", "1"],
        "tick 50;press menu;press help;press back;press continue",
    );
    let [last] = home.script(&[], "press continue-tower-defence;tick 50;state");
    assert_eq!(hashes(&home.runs(&["tower-defence"])), [&last["hash"]]);
}

#[test]
fn a_game_that_never_announces_a_run_has_one_from_its_start_to_its_leaving() {
    let home = Home::flawed("none");
    let [] = home.script(&["flawed"], "tick 10;key N;tick 10");
    let [] = home.script(&[], "press continue-flawed;key N;tick 10");
    let ticks = |file| {
        let [state] = home.script(&["flawed"], &format!("load {file};state"));
        state["tick"].clone()
    };
    assert_eq!(home.stored(".sav").len(), 1);
    home.write(
        "before.sav",
        home.read("saves/player-1/flawed/auto.sav.bak"),
    );
    assert_eq!(
        ["saves/player-1/flawed/auto.sav", "before.sav"].map(ticks),
        [34, 22]
    );
}

#[test]
fn quick_loads_of_another_run_evict_nothing() {
    let home = home_with_runs([1]);
    let [] = home.script(DIARY, &format!("{};key F5;{}", mark(2), mark(3)));
    for number in [4, 5] {
        let [] = home.script(DIARY, &format!("key F9;{}", mark(number)));
    }
    assert_eq!(home.diaries(), [&[2, 5][..], &[2, 4], &[2, 3], &[1]]);
}

#[test]
fn a_quick_load_of_another_run_first_saves_the_one_that_is_being_played() {
    let home = Home::with("diary");
    let mut host = home.drive(DIARY);
    let loaded = host.after(&format!("{};key F5;key N;{};key F9", mark(1), mark(2)));
    assert_eq!(marks(&loaded), [1]);
    drop(host);
    assert_eq!(home.diaries(), [[2], [1]]);
}

#[test]
fn going_back_within_a_sitting_makes_no_new_run() {
    let home = home_with_runs([1]);
    let (two, three, four) = (mark(2), mark(3), mark(4));
    let [] = home.script(
        &[],
        &format!("press continue-diary;{two};key F5;{three};key F9;{four};tick 5;rewind 6"),
    );
    assert_eq!(home.diaries(), [[1, 2]]);
}

#[test]
fn a_rewind_to_before_a_new_run_goes_on_in_the_old_one() {
    let home = Home::with("diary");
    let [] = home.script(
        DIARY,
        &format!("{};tick 9;key N;{};rewind 5;{}", mark(1), mark(2), mark(3)),
    );
    assert_eq!(home.diaries(), [[1, 3]]);
}

#[test]
fn a_run_that_ends_takes_its_own_autosave_and_no_other() {
    let home = home_with_runs([1, 2, 3]);
    let [] = home.script(DIARY, "key Escape;press saves;press load-earlier;key L");
    assert_eq!(home.diaries(), [[3], [1]]);
    assert!(home.stored(".sav.bak").is_empty());
}

#[test]
fn a_damaged_autosave_and_its_good_backup_outlast_other_runs() {
    let home = home_with_runs([1]);
    let [] = home.script(&[], &format!("press continue-diary;{}", mark(2)));
    let backup = home.read(&format!("{AUTO}.bak"));
    home.write(AUTO, "spoilt");
    for number in [3, 4, 5] {
        let [] = home.script(DIARY, &mark(number));
    }
    assert_eq!(
        (home.read(AUTO), home.read(&format!("{AUTO}.bak"))),
        (b"spoilt".into(), backup)
    );
    let [continued] = home.script(&[], "press continue-diary;state");
    assert_eq!(marks(&continued), [5]);
    assert_eq!(home.diaries(), [[5], [4], [3], [1]]);

    let [] = home.script(
        DIARY,
        "key Escape;press saves;press delete-run-4;press confirm",
    );
    assert_eq!(
        home.diaries(),
        [[5], [4], [3], [1]],
        "the backup takes its place"
    );
    let [newest] = home.script(DIARY, &format!("load {AUTO};state"));
    assert_eq!(marks(&newest), [5]);
}

#[test]
fn damage_to_an_older_run_keeps_its_place_and_does_not_stand_in_the_way_of_continue() {
    let home = home_with_runs([1, 2, 3]);
    home.write("saves/player-1/diary/earlier.sav", "spoilt");
    let [continued] = home.script(&[], "press continue-diary;state");
    assert_eq!(marks(&continued), [3]);
    let is_readable = home.runs(DIARY).into_iter().map(|run| !run.is_null());
    assert_eq!(Vec::from_iter(is_readable), [true, false, true]);
}

#[test]
fn a_change_of_player_that_fails_changes_nothing() {
    let (home, world) = (Home::with("burrow"), ["ecosystem", "--level", "classic"]);
    let [first] = home.script(&[&world[..], &["--seed", "1"]].concat(), "tick 1500;state");
    fs::remove_file(home.path("games/libburrow.so")).unwrap();
    let [refused, second] = home.script(
        &[&world[..], &["--player", "Ann"]].concat(),
        "tick 90;key Escape;press players;press select-1;state;press back;press back;state;press leave",
    );
    assert_mentions(&refused["error"], "burrow");
    assert_eq!(refused["player"], "Ann");
    home.install("burrow", "libburrow.so");
    for (player, left) in [("Player", first), ("Ann", second)] {
        assert_eq!(
            hashes(&home.runs(&["ecosystem", "--player", player])),
            [&left["hash"]]
        );
    }
}

#[test]
fn the_saves_screen_turns_its_pages_and_deletes_a_run_only_after_asking() {
    let home = home_with_runs(1..=8);
    let [first, second, kept] = home.script(
        DIARY,
        "key Escape;press saves;state;press page-next;state;press delete-run-7;press cancel;state;\
         press delete-run-7;press confirm;press page-previous;press delete-auto;press confirm",
    );
    let loads = |state: &Value| {
        let ids = state["widgets"].as_object().unwrap().keys();
        Vec::from_iter(ids.filter_map(|id| id.strip_prefix("load-"))).join(" ")
    };
    assert_eq!(loads(&first), "auto earlier run-3 run-4 run-5 run-6");
    assert_eq!([loads(&second), loads(&kept)], ["run-7 run-8"; 2]);
    assert_eq!(second["widgets"]["save-slot-5"]["enabled"], true);
    assert_eq!(home.diaries(), [[7], [6], [5], [4], [3], [1]]);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux's tools")]
fn continue_opens_what_was_saved_last_whatever_the_clock_says() {
    let home = Home::with("diary").with_bad_disk();
    home.set_fault("clock", 86_400);
    let mut host = home.drive(DIARY);
    host.after(&format!("{};key F5", mark(1)));
    home.set_fault("clock", -86_400 * 365 * 100_i64);
    host.after(&mark(2));
    host.finish();
    home.clear_fault("clock");
    for number in [3, 4, 5] {
        let [] = home.script(&[], &format!("press continue-diary;{}", mark(number)));
    }
    assert_eq!(home.diaries(), [[1, 2, 3, 4, 5]]);

    home.drive(DIARY).after(&format!("{};key F5", mark(6)));
    let [continued] = home.script(&[], "press continue-diary;state");
    assert_eq!(marks(&continued), [6]);
}

#[test]
fn a_script_that_fails_still_saves_its_play() {
    let home = Home::with("diary");
    home.try_script(DIARY, &format!("{};nonsense", mark(1)))
        .assert_failed(1, "nonsense");
    assert_eq!(home.diaries(), [[1]]);
}

#[test]
fn a_scripts_load_and_continue_go_on_at_once_with_no_notice() {
    let home = Home::new();
    let [] = home.script(ZUMA, "tick 100;save a.sav");
    let [continued, loaded] = home.script(
        &[],
        "press continue-zuma;tick 5;state;key F5;load a.sav;tick 7;state",
    );
    assert_eq!([&continued["tick"], &loaded["tick"]], [105, 107]);
    assert_eq!(loaded["notices"], json!([]));
}

#[test]
fn a_quick_save_of_an_earlier_sitting_takes_no_run_back_even_if_it_equals_the_autosave() {
    let home = Home::with("diary");
    let [] = home.script(DIARY, &format!("{};key Escape;key F5", mark(1)));
    let [two, three, four] = [2, 3, 4].map(mark);
    let [] = home.script(
        &[],
        &format!("press continue-diary;{two};key F9;{three};key F9;{four}"),
    );
    assert_eq!(home.diaries(), [[1, 4], [1, 2]]);
}

#[test]
fn looking_through_saves_makes_no_runs() {
    let home = Home::with("diary");
    let [] = home.script(
        DIARY,
        &format!("{};save a.sav;{};save b.sav;{}", mark(1), mark(2), mark(3)),
    );
    let [] = home.script(
        DIARY,
        &format!("load a.sav;load b.sav;load a.sav;load {AUTO}"),
    );
    assert_eq!(home.diaries(), [[1, 2, 3]]);
}

#[test]
fn a_run_that_is_deleted_while_it_is_played_comes_back_only_with_more_play() {
    for (then, expected) in [
        ("press leave", &[][..]),
        ("press resume;tick 1", &[vec![1]]),
    ] {
        let home = home_with_runs([1]);
        let delete = "key Escape;press saves;press delete-auto;press confirm;press back";
        let [] = home.script(&[], &format!("press continue-diary;tick 5;{delete};{then}"));
        assert_eq!(home.diaries(), expected);
    }
}
