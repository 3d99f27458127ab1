//! Where everything is once the animals have moved, and where they have met something.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};

use super::objects::Objects;
use super::sorting::{Order, row_range};
use super::sweep::{find_all, sift};
use super::{Body, Cell, KindId, Terrain, World};

/// Up to this many objects, counting them beats searching for their end.
const FEW: usize = 8;
/// A search of more places than this is remembered, since each of a crowd may ask for the same one.
const MANY: usize = 64;

/// Finds objects by cell and by kind, as their [places](Objects::body). A rule may have removed the
/// object in a place since the index was built.
#[derive(Clone, Default)]
pub struct Index {
    pub meetings: Vec<Meeting>,
    /// The females who were pregnant as the turn began.
    pub expecting: Vec<u32>,
    /// The kind in each place, as a byte, which is far quicker to search than the bodies.
    kinds: Vec<u8>,
    order: Order,
    unsorted: Vec<Body>,
    /// Where each row ends among the fixed things.
    fixed_row_ends: Vec<u32>,
    /// For each column, the end of the fixed things last seen in it, which may be rows above.
    fixed_ends: Vec<u32>,
    /// For a starting place and a kind, the place up to which a search has found none of that kind.
    searched: RefCell<BTreeMap<(u32, KindId), u32>>,
}

/// A cell with an animal and something else.
#[derive(Clone)]
pub struct Meeting {
    pub fixed: Range<u32>,
    pub animals: Range<u32>,
}

impl Index {
    /// Sorts the animals by cell, drops those that were removed, and indexes the result.
    pub fn rebuild(&mut self, objects: &mut Objects, terrain: &Terrain) {
        let Objects { fixed, animals, .. } = objects;
        self.order.find(animals, terrain);
        self.fixed_row_ends.clear();
        self.searched.get_mut().clear();
        self.meetings.clear();
        self.expecting.clear();
        self.kinds.resize(fixed.len() + animals.len(), 0);
        self.fixed_ends.clear();
        self.fixed_ends.resize(terrain.width().into(), 0);
        std::mem::swap(animals, &mut self.unsorted);
        animals.clear();
        animals.reserve(self.unsorted.len());
        let mut fixed_start = 0;
        // Each row is surveyed at once, while it is in the processor's cache.
        for y in 0..terrain.height() {
            let start = animals.len();
            animals.extend(self.order.row(y, &self.unsorted));
            let fixed_end = self.note_fixed(fixed, fixed_start, y);
            self.survey(
                &animals[start..],
                fixed.len() + start,
                fixed,
                fixed_start as u32,
            );
            self.fixed_row_ends.push(fixed_end as u32);
            fixed_start = fixed_end;
        }
        self.kinds.truncate(fixed.len() + animals.len());
    }

    /// The places of a kind's objects.
    pub fn members(&self, world: &World, kind: KindId) -> Vec<u32> {
        let (fixed, animals) = self.kinds.split_at(world.objects.fixed.len());
        let (first, kinds) = match world.book.kind(kind).is_animal() {
            true => (fixed.len(), animals),
            false => (0, fixed),
        };
        let mut places = Vec::with_capacity(world.objects.census()[usize::from(kind)]);
        places.extend(find_all(kinds, kind as u8).map(|offset| (first + offset) as u32));
        places
    }

    /// The nearest other object of a kind, at most `reach` cells across and down from the one at `from`.
    pub fn nearest(&self, world: &World, from: u32, kind: KindId, reach: u16) -> Option<u32> {
        let (objects, is_animal) = (&world.objects, world.book.kind(kind).is_animal());
        let Cell { x, y } = objects.body(from).at;
        let rows =
            y.saturating_sub(reach)..=y.saturating_add(reach).min(world.terrain.height() - 1);
        let first_in_row = |y: u16, left: u16| {
            let columns = left..=x.saturating_add(reach);
            let places = match is_animal {
                true => self.animals_in(objects, y, columns),
                false => within(&objects.fixed, &self.fixed_row_ends, y, columns),
            };
            match self.first_of(objects, places.clone(), kind)? {
                place if place == from => self.first_of(objects, place + 1..places.end, kind),
                place => Some(place),
            }
        };
        let one_on_each_cell = rows.flat_map(|y| {
            let next = move |&place: &u32| first_in_row(y, objects.body(place).at.x + 1);
            std::iter::successors(first_in_row(y, x.saturating_sub(reach)), next)
        });
        one_on_each_cell.min_by_key(|&place| {
            let at = objects.body(place).at;
            u32::from(at.x.abs_diff(x)).pow(2) + u32::from(at.y.abs_diff(y)).pow(2)
        })
    }

    fn first_of(&self, objects: &Objects, places: Range<u32>, kind: KindId) -> Option<u32> {
        let is_one = |&place: &u32| {
            self.kinds[place as usize] == kind as u8 && objects.body(place).is_present()
        };
        if places.len() <= MANY {
            return places.clone().find(is_one);
        }
        let mut searched = self.searched.borrow_mut();
        let start = searched.entry((places.start, kind)).or_insert(places.start);
        let found = (*start..places.end).find(is_one);
        *start = found.unwrap_or(places.end.max(*start));
        found
    }

    /// The places of the plants and things on a cell of the map.
    pub fn fixed_at(&self, objects: &Objects, cell: Cell) -> Range<u32> {
        within(
            &objects.fixed,
            &self.fixed_row_ends,
            cell.y,
            cell.x..=cell.x,
        )
    }

    /// The places of the animals in some columns of a row of the map.
    pub fn animals_in(
        &self,
        objects: &Objects,
        y: u16,
        columns: RangeInclusive<u16>,
    ) -> Range<u32> {
        let (found, offset) = (
            within(&objects.animals, &self.order.row_ends, y, columns),
            objects.fixed.len() as u32,
        );
        offset + found.start..offset + found.end
    }

    /// Notes the fixed things of row `y`, which begin at `start`, and returns where they end.
    fn note_fixed(&mut self, fixed: &[Body], start: usize, y: u16) -> usize {
        let (fixed_ends, mut end) = (self.fixed_ends.as_mut_slice(), start);
        let row = fixed[start..].iter().take_while(|body| body.at.y == y);
        for (body, kind) in row.zip(&mut self.kinds[start..]) {
            end += 1;
            (*kind, fixed_ends[usize::from(body.at.x)]) = (body.kind as u8, end as u32);
        }
        end
    }

    /// Notes the kinds, the pregnancies and the meetings of one row's animals, from the place `start`.
    fn survey(&mut self, row: &[Body], start: usize, fixed: &[Body], fixed_start: u32) {
        let place = |offset: usize| (start + offset) as u32;
        for (kind, body) in self.kinds[start..].iter_mut().zip(row) {
            *kind = body.kind as u8;
        }
        self.expecting
            .extend(sift(row, |body| body.pregnancy > 0).map(place));

        let (fixed_ends, mut previous) = (self.fixed_ends.as_slice(), None);
        let has_company = |body: &Body| {
            (previous.replace(body.at.x) == Some(body.at.x))
                | (fixed_ends[usize::from(body.at.x)] > fixed_start)
        };
        for offset in sift(row, has_company) {
            let at = row[offset].at;
            let follows = offset > 0 && row[offset - 1].at == at;
            match self.meetings.last_mut() {
                Some(meeting) if follows && meeting.animals.end == place(offset) => {
                    meeting.animals.end += 1
                }
                _ => {
                    let end = fixed_ends[usize::from(at.x)];
                    let here = fixed[..end as usize]
                        .iter()
                        .rev()
                        .take_while(|body| body.at == at);
                    self.meetings.push(Meeting {
                        fixed: end - here.count() as u32..end,
                        animals: place(offset - usize::from(follows))..place(offset + 1),
                    });
                }
            }
        }
    }
}

fn within(bodies: &[Body], row_ends: &[u32], y: u16, columns: RangeInclusive<u16>) -> Range<u32> {
    let places = row_range(row_ends, y);
    let (start, row) = (places.start as u32, &bodies[places]);
    let before = row.partition_point(|body| body.at.x < *columns.start());
    let (onwards, is_inside) = (&row[before..], |body: &Body| body.at.x <= *columns.end());
    // Nearly always there are few, but there may be a million.
    let count = match onwards
        .iter()
        .take(FEW)
        .take_while(|body| is_inside(body))
        .count()
    {
        FEW => onwards.partition_point(is_inside),
        count => count,
    };
    start + before as u32..start + (before + count) as u32
}
