//! One recording as it is being written. Input is never buffered, so a crash loses none of it.

use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use igroteka_sdk::{Attachment, LevelFile, TICKS_PER_SECOND};

use super::entry::{self, Entry, MOST_TICKS, PluginList, SIZE_LIMIT, SegmentCause};
use crate::files::{self, Fault, FileError, Output};
use crate::plugins::GameInstance;
use crate::snapshot::Keyframe;
use crate::storage::{self, Chain, GameFolder, LevelName, Run};

/// Keyframes are spaced to take at most this many bytes a tick.
const BYTES_PER_TICK: u64 = 512;
const CLOSEST_KEYFRAMES: u64 = 10 * TICKS_PER_SECOND as u64;

type Written = Result<(), FileError>;

/// After a failed write the file is still good up to its last whole entry, and the next tick
/// begins a new segment there.
pub struct ReplayWriter {
    path: PathBuf,
    file: File,
    kind: Kind,
    /// The length of the header and the whole entries.
    size: u64,
    /// The file may hold bytes after `size`: half an entry, or an earlier recording.
    has_stale_tail: bool,
    chain: Chain,
    /// The levels and attachments that were last written to the file.
    levels: Arc<[LevelFile]>,
    attachments: Arc<[Attachment]>,
    state: State,
}

#[derive(PartialEq)]
enum Kind {
    /// One of the home's recordings. It names the levels, and notes the run for a rescue.
    Home,
    /// A file to pass on, which holds the levels.
    Standalone,
}

enum State {
    /// The next tick begins a segment, for this reason.
    Between(SegmentCause),
    InSegment(OpenSegment),
}

struct OpenSegment {
    /// Ticks that are not yet written, of which only the last may have had input.
    pending_ticks: u8,
    last_checkpoint: u64,
    last_keyframe: u64,
    /// The run as a reader of the file would have it now.
    run: Option<Run>,
}

impl ReplayWriter {
    pub fn in_home(folder: &GameFolder, cause: SegmentCause) -> Result<Self, FileError> {
        let (path, file) = folder.begin_recording()?;
        Ok(Self {
            size: file.metadata().map_err(files::naming(&path))?.len(),
            state: State::Between(cause),
            ..Self::new(path, file, Kind::Home)
        })
    }

    /// Opens a file that is new, empty or an earlier recording. The file is not changed until
    /// there is an entry to write.
    pub fn standalone(path: &Path) -> Result<Self, FileError> {
        files::check_output(path, Output::Recording)?;
        let file = File::options()
            .write(true)
            .create(true)
            .truncate(false)
            .open(path);
        let file = file.map_err(files::naming(path))?;
        if path.is_file() && !storage::try_lock(&file) {
            return Err(Fault::Busy.at(path));
        }
        Ok(Self::new(path.to_owned(), file, Kind::Standalone))
    }

    fn new(path: PathBuf, file: File, kind: Kind) -> Self {
        Self {
            path,
            file,
            kind,
            size: 0,
            has_stale_tail: true,
            chain: Chain::default(),
            levels: Arc::default(),
            attachments: Arc::default(),
            state: State::Between(SegmentCause::Start),
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn file(&self) -> &File {
        &self.file
    }

    pub fn size(&self) -> u64 {
        self.size
    }

    pub fn is_in_segment(&self) -> bool {
        matches!(self.state, State::InSegment(_))
    }

    /// Begins a segment, unless one is open or the game cannot be saved just now.
    pub fn begin_segment(&mut self, instance: &GameInstance) -> Written {
        let State::Between(cause) = self.state else {
            return Ok(());
        };
        let Ok(first) = instance.keyframe() else {
            return Ok(());
        };
        let environment = instance.environment();
        if self.levels != environment.levels {
            self.write(&match self.kind {
                Kind::Home => {
                    Entry::LevelNames(environment.levels.iter().map(LevelName::of).collect())
                }
                Kind::Standalone => Entry::Levels(environment.levels.to_vec()),
            })?;
        }
        self.levels = Arc::clone(&environment.levels);
        if self.attachments != environment.attachments {
            self.write(&Entry::Attachments(environment.attachments.to_vec()))?;
        }
        self.attachments = Arc::clone(&environment.attachments);
        let libraries = environment.plugins.plugins().map(|it| it.library.hash());
        self.write(&Entry::Libraries(libraries.collect()))?;
        self.state = State::InSegment(OpenSegment {
            pending_ticks: 0,
            last_checkpoint: first.ticks(),
            last_keyframe: first.ticks(),
            run: None,
        });
        let plugins = PluginList::of(&environment.plugins);
        self.write(&Entry::Segment {
            cause,
            plugins,
            first,
        })
    }

    /// Notes the run, if it has changed by more than the passing of ticks.
    pub fn note_run(&mut self, run: &Run) -> Written {
        match &mut self.state {
            State::InSegment(segment)
                if self.kind == Kind::Home && segment.run.as_ref() != Some(run) =>
            {
                segment.run = Some(run.clone());
                self.flush()?;
                self.write(&Entry::Run(run.clone()))
            }
            _ => Ok(()),
        }
    }

    pub fn tick(&mut self, input: &[u8]) -> Written {
        let State::InSegment(segment) = &mut self.state else {
            return Ok(());
        };
        segment.pending_ticks += 1;
        segment.run.iter_mut().for_each(|run| run.advance(1));
        match input.is_empty() && segment.pending_ticks < MOST_TICKS {
            true => Ok(()),
            false => self.write_ticks(input),
        }
    }

    /// Writes the state's hash, or the whole state if a keyframe is due.
    pub fn checkpoint(&mut self, state: &Keyframe) -> Written {
        let now = state.ticks();
        let segment = match &mut self.state {
            State::InSegment(segment) if segment.last_checkpoint < now => segment,
            _ => return Ok(()),
        };
        segment.last_checkpoint = now;
        let spacing = CLOSEST_KEYFRAMES.max(state.snapshot.state.len() as u64 / BYTES_PER_TICK);
        let entry = if now - segment.last_keyframe >= spacing {
            segment.last_keyframe = now;
            Entry::Keyframe(state.clone())
        } else {
            Entry::Checkpoint(state.snapshot.hash())
        };
        self.flush()?;
        self.write(&entry)
    }

    /// Writes the ticks without input that have passed since the last entry.
    pub fn flush(&mut self) -> Written {
        self.write_ticks(&[])
    }

    /// Ends the open segment, because the next tick will not follow from the last.
    pub fn end_segment(&mut self, next: SegmentCause) -> Written {
        self.flush()?;
        self.state = State::Between(next);
        Ok(())
    }

    pub fn finish(&mut self) -> Written {
        self.flush()?;
        self.write(&Entry::End)
    }

    fn write_ticks(&mut self, input: &[u8]) -> Written {
        match &mut self.state {
            State::InSegment(segment) if segment.pending_ticks > 0 => {
                let count = std::mem::take(&mut segment.pending_ticks);
                let input = input.to_vec();
                self.write(&Entry::Ticks { count, input })
            }
            _ => Ok(()),
        }
    }

    fn write(&mut self, entry: &Entry) -> Written {
        let mut chain = self.chain;
        let mut bytes = chain.seal(entry);
        if self.size == 0 {
            bytes.splice(..0, entry::header());
        }
        let size = self.size + bytes.len() as u64;
        let written = match size > SIZE_LIMIT {
            true => Err(Fault::TooLarge { limit: SIZE_LIMIT }.at(&self.path)),
            false => self.append(&bytes).map_err(files::naming(&self.path)),
        };
        self.has_stale_tail = written.is_err();
        match written {
            Ok(()) => (self.size, self.chain) = (size, chain),
            Err(_) => self.state = State::Between(SegmentCause::Gap),
        }
        written
    }

    fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        // A device or a pipe has no length, and cannot be cut.
        if self.has_stale_tail && self.file.metadata()?.len() > self.size {
            self.file.set_len(self.size)?;
            self.file.seek(SeekFrom::Start(self.size))?;
        }
        self.file.write_all(bytes)
    }
}
