//! Mating, pregnancy and birth.

use super::{Scene, scene};
use crate::rules::{Cell, Sex};

const FEMALE: &str = "sex = 'female'";
const MALE: &str = "sex = 'male'";

fn pair(map: &str) -> Scene {
    scene(map)
        .with("rabbit", 0, 0, FEMALE)
        .with("rabbit", 0, 0, MALE)
}

#[test]
fn the_counter_is_set_falls_from_the_next_turn_and_is_not_set_again_before_the_birth() {
    let mut run = pair(".")
        .kinds("rabbit = { gestation = 3, litter = 1 }")
        .still(0);
    let turns = [(); 4].map(|()| (run.turn().join(", "), run.body(1).pregnancy));
    let expected = [("1 mate 2", 3), ("", 2), ("", 1), ("1 birth", 0)];
    assert_eq!(
        turns,
        expected.map(|(events, counter)| (events.to_owned(), counter))
    );
    assert!(run.turn().iter().any(|event| event.starts_with("1 mate")));
}

#[test]
fn each_species_has_its_own_gestation() {
    let scene = pair(".")
        .with("turtle", 0, 0, FEMALE)
        .with("turtle", 0, 0, MALE);
    let mut run = scene
        .kinds("rabbit.gestation = 4\nturtle.gestation = 9")
        .still(0);
    assert_eq!(run.turn(), ["1 mate 2", "3 mate 4"]);
    assert_eq!([1, 2, 3, 4].map(|id| run.body(id).pregnancy), [4, 0, 9, 0]);
}

#[test]
fn it_takes_one_species_both_sexes_and_one_cell() {
    let two = |kind, x, sex| {
        scene("..")
            .with("rabbit", 0, 0, FEMALE)
            .with(kind, x, 0, sex)
            .still(0)
            .turn()
    };
    assert_eq!(two("rabbit", 0, MALE), ["1 mate 2"]);
    for events in [
        two("turtle", 0, MALE),
        two("rabbit", 0, FEMALE),
        two("rabbit", 1, MALE),
    ] {
        assert_eq!(events, [""; 0]);
    }
}

#[test]
fn a_male_mates_with_several_females_and_a_female_with_any_one_male() {
    let mut run = pair(".").with("rabbit", 0, 0, FEMALE).still(0);
    assert_eq!(run.turn(), ["1 mate 2", "3 mate 2"]);
    let rivals = pair(".").with("rabbit", 0, 0, MALE);
    assert_eq!(
        rivals.outcomes(|scene, seed| scene.still(seed).turn()),
        [["1 mate 2"], ["1 mate 3"]]
    );
}

#[test]
fn a_litter_is_one_to_n_young_of_her_species_and_either_sex_on_her_cell() {
    let scene = scene("..")
        .with("turtle", 1, 0, "pregnancy = 1, health = 99")
        .kinds("turtle = { litter = 3, health = 12 }");
    let litters = scene.outcomes(|scene, seed| {
        let mut run = scene.still(seed);
        let young = run.play().events[0].what.young();
        for body in young.clone().map(|id| run.body(id)) {
            assert_eq!(
                (body.kind, body.at, body.health, body.pregnancy),
                (run.body(1).kind, Cell::new(1, 0), 12, 0)
            );
        }
        assert_eq!(run.body(1).health, 99);
        (Vec::from_iter(young), run.body(2).sex == Sex::Female)
    });
    let sizes = [vec![2], vec![2, 3], vec![2, 3, 4]];
    assert_eq!(
        litters,
        Vec::from_iter(
            sizes
                .iter()
                .flat_map(|ids| [(ids.clone(), false), (ids.clone(), true)])
        )
    );
}

#[test]
fn the_newborn_act_from_the_next_turn() {
    let scene = scene(".")
        .with("rabbit", 0, 0, "pregnancy = 1")
        .put("tree", 0, 0);
    let mut run = scene.kinds("rabbit = { litter = 1, hunger = 1 }").start(0);
    assert_eq!(run.turn(), ["1 move", "1 eat 2: 4", "1 birth", "1 hunger"]);
    assert_eq!(
        run.turn()
            .iter()
            .filter(|event| ["3 move", "3 eat 2: 4", "3 hunger"].contains(&event.as_str()))
            .count(),
        3
    );
}

#[test]
fn a_fish_that_has_been_eaten_neither_mates_nor_gives_birth() {
    let due = scene("~")
        .with("fish", 0, 0, "pregnancy = 1")
        .put("duck", 0, 0);
    assert_eq!(due.still(0).turn(), ["2 eat 1: 10", "1 die"]);
    let courting = scene("~")
        .with("fish", 0, 0, FEMALE)
        .with("fish", 0, 0, MALE)
        .put("duck", 0, 0);
    assert_eq!(
        courting.outcomes(|scene, seed| scene.still(seed).turn()),
        [["3 eat 1: 10", "1 die"], ["3 eat 2: 10", "2 die"]]
    );
}

#[test]
fn a_well_fed_world_needs_her_above_her_starting_health() {
    let mates = |health| {
        let scene = scene(".")
            .with("rabbit", 0, 0, &format!("{FEMALE}, health = {health}"))
            .with("rabbit", 0, 0, MALE);
        scene
            .rules("well_fed = true")
            .kinds("rabbit.health = 15")
            .still(0)
            .turn()
            .len()
    };
    assert_eq!([mates(15), mates(16)], [0, 1]);
}

#[test]
fn a_crowd_is_counted_in_the_five_by_five_block_around_her_and_only_of_her_species() {
    let mates = |kind, x, y| {
        let scene = scene(&["......."; 7].join("/"))
            .with("rabbit", 3, 3, FEMALE)
            .with("rabbit", 3, 3, MALE);
        scene
            .with("rabbit", 3, 4, MALE)
            .with(kind, x, y, MALE)
            .rules("crowd = 3")
            .still(0)
            .turn()
            .len()
    };
    assert_eq!(
        [(1, 1), (5, 5), (1, 5), (5, 1)].map(|(x, y)| mates("rabbit", x, y)),
        [0; 4]
    );
    assert_eq!(
        [(0, 3), (6, 3), (3, 0), (3, 6)].map(|(x, y)| mates("rabbit", x, y)),
        [1; 4]
    );
    assert_eq!(mates("turtle", 2, 2), 1);
}

#[test]
fn a_nursing_mother_pays_her_youngs_health_and_may_die_of_it() {
    let birth = |health| {
        let scene = scene(".").with("rabbit", 0, 0, &format!("pregnancy = 1, health = {health}"));
        let mut run = scene
            .rules("nursing = true")
            .kinds("rabbit = { litter = 1, health = 15 }")
            .still(0);
        (run.turn().join(", "), run.healths())
    };
    assert_eq!(birth(16), ("1 birth, 1 nurse: 15".into(), vec![1, 15]));
    assert_eq!(birth(15), ("1 birth, 1 nurse: 15, 1 die".into(), vec![15]));
}

#[test]
fn in_a_full_world_the_mother_waits_until_there_is_room() {
    let mut run = scene(".")
        .with("rabbit", 0, 0, "pregnancy = 1")
        .kinds("rabbit.litter = 1")
        .still(0);
    run.world.limit = 1;
    assert!(run.play().cut_short);
    assert_eq!((run.ids(), run.body(1).pregnancy), (vec![1], 1));
    run.world.limit = 2;
    assert!(!run.play().cut_short);
    assert_eq!(run.ids(), [1, 2]);
}
