//! Rescuing every interrupted recording in the background, while the window stays alive.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::thread::JoinHandle;
use std::time::Duration;

use super::rescue::{self, Progress};
use crate::plugins::Plugin;
use crate::replay::Installed;
use crate::storage::{InterruptedRecording, Player, Run};
use crate::{Result, background, files};

/// A host that is closing gives an unfinished rescue this long, to save doing it all again.
const CLOSING_GRACE: Duration = Duration::from_secs(1);

pub struct Recovery {
    games: Vec<Arc<Plugin>>,
    shared: Arc<Shared>,
    thread: JoinHandle<Vec<RescueReport>>,
}

#[derive(Default)]
struct Shared {
    /// The index of the recording that is being rescued.
    current: AtomicUsize,
    progress: Progress,
}

pub struct RescueReport {
    pub game: Arc<Plugin>,
    pub recording: InterruptedRecording,
    /// The run that got an autosave, if any did.
    pub result: Result<Option<Run>>,
}

impl Recovery {
    /// Starts on the interrupted recordings of these players. `None` if there are none.
    pub fn start(players: &[Player], installed: Installed) -> Option<Self> {
        let (store, mut found) = (installed.home.store(), Vec::new());
        for player in players {
            for game in installed.catalog.games() {
                let recordings = store
                    .game_folder(player, game.save_format())
                    .interrupted_recordings();
                found.extend(recordings.into_iter().map(|it| (Arc::clone(game), it)));
            }
        }
        // An `Order` compares only within one player's game, so between those the file's time
        // decides which run is offered. The time does not affect what is stored.
        found.sort_by_cached_key(|(_, recording)| files::changed_at(&recording.path));
        (!found.is_empty()).then(|| Self::spawn(found, installed))
    }

    fn spawn(found: Vec<(Arc<Plugin>, InterruptedRecording)>, installed: Installed) -> Self {
        let games = Vec::from_iter(found.iter().map(|(game, _)| Arc::clone(game)));
        let (home, catalog) = (installed.home.clone(), installed.catalog.clone());
        let (shared, language) = (Arc::<Shared>::default(), installed.language);
        let theirs = Arc::clone(&shared);
        let thread = background::spawn("recovery", move || {
            let installed = Installed {
                home: &home,
                catalog: &catalog,
                language,
            };
            let reports = found
                .into_iter()
                .enumerate()
                .filter_map(|(index, (game, recording))| {
                    theirs.current.store(index, Relaxed);
                    let result = try_rescue(&recording, installed, &theirs.progress)?;
                    Some(RescueReport {
                        game,
                        recording,
                        result,
                    })
                });
            reports.collect()
        });
        Self {
            games,
            shared,
            thread,
        }
    }

    /// The game whose recording is being rescued.
    pub fn game(&self) -> &Plugin {
        &self.games[self.shared.current.load(Relaxed)]
    }

    /// The share of the work that is done, from 0 to 1.
    pub fn done(&self) -> f32 {
        let Shared { current, progress } = &*self.shared;
        let ticks = progress.ticks_played.load(Relaxed) as f32;
        let of_current = ticks / progress.ticks_to_play.load(Relaxed).max(1) as f32;
        (current.load(Relaxed) as f32 + of_current.min(1.0)) / self.games.len() as f32
    }

    /// Asks the thread to stop. What it has not rescued stays for the next launch.
    pub fn postpone(&self) {
        self.shared.progress.is_cancelled.store(true, Relaxed);
    }

    pub fn is_finished(&self) -> bool {
        self.thread.is_finished()
    }

    /// Waits a moment for the end, and postpones the rest. The latest play is reported last.
    pub fn finish(self) -> Vec<RescueReport> {
        background::wait_for(CLOSING_GRACE, || self.is_finished());
        self.postpone();
        self.thread.join().unwrap_or_default()
    }
}

/// `None` if the rescue is postponed, or another host has taken it on.
fn try_rescue(
    recording: &InterruptedRecording,
    installed: Installed,
    progress: &Progress,
) -> Option<Result<Option<Run>>> {
    let is_postponed = || progress.is_cancelled.load(Relaxed);
    let _claim = recording.claim().filter(|_| !is_postponed())?;
    let result = rescue::rescue(recording, installed, progress);
    (result.is_ok() || !is_postponed()).then_some(result)
}
