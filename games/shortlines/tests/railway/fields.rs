//! What is true of the land and its stations on every seed.

use std::collections::{BTreeMap, BTreeSet};

use igroteka_sdk::prelude::*;
use igroteka_sdk::rand::seq::SliceRandom;
use pathfinding::prelude::connected_components;
use shortlines::rules::{
    CAMPAIGN, Cell, Colour, Command, Era, Event, Field, Ground, Land, Leg, Piece, Post, Railway,
    Refusal, SECOND, Station,
};

use crate::{campaign, line_between, own_level};

const SEEDS: u64 = 200;
/// Fewer seeds, as each drag is a search of the whole field.
const SEEDS_TO_BUILD_ON: u64 = 50;
const SEEDS_A_LAND: u64 = 20;
const YEAR: u32 = 10 * SECOND;

/// A level in which nothing happens but that the stations appear, and soon.
fn quiet_level(seed: u64) -> Railway {
    own_level("year_seconds = 10\ntrains_a_year = 1", seed)
}

fn in_land(land: Land, seed: u64) -> Railway {
    let text = format!(
        "year_seconds = 10\ntrains_a_year = 1\nland = '{}'",
        land.name()
    );
    own_level(&text, seed)
}

fn with_every_station(seed: u64) -> Railway {
    let mut railway = quiet_level(seed);
    for _ in 0..4 * YEAR {
        railway.step();
    }
    railway
}

fn column(railway: &Railway, station: &Station) -> i16 {
    railway.site(station).shed.column()
}

fn patches(field: &Field, ground: Ground) -> usize {
    let is_part = |cell: &Cell| field.ground(*cell) == ground;
    let cells = Vec::from_iter(Field::cells().filter(is_part));
    connected_components(&cells, |cell| cell.neighbours().into_iter().filter(is_part)).len()
}

/// Drags from one stub to the other, and returns the line.
fn join(railway: &mut Railway, from: &Station, to: &Station, seed: u64) -> Vec<Leg> {
    let pair = format!("seed {seed}, {:?} to {:?}", from.colour, to.colour);
    let line = line_between(railway, from, to).expect(&pair);
    let rails = railway.missing(&line);
    if !rails.is_empty() {
        railway.command(Command::Lay(rails)).expect(&pair);
    }
    line
}

/// Whether a line comes twice to one switch or crossing, where a train would meet its own tail.
fn meets_itself(line: &[Leg]) -> bool {
    let are_apart = |a: Piece, b: Piece| !a.is_straight() && a.shared_side(b).is_none();
    let meet = |a: &Leg, b: &Leg| a.cell() == b.cell() && !are_apart(a.rail.piece, b.rail.piece);
    (0..line.len()).any(|place| line[..place].iter().any(|leg| meet(leg, &line[place])))
}

#[test]
fn every_land_has_two_or_three_woods_and_one_pond() {
    for land in Land::ALL {
        let mut woods = BTreeSet::new();
        for seed in 0..SEEDS_A_LAND {
            let railway = in_land(land, seed);
            woods.insert(patches(railway.field(), Ground::Wood));
            assert_eq!(patches(railway.field(), Ground::Pond), 1, "{land:?} {seed}");
        }
        assert_eq!(woods, [2, 3].into(), "{land:?}");
    }
}

#[test]
fn each_level_of_the_campaign_has_its_own_land_and_the_eras_come_in_order() {
    let levels = Vec::from_iter((1..=CAMPAIGN).map(|level| campaign(level).unwrap()));
    assert_eq!(Vec::from_iter(levels.iter().map(|it| it.land)), Land::ALL);
    let mut eras = Vec::from_iter(levels.iter().map(|it| it.era));
    eras.dedup();
    assert_eq!(eras, Era::ALL);
}

#[test]
fn each_land_has_its_obstacles_and_its_ways_through_them() {
    let ways = |field: &Field, way: fn(Piece) -> Ground| {
        let begins = |&(cell, ground): &(Cell, Ground)| {
            let is_first = |it: &Piece| field.ground(cell.neighbour(it.sides()[0])) != ground;
            Piece::ALL
                .iter()
                .any(|it| ground == way(*it) && is_first(it))
        };
        field.wild().filter(begins).count()
    };
    for (land, obstacle, bridges, tunnels) in [
        (Land::River, Ground::Water, 3, 0),
        (Land::Pass, Ground::Rock, 0, 1),
        (Land::Lakes, Ground::Water, 1, 0),
        (Land::Canyon, Ground::Water, 2, 0),
        (Land::Market, Ground::Houses, 0, 0),
        (Land::Harvest, Ground::Crops, 0, 0),
        (Land::Coast, Ground::Water, 3, 0),
        (Land::Winter, Ground::Rock, 3, 3),
        (Land::City, Ground::Houses, 3, 0),
    ] {
        for seed in 0..SEEDS_A_LAND {
            let railway = in_land(land, seed);
            let field = railway.field();
            assert!(patches(field, obstacle) > 0, "{land:?} {seed}");
            let found = [Ground::Bridge, Ground::Tunnel].map(|way| ways(field, way));
            assert_eq!(found, [bridges, tunnels], "{land:?} {seed}");
        }
    }
}

#[test]
fn in_every_land_each_new_station_can_be_joined_to_the_first_as_it_appears() {
    for (land, seed) in Land::ALL
        .into_iter()
        .flat_map(|land| (0..4).map(move |it| (land, it)))
    {
        let (mut railway, mut joined) = (in_land(land, seed), 1);
        while joined < Colour::ALL.len() {
            if let [first, .., last] = &railway.stations().to_vec()[..]
                && railway.stations().len() > joined
            {
                join(&mut railway, last, first, seed);
                assert!(railway.has_route(railway.site(first).mouth(), last.colour));
                joined += 1;
            }
            railway.step();
        }
    }
}

#[test]
fn no_track_can_be_laid_wherever_a_future_stub_might_be_so_its_place_is_not_known() {
    let mut kept_by_shed = BTreeMap::new();
    for seed in 0..SEEDS_A_LAND {
        let railway = quiet_level(seed);
        let sites = railway.field().sites.iter().enumerate();
        for (_, site) in sites.filter(|&(index, _)| !railway.is_open(index)) {
            let is_near = |it: &Cell| it.centre().distance(site.mouth().cell.centre()) < 3.5;
            let is_kept = |&it: &Cell| railway.check_ground(it) == Err(Refusal::Reserved);
            let is_inland = |it: &Cell| it.column().abs() < Field::SHED_COLUMN;
            let kept = Vec::from_iter(
                Field::cells()
                    .filter(is_inland)
                    .filter(is_near)
                    .filter(is_kept),
            );
            assert!(kept.contains(&site.end().cell), "seed {seed}");
            assert_eq!(*kept_by_shed.entry(site.shed).or_insert(kept.clone()), kept);
        }
    }
}

#[test]
fn a_level_starts_with_two_stations_on_opposite_sides() {
    let mut colours = BTreeSet::new();
    for seed in 0..SEEDS {
        let railway = quiet_level(seed);
        let [first, second] = railway.stations() else {
            panic!("seed {seed}: {:?}", railway.stations());
        };
        assert!(column(&railway, first) * column(&railway, second) < 0);
        colours.insert(first.colour);
    }
    assert_eq!(colours, Colour::ALL.into());
}

#[test]
fn six_stations_of_six_colours_stand_three_a_side_and_far_from_the_middle() {
    for seed in 0..SEEDS {
        let railway = with_every_station(seed);
        let stations = railway.stations();
        let mut colours = Vec::from_iter(stations.iter().map(|station| station.colour));
        colours.sort();
        assert_eq!(colours, Colour::ALL, "seed {seed}");
        let sheds = BTreeSet::from_iter(stations.iter().map(|it| railway.site(it).shed));
        for side in [-1, 1] {
            let is_far_out = |shed: &&Cell| side * shed.column() > Field::LAST_COLUMN / 2;
            assert_eq!(sheds.iter().filter(is_far_out).count(), 3, "seed {seed}");
        }
    }
}

#[test]
fn the_last_station_appears_at_a_random_time_in_the_fourth_year() {
    let mut times = BTreeSet::new();
    for seed in 0..SEEDS {
        let (mut railway, mut last) = (quiet_level(seed), 0);
        while railway.outcome().is_none() {
            let events = railway.step();
            if (events.iter()).any(|event| matches!(event, Event::StationOpened(_))) {
                last = railway.clock();
            }
        }
        assert!((3 * YEAR..4 * YEAR).contains(&last), "seed {seed}: {last}");
        times.insert(last);
    }
    assert!(times.len() > SEEDS as usize / 2);
}

#[test]
fn stubs_are_short_and_of_many_shapes() {
    let mut shapes = BTreeSet::new();
    for seed in 0..SEEDS {
        let railway = with_every_station(seed);
        for station in railway.stations() {
            let stub = railway.course(railway.site(station).mouth()).legs;
            assert!((1..=3).contains(&stub.len()), "seed {seed}: {stub:?}");
            shapes.insert(Vec::from_iter(stub.iter().map(|leg| leg.rail.piece)));
        }
    }
    assert!(shapes.len() >= 12, "{shapes:?}");
}

#[test]
fn drags_in_any_order_join_every_pair_of_stations_by_a_line_that_a_train_can_run() {
    // Here the first draw of the woods leaves a station no way out but past another's stub.
    const PINCHED_SEED: u64 = 316;
    for seed in (0..SEEDS_TO_BUILD_ON).chain([PINCHED_SEED]) {
        let (mut railway, mut rng) = (with_every_station(seed), Rng::seed_from_u64(seed));
        let stations = railway.stations().to_vec();
        let pairs = (0..stations.len()).flat_map(|new| (0..new).map(move |old| [new, old]));
        let mut pairs = Vec::from_iter(pairs);
        // Half of the fields are built in the order in which their stations appeared.
        if seed % 2 == 1 {
            pairs.shuffle(&mut rng);
        }
        for mut pair in pairs {
            pair.shuffle(&mut rng);
            let [from, to] = pair.map(|index| &stations[index]);
            let line = join(&mut railway, from, to, seed);
            assert!(!meets_itself(&line), "seed {seed}: {line:?}");
            let (mouth, shed) = (railway.site(from).mouth(), railway.site(to).shed);
            assert!(railway.track().route(mouth, shed).is_some(), "seed {seed}");
        }
    }
}

#[test]
fn a_direct_line_across_the_field_gets_a_block() {
    for seed in 0..SEEDS_TO_BUILD_ON {
        let empty = with_every_station(seed);
        let stations = empty.stations().iter();
        let (left, right): (Vec<_>, Vec<_>) = stations.partition(|it| column(&empty, it) < 0);
        for (from, to) in left
            .iter()
            .flat_map(|it| right.iter().map(move |to| (it, to)))
        {
            let mut railway = empty.clone();
            join(&mut railway, from, to, seed);
            let posts = Vec::from_iter(railway.signals().keys());
            let is_block = matches!(posts[..], [Post::Block(_), Post::Block(_)]);
            assert!(is_block, "seed {seed}: {posts:?}");
        }
    }
}
