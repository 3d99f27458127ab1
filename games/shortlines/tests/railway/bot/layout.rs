//! Plans double track: a line from each station to each other, with as little head-on running as
//! the land allows. So the two directions take different bridges, or part on either side of one.

use std::cmp::min_by_key;
use std::collections::BTreeSet;

use igroteka_sdk::prelude::*;
use igroteka_sdk::rand::seq::SliceRandom;
use pathfinding::prelude::astar;
use shortlines::rules::{Cell, Field, Gate, Ground, Leg, Piece, Rail, Railway};

use super::claims::Footprint;
use super::grid::Grid;

type Cost = u32;

/// For each leg of a line, and the surcharges on it.
const LEG: Cost = 100;
const NEW_PIECE: Cost = 70;
const NEW_BEND: Cost = 10;
const NEW_JUNCTION: Cost = 150;
const HEAD_ON: Cost = 900;
const CROSSING: Cost = 150;
/// For each other line on the same leg.
const COMPANY: Cost = 4;
/// Track just beyond another station's stub would hem that station in.
const FORECOURT: Cost = 500;

/// How often each line is planned anew, now that the others are known.
const REVISIONS: usize = 2;
/// The lines are planned in this many different orders, and the best outcome is taken.
const DRAFTS: usize = 4;
/// In some orders the first lines leave no room for the last.
const MOST_DRAFTS: usize = 40;
/// The searches for one line.
const MOST_DETOURS: usize = 12;

pub struct Layout {
    /// Each from the end of one stub to the end of another, or empty if there was no room.
    pub lines: Vec<Vec<Leg>>,
    /// The number of lines over each piece of a cell, in each of its two directions.
    uses: Grid<[[u8; 2]; 6]>,
}

/// What the land allows, looked up once.
struct Land {
    rails: Footprint,
    /// The free end of each station's stub.
    ends: Vec<Gate>,
}

impl Land {
    fn of(railway: &Railway) -> Self {
        let mut rails = Footprint::default();
        for cell in Field::cells() {
            let pieces = match railway.field().ground(cell) {
                _ if railway.check_ground(cell).is_err() => Vec::new(),
                Ground::Bridge(piece) | Ground::Tunnel(piece) => vec![piece],
                _ => Piece::ALL.into(),
            };
            pieces
                .into_iter()
                .for_each(|it| rails.insert(cell.rail(it)));
        }
        let stations = railway.stations().iter();
        let ends = stations.map(|it| railway.site(it).end()).collect();
        Self { rails, ends }
    }
}

impl Layout {
    /// For the stations that have appeared, as if no track had been laid.
    pub fn plan(railway: &Railway) -> Self {
        let land = Land::of(railway);
        let ends = || land.ends.iter().copied();
        let pairs = ends().flat_map(|from| ends().map(move |to| (from, to)));
        let mut journeys = Vec::from_iter(pairs.filter(|(from, to)| from != to));
        let mut rng = Rng::seed_from_u64(0);
        let mut draft = || {
            journeys.shuffle(&mut rng);
            Self::draft(&land, &journeys)
        };
        let mut best = draft();
        for drafts in 1..MOST_DRAFTS {
            if drafts >= DRAFTS && best.missing_lines() == 0 {
                break;
            }
            best = min_by_key(best, draft(), |it| (it.missing_lines(), it.price()));
        }
        best
    }

    pub fn rails(&self) -> impl Iterator<Item = Rail> {
        self.lines.iter().flatten().map(|leg| leg.rail)
    }

    /// Whether the lines use this track only in the other direction.
    pub fn is_wrong_way(&self, leg: Leg) -> bool {
        self.lines_on(leg) == 0 && self.lines_on(leg.reversed()) > 0
    }

    pub fn lines_on(&self, leg: Leg) -> u32 {
        self.uses[leg.cell()][leg.rail.piece as usize][usize::from(leg.contrary)].into()
    }

    fn draft(land: &Land, journeys: &[(Gate, Gate)]) -> Self {
        let mut layout = Self {
            lines: vec![Vec::new(); journeys.len()],
            uses: Grid::default(),
        };
        for _ in 0..=REVISIONS {
            for (index, &(from, to)) in journeys.iter().enumerate() {
                let old = layout.replace(index, Vec::new());
                let new = layout.line(land, from, to);
                layout.replace(index, new.unwrap_or(old));
            }
        }
        layout
    }

    fn missing_lines(&self) -> usize {
        self.lines.iter().filter(|line| line.is_empty()).count()
    }

    /// Returns the line that was there.
    fn replace(&mut self, index: usize, line: Vec<Leg>) -> Vec<Leg> {
        for (legs, change) in [(&self.lines[index], -1), (&line, 1)] {
            for leg in legs {
                let uses = &mut self.uses[leg.cell()][leg.rail.piece as usize];
                let uses = &mut uses[usize::from(leg.contrary)];
                *uses = uses.wrapping_add_signed(change);
            }
        }
        std::mem::replace(&mut self.lines[index], line)
    }

    /// The cheapest line that never comes back to a cell, where a train might meet its tail.
    fn line(&self, land: &Land, from: Gate, to: Gate) -> Option<Vec<Leg>> {
        let mut barred = Vec::new();
        while barred.len() < MOST_DETOURS {
            let line = self.cheapest(land, from, to, &barred)?;
            let mut cells = BTreeSet::new();
            match line.iter().find(|leg| !cells.insert(leg.cell())) {
                Some(&leg) => barred.push(leg),
                None => return Some(line),
            }
        }
        None
    }

    fn cheapest(&self, land: &Land, from: Gate, to: Gate, barred: &[Leg]) -> Option<Vec<Leg>> {
        let is_forecourt = |cell: Cell| {
            cell != from.cell && cell != to.cell && land.ends.iter().any(|end| end.cell == cell)
        };
        let onward = |last: &Option<Leg>| {
            let legs = last.map_or(from, Leg::onward).legs();
            legs.filter(|leg| land.rails.has(leg.rail) && !barred.contains(leg))
                .filter_map(|leg| {
                    let surcharge = FORECOURT * Cost::from(is_forecourt(leg.cell()));
                    Some((Some(leg), self.cost(leg)? + surcharge))
                })
        };
        let least_left = |last: &Option<Leg>| {
            let cell = last.map_or(from.cell, Leg::cell);
            LEG * Cost::from(cell.x.abs_diff(to.cell.x) + cell.y.abs_diff(to.cell.y))
        };
        let arrives = |last: &Option<Leg>| last.is_some_and(|leg| leg.reversed().entry() == to);
        let (line, _) = astar(&None, onward, least_left, arrives)?;
        Some(line.into_iter().flatten().collect())
    }

    /// `None` where the cell is full.
    fn cost(&self, leg: Leg) -> Option<Cost> {
        let (piece, uses) = (leg.rail.piece, self.uses[leg.cell()]);
        let is_laid = |piece: Piece| uses[piece as usize] != [0, 0];
        let mut others = Piece::ALL
            .into_iter()
            .filter(|&it| it != piece && is_laid(it));
        let (other, None) = (others.next(), others.next()) else {
            return None;
        };
        let is_new = !is_laid(piece);
        let is_switch = other.is_some_and(|it| it.shared_side(piece).is_some());
        let is_crossing = other.is_some_and(|it| it.is_straight() && piece.is_straight());
        let surcharges = [
            (is_new, NEW_PIECE),
            (is_new && !piece.is_straight(), NEW_BEND),
            (is_new && (is_switch || is_crossing), NEW_JUNCTION),
            (is_crossing, CROSSING),
            (self.lines_on(leg.reversed()) > 0, HEAD_ON),
        ];
        let surcharge: Cost = surcharges.iter().filter(|it| it.0).map(|it| it.1).sum();
        Some(LEG + surcharge + COMPANY * self.lines_on(leg))
    }

    fn price(&self) -> Cost {
        let legs = self.lines.iter().flatten();
        legs.filter_map(|&leg| self.cost(leg)).sum()
    }
}
