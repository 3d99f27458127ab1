//! Rough treatment: random input, and names that look like more.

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
        ".lock levels libraries player-1 player-2 player-3 player-4 player-5 player-6 records"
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
