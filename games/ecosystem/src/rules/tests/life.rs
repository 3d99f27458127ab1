//! Diets, the most health, lifespans, and what speed costs and gives.

use super::*;

const FOX: &str = "fox = { class = 'animal', eats = ['rabbit'] }";

#[test]
fn a_diet_is_all_that_its_animal_eats_and_makes_food_for_that_animal_alone() {
    let scene = scene(".").put("fox", 0, 0).put("tree", 0, 0).kinds(FOX);
    assert_eq!(scene.still(0).turn(), [""; 0]);
    let scene = scene.with("rabbit", 0, 0, "health = 7").put("duck", 0, 0);
    let turns = scene
        .kinds("tree.edible = 'no'")
        .outcomes(|scene, seed| scene.still(seed).turn());
    assert_eq!(turns, [["1 eat 3: 7", "3 die"]]);
}

#[test]
fn a_diet_goes_before_the_meals_own_list_of_eaters() {
    let scene = scene("~").put("pike", 0, 0).put("fish", 0, 0);
    let scene = scene
        .kinds("fish.eaten_by = ['duck']\npike = { class = 'animal', swim = 1, eats = ['fish'] }");
    assert_eq!(scene.still(0).deaths(), ["2 of eat"]);
}

#[test]
fn neither_birth_nor_a_meal_nor_growth_takes_health_past_the_most() {
    let scene = scene("..")
        .put("rabbit", 0, 0)
        .put("cabbage", 0, 0)
        .put("tree", 1, 0);
    let scene = scene.put("turtle", 1, 0).with("duck", 1, 0, "health = 40");
    let kinds = "rabbit.max_health = 17\ntree = { max_health = 51, edible = 'no' }\nturtle.max_health = 9\nduck.max_health = 9";
    let mut run = scene.kinds(kinds).still(0);
    assert_eq!(run.turn(), ["1 eat 2: 5", "2 die"]);
    assert_eq!(run.play().events, []);
    assert_eq!(run.healths(), [17, 51, 9, 40]);
}

#[test]
fn a_creature_dies_in_the_turn_in_which_it_has_lived_its_lifespan() {
    let scene = scene("...")
        .with("rabbit", 0, 0, "pregnancy = 1")
        .with("rabbit", 1, 0, "age = 1");
    let scene = scene
        .put("tree", 2, 0)
        .kinds("rabbit = { lifespan = 3, litter = 1, gestation = 99 }\ntree.lifespan = 1");
    let mut run = scene.still(0);
    let deaths = [(); 4].map(|()| run.deaths().join(", "));
    assert_eq!(deaths, ["3 of age", "2 of age", "1 of age", "4 of age"]);
    assert!(run.world.objects.particulars.ages.is_empty());
}

#[test]
fn a_death_names_what_took_the_last_health() {
    let dying = |keys, kinds, rules| {
        scene(".")
            .with("rabbit", 0, 0, keys)
            .kinds(kinds)
            .rules(rules)
            .start(0)
            .deaths()
    };
    assert_eq!(
        dying("health = 1", "rabbit.hunger = 1", ""),
        ["1 of hunger"]
    );
    assert_eq!(dying("health = 1", "rabbit.effort = 50", ""), ["1 of tire"]);
    assert_eq!(dying("pregnancy = 1", "", "nursing = true"), ["1 of nurse"]);
}

#[test]
fn speed_costs_its_effort_in_a_hundred_turns_unless_the_animal_is_held() {
    let scene = scene(".").with("rabbit", 0, 0, "health = 9000, sex = 'male'");
    let scene = scene.with("rabbit", 0, 0, "sex = 'male', held = true");
    let mut run = scene.kinds("rabbit = { walk = 5, effort = 26 }").start(1);
    (0..2000).for_each(|_| _ = run.play());
    assert!(run.body(1).health.abs_diff(9000 - 20 * 5 * 26) < 70);
    assert_eq!(run.body(2).health, 15);
}

#[test]
fn each_cell_of_speed_is_another_chance_to_dodge() {
    let caught = |walk| {
        let scene = scene(".").put("fox", 0, 0).put("rabbit", 0, 0).kinds(FOX);
        let scene = scene.kinds(&format!("rabbit = {{ walk = {walk}, dodge = 50 }}"));
        (0..800)
            .filter(|&seed| !scene.start(seed).deaths().is_empty())
            .count()
    };
    assert_eq!(caught(0), 800);
    assert!(caught(1).abs_diff(400) < 45 && caught(3).abs_diff(100) < 30);
}

#[test]
fn a_creature_goes_by_its_own_figures() {
    let one = |keys: &str| scene(".").with("rabbit", 0, 0, keys);
    assert_eq!(one("figures.hunger = 1").still(0).turn(), ["1 hunger"]);
    assert_eq!(one("figures.lifespan = 1").still(0).deaths(), ["1 of age"]);
    let mut pair = one("sex = 'female', figures.gestation = 77")
        .with("rabbit", 0, 0, "sex = 'male'")
        .still(0);
    pair.play();
    assert_eq!(pair.body(1).pregnancy, 77);
    let litters = one("pregnancy = 1, figures.litter = 1").outcomes(|scene, seed| {
        let mut run = scene.still(seed);
        run.play();
        run.count("rabbit")
    });
    assert_eq!(litters, [2]);
    assert_eq!(
        one("")
            .with("tree", 0, 0, "figures.bite = 9")
            .still(0)
            .turn(),
        ["1 eat 2: 9"]
    );
    assert_eq!(
        one("")
            .with("tree", 0, 0, "figures.catch = 0")
            .still(0)
            .turn(),
        ["1 miss 2"]
    );
    let ends = scene(".........")
        .with("rabbit", 0, 0, "figures.walk = 7")
        .outcomes(|scene, seed| {
            let mut run = scene.start(seed);
            run.play();
            run.body(1).at.x
        });
    assert_eq!(ends, [0, 7]);
}
