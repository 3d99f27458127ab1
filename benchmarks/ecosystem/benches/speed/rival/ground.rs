//! What never moves: water and land, plants and stones.

use krabmaga::engine::fields::dense_number_grid_2d::DenseNumberGrid2D;
use krabmaga::engine::location::Int2D;

use crate::kind::Kind;
use crate::map::Map;

/// All that a moving animal asks of a cell, kept small for the cache.
#[derive(Clone, Copy, PartialEq)]
pub struct Cell {
    pub water: bool,
    pub obstacle: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Plant {
    pub kind: Kind,
    pub health: i32,
}

/// A bite must show at once, so the grids are used unbuffered, which also saves swapping them.
pub struct Ground {
    cells: DenseNumberGrid2D<Cell>,
    /// One a cell is enough: no two are scattered together, and none sprouts.
    plants: DenseNumberGrid2D<Plant>,
    /// Growing these is faster than sweeping the grid, which is mostly empty.
    planted: Vec<Int2D>,
    pub stones: u64,
}

impl Ground {
    pub fn new(map: &Map) -> Self {
        let side = map.side as i32;
        let cells = DenseNumberGrid2D::new(side, side);
        for x in 0..side {
            for y in 0..side {
                let cell = Cell {
                    water: map.is_water(x as usize, y as usize),
                    obstacle: false,
                };
                cells.set_value_location(cell, &Int2D { x, y });
            }
        }
        Self {
            cells,
            plants: DenseNumberGrid2D::new(side, side),
            planted: Vec::new(),
            stones: 0,
        }
    }

    /// Adds a plant or, with no health, a stone.
    pub fn add(&mut self, kind: Kind, health: Option<i32>, at: Int2D) {
        self.set_obstacle(at, kind.is_obstacle());
        if let Some(health) = health {
            assert!(self.plant(at).is_none(), "two plants start at {at}");
            self.set_plant(at, Plant { kind, health });
            self.planted.push(at);
        } else {
            self.stones += 1;
        }
    }

    /// Puts the plants in the grid's own order, so that growth goes straight through memory.
    pub fn sort(&mut self) {
        self.planted.sort_unstable_by_key(|at| (at.x, at.y));
    }

    pub fn cell(&self, at: Int2D) -> Cell {
        let cell = self.cells.get_value_unbuffered(&at);
        cell.expect("every cell is set")
    }

    /// The next cell in a direction, unless that is off the map.
    pub fn beside(&self, at: Int2D, (dx, dy): (i32, i32)) -> Option<Int2D> {
        let (x, y) = (at.x + dx, at.y + dy);
        let inside = (0..self.cells.width).contains(&x) && (0..self.cells.height).contains(&y);
        inside.then_some(Int2D { x, y })
    }

    pub fn plant(&self, at: Int2D) -> Option<Plant> {
        self.plants.get_value_unbuffered(&at)
    }

    pub fn plants(&self) -> impl Iterator<Item = Plant> {
        self.planted.iter().filter_map(|&at| self.plant(at))
    }

    /// A plant with no health left is removed.
    pub fn set_plant(&self, at: Int2D, plant: Plant) {
        if plant.health > 0 {
            self.plants.set_value_location(plant, &at);
        } else {
            self.plants.remove_value_location(&at);
            self.set_obstacle(at, false);
        }
    }

    pub fn grow(&mut self) {
        self.planted.retain(|at| {
            let Some(mut plant) = self.plants.get_value_unbuffered(at) else {
                return false;
            };
            plant.health += 1;
            self.plants.set_value_location(plant, at);
            true
        });
    }

    fn set_obstacle(&self, at: Int2D, obstacle: bool) {
        let mut cell = self.cell(at);
        cell.obstacle = obstacle;
        self.cells.set_value_location(cell, &at);
    }
}
