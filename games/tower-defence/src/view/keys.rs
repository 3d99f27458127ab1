//! The game's keys, for "How to play" and the pause menu's Controls.

use igroteka_sdk::ui::KeyRow;

pub const CONTROLS: &[KeyRow] = &[
    (&["1–9"], "keys-tower"),
    (&["←", "↑", "↓", "→"], "keys-move"),
    (&["Enter"], "keys-click"),
    (&["Tab"], "keys-buttons"),
    (&["Shift"], "keys-several"),
    (&["Esc"], "keys-cancel"),
    (&["R"], "keys-ready"),
    (&["Q", "W"], "keys-spells"),
    (&["U"], "keys-upgrade"),
    (&["B", "N"], "keys-branches"),
    (&["T"], "keys-aim"),
    (&["S"], "keys-sell"),
    (&["Space", "Z", "X", "C"], "keys-speed"),
    (&["PgUp", "PgDn"], "keys-faster"),
    (&["M"], "keys-menu"),
];
