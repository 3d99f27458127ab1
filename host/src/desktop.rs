//! Drives the app from a window and the clock.

use std::time::{Duration, Instant};

use igroteka_sdk::TICKS_PER_SECOND;

use crate::Result;
use crate::app::App;
use crate::picture::Frame;
use crate::platform::{Display, Happening, Pacing, Window};
use crate::session::Clock;

/// After this many ticks with no change to the picture, the loop sleeps until something happens.
const TICKS_BEFORE_DOZING: u32 = TICKS_PER_SECOND;

pub fn run(app: &mut App) -> Result<()> {
    let mut window = Window::open(&mut app.host, Pacing::Display)?;
    let start = Instant::now();
    let mut clock = Clock::default();
    let mut shown: Option<Frame> = None;
    let mut still_ticks: u32 = 0;

    while !app.has_quit() {
        let happenings = if still_ticks > TICKS_BEFORE_DOZING && !app.is_playing() {
            let happenings = window.happenings(Clock::LONGEST_CATCH_UP);
            // Pay the ticks owed first, or they would race through whatever woke us.
            (0..clock.ticks_due(start.elapsed())).for_each(|_| app.tick());
            happenings
        } else {
            if shown.is_some() {
                std::thread::sleep(clock.until_next_tick(start.elapsed()));
            }
            window.happenings(Duration::ZERO)
        };
        for happening in happenings {
            still_ticks = 0;
            match happening {
                Happening::Input(event) => app.send(event),
                Happening::FocusLost => app.lose_focus(),
                Happening::Closed => app.close(),
                Happening::Exposed => shown = None,
            }
        }
        let due = clock.ticks_due(start.elapsed());
        (0..due).for_each(|_| app.tick());

        window.follow(app.host.settings());
        window.play(app.host.take_sounds());
        let frame = app.frame();
        if shown.as_ref() == Some(&frame) {
            still_ticks = still_ticks.saturating_add(due);
        } else {
            still_ticks = 0;
            window.show(&frame)?;
            shown = Some(frame);
        }
    }
    Ok(())
}
