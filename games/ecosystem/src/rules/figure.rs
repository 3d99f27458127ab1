//! A kind's numbers by name, with their ranges, for world files and sliders.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Class, Edible, KindId, Mode, Rulebook, Species};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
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
    MaxHealth,
    Lifespan,
    Effort,
    Dodge,
}

/// The field that holds a figure, borrowed with `&` or `&mut`.
macro_rules! field {
    ($figure:expr, $species:ident, $($reference:tt)+) => {
        match $figure {
            Figure::Health => $($reference)+ $species.kind.figures.health,
            Figure::Swim => $($reference)+ $species.kind.figures.swim,
            Figure::Walk => $($reference)+ $species.kind.figures.walk,
            Figure::Fly => $($reference)+ $species.kind.figures.fly,
            Figure::Gestation => $($reference)+ $species.kind.figures.gestation,
            Figure::Litter => $($reference)+ $species.kind.figures.litter,
            Figure::Hunger => $($reference)+ $species.kind.figures.hunger,
            Figure::Bite => $($reference)+ $species.kind.figures.bite,
            Figure::Catch => $($reference)+ $species.kind.figures.catch,
            Figure::Sprout => $($reference)+ $species.kind.figures.sprout,
            Figure::MaxHealth => $($reference)+ $species.life.max_health,
            Figure::Lifespan => $($reference)+ $species.life.lifespan,
            Figure::Effort => $($reference)+ $species.life.effort,
            Figure::Dodge => $($reference)+ $species.life.dodge,
        }
    };
}

impl Figure {
    pub const ALL: [Self; 14] = [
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
        Self::MaxHealth,
        Self::Lifespan,
        Self::Effort,
        Self::Dodge,
    ];

    pub const SPEEDS: [Self; 3] = [Self::Swim, Self::Walk, Self::Fly];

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
            Self::MaxHealth => "max_health",
            Self::Lifespan => "lifespan",
            Self::Effort => "effort",
            Self::Dodge => "dodge",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|figure| figure.name() == name)
    }

    pub fn speed(mode: Mode) -> Self {
        match mode {
            Mode::Swim => Self::Swim,
            Mode::Walk => Self::Walk,
            Mode::Fly => Self::Fly,
        }
    }

    pub fn range(self) -> RangeInclusive<u32> {
        match self {
            Self::Health | Self::Gestation => 1..=Self::MOST,
            Self::Hunger | Self::Bite | Self::MaxHealth | Self::Lifespan => 0..=Self::MOST,
            Self::Swim | Self::Walk | Self::Fly | Self::Sprout => 0..=1_000_000,
            Self::Litter => 1..=1_000_000,
            Self::Effort => 0..=1000,
            Self::Catch | Self::Dodge => 0..=100,
        }
    }

    /// Whether 0 means "off" for this figure, and is not just its lowest value.
    pub fn is_off_at_zero(self) -> bool {
        Self::SPEEDS.contains(&self)
            || matches!(self, Self::Hunger | Self::MaxHealth | Self::Lifespan)
    }

    /// Whether any rule reads it for this kind. `is_food` says whether anything eats the kind.
    pub fn applies_to(self, species: &Species, is_food: bool) -> bool {
        match self {
            Self::Health | Self::MaxHealth | Self::Lifespan => species.is_creature(),
            Self::Swim | Self::Walk | Self::Fly | Self::Effort => species.is_animal(),
            Self::Gestation | Self::Litter | Self::Hunger => species.is_animal(),
            Self::Bite => species.edible == Edible::Partly,
            Self::Catch => is_food,
            Self::Dodge => is_food && species.is_animal(),
            Self::Sprout => species.class == Class::Plant,
        }
    }

    #[inline]
    pub fn of(self, species: &Species) -> u32 {
        *field!(self, species, &)
    }

    pub fn set(self, species: &mut Species, value: u32) {
        *field!(self, species, &mut) = value;
    }
}

impl Rulebook {
    /// The figures that some rule reads for a kind.
    pub fn figures_of(&self, kind: KindId) -> impl Iterator<Item = Figure> + Clone {
        let (species, is_food) = (self.kind(kind), self.is_food(kind));
        let all = Figure::ALL.into_iter();
        all.filter(move |figure| figure.applies_to(species, is_food))
    }

    pub fn has_figure(&self, kind: KindId, figure: Figure) -> bool {
        self.figures_of(kind).any(|it| it == figure)
    }
}
