//! The script protocol.

use serde_json::{Value, json};

use crate::support::{Home, ZUMA};

#[test]
fn the_state_has_its_documented_shape() {
    let [launcher, game] = Home::new().script(
        &["--seed", "1"],
        "state;press game-zuma;press play;press level-1;state",
    );
    assert_eq!(
        (&launcher["screen"], &launcher["playing"]),
        (&json!("launcher"), &Value::Null)
    );
    assert_eq!(
        (&game["screen"], &game["playing"], &game["tick"]),
        (&json!("game"), &json!("zuma"), &json!(6))
    );
    assert_eq!(game["hash"].as_str().unwrap().len(), 16);
    assert_eq!(
        game["widgets"]["pause"],
        json!({ "rect": [1212, 13, 40, 40], "label": "Pause", "enabled": true })
    );
    let zuma = &game["game"];
    assert_eq!(
        (&zuma["phase"], &zuma["score"], &zuma["supply"]),
        (&json!("playing"), &json!(0), &json!(26))
    );
    assert_eq!(
        (&zuma["ball_diameter"], &zuma["recharge_ticks"]),
        (&json!(42.0), &json!(0))
    );
    assert_eq!(
        (&zuma["frog"]["x"], &zuma["balls"][0]["along"]),
        (&json!(620.0), &json!(0.0))
    );
}

#[test]
fn each_command_takes_its_stated_number_of_ticks() {
    let home = Home::new();
    let mut host = home.drive(ZUMA);
    let mut before = 0;
    for (command, ticks) in [
        ("# a comment", 0),
        ("tick 7", 7),
        ("move 5 5", 1),
        ("wheel -2", 1),
        ("text hello", 1),
        ("click right 5 500", 3),
        ("drag 5 500 50 500", 4),
        ("key A", 2),
        ("press cycle", 3),
        ("save a.sav;load a.sav;screenshot a.png", 0),
    ] {
        let now = host.after(command)["tick"].as_u64().unwrap();
        assert_eq!(now - before, ticks, "{command}");
        before = now;
    }
}

#[test]
fn sounds_are_those_since_the_last_state() {
    let [first, second] = Home::new().script(
        ZUMA,
        "click left 620 700;click right 620 700;state;tick 1;state",
    );
    assert_eq!(
        [&first["sounds"], &second["sounds"]],
        [&json!(["shoot", "cycle"]), &json!([])]
    );
}

#[test]
fn the_hash_follows_seed_input_and_tick_but_not_language_player_or_drawing() {
    let hash = |call: &[&str], script: &str| {
        let outcome = Home::new().try_script(
            &[&["zuma", "--level", "2"], call].concat(),
            &format!("click left 400 130;{script};state"),
        );
        serde_json::from_str::<Value>(outcome.stdout.lines().last().unwrap()).unwrap()["hash"]
            .clone()
    };
    let plain = hash(&["--seed", "5"], "tick 60");
    assert_eq!(
        hash(
            &["--seed", "5", "--lang", "ru", "--player", "Аня"],
            "frames 60"
        ),
        plain
    );
    assert_ne!(hash(&["--seed", "6"], "tick 60"), plain);
    assert_ne!(hash(&["--seed", "5"], "tick 61"), plain);
    assert_ne!(hash(&["--seed", "5"], "tick 59;move 1 1"), plain);
    assert_ne!(hash(&[], "tick 60"), hash(&[], "tick 60"));
}

#[test]
fn frames_ticks_draws_and_reports() {
    let [frames, state] = Home::new().script(ZUMA, "frames 20;state");
    assert_eq!(state["tick"], 20);
    assert!(frames["median_ms"].as_f64().unwrap() <= frames["p99_ms"].as_f64().unwrap());
    assert!(
        frames["sprites"].as_u64().unwrap() >= 2 * 18,
        "a body and a mark for each ball"
    );
}

#[test]
fn a_failed_command_ends_the_run_and_names_the_file_line_and_cause() {
    let home = Home::new();
    for (command, cause) in [
        ("dance", "unknown command \"dance\""),
        ("tick many", "expected `tick N`, found `tick many`"),
        ("key Hyper", "SDL has no key named \"Hyper\""),
        ("press submit", "there is no widget \"submit\" on screen"),
        ("save x.sav", "no game is running"),
        ("screenshot no/such/folder.png", "no/such/folder.png: "),
        (&"x".repeat(70_000), "the line is longer than 65536 bytes"),
    ] {
        home.write(
            "bot.txt",
            format!("\u{feff}# a bot\r\n\r\nSTATE\r\n{command}\r\nstate\r\n"),
        );
        let outcome = home.run(&["play", "--script", "bot.txt"]);
        outcome.assert_failed(1, &format!("bot.txt:4: {cause}"));
        let [_only_the_first_state] = outcome.answers();
    }
    home.write("bot.txt", b"text \xff\xfe");
    home.run(&["play", "--script", "bot.txt"])
        .assert_failed(1, "bot.txt:1: this is not UTF-8 text");
    home.run(&["play", "--script", "gone.txt"])
        .assert_failed(1, "gone.txt: there is no such file");
}
