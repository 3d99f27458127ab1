//! Where a move can end.

use super::{Scene, scene};
use crate::rules::What;

/// Every way in which the first object's first move goes, as in `walk 2,0`.
fn moves(scene: &Scene) -> Vec<String> {
    scene.outcomes(|scene, seed| {
        let event = scene.start(seed).play().events[0];
        let What::Move { mode, .. } = event.what else {
            panic!("{event:?} is no move");
        };
        format!("{} {},{}", mode.name(), event.who.at.x, event.who.at.y)
    })
}

fn modes(kind: &str, map: &str) -> Vec<String> {
    let moves = moves(&scene(map).put(kind, 0, 0));
    moves.iter().map(|it| it.replace(" 0,0", "")).collect()
}

#[test]
fn each_species_uses_every_mode_that_it_has_and_that_the_medium_allows() {
    assert_eq!(modes("fish", "~"), ["swim"]);
    assert_eq!(modes("duck", "~"), ["fly", "swim"]);
    assert_eq!(modes("duck", "."), ["fly", "walk"]);
    assert_eq!(modes("sparrow", "."), ["fly", "walk"]);
    assert_eq!(modes("sparrow", "~"), ["fly"]);
    assert_eq!(modes("turtle", "~"), ["swim"]);
    assert_eq!(modes("turtle", "."), ["walk"]);
    assert_eq!(modes("rabbit", "."), ["walk"]);
}

#[test]
fn a_move_goes_in_one_of_eight_directions_by_the_speed_of_its_mode() {
    let field = scene(&["......."; 7].join("/")).put("sparrow", 3, 3);
    let expected = [
        "fly 0,0", "fly 0,3", "fly 0,6", "fly 3,0", "fly 3,6", "fly 6,0", "fly 6,3", "fly 6,6",
        "walk 1,1", "walk 1,3", "walk 1,5", "walk 3,1", "walk 3,5", "walk 5,1", "walk 5,3",
        "walk 5,5",
    ];
    assert_eq!(
        moves(&field.kinds("sparrow = { walk = 2, fly = 3 }")),
        expected
    );
}

#[test]
fn directions_and_modes_are_equally_likely() {
    let field = scene(".../.../...").put("sparrow", 1, 1);
    let mut counts = std::collections::BTreeMap::new();
    for seed in 0..3200 {
        let event = field.start(seed).play().events[0];
        *counts
            .entry(format!("{:?} {:?}", event.what, event.who.at))
            .or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 16);
    assert!(
        counts.values().all(|count| (150..250).contains(count)),
        "{counts:?}"
    );
}

#[test]
fn a_move_stops_at_the_maps_edge_and_does_not_slide_along_it() {
    let field = scene("...../.....")
        .put("sparrow", 0, 0)
        .kinds("sparrow = { walk = 9, fly = 9 }");
    let expected = [
        "fly 0,0", "fly 0,1", "fly 1,1", "fly 4,0", "walk 0,0", "walk 0,1", "walk 1,1", "walk 4,0",
    ];
    assert_eq!(moves(&field), expected);
}

#[test]
fn a_species_of_one_medium_stops_on_the_last_cell_of_its_own() {
    for shore in 1..=5 {
        let ends = |kind, own: &str, other: &str| {
            let map = own.repeat(shore) + other + &own.repeat(5);
            let scene = scene(&map)
                .put(kind, 0, 0)
                .kinds("rabbit.walk = 8\nfish.swim = 8");
            moves(&scene).pop().unwrap()
        };
        assert_eq!(ends("rabbit", ".", "~"), format!("walk {},0", shore - 1));
        assert_eq!(ends("fish", "~", "."), format!("swim {},0", shore - 1));
    }
}

#[test]
fn a_species_that_walks_and_swims_stops_on_the_first_cell_of_the_other_medium() {
    for shore in 1..=5 {
        let ends = |own: &str, other: &str| {
            let scene = scene(&(own.repeat(shore) + &other.repeat(5))).put("turtle", 0, 0);
            moves(&scene.kinds("turtle = { walk = 8, swim = 8 }"))
                .pop()
                .unwrap()
        };
        assert_eq!(ends(".", "~"), format!("walk {shore},0"));
        assert_eq!(ends("~", "."), format!("swim {shore},0"));
    }
}

#[test]
fn a_shore_or_an_obstacle_just_beyond_a_move_does_not_lengthen_it() {
    let beach = scene("..~").put("turtle", 0, 0).kinds("turtle.walk = 1");
    assert_eq!(moves(&beach), ["walk 0,0", "walk 1,0"]);
    let field = scene(".....")
        .put("rabbit", 0, 0)
        .put("stone", 4, 0)
        .kinds("rabbit.walk = 3");
    assert_eq!(moves(&field), ["walk 0,0", "walk 3,0"]);
}

#[test]
fn a_sparrow_that_walks_to_a_shore_stays_on_land() {
    let beach = scene("..~~")
        .put("sparrow", 0, 0)
        .kinds("sparrow = { walk = 3, fly = 3 }");
    assert_eq!(
        moves(&beach),
        ["fly 0,0", "fly 3,0", "walk 0,0", "walk 1,0"]
    );
}

#[test]
fn stones_and_trees_end_a_walk_on_their_cell_and_nothing_else_does() {
    for (kind, end) in [("stone", 2), ("tree", 2), ("cabbage", 4), ("turtle", 4)] {
        let field = scene(".....")
            .put("rabbit", 0, 0)
            .put(kind, 2, 0)
            .kinds("rabbit.walk = 4");
        assert_eq!(
            moves(&field),
            ["walk 0,0".to_owned(), format!("walk {end},0")],
            "{kind}"
        );
    }
}

#[test]
fn an_obstacle_in_water_ends_a_swim_and_algae_does_not() {
    let lake = scene("~~~~~")
        .put("fish", 0, 0)
        .put("algae", 1, 0)
        .put("stone", 3, 0);
    assert_eq!(
        moves(&lake.kinds("fish.swim = 4")),
        ["swim 0,0", "swim 3,0"]
    );
}

#[test]
fn an_animal_can_leave_an_obstacle() {
    let field = scene("...")
        .put("rabbit", 0, 0)
        .put("stone", 0, 0)
        .kinds("rabbit.walk = 2");
    assert_eq!(moves(&field), ["walk 0,0", "walk 2,0"]);
}

#[test]
fn a_tree_that_has_been_eaten_is_in_nobodys_way() {
    let field = scene(".....")
        .put("rabbit", 0, 0)
        .with("turtle", 2, 0, "held = true")
        .with("tree", 2, 0, "health = 1");
    let furthest = field.kinds("rabbit.walk = 4").outcomes(|scene, seed| {
        let mut run = scene.start(seed);
        [(); 2].map(|()| run.play().events[0].who.at.x)
    });
    assert!(
        furthest.contains(&[0, 4]) && !furthest.contains(&[0, 2]),
        "{furthest:?}"
    );
}

#[test]
fn an_animal_can_be_an_obstacle() {
    let field = scene(".....").put("rabbit", 0, 0).put("turtle", 2, 0);
    assert_eq!(
        moves(&field.kinds("rabbit.walk = 4\nturtle.obstacle = true")),
        ["walk 0,0", "walk 2,0"]
    );
}

#[test]
fn a_flight_passes_over_obstacles_and_shores() {
    let field = scene("..~.~")
        .put("duck", 0, 0)
        .put("tree", 1, 0)
        .put("stone", 3, 0);
    assert_eq!(
        moves(&field.kinds("duck = { walk = 0, fly = 4 }")),
        ["fly 0,0", "fly 4,0"]
    );
}

#[test]
fn neither_a_held_animal_nor_one_with_no_speed_makes_a_move() {
    let field = scene("...")
        .with("rabbit", 1, 0, "held = true")
        .put("turtle", 0, 0)
        .put("stone", 2, 0);
    assert_eq!(field.kinds("turtle.walk = 0").start(1).turn(), [""; 0]);
}
