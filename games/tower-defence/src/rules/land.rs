//! The grid of a map, and what each cell holds.

use igroteka_sdk::level::character;
use igroteka_sdk::{Vec2, Words, tr, vec2};
use serde::{Deserialize, Serialize};

use super::Road;

/// A cell whose middle is nearer than this to a road is part of it.
const ROADSIDE: f32 = 46.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cell {
    pub column: i16,
    pub row: i16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ground {
    Free,
    Road,
    Spawn,
    Castle,
    /// Covered by the sides or the top of a cave or a castle.
    Walls,
    Tree,
    Rock,
    House,
    Water,
    Bridge,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Land([[Ground; Land::COLUMNS]; Land::ROWS]);

/// What is wrong with a map, and the row that shows it.
#[derive(Debug)]
pub(super) struct LandError {
    pub row: usize,
    pub cause: Words,
}

impl Cell {
    /// The side of a cell. Every length in the rules is in the same unit.
    pub const SIDE: f32 = 64.0;

    pub fn containing(point: Vec2) -> Self {
        let Vec2 { x, y } = (point / Self::SIDE).floor();
        Self {
            column: x as i16,
            row: y as i16,
        }
    }

    pub fn centre(self) -> Vec2 {
        (vec2(self.column.into(), self.row.into()) + 0.5) * Self::SIDE
    }

    pub fn shifted(self, columns: i16, rows: i16) -> Self {
        Self {
            column: self.column.saturating_add(columns),
            row: self.row.saturating_add(rows),
        }
    }

    pub fn neighbours(self) -> [Self; 4] {
        [(1, 0), (0, 1), (-1, 0), (0, -1)].map(|(columns, rows)| self.shifted(columns, rows))
    }

    fn error(self, cause: Words) -> LandError {
        LandError {
            row: self.row as usize,
            cause: cause.with("column", i32::from(self.column) + 1),
        }
    }
}

impl Ground {
    fn of(letter: char) -> Option<Self> {
        Some(match letter {
            '.' => Self::Free,
            '#' => Self::Road,
            's' => Self::Spawn,
            'c' => Self::Castle,
            't' => Self::Tree,
            'r' => Self::Rock,
            'h' => Self::House,
            '~' => Self::Water,
            _ => return None,
        })
    }

    pub fn is_road(self) -> bool {
        matches!(self, Self::Road | Self::Bridge | Self::Spawn | Self::Castle)
    }

    pub fn is_wet(self) -> bool {
        matches!(self, Self::Water | Self::Bridge)
    }
}

impl Land {
    pub const COLUMNS: usize = 20;
    pub const ROWS: usize = 9;

    pub(super) fn read(rows: [&str; Self::ROWS]) -> Result<Self, LandError> {
        let mut land = Self([[Ground::Free; Self::COLUMNS]; Self::ROWS]);
        for (row, letters) in rows.into_iter().enumerate() {
            let error = |cause| LandError { row, cause };
            let ground = |letter| {
                let cause = || error(tr("mistake-letter").with("character", character(letter)));
                Ground::of(letter).ok_or_else(cause)
            };
            let grounds: Vec<_> = letters
                .trim()
                .chars()
                .map(ground)
                .collect::<Result<_, _>>()?;
            land.0[row] = grounds.try_into().map_err(|all: Vec<_>| {
                let cause = tr("mistake-cells").with("wanted", Self::COLUMNS);
                error(cause.with("count", all.len()))
            })?;
        }
        Ok(land)
    }

    pub fn cells() -> impl Iterator<Item = Cell> {
        let row = |row| (0..Self::COLUMNS as i16).map(move |column| Cell { column, row });
        (0..Self::ROWS as i16).flat_map(row)
    }

    /// What a cell holds, or `None` off the map.
    pub fn ground(&self, cell: Cell) -> Option<Ground> {
        let row = self.0.get(usize::try_from(cell.row).ok()?)?;
        row.get(usize::try_from(cell.column).ok()?).copied()
    }

    pub(super) fn contains(&self, point: Vec2) -> bool {
        point.is_finite() && self.ground(Cell::containing(point)).is_some()
    }

    pub fn all(&self, wanted: Ground) -> impl Iterator<Item = Cell> {
        Self::cells().filter(move |&cell| self.ground(cell) == Some(wanted))
    }

    fn only(&self, wanted: Ground, if_none: Words, if_two: Words) -> Result<Cell, LandError> {
        let mut cells = self.all(wanted);
        match (cells.next(), cells.next()) {
            (Some(cell), None) => Ok(cell),
            (_, Some(second)) => Err(second.error(if_two)),
            (None, _) => Err(LandError {
                row: 0,
                cause: if_none,
            }),
        }
    }

    fn set(&mut self, cell: Cell, ground: Ground) {
        self.0[cell.row as usize][cell.column as usize] = ground;
    }

    /// Marks the free cells that a cave or a castle covers: it is three cells wide and two high.
    fn wall_in(&mut self, gate: Cell) {
        for (columns, rows) in [(-1, 0), (1, 0), (-1, -1), (0, -1), (1, -1)] {
            let cell = gate.shifted(columns, rows);
            if self.ground(cell) == Some(Ground::Free) {
                self.set(cell, Ground::Walls);
            }
        }
    }

    /// Marks the cells under roads that are given as points, and bridges any water there.
    pub(super) fn lay(&mut self, roads: &[Road]) -> Result<(), LandError> {
        if let Some(cell) = Self::cells().find(|&it| self.ground(it).is_some_and(Ground::is_road)) {
            return Err(cell.error(tr("mistake-road-twice")));
        }
        let is_on_road = |cell: &Cell| {
            roads
                .iter()
                .any(|it| it.distance_to(cell.centre()) < ROADSIDE)
        };
        for cell in Self::cells().filter(is_on_road) {
            match self.ground(cell) {
                Some(Ground::Water) => self.set(cell, Ground::Bridge),
                _ => self.set(cell, Ground::Road),
            }
        }
        for road in roads {
            for (gate, ground) in [
                (road.cave(), Ground::Spawn),
                (road.castle(), Ground::Castle),
            ] {
                self.set(Cell::containing(gate), ground);
                self.wall_in(Cell::containing(gate));
            }
        }
        Ok(())
    }

    /// Follows the road that the letters show, from the spawn to the castle.
    pub(super) fn trace_road(&mut self) -> Result<Road, LandError> {
        let spawn = self.only(
            Ground::Spawn,
            tr("mistake-no-spawn"),
            tr("mistake-second-spawn"),
        )?;
        let castle = self.only(
            Ground::Castle,
            tr("mistake-no-castle"),
            tr("mistake-second-castle"),
        )?;
        self.wall_in(spawn);
        self.wall_in(castle);
        let mut road = vec![spawn];
        while let Some(&last) = road.last().filter(|&&it| it != castle) {
            let is_onward = |cell: &Cell| {
                self.ground(*cell).is_some_and(Ground::is_road) && !road.contains(cell)
            };
            match Vec::from_iter(last.neighbours().into_iter().filter(is_onward))[..] {
                [next] => road.push(next),
                [] => return Err(last.error(tr("mistake-road-ends"))),
                _ => return Err(last.error(tr("mistake-road-forks"))),
            }
        }
        match self.all(Ground::Road).find(|cell| !road.contains(cell)) {
            Some(stray) => Err(stray.error(tr("mistake-road-stray"))),
            None => Ok(Road::through(&Vec::from_iter(
                road.into_iter().map(Cell::centre),
            ))),
        }
    }
}
