//! Carries out a script's commands.

use std::collections::VecDeque;
use std::path::Path;
use std::time::{Duration, Instant};

use igroteka_sdk::wire::{Draw, Event};
use igroteka_sdk::{Button, Vec2, tr};
use serde_json::Value;

use super::command::Command;
use super::report;
use crate::app::App;
use crate::files::{self, Output, about};
use crate::gamepad::PadEvent;
use crate::platform::{Display, Offscreen, Pacing, Window, WindowEvent};
use crate::{Result, desktop};

/// `state` lists at most this many of the latest sounds.
const MOST_SOUNDS: usize = 10_000;

/// How often a long command shows its progress in the window.
const UPDATE_INTERVAL: Duration = Duration::from_millis(16);

pub struct Runner<'a> {
    app: &'a mut App,
    target: Target,
    sounds: VecDeque<String>,
    is_window_closed: bool,
}

enum Target {
    Unseen(Offscreen),
    Window(Box<Window>),
}

impl Target {
    fn display(&mut self) -> &mut dyn Display {
        match self {
            Self::Unseen(offscreen) => offscreen,
            Self::Window(window) => window.as_mut(),
        }
    }
}

impl<'a> Runner<'a> {
    pub fn new(app: &'a mut App, with_window: bool) -> Result<Self> {
        let target = if with_window {
            Target::Window(desktop::open_window(app, Pacing::Unthrottled)?.into())
        } else {
            Target::Unseen(Offscreen::new()?)
        };
        Ok(Self {
            app,
            target,
            sounds: VecDeque::new(),
            is_window_closed: false,
        })
    }

    /// Returns what the command prints, if anything. Whatever it saves is on disk by then.
    pub fn run(&mut self, command: Command) -> Result<Option<Value>> {
        let answer = self.carry_out(command)?;
        desktop::serve_screenshot(self.app, |frame| self.target.display().capture(frame))?;
        self.app.await_writes();
        self.collect_sounds();
        if answer.is_none() {
            self.update_window()?;
        }
        Ok(answer)
    }

    fn carry_out(&mut self, command: Command) -> Result<Option<Value>> {
        match command {
            Command::Tick(count) => self.wait(count)?,
            Command::Move(to) => self.send([Event::Pointer(to)]),
            Command::Wheel(notches) => self.send([Event::Wheel(notches)]),
            Command::Text(text) => self.send([Event::Text(text)]),
            Command::Click(button, at) => self.click(button, at),
            Command::Drag(from, to) => self.send([
                Event::Pointer(from),
                Event::ButtonDown(Button::Left),
                Event::Pointer(to),
                Event::ButtonUp(Button::Left),
            ]),
            Command::Key(key) => self.send([Event::KeyDown(key), Event::KeyUp(key)]),
            Command::KeyDown(key) => self.send([Event::KeyDown(key)]),
            Command::KeyUp(key) => self.send([Event::KeyUp(key)]),
            Command::Pad(button) => {
                // What a button does depends on what is on screen.
                self.app.frame();
                self.send_from_pad(PadEvent::Down(button));
                self.send_from_pad(PadEvent::Up(button));
            }
            Command::Stick(lean) => self.send_from_pad(PadEvent::LeftStick(lean)),
            Command::Drop(path) => {
                self.app.receive(&path);
                self.tick();
            }
            Command::Press(id) => {
                let centre = self.find(&id)?;
                self.click(Button::Left, centre);
            }
            Command::Save(path) => self.app.save_file(&path)?,
            Command::Load(path) => self.app.load_file(&path)?,
            Command::Rewind(ticks) => self.app.rewind(ticks.into())?,
            Command::Screenshot(path) => self.screenshot(&path)?,
            Command::Frames(count) => return self.frames(count).map(Some),
            Command::State => {
                return report::state(self.app, self.sounds.drain(..).collect()).map(Some);
            }
        }
        Ok(None)
    }

    pub fn has_quit(&self) -> bool {
        self.app.has_quit() || self.is_window_closed
    }

    fn tick(&mut self) {
        self.app.tick();
        self.collect_sounds();
    }

    fn collect_sounds(&mut self) {
        let cues = self.app.take_sounds();
        self.sounds.extend(cues.iter().map(|cue| cue.name.clone()));
        self.sounds
            .drain(..self.sounds.len().saturating_sub(MOST_SOUNDS));
        if let Target::Window(window) = &mut self.target {
            desktop::play(window, self.app, cues);
        }
    }

    fn wait(&mut self, ticks: u32) -> Result<()> {
        let (mut shown, mut left) = (Instant::now(), ticks);
        while left > 0 {
            left -= self.app.tick_and_idle(left);
            self.collect_sounds();
            if shown.elapsed() > UPDATE_INTERVAL {
                self.update_window()?;
                shown = Instant::now();
            }
            if self.has_quit() {
                break;
            }
        }
        Ok(())
    }

    /// Gives each event a tick of its own.
    fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        for event in events {
            self.app.send(event);
            self.tick();
        }
    }

    fn send_from_pad(&mut self, event: PadEvent) {
        self.app.send_from_pad(event);
        self.tick();
    }

    fn click(&mut self, button: Button, at: Vec2) {
        self.send([
            Event::Pointer(at),
            Event::ButtonDown(button),
            Event::ButtonUp(button),
        ]);
    }

    fn find(&mut self, wanted: &str) -> Result<Vec2> {
        let frame = self.app.frame();
        let widgets = Vec::from_iter(frame.steps().filter_map(|(_, draw)| match draw {
            Draw::Widget { id, rect, .. } => Some((id.as_str(), rect.centre())),
            _ => None,
        }));
        let found = widgets
            .iter()
            .find(|(id, _)| id.eq_ignore_ascii_case(wanted));
        found.map(|(_, centre)| *centre).ok_or_else(|| {
            let ids = Vec::from_iter(widgets.iter().map(|(id, _)| *id)).join(", ");
            tr("script-no-widget").with("id", wanted).with("ids", ids)
        })
    }

    /// Updates the window, if there is one. Of all that a person does to it, only closing counts.
    fn update_window(&mut self) -> Result<()> {
        let Target::Window(window) = &mut self.target else {
            return Ok(());
        };
        if window.events(Duration::ZERO).contains(&WindowEvent::Closed) {
            self.is_window_closed = true;
        }
        let frame = self.app.frame();
        window.show(&frame)?;
        desktop::play_soundtrack(window, &self.app.soundtrack(&frame));
        Ok(())
    }

    fn screenshot(&mut self, path: &Path) -> Result<()> {
        files::check_output(path, Output::Screenshot)?;
        let frame = self.app.frame();
        let picture = self.target.display().capture(&frame)?;
        picture
            .save_png(path)
            .map_err(|error| about(path.display(), error.to_string()))
    }

    fn frames(&mut self, count: u32) -> Result<Value> {
        let (mut times, mut sprites) = (Vec::new(), 0);
        for _ in 0..count {
            let start = Instant::now();
            self.tick();
            let frame = self.app.frame();
            self.target.display().show(&frame)?;
            times.push(start.elapsed());
            sprites = sprites.max(frame.sprite_count());
        }
        Ok(report::frames(times, sprites))
    }
}
