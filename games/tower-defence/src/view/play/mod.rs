//! A battle on screen: the player's hands on it, the passing of time, and the order of drawing.

mod card;
mod ending;
mod hand;
mod hints;
mod inspector;
mod preview;
mod report;
mod shop;
mod sounds;
mod sparks;
mod top_bar;

use hand::Hand;
use igroteka_sdk::prelude::*;
use igroteka_sdk::ui::Pace;
use inspector::Inspector;
use sparks::Sparks;

use super::shelf::Name;
use super::style::{THEME, WOOD};
use super::{Go, Screen, scene, wording};
use crate::rules::{Battle, Cell, Command, Event, Outcome, TowerKind};

/// Where the map is on the screen.
const FIELD: Rect = scene::AREA.shifted(vec2(0.0, 64.0));

#[derive(Serialize, Deserialize)]
pub struct Play {
    pub name: Name,
    pub battle: Battle,
    pace: Pace,
    hand: Hand,
    intent: Intent,
    sparks: Sparks,
    /// Ticks since the battle was decided.
    aftermath: u32,
}

/// What the player is in the middle of.
#[derive(Clone, Copy, Serialize, Deserialize)]
enum Intent {
    Nothing,
    Placing(TowerKind),
    Inspecting(Inspector),
}

impl Play {
    pub fn new(name: Name, battle: Battle) -> Self {
        Self {
            name,
            battle,
            pace: Pace::default(),
            hand: Hand::default(),
            intent: Intent::Nothing,
            sparks: Sparks::default(),
            aftermath: 0,
        }
    }

    pub fn afresh(self) -> Self {
        let battle = Battle::new(self.battle.map().clone(), self.battle.difficulty());
        Self::new(self.name, battle)
    }

    fn placing(&self) -> Option<TowerKind> {
        match self.intent {
            Intent::Placing(kind) => Some(kind),
            Intent::Nothing | Intent::Inspecting(_) => None,
        }
    }

    pub fn tick(&mut self, input: &Input, effects: &mut Effects) -> Option<Go> {
        self.sparks.tick();
        if self.battle.outcome().is_some() {
            self.aftermath = self.aftermath.saturating_add(1);
            return ending::tick(input);
        }
        match input.pressed() {
            Some(top_bar::MENU) => return Some(Go::To(Screen::Menu)),
            Some(top_bar::HELP) => return Some(Go::To(Screen::Help { from_play: true })),
            _ => {}
        }
        self.pace.tick(input);
        let mut events = Vec::new();
        if let Some(command) = self.wish(input) {
            events = self.command(command, input, effects);
        }
        for _ in 0..self.pace.steps() {
            events.extend(self.battle.step());
        }
        sounds::play(&events, &self.battle, effects);
        for event in events {
            self.keep(&event, input.profile(), effects);
            self.sparks.show(event, &self.battle);
        }
        None
    }

    /// What the player asks of the battle in this tick.
    fn wish(&mut self, input: &Input) -> Option<Command> {
        let clicked = self.hand.tick(input);
        if let Some(kind) = shop::chosen(input) {
            (self.intent, self.hand.has_moved) = (Intent::Placing(kind), false);
        }
        let is_dropped = input.clicked(Button::Right).is_some() || input.key(Key::BACKSPACE);
        if is_dropped || shop::is_refused(input) {
            self.intent = Intent::Nothing;
        }
        if input.pressed() == Some(shop::READY) {
            return Some(Command::Ready);
        }
        match (&mut self.intent, clicked) {
            (Intent::Placing(kind), Some(cell)) => return Some(Command::Build(*kind, cell)),
            (Intent::Inspecting(inspector), None) => {
                return inspector.tick(&self.battle, &self.hand, input);
            }
            // A click on the inspector's own panel, beside its buttons.
            (Intent::Inspecting(inspector), _) if self.hand.is_over(inspector.rect) => {}
            (Intent::Nothing, Some(cell)) if self.battle.check_site(cell).is_ok() => {
                self.sparks.say(tr("choose-tower-first"), cell.centre())
            }
            (_, Some(cell)) => {
                let inspector = Inspector::of(&self.battle, cell);
                self.intent = inspector.map_or(Intent::Nothing, Intent::Inspecting);
            }
            (_, None) => {}
        }
        None
    }

    fn command(&mut self, command: Command, input: &Input, effects: &mut Effects) -> Vec<Event> {
        let outcome = self.battle.command(command);
        match (&outcome, command) {
            (Ok(_), Command::Build(..)) if input.shift_held() => {}
            (Ok(_), Command::Build(..) | Command::Sell(_)) => self.intent = Intent::Nothing,
            (Ok(_), _) => {}
            (&Err(refusal), _) => {
                effects.sound("refuse");
                let at = self.hand.cell().map_or(scene::AREA.centre(), Cell::centre);
                self.sparks.say(wording::refusal(refusal), at);
            }
        }
        outcome.unwrap_or_default()
    }

    /// What outlives the moment: the autosave after a wave, and a victory's stars.
    fn keep(&self, event: &Event, profile: &Profile, effects: &mut Effects) {
        let difficulty = self.battle.difficulty();
        match (event, self.battle.outcome()) {
            (Event::WaveCleared, _) => effects.autosave(),
            (Event::Ended, Some(Outcome::Won { stars }))
                if i64::from(stars) > self.name.stars(difficulty, profile) =>
            {
                effects.progress(&self.name.key(difficulty), stars.into())
            }
            _ => {}
        }
    }

    pub fn widgets(&self, has_next_map: bool) -> Vec<Widget> {
        if let Some(outcome) = self.battle.outcome() {
            return ending::widgets(outcome, self.aftermath, has_next_map);
        }
        let mut widgets = top_bar::widgets(self.pace);
        widgets.extend(shop::widgets(&self.battle, self.placing()));
        if let Intent::Inspecting(inspector) = self.intent {
            widgets.extend(inspector.widgets(&self.battle));
        }
        // The arrows and Enter work the field.
        widgets.into_iter().map(Widget::unfocusable).collect()
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (battle, is_live) = (&self.battle, self.battle.outcome().is_none());
        canvas.group(FIELD.corner(), 1.0, |canvas| {
            scene::draw_ground(battle.map(), canvas);
            if is_live {
                self.hand.draw_on_ground(battle, self.intent, canvas);
            }
            scene::draw_standing(battle, canvas);
            if is_live {
                self.hand.draw_overhead(battle, self.intent, canvas);
            }
            self.sparks.draw(canvas);
        });
        for strip in [top_bar::STRIP, shop::STRIP] {
            canvas.rect(strip.inset(-2.0)).fill(THEME.accent);
            canvas.rect(strip).fill(WOOD);
        }
        // The keepers of the top row stand taller than the field, and look over the strip.
        canvas.clipped(
            Rect {
                height: FIELD.y,
                ..SCREEN
            },
            |canvas| {
                canvas.group(FIELD.corner(), 1.0, |canvas| {
                    scene::draw_top_row(battle, canvas)
                })
            },
        );
        top_bar::draw(&self.name, battle, canvas);
        if let Some(outcome) = battle.outcome() {
            return ending::draw(self, outcome, canvas);
        }
        preview::draw(battle, self.hand.pointer(), canvas);
        // The inspector may stand where a hint would.
        if let Intent::Inspecting(inspector) = self.intent {
            inspector.draw(battle, canvas);
        } else if let Some(hint) = hints::current(self, &canvas.profile()) {
            hint.draw(canvas);
        }
        shop::draw_card(battle, self.placing(), &self.hand, canvas);
    }

    pub fn draw_widget(&self, canvas: &mut Canvas, widget: &Widget, feel: Feel) {
        match self.battle.outcome() {
            Some(_) => canvas.group(Vec2::ZERO, ending::presence(self.aftermath), |canvas| {
                THEME.draw_bold_button(canvas, widget, feel)
            }),
            None => shop::draw_widget(&self.battle, canvas, widget, feel),
        }
    }

    pub fn summary(&self) -> Option<Words> {
        let summary = tr("summary")
            .with("map", self.name.title())
            .with("wave", self.battle.wave())
            .with("waves", self.battle.map().waves.len());
        self.battle.outcome().is_none().then_some(summary)
    }
}
