//! Tower Defence in the real executable: its assets, its stars, and a real pointer on it.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::support::{Desktop, Home, Outcome, assert_mentions, centre, eventually, point};

const KINDS: [&str; 6] = ["archer", "poison", "paralysis", "ice", "lightning", "fire"];

/// One short wave of every creature, on a short road.
fn skirmish(scene: &str) -> String {
    let rows = [
        "TRH~~...............",
        "",
        "",
        "",
        ".....S########C.....",
        "",
        "",
        "",
        "H",
    ];
    let rows = rows.map(|row| format!("{row:.<20}"));
    format!(
        "scene = '{scene}'\nmap = {rows:?}\nfigures.gold = 9999\n\
         waves = [{{ goblin = 2, wolf = 2, orc = 2, troll = 1, shaman = 1, knight = 1, salamander = 1 }}]"
    )
}

/// Cells above and below that road.
fn site(index: usize) -> [i64; 2] {
    [
        480 + 64 * (index as i64 / 2),
        288 + 128 * (index as i64 % 2),
    ]
}

/// The host complains on standard error of any sprite, sound or message that is missing.
#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs X")]
fn every_screen_draws_and_sounds_in_both_languages_without_complaint() {
    let build = String::from_iter(KINDS.iter().enumerate().map(|(index, kind)| {
        let [x, y] = site(index + 4);
        format!("press build-{kind};!click left {x} {y};click left {x} {y};!key T;")
    }));
    let tour = format!(
        "!press help;{}!press back;press play;!press perks;!press back;press more;!press hard-11;\
         {build}key U;key S;!key S;\
         press pause;press controls;!press back;press resume;press menu;!press continue;press ready;\
         !press spell-1;!click left 400 352;!press spell-2;click left 608 288;{}tick 3000;!state",
        "!press help-next;".repeat(7),
        "!".repeat(24)
    );
    for (language, scene) in [("en", "autumn"), ("ru", "snow")] {
        let home = Home::new();
        home.write("assets/tower-defence/levels/mine.toml", skirmish(scene));
        let desktop = Desktop::new(&home);
        let mut command = desktop.command(&[
            "play",
            "tower-defence",
            "--script",
            "-",
            "--window",
            "--lang",
            language,
        ]);
        let script = tour.replace('!', "tick 29;frames 1;").replace(';', "\n");
        let outcome = Outcome::of(command.env("SDL_AUDIODRIVER", "dummy"), &script);
        assert_eq!((outcome.status, outcome.stderr.as_str()), (Some(0), ""));
        let end: Value = serde_json::from_str(outcome.stdout.lines().last().unwrap()).unwrap();
        assert_ne!(end["game"]["phase"], "playing");
    }
}

/// A game's own check plays too briefly to meet a branch or a boss.
#[test]
fn every_map_draws_with_every_branch_and_every_creature_on_it() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../assets/tower-defence");
    let units = fs::read_to_string(folder.join("units.toml")).unwrap();
    let kinds = units
        .lines()
        .filter_map(|it| it.strip_prefix("[units.")?.strip_suffix(']'));
    let wave = String::from_iter(kinds.map(|kind| format!("{kind} = 1, ")));
    let home = Home::new();
    for file in folder.join("levels").read_dir().unwrap() {
        let map = fs::read_to_string(file.unwrap().path()).unwrap();
        let (land, _) = map.split_once("waves = ").unwrap();
        let figures = "figures = { gold = 99999, lives = 99, normal = 1000 }";
        home.write(
            "mine.toml",
            format!("{land}waves = [{{ {wave} }}]\n{figures}"),
        );
        let call = ["tower-defence", "--level", "mine.toml"];
        let [start] = home.script(&call, "state");
        let sites = start["game"]["sites"].as_array().unwrap();
        let builds = (0..12).map(|index| {
            let [x, y] = [0, 1].map(|axis| &sites[index * sites.len() / 12][axis]);
            let (kind, branch) = (1 + index / 2, 1 + index % 2);
            let click = format!("click left {x} {y}");
            format!("key {kind};{click};{click};key U;key U;press branch-{branch};")
        });
        let looks = "tick 700;screenshot a.png;".repeat(2);
        let script = format!("{}press ready;{looks}state", String::from_iter(builds));
        let outcome = home.try_script(&call, &script);
        assert_eq!((outcome.status, outcome.stderr.as_str()), (Some(0), ""));
    }
}

#[test]
fn the_windmill_blows_a_thief_back_and_a_save_with_it_needs_it() {
    let home = Home::with("windmill");
    home.write(
        "mine.toml",
        skirmish("swamp")
            .replace("goblin", "thief")
            .replace("orc = 2", "orc = 2, goblin = 1"),
    );
    let call = ["tower-defence", "--level", "mine.toml"];
    let fight = "press ready;tick 420;state";
    let [calm] = home.script(&call, fight);
    let build = "press build-windmill;click left 480 288;tick 200";
    let [windy] = home.script(&call, &format!("{build};{fight};save windy.sav"));
    let progress = |state: &Value| {
        let units = state["game"]["units"].as_array().unwrap().iter();
        let slow = units.filter(|it| it["kind"] == "orc");
        slow.map(|it| it["along"].as_f64().unwrap()).sum::<f64>()
    };
    assert!(progress(&windy) < progress(&calm));
    assert_mentions(&calm["sounds"], "windmill:steal");
    assert!(calm["game"]["gold"].as_u64().unwrap() < 9999);

    let without = Home::new();
    without.write("windy.sav", home.read("windy.sav"));
    (without.try_script(&["tower-defence"], "load windy.sav")).assert_failed(1, "windmill");
}

#[test]
fn a_map_with_a_mistake_is_refused_with_its_file_line_and_cause() {
    let home = Home::new();
    home.write("mine.toml", skirmish("snow").replace("S####", "S##.#"));
    let outcome = home.try_script(&["tower-defence", "--level", "mine.toml"], "state");
    outcome.assert_failed(
        1,
        "mine.toml:2: the road breaks off before the castle, in column 8",
    );
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs X")]
fn with_a_real_pointer_a_player_builds_wins_and_keeps_the_stars() {
    let home = Home::new();
    home.write("mine.toml", skirmish("meadow"));
    let call = ["tower-defence", "--level", "mine.toml"];
    let [start] = Home::new().script(&["tower-defence", "--level", "1"], "state");
    let mut desktop = Desktop::new(&home);
    desktop.open(desktop.command(&[&["play"], &call[..]].concat()));
    for (index, kind) in KINDS.iter().cycle().take(12).enumerate() {
        desktop.click(1, centre(&start, &format!("build-{kind}")));
        desktop.click(1, site(index));
    }
    for widget in ["speed-4", "ready"] {
        desktop.click(1, centre(&start, widget));
    }
    let stars = home.path("saves/player-1/tower-defence/progress.dat");
    eventually("the stars", || stars.exists().then_some(()));
    let game = desktop.peek("tower-defence")["game"].take();
    assert_eq!(
        (game["phase"].as_str(), game["kills"].as_u64()),
        (Some("won"), Some(10))
    );
    assert_eq!(point(&game["towers"][11]), site(11));
}
