//! Level files as the player's editor saves them, and what the terminal is told of a bad one.

use crate::support::Home;

const ZUMA: &str = include_str!("../../../assets/zuma/levels/1-meadow.toml");
const TOWER_DEFENCE: &str = include_str!("../../../assets/tower-defence/levels/01-meadow.toml");

#[test]
fn every_game_names_a_mistake_in_the_players_language() {
    let home = Home::new();
    for (game, text, english, russian) in [
        (
            "zuma",
            &*ZUMA.replace("supply = 76", "supply = \"18\""),
            "my.toml:4: `supply` must be a whole number from 1 to 2000; write it without quotes",
            "my.toml:4: `supply` должен быть целым числом от 1 до 2000; пишите без кавычек",
        ),
        (
            "zuma",
            &ZUMA.replace("supply = 76", "supply = 5"),
            "my.toml:5: `lead` must be from 0 to 5",
            "my.toml:5: `lead` должен быть от 0 до 5",
        ),
        (
            "tower-defence",
            &TOWER_DEFENCE.replace("meadow", "medow"),
            "it is one of: meadow, autumn, snow, swamp, desert, ash; the nearest is \"meadow\"",
            "допустимы: meadow, autumn, snow, swamp, desert, ash; ближе всего «meadow»",
        ),
        (
            "tower-defence",
            &TOWER_DEFENCE.replace("goblin = 16", "goblin = 6"),
            "my.toml:25: a wave must have 10 to 50 creatures, not 6",
            "my.toml:25: в волне должно быть от 10 до 50 существ, а не 6",
        ),
        (
            "shortlines",
            "years =\u{a0}5",
            "a no-break space",
            "неразрывный пробел",
        ),
        (
            "ecosystem",
            "base = “classic”",
            "the curly quote “",
            "фигурная кавычка “",
        ),
    ] {
        home.write("my.toml", text);
        for (language, message) in [("en", english), ("ru", russian)] {
            home.try_script(&[game, "--level", "my.toml", "--lang", language], "")
                .assert_failed(1, message);
        }
    }
}

#[test]
fn a_level_saved_as_utf_16_plays_like_any_other() {
    let home = Home::new();
    let text = format!("\u{feff}title = 'Луг'\r\n{ZUMA}");
    home.write(
        "wide.toml",
        Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes)),
    );
    home.write("plain.toml", ZUMA);
    let [wide, plain] = ["wide.toml", "plain.toml"].map(|file| {
        let [state] = home.script(&["zuma", "--level", file, "--seed", "1"], "tick 60;state");
        state["game"]["balls"].clone()
    });
    assert!(wide.is_array() && wide == plain);
}

#[test]
fn no_control_character_from_a_file_a_name_or_an_argument_reaches_the_terminal() {
    const NAME: &str = "\u{1b}[2J\u{9b}\u{202e}";
    let (home, level) = (Home::new(), format!("{NAME}.toml"));
    home.write(&format!("games/{NAME}.so"), "");
    home.write(&level, "base = 'classic'");
    home.write("key.toml", r#""\u001b[2J\u009b" = 1"#);
    for call in [
        &["list"][..],
        &["list", "--json"],
        &["check", NAME],
        &["new", NAME],
        &["ecosystem", "--turns", "0", "--world", &level],
        &["ecosystem", "--world", "key.toml"],
        &["ecosystem", "--format", NAME],
        &["play", NAME, "--script", "-"],
        &["play", "zuma", "--level", "key.toml", "--script", "-"],
        &["play", "zuma", "--level", &level, "--script", "-"],
    ] {
        let outcome = home.run(call);
        let printed = outcome.stdout + &outcome.stderr;
        assert!(printed.contains("\\u"), "{call:?}: {printed:?}");
        let is_raw = printed.contains(['\u{1b}', '\u{9b}', '\u{202e}']);
        assert!(!is_raw, "{call:?}: {printed:?}");
    }
    let [listed] = home.run(&["list", "--json"]).answers();
    let paths = listed.as_array().unwrap().iter().map(|row| &row["path"]);
    assert_eq!(
        paths
            .filter(|path| path.as_str().unwrap().contains(NAME))
            .count(),
        1
    );
}
