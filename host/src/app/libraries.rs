//! Following the games folder: the launcher shows new libraries, and a running game moves into them.

use igroteka_sdk::{about, tr};

use super::App;
use crate::plugins::Entry;
use crate::screens::Launcher;

impl App {
    pub(super) fn watch_libraries(&mut self) {
        let is_running = self.services.play.session().is_some();
        if !is_running && self.screen_name() != Launcher::NAME {
            return;
        }
        let catalog = &mut self.services.catalog;
        let known = (!is_running).then(|| Vec::from_iter(catalog.plugins().map(|it| it.id)));
        let Some(arrivals) = catalog.watch() else {
            return;
        };
        match known {
            Some(known) => self.announce_all_but(&known),
            None => arrivals.iter().for_each(|it| self.hot_reload(it)),
        }
        self.refresh_screens();
    }

    fn announce_all_but(&mut self, known: &[&str]) {
        let language = self.services.preferences.language();
        for plugin in (self.services.catalog.plugins()).filter(|it| !known.contains(&it.id)) {
            let found = tr(format!("new-{}-found", plugin.kind()));
            self.feedback
                .notice(found.with("title", plugin.title(language)));
            self.feedback.sound("done");
        }
    }

    fn hot_reload(&mut self, entry: &Entry) {
        let reloaded = match (entry.refusal_line(), &entry.plugin) {
            (Some(refusal), _) => Err(refusal),
            (None, Some(plugin)) => match self.services.play.reload(plugin) {
                Ok(true) => Ok(plugin),
                Ok(false) => return,
                Err(cause) => Err(about(entry.name(), cause)),
            },
            (None, None) => return,
        };
        match reloaded {
            Ok(plugin) => {
                let title = plugin.title(self.services.preferences.language());
                self.feedback.notice(tr("reloaded").with("title", title));
                self.feedback.sound("done");
            }
            Err(problem) => {
                self.feedback
                    .warn(tr("not-reloaded").with("problem", problem));
                self.feedback.sound("refuse");
            }
        }
    }
}
