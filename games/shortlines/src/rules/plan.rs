//! What follows from the shape of the track: where signals belong, and the sections between them.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::grid::length_of;
use super::train::{CLEARANCE, LONGEST_TRAIN};
use super::{Distance, Gate, Junction, Leg, LoopTrack, Rail, Side, Track};

/// A section this long gets a block in its middle.
const LONG: Distance = 3 * LONGEST_TRAIN;
const BLOCK: Distance = LONGEST_TRAIN + 2 * CLEARANCE;

/// The place of a signal, which is also what makes it the same signal after the track changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Post {
    /// Stops trains that enter a crossing by this gate.
    Crossing(Gate),
    /// Stops trains that pass this edge either way.
    Block(Gate),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aspect {
    Red,
    Green,
}

/// Plain track from one switch, signal, station or dead end to the next.
#[derive(Clone, Debug, PartialEq)]
pub struct Section(pub Vec<Leg>);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    pub sections: Vec<Section>,
    /// The automatic signals' posts, and those that the player has placed.
    pub posts: BTreeSet<Post>,
    pub loops: Vec<LoopTrack>,
    index: BTreeMap<Rail, usize>,
}

impl Post {
    /// The block post on this edge. An edge has two gates, and the lesser one stands for both.
    pub fn block(gate: Gate) -> Self {
        Self::Block(gate.min(gate.across()))
    }

    /// The posts at which a signal would stop a train that comes to this gate.
    pub fn facing(gate: Gate) -> [Self; 2] {
        [Self::Crossing(gate), Self::block(gate)]
    }

    pub fn gate(self) -> Gate {
        match self {
            Self::Crossing(gate) | Self::Block(gate) => gate,
        }
    }
}

impl Section {
    pub fn has(&self, rail: Rail) -> bool {
        self.0.iter().any(|leg| leg.rail == rail)
    }
}

impl Plan {
    pub(super) fn of(track: &Track, placed: &BTreeSet<Post>) -> Self {
        let mut plan = Self {
            posts: placed.clone(),
            loops: LoopTrack::all(track),
            ..Self::default()
        };
        for rail in track.rails() {
            match track.junction(rail.cell) {
                Some(Junction::Crossing) => {
                    let gates = Side::ALL.map(|side| rail.cell.gate(side));
                    plan.posts.extend(gates.map(Post::Crossing));
                }
                None if !plan.index.contains_key(&rail) => plan.divide(&stretch(track, rail)),
                Some(Junction::Switch { .. }) | None => {}
            }
        }
        plan
    }

    /// The section that has this rail. Switches and crossings are in no section.
    pub fn section(&self, rail: Rail) -> Option<&Section> {
        Some(&self.sections[*self.index.get(&rail)?])
    }

    /// Splits plain track into sections. Automatic blocks are placed first, so that the player's
    /// signals never displace one.
    fn divide(&mut self, legs: &[Leg]) {
        let Some((start, end)) = block_in(legs) else {
            let goes_on = |_: &Leg, next: &Leg| !self.posts.contains(&Post::block(next.entry()));
            for section in Vec::from_iter(legs.chunk_by(goes_on)) {
                let places = section.iter().map(|leg| (leg.rail, self.sections.len()));
                self.index.extend(places);
                self.sections.push(Section(section.to_vec()));
            }
            return;
        };
        (self.posts).extend([start, end].map(|leg| Post::block(legs[leg].entry())));
        for part in [&legs[..start], &legs[start..end], &legs[end..]] {
            self.divide(part);
        }
    }
}

/// All the plain track that this rail is part of, from end to end or once round a ring.
fn stretch(track: &Track, rail: Rail) -> Vec<Leg> {
    let follow = |first: Leg| {
        std::iter::successors(Some(first), move |leg| {
            let next = track.ways(leg.onward()).next()?;
            (next != first && track.junction(next.cell()).is_none()).then_some(next)
        })
    };
    let [forwards, backwards] = rail.legs();
    let first = follow(backwards).last().map_or(forwards, Leg::reversed);
    follow(first).collect()
}

/// The first leg of a long section's block, and the first after it.
fn block_in(legs: &[Leg]) -> Option<(usize, usize)> {
    if length_of(legs) < LONG {
        return None;
    }
    let blocks = (1..legs.len()).filter_map(|start| {
        let end = (start..legs.len()).find(|&end| length_of(&legs[start..end]) >= BLOCK)?;
        Some((start, end))
    });
    blocks.min_by_key(|&(start, end)| length_of(&legs[..start]).abs_diff(length_of(&legs[end..])))
}
