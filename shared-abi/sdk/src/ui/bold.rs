//! A heavier look than the standard one, for a game's own screens: bold buttons and raised signs.

use glam::{Vec2, vec2};

use super::{Control, Emphasis, Feel, Theme, Widget};
use crate::canvas::{Placed, Text};
use crate::{Canvas, Rect, Rgba, Words};

const LARGEST_LABEL: f32 = 22.0;
const ICON_ROOM: f32 = 42.0;
const MARGIN: f32 = 6.0;
const DISABLED_OPACITY: f32 = 0.5;

impl Theme {
    /// Draws text in the theme's text colour.
    pub fn write<'a>(
        &self,
        canvas: &'a mut Canvas,
        words: impl Into<Words>,
        at: Vec2,
        size: f32,
    ) -> Placed<'a, Text> {
        canvas.text(words, at).size(size).colour(self.text)
    }

    /// Draws a panel with a shadow, and a rim of the accent.
    pub fn draw_sign(&self, canvas: &mut Canvas, rect: Rect) {
        const RIM: f32 = 3.0;
        const SHADOW: Vec2 = vec2(4.0, 6.0);
        let radius = 2.0 * self.radius;
        // One layer is one pass over these pixels, where the shadow and the sign would be two.
        canvas.layer(rect.inset(-SHADOW.y - RIM), |canvas| {
            let shadow = canvas.rounded(rect.shifted(SHADOW), radius);
            shadow.fill(Rgba::BLACK.faded(0.35));
            let sign = canvas.rounded(rect, radius);
            sign.fill(self.panel).outline(RIM, self.accent);
        });
    }

    /// Draws a button's background, in the accent if the button is chosen or primary. `face` then
    /// draws the content, and is given a colour that is legible on that background.
    pub fn draw_button_with(
        &self,
        canvas: &mut Canvas,
        widget: &Widget,
        feel: Feel,
        face: impl FnOnce(&mut Canvas, Rgba),
    ) {
        let is_lit =
            widget.control == Control::Choice(true) || widget.emphasis == Emphasis::Primary;
        let blank = Widget::button("", widget.rect, "").refused(widget.refusal.clone());
        let (blank, ink) = match widget.emphasis {
            _ if is_lit && widget.enabled() => (blank.primary(), self.on_accent),
            Emphasis::Danger => (blank.dangerous(), self.text),
            Emphasis::Plain | Emphasis::Primary => (blank, self.text),
        };
        self.draw_widget(canvas, &blank, feel);
        let opacity = if widget.enabled() {
            1.0
        } else {
            DISABLED_OPACITY
        };
        canvas.group(Vec2::Y * f32::from(feel.held), opacity, |canvas| {
            face(canvas, ink)
        });
    }

    /// Draws a button with a bold label. Its icon is tinted to match, so draw that in white.
    pub fn draw_bold_button(&self, canvas: &mut Canvas, widget: &Widget, feel: Feel) {
        self.draw_button_with(canvas, widget, feel, |canvas, ink| {
            let mut room = widget.rect.inset(MARGIN);
            if let Some(icon) = &widget.icon {
                if widget.shows_only_icon() {
                    canvas.sprite(icon, room.centre()).tint(ink);
                    return;
                }
                canvas.sprite(icon, room.at_left(ICON_ROOM / 2.0)).tint(ink);
                room = room.overlap(room.shifted(Vec2::X * (ICON_ROOM - MARGIN / 2.0)));
            }
            let size = (0.45 * widget.rect.height).min(LARGEST_LABEL);
            let label = self.write(canvas, widget.label.clone(), room.centre(), size);
            label.colour(ink).bold().fit(room.width);
        });
    }
}
