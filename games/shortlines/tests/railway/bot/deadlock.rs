//! Tells whether a place to wait leaves every train a way to finish its journey.

use shortlines::rules::{CELL, Consist, Distance, Leg, Rail, Track};

const VEHICLE: Distance = 2 * CELL / 3;
/// A train stops this far short of a signal or a switch.
const CLEARANCE: Distance = CELL / 4;

/// A train as it will be when it has used up the track that is cleared for it.
pub struct Wait {
    body: Vec<Rail>,
    /// The rest of the train's route.
    rest: Vec<Rail>,
}

impl Wait {
    /// `body` is under the train now. `route` begins under its head, and is `cleared` for so many
    /// legs.
    pub fn new(consist: Consist, body: &[Leg], route: &[Leg], cleared: usize) -> Self {
        let (passed, rest) = route.split_at(cleared.max(1).min(route.len()));
        let mut left = (Distance::from(consist.wagons) + 1) * VEHICLE + CLEARANCE;
        let behind = body.iter().filter(|&leg| Some(leg) != passed.first());
        let under = behind.chain(passed).rev().take_while(|leg| {
            let is_under = left > 0 || cleared == 0;
            left -= leg.length();
            is_under
        });
        Self {
            body: under.map(|leg| leg.rail).collect(),
            rest: rest.iter().map(|leg| leg.rail).collect(),
        }
    }

    fn holds_up(&self, other: &Self, track: &Track) -> bool {
        let meet = |one: &Rail, two: &Rail| {
            one.cell == two.cell && (one == two || track.junction(one.cell).is_some())
        };
        (self.body.iter()).any(|one| other.rest.iter().any(|two| meet(one, two)))
    }

    /// Whether it would wait, directly or through others, for a train that waits for it.
    pub fn closes_circle(&self, others: &[Self], track: &Track) -> bool {
        let (mut unseen, mut ahead) = (Vec::from_iter(others), vec![self]);
        while let Some(waiter) = ahead.pop() {
            for blocker in unseen.extract_if(.., |it| it.holds_up(waiter, track)) {
                if self.holds_up(blocker, track) {
                    return true;
                }
                ahead.push(blocker);
            }
        }
        false
    }
}
