//! A recording, read back from its file.

use std::path::Path;
use std::sync::Arc;

use igroteka_sdk::{Attachment, LevelFile};

use super::Timeline;
use super::entry::{self, Entry, MOST_TICKS, PluginList, SIZE_LIMIT, SegmentCause};
use crate::files::{self, Fault, FileError};
use crate::library_hash::LibraryHash;
use crate::snapshot::{Keyframe, LAST_TICK};
use crate::storage::{self, LevelName, Order, Run};

pub struct Recording {
    /// There is at least one.
    pub segments: Vec<Segment>,
    /// The file was closed in good order, and none of it is damaged.
    pub is_whole: bool,
    pub order: Order,
    /// What the player calls it, if they have kept it.
    pub name: Option<String>,
    pub(super) level_sets: Vec<LevelSet>,
}

/// The player's own levels at one time.
pub(super) enum LevelSet {
    Embedded(Vec<LevelFile>),
    Named(Vec<LevelName>),
}

/// An unbroken stretch of one game.
pub struct Segment {
    pub cause: SegmentCause,
    pub timeline: Timeline,
    /// The game's own count of ticks at the segment's two ends.
    pub start: u64,
    pub end: u64,
    /// Each is a tick, and the hash of the state then.
    pub checkpoints: Vec<(u64, u64)>,
    /// Each is a tick, and the run that was played from then on. Only the home's recordings have these.
    pub runs: Vec<(u64, Run)>,
    pub(super) plugins: PluginList,
    /// The game's library, and then each add-on's. Release 1.0 did not note them.
    pub(super) libraries: Vec<LibraryHash>,
    pub(super) attachments: Arc<[Attachment]>,
    /// An index into [`Recording::level_sets`].
    pub(super) level_set: usize,
}

impl Recording {
    pub fn read(path: &Path) -> Result<Self, FileError> {
        Self::decode(&files::read(path, SIZE_LIMIT)?).map_err(|fault| fault.at(path))
    }

    pub fn decode(file: &[u8]) -> Result<Self, Fault> {
        let (mut segments, mut is_whole) = (Vec::new(), false);
        let mut level_sets = vec![LevelSet::Embedded(Vec::new())];
        let (mut libraries, mut attachments, mut name) = (Vec::new(), Arc::default(), None);
        for entry in entry::read(file)? {
            match entry {
                Entry::Levels(files) => level_sets.push(LevelSet::Embedded(files)),
                Entry::LevelNames(names) => level_sets.push(LevelSet::Named(names)),
                Entry::Segment {
                    cause,
                    plugins,
                    first,
                } if first.ticks() < LAST_TICK => {
                    segments.push(Segment {
                        libraries: std::mem::take(&mut libraries),
                        attachments: Arc::clone(&attachments),
                        ..Segment::new(cause, plugins, first, level_sets.len() - 1)
                    });
                }
                Entry::Libraries(hashes) => libraries = hashes,
                Entry::Attachments(files) => attachments = files.into(),
                Entry::Name(given) => name = Some(given),
                Entry::End => is_whole = true,
                entry => segments.last_mut().ok_or(Fault::Damaged)?.extend(entry)?,
            }
        }
        match (segments.is_empty(), is_whole) {
            (true, true) => Err(Fault::NothingRecorded),
            (true, false) => Err(Fault::Damaged),
            (false, _) => Ok(Self {
                segments,
                is_whole,
                order: storage::split_recording(file)?.0,
                name,
                level_sets,
            }),
        }
    }

    pub fn has_game(&self, id: &str) -> bool {
        self.segments.iter().any(|it| it.plugins.game.id == id)
    }

    /// Has it played on the installed libraries, whichever made it.
    pub fn forget_libraries(&mut self) {
        self.segments.iter_mut().for_each(|it| it.libraries.clear());
    }

    /// The number of ticks in all the segments.
    pub fn length(&self) -> u64 {
        self.segments.iter().map(Segment::length).sum()
    }
}

impl Segment {
    fn new(cause: SegmentCause, plugins: PluginList, first: Keyframe, level_set: usize) -> Self {
        let mut segment = Self {
            cause,
            timeline: Timeline::default(),
            start: first.ticks(),
            end: first.ticks(),
            checkpoints: Vec::new(),
            runs: Vec::new(),
            plugins,
            libraries: Vec::new(),
            attachments: Arc::default(),
            level_set,
        };
        segment.add_keyframe(first);
        segment
    }

    fn extend(&mut self, entry: Entry) -> Result<(), Fault> {
        match entry {
            Entry::Ticks {
                count: count @ 1..=MOST_TICKS,
                input,
            } => {
                self.end += u64::from(count);
                self.timeline.add_input(self.end - 1, &input);
            }
            Entry::Checkpoint(hash) => self.checkpoints.push((self.end, hash)),
            Entry::Keyframe(it) if it.ticks() == self.end => self.add_keyframe(it),
            Entry::Run(run) => self.runs.push((self.end, run)),
            _ => return Err(Fault::Damaged),
        }
        Ok(())
    }

    fn add_keyframe(&mut self, keyframe: Keyframe) {
        self.checkpoints.push((self.end, keyframe.snapshot.hash()));
        self.timeline.add_keyframe(keyframe);
    }

    pub fn length(&self) -> u64 {
        self.end - self.start
    }

    /// The latest keyframe at or before one of the segment's ticks.
    pub fn keyframe_by(&self, tick: u64) -> &Keyframe {
        (self.timeline.keyframe_by(tick)).expect("a segment begins with a keyframe")
    }
}

#[cfg(test)]
mod tests {
    use igroteka_sdk::Profile;

    use super::super::entry::PluginVersion;
    use super::*;
    use crate::snapshot::Snapshot;

    fn keyframe(ticks: u64) -> Keyframe {
        Keyframe {
            snapshot: Snapshot {
                state_version: 1,
                ticks,
                addons: Vec::new(),
                state: Vec::new(),
            },
            profile: Profile::default(),
        }
    }

    fn segment(ticks: u64) -> Entry {
        let game = PluginVersion {
            id: "game".into(),
            version: "1".into(),
        };
        let addons = Vec::new();
        Entry::Segment {
            cause: SegmentCause::Start,
            plugins: PluginList { game, addons },
            first: keyframe(ticks),
        }
    }

    fn ticks(count: u8) -> Entry {
        let input = vec![count];
        Entry::Ticks { count, input }
    }

    fn decode<const N: usize>(entries: [Entry; N]) -> Result<Recording, Fault> {
        Recording::decode(&entry::write(entries))
    }

    #[test]
    fn an_entrys_input_belongs_to_the_last_of_its_ticks() {
        let recording = decode([segment(100), ticks(3), ticks(1), segment(7), ticks(2)]).unwrap();
        assert_eq!((recording.length(), recording.is_whole), (6, false));
        let inputs = [100, 101, 102, 103].map(|tick| recording.segments[0].timeline.input(tick));
        assert_eq!(inputs, [&[][..], &[], &[3], &[1]]);
    }

    #[test]
    fn entries_that_make_no_sense_together_are_refused() {
        for entries in [
            [ticks(1), segment(0)],
            [segment(0), ticks(0)],
            [segment(0), ticks(61)],
            [segment(5), Entry::Keyframe(keyframe(4))],
            [segment(u64::MAX), ticks(1)],
        ] {
            assert_eq!(decode(entries).err(), Some(Fault::Damaged));
        }
        assert_eq!(decode([Entry::End]).err(), Some(Fault::NothingRecorded));
    }
}
