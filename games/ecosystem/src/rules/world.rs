//! A world between turns, and the changes that can be made to it from outside.

use igroteka_sdk::addon::Addon;
use igroteka_sdk::prelude::*;

use super::objects::Objects;
use super::turn::stream;
use super::{Body, Cell, Fault, Figure, KindId, Medium, Objection, Rulebook, Terrain};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct World {
    pub seed: u64,
    pub turn: u64,
    /// The most objects that it may hold.
    pub limit: usize,
    pub book: Rulebook,
    pub terrain: Terrain,
    pub objects: Objects,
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
            book,
            terrain,
            objects,
        }
    }

    /// Makes a world that was loaded fit to run, with anything that its add-ons have gained since.
    /// `None` if no run could have left it like this.
    pub fn resume(&mut self, addons: &[Addon]) -> Option<Vec<Fault>> {
        let fits =
            |body: &Body| self.book.ids().contains(&body.kind) && self.terrain.contains(body.at);
        if !(self.book.is_valid() && self.terrain.is_valid() && self.objects.is_valid(fits)) {
            return None;
        }
        let own = Vec::from_iter(addons.iter().filter(|addon| self.book.has_addon(&addon.id)));
        let faults = self.book.admit(own);
        self.objects.recount(&self.book);
        Some(faults)
    }

    pub fn check_place(&self, kind: KindId, at: Cell) -> Result<(), Objection> {
        if !self.terrain.contains(at) {
            return Err(Objection::OffTheMap(
                at,
                [self.terrain.width(), self.terrain.height()],
            ));
        }
        self.check_medium(kind, self.terrain.medium(at))
    }

    fn check_medium(&self, kind: KindId, medium: Medium) -> Result<(), Objection> {
        let can = self.book.kind(kind).can_be_in(medium);
        can.then_some(()).ok_or(Objection::CannotLive(kind, medium))
    }

    pub fn check_room(&self, wanted: usize) -> Result<(), Objection> {
        let fits = self.objects.count().saturating_add(wanted) <= self.limit;
        fits.then_some(()).ok_or(Objection::Full(self.limit))
    }

    /// Puts a new object on a cell, whatever else is there, and lends it back to be changed.
    pub fn place(&mut self, kind: KindId, at: Cell) -> Result<&mut Body, Objection> {
        self.check_place(kind, at)?;
        self.check_room(1)?;
        let mut rng = Rng::seed_from_u64(stream(self.seed, self.objects.next_id(), "place"));
        Ok(self.objects.add(&self.book, kind, at, &mut rng))
    }

    /// The same, except that a cell takes only one plant or thing.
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
        self.objects.settle();
        let before = self.objects.count();
        for place in self.objects.places() {
            let body = self.objects.body(place);
            if body.at == at && body.is_present() {
                self.objects.remove(place);
            }
        }
        before - self.objects.count()
    }

    /// Changes a figure of a kind, unless that would strand one of the kind.
    pub fn tune(&mut self, kind: KindId, figure: Figure, value: u32) -> Result<(), Objection> {
        let mut tuned = self.book.kind(kind).clone();
        *figure.within(&mut tuned.kind.figures) = value;
        let members = self.objects.iter().filter(|body| body.kind == kind);
        let stranded = members
            .map(|body| self.terrain.medium(body.at))
            .find(|&medium| !tuned.can_be_in(medium));
        if let Some(medium) = stranded {
            return Err(Objection::CannotLive(kind, medium));
        }
        self.book.kinds[usize::from(kind)] = tuned;
        Ok(())
    }
}
