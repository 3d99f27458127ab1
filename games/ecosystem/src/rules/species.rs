//! A kind, as one world has it.

use std::collections::BTreeMap;
use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::{
    Class, Edible, Figure, Habitat, Heredity, Kind, KindId, Medium, Mode, Owner, built_in,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Species {
    pub owner: Owner,
    pub kind: Kind,
    #[serde(default)]
    pub life: Life,
    /// The names of the only kinds that it eats. With `None`, each meal's `edible` and `eaten_by`
    /// decide.
    #[serde(default)]
    pub eats: Option<Vec<String>>,
    /// The figures in which its members differ.
    #[serde(default)]
    pub heredity: BTreeMap<Figure, Heredity>,
    /// The only kinds that eat it. With `None`, every animal may.
    pub eaten_by: Option<Vec<KindId>>,
    /// The ways of moving that it has pictures for, whatever its speeds have been changed to.
    pub drawn: Vec<Mode>,
}

/// The figures that a [`Kind`] has no field for. Each is off at 0.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Life {
    pub max_health: u32,
    pub lifespan: u32,
    /// The health that it loses in 100 turns for each unit of its speed.
    pub effort: u32,
    /// The percentage chance of escaping an eater, for each unit of its speed.
    pub dodge: u32,
}

impl Species {
    pub fn new(owner: Owner, kind: Kind) -> Self {
        let mut species = Self {
            owner,
            kind,
            life: Life::default(),
            eats: None,
            heredity: BTreeMap::new(),
            eaten_by: None,
            drawn: Vec::new(),
        };
        species.infer_habitat();
        species.drawn = match species.bundled_frames() {
            Some(modes) => modes.to_vec(),
            None => [Mode::Swim, Mode::Walk, Mode::Fly]
                .into_iter()
                .filter(|&mode| species.animated && species.speed(mode) > 0)
                .collect(),
        };
        species
    }

    /// Whether there are a picture and a translated name for it.
    pub fn has_assets(&self) -> bool {
        self.owner.has_assets() || self.bundled_frames().is_some()
    }

    fn bundled_frames(&self) -> Option<&'static [Mode]> {
        let mut optional = built_in::OPTIONAL_KINDS.into_iter();
        let (.., modes) =
            optional.find(|&(name, class, _)| (name, class) == (&self.name, self.class))?;
        (self.owner == Owner::WorldFile).then_some(modes)
    }

    /// Changes the default habitat, land, to water for a kind that swims and cannot walk.
    pub fn infer_habitat(&mut self) {
        if self.habitat == Habitat::Land
            && self.speed(Mode::Swim) > 0
            && self.speed(Mode::Walk) == 0
        {
            self.kind.habitat = Habitat::Water;
        }
    }

    pub fn is_valid(&self) -> bool {
        let is_fit = |figure: Figure| {
            let is_food = self.edible != Edible::No || figure == Figure::Dodge;
            !figure.applies_to(self, is_food) || figure.range().contains(&figure.of(self))
        };
        Figure::ALL.into_iter().all(is_fit)
            && self.heredity.values().all(Heredity::is_valid)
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
        match self.class {
            Class::Animal => Figure::speed(mode).of(self),
            Class::Plant | Class::Thing => 0,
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
