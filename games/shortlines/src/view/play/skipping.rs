//! Skipping to the next event: time races until something needs the player.

use igroteka_sdk::prelude::*;

use super::alarm::Alarm;
use crate::rules::{Junction, Kind, Next, Railway, SECOND, Steps, Train};

pub const STEPS_A_TICK: Steps = 2 * SECOND;
/// A skip ends this many cells before a switch that may lead a train to a wrong station.
const CELLS_TO_SWITCH: usize = 4;
/// A skip ends this long before a free minute is over, a fine is due, or the level ends.
const NOTICE: Steps = 15 * SECOND;

/// The reason that skipping is not allowed now, if any.
pub fn refusal(railway: &Railway, alarm: &Alarm) -> Option<Words> {
    let mut consists = railway.trains().iter().map(|train| train.consist);
    if !alarm.forecast().is_empty() {
        Some(tr("skip-danger"))
    } else if consists.any(|it| it.kind == Kind::Special && !it.interrupted) {
        Some(tr("skip-special"))
    } else {
        None
    }
}

/// Counts the trains that stand or are about to go astray, and the deadlines that are near. A skip
/// ends when the count rises.
pub fn calls_for_attention(railway: &Railway) -> usize {
    let (trains, delay) = (railway.trains().iter(), railway.figures().delay());
    let in_need = trains.filter(|train| train.stands() || nears_wrong_turn(railway, train));
    let waiting = railway.stations().iter().flat_map(|station| &station.queue);
    let deadlines = waiting.flat_map(|it| [delay.saturating_sub(it.waited), it.until_fine(delay)]);
    let time_left = railway.figures().level().saturating_sub(railway.clock());
    in_need.count()
        + deadlines
            .chain([time_left])
            .filter(|&left| left <= NOTICE)
            .count()
}

fn nears_wrong_turn(railway: &Railway, train: &Train) -> bool {
    let course = railway.course_ahead(train);
    let is_astray = matches!(
        (course.end, train.consist.to),
        (Next::Station(end), Some(to)) if end != to
    );
    is_astray
        && course.legs.iter().take(CELLS_TO_SWITCH).any(|leg| {
            let junction = railway.track().junction(leg.cell());
            matches!(junction, Some(Junction::Switch { toe, .. }) if toe == leg.entry().side)
        })
}
