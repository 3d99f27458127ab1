//! A level on screen: the player's hands on it, the passing of time, and the order of drawing.

mod advice;
mod bar;
mod builder;
mod cursor;
mod ending;
mod hints;
mod markers;
mod outlook;
mod popup;
mod report;
mod sounds;
mod sparks;
mod target;
mod wreckage;

use bar::Mode;
use builder::Builder;
use cursor::{Cursor, Gesture};
use igroteka_sdk::LevelFile;
use igroteka_sdk::prelude::*;
use igroteka_sdk::shell::{self, Page};
use igroteka_sdk::state::Tree;
use igroteka_sdk::ui::Pace;
use outlook::Outlook;
use popup::Popup;
use sparks::Sparks;
use target::Target;

use super::{Common, Go, Listed, Lobby, campaign, orders, scene, upgrade, wording};
use crate::Shortlines;
use crate::rules::{
    CAMPAIGN, Career, Cause, Command, Event, Figures, Outcome, Railway, Refusal, Stage,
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
}

impl Play {
    pub(super) fn new(career: Career) -> Self {
        let mut sparks = Sparks::default();
        sparks.announce(wording::level(&career));
        Self {
            career,
            mode: Mode::Dispatch,
            pace: Pace::default(),
            cursor: Cursor::default(),
            builder: Builder::default(),
            popup: None,
            sparks,
            entrance: Entrance::default(),
            lingering: 0,
        }
    }

    pub fn railway(&self) -> &Railway {
        &self.career.railway
    }

    fn is_lost(&self) -> bool {
        self.railway().outcome() == Some(Outcome::Lost)
    }

    fn run_railway(&mut self, input: &Input, effects: &mut Effects) {
        self.pace.tick(input);
        if let Some(mode) = Mode::chosen(input).filter(|&mode| mode != self.mode) {
            self.switch_to(mode);
        }
        if input.key(Key::ESCAPE) {
            self.back_out();
        }
        match self.wish(input) {
            Some(Ok(command)) => self.command(command, input, effects),
            Some(Err(refusal)) => self.refuse(refusal, effects),
            None => {}
        }
        if !self.builder.is_dragging() {
            self.cursor.let_go();
        }
        for _ in 0..self.pace.steps() {
            let events = self.career.railway.step();
            self.react(events, input, effects);
        }
        let railway = &self.career.railway;
        if self.pace.steps() > 0 {
            self.sparks.make_smoke(railway);
        }
        self.popup = (self.popup.take()).and_then(|popup| popup.follow(railway, self.cursor.at));
    }

    fn switch_to(&mut self, mode: Mode) {
        (self.mode, self.entrance) = (mode, Entrance::default());
        self.builder.let_go();
    }

    /// Closes the popup, or else drops the line in hand, or else returns to dispatching.
    fn back_out(&mut self) {
        match (self.popup.take(), self.builder.is_dragging()) {
            (Some(_), _) => {}
            (None, true) => self.builder.let_go(),
            (None, false) => self.switch_to(Mode::Dispatch),
        }
    }

    /// What the player asks of the railway in this tick.
    fn wish(&mut self, input: &Input) -> Option<Result<Command, Refusal>> {
        let railway = &self.career.railway;
        let gesture = self.cursor.tick(railway, self.mode, input);
        self.builder.choose_piece(input);
        if input.pressed() == Some(bar::UNDO) {
            return Some(Ok(Command::Undo));
        }
        if input.pressed() == Some(bar::EMERGENCY) {
            return bar::emergency_stop(railway).map(Ok);
        }
        if let Some(command) = (self.popup.as_ref()).and_then(|popup| popup.command(input)) {
            self.popup = None;
            return Some(Ok(command));
        }
        let at = self.cursor.at;
        match gesture {
            Gesture::Other if self.builder.is_dragging() => self.builder.let_go(),
            Gesture::Other => self.popup = Popup::for_point(railway, at),
            Gesture::Press if self.mode != Mode::Dispatch => {
                self.popup = None;
                self.builder.press(railway, self.mode, at);
            }
            Gesture::Press => {
                let target = self.hovered();
                self.popup = match target {
                    Some(Target::Train(id)) => Popup::for_train(railway, id),
                    _ => None,
                };
                return target?.command().map(Ok);
            }
            Gesture::Hold => self.builder.drag(railway, at),
            Gesture::Release => {
                self.builder.drag(railway, at);
                let clicked = self.hovered().filter(|_| self.builder.is_dragging());
                let work = self.builder.release(&self.career.railway);
                return clicked.and_then(Target::command).map(Ok).or(work);
            }
            Gesture::Idle => self.builder.let_go(),
        }
        None
    }

    /// What a click would act on.
    fn hovered(&self) -> Option<Target> {
        let (at, popup) = (self.cursor.at, self.popup.as_ref());
        if popup.is_some_and(|popup| popup.rect().contains(at)) || self.builder.has_moved() {
            return None;
        }
        let target = Target::at(self.railway(), at)?;
        (self.mode == Mode::Dispatch || target.stands_over(at)).then_some(target)
    }

    fn command(&mut self, command: Command, input: &Input, effects: &mut Effects) {
        self.sparks.forget_refusal();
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
            sounds::play(&event, self.railway(), effects);
            match event {
                Event::Scored(entry, _)
                    if entry.cause == Cause::Delivery && hints::are_wanted(input.profile()) =>
                {
                    effects.progress(hints::DELIVERED, 1)
                }
                Event::YearBegan => effects.autosave(),
                Event::Ended => self.end(effects),
                _ => {}
            }
            self.sparks.show(event, &self.career.railway);
        }
    }

    fn end(&mut self, effects: &mut Effects) {
        (self.popup, self.entrance) = (None, Entrance::default());
        if self.is_lost() {
            self.lingering = LINGERING_TICKS;
            return;
        }
        effects.autosave();
        if matches!(self.career.stage, Stage::Difficulty(_)) {
            effects.progress(&campaign::passed_key(self.career.level), 1);
        }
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

    fn restart(&self, lobby: &mut Lobby) -> Result<Self, Words> {
        let Stage::Own(name) = &self.career.stage else {
            return campaign::start_at(self.career.level, lobby);
        };
        let (figures, rng) = (
            self.railway().figures().clone(),
            Rng::from_rng(&mut lobby.common.rng),
        );
        Ok(Self::new(Career::on_own_level(name, figures, rng)))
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
        let mut widgets = bar::widgets(self.railway(), self.mode, self.pace);
        if bar::emergency_stop(self.railway()).is_some() {
            widgets.push(bar::emergency_button());
        } else if self.mode == Mode::Build {
            widgets.extend(self.builder.palette());
        }
        if let Some(popup) = &self.popup {
            widgets.extend(popup.widgets(self.railway()));
        }
        // The arrows and Enter work the field.
        widgets.into_iter().map(Widget::unfocusable).collect()
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (railway, mood) = (self.railway(), self.sparks.mood());
        let is_live = railway.outcome().is_none();
        let hovered = self.hovered().filter(|_| is_live);
        let is_building = is_live && self.mode != Mode::Dispatch;

        let outlook = hovered.and_then(|target| Outlook::of(railway, target));
        let outlook = outlook.or_else(|| self.popup.as_ref()?.outlook(railway, self.cursor.at));
        let hint = hints::current(railway, self.mode, &canvas.profile()).filter(|_| is_live);

        scene::draw_land(railway, canvas);
        if is_building {
            scene::draw_grid(railway, self.entrance.presence(), canvas);
        }
        if let Some(outlook) = &outlook {
            outlook.draw_way(canvas);
        }
        scene::draw_track(railway, canvas);
        markers::draw_on_ground(railway, canvas);
        if let Some(outlook) = &outlook {
            outlook.draw_obstacles(railway, canvas);
        }
        if is_building && hovered.is_none() {
            self.builder
                .draw(railway, self.mode, self.cursor.at, canvas);
        }
        self.sparks.draw_on_ground(canvas);
        scene::draw_standing(railway, mood, canvas);
        if let Some(target) = hovered {
            target.draw_halo(railway, canvas);
        }
        scene::draw_plot_names(railway, canvas);
        scene::draw_desks(railway, mood, canvas);
        self.sparks.draw_overhead(railway.figures().era, canvas);
        markers::draw_overhead(railway, self.popup.as_ref(), hint.as_ref(), canvas);
        self.sparks.draw_labels(canvas);

        bar::draw(&self.career, canvas);
        if !is_live {
            let presence = self.entrance.presence();
            return canvas.group(Vec2::ZERO, presence, |canvas| {
                ending::draw(&self.career, canvas)
            });
        }
        match hint {
            Some(hint) => hint.draw(advice::line(self), canvas),
            None => advice::draw(self, hovered, outlook.as_ref(), canvas),
        }
        if let Some(popup) = &self.popup {
            popup.draw(railway, canvas);
        }
        self.sparks.draw_refusal(canvas);
        self.cursor.draw(canvas);
    }

    fn draw_widget(&self, canvas: &mut Canvas, widget: &Widget, feel: Feel) {
        match self.railway().outcome() {
            Some(_) => canvas.group(Vec2::ZERO, self.entrance.presence(), |canvas| {
                THEME.draw_bold_button(canvas, widget, feel)
            }),
            None if orders::is_button(widget) => orders::draw_button(canvas, widget, feel),
            None => builder::draw_widget(canvas, widget, feel),
        }
    }

    fn summary(&self) -> Option<Words> {
        let summary = tr("summary")
            .with("level", wording::level(&self.career))
            .with("year", self.railway().year())
            .with("points", self.railway().score());
        (!self.is_lost()).then_some(summary)
    }

    fn draw_backdrop(game: &Shortlines, canvas: &mut Canvas) {
        let diorama = game.lobby.common.diorama.railway();
        scene::draw_plain(game.play().map_or(diorama, Self::railway), canvas);
    }

    fn takes_escape(&self) -> bool {
        self.railway().outcome().is_none() && (self.popup.is_some() || self.mode != Mode::Dispatch)
    }

    fn report(&self, profile: &Profile) -> Json {
        report::of(self, profile)
    }

    fn resume(&mut self, _: &Setup) -> Result<()> {
        super::refuse_unless_valid(self.career.railway.resume())
    }

    fn upgrade(_: u32, state: &mut Tree) -> Result<()> {
        upgrade::from_version_1(state)
    }
}
