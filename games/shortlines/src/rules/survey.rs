//! Finds the line that a drag asks for.
//!
//! It looks for the cheapest way that a train could run from one end to the other. Every switch
//! that the line makes therefore faces the way that such a train needs.

use std::cell::RefCell;
use std::collections::{HashMap, VecDeque};

use igroteka_sdk::Vec2;
use pathfinding::prelude::dijkstra;

use super::{Cell, Gate, Ground, Junction, Leg, Rail, Railway, Refusal, Side, Station};

/// How near, in cells, a point must be to a stub's end, or to another loose end, to mean it.
const STUB_REACH: f32 = 0.85;
const END_REACH: f32 = 0.6;

/// The most searches for one drag, whose preview must keep up with the pointer.
const MOST_SEARCHES: usize = 24;

type Cost = u32;

const NEW_PIECE: Cost = 100;
const BEND: Cost = 70;
const SWITCH: Cost = 90;
const CROSSING: Cost = 160;
const SHARED_CELL: Cost = 40;
/// Junctions side by side are hard to read and to hit.
const CROWDING: Cost = 260;
/// The cell before a stub's end is left free for that station's own line.
const FORECOURT: Cost = 300;
/// For each cell of distance from the straight line of the drag.
const STRAYING: f32 = 9.0;
/// A line between two ends prefers existing track.
const OLD_PIECE: Cost = 65;
/// A drag from or to the middle of a track asks for a second line, so it keeps off the first.
const OLD_PIECE_UNWANTED: Cost = 300;

/// One end of a drag.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    /// The line goes on from a stub or a dead end, through this gate.
    End(Gate),
    /// The line ends in this cell, in a switch if there is track.
    Cell(Cell),
}

impl Anchor {
    pub fn point(self) -> Vec2 {
        match self {
            Self::End(gate) => gate.point(),
            Self::Cell(cell) => cell.centre(),
        }
    }

    fn cell(self) -> Cell {
        match self {
            Self::End(Gate { cell, .. }) | Self::Cell(cell) => cell,
        }
    }
}

impl Railway {
    /// The anchor for a drag's end at this point. Anywhere on a station snaps to its stub.
    pub fn anchor(&self, point: Vec2) -> Anchor {
        let cell = Cell::containing(point);
        let stubs = self
            .stations()
            .iter()
            .map(|station| self.site(station).end());
        let stub = nearest(stubs, point, STUB_REACH).or(match self.field().ground(cell) {
            Ground::Town(site) | Ground::Stub(site) if self.is_open(site) => {
                Some(self.field().sites[site].end())
            }
            _ => None,
        });
        let end = stub.or_else(|| nearest(self.dead_ends(), point, END_REACH));
        end.map_or(Anchor::Cell(cell), Anchor::End)
    }

    /// The way from one anchor to the other, over new pieces and old.
    /// It never runs over damage.
    pub fn survey(&self, from: Anchor, to: Anchor) -> Result<Vec<Leg>, Refusal> {
        self.check_ground(from.cell())?;
        self.check_ground(to.cell())?;
        let survey = Survey {
            railway: self,
            from,
            to,
            costs: RefCell::default(),
        };
        let damaged = Vec::from_iter(self.damage().iter().flat_map(|rail| rail.legs()));
        // The search knows only the last leg, and so may turn round by a loop, where a train would
        // meet its own tail. It is then repeated with each of the two meeting legs barred in turn.
        let mut tries = VecDeque::from([damaged.clone()]);
        for _ in 0..MOST_SEARCHES {
            let Some(barred) = tries.pop_front() else {
                break;
            };
            let Some(line) = survey.cheapest(&barred) else {
                continue;
            };
            match first_meeting(&line) {
                Some(legs) => tries.extend(legs.map(|leg| [&barred[..], &[leg]].concat())),
                None => return Ok(line),
            }
        }
        match !damaged.is_empty() && survey.cheapest(&[]).is_some() {
            true => Err(Refusal::Damaged),
            false => Err(Refusal::NoWayThrough),
        }
    }

    /// The line that a drag from one station to another asks for.
    pub fn survey_between(&self, from: &Station, to: &Station) -> Result<Vec<Leg>, Refusal> {
        let [from, to] = [from, to].map(|station| Anchor::End(self.site(station).end()));
        self.survey(from, to)
    }

    /// The pieces of a line that are yet to be laid.
    pub fn missing(&self, line: &[Leg]) -> Vec<Rail> {
        let mut missing = Vec::new();
        for rail in line.iter().map(|leg| leg.rail) {
            if !self.track().has(rail) && !missing.contains(&rail) {
                missing.push(rail);
            }
        }
        missing
    }
}

fn nearest(gates: impl Iterator<Item = Gate>, point: Vec2, reach: f32) -> Option<Gate> {
    let distance = |gate: &Gate| gate.point().distance(point);
    let near = gates.filter(|gate| distance(gate) <= reach);
    near.min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

/// The outermost two legs of a line that share a rail, a switch or a crossing.
fn first_meeting(line: &[Leg]) -> Option<[Leg; 2]> {
    line.iter().enumerate().find_map(|(place, &early)| {
        let meets = |late: &&Leg| {
            late.cell() == early.cell() && Junction::of(early.rail.piece, late.rail.piece).is_some()
        };
        Some([early, *line[place + 1..].iter().find(meets)?])
    })
}

struct Survey<'a> {
    railway: &'a Railway,
    from: Anchor,
    to: Anchor,
    /// A cache, since a search asks about each rail several times.
    costs: RefCell<HashMap<Rail, Option<Cost>>>,
}

impl Survey<'_> {
    fn cheapest(&self, barred: &[Leg]) -> Option<Vec<Leg>> {
        let onward = |last: &Option<Leg>| {
            let legs = last.map_or_else(
                || self.first_legs(self.from, self.to),
                |leg| leg.onward().legs().collect(),
            );
            let priced = |leg: Leg| {
                let mut costs = self.costs.borrow_mut();
                let cost = costs.entry(leg.rail).or_insert_with(|| self.cost(leg.rail));
                Some((Some(leg), (*cost)?))
            };
            let open = legs.into_iter().filter(|leg| !barred.contains(leg));
            open.filter_map(priced)
        };
        let last_legs = self.first_legs(self.to, self.from);
        let arrives =
            |last: &Option<Leg>| last.is_some_and(|leg| last_legs.contains(&leg.reversed()));
        let (line, _) = dijkstra(&None, onward, arrives)?;
        Some(line.into_iter().flatten().collect())
    }

    fn is_mid_track(&self, anchor: Anchor) -> bool {
        matches!(anchor, Anchor::Cell(cell) if self.railway.track().covers(cell))
    }

    /// The legs by which a line may leave an anchor, on its way to the other.
    fn first_legs(&self, anchor: Anchor, other: Anchor) -> Vec<Leg> {
        let mut gates = match anchor {
            Anchor::End(gate) => vec![gate],
            Anchor::Cell(cell) => Side::ALL.map(|side| cell.gate(side)).into(),
        };
        if self.is_mid_track(anchor) {
            // Prefer a branch for trains that are already heading towards the other anchor.
            let onward = other.point() - anchor.point();
            let is_behind = |gate: &Gate| gate.side.outward().dot(onward) <= 0.0;
            gates.retain(|&gate| self.railway.track().goes_on(gate));
            if gates.iter().any(is_behind) {
                gates.retain(is_behind);
            }
        }
        gates.into_iter().flat_map(Gate::legs).collect()
    }

    /// The cost of using this rail, or `None` if it cannot be laid.
    fn cost(&self, rail: Rail) -> Option<Cost> {
        let (Rail { cell, piece }, track) = (rail, self.railway.track());
        if matches!(self.railway.field().ground(cell), Ground::Stub(_)) {
            return None;
        }
        if track.has(rail) {
            let unwanted = self.is_mid_track(self.from) || self.is_mid_track(self.to);
            return Some(if unwanted {
                OLD_PIECE_UNWANTED
            } else {
                OLD_PIECE
            });
        }
        self.railway.check_site(rail).ok()?;
        let mut pieces = track.pieces(cell);
        let meeting = match (pieces.next(), pieces.next()) {
            (None, _) => 0,
            (Some(other), None) => match Junction::of(other, piece) {
                Some(Junction::Switch { .. }) => SWITCH,
                Some(Junction::Crossing) => CROSSING,
                None => SHARED_CELL,
            },
            (Some(_), Some(_)) => return None,
        };
        let is_crowded = track.covers(cell)
            && cell
                .neighbours()
                .into_iter()
                .any(|it| track.junction(it).is_some());
        let sites = &self.railway.field().sites;
        let is_forecourt = sites.iter().any(|site| site.end().cell == cell);
        let surcharges = [
            (!piece.is_straight(), BEND),
            (is_crowded, CROWDING),
            (is_forecourt, FORECOURT),
        ];
        let surcharge: Cost = surcharges.iter().filter(|it| it.0).map(|it| it.1).sum();
        Some(NEW_PIECE + meeting + surcharge + self.straying(cell))
    }

    fn straying(&self, cell: Cell) -> Cost {
        let (from, to) = (self.from.point(), self.to.point());
        let across = (to - from).normalize_or_zero().perp();
        (STRAYING * across.dot(cell.centre() - from).abs()) as Cost
    }
}
