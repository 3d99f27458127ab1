//! Work that is done ahead on other threads, so that the next game or save opens sooner.

use std::sync::Arc;

use igroteka_sdk::TICKS_PER_SECOND;

use super::App;
use crate::background;

/// The work waits this long after a switch, so as not to slow the new screen's first frames.
const DELAY: u32 = TICKS_PER_SECOND / 2;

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
        if *ticks != DELAY || !self.warm_up.is_wanted {
            return;
        }
        match self.services.play.session() {
            Some(_) => self.services.play.start_spare_worker(),
            None => self.hash_libraries(),
        }
    }

    /// A recording names its libraries by their hashes, which each library remembers.
    fn hash_libraries(&self) {
        let plugins = Vec::from_iter(self.services.catalog.plugins().map(Arc::clone));
        background::spawn("hasher", move || {
            plugins.iter().for_each(|plugin| _ = plugin.library.hash())
        });
    }
}
