//! Saving the running game, and going on from a save.

use std::path::Path;
use std::rc::Rc;
use std::time::SystemTime;

use igroteka_sdk::{Profile, Words, tr};

use super::Host;
use crate::Result;
use crate::files::about;
use crate::picture::{Rasteriser, Thumbnail};
use crate::plugins::Plugin;
use crate::session::Session;
use crate::storage::{Kept, Save, SaveFormat, Slot, Written};

impl Host {
    pub fn running(&self) -> Result<&Session> {
        self.session.as_ref().ok_or_else(|| tr("no-game"))
    }

    /// The current player's slot for a game.
    pub fn slot(&self, game: &Plugin, slot: Slot) -> Kept<SaveFormat> {
        self.storage.slot(self.player(), game, slot)
    }

    pub fn save_to(&mut self, slot: Slot) -> Result<()> {
        self.store(slot)?;
        self.cue("done");
        self.notices.show(tr("saved").with("slot", slot.words()));
        Ok(())
    }

    /// Saves if play is under way, and returns whether it was.
    pub fn autosave(&mut self) -> Result<bool> {
        let under_way = self
            .session
            .as_ref()
            .map(Session::summary)
            .transpose()?
            .flatten()
            .is_some();
        if under_way {
            self.store(Slot::Auto)?;
        }
        Ok(under_way)
    }

    fn store(&mut self, slot: Slot) -> Result<()> {
        let file = self.slot(&self.running()?.plugin, slot);
        let written = file
            .store(&self.capture()?)
            .map_err(|error| not_saved(error.into()))?;
        if let Written::ToBackup(error) = written {
            self.warn(tr("saved-to-backup").with("problem", Words::from(error)));
        }
        self.session.iter_mut().for_each(Session::mark_saved);
        Ok(())
    }

    pub fn save_file(&self, path: &Path) -> Result<()> {
        Ok(self.file(path)?.overwrite(&self.capture()?)?)
    }

    pub fn load_file(&mut self, path: &Path) -> Result<()> {
        let save = self.file(path)?.read()?;
        self.resume(Rc::clone(&self.running()?.plugin), save, path)
    }

    fn file(&self, path: &Path) -> Result<Kept<SaveFormat>> {
        Ok(Kept::new(
            path.to_owned(),
            SaveFormat::of(&self.running()?.plugin),
        ))
    }

    fn capture(&self) -> Result<Save> {
        let session = self.running()?;
        let snapshot = session.snapshot().map_err(not_saved)?;
        // A state that the game cannot read back must not replace one that it can.
        Session::resume(
            Rc::clone(&session.plugin),
            snapshot.clone(),
            Profile::default(),
        )
        .map_err(not_saved)?;
        let rasteriser = Rasteriser {
            pack: &session.plugin.pack,
            language: self.language,
        };
        Ok(Save {
            saved_at: SystemTime::now(),
            summary: session.summary()?.unwrap_or_default(),
            thumbnail: Thumbnail::of(&session.draw()?, &rasteriser).to_png(),
            snapshot,
        })
    }

    /// If the game refuses the save from `path`, whatever was running goes on.
    pub fn resume(&mut self, game: Rc<Plugin>, save: Save, path: &Path) -> Result<()> {
        let profile = self.profile(&game);
        let session = Session::resume(game, save.snapshot, profile);
        self.session = Some(session.map_err(|cause| about(path.display(), cause))?);
        Ok(())
    }
}

fn not_saved(problem: Words) -> Words {
    tr("not-saved").with("problem", problem)
}
