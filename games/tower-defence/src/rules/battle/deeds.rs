//! Asks an add-on what its tower or creature does, checks the whole answer, and carries it out.

use igroteka_sdk::level::quoted;
use igroteka_sdk::{Vec2, Words, tr};
use tower_defence_addon::{self as addon, Call, Creature, Deed, Field, Occasion};

use super::Battle;
use crate::rules::{Cell, Event, Kind, Shot, Tower, Unit};

const MOST_DAMAGE: u32 = 100_000;
const FURTHEST_MOVE: f32 = 10.0 * Cell::SIDE;
const LONGEST_SILENCE: u32 = 3600;
const MOST_GOLD: u32 = 10_000;
const LONGEST_NAME: usize = 64;

/// The tower or creature on whose behalf an add-on acts.
#[derive(Clone, Copy)]
struct Actor {
    kind: Kind,
    at: Vec2,
    tower: Option<u32>,
}

impl Battle {
    /// Calls the add-on for its tower's hit, unless the tower was sold while the missile flew.
    pub(super) fn ask_about_hit(&mut self, index: usize, shot: &Shot) {
        if let Some(tower) = self.towers.iter().find(|it| it.id == shot.tower) {
            let unit = &self.units[index];
            let actor = Actor {
                kind: shot.model.kind,
                at: unit.at,
                tower: Some(shot.tower),
            };
            self.ask(
                actor,
                Occasion::Hit(self.tower_view(tower), self.unit_view(unit)),
            );
        }
    }

    pub(super) fn ask_about_turn(&mut self, index: usize) {
        let unit = &self.units[index];
        let every = unit.breed.ability.custom.and_then(|it| it.every);
        if every.is_some_and(|every| unit.is_due(every.0)) {
            self.ask(Actor::of(unit), Occasion::Turn(self.unit_view(unit)));
        }
    }

    pub(super) fn ask_about_death(&mut self, index: usize) {
        let unit = &self.units[index];
        if unit.breed.ability.custom.is_some_and(|it| it.on_death) {
            self.ask(Actor::of(unit), Occasion::Death(self.unit_view(unit)));
        }
    }

    fn ask(&mut self, actor: Actor, occasion: Occasion) {
        let Some(owner) = self.kinds().owner(actor.kind).map(str::to_owned) else {
            return;
        };
        let field = self.field_view();
        let deeds = (self.roster.ask(&owner, &Call { occasion, field })).unwrap_or_default();
        if let Err(cause) = self.check_deeds(&deeds) {
            return self.roster.blame(&owner, cause);
        }
        self.events
            .extend((!deeds.is_empty()).then_some(Event::AddonActed(actor.kind)));
        for deed in deeds {
            self.carry_out(deed, actor, &owner);
        }
    }

    fn field_view(&self) -> Field {
        let living = self.units.iter().filter(|unit| unit.health > 0);
        Field {
            gold: self.gold,
            lives: self.lives,
            wave: self.wave,
            creatures: living.map(|it| self.unit_view(it)).collect(),
            towers: self.towers.iter().map(|it| self.tower_view(it)).collect(),
        }
    }

    fn unit_view(&self, unit: &Unit) -> Creature {
        Creature {
            id: unit.id.0,
            kind: unit.kind.into(),
            at: unit.at,
            along: unit.along,
            health: unit.health,
            full_health: unit.breed.health.0,
            speed: unit.speed(self.map.figures.minimum_speed.0),
            is_boss: unit.breed.boss,
            is_slowed: unit.poison.is_some(),
            is_held: unit.is_held(),
            is_frozen: unit.frozen,
        }
    }

    fn tower_view(&self, tower: &Tower) -> addon::Tower {
        let branch = self.kinds().towers[&tower.model.kind].branch(tower.model.rank);
        addon::Tower {
            id: tower.id,
            kind: tower.model.kind.into(),
            at: tower.cell.centre(),
            level: tower.model.rank.number() as u32,
            branch: branch.map(|it| it.id.into()),
            range: tower.grade.range.map(|it| it.0),
        }
    }

    fn unit_index(&self, id: u32) -> Option<usize> {
        self.units.iter().position(|unit| unit.id.0 == id)
    }

    fn check_deeds(&self, deeds: &[Deed]) -> Result<(), Words> {
        if deeds.len() > Deed::MOST {
            return Err(tr("deed-too-many").with("most", Deed::MOST));
        }
        deeds.iter().try_for_each(|deed| self.check_deed(deed))
    }

    fn check_deed(&self, deed: &Deed) -> Result<(), Words> {
        let exists = |is_there: bool, message, id: u32| match is_there {
            true => Ok(()),
            false => Err(tr(message).with("id", id)),
        };
        let creature = |id| exists(self.unit_index(id).is_some(), "deed-no-creature", id);
        let in_range = |is_in: bool, figure: &str| match is_in {
            true => Ok(()),
            false => Err(tr("deed-out-of-range").with("figure", figure)),
        };
        match *deed {
            Deed::Hurt {
                creature: id,
                damage,
            } => creature(id).and(in_range(damage <= MOST_DAMAGE, "damage")),
            Deed::Heal {
                creature: id,
                percent,
            } => creature(id).and(in_range(percent <= 100, "percent")),
            Deed::Move {
                creature: id,
                distance,
            } => creature(id).and(in_range(distance.abs() <= FURTHEST_MOVE, "distance")),
            Deed::Silence { tower, lasts } => {
                let stands = self.towers.iter().any(|it| it.id == tower);
                exists(stands, "deed-no-tower", tower)
                    .and(in_range(lasts <= LONGEST_SILENCE, "lasts"))
            }
            Deed::Summon { ref kind, beside } => match self.creature_named(kind) {
                Some(_) => creature(beside),
                None => Err(tr("deed-no-kind").with("name", quoted(kind))),
            },
            Deed::Gold(gold) => in_range(gold.unsigned_abs() <= MOST_GOLD, "Gold"),
            Deed::Show { ref sprite, at } => {
                in_range(sprite.len() <= LONGEST_NAME, "sprite").and(in_range(at.is_finite(), "at"))
            }
            Deed::Sound(ref sound) => in_range(sound.len() <= LONGEST_NAME, "Sound"),
        }
    }

    fn creature_named(&self, name: &str) -> Option<Kind> {
        Kind::parse(name).filter(|kind| self.kinds().units.contains_key(kind))
    }

    /// Carries out a checked deed. No lookup fails, since no deed removes a creature or a tower.
    fn carry_out(&mut self, deed: Deed, actor: Actor, owner: &str) -> Option<()> {
        match deed {
            Deed::Hurt { creature, damage } => {
                let blow = self.blow(actor.kind, damage);
                self.deal_damage(self.unit_index(creature)?, blow, actor.tower);
            }
            Deed::Heal { creature, percent } => {
                let index = self.unit_index(creature)?;
                self.units[index].heal(percent);
            }
            Deed::Move { creature, distance } => {
                self.move_unit(self.unit_index(creature)?, distance)
            }
            Deed::Silence { tower, lasts } => {
                (self.towers.iter_mut().find(|it| it.id == tower)?).silence(lasts)
            }
            Deed::Summon { kind, beside } => {
                self.summon(self.creature_named(&kind)?, self.unit_index(beside)?, 0.0)
            }
            Deed::Gold(gold) => {
                let before = i64::from(self.gold);
                self.gold = self.gold.saturating_add_signed(gold);
                self.events
                    .push(Event::Paid(i64::from(self.gold) - before, actor.at));
            }
            Deed::Show { sprite, at } => self
                .events
                .push(Event::Shown(format!("{owner}:{sprite}"), at)),
            Deed::Sound(sound) => self
                .events
                .push(Event::Sounded(format!("{owner}:{sound}"), actor.at)),
        }
        Some(())
    }

    /// Moves a creature along its road. The total distance back is limited, so that no creature can
    /// be held up for ever.
    fn move_unit(&mut self, index: usize, distance: f32) {
        let (unit, roads) = (&mut self.units[index], &self.map.roads);
        let most_back = (roads[unit.road].length() - unit.memory.driven_back).min(unit.along);
        let distance = match distance > 0.0 {
            true if unit.is_stuck() => 0.0,
            true => distance,
            false => distance.max(-most_back.max(0.0)),
        };
        unit.memory.driven_back -= distance.min(0.0);
        unit.place(unit.along + distance, roads);
    }
}

impl Actor {
    fn of(unit: &Unit) -> Self {
        Self {
            kind: unit.kind,
            at: unit.at,
            tower: None,
        }
    }
}
