//! `igroteka new`, and the tutorials that start from it. The projects are really built.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::support::{Home, Outcome, assert_mentions, build, cargo};

/// Builds the project, checks its library, and installs that.
#[track_caller]
fn ship(home: &Home, name: &str) {
    build(home, name);
    let checked = home.run(&["check", &format!("games/lib{name}.so")]);
    assert_eq!(checked.status, Some(0), "{}", checked.stderr);
}

/// Carries out each block of code that names a file: a `diff` changes it, and any other is all of it.
fn follow(tutorial: &str, project: &Path) {
    for block in tutorial.split("```").skip(1).step_by(2) {
        let (heading, body) = block.split_once('\n').unwrap();
        let Some((language, file)) = heading.split_once(' ') else {
            continue;
        };
        let side = |other: char| {
            let lines = body.lines().filter(|line| !line.starts_with(other));
            String::from_iter(lines.flat_map(|line| [&line[1..], "\n"]))
        };
        let content = match language {
            "diff" => {
                let before = fs::read_to_string(project.join(file)).unwrap();
                assert_eq!(before.matches(&side('+')).count(), 1, "{body}");
                before.replace(&side('+'), &side('-'))
            }
            _ => body.to_owned(),
        };
        fs::create_dir_all(project.join(file).parent().unwrap()).unwrap();
        fs::write(project.join(file), content).unwrap();
    }
}

#[test]
#[cfg_attr(
    not(target_os = "linux"),
    ignore = "the lines are in another file there"
)]
fn a_new_games_backtrace_has_lines() {
    let home = Home::new();
    home.run(&["new", "meteor"]);
    let source = fs::read_to_string(home.path("meteor/src/lib.rs")).unwrap();
    let source = source.replace("self.score += 1;", "self.score /= self.score;");
    home.write("meteor/src/lib.rs", source);
    build(&home, "meteor");
    let mut play = home.command(&["play", "meteor", "--script", "-"]);
    let outcome = Outcome::of(play.env("RUST_BACKTRACE", "1"), "click left 640 360");
    let is_frame =
        |line: &str| line.trim().starts_with("at ") && line.contains("meteor/src/lib.rs:");
    assert!(outcome.stderr.lines().any(is_frame), "{}", outcome.stderr);
}

#[test]
fn a_new_game_builds_as_it_is_and_its_tutorial_leads_to_the_launcher() {
    let home = Home::new();
    let written = home.run(&["new", "comet"]);
    assert!(
        written
            .stdout
            .contains("igroteka check target/debug/libcomet.so")
    );
    ship(&home, "comet");
    let [launcher] = home.script(&[], "state");
    assert_eq!(launcher["widgets"]["game-comet"]["label"], "comet");

    let mut running = home.drive(&["comet"]);
    running.after("click left 640 360;tick 2000");

    home.write(
        "comet/assets/sprites/comet.png",
        include_bytes!("../../../docs/images/comet.png"),
    );
    follow(
        include_str!("../../../docs/tutorial-game.md"),
        &home.path("comet"),
    );
    cargo(&home.path("comet"), &["test", "--offline"]);
    ship(&home, "comet");
    let taken_over = running.after("tick 30");
    assert_eq!(
        taken_over["notices"],
        json!(["comet goes on in its new code"])
    );
    assert_eq!(taken_over["music"], "night");
    assert!(
        taken_over["widgets"]["again"].is_null(),
        "it has a whole round to play"
    );
    assert_eq!(
        running.after("tick 1200")["widgets"]["again"]["label"],
        "Play again"
    );
    running.finish();

    let [over] = home.script(&[], "press game-comet;click left 640 360;tick 1200;state");
    assert_mentions(&over["sounds"], "chime");
    assert_eq!(over["widgets"]["again"]["label"], "Play again");
    assert!(over["music"].is_null());
}

#[test]
fn the_shells_tutorial_gives_a_game_a_menu_levels_and_help() {
    let home = Home::new();
    home.run(&["new", "nebula"]);
    follow(
        include_str!("../../../docs/tutorial-shell.md"),
        &home.path("nebula"),
    );
    ship(&home, "nebula");
    let script = "press help;state;key Escape;press play;state;press level-1;click left 640 360;tick 1;state";
    let [help, levels, playing] = home.script(&["nebula"], script);
    assert_eq!(
        [&help["game"]["phase"], &playing["game"]["phase"]],
        ["help", "playing"]
    );
    assert_eq!(levels["widgets"]["level-2"]["label"], "Deep night");
    assert_mentions(&playing["sounds"], "chime");
    let [menu] = home.script(&["nebula"], "state");
    assert_eq!(menu["widgets"]["continue"]["label"], "Continue");
}

#[test]
fn a_new_object_builds_as_it_is_and_its_tutorial_leads_into_the_log() {
    let home = Home::new();
    assert_eq!(
        home.run(&["new", "oasis", "--template", "object"]).status,
        Some(0)
    );
    let log = || {
        home.run(&["ecosystem", "--turns", "20", "--seed", "1"])
            .stdout
    };
    ship(&home, "oasis");
    assert!(log().contains("drinks at") && !log().contains("runs dry"));

    follow(
        include_str!("../../../docs/tutorial-object.md"),
        &home.path("oasis"),
    );
    ship(&home, "oasis");
    assert!(log().contains("runs dry"));
}

#[test]
fn a_new_tower_builds_as_it_is_and_joins_the_shop_and_the_endless_battle() {
    let home = Home::new();
    let written = home.run(&["new", "toll", "--template", "tower"]);
    assert_eq!(written.status, Some(0));
    ship(&home, "toll");
    let build = |key, at| format!("key {key};click left {at};");
    let towers = build(7, "288 288") + &build(6, "416 288");
    let script = format!("{towers}press ready;tick 1500;press ready;state");
    let [state] = home.script(&["tower-defence", "--level", "endless"], &script);
    assert_eq!(state["widgets"]["build-tollhouse"]["label"], "Tollhouse");
    assert!(state["game"]["next_wave"]["imp"].is_number());
    assert_mentions(&state["sounds"], "toll:toll");
}

#[test]
fn a_new_power_up_builds_as_it_is_and_passes_its_check() {
    let home = Home::new();
    let written = home.run(&["new", "teeth", "--template", "power"]);
    assert_eq!(written.status, Some(0));
    ship(&home, "teeth");
    assert!(home.run(&["list"]).stdout.contains("teeth"));
}

#[test]
fn a_project_names_no_path_outside_itself_and_its_name_stays_text() {
    let home = Home::new();
    let name = "Моя \"игра\" { $x }";
    assert_eq!(home.run(&["new", name]).status, Some(0));
    let read = |file| fs::read_to_string(home.path(name).join(file)).unwrap();
    assert!(read("src/lib.rs").contains(r#"Info::new("x", "Моя \"игра\" { $x }")"#));
    let manifest = read("Cargo.toml");
    let paths = Vec::from_iter(manifest.split("path = \"").skip(1));
    assert!(paths.len() == 5 && paths.iter().all(|path| path.starts_with("sdk/")));
}

#[test]
fn only_a_new_or_empty_folder_is_written_to() {
    let home = Home::new();
    home.write("mine/Cargo.toml", "mine");
    for taken in ["mine", "mine/Cargo.toml"] {
        home.run(&["new", taken])
            .assert_failed(1, "something is there already");
    }
    assert_eq!(home.read("mine/Cargo.toml"), b"mine");
    assert_eq!(home.run(&["new", "games"]).status, Some(0));
}

#[test]
fn a_name_like_the_templates_own_is_put_in_only_once() {
    let home = Home::new();
    home.run(&["new", "my-plugin-2"]);
    let manifest = fs::read_to_string(home.path("my-plugin-2/Cargo.toml")).unwrap();
    assert!(manifest.contains("name = \"my-plugin-2\""));
}
