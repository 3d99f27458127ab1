//! What each deed does.

use super::*;

fn hurt(creature: u32, damage: u32) -> Deed {
    Deed::Hurt { creature, damage }
}

fn move_unit(creature: u32, distance: f32) -> Deed {
    Deed::Move { creature, distance }
}

fn summon(kind: &str) -> Deed {
    let kind = kind.to_owned();
    Deed::Summon { kind, beside: 100 }
}

#[test]
fn a_towers_hurt_meets_armour_and_shields_and_counts_among_its_feats() {
    let mut field = Field::with_puppet();
    for (kind, along) in [(WOLF, 320.0), (ORC, 0.0), (KNIGHT, 0.0)] {
        field.pin(kind, along);
    }
    field.arm(CATAPULT, POST);
    script(&[
        hurt(100, 100_000),
        hurt(100, 1),
        hurt(101, 100),
        hurt(102, 100),
    ]);
    assert!(field.run(2).contains(&Event::AddonActed(CATAPULT)));
    assert_eq!(
        (field.healths(), field.tally.bounties),
        (vec![970, 1000], 6)
    );
    let feats = field.towers[0].feats;
    assert_eq!((feats.hits, feats.damage, feats.kills), (1, 1030, 1));
}

#[test]
fn a_creatures_hurt_is_neither_arrow_nor_magic() {
    let mut field = Field::with_imp();
    field.pin(ORC, 0.0);
    field.pin(SALAMANDER, 0.0);
    field.act(&[hurt(101, 100), hurt(102, 100)]);
    assert_eq!(field.healths(), [1000, 900, 900]);
}

#[test]
fn a_creature_that_a_deed_has_killed_uses_no_ability_in_that_step() {
    let mut field = Field::with_imp();
    field.put(KING, 0.0).age = 99;
    field.act(&[hurt(101, 1000)]);
    assert_eq!(field.each(|it| it.kind), [IMP]);
}

#[test]
fn deaths_that_cause_deaths_are_each_paid_for_once() {
    let mut field = Field::with_puppet();
    field.pin(WOLF, 0.0);
    field.pin(IMP, 0.0).health = 0;
    script(&[hurt(100, 1000), hurt(101, 1000)]);
    field.step();
    assert_eq!(
        (field.units.len(), field.tally.kills, field.tally.bounties),
        (0, 2, 11)
    );
}

#[test]
fn healing_stops_at_full_health_and_does_nothing_for_the_poisoned_or_the_dead() {
    let mut field = Field::with_imp();
    field.strike(POISON);
    for health in [500, 900, 0] {
        field.pin(WOLF, 0.0).health = health;
    }
    field.act(&[100, 101, 102, 103].map(|creature| Deed::Heal {
        creature,
        percent: 25,
    }));
    assert_eq!(field.healths(), [980, 750, 1000]);
}

#[test]
fn a_move_goes_along_the_road_and_no_further_back_than_the_cave() {
    let mut field = Field::with_imp();
    field.pin(WOLF, 300.0);
    field.pin(WOLF, 50.0);
    field.act(&[
        move_unit(100, 640.0),
        move_unit(101, -100.0),
        move_unit(102, -640.0),
    ]);
    assert_eq!(field.each(|it| it.at), [960.0, 200.0, 0.0].map(on_road));
}

#[test]
fn a_creature_that_is_moved_past_the_castle_arrives() {
    let mut field = Field::with_imp();
    field.act(&[move_unit(100, 640.0), move_unit(100, 640.0)]);
    assert_eq!((field.lives(), field.units.len()), (9, 0));
}

#[test]
fn a_creature_that_is_held_or_frozen_is_not_moved_forwards() {
    let mut field = Field::with_imp();
    field.pin(WOLF, 300.0);
    field.put(WOLF, 300.0).frozen = true;
    field.act(&[move_unit(101, 100.0), move_unit(102, 100.0)]);
    assert_eq!(field.places()[1..], [300.0; 2]);
}

#[test]
fn in_all_a_creature_goes_back_no_further_than_its_road_is_long() {
    let mut field = Field::with_imp();
    script(&[move_unit(100, -640.0)]);
    // The creature has 897 to go, and 1216 to walk again, at 1 in a step.
    field.run(897 + 1216 - 1);
    assert_eq!(field.lives(), 10);
    field.step();
    assert_eq!(field.lives(), 9);
}

#[test]
fn a_silence_falls_on_the_tower_that_is_named_and_shortens_no_other() {
    let mut field = Field::with_imp();
    for column in [15, 16] {
        field.arm(ARCHER, Cell { column, ..POST });
    }
    field.act(&[3600, 5].map(|lasts| Deed::Silence { tower: 2, lasts }));
    assert_eq!(field.silences(), [0, 3599]);
}

#[test]
fn a_summoned_creature_appears_on_the_spot_and_has_no_turns_of_its_own() {
    let mut field = Field::with_imp();
    field.act(&[summon("imp"), summon("orc")]);
    assert_eq!(
        field.each(|it| (it.kind, it.along)),
        [IMP, IMP, ORC].map(|it| (it, 320.0))
    );
    field.units.remove(0);
    field.run(SECOND);
    field.units[0].health = 0;
    field.step();
    assert_eq!(calls().len(), 1);
}

#[test]
fn the_longest_answer_summons_no_more_than_the_road_holds() {
    let mut field = Field::with_imp();
    field.act(&vec![summon("orc"); 512]);
    assert_eq!(field.units.len(), 300);
}

#[test]
fn gold_is_given_and_taken_as_far_as_there_is_any() {
    let mut field = Field::with_imp();
    field.gold = 30;
    let events = field.act(&[Deed::Gold(20), Deed::Gold(-10_000), Deed::Gold(10_000)]);
    assert_eq!(
        events[1..],
        [20, -50, 10_000].map(|it| Event::Paid(it, on_road(320.0)))
    );
    assert_eq!(field.gold(), 10_000);
}

#[test]
fn sprites_and_sounds_are_the_add_ons_own() {
    let (sprite, at) = ("smoke".to_owned(), vec2(1.0, 2.0));
    let deeds = [Deed::Show { sprite, at }, Deed::Sound("cackle".to_owned())];
    let events = [
        Event::AddonActed(IMP),
        Event::Shown("puppet:smoke".to_owned(), at),
        Event::Sounded("puppet:cackle".to_owned(), on_road(320.0)),
    ];
    assert_eq!(Field::with_imp().act(&deeds), events);
}
