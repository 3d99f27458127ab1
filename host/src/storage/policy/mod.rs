//! What becomes of the autosaves on disk when a run is saved, ends or is loaded.
//!
//! The rule: **an autosave is replaced or removed only by play that descends from it.** Any other
//! play gets an autosave of its own. These functions touch no file.

#[cfg(test)]
mod tests;

use super::run::{Run, RunId};

/// What is on disk for one player and game.
#[derive(Clone, Debug, Default)]
pub struct Disk {
    /// The runs in the readable autosaves, newest first.
    pub autosaves: Vec<Run>,
    /// The last revision of each run that was won, lost or deleted.
    pub ended: Vec<Run>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    UnderWay,
    /// The run is won or lost, or has not begun.
    Over,
}

/// What to write. An index is into [`Disk::autosaves`].
#[derive(Clone, Debug, PartialEq)]
pub enum Plan {
    Nothing,
    /// Write over the first of these, and remove the rest. There are several only if a file was
    /// unreadable when the run was last saved.
    Replace(Vec<usize>),
    /// A new autosave, for the run with this id.
    Add(RunId),
    /// Note that the run has ended, and remove these autosaves.
    End(Vec<usize>),
}

/// Where a save stands in its run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    /// The run's autosave holds this very revision.
    Autosaved,
    /// Nothing later is known of the run.
    Furthest,
    /// The run has been played further, so loading the save is going back.
    Behind,
}

impl Disk {
    /// Decides what to write for a run that has reached this revision.
    pub fn plan(&self, run: &Run, status: Status) -> Plan {
        if self.accounts_for(run) {
            return Plan::Nothing;
        }
        let own = (0..self.autosaves.len()).filter(|&it| run.descends_from(&self.autosaves[it]));
        let own = Vec::from_iter(own);
        let is_id_taken = self.autosaves.iter().any(|saved| saved.id == run.id);
        match status {
            Status::Over => Plan::End(own),
            Status::UnderWay if !own.is_empty() => Plan::Replace(own),
            Status::UnderWay if is_id_taken => Plan::Add(run.sitting().into()),
            Status::UnderWay => Plan::Add(run.id),
        }
    }

    /// Whether there is nothing to store of this revision: nothing has been played, or the disk
    /// already has this revision or one that descends from it.
    pub fn accounts_for(&self, run: &Run) -> bool {
        run.revision.step == 0 || self.known().any(|known| known.descends_from(run))
    }

    /// `playing` is the run that the player is leaving in order to load the save.
    pub fn standing(&self, save: &Run, playing: Option<&Run>) -> Standing {
        let is_same = |run: &Run| run.revision == save.revision;
        let mut all = self
            .known()
            .chain(playing.filter(|it| it.revision.step > 0));
        if all.any(|run| run.descends_from(save) && !is_same(run)) {
            Standing::Behind
        } else if self.autosaves.iter().any(is_same) {
            Standing::Autosaved
        } else if self.known().any(|run| save.descends_from(run)) {
            Standing::Furthest
        } else if self.known().any(|run| run.id == save.id) {
            // The run was continued from another of its saves, or has had so many sittings since
            // this save that it no longer lists it as an ancestor.
            Standing::Behind
        } else {
            Standing::Furthest
        }
    }

    fn known(&self) -> impl Iterator<Item = &Run> {
        self.autosaves.iter().chain(&self.ended)
    }
}

/// Forgets the oldest of the `ended` runs until at most `most` are left. It spares the run that
/// each save in a slot led to, since loading that save must still count as going back.
pub fn forget_oldest(ended: &mut Vec<Run>, most: usize, in_slots: &[&Run]) {
    let end_of = |save: &&Run| {
        ended
            .iter()
            .rfind(|run| run.id == save.id || run.descends_from(save))
    };
    let spared = Vec::from_iter(in_slots.iter().filter_map(end_of).cloned());
    let excess = ended.len().saturating_sub(most);
    let forgotten = ended.extract_if(.., |run| !spared.contains(run));
    forgotten.take(excess).for_each(drop);
}
