//! Roads that are given as points: several on one map, and bridges.

use super::*;

const NORTH: &str = "[[1, 3], [20, 3]]";
const SHORT_SOUTH: &str = "[[11, 5], [20, 5]]";

/// `straight.toml` with these roads in place of its own, and a stream in column 10 of rows 1 and 2.
pub(super) fn with_roads(roads: &[&str]) -> String {
    let text = edit("S##################C", "....................");
    let text = text.replacen("\"....................\"", "\".........~.T........\"", 2);
    text.replace(
        "waves = [",
        &format!("roads = [{}]\nwaves = [", roads.join(", ")),
    )
}

#[test]
fn a_road_runs_from_the_middle_of_its_first_cell_to_that_of_its_last() {
    let map = parse(&with_roads(&[NORTH])).unwrap();
    let road = &map.roads[0];
    assert_eq!(
        (road.cave(), road.castle()),
        (vec2(32.0, 160.0), vec2(1248.0, 160.0))
    );
    assert_eq!(road.length(), 19.0 * 64.0);
}

#[test]
fn a_road_bends_round_a_corner_without_touching_it() {
    let map = parse(&with_roads(&["[[2, 5], [6, 5], [6, 9]]"])).unwrap();
    // The middle of the parabola is an eighth of each leg from the corner.
    let middle = map.roads[0].point(map.roads[0].length() / 2.0);
    assert_eq!(middle.round(), vec2(352.0 - 32.0, 288.0 + 32.0));
}

#[test]
fn a_road_bridges_water_clears_what_stands_in_its_way_and_takes_no_tower() {
    let mut field = Field::on(&with_roads(&[NORTH]));
    for (column, row, ground, why) in [
        (9, 2, Ground::Bridge, Refusal::Road),
        (9, 1, Ground::Water, Refusal::Water),
        (11, 2, Ground::Road, Refusal::Road),
        (11, 1, Ground::Tree, Refusal::Obstacle),
        (0, 2, Ground::Spawn, Refusal::Road),
        (19, 2, Ground::Castle, Refusal::Road),
        (1, 1, Ground::Walls, Refusal::Obstacle),
        (18, 1, Ground::Walls, Refusal::Obstacle),
    ] {
        let cell = Cell { column, row };
        assert_eq!(field.map.land.ground(cell), Some(ground));
        field.assert_refused(Command::Build(ARCHER, cell), why);
    }
    assert_eq!(field.check_site(POST), Ok(()));
}

#[test]
fn a_road_between_two_rows_takes_both() {
    let field = Field::on(&with_roads(&["[[1, 5.5], [20, 5.5]]"]));
    let is_free = [3, 4, 5, 6].map(|row| field.check_site(Cell { row, ..POST }).is_ok());
    assert_eq!(is_free, [true, false, false, true]);
}

#[test]
fn creatures_take_the_roads_in_turn_and_each_comes_out_of_its_own_cave() {
    let seen = Field::on(&with_roads(&[NORTH, SHORT_SOUTH])).rout();
    let caves = Vec::from_iter(seen.iter().map(|(_, unit)| unit.at));
    assert_eq!(caves, [vec2(672.0, 288.0), vec2(32.0, 160.0)].repeat(5));
}

#[test]
fn each_creature_arrives_at_the_end_of_its_own_road() {
    let mut field = Field::on(&with_roads(&[NORTH, SHORT_SOUTH]));
    field.put(WOLF, 0.0);
    field.put(WOLF, 0.0).road = 1;
    let lives = [287, 1, 319, 1].map(|steps| {
        field.run(steps);
        field.lives()
    });
    assert_eq!(lives, [10, 9, 9, 8]);
}

#[test]
fn the_first_creature_is_the_one_nearest_to_a_castle_however_far_it_has_come() {
    for (aim, healths) in [(Aim::First, [1000, 996]), (Aim::Last, [996, 1000])] {
        let mut field = Field::on(&with_roads(&[NORTH, SHORT_SOUTH]));
        field.pin(WOLF, 700.0);
        field.pin(WOLF, 100.0).road = 1;
        let between = Cell { column: 12, row: 3 };
        field.arm(FIRE, between);
        field.command(Command::Aim(between, aim)).unwrap();
        field.step();
        field.towers.clear();
        field.run(SECOND);
        assert_eq!(field.healths(), healths);
    }
}

#[test]
fn pieces_and_escorts_keep_to_their_parents_road() {
    let mut field = Field::on(&with_roads(&[NORTH, SHORT_SOUTH]));
    field.put(KING, 0.0).road = 1;
    let slime = field.put(SLIME, 0.0);
    (slime.road, slime.health) = (1, 0);
    field.run(100);
    assert_eq!(field.each(|unit| unit.at.y), [288.0; 5]);
}

#[test]
fn on_every_shipped_map_each_road_is_unbroken_and_keeps_to_its_cells() {
    for file in crate::ASSETS.levels() {
        let map = parse(&file.text).unwrap();
        assert!(map.is_valid(), "{}", file.path);
        for road in &map.roads {
            let points = Vec::from_iter(road.every(1.0).map(|(_, point)| point));
            let is_step = |pair: &[Vec2]| (0.9..1.01).contains(&pair[0].distance(pair[1]));
            assert!(points.windows(2).all(is_step), "{}", file.path);
            let ground = |point| map.land.ground(Cell::containing(point)).unwrap();
            assert!(
                points.iter().all(|&it| ground(it).is_road()),
                "{}",
                file.path
            );
            let gates = [road.cave(), road.castle()].map(ground);
            assert_eq!(gates, [Ground::Spawn, Ground::Castle], "{}", file.path);
        }
    }
}
