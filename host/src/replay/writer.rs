//! One recording as it is being written. Nothing is held back, so a crash loses none of it.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use igroteka_sdk::{LevelFile, TICKS_PER_SECOND};

use super::entry::{self, Cast, Chain, Credit, Entry, MOST_TICKS, SIZE_LIMIT, SegmentCause};
use crate::files::{self, Fault, FileError};
use crate::plugins::GameInstance;
use crate::snapshot::Keyframe;

/// Keyframes are spaced to take at most this many bytes a tick.
const BYTES_PER_TICK: u64 = 512;
const CLOSEST_KEYFRAMES: u64 = 10 * TICKS_PER_SECOND as u64;

type Written = Result<(), FileError>;

pub struct ReplayWriter {
    path: PathBuf,
    file: File,
    size: u64,
    chain: Chain,
    levels: Arc<[LevelFile]>,
    /// `None` between takes.
    take: Option<Segment>,
}

struct Segment {
    /// Ticks with no input that are not yet written.
    idle: u8,
    last_checkpoint: u64,
    last_keyframe: u64,
}

impl ReplayWriter {
    /// Whatever the file holds stays there until there is an entry to write.
    pub fn new(path: PathBuf, file: File) -> Self {
        Self {
            path,
            file,
            size: 0,
            chain: Chain::default(),
            levels: Arc::default(),
            take: None,
        }
    }

    /// A reel for a file that is new, empty, or an earlier recording.
    pub fn over(path: &Path) -> Result<Self, FileError> {
        let file = File::options()
            .read(true)
            .write(true)
            .create(true)
            .truncate(false)
            .open(path);
        let (file, mut start) = (file.map_err(files::naming(path))?, Vec::new());
        let length = file.metadata().map_err(files::naming(path))?.len();
        let read = (&file)
            .take(length.min(entry::header().len() as u64))
            .read_to_end(&mut start);
        read.map_err(files::naming(path))?;
        match entry::read(&start) {
            Err(Fault::NotARecording) => Err(Fault::InTheWay.at(path)),
            _ => Ok(Self::new(path.to_owned(), file)),
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn size(&self) -> u64 {
        self.size
    }

    /// Begins a take, unless one is running or the game cannot be saved just now.
    pub fn roll(&mut self, cut: SegmentCause, instance: &GameInstance) -> Written {
        let Some(Ok(first)) = self.take.is_none().then(|| instance.keyframe()) else {
            return Ok(());
        };
        let environment = instance.environment();
        if self.levels != environment.levels {
            self.levels = Arc::clone(&environment.levels);
            self.write(&Entry::Levels(self.levels.to_vec()))?;
        }
        let addons = environment.plugins.addons().iter();
        let cast = Cast {
            game: Credit::of(instance.game()),
            addons: addons.map(|addon| Credit::of(addon)).collect(),
        };
        self.take = Some(Segment {
            idle: 0,
            last_checkpoint: first.ticks(),
            last_keyframe: first.ticks(),
        });
        self.write(&Entry::Segment { cut, cast, first })
    }

    pub fn tick(&mut self, input: &[u8]) -> Written {
        let Some(take) = &mut self.take else {
            return Ok(());
        };
        take.idle += 1;
        match input.is_empty() && take.idle < MOST_TICKS {
            true => Ok(()),
            false => self.write_ticks(input),
        }
    }

    pub fn checkpoint(&mut self, state: &Keyframe) -> Written {
        let now = state.ticks();
        let Some(take) = self.take.as_mut().filter(|it| it.last_checkpoint < now) else {
            return Ok(());
        };
        take.last_checkpoint = now;
        let spacing = CLOSEST_KEYFRAMES.max(state.snapshot.state.len() as u64 / BYTES_PER_TICK);
        let entry = if now - take.last_keyframe >= spacing {
            take.last_keyframe = now;
            Entry::Keyframe(state.clone())
        } else {
            Entry::Checkpoint(state.snapshot.hash())
        };
        self.write_ticks(&[])?;
        self.write(&entry)
    }

    pub fn is_rolling(&self) -> bool {
        self.take.is_some()
    }

    pub fn end_take(&mut self) -> Written {
        let written = self.write_ticks(&[]);
        self.take = None;
        written
    }

    pub fn finish(&mut self) -> Written {
        self.end_take()?;
        self.write(&Entry::End)
    }

    fn write_ticks(&mut self, input: &[u8]) -> Written {
        match self.take.as_mut().map(|it| std::mem::take(&mut it.idle)) {
            None | Some(0) => Ok(()),
            Some(count) => self.write(&Entry::Ticks {
                count,
                input: input.to_vec(),
            }),
        }
    }

    fn write(&mut self, entry: &Entry) -> Written {
        if self.size == 0 {
            self.empty().map_err(files::naming(&self.path))?;
            self.append(&entry::header())?;
        }
        let bytes = self.chain.seal(entry);
        self.append(&bytes)
    }

    /// A device or a pipe has no length, and cannot be cut.
    fn empty(&mut self) -> io::Result<()> {
        match self.file.metadata()?.len() {
            0 => Ok(()),
            _ => self.file.set_len(0).and_then(|()| self.file.rewind()),
        }
    }

    fn append(&mut self, bytes: &[u8]) -> Written {
        self.size += bytes.len() as u64;
        if self.size > SIZE_LIMIT {
            return Err(Fault::TooLarge { limit: SIZE_LIMIT }.at(&self.path));
        }
        let written = self.file.write_all(bytes);
        written.map_err(files::naming(&self.path))
    }
}
