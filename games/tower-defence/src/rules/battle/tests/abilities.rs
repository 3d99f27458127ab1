//! What each creature can do.

use super::*;

#[test]
fn a_goblin_dashes_at_the_end_of_every_period() {
    let mut field = Field::with(Goblin);
    assert_eq!(
        [150, 50, 150, 50].map(|steps| field.walks(steps)),
        [150.0; 4]
    );
}

#[test]
fn a_wolf_speeds_up_once_it_is_hurt_enough() {
    let mut field = Field::with(Wolf);
    let paces = [500, 499].map(|health| {
        field.units[0].health = health;
        field.walks(SECOND)
    });
    assert_eq!(paces, [120.0, 180.0]);
}

#[test]
fn armour_blunts_arrows_and_a_ward_blunts_magic() {
    for (kind, lost) in [
        (Wolf, [10, 20, 0, 40, 100, 4]),
        (Orc, [3, 6, 0, 40, 100, 4]),
        (Salamander, [10, 20, 0, 10, 25, 1]),
    ] {
        let mut field = Field::with(kind);
        assert_eq!(TowerKind::ALL.map(|tower| field.strike(tower)), lost);
        assert_eq!(field.units[0].acted.is_some(), kind != Wolf);
    }
}

#[test]
fn a_shield_absorbs_its_first_hits_however_hard_and_a_dart_costs_it_none() {
    let mut field = Field::with(Knight);
    let lost = [Paralysis, Lightning, Fire, Fire].map(|tower| field.strike(tower));
    assert_eq!(lost, [0, 0, 0, 4]);
}

#[test]
fn a_shield_is_heard_to_break_once() {
    let mut field = Field::new();
    field.pin(Knight, 320.0);
    field.arm(Fire, POST);
    let broken = field
        .run(SECOND)
        .into_iter()
        .filter(|it| matches!(it, Event::ShieldBroke(_)));
    assert_eq!(broken.count(), 1);
}

#[test]
fn a_troll_heals_only_itself_and_only_to_full() {
    let mut field = Field::new();
    field.put(Troll, 0.0).health = 920;
    field.put(Orc, 0.0).health = 500;
    let healths = [59, 1, 60].map(|steps| {
        field.run(steps);
        field.healths()
    });
    assert_eq!(healths, [[920, 500], [970, 500], [1000, 500]]);
}

#[test]
fn a_shaman_heals_its_neighbours_in_reach_and_not_itself() {
    let mut field = Field::new();
    for (kind, along) in [(Shaman, 200.0), (Orc, 101.0), (Orc, 299.0), (Orc, 301.0)] {
        field.put(kind, along).health = 500;
    }
    let events = field.run(60);
    assert_eq!(field.healths(), [500, 600, 600, 500]);
    assert_eq!(events, [Event::Healed(field.units[0].at)]);
}
