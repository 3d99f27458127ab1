//! A battle that has been saved and loaded, and one whose save was damaged.

use igroteka_sdk::serde_json::{from_value, json};
use igroteka_sdk::{state, wire};

use super::*;

impl Field {
    /// The battle after a save and a load, before `resume`.
    pub(super) fn reloaded(&self) -> Self {
        Self(wire::from_bytes(&state::to_bytes(&self.0).unwrap()).unwrap())
    }
}

/// In the first wave, with a tower, a creature, a missile and a meteor.
fn under_way() -> Field {
    let mut field = Field::new();
    field.command(Command::Ready).unwrap();
    field.put(KING, 320.0);
    field.arm(ARCHER, POST);
    field
        .command(Command::Cast(Spell::Meteor, POST.centre()))
        .unwrap();
    field.step();
    field
}

#[test]
fn a_loaded_battle_goes_on_exactly_as_the_saved_one_does() {
    let mut field = Field::new().endless();
    field.equip(Perks::new(|_| 1));
    field.command(Command::Ready).unwrap();
    for (kind, place) in creatures().into_iter().zip(0..) {
        field.put(kind, 150.0 + 15.0 * place as f32).health = 300;
    }
    for (model, column) in [VOLLEY, ACID, SNARE, BLIZZARD, TEMPEST, PHOENIX]
        .into_iter()
        .zip(3..)
    {
        field.arm(model, Cell { column, ..POST });
    }
    for spell in Spell::ALL {
        field.command(Command::Cast(spell, POST.centre())).unwrap();
    }
    for _ in 0..50 {
        let mut loaded = field.reloaded();
        assert!(loaded.resume(&[]));
        assert_eq!(loaded.run(25), field.run(25));
        assert_eq!(loaded.0, field.0);
    }
}

#[test]
fn a_battle_on_the_shortest_or_the_longest_road_can_be_loaded() {
    let longest = format!("[{}]", "[1, 1], [20, 9], ".repeat(50));
    let shortest = edit("S##################C", "SC..................");
    for text in [shortest, roads::with_roads(&[&longest])] {
        assert!(Field::on(&text).reloaded().resume(&[]));
    }
}

type Spoiler = (&'static str, fn(&mut Battle));

#[track_caller]
fn assert_each_is_refused(spoilers: &[Spoiler]) {
    assert!(under_way().resume(&[]));
    let is_accepted = |(_, spoil): &&Spoiler| {
        let mut field = under_way();
        spoil(&mut field);
        field.resume(&[])
    };
    let accepted = Vec::from_iter(spoilers.iter().filter(is_accepted).map(|it| it.0));
    assert_eq!(accepted, [""; 0]);
}

#[test]
fn a_loaded_battle_that_names_what_does_not_exist_is_refused() {
    const NOBODY: Kind = Kind::named("nobody");
    assert_each_is_refused(&[
        ("wave", |it| it.wave = 4),
        ("endless wave", |it| {
            (it.mode, it.wave) = (Mode::Endless, usize::MAX)
        }),
        ("lives", |it| it.lives = 11),
        ("level", |it| it.towers[0].model.rank = Rank::Level(3)),
        ("branch", |it| it.towers[0].model.rank = Rank::Branch(2)),
        ("tower", |it| it.towers[0].model.kind = NOBODY),
        ("missile", |it| it.missiles[0].shot.model.kind = NOBODY),
        ("column", |it| it.column[0] = NOBODY),
        ("creature", |it| it.units[0].kind = NOBODY),
        ("creature's road", |it| it.units[0].road = 1),
        ("creature's wave", |it| it.units[0].wave = 1),
        ("escort", |it| {
            it.units[0].breed.ability.summon.as_mut().unwrap().kind = NOBODY
        }),
        ("later wave", |it| _ = it.map.kinds.units.remove(&TROLL)),
        ("shop", |it| _ = it.map.kinds.towers.remove(&FIRE)),
    ]);
}

#[test]
fn a_loaded_battle_with_something_off_the_map_or_beyond_its_limit_is_refused() {
    assert_each_is_refused(&[
        ("tower", |it| it.towers[0].cell.row = 9),
        ("creature", |it| it.units[0].at = Vec2::NAN),
        ("missile", |it| it.missiles[0].at = Vec2::INFINITY),
        ("missile's goal", |it| it.missiles[0].goal = Vec2::NAN),
        ("meteor", |it| it.meteors[0].at = Vec2::NAN),
        ("meteor's fall", |it| it.meteors[0].left = 31),
        ("health", |it| it.units[0].health = 1001),
        ("gap", |it| it.gap = 601),
        ("crowd", |it| it.units = vec![it.units[0].clone(); 301]),
        ("column", |it| it.column = vec![GOBLIN; 51]),
    ]);
}

#[test]
fn a_loaded_map_that_no_file_could_give_is_refused() {
    fn set_road(battle: &mut Battle, points: &[(f32, [f32; 2])]) {
        battle.map.roads[0] = from_value(json!(points)).unwrap();
    }
    assert_each_is_refused(&[
        ("no road", |it| (it.map.roads, it.units) = (vec![], vec![])),
        ("empty road", |it| set_road(it, &[])),
        ("endless road", |it| {
            set_road(it, &[(0.0, [32.0; 2]), (1e30, [96.0; 2])])
        }),
        ("road off the map", |it| {
            set_road(it, &[(0.0, [32.0; 2]), (64.0, [1e9; 2])])
        }),
        ("road that runs back", |it| {
            set_road(it, &[(99.0, [32.0; 2]), (64.0, [96.0; 2])])
        }),
        ("no waves", |it| {
            (it.mode, it.map.waves) = (Mode::Endless, vec![])
        }),
        ("huge wave", |it| {
            it.map.waves[1] = Wave::from_iter([(ORC, u16::MAX)])
        }),
    ]);
}

#[test]
fn counts_at_their_largest_do_not_overflow() {
    let mut field = under_way();
    let most = u32::MAX;
    (field.gold, field.tally.spawned, field.tally.kills) = (most, most, most);
    (field.tally.bounties, field.tally.built, field.tally.fought) = (most, most, most);
    field.tally.damage.insert(ARCHER, u64::MAX);
    let tower = &mut field.towers[0];
    (tower.rested, tower.paid, tower.hastened) = (most, most, most);
    (tower.feats.hits, tower.feats.damage, tower.feats.kills) = (most, u64::MAX, most);
    let unit = &mut field.units[0];
    (unit.age, unit.absorbed, unit.memory.run, unit.health) = (most, most, most, 1);
    unit.exposed = Some(unit::TimedPercent {
        percent: most,
        left: most,
    });
    field.perks = from_value(json!(vec![255; 8])).unwrap();
    assert!(field.resume(&[]));
    field.run(SECOND);
    for command in [
        Command::Upgrade(POST),
        Command::Sell(POST),
        Command::Build(ICE, POST),
    ] {
        field.command(command).unwrap();
    }
    assert_eq!((field.tally.kills, field.gold()), (most, most - 100));
}
