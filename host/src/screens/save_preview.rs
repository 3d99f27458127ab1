//! Looking at the current player's saves, and what a screen shows of one.

use std::path::PathBuf;
use std::time::SystemTime;

use igroteka_sdk::{Canvas, Rect, Words, tr};

use super::BACKGROUND;
use crate::files;
use crate::language::Language;
use crate::plugins::{MilestoneCount, Plugin};
use crate::render::Thumbnail;
use crate::storage::{GameFolder, ListedSave, Player, SaveList, Store};

/// The part of the store that only reads.
pub struct SaveBrowser<'a> {
    store: &'a Store,
    player: &'a Player,
    language: Language,
}

/// A save, read once so that a screen can show it in every frame.
pub struct SavePreview {
    pub listed: ListedSave,
    /// When the file was last written, readably or not.
    pub written_at: SystemTime,
    pub is_readable: bool,
    /// The game's summary or, if the file is unreadable, its fault.
    pub caption: Words,
    /// How long the run had lasted, if that is known.
    pub ticks_played: Option<u64>,
    thumbnail: Option<Thumbnail>,
}

impl<'a> SaveBrowser<'a> {
    pub fn new(store: &'a Store, player: &'a Player, language: Language) -> Self {
        Self {
            store,
            player,
            language,
        }
    }

    pub(super) fn list(&self, game: &Plugin) -> SaveList {
        self.folder(game).saves()
    }

    /// The save that Continue opens.
    pub(super) fn latest(&self, game: &Plugin) -> Option<SavePreview> {
        Some(self.preview(game, self.list(game).latest()?))
    }

    pub(super) fn last_recording(&self, game: &Plugin) -> Option<PathBuf> {
        self.folder(game).last_recording()
    }

    pub(super) fn kept_replays(&self, game: &Plugin) -> Vec<PathBuf> {
        self.folder(game).kept_replays()
    }

    /// `None` if the game has no milestones. A fault in the file is reported when the game starts.
    pub(super) fn milestone_count(&self, game: &Plugin) -> Option<MilestoneCount> {
        let milestones = game.milestones.as_ref()?;
        let (progress, _) = self.folder(game).progress().read();
        Some(milestones.count(&progress))
    }

    /// An unreadable file is shown with its backup's picture.
    pub(super) fn preview(&self, game: &Plugin, listed: &ListedSave) -> SavePreview {
        let folder = self.folder(game);
        let read = folder.read(listed);
        let is_readable = read.is_ok();
        let (written_at, caption, save) = match read {
            Ok(save) => {
                let summary = game.pack.say(&save.summary, self.language);
                (Some(save.header.saved_at), summary.into(), Some(save))
            }
            Err(error) => (
                files::changed_at(&error.path),
                error.fault.words(),
                folder.read_backup(listed).ok(),
            ),
        };
        SavePreview {
            listed: listed.clone(),
            written_at: written_at.unwrap_or(SystemTime::UNIX_EPOCH),
            is_readable,
            caption,
            ticks_played: save
                .as_ref()
                .filter(|_| is_readable)
                .map(|it| it.ticks_played()),
            thumbnail: save.and_then(|save| Thumbnail::from_png(&save.thumbnail)),
        }
    }

    fn folder(&self, game: &Plugin) -> GameFolder {
        self.store.game_folder(self.player, game.save_format())
    }
}

impl SavePreview {
    pub fn draw_picture(&self, canvas: &mut Canvas, rect: Rect) {
        if let Some(thumbnail) = &self.thumbnail {
            thumbnail.draw(canvas, rect);
        }
        if !self.is_readable {
            canvas.rect(rect).fill(BACKGROUND.faded(0.8));
            canvas.sprite("icon-warning", rect.centre());
        }
    }
}

/// How long ago, in the largest unit that fits.
pub fn age(moment: SystemTime) -> Words {
    match moment.elapsed().unwrap_or_default().as_secs() / 60 {
        0 => tr("just-now"),
        minutes @ ..60 => tr("minutes-ago").with("count", minutes),
        minutes @ ..1440 => tr("hours-ago").with("count", minutes / 60),
        minutes => tr("days-ago").with("count", minutes / 1440),
    }
}
