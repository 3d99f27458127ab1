//! Where a lesson should send a train next, and whether it can go now.

use crate::rules::{Cell, Consist, Gate, Kind, Leg, Railway, Train};
use crate::view::play::outlook;

/// A way to a station is looked for with up to this many reversals.
const MOST_REVERSALS: usize = 2;

/// Where a train should go next: to its station, to damage, or to a dead end to reverse at.
pub struct Way {
    pub legs: Vec<Leg>,
    pub reversals: usize,
}

/// Whether damage lies between a train and its station.
pub fn is_cut_off(railway: &Railway, train: &Train) -> bool {
    let is_damaged = |leg: &Leg| railway.damage().contains(&leg.rail);
    let way = way_from(railway, train.head_leg().onward(), train.consist);
    train.consist.kind != Kind::Repair
        && (is_damaged(&train.head_leg()) || way.is_some_and(|it| it.legs.iter().any(is_damaged)))
}

fn is_on(train: &Train, legs: &[Leg]) -> bool {
    legs.iter().any(|leg| train.is_on(leg.rail))
}

/// Whether no other train is on these legs, or running towards them.
pub fn is_free(railway: &Railway, legs: &[Leg], own: Consist) -> bool {
    let mut others = railway.trains().iter().filter(|it| it.id() != own.id);
    let is_coming = |it: &Train| outlook::opposes(railway, it, legs);
    !others.any(|other| is_on(other, legs) || is_coming(other))
}

pub fn way_from(railway: &Railway, gate: Gate, consist: Consist) -> Option<Way> {
    let shed = |station| railway.site(station).shed;
    let Some(to) = consist.to else {
        let damage = railway.damage().iter().map(|rail| rail.cell);
        let goals = damage.chain(railway.stations().iter().map(shed));
        let mut routes = goals.filter_map(|goal| route(railway, gate, goal));
        let legs = routes.find(|legs| is_free(railway, legs, consist))?;
        return Some(Way { legs, reversals: 0 });
    };
    let goal = shed(railway.station(to)?);
    (0..=MOST_REVERSALS).find_map(|reversals| {
        let legs = shunt(railway, gate, goal, reversals)?;
        Some(Way { legs, reversals })
    })
}

/// The first move of a way to the goal with this many reversals, each at a dead end.
fn shunt(railway: &Railway, gate: Gate, goal: Cell, reversals: usize) -> Option<Vec<Leg>> {
    let Some(later) = reversals.checked_sub(1) else {
        return route(railway, gate, goal);
    };
    let mut ends = railway.dead_ends();
    ends.find_map(|end| {
        shunt(railway, end.across(), goal, later)?;
        route(railway, gate, end.cell)
    })
}

/// A route that keeps to the switches as they stand for as long as it can, so that a train stays on
/// its own track of a passing loop.
fn route(railway: &Railway, gate: Gate, goal: Cell) -> Option<Vec<Leg>> {
    let onward = |from: Gate| match from.cell == goal {
        true => Some(Vec::new()),
        false => railway.track().route(from, goal),
    };
    onward(gate)?;
    let mut legs = railway.course(gate).legs;
    loop {
        if let Some(rest) = onward(legs.last().map_or(gate, |leg| leg.onward())) {
            return Some([legs, rest].concat());
        }
        legs.pop()?;
    }
}
