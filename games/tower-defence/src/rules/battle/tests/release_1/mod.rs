//! Maps that were written for release 1.0 mean what they did.
//!
//! `meadow.toml` is its first map, `manual.toml` the example in its manual, and `figures.toml`
//! every figure that a map could set.

use super::*;

const MEADOW: &str = include_str!("meadow.toml");
const MANUAL: &str = include_str!("manual.toml");
const FIGURES: &str = include_str!("figures.toml");

fn with_its_figures() -> Field {
    Field::on(&format!("{MEADOW}{FIGURES}"))
}

#[test]
fn its_first_map_has_the_same_land_road_and_waves() {
    let field = Field::on(MEADOW);
    let letter = |cell| match field.map.land.ground(cell).unwrap() {
        Ground::Free => '.',
        Ground::Road => '#',
        Ground::Spawn => 'S',
        Ground::Castle => 'C',
        Ground::Walls => '+',
        Ground::Tree => 'T',
        Ground::Rock => 'R',
        Ground::House => 'H',
        Ground::Water => '~',
        Ground::Bridge => '=',
    };
    let land = [
        "TTT..T.TT..TT..H.TTT",
        "+++T.......R......TT",
        "+S####...######....T",
        ".....#...#....#.H...",
        "T....#.R.#.~~.#..+++",
        "T.H..#...#.~~.#..+C+",
        ".....#####..~.#...#.",
        "TT............#####.",
        "TTT.R.TTT..TT......T",
    ];
    assert_eq!(String::from_iter(Land::cells().map(letter)), land.concat());

    // 32 moves from cell to cell, and each of 7 bends, in four pieces, cuts 12.39 off.
    let lengths = Vec::from_iter(field.map.roads.iter().map(|it| it.length().round()));
    assert_eq!(lengths, [(32.0 * 64.0 - 7.0 * 12.39_f32).round()]);
    let sizes = Vec::from_iter(field.map.waves.iter().map(Wave::size));
    assert_eq!(
        sizes,
        [10, 16, 14, 12, 26, 12, 10, 24, 12, 10, 45, 22, 12, 30, 42]
    );
}

#[test]
fn the_manuals_example_sets_two_figures_and_leaves_the_rest() {
    let (map, mut kinds) = (parse(MANUAL).unwrap(), Kinds::built_in().clone());
    kinds.units.get_mut(&WOLF).unwrap().speed.0 = 120;
    let mut figures = parse(MEADOW).unwrap().figures;
    figures.gold.0 = 300;
    assert_eq!((map.kinds, map.figures), (kinds, figures));
    let waves = [&[(GOBLIN, 10)][..], &[(WOLF, 12)], &[(ORC, 8), (SHAMAN, 3)]];
    assert_eq!(
        map.waves,
        waves.map(|it| Wave::from_iter(it.iter().copied()))
    );
}

#[test]
fn its_three_scenes_are_known() {
    let scenes = ["meadow", "autumn", "snow"].map(|it| MANUAL.replacen("meadow", it, 1));
    let scenes = scenes.map(|text| parse(&text).unwrap().scene);
    assert_eq!(scenes, [Scene::Meadow, Scene::Autumn, Scene::Snow]);
}

#[test]
fn each_of_its_general_figures_is_read() {
    let it = with_its_figures().0.map.figures;
    assert_eq!(
        [it.gold.0, it.lives.0, it.growth.0, it.refund.0],
        [270, 10, 12, 70]
    );
    assert_eq!([it.easy.0, it.normal.0, it.hard.0], [75, 100, 155]);
    assert_eq!([it.minimum_speed.0, it.immunity.0], [34, 75]);
}

#[test]
fn its_towers_hit_its_creatures_as_hard_as_they_did() {
    for (kind, lost) in [
        (TROLL, [9, 25, 0, 56, 115, 9]),
        (ORC, [2, 6, 0, 52, 52, 9]),
        (SALAMANDER, [9, 25, 0, 14, 28, 2]),
        (KNIGHT, [0; 6]),
    ] {
        let strike = |tower| {
            let mut field = with_its_figures();
            field.put(kind, 0.0);
            field.strike(tower)
        };
        assert_eq!(Kind::TOWERS.map(strike), lost, "{kind}");
    }
}

#[test]
fn each_figure_of_a_tower_or_a_creature_is_read() {
    let field = with_its_figures();
    let poison = &field.kinds().towers[&POISON];
    let it = poison.levels[2];
    assert_eq!([it.price.0, it.damage.0, it.reload.0], [160, 74, 45]);
    assert_eq!(
        [it.range.unwrap().0, it.slows.0, it.lasts.0],
        [175, 45, 210]
    );
    assert_eq!(poison.missile_speed.0, 520);

    let it = field.map.breed(SHAMAN, 1, Difficulty::Hard);
    assert_eq!(
        [it.health.0, it.speed.0, it.price.0, it.gap.0],
        [79, 56, 11, 50]
    );
    let it = it.ability.healing.unwrap();
    assert_eq!([it.every.0, it.heals.0, it.reach.0], [120, 5, 92]);
}

#[test]
fn one_figure_of_an_ability_can_be_set_alone() {
    let map = parse(&format!("{MEADOW}[units.goblin]\nability.dash.speed = 123")).unwrap();
    let mut dash = Kinds::built_in().units[&GOBLIN].ability.dash.unwrap();
    dash.speed.0 = 123;
    assert_eq!(map.kinds.units[&GOBLIN].ability.dash, Some(dash));
}

#[test]
fn a_minimum_speed_that_suited_its_seven_creatures_suits_the_map_still() {
    let figures = FIGURES.replace("minimum_speed = 34", "minimum_speed = 47");
    assert_eq!(parse(&format!("{MEADOW}{figures}")).err(), None);
}
