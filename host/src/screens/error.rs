//! The error screen: what went wrong, and what can be done about it.

use std::sync::Arc;
use std::time::SystemTime;

use igroteka_sdk::ui::Widget;
use igroteka_sdk::{Input, Key, Rect, Vec2, Words, tr, vec2};

use super::dialogs::Confirm;
use super::layout::{BACK, BUTTON_HEIGHT, GAP, MARGIN, Page, QUIET, TITLE_SIZE};
use super::save_preview::{SavePreview, age};
use super::{Action, RescueAction, SaveAction, Screen, THEME, View};
use crate::feedback::Feedback;
use crate::plugins::Plugin;
use crate::render::Frame;
use crate::session::CrashReport;
use crate::storage::{InterruptedRecording, ListedSave};

const PAGE: Page = Page::sized(800.0, 500.0);
const PICTURE: Vec2 = PAGE.0.at_top(96.0);
const THUMBNAIL: Rect = Rect::around(PICTURE, vec2(240.0, 135.0));
const TITLE: Vec2 = PAGE.0.at_top(196.0);
const MESSAGE: Rect = Rect::around(PAGE.0.at_top(270.0), vec2(PAGE.inner_width(), 96.0));
const ADVICE: Rect = Rect::around(PAGE.0.at_top(358.0), vec2(PAGE.inner_width(), 52.0));
const BUTTONS: Rect = Rect::around(
    PAGE.0.at_bottom(MARGIN + BUTTON_HEIGHT / 2.0),
    vec2(PAGE.inner_width(), BUTTON_HEIGHT),
);
const WIDEST_BUTTON: f32 = 300.0;

pub struct ErrorScreen {
    title: Words,
    message: Words,
    advice: Words,
    /// The id of the label on the button that closes the screen.
    way_out: &'static str,
    offers: Vec<Offer>,
    /// Shown in place of the usual picture.
    save: Option<SavePreview>,
}

/// Something that the player can do about the problem.
enum Offer {
    GoBack,
    LeaveUnsaved,
    Continue(Arc<Plugin>),
    LoadBackup(Arc<Plugin>, ListedSave),
    TryRescueAgain,
    DiscardRecording(InterruptedRecording),
}

impl ErrorScreen {
    pub fn new(message: Words) -> Self {
        Self {
            title: tr("trouble"),
            message,
            advice: Words::default(),
            way_out: "back",
            offers: Vec::new(),
            save: None,
        }
    }

    pub fn crash(message: Words, report: CrashReport) -> Self {
        let advice = match report.replay {
            Some(path) => tr("crash-recorded").with("path", path.display().to_string()),
            None => tr("crash-advice"),
        };
        Self {
            title: tr("crash"),
            advice,
            way_out: "to-launcher",
            offers: Vec::from_iter(report.can_go_back.then_some(Offer::GoBack)),
            ..Self::new(message)
        }
    }

    /// An interrupted run has become the game's latest save.
    pub fn rescued(game: Arc<Plugin>, view: &View) -> Self {
        Self {
            title: tr("interrupted"),
            message: tr("rescued").with("title", game.title(view.language)),
            advice: tr("rescued-advice"),
            way_out: "later",
            save: view.saves.latest(&game),
            offers: vec![Offer::Continue(game)],
        }
    }

    pub fn not_rescued(message: Words, recording: InterruptedRecording) -> Self {
        Self {
            title: tr("interrupted"),
            advice: tr("not-rescued-advice"),
            way_out: "later",
            offers: vec![Offer::TryRescueAgain, Offer::DiscardRecording(recording)],
            ..Self::new(message)
        }
    }

    /// The autosave failed, and the player may go on without it.
    pub fn unsaved(message: Words) -> Self {
        Self {
            advice: tr("unsaved-advice"),
            offers: vec![Offer::LeaveUnsaved],
            ..Self::new(message)
        }
    }

    /// A save would not open. `backup` is when its backup was saved, if it has a readable one.
    pub fn unopened(
        message: Words,
        game: Arc<Plugin>,
        save: ListedSave,
        backup: Option<SystemTime>,
    ) -> Self {
        let advice = backup.map(|saved_at| tr("backup-advice").with("age", age(saved_at)));
        Self {
            title: tr("unopened"),
            offers: Vec::from_iter(advice.is_some().then_some(Offer::LoadBackup(game, save))),
            advice: advice.unwrap_or_else(|| tr("unopened-advice")),
            ..Self::new(message)
        }
    }
}

impl Offer {
    fn id(&self) -> &'static str {
        match self {
            Self::GoBack => "go-back",
            Self::LeaveUnsaved => "leave-unsaved",
            Self::Continue(_) => "continue",
            Self::LoadBackup(..) => "load-backup",
            Self::TryRescueAgain => "try-again",
            Self::DiscardRecording(_) => "discard",
        }
    }

    fn widget(&self, rect: Rect) -> Widget {
        let button = Widget::button(self.id(), rect, tr(self.id()));
        match self {
            Self::LeaveUnsaved => button.key(Key::Y).dangerous(),
            Self::DiscardRecording(_) => button.dangerous(),
            Self::TryRescueAgain => button,
            Self::GoBack | Self::Continue(_) | Self::LoadBackup(..) => button.primary(),
        }
    }

    fn action(&self) -> Action {
        match self {
            Self::GoBack => Action::close_then(Action::GoBackBeforeCrash),
            Self::LeaveUnsaved => Action::close_then(Action::LeaveUnsaved),
            Self::Continue(game) => Action::close_then(SaveAction::Continue(Arc::clone(game))),
            Self::LoadBackup(game, save) => {
                Action::close_then(SaveAction::LoadBackup(Arc::clone(game), save.clone()))
            }
            Self::TryRescueAgain => Action::close_then(RescueAction::TryAgain),
            Self::DiscardRecording(it) => {
                let discard = Action::close_then(RescueAction::Discard(it.clone()));
                Confirm::ask("discard", Words::default(), discard)
            }
        }
    }
}

impl Screen for ErrorScreen {
    fn name(&self) -> Option<&'static str> {
        Some("error")
    }

    fn widgets(&self, _: &View) -> Vec<Widget> {
        let count = 1.0 + self.offers.len() as f32;
        let width = WIDEST_BUTTON
            .min((BUTTONS.width + GAP) / count - GAP)
            .floor();
        let first = Rect::around(BUTTONS.centre(), vec2(width, BUTTON_HEIGHT));
        let first = first.shifted(Vec2::NEG_X * (count - 1.0) * (width + GAP) / 2.0);
        let back = Widget::button(BACK, first, tr(self.way_out)).key(Key::ESCAPE);
        let back = if self.offers.is_empty() {
            back.primary()
        } else {
            back
        };
        let offers =
            (self.offers.iter().zip(1..)).map(|(it, column)| it.widget(first.beside(column, GAP)));
        [back].into_iter().chain(offers).collect()
    }

    fn tick(&mut self, input: &Input, _: &View, _: &mut Feedback) -> Option<Action> {
        let id = input.pressed()?;
        let offer = self.offers.iter().find(|offer| offer.id() == id);
        Some(offer.map_or(Action::Back, Offer::action))
    }

    fn draw(&self, view: &View, frame: &mut Frame) {
        frame.draw(view.pack, |canvas| {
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
