//! The file of a recording: a header, then entries that are only ever appended.
//!
//! Each entry has a checksum that follows from the one before. So a file that was cut short is good
//! up to the cut, and no entry can be changed, moved or taken out unnoticed.

use igroteka_sdk::{Attachment, LevelFile, TICKS_PER_SECOND, wire};
use serde::{Deserialize, Serialize};

use crate::files::Fault;
use crate::library_hash::LibraryHash;
use crate::plugins::{GameWithAddons, Plugin};
use crate::snapshot::Keyframe;
use crate::storage::{self, Chain, LevelName, Order, Run};

pub const SIZE_LIMIT: u64 = wire::SIZE_LIMIT as u64;

/// An entry is written at least this often, which bounds what a killed process loses.
pub const MOST_TICKS: u8 = TICKS_PER_SECOND as u8;

/// A variant's position is its code in the file, so new ones go at the end.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Entry {
    /// The player's own levels, for the segments that follow.
    Levels(Vec<LevelFile>),
    Segment {
        cause: SegmentCause,
        plugins: PluginList,
        first: Keyframe,
    },
    /// Ticks pass, of which only the last has this input.
    Ticks {
        count: u8,
        #[serde(with = "serde_bytes")]
        input: Vec<u8>,
    },
    /// The hash of the state that has been reached.
    Checkpoint(u64),
    /// The state that has been reached, to seek from. It is a checkpoint too.
    Keyframe(Keyframe),
    /// The recording was closed in good order.
    End,
    /// Like `Levels`, but the texts are in the home's store.
    LevelNames(Vec<LevelName>),
    /// The run that is being played. Its step rises by one with each tick that follows.
    Run(Run),
    /// The libraries of the next segment, in the order of its plugins.
    Libraries(Vec<LibraryHash>),
    /// The files that the levels name, for the segments that follow.
    Attachments(Vec<Attachment>),
    /// What the player calls a replay that they have kept. It is the file's first entry.
    Name(String),
}

/// Why a segment began.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum SegmentCause {
    Start,
    Load,
    Rewind,
    Reload,
    /// Play went on unrecorded, because the file could not be written.
    Gap,
    /// The game stored a level, so the player's levels changed.
    LevelStored,
}

/// The plugins that played a segment.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PluginList {
    pub game: PluginVersion,
    pub addons: Vec<PluginVersion>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PluginVersion {
    pub id: String,
    pub version: String,
}

impl PluginList {
    pub fn of(plugins: &GameWithAddons) -> Self {
        let describe = |plugin: &Plugin| PluginVersion {
            id: plugin.id.to_owned(),
            version: plugin.version.to_owned(),
        };
        Self {
            game: describe(&plugins.game),
            addons: plugins.addons().iter().map(|it| describe(it)).collect(),
        }
    }
}

/// The header of a recording that is not one of the home's, and so has no order among them.
pub fn header() -> Vec<u8> {
    storage::recording_header(Order::default())
}

/// A file that holds these entries.
pub fn write(entries: impl IntoIterator<Item = Entry>) -> Vec<u8> {
    let (mut file, mut chain) = (header(), Chain::default());
    entries
        .into_iter()
        .for_each(|it| file.extend(chain.seal(&it)));
    file
}

/// A file's entries, up to the first that is damaged. An `End` with bytes after it is damage too.
pub fn read(file: &[u8]) -> Result<impl Iterator<Item = Entry>, Fault> {
    let (_, mut rest) = storage::split_recording(file)?;
    let mut chain = Chain::default();
    Ok(std::iter::from_fn(move || {
        let entry: Entry = chain.open(&mut rest)?;
        (entry != Entry::End || rest.is_empty()).then_some(entry)
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entries() -> [Entry; 3] {
        [Entry::Checkpoint(1), Entry::Checkpoint(2), Entry::End]
    }

    fn sealed() -> [Vec<u8>; 3] {
        let mut chain = Chain::default();
        entries().map(|entry| chain.seal(&entry))
    }

    fn reaches_the_end(file: &[u8]) -> bool {
        read(file).is_ok_and(|entries| entries.last() == Some(Entry::End))
    }

    #[test]
    fn a_file_that_is_cut_short_is_good_up_to_the_cut() {
        let [first, second, _] = sealed();
        let file = [header(), first, second].concat();
        let kept = |length| Vec::from_iter(read(&file[..length]).unwrap());
        assert_eq!(kept(file.len()), entries()[..2]);
        assert_eq!(kept(file.len() - 1), entries()[..1]);
    }

    #[test]
    fn no_change_to_a_file_goes_unnoticed() {
        let [first, second, end] = &sealed();
        let join = |parts: &[&[u8]]| [header(), parts.concat()].concat();
        let file = join(&[first, second, end]);
        assert!(reaches_the_end(&file));
        assert!(!reaches_the_end(&join(&[second, first, end])));
        assert!(!reaches_the_end(&join(&[first, end])));
        assert!(!reaches_the_end(&join(&[first, second, end, b"\n"])));
        for index in 0..file.len() {
            assert!(!reaches_the_end(&file[..index]));
            for bit in 0..8 {
                let mut spoilt = file.clone();
                spoilt[index] ^= 1 << bit;
                assert!(!reaches_the_end(&spoilt), "byte {index}");
            }
        }
    }
}
