//! Drives the app from a window and the clock.

mod clock;
mod desk;

use std::cell::RefCell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use clock::Clock;
use desk::Desk;
use igroteka_sdk::tr;
use resvg::tiny_skia::Pixmap;

use crate::Result;
use crate::app::App;
use crate::assets::Cue;
use crate::mixer::Soundtrack;
use crate::platform::{Display, Pacing, Window, WindowEvent};
use crate::render::Frame;
use crate::worker::{self, Verdict, Wait};

/// While nothing changes, the loop naps for this share of the time for which nothing has, or until
/// there is input. So a game that stirs by itself is never late by much against its own pace.
const NAP_SHARE: u32 = 16;
/// It is under what the clock makes up for.
const LONGEST_NAP: Duration = Duration::from_millis(200);
/// Play that has been still for this long no longer holds off the screen saver.
const WATCHING: Duration = Duration::from_secs(10);

/// Opens the window, and tells the player if there is no sound.
pub fn open_window(app: &mut App, pacing: Pacing) -> Result<Window> {
    let remembered = (app.view().settings.window).filter(|_| pacing == Pacing::Display);
    let mut window = Window::open(app.view().pack, pacing, remembered)?;
    if window.mixer().is_none() {
        app.warn(tr("no-audio"));
    }
    Ok(window)
}

/// Brings the window in line with the settings, and plays sounds in it.
pub fn play(window: &mut Window, app: &App, sounds: Vec<Cue>) {
    let settings = app.view().settings;
    window.set_full_screen(settings.full_screen);
    let ([effects, music], is_left) = (settings.audible_volumes(), window.is_left());
    if let Some(mixer) = window.mixer() {
        mixer.set_volumes(effects, if is_left { 0.0 } else { music });
        sounds.iter().for_each(|cue| mixer.play(cue));
    }
}

/// Fades to a frame's music and loops. The frame is shown first, so that they never delay it.
pub fn accompany(window: &mut Window, soundtrack: &Soundtrack) {
    if let Some(mixer) = window.mixer() {
        mixer.follow(soundtrack);
    }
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
    let first_place = desk.borrow().window.place();
    let outcome = worker::attended(attend, || run_loop(app, &desk));
    let last_place = desk.borrow().window.place();
    if last_place != first_place {
        app.remember_window(last_place);
    }
    outcome
}

/// Takes the screenshot that the player has asked for, if they have.
pub fn serve_screenshot(
    app: &mut App,
    capture: impl FnOnce(&Frame) -> Result<Pixmap>,
) -> Result<()> {
    if app.take_screenshot_request() {
        let picture = capture(&app.frame())?;
        app.keep_screenshot(&picture);
    }
    Ok(())
}

fn run_loop(app: &mut App, desk: &RefCell<Desk>) -> Result<()> {
    let (start, mut last_change) = (Instant::now(), Instant::now());
    let mut clock = Clock::default();

    while !app.has_quit() {
        let nap = (last_change.elapsed() / NAP_SHARE).min(LONGEST_NAP);
        let events = if nap > 2 * Clock::TICK && !app.is_busy() {
            let events = desk.borrow_mut().events(nap);
            // Pay the ticks owed first, or they would race through whatever woke us.
            pay(app, clock.ticks_due(start.elapsed()));
            events
        } else {
            if !desk.borrow().is_blank() {
                std::thread::sleep(clock.until_next_tick(start.elapsed()));
            }
            desk.borrow_mut().events(Duration::ZERO)
        };
        let mut has_changed = !events.is_empty();
        events.into_iter().for_each(|event| deliver(event, app));
        pay(app, clock.ticks_due(start.elapsed()));
        if app.has_quit() {
            break;
        }

        let sounds = app.take_sounds();
        has_changed |= !sounds.is_empty();
        play(&mut desk.borrow_mut().window, app, sounds);
        let frame = app.frame();
        let soundtrack = app.soundtrack(&frame);
        desk.borrow_mut().window.follow_focus(app.focus());
        if desk.borrow_mut().show(frame)? || has_changed {
            last_change = Instant::now();
        }
        accompany(&mut desk.borrow_mut().window, &soundtrack);
        serve_screenshot(app, |frame| desk.borrow_mut().window.capture(frame))?;
        let is_watched = app.shows_play() && last_change.elapsed() < WATCHING;
        desk.borrow_mut().window.keep_awake(is_watched);
    }
    Ok(())
}

fn deliver(event: WindowEvent, app: &mut App) {
    match event {
        WindowEvent::Input(event) => app.send(event),
        WindowEvent::Pad(event) => app.send_from_pad(event),
        WindowEvent::Dropped(path) => app.receive(&path),
        WindowEvent::Layout(layout) => app.set_layout(layout),
        WindowEvent::FocusLost => app.lose_focus(),
        WindowEvent::Closed => app.close(),
        WindowEvent::Exposed => {}
    }
}

/// Plays the ticks that are due. A slow game gets fewer, so that the window still answers.
///
/// The batches double, so a quick game needs few calls, and a slow one is found out by the first.
fn pay(app: &mut App, mut ticks: u32) {
    let (start, mut at_once) = (Instant::now(), 1);
    while ticks > 0 && start.elapsed() < Clock::LONGEST_CATCH_UP {
        ticks -= app.tick_and_idle(ticks.min(at_once));
        at_once = at_once.saturating_mul(2);
    }
}
