//! A round on the screen: turns input into commands, and events into sights and sounds.

mod board;
mod controls;
mod ending;
mod frog;
mod report;
mod sparks;
mod top_bar;

use controls::Controls;
use ending::Ending;
use frog::Gesture;
use igroteka_sdk::prelude::*;
use sparks::Sparks;

use super::Go;
use super::shelf::Shelf;
use crate::rules::{Event, Level, Outcome, Refusal, Round};

/// Ticks between heartbeats, when the warning begins and at the very end.
const HEARTBEAT: (f32, f32) = (70.0, 22.0);
/// Each step of a combination sounds a whole tone higher.
const WHOLE_TONE: f32 = 1.122;

#[derive(Serialize, Deserialize)]
pub struct Play {
    /// The level's place on the shelf.
    index: usize,
    round: Round,
    controls: Controls,
    gesture: Gesture,
    sparks: Sparks,
    /// It counts up to the real score.
    shown_score: u32,
    since_heartbeat: u32,
    age: u32,
    ending: Option<Ending>,
}

impl Play {
    pub fn new(index: usize, level: Level, rng: Rng) -> Self {
        Self {
            index,
            round: Round::new(level, rng),
            controls: Controls::default(),
            gesture: Gesture::default(),
            sparks: Sparks::default(),
            shown_score: 0,
            since_heartbeat: u32::MAX,
            age: 0,
            ending: None,
        }
    }

    pub fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    pub fn tick(&mut self, shelf: &Shelf, input: &Input, effects: &mut Effects) -> Option<Go> {
        self.age = self.age.saturating_add(1);
        self.sparks.tick();
        self.gesture.tick();
        self.shown_score += (self.round.score() - self.shown_score).div_ceil(8);
        if let Some(ending) = &mut self.ending {
            return ending.tick(shelf, input, effects);
        }

        let mut events = self.round.tick();
        for command in self.controls.commands(input) {
            match self.round.command(command) {
                Ok(event) => events.extend(event),
                Err(Refusal::Recharging) => {
                    effects.sound("refuse");
                    let frog = self.round.frog();
                    self.sparks.recharging(frog.recharge_seconds(), frog.at);
                }
                Err(Refusal::Reloading | Refusal::Over) => {}
            }
        }
        for event in events {
            self.present(&event, effects);
            if let Event::Ended(outcome) = event {
                self.ending = Some(Ending::begin(
                    self,
                    outcome,
                    shelf,
                    input.profile(),
                    effects,
                ));
            }
        }
        self.sound_warning(effects);
        None
    }

    fn present(&mut self, event: &Event, effects: &mut Effects) {
        self.gesture.follow(event);
        match event {
            Event::Shot => effects.sound("shoot"),
            Event::Cycled => effects.sound("cycle"),
            Event::Replaced => effects.sound("replace"),
            Event::Recharged => effects.sound("recharged"),
            Event::Stuck => effects.sound("stick"),
            Event::Cleared {
                colour,
                step,
                points,
                places,
            } => {
                effects.sound("burst");
                if let 2.. = step {
                    let pitch = (2..*step).fold(1.0, |pitch, _| pitch * WHOLE_TONE);
                    effects.sound_at_pitch("combination", pitch);
                }
                self.sparks.burst(*colour, places, *points, *step);
            }
            Event::Ended(Outcome::Won { .. }) => effects.sound("win"),
            Event::Ended(Outcome::Lost) => effects.sound("lose"),
        }
    }

    fn sound_warning(&mut self, effects: &mut Effects) {
        self.since_heartbeat = self.since_heartbeat.saturating_add(1);
        let danger = self.round.danger();
        if danger > 0.0 && self.since_heartbeat as f32 >= HEARTBEAT.0.lerp(HEARTBEAT.1, danger) {
            self.since_heartbeat = 0;
            effects.sound("warning");
        }
    }

    pub fn widgets(&self, shelf: &Shelf) -> Vec<Widget> {
        match &self.ending {
            Some(ending) => ending.widgets(shelf),
            None => top_bar::widgets(self.round.frog()),
        }
    }

    pub fn draw(&self, shelf: &Shelf, canvas: &mut Canvas) {
        board::draw(self, canvas);
        top_bar::draw(self, shelf, canvas);
        self.sparks.draw(canvas);
        if let Some(ending) = &self.ending {
            ending.draw(shelf, canvas);
        }
    }

    pub fn draw_widget(&self, canvas: &mut Canvas, widget: &Widget, feel: Feel) {
        match &self.ending {
            Some(ending) => ending.draw_widget(canvas, widget, feel),
            None => top_bar::draw_widget(self.round.frog(), canvas, widget, feel),
        }
    }

    /// A round that is over is not worth coming back to.
    pub fn summary(&self, shelf: &Shelf) -> Option<Words> {
        let points = tr("points").with("points", self.round.score());
        let summary = tr("two-facts")
            .with("first", shelf.title(self.index))
            .with("second", points);
        (!self.is_over()).then_some(summary)
    }

    pub fn report(&self) -> Json {
        report::of(&self.round, self.index)
    }
}
