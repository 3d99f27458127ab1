//! The ability of each boss.

use super::*;

#[test]
fn a_boss_is_announced_as_it_comes_out_and_takes_one_life_like_any_other() {
    let mut field = Field::edited("troll = 4", "troll = 4, dragon = 1");
    field.wave = 2;
    field.command(Command::Ready).unwrap();
    let mut events = field.run(15 * SECOND);
    events.retain(|it| matches!(it, Event::BossCame(_)));
    assert_eq!(events, [Event::BossCame(DRAGON)]);

    let mut field = Field::new();
    field.put(DRAGON, 1216.0);
    field.step();
    assert_eq!(field.lives(), 9);
}

#[test]
fn a_king_summons_an_escort_behind_him_only_so_many_times() {
    let mut field = Field::with(KING);
    assert_eq!(field.run(99), []);
    assert_eq!(abilities_used(&field.step()), [ActiveAbility::Summon]);
    assert_eq!(field.each(|it| it.kind), [KING, ORC, ORC]);
    assert_eq!(field.places(), [50.0, 30.0, 10.0]);
    assert_eq!(
        (abilities_used(&field.run(400)), field.units.len()),
        (vec![ActiveAbility::Summon], 5)
    );
}

#[test]
fn an_escort_has_the_health_of_its_kings_wave() {
    let mut field = Field::new();
    field.put(KING, 0.0).wave = 1;
    (field.wave, field.difficulty) = (3, Difficulty::Hard);
    field.run(100);
    assert_eq!(field.healths()[1..], [3000; 2]);
}

#[test]
fn a_summoned_creature_brings_no_more() {
    for escort in ["king", "slime"] {
        let mut field = Field::edited("kind = \"orc\"", &format!("kind = \"{escort}\""));
        field.put(KING, 0.0);
        field.run(500);
        assert_eq!(field.units.len(), 5);
        field.units.iter_mut().for_each(|unit| unit.health = 0);
        field.step();
        assert_eq!(field.units, []);
    }
}

#[test]
fn a_werewolf_howls_once_for_each_quarter_of_its_health_that_it_loses() {
    let mut field = Field::with(WEREWOLF);
    let howls = [751, 750, 1000, 750, 1].map(|health| {
        field.units[0].health = health;
        abilities_used(&field.run(10)).len()
    });
    assert_eq!(howls, [0, 1, 0, 0, 2]);
}

#[test]
fn a_howl_hurries_every_creature_on_the_map_for_a_time() {
    let mut field = Field::new();
    field.put(WEREWOLF, 0.0).health = 750;
    field.put(ORC, 1000.0);
    assert_eq!(abilities_used(&field.run(100)), [ActiveAbility::Howl]);
    assert_eq!(field.places(), [75.0, 1075.0]);
}

#[test]
fn a_yeti_silences_every_tower_in_reach() {
    let mut field = Field::new();
    for column in [4, 5, 6, 7] {
        let cell = Cell { column, ..POST };
        field.command(Command::Build(ICE, cell)).unwrap();
    }
    field.put(YETI, 290.0);
    assert_eq!(abilities_used(&field.run(60)), [ActiveAbility::Stomp]);
    assert_eq!(field.silences(), [29, 29, 29, 0]);
}

#[test]
fn a_hydra_rises_twice_and_pays_only_for_its_last_death() {
    let mut field = Field::with(HYDRA);
    let deaths = [(); 3].map(|()| {
        field.units[0].health = 0;
        (
            abilities_used(&field.step()),
            field.healths(),
            field.tally.bounties,
        )
    });
    let risen = (vec![ActiveAbility::Rebirth], vec![500], 0);
    assert_eq!(deaths, [risen.clone(), risen, (vec![], vec![], 100)]);
}

#[test]
fn a_hydra_rises_as_frozen_poisoned_and_held_as_it_fell() {
    let mut field = Field::with(HYDRA);
    for tower in [POISON, PARALYSIS, ICE] {
        field.strike(tower);
    }
    field.units[0].health = 0;
    field.step();
    let hydra = &field.units[0];
    assert!(hydra.poison.is_some() && hydra.is_held() && hydra.frozen);
}

#[test]
fn a_scarab_blunts_arrows_and_magic_in_turn() {
    let mut field = Field::with(SCARAB);
    let lost = [99, 1, 99, 1].map(|steps| {
        field.run(steps);
        [ARCHER, LIGHTNING].map(|tower| field.strike(tower))
    });
    assert_eq!(lost, [[1, 100], [10, 10], [10, 10], [1, 100]]);
}

#[test]
fn a_warlock_feasts_on_each_death_in_reach() {
    let mut field = Field::new();
    field.pin(WARLOCK, 200.0).health = 500;
    for along in [101.0, 299.0, 301.0] {
        field.pin(WOLF, along).health = 0;
    }
    assert_eq!(abilities_used(&field.step()), [ActiveAbility::Feast; 2]);
    assert_eq!(field.healths(), [700]);
}

#[test]
fn a_warlock_that_dies_with_others_is_not_saved_by_them() {
    let mut field = Field::new();
    for kind in [WOLF, WARLOCK, WOLF] {
        field.pin(kind, 200.0).health = 1;
    }
    field.shoot(LIGHTNING);
    assert_eq!(field.units, []);
}

#[test]
fn a_dragon_adapts_to_the_kind_of_tower_that_hurt_it_most_in_the_last_period() {
    let mut field = Field::with(DRAGON);
    let mut period = |towers: &[Kind]| {
        let lost = Vec::from_iter(towers.iter().map(|&it| field.strike(it)));
        (lost, abilities_used(&field.run(100)).len())
    };
    assert_eq!(period(&[ARCHER, ARCHER, LIGHTNING]), (vec![10, 10, 100], 1));
    assert_eq!(period(&[]), (vec![], 0));
    assert_eq!(period(&[ICE, LIGHTNING]), (vec![40, 10], 1));
    assert_eq!(period(&[ICE, LIGHTNING]), (vec![4, 100], 1));
}
