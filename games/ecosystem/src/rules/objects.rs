//! Every object of a world, with a running count of each kind.

use std::ops::Range;

use igroteka_sdk::prelude::*;
use igroteka_sdk::state::Packed;

use super::particulars::{OwnFigures, Particulars};
use super::{Body, Cell, Class, Figure, KindId, Rulebook, Sex, Standing};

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
    pub particulars: Particulars,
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

    /// The places, by which a turn's second phase names objects: first the fixed, then the animals.
    pub(super) fn places(&self) -> Range<u32> {
        0..(self.fixed.len() + self.animals.len()) as u32
    }

    /// The newcomers' places, which follow the others'.
    pub(super) fn new_places(&self) -> Range<u32> {
        let first = self.places().end;
        first..first + self.newcomers.len() as u32
    }

    #[inline]
    pub(super) fn body(&self, place: u32) -> &Body {
        match (place as usize).checked_sub(self.fixed.len()) {
            None => &self.fixed[place as usize],
            Some(animal) if animal < self.animals.len() => &self.animals[animal],
            Some(later) => &self.newcomers[later - self.animals.len()],
        }
    }

    #[inline]
    pub(super) fn body_mut(&mut self, place: u32) -> &mut Body {
        match (place as usize).checked_sub(self.fixed.len()) {
            None => &mut self.fixed[place as usize],
            Some(animal) if animal < self.animals.len() => &mut self.animals[animal],
            Some(later) => &mut self.newcomers[later - self.animals.len()],
        }
    }

    pub(super) fn animals_at(&self, places: &Range<u32>) -> &[Body] {
        let offset = self.fixed.len();
        &self.animals[places.start as usize - offset..places.end as usize - offset]
    }

    /// Makes a new object as its kind and its parents have it, and lends it back to be changed.
    pub(super) fn add(
        &mut self,
        book: &Rulebook,
        (kind, at): (KindId, Cell),
        parents: &[OwnFigures],
        rng: &mut Rng,
    ) -> &mut Body {
        let species = book.kind(kind);
        let sex = match species.class {
            Class::Animal if rng.random() => Sex::Female,
            Class::Animal => Sex::Male,
            Class::Plant | Class::Thing => Sex::None,
        };
        self.last_id += 1;
        self.count += 1;
        self.census[usize::from(kind)] += 1;
        let id = self.last_id;
        for (&figure, heredity) in &species.heredity {
            let value = heredity.draw(figure, species, parents, rng);
            self.particulars.set_figure(id, figure, Some(value));
        }
        let mut body = Body {
            id,
            at,
            kind,
            sex,
            ..Body::default()
        };
        body.health = match self.figure(book, &body, Figure::MaxHealth) {
            _ if !species.is_creature() => 0,
            0 => self.figure(book, &body, Figure::Health),
            most => self.figure(book, &body, Figure::Health).min(most),
        } as i32;
        self.newcomers.push_mut(body)
    }

    /// A creature's own value of a figure, or else its kind's.
    #[inline]
    pub(super) fn figure(&self, book: &Rulebook, body: &Body, figure: Figure) -> u32 {
        let own = self.particulars.own(figure).and_then(|it| it.get(&body.id));
        own.map_or_else(|| figure.of(book.kind(body.kind)), |&value| value)
    }

    pub(super) fn remove(&mut self, place: u32) {
        let Body { id, kind, .. } = self.vacate(place);
        self.count -= 1;
        self.census[usize::from(kind)] -= 1;
        self.particulars.forget(id);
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
        let mut arriving = Vec::new();
        for body in std::mem::take(&mut self.newcomers) {
            match (body.is_present(), body.is_animal()) {
                (true, true) => self.animals.push(body),
                (true, false) => arriving.push(body),
                (false, _) => {}
            }
        }
        self.merge_fixed(arriving);
    }

    /// Puts each arrival where a stable sort would, moving whole stretches from the back.
    ///
    /// Vacant places must not be reused. They count in a cell's crowd, which decides how many random
    /// numbers a meal draws, so a seed would give another run.
    fn merge_fixed(&mut self, mut arriving: Vec<Body>) {
        // One number is quicker to compare than a cell.
        arriving.sort_by_key(|body| u32::from(body.at.y) << u16::BITS | u32::from(body.at.x));
        let mut end = self.fixed.len();
        self.fixed.resize(end + arriving.len(), Body::default());
        for (earlier, body) in arriving.into_iter().enumerate().rev() {
            let start = self.fixed[..end].partition_point(|it| it.at <= body.at);
            self.fixed.copy_within(start..end, start + earlier + 1);
            (self.fixed[start + earlier], end) = (body, start);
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
            && self.last_id < u64::MAX / 2
            && self.particulars.is_valid()
    }

    /// Works out the counts, which are not saved.
    pub(super) fn recount(&mut self, book: &Rulebook) {
        let mut census = vec![0; book.kinds.len()];
        self.iter()
            .for_each(|body| census[usize::from(body.kind)] += 1);
        (self.count, self.census) = (census.iter().sum(), census);
    }
}
