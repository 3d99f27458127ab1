//! The game's keys, for "How to play" and the pause menu's Controls.

use igroteka_sdk::prelude::*;
use igroteka_sdk::ui::{KeyColumn, KeyRow};

use super::style::THEME;

pub const CONTROLS: &[KeyRow] = &[
    (&["R"], "keys-ready"),
    (&["U"], "keys-upgrade"),
    (&["S"], "keys-sell"),
    (&["1–6"], "keys-tower"),
    (&["T"], "keys-aim"),
    (&["M"], "keys-menu"),
    (&["Enter"], "keys-click"),
    (&["Shift"], "keys-several"),
    (&["Esc"], "keys-cancel"),
    (&["←", "↑", "↓", "→"], "keys-move"),
    (&["Space", "Z", "X", "C"], "keys-speed"),
    (&["PgUp", "PgDn"], "keys-faster"),
];

const TOP: f32 = 624.0;
const ROW_PITCH: f32 = 33.0;
const ROWS: usize = 3;
/// Each column's seam, and the room for its words.
const COLUMNS: [(f32, f32); 4] = [
    (76.0, 130.0),
    (270.0, 180.0),
    (552.0, 290.0),
    (1040.0, 200.0),
];

pub fn draw_table(canvas: &mut Canvas) {
    let columns = KeyColumn::fill(CONTROLS, ROWS, &COLUMNS);
    THEME.draw_keys(canvas, &columns, TOP, ROW_PITCH);
}
