//! The table of keys under "How to play".

use igroteka_sdk::prelude::*;
use igroteka_sdk::ui::KeyColumn;

use super::style::THEME;

const TOP: f32 = 590.0;
const ROW_PITCH: f32 = 38.0;

const COLUMNS: [KeyColumn; 4] = [
    KeyColumn {
        seam: 90.0,
        words_width: 130.0,
        rows: &[
            (&["D"], "keys-dispatch"),
            (&["T"], "keys-build"),
            (&["X"], "keys-demolish"),
        ],
    },
    KeyColumn {
        seam: 280.0,
        words_width: 230.0,
        rows: &[
            (&["Z"], "keys-undo"),
            (&["E"], "keys-right-click"),
            (&["R"], "keys-repair"),
        ],
    },
    KeyColumn {
        seam: 600.0,
        words_width: 240.0,
        rows: &[
            (&["Enter"], "keys-click"),
            (&["5–0"], "keys-piece"),
            (&["Esc"], "keys-pause"),
        ],
    },
    KeyColumn {
        seam: 1020.0,
        words_width: 220.0,
        rows: &[
            (&["←", "↑", "↓", "→"], "keys-hand"),
            (&["F", "S", "B"], "keys-orders"),
            (&["Space", "1", "2", "4"], "keys-speed"),
        ],
    },
];

pub fn draw_table(canvas: &mut Canvas) {
    THEME.draw_keys(canvas, &COLUMNS, TOP, ROW_PITCH);
}
