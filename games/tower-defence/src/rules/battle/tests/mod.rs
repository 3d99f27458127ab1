//! Small scenes on the straight road of `straight.toml`, which runs east along row 4.

mod abilities;
mod building;
mod effects;
mod files;
mod shooting;
mod waves;

use std::ops::{Deref, DerefMut};

use igroteka_sdk::LevelFile;

use crate::rules::TowerKind::{Archer, Fire, Ice, Lightning, Paralysis, Poison};
use crate::rules::UnitKind::{Goblin, Knight, Orc, Salamander, Shaman, Troll, Wolf};
use crate::rules::*;

const STRAIGHT: &str = include_str!("straight.toml");
/// Beside the road, 320 from the spawn.
const POST: Cell = Cell { column: 5, row: 3 };

fn parse(text: &str) -> Result<Map, String> {
    Map::parse(&LevelFile::new("mine.toml", text)).map_err(|error| error.to_string())
}

struct Field(Battle);

impl Deref for Field {
    type Target = Battle;

    fn deref(&self) -> &Battle {
        &self.0
    }
}

impl DerefMut for Field {
    fn deref_mut(&mut self) -> &mut Battle {
        &mut self.0
    }
}

impl Field {
    fn new() -> Self {
        Self(Battle::new(parse(STRAIGHT).unwrap(), Difficulty::Normal))
    }

    /// With one creature at the spawn.
    fn with(kind: UnitKind) -> Self {
        let mut field = Self::new();
        field.put(kind, 0.0);
        field
    }

    fn put(&mut self, kind: UnitKind, along: f32) -> &mut Unit {
        let (id, at) = (
            UnitId(100 + self.units.len() as u32),
            self.map.road.point(along),
        );
        let unit = Unit::new(id, kind, self.map.breed(kind, 0, Difficulty::Normal), at);
        self.units.push_mut(Unit { along, ..unit })
    }

    /// A creature that stays where it is.
    fn pin(&mut self, kind: UnitKind, along: f32) -> &mut Unit {
        let unit = self.put(kind, along);
        unit.paralysis = Some(unit::Paralysis::Held { left: Steps::MAX });
        unit
    }

    /// A tower that is ready to fire.
    fn arm(&mut self, kind: TowerKind, cell: Cell) {
        self.command(Command::Build(kind, cell)).unwrap();
        self.towers.last_mut().unwrap().rested = 3600;
    }

    /// A tower that fires once, in one step, and is gone.
    fn shoot(&mut self, kind: TowerKind) {
        self.arm(kind, POST);
        assert!(self.step().contains(&Event::Fired(kind, POST)));
        self.towers.clear();
    }

    /// The first creature takes a hit of the first level. Returns the health that it loses.
    fn strike(&mut self, kind: TowerKind) -> u32 {
        let grade = self.map.grades(kind)[0];
        self.units[0].suffer(kind, grade)
    }

    fn run(&mut self, steps: Steps) -> Vec<Event> {
        (0..steps).flat_map(|_| self.step()).collect()
    }

    /// How far the first creature goes in this many steps.
    fn walks(&mut self, steps: Steps) -> f32 {
        let before = self.units[0].along;
        self.run(steps);
        (self.units[0].along - before).round()
    }

    fn healths(&self) -> Vec<u32> {
        self.units.iter().map(|unit| unit.health).collect()
    }

    #[track_caller]
    fn assert_refused(&mut self, command: Command, why: Refusal) {
        let before = self.0.clone();
        assert_eq!(self.command(command), Err(why));
        assert_eq!(self.0, before, "a refusal changed something");
    }
}
