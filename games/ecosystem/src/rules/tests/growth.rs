//! Growth, hunger and sprouting.

use super::scene;

#[test]
fn every_plant_and_nothing_else_grows_by_one_each_turn() {
    let scene = scene("..~..")
        .put("tree", 0, 0)
        .put("cabbage", 1, 0)
        .put("algae", 2, 0);
    let mut run = scene.put("stone", 3, 0).put("rabbit", 4, 0).still(0);
    assert_eq!(run.healths(), [50, 5, 10, 0, 15]);
    let events = run.play().events;
    assert_eq!(
        Vec::from_iter(events.iter().map(|event| run.describe(event))),
        ["1 grow", "2 grow", "3 grow"]
    );
    run.play();
    assert_eq!(run.healths(), [52, 7, 12, 0, 15]);
}

#[test]
fn a_plant_that_was_eaten_to_nothing_does_not_grow_back() {
    let mut run = scene(".")
        .put("rabbit", 0, 0)
        .with("tree", 0, 0, "health = 4")
        .still(0);
    assert_eq!(run.play().events.len(), 2);
    assert_eq!((run.play().events.len(), run.ids()), (0, vec![1]));
}

#[test]
fn hunger_takes_one_in_so_many_turns_and_at_zero_the_animal_is_removed() {
    let scene = scene("..")
        .with("rabbit", 0, 0, "health = 2")
        .put("turtle", 1, 0);
    let mut run = scene.kinds("rabbit.hunger = 2").still(0);
    assert_eq!(
        [(); 6].map(|()| run.turn().join(", ")),
        ["", "1 hunger", "", "1 hunger, 1 die", "", ""]
    );
    assert_eq!((run.ids(), run.healths()), (vec![2], vec![30]));
}

#[test]
fn only_free_cells_sprout_and_each_with_what_can_live_there() {
    let scene = scene(".~..")
        .put("stone", 2, 0)
        .with("turtle", 3, 0, "held = true")
        .rules("sprouts = 100");
    let mut run = scene.kinds("cabbage.sprout = 1\nalgae.sprout = 1").start(0);
    let events = run.play().events;
    let sprouted = events.iter().map(|event| {
        (
            event.who.at.x,
            run.world.book.kind(event.who.kind).name.as_str(),
        )
    });
    let sprouted = std::collections::BTreeSet::from_iter(sprouted);
    assert_eq!(
        (events.len(), Vec::from_iter(sprouted)),
        (3, vec![(0, "cabbage"), (1, "algae"), (3, "cabbage")])
    );
}

#[test]
fn seedlings_come_in_proportion_to_their_weights_and_no_more_than_were_sown() {
    let scene = scene(&vec![".".repeat(200); 200].join("/")).rules("sprouts = 1000");
    let mut run = scene.kinds("cabbage.sprout = 9\ntree.sprout = 1").start(0);
    run.play();
    assert!(
        (70..130).contains(&run.count("tree")),
        "{}",
        run.count("tree")
    );
    assert!((970..=1000).contains(&run.world.objects.count()));
}
