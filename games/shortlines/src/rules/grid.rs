//! Cells, their edges, and the six pieces of track that join two edges.
//!
//! The grid stands on a corner: east is to the lower right of the screen, and south to the lower
//! left. A point on the ground is in cells, with whole numbers at their centres.

use std::f32::consts::FRAC_PI_2;

use igroteka_sdk::{Vec2, vec2};
use serde::{Deserialize, Serialize};

/// A length along the track. Whole numbers keep every meeting of two trains exact.
pub type Distance = i32;

/// The side of a cell, and so the length of a straight.
pub const CELL: Distance = 6000;
/// A quarter of a circle whose radius is half a cell.
const ARC: Distance = 4712;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell {
    pub x: i16,
    pub y: i16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Side {
    North,
    East,
    South,
    West,
}

/// A piece of track, named by the two sides of the cell that it joins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Piece {
    EastWest,
    NorthSouth,
    WestNorth,
    EastSouth,
    SouthWest,
    NorthEast,
}

/// A piece in a particular cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Rail {
    pub cell: Cell,
    pub piece: Piece,
}

/// One edge of a cell, seen as a way into that cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Gate {
    pub cell: Cell,
    pub side: Side,
}

/// A rail, travelled one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Leg {
    pub rail: Rail,
    /// Whether the leg runs from the piece's second side to its first.
    pub contrary: bool,
}

impl Cell {
    /// The cell at a place on the screen's own axes. `column + row` is even for every cell.
    pub const fn at(column: i16, row: i16) -> Self {
        Self {
            x: (row + column) / 2,
            y: (row - column) / 2,
        }
    }

    pub fn containing(point: Vec2) -> Self {
        Self {
            x: point.x.round() as i16,
            y: point.y.round() as i16,
        }
    }

    /// The column on the screen: 0 in the middle, and positive to the right.
    pub fn column(self) -> i16 {
        self.x.saturating_sub(self.y)
    }

    /// The row on the screen, from 0 at the top.
    pub fn row(self) -> i16 {
        self.x.saturating_add(self.y)
    }

    pub fn centre(self) -> Vec2 {
        vec2(self.x.into(), self.y.into())
    }

    pub fn neighbour(self, side: Side) -> Self {
        let step = side.outward();
        Self {
            x: self.x.saturating_add(step.x as i16),
            y: self.y.saturating_add(step.y as i16),
        }
    }

    pub fn neighbours(self) -> [Self; 4] {
        Side::ALL.map(|side| self.neighbour(side))
    }

    pub fn gate(self, side: Side) -> Gate {
        Gate { cell: self, side }
    }

    pub fn rail(self, piece: Piece) -> Rail {
        Rail { cell: self, piece }
    }
}

impl Side {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    pub fn outward(self) -> Vec2 {
        [Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X][self as usize]
    }
}

impl Piece {
    pub const ALL: [Self; 6] = [
        Self::EastWest,
        Self::NorthSouth,
        Self::WestNorth,
        Self::EastSouth,
        Self::SouthWest,
        Self::NorthEast,
    ];

    pub fn sides(self) -> [Side; 2] {
        match self {
            Self::EastWest => [Side::East, Side::West],
            Self::NorthSouth => [Side::North, Side::South],
            Self::WestNorth => [Side::West, Side::North],
            Self::EastSouth => [Side::East, Side::South],
            Self::SouthWest => [Side::South, Side::West],
            Self::NorthEast => [Side::North, Side::East],
        }
    }

    pub fn is_straight(self) -> bool {
        matches!(self, Self::EastWest | Self::NorthSouth)
    }

    pub fn length(self) -> Distance {
        if self.is_straight() { CELL } else { ARC }
    }

    pub fn shared_side(self, other: Self) -> Option<Side> {
        let mut sides = self.sides().into_iter();
        sides.find(|side| other.sides().contains(side))
    }
}

impl Rail {
    /// The two directions in which this rail can be travelled.
    pub fn legs(self) -> [Leg; 2] {
        [false, true].map(|contrary| Leg {
            rail: self,
            contrary,
        })
    }

    pub fn middle(self) -> Vec2 {
        self.legs()[0].point(self.piece.length() / 2)
    }
}

impl Gate {
    /// The same edge, as the way into the cell on its other side.
    pub fn across(self) -> Self {
        self.cell.neighbour(self.side).gate(self.side.opposite())
    }

    pub fn point(self) -> Vec2 {
        self.cell.centre() + self.side.outward() / 2.0
    }

    /// The way over this piece, if it begins here.
    pub fn leg(self, piece: Piece) -> Option<Leg> {
        let mut legs = self.cell.rail(piece).legs().into_iter();
        legs.find(|leg| leg.entry() == self)
    }

    /// The three ways that track could lead from here.
    pub fn legs(self) -> impl Iterator<Item = Leg> {
        Piece::ALL
            .into_iter()
            .filter_map(move |piece| self.leg(piece))
    }
}

impl Leg {
    /// The legs from a gate: `-` goes straight on, `L` and `R` turn, and spaces mean nothing. Any
    /// other sign is given as an error.
    pub fn run(mut gate: Gate, moves: &str) -> impl Iterator<Item = Result<Self, char>> {
        let moves = moves.chars().filter(|sign| !sign.is_whitespace());
        moves.map(move |sign| {
            let quarters = "L-R".find(sign.to_ascii_uppercase()).ok_or(sign)? + 1;
            let exit = Side::ALL[(gate.side as usize + quarters) % Side::ALL.len()];
            let leg = gate.legs().find(|leg| leg.reversed().entry().side == exit);
            let leg = leg.ok_or(sign)?;
            gate = leg.onward();
            Ok(leg)
        })
    }

    pub fn cell(self) -> Cell {
        self.rail.cell
    }

    pub fn length(self) -> Distance {
        self.rail.piece.length()
    }

    pub fn reversed(self) -> Self {
        Self {
            contrary: !self.contrary,
            ..self
        }
    }

    pub fn entry(self) -> Gate {
        let side = self.rail.piece.sides()[usize::from(self.contrary)];
        self.cell().gate(side)
    }

    /// The way into the next cell.
    pub fn onward(self) -> Gate {
        self.reversed().entry().across()
    }

    /// The point at this distance along the leg. Beyond either end the line goes straight on.
    pub fn point(self, along: Distance) -> Vec2 {
        let [from, to] = [self, self.reversed()].map(|leg| leg.entry().side.outward());
        let within = along.clamp(0, self.length());
        let share = within as f32 / self.length() as f32;
        let offset = if self.rail.piece.is_straight() {
            from.lerp(to, share)
        } else {
            let turn = Vec2::from_angle(share * FRAC_PI_2);
            from * (1.0 - turn.y) + to * (1.0 - turn.x)
        };
        let beyond = (along - within) as f32 / CELL as f32;
        let overhang = if along < 0 { -from } else { to };
        self.cell().centre() + offset / 2.0 + overhang * beyond
    }
}

/// The length of a run of legs.
pub fn length_of<'a>(legs: impl IntoIterator<Item = &'a Leg>) -> Distance {
    legs.into_iter().map(|leg| leg.length()).sum()
}
