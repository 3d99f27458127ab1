//! Records play into two files: the home's own recording, and the one that `--record` asked for.
//!
//! Play goes on when a file cannot be written, and the file is tried again each second.

mod health;
mod keeping;

use std::fs;
use std::path::{Path, PathBuf};

use health::{Health, not_recorded};
use igroteka_sdk::{TICKS_PER_SECOND, Words};
use keeping::NewRecords;

use super::Session;
use crate::Result;
use crate::files::{Fault, FileError};
use crate::library_hash::LibraryHash;
use crate::plugins::GameInstance;
use crate::replay::{ReplayWriter, SIZE_LIMIT, SegmentCause};
use crate::snapshot::Keyframe;
use crate::storage::{GameFolder, Run, Subject, WriteQueue};

/// The home's recording starts anew once it has grown by this much, so that very long play can
/// still be rescued.
const MOST_GROWTH: u64 = SIZE_LIMIT / 2;
/// Play that goes on from a save must last this many ticks to replace the last recording.
const SHORTEST_CONTINUATION: u32 = 5 * TICKS_PER_SECOND;

pub struct Recorder {
    requested: Option<Requested>,
    own: Option<Own>,
    queue: WriteQueue,
    /// What the player has yet to be told.
    news: Vec<Words>,
    /// The libraries that were last queued to be kept.
    kept_libraries: Vec<LibraryHash>,
    new_records: Option<NewRecords>,
}

/// The file that `--record` named.
struct Requested {
    writer: ReplayWriter,
    health: Health,
    /// Why some play is missing from the file, if any is.
    first_failure: Option<FileError>,
    /// The file holds an earlier recording, which stays until a tick is played.
    keeps_earlier: bool,
}

/// The home's recording of the present player and game.
struct Own {
    folder: GameFolder,
    /// The file is made at the first tick.
    writer: Option<ReplayWriter>,
    health: Health,
    /// Why the file's first segment begins.
    first_cause: SegmentCause,
    /// A run has been under way, so this is more than a look at the game's menu.
    has_play: bool,
    /// Ticks left until this recording is long enough to replace the last one.
    ticks_too_short: u32,
    /// The file's size after its first tick, which may already hold a large state.
    first_size: Option<u64>,
    /// The file's size when it was last synced to the disk.
    synced_size: u64,
}

impl Recorder {
    pub fn new(queue: &WriteQueue) -> Self {
        Self {
            requested: None,
            own: None,
            queue: queue.clone(),
            news: Vec::new(),
            kept_libraries: Vec::new(),
            new_records: None,
        }
    }

    /// Records everything from now on into a file.
    pub fn record_to(&mut self, path: &Path) -> Result<(), FileError> {
        self.requested = Some(Requested {
            writer: ReplayWriter::standalone(path)?,
            health: Health::Good,
            first_failure: None,
            keeps_earlier: path.metadata().is_ok_and(|it| it.len() > 0),
        });
        Ok(())
    }

    pub fn take_news(&mut self) -> Vec<Words> {
        std::mem::take(&mut self.news)
    }

    /// Turns to a new session. One of another player or game closes the home's recording.
    pub fn follow(&mut self, session: &Session, cause: SegmentCause) {
        let folder = session.folder();
        if (self.own.as_ref()).is_none_or(|own| own.folder.path() != folder.path()) {
            self.close_own();
            let is_start = cause == SegmentCause::Start;
            self.own = Some(Own {
                folder: folder.clone(),
                writer: None,
                health: Health::Good,
                first_cause: cause,
                has_play: false,
                ticks_too_short: if is_start { 0 } else { SHORTEST_CONTINUATION },
                first_size: None,
                synced_size: 0,
            });
        }
        self.keep_record_replays();
        self.end_segment(cause);
        self.store_levels(session);
    }

    /// Input is written before the game gets it, so that a recording holds the tick that crashed.
    pub fn before_tick(&mut self, session: &Session, input: &[u8]) {
        self.count_tick();
        let outgrown = self.open_own();
        self.begin_segment(session);
        self.keep_libraries(session);
        self.write(|writer| writer.tick(input));
        if let Some(Own {
            writer: Some(writer),
            first_size,
            ..
        }) = &mut self.own
            && writer.is_in_segment()
        {
            first_size.get_or_insert(writer.size());
            // The old file goes only now that the new one holds the game's state.
            outgrown.into_iter().for_each(discard);
        }
    }

    /// Notes a tick with no input, which the game has already played.
    pub fn note_idle_tick(&mut self) {
        self.count_tick();
        self.write(|writer| writer.tick(&[]));
    }

    fn count_tick(&mut self) {
        if let Some(requested) = &mut self.requested {
            requested.health.count_tick();
            requested.keeps_earlier = false;
        }
        if let Some(own) = &mut self.own {
            own.health.count_tick();
            own.ticks_too_short = own.ticks_too_short.saturating_sub(1);
        }
        self.new_records.iter_mut().for_each(|it| it.age += 1);
    }

    pub fn note_run(&mut self, run: &Run) {
        self.write(|writer| writer.note_run(run));
    }

    pub fn note_state(&mut self, instance: &GameInstance, keyframe: &Keyframe) {
        self.write(|writer| writer.checkpoint(keyframe));
        if let Some(own) = self.own.as_mut().filter(|own| !own.has_play) {
            own.has_play = instance.is_under_way();
        }
        if self
            .new_records
            .as_ref()
            .is_some_and(NewRecords::have_settled)
        {
            self.keep_record_replays();
        }
    }

    /// Brings the files up to the present tick, so that a rescue reaches as far as a save made now.
    pub fn note_save(&mut self, run: &Run) {
        self.write(|writer| writer.flush().and_then(|()| writer.note_run(run)));
    }

    /// Notes the state at which the open segment is about to end.
    pub fn note_last_state(&mut self, instance: &GameInstance) {
        let requested = self.requested.iter().map(|it| &it.writer);
        let mut writers = requested.chain(self.own.iter().flat_map(|own| &own.writer));
        if writers.any(ReplayWriter::is_in_segment)
            && let Ok(keyframe) = instance.keyframe()
        {
            self.note_state(instance, &keyframe);
        }
    }

    /// Ends the open segment, because the next tick will not follow from the last.
    pub fn end_segment(&mut self, next: SegmentCause) {
        self.write(|writer| writer.end_segment(next));
    }

    /// Notes the state in which a game is left, even if no tick has passed since the last jump.
    pub fn leave(&mut self, session: &Session) {
        self.begin_segment(session);
        self.note_last_state(session.instance());
    }

    /// Closes the home's recording, and returns its path if it becomes the game's last one.
    pub fn close_own(&mut self) -> Option<PathBuf> {
        self.end_segment(SegmentCause::Start);
        self.keep_record_replays();
        self.kept_libraries.clear();
        let own = self.own.take()?;
        let mut writer = own.writer?;
        if !own.has_play || own.ticks_too_short > 0 {
            discard(writer);
            return None;
        }
        // On a full disk it has no proper end, and still plays as far as it goes.
        let _ = writer.finish();
        match own.folder.keep_as_last_recording(writer.path()) {
            Ok(()) => return own.folder.last_recording(),
            // Another host has deleted the player.
            Err(error) if error.is_missing() => {}
            Err(error) => self.news.push(not_recorded(&error)),
        }
        None
    }

    /// Like [`close_own`](Self::close_own), but a panic is worth keeping even in a menu.
    pub fn close_own_after_panic(&mut self) -> Option<PathBuf> {
        if let Some(own) = &mut self.own {
            (own.has_play, own.ticks_too_short) = (true, 0);
        }
        self.close_own()
    }

    /// Leaves the home's recording as a kill would, so that the next window rescues its play.
    pub fn leave_own_for_rescue(&mut self) {
        self.end_segment(SegmentCause::Start);
        self.own = None;
    }

    /// Has the home's recording put on the disk, so that a power cut loses little of it.
    pub fn sync(&mut self) {
        let Some(own) = &mut self.own else { return };
        if let Some(writer) = own
            .writer
            .as_ref()
            .filter(|it| it.size() != own.synced_size)
            && let Ok(file) = writer.file().try_clone()
        {
            own.synced_size = writer.size();
            self.queue.submit(Subject::RecordingSync, move || {
                // The next write reports whatever is wrong with the disk.
                let _ = file.sync_data();
                Ok(None)
            });
        }
    }

    /// Closes the requested recording. Fails if some play is missing from it.
    pub fn finish(&mut self) -> Result<Option<Words>, FileError> {
        let Some(Requested {
            mut writer,
            first_failure,
            keeps_earlier,
            ..
        }) = self.requested.take()
        else {
            return Ok(None);
        };
        if keeps_earlier {
            return Ok(Some(Fault::NotReplaced.at(writer.path()).into()));
        }
        let finished = writer.finish();
        first_failure.map_or(finished, Err).map(|()| None)
    }

    fn begin_segment(&mut self, session: &Session) {
        self.write(|writer| {
            writer.begin_segment(session.instance())?;
            writer.note_run(session.run())
        });
    }

    /// Makes the home's recording if it has no file, or too large a one. Returns that one.
    fn open_own(&mut self) -> Option<ReplayWriter> {
        let own = self.own.as_mut()?;
        let limit = own.first_size.map_or(u64::MAX, |first| first + MOST_GROWTH);
        let needs_file = own.writer.as_ref().is_none_or(|it| it.size() > limit);
        if !needs_file || !own.health.may_write() {
            return None;
        }
        match ReplayWriter::in_home(&own.folder, own.first_cause) {
            Ok(writer) => {
                own.first_size = None;
                own.writer.replace(writer)
            }
            Err(error) => {
                self.news.extend(own.health.update(&Err(error)));
                None
            }
        }
    }

    fn write(&mut self, write: impl Fn(&mut ReplayWriter) -> Result<(), FileError>) {
        let attempt = |writer: &mut ReplayWriter| write(writer).map(|()| writer.is_in_segment());
        if let Some(it) =
            (self.requested.as_mut()).filter(|it| !it.keeps_earlier && it.health.may_write())
        {
            let outcome = attempt(&mut it.writer);
            self.news.extend(it.health.update(&outcome));
            it.first_failure = it.first_failure.take().or(outcome.err());
        }
        if let Some(own) = self.own.as_mut().filter(|own| own.health.may_write())
            && let Some(writer) = &mut own.writer
        {
            self.news.extend(own.health.update(&attempt(writer)));
        }
    }
}

/// If the file cannot be deleted, it is met again as an interrupted recording, which does no harm.
fn discard(writer: ReplayWriter) {
    let _ = fs::remove_file(writer.path());
}
