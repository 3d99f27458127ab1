//! Drives the app from a window and the clock.

mod clock;
mod desk;

use std::cell::RefCell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use clock::Clock;
use desk::Desk;
use igroteka_sdk::{TICKS_PER_SECOND, tr};

use crate::Result;
use crate::app::App;
use crate::assets::Cue;
use crate::platform::{Pacing, Window, WindowEvent};
use crate::worker::{self, Verdict, Wait};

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
    let window = open_window(app, Pacing::Display)?;
    let desk = Rc::new(RefCell::new(Desk::new(
        window,
        app.view().pack,
        app.view().language,
    )));
    let shared = Rc::clone(&desk);
    // While the desk itself waits for the studio, that has a deadline of its own.
    let attend = move |wait: Wait| {
        shared
            .try_borrow_mut()
            .map_or(Verdict::GoOn, |mut it| it.attend(wait))
    };
    worker::attended(attend, || run_loop(app, &desk))
}

fn run_loop(app: &mut App, desk: &RefCell<Desk>) -> Result<()> {
    let start = Instant::now();
    let mut clock = Clock::default();
    let mut still_ticks: u32 = 0;

    while !app.has_quit() {
        let events = if still_ticks > TICKS_BEFORE_DOZING && !app.is_busy() {
            let events = desk.borrow_mut().events(Clock::LONGEST_CATCH_UP);
            // Pay the ticks owed first, or they would race through whatever woke us.
            pay(app, clock.ticks_due(start.elapsed()));
            events
        } else {
            if !desk.borrow().is_blank() {
                std::thread::sleep(clock.until_next_tick(start.elapsed()));
            }
            desk.borrow_mut().events(Duration::ZERO)
        };
        for event in events {
            still_ticks = 0;
            match event {
                WindowEvent::Input(event) => app.send(event),
                WindowEvent::FocusLost => app.lose_focus(),
                WindowEvent::Closed => app.close(),
                WindowEvent::Exposed => {}
            }
        }
        let due = clock.ticks_due(start.elapsed());
        pay(app, due);
        if app.has_quit() {
            break;
        }

        let sounds = app.take_sounds();
        play(&mut desk.borrow_mut().window, app, sounds);
        let frame = app.frame();
        still_ticks = match desk.borrow_mut().show(frame)? {
            true => 0,
            false => still_ticks.saturating_add(due),
        };
    }
    Ok(())
}

/// Plays the ticks that are due. A slow game gets fewer, so that the window still answers.
fn pay(app: &mut App, ticks: u32) {
    let start = Instant::now();
    let in_time = (0..ticks).take_while(|_| start.elapsed() < Clock::LONGEST_CATCH_UP);
    in_time.for_each(|_| app.tick());
}
