//! A kind's numbers by name, with their ranges, for world files and sliders.

use std::ops::RangeInclusive;

use ecosystem_abi::Figures;

use super::{Class, Edible, Kind};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Figure {
    Health,
    Swim,
    Walk,
    Fly,
    Gestation,
    Litter,
    Hunger,
    Bite,
    Catch,
    Sprout,
}

impl Figure {
    pub const ALL: [Self; 10] = [
        Self::Health,
        Self::Swim,
        Self::Walk,
        Self::Fly,
        Self::Gestation,
        Self::Litter,
        Self::Hunger,
        Self::Bite,
        Self::Catch,
        Self::Sprout,
    ];

    pub const MOST: u32 = 1_000_000_000;

    pub fn name(self) -> &'static str {
        match self {
            Self::Health => "health",
            Self::Swim => "swim",
            Self::Walk => "walk",
            Self::Fly => "fly",
            Self::Gestation => "gestation",
            Self::Litter => "litter",
            Self::Hunger => "hunger",
            Self::Bite => "bite",
            Self::Catch => "catch",
            Self::Sprout => "sprout",
        }
    }

    pub fn range(self) -> RangeInclusive<u32> {
        match self {
            Self::Health | Self::Gestation => 1..=Self::MOST,
            Self::Hunger | Self::Bite => 0..=Self::MOST,
            Self::Swim | Self::Walk | Self::Fly | Self::Sprout => 0..=1_000_000,
            Self::Litter => 1..=1_000_000,
            Self::Catch => 0..=100,
        }
    }

    /// Whether any rule reads it for this kind.
    pub fn applies_to(self, kind: &Kind) -> bool {
        match self {
            Self::Health => kind.class != Class::Thing,
            Self::Swim | Self::Walk | Self::Fly | Self::Gestation | Self::Litter | Self::Hunger => {
                kind.class == Class::Animal
            }
            Self::Bite => kind.edible == Edible::Partly,
            Self::Catch => kind.edible != Edible::No,
            Self::Sprout => kind.class == Class::Plant,
        }
    }

    /// The figures that apply to a kind.
    pub fn all_of(kind: &Kind) -> impl Iterator<Item = Self> {
        Self::ALL
            .into_iter()
            .filter(|figure| figure.applies_to(kind))
    }

    pub fn of(self, kind: &Kind) -> u32 {
        *self.within(&mut { kind.figures })
    }

    pub fn within(self, figures: &mut Figures) -> &mut u32 {
        match self {
            Self::Health => &mut figures.health,
            Self::Swim => &mut figures.swim,
            Self::Walk => &mut figures.walk,
            Self::Fly => &mut figures.fly,
            Self::Gestation => &mut figures.gestation,
            Self::Litter => &mut figures.litter,
            Self::Hunger => &mut figures.hunger,
            Self::Bite => &mut figures.bite,
            Self::Catch => &mut figures.catch,
            Self::Sprout => &mut figures.sprout,
        }
    }
}
