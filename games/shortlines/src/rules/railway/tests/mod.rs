//! Small scenes on a bare field, with no traffic but what a test makes.
//!
//! Red's stub leads east along `y = 9`, Green's along `y = 14`, and Blue's south along `x = 10`.

mod building;
mod forecast;
mod goals;
mod levels;
mod orders;
mod own_signals;
mod repair;
mod running;
mod scenarios;
mod scoring;
mod signals;
mod specials;
mod stations;
mod survey;
mod wrecks;

use std::ops::{Deref, DerefMut};

use igroteka_sdk::prelude::*;

use crate::rules::Colour::{Blue, Green, Red};
use crate::rules::Kind::{Freight, Passenger, Repair, Special};
use crate::rules::*;

const MINUTE: Steps = 60 * SECOND;
/// From Red's stub to Blue's, by one bend to the north.
const RED_TO_BLUE: &str = "-------------L-----------";

fn level(number: usize) -> Figures {
    Figures::parse(&crate::ASSETS.levels()[number - 1]).unwrap()
}

fn figures(text: &str) -> Result<Figures> {
    Figures::parse(&igroteka_sdk::LevelFile::new("own.toml", text))
}

fn cell(x: i16, y: i16) -> Cell {
    Cell { x, y }
}

fn path(gate: Gate, moves: &str) -> Vec<Leg> {
    Leg::run(gate, moves).map(Result::unwrap).collect()
}

fn rails(legs: &[Leg]) -> Vec<Rail> {
    legs.iter().map(|leg| leg.rail).collect()
}

struct Scene {
    railway: Railway,
    /// The events since the test last took them.
    log: Vec<Event>,
}

impl Deref for Scene {
    type Target = Railway;

    fn deref(&self) -> &Railway {
        &self.railway
    }
}

impl DerefMut for Scene {
    fn deref_mut(&mut self) -> &mut Railway {
        &mut self.railway
    }
}

impl Scene {
    /// Red, Green and Blue are open, and the player has 1,000 points.
    fn new() -> Self {
        Self::with_points(1000)
    }

    fn with_points(points: i64) -> Self {
        let mut railway = Railway::new(figures("").unwrap(), points, Rng::seed_from_u64(1));
        railway.field.wild.clear();
        for (site, row) in railway.field.sites.iter_mut().zip([3, 13, 23, 5, 15, 25]) {
            site.shed = Cell::at(site.bank.sign() * Field::SHED_COLUMN, row);
            site.stub = path(site.mouth(), "--");
        }
        (railway.track, railway.stations) = Default::default();
        let station = |(colour, site)| Station {
            colour,
            site,
            queue: Vec::new(),
        };
        let open = [(Red, 0), (Green, 1), (Blue, 3)];
        railway.timetable.openings = open.map(|it| (0, station(it))).into();
        (railway.timetable.next_train, railway.timetable.next_damage) = (Steps::MAX, None);
        railway.open_stations();
        railway.events.clear();
        let log = Vec::new();
        Self { railway, log }
    }

    /// With the line from Red to Blue, and both of its signals green.
    fn line() -> Self {
        Self::new().with_line()
    }

    fn with_line(mut self) -> Self {
        self.lay(self.end(Red), RED_TO_BLUE);
        self.clear_signals();
        self.log.clear();
        self
    }

    fn end(&self, station: Colour) -> Gate {
        self.site(self.station(station).unwrap()).end()
    }

    #[track_caller]
    fn obey(&mut self, command: Command) {
        let events = self.command(command).unwrap();
        self.log.extend(events);
    }

    #[track_caller]
    fn assert_refused(&mut self, command: Command, why: Refusal) {
        let before = self.railway.clone();
        assert_eq!(self.command(command), Err(why));
        assert_eq!(self.railway, before, "a refusal changed something");
    }

    #[track_caller]
    fn lay(&mut self, from: Gate, moves: &str) -> Vec<Leg> {
        let legs = path(from, moves);
        self.obey(Command::Lay(self.missing(&legs)));
        legs
    }

    fn clear_signals(&mut self) {
        (self.signals.values_mut()).for_each(|aspect| *aspect = Aspect::Green);
    }

    /// The block's two posts, in the order in which a train from Red meets them.
    fn block_posts(&self) -> [Post; 2] {
        let legs = self.course(self.end(Red)).legs;
        let posts = legs.iter().flat_map(|leg| Post::facing(leg.entry()));
        let posts = posts.filter(|post| self.plan.posts.contains(post));
        Vec::from_iter(posts).try_into().unwrap()
    }

    fn ready(&mut self, from: Colour, kind: Kind, wagons: u8, to: Colour) -> TrainId {
        let consist = self.consist(kind, wagons, (kind != Repair).then_some(to));
        let station = self.station_index(from).unwrap();
        self.stations[station].receive(consist);
        consist.id
    }

    #[track_caller]
    fn start(&mut self, from: Colour, kind: Kind, wagons: u8, to: Colour) -> TrainId {
        let id = self.ready(from, kind, wagons, to);
        self.obey(Command::Send(from));
        id
    }

    fn run(&mut self, steps: Steps) {
        for _ in 0..steps {
            let events = self.step();
            self.log.extend(events);
        }
    }

    /// Runs at least one step, until the condition holds. Returns how many steps it took.
    #[track_caller]
    fn run_until(&mut self, is_done: impl Fn(&Self) -> bool) -> Steps {
        let steps = (1..2 * MINUTE).find(|_| {
            self.run(1);
            is_done(self)
        });
        steps.expect("it happens within two minutes")
    }

    #[track_caller]
    fn run_until_standing(&mut self, id: TrainId) {
        self.run_until(|scene| scene.the(id).stands());
    }

    #[track_caller]
    fn run_until_empty(&mut self) {
        self.run_until(|scene| scene.trains().is_empty());
    }

    /// Runs until an eastbound train's head has passed `x`.
    #[track_caller]
    fn run_east_to(&mut self, id: TrainId, x: f32) {
        self.run_until(|scene| scene.the(id).head_point().x > x);
    }

    #[track_caller]
    fn the(&self, id: TrainId) -> &Train {
        self.train(id).expect("the train is on the track")
    }

    #[track_caller]
    fn assert_head_at(&self, id: TrainId, x: f32, y: f32) {
        let head = self.the(id).head_point();
        assert!(head.abs_diff_eq(vec2(x, y), 1e-3), "the head is at {head}");
    }

    /// Takes the log, and gives its gains and losses.
    fn entries(&mut self) -> Vec<(Cause, i64)> {
        let entry = |event| match event {
            Event::Scored(Entry { cause, points }, _) => Some((cause, points)),
            _ => None,
        };
        self.log.drain(..).filter_map(entry).collect()
    }

    fn flags(&self, station: Colour) -> Vec<Option<Colour>> {
        let flags = self.station(station).unwrap().flags().into_iter();
        flags.map(|(oldest, _)| oldest.consist.to).collect()
    }

    /// The western edge of the cell at this `x` on Red's line.
    fn edge(x: i16) -> Gate {
        cell(x, 9).gate(Side::West)
    }

    /// Damages Red's line at this `x`.
    fn break_at(&mut self, x: i16) -> Rail {
        let rail = cell(x, 9).rail(Piece::EastWest);
        self.damage.insert(rail);
        rail
    }
}
