//! Records play into two files: the home's own recording, and the one that `--record` asked for.
//!
//! Play goes on when a file cannot be written, and the file is tried again each second.

mod health;
mod related_files;

use std::fs;
use std::path::{Path, PathBuf};

use health::{Health, not_recorded};
use igroteka_sdk::{TICKS_PER_SECOND, Words};
use related_files::{NewRecords, UncopiedLibraries};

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

/// The parts of a session that the recorder reads.
#[derive(Clone, Copy)]
pub struct SessionView<'a> {
    pub instance: &'a GameInstance,
    pub run: &'a Run,
    pub folder: &'a GameFolder,
}

pub struct Recorder {
    requested: Option<RequestedRecording>,
    home: Option<HomeRecording>,
    queue: WriteQueue,
    /// What the player has yet to be told.
    news: Vec<Words>,
    /// The libraries of the last tick.
    libraries: Vec<LibraryHash>,
    uncopied: Option<UncopiedLibraries>,
    new_records: Option<NewRecords>,
}

/// The file that `--record` named.
struct RequestedRecording {
    writer: ReplayWriter,
    health: Health,
    /// Why some play is missing from the file, if any is.
    first_failure: Option<FileError>,
    /// The file holds an earlier recording, which stays until a tick is played.
    keeps_earlier: bool,
}

/// The home's recording of the present player and game.
struct HomeRecording {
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
            home: None,
            queue: queue.clone(),
            news: Vec::new(),
            libraries: Vec::new(),
            uncopied: None,
            new_records: None,
        }
    }

    /// Records everything from now on into a file.
    pub fn record_to(&mut self, path: &Path) -> Result<(), FileError> {
        self.requested = Some(RequestedRecording {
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

    /// Starts recording a new session. If its player or game differs, the home's recording is
    /// closed first.
    pub fn follow(&mut self, session: SessionView, cause: SegmentCause) {
        let folder = session.folder;
        if (self.home.as_ref()).is_none_or(|home| home.folder.path() != folder.path()) {
            self.close_home_recording();
            let is_start = cause == SegmentCause::Start;
            self.home = Some(HomeRecording {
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
    pub fn before_tick(&mut self, session: SessionView, input: &[u8]) {
        self.count_tick();
        let outgrown = self.open_home_recording();
        self.begin_segment(session);
        self.note_libraries(session);
        self.write(|writer| writer.tick(input));
        if let Some(HomeRecording {
            writer: Some(writer),
            first_size,
            ..
        }) = &mut self.home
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
        if let Some(home) = &mut self.home {
            home.health.count_tick();
            home.ticks_too_short = home.ticks_too_short.saturating_sub(1);
        }
        self.new_records.iter_mut().for_each(|it| it.age += 1);
        if self.uncopied.as_mut().is_some_and(|it| it.count_tick()) {
            self.copy_libraries();
        }
    }

    pub fn note_run(&mut self, run: &Run) {
        self.write(|writer| writer.note_run(run));
    }

    pub fn note_state(&mut self, instance: &GameInstance, keyframe: &Keyframe) {
        self.write(|writer| writer.checkpoint(keyframe));
        if let Some(home) = self.home.as_mut().filter(|home| !home.has_play) {
            home.has_play = instance.is_under_way();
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
        let mut writers = requested.chain(self.home.iter().flat_map(|home| &home.writer));
        if writers.any(ReplayWriter::is_in_segment)
            && let Ok(keyframe) = instance.keyframe()
        {
            self.note_state(instance, &keyframe);
        }
    }

    /// Ends the open segment, because the next tick will not follow from the last.
    pub fn end_segment(&mut self, next: SegmentCause) {
        self.write(|writer| writer.end_segment(next));
        self.copy_libraries();
    }

    /// Notes the state in which a game is left, even if no tick has passed since the last jump.
    pub fn leave(&mut self, session: SessionView) {
        self.begin_segment(session);
        self.note_last_state(session.instance);
    }

    /// Closes the home's recording, and returns its path if it becomes the game's last one.
    pub fn close_home_recording(&mut self) -> Option<PathBuf> {
        self.end_segment(SegmentCause::Start);
        self.keep_record_replays();
        self.libraries.clear();
        let home = self.home.take()?;
        let mut writer = home.writer?;
        if !home.has_play || home.ticks_too_short > 0 {
            discard(writer);
            return None;
        }
        // On a full disk the file gets no end mark, and still plays as far as it goes.
        let _ = writer.finish();
        match home.folder.keep_as_last_recording(writer.path()) {
            Ok(()) => return home.folder.last_recording(),
            // Another host has deleted the player.
            Err(error) if error.is_missing() => {}
            Err(error) => self.news.push(not_recorded(&error)),
        }
        None
    }

    /// Like [`close_home_recording`](Self::close_home_recording), but a panic is worth keeping even in a menu.
    pub fn close_home_recording_after_panic(&mut self) -> Option<PathBuf> {
        if let Some(home) = &mut self.home {
            (home.has_play, home.ticks_too_short) = (true, 0);
        }
        self.close_home_recording()
    }

    /// Leaves the home's recording as a kill would, so that the next window rescues its play.
    pub fn leave_home_recording_for_rescue(&mut self) {
        self.end_segment(SegmentCause::Start);
        self.home = None;
    }

    /// Has the home's recording put on the disk, so that a power cut loses little of it.
    pub fn sync(&mut self) {
        let Some(home) = &mut self.home else { return };
        if let Some(writer) = home
            .writer
            .as_ref()
            .filter(|it| it.size() != home.synced_size)
            && let Ok(file) = writer.file().try_clone()
        {
            home.synced_size = writer.size();
            self.queue.submit(Subject::RecordingSync, move || {
                // The next write reports whatever is wrong with the disk.
                let _ = file.sync_data();
                Ok(None)
            });
        }
    }

    /// Closes the requested recording. Fails if some play is missing from it.
    pub fn finish(&mut self) -> Result<Option<Words>, FileError> {
        let Some(RequestedRecording {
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

    fn begin_segment(&mut self, session: SessionView) {
        self.write(|writer| {
            writer.begin_segment(session.instance)?;
            writer.note_run(session.run)
        });
    }

    /// Starts a new file for the home's recording if there is none, or it is too large. Returns the
    /// writer of the file that was too large.
    fn open_home_recording(&mut self) -> Option<ReplayWriter> {
        let home = self.home.as_mut()?;
        let limit = home
            .first_size
            .map_or(u64::MAX, |first| first + MOST_GROWTH);
        let needs_file = home.writer.as_ref().is_none_or(|it| it.size() > limit);
        if !needs_file || !home.health.may_write() {
            return None;
        }
        match ReplayWriter::in_home(&home.folder, home.first_cause) {
            Ok(writer) => {
                home.first_size = None;
                home.writer.replace(writer)
            }
            Err(error) => {
                self.news.extend(home.health.update(&Err(error)));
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
        if let Some(home) = self.home.as_mut().filter(|home| home.health.may_write())
            && let Some(writer) = &mut home.writer
        {
            self.news.extend(home.health.update(&attempt(writer)));
        }
    }
}

/// If the file cannot be deleted, it is met again as an interrupted recording, which does no harm.
fn discard(writer: ReplayWriter) {
    let _ = fs::remove_file(writer.path());
}
