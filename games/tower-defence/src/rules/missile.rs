//! An arrow, a dart, a bolt or a fireball in flight.

use igroteka_sdk::Vec2;
use serde::{Deserialize, Serialize};

use super::{Armament, Delivery, Grade, Model, SECOND, Tower, Unit, UnitId};

/// A plain arrow hits a creature that is this near to where it comes down.
const BODY_RADIUS: f32 = 17.0;

/// A tower as it was when it fired, whatever has become of it since.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shot {
    pub tower: u32,
    pub model: Model,
    pub grade: Grade,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Missile {
    pub shot: Shot,
    /// In pixels a second.
    speed: u32,
    pub from: Vec2,
    pub at: Vec2,
    /// Where it will come down.
    pub goal: Vec2,
    /// The creature that a homing missile follows.
    quarry: Option<UnitId>,
}

impl Missile {
    pub(super) fn new(tower: &Tower, armament: &Armament, target: &Unit) -> Self {
        Self {
            shot: tower.shot(),
            speed: (tower.grade.missile_speed.unwrap_or(armament.missile_speed)).0,
            from: tower.cell.centre(),
            at: tower.cell.centre(),
            goal: target.at,
            quarry: (armament.delivery == Delivery::Homing).then_some(target.id),
        }
    }

    pub(super) fn is_homing(&self) -> bool {
        self.quarry.is_some()
    }

    /// Flies for a step, and returns whether it has come down.
    pub(super) fn fly(&mut self, units: &[Unit]) -> bool {
        if let Some(quarry) = units.iter().find(|unit| Some(unit.id) == self.quarry) {
            self.goal = quarry.at;
        }
        self.at = (self.at).move_towards(self.goal, self.speed as f32 / SECOND as f32);
        self.at == self.goal
    }

    /// The index of the living creature that it hits where it has come down.
    pub(super) fn victim(&self, units: &[Unit]) -> Option<usize> {
        let is_hit = |unit: &Unit| match self.quarry {
            Some(quarry) => unit.id == quarry,
            None => unit.at.distance(self.at) <= BODY_RADIUS && !unit.is_underground(),
        };
        let distance = |index: &usize| units[*index].at.distance(self.at);
        let hit = (0..units.len()).filter(|&it| units[it].health > 0 && is_hit(&units[it]));
        hit.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }
}
