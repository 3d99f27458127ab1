//! Scatters a world's first objects where they can live. No two fixed things share a cell.

use std::collections::BTreeSet;

use igroteka_sdk::prelude::*;

use super::seed::derive_seed;
use super::{Cell, Class, Habitat, KindId, Medium, Objection, World};

pub struct Scatter<'a> {
    world: &'a mut World,
    grounds: [Ground; 2],
}

/// The cells of one medium. The first `free` of them have no plant or thing.
struct Ground {
    medium: Medium,
    cells: Vec<Cell>,
    free: usize,
}

impl<'a> Scatter<'a> {
    pub fn over(world: &'a mut World) -> Self {
        let fixed = world.objects.iter().filter(|body| !body.is_animal());
        let taken = BTreeSet::from_iter(fixed.map(|body| body.at));
        let grounds = [Medium::Land, Medium::Water].map(|medium| {
            let is_here = |cell: &Cell| world.terrain.medium(*cell) == medium;
            let all = world.terrain.cells().filter(is_here);
            let mut cells = Vec::from_iter(all.filter(|cell| !taken.contains(cell)));
            let free = cells.len();
            cells.extend(taken.iter().copied().filter(is_here));
            Ground {
                medium,
                cells,
                free,
            }
        });
        Self { world, grounds }
    }

    /// How many of a kind its `abundance` asks for in a world of `others` objects, limited to the
    /// room that is left.
    pub fn abundance(&self, kind: KindId, others: usize) -> usize {
        let room: usize = self.room_for(kind).iter().sum();
        let wanted = others as u64 * u64::from(self.world.book.kind(kind).abundance) / 1000;
        room.min(wanted as usize)
    }

    pub fn scatter(&mut self, kind: KindId, count: usize) -> Result<(), Objection> {
        self.world.check_room(count)?;
        let species = self.world.book.kind(kind);
        let (is_fixed, mut room) = (!species.is_animal(), self.room_for(kind));
        let needed = if is_fixed { count } else { count.min(1) };
        if room.iter().sum::<usize>() < needed {
            return Err(Objection::NoRoom(kind, room.iter().sum()));
        }
        let mut rng = Rng::seed_from_u64(derive_seed(self.world.seed, 0, &species.name));
        for _ in 0..count {
            let drawn = rng.random_range(0..room[0] + room[1]);
            let (side, index) = drawn
                .checked_sub(room[0])
                .map_or((0, drawn), |index| (1, index));
            let ground = &mut self.grounds[side];
            let at = ground.cells[index];
            if is_fixed {
                ground.free -= 1;
                ground.cells.swap(index, ground.free);
                room[side] -= 1;
            }
            (self.world.objects).add(&self.world.book, (kind, at), &[], &mut rng);
        }
        Ok(())
    }

    /// How many cells of each ground the kind may be put on.
    fn room_for(&self, kind: KindId) -> [usize; 2] {
        let species = self.world.book.kind(kind);
        self.grounds
            .each_ref()
            .map(|ground| match (species.class, ground.medium) {
                (_, medium) if !species.settles_in(medium) => 0,
                (Class::Thing, Medium::Water) if species.habitat == Habitat::Anywhere => 0,
                (Class::Animal, _) => ground.cells.len(),
                (Class::Plant | Class::Thing, _) => ground.free,
            })
    }
}
