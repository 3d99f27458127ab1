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
use igroteka_sdk::LevelFile;
use igroteka_sdk::prelude::*;
use igroteka_sdk::shell::{self, Page, Tag};
use igroteka_sdk::state::Tree;
use igroteka_sdk::ui::Pace;
use inspector::Inspector;
use sparks::Sparks;

use super::style::{THEME, WOOD};
use super::{Go, Listed, Lobby, scene, stars, upgrade, wording};
use crate::TowerDefence;
use crate::rules::{Battle, Cell, Command, Difficulty, Event, Map, Outcome, TowerKind};

/// Where the map is on the screen.
const FIELD: Rect = scene::AREA.shifted(vec2(0.0, 64.0));

#[derive(Serialize, Deserialize)]
pub struct Play {
    map: Tag,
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
    fn new(map: Tag, battle: Battle) -> Self {
        Self {
            map,
            battle,
            pace: Pace::default(),
            hand: Hand::default(),
            intent: Intent::Nothing,
            sparks: Sparks::default(),
            aftermath: 0,
        }
    }

    pub(super) fn of(listed: &Listed, difficulty: Difficulty) -> Result<Self, Words> {
        let battle = Battle::new(listed.level()?.clone(), difficulty);
        Ok(Self::new(listed.tag(), battle))
    }

    fn placing(&self) -> Option<TowerKind> {
        match self.intent {
            Intent::Placing(kind) => Some(kind),
            Intent::Nothing | Intent::Inspecting(_) => None,
        }
    }

    fn fight(&mut self, input: &Input, effects: &mut Effects) {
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
    }

    /// What the player asks of the battle in this tick.
    fn wish(&mut self, input: &Input) -> Option<Command> {
        let clicked = self.hand.tick(input);
        if let Some(kind) = shop::chosen(input) {
            (self.intent, self.hand.has_moved) = (Intent::Placing(kind), false);
        }
        let is_cancelled = input.key(Key::ESCAPE) || input.key(Key::BACKSPACE);
        if is_cancelled || input.clicked(Button::Right).is_some() || shop::is_refused(input) {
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
                if i64::from(stars) > stars::earned(&self.map, difficulty, profile) =>
            {
                effects.progress(&stars::key(&self.map, difficulty, profile), stars.into())
            }
            _ => {}
        }
    }
}

impl shell::Play for Play {
    const INFO: Info = super::INFO;
    const PAGES: &[&dyn Page<Self>] = super::PAGES;
    const LINKS: &[(&str, &str)] = &[("play", "maps")];
    const MENU_MUSIC: Option<&str> = Some("menu");
    type Level = Map;
    type Common = ();

    fn read_level(file: &LevelFile) -> Result<Map, Words> {
        Ok(Map::parse(file)?)
    }

    fn level_title(name: &str) -> Words {
        tr(format!("map-{name}"))
    }

    fn start(listed: &Listed, _: &mut ()) -> Result<Self, Words> {
        Self::of(listed, Difficulty::Normal)
    }

    fn restart(&self, _: &mut Lobby) -> Result<Self, Words> {
        let battle = Battle::new(self.battle.map().clone(), self.battle.difficulty());
        Ok(Self::new(self.map.clone(), battle))
    }

    fn tick(&mut self, lobby: &mut Lobby, input: &Input, effects: &mut Effects) -> Option<Go> {
        self.sparks.tick();
        if self.battle.outcome().is_some() {
            self.aftermath = self.aftermath.saturating_add(1);
            return ending::way_on(self, lobby, input);
        }
        if !matches!(input.pressed(), Some(top_bar::MENU | top_bar::HELP)) {
            self.fight(input, effects);
        }
        None
    }

    fn soundscape(&self, sounds: &mut Soundscape) {
        sounds::declare(&self.battle, sounds);
    }

    fn draw_backdrop(_: &TowerDefence, canvas: &mut Canvas) {
        canvas.sprite("backdrop", SCREEN.centre());
    }

    fn widgets(&self, lobby: &Lobby) -> Vec<Widget> {
        if let Some(outcome) = self.battle.outcome() {
            let has_next_map = lobby.levels.after(&self.map).is_some();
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

    fn draw(&self, canvas: &mut Canvas) {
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
        top_bar::draw(&self.map, battle, canvas);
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

    fn draw_widget(&self, canvas: &mut Canvas, widget: &Widget, feel: Feel) {
        match self.battle.outcome() {
            Some(_) => canvas.group(Vec2::ZERO, ending::presence(self.aftermath), |canvas| {
                THEME.draw_bold_button(canvas, widget, feel)
            }),
            None => shop::draw_widget(&self.battle, canvas, widget, feel),
        }
    }

    fn summary(&self) -> Option<Words> {
        let summary = tr("summary")
            .with("map", self.map.title())
            .with("wave", self.battle.wave())
            .with("waves", self.battle.map().waves.len());
        self.battle.outcome().is_none().then_some(summary)
    }

    fn takes_escape(&self) -> bool {
        self.battle.outcome().is_none() && !matches!(self.intent, Intent::Nothing)
    }

    fn report(&self, profile: &Profile) -> Json {
        report::of(self, profile)
    }

    fn resume(&mut self, _: &Setup) -> Result<()> {
        match self.battle.is_valid() {
            true => Ok(()),
            false => Err(tr("save-unsound").into()),
        }
    }

    fn upgrade(_: u32, state: &mut Tree) -> Result<()> {
        upgrade::from_version_1(state)
    }
}
