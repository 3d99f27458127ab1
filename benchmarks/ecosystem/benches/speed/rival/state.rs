//! The model's state, which runs the second phase of a turn once every agent has moved.

use std::any::Any;
use std::cell::RefCell;

use krabmaga::engine::fields::field::Field;
use krabmaga::engine::fields::sparse_object_grid_2d::SparseGrid2D;
use krabmaga::engine::location::Int2D;
use krabmaga::engine::schedule::Schedule;
use krabmaga::engine::state::State;
use krabmaga::rand::SeedableRng;
use krabmaga::rand_pcg::Pcg64Mcg;

use super::animal::{Animal, Life};
use super::ground::Ground;
use super::meeting::Visitor;
use crate::kind::Kind;
use crate::map::Map;
use crate::run::{Census, Object};

pub struct Ecosystem {
    pub ground: Ground,
    /// The ids of the animals that have moved this turn. At this density the sparse grid is faster
    /// than the dense one. Its hash order keeps a seed from fixing the run, which the model is
    /// let off, since sorting would cost it time.
    pub animals: SparseGrid2D<u32>,
    pub lives: Vec<Life>,
    pub rng: Pcg64Mcg,
    unscheduled: Vec<Animal>,
    /// The grid's contents, cell by cell. Asking it for each cell's would allocate every time.
    visitors: Vec<Visitor>,
}

impl Ecosystem {
    pub fn new(map: &Map, objects: &[Object], seed: u64) -> Self {
        let side = map.side as i32;
        let mut state = Self {
            ground: Ground::new(map),
            animals: SparseGrid2D::new(side, side),
            lives: Vec::new(),
            rng: Pcg64Mcg::seed_from_u64(seed),
            unscheduled: Vec::new(),
            visitors: Vec::new(),
        };
        for object in objects {
            state.add(object);
        }
        state.ground.sort();
        state
    }

    pub fn of(state: &mut dyn State) -> &mut Self {
        let state = state.as_any_mut().downcast_mut();
        state.expect("animals are scheduled only in an ecosystem")
    }

    pub fn add_animal(&mut self, life: Life, at: Int2D) {
        self.unscheduled.push(Animal {
            id: self.lives.len() as u32,
            at,
            species: life.kind.species().expect("an animal has a species"),
        });
        self.lives.push(life);
    }

    pub fn census(&self) -> Census {
        let mut counts = [0; Kind::ALL.len()];
        counts[Kind::Stone as usize] = self.ground.stones;
        for plant in self.ground.plants() {
            counts[plant.kind as usize] += 1;
        }
        for life in self.lives.iter().filter(|life| life.is_alive()) {
            counts[life.kind as usize] += 1;
        }
        let population = Kind::ALL.map(|kind| (kind.name(), counts[kind as usize]));
        Census {
            population: population.into(),
        }
    }

    fn add(&mut self, object: &Object) {
        let at = Int2D {
            x: object.x,
            y: object.y,
        };
        if let (Some(sex), Some(health)) = (object.sex, object.health) {
            let life = Life {
                kind: object.kind,
                sex,
                health,
                pregnancy: 0,
            };
            self.add_animal(life, at);
        } else {
            self.ground.add(object.kind, object.health, at);
        }
    }

    fn schedule_newcomers(&mut self, schedule: &mut Schedule, time: f32) {
        for animal in self.unscheduled.drain(..) {
            schedule.schedule_repeating(Box::new(animal), time, 0);
        }
    }

    fn interact(&mut self) {
        // The grid takes only a `Fn`.
        let visitors = RefCell::new(std::mem::take(&mut self.visitors));
        self.animals.iter_objects_unbuffered(|&at, &id| {
            let id = id as usize;
            visitors.borrow_mut().push(Visitor { id, at });
        });
        let mut visitors = visitors.into_inner();
        for company in visitors.chunk_by_mut(|one, other| one.at == other.at) {
            self.meet(company);
        }
        visitors.clear();
        self.visitors = visitors;
    }
}

impl State for Ecosystem {
    fn init(&mut self, schedule: &mut Schedule) {
        self.schedule_newcomers(schedule, 0.0);
    }

    fn after_step(&mut self, schedule: &mut Schedule) {
        self.interact();
        self.ground.grow();
        self.schedule_newcomers(schedule, schedule.time + 1.0);
    }

    fn update(&mut self, _step: u64) {
        self.animals.lazy_update();
    }

    /// Each run has a new state.
    fn reset(&mut self) {}

    fn as_any(&self) -> &dyn Any {
        self
    }

    fn as_any_mut(&mut self) -> &mut dyn Any {
        self
    }

    fn as_state(&self) -> &dyn State {
        self
    }

    fn as_state_mut(&mut self) -> &mut dyn State {
        self
    }
}
