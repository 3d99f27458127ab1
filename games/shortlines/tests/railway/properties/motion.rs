//! Where trains can be, how they move, and when they are wrecked.

use igroteka_sdk::Vec2;
use shortlines::rules::{Kind, SECOND, Train};

use super::geometry::{BOGIE_GAP, CHORD, SLACK, bogies, distance_to, is_on_rails, shed_of};
use super::{TOP_SPEED, driver, train_after, wrecks};

/// Bogies nearer than this, to one another or to a hole, are of vehicles that surely touch. It is
/// several steps' travel, so that no train can pass another unseen.
const TOUCHING: f32 = 0.3;
/// And farther than this they surely do not, even corner to corner on a crossing.
const CLEAR: f32 = 0.45;

/// The least distance between two of a train's own bogies that are not neighbours.
fn gap_within(train: &Train) -> f32 {
    let bogies = bogies(train);
    let gaps = (bogies.iter().enumerate())
        .flat_map(|(place, one)| bogies.iter().skip(place + 2).map(|it| it.distance(*one)));
    gaps.fold(f32::INFINITY, f32::min)
}

fn gap_between(one: &[Vec2], other: &[Vec2]) -> f32 {
    let gaps = (one.iter()).flat_map(|one| other.iter().map(|other| other.distance(*one)));
    gaps.fold(f32::INFINITY, f32::min)
}

#[test]
fn every_vehicle_is_on_the_rails_or_in_a_shed_and_coupled_to_the_next() {
    driver().always(&["a shed", "a switch", "pushing"], |(), moment| {
        let railway = moment.after;
        for train in railway.trains() {
            let bogies = bogies(train);
            assert_eq!(bogies.len(), 2 * (usize::from(train.consist.wagons) + 1));
            for &bogie in bogies.iter().filter(|&&it| !is_on_rails(railway, it)) {
                assert!(shed_of(railway, bogie).is_some(), "{bogie} of {train:?}");
                moment.note("a shed");
            }
            for pair in bogies.windows(2) {
                let gap = pair[0].distance(pair[1]);
                let is_coupled = (CHORD * BOGIE_GAP..BOGIE_GAP + SLACK).contains(&gap);
                assert!(is_coupled, "a gap of {gap} in {train:?}");
            }
            if railway.track().switches().any(|leg| train.is_on(leg.rail)) {
                moment.note("a switch");
            }
            moment.note_if(train.backwards && !train.stands(), "pushing");
        }
    });
}

#[test]
fn no_vehicle_jumps_and_a_train_vanishes_only_in_a_wreck_or_a_shed() {
    const STEP: f32 = TOP_SPEED / (60 * SECOND) as f32;
    driver().always(&["top speed", "reversing", "an arrival"], |(), moment| {
        let limit = if moment.is_step() { STEP } else { 0.0 } + SLACK;
        for before in moment.before.trains() {
            let Some(after) = train_after(moment, before.id()) else {
                let is_indoors = |bogie| shed_of(moment.after, bogie).is_some();
                assert!(bogies(before).into_iter().all(is_indoors), "{before:?}");
                moment.note("an arrival");
                continue;
            };
            for (was, is) in bogies(before).into_iter().zip(bogies(after)) {
                assert!(was.distance(is) < limit, "from {before:?} to {after:?}");
                moment.note_if(was.distance(is) > STEP - SLACK, "top speed");
            }
            if before.backwards != after.backwards {
                assert!(before.stands(), "{before:?} turned at speed");
                moment.note("reversing");
            }
        }
    });
}

#[test]
fn no_train_survives_touching_a_train_or_damage() {
    driver().always(&["a near miss", "a wreck"], |(), moment| {
        let trains = moment.after.trains();
        let shapes = Vec::from_iter(trains.iter().map(bogies));
        for (place, train) in trains.iter().enumerate() {
            assert!(gap_within(train) > TOUCHING, "{train:?} touches itself");
            for (other, shape) in trains.iter().zip(&shapes).take(place) {
                let gap = gap_between(&shapes[place], shape);
                assert!(gap > TOUCHING, "{train:?} touches {other:?}");
                moment.note_if(gap < CLEAR, "a near miss");
            }
            let holes = moment.after.damage().iter().map(|rail| rail.middle());
            let is_holed = gap_between(&shapes[place], &Vec::from_iter(holes)) <= TOUCHING;
            assert!(!is_holed || train.consist.kind == Kind::Repair, "{train:?}");
        }
        moment.note_if(wrecks(moment).next().is_some(), "a wreck");
    });
}

#[test]
fn a_train_is_wrecked_only_by_damage_or_with_the_train_that_it_touches() {
    driver().always(&["damage", "a collision"], |(), moment| {
        for train in wrecks(moment) {
            let mut holes = moment.after.damage().iter().map(|rail| rail.middle());
            let mut others = wrecks(moment).filter(|other| other.id() != train.id());
            if others.any(|other| gap_between(&bogies(train), &bogies(other)) < CLEAR) {
                moment.note("a collision");
            } else if holes.any(|hole| distance_to(hole, [train]) < CLEAR) {
                assert_ne!(train.consist.kind, Kind::Repair);
                moment.note("damage");
            } else {
                assert!(gap_within(train) < CLEAR, "nothing wrecked {train:?}");
            }
        }
    });
}
