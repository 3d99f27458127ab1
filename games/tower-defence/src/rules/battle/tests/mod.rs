//! Small scenes on the straight road of `straight.toml`, which runs east along row 4.

mod abilities;
mod addons;
mod bosses;
mod branches;
mod building;
mod early_calls;
mod effects;
mod endless;
mod feats;
mod files;
mod limits;
mod mistakes;
mod perks;
mod release_1;
mod roads;
mod saving;
mod shooting;
mod spells;
mod waves;

use std::ops::{Deref, DerefMut};

use igroteka_sdk::{LevelFile, Vec2, Words, vec2};

use crate::rules::*;

const STRAIGHT: &str = include_str!("straight.toml");
/// Beside the road, 320 from the spawn.
const POST: Cell = Cell { column: 5, row: 3 };

const ARCHER: Kind = Kind::ARCHER;
const POISON: Kind = Kind::POISON;
const PARALYSIS: Kind = Kind::PARALYSIS;
const ICE: Kind = Kind::ICE;
const LIGHTNING: Kind = Kind::LIGHTNING;
const FIRE: Kind = Kind::FIRE;

const MARKSMAN: Model = branch(ARCHER, 0);
const VOLLEY: Model = branch(ARCHER, 1);
const PLAGUE: Model = branch(POISON, 0);
const ACID: Model = branch(POISON, 1);
const SNARE: Model = branch(PARALYSIS, 0);
const GORGON: Model = branch(PARALYSIS, 1);
const BLIZZARD: Model = branch(ICE, 0);
const LANCE: Model = branch(ICE, 1);
const TEMPEST: Model = branch(LIGHTNING, 0);
const JUDGEMENT: Model = branch(LIGHTNING, 1);
const INFERNO: Model = branch(FIRE, 0);
const PHOENIX: Model = branch(FIRE, 1);

const GOBLIN: Kind = Kind::named("goblin");
const WOLF: Kind = Kind::named("wolf");
const ORC: Kind = Kind::named("orc");
const TROLL: Kind = Kind::named("troll");
const SHAMAN: Kind = Kind::named("shaman");
const KNIGHT: Kind = Kind::named("knight");
const SALAMANDER: Kind = Kind::named("salamander");
const BOAR: Kind = Kind::named("boar");
const SLIME: Kind = Kind::named("slime");
const WITCH: Kind = Kind::named("witch");
const ARMADILLO: Kind = Kind::named("armadillo");
const DRUMMER: Kind = Kind::named("drummer");
const MOLE: Kind = Kind::named("mole");
const CINDER: Kind = Kind::named("cinder");

const KING: Kind = Kind::named("king");
const WEREWOLF: Kind = Kind::named("werewolf");
const YETI: Kind = Kind::named("yeti");
const HYDRA: Kind = Kind::named("hydra");
const SCARAB: Kind = Kind::named("scarab");
const WARLOCK: Kind = Kind::named("warlock");
const DRAGON: Kind = Kind::named("dragon");

const fn branch(kind: Kind, branch: usize) -> Model {
    let rank = Rank::Branch(branch);
    Model { kind, rank }
}

/// Every kind of creature, bosses too.
fn creatures() -> Vec<Kind> {
    Kinds::built_in().units.keys().copied().collect()
}

/// The point of the road that is this far from the spawn.
fn on_road(along: f32) -> Vec2 {
    vec2(32.0 + along, 288.0)
}

/// `straight.toml` with the first `old` replaced.
#[track_caller]
fn edit(old: &str, new: &str) -> String {
    assert!(STRAIGHT.contains(old), "the map has no {old}");
    STRAIGHT.replacen(old, new, 1)
}

fn parse(text: &str) -> Result<Map, String> {
    parse_with(text, &Addons::default())
}

fn parse_with(text: &str, addons: &Addons) -> Result<Map, String> {
    let file = MapFile::parse(&LevelFile::new("mine.toml", text)).map_err(|it| it.to_string())?;
    let map = file.map(addons);
    assert_eq!(file.check(addons).err(), map.clone().err());
    map.map_err(|error| with_place(&error))
}

/// `about(subject: place, cause: cause)` as `place: cause`, which is how other mistakes are shown.
fn with_place(error: &Words) -> String {
    let text = error.to_string();
    let inside = text
        .strip_prefix("about(subject: ")
        .and_then(|it| it.strip_suffix(')'));
    inside.unwrap().replacen(", cause: ", ": ", 1)
}

/// The abilities that were used, in order.
fn abilities_used(events: &[Event]) -> Vec<ActiveAbility> {
    let ability = |event: &Event| match *event {
        Event::Used(ability, _) => Some(ability),
        _ => None,
    };
    events.iter().filter_map(ability).collect()
}

impl From<Kind> for Model {
    fn from(kind: Kind) -> Self {
        Self::new(kind)
    }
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

/// Setting a scene.
impl Field {
    fn new() -> Self {
        Self::on(STRAIGHT)
    }

    fn on(text: &str) -> Self {
        Self(Battle::new(parse(text).unwrap(), Difficulty::Normal))
    }

    #[track_caller]
    fn edited(old: &str, new: &str) -> Self {
        Self::on(&edit(old, new))
    }

    /// With one creature at the spawn.
    fn with(kind: Kind) -> Self {
        let mut field = Self::new();
        field.put(kind, 0.0);
        field
    }

    fn endless(self) -> Self {
        Self(self.0.in_mode(Mode::Endless))
    }

    /// A creature of the first wave. The ids count from 100.
    fn put(&mut self, kind: Kind, along: f32) -> &mut Unit {
        let id = UnitId(100 + self.units.len() as u32);
        let mut unit = Unit::new(id, kind, self.map.breed(kind, 0, Difficulty::Normal), 0, 0);
        unit.place(along, &self.map.roads);
        self.units.push_mut(unit)
    }

    /// A creature that is held where it is.
    fn pin(&mut self, kind: Kind, along: f32) -> &mut Unit {
        let unit = self.put(kind, along);
        unit.paralysis = Some(unit::Paralysis::Held { left: Steps::MAX });
        unit
    }

    /// A tower that is ready to fire.
    fn arm(&mut self, model: impl Into<Model>, cell: Cell) {
        let Model { kind, rank } = model.into();
        self.command(Command::Build(kind, cell)).unwrap();
        for _ in 1..rank.number().min(Rank::LEVELS) {
            self.command(Command::Upgrade(cell)).unwrap();
        }
        if let Rank::Branch(branch) = rank {
            self.command(Command::Branch(cell, branch)).unwrap();
        }
        self.towers.last_mut().unwrap().rested = 3600;
    }
}

/// Playing it.
impl Field {
    /// A tower that fires once, in one step, and is gone.
    fn shoot(&mut self, model: impl Into<Model>) {
        let model = model.into();
        self.arm(model, POST);
        assert!(self.step().contains(&Event::Fired(model, POST)));
        self.towers.clear();
    }

    /// The first creature takes a hit, and no time passes. Returns the health that it loses.
    fn strike(&mut self, model: impl Into<Model>) -> u32 {
        let (model, before) = (model.into(), self.units[0].health);
        let (tower, grade) = (0, self.grade(model).unwrap());
        self.hit(
            0,
            &Shot {
                tower,
                model,
                grade,
            },
        );
        self.events.clear();
        before - self.units[0].health
    }

    fn run(&mut self, steps: Steps) -> Vec<Event> {
        (0..steps).flat_map(|_| self.step()).collect()
    }

    /// Calls a wave, and lets all of it come out.
    fn let_out(&mut self) {
        self.command(Command::Ready).unwrap();
        while !self.column.is_empty() {
            self.step();
        }
    }

    /// Calls a wave, and kills each creature as it comes out. Gives them, and when each came.
    fn rout(&mut self) -> Vec<(Steps, Unit)> {
        self.command(Command::Ready).unwrap();
        let mut seen = Vec::new();
        for step in 0.. {
            if !self.is_under_attack() {
                break;
            }
            self.step();
            for unit in self.units.iter_mut().filter(|unit| unit.health > 0) {
                seen.push((step, unit.clone()));
                unit.health = 0;
            }
        }
        seen
    }
}

/// Reading its outcome.
impl Field {
    /// How far the first creature goes in this many steps.
    fn walks(&mut self, steps: Steps) -> f32 {
        let before = self.units[0].along;
        self.run(steps);
        (self.units[0].along - before).round()
    }

    /// The steps, counted from 1, in which a tower fires.
    fn shots(&mut self, steps: Steps) -> Vec<Steps> {
        let is_shot = |event: &Event| matches!(event, Event::Fired(..));
        Vec::from_iter((1..=steps).filter(|_| self.step().iter().any(is_shot)))
    }

    fn each<T>(&self, figure: impl Fn(&Unit) -> T) -> Vec<T> {
        self.units.iter().map(figure).collect()
    }

    fn healths(&self) -> Vec<u32> {
        self.each(|unit| unit.health)
    }

    fn places(&self) -> Vec<f32> {
        self.each(|unit| unit.along.round())
    }

    fn speeds(&self) -> Vec<f32> {
        self.each(|unit| unit.speed(self.map.figures.minimum_speed.0))
    }

    fn silences(&self) -> Vec<Steps> {
        self.towers.iter().map(|tower| tower.silenced).collect()
    }

    #[track_caller]
    fn assert_refused(&mut self, command: Command, why: Refusal) {
        let before = self.0.clone();
        assert_eq!(self.command(command), Err(why));
        assert_eq!(self.0, before, "a refusal changed something");
    }
}
