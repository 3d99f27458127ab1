//! The permanent upgrades that stars buy, and what each does to a battle's figures.
//!
//! No perk changes the towers' order by damage or by rate of fire.

use igroteka_sdk::Within;
use serde::{Deserialize, Serialize};

use super::{Grade, Kind, Model, Rank, Steps, share};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Perk {
    /// Archers reach further.
    Archer,
    /// Poison lasts longer.
    Poison,
    /// Paralysis lasts longer.
    Paralysis,
    /// Ice mages reach further.
    Ice,
    /// Lightning loads faster.
    Lightning,
    /// Fire mages cost less.
    Fire,
    /// Spells come back sooner.
    Spells,
    /// Upgrades and branches cost less.
    Masons,
}

/// The player's rank in each perk.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Perks([u8; Perk::ALL.len()]);

impl Perk {
    pub const ALL: [Self; 8] = [
        Self::Archer,
        Self::Poison,
        Self::Paralysis,
        Self::Ice,
        Self::Lightning,
        Self::Fire,
        Self::Spells,
        Self::Masons,
    ];
    /// The stars that each rank costs. All the perks cost more than the campaign can earn.
    pub const PRICES: [u32; 3] = [1, 4, 7];

    pub fn name(self) -> &'static str {
        match self {
            Self::Archer => "archer",
            Self::Poison => "poison",
            Self::Paralysis => "paralysis",
            Self::Ice => "ice",
            Self::Lightning => "lightning",
            Self::Fire => "fire",
            Self::Spells => "spells",
            Self::Masons => "masons",
        }
    }

    /// The percentage by which each rank changes the perk's figure.
    pub fn percent(self) -> u32 {
        match self {
            Self::Masons | Self::Lightning | Self::Fire => 4,
            Self::Archer | Self::Ice => 6,
            Self::Paralysis | Self::Spells => 10,
            Self::Poison => 20,
        }
    }
}

impl Perks {
    /// Takes each perk's rank from `rank`, clamped to the ranks that exist.
    pub fn new(rank: impl Fn(Perk) -> i64) -> Self {
        Self(Perk::ALL.map(|perk| rank(perk).clamp(0, Perk::PRICES.len() as i64) as u8))
    }

    pub fn rank(self, perk: Perk) -> usize {
        usize::from(self.0[perk as usize]).min(Perk::PRICES.len())
    }

    /// The total of stars spent on these perks.
    pub fn cost(self) -> u32 {
        let bought = Perk::ALL.map(|perk| &Perk::PRICES[..self.rank(perk)]);
        bought.into_iter().flatten().sum()
    }

    fn percent(self, perk: Perk) -> u32 {
        perk.percent() * self.rank(perk) as u32
    }

    fn more<const L: u32, const H: u32>(self, perk: Perk, of: Within<L, H>) -> Within<L, H> {
        Within::nearest(of.0 + share(of.0, self.percent(perk)))
    }

    fn less<const L: u32, const H: u32>(self, perk: Perk, of: Within<L, H>) -> Within<L, H> {
        Within::nearest(share(of.0, 100 - self.percent(perk)))
    }

    pub(super) fn improve(self, model: Model, mut grade: Grade) -> Grade {
        match model.kind {
            Kind::ARCHER => grade.range = grade.range.map(|it| self.more(Perk::Archer, it)),
            Kind::POISON => grade.lasts = self.more(Perk::Poison, grade.lasts),
            Kind::PARALYSIS => grade.lasts = self.more(Perk::Paralysis, grade.lasts),
            Kind::ICE => grade.range = grade.range.map(|it| self.more(Perk::Ice, it)),
            Kind::LIGHTNING => grade.reload = self.less(Perk::Lightning, grade.reload),
            Kind::FIRE => grade.price = self.less(Perk::Fire, grade.price),
            _ => {}
        }
        if model.rank != Rank::FIRST {
            grade.price = self.less(Perk::Masons, grade.price);
        }
        grade
    }

    pub(super) fn shorten(self, cooldown: Steps) -> Steps {
        share(cooldown, 100 - self.percent(Perk::Spells)).max(1)
    }
}
