//! The host as a state machine. It sends each tick's input to the game or to the screen over it,
//! and carries out what they ask for.

mod actions;
mod countdown;
mod drawing;
mod dropped_level;
mod files;
mod game;
mod input;
mod input_queue;
mod levels;
mod libraries;
mod players;
mod recovery;
mod replays;
mod rewind;
mod saves;
mod services;
mod sound;
mod stack;
mod switch;
mod warm_up;
mod writes;

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use countdown::Countdown;
use igroteka_sdk::wire::{Event, Opening};
use igroteka_sdk::{HostScreen, Key, TICKS_PER_SECOND, Words, tr};
use input::Devices;
use input_queue::InputQueue;
pub use recovery::RescueOffers;
use rewind::Rewind;
pub use services::Options;
use services::Services;
use stack::Stack;
use switch::Switch;
use warm_up::WarmUp;
use writes::Waiting;

use crate::assets::Cue;
use crate::exports::Allowance;
use crate::feedback::Feedback;
use crate::home::Home;
use crate::level_store::{self, Throttle};
use crate::library_hash::LibraryHash;
use crate::plugins::{GameInstance, Plugin};
use crate::screens::{Action, Launcher, Pause, Replay, SaveAction, View};
use crate::storage::Setting;
use crate::window_place::WindowPlace;
use crate::{Result, keys, memory};

/// The screen's name while none of the host's is open.
const GAME: &str = "game";
/// How often freed memory is given back to the system.
const TICKS_BETWEEN_TRIMS: u32 = 60 * TICKS_PER_SECOND;

pub struct App {
    services: Services,
    feedback: Feedback,
    stack: Stack,
    input: InputQueue,
    devices: Devices,
    /// The files that were dropped on the window, and are yet to be opened.
    dropped: VecDeque<PathBuf>,
    driver: Driver,
    /// Ticks since the launch.
    ticks: u32,
    /// Why the game stands still with no screen over it, if it does.
    hold: Option<Hold>,
    /// What is to be done once the disk has caught up. No input is taken until then.
    waiting: Option<Waiting>,
    /// The switch that a failed autosave has blocked, kept while the player decides what to do.
    refused_switch: Option<Switch>,
    rescue: recovery::RescuePresentation,
    /// The game is to pause as soon as nothing is waiting.
    is_pause_due: bool,
    is_screenshot_due: bool,
    /// The libraries that the player has been asked to trust since the launch.
    asked_about: Vec<LibraryHash>,
    /// What the games may still export before the next launch.
    export_allowance: Allowance,
    /// The levels that the games may still store unasked before the next launch.
    level_allowance: level_store::Allowance,
    level_throttle: Throttle,
    warm_up: WarmUp,
    quit: Option<Quit>,
}

#[derive(Clone, Copy, PartialEq)]
enum Quit {
    InGoodOrder,
    /// The disk does not answer, and the player has insisted.
    WithoutWaiting,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Driver {
    /// Frames never wait for the disk, and a loaded game moves after a count.
    Person,
    /// The same commands take the same ticks however slow the disk is, and there is no count.
    Script,
}

enum Hold {
    Rewind(Box<Rewind>),
    Countdown(Countdown),
}

impl App {
    /// Fails only if the player that the options name cannot have that name.
    pub fn new(home: Home, options: Options) -> Result<Self> {
        let driver = options.driver;
        let (services, feedback) = Services::open(home, options)?;
        Ok(Self {
            services,
            feedback,
            stack: Stack::default(),
            input: InputQueue::default(),
            driver,
            ticks: 0,
            hold: None,
            waiting: None,
            refused_switch: None,
            rescue: Default::default(),
            is_pause_due: false,
            is_screenshot_due: false,
            devices: Devices::default(),
            dropped: VecDeque::new(),
            asked_about: Vec::new(),
            export_allowance: Allowance::default(),
            level_allowance: level_store::Allowance::default(),
            level_throttle: Throttle::default(),
            warm_up: WarmUp::default(),
            quit: None,
        })
    }

    pub fn start_on_launcher(&mut self) {
        self.stack.replace(Box::new(Launcher::new(&self.view())));
        self.ask_about_trust();
        self.stack.finish_opening();
    }

    pub fn start_in_game(&mut self, game: &Arc<Plugin>, level: Option<Opening>) -> Result<()> {
        let session = self.services.build_new(game, level)?;
        self.services.play.enter(session);
        Ok(())
    }

    /// Opens a replay. Closing that replay ends the host.
    pub fn start_on_replay(&mut self, path: &Path) -> Result<()> {
        self.start_on_launcher();
        let replay = Replay::open(
            path,
            self.services.installed(),
            Action::Quit,
            &mut self.feedback,
        )?;
        self.act(Action::open(replay));
        Ok(())
    }

    /// Records all play from now on into a file.
    pub fn record_to(&mut self, path: &Path) -> Result<()> {
        self.services.play.record_to(path)
    }

    pub fn tick(&mut self) {
        self.tick_and_idle(1);
    }

    /// Plays a tick, and as many more as the running game can play at one go with no input, up to
    /// `most` in all. Returns how many have passed.
    pub fn tick_and_idle(&mut self, most: u32) -> u32 {
        let start = self.ticks;
        self.age();
        if self.driver == Driver::Person {
            self.follow_writes();
            self.follow_recovery();
        }
        self.open_next_drop();
        if self.waiting.is_none() && !self.is_recovering_unseen() && !self.has_quit() {
            if std::mem::take(&mut self.is_pause_due) && self.is_playing() {
                self.pause();
            }
            let from_pad = self.devices.gamepad.tick();
            from_pad.into_iter().for_each(|it| self.input.push(it));
            let events = self.input.next_tick();
            let is_idle = self.input.is_empty() && !self.devices.gamepad.is_in_use();
            self.handle(events, if is_idle { most } else { 1 });
        }
        self.report_warnings();
        self.ticks.wrapping_sub(start)
    }

    fn age(&mut self) {
        self.ticks = self.ticks.wrapping_add(1);
        self.feedback.age_notices();
        self.warm_up_when_due();
        if self.ticks.is_multiple_of(TICKS_BETWEEN_TRIMS) {
            memory::release_unused();
        }
    }

    fn handle(&mut self, events: Vec<Event>, most_ticks: u32) {
        self.stack.observe(&events);
        let pressed = |key| events.contains(&Event::KeyDown(key));
        if !self.stack.takes_any_key() {
            self.is_screenshot_due |= pressed(keys::SCREENSHOT);
            if pressed(keys::FULL_SCREEN) {
                self.toggle_full_screen();
            }
        }
        if let Some(Hold::Rewind(_)) = self.hold {
            return self.tick_rewind(&events);
        }
        self.watch_libraries();
        if self.is_playing() || self.screen_name() == Pause::NAME {
            if pressed(keys::QUICK_SAVE) {
                self.act(SaveAction::QuickSave.into());
            } else if pressed(keys::QUICK_LOAD) {
                self.act(SaveAction::QuickLoad.into());
            }
        }
        if self.waiting.is_some() {
            self.services.play.note_missed_input();
        } else if !self.is_playing() {
            let action = (self.stack).tick(&events, &self.services.view(), &mut self.feedback);
            action.into_iter().for_each(|action| self.act(action));
        } else if pressed(Key::ESCAPE) && !self.game_takes_escape() {
            self.pause();
        } else if pressed(keys::REWIND) {
            let session = self.services.play.session();
            self.hold = session.map(|it| Hold::Rewind(Rewind::new(it, self.driver).into()));
        } else if let Some(events) = self.count_down(events) {
            self.tick_game(events, most_ticks);
        }
    }

    fn pause(&mut self) {
        self.feedback.sound("click");
        self.act(Action::OpenHostScreen(HostScreen::Pause));
    }

    /// The player closed the window. If the autosave fails or hangs, they must close it again.
    pub fn close(&mut self) {
        let quitting = self.waiting.as_ref().filter(|it| it.is_quitting());
        match (&self.refused_switch, quitting) {
            (Some(Switch::Quit), _) => self.act(Action::LeaveUnsaved),
            (_, Some(waiting)) if waiting.is_long() => self.quit = Some(Quit::WithoutWaiting),
            (_, Some(_)) => {}
            (_, None) => self.act(Action::Quit),
        }
    }

    /// Ends the host in good order, and saves what was played even if the driver has failed.
    /// Fails if the driver or the last autosave did, or if a requested recording is not whole.
    pub fn finish(mut self, driven: Result<()>) -> Result<()> {
        if self.quit == Some(Quit::WithoutWaiting) {
            return Err(tr("left-while-saving"));
        }
        self.end_rewind();
        self.finish_recovery();
        let saved = self.save_and_leave();
        if let (Err(problem), Err(unsaved)) = (&driven, &saved)
            && problem != unsaved
        {
            self.feedback.log(unsaved.clone());
        }
        let recorded = self.services.play.finish();
        if let Some(remark) = driven.and(saved).and(recorded)? {
            self.feedback.log(remark);
        }
        Ok(())
    }

    /// Tells the player and the terminal of a problem that does not stop play.
    pub fn warn(&mut self, problem: Words) {
        self.feedback.warn(problem);
    }

    fn report_warnings(&mut self) {
        let play = &mut self.services.play;
        play.take_warnings()
            .into_iter()
            .for_each(|it| self.feedback.warn_once(it));
        play.take_recording_news()
            .into_iter()
            .for_each(|it| self.feedback.warn(it));
        (self.feedback).print_log(self.services.preferences.language());
    }

    pub fn view(&self) -> View<'_> {
        self.services.view()
    }

    /// The text of each notice on the screen, the newest first.
    pub fn notices(&self) -> impl Iterator<Item = String> {
        let language = self.view().language;
        self.feedback.notices().map(move |it| it.text(language))
    }

    pub fn take_sounds(&mut self) -> Vec<Cue> {
        self.feedback.take_sounds()
    }

    pub fn is_playing(&self) -> bool {
        self.stack.is_empty()
    }

    /// Whether the app needs its ticks on time even if the picture does not change.
    pub fn is_busy(&self) -> bool {
        let has_input = self.hold.is_some() || self.devices.gamepad.is_in_use();
        has_input || self.waiting.is_some() || self.services.recovery.is_some()
    }

    /// Whether a game or a replay is in view, with no menu of the host's over it.
    pub fn shows_play(&self) -> bool {
        self.is_playing() || self.screen_name() == Replay::NAME
    }

    pub fn remember_window(&mut self, place: WindowPlace) {
        self.services.preferences.set(Setting::Window(place));
    }

    pub fn has_quit(&self) -> bool {
        self.quit.is_some()
    }

    /// The screen's name for scripts.
    pub fn screen_name(&self) -> &'static str {
        self.stack.name().unwrap_or(GAME)
    }

    /// The game that is being played or watched.
    pub fn instance(&self) -> Option<&GameInstance> {
        let played = self.services.play.session().map(|it| it.instance());
        self.stack.instance().or(played)
    }

    /// What the error screen says, if it is open.
    pub fn message(&self) -> Option<&Words> {
        self.stack.message()
    }
}

impl Drop for App {
    /// Prints pending warnings, so that they are not lost when a command fails early.
    fn drop(&mut self) {
        self.report_warnings();
    }
}
