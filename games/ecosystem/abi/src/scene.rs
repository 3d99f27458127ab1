//! The world as a rule sees it.

use crate::boundary::{Facts, KindCard, Places, View, question};
use crate::{Body, Cell, Class, Medium, Sex, Standing};

/// The world at the moment when a rule is called. It shows neither what has been removed nor what
/// was born in this turn, and does not change as the rule adds deeds.
pub struct Scene<'a> {
    /// The number of this turn, from 1.
    pub turn: u64,
    /// The map's columns.
    pub width: u16,
    /// The map's rows.
    pub height: u16,
    fixed: &'a [Body],
    animals: &'a [Body],
    kinds: &'a [KindCard<'a>],
    facts: &'a dyn Facts,
}

/// An object in a [`Scene`].
#[derive(Clone, Copy)]
pub struct Object<'a> {
    scene: &'a Scene<'a>,
    body: &'a Body,
    pub(crate) place: u32,
}

impl<'a> Scene<'a> {
    pub(crate) fn of(view: &'a View<'_>) -> Self {
        Self {
            turn: view.turn,
            width: view.width,
            height: view.height,
            fixed: view.fixed.as_slice(),
            animals: view.animals.as_slice(),
            kinds: view.kinds.as_slice(),
            facts: &view.facts,
        }
    }

    /// Every object of a kind, cell by cell. This is far quicker than filtering [`everything`](Self::everything).
    pub fn all(&self, kind: &str) -> impl Iterator<Item = Object<'_>> {
        let members = self.find(kind).map(|kind| self.facts.members(kind));
        self.present(members.unwrap_or_default().into_iter())
    }

    /// Every object.
    pub fn everything(&self) -> impl Iterator<Item = Object<'_>> {
        self.present(0..(self.fixed.len() + self.animals.len()) as u32)
    }

    /// The objects on a cell.
    pub fn at(&self, cell: Cell) -> impl Iterator<Item = Object<'_>> {
        self.within(self.facts.at(cell))
    }

    /// The eight cells around one, or as many of them as are on the map.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let around =
            |middle: u16, side: u16| middle.saturating_sub(1)..side.min(middle.saturating_add(2));
        let (columns, rows) = (around(cell.x, self.width), around(cell.y, self.height));
        let block = rows.flat_map(move |y| columns.clone().map(move |x| Cell::new(x, y)));
        block.filter(move |&other| other != cell)
    }

    /// Whether a cell is land or water, or `None` off the map.
    pub fn medium(&self, cell: Cell) -> Option<Medium> {
        self.facts.medium(cell).into_option()
    }

    /// Whether an object of a kind could be spawned on a cell, or carried there.
    pub fn suits(&self, kind: &str, cell: Cell) -> bool {
        match (self.find(kind), self.medium(cell)) {
            (Some(kind), Some(Medium::Land)) => self.has(kind, "land"),
            (Some(kind), Some(Medium::Water)) => self.has(kind, "water"),
            _ => false,
        }
    }

    /// The value of a [`Setting`](crate::Setting). Panics if nobody has declared it.
    #[track_caller]
    pub fn setting(&self, name: &str) -> u32 {
        let Some(value) = self.ask(question::SETTING, 0, name) else {
            panic!("there is no setting \"{name}\"");
        };
        value
    }

    fn find(&self, kind: &str) -> Option<u16> {
        let index = self
            .kinds
            .iter()
            .position(|card| card.name.as_str() == kind);
        index.map(|index| index as u16)
    }

    fn has(&self, kind: u16, name: &str) -> bool {
        self.ask(question::TRAIT, kind.into(), name) == Some(1)
    }

    pub(crate) fn ask<T: TryFrom<i64>>(
        &self,
        question: u32,
        subject: u64,
        name: &str,
    ) -> Option<T> {
        self.facts
            .ask(question, subject, name.into())
            .into_option()?
            .try_into()
            .ok()
    }

    fn within(&self, Places { fixed, animals }: Places) -> impl Iterator<Item = Object<'_>> {
        self.present((fixed[0]..fixed[1]).chain(animals[0]..animals[1]))
    }

    fn present(&self, places: impl Iterator<Item = u32>) -> impl Iterator<Item = Object<'_>> {
        let objects = places.map(move |place| self.object(place));
        objects.filter(|object| object.body.is_present())
    }

    #[inline]
    pub(crate) fn object(&self, place: u32) -> Object<'_> {
        let body = self.fixed.get(place as usize);
        let body = body.unwrap_or_else(|| &self.animals[place as usize - self.fixed.len()]);
        self.unlisted(place, body)
    }

    /// An object that need not be among the scene's own, such as a newborn.
    #[inline]
    pub(crate) fn unlisted<'b>(&'b self, place: u32, body: &'b Body) -> Object<'b> {
        Object {
            scene: self,
            body,
            place,
        }
    }
}

impl<'a> Object<'a> {
    /// The number that it has in the log, and that no other object ever has.
    pub fn id(&self) -> u64 {
        self.body.id
    }

    /// The name of its kind.
    pub fn kind(&self) -> &'a str {
        self.card().name.as_str()
    }

    /// Where it stands.
    pub fn at(&self) -> Cell {
        self.body.at
    }

    /// Its health, or 0 if it is a thing.
    pub fn health(&self) -> i32 {
        self.body.health
    }

    /// Female or male, if it is an animal.
    pub fn sex(&self) -> Sex {
        self.body.sex
    }

    /// The turns until she gives birth, or 0.
    pub fn pregnancy(&self) -> u32 {
        self.body.pregnancy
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

    /// Whether it has been [held](crate::Deed::hold).
    pub fn is_held(&self) -> bool {
        self.body.standing == Standing::Held
    }

    /// Whether it ends a walk or a swim.
    pub fn is_obstacle(&self) -> bool {
        self.scene.has(self.body.kind, "obstacle")
    }

    /// Whether anything eats its kind.
    pub fn is_edible(&self) -> bool {
        self.scene.has(self.body.kind, "edible")
    }

    /// The object's value of a figure such as `fly`: its own, or else its kind's in this world.
    /// `None` if the figure does not apply to the kind.
    pub fn figure(&self, name: &str) -> Option<u32> {
        self.scene
            .ask(question::OWN_FIGURE, self.place.into(), name)
    }

    /// Like [`figure`](Self::figure), but always the kind's value.
    pub fn kinds_figure(&self, name: &str) -> Option<u32> {
        self.scene
            .ask(question::FIGURE, self.body.kind.into(), name)
    }

    /// The number that a rule has [stored](crate::Deed::set) on it under this name.
    pub fn attribute(&self, name: &str) -> Option<i32> {
        self.scene.ask(question::ATTRIBUTE, self.id(), name)
    }

    /// The other objects on its cell.
    pub fn cellmates(self) -> impl Iterator<Item = Self> {
        let here = self.scene.within(self.scene.facts.around(self.place));
        here.filter(move |other| other.place != self.place)
    }

    /// Another object of this kind on its cell. In a crowd this is far quicker than a search of
    /// its [`cellmates`](Self::cellmates).
    pub fn cellmate(self, kind: &str) -> Option<Self> {
        self.nearest(kind, 0)
    }

    /// The nearest other object of a kind, at most `reach` cells away across and down.
    pub fn nearest(self, kind: &str, reach: u16) -> Option<Self> {
        let subject = u64::from(reach) << 32 | u64::from(self.place);
        let place = self.scene.ask(question::NEAREST, subject, kind)?;
        Some(self.scene.object(place))
    }

    fn card(&self) -> &'a KindCard<'a> {
        &self.scene.kinds[usize::from(self.body.kind)]
    }
}
