//! What is stored beside a recording: its levels, its libraries, and the replay of each record.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{Read, Seek};

use igroteka_sdk::TICKS_PER_SECOND;

use super::{Recorder, SessionView};
use crate::files::{self, FileError};
use crate::plugins::GameWithAddons;
use crate::replay::{self, ReplayWriter};
use crate::storage::{Run, Store, Subject};

/// A record's replay goes on for this many ticks, to show the victory. A game that raises its record
/// with every point is then not copied each time, either.
const TICKS_AFTER_RECORD: u32 = 2 * TICKS_PER_SECOND;
/// Each board gets a copy of the recording, so only this many get one at a time.
const MOST_BOARDS: usize = 8;
/// Libraries take megabytes, so their copying waits until a game's first frames are over.
const TICKS_BEFORE_COPY: u32 = TICKS_PER_SECOND / 2;

/// Libraries that a recording names, and that have yet to be copied into the store.
pub struct UncopiedLibraries {
    store: Store,
    plugins: GameWithAddons,
    age: u32,
}

impl UncopiedLibraries {
    /// Returns whether the copy is due.
    pub fn count_tick(&mut self) -> bool {
        self.age += 1;
        self.age >= TICKS_BEFORE_COPY
    }
}

/// The records of one run whose replays have not been stored yet.
pub struct NewRecords {
    run: Run,
    scores: BTreeMap<String, i64>,
    /// Ticks since the last record was set.
    pub age: u32,
}

impl NewRecords {
    pub fn have_settled(&self) -> bool {
        self.age >= TICKS_AFTER_RECORD
    }
}

impl Recorder {
    pub fn note_record(&mut self, board: String, score: i64, run: &Run) {
        if (self.new_records.as_ref()).is_some_and(|it| it.run.id != run.id) {
            self.keep_record_replays();
        }
        let mut scores = self
            .new_records
            .take()
            .map(|it| it.scores)
            .unwrap_or_default();
        if scores.len() < MOST_BOARDS || scores.contains_key(&board) {
            scores.insert(board, score);
        }
        let run = run.clone();
        self.new_records = Some(NewRecords {
            run,
            scores,
            age: 0,
        });
    }

    /// Queues a copy of the run so far for each new record. `None` if there is no new record, or no
    /// recording to copy.
    pub fn keep_record_replays(&mut self) -> Option<()> {
        let NewRecords { run, scores, .. } = self.new_records.take()?;
        self.write(ReplayWriter::flush);
        let home = self.home.as_ref()?;
        let (writer, folder) = (home.writer.as_ref()?, home.folder.clone());
        let (path, size) = (writer.path().to_owned(), writer.size());
        // Opened now, since the file is renamed or deleted when it is closed.
        let mut file = File::open(&path).ok()?;
        let mut keep = move || -> Result<(), FileError> {
            let mut bytes = Vec::new();
            let read = file
                .rewind()
                .and_then(|()| (&file).take(size).read_to_end(&mut bytes));
            read.map_err(files::naming(&path))?;
            let copy = replay::copy_of_run(&bytes, &run).map_err(|fault| fault.at(&path))?;
            (scores.iter()).try_for_each(|(board, &it)| folder.keep_record_replay(board, it, &copy))
        };
        self.queue
            .submit(Subject::RecordReplays(rand::random()), move || {
                Ok(keep().map(|()| None)?)
            });
        Some(())
    }

    pub fn store_levels(&self, session: SessionView) {
        let (store, instance) = (session.folder.store().clone(), session.instance);
        let levels = instance.environment().levels.clone();
        if !levels.is_empty() {
            self.queue
                .submit(Subject::Levels(instance.game().id), move || {
                    store.store_levels(&levels, || replay::named_levels(&store))?;
                    Ok(None)
                });
        }
    }

    pub(super) fn note_libraries(&mut self, session: SessionView) {
        let plugins = &session.instance.environment().plugins;
        let hashes = || plugins.plugins().map(|it| it.library.hash());
        if hashes().ne(self.libraries.iter().copied()) {
            self.libraries = hashes().collect();
            self.uncopied = Some(UncopiedLibraries {
                store: session.folder.store().clone(),
                plugins: plugins.apart(),
                age: 0,
            });
        }
    }

    /// Libraries change only between segments, so none is missed if the end of each calls this.
    pub(super) fn copy_libraries(&mut self) {
        let Some(UncopiedLibraries { store, plugins, .. }) = self.uncopied.take() else {
            return;
        };
        let requested = self
            .requested
            .as_ref()
            .map(|it| it.writer.path().to_owned());
        self.queue
            .submit(Subject::Libraries(rand::random()), move || {
                // A recording plays without its libraries too, and a bad disk is reported by the saves.
                let _ = requested.as_deref().map(|path| store.note_recording(path));
                let _ = replay::keep_libraries(&store, &plugins);
                Ok(None)
            });
    }
}
