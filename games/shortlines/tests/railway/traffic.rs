//! The trains and the damage that levels bring, counted while the bot plays them.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use shortlines::rules::{
    CAMPAIGN, Colour, Consist, Event, Ground, Kind, Leg, Rail, Railway, Rush, RushKind, SECOND,
    Stage, Steps, Train, TrainId,
};

use crate::played::Played;
use crate::{campaign, career};

/// A share may be this many standard deviations from the stated one.
const TOLERANCE: f64 = 3.0;

#[derive(Default)]
pub struct Traffic {
    seen: BTreeSet<TrainId>,
    /// All but the repair trains, as each first appeared.
    trains: Vec<Consist>,
    /// The trains that were bound for their own station, or for one yet to appear.
    misdirected: Vec<Consist>,
    strikes: Vec<Strike>,
    /// In the campaign, each rush is over before the next is announced.
    rushes: Vec<Announcement>,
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

/// A rush, from its announcement to its last train.
#[derive(Debug)]
struct Announcement {
    rush: Rush,
    at: Steps,
    /// The trains that the rush has made ready.
    trains: Vec<RushTrain>,
}

#[derive(Debug)]
struct RushTrain {
    consist: Consist,
    from: Colour,
    at: Steps,
    year: u32,
}

impl Traffic {
    /// Call after each step.
    pub fn watch(&mut self, railway: &Railway, events: &[Event]) {
        for event in events {
            match *event {
                Event::Ready(colour) => {
                    for waiting in &railway.station(colour).unwrap().queue {
                        self.count(railway, colour, waiting.consist);
                    }
                }
                Event::Departed(colour, _) => {
                    self.count(railway, colour, railway.trains().last().unwrap().consist);
                }
                Event::Damaged(rail) => self.strikes.push(Strike::at(railway, rail)),
                Event::RushAnnounced(ref rush) => self.rushes.push(Announcement {
                    rush: rush.clone(),
                    at: railway.clock(),
                    trains: Vec::new(),
                }),
                _ => {}
            }
        }
    }

    /// A train that comes to a wrong station is ready a second time, and is not counted again.
    fn count(&mut self, railway: &Railway, from: Colour, consist: Consist) {
        let Some(to) = consist.to.filter(|_| self.seen.insert(consist.id)) else {
            return;
        };
        self.trains.push(consist);
        if to == from || railway.station(to).is_none() {
            self.misdirected.push(consist);
        }
        if consist.in_rush {
            let (at, year) = (railway.clock(), railway.year());
            let rush = self.rushes.last_mut().expect("a rush is announced first");
            rush.trains.push(RushTrain {
                consist,
                from,
                at,
                year,
            });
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
    levels.map(|level| &Played::with_loops(level).traffic)
}

fn trains(of: RangeInclusive<u32>) -> Vec<Consist> {
    levels(of).flat_map(|it| it.trains.clone()).collect()
}

fn rushes(of: RangeInclusive<u32>) -> impl Iterator<Item = &'static Announcement> {
    levels(of).flat_map(|it| &it.rushes)
}

fn rushes_of(kind: RushKind, levels: RangeInclusive<u32>) -> Vec<&'static Announcement> {
    rushes(levels).filter(|it| it.rush.kind == kind).collect()
}

/// `shares` are those of freight, passenger and special trains.
fn assert_mix(trains: &[Consist], shares: [f64; 3]) {
    assert!(trains.len() > 80);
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

#[test]
fn each_level_has_the_rushes_of_its_file() {
    for level in 1..=CAMPAIGN {
        let planned = campaign(level).unwrap().rushes;
        let kinds = [RushKind::RushHour, RushKind::Convoy, RushKind::Fair];
        let found = kinds.map(|kind| rushes_of(kind, level..=level).len() as u32);
        assert_eq!(
            found,
            [planned.rush_hours.0, planned.convoys.0, planned.fairs.0]
        );
    }
}

#[test]
fn rushes_fall_in_each_of_the_years_five_to_ten_and_in_no_other() {
    let trains = rushes(1..=CAMPAIGN).flat_map(|rush| &rush.trains);
    let years = BTreeSet::from_iter(trains.map(|train| train.year));
    assert_eq!(years, (5..=10).collect());
}

#[test]
fn a_rush_is_announced_forty_seconds_before_it_begins() {
    for Announcement { rush, at, trains } in rushes(1..=CAMPAIGN) {
        assert_eq!(rush.begins - at, 40 * SECOND);
        assert!(trains[0].at >= rush.begins, "{rush:?}");
    }
}

#[test]
fn a_convoy_runs_between_the_two_stations_that_were_announced() {
    for Announcement { rush, trains, .. } in rushes_of(RushKind::Convoy, 1..=CAMPAIGN) {
        for train in trains {
            assert_eq!((Some(train.from), train.consist.to), (rush.from, rush.to));
        }
    }
}

#[test]
fn a_fair_draws_trains_from_several_stations_to_the_one_that_was_announced() {
    for Announcement { rush, trains, .. } in rushes_of(RushKind::Fair, 1..=CAMPAIGN) {
        assert!(trains.iter().all(|train| train.consist.to == rush.to));
        assert!(trains.iter().any(|train| train.from != trains[0].from));
    }
}

#[test]
fn an_announcement_counts_the_trains_that_will_be_ready_and_no_special_one() {
    let mut untold = 0;
    for level in 1..=CAMPAIGN {
        let planned = campaign(level).unwrap().rushes.trains.0 as usize;
        for Announcement { rush, trains, .. } in rushes(level..=level) {
            assert_eq!(rush.trains_to_come(), trains.len());
            assert!(trains.iter().all(|it| it.consist.kind != Kind::Special));
            untold += planned - trains.len();
        }
    }
    assert!(untold > 0, "no rush had a special train");
}

#[test]
fn convoys_take_the_freight_and_rush_hours_the_passengers_but_the_mix_stays() {
    let consists = |kind| {
        let trains = rushes_of(kind, 1..=CAMPAIGN)
            .into_iter()
            .flat_map(|it| &it.trains);
        Vec::from_iter(trains.map(|train| train.consist))
    };
    let [convoys, fairs, hours] =
        [RushKind::Convoy, RushKind::Fair, RushKind::RushHour].map(consists);
    let is_mostly = |trains: &[Consist], kind| {
        2 * trains.iter().filter(|it| it.kind == kind).count() > trains.len()
    };
    assert!(is_mostly(&convoys, Kind::Freight) && is_mostly(&hours, Kind::Passenger));
    assert_mix(&[convoys, fairs, hours].concat(), [60.0, 35.0, 0.0]);
}
