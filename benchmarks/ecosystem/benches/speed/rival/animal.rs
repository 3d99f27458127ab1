//! The animal as an agent, whose step is the first phase of a turn: movement.

use krabmaga::engine::agent::Agent;
use krabmaga::engine::location::Int2D;
use krabmaga::engine::state::State;
use krabmaga::rand::Rng;
use krabmaga::rand_pcg::Pcg64Mcg;

use super::ground::Ground;
use super::state::Ecosystem;
use crate::kind::{Kind, Species};
use crate::run::Sex;

const DIRECTIONS: [(i32, i32); 8] = [
    (0, -1),
    (1, -1),
    (1, 0),
    (1, 1),
    (0, 1),
    (-1, 1),
    (-1, 0),
    (-1, -1),
];

#[derive(Clone, Copy)]
pub struct Animal {
    /// The index of its `Life`.
    pub id: u32,
    pub at: Int2D,
    pub species: Species,
}

/// The part of an animal that others change. The state keeps it, since they cannot reach an agent.
#[derive(Clone, Copy)]
pub struct Life {
    pub kind: Kind,
    pub sex: Sex,
    pub health: i32,
    pub pregnancy: u8,
}

impl Life {
    pub fn is_alive(&self) -> bool {
        self.health > 0
    }
}

impl Agent for Animal {
    fn step(&mut self, state: &mut dyn State) {
        let state = Ecosystem::of(state);
        if state.lives[self.id as usize].is_alive() {
            self.wander(&state.ground, &mut state.rng);
            state.animals.set_object_location(self.id, &self.at);
        }
    }

    fn is_stopped(&mut self, state: &mut dyn State) -> bool {
        !Ecosystem::of(state).lives[self.id as usize].is_alive()
    }
}

impl Animal {
    fn wander(&mut self, ground: &Ground, rng: &mut Pcg64Mcg) {
        let direction = DIRECTIONS[rng.random_range(0..DIRECTIONS.len())];
        let in_water = ground.cell(self.at).water;
        let can_fly = self.species.fly > 0;
        if can_fly && (self.surface_speed(in_water) == 0 || rng.random()) {
            self.fly(direction, ground);
        } else {
            self.swim_or_walk(direction, in_water, ground);
        }
    }

    fn surface_speed(&self, in_water: bool) -> u8 {
        if in_water {
            self.species.swim
        } else {
            self.species.walk
        }
    }

    fn fly(&mut self, direction: (i32, i32), ground: &Ground) {
        for _ in 0..self.species.fly {
            let Some(next) = ground.beside(self.at, direction) else {
                break;
            };
            self.at = next;
        }
    }

    fn swim_or_walk(&mut self, direction: (i32, i32), in_water: bool, ground: &Ground) {
        for _ in 0..self.surface_speed(in_water) {
            let Some(next) = ground.beside(self.at, direction) else {
                break;
            };
            let cell = ground.cell(next);
            if self.surface_speed(cell.water) == 0 {
                break;
            }
            self.at = next;
            if cell.water != in_water || cell.obstacle {
                break;
            }
        }
    }
}
