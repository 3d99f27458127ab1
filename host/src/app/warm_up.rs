//! Work that is done ahead on other threads, so that the next screen, game or save opens sooner.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::App;
use crate::background;
use crate::render::SPARE_PIXELS;

/// The work is looked for at this interval. After a switch it waits as long, so as not to slow the
/// new screen's first frames.
const INTERVAL: Duration = Duration::from_millis(100);
/// On the launcher, the first games get a worker each, which takes about 10 MiB.
const MOST_SPARE_WORKERS: usize = 4;

#[derive(Default)]
pub struct WarmUp {
    /// `None` with no window: nobody then waits for a picture, and the work would only cost time.
    due: Option<Instant>,
    /// The workers for what may follow the present session or launcher have been started.
    has_workers: bool,
}

impl WarmUp {
    pub fn note_switch(&mut self) {
        self.due = self.due.map(|_| Instant::now() + INTERVAL);
        self.has_workers = false;
    }
}

impl App {
    pub fn note_window(&mut self) {
        self.warm_up.due = Some(Instant::now() + INTERVAL);
    }

    pub(super) fn warm_up_when_due(&mut self) {
        let Some(due) = (self.warm_up.due.as_mut()).filter(|due| **due <= Instant::now()) else {
            return;
        };
        *due = Instant::now() + INTERVAL;
        if !SPARE_PIXELS.is_full() {
            background::spawn("spare pixels", || SPARE_PIXELS.refill());
        }
        if !std::mem::replace(&mut self.warm_up.has_workers, true) {
            self.prepare_next_session();
        }
    }

    fn prepare_next_session(&mut self) {
        let services = &self.services;
        let likely = match services.play.session() {
            Some(session) => vec![session.instance().environment().plugins.clone()],
            None => {
                self.hash_libraries();
                let games = services.catalog.games().take(MOST_SPARE_WORKERS);
                Vec::from_iter(games.map(|game| services.with_addons(game)))
            }
        };
        self.services.play.keep_spare_workers(&likely);
    }

    /// A recording names its libraries by their hashes, which each library remembers.
    fn hash_libraries(&self) {
        let plugins = Vec::from_iter(self.services.catalog.plugins().map(Arc::clone));
        background::spawn("hasher", move || {
            plugins.iter().for_each(|plugin| _ = plugin.library.hash())
        });
    }
}
