//! The bot as an engineer: it joins the stations, and calls for repairs.

use shortlines::rules::{Command, Kind, Railway, Station};

use super::order;
use crate::line_between;

#[derive(Default)]
pub struct Works {
    /// How many pairs of stations have had their drag.
    joined: usize,
}

impl Works {
    /// Makes one drag, so that in the end each station has had one to every earlier station.
    pub fn build(&mut self, railway: &mut Railway) {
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
