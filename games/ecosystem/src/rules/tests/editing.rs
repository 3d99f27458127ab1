//! Changes from outside, which must never leave anything where it cannot live.

use super::scene;
use crate::rules::{Cell, Figure, Medium, Objection};

const LAND: Cell = Cell::new(0, 0);
const WATER: Cell = Cell::new(1, 0);

#[test]
fn an_object_is_placed_only_where_it_can_be() {
    let mut world = scene(".~").start(0).world;
    let mut places = |name| {
        let kind = world.book.find(name).unwrap();
        [LAND, WATER, Cell::new(2, 0)].map(|cell| world.place(kind, cell).is_ok())
    };
    for name in ["rabbit", "tree", "cabbage"] {
        assert_eq!(places(name), [true, false, false], "{name}");
    }
    for name in ["fish", "algae"] {
        assert_eq!(places(name), [false, true, false], "{name}");
    }
    for name in ["duck", "turtle", "sparrow", "stone"] {
        assert_eq!(places(name), [true, true, false], "{name}");
    }
}

#[test]
fn the_brush_puts_one_fixed_thing_on_a_cell_and_any_number_of_animals() {
    let mut world = scene(".").put("tree", 0, 0).start(0).world;
    let [tree, stone, rabbit] =
        ["tree", "stone", "rabbit"].map(|name| world.book.find(name).unwrap());
    assert_eq!(
        world.place_apart(stone, LAND),
        Err(Objection::Occupied(tree))
    );
    assert!(world.place_apart(rabbit, LAND).is_ok() && world.place_apart(rabbit, LAND).is_ok());
    world.limit = 3;
    assert_eq!(world.place_apart(rabbit, LAND), Err(Objection::Full(3)));
}

#[test]
fn a_cell_is_flooded_only_once_whatever_would_drown_has_been_cleared() {
    let mut run = scene("..")
        .put("turtle", 0, 0)
        .put("rabbit", 0, 0)
        .put("rabbit", 1, 0)
        .start(0);
    let rabbit = run.world.book.find("rabbit").unwrap();
    assert_eq!(
        run.world.reshape(LAND, Medium::Water),
        Err(Objection::CannotLive(rabbit, Medium::Water))
    );
    assert_eq!(run.world.terrain.medium(LAND), Medium::Land);
    assert_eq!(
        (run.world.clear(LAND), run.ids(), run.count("rabbit")),
        (2, vec![3], 1)
    );
    assert_eq!(run.world.reshape(LAND, Medium::Water), Ok(()));
    assert_eq!(run.world.terrain.medium(LAND), Medium::Water);
}

#[test]
fn a_sparrow_over_water_keeps_its_wings() {
    let mut world = scene(".~").put("sparrow", 1, 0).start(0).world;
    let sparrow = world.book.find("sparrow").unwrap();
    assert_eq!(
        world.tune(sparrow, Figure::Fly, 0),
        Err(Objection::CannotLive(sparrow, Medium::Water))
    );
    assert_eq!(world.tune(sparrow, Figure::Fly, 7), Ok(()));
    assert_eq!(world.book.kind(sparrow).figures.fly, 7);
}
