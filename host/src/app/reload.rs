//! Moves the running game into a library that has just replaced its own.

use std::sync::Arc;

use igroteka_sdk::{about, tr};

use super::Host;
use crate::Result;
use crate::plugins::Plugin;
use crate::replay::SegmentCause;

impl Host {
    /// Watches the games folder while a game runs, and returns whether anything in it has changed.
    pub(super) fn hot_reload(&mut self) -> bool {
        let Some(arrivals) = self.session.as_ref().and_then(|_| self.catalog.watch()) else {
            return false;
        };
        for entry in arrivals {
            let outcome = match (entry.refusal_line(), &entry.plugin) {
                (None, Some(plugin)) => self.take_up(plugin).map_err(|it| about(entry.name(), it)),
                (refusal, _) => refusal.map_or(Ok(()), Err),
            };
            if let Err(problem) = outcome {
                self.cue("refuse");
                self.warn(tr("not-reloaded").with("problem", problem));
            }
        }
        true
    }

    fn take_up(&mut self, plugin: &Arc<Plugin>) -> Result<()> {
        let Some(session) = &mut self.session else {
            return Ok(());
        };
        let Some(plugins) = session.instance().environment().plugins.with(plugin) else {
            return Ok(());
        };
        let ported = session.ported_to(plugins);
        let instance = ported.map_err(|cause| tr("state-unfit").with("cause", cause))?;
        self.recorder.checkpoint(session.instance());
        self.recorder.cut(SegmentCause::Reload);
        session.go_on_in(instance);
        let title = plugin.title(self.language);
        self.notices.show(tr("reloaded").with("title", title));
        self.cue("done");
        Ok(())
    }
}
