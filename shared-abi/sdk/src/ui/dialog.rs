//! A question that must be answered before anything else, such as whether to destroy something.

use glam::vec2;

use super::{Theme, Widget};
use crate::{Canvas, Key, Rect, Rgba, SCREEN, Words, tr};

const PANEL: Rect = Rect::around(SCREEN.centre(), vec2(600.0, 280.0));
const TITLE_Y: f32 = 52.0;
const TITLE_SIZE: f32 = 30.0;
const BUTTON: Rect = PANEL.part(Rect::new(40.0, 192.0, 250.0, 56.0));
const BUTTON_GAP: f32 = 20.0;
const SHADE: Rgba = Rgba::BLACK.faded(0.6);

/// A dialog. While one is open, list only its [`widgets`](Self::widgets).
#[derive(Clone, Debug)]
pub struct Dialog {
    /// The question.
    pub title: Words,
    /// What would follow from agreeing.
    pub detail: Words,
    /// The verb on the button that agrees.
    pub verb: Words,
}

impl Dialog {
    /// The id of the button that agrees.
    pub const CONFIRM: &str = "confirm";
    /// The id of the button that declines.
    pub const CANCEL: &str = "cancel";
    /// Where the detail is written. If the detail is empty, a text field can go there.
    pub const BODY: Rect = PANEL.part(Rect::new(40.0, 96.0, 520.0, 64.0));

    /// Asks whether a game that is under way should be left for a new one. To word it your own
    /// way, define `abandon-title`, `abandon-detail` and `abandon-verb`.
    pub fn abandon() -> Self {
        Self {
            title: tr("abandon-title"),
            detail: tr("abandon-detail"),
            verb: tr("abandon-verb"),
        }
    }

    /// Cancel, which has the focus, and the button that agrees.
    pub fn widgets(&self) -> [Widget; 2] {
        [
            Widget::button(Self::CANCEL, BUTTON, tr("cancel")).key(Key::BACKSPACE),
            Widget::button(
                Self::CONFIRM,
                BUTTON.beside(1, BUTTON_GAP),
                self.verb.clone(),
            )
            .key(Key::Y)
            .dangerous(),
        ]
    }

    /// Shades the screen and draws the question.
    pub fn draw(&self, canvas: &mut Canvas, theme: &Theme) {
        canvas.rect(SCREEN).fill(SHADE);
        theme.draw_panel(canvas, PANEL);
        let title = canvas.text(self.title.clone(), PANEL.at_top(TITLE_Y));
        title
            .size(TITLE_SIZE)
            .bold()
            .colour(theme.text)
            .fit(Self::BODY.width);
        let detail = canvas.text(self.detail.clone(), Self::BODY.centre());
        detail.colour(theme.text).within(Self::BODY.size());
    }
}
