//! Gives a run whose process died the autosave that leaving would have given it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use igroteka_sdk::{TICKS_PER_SECOND, tr};

use super::Host;
use super::wreck::MARGIN;
use crate::Result;
use crate::files::{self, Fault};
use crate::plugins::Plugin;
use crate::replay::{Recording, ReplayPlayer, SegmentCause};
use crate::session::Session;
use crate::storage::{Found, Slot};

const SECOND: u64 = TICKS_PER_SECOND as u64;
/// How far apart a recording is looked at, to tell whether it has any play.
const SAMPLING: usize = 10 * TICKS_PER_SECOND as usize;

struct Interrupted {
    player: usize,
    game: Arc<Plugin>,
    path: PathBuf,
}

/// What an interrupted run turned out to hold.
#[derive(PartialEq)]
enum Salvage {
    Nothing,
    /// It has play, which was over by the end.
    Recording,
    Autosave,
}

impl Host {
    /// Rescues every interrupted run, and returns the game of the latest that is the current
    /// player's. With `may_change_player`, whoever's is the latest becomes that. No game may be running.
    pub fn rescue(&mut self, may_change_player: bool) -> Option<Arc<Plugin>> {
        let (mut seated, mut offered) = (self.player_index(), None);
        for run in self.interrupted_runs() {
            self.seat(run.player);
            match self.rescue_run(&run) {
                Ok(Salvage::Autosave) if may_change_player || run.player == seated => {
                    (seated, offered) = (run.player, Some(run.game));
                }
                Ok(_) => {}
                Err(problem) => {
                    let words = tr("not-rescued").with("title", run.game.title(self.language));
                    self.warn(words.with("problem", problem));
                }
            }
        }
        self.seat(seated);
        offered
    }

    /// Oldest first.
    fn interrupted_runs(&self) -> Vec<Interrupted> {
        let mut runs = Vec::new();
        for (player, owner) in self.players().iter().enumerate() {
            for game in self.catalog.games() {
                let paths = self.storage.runs(owner, game).interrupted().into_iter();
                runs.extend(paths.map(|path| Interrupted {
                    player,
                    game: Arc::clone(game),
                    path,
                }));
            }
        }
        runs.sort_by_cached_key(|run| files::changed_at(&run.path));
        runs
    }

    /// One that fails is tried again at each launch, until the game has had a later run.
    fn rescue_run(&mut self, run: &Interrupted) -> Result<Salvage> {
        let runs = self.storage.runs(self.player(), &run.game);
        let is_latest = files::changed_at(&run.path) > files::changed_at(&runs.last());
        let aside = runs.set_aside(&run.path)?;
        let salvage = self.salvage(&run.game, &aside);
        match &salvage {
            Err(_) if is_latest => {
                std::fs::rename(&aside, &run.path).map_err(files::naming(&aside))?
            }
            Ok(found) if is_latest && *found != Salvage::Nothing => _ = runs.keep(&aside)?,
            _ => std::fs::remove_file(&aside).map_err(files::naming(&aside))?,
        }
        salvage
    }

    fn salvage(&mut self, game: &Plugin, path: &Path) -> Result<Salvage> {
        let recording = match Recording::read(path) {
            Ok(recording) if recording.length() >= SECOND => recording,
            Err(error) if error.fault != Fault::Damaged => return Err(error.into()),
            // The process ended as the game began.
            _ => return Ok(Salvage::Nothing),
        };
        let autosave = self.glance_at(game, Slot::Auto);
        let is_own = matches!(autosave, Found::Whole(it) if recording.passes_through(&it.snapshot));
        let mut player = ReplayPlayer::new(recording, &self.catalog, self.language)?;
        let (instance, cut) = player.before_the_end(MARGIN)?;
        let session = self.session.insert(Session::new(instance));
        session.owns_autosave = is_own;
        session.profile.rewound |= cut == Some(SegmentCause::Rewind);
        let saved = self.autosave();
        self.session = None;
        if saved? {
            return Ok(Salvage::Autosave);
        }
        for position in (0..player.length().saturating_sub(MARGIN)).step_by(SAMPLING) {
            player.seek(position)?;
            if player.instance().summary()?.is_some() {
                return Ok(Salvage::Recording);
            }
        }
        Ok(Salvage::Nothing)
    }
}
