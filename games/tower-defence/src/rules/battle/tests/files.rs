//! Map files, and the mistakes in them.

use super::*;

#[test]
fn a_file_is_the_same_however_it_was_saved() {
    let saved =
        format!("\u{feff}\ntitle = 'Mine'\n{}", STRAIGHT.to_uppercase()).replace('\n', "\r\n\r\n");
    assert_eq!(parse(&saved), Ok(parse(STRAIGHT).unwrap()));
}

#[test]
fn each_mistake_is_named_with_its_file_and_line() {
    const ROAD: &str = "S##################C";
    const UNDER_ROAD: &str = "C\",\n    \"....................";
    for (right, wrong, message) in [
        (
            ROAD,
            "S#####.############C",
            ":8: mistake-road-ends(column: 6)",
        ),
        (
            UNDER_ROAD,
            "C\",\n    \"..#.................",
            ":8: mistake-road-forks(column: 3)",
        ),
        ("TRH~.", "TRH~#", ":4: mistake-road-stray(column: 5)"),
        (ROAD, "###################C", ":4: mistake-no-spawn"),
        (
            ROAD,
            "S########C#########C",
            ":8: mistake-second-castle(column: 20)",
        ),
        (
            ROAD,
            "S#################C",
            ":8: mistake-cells(wanted: 20, count: 19)",
        ),
        (
            "TRH~",
            "TRH?",
            ":4: mistake-letter(character: character-plain(symbol: ?",
        ),
        (
            "TRH~",
            "TRH\u{421}",
            ":4: mistake-letter(character: character-cyrillic",
        ),
        (
            "    \"TRH~................\",\n",
            "",
            ":3: mistake-rows(wanted: 9, count: 8)",
        ),
        (
            "{ goblin = 10 }",
            "{ goblin = 9 }",
            ":15: mistake-wave-size(count: 9, least: 10, most: 50)",
        ),
        (
            "{ orc = 12 }",
            "{ orc = 51 }",
            ":16: mistake-wave-size(count: 51,",
        ),
        (
            "goblin = 8,",
            "goblin = 47,",
            ":17: mistake-wave-size(count: 51,",
        ),
        (
            "{ orc = 12 }",
            "{ orc = 6, wolf = 6 }",
            ":16: mistake-wave-mixed",
        ),
        ("8, troll = 4", "12, troll = 0", ":17: mistake-wave-unmixed"),
        (
            "{ orc = 12 }",
            "{ dragon = 12 }",
            ":16: unknown key \"dragon\"; the known ones are: goblin,",
        ),
        (
            "gold = 10000",
            "gold = 0",
            ":21: `gold` must be a whole number from 1 to 1000000",
        ),
        (
            "minimum_speed = 15",
            "minimum_speed = 30",
            ":65: mistake-too-slow(kind: orc, minimum: 30)",
        ),
        (
            "reload = 300 }",
            "reload = 300, range = 9 }",
            ":52: mistake-range",
        ),
    ] {
        let error = parse(&STRAIGHT.replacen(right, wrong, 1)).unwrap_err();
        assert!(error.starts_with(&format!("mine.toml{message}")), "{error}");
    }
}

#[test]
fn waves_of_ten_and_of_fifty_are_allowed() {
    let map = parse(&STRAIGHT.replace("orc = 12", "orc = 50")).unwrap();
    assert_eq!(
        Vec::from_iter(map.waves.iter().map(Wave::size)),
        [10, 50, 12]
    );
}

#[test]
fn a_loaded_battle_that_makes_no_sense_is_refused() {
    let spoilers: [fn(&mut Battle); 3] = [
        |it| it.wave = 4,
        |it| it.lives = 11,
        |it| it.towers[0].level = 3,
    ];
    for spoil in spoilers {
        let mut field = Field::new();
        field.arm(Archer, POST);
        assert!(field.is_valid());
        spoil(&mut field);
        assert!(!field.is_valid());
    }
}
