//! Watching the games folder: the launcher shows new libraries, and a running game hot-reloads
//! them.

use std::path::Path;
use std::sync::Arc;

use igroteka_sdk::{about, tr};

use super::App;
use crate::Result;
use crate::library_hash::LibraryHash;
use crate::plugins::{Entry, Plugin};
use crate::screens::{Action, Confirm, Launcher};

impl App {
    pub(super) fn watch_libraries(&mut self) {
        let is_running = self.services.play.session().is_some();
        if !is_running && self.screen_name() != Launcher::NAME {
            return;
        }
        if !is_running {
            self.ask_about_trust();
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

    /// Where the system cannot confine a library, the launcher asks about it once.
    pub(super) fn ask_about_trust(&mut self) {
        let mut entries = self.services.catalog.entries().iter();
        let unasked = entries.find_map(|entry| {
            let hash = entry
                .awaiting_consent()
                .filter(|it| !self.asked_about.contains(it))?;
            Some((hash, entry.name()))
        });
        if let Some((hash, name)) = unasked.filter(|_| !self.stack.has_dialog()) {
            self.asked_about.push(hash);
            self.act(Confirm::ask("trust", name, Action::Trust(hash)));
        }
    }

    pub(super) fn trust(&mut self, hash: LibraryHash) -> Result<()> {
        self.services.store.give_consent(hash)?;
        self.services.catalog.reconsider(hash);
        self.refresh_screens();
        Ok(())
    }

    /// Loads a library from outside the games folder, and returns the game that it is or extends.
    pub fn choose_library(&mut self, path: &Path) -> Result<Arc<Plugin>> {
        let entry = self.services.catalog.choose(path);
        let plugin = entry.plugin.as_ref();
        let plugin = plugin.ok_or_else(|| entry.refusal_line().unwrap_or_default())?;
        let id = plugin.extends.unwrap_or(plugin.id);
        let missing = || about(entry.name(), tr("check-no-game").with("id", id));
        self.services.catalog.game(id).ok_or_else(missing)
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
