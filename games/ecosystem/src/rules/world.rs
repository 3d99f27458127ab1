//! A world between turns, and the changes that can be made to it from outside.

use std::collections::BTreeSet;

use igroteka_sdk::addon::Addon;
use igroteka_sdk::prelude::*;

use super::heredity;
use super::objects::Objects;
use super::seed::derive_seed;
use super::{Body, Cell, Fault, Figure, KindId, Medium, Objection, Owner, Rulebook, Terrain};

/// No run gets this far. A save that claims to is refused, so that counting on cannot overflow.
const MOST_TURNS: u64 = 1 << 53;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct World {
    pub seed: u64,
    pub turn: u64,
    /// The most objects that it may hold.
    pub limit: usize,
    pub book: Rulebook,
    pub terrain: Terrain,
    pub objects: Objects,
    /// The ids of the add-ons that have neither acted nor had an object here.
    #[serde(default)]
    unused_addons: BTreeSet<String>,
}

impl World {
    /// An empty world.
    pub fn new(book: Rulebook, terrain: Terrain, seed: u64, limit: usize) -> Self {
        let mut objects = Objects::default();
        objects.recount(&book);
        Self {
            seed,
            turn: 0,
            limit,
            unused_addons: book.addons.iter().cloned().collect(),
            book,
            terrain,
            objects,
        }
    }

    /// Checks a loaded world and prepares it to run, adding whatever its add-ons have declared
    /// since the save. `None` if the world is invalid.
    pub fn resume(&mut self, addons: &[Addon]) -> Option<Vec<Fault>> {
        let fits =
            |body: &Body| self.book.ids().contains(&body.kind) && self.terrain.contains(body.at);
        let is_valid = self.turn < MOST_TURNS
            && self.book.is_valid()
            && self.terrain.is_valid()
            && self.objects.is_valid(fits);
        if !is_valid {
            return None;
        }
        let own = Vec::from_iter(addons.iter().filter(|addon| self.book.has_addon(&addon.id)));
        let faults = self.book.admit(own);
        let is_missing = |id: &&String| addons.iter().all(|addon| addon.id != id.as_str());
        self.book.missing = self
            .book
            .addons
            .iter()
            .filter(is_missing)
            .cloned()
            .collect();
        self.objects.recount(&self.book);
        Some(faults)
    }

    /// The ids of the add-ons that have had a part in this run.
    pub fn addons_in_use(&self) -> impl Iterator<Item = &String> {
        (self.book.addons.iter()).filter(|id| !self.unused_addons.contains(*id))
    }

    /// Marks an add-on as used once one of its rules has `acted`, or the world holds one of its
    /// objects or attributes.
    pub fn note_addons_in_use(&mut self, acted: &BTreeSet<u16>) {
        if self.unused_addons.is_empty() {
            return;
        }
        let Self { book, objects, .. } = self;
        let rules = acted.iter().map(|&it| &book.rules[usize::from(it)].owner);
        let kinds = book.kinds.iter().zip(objects.census());
        let kinds = kinds.filter_map(|(species, &count)| (count > 0).then_some(&species.owner));
        let stored = book.attributes.iter();
        let stored = stored.filter(|it| objects.particulars.values_of(it).next().is_some());
        let owners = rules.chain(kinds).chain(stored.map(|it| &it.owner));
        for id in owners.filter_map(Owner::addon) {
            self.unused_addons.remove(id);
        }
    }

    /// A creature's own value of a figure, or else its kind's.
    #[inline]
    pub fn figure(&self, body: &Body, figure: Figure) -> u32 {
        self.objects.figure(&self.book, body, figure)
    }

    pub fn check_place(&self, kind: KindId, at: Cell) -> Result<(), Objection> {
        self.check_cell(at)?;
        self.check_medium(kind, self.terrain.medium(at))
    }

    pub(super) fn check_cell(&self, at: Cell) -> Result<(), Objection> {
        let size = [self.terrain.width(), self.terrain.height()];
        let is_on_map = self.terrain.contains(at);
        is_on_map
            .then_some(())
            .ok_or(Objection::OffTheMap(at, size))
    }

    pub(super) fn check_medium(&self, kind: KindId, medium: Medium) -> Result<(), Objection> {
        let can = self.book.kind(kind).can_be_in(medium);
        can.then_some(()).ok_or(Objection::CannotLive(kind, medium))
    }

    pub fn check_room(&self, wanted: usize) -> Result<(), Objection> {
        let fits = self.objects.count().saturating_add(wanted) <= self.limit;
        fits.then_some(()).ok_or(Objection::Full(self.limit))
    }

    /// Puts a new object on a cell, whatever else is there, and returns it for further changes.
    pub fn place(&mut self, kind: KindId, at: Cell) -> Result<&mut Body, Objection> {
        self.check_place(kind, at)?;
        self.place_anywhere(kind, at)
    }

    /// Like [`place`](Self::place), but even where the kind cannot live, as for a walker on a
    /// bridge.
    pub fn place_anywhere(&mut self, kind: KindId, at: Cell) -> Result<&mut Body, Objection> {
        self.check_cell(at)?;
        self.check_room(1)?;
        if let Some(id) = self.book.kind(kind).owner.addon() {
            self.unused_addons.remove(id);
        }
        let mut rng = Rng::seed_from_u64(derive_seed(self.seed, self.objects.next_id(), "place"));
        Ok(self.objects.add(&self.book, (kind, at), &[], &mut rng))
    }

    /// Places an object, except that a cell takes only one plant or thing.
    pub fn place_apart(&mut self, kind: KindId, at: Cell) -> Result<&mut Body, Objection> {
        if !self.book.kind(kind).is_animal()
            && let Some(fixture) = self
                .objects
                .iter()
                .find(|body| body.at == at && !body.is_animal())
        {
            return Err(Objection::Occupied(fixture.kind));
        }
        self.place(kind, at)
    }

    /// Floods or drains a cell, unless that would strand something.
    pub fn reshape(&mut self, at: Cell, medium: Medium) -> Result<(), Objection> {
        for body in self.objects.iter().filter(|body| body.at == at) {
            self.check_medium(body.kind, medium)?;
        }
        self.terrain.set_medium(at, medium);
        Ok(())
    }

    /// Removes everything from a cell, and returns how many objects that was.
    pub fn clear(&mut self, at: Cell) -> usize {
        self.remove_where(|body| body.at == at)
    }

    /// Removes every object of a kind.
    pub fn clear_kind(&mut self, kind: KindId) {
        self.remove_where(|body| body.kind == kind);
    }

    fn remove_where(&mut self, is_unwanted: impl Fn(&Body) -> bool) -> usize {
        self.objects.settle();
        let before = self.objects.count();
        for place in self.objects.places() {
            let body = self.objects.body(place);
            if is_unwanted(body) && body.is_present() {
                self.objects.remove(place);
            }
        }
        before - self.objects.count()
    }

    /// Changes a figure of a kind, unless that would strand one of the kind. Those that have
    /// inherited their own value of it change by as much.
    pub fn tune(&mut self, kind: KindId, figure: Figure, value: u32) -> Result<(), Objection> {
        let species = self.book.kind(kind);
        let mut tuned = species.clone();
        figure.set(&mut tuned, value);
        let members = self.objects.iter().filter(|body| body.kind == kind);
        let members = Vec::from_iter(members);
        let mut media = members.iter().map(|body| self.terrain.medium(body.at));
        if let Some(medium) = media.find(|&it| species.can_be_in(it) && !tuned.can_be_in(it)) {
            return Err(Objection::CannotLive(kind, medium));
        }
        if species.heredity.contains_key(&figure) {
            let by = i64::from(value) - i64::from(figure.of(species));
            let shifted = |body| heredity::shifted(figure, &tuned, self.figure(body, figure), by);
            for (id, own) in Vec::from_iter(members.iter().map(|&body| (body.id, shifted(body)))) {
                self.objects.particulars.set_figure(id, figure, Some(own));
            }
        }
        self.book.kinds[usize::from(kind)] = tuned;
        Ok(())
    }
}
