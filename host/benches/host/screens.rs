//! Every screen and every level at 1920×1080: its first frame, and the frames that follow.

use crate::frames::{BUDGET_MS, milliseconds, shares, time_command};
use crate::scenes::{FULL_HD, open_window};
use crate::support::{Desktop, EXECUTABLE, Home};
use crate::targets::expect;

const FIRST_FRAME_MS: f64 = 50.0;

/// What follows `play`, the commands that lead up to some screens, and a command that opens each.
const SCREENS: [(&str, &str, &str); 16] = [
    ("", "", "press about;press players;press settings"),
    (
        "",
        "",
        "press game-zuma;press game-tower-defence;press game-shortlines;press game-ecosystem",
    ),
    (
        "zuma",
        "",
        "press adventure;press play;press endless;press editor;press hall;press help;press leave",
    ),
    ("zuma", "press play", "press level-1"),
    ("zuma", "press adventure", "press stage-1"),
    ("zuma", "press editor", "press level-1"),
    ("zuma --level 1", "key Escape", "press saves;press controls"),
    ("tower-defence", "", "press play;press help"),
    ("tower-defence", "press play", "press normal-1;press perks"),
    (
        "shortlines",
        "",
        "press new-game;press practice;press scenarios;press help",
    ),
    ("shortlines", "press scenarios", "press lesson-1"),
    (
        "ecosystem",
        "",
        "press world-1;press world-2;press world-3;press world-4;press help",
    ),
    ("zuma --level 9", "tick 600", "key Escape"),
    ("tower-defence --level 1", "tick 600", "key Escape"),
    ("shortlines --level 1", "tick 600", "key Escape"),
    ("ecosystem --level 1", "tick 600", "key Escape"),
];

/// A game, what comes before the number in `--level`, and how many such levels there are.
const LEVELS: [(&str, &str, u32); 6] = [
    ("zuma", "", 9),
    ("zuma", "adventure-", 24),
    ("tower-defence", "", 10),
    ("shortlines", "", 10),
    ("shortlines", "lesson-", 5),
    ("shortlines", "puzzle-", 7),
];

pub fn run() {
    for (call, lead_in, openers) in SCREENS {
        for opener in openers.split(';') {
            let name = format!("{call}: {lead_in}: {opener}");
            measure(&name, &Home::new(), call, lead_in, opener);
        }
    }
    // Most levels are locked at first, so each is loaded from a save.
    for (game, prefix, count) in LEVELS {
        for level in (1..=count).map(|number| format!("{prefix}{number}")) {
            let home = Home::new();
            let [] = home.script(&[game, "--level", &level], "tick 600;save level.sav");
            measure(
                &format!("{game} {level}"),
                &home,
                game,
                "",
                "load level.sav",
            );
        }
    }
}

/// The first frame includes all that the command does, such as starting a worker and waiting for an
/// autosave. A screen may appear a frame later, or fade in, so the slowest of a second counts.
fn measure(name: &str, home: &Home, call: &str, lead_in: &str, opener: &str) {
    let desktop = Desktop::new(home);
    let call = Vec::from_iter(call.split_whitespace());
    let mut host = open_window(desktop.launch(EXECUTABLE), &call, &desktop, FULL_HD);
    host.ask(&format!("tick 1;{lead_in};frames 60"));
    let [first, second] = time_command(&mut host, opener);
    let slowest = first
        .max(second)
        .max(milliseconds(&host.ask("frames 58"), "max"));
    let times = host.ask("frames 200");
    println!("{name:48}  first {slowest:3.0} ms  {}", shares(&times));
    expect(slowest <= FIRST_FRAME_MS && milliseconds(&times, "p99") < BUDGET_MS);
}
