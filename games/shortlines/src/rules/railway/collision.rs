//! Wrecks: trains that touch one another, or run into damage.
//!
//! Trains are compared as spans of rail, not as shapes. So neighbouring wagons on a tight curve
//! never touch, and neither do trains on opposite arcs. A step is far shorter than any train, so
//! none can jump another.

use std::collections::BTreeMap;

use igroteka_sdk::Vec2;

use super::Railway;
use crate::rules::grid::CELL;
use crate::rules::train::Span;
use crate::rules::{Distance, Event, Kind, Train, TrainId};

/// Half the width of a vehicle, and of a hole in the track.
const HALF_WIDTH: Distance = CELL / 7;

impl Railway {
    pub(super) fn wreck_trains(&mut self) {
        for (id, at) in self.crashes() {
            for train in self.take_trains(|train| train.id() == id) {
                let cost = self.figures.points.for_wreck(train.consist);
                let wagons = train.vehicles().filter(|vehicle| vehicle.indoors == 0.0);
                let middle = wagons.last().map_or(at, |last| last.middle());
                self.events.push(Event::Wrecked(train, at));
                self.record(cost, Some(at.midpoint(middle)));
            }
        }
    }

    /// Each train that has crashed, and where.
    fn crashes(&self) -> BTreeMap<TrainId, Vec2> {
        let (mut spans, mut crashes) = (Vec::new(), BTreeMap::new());
        for train in &self.trains {
            for span in train.spans() {
                spans.push((span, train.id()));
                if self.damage.contains(&span.rail) && derails(train, span) {
                    crashes.insert(train.id(), span.rail.middle());
                }
            }
        }
        spans.sort_by_key(|(span, _)| span.rail.cell);
        for cell in spans.chunk_by(|a, b| a.0.rail.cell == b.0.rail.cell) {
            for (place, &(first, one)) in cell.iter().enumerate() {
                for &(second, other) in &cell[place + 1..] {
                    if let Some(at) = contact(first, second) {
                        crashes.extend([(one, at), (other, at)]);
                    }
                }
            }
        }
        crashes
    }
}

/// Whether a train is wrecked that covers this much of a damaged rail.
pub(super) fn derails(train: &Train, span: Span) -> bool {
    train.consist.kind != Kind::Repair && span.nears_middle(HALF_WIDTH)
}

/// Where two spans in one cell touch. A locked switch keeps trains off its other branch.
pub(super) fn contact(first: Span, second: Span) -> Option<Vec2> {
    if first.rail == second.rail {
        let (from, to) = (first.from.max(second.from), first.to.min(second.to));
        return (from < to).then(|| first.rail.legs()[0].point(from));
    }
    let is_across = |span: Span| span.rail.piece.is_straight() && span.nears_middle(HALF_WIDTH);
    (is_across(first) && is_across(second)).then(|| first.rail.middle())
}
