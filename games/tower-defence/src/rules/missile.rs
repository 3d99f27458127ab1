//! An arrow, a dart, a bolt or a fireball in flight.

use igroteka_sdk::Vec2;
use serde::{Deserialize, Serialize};

use super::{Grade, Tower, TowerKind, Unit, UnitId};

/// A plain arrow hits a creature that is this near to where it comes down.
const BODY_RADIUS: f32 = 17.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Missile {
    pub kind: TowerKind,
    /// The tower's when it was loosed, whatever has become of the tower since.
    pub grade: Grade,
    pub from: Vec2,
    pub at: Vec2,
    /// Where it will come down.
    pub goal: Vec2,
    /// The creature that it homes on. The archer's arrow has none.
    quarry: Option<UnitId>,
}

impl Missile {
    pub(super) fn new(tower: &Tower, grade: Grade, target: &Unit) -> Self {
        Self {
            kind: tower.kind,
            grade,
            from: tower.cell.centre(),
            at: tower.cell.centre(),
            goal: target.at,
            quarry: (tower.kind != TowerKind::Archer).then_some(target.id),
        }
    }

    /// Flies this far, and returns whether it has come down.
    pub(super) fn fly(&mut self, distance: f32, units: &[Unit]) -> bool {
        if let Some(quarry) = units.iter().find(|unit| Some(unit.id) == self.quarry) {
            self.goal = quarry.at;
        }
        self.at = self.at.move_towards(self.goal, distance);
        self.at == self.goal
    }

    /// The index of the living creature that it hits where it has come down.
    pub(super) fn victim(&self, units: &[Unit]) -> Option<usize> {
        let is_hit = |unit: &Unit| match self.quarry {
            Some(quarry) => unit.id == quarry,
            None => unit.at.distance(self.at) <= BODY_RADIUS,
        };
        let distance = |index: &usize| units[*index].at.distance(self.at);
        let hit = (0..units.len()).filter(|&it| units[it].health > 0 && is_hit(&units[it]));
        hit.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }
}
