//! Passing loops: two tracks between the same two switches, and the trains that fit on each.

use std::iter::successors;

use igroteka_sdk::Vec2;

use super::grid::length_of;
use super::train::{CLEARANCE, VEHICLE};
use super::{Junction, Leg, Track};

/// One of the two tracks of a passing loop.
#[derive(Clone, Debug, PartialEq)]
pub struct LoopTrack {
    /// The legs between the two switches. They hold at least a locomotive and one wagon.
    pub legs: Vec<Leg>,
}

impl LoopTrack {
    pub(super) fn all(track: &Track) -> Vec<Self> {
        let mut found = Vec::new();
        for switch in track.switches() {
            let branches = track.ways(switch.entry()).map(|leg| branch(track, leg));
            // Each loop is seen from both its switches, and is taken from the first.
            if let [Some((one, end)), Some((other, other_end))] = &Vec::from_iter(branches)[..]
                && end.cell() == other_end.cell()
                && switch.cell() < end.cell()
                && end.onward() == other_end.onward()
            {
                let tracks = [one, other].map(|legs| Self { legs: legs.clone() });
                found.extend(tracks.into_iter().filter(|track| track.wagons() > 0));
            }
        }
        // So that throwing a switch does not change the order.
        found.sort_by_key(|track| track.legs[0]);
        found
    }

    /// The track's midpoint, in ground coordinates.
    pub fn middle(&self) -> Vec2 {
        self.legs[self.legs.len() / 2].rail.middle()
    }

    /// The wagons of the longest train that stands on it clear of both switches.
    pub fn wagons(&self) -> u32 {
        let vehicles = (length_of(&self.legs) - CLEARANCE).max(0) / VEHICLE;
        vehicles.unsigned_abs().saturating_sub(1)
    }
}

/// The legs that follow a switch's branch, and the leg of the next switch if they lead to one.
fn branch(track: &Track, first: Leg) -> Option<(Vec<Leg>, Leg)> {
    let is_switch = |leg: &Leg| matches!(track.junction(leg.cell()), Some(Junction::Switch { .. }));
    let next = |leg: &Leg| track.ways(leg.onward()).next();
    let legs = Vec::from_iter(successors(next(&first), next).take_while(|leg| !is_switch(leg)));
    let end = next(legs.last().unwrap_or(&first))?;
    Some((legs, end))
}
