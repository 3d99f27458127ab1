//! Keycaps, and the table of keys for a game's "How to play".

use glam::{Vec2, vec2};

use super::Theme;
use crate::canvas::Align;
use crate::{Canvas, Key, Rect, Words, tr};

const CAP_SIDE: f32 = 26.0;
const CAP_GAP: f32 = 4.0;
const TYPE_SIZE: f32 = 16.0;
/// The gap between a row's keycaps and its words.
const INDENT: f32 = 6.0;
/// The one keycap whose label is translated.
const SPACE: &str = "Space";
/// The names that are drawn as a mouse, each with the side of the lit part: -1 is left, 0 the wheel
/// and 1 right.
const MOUSE_PARTS: [(&str, f32); 3] = [
    ("mouse-left", -1.0),
    ("mouse-wheel", 0.0),
    ("mouse-right", 1.0),
];

/// Some [keycaps](Theme::draw_keycap), and the id of the message that says what they do.
pub type KeyRow = (&'static [&'static str], &'static str);

/// A column of a [table of keys](Theme::draw_keys).
#[derive(Clone, Copy, Debug)]
pub struct KeyColumn {
    /// Where the caps end and the words begin, from the canvas's left.
    pub seam: f32,
    /// The room for the words.
    pub words_width: f32,
    /// From the top down.
    pub rows: &'static [KeyRow],
}

impl KeyColumn {
    /// Splits `rows` into columns of `each` rows. `places` has each column's `seam` and
    /// `words_width`.
    pub fn fill(rows: &'static [KeyRow], each: usize, places: &[(f32, f32)]) -> Vec<Self> {
        let column = |(rows, &(seam, words_width))| Self {
            seam,
            words_width,
            rows,
        };
        rows.chunks(each.max(1)).zip(places).map(column).collect()
    }
}

impl Theme {
    /// Draws a table of keys, with the middle of its first row at `top` and its rows `pitch` apart.
    pub fn draw_keys(&self, canvas: &mut Canvas, columns: &[KeyColumn], top: f32, pitch: f32) {
        for column in columns {
            for (row, &(caps, message)) in column.rows.iter().enumerate() {
                let seam = vec2(column.seam, top + pitch * row as f32);
                self.draw_key_row(canvas, caps, tr(message), seam, column.words_width);
            }
        }
    }

    /// Draws caps that end at `seam`, and the words that begin there.
    pub fn draw_key_row(
        &self,
        canvas: &mut Canvas,
        caps: &[impl AsRef<str>],
        words: Words,
        seam: Vec2,
        words_width: f32,
    ) {
        let words = self.write(canvas, words, seam + Vec2::X * INDENT, TYPE_SIZE);
        words.align(Align::Left).fit(words_width);
        for (name, cap) in caps.iter().zip(Self::place_keycaps(caps, seam)) {
            self.draw_keycap(canvas, name.as_ref(), cap);
        }
    }

    /// Where each of a row's caps goes, if they end at `seam`.
    pub fn place_keycaps(caps: &[impl AsRef<str>], seam: Vec2) -> Vec<Rect> {
        let widths = caps.iter().map(|name| cap_width(name.as_ref()));
        let mut left = seam.x - widths.clone().map(|it| it + CAP_GAP).sum::<f32>();
        let places = widths.map(|width| {
            let cap = Rect::new(left, seam.y - CAP_SIDE / 2.0, width, CAP_SIDE);
            left += width + CAP_GAP;
            cap
        });
        places.collect()
    }

    /// Draws a key with this legend. `←`, `↑`, `↓` and `→` become arrows, and `Space` is translated.
    /// `mouse-left`, `mouse-right` and `mouse-wheel` become a mouse with that part lit.
    pub fn draw_keycap(&self, canvas: &mut Canvas, name: &str, cap: Rect) {
        const RADIUS: f32 = 5.0;
        const DEPTH: Vec2 = vec2(0.0, 2.5);
        const ARROW: [Vec2; 3] = [vec2(6.0, 0.0), vec2(-4.0, 6.0), vec2(-4.0, -6.0)];
        if let Some(side) = mouse_side(name) {
            return self.draw_mouse(canvas, cap.centre(), side);
        }
        let side = canvas.rounded(cap.shifted(DEPTH), RADIUS);
        side.fill(self.text.mix(self.panel, 0.45));
        canvas.rounded(cap, RADIUS).fill(self.text);
        let way = match name {
            "←" => Vec2::NEG_X,
            "↑" => Vec2::NEG_Y,
            "↓" => Vec2::Y,
            "→" => Vec2::X,
            _ => {
                let legend = match Key::on_cap(name)[..] {
                    [] => name.into(),
                    [key] => key.legend(),
                    [first, .., last] => {
                        (tr("keycaps").with("first", first.legend())).with("last", last.legend())
                    }
                };
                let legend = self.write(canvas, legend, cap.centre(), TYPE_SIZE);
                legend.bold().colour(self.panel).fit(cap.width);
                return;
            }
        };
        let arrow = ARROW.map(|corner| cap.centre() + way.rotate(corner));
        canvas.polygon(arrow).fill(self.panel);
    }

    fn draw_mouse(&self, canvas: &mut Canvas, at: Vec2, side: f32) {
        const BODY: Vec2 = vec2(21.0, 28.0);
        const BUTTON: Vec2 = vec2(BODY.x / 2.0, BODY.y / 2.0);
        const WHEEL: Vec2 = vec2(6.0, 11.0);
        const LINE: f32 = 2.0;
        let (body, radius) = (Rect::around(at, BODY), BODY.x / 2.0);
        let part = at + vec2(side, -1.0) * BUTTON / 2.0;
        if side == 0.0 {
            canvas
                .rounded(Rect::around(part + Vec2::Y * LINE, WHEEL), WHEEL.x / 2.0)
                .fill(self.text);
        } else {
            canvas.clipped(Rect::around(part, BUTTON), |canvas| {
                canvas.rounded(body, radius).fill(self.text);
            });
            canvas.line([body.at_left(0.0), body.at_right(0.0)], LINE, self.text);
        }
        canvas.rounded(body, radius).outline(LINE, self.text);
    }
}

fn mouse_side(name: &str) -> Option<f32> {
    let part = MOUSE_PARTS.into_iter().find(|(part, _)| *part == name);
    part.map(|(_, side)| side)
}

/// A game cannot measure text, so a cap's width goes by its number of letters.
fn cap_width(name: &str) -> f32 {
    const LETTER: f32 = 9.0;
    let longest = match name {
        SPACE => "Пробел",
        _ if mouse_side(name).is_some() => "",
        _ => name,
    };
    CAP_SIDE + LETTER * longest.chars().count().saturating_sub(1) as f32
}
