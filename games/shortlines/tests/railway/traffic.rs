//! The trains and the damage that levels bring, counted while the bot plays them.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use shortlines::rules::{
    CAMPAIGN, Consist, Event, Ground, Kind, Leg, Rail, Railway, SECOND, Stage, Station, Train,
    TrainId,
};

use crate::{bot, campaign, career};

/// Each level is played on this many fields, once for all the tests.
const SEEDS: u64 = 2;
/// A share may be this many standard deviations from the stated one.
const TOLERANCE: f64 = 3.0;

static CAMPAIGN_TRAFFIC: LazyLock<Vec<Traffic>> =
    LazyLock::new(|| (1..=CAMPAIGN).map(Traffic::of_level).collect());

#[derive(Default)]
struct Traffic {
    /// All but the repair trains, as each first appeared.
    trains: Vec<Consist>,
    /// Those of them that were bound for their own station, or for one yet to appear.
    misdirected: Vec<Consist>,
    strikes: Vec<Strike>,
}

/// Where damage struck.
#[derive(Debug)]
struct Strike {
    ground: Ground,
    pieces: usize,
    /// The plain cells between it and the nearer end of its section.
    margin: usize,
    is_near_train: bool,
}

impl Traffic {
    fn of_level(level: u32) -> Self {
        let mut traffic = Self::default();
        for seed in 0..SEEDS {
            let mut seen = BTreeSet::new();
            bot::play(&mut career(level, seed).railway, |railway, events| {
                for event in events {
                    match *event {
                        Event::Ready(colour) | Event::Departed(colour, _) => {
                            traffic.count(
                                railway,
                                railway.station(colour).unwrap(),
                                event,
                                &mut seen,
                            );
                        }
                        Event::Damaged(rail) => traffic.strikes.push(Strike::at(railway, rail)),
                        _ => {}
                    }
                }
            });
        }
        traffic
    }

    /// A train that comes to a wrong station is ready a second time, and is not counted again.
    fn count(
        &mut self,
        railway: &Railway,
        from: &Station,
        event: &Event,
        seen: &mut BTreeSet<TrainId>,
    ) {
        let consists = match event {
            Event::Ready(_) => Vec::from_iter(from.queue.iter().map(|it| it.consist)),
            _ => Vec::from_iter(railway.trains().last().map(|it| it.consist)),
        };
        for consist in consists {
            if let Some(to) = consist.to
                && seen.insert(consist.id)
            {
                self.trains.push(consist);
                if to == from.colour || railway.station(to).is_none() {
                    self.misdirected.push(consist);
                }
            }
        }
    }
}

impl Strike {
    fn at(railway: &Railway, rail: Rail) -> Self {
        let sides = rail.legs().map(|leg| rest_of_section(railway, leg));
        let is_on_section = |train: &Train| {
            // A train whose head has only just come in did so after the damage, in the same step.
            let is_newcomer = train.head_leg().length() - train.to_next_gate() <= train.speed;
            let mut legs = train.path().iter().rev().skip(is_newcomer.into());
            legs.any(|leg| leg.rail == rail || sides.iter().any(|it| it.contains(&leg.rail)))
        };
        Self {
            ground: railway.field().ground(rail.cell),
            pieces: railway.track().pieces(rail.cell).count(),
            margin: sides[0].len().min(sides[1].len()),
            is_near_train: railway.trains().iter().any(is_on_section),
        }
    }
}

/// Walks on from a leg to the first switch, signal or end, without the help of the railway's plan.
fn rest_of_section(railway: &Railway, from: Leg) -> Vec<Rail> {
    let next = |leg: &Leg| {
        let gate = leg.onward();
        let mut signals = railway.signals().keys().map(|post| post.gate());
        let is_end = railway.track().junction(gate.cell).is_some()
            || signals.any(|it| it == gate || it == gate.across());
        railway.track().ways(gate).next().filter(|_| !is_end)
    };
    let legs = std::iter::successors(next(&from), next);
    legs.map(|leg| leg.rail).collect()
}

fn levels(levels: RangeInclusive<u32>) -> impl Iterator<Item = &'static Traffic> {
    levels.map(|level| &CAMPAIGN_TRAFFIC[level as usize - 1])
}

fn trains(of: RangeInclusive<u32>) -> Vec<Consist> {
    levels(of).flat_map(|it| it.trains.clone()).collect()
}

/// `shares` are those of freight, passenger and special trains.
fn assert_mix(trains: &[Consist], shares: [f64; 3]) {
    assert!(trains.len() > 100);
    let kinds = [Kind::Freight, Kind::Passenger, Kind::Special];
    for (kind, share) in kinds.into_iter().zip(shares) {
        let chance = share / shares.iter().sum::<f64>();
        let expected = chance * trains.len() as f64;
        let deviation = (expected * (1.0 - chance)).sqrt();
        let found = trains.iter().filter(|it| it.kind == kind).count() as f64;
        assert!(
            (found - expected).abs() <= TOLERANCE * deviation,
            "{found} {kind:?} trains, where {expected} were expected"
        );
    }
}

#[test]
fn the_first_level_has_only_freight_trains() {
    assert_mix(&trains(1..=1), [100.0, 0.0, 0.0]);
}

#[test]
fn the_second_and_third_levels_add_passenger_trains() {
    assert_mix(&trains(2..=2), [60.0, 35.0, 0.0]);
    assert_mix(&trains(3..=3), [60.0, 35.0, 0.0]);
}

#[test]
fn from_the_fourth_level_one_train_in_twenty_is_special() {
    assert_mix(&trains(4..=CAMPAIGN), [60.0, 35.0, 5.0]);
    for level in levels(4..=CAMPAIGN) {
        assert!(level.trains.iter().any(|it| it.kind == Kind::Special));
    }
}

#[test]
fn trains_of_each_kind_have_from_one_to_ten_wagons() {
    let mut wagons = BTreeMap::<_, BTreeSet<_>>::new();
    for train in trains(1..=CAMPAIGN) {
        (wagons.entry(train.kind.name()).or_default()).insert(train.wagons);
    }
    let all = ["freight", "passenger", "special"].map(|kind| (kind, (1..=10).collect()));
    assert_eq!(wagons, all.into());
}

#[test]
fn a_train_is_bound_for_another_station_that_has_appeared() {
    for level in levels(1..=CAMPAIGN) {
        assert!(!level.trains.is_empty());
        assert_eq!(level.misdirected, []);
    }
}

#[test]
fn damage_begins_on_the_third_level() {
    assert!(levels(1..=2).all(|level| level.strikes.is_empty()));
    assert!(levels(3..=CAMPAIGN).all(|level| !level.strikes.is_empty()));
}

#[test]
fn damage_strikes_only_plain_track_well_inside_a_section_without_a_train() {
    let strikes = Vec::from_iter(levels(3..=CAMPAIGN).flat_map(|level| &level.strikes));
    for strike in &strikes {
        let is_plain = strike.ground == Ground::Meadow && strike.pieces == 1;
        assert!(is_plain && !strike.is_near_train, "{strike:?}");
    }
    assert_eq!(strikes.iter().map(|strike| strike.margin).min(), Some(2));
}

#[test]
fn the_first_train_is_ready_within_a_minute() {
    for (level, seed) in (1..=CAMPAIGN).flat_map(|level| (0..30).map(move |seed| (level, seed))) {
        let mut railway = career(level, seed).railway;
        let mut events = (0..60 * SECOND).flat_map(|_| railway.step());
        let is_ready = events.any(|event| matches!(event, Event::Ready(_)));
        assert!(is_ready, "level {level}, seed {seed}");
    }
}

#[test]
fn endless_levels_draw_every_difficulty_from_four_to_ten() {
    let (mut career, mut drawn) = (career(CAMPAIGN, 0), BTreeSet::new());
    for _ in 0..100 {
        career = career.next(campaign).unwrap();
        let Stage::Difficulty(difficulty) = career.stage else {
            panic!("{:?} is not of the campaign", career.stage);
        };
        assert_eq!(*career.railway.figures(), campaign(difficulty).unwrap());
        drawn.insert(difficulty);
    }
    assert_eq!(drawn, (4..=10).collect());
}
