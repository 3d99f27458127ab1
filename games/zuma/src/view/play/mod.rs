//! A round on the screen: turns input into commands, and events into sights and sounds.

mod board;
mod controls;
mod ending;
mod frog;
mod report;
mod sounds;
mod sparks;
mod top_bar;

pub use controls::CONTROLS;
use controls::Controls;
use ending::Ending;
use frog::Gesture;
use igroteka_sdk::LevelFile;
use igroteka_sdk::prelude::*;
use igroteka_sdk::shell::{self, Page, Tag};
use igroteka_sdk::state::Tree;
use sparks::Sparks;

use super::{Common, Go, Listed, Lobby, censer, style, upgrade};
use crate::Zuma;
use crate::rules::{Event, Level, Refusal, Round};

/// Ticks between heartbeats, when the warning begins and at the very end.
const HEARTBEAT: (f32, f32) = (70.0, 22.0);

#[derive(Serialize, Deserialize)]
pub struct Play {
    level: Tag,
    /// The level's place in the list when the round began. In the campaign that never changes.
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
    fn new(tag: Tag, index: usize, level: &Level, common: &mut Common) -> Self {
        Self {
            level: tag,
            index,
            round: Round::new(level.clone(), Rng::from_rng(&mut common.rng)),
            controls: Controls::default(),
            gesture: Gesture::default(),
            sparks: Sparks::default(),
            shown_score: 0,
            since_heartbeat: u32::MAX,
            age: 0,
            ending: None,
        }
    }

    fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    fn play_round(&mut self, input: &Input, effects: &mut Effects) {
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
                self.ending = Some(Ending::begin(self, outcome, input.profile(), effects));
            }
        }
        self.sound_warning(effects);
    }

    fn present(&mut self, event: &Event, effects: &mut Effects) {
        self.gesture.follow(event);
        sounds::play(event, &self.round, effects);
        if let Event::Cleared {
            colour,
            step,
            points,
            places,
        } = event
        {
            self.sparks.burst(*colour, places, *points, *step);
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
}

impl shell::Play for Play {
    const INFO: Info = super::INFO;
    const PAGES: &[&dyn Page<Self>] = super::PAGES;
    const LINKS: &[(&str, &str)] = &[("play", "levels"), (censer::ID, "menu")];
    const MENU_MUSIC: Option<&str> = Some("menu");
    type Level = Level;
    type Common = Common;

    fn read_level(file: &LevelFile) -> Result<Level, Words> {
        Ok(Level::parse(file)?)
    }

    fn level_title(name: &str) -> Words {
        tr(format!("level-{name}"))
    }

    fn start(listed: &Listed, common: &mut Common) -> Result<Self, Words> {
        Ok(Self::new(
            listed.tag(),
            listed.index,
            listed.level()?,
            common,
        ))
    }

    fn restart(&self, lobby: &mut Lobby) -> Result<Self, Words> {
        Ok(Self::new(
            self.level.clone(),
            self.index,
            self.round.level(),
            &mut lobby.common,
        ))
    }

    fn tick(&mut self, lobby: &mut Lobby, input: &Input, effects: &mut Effects) -> Option<Go> {
        if input.pressed() == Some(censer::ID) {
            return None;
        }
        self.age = self.age.saturating_add(1);
        self.sparks.tick();
        self.gesture.tick();
        self.shown_score += (self.round.score() - self.shown_score).div_ceil(8);
        let Some(ending) = &mut self.ending else {
            self.play_round(input, effects);
            return None;
        };
        ending.tick(&self.level, input, effects);
        ending::way_on(self, lobby, input)
    }

    fn soundscape(&self, sounds: &mut Soundscape) {
        sounds::declare(&self.round, self.index, sounds);
    }

    fn widgets(&self, _: &Lobby) -> Vec<Widget> {
        match &self.ending {
            Some(ending) => ending.widgets(self.index),
            None => top_bar::widgets(self.round.frog()),
        }
    }

    fn pause_widgets() -> Vec<Widget> {
        vec![censer::widget()]
    }

    fn draw(&self, canvas: &mut Canvas) {
        board::draw(self, canvas);
        top_bar::draw(self, canvas);
        self.sparks.draw(canvas);
        if let Some(ending) = &self.ending {
            ending.draw(self, canvas);
        }
    }

    fn draw_widget(&self, canvas: &mut Canvas, widget: &Widget, feel: Feel) {
        match &self.ending {
            Some(ending) => ending.draw_widget(canvas, widget, feel),
            None => top_bar::draw_widget(self.round.frog(), canvas, widget, feel),
        }
    }

    fn draw_button(canvas: &mut Canvas, widget: &Widget, feel: Feel) {
        match widget.id.as_str() {
            censer::ID => censer::draw(canvas, widget, feel),
            _ => style::draw_button(canvas, widget, feel),
        }
    }

    fn draw_backdrop(_: &Zuma, canvas: &mut Canvas) {
        style::draw_backdrop(canvas);
    }

    fn summary(&self) -> Option<Words> {
        let points = tr("points").with("points", self.round.score());
        let summary = tr("two-facts")
            .with("first", self.level.title())
            .with("second", points);
        (!self.is_over()).then_some(summary)
    }

    fn report(&self, _: &Profile) -> Json {
        report::of(&self.round, self.index)
    }

    fn upgrade(_: u32, state: &mut Tree) -> Result<()> {
        upgrade::from_version_1(state)
    }
}
