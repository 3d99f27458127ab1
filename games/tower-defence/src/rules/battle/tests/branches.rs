//! The two branches past a tower's third level, and the figures that set them apart.

use super::*;

#[test]
fn only_a_tower_of_the_third_level_takes_a_branch_and_only_one() {
    let mut field = Field::new();
    field.assert_refused(Command::Branch(POST, 0), Refusal::NoTower);
    field.arm(ARCHER, POST);
    for _ in 0..2 {
        field.assert_refused(Command::Branch(POST, 0), Refusal::NoBranch);
        field.command(Command::Upgrade(POST)).unwrap();
    }
    field.assert_refused(Command::Branch(POST, 2), Refusal::TopLevel);
    field.gold = 199;
    field.assert_refused(Command::Branch(POST, 1), Refusal::Short(1));
    field.gold = 200;
    let events = field.command(Command::Branch(POST, 1));
    assert_eq!(events, Ok(vec![Event::Upgraded(POST, 200)]));
    assert_eq!((field.towers[0].model, field.gold()), (VOLLEY, 0));
    field.assert_refused(Command::Branch(POST, 0), Refusal::NoBranch);
    field.assert_refused(Command::Upgrade(POST), Refusal::TopLevel);
}

#[test]
fn a_missile_keeps_the_figures_that_it_was_fired_with() {
    let mut field = Field::new();
    field.pin(WOLF, 320.0);
    field.arm(Model::new(ARCHER).at(Rank::TOP_LEVEL), POST);
    field.step();
    field.command(Command::Branch(POST, 0)).unwrap();
    field.run(SECOND);
    assert_eq!(field.healths(), [970]);
}

#[test]
fn a_volley_has_one_arrow_for_each_of_the_best_targets() {
    for (crowd, healths) in [(1, &[990][..]), (4, &[1000, 990, 990, 990])] {
        let mut field = Field::new();
        for place in 0..crowd {
            field.pin(WOLF, 250.0 + 50.0 * place as f32);
        }
        field.shoot(VOLLEY);
        field.run(SECOND);
        assert_eq!(field.healths(), healths);
    }
}

#[test]
fn a_branch_may_have_a_faster_missile() {
    // The road is 64 from the tower, and they fly 10 and 100 in a step.
    for (model, flight) in [(Model::new(ARCHER), 7), (MARKSMAN, 1)] {
        let mut field = Field::new();
        field.pin(WOLF, 320.0);
        field.shoot(model);
        assert_eq!(field.run(flight - 1), []);
        assert_eq!(field.step(), [Event::Hit(model, on_road(320.0))]);
    }
}

/// Four wolves after a shot at the first, which the others follow at 49, 51 and 300.
fn splashed(model: Model) -> (Field, Vec<Event>) {
    let mut field = Field::new();
    for along in [320.0, 271.0, 269.0, 20.0] {
        field.pin(WOLF, along);
    }
    field.shoot(model);
    let events = field.run(10);
    (field, events)
}

#[test]
fn a_splash_hits_each_creature_in_its_radius_once() {
    let (field, events) = splashed(INFERNO);
    assert_eq!(field.healths(), [996, 996, 1000, 1000]);
    assert_eq!(events[0], Event::Splashed(INFERNO, on_road(320.0), 50.0));
}

#[test]
fn a_splash_spreads_the_towers_effect() {
    let caught = [true, true, false, false];
    assert_eq!(splashed(PLAGUE).0.each(|it| it.poison.is_some()), caught);
    assert_eq!(splashed(BLIZZARD).0.each(|it| it.frozen), caught);

    let mut field = Field::new();
    for along in [320.0, 280.0, 260.0, 20.0] {
        field.put(ORC, along);
    }
    field.shoot(SNARE);
    field.step();
    assert_eq!(field.each(Unit::is_held), caught);
}

#[test]
fn a_missile_bursts_even_if_its_target_has_died_and_spares_what_is_underground() {
    let mut field = Field::new();
    field.pin(WOLF, 320.0);
    field.pin(WOLF, 300.0);
    field.put(MOLE, 300.0).age = 60;
    field.shoot(INFERNO);
    field.units[0].health = 0;
    field.run(10);
    assert_eq!(field.healths(), [996, 1000]);
}

#[test]
fn piercing_ignores_its_share_of_a_blunting_but_no_shield() {
    assert_eq!(Field::with(ORC).strike(MARKSMAN), 100 - 70 / 2);
    assert_eq!(Field::with(SALAMANDER).strike(LANCE), 40);
    assert_eq!(Field::with(WOLF).strike(MARKSMAN), 100);
    assert_eq!(Field::with(KNIGHT).strike(LANCE), 0);
}

#[test]
fn an_exposed_creature_takes_more_from_every_hit_for_a_time() {
    let mut field = Field::with(WOLF);
    assert_eq!(field.strike(ACID), 30);
    let lost = [99, 1].map(|steps| {
        field.run(steps);
        field.strike(LIGHTNING)
    });
    assert_eq!(lost, [150, 100]);
}

#[test]
fn exposures_do_not_add_up_and_one_alone_does_no_damage() {
    let mut field = Field::with(WOLF);
    let lost = [GORGON, ACID, ACID].map(|model| field.strike(model));
    assert_eq!((lost, field.strike(LIGHTNING)), ([0, 40, 40], 200));
}

#[test]
fn a_creature_burns_once_for_each_second_that_the_fire_lasts_whenever_it_was_lit() {
    for age in [0, 1, 59] {
        let mut field = Field::new();
        field.pin(WOLF, 0.0).age = age;
        field.strike(PHOENIX);
        field.run(10 * SECOND);
        assert_eq!(
            field.healths(),
            [1000 - 4 - 3 * 10],
            "lit at the age of {age}"
        );
    }
}

#[test]
fn a_second_fire_renews_the_first_and_does_not_add_to_it() {
    let mut field = Field::new();
    field.pin(WOLF, 0.0).age = 1;
    field.strike(PHOENIX);
    field.run(SECOND);
    field.strike(PHOENIX);
    field.run(10 * SECOND);
    assert_eq!(field.healths(), [1000 - 2 * 4 - 4 * 10]);
}

#[test]
fn a_weaker_fire_does_not_put_out_a_stronger() {
    let mut field = Field::edited(
        "damage = 4, reload = 5,",
        "burns = 1, lasts = 60, reload = 5,",
    );
    field.pin(WOLF, 0.0).age = 1;
    field.strike(PHOENIX);
    field.strike(FIRE);
    field.run(10 * SECOND);
    assert_eq!(field.healths(), [1000 - 4 - 3 * 10]);
}

#[test]
fn burning_is_blunted_as_its_towers_hit_is() {
    let mut field = Field::new();
    field.pin(SALAMANDER, 0.0).age = 1;
    field.strike(PHOENIX);
    field.run(10 * SECOND);
    assert_eq!(field.healths(), [1000 - 1 - 3 * 2]);
}

#[test]
fn a_tempest_is_harder_for_each_creature_on_the_road_even_for_those_that_it_kills() {
    let mut field = Field::new();
    for health in [1, 1000, 1000] {
        field.put(WOLF, 0.0).health = health;
    }
    field.shoot(TEMPEST);
    assert_eq!(field.healths(), [870; 2]);
}

#[test]
fn judgement_also_rends_a_share_of_the_health_that_is_left() {
    let mut field = Field::new();
    for health in [1000, 500] {
        field.put(WOLF, 0.0).health = health;
    }
    field.shoot(JUDGEMENT);
    assert_eq!(field.healths(), [800, 350]);
}
