//! What a save slot holds, read once so that a screen can show it every frame.

use std::time::SystemTime;

use igroteka_sdk::{Canvas, Rect, Words, tr};

use super::BACKGROUND;
use crate::app::Host;
use crate::files::{self, Fault};
use crate::plugins::Plugin;
use crate::render::Thumbnail;
use crate::storage::{Found, Slot};

/// A slot that is not empty.
pub struct SlotView {
    /// When the slot was last written, readably or not.
    pub written_at: SystemTime,
    pub fault: Option<Fault>,
    /// The game's summary or, if the file is unreadable, its fault.
    pub caption: Words,
    thumbnail: Option<Thumbnail>,
}

impl SlotView {
    pub fn read(host: &Host, game: &Plugin, slot: Slot) -> Option<Self> {
        let (save, error) = match host.glance_at(game, slot) {
            Found::Nothing => return None,
            Found::Whole(save) => (Some(save), None),
            Found::Unreadable { error, backup } => (backup, Some(error)),
        };
        let spoilt_at = error
            .as_ref()
            .and_then(|error| files::changed_at(&error.path));
        let saved_at = save.as_ref().map(|save| save.saved_at);
        let summary = save
            .as_ref()
            .map(|save| game.pack.say(&save.summary, host.language).into());
        let fault = error.map(|error| error.fault);
        Some(Self {
            written_at: saved_at.max(spoilt_at).unwrap_or(SystemTime::UNIX_EPOCH),
            caption: fault
                .as_ref()
                .map(Fault::words)
                .or(summary)
                .unwrap_or_default(),
            thumbnail: save.and_then(|save| Thumbnail::from_png(&save.thumbnail)),
            fault,
        })
    }

    pub fn draw_picture(&self, canvas: &mut Canvas, rect: Rect) {
        if let Some(thumbnail) = &self.thumbnail {
            thumbnail.draw(canvas, rect);
        }
        if self.fault.is_some() {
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
