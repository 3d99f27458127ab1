//! A round on the screen: turns input into commands, and events into sights and sounds.

mod board;
mod bonuses;
mod controls;
mod ending;
mod frog;
mod monsters;
mod report;
mod result_panel;
mod sounds;
mod sparks;
mod tips;
mod top_bar;

pub use controls::CONTROLS;
use controls::Controls;
use ending::Ending;
pub use ending::Exit;
use frog::Gesture;
use igroteka_sdk::addon::Addon;
use igroteka_sdk::prelude::*;
use sparks::Sparks;
use tips::Tips;

use super::Common;
use super::chosen_level::ChosenLevel;
use super::style::two_facts;
use crate::rules::{Event, Level, Mode, Refusal, Round};

/// Ticks between heartbeats, when the warning begins and when the chain reaches the end.
const HEARTBEAT: (f32, f32) = (70.0, 22.0);
/// A monster that has been calm for this many ticks growls when the danger returns.
const SLEEP_TICKS: u32 = 4 * TICKS_PER_SECOND;

#[derive(Serialize, Deserialize)]
pub struct Attempt {
    chosen: ChosenLevel,
    round: Round,
    controls: Controls,
    gesture: Gesture,
    sparks: Sparks,
    #[serde(default)]
    tips: Tips,
    /// The score in the top bar, which counts up to the real one.
    shown_score: u32,
    since_heartbeat: u32,
    age: u32,
    ending: Option<Ending>,
}

impl Attempt {
    pub fn new(chosen: ChosenLevel, level: Level, mode: Mode, common: &mut Common) -> Self {
        let rng = Rng::from_rng(&mut common.rng);
        Self::of(chosen, Round::new(level, mode, &common.addons, rng))
    }

    pub fn of(chosen: ChosenLevel, round: Round) -> Self {
        Self {
            tips: Tips::for_start(&chosen, &round),
            chosen,
            round,
            controls: Controls::default(),
            gesture: Gesture::default(),
            sparks: Sparks::default(),
            shown_score: 0,
            since_heartbeat: u32::MAX,
            age: 0,
            ending: None,
        }
    }

    /// A new attempt at the same level.
    pub fn again(&self, common: &mut Common) -> Self {
        let (level, mode) = (self.round.level().clone(), self.round.mode());
        Self::new(self.chosen.clone(), level, mode, common)
    }

    pub fn resume(&mut self, installed: &[Addon]) {
        self.round.resume(installed);
    }

    /// Whether play could have left it like this.
    pub fn is_valid(&self) -> bool {
        self.chosen.is_valid()
            && self.round.is_valid()
            && self.ending.is_some() == self.round.outcome().is_some()
            && self.ending.as_ref().is_none_or(Ending::is_valid)
    }

    pub fn chosen(&self) -> &ChosenLevel {
        &self.chosen
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn tick(
        &mut self,
        common: &mut Common,
        input: &Input,
        effects: &mut Effects,
    ) -> Option<Exit> {
        self.age = self.age.saturating_add(1);
        self.sparks.tick();
        self.gesture.tick();
        self.shown_score += (self.score_paid() - self.shown_score).div_ceil(8);
        match &mut self.ending {
            Some(ending) => {
                ending.tick(&self.chosen, &self.round, common, input, effects);
                ending.play_effects(&self.round, &mut self.sparks, effects);
            }
            None => self.play_round(common, input, effects),
        }
        Exit::chosen(self, input)
    }

    /// The score to show. A win's bonuses are added bit by bit during the payout animation.
    fn score_paid(&self) -> u32 {
        let score = self.round.score();
        let unpaid = 1.0 - self.ending.as_ref().map_or(0.0, Ending::interlude_progress);
        let paid =
            (score.total()).saturating_sub(((score.time + score.track) as f32 * unpaid) as u32);
        paid.max(self.shown_score)
    }

    fn play_round(&mut self, common: &Common, input: &Input, effects: &mut Effects) {
        let mut events = self.round.tick();
        for command in self.controls.commands(input, &self.round) {
            match self.round.command(command) {
                Ok(event) => events.extend(event),
                Err(Refusal::Recharging) => {
                    effects.sound("refuse");
                    let frog = self.round.frog();
                    self.sparks.recharging(frog.recharge_seconds(), frog.at);
                }
                Err(Refusal::Reloading | Refusal::Over | Refusal::NowhereToHop) => {}
            }
        }
        for event in &events {
            self.gesture.follow(event);
            self.sparks.follow(event, &self.round);
            sounds::play(event, &self.round, effects);
            if let Event::Ended(_) = event {
                let ending =
                    Ending::begin(&self.chosen, &self.round, common, input.profile(), effects);
                self.ending = Some(ending);
            }
        }
        self.tips
            .tick(&self.round, &events, input.profile(), effects);
        self.round.tell_faults(effects);
        self.sound_warning(effects);
    }

    fn sound_warning(&mut self, effects: &mut Effects) {
        self.since_heartbeat = self.since_heartbeat.saturating_add(1);
        let danger = self.round.danger();
        let is_due = self.since_heartbeat as f32 >= HEARTBEAT.0.lerp(HEARTBEAT.1, danger);
        if danger > 0.0 && is_due && self.ending.is_none() {
            let has_slept = std::mem::take(&mut self.since_heartbeat) > SLEEP_TICKS;
            effects.sound(if has_slept { "wake" } else { "warning" });
        }
    }

    pub fn soundscape(&self, sounds: &mut Soundscape) {
        sounds::declare(&self.round, sounds);
    }

    pub fn widgets(&self) -> Vec<Widget> {
        match &self.ending {
            Some(ending) => result_panel::widgets(self, ending),
            None => top_bar::widgets(self),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        board::draw(self, canvas);
        top_bar::draw(self, canvas);
        self.sparks.draw(canvas);
        if let Some(ending) = &self.ending {
            result_panel::draw(self, ending, canvas);
        }
    }

    pub fn draw_widget(&self, canvas: &mut Canvas, widget: &Widget, feel: Feel) {
        match &self.ending {
            Some(ending) => result_panel::draw_widget(ending, canvas, widget, feel),
            None => top_bar::draw_widget(self.round.frog(), canvas, widget, feel),
        }
    }

    pub fn summary(&self) -> Option<Words> {
        let title = match self.round.mode() {
            Mode::Endless => two_facts(tr("endless"), self.chosen.title()),
            Mode::Classic | Mode::Adventure(_) => self.chosen.title(),
        };
        let points = tr("points").with("points", self.round.score().total());
        self.ending.is_none().then(|| two_facts(title, points))
    }

    pub fn report(&self) -> Json {
        report::of(&self.round, &self.chosen)
    }
}
