//! A kind, as one world has it.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::{Class, Edible, Figure, Habitat, Kind, KindId, Medium, Mode, Owner};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Species {
    pub owner: Owner,
    pub kind: Kind,
    /// `None` lets every animal eat it.
    pub eaten_by: Option<Vec<KindId>>,
    /// The ways of moving that it has pictures for, whatever its speeds have been changed to.
    pub drawn: Vec<Mode>,
}

impl Species {
    pub fn new(owner: Owner, kind: Kind) -> Self {
        let mut species = Self {
            owner,
            kind,
            eaten_by: None,
            drawn: Vec::new(),
        };
        let modes = [Mode::Swim, Mode::Walk, Mode::Fly].into_iter();
        species.take_to_water();
        species.drawn = modes
            .filter(|&mode| species.animated && species.speed(mode) > 0)
            .collect();
        species
    }

    /// A new kind's habitat is land, which will not do for one that swims and cannot walk.
    pub fn take_to_water(&mut self) {
        if self.habitat == Habitat::Land
            && self.speed(Mode::Swim) > 0
            && self.speed(Mode::Walk) == 0
        {
            self.kind.habitat = Habitat::Water;
        }
    }

    pub fn is_valid(&self) -> bool {
        Figure::all_of(self).all(|figure| figure.range().contains(&figure.of(self)))
            && (self.is_creature() || self.edible == Edible::No)
    }

    pub fn is_animal(&self) -> bool {
        self.class == Class::Animal
    }

    /// An animal or a plant, and so something with health.
    pub fn is_creature(&self) -> bool {
        self.class != Class::Thing
    }

    pub fn speed(&self, mode: Mode) -> u32 {
        match mode {
            _ if !self.is_animal() => 0,
            Mode::Swim => self.figures.swim,
            Mode::Walk => self.figures.walk,
            Mode::Fly => self.figures.fly,
        }
    }

    /// Where it is scattered and comes to rest: where it can walk or swim, if it can do either.
    pub fn settles_in(&self, medium: Medium) -> bool {
        match self.speed(Mode::Walk) + self.speed(Mode::Swim) {
            0 => self.belongs_in(medium),
            _ => self.speed(Mode::through(medium)) > 0,
        }
    }

    /// Where it may be put. A flight may end over anything.
    pub fn can_be_in(&self, medium: Medium) -> bool {
        self.belongs_in(medium) || self.settles_in(medium) || self.speed(Mode::Fly) > 0
    }

    fn belongs_in(&self, medium: Medium) -> bool {
        !matches!(
            (self.habitat, medium),
            (Habitat::Land, Medium::Water) | (Habitat::Water, Medium::Land)
        )
    }
}

impl Deref for Species {
    type Target = Kind;

    fn deref(&self) -> &Kind {
        &self.kind
    }
}
