//! The standard look of widgets.

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::{Control, Emphasis, Feel, Widget};
use crate::canvas::Align;
use crate::{Canvas, Key, Rect, Rgba, SCREEN};

const LABEL_SIZE: f32 = 20.0;
const PADDING: f32 = 16.0;
const ICON_WIDTH: f32 = 24.0;
const FOCUS_GAP: f32 = 4.0;
const FOCUS_WIDTH: f32 = 2.5;
const HOVER_LIGHT: f32 = 0.16;
const DISABLED_OPACITY: f32 = 0.4;
const TOOLTIP_SIZE: f32 = 16.0;
const TOOLTIP_ROOM: Vec2 = vec2(620.0, 64.0);
const TOOLTIP_DISTANCE: f32 = 24.0;

/// The colours and edges of a game's widgets.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Theme {
    /// Dialogs, and the inside of text fields.
    pub panel: Rgba,
    /// Plain buttons.
    pub surface: Rgba,
    /// Labels.
    pub text: Rgba,
    /// Primary buttons, chosen options and the focus.
    pub accent: Rgba,
    /// Labels on the accent.
    pub on_accent: Rgba,
    /// Buttons that destroy something.
    pub danger: Rgba,
    /// Outlines.
    pub edge: Rgba,
    /// The width of outlines.
    pub edge_width: f32,
    /// The radius of corners.
    pub radius: f32,
}

impl Theme {
    /// The host's own dark theme.
    pub const DARK: Self = Self {
        panel: Rgba::hex(0x1b1e2a),
        surface: Rgba::hex(0x2c3143),
        text: Rgba::hex(0xeef0f6),
        accent: Rgba::hex(0xffb547),
        on_accent: Rgba::hex(0x22190a),
        danger: Rgba::hex(0xc8413f),
        edge: Rgba::hex(0x3a4056),
        edge_width: 1.0,
        radius: 12.0,
    };

    /// Draws a widget in the standard way.
    pub fn draw_widget(&self, canvas: &mut Canvas, widget: &Widget, feel: Feel) {
        let opacity = if widget.enabled() {
            1.0
        } else {
            DISABLED_OPACITY
        };
        canvas.group(Vec2::ZERO, opacity, |canvas| match &widget.control {
            Control::Button | Control::Choice(_) => self.draw_button(canvas, widget, feel),
            Control::Field { text, .. } => self.draw_field(canvas, widget.rect, text, feel),
            Control::Slider { value, .. } => self.draw_slider(canvas, widget.rect, *value, feel),
        });
        self.draw_focus(canvas, widget.rect, feel);
    }

    /// Draws the ring that shows the keyboard's focus, if the widget has it.
    pub fn draw_focus(&self, canvas: &mut Canvas, rect: Rect, feel: Feel) {
        if feel.focused {
            let ring = canvas.rounded(rect.inset(-FOCUS_GAP), self.radius + FOCUS_GAP);
            ring.outline(FOCUS_WIDTH, self.text);
        }
    }

    /// Draws a panel for widgets to stand on.
    pub fn draw_panel(&self, canvas: &mut Canvas, rect: Rect) {
        let panel = canvas.rounded(rect, 1.5 * self.radius);
        panel.fill(self.panel).outline(self.edge_width, self.edge);
    }

    fn draw_button(&self, canvas: &mut Canvas, widget: &Widget, feel: Feel) {
        let (fill, ink) = match widget.emphasis {
            _ if !widget.enabled() => (self.surface, self.text),
            Emphasis::Primary => (self.accent, self.on_accent),
            Emphasis::Danger => (self.danger, Rgba::WHITE),
            Emphasis::Plain => (self.surface, self.text),
        };
        let (edge_width, edge) = match widget.control {
            Control::Choice(true) => (self.edge_width.max(FOCUS_WIDTH), self.accent),
            _ => (self.edge_width, self.edge),
        };
        let fill = match (widget.enabled(), feel.held) {
            (false, _) => fill,
            (true, true) => fill.mix(Rgba::BLACK, HOVER_LIGHT),
            (true, false) => fill.mix(Rgba::WHITE, HOVER_LIGHT * feel.hover),
        };
        let rect = widget.rect.shifted(Vec2::Y * f32::from(feel.held));
        canvas
            .rounded(rect, self.radius)
            .fill(fill)
            .outline(edge_width, edge);
        Self::draw_face(canvas, widget, rect, ink);
    }

    fn draw_face(canvas: &mut Canvas, widget: &Widget, rect: Rect, ink: Rgba) {
        const PAUSE_BAR: Vec2 = vec2(6.0, 18.0);
        const CHECK: [Vec2; 3] = [vec2(-6.0, 0.0), vec2(-1.0, 5.0), vec2(8.0, -5.0)];
        let checks = f32::from(matches!(widget.control, Control::Choice(_)));
        let room = rect.width - 2.0 * (PADDING + checks * ICON_WIDTH);
        let label = widget.label.clone();
        if widget.control == Control::Choice(true) {
            let at = rect.at_right(PADDING + ICON_WIDTH / 2.0);
            canvas.line(CHECK.map(|point| at + point), FOCUS_WIDTH, ink);
        }
        match widget.icon.as_deref() {
            None if widget.id == Widget::PAUSE => {
                for side in [-1.0, 1.0] {
                    let centre = rect.centre() + Vec2::X * side * (PAUSE_BAR.x - 1.0);
                    canvas
                        .rounded(Rect::around(centre, PAUSE_BAR), 2.0)
                        .fill(ink);
                }
            }
            None => {
                _ = canvas
                    .text(label, rect.centre())
                    .size(LABEL_SIZE)
                    .colour(ink)
                    .fit(room)
            }
            Some(icon) if widget.shows_only_icon() => _ = canvas.sprite(icon, rect.centre()),
            Some(icon) => {
                let indent = ICON_WIDTH + PADDING * 0.75;
                canvas.sprite(icon, rect.at_left(PADDING + ICON_WIDTH / 2.0));
                let label = canvas
                    .text(label, rect.at_left(PADDING + indent))
                    .align(Align::Left);
                label.size(LABEL_SIZE).colour(ink).fit(room - indent);
            }
        }
    }

    fn draw_field(&self, canvas: &mut Canvas, rect: Rect, text: &str, feel: Feel) {
        const TEXT_SIZE: f32 = 24.0;
        let edge = self.edge.mix(self.accent, feel.hover);
        canvas
            .rounded(rect, self.radius)
            .fill(self.surface)
            .outline(self.edge_width, edge);
        let (before, selected, after) = feel.caret.parts(text);
        let (at, room) = (rect.at_left(1.25 * PADDING), rect.width - 2.5 * PADDING);
        let shown = match selected {
            "" if feel.focused => format!("{before}|{after}"),
            _ => text.to_owned(),
        };
        let words = canvas.text(shown, at).align(Align::Left);
        words.size(TEXT_SIZE).fit(room).colour(self.text);
        if !selected.is_empty() {
            canvas.highlight([before, selected], self.accent.faded(0.45));
        }
    }

    fn draw_slider(&self, canvas: &mut Canvas, rect: Rect, value: f32, feel: Feel) {
        const RAIL: f32 = 8.0;
        const KNOB: f32 = 11.0;
        let (start, end) = (rect.at_left(KNOB), rect.at_right(KNOB));
        let knob = start.lerp(end, value);
        canvas.line([start, end], RAIL, self.edge);
        canvas.line([start, knob], RAIL, self.accent);
        canvas.circle(knob, KNOB + 2.0 * feel.hover).fill(self.text);
    }

    pub(super) fn draw_tooltip(&self, canvas: &mut Canvas, widget: &Widget, opacity: f32) {
        let Some(words) = widget.tooltip() else {
            return;
        };
        let of = widget.rect;
        // The tooltip avoids neighbouring widgets: it goes inside a card, across a wide button's
        // edge, or else below or above the widget. A wide button's label is not repeated: only its
        // key shows, at its right end.
        let wide = of.width > 3.0 * of.height;
        let distance = if wide {
            TOOLTIP_DISTANCE / 3.0
        } else {
            TOOLTIP_DISTANCE
        };
        let says_no_more = widget.hint.is_none() && widget.enabled();
        let key = widget.shortcut().filter(|_| wide && says_no_more);
        let align = if key.is_some() {
            Align::Left
        } else {
            Align::Centre
        };
        let at = if key.is_some() {
            of.at_right(TOOLTIP_DISTANCE)
        } else if of.height > 4.0 * TOOLTIP_DISTANCE {
            // A long card has its picture at the left, and words in the middle.
            of.corner() + vec2((of.width / 2.0).min(0.85 * of.height), TOOLTIP_DISTANCE)
        } else if SCREEN.bottom() - of.bottom() > 2.0 * distance {
            of.at_bottom(-distance)
        } else {
            of.at_top(-distance)
        };
        let tooltip = canvas
            .text(key.map_or(words, Key::legend), at)
            .align(align)
            .size(TOOLTIP_SIZE)
            .within(TOOLTIP_ROOM);
        tooltip.colour(self.panel).plate(self.text).opacity(opacity);
    }
}
