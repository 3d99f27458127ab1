//! The world as a rule sees it.

use std::ops::Deref;

use igroteka_sdk::Rng;
use igroteka_sdk::rand::SeedableRng;

use crate::boundary::{Facts, KindCard, Places, View};
use crate::{Body, Cell, Class, Medium};

/// The world at the moment when a rule is called. It shows neither what has been removed nor what
/// was born in this turn, and does not change as the rule adds deeds.
pub struct Scene<'a> {
    /// The number of this turn, from 1.
    pub turn: u64,
    /// The map's columns.
    pub width: u16,
    /// The map's rows.
    pub height: u16,
    stream: u64,
    fixed: &'a [Body],
    animals: &'a [Body],
    kinds: &'a [KindCard<'a>],
    facts: &'a dyn Facts,
}

/// An object in a [`Scene`]. It dereferences to its [`Body`].
#[derive(Clone, Copy)]
pub struct Object<'a> {
    scene: &'a Scene<'a>,
    pub(crate) place: u32,
}

impl<'a> Scene<'a> {
    pub(crate) fn of(view: &'a View<'_>) -> Self {
        Self {
            turn: view.turn,
            width: view.width,
            height: view.height,
            stream: view.stream,
            fixed: view.fixed.as_slice(),
            animals: view.animals.as_slice(),
            kinds: view.kinds.as_slice(),
            facts: &view.facts,
        }
    }

    /// This rule's own random numbers for this turn, which follow from the world's seed.
    /// Call it once: each call starts them again.
    pub fn rng(&self) -> Rng {
        Rng::seed_from_u64(self.stream)
    }

    /// Every object of a kind. This is many times as quick as filtering [`everything`](Self::everything).
    pub fn all(&self, kind: &str) -> impl Iterator<Item = Object<'_>> {
        let kind = self
            .kinds
            .iter()
            .position(|card| card.name.as_str() == kind);
        let members = kind.map(|kind| self.facts.members(kind as u16));
        self.present(members.unwrap_or_default().into_iter())
    }

    /// Every object.
    pub fn everything(&self) -> impl Iterator<Item = Object<'_>> {
        self.present(0..(self.fixed.len() + self.animals.len()) as u32)
    }

    /// The objects on a cell.
    pub fn at(&self, cell: Cell) -> impl Iterator<Item = Object<'_>> {
        let Places { fixed, animals } = self.facts.at(cell);
        self.present((fixed[0]..fixed[1]).chain(animals[0]..animals[1]))
    }

    /// What a cell is, or `None` off the map.
    pub fn medium(&self, cell: Cell) -> Option<Medium> {
        self.facts.medium(cell).into_option()
    }

    /// The value of a [`Setting`](crate::Setting), or 0 if there is none of that name.
    pub fn setting(&self, name: &str) -> u32 {
        self.facts.setting(name.into())
    }

    fn present(&self, places: impl Iterator<Item = u32>) -> impl Iterator<Item = Object<'_>> {
        let objects = places.map(move |place| Object { scene: self, place });
        objects.filter(|object| object.is_present())
    }
}

impl<'a> Object<'a> {
    /// The name of its kind.
    pub fn kind(&self) -> &'a str {
        self.card().name.as_str()
    }

    /// Animal, plant or thing.
    pub fn class(&self) -> Class {
        self.card().class
    }

    /// Whether it is an animal.
    pub fn is_animal(&self) -> bool {
        self.class() == Class::Animal
    }

    /// Whether it is an animal or a plant.
    pub fn is_creature(&self) -> bool {
        self.class() != Class::Thing
    }

    /// The other objects on its cell.
    pub fn cellmates(self) -> impl Iterator<Item = Self> {
        let here = self.scene.at(self.at);
        here.filter(move |other| other.place != self.place)
    }

    /// The number that a rule has [stored](crate::Deed::set) on it under this name.
    pub fn attribute(&self, name: &str) -> Option<i32> {
        self.scene
            .facts
            .attribute(self.id, name.into())
            .into_option()
    }

    fn card(&self) -> &'a KindCard<'a> {
        &self.scene.kinds[usize::from(self.kind)]
    }
}

impl Deref for Object<'_> {
    type Target = Body;

    fn deref(&self) -> &Body {
        let (fixed, place) = (self.scene.fixed, self.place as usize);
        fixed
            .get(place)
            .unwrap_or_else(|| &self.scene.animals[place - fixed.len()])
    }
}
