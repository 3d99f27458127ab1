//! Files that pass between the desktop and the host: drops, screenshots and the home's folders.

use std::path::Path;

use igroteka_sdk::tr;
use resvg::tiny_skia::Pixmap;

use super::{App, Driver};
use crate::files::{self, about};
use crate::plugins::{Library, Trust};
use crate::screens::{Action, Confirm, FileAction, ReplayAction};
use crate::{Result, exports, storage};

impl App {
    /// A file was dropped on the window.
    pub fn receive(&mut self, path: &Path) {
        self.dropped.push_back(path.to_owned());
    }

    /// Opens one dropped file at a time, since each may ask a question or wait for the disk.
    pub(super) fn open_next_drop(&mut self) {
        let is_free =
            self.waiting.is_none() && self.services.recovery.is_none() && !self.stack.has_dialog();
        if is_free && let Some(path) = self.dropped.pop_front() {
            self.act(Action::Files(FileAction::Receive(path)));
        }
    }

    pub fn take_screenshot_request(&mut self) -> bool {
        std::mem::take(&mut self.is_screenshot_due)
    }

    pub fn keep_screenshot(&mut self, picture: &Pixmap) {
        let name = self.instance().map_or("igroteka", |it| it.game().id);
        let (folder, name) = (self.services.home.screenshots(), format!("{name}.png"));
        let png = picture
            .encode_png()
            .map_err(|it| about(&name, it.to_string()));
        self.tell_of_export(png.and_then(|png| exports::write(&folder, &name, &png)));
    }

    pub(super) fn act_on_files(&mut self, action: FileAction) -> Result<()> {
        let home = &self.services.home;
        match action {
            FileAction::Receive(path) => self.open_dropped(&path),
            FileAction::Install(path) => self.install(&path),
            FileAction::ShowGames => self.show_folder(&home.games()),
            FileAction::ShowLevels => {
                for game in self.services.catalog.games() {
                    create(&home.levels_folder(game.id))?;
                }
                self.show_folder(&home.assets())
            }
        }
    }

    fn show_folder(&self, folder: &Path) -> Result<()> {
        create(folder)?;
        if self.driver == Driver::Person {
            let unshown = |_| tr("folder-unshown").with("path", folder.display().to_string());
            open::that_detached(folder).map_err(unshown)?;
        }
        Ok(())
    }

    fn open_dropped(&mut self, path: &Path) -> Result<()> {
        let name = files::name_of(path);
        if files::has_ending(path, "replay") {
            self.act_on_replays(ReplayAction::Watch(path.to_owned()))
        } else if files::has_ending(path, "toml") {
            self.play_dropped_level(path)
        } else if !Library::has_library_ending(path) {
            Err(about(name, tr("drop-unknown")))
        } else if self.services.home.games().join(&name).exists() {
            let replace = Action::Files(FileAction::Install(path.to_owned()));
            self.act(Confirm::ask("replace-library", name.into(), replace));
            Ok(())
        } else {
            self.install(path)
        }
    }

    /// Copies a library into the games folder. That folder is watched, so the copy is then loaded.
    fn install(&mut self, path: &Path) -> Result<()> {
        let name = files::name_of(path);
        let library = Library::read(path, Trust::Stranger);
        let library = library.map_err(|refusal| about(&name, refusal.words()))?;
        storage::write_whole(&self.services.home.games().join(&name), library.bytes())?;
        self.feedback.notice(tr("installed").with("name", name));
        Ok(())
    }
}

fn create(folder: &Path) -> Result<()> {
    Ok(std::fs::create_dir_all(folder).map_err(files::naming(folder))?)
}
