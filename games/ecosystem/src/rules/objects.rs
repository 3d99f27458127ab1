//! Every object of a world, with a running count of each kind.

use std::collections::BTreeMap;
use std::ops::Range;

use igroteka_sdk::prelude::*;
use igroteka_sdk::state::Packed;

use super::{Body, Cell, Class, KindId, Rulebook, Sex, Standing};

/// Closing the gaps among the fixed moves them all, so it waits until one place in this many is one.
const VACANCY: usize = 16;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Objects {
    /// Plants and things, sorted by cell. The removed stay until enough of them have gathered.
    #[serde(with = "Packed::<1>")]
    pub(super) fixed: Vec<Body>,
    /// Sorted by cell once they have moved. The removed stay until then.
    #[serde(with = "Packed::<1>")]
    pub(super) animals: Vec<Body>,
    /// Those that take no part until the next turn.
    #[serde(with = "Packed::<1>")]
    pub(super) newcomers: Vec<Body>,
    /// How many of the fixed have been removed and not yet dropped.
    vacant: usize,
    last_id: u64,
    /// What add-ons have stored: by the attribute's name, then by the object's id.
    attributes: BTreeMap<String, BTreeMap<u64, i32>>,
    #[serde(skip)]
    census: Vec<usize>,
    #[serde(skip)]
    count: usize,
}

impl Objects {
    /// In no particular order.
    pub fn iter(&self) -> impl Iterator<Item = &Body> + Clone {
        let all = self
            .fixed
            .iter()
            .chain(&self.animals)
            .chain(&self.newcomers);
        all.filter(|body| body.is_present())
    }

    /// In the order of their ids.
    pub fn listed(&self) -> Vec<&Body> {
        let mut listed = Vec::from_iter(self.iter());
        listed.sort_unstable_by_key(|body| body.id);
        listed
    }

    pub fn find(&self, id: u64) -> Option<&Body> {
        self.iter().find(|body| body.id == id)
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// The count of each kind, in the rulebook's order.
    pub fn census(&self) -> &[usize] {
        &self.census
    }

    pub fn next_id(&self) -> u64 {
        self.last_id + 1
    }

    pub fn attribute(&self, id: u64, name: &str) -> Option<i32> {
        self.attributes.get(name)?.get(&id).copied()
    }

    pub fn attributes_of(&self, id: u64) -> impl Iterator<Item = (&str, i32)> {
        let all = self.attributes.iter();
        all.filter_map(move |(name, values)| Some((name.as_str(), *values.get(&id)?)))
    }

    pub fn set_attribute(&mut self, id: u64, name: &str, value: i32) {
        self.attributes
            .entry(name.to_owned())
            .or_default()
            .insert(id, value);
    }

    /// The places, by which a turn's second phase names objects: first the fixed, then the animals.
    pub(super) fn places(&self) -> Range<u32> {
        0..(self.fixed.len() + self.animals.len()) as u32
    }

    pub(super) fn body(&self, place: u32) -> &Body {
        match (place as usize).checked_sub(self.fixed.len()) {
            None => &self.fixed[place as usize],
            Some(animal) => &self.animals[animal],
        }
    }

    pub(super) fn body_mut(&mut self, place: u32) -> &mut Body {
        match (place as usize).checked_sub(self.fixed.len()) {
            None => &mut self.fixed[place as usize],
            Some(animal) => &mut self.animals[animal],
        }
    }

    /// Makes a new object as its kind has it, and lends it back to be changed.
    pub(super) fn add(
        &mut self,
        book: &Rulebook,
        kind: KindId,
        at: Cell,
        rng: &mut Rng,
    ) -> &mut Body {
        let species = book.kind(kind);
        let (health, sex) = match species.class {
            Class::Animal if rng.random() => (species.figures.health, Sex::Female),
            Class::Animal => (species.figures.health, Sex::Male),
            Class::Plant => (species.figures.health, Sex::None),
            Class::Thing => (0, Sex::None),
        };
        self.last_id += 1;
        self.count += 1;
        self.census[usize::from(kind)] += 1;
        self.newcomers.push_mut(Body {
            id: self.last_id,
            at,
            health: health as i32,
            kind,
            sex,
            ..Body::default()
        })
    }

    pub(super) fn remove(&mut self, place: u32) {
        let Body { id, kind, .. } = self.vacate(place);
        self.count -= 1;
        self.census[usize::from(kind)] -= 1;
        self.attributes
            .values_mut()
            .for_each(|values| _ = values.remove(&id));
    }

    /// Moves an object without disturbing the order, by having it arrive as a newcomer.
    pub(super) fn carry(&mut self, place: u32, at: Cell) {
        let body = self.vacate(place);
        self.newcomers.push(Body { at, ..body });
    }

    fn vacate(&mut self, place: u32) -> Body {
        self.vacant += usize::from((place as usize) < self.fixed.len());
        let body = self.body_mut(place);
        std::mem::replace(
            body,
            Body {
                standing: Standing::Gone,
                ..*body
            },
        )
    }

    /// Gives the newcomers their places.
    pub fn settle(&mut self) {
        if self.vacant > self.fixed.len() / VACANCY {
            self.fixed.retain(Body::is_present);
            self.vacant = 0;
        }
        let settled = self.fixed.len();
        for body in std::mem::take(&mut self.newcomers) {
            let list = if body.is_animal() {
                &mut self.animals
            } else {
                &mut self.fixed
            };
            list.push(body);
        }
        if self.fixed.len() > settled {
            self.fixed.sort_by_key(|body| body.at);
        }
    }

    /// Whether every body, the removed included, passes the test, and the lists are as a run leaves them.
    pub(super) fn is_valid(&self, fits: impl Fn(&Body) -> bool) -> bool {
        [&self.fixed, &self.animals, &self.newcomers]
            .into_iter()
            .flatten()
            .all(fits)
            && self.fixed.is_sorted_by_key(|body| body.at)
            && !self.fixed.iter().any(Body::is_animal)
            && self.animals.iter().all(Body::is_animal)
    }

    /// Works out the counts, which are not saved.
    pub(super) fn recount(&mut self, book: &Rulebook) {
        let mut census = vec![0; book.kinds.len()];
        self.iter()
            .for_each(|body| census[usize::from(body.kind)] += 1);
        (self.count, self.census) = (census.iter().sum(), census);
    }
}
