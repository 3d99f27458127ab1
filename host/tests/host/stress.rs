//! Rough treatment: random input, kills in the middle of saving, and names that look like more.

use std::time::Duration;

use igroteka_sdk::prelude::*;

use crate::support::{Home, Monkey, TARGETS, ZUMA};

#[test]
fn random_input_gives_no_error_in_any_game_or_on_the_hosts_screens() {
    for target in TARGETS {
        let home = Home::with("starter");
        let mut monkey = Monkey::new(&home, target, 1);
        monkey.play(20_000);
        monkey.host.finish();
    }
}

#[test]
fn after_a_kill_at_any_moment_of_saving_the_old_save_or_the_new_opens() {
    const SLOT: &str = "saves/player-1/starter/quick.sav";
    const PLAY: &[&str] = &["starter", "--seed", "1"];
    let (home, mut rng) = (Home::with("starter"), Rng::seed_from_u64(1));
    let [old, new] = home.script(
        PLAY,
        &format!("save old.sav;state;tick 9;save new.sav;state;save {SLOT}"),
    );
    let saving = format!("load old.sav;save {SLOT};load new.sav;save {SLOT};").repeat(50);
    let mut opened = [0, 0];
    for _ in 0..200 {
        let mut host = home.drive(PLAY);
        let found = host.after(&format!("load {SLOT}"));
        opened[[&old, &new]
            .iter()
            .position(|it| it["hash"] == found["hash"])
            .unwrap()] += 1;
        host.after(&format!("load old.sav;save {SLOT}"));
        host.send(&saving);
        std::thread::sleep(Duration::from_micros(rng.random_range(0..60_000)));
    }
    assert!(opened[0] > 0, "no kill came before the end of a save");
    let files = home
        .path("saves/player-1/starter")
        .read_dir()
        .unwrap()
        .count();
    assert!(files < 10, "kills have left {files} files");
}

#[test]
fn a_name_that_looks_like_a_path_a_device_or_a_formula_stays_text() {
    let home = Home::new();
    home.make_first_level_easy();
    let names = ["../x", "CON", "=1+1", "Ёжик", "/etc", "a\\b:c"];
    for (index, name) in names.into_iter().enumerate() {
        let win = format!("tick {};click left 220 200;tick 20", 600 - 100 * index);
        let play = [ZUMA, &["--player", name]].concat();
        let [hall] = home.script(&play, &format!("key F5;{win};press submit;state"));
        assert_eq!(
            [&hall["player"], &hall["game"]["records"][0]["holder"]],
            [name; 2]
        );
    }
    let listing = |folder| {
        let entries = home.path(folder).read_dir().unwrap();
        let mut names =
            Vec::from_iter(entries.map(|it| it.unwrap().file_name().into_string().unwrap()));
        names.sort();
        names.join(" ")
    };
    assert_eq!(listing(""), "assets games saves");
    assert_eq!(
        listing("saves"),
        "player-1 player-2 player-3 player-4 player-5 player-6 records"
    );
}

#[test]
fn levels_past_the_limit_are_left_unread_with_a_message() {
    let home = Home::new();
    for number in 0..257 {
        home.write(
            &format!("assets/ecosystem/levels/w{number:03}.toml"),
            "map = '.'",
        );
    }
    let run = |world| home.run(&["ecosystem", "--turns", "0", "--seed", "1", "--world", world]);
    run("w255").assert_failed(0, "levels: only the first 256 files are read");
    assert_eq!(run("w256").status, Some(1));
}
