//! The fast path of movement, for animals that have their kind's speeds and that no add-on affects.
//!
//! What an animal meets is unpredictable, so a move of up to two cells is worked out without
//! branches.

use std::hint::select_unpredictable;

use igroteka_sdk::prelude::*;

use super::{BLOCK, DIRECTIONS, Direction, Gait, Gaits, gaits_of};
use crate::rules::turn::Turn;
use crate::rules::{Body, Cell, Event, Log, Mode, Standing, Terrain, What, World};

struct Wanderers {
    /// The gaits of each kind.
    gaits: Vec<Gaits>,
    courses: [Course; DIRECTIONS.len()],
}

/// A direction across one map.
struct Course {
    direction: Direction,
    /// What one step adds to a cell's index in the terrain.
    stride: i32,
    /// The steps from the first column, and from the first row, to the edge ahead.
    to_edge: (i32, i32),
}

pub fn move_kinds(turn: &mut Turn, stays: &[bool], mut rng: Rng) {
    let World {
        book,
        terrain,
        objects,
        ..
    } = &mut *turn.world;
    let kinds = book.kinds.iter().zip(stays);
    let gaits =
        kinds.map(|(species, &stays)| gaits_of(|mode| if stays { 0 } else { species.speed(mode) }));
    let wanderers = Wanderers {
        gaits: gaits.collect(),
        courses: DIRECTIONS.map(|direction| Course::across(terrain, direction)),
    };
    let mut draws = [0_u8; BLOCK];
    for block in objects.animals.chunks_mut(BLOCK) {
        rng.fill(&mut draws[..block.len()]);
        let logged = (turn.log == Log::On).then(|| block.to_vec());
        wanderers.move_block(terrain, block, &draws);
        for ((before, after), &draw) in logged.iter().flatten().zip(&*block).zip(&draws) {
            let Gait { mode, speed, .. } = *wanderers.gait(terrain, before, draw);
            if before.standing == Standing::Free && speed > 0 {
                let from = before.at;
                (turn.report.events).push(Event::new(What::Move { mode, from }, after));
            }
        }
    }
}

impl Wanderers {
    /// Not inlined, so that the compiler keeps the map's dimensions in registers.
    #[inline(never)]
    fn move_block(&self, terrain: &Terrain, block: &mut [Body], draws: &[u8]) {
        for (body, &draw) in block.iter_mut().zip(draws) {
            let course = &self.courses[usize::from(draw) % DIRECTIONS.len()];
            let end = course.travel(terrain, body.at, self.gait(terrain, body, draw));
            body.at = select_unpredictable(body.standing == Standing::Free, end, body.at);
        }
    }

    fn gait(&self, terrain: &Terrain, body: &Body, draw: u8) -> &Gait {
        let coin = usize::from(draw) / DIRECTIONS.len() % 2;
        &self.gaits[usize::from(body.kind)][terrain.medium(body.at) as usize][coin]
    }
}

impl Course {
    fn across(terrain: &Terrain, direction @ (dx, dy): Direction) -> Self {
        let to_edge = |side: u16, step: i32| match step {
            1.. => i32::from(side) - 1,
            0 => i32::MAX,
            ..0 => 0,
        };
        Self {
            direction,
            stride: dy * i32::from(terrain.width()) + dx,
            to_edge: (to_edge(terrain.width(), dx), to_edge(terrain.height(), dy)),
        }
    }

    /// Where a move ends. The starting cell is not looked at, so an obstacle can be left.
    #[inline]
    fn travel(&self, terrain: &Terrain, from: Cell, gait: &Gait) -> Cell {
        let ((dx, dy), x, y) = (self.direction, i32::from(from.x), i32::from(from.y));
        let room = (self.to_edge.0 - dx * x).min(self.to_edge.1 - dy * y);
        let (mut steps, mut seen) = (gait.speed.min(room), 0);
        let is_grounded = gait.mode != Mode::Fly;
        loop {
            // Counted in half steps: a shore is met half a step before its cell, and an obstacle on it.
            let met = terrain.first_hindrance(from, self.stride, seen);
            let end = seen + ((met + u32::from(gait.amphibious)) / 2) as i32;
            steps = select_unpredictable(is_grounded, steps.min(end), steps);
            seen += Terrain::SIGHT;
            if select_unpredictable(is_grounded, steps, 0) <= seen {
                return Cell::new((x + dx * steps) as u16, (y + dy * steps) as u16);
            }
        }
    }
}
