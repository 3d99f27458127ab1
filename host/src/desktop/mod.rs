//! Drives the app from a window and the clock.

mod clock;

use std::time::{Duration, Instant};

use clock::Clock;
use igroteka_sdk::{TICKS_PER_SECOND, tr};

use crate::Result;
use crate::app::App;
use crate::assets::Cue;
use crate::platform::{Display, Pacing, Window, WindowEvent};
use crate::render::Frame;

/// After this many ticks with no change to the picture, the loop sleeps until something happens.
const TICKS_BEFORE_DOZING: u32 = TICKS_PER_SECOND;

/// Opens the window, and tells the player if there is no sound.
pub fn open_window(app: &mut App, pacing: Pacing) -> Result<Window> {
    let window = Window::open(app.view().pack, pacing)?;
    if !window.has_audio() {
        app.warn(tr("no-audio"));
    }
    Ok(window)
}

/// Brings the window in line with the settings, and plays sounds in it.
pub fn play(window: &mut Window, app: &App, sounds: Vec<Cue>) {
    let settings = app.view().settings;
    window.set_volume(settings.audible_volume());
    window.set_full_screen(settings.full_screen);
    window.play(sounds);
}

pub fn run(app: &mut App) -> Result<()> {
    let mut window = open_window(app, Pacing::Display)?;
    let start = Instant::now();
    let mut clock = Clock::default();
    let mut shown: Option<Frame> = None;
    let mut still_ticks: u32 = 0;

    while !app.has_quit() {
        let events = if still_ticks > TICKS_BEFORE_DOZING && !app.is_busy() {
            let events = window.events(Clock::LONGEST_CATCH_UP);
            // Pay the ticks owed first, or they would race through whatever woke us.
            (0..clock.ticks_due(start.elapsed())).for_each(|_| app.tick());
            events
        } else {
            if shown.is_some() {
                std::thread::sleep(clock.until_next_tick(start.elapsed()));
            }
            window.events(Duration::ZERO)
        };
        for event in events {
            still_ticks = 0;
            match event {
                WindowEvent::Input(event) => app.send(event),
                WindowEvent::FocusLost => app.lose_focus(),
                WindowEvent::Closed => app.close(),
                WindowEvent::Exposed => shown = None,
            }
        }
        let due = clock.ticks_due(start.elapsed());
        (0..due).for_each(|_| app.tick());
        if app.has_quit() {
            break;
        }

        let sounds = app.take_sounds();
        play(&mut window, app, sounds);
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
