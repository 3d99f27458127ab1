//! What each creature can do.

use super::*;

#[test]
fn a_goblin_dashes_at_the_end_of_every_period() {
    let mut field = Field::with(GOBLIN);
    assert_eq!(
        [150, 50, 150, 50].map(|steps| field.walks(steps)),
        [150.0; 4]
    );
}

#[test]
fn a_wolf_speeds_up_once_it_is_hurt_enough() {
    let mut field = Field::with(WOLF);
    let paces = [500, 499].map(|health| {
        field.units[0].health = health;
        field.walks(SECOND)
    });
    assert_eq!(paces, [120.0, 180.0]);
}

#[test]
fn armour_blunts_arrows_and_a_ward_blunts_magic() {
    for (kind, lost) in [
        (WOLF, [10, 20, 0, 40, 100, 4]),
        (ORC, [3, 6, 0, 40, 100, 4]),
        (SALAMANDER, [10, 20, 0, 10, 25, 1]),
    ] {
        let mut field = Field::with(kind);
        assert_eq!(Kind::TOWERS.map(|tower| field.strike(tower)), lost);
        assert_eq!(field.units[0].acted.is_some(), kind != WOLF);
    }
}

#[test]
fn a_shield_absorbs_its_first_hits_however_hard_and_a_dart_costs_it_none() {
    let mut field = Field::with(KNIGHT);
    let lost = [PARALYSIS, LIGHTNING, FIRE, FIRE].map(|tower| field.strike(tower));
    assert_eq!(lost, [0, 0, 0, 4]);
}

#[test]
fn a_shield_is_heard_to_break_once() {
    let mut field = Field::new();
    field.pin(KNIGHT, 320.0);
    field.arm(FIRE, POST);
    let broken = field
        .run(SECOND)
        .into_iter()
        .filter(|it| matches!(it, Event::ShieldBroke(_)));
    assert_eq!(broken.count(), 1);
}

#[test]
fn a_troll_heals_only_itself_and_only_to_full() {
    let mut field = Field::new();
    field.put(TROLL, 0.0).health = 920;
    field.put(ORC, 0.0).health = 500;
    let healths = [59, 1, 60].map(|steps| {
        field.run(steps);
        field.healths()
    });
    assert_eq!(healths, [[920, 500], [970, 500], [1000, 500]]);
}

#[test]
fn a_shaman_heals_its_neighbours_in_reach_and_not_itself() {
    let mut field = Field::new();
    for (kind, along) in [(SHAMAN, 200.0), (ORC, 101.0), (ORC, 299.0), (ORC, 301.0)] {
        field.put(kind, along).health = 500;
    }
    let events = field.run(60);
    assert_eq!(field.healths(), [500, 600, 600, 500]);
    assert_eq!(
        events,
        [Event::Used(ActiveAbility::Healing, field.units[0].at)]
    );
}

#[test]
fn a_boar_gathers_speed_until_it_is_at_its_fastest() {
    let mut field = Field::with(BOAR);
    let speeds = [0, 50, 50, 50].map(|steps| {
        field.run(steps);
        field.speeds()[0]
    });
    assert_eq!(speeds, [60.0, 120.0, 180.0, 180.0]);
}

#[test]
fn a_boar_that_was_slowed_or_held_starts_its_charge_again() {
    for (tower, lasts) in [(POISON, 100), (PARALYSIS, 60)] {
        let mut field = Field::with(BOAR);
        field.run(100);
        field.strike(tower);
        field.run(lasts);
        assert_eq!(field.speeds(), [60.0]);
    }
}

#[test]
fn a_slime_splits_into_weaker_pieces_which_pay_a_quarter_and_split_no_further() {
    let mut field = Field::new();
    field.pin(SLIME, 300.0).health = 0;
    assert_eq!(abilities_used(&field.step()), [ActiveAbility::Split]);
    assert_eq!(
        field.each(|it| (it.kind, it.health, it.memory.is_young)),
        [(SLIME, 400, true); 2]
    );
    assert_eq!((field.places(), field.gold()), (vec![300.0, 280.0], 10_012));
    field.units.iter_mut().for_each(|unit| unit.health = 0);
    field.step();
    assert_eq!(
        (field.units.len(), field.gold(), field.tally.kills),
        (0, 10_018, 3)
    );
}

#[test]
fn a_piece_pays_at_least_one_unless_the_whole_paid_nothing() {
    for (whole, piece) in [(1, 1), (0, 0)] {
        let mut field = Field::new();
        let slime = field.pin(SLIME, 300.0);
        (slime.health, slime.breed.price.0) = (0, whole);
        field.step();
        assert_eq!(field.each(|it| it.breed.price.0), [piece; 2]);
    }
}

#[test]
fn a_witch_hexes_the_nearest_tower_in_reach_that_is_not_silent_yet() {
    let mut field = Field::new();
    for column in [6, 5, 8] {
        let cell = Cell { column, ..POST };
        field.command(Command::Build(LIGHTNING, cell)).unwrap();
    }
    field.put(WITCH, 290.0);
    assert_eq!(abilities_used(&field.run(60)), [ActiveAbility::Hex]);
    assert_eq!(field.silences(), [0, 99, 0]);
    field.run(60);
    assert_eq!(field.silences(), [99, 39, 0]);
}

#[test]
fn a_witch_hexes_nothing_out_of_reach() {
    let mut field = Field::with(WITCH);
    field.arm(ARCHER, POST);
    assert_eq!((field.run(60), field.silences()), (vec![], vec![0]));
}

#[test]
fn a_silenced_tower_neither_fires_nor_loads() {
    for (rested, shot) in [(20, 31), (0, 50)] {
        let mut field = Field::new();
        field.pin(WOLF, 320.0);
        field.arm(ARCHER, POST);
        field.towers[0].rested = rested;
        field.towers[0].silence(30);
        assert_eq!(field.shots(50), [shot]);
    }
}

#[test]
fn an_armadillo_blunts_every_hit_except_while_it_is_held() {
    let mut field = Field::with(ARMADILLO);
    let lost = [POISON, LIGHTNING, PARALYSIS, POISON, LIGHTNING].map(|it| field.strike(it));
    assert_eq!(lost, [5, 25, 0, 20, 100]);
    field.run(60);
    assert_eq!(field.strike(LIGHTNING), 25);
}

#[test]
fn a_cinder_blunts_every_hit_before_the_one_that_freezes_it() {
    let mut field = Field::with(CINDER);
    let lost = [POISON, LIGHTNING, ICE, POISON, LIGHTNING].map(|it| field.strike(it));
    assert_eq!(lost, [5, 25, 40, 20, 100]);
}

#[test]
fn a_drummer_hurries_its_neighbours_in_reach_for_a_time_and_not_itself() {
    let mut field = Field::new();
    for (kind, along) in [(DRUMMER, 200.0), (ORC, 101.0), (ORC, 301.0)] {
        field.put(kind, along);
    }
    assert_eq!(abilities_used(&field.run(100)), [ActiveAbility::Rally]);
    assert_eq!(field.speeds(), [30.0, 60.0, 30.0]);
    field.run(60);
    assert_eq!(field.places(), [280.0, 206.0, 381.0]);
}

#[test]
fn speeds_from_abilities_do_not_add_up() {
    let mut field = Field::new();
    field.put(WOLF, 0.0).health = 1;
    field.put(DRUMMER, 0.0).age = 99;
    field.put(DRUMMER, 0.0).age = 99;
    field.step();
    assert_eq!(field.speeds(), [240.0, 60.0, 60.0]);
}

#[test]
fn of_two_bluntings_only_the_better_counts() {
    let both = "ability.armour = { blunts = 70 }, ability.molten = { blunts = 50 }";
    let mut field = Field::edited("ability.armour = { blunts = 70 }", both);
    field.put(ORC, 0.0);
    assert_eq!([POISON, LIGHTNING].map(|it| field.strike(it)), [6, 50]);
}

#[test]
fn no_blunting_stops_a_hit_altogether() {
    let mut field = Field::edited("blunts = 70", "blunts = 100");
    field.put(ORC, 0.0);
    assert_eq!(field.strike(ARCHER), 1);
}

#[test]
fn no_tower_aims_at_a_mole_at_the_end_of_every_period() {
    let mut field = Field::new();
    field.put(MOLE, 300.0);
    field.command(Command::Build(ARCHER, POST)).unwrap();
    assert_eq!(field.shots(200), [20, 40, 100, 120, 140, 200]);
}

#[test]
fn an_arrow_misses_a_mole_that_has_dived_and_a_homing_missile_or_lightning_does_not() {
    for (tower, health) in [(ARCHER, 1000), (FIRE, 996)] {
        let mut field = Field::new();
        field.put(MOLE, 320.0).age = 58;
        field.shoot(tower);
        field.run(20);
        assert_eq!(field.healths(), [health]);
        field.shoot(LIGHTNING);
        assert_eq!(field.healths(), [health - 100]);
    }
}

#[test]
fn a_mole_that_is_frozen_or_held_stays_above_the_ground() {
    for (tower, is_underground) in [(POISON, true), (ICE, false), (PARALYSIS, false)] {
        let mut field = Field::new();
        field.put(MOLE, 0.0).age = 59;
        field.strike(tower);
        field.step();
        assert_eq!(field.units[0].is_underground(), is_underground);
    }
}

#[test]
fn a_creature_that_is_held_can_only_heal() {
    let mut field = Field::new();
    for kind in [TROLL, SHAMAN, WITCH, DRUMMER, KING, WEREWOLF, YETI, DRAGON] {
        field.pin(kind, 320.0).health = 500;
    }
    field.shoot(LIGHTNING);
    field.arm(LIGHTNING, POST);
    field.towers[0].rested = 0;
    assert_eq!(abilities_used(&field.run(100)), [ActiveAbility::Healing]);
    assert_eq!(field.healths()[..3], [550, 400, 500]);
}
