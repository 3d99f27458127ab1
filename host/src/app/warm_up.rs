//! Work that is done ahead on other threads, so that the next screen, game or save opens sooner.

use std::sync::Arc;

use igroteka_sdk::TICKS_PER_SECOND;

use super::App;
use crate::background;
use crate::render::SPARE_PIXELS;

/// The work waits this long after a switch, so as not to slow the new screen's first frames.
const DELAY: u32 = TICKS_PER_SECOND / 2;
/// On the launcher, the first games get a worker each, which takes about 10 MiB.
const MOST_SPARE_WORKERS: usize = 4;

#[derive(Default)]
pub struct WarmUp {
    /// With no window, nobody waits for a picture, and the work would only cost time.
    is_wanted: bool,
    ticks_since_switch: u32,
}

impl WarmUp {
    pub fn note_switch(&mut self) {
        self.ticks_since_switch = 0;
    }
}

impl App {
    pub fn note_window(&mut self) {
        self.warm_up.is_wanted = true;
    }

    /// Called in every tick.
    pub(super) fn warm_up_when_due(&mut self) {
        let ticks = &mut self.warm_up.ticks_since_switch;
        *ticks = ticks.saturating_add(1);
        let ticks = *ticks;
        if !(self.warm_up.is_wanted && ticks.is_multiple_of(DELAY)) {
            return;
        }
        if !SPARE_PIXELS.is_full() {
            background::spawn("spare pixels", || SPARE_PIXELS.refill());
        }
        if ticks == DELAY {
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
