//! What the railway lacks, and how to supply it: a missing line, or a repair train.

use igroteka_sdk::prelude::*;

use crate::rules::{Colour, Command, Rail, Railway, Refusal};
use crate::view::scene::{self, to_screen};
use crate::view::style::CREAM;

/// It takes several searches, so it is worked out only when something has happened.
#[derive(Default)]
pub struct Needs {
    /// For the train that has waited longest, of those that have no route.
    pub line: Option<MissingLine>,
    /// The nearest station from which a repair train can get to damage.
    pub depot: Option<Colour>,
}

#[derive(Clone)]
pub struct MissingLine {
    pub from: Colour,
    pub to: Colour,
    /// The pieces that would give a route, if they can be laid now.
    pub rails: Result<Vec<Rail>, Refusal>,
}

impl Needs {
    pub fn of(railway: &Railway) -> Self {
        let stations = railway.stations().iter();
        let mut journeys = Vec::from_iter(stations.clone().flat_map(|station| {
            let flags = station.flags().into_iter();
            flags.filter_map(|(it, _)| Some((it.waited, station.colour, it.consist.to?)))
        }));
        journeys.sort();
        let mut oldest_first = journeys.into_iter().rev();
        let depots = stations.filter(|_| !railway.damage().is_empty());
        let depots = depots.filter_map(|it| Some((railway.distance_to_damage(it)?, it.colour)));
        Self {
            line: oldest_first.find_map(|(_, from, to)| MissingLine::between(railway, from, to)),
            depot: depots.min().map(|(_, colour)| colour),
        }
    }
}

impl MissingLine {
    /// `None` if some setting of the switches gives a route.
    pub fn between(railway: &Railway, from: Colour, to: Colour) -> Option<Self> {
        let (start, goal) = (railway.station(from)?, railway.station(to)?);
        if railway.has_route(railway.site(start).mouth(), to) {
            return None;
        }
        let rails = railway.survey_between(start, goal).and_then(|line| {
            let rails = railway.missing(&line);
            railway.check(&Command::Lay(rails.clone())).map(|()| rails)
        });
        Some(Self { from, to, rails })
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let opacity = 0.7 + 0.15 * ease::wave(canvas.ticks(), 70);
        for &rail in self.rails.iter().flatten() {
            scene::draw_band(canvas, rail, CREAM, opacity);
            let name = format!("rails-{}", scene::piece_name(rail.piece));
            canvas
                .sprite(name, to_screen(rail.cell.centre()))
                .opacity(0.6);
        }
    }
}
