//! Saving the running game, and going on from a save.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use igroteka_sdk::{Profile, Words, tr};

use super::Host;
use crate::Result;
use crate::plugins::{GameInstance, Plugin};
use crate::render::{Rasteriser, Thumbnail};
use crate::replay::SegmentCause;
use crate::session::Session;
use crate::snapshot::Keyframe;
use crate::storage::{BackedUpFile, Found, Save, SaveFormat, Slot, Written};

impl Host {
    pub fn running(&self) -> Result<&GameInstance> {
        self.session().map(Session::instance)
    }

    pub fn session(&self) -> Result<&Session> {
        self.session.as_ref().ok_or_else(|| tr("no-game"))
    }

    /// The current player's slot for a game.
    pub fn slot(&self, game: &Arc<Plugin>, slot: Slot) -> BackedUpFile<SaveFormat> {
        BackedUpFile::new(
            self.slot_path(game, slot),
            SaveFormat::of(self.with_addons(game)),
        )
    }

    /// What a slot holds, without the game trying the state in it.
    pub fn glance_at(&self, game: &Plugin, slot: Slot) -> Found<Save> {
        BackedUpFile::new(self.slot_path(game, slot), SaveFormat::at_a_glance(game)).find()
    }

    fn slot_path(&self, game: &Plugin, slot: Slot) -> PathBuf {
        self.storage.slot(self.player(), game, slot)
    }

    pub fn save_to(&mut self, slot: Slot) -> Result<()> {
        let save = self.capture()?;
        let saved = tr("saved").with("slot", slot.words());
        if self.store(slot, &save)? == Written::InPlace {
            self.notices.show(saved);
        }
        self.session.iter_mut().for_each(Session::mark_saved);
        self.cue("done");
        Ok(())
    }

    /// It asks nothing, so it does not put a menu or a lost game in the place of real play.
    pub fn quick_save(&mut self) -> Result<()> {
        let instance = self.running()?;
        if instance.summary()?.is_some()
            || self.glance_at(instance.game(), Slot::Quick) == Found::Nothing
        {
            return self.save_to(Slot::Quick);
        }
        self.cue("refuse");
        self.notices.show(tr("nothing-to-save"));
        Ok(())
    }

    /// Saves if play is under way, and returns whether it was. Another run's autosave moves to a
    /// slot of its own, and this run's goes once the run is over.
    pub fn autosave(&mut self) -> Result<bool> {
        let Some(session) = &self.session else {
            return Ok(false);
        };
        let instance = session.instance();
        // A rescue finds the autosave among the checkpoints, and so knows whose it is.
        self.recorder.checkpoint(instance);
        let file = self.slot(instance.game(), Slot::Auto);
        let (owned, under_way) = (session.owns_autosave, instance.summary()?.is_some());
        let save = under_way.then(|| self.capture()).transpose()?;
        if owned != under_way
            && let Found::Whole(old) = file.find()
        {
            if owned {
                file.delete()?;
            } else {
                self.store(Slot::Earlier, &old)?;
            }
        }
        if let Some(save) = save {
            self.store(Slot::Auto, &save)?;
        }
        self.session
            .iter_mut()
            .for_each(|session| session.owns_autosave = under_way);
        Ok(under_way)
    }

    fn store(&mut self, slot: Slot, save: &Save) -> Result<Written> {
        let written = self.slot(self.running()?.game(), slot).store(save);
        let written = written.map_err(|error| not_saved(error.into()))?;
        if let Written::ToBackup(error) = &written {
            self.warn(tr("saved-to-backup").with("problem", Words::from(error.clone())));
        }
        Ok(written)
    }

    pub fn save_file(&self, path: &Path) -> Result<()> {
        Ok(self.file(path)?.overwrite(&self.capture()?)?)
    }

    pub fn load_file(&mut self, path: &Path) -> Result<()> {
        let save = self.file(path)?.read()?;
        self.resume(Arc::clone(self.running()?.game()), save, None)
    }

    fn file(&self, path: &Path) -> Result<BackedUpFile<SaveFormat>> {
        Ok(BackedUpFile::new(
            path.to_owned(),
            SaveFormat::of(self.with_addons(self.running()?.game())),
        ))
    }

    fn capture(&self) -> Result<Save> {
        let instance = self.running()?;
        let rasteriser = Rasteriser {
            pack: instance.pack(),
            language: self.language,
        };
        Ok(Save {
            saved_at: SystemTime::now(),
            snapshot: instance.snapshot().map_err(not_saved)?,
            summary: instance.summary()?.unwrap_or_default(),
            thumbnail: Thumbnail::of(&instance.draw()?, &rasteriser).to_png(),
            rewound: self.session()?.profile.rewound,
        })
    }

    pub fn resume(&mut self, game: Arc<Plugin>, save: Save, from: Option<Slot>) -> Result<()> {
        let keyframe = Keyframe {
            snapshot: save.snapshot,
            profile: Profile {
                rewound: save.rewound,
                ..self.profile(&game)
            },
        };
        let mut session = Session::new(self.environment(&game).resume(keyframe)?);
        session.owns_autosave = from == Some(Slot::Auto);
        self.enter(session, SegmentCause::Load);
        Ok(())
    }
}

fn not_saved(problem: Words) -> Words {
    tr("not-saved").with("problem", problem)
}
