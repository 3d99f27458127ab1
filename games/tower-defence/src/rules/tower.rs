//! A tower on the map: its reloading, its statistics, and its choice of target.

use igroteka_sdk::Vec2;
use serde::{Deserialize, Serialize};

use super::{Armament, Cell, Effect, Grade, Model, Shot, Steps, Unit};

/// Which of the creatures in range a tower shoots at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    First,
    Last,
    Strongest,
    Nearest,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tower {
    pub id: u32,
    pub model: Model,
    /// The model's figures with the player's perks.
    pub grade: Grade,
    pub cell: Cell,
    pub aim: Aim,
    /// The progress of its reload, in steps since it fired or was built.
    pub rested: Steps,
    /// Where it last shot at.
    pub facing: Option<Vec2>,
    /// The gold spent on building and upgrading it.
    pub paid: u32,
    /// A creature has been in its range, so selling it no longer refunds the whole cost.
    pub has_met_wave: bool,
    /// The steps left during which it neither loads nor fires.
    #[serde(default)]
    pub silenced: Steps,
    /// The steps left during which it loads twice as fast.
    #[serde(default)]
    pub hastened: Steps,
    #[serde(default)]
    pub feats: Feats,
}

/// One tower's statistics.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Feats {
    pub hits: u32,
    pub damage: u64,
    pub kills: u32,
}

impl Aim {
    pub const ALL: [Self; 4] = [Self::First, Self::Last, Self::Strongest, Self::Nearest];

    pub fn name(self) -> &'static str {
        match self {
            Self::First => "first",
            Self::Last => "last",
            Self::Strongest => "strongest",
            Self::Nearest => "nearest",
        }
    }
}

impl Tower {
    pub(super) fn new(id: u32, model: Model, grade: Grade, cell: Cell) -> Self {
        Self {
            id,
            model,
            grade,
            cell,
            aim: Aim::First,
            rested: 0,
            facing: None,
            paid: grade.price.0,
            has_met_wave: false,
            silenced: 0,
            hastened: 0,
            feats: Feats::default(),
        }
    }

    pub fn reaches(&self, unit: &Unit) -> bool {
        self.grade.reaches(self.cell, unit.at)
    }

    pub(super) fn shot(&self) -> Shot {
        Shot {
            tower: self.id,
            model: self.model,
            grade: self.grade,
        }
    }

    /// Reloads for one step. Returns whether the tower can fire.
    pub(super) fn load(&mut self) -> bool {
        let (is_silenced, is_hastened) = (self.silenced > 0, self.hastened > 0);
        self.silenced = self.silenced.saturating_sub(1);
        self.hastened = self.hastened.saturating_sub(1);
        if !is_silenced {
            self.rested = self.rested.saturating_add(1 + Steps::from(is_hastened));
        }
        !is_silenced && self.rested >= self.grade.reload.0
    }

    pub(super) fn silence(&mut self, lasts: Steps) {
        self.silenced = self.silenced.max(lasts);
    }

    /// The creatures to shoot at, the best first. A tie goes to the one nearest to the castle.
    pub(super) fn targets<'a>(&self, armament: &Armament, units: &'a [Unit]) -> Vec<&'a Unit> {
        // A dart would do nothing to a creature that is held or immune.
        let only_holds = armament.has(Effect::Hold) && self.grade.damage.0 == 0;
        let is_worth_it = |unit: &&Unit| !(only_holds && unit.paralysis.is_some());
        let merit = |unit: &Unit| match self.aim {
            Aim::First => -unit.to_go,
            Aim::Last => unit.to_go,
            Aim::Strongest => unit.health as f32,
            Aim::Nearest => -self.cell.centre().distance(unit.at),
        };
        let in_sight = (units.iter().rev()).filter(|it| self.reaches(it) && !it.is_underground());
        let mut targets = Vec::from_iter(in_sight.filter(is_worth_it));
        targets.sort_by(|a, b| (merit(b).total_cmp(&merit(a))).then(a.to_go.total_cmp(&b.to_go)));
        targets.truncate(self.grade.targets.0 as usize);
        targets
    }
}
