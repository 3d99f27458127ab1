//! Drives the app from a window and the clock.

mod clock;
mod main_window;

use std::cell::RefCell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use clock::Clock;
use igroteka_sdk::tr;
use main_window::MainWindow;
use resvg::tiny_skia::Pixmap;

use crate::Result;
use crate::app::App;
use crate::assets::Cue;
use crate::mixer::Soundtrack;
use crate::platform::{Display, Pacing, Window, WindowEvent};
use crate::render::Frame;
use crate::worker::{self, Verdict, Wait};

/// While nothing changes, the loop sleeps for the idle time divided by this, or until there is
/// input. A game that moves by itself after a long rest is thus late by only a fraction of it.
const NAP_DIVISOR: u32 = 16;
/// Less than [`Clock::LONGEST_CATCH_UP`], so that no tick is lost.
const LONGEST_NAP: Duration = Duration::from_millis(200);
/// Play that has been still for this long no longer holds off the screen saver.
const KEEP_AWAKE_FOR: Duration = Duration::from_secs(10);

/// Opens the window, and tells the player if there is no sound.
pub fn open_window(app: &mut App, pacing: Pacing) -> Result<Window> {
    let remembered = (app.view().settings.window).filter(|_| pacing == Pacing::Display);
    let mut window = Window::open(app.view().pack, pacing, remembered)?;
    if window.mixer().is_none() {
        app.warn(tr("no-audio"));
    }
    app.note_window();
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
pub fn play_soundtrack(window: &mut Window, soundtrack: &Soundtrack) {
    if let Some(mixer) = window.mixer() {
        mixer.follow(soundtrack);
    }
}

pub fn run(app: &mut App) -> Result<()> {
    let window = open_window(app, Pacing::Display)?;
    let main_window = Rc::new(RefCell::new(MainWindow::new(
        window,
        app.view().pack,
        app.view().language,
    )));
    let shared = Rc::clone(&main_window);
    // The window is already borrowed if its own drawing waits for the studio. That wait has a fixed
    // deadline.
    let attend = move |wait: Wait| {
        shared
            .try_borrow_mut()
            .map_or(Verdict::GoOn, |mut it| it.attend(wait))
    };
    let first_place = main_window.borrow().window.place();
    let outcome = worker::attended(attend, || run_loop(app, &main_window));
    let last_place = main_window.borrow().window.place();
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

fn run_loop(app: &mut App, main_window: &RefCell<MainWindow>) -> Result<()> {
    let (start, mut last_change) = (Instant::now(), Instant::now());
    let mut clock = Clock::default();

    while !app.has_quit() {
        let nap = (last_change.elapsed() / NAP_DIVISOR).min(LONGEST_NAP);
        let events = if nap > 2 * Clock::TICK && !app.is_busy() {
            let events = main_window.borrow_mut().events(nap);
            // Play the ticks of the nap first, so that the new input does not arrive before them.
            play_ticks(app, clock.ticks_due(start.elapsed()));
            events
        } else {
            if !main_window.borrow().is_blank() {
                std::thread::sleep(clock.until_next_tick(start.elapsed()));
            }
            main_window.borrow_mut().events(Duration::ZERO)
        };
        let mut has_changed = !events.is_empty();
        events.into_iter().for_each(|event| deliver(event, app));
        play_ticks(app, clock.ticks_due(start.elapsed()));
        if app.has_quit() {
            break;
        }

        let sounds = app.take_sounds();
        has_changed |= !sounds.is_empty();
        play(&mut main_window.borrow_mut().window, app, sounds);
        let frame = app.frame();
        let soundtrack = app.soundtrack(&frame);
        main_window.borrow_mut().window.follow_focus(app.focus());
        if main_window.borrow_mut().show(frame)? || has_changed {
            last_change = Instant::now();
        }
        play_soundtrack(&mut main_window.borrow_mut().window, &soundtrack);
        serve_screenshot(app, |frame| main_window.borrow_mut().window.capture(frame))?;
        let is_watched = app.shows_play() && last_change.elapsed() < KEEP_AWAKE_FOR;
        main_window.borrow_mut().window.keep_awake(is_watched);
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
fn play_ticks(app: &mut App, mut ticks: u32) {
    let (start, mut at_once) = (Instant::now(), 1);
    while ticks > 0 && start.elapsed() < Clock::LONGEST_CATCH_UP {
        ticks -= app.tick_and_idle(ticks.min(at_once));
        at_once = at_once.saturating_mul(2);
    }
}
