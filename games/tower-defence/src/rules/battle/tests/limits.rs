//! The largest figures that a file may have neither overflow nor make a step cost without bound.

use super::*;

#[test]
fn creatures_wait_in_the_cave_while_three_hundred_are_on_the_road() {
    let mut field = Field::new();
    (0..299).for_each(|_| _ = field.pin(WOLF, 600.0));
    field.command(Command::Ready).unwrap();
    field.run(5 * SECOND);
    assert_eq!((field.units.len(), field.column.len()), (300, 9));
    field.units[0].health = 0;
    field.step();
    assert_eq!((field.units.len(), field.column.len()), (300, 8));
}

#[test]
fn no_escort_comes_onto_a_full_road() {
    let mut field = Field::with(KING);
    (0..298).for_each(|_| _ = field.pin(WOLF, 600.0));
    field.run(200);
    assert_eq!(field.units.len(), 300);
}

#[test]
fn towers_hold_their_fire_while_two_thousand_missiles_are_in_the_air() {
    let hail = "reload = 1, range = 2000, targets = 10, missile_speed = 60";
    let mut field = Field::edited("reload = 5, range = 200", hail);
    (0..10).for_each(|_| _ = field.pin(WOLF, 1200.0));
    field.arm(FIRE, POST);
    assert_eq!((field.shots(300).len(), field.missiles.len()), (200, 2000));
}

#[test]
fn health_and_the_meteor_stop_growing_at_the_most() {
    let mut field = Field::edited("growth = 50", "growth = 100").endless();
    field.wave = 99_999;
    field.command(Command::Ready).unwrap();
    field.step();
    assert_eq!(field.healths(), [Breed::MOST_HEALTH]);
    assert_eq!(field.meteor_damage(), Breed::MOST_HEALTH);
}

#[test]
fn the_hardest_hit_kills_the_healthiest_creature_of_any_kind() {
    let hardest = "damage = 100000, reload = 300, rends = 100, per_creature = 100, exposes = 500, \
        pierces = 100, burns = 100000, lasts = 3600";
    let text = edit("damage = 100, reload = 300", hardest);
    let mut field = Field::on(&text.replace("health = 1000", "health = 2000000000"));
    for kind in creatures() {
        field.put(kind, 0.0).health -= 1;
    }
    field.run(2 * SECOND);
    (0..3).for_each(|_| field.shoot(LIGHTNING));
    assert_eq!(field.units, []);
}

#[test]
fn the_slowest_creature_moves_on_at_the_end_of_the_longest_road() {
    let zigzag = format!("[{}]", "[1, 1], [20, 9], ".repeat(50));
    let text = roads::with_roads(&[&zigzag]).replace("minimum_speed = 15", "minimum_speed = 1");
    let mut field = Field::on(&text);
    let length = field.map.roads[0].length();
    field.put(ORC, length - 1.0).frozen = true;
    field.run(2 * SECOND);
    assert_eq!(field.lives(), 9);
}
