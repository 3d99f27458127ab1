//! The table of keys under "How to play".

use igroteka_sdk::prelude::*;

use super::style::{CREAM, INK, THEME};

const TOP: f32 = 624.0;
const ROW_PITCH: f32 = 33.0;
const CAP_SIDE: f32 = 26.0;
const CAP_GAP: f32 = 4.0;
const TYPE_SIZE: f32 = 16.0;
/// From a column's seam to its words.
const INDENT: f32 = 6.0;

struct Column {
    /// The caps end here, and the words begin.
    seam: f32,
    words_width: f32,
    /// The caps, and the message that says what they do.
    rows: [(&'static [&'static str], &'static str); 3],
}

const COLUMNS: [Column; 4] = [
    Column {
        seam: 76.0,
        words_width: 130.0,
        rows: [
            (&["R"], "keys-ready"),
            (&["U"], "keys-upgrade"),
            (&["S"], "keys-sell"),
        ],
    },
    Column {
        seam: 270.0,
        words_width: 180.0,
        rows: [
            (&["1–6"], "keys-tower"),
            (&["T"], "keys-aim"),
            (&["Esc"], "keys-pause"),
        ],
    },
    Column {
        seam: 552.0,
        words_width: 290.0,
        rows: [
            (&["Enter"], "keys-click"),
            (&["Shift"], "keys-several"),
            (&["Backspace"], "keys-cancel"),
        ],
    },
    Column {
        seam: 1040.0,
        words_width: 200.0,
        rows: [
            (&["←", "↑", "↓", "→"], "keys-move"),
            (&["Space", "Z", "X", "C"], "keys-speed"),
            (&["M"], "keys-menu"),
        ],
    },
];

pub fn draw_table(canvas: &mut Canvas) {
    for column in COLUMNS {
        for (row, (caps, message)) in column.rows.into_iter().enumerate() {
            let seam = vec2(column.seam, TOP + ROW_PITCH * row as f32);
            let words = THEME.write(canvas, tr(message), seam + Vec2::X * INDENT, TYPE_SIZE);
            words.align(Align::Left).fit(column.words_width);
            let mut right = seam.x;
            for &name in caps.iter().rev() {
                let width = cap_width(name);
                right -= width + CAP_GAP;
                let cap = Rect::new(right, seam.y - CAP_SIDE / 2.0, width, CAP_SIDE);
                draw_cap(canvas, name, cap);
            }
        }
    }
}

/// A game cannot measure text, so a cap's width goes by its number of letters.
fn cap_width(name: &str) -> f32 {
    const LETTER: f32 = 9.0;
    let letters = match name {
        "Space" => "Пробел".chars().count(),
        _ => name.chars().count(),
    };
    CAP_SIDE + LETTER * (letters - 1) as f32
}

fn draw_cap(canvas: &mut Canvas, name: &str, cap: Rect) {
    const RADIUS: f32 = 5.0;
    const DEPTH: Vec2 = vec2(0.0, 2.5);
    const ARROW: [Vec2; 3] = [vec2(6.0, 0.0), vec2(-4.0, 6.0), vec2(-4.0, -6.0)];
    let side = canvas.rounded(cap.shifted(DEPTH), RADIUS);
    side.fill(CREAM.mix(INK, 0.45));
    canvas.rounded(cap, RADIUS).fill(CREAM);
    let way = match name {
        "←" => Vec2::NEG_X,
        "↑" => Vec2::NEG_Y,
        "↓" => Vec2::Y,
        "→" => Vec2::X,
        _ => {
            let legend = match name {
                "Space" => tr("cap-space"),
                _ => name.into(),
            };
            let legend = THEME.write(canvas, legend, cap.centre(), TYPE_SIZE);
            legend.bold().colour(INK).fit(cap.width);
            return;
        }
    };
    let arrow = ARROW.map(|corner| cap.centre() + way.rotate(corner));
    canvas.polygon(arrow).fill(INK);
}
