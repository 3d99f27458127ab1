//! Plugins that use what the boundary gained in 2.0, their source, and saves that need them.

use resvg::tiny_skia::Pixmap;
use serde_json::json;

use crate::promises::{
    Project, assert_pass_check, home_with_frozen_plugins, home_with_rebuilt_plugins, read_json,
};
use crate::support::{Home, assert_includes, assert_mentions, thumbnail};

const PROJECTS: [Project; 4] = [
    ("sampler", "game"),
    ("spring", "object"),
    ("teeth", "power"),
    ("toll", "tower"),
];

fn try_plugins(home: &Home) {
    // For an add-on, this includes that each of its rules and hooks acts.
    assert_pass_check(home, &PROJECTS);
    for game in ["sampler", "ecosystem", "zuma", "tower-defence"] {
        let script = format!("load plugins/saves/{game}.sav;state;tick 120;state");
        let [opened, later] = home.script(&[game], &script);
        let then = read_json(&home.path(&format!("plugins/saves/{game}.json")));
        assert_includes(&opened, &then, game);
        assert_eq!(later["screen"], "game");
    }
    try_game(home);
    try_command(home);
}

fn is_green(picture: &Pixmap) -> bool {
    let pixel = picture.pixel(8, 8).unwrap();
    [pixel.red(), pixel.green(), pixel.blue()] == [0x00, 0xc8, 0x64]
}

fn try_game(home: &Home) {
    let [unmarked, won, launcher] = home.script(
        &["sampler", "--level", "dusk"],
        "click right 9 99;key Escape;state;save a.sav;key S;tick 2;click left 640 360;state;\
         press back;key Escape;press leave;state",
    );
    let expected = json!({ "screen": "game", "music": "stars", "game": { "marked": false } });
    assert_includes(&unmarked, &expected, "after Esc");
    assert!(is_green(&thumbnail(&home.read("a.sav"))));
    assert_eq!(home.read("assets/sampler/levels/stored.toml"), b"stars = 1");
    assert_mentions(&won["sounds"], "chime");
    assert_mentions(&launcher["widgets"]["progress-sampler"]["label"], "1 of 2");
}

fn try_command(home: &Home) {
    home.write("note.txt", "hello");
    let outcome = home.run(&["sampler", "note.txt", "badge.png"]);
    assert_eq!(outcome.stdout, "It says hello\n", "{}", outcome.stderr);
    assert!(is_green(&Pixmap::load_png(home.path("badge.png")).unwrap()));
}

#[test]
fn plugins_that_were_compiled_against_it_run() {
    try_plugins(&home_with_frozen_plugins("2.0", &PROJECTS));
}

#[test]
fn the_source_of_those_plugins_builds_against_todays_sdk() {
    try_plugins(&home_with_rebuilt_plugins("2.0", &PROJECTS));
}
