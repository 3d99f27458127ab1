//! Writing and deleting saves, under the store's lock.

use std::path::Path;

use super::{BackedUpFile, EndedRuns, GameFolder, ListedSave, names};
use crate::files::{self, Fault, FileError, Output};
use crate::snapshot::Snapshot;
use crate::storage::lock::StoreLock;
use crate::storage::policy::{self, Plan, Status};
use crate::storage::{Order, Run, Save, Slot, atomic};

/// This many ended runs are remembered, which keeps `ended.dat` within a document's size limit.
const MOST_ENDED: usize = 500;

impl GameFolder {
    /// Stores a run that is under way as the newest, unless the disk already accounts for it.
    pub fn autosave(&self, save: Save) -> Result<(), FileError> {
        let lock = self.lock()?;
        self.store_run(&lock, save, self.next_order()).map(drop)
    }

    /// Stores a rescued run in the place among the saves that it would have had. Returns whether
    /// anything was written.
    pub fn autosave_at(&self, save: Save, order: Order) -> Result<bool, FileError> {
        self.store_run(&self.lock()?, save, order)
    }

    /// Removes the autosave of a run that is won or lost.
    pub fn end_run(&self, run: &Run) -> Result<(), FileError> {
        // A visit to a game's menu must not fail on a disk that cannot be written.
        if !run.has_saves {
            return Ok(());
        }
        let lock = self.lock()?;
        let (disk, files) = self.disk_for(run);
        if let Plan::End(own) = disk.plan(run, Status::Over) {
            own.iter().rev().try_for_each(|&it| files[it].delete())?;
            self.after_removing(&lock, Some(run));
        }
        Ok(())
    }

    /// Saves to a slot. A file there that is unreadable, or whose state `check_state` refuses, is
    /// left as it is and gets a successor. Returns that file's fault.
    pub fn save_to_slot(
        &self,
        slot: Slot,
        mut save: Save,
        check_state: impl Fn(Snapshot) -> Result<(), Fault>,
    ) -> Result<Option<FileError>, FileError> {
        let _lock = self.lock()?;
        save.header.order = self.next_order();
        let file = self.file_named(&slot.id());
        file.write_current(&encode(&save, &file)?, |path| {
            check_state(self.format.read(path)?.snapshot).map_err(|fault| fault.at(path))
        })
    }

    /// Saves to a file of the user's choice, which may be outside the home. Only a save is replaced.
    pub fn save_to_file(&self, path: &Path, mut save: Save) -> Result<(), FileError> {
        let file = BackedUpFile::new(path.to_owned());
        // A rename would put the save in the place of a device or a pipe.
        if path.exists() && !path.is_file() {
            return Err(Fault::NotAFile.at(path));
        }
        save.header.order = self.next_order();
        let bytes = encode(&save, &file)?;
        match files::check_output(path, Output::Save)? {
            true => {
                files::check_output(&file.backup(), Output::Save).and_then(|_| file.write(&bytes))
            }
            false => atomic::write(path, &bytes),
        }
    }

    /// Deletes a save and its backup. But the good backup of an unreadable file takes its place.
    pub fn delete(&self, save: &ListedSave) -> Result<(), FileError> {
        let lock = self.lock()?;
        let file = self.locate(save)?;
        let is_whole = self.is_whole(&file);
        if !is_whole && self.format.read(&file.backup()).is_ok() {
            file.restore_backup()?;
        } else {
            // A slot's earlier file may have become readable again, and would then come back.
            let earlier = save
                .slot
                .map(|slot| self.file_named(&slot.id()).succession());
            let earlier = earlier
                .into_iter()
                .flatten()
                .filter(|it| is_whole && self.is_whole(it));
            earlier.chain([file]).try_for_each(|it| it.delete())?;
        }
        self.after_removing(
            &lock,
            save.run().filter(|_| is_whole && save.slot.is_none()),
        );
        Ok(())
    }

    /// Locks the store, and mends what a kill between two renames may have left.
    fn lock(&self) -> Result<StoreLock, FileError> {
        let lock = self.store.lock_for(&self.player)?;
        let mut orphans = BackedUpFile::all_in(&self.path, names::ENDING);
        orphans.retain(|file| names::is_autosave(file) && !file.path().exists());
        for orphan in orphans {
            match self.list().runs.iter().any(|run| run.file == orphan) {
                true => orphan.restore_backup()?,
                false => orphan.delete()?,
            }
        }
        Ok(lock)
    }

    fn store_run(&self, _: &StoreLock, mut save: Save, order: Order) -> Result<bool, FileError> {
        let run = &mut save.header.run;
        let (disk, files) = self.disk_for(run);
        let (file, outdated) = match disk.plan(run, Status::UnderWay) {
            Plan::Replace(mut own) => {
                let newest = own.remove(0);
                run.id = disk.autosaves[newest].id;
                (files[newest].clone(), own)
            }
            Plan::Add(id) => {
                run.id = id;
                (self.free_file_for(run), Vec::new())
            }
            Plan::Nothing | Plan::End(_) => return Ok(false),
        };
        save.header.order = order;
        file.write(&encode(&save, &file)?)?;
        // The save is safe by now, and the next write tries this tidying again.
        let _ = outdated.into_iter().try_for_each(|it| files[it].delete());
        let _ = self.rename_autosaves();
        Ok(true)
    }

    /// Notes the ended run, and renames the autosaves. No play depends on either, so errors are
    /// ignored: a full disk must not fail the removal.
    fn after_removing(&self, lock: &StoreLock, ended: Option<&Run>) {
        if let Some(run) = ended {
            let slots = self.list().slots;
            let in_slots = Vec::from_iter(slots.iter().filter_map(ListedSave::run));
            let _ = self.ended_runs().update(lock, |EndedRuns(runs)| {
                runs.push(run.clone());
                policy::forget_oldest(runs, MOST_ENDED, &in_slots);
            });
        }
        let _ = self.rename_autosaves();
    }
}

fn encode(save: &Save, file: &BackedUpFile) -> Result<Vec<u8>, FileError> {
    save.encode().map_err(|fault| fault.at(file.path()))
}
