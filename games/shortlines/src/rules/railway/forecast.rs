//! The wrecks that will happen if the player does nothing.
//!
//! Trains never brake for each other, so each one's trip can be worked out alone. Two trips are
//! then compared only in the cells that both use, and only while both are there.

use std::cell::OnceCell;
use std::ops::Range;

use igroteka_sdk::Vec2;

use super::collision::{contact, derails};
use super::{Next, Railway};
use crate::rules::grid::length_of;
use crate::rules::train::{CLEARANCE, Span};
use crate::rules::{Command, Distance, Kind, Leg, Rail, SECOND, Steps, Train, TrainId};

/// No wreck is foretold further ahead than this.
const HORIZON: usize = 90 * SECOND as usize;

/// A train that is on course for a wreck.
#[derive(Clone, Debug, PartialEq)]
pub struct Danger {
    pub train: TrainId,
    pub threat: Threat,
    /// The steps until the wreck.
    pub after: Steps,
    /// The place of the wreck, in ground coordinates.
    pub at: Vec2,
    /// From the train's head to that place. It is empty if the train is struck further back.
    pub way: Vec<Leg>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Threat {
    /// Another train, or the train itself if it will run into its own tail.
    Train(TrainId),
    Damage(Rail),
}

/// Where one train will go.
struct Trip<'a> {
    train: &'a Train,
    cruise: Distance,
    /// The legs under the train and ahead of it, each with the distance at which it begins.
    legs: Vec<(Leg, Distance)>,
    end: End,
    timing: OnceCell<Timing>,
}

#[derive(Clone, Copy)]
enum End {
    /// The head stops at this distance.
    Stop(Distance),
    Shed,
    /// The trip goes round again, and only one lap is followed.
    Ring,
}

struct Timing {
    /// The head's distance now, and after each step.
    heads: Vec<Distance>,
    /// Whether the train ends at rest or in a shed, rather than the forecast being cut short.
    is_complete: bool,
}

/// A wreck of one or two trains. Each party is a trip, the index of its leg, and what it hits.
struct Crash<'a> {
    step: usize,
    at: Vec2,
    parties: Vec<(&'a Trip<'a>, usize, Threat)>,
}

impl Railway {
    /// Each train's wreck, the soonest first.
    pub fn dangers(&self) -> Vec<Danger> {
        let trips = Vec::from_iter(self.trains.iter().map(|train| self.trip(train)));
        let mut crashes = Vec::new();
        for (place, trip) in trips.iter().enumerate() {
            crashes.extend((self.damage.iter()).filter_map(|&rail| trip.derailment(rail)));
            crashes.extend((trips[place..].iter()).filter_map(|other| trip.collision(other)));
        }
        crashes.sort_by_key(|crash| crash.step);

        let mut dangers: Vec<Danger> = Vec::new();
        for Crash { step, at, parties } in crashes {
            let wreck_of = |trip: &Trip| dangers.iter().find(|it| it.train == trip.train.id());
            let wrecks = Vec::from_iter(parties.iter().map(|it| Some(wreck_of(it.0)?.after)));
            if wrecks.iter().flatten().any(|&after| after < step as Steps) {
                continue;
            }
            for (trip, leg, threat) in parties {
                if dangers.iter().all(|it| it.train != trip.train.id()) {
                    let ahead = trip.legs[..=leg].iter().skip(trip.train.path().len() - 1);
                    dangers.push(Danger {
                        train: trip.train.id(),
                        threat,
                        after: step as Steps,
                        at,
                        way: ahead.map(|&(leg, _)| leg).collect(),
                    });
                }
            }
        }
        dangers
    }

    /// The dangers that a command would bring, for trains that are in none now.
    pub fn dangers_from(&self, command: Command) -> Vec<Danger> {
        let mut trial = self.clone();
        if trial.command(command).is_err() {
            return Vec::new();
        }
        let (known, mut dangers) = (self.dangers(), trial.dangers());
        dangers.retain(|danger| known.iter().all(|it| it.train != danger.train));
        dangers
    }

    fn trip<'a>(&self, train: &'a Train) -> Trip<'a> {
        let course = self.course_ahead(train);
        let is_open = |leg: &&Leg| self.red_signal(leg.entry()).is_none();
        let ahead = course.legs.iter().take_while(is_open);
        let legs = train.path().iter().chain(ahead).scan(0, |start, &leg| {
            *start += leg.length();
            Some((leg, *start - leg.length()))
        });
        let legs = Vec::from_iter(legs);

        let head = length_of(train.path()) - train.to_next_gate();
        let damaged = legs.iter().filter(|it| self.damage.contains(&it.0.rail));
        let mut middles = damaged.map(|(leg, start)| start + leg.length() - leg.length() / 2);
        let job = middles.find(|&it| it >= head && train.consist.kind == Kind::Repair);
        let is_cut_short = legs.len() < train.path().len() + course.legs.len();
        let end = match (job, course.end) {
            (Some(damage), _) => End::Stop(damage - CLEARANCE),
            (None, Next::Station(_)) if !is_cut_short => End::Shed,
            (None, Next::Leg(_)) if !is_cut_short => End::Ring,
            _ => End::Stop(length_of(legs.iter().map(|(leg, _)| leg)) - CLEARANCE),
        };
        Trip {
            train,
            cruise: self.figures.cruise(train.consist.kind),
            legs,
            end,
            timing: OnceCell::new(),
        }
    }
}

impl<'a> Trip<'a> {
    fn timing(&self) -> &Timing {
        self.timing.get_or_init(|| {
            let (mut train, total) = (
                self.train.clone(),
                length_of(self.legs.iter().map(|it| &it.0)),
            );
            let mut head = length_of(train.path()) - train.to_next_gate();
            let mut heads = vec![head];
            let is_complete = loop {
                let room = match self.end {
                    End::Stop(stop) => Some((stop - head).max(0)),
                    End::Shed if head - train.length() >= total => break true,
                    End::Ring if head >= total => break false,
                    End::Shed | End::Ring => None,
                };
                train.drive(self.cruise, room.filter(|&room| room <= train.sight()));
                head += train.speed;
                heads.push(head);
                if train.stands() || heads.len() > HORIZON {
                    break train.stands();
                }
            };
            Timing { heads, is_complete }
        })
    }

    fn span(&self, leg: usize, step: usize) -> Span {
        let (heads, (leg, start)) = (&self.timing().heads, self.legs[leg]);
        let head = heads[step.min(heads.len() - 1)];
        Span::of(leg, start, [head - self.train.length(), head])
    }

    /// The steps to come in which some of the train is on this leg.
    fn steps_on(&self, leg: usize) -> Range<usize> {
        let (Timing { heads, is_complete }, (leg, start)) = (self.timing(), self.legs[leg]);
        let cleared = start + leg.length() + self.train.length();
        let enters = heads.partition_point(|&head| head <= start);
        let leaves = heads.partition_point(|&head| head < cleared);
        let stays = *is_complete && enters < heads.len() && leaves == heads.len();
        enters.max(1)..if stays { HORIZON } else { leaves }
    }

    fn derailment(&'a self, rail: Rail) -> Option<Crash<'a>> {
        let mut legs = (0..self.legs.len()).filter(|&leg| self.legs[leg].0.rail == rail);
        legs.find_map(|leg| {
            let mut steps = self.steps_on(leg).take(self.timing().heads.len());
            Some(Crash {
                step: steps.find(|&step| derails(self.train, self.span(leg, step)))?,
                at: rail.middle(),
                parties: vec![(self, leg, Threat::Damage(rail))],
            })
        })
    }

    /// The earliest collision with `other`, which is `self` to test for the train's own tail.
    fn collision(&'a self, other: &'a Self) -> Option<Crash<'a>> {
        let (ours, theirs) = (self.train.id(), other.train.id());
        let pairs = (0..self.legs.len()).flat_map(|own| {
            let cell = self.legs[own].0.cell();
            let first = if ours == theirs { own + 1 } else { 0 };
            let shared =
                (first..other.legs.len()).filter(move |&it| other.legs[it].0.cell() == cell);
            shared.map(move |its| (own, its))
        });
        let crashes = pairs.filter_map(|(own, its)| {
            let (one, two) = (self.steps_on(own), other.steps_on(its));
            let all_at_rest = self.timing().heads.len().max(other.timing().heads.len());
            let mut steps = one.start.max(two.start)..one.end.min(two.end).min(all_at_rest);
            let touch = |step| Some((step, contact(self.span(own, step), other.span(its, step))?));
            let (step, at) = steps.find_map(touch)?;
            let parties = vec![
                (other, its, Threat::Train(ours)),
                (self, own, Threat::Train(theirs)),
            ];
            Some(Crash { step, at, parties })
        });
        crashes.min_by_key(|crash| crash.step)
    }
}
