//! Carries out a script's commands.

use std::collections::VecDeque;
use std::path::Path;
use std::time::{Duration, Instant};

use igroteka_sdk::wire::{Draw, Event};
use igroteka_sdk::{Button, Vec2, tr};
use serde_json::Value;

use super::command::Command;
use super::report;
use crate::Result;
use crate::app::App;
use crate::files::about;
use crate::platform::{Display, Offscreen, Pacing, Window, WindowEvent};
use crate::screens::Go;

/// `state` lists at most this many of the latest sounds.
const MOST_SOUNDS: usize = 10_000;

/// How often a long command shows its progress in the window.
const GLIMPSE: Duration = Duration::from_millis(16);

pub struct Runner<'a> {
    app: &'a mut App,
    stage: Stage,
    sounds: VecDeque<String>,
}

enum Stage {
    Unseen(Offscreen),
    Window(Window),
}

impl<'a> Runner<'a> {
    pub fn new(app: &'a mut App, with_window: bool) -> Result<Self> {
        let stage = if with_window {
            Stage::Window(Window::open(&mut app.host, Pacing::Unthrottled)?)
        } else {
            Stage::Unseen(Offscreen::new()?)
        };
        Ok(Self {
            app,
            stage,
            sounds: VecDeque::new(),
        })
    }

    /// Returns what the command prints, if anything.
    pub fn obey(&mut self, command: Command) -> Result<Option<Value>> {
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
            Command::Press(id) => {
                let centre = self.find(&id)?;
                self.click(Button::Left, centre);
            }
            Command::Save(path) => self.app.host.save_file(&path)?,
            Command::Load(path) => {
                self.app.host.load_file(&path)?;
                self.app.go(Go::Game);
            }
            Command::Rewind(ticks) => self.app.host.rewind(ticks.into())?,
            Command::Screenshot(path) => self.screenshot(&path)?,
            Command::Frames(count) => return self.frames(count).map(Some),
            Command::State => {
                return report::state(self.app, self.sounds.drain(..).collect()).map(Some);
            }
        }
        self.glimpse()?;
        Ok(None)
    }

    pub fn has_quit(&self) -> bool {
        self.app.has_quit()
    }

    /// The end of a script is the player leaving. Its commands succeeded even if this does not.
    pub fn finish(self) {
        if let Err(problem) = self.app.host.autosave() {
            self.app.host.log(&problem);
        }
    }

    fn tick(&mut self) {
        self.app.tick();
        let cues = self.app.host.take_sounds();
        self.sounds.extend(cues.iter().map(|cue| cue.name.clone()));
        self.sounds
            .drain(..self.sounds.len().saturating_sub(MOST_SOUNDS));
        if let Stage::Window(window) = &mut self.stage {
            window.follow(self.app.host.settings());
            window.play(cues);
        }
    }

    fn wait(&mut self, ticks: u32) -> Result<()> {
        let mut shown = Instant::now();
        for _ in 0..ticks {
            self.tick();
            if shown.elapsed() > GLIMPSE {
                self.glimpse()?;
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

    fn display(&mut self) -> &mut dyn Display {
        match &mut self.stage {
            Stage::Unseen(offscreen) => offscreen,
            Stage::Window(window) => window,
        }
    }

    /// Updates the window, if there is one. Of all that a person does to it, only closing counts.
    fn glimpse(&mut self) -> Result<()> {
        let Stage::Window(window) = &mut self.stage else {
            return Ok(());
        };
        if window.events(Duration::ZERO).contains(&WindowEvent::Closed) {
            self.app.go(Go::Quit);
        }
        window.show(&self.app.frame())
    }

    fn screenshot(&mut self, path: &Path) -> Result<()> {
        let frame = self.app.frame();
        let picture = self.display().capture(&frame)?;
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
            self.display().show(&frame)?;
            times.push(start.elapsed());
            sprites = sprites.max(frame.sprite_count());
        }
        Ok(report::frames(times, sprites))
    }
}
