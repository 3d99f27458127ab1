//! Map files, and the mistakes in them.

use super::*;

#[test]
fn a_file_is_the_same_however_it_was_saved() {
    let saved = format!("\u{feff}\n{}", STRAIGHT.to_uppercase()).replace('\n', "\r\n\r\n");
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
            ":8: the road breaks off before the castle, in column 6",
        ),
        (
            UNDER_ROAD,
            "C\",\n    \"..#.................",
            ":8: the road forks, in column 3",
        ),
        (
            "TRH~.",
            "TRH~#",
            ":4: this road is not on the way to the castle, in column 5",
        ),
        (ROAD, "###################C", ":4: the map has no spawn, S"),
        (
            ROAD,
            "S########C#########C",
            ":8: there is a second castle, C, in column 20",
        ),
        (
            ROAD,
            "S#################C",
            ":8: a row has 20 cells, not 19",
        ),
        ("TRH~", "TRH?", ":4: \"?\" is none of . # S C T R H ~"),
        (
            "    \"TRH~................\",\n",
            "",
            ":3: a map has 9 rows, not 8",
        ),
        (
            "{ goblin = 10 }",
            "{ goblin = 9 }",
            ":15: a wave has 10 to 50 creatures, not 9",
        ),
        (
            "{ orc = 12 }",
            "{ orc = 51 }",
            ":16: a wave has 10 to 50 creatures, not 51",
        ),
        (
            "goblin = 8,",
            "goblin = 47,",
            ":17: a wave has 10 to 50 creatures, not 51",
        ),
        (
            "{ orc = 12 }",
            "{ orc = 6, wolf = 6 }",
            ":16: only the final wave has more than one",
        ),
        (
            "8, troll = 4",
            "12, troll = 0",
            ":17: the final wave must have more than one",
        ),
        (
            "{ orc = 12 }",
            "{ dragon = 12 }",
            ":16: unknown variant `dragon`, expected one of `goblin`",
        ),
        (
            "gold = 10000",
            "gold = 0",
            ":21: this must be from 1 to 1000000, not 0",
        ),
        (
            "minimum_speed = 15",
            "minimum_speed = 30",
            ": the orc's speed must be above the minimum, 30",
        ),
        (
            "reload = 300 }",
            "reload = 300, range = 9 }",
            ": lightning: every tower but lightning has a range",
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
