//! The little railway that runs by itself behind the menus, while no game waits there.

use igroteka_sdk::LevelFile;
use igroteka_sdk::prelude::*;

use crate::rules::{Anchor, Command, Figures, Next, Railway};

/// Short years bring every station at once, and nothing can end it early.
const FIGURES: &str = "years = 100\nyear_seconds = 10\ntrains_a_year = 1\ndelay_seconds = 3600\n\
    mix = { special = 0 }\npoints = { wrong_station = 0 }";

#[derive(Serialize, Deserialize)]
pub struct Diorama(Railway);

impl Diorama {
    pub fn new(rng: &mut Rng) -> Result<Self> {
        let file = LevelFile::new("diorama", FIGURES);
        let mut railway = Railway::new(Figures::parse(&file)?, 1, Rng::from_rng(rng));
        let sites = railway.field().sites.iter();
        let ends = Vec::from_iter(sites.map(|site| Anchor::End(site.end())));
        while railway.stations().len() < ends.len() {
            railway.step();
        }
        let (left, right) = ends.split_at(ends.len() / 2);
        for (&from, &to) in left.iter().zip(right) {
            let line = railway.survey(from, to).unwrap_or_default();
            _ = railway.command(Command::Lay(railway.missing(&line)));
        }
        for post in Vec::from_iter(railway.signals().keys().copied()) {
            _ = railway.command(Command::ChangeSignal(post));
        }
        Ok(Self(railway))
    }

    pub fn resume(&mut self) -> bool {
        self.0.resume()
    }

    pub fn tick(&mut self, rng: &mut Rng) {
        if self.0.outcome().is_some()
            && let Ok(fresh) = Self::new(rng)
        {
            *self = fresh;
        }
        self.0.step();
        if let Some(command) = self.departure() {
            _ = self.0.command(command);
        }
    }

    /// A train leaves when no other will touch its way.
    fn departure(&self) -> Option<Command> {
        let railway = &self.0;
        let taken = Vec::from_iter(railway.trains().iter().flat_map(|train| {
            let ahead = railway.course_ahead(train).legs;
            train
                .path()
                .iter()
                .copied()
                .chain(ahead)
                .map(|leg| leg.cell())
        }));
        let mut ready = railway.stations().iter().filter(|it| !it.queue.is_empty());
        let station = ready.find(|station| {
            let course = railway.course(railway.site(station).mouth());
            matches!(course.end, Next::Station(_))
                && !course.legs.iter().any(|leg| taken.contains(&leg.cell()))
        })?;
        Some(Command::Send(station.colour))
    }

    pub fn railway(&self) -> &Railway {
        &self.0
    }
}
