//! The line that a waiting train lacks, as the game offers to lay it.

use std::cell::RefCell;
use std::collections::BTreeMap;

use igroteka_sdk::prelude::*;

use crate::rules::{Colour, Command, Event, Rail, Railway, Refusal};
use crate::view::scene::{self, to_screen};
use crate::view::style::CREAM;

#[derive(Clone)]
pub struct MissingLine {
    pub from: Colour,
    pub to: Colour,
    /// The pieces that would give a route, if they can be laid now.
    pub rails: Result<Vec<Rail>, Refusal>,
}

/// A cache of missing lines, since each takes a search of the field. It is cleared when the track
/// changes.
#[derive(Default)]
pub struct MissingLines(RefCell<BTreeMap<(Colour, Colour), Option<MissingLine>>>);

impl MissingLines {
    pub fn heed(&mut self, event: &Event) {
        use Event::{Damaged, Demolished, Laid, Mended, StationOpened};
        if matches!(
            event,
            Laid(_) | Demolished(_) | Damaged(_) | Mended(_) | StationOpened(_)
        ) {
            self.0.get_mut().clear();
        }
    }

    /// `None` if some setting of the switches gives a route.
    pub fn between(&self, railway: &Railway, from: Colour, to: Colour) -> Option<MissingLine> {
        let mut known = self.0.borrow_mut();
        let line = known.entry((from, to));
        line.or_insert_with(|| MissingLine::find(railway, from, to))
            .clone()
    }

    /// The missing line of the longest-waiting train that has no route.
    pub fn oldest(&self, railway: &Railway) -> Option<MissingLine> {
        let mut journeys = Vec::from_iter(railway.stations().iter().flat_map(|station| {
            let flags = station.flags().into_iter();
            flags.filter_map(|(it, _)| Some((it.waited, station.colour, it.consist.to?)))
        }));
        journeys.sort();
        let mut oldest_first = journeys.into_iter().rev();
        oldest_first.find_map(|(_, from, to)| self.between(railway, from, to))
    }
}

impl MissingLine {
    fn find(railway: &Railway, from: Colour, to: Colour) -> Option<Self> {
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
