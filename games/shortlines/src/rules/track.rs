//! The pieces that are laid, and the switches and crossings that they make.

use std::collections::BTreeMap;

use pathfinding::prelude::dijkstra;
use serde::{Deserialize, Serialize};

use super::{Cell, Gate, Leg, Piece, Rail, Refusal, Side};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Track(BTreeMap<Cell, Tile>);

/// A cell's one or two pieces. A switch is set to the first.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Tile(Piece, Option<Piece>);

/// Where two tracks meet. Opposite arcs share a cell and do not meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Junction {
    Switch {
        /// The side from which the two branches part.
        toe: Side,
        set: Piece,
    },
    Crossing,
}

impl Junction {
    pub(super) fn of(first: Piece, second: Piece) -> Option<Self> {
        match first.shared_side(second) {
            Some(toe) => Some(Self::Switch { toe, set: first }),
            None => first.is_straight().then_some(Self::Crossing),
        }
    }
}

impl Tile {
    fn pieces(self) -> impl Iterator<Item = Piece> {
        [Some(self.0), self.1].into_iter().flatten()
    }

    fn junction(self) -> Option<Junction> {
        Junction::of(self.0, self.1?)
    }
}

impl Track {
    pub fn rails(&self) -> impl Iterator<Item = Rail> {
        (self.0.iter()).flat_map(|(cell, tile)| tile.pieces().map(|piece| cell.rail(piece)))
    }

    /// The pieces in a cell. The one that a switch is set to comes first.
    pub fn pieces(&self, cell: Cell) -> impl Iterator<Item = Piece> + use<> {
        (self.0.get(&cell).copied().into_iter()).flat_map(Tile::pieces)
    }

    pub fn covers(&self, cell: Cell) -> bool {
        self.0.contains_key(&cell)
    }

    pub fn has(&self, rail: Rail) -> bool {
        self.pieces(rail.cell).any(|piece| piece == rail.piece)
    }

    pub fn junction(&self, cell: Cell) -> Option<Junction> {
        self.0.get(&cell)?.junction()
    }

    pub fn junctions(&self) -> impl Iterator<Item = (Cell, Junction)> {
        (self.0.iter()).filter_map(|(&cell, tile)| Some((cell, tile.junction()?)))
    }

    /// Each switch, as the way from its toe over the branch that it is set to.
    pub fn switches(&self) -> impl Iterator<Item = Leg> {
        self.junctions()
            .filter_map(|(cell, junction)| match junction {
                Junction::Switch { toe, set } => cell.gate(toe).leg(set),
                Junction::Crossing => None,
            })
    }

    /// The ways on from a gate under any setting of a switch, with the present one first.
    pub fn ways(&self, gate: Gate) -> impl Iterator<Item = Leg> + use<> {
        self.pieces(gate.cell)
            .filter_map(move |piece| gate.leg(piece))
    }

    /// Whether any track begins at this gate.
    pub fn goes_on(&self, gate: Gate) -> bool {
        self.ways(gate).next().is_some()
    }

    /// Whether this rail is a branch of a switch that is set to its other branch.
    pub fn is_set_against(&self, rail: Rail) -> bool {
        matches!(self.junction(rail.cell), Some(Junction::Switch { set, .. }) if set != rail.piece)
    }

    /// The legs from a gate as the switches stand, until the track ends, a switch is set against
    /// them, or they come round to where they have been.
    pub fn way_from(&self, mut gate: Gate) -> Vec<Leg> {
        let mut legs = Vec::new();
        while let Some(leg) = self.ways(gate).next()
            && !self.is_set_against(leg.rail)
            && !legs.contains(&leg)
        {
            legs.push(leg);
            gate = leg.onward();
        }
        legs
    }

    /// Whether track runs over this edge, from one cell into the next.
    pub fn crosses(&self, gate: Gate) -> bool {
        self.goes_on(gate) && self.goes_on(gate.across())
    }

    /// The legs that lead to nothing, or into a shed.
    pub fn last_legs(&self) -> impl Iterator<Item = Leg> {
        let legs = self.rails().flat_map(Rail::legs);
        legs.filter(|leg| !self.goes_on(leg.onward()))
    }

    /// The shortest way from a gate to the edge of a cell, under any setting of the switches.
    pub fn route(&self, from: Gate, to: Cell) -> Option<Vec<Leg>> {
        let onward = |last: &Option<Leg>| {
            let ways = self.ways(last.map_or(from, Leg::onward));
            ways.map(|leg| (Some(leg), leg.length()))
        };
        let arrives = |last: &Option<Leg>| last.is_some_and(|leg| leg.onward().cell == to);
        let (route, _) = dijkstra(&None, onward, arrives)?;
        Some(route.into_iter().flatten().collect())
    }

    /// A new switch is set to the track that was there, so that a train on it is not disturbed.
    pub(super) fn lay(&mut self, rail: Rail) -> Result<(), Refusal> {
        if self.has(rail) {
            return Err(Refusal::AlreadyLaid);
        }
        match self.0.get_mut(&rail.cell) {
            None => _ = self.0.insert(rail.cell, Tile(rail.piece, None)),
            Some(Tile(_, second @ None)) => *second = Some(rail.piece),
            Some(_) => return Err(Refusal::CellFull),
        }
        Ok(())
    }

    pub(super) fn lift(&mut self, rail: Rail) {
        match self.pieces(rail.cell).find(|&piece| piece != rail.piece) {
            Some(other) => self.0.insert(rail.cell, Tile(other, None)),
            None => self.0.remove(&rail.cell),
        };
    }

    pub(super) fn throw(&mut self, cell: Cell) {
        if let Some(Tile(set, Some(other))) = self.0.get_mut(&cell) {
            std::mem::swap(set, other);
        }
    }
}
