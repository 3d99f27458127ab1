//! The error screen: what went wrong, and what can be done about it.

use std::cell::Cell;
use std::sync::Arc;
use std::time::SystemTime;

use igroteka_sdk::ui::Widget;
use igroteka_sdk::{Input, Key, Rect, Vec2, Words, tr, vec2};

use super::layout::{BACK, BUTTON_HEIGHT, GAP, MARGIN, Page, QUIET, TITLE_SIZE};
use super::slot_view::{SlotView, age};
use super::{Action, Go, Screen, THEME};
use crate::Result;
use crate::app::{CrashReport, Host};
use crate::plugins::Plugin;
use crate::render::Frame;
use crate::storage::Slot;

const PAGE: Page = Page::sized(800.0, 500.0);
const PICTURE: Vec2 = PAGE.0.at_top(96.0);
const THUMBNAIL: Rect = Rect::around(PICTURE, vec2(240.0, 135.0));
const TITLE: Vec2 = PAGE.0.at_top(196.0);
const MESSAGE: Rect = Rect::around(PAGE.0.at_top(270.0), vec2(PAGE.inner_width(), 96.0));
const ADVICE: Rect = Rect::around(PAGE.0.at_top(358.0), vec2(PAGE.inner_width(), 52.0));
const BUTTON: Rect = Rect::around(
    PAGE.0.at_bottom(MARGIN + BUTTON_HEIGHT / 2.0),
    vec2(300.0, BUTTON_HEIGHT),
);

pub struct ErrorScreen {
    title: Words,
    message: Words,
    advice: Words,
    /// The label of the button that closes it.
    way_out: &'static str,
    offer: Option<(Widget, Action)>,
    /// Shown in place of the usual picture.
    save: Option<SlotView>,
}

impl ErrorScreen {
    pub fn new(message: Words) -> Self {
        Self {
            title: tr("trouble"),
            message,
            advice: Words::default(),
            way_out: "back",
            offer: None,
            save: None,
        }
    }

    pub fn crash(message: Words, CrashReport { earlier, replay }: CrashReport) -> Self {
        let offer = earlier.map(|session| -> (_, Action) {
            let session = Cell::new(Some(session));
            let action = move |host: &mut Host| {
                host.go_on_from(session.take().ok_or_else(|| tr("no-game"))?);
                Ok(Go::Game)
            };
            (Self::offer("go-back").primary(), Box::new(action))
        });
        let advice = match replay {
            Some(path) => tr("crash-recorded").with("path", path.display().to_string()),
            None => tr("crash-advice"),
        };
        Self {
            title: tr("crash"),
            advice,
            way_out: "to-launcher",
            offer,
            ..Self::new(message)
        }
    }

    /// An interrupted run of this game has become its autosave.
    pub fn rescued(game: Arc<Plugin>, host: &Host) -> Self {
        let message = tr("rescued").with("title", game.title(host.language));
        let save = SlotView::read(host, &game, Slot::Auto);
        let load = move |host: &mut Host| super::load_game(host, Arc::clone(&game), Slot::Auto);
        Self {
            title: tr("interrupted"),
            message,
            advice: tr("rescued-advice"),
            way_out: "later",
            offer: Some((Self::offer("continue").primary(), Box::new(load))),
            save,
        }
    }

    /// The autosave failed, and the player may go `anyway`.
    pub fn unsaved(message: Words, anyway: fn() -> Go) -> Self {
        let button = Self::offer("leave-unsaved").key(Key::Y).dangerous();
        let offer: (_, Action) = (button, Box::new(move |_| Ok(anyway())));
        Self {
            advice: tr("unsaved-advice"),
            offer: Some(offer),
            ..Self::new(message)
        }
    }

    pub(super) fn unopened(message: Words) -> Self {
        Self {
            title: tr("unopened"),
            advice: tr("unopened-advice"),
            ..Self::new(message)
        }
    }

    pub(super) fn with_backup(message: Words, saved_at: SystemTime, load: Action) -> Self {
        let advice = tr("backup-advice").with("age", age(saved_at));
        Self {
            advice,
            offer: Some((Self::offer("load-backup").primary(), load)),
            ..Self::unopened(message)
        }
    }

    fn offer(id: &str) -> Widget {
        Widget::button(
            id,
            BUTTON.shifted(Vec2::X * (BUTTON.width + GAP) / 2.0),
            tr(id),
        )
    }

    pub fn open(self) -> Go {
        Go::Open(Box::new(self))
    }
}

impl Screen for ErrorScreen {
    fn name(&self) -> Option<&'static str> {
        Some("error")
    }

    fn widgets(&self, _: &Host) -> Vec<Widget> {
        let back = |rect| Widget::button(BACK, rect, tr(self.way_out)).key(Key::ESCAPE);
        match &self.offer {
            None => vec![back(BUTTON).primary()],
            Some((offer, _)) => {
                vec![
                    back(offer.rect.shifted(Vec2::NEG_X * (BUTTON.width + GAP))),
                    offer.clone(),
                ]
            }
        }
    }

    fn tick(&mut self, input: &Input, host: &mut Host) -> Result<Go> {
        match (input.pressed(), &self.offer) {
            (Some(BACK), _) => Ok(Go::Back),
            (Some(_), Some((_, action))) => action(host),
            _ => Ok(Go::Stay),
        }
    }

    fn draw(&self, host: &Host, frame: &mut Frame) {
        frame.draw(&host.pack, |canvas| {
            THEME.draw_panel(canvas, PAGE.0);
            match &self.save {
                Some(save) => save.draw_picture(canvas, THUMBNAIL),
                None => _ = canvas.sprite("broken", PICTURE),
            }
            canvas
                .text(self.title.clone(), TITLE)
                .size(TITLE_SIZE)
                .bold()
                .fit(MESSAGE.width);
            canvas
                .text(self.message.clone(), MESSAGE.centre())
                .within(MESSAGE.size());
            canvas
                .text(self.advice.clone(), ADVICE.centre())
                .colour(QUIET)
                .within(ADVICE.size());
        });
    }

    fn message(&self) -> Option<&Words> {
        Some(&self.message)
    }
}
