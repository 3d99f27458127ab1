//! Keycaps, and the table of keys for a game's "How to play".

use glam::{Vec2, vec2};

use super::Theme;
use crate::canvas::Align;
use crate::{Canvas, Rect, tr};

const CAP_SIDE: f32 = 26.0;
const CAP_GAP: f32 = 4.0;
const TYPE_SIZE: f32 = 16.0;
/// From a column's seam to its words.
const INDENT: f32 = 6.0;
/// Its legend is translated.
const SPACE: &str = "Space";

/// A column of a [table of keys](Theme::draw_keys).
#[derive(Clone, Copy, Debug)]
pub struct KeyColumn {
    /// Where the caps end and the words begin, from the canvas's left.
    pub seam: f32,
    /// The room for the words.
    pub words_width: f32,
    /// Each row's [caps](Theme::draw_keycap), and the message that says what they do.
    pub rows: &'static [(&'static [&'static str], &'static str)],
}

impl Theme {
    /// Draws a table of keys, with the middle of its first row at `top` and its rows `pitch` apart.
    pub fn draw_keys(&self, canvas: &mut Canvas, columns: &[KeyColumn], top: f32, pitch: f32) {
        for column in columns {
            for (row, &(caps, message)) in column.rows.iter().enumerate() {
                let seam = vec2(column.seam, top + pitch * row as f32);
                let words = self.write(canvas, tr(message), seam + Vec2::X * INDENT, TYPE_SIZE);
                words.align(Align::Left).fit(column.words_width);
                let mut right = seam.x;
                for &name in caps.iter().rev() {
                    let width = cap_width(name);
                    right -= width + CAP_GAP;
                    let cap = Rect::new(right, seam.y - CAP_SIDE / 2.0, width, CAP_SIDE);
                    self.draw_keycap(canvas, name, cap);
                }
            }
        }
    }

    /// Draws a key with this legend. `←`, `↑`, `↓` and `→` become arrows, and `Space` is translated.
    pub fn draw_keycap(&self, canvas: &mut Canvas, name: &str, cap: Rect) {
        const RADIUS: f32 = 5.0;
        const DEPTH: Vec2 = vec2(0.0, 2.5);
        const ARROW: [Vec2; 3] = [vec2(6.0, 0.0), vec2(-4.0, 6.0), vec2(-4.0, -6.0)];
        let side = canvas.rounded(cap.shifted(DEPTH), RADIUS);
        side.fill(self.text.mix(self.panel, 0.45));
        canvas.rounded(cap, RADIUS).fill(self.text);
        let way = match name {
            "←" => Vec2::NEG_X,
            "↑" => Vec2::NEG_Y,
            "↓" => Vec2::Y,
            "→" => Vec2::X,
            _ => {
                let legend = if name == SPACE {
                    tr("key-space")
                } else {
                    name.into()
                };
                let legend = self.write(canvas, legend, cap.centre(), TYPE_SIZE);
                legend.bold().colour(self.panel).fit(cap.width);
                return;
            }
        };
        let arrow = ARROW.map(|corner| cap.centre() + way.rotate(corner));
        canvas.polygon(arrow).fill(self.panel);
    }
}

/// A game cannot measure text, so a cap's width goes by its number of letters.
fn cap_width(name: &str) -> f32 {
    const LETTER: f32 = 9.0;
    let longest = if name == SPACE { "Пробел" } else { name };
    CAP_SIDE + LETTER * longest.chars().count().saturating_sub(1) as f32
}
