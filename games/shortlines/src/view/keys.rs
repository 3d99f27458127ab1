//! The game's keys, for "How to play" and the pause menu's Controls.

use igroteka_sdk::prelude::*;
use igroteka_sdk::ui::{KeyColumn, KeyRow};

use super::style::THEME;

pub const CONTROLS: &[KeyRow] = &[
    (&["D"], "keys-dispatch"),
    (&["T"], "keys-build"),
    (&["X"], "keys-demolish"),
    (&["G"], "keys-signal"),
    (&["Z"], "keys-undo"),
    (&["E"], "keys-right-click"),
    (&["R"], "keys-repair"),
    (&["F", "S", "B"], "keys-orders"),
    (&["Enter"], "keys-click"),
    (&["5–0"], "keys-piece"),
    (&["←", "↑", "↓", "→"], "keys-hand"),
    (&["O", "W"], "keys-boards"),
    (&["Space", "1", "2", "4"], "keys-speed"),
    (&["PgUp", "PgDn"], "keys-faster"),
    (&["N"], "keys-skip"),
    (&["A"], "keys-slow-down"),
];

const TOP: f32 = 582.0;
const ROW_PITCH: f32 = 31.0;
const ROWS: usize = 4;
/// For each column, the `x` between the keys and their words, and the width for the words.
const COLUMNS: [(f32, f32); 4] = [
    (90.0, 130.0),
    (300.0, 200.0),
    (620.0, 220.0),
    (1020.0, 210.0),
];

pub fn draw_table(canvas: &mut Canvas) {
    let columns = KeyColumn::fill(CONTROLS, ROWS, &COLUMNS);
    THEME.draw_keys(canvas, &columns, TOP, ROW_PITCH);
}
