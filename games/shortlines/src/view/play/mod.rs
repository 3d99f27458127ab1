//! A level on screen: its state, the passing of time, and its part in the shell.

mod advice;
mod alarm;
mod bar;
mod builder;
mod controls;
mod cursor;
mod ending;
mod goals;
mod hints;
mod lessons;
mod markers;
mod missing_line;
mod outlook;
mod picture;
mod popup;
mod report;
mod signaller;
mod skipping;
mod sounds;
mod sparks;
mod target;
mod timetable;
mod wreckage;

use alarm::Alarm;
use bar::Mode;
use builder::Builder;
use cursor::Cursor;
use igroteka_sdk::LevelFile;
use igroteka_sdk::prelude::*;
use igroteka_sdk::shell::{self, Page};
use igroteka_sdk::state::Tree;
use igroteka_sdk::ui::Pace;
use missing_line::MissingLines;
use popup::Popup;
use sparks::Sparks;

use super::{Common, Go, Listed, Lobby, campaign, orders, scene, upgrade, wording};
use crate::Shortlines;
use crate::rules::{
    CAMPAIGN, Career, Cause, Command, Event, Figures, Outcome, Railway, Refusal, SCENARIOS,
    Scenario, Stage,
};
use crate::view::style::THEME;

const LINGERING_TICKS: u32 = 2 * TICKS_PER_SECOND;

#[derive(Serialize, Deserialize)]
pub struct Play {
    career: Career,
    mode: Mode,
    pace: Pace,
    cursor: Cursor,
    builder: Builder,
    popup: Option<Popup>,
    sparks: Sparks,
    /// Of the mode's own things, and at the last of the level's result.
    entrance: Entrance,
    /// Ticks until the result covers the field, so that the player sees what lost the game.
    lingering: u32,
    #[serde(default)]
    alarm: Alarm,
    #[serde(default)]
    goals: goals::Card,
    #[serde(default)]
    shows_timetable: bool,
    #[serde(default)]
    is_skipping: bool,
    /// The player's setting, as of the last tick.
    #[serde(default)]
    keeps_speed: bool,
    #[serde(skip)]
    missing_lines: MissingLines,
}

impl Play {
    /// A scenario begins with time stopped, for the player to read and plan.
    pub(super) fn new(career: Career) -> Self {
        let mut pace = Pace::default();
        if career.railway.figures().scenario.is_some() {
            pace.halt();
        }
        let mut alarm = Alarm::default();
        alarm.resume(&career.railway);
        Self {
            missing_lines: MissingLines::default(),
            career,
            mode: Mode::Dispatch,
            pace,
            cursor: Cursor::default(),
            builder: Builder::default(),
            popup: None,
            sparks: Sparks::default(),
            entrance: Entrance::default(),
            lingering: 0,
            alarm,
            goals: goals::Card::Opening { ticks: 0 },
            shows_timetable: false,
            is_skipping: false,
            keeps_speed: false,
        }
    }

    fn followed_by(&self, career: Career) -> Self {
        Self {
            shows_timetable: self.shows_timetable,
            ..Self::new(career)
        }
    }

    /// The year may begin in a tight spot, so time is stopped.
    fn retried(&self, career: Career) -> Self {
        let mut play = self.followed_by(career);
        play.goals = goals::Card::Hidden;
        play.pace.halt();
        play.sparks.announce(wording::calendar(play.railway()));
        play
    }

    pub fn railway(&self) -> &Railway {
        &self.career.railway
    }

    fn is_lost(&self) -> bool {
        self.railway().outcome() == Some(Outcome::Lost)
    }

    fn run_railway(&mut self, input: &Input, effects: &mut Effects) {
        self.heed_buttons(input, effects);
        match self.wish(input) {
            Some(Ok(command)) => self.command(command, input, effects),
            Some(Err(refusal)) => self.refuse(refusal, effects),
            None => {}
        }
        if !self.builder.is_dragging() {
            self.cursor.let_go();
        }
        self.pass_time(input, effects);
        if self.alarm.watch(&self.career.railway) {
            let place = self
                .alarm
                .dangers()
                .first()
                .map(|it| scene::to_screen(it.at));
            effects.at(place).sound("alarm");
            self.slow_down(effects);
        }
        let railway = &self.career.railway;
        if self.pace.steps() > 0 {
            self.sparks.make_smoke(railway);
        }
        self.popup = (self.popup.take()).and_then(|popup| popup.follow(railway, self.cursor.at));
    }

    /// The tick's steps. They end early when a skip does, or the game slows down.
    fn pass_time(&mut self, input: &Input, effects: &mut Effects) {
        let steps = |play: &Self| match play.is_skipping {
            true => skipping::STEPS_A_TICK,
            false => play.pace.steps().into(),
        };
        let planned = steps(self);
        for _ in 0..planned {
            let calls = (self.is_skipping).then(|| skipping::calls_for_attention(self.railway()));
            let events = self.career.step();
            if let Some(before) = calls {
                self.is_skipping =
                    events.is_empty() && skipping::calls_for_attention(self.railway()) <= before;
            }
            self.react(events, input, effects);
            if steps(self) < planned {
                break;
            }
        }
    }

    fn slow_down(&mut self, effects: &mut Effects) {
        self.is_skipping = false;
        if self.keeps_speed {
            return;
        }
        if self.pace.steps() > 1 {
            effects.sound("slow-down");
            self.sparks.announce(tr("slowed-down"));
        }
        self.pace.slow_down();
    }

    fn command(&mut self, command: Command, input: &Input, effects: &mut Effects) {
        self.sparks.forget_refusal();
        self.is_skipping = false;
        match self.career.railway.command(command) {
            Ok(events) => self.react(events, input, effects),
            Err(refusal) => self.refuse(refusal, effects),
        }
    }

    fn refuse(&mut self, refusal: Refusal, effects: &mut Effects) {
        effects.sound("refuse");
        self.sparks.refuse(refusal, self.cursor.at);
    }

    fn react(&mut self, events: Vec<Event>, input: &Input, effects: &mut Effects) {
        for event in events {
            self.missing_lines.heed(&event);
            sounds::play(&event, self.railway(), effects);
            match event {
                Event::Scored(entry, _)
                    if entry.cause == Cause::Delivery && hints::are_wanted(input.profile()) =>
                {
                    effects.progress(hints::DELIVERED, 1)
                }
                Event::YearBegan => effects.autosave(),
                Event::Ended => self.end(input.profile(), effects),
                _ if alarm::is_urgent(&event) => self.slow_down(effects),
                _ => {}
            }
            self.sparks.show(event, &self.career.railway);
        }
    }

    fn end(&mut self, profile: &Profile, effects: &mut Effects) {
        (self.popup, self.entrance) = (None, Entrance::default());
        if self.is_lost() {
            self.lingering = LINGERING_TICKS;
            return;
        }
        if self.railway().figures().scenario.is_none() {
            effects.autosave();
        }
        let name = match self.career.stage {
            Stage::Difficulty(_) => self.career.level.to_string(),
            Stage::Scenario(index) => Scenario::name(index).to_owned(),
            Stage::Own(_) => return,
        };
        campaign::record_pass(&name, self.railway().stars(), profile, effects);
    }
}

impl shell::Play for Play {
    const INFO: Info = super::INFO;
    const PAGES: &[&dyn Page<Self>] = super::PAGES;
    const MENU_MUSIC: Option<&str> = Some("menu");
    type Level = Figures;
    type Common = Common;

    fn read_level(file: &LevelFile) -> Result<Figures, Words> {
        Ok(Figures::parse(file)?)
    }

    fn start(listed: &Listed, common: &mut Common) -> Result<Self, Words> {
        let rng = Rng::from_rng(&mut common.rng);
        let figures = listed.level().cloned();
        Ok(Self::new(match listed.index as u32 + 1 {
            level @ ..=CAMPAIGN => Career::at_level(level, rng, |_| figures)?,
            _ => Career::on_own_level(&listed.title().to_string(), figures?, rng),
        }))
    }

    fn start_mode(name: &str, lobby: &mut Lobby) -> Option<Result<Self, Words>> {
        let index = SCENARIOS.iter().position(|&it| it == name)?;
        Some(campaign::start_scenario(index, lobby).map(Self::new))
    }

    fn restart(&self, lobby: &mut Lobby) -> Result<Self, Words> {
        Ok(Self::new(match &self.career.stage {
            Stage::Difficulty(_) => campaign::start_at(self.career.level, lobby)?,
            &Stage::Scenario(index) => campaign::start_scenario(index, lobby)?,
            Stage::Own(name) => {
                let rng = Rng::from_rng(&mut lobby.common.rng);
                Career::on_own_level(name, self.railway().figures().clone(), rng)
            }
        }))
    }

    fn tick(&mut self, lobby: &mut Lobby, input: &Input, effects: &mut Effects) -> Option<Go> {
        match self.lingering.checked_sub(1) {
            Some(left) => self.lingering = left,
            None => self.entrance.tick(),
        }
        self.sparks.tick();
        if self.railway().outcome().is_some() {
            return ending::way_on(self, lobby, input);
        }
        if !matches!(input.pressed(), Some(bar::MENU | bar::HELP)) {
            self.run_railway(input, effects);
        }
        None
    }

    fn soundscape(&self, sounds: &mut Soundscape) {
        sounds::declare(&self.career, self.pace, sounds);
    }

    fn widgets(&self, _: &Lobby) -> Vec<Widget> {
        if self.lingering > 0 {
            return Vec::new();
        }
        if self.railway().outcome().is_some() {
            return ending::widgets(&self.career);
        }
        let mut widgets = self.buttons().widgets(self.railway());
        widgets.extend(self.corner());
        if let Some(popup) = &self.popup {
            widgets.extend(popup.widgets(self.railway()));
        }
        // The arrows and Enter work the field.
        widgets.into_iter().map(Widget::unfocusable).collect()
    }

    fn draw(&self, canvas: &mut Canvas) {
        picture::draw(self, canvas);
    }

    fn draw_widget(&self, canvas: &mut Canvas, widget: &Widget, feel: Feel) {
        match self.railway().outcome() {
            Some(_) => canvas.group(Vec2::ZERO, self.entrance.presence(), |canvas| {
                THEME.draw_bold_button(canvas, widget, feel)
            }),
            None if orders::is_button(widget) => orders::draw_button(canvas, widget, feel),
            None if bar::draw_widget(self.railway(), canvas, widget, feel) => {}
            None => builder::draw_widget(canvas, widget, feel),
        }
    }

    fn summary(&self) -> Option<Words> {
        let (railway, level) = (self.railway(), wording::level(&self.career));
        if railway.figures().scenario.is_some() {
            let summary = wording::both(level, wording::calendar(railway));
            return railway.outcome().is_none().then_some(summary);
        }
        let summary = tr("summary")
            .with("level", level)
            .with("year", railway.year());
        (!self.is_lost()).then_some(summary.with("points", railway.score()))
    }

    fn draw_backdrop(game: &Shortlines, canvas: &mut Canvas) {
        let diorama = game.lobby.common.diorama.railway();
        scene::draw_plain(game.play().map_or(diorama, Self::railway), canvas);
    }

    fn takes_escape(&self) -> bool {
        self.railway().outcome().is_none() && self.can_back_out()
    }

    fn report(&self, profile: &Profile) -> Json {
        report::of(self, profile)
    }

    fn resume(&mut self, _: &Setup) -> Result<()> {
        super::refuse_unless_valid(self.career.resume())?;
        self.alarm.resume(&self.career.railway);
        self.sparks.resume();
        Ok(())
    }

    fn upgrade(_: u32, state: &mut Tree) -> Result<()> {
        upgrade::from_version_1(state)
    }
}
