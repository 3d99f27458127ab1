//! Listing and reading one player's saves of one game.

mod names;
mod writing;

use std::cmp::Reverse;
use std::path::Path;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::backed_up_file::BackedUpFile;
use super::document::Content;
use super::policy::{Disk, Standing};
use super::{Document, GameFolder, Header, Order, Run, Save, Slot};
use crate::files::{Fault, FileError};

/// A folder's saves at one moment.
#[derive(Default)]
pub struct SaveList {
    /// The autosaves, newest first.
    pub runs: Vec<ListedSave>,
    /// The slots that are not empty.
    pub slots: Vec<ListedSave>,
}

/// A save that has been found, but not read beyond its header.
#[derive(Clone, Debug)]
pub struct ListedSave {
    /// `None` for an autosave.
    pub slot: Option<Slot>,
    /// `None` if not even the header can be read.
    pub header: Option<Header>,
    file: BackedUpFile,
    /// The header's order, or else the backup's.
    order: Order,
    /// For an autosave with no readable header: 0 if it is named `auto`, and 1 if `earlier`.
    place_by_name: Option<usize>,
}

/// The content of `ended.dat`: [`Disk::ended`], the oldest first.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct EndedRuns(Vec<Run>);

impl Content for EndedRuns {}

impl SaveList {
    pub fn slot(&self, slot: Slot) -> Option<&ListedSave> {
        self.slots.iter().find(|save| save.slot == Some(slot))
    }

    /// The save that was made last.
    pub fn latest(&self) -> Option<&ListedSave> {
        let candidates = self.slots.iter().chain(self.runs.first());
        // Only saves of format version 1 have equal orders.
        candidates.max_by_key(|save| (save.place_by_name == Some(0), save.order, save.saved_at()))
    }

    /// The header of each save that has one.
    pub fn headers(&self) -> impl Iterator<Item = &Header> {
        let all = self.runs.iter().chain(&self.slots);
        all.filter_map(|save| save.header.as_ref())
    }
}

impl ListedSave {
    pub fn path(&self) -> &Path {
        self.file.path()
    }

    pub fn run(&self) -> Option<&Run> {
        self.header.as_ref().map(|header| &header.run)
    }

    /// Whether this is an autosave that `run` has gone on from, and will replace.
    pub fn is_autosave_of(&self, run: &Run) -> bool {
        self.slot.is_none() && self.run().is_some_and(|saved| run.descends_from(saved))
    }

    fn saved_at(&self) -> Option<SystemTime> {
        self.header.as_ref().map(|header| header.saved_at)
    }

    /// Whether this is only the backup of one of `runs`, parted from it by a kill during a rename.
    fn is_stray_backup(&self, runs: &[Self]) -> bool {
        let mut in_place = runs.iter().filter(|other| other.file.path().exists());
        !self.file.path().exists()
            && self.run().is_some_and(|run| {
                in_place.any(|other| other.run().is_some_and(|it| it.descends_from(run)))
            })
    }
}

impl GameFolder {
    pub fn saves(&self) -> SaveList {
        self.store.with_read_lock(|| self.list())
    }

    /// Reads a listed save, under whatever name it has now.
    pub fn read(&self, save: &ListedSave) -> Result<Save, FileError> {
        (self.store).with_read_lock(|| self.locate(save)?.read(|path| self.format.read(path)))
    }

    pub fn read_backup(&self, save: &ListedSave) -> Result<Save, FileError> {
        (self.store).with_read_lock(|| self.format.read(&self.locate(save)?.backup()))
    }

    /// Where a save stands in its run. `playing` is the run that the player is leaving for it.
    pub fn standing(&self, save: &Run, playing: Option<&Run>) -> Standing {
        (self.store).with_read_lock(|| self.disk_for(save).0.standing(save, playing))
    }

    /// Whether an autosave of this revision would store nothing new.
    pub fn accounts_for(&self, run: &Run) -> bool {
        (self.store).with_read_lock(|| self.disk_for(run).0.accounts_for(run))
    }

    /// The order for whatever is saved or recorded next.
    pub(super) fn next_order(&self) -> Order {
        let SaveList { runs, slots } = self.list();
        let saves = runs.iter().chain(&slots).map(|save| save.order);
        let last = saves.chain(self.recording_orders()).max();
        last.unwrap_or_default().next()
    }

    fn list(&self) -> SaveList {
        let files = BackedUpFile::all_in(&self.path, names::ENDING);
        let slots = Slot::all().filter_map(|slot| {
            let current = names::last_named(&files, &slot.id())?;
            Some(self.describe(current, Some(slot)))
        });
        let autosaves = files.iter().filter(|file| names::is_autosave(file));
        let all = Vec::from_iter(autosaves.map(|file| self.describe(file, None)));
        let mut runs = Vec::from_iter(all.iter().filter(|it| !it.is_stray_backup(&all)).cloned());
        runs.sort_by_key(|save| Reverse((save.order, names::rank(&save.file), save.saved_at())));
        for (place, name) in names::FRONT.into_iter().enumerate() {
            let file = names::last_named(&files, name);
            if let Some(index) =
                (runs.iter()).position(|it| it.header.is_none() && Some(&it.file) == file)
            {
                let mut save = runs.remove(index);
                save.place_by_name = Some(place);
                runs.insert(place.min(runs.len()), save);
            }
        }
        SaveList {
            runs,
            slots: slots.collect(),
        }
    }

    fn describe(&self, file: &BackedUpFile, slot: Option<Slot>) -> ListedSave {
        let header = file.read(|path| self.format.read_header(path)).ok();
        let order = match &header {
            Some(header) => Some(header.order),
            None => (self.format.read_header(&file.backup()).ok()).map(|it| it.order.just_after()),
        };
        ListedSave {
            slot,
            header,
            file: file.clone(),
            order: order.unwrap_or_default(),
            place_by_name: None,
        }
    }

    /// The file that holds a listed save now. Autosaves change their names as newer ones arrive.
    fn locate(&self, save: &ListedSave) -> Result<BackedUpFile, FileError> {
        let is_same = |other: &ListedSave| other.header == save.header;
        if save.slot.is_some() || is_same(&self.describe(&save.file, None)) {
            return Ok(save.file.clone());
        }
        let mut runs = self.list().runs.into_iter();
        let moved = runs.find(|other| other.header.is_some() && is_same(other));
        (moved.map(|it| it.file)).ok_or_else(|| Fault::Missing.at(save.path()))
    }

    fn is_whole(&self, file: &BackedUpFile) -> bool {
        file.read(|path| self.format.read(path)).is_ok()
    }

    /// What the policy needs to know about `run`, and the file of each autosave in that. Only the
    /// autosaves that bear on the run are read whole, and they are left out if they are damaged.
    fn disk_for(&self, run: &Run) -> (Disk, Vec<BackedUpFile>) {
        let usable = self.list().runs.into_iter().filter_map(|save| {
            let saved = save.header?.run;
            let is_related =
                saved.id == run.id || saved.descends_from(run) || run.descends_from(&saved);
            (is_related && self.is_whole(&save.file)).then_some((saved, save.file))
        });
        let (autosaves, files) = usable.unzip();
        let (EndedRuns(ended), _) = self.ended_runs().read();
        (Disk { autosaves, ended }, files)
    }

    fn ended_runs(&self) -> Document<EndedRuns> {
        Document::new(self.path.join("ended.dat"))
    }
}
