//! What holds whatever the player does.

mod commands;
mod forecast;
mod geometry;
mod motion;
mod player;
mod points;
mod signals;

use igroteka_sdk::property::{self, Driver};
use igroteka_sdk::proptest::prelude::any;
use player::Player;
use shortlines::rules::{Event, Train, TrainId};

use crate::own_level;

const CASES: u32 = 12;
/// In cells a minute. No level may set more.
const TOP_SPEED: f32 = 200.0;
/// Short, fast and crowded, with the usual prices and too many points to lose.
const BUSY_LEVEL: &str = "
    years = 20
    year_seconds = 10
    trains_a_year = 3
    damage_a_level = 3
    mix = { freight = 40, passenger = 40, special = 20 }
    speed = { freight = 120, passenger = 200, special = 200, repair = 200 }
    points.start = 100000
";

type Moment<'a> = property::Moment<'a, Player>;

fn driver() -> Driver<Player, u64> {
    let open = |seed| own_level(BUSY_LEVEL, seed);
    Driver::new(CASES, any::<u64>(), open, player::turns())
}

fn wrecks<'a>(moment: &Moment<'a>) -> impl Iterator<Item = &'a Train> {
    moment.events.iter().filter_map(|event| match event {
        Event::Wrecked(train, _) => Some(train),
        _ => None,
    })
}

/// A train as it is now, or as it crashed. `None` if it has gone into a station.
fn train_after<'a>(moment: &Moment<'a>, id: TrainId) -> Option<&'a Train> {
    let running = moment.after.train(id);
    running.or_else(|| wrecks(moment).find(|train| train.id() == id))
}
