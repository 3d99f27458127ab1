//! The bot as an engineer: it joins the stations, and calls for repairs.

use std::collections::BTreeSet;

use shortlines::rules::{Command, Ground, Kind, Railway, Station};

use super::layout::Layout;
use super::{order, signals};
use crate::line_between;

#[derive(Default)]
pub struct Works {
    /// How many pairs of stations have had their drag.
    joined: usize,
    /// The double track that is laid.
    pub layout: Option<Layout>,
    /// The number of stations that it joins.
    planned_for: usize,
}

impl Works {
    /// Makes one drag, so that in the end each station has had one to every earlier station.
    pub fn drag(&mut self, railway: &mut Railway) {
        let stations = railway.stations();
        let mut pairs = (0..stations.len()).flat_map(|new| (0..new).map(move |old| (new, old)));
        let Some((new, old)) = pairs.nth(self.joined) else {
            return;
        };
        // Damage can bar the way until it is mended.
        let Ok(line) = line_between(railway, &stations[new], &stations[old]) else {
            return;
        };
        let rails = railway.missing(&line);
        if !rails.is_empty() {
            order(railway, Command::Lay(rails));
        }
        self.joined += 1;
    }

    /// Whether a station has appeared since the double track was laid. Damage is mended first.
    pub fn is_rebuilding_due(&self, railway: &Railway) -> bool {
        self.planned_for < railway.stations().len() && railway.damage().is_empty()
    }

    /// Lays the double track anew for each new station, once the line is empty.
    pub fn rebuild(&mut self, railway: &mut Railway) {
        if !self.is_rebuilding_due(railway) || !railway.trains().is_empty() {
            return;
        }
        self.planned_for = railway.stations().len();
        let layout = Layout::plan(railway).expect("every land has room for its lines");
        let is_stub = |cell| matches!(railway.field().ground(cell), Ground::Stub(_));
        let old = Vec::from_iter(railway.track().rails().filter(|it| !is_stub(it.cell)));
        if !old.is_empty() {
            order(railway, Command::Demolish(old));
        }
        let rails = BTreeSet::from_iter(layout.rails());
        order(railway, Command::Lay(rails.into_iter().collect()));
        signals::place(railway, &layout);
        self.layout = Some(layout);
    }
}

/// Calls a repair train to the station nearest to any damage, unless one is about already.
pub fn call_repair(railway: &mut Railway) {
    let queues = railway.stations().iter().flat_map(|it| &it.queue);
    let running = railway.trains().iter().map(|train| train.consist);
    let mut consists = queues.map(|waiting| waiting.consist).chain(running);
    if consists.any(|consist| consist.kind == Kind::Repair) {
        return;
    }
    let distance = |station: &Station| {
        let (mouth, damage) = (railway.site(station).mouth(), railway.damage().iter());
        let routes = damage.filter_map(|rail| railway.track().route(mouth, rail.cell));
        Some((routes.map(|route| route.len()).min()?, station.colour))
    };
    if let Some((_, nearest)) = railway.stations().iter().filter_map(distance).min()
        && railway.check(&Command::CallRepair(nearest)).is_ok()
    {
        order(railway, Command::CallRepair(nearest));
    }
}
