//! The count of what each tower has done.

use super::*;

/// The hits, damage and kills of each tower.
fn feats(field: &Field) -> Vec<(u32, u64, u32)> {
    let feats = field.towers.iter().map(|tower| tower.feats);
    feats.map(|it| (it.hits, it.damage, it.kills)).collect()
}

#[test]
fn each_tower_counts_its_hits_the_health_that_they_took_and_its_kills() {
    let mut field = Field::new();
    for (kind, health) in [(WOLF, 30), (WOLF, 150), (KNIGHT, 1000)] {
        field.pin(kind, 0.0).health = health;
    }
    for row in [3, 5] {
        field.arm(LIGHTNING, Cell { row, ..POST });
    }
    field.step();
    assert_eq!(feats(&field), [(3, 130, 1), (2, 50, 1)]);
    assert_eq!(field.tally.damage[&LIGHTNING], 180);
}

#[test]
fn a_miss_is_no_hit_and_a_dart_is_one() {
    let mut field = Field::new();
    field.put(WOLF, 480.0);
    field.arm(VOLLEY, POST);
    field.run(SECOND);
    field.arm(GORGON, Cell { column: 9, row: 3 });
    field.run(SECOND);
    assert_eq!(feats(&field), [(0, 0, 0), (1, 0, 0)]);
}

#[test]
fn burning_counts_for_the_tower_that_lit_it() {
    let mut field = Field::new();
    field.pin(WOLF, 320.0).health = 20;
    field.arm(PHOENIX, POST);
    field.run(3 * SECOND);
    assert_eq!(feats(&field), [(1, 20, 1)]);
}

#[test]
fn a_creature_that_rises_again_is_no_kill() {
    let mut field = Field::new();
    field.pin(HYDRA, 0.0).health = 1;
    field.arm(LIGHTNING, POST);
    field.step();
    assert_eq!((feats(&field), field.tally.kills), (vec![(1, 1, 0)], 0));
}

#[test]
fn feats_outlast_an_upgrade_and_do_not_pass_to_the_next_tower_on_the_cell() {
    let mut field = Field::new();
    field.pin(WOLF, 320.0);
    field.arm(ARCHER, POST);
    field.run(21);
    field.command(Command::Upgrade(POST)).unwrap();
    assert_eq!((feats(&field), field.missiles.len()), (vec![(1, 10, 0)], 1));
    field.command(Command::Sell(POST)).unwrap();
    field.command(Command::Build(ARCHER, POST)).unwrap();
    field.run(10);
    assert_eq!(
        (feats(&field), field.healths()),
        (vec![(0, 0, 0)], vec![980])
    );
}
