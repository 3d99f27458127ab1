//! What is saved of a run after the game's panic, or after the end of the whole process.

use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use igroteka_sdk::{TICKS_PER_SECOND, tr};

use super::Host;
use crate::files::{self, Fault};
use crate::plugins::Plugin;
use crate::replay::{Cut, Projector, Recording};
use crate::session::Session;
use crate::storage::{Found, Slot};
use crate::{Result, exports};

const SECOND: u64 = TICKS_PER_SECOND as u64;
/// The last moments may be what caused the fault, so play goes on from before them.
const MARGIN: u64 = 3 * SECOND;

/// What is left of a game that panicked.
#[derive(Default)]
pub struct Wreck {
    /// The session, a few seconds before.
    pub earlier: Option<Session>,
    /// A recording that ends in the panic.
    pub replay: Option<PathBuf>,
}

impl Host {
    /// Ends the running game without asking anything more of its instance.
    pub(super) fn wreck(&mut self) -> Wreck {
        let Some(mut session) = self.session.take() else {
            return Wreck::default();
        };
        let folder = self.home.exports(session.machine().game().id);
        let copy = |run: PathBuf| {
            let content = fs::read(&run).map_err(files::naming(&run))?;
            exports::write(&folder, "crash.replay", &content)
        };
        let replay = self.recorder.end_crashed_run().map(copy);
        let ticks = MARGIN.min(session.depth());
        let went_back = ticks > 0 && session.rewind(ticks).is_ok();
        Wreck {
            earlier: went_back.then_some(session),
            replay: replay.and_then(|path| path.map_err(|problem| self.log(&problem)).ok()),
        }
    }

    /// Plays on in a [`Wreck`]'s session.
    pub fn go_on_from(&mut self, session: Session) {
        self.enter(session, Cut::Rewind);
    }

    /// Gives each interrupted run of the current player's the autosave that leaving would have, and
    /// returns the game of the latest. No game may be running.
    pub fn rescue(&mut self) -> Option<Rc<Plugin>> {
        let of_game = |game: &Rc<Plugin>| {
            let paths = self.storage.runs(self.player(), game).interrupted();
            Vec::from_iter(paths.into_iter().map(|path| (Rc::clone(game), path)))
        };
        let mut runs = Vec::from_iter(self.catalog.games().flat_map(of_game));
        runs.sort_by_cached_key(|(_, path)| files::changed_at(path));
        let mut latest = None;
        for (game, path) in runs {
            match self.rescue_run(&game, &path) {
                Ok(true) => latest = Some(game),
                Ok(false) => {}
                Err(problem) => self.warn(tr("not-rescued").with("problem", problem)),
            }
        }
        latest
    }

    /// Returns whether play was under way. If it was, or if this fails, the run becomes the last.
    fn rescue_run(&mut self, game: &Plugin, path: &Path) -> Result<bool> {
        let runs = self.storage.runs(self.player(), game);
        let path = runs.set_aside(path)?;
        let rescued = match Recording::read(&path) {
            // The process ended before it had written any play.
            Err(error) if error.fault == Fault::Damaged => Ok(false),
            read => read
                .map_err(Into::into)
                .and_then(|it| self.autosave_end_of(game, it)),
        };
        match rescued {
            Ok(false) => fs::remove_file(&path).map_err(files::naming(&path))?,
            _ => _ = runs.keep(&path)?,
        }
        rescued
    }

    fn autosave_end_of(&mut self, game: &Plugin, recording: Recording) -> Result<bool> {
        let length = recording.length();
        if length < SECOND {
            return Ok(false);
        }
        let autosave = self.glance_at(game, Slot::Auto);
        let is_own = matches!(autosave, Found::Whole(it) if recording.passes_through(&it.snapshot));
        let mut projector = Projector::new(recording, &self.catalog, self.language)?;
        projector.seek(length.saturating_sub(MARGIN))?;
        let session = self.session.insert(Session::new(projector.into_machine()));
        session.owns_autosave = is_own;
        let saved = self.autosave();
        self.session = None;
        saved
    }
}
