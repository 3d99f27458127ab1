//! The offer to stop a game that does not answer. The app is blocked on that game, so this is not a
//! [`Screen`](super::Screen) on its stack: the window's loop shows it.

use igroteka_sdk::ui::{Ui, Widget};
use igroteka_sdk::wire::Event;
use igroteka_sdk::{Canvas, Effects, Key, Rect, SCREEN, Vec2, tr, vec2};

use super::layout::{BACKGROUND, BUTTON_HEIGHT, MARGIN, Page, QUIET, SHADE, THEME, TITLE_SIZE};

const PAGE: Page = Page::sized(720.0, 300.0);
const TITLE: Vec2 = PAGE.0.at_top(60.0);
const DETAIL: Rect = Rect::around(PAGE.0.at_top(124.0), vec2(PAGE.inner_width(), 56.0));
const WAITED: Vec2 = PAGE.0.at_top(176.0);
const BUTTON: Rect = Rect::around(
    PAGE.0.at_bottom(MARGIN + BUTTON_HEIGHT / 2.0),
    vec2(300.0, BUTTON_HEIGHT),
);

#[derive(Default)]
pub struct Stall {
    ui: Ui,
}

impl Stall {
    /// Returns whether the player has chosen to stop the game.
    pub fn tick(&mut self, events: &[Event]) -> bool {
        let input = self.ui.update(&[button()], events, &mut Effects::default());
        input.pressed().is_some()
    }

    pub fn draw(&self, canvas: &mut Canvas, title: &str, seconds: u64) {
        canvas.rect(SCREEN).fill(BACKGROUND).opacity(SHADE);
        THEME.draw_panel(canvas, PAGE.0);
        let title = canvas.text(tr("stall-title").with("title", title), TITLE);
        title.size(TITLE_SIZE).bold().fit(DETAIL.width);
        canvas
            .text(tr("stall-detail"), DETAIL.centre())
            .within(DETAIL.size());
        canvas
            .text(tr("stall-waited").with("seconds", seconds), WAITED)
            .colour(QUIET);
        let button = button();
        THEME.draw_widget(canvas, &button, self.ui.feel(&button));
    }
}

/// A Space or an Enter that was meant for the game must not stop it.
fn button() -> Widget {
    let stop = Widget::button("stop", BUTTON, tr("stall-stop")).key(Key::ESCAPE);
    stop.primary().unfocusable()
}
