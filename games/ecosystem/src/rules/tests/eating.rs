//! Who eats what, and what it does to both.

use super::scene;

#[test]
fn a_bite_of_a_tree_or_of_algae_moves_the_fixed_amount_to_the_eater() {
    let scene = scene(".~")
        .with("rabbit", 0, 0, "health = 10")
        .with("tree", 0, 0, "health = 20");
    let scene = scene
        .with("fish", 1, 0, "health = 10")
        .with("algae", 1, 0, "health = 20");
    let mut run = scene.kinds("tree.bite = 3\nalgae.bite = 2").still(0);
    assert_eq!(run.turn(), ["1 eat 2: 3", "3 eat 4: 2"]);
    // Each plant has then grown by 1.
    assert_eq!(run.healths(), [13, 18, 12, 19]);
}

#[test]
fn a_cabbage_or_a_fish_is_eaten_whole_and_gives_all_that_it_had() {
    let scene = scene(".~")
        .with("rabbit", 0, 0, "health = 10")
        .with("cabbage", 0, 0, "health = 7");
    let mut run = scene
        .with("duck", 1, 0, "health = 10")
        .with("fish", 1, 0, "health = 33")
        .still(0);
    assert_eq!(run.turn(), ["1 eat 2: 7", "2 die", "3 eat 4: 33", "4 die"]);
    assert_eq!((run.ids(), run.healths()), (vec![1, 3], vec![17, 43]));
}

#[test]
fn a_bite_is_the_full_amount_even_when_it_kills_the_plant() {
    for health in [1, 4] {
        let scene = scene(".").with("rabbit", 0, 0, "health = 10").with(
            "tree",
            0,
            0,
            &format!("health = {health}"),
        );
        let mut run = scene.kinds("tree.bite = 4").still(0);
        assert_eq!(run.turn(), ["1 eat 2: 4", "2 die"]);
        assert_eq!(run.healths(), [14]);
    }
}

#[test]
fn every_species_eats() {
    for kind in ["duck", "sparrow", "turtle"] {
        let mut run = scene("~").put(kind, 0, 0).put("fish", 0, 0).still(0);
        assert_eq!(run.turn(), ["1 eat 2: 10", "2 die"], "{kind}");
    }
}

#[test]
fn nothing_eats_a_stone_a_bird_a_turtle_a_rabbit_or_its_own_species() {
    let land = ["duck", "sparrow", "turtle", "rabbit", "stone"]
        .iter()
        .fold(scene(".~."), |it, kind| it.put(kind, 0, 0));
    let scene = land
        .with("fish", 1, 0, "sex = 'male'")
        .with("fish", 1, 0, "sex = 'male'");
    assert_eq!(
        scene.put("rabbit", 2, 0).put("stone", 2, 0).still(0).turn(),
        [""; 0]
    );
}

#[test]
fn food_on_another_cell_is_out_of_reach() {
    let scene = scene("../..")
        .put("rabbit", 0, 1)
        .put("cabbage", 0, 0)
        .put("cabbage", 1, 1);
    assert_eq!(scene.still(0).turn(), [""; 0]);
}

#[test]
fn an_animal_eats_once_a_turn_and_chooses_evenly() {
    let scene = scene(".")
        .put("rabbit", 0, 0)
        .put("tree", 0, 0)
        .put("tree", 0, 0)
        .put("cabbage", 0, 0);
    let meals = scene.outcomes(|scene, seed| scene.still(seed).turn());
    assert_eq!(
        meals,
        [
            vec!["1 eat 2: 4"],
            vec!["1 eat 3: 4"],
            vec!["1 eat 4: 5", "4 die"]
        ]
    );
    let cabbages = (0..900)
        .filter(|&seed| scene.still(seed).turn().len() == 2)
        .count();
    assert!((250..350).contains(&cabbages), "{cabbages}");
}

#[test]
fn the_animals_take_their_turns_in_random_order_and_the_late_one_finds_nothing() {
    let scene = scene(".")
        .put("rabbit", 0, 0)
        .put("turtle", 0, 0)
        .put("cabbage", 0, 0);
    let meals = scene.outcomes(|scene, seed| scene.still(seed).turn());
    assert_eq!(meals, [["1 eat 3: 5", "3 die"], ["2 eat 3: 5", "3 die"]]);
}

#[test]
fn a_fish_that_has_been_eaten_eats_nothing_and_one_that_ate_first_is_worth_more() {
    let scene = scene("~")
        .put("duck", 0, 0)
        .put("fish", 0, 0)
        .put("algae", 0, 0);
    let meals = scene
        .kinds("algae.eaten_by = ['fish']")
        .outcomes(|scene, seed| scene.still(seed).turn());
    assert_eq!(
        meals,
        [
            vec!["1 eat 2: 10", "2 die"],
            vec!["2 eat 3: 4", "1 eat 2: 14", "2 die"]
        ]
    );
}

#[test]
fn a_kind_may_be_kept_for_certain_eaters() {
    let scene = scene("~.")
        .put("turtle", 0, 0)
        .put("fish", 0, 0)
        .put("rabbit", 1, 0)
        .put("cabbage", 1, 0);
    let mut run = scene
        .kinds("fish.eaten_by = ['duck']\ncabbage.eaten_by = []")
        .still(0);
    assert_eq!(run.turn(), [""; 0]);
}

#[test]
fn prey_is_caught_as_often_as_its_figure_says() {
    let scene = scene("~")
        .put("duck", 0, 0)
        .put("fish", 0, 0)
        .kinds("fish.catch = 20");
    let meals = scene.outcomes(|scene, seed| scene.still(seed).turn());
    assert_eq!(meals, [vec!["1 eat 2: 10", "2 die"], vec!["1 miss 2"]]);
    let caught = (0..1000)
        .filter(|&seed| scene.still(seed).turn().len() == 2)
        .count();
    assert!((160..240).contains(&caught), "{caught}");
}

#[test]
fn health_stops_at_the_largest_number_and_does_not_wrap_round_to_death() {
    let scene = scene(".")
        .with("rabbit", 0, 0, "health = 2147483646")
        .put("cabbage", 0, 0);
    let mut run = scene.still(0);
    run.turn();
    assert_eq!(run.healths(), [i32::MAX]);
}
