//! A recording, read back from its file.

use std::path::Path;
use std::sync::Arc;

use igroteka_sdk::{LevelFile, Words, tr};

use super::entry::{self, Cast, Credit, Entry, MOST_TICKS, SIZE_LIMIT, SegmentCause};
use crate::Result;
use crate::files::{self, Fault, FileError};
use crate::language::Language;
use crate::plugins::{Catalog, GameEnvironment, GameWithAddons};
use crate::replay::Timeline;
use crate::snapshot::{Keyframe, Snapshot};

/// No play is this long, and sums of ticks below it cannot overflow.
const LAST_TICK: u64 = 1 << 48;

/// It has at least one take.
pub struct Recording {
    pub(super) takes: Vec<Segment>,
    /// It was closed in good order, and none of it is damaged.
    pub is_whole: bool,
}

pub(super) struct Segment {
    pub cut: SegmentCause,
    pub timeline: Timeline,
    /// The game's own count of ticks at its two ends.
    pub start: u64,
    pub end: u64,
    /// Each is a tick, and the hash of the state then.
    pub checkpoints: Vec<(u64, u64)>,
    cast: Cast,
    levels: Arc<[LevelFile]>,
}

impl Recording {
    pub fn read(path: &Path) -> Result<Self, FileError> {
        Self::decode(&files::read(path, SIZE_LIMIT)?).map_err(|fault| fault.at(path))
    }

    fn decode(file: &[u8]) -> Result<Self, Fault> {
        let (mut takes, mut levels, mut is_whole) = (Vec::new(), Arc::default(), false);
        for entry in entry::read(file)? {
            match entry {
                Entry::Levels(files) => levels = Arc::from(files),
                Entry::Segment { cut, cast, first } if first.ticks() < LAST_TICK => {
                    takes.push(Segment::new(cut, cast, first, Arc::clone(&levels)));
                }
                Entry::End => is_whole = true,
                entry => takes.last_mut().ok_or(Fault::Damaged)?.extend(entry)?,
            }
        }
        match (takes.is_empty(), is_whole) {
            (true, true) => Err(Fault::NothingRecorded),
            (true, false) => Err(Fault::Damaged),
            (false, _) => Ok(Self { takes, is_whole }),
        }
    }

    /// In ticks.
    pub fn length(&self) -> u64 {
        self.takes.iter().map(Segment::length).sum()
    }

    /// Whether this very state was noted on the way from the last start or load.
    pub fn passes_through(&self, snapshot: &Snapshot) -> bool {
        let wanted = (snapshot.ticks, snapshot.hash());
        let begins = |take: &Segment| matches!(take.cut, SegmentCause::Start | SegmentCause::Load);
        let since = &self.takes[self.takes.iter().rposition(begins).unwrap_or(0)..];
        since.iter().any(|take| take.checkpoints.contains(&wanted))
    }
}

impl Segment {
    fn new(cut: SegmentCause, cast: Cast, first: Keyframe, levels: Arc<[LevelFile]>) -> Self {
        let mut take = Self {
            cut,
            timeline: Timeline::default(),
            start: first.ticks(),
            end: first.ticks(),
            checkpoints: Vec::new(),
            cast,
            levels,
        };
        take.add_keyframe(first);
        take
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

    /// The latest keyframe at or before one of its ticks.
    pub fn keyframe_by(&self, tick: u64) -> &Keyframe {
        (self.timeline.keyframe_by(tick)).expect("a take begins with a keyframe")
    }

    /// The game with the add-ons and levels that it had then, whatever else is installed now.
    pub fn environment(&self, catalog: &Catalog, language: Language) -> Result<GameEnvironment> {
        let missing = |credit: &Credit| tr("replay-needs").with("id", credit.id.as_str());
        let Cast { game, addons } = &self.cast;
        let game = catalog.game(&game.id).ok_or_else(|| missing(game))?;
        let addons = addons.iter().map(|credit| {
            let addon = catalog.addons(&game).find(|addon| addon.id == credit.id);
            addon.cloned().ok_or_else(|| missing(credit))
        });
        let addons = addons.collect::<Result<_>>()?;
        Ok(GameEnvironment {
            plugins: GameWithAddons::new(game, addons, language),
            levels: Arc::clone(&self.levels),
        })
    }

    /// Says which plugin has another version now, if any has.
    pub fn other_version(&self, catalog: &Catalog) -> Option<Words> {
        let mut credits = [&self.cast.game].into_iter().chain(&self.cast.addons);
        credits.find_map(|Credit { id, version }| {
            let now = catalog.plugins().find(|plugin| plugin.id == id)?.version;
            let words = tr("replay-other-version").with("id", id.as_str());
            (now != version).then(|| words.with("then", version.as_str()).with("now", now))
        })
    }
}

#[cfg(test)]
mod tests {
    use igroteka_sdk::Profile;

    use super::super::entry::Chain;
    use super::*;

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

    fn take(ticks: u64) -> Entry {
        let game = Credit {
            id: "game".into(),
            version: "1".into(),
        };
        let addons = Vec::new();
        Entry::Segment {
            cut: SegmentCause::Start,
            cast: Cast { game, addons },
            first: keyframe(ticks),
        }
    }

    fn ticks(count: u8) -> Entry {
        let input = vec![count];
        Entry::Ticks { count, input }
    }

    fn decode<const N: usize>(entries: [Entry; N]) -> Result<Recording, Fault> {
        let mut chain = Chain::default();
        let entries = entries.map(|entry| chain.seal(&entry)).concat();
        Recording::decode(&[entry::header(), entries].concat())
    }

    #[test]
    fn an_entrys_input_belongs_to_the_last_of_its_ticks() {
        let recording = decode([take(100), ticks(3), ticks(1), take(7), ticks(2)]).unwrap();
        assert_eq!((recording.length(), recording.is_whole), (6, false));
        let inputs = [100, 101, 102, 103].map(|tick| recording.takes[0].timeline.input(tick));
        assert_eq!(inputs, [&[][..], &[], &[3], &[1]]);
    }

    #[test]
    fn entries_that_make_no_sense_together_are_refused() {
        for entries in [
            [ticks(1), take(0)],
            [take(0), ticks(0)],
            [take(0), ticks(61)],
            [take(5), Entry::Keyframe(keyframe(4))],
            [take(u64::MAX), ticks(1)],
        ] {
            assert_eq!(decode(entries).err(), Some(Fault::Damaged));
        }
        assert_eq!(decode([Entry::End]).err(), Some(Fault::NothingRecorded));
    }
}
