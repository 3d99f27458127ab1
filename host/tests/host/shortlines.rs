//! Shortlines in the real executable: its autosave, its assets, and a real pointer on it.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::support::{Desktop, Home, eventually, place, point};

/// After a quarter of an hour, one train waits and damage is overdue. No more of either will come.
const FRAGILE: &str = "years = 4\nyear_seconds = 3600\ntrains_a_year = 1\ndamage_a_level = 24\n\
    delay_seconds = 3600\nmix.special = 0\nspeed = { freight = 200, passenger = 200, repair = 200 }";

fn list<'a>(game: &'a Value, name: &str) -> &'a [Value] {
    game[name].as_array().unwrap()
}

#[test]
fn a_new_year_is_autosaved_while_play_goes_on() {
    let home = Home::new();
    let save = home.path("saves/player-1/shortlines/auto.sav");
    let mut host = home.drive(&["shortlines", "--level", "1", "--seed", "1"]);
    host.after("tick 17999");
    assert!(!save.exists());
    let new_year = host.after("tick 1");
    assert_eq!(
        (&new_year["screen"], &new_year["game"]["year"]),
        (&json!("game"), &json!(2))
    );
    let [loaded] = Home::new().script(&["shortlines"], &format!("load {};state", save.display()));
    assert_eq!(loaded["hash"], new_year["hash"]);
}

/// The host complains on standard error of any sprite or message that is missing.
#[test]
fn every_screen_draws_in_both_languages_without_complaint() {
    let level = "years = 4\nyear_seconds = 20\ntrains_a_year = 4\npoints.start = 500";
    let [start] = Home::new().script(&["shortlines", "--seed", "1"], "press new-game;state");
    let [first, second] = [0, 1].map(|index| &start["game"]["stations"][index]);
    let (from, to) = (place(&first["stub"]), place(&second["stub"]));
    let (one, other) = (place(&first["master"]), place(&second["master"]));
    let tour = format!(
        "!press help;!press back;press scenarios;!press lesson-1;!press menu;press practice;!press level-1;!press mode-build;!drag {from} {to};!\
         press mode-demolish;!press mode-signal;!press mode-dispatch;tick 900;press timetable;!click right {one};!press call-repair;\
         click left {one};click left {other};!tick 600;click left {one};click left {other};!\
         press pause;press controls;!press back;press resume;press menu;!press continue;tick 2800;!tick 600;!state"
    );
    for language in ["en", "ru"] {
        let home = Home::new();
        home.write("assets/shortlines/levels/freight.toml", level);
        let script = tour.replace('!', "tick 40;screenshot seen.png;");
        let [end] = home.script(&["shortlines", "--seed", "1", "--lang", language], &script);
        assert_eq!(end["game"]["phase"], "won");
    }
}

#[test]
fn every_land_and_era_draws_through_its_seasons_without_complaint() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../assets/shortlines/levels");
    for file in folder.read_dir().unwrap() {
        let level = fs::read_to_string(file.unwrap().path()).unwrap();
        let home = Home::new();
        home.write(
            "short.toml",
            format!("year_seconds = 16\n{level}\n[points]\nstart = 999"),
        );
        let script = "tick 250;screenshot seen.png;".repeat(4) + "state";
        let [end] = home.script(&["shortlines", "--level", "short.toml"], &script);
        assert_eq!(end["game"]["year"], 2);
    }
}

#[test]
fn a_script_solves_each_lesson_and_puzzle_with_three_stars() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../games/shortlines/tests/solutions");
    let files = Vec::from_iter(folder.read_dir().unwrap().map(|it| it.unwrap().path()));
    assert_eq!(files.len(), 12);
    for file in files {
        let name = file.file_stem().unwrap().to_str().unwrap();
        let script = file.to_str().unwrap();
        let call = ["play", "shortlines", "--level", name, "--script", script];
        let [end] = Home::new().run(&call).answers();
        assert_eq!(end["game"]["stars"], 3, "{name}");
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs X")]
fn with_a_real_pointer_a_player_lays_a_line_makes_a_delivery_and_mends_damage() {
    let home = Home::new();
    home.write("fragile.toml", FRAGILE);
    let call = ["shortlines", "--level", "fragile.toml", "--seed", "1"];
    let [start] = home.script(&call, "tick 54000;key F5;state");
    let mut desktop = Desktop::new(&home);
    desktop.open(desktop.command(&["play", "shortlines"]));
    desktop.xdotool("key F9");
    let look = || desktop.peek("shortlines")["game"].take();
    let wait_for =
        |what, is_so: &dyn Fn(&Value) -> bool| eventually(what, || Some(look()).filter(is_so));

    let [from, to] = [0, 1].map(|index| place(&start["game"]["stations"][index]["stub"]));
    desktop.xdotool(&format!(
        "key 4 key t mousemove {from} mousedown 1 mousemove {to} mouseup 1 key d"
    ));
    for signal in list(
        &wait_for("a block", &|game| list(game, "signals").len() == 2),
        "signals",
    ) {
        desktop.click(1, point(signal));
    }

    let game = wait_for("damage", &|game| game["damage"] != json!([]));
    desktop.click(3, point(&game["stations"][0]["master"]));
    desktop.xdotool("key r");
    let station = wait_for("the call", &|game| game["score"] == 17)["stations"][0].take();
    let black = list(&station, "flags")
        .iter()
        .position(|flag| flag == "black");
    desktop.click(1, point(&station["flag_points"][black.unwrap()]));
    let game = wait_for("the repair", &|game| game["damage"] == json!([]));
    desktop.click(3, point(&game["trains"][0]));
    desktop.xdotool("key b");

    let game = wait_for("a clear line", &|game| game["trains"] == json!([]));
    let ready = (list(&game, "stations").iter()).find(|station| station["flags"] != json!([]));
    desktop.click(1, point(&ready.unwrap()["master"]));
    wait_for("the delivery", &|game| game["score"].as_i64() > Some(17));
}

#[test]
fn in_russian_a_trains_buttons_have_the_first_letters_of_their_orders() {
    let home = Home::new();
    let mut host = home.drive(&["shortlines", "--level", "1", "--seed", "1", "--lang", "ru"]);
    for station in list(&host.after("tick 1000")["game"], "stations") {
        host.send(&format!("click left {}", place(&station["master"])));
    }
    let train = place(&host.after("tick 100")["game"]["trains"][0]);
    let widgets = &host.after(&format!("click right {train}"))["widgets"];
    let labels = ["order-forward", "order-stop", "order-back"].map(|id| &widgets[id]["label"]);
    assert_eq!(labels, ["В", "С", "Н"]);
}
