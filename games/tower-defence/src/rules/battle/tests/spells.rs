//! The meteor, haste, and their cooldowns.

use super::*;

fn meteor(along: f32) -> Command {
    Command::Cast(Spell::Meteor, on_road(along))
}

#[test]
fn a_spell_needs_a_wave_and_a_point_on_the_map() {
    for spell in Spell::ALL {
        let mut field = Field::new();
        field.arm(ARCHER, POST);
        field.assert_refused(Command::Cast(spell, POST.centre()), Refusal::NoWave);
        field.pin(WOLF, 0.0);
        for at in [vec2(-1.0, 0.0), vec2(0.0, 576.0), Vec2::MAX, Vec2::NAN] {
            field.assert_refused(Command::Cast(spell, at), Refusal::OffTheMap);
        }
    }
}

#[test]
fn a_meteor_falls_for_half_a_second_and_hurts_all_that_is_above_the_ground_in_its_radius() {
    let mut field = Field::new();
    for along in [221.0, 419.0, 421.0] {
        field.pin(WOLF, along);
    }
    field.put(MOLE, 320.0).age = 40;
    let events = field.command(meteor(320.0));
    assert_eq!(events, Ok(vec![Event::Cast(Spell::Meteor, on_road(320.0))]));
    assert_eq!(field.run(29), []);
    assert_eq!(field.run(1), [Event::MeteorFell(on_road(320.0))]);
    field.run(SECOND);
    assert_eq!(field.healths(), [900, 900, 1000, 1000]);
}

#[test]
fn a_meteor_is_neither_arrow_nor_magic_and_its_kills_pay() {
    let mut field = Field::new();
    for kind in [ORC, SALAMANDER, SCARAB, DRAGON, CINDER, KNIGHT] {
        field.pin(kind, 320.0);
    }
    field.pin(WOLF, 320.0).health = 100;
    field.command(meteor(320.0)).unwrap();
    field.run(30);
    assert_eq!(field.healths(), [900, 900, 900, 900, 975, 1000]);
    assert_eq!((field.gold(), field.tally.damage.len()), (10_006, 0));
}

#[test]
fn a_meteor_grows_with_each_wave_and_not_with_the_difficulty() {
    let mut field = Field::new();
    field.difficulty = Difficulty::Hard;
    let damages = [1, 2, 3].map(|wave| {
        field.wave = wave;
        field.meteor_damage()
    });
    assert_eq!(damages, [100, 150, 225]);
}

#[test]
fn haste_doubles_a_towers_rate_of_fire_for_a_time() {
    let mut field = Field::new();
    field.pin(WOLF, 320.0);
    field.command(Command::Build(POISON, POST)).unwrap();
    field
        .command(Command::Cast(Spell::Haste, POST.centre()))
        .unwrap();
    // The fourth load has 20 from the last ten steps of haste, and needs 40 more.
    assert_eq!(field.shots(200), [30, 60, 90, 140, 200]);
}

#[test]
fn haste_takes_the_towers_in_its_radius_and_needs_one() {
    let mut field = Field::new();
    field.pin(WOLF, 0.0);
    for (column, row) in [(5, 3), (6, 3), (6, 2)] {
        field.arm(ARCHER, Cell { column, row });
    }
    let too_far = Command::Cast(Spell::Haste, on_road(0.0));
    field.assert_refused(too_far, Refusal::NoTowerNear);
    field
        .command(Command::Cast(Spell::Haste, POST.centre()))
        .unwrap();
    let hastened = Vec::from_iter(field.towers.iter().map(|it| it.hastened));
    assert_eq!(hastened, [100, 100, 0]);
}

#[test]
fn each_spell_has_a_cooldown_of_its_own() {
    let mut field = Field::new();
    field.pin(WOLF, 0.0);
    field.arm(ARCHER, POST);
    let casts = Spell::ALL.map(|spell| Command::Cast(spell, POST.centre()));
    for cast in casts {
        field.command(cast).unwrap();
    }
    field.run(199);
    field.assert_refused(casts[0], Refusal::Cooling(1));
    field.step();
    assert_eq!(
        casts.map(|it| field.check(it)),
        [Ok(()), Err(Refusal::Cooling(100))]
    );
}

#[test]
fn a_cooldown_stands_still_between_waves() {
    let mut field = Field::with(WOLF);
    field.command(meteor(1000.0)).unwrap();
    field.run(50);
    field.units.clear();
    field.run(60 * SECOND);
    assert_eq!(field.cooldown(Spell::Meteor), 150);
}
