//! Figures that vary, pass to the young and mutate.

use super::*;
use crate::rules::Measure;

/// The speeds that the young of these parents can have, with the father gone before the birth.
fn speeds_of_young(mother: u32, father: u32, heredity: &str) -> Vec<u32> {
    let parent = |sex, walk| format!("sex = '{sex}', figures.walk = {walk}");
    let scene = scene(".").with("rabbit", 0, 0, &parent("female", mother));
    let scene = scene.with(
        "rabbit",
        0,
        0,
        &(parent("male", father) + ", figures.lifespan = 1"),
    );
    let kinds =
        format!("rabbit = {{ gestation = 2, litter = 1, heredity.walk = {{ {heredity} }} }}");
    scene.kinds(&kinds).outcomes(|scene, seed| {
        let mut run = scene.start(seed);
        (0..3).for_each(|_| _ = run.play());
        assert_eq!(run.ids(), [1, 3]);
        run.figure(3, Figure::Walk)
    })
}

#[test]
fn the_first_of_a_kind_differ_by_the_spread_and_keep_every_way_of_moving() {
    let scene = scene(".")
        .put("rabbit", 0, 0)
        .kinds("rabbit.heredity = { walk.spread = 2, health.spread = 1 }");
    assert_eq!(
        scene.outcomes(|scene, seed| scene.start(seed).figure(1, Figure::Walk)),
        [1, 2, 3, 4]
    );
    assert_eq!(
        scene.outcomes(|scene, seed| scene.start(seed).body(1).health),
        [14, 15, 16]
    );
}

#[test]
fn the_young_take_after_either_parent_and_a_mutation_moves_that_by_up_to_a_step() {
    assert_eq!(speeds_of_young(5, 20, "spread = 9"), [5, 20]);
    assert_eq!(
        speeds_of_young(5, 5, "mutation = 100, step = 2"),
        [3, 4, 6, 7]
    );
    assert_eq!(speeds_of_young(1, 1, "mutation = 50"), [1, 2]);
}

#[test]
fn a_seedling_takes_after_a_living_plant_that_seeds() {
    let scene = scene("....").with("tree", 0, 0, "figures.bite = 11").with(
        "tree",
        1,
        0,
        "figures.bite = 12",
    );
    let scene = scene.with("tree", 2, 0, "figures = { bite = 13, sprout = 0 }");
    let scene = scene
        .kinds("tree = { sprout = 1, heredity.bite = {} }")
        .rules("sprouts = 200");
    let bites = scene.outcomes(|scene, seed| {
        let mut run = scene.start(seed);
        run.play();
        run.figure(4, Figure::Bite)
    });
    assert_eq!(bites, [11, 12]);
}

#[test]
fn the_mean_follows_the_members_and_tuning_the_kind_moves_them_all() {
    let scene = scene(".").with("rabbit", 0, 0, "figures.walk = 1").with(
        "rabbit",
        0,
        0,
        "figures.walk = 4",
    );
    let mut run = scene.kinds("rabbit.heredity.walk = {}").start(0);
    let mean = Measure::Mean(4, Figure::Walk);
    assert_eq!(mean.of(&run.world), Some(2.5));
    run.world.tune(4, Figure::Walk, 5).unwrap();
    assert_eq!([1, 2].map(|id| run.figure(id, Figure::Walk)), [4, 7]);
    run.world.clear(crate::rules::Cell::new(0, 0));
    assert_eq!(mean.of(&run.world), None);
}
