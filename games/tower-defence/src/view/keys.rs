//! The table of keys under "How to play".

use igroteka_sdk::prelude::*;
use igroteka_sdk::ui::KeyColumn;

use super::style::THEME;

const TOP: f32 = 624.0;
const ROW_PITCH: f32 = 33.0;

const COLUMNS: [KeyColumn; 4] = [
    KeyColumn {
        seam: 76.0,
        words_width: 130.0,
        rows: &[
            (&["R"], "keys-ready"),
            (&["U"], "keys-upgrade"),
            (&["S"], "keys-sell"),
        ],
    },
    KeyColumn {
        seam: 270.0,
        words_width: 180.0,
        rows: &[
            (&["1–6"], "keys-tower"),
            (&["T"], "keys-aim"),
            (&["Esc"], "keys-pause"),
        ],
    },
    KeyColumn {
        seam: 552.0,
        words_width: 290.0,
        rows: &[
            (&["Enter"], "keys-click"),
            (&["Shift"], "keys-several"),
            (&["Backspace"], "keys-cancel"),
        ],
    },
    KeyColumn {
        seam: 1040.0,
        words_width: 200.0,
        rows: &[
            (&["←", "↑", "↓", "→"], "keys-move"),
            (&["Space", "Z", "X", "C"], "keys-speed"),
            (&["M"], "keys-menu"),
        ],
    },
];

pub fn draw_table(canvas: &mut Canvas) {
    THEME.draw_keys(canvas, &COLUMNS, TOP, ROW_PITCH);
}
