//! The progress of a rescue that takes more than a moment.

use igroteka_sdk::ui::Widget;
use igroteka_sdk::{Input, Key, Rect, Vec2, tr, vec2};

use super::layout::{self, BACK, BUTTON_HEIGHT, MARGIN, Page, QUIET, TITLE_SIZE};
use super::{Action, RescueAction, Screen, THEME, View};
use crate::feedback::Feedback;
use crate::render::Frame;

const PAGE: Page = Page::sized(720.0, 340.0);
const TITLE: Vec2 = PAGE.0.at_top(60.0);
const DETAIL: Rect = Rect::around(PAGE.0.at_top(124.0), vec2(PAGE.inner_width(), 56.0));
const BAR: Rect = Rect::around(
    PAGE.0.at_top(186.0),
    vec2(PAGE.inner_width() - 2.0 * MARGIN, 10.0),
);
const PERCENT: Vec2 = BAR.at_bottom(-24.0);
const BUTTON: Rect = Rect::around(
    PAGE.0.at_bottom(MARGIN + BUTTON_HEIGHT / 2.0),
    vec2(240.0, BUTTON_HEIGHT),
);

pub struct RecoveryScreen;

impl RecoveryScreen {
    pub const NAME: &str = "recovery";
}

impl Screen for RecoveryScreen {
    fn name(&self) -> Option<&'static str> {
        Some(Self::NAME)
    }

    fn widgets(&self, _: &View) -> Vec<Widget> {
        // An Enter that was meant for the next screen must not stop the rescue.
        let later = Widget::button(BACK, BUTTON, tr("later")).key(Key::ESCAPE);
        vec![later.hint(tr("rescue-later-hint")).unfocusable()]
    }

    fn tick(&mut self, input: &Input, _: &View, _: &mut Feedback) -> Option<Action> {
        input.pressed().map(|_| RescueAction::Postpone.into())
    }

    fn draw(&self, view: &View, frame: &mut Frame) {
        frame.draw(view.pack, |canvas| {
            THEME.draw_panel(canvas, PAGE.0);
            let title = canvas.text(tr("rescuing"), TITLE).size(TITLE_SIZE);
            title.bold().fit(DETAIL.width);
            let done = view.recovery.map_or(1.0, |recovery| recovery.done());
            layout::draw_progress(canvas, BAR, done);
            canvas
                .text(format!("{:.0}%", 100.0 * done), PERCENT)
                .colour(QUIET);
            if let Some(recovery) = view.recovery {
                let detail =
                    tr("rescuing-detail").with("title", recovery.game().title(view.language));
                canvas.text(detail, DETAIL.centre()).within(DETAIL.size());
            }
        });
    }
}
