//! The bot as an engineer: it joins the stations, and calls for repairs.

use std::collections::{BTreeMap, BTreeSet};

use shortlines::rules::{Command, Ground, Kind, Railway, SECOND, Station, Steps};

use super::layout::Layout;
use super::{order, signals};
use crate::line_between;

/// Damage or other track can bar a drag's way. It is tried again after this long.
const RETRY: Steps = 20 * SECOND;

#[derive(Default)]
pub struct Works {
    /// When each pair of stations that has had a drag gets another: never, once it is joined.
    next_drags: BTreeMap<(usize, usize), Steps>,
    /// The double track that is laid.
    pub layout: Option<Layout>,
    /// The number of stations that the layout joins.
    planned_for: usize,
}

impl Works {
    /// Makes one drag, so that in the end each station has had one to every earlier station.
    pub fn drag(&mut self, railway: &mut Railway) {
        let (stations, now) = (railway.stations(), railway.clock());
        let mut pairs = (0..stations.len()).flat_map(|new| (0..new).map(move |old| (new, old)));
        let is_due = |pair: &_| self.next_drags.get(pair).is_none_or(|&time| time <= now);
        let Some((new, old)) = pairs.find(is_due) else {
            return;
        };
        let Ok(line) = line_between(railway, &stations[new], &stations[old]) else {
            self.next_drags.insert((new, old), now + RETRY);
            return;
        };
        let rails = railway.missing(&line);
        if !rails.is_empty() {
            order(railway, Command::Lay(rails));
        }
        self.next_drags.insert((new, old), Steps::MAX);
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
        let layout = Layout::plan(railway);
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
