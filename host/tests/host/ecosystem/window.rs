//! The ecosystem's window beside its console, and under a real pointer.

use serde_json::json;

use super::items;
use crate::support::{Desktop, Home, Outcome, assert_mentions, eventually};

const BALANCED: &[&str] = &["ecosystem", "--level", "balanced", "--seed", "4"];

#[test]
fn the_window_and_the_console_play_the_same_run_from_one_seed() {
    let home = Home::with("burrow");
    let [state] = home.script(BALANCED, "key PageUp;key PageUp;key PageUp;tick 600;state");
    let turn = state["game"]["turn"].as_u64().unwrap();
    let row = home
        .turns(&format!(
            "--world balanced --seed 4 --turns {turn} --summary"
        ))
        .pop()
        .unwrap();
    assert!(turn > 50);
    assert_eq!(
        [&state["game"]["seed"], &state["game"]["population"]],
        [&row["seed"], &row["population"]]
    );
}

#[test]
fn an_export_runs_on_the_console_from_the_same_objects_and_names_the_add_on_that_it_needs() {
    let home = Home::with("burrow");
    let [state] = home.script(BALANCED, "tick 2400;press run;press export;state");
    let (turn, population) = (&state["game"]["turn"], &state["game"]["population"]);
    let file = home
        .path(&format!("exports/ecosystem/world-4-turn-{turn}.toml"))
        .display()
        .to_string();
    assert_mentions(&state["notices"], &file);
    assert_eq!(
        &home.turns(&format!("--world {file} --turns 5 --seed 1 --summary"))[0]["population"],
        population
    );

    let unnumbered = |turn: &serde_json::Value| {
        let mut objects = items(&turn["objects"]).to_vec();
        objects
            .iter_mut()
            .for_each(|object| object["id"] = json!(0));
        objects
    };
    let original = home
        .turns(&format!("--world balanced --turns {turn} --seed 4"))
        .pop()
        .unwrap();
    assert_eq!(
        unnumbered(&home.turns(&format!("--world {file} --turns 0 --seed 1"))[0]),
        unnumbered(&original)
    );
    Home::new()
        .ecosystem(&format!("--world {file}"))
        .assert_failed(1, ":2: the world needs the add-on \"burrow\"");
}

/// The host complains on standard error of any asset that is missing or does not parse.
#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs X")]
fn every_screen_draws_and_sounds_in_both_languages_without_complaint() {
    let figures = "press figures-next;!".repeat(10);
    let tour = format!(
        "!press help;!press back;press world-2;!press events;key PageUp;key PageUp;frames 500;click left 500 300;!press figures;\
         press rule-digging;press limit;{figures}press tool-water;click left 900 300;!press tool-land;click left 300 400;\
         press tool-erase;drag 100 100 900 100;press brush-fish;click left 900 400;!press restart;!press cancel;press pause;press controls;!press back;press resume;press menu;\
         press world-4;!press chart-phase;!press chart-time;press figures;press brush-rabbit;press section-more;!press section-diet;!press menu;\
         press world-5;!frames 90;wheel 9;frames 90;state"
    );
    for language in ["en", "ru"] {
        let home = Home::with("burrow");
        let kinds = "fox = { class = 'animal', fly = 1 }\nfern = { class = 'plant' }\nlog = { class = 'thing' }";
        let world = format!(
            "terrain = {{ width = 200, height = 99, water = 0.3 }}\npopulation = {{ fox = 900, fern = 900, log = 900 }}\n[kinds]\n{kinds}"
        );
        home.write("assets/ecosystem/levels/own.toml", world);
        let desktop = Desktop::new(&home);
        let mut command = desktop.command(&[
            "play",
            "ecosystem",
            "--script",
            "-",
            "--window",
            "--seed",
            "1",
            "--lang",
            language,
        ]);
        let script = tour.replace('!', "tick 60;").replace(';', "\n");
        let outcome = Outcome::of(command.env("SDL_AUDIODRIVER", "dummy"), &script);
        assert_eq!((outcome.status, outcome.stderr.as_str()), (Some(0), ""));
        let [.., end] = outcome.answers::<4>();
        assert_eq!(end["game"]["population"]["log"], 900);
    }
}

#[test]
fn start_again_reads_the_file_anew_and_the_recording_has_what_was_read() {
    let home = Home::new();
    let stones = |count| {
        home.write(
            "w.toml",
            format!("map = '.....'\npopulation.stone = {count}"),
        )
    };
    stones(1);
    let mut host = home.drive(&["ecosystem", "--level", "w.toml", "--record", "a.replay"]);
    assert_eq!(host.after("tick 90")["game"]["population"]["stone"], 1);
    stones(2);
    assert_eq!(
        host.after("press restart;press confirm")["game"]["population"]["stone"],
        2
    );
    stones(3);
    let state = host.after("tick 9;press pause;press restart;tick 300");
    assert_eq!(state["game"]["population"]["stone"], 3);
    host.finish();
    stones(4);
    assert_eq!(
        home.run(&["replay", "a.replay", "--verify"]).status,
        Some(0)
    );
    let stones_in_a_later_launch = |player| {
        let again = "load w.sav;press restart;press confirm;state";
        let [state] = home.script(&["ecosystem", "--player", player], again);
        state["game"]["population"]["stone"].clone()
    };
    let opening = ["ecosystem", "--level", "w.toml", "--player", "Ann"];
    let [] = home.script(&opening, "tick 90;save w.sav");
    stones(5);
    assert_eq!(stones_in_a_later_launch("Ann"), 5);
    assert_eq!(
        stones_in_a_later_launch("Bob"),
        4,
        "he never opened that file"
    );
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs X")]
fn a_real_pointer_paints_a_stream_and_zooms() {
    let home = Home::new();
    home.write(
        "field.toml",
        format!("map = '''\n{}'''", "....................\n".repeat(12)),
    );
    let mut desktop = Desktop::without_music(&home);
    desktop.open(desktop.command(&["play", "ecosystem", "--level", "field.toml"]));
    let is_water = |desktop: &Desktop, x, y| matches!(desktop.screen_pixel(x, y), [_, green, blue] if blue > green);

    desktop.xdotool("key t mousemove 180 330 mousedown 1 sleep 0.2 mousemove 800 330 sleep 0.2 mouseup 1 mousemove 492 250");
    eventually("the stream", || {
        [200, 492, 780]
            .iter()
            .all(|&x| is_water(&desktop, x, 330))
            .then_some(())
    });
    assert!(!is_water(&desktop, 492, 410));
    desktop.xdotool("click 4 click 4 click 4");
    eventually("the zoom", || is_water(&desktop, 492, 410).then_some(()));
    desktop.await_sounds(1);
    assert!(!desktop.close().contains("igroteka:"));
}

#[test]
fn a_save_holds_only_its_own_world_and_its_menu_offers_the_worlds_of_today() {
    let home = Home::new();
    home.write("assets/ecosystem/levels/old.toml", "#".repeat(1 << 20));
    home.script::<0>(BALANCED, "save run.sav");
    assert!(home.read("run.sav").len() < 1 << 19);
    home.write("assets/ecosystem/levels/new.toml", "map = '.'");
    let [menu] = home.script(&["ecosystem"], "load run.sav;press menu;state");
    assert_eq!(menu["widgets"]["world-5"]["label"], "new");
}
