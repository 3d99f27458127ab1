//! Tower Defence in the real executable: its assets, its stars, and a real pointer on it.

use serde_json::Value;

use crate::support::{Desktop, Home, Outcome, centre, eventually, point};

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
        "!press help;!press back;press play;!press more;!press hard-4;{build}key U;key S;!key S;\
         press pause;press controls;!press back;press resume;press menu;!press continue;press ready;{}tick 3000;!state",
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
