//! The game as the player meets it: its screens, and the ways between them.

mod help;
mod keys;
mod map_choice;
mod menu;
mod play;
mod scene;
mod shelf;
mod style;
mod wording;

use igroteka_sdk::prelude::*;
use map_choice::MapChoice;
use play::Play;
use shelf::Entry;

use crate::rules::{Battle, Difficulty};

#[derive(Serialize, Deserialize)]
pub struct TowerDefence {
    /// It waits here while the player visits the menus.
    play: Option<Play>,
    screen: Screen,
    entrance: Entrance,
    /// What is installed now. A battle has its own copy of its map.
    #[serde(skip)]
    shelf: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
enum Screen {
    Menu,
    Maps(MapChoice),
    Help {
        from_play: bool,
    },
    /// Asks whether the battle that waits should be left for this one.
    Abandon(Start),
    Play,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Start {
    /// An index on the shelf.
    map: usize,
    difficulty: Difficulty,
}

/// Where a screen sends the player.
enum Go {
    To(Screen),
    Start(Start),
    /// The same map and difficulty, afresh.
    Again,
    /// The map after this one, at the same difficulty.
    NextMap,
}

impl TowerDefence {
    /// The battle that is being fought, or that waits behind the menus.
    pub fn battle(&self) -> Option<&Battle> {
        Some(&self.play.as_ref()?.battle)
    }

    fn playing(&self) -> Option<&Play> {
        (self.play.as_ref()).filter(|_| matches!(self.screen, Screen::Play))
    }

    fn open(&self, start: Start) -> Result<Play> {
        let entry = self.shelf.get(start.map).ok_or("no such map")?;
        let battle = Battle::new(entry.map.clone()?, start.difficulty);
        Ok(Play::new(entry.name.clone(), battle))
    }

    /// The next map on the shelf that can be played.
    fn after(&self, play: &Play) -> Option<Start> {
        let entries = self.shelf.iter().enumerate();
        let mut later = entries.skip_while(|(_, it)| it.name != play.name).skip(1);
        let (map, _) = later.find(|(_, it)| it.map.is_ok())?;
        let difficulty = play.battle.difficulty();
        Some(Start { map, difficulty })
    }

    fn go(&mut self, go: Go, effects: &mut Effects) {
        let over = self.play.take_if(|play| play.battle.outcome().is_some());
        let must_ask = self.play.is_some() && !matches!(self.screen, Screen::Abandon(_));
        let (screen, fresh) = match go {
            Go::To(screen) => (screen, None),
            Go::Start(start) if must_ask => (Screen::Abandon(start), None),
            Go::Start(start) => (Screen::Play, self.open(start).ok()),
            Go::NextMap => {
                let next = over.and_then(|over| self.after(&over));
                (Screen::Play, next.and_then(|start| self.open(start).ok()))
            }
            Go::Again => (Screen::Play, over.map(Play::afresh)),
        };
        if fresh.is_some() {
            effects.new_run();
        }
        self.play = fresh.or(self.play.take());
        (self.screen, self.entrance) = (screen, Entrance::default());
    }
}

impl Game for TowerDefence {
    const INFO: Info = Info::new("tower-defence", "Tower Defence")
        .assets(crate::ASSETS)
        .theme(style::THEME);

    fn new(setup: &Setup) -> Result<Self> {
        let mut game = Self {
            play: None,
            screen: Screen::Menu,
            entrance: Entrance::default(),
            shelf: shelf::read(setup.levels()),
        };
        if let Some(map) = setup.chosen_level()? {
            let difficulty = Difficulty::Normal;
            game.play = Some(game.open(Start { map, difficulty })?);
            game.screen = Screen::Play;
        }
        Ok(game)
    }

    fn resume(&mut self, setup: &Setup) -> Result<()> {
        self.shelf = shelf::read(setup.levels());
        let is_valid = self.battle().is_none_or(Battle::is_valid);
        Ok(is_valid.then_some(()).ok_or_else(|| tr("save-unsound"))?)
    }

    fn tick(&mut self, input: &Input, effects: &mut Effects) {
        self.entrance.tick();
        let go = match (&mut self.screen, &mut self.play, input.pressed()) {
            (Screen::Play, Some(play), _) => play.tick(input, effects),
            (Screen::Menu | Screen::Play, ..) => menu::tick(input, effects),
            (Screen::Maps(choice), ..) => choice.tick(&self.shelf, input),
            (Screen::Abandon(start), _, Some(Dialog::CONFIRM)) => Some(Go::Start(*start)),
            (Screen::Help { from_play: true }, _, Some(style::BACK)) => Some(Go::To(Screen::Play)),
            (_, _, Some(style::BACK | Dialog::CANCEL)) => Some(Go::To(Screen::Menu)),
            (Screen::Help { .. } | Screen::Abandon(_), ..) => None,
        };
        if let Some(go) = go {
            self.go(go, effects);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let presence = self.entrance.presence();
        if let Some(play) = self.playing() {
            play.draw(canvas);
            canvas
                .rect(SCREEN)
                .fill(style::WOOD)
                .opacity(1.0 - presence);
            return;
        }
        canvas.sprite("backdrop", SCREEN.centre());
        let any_map = || self.shelf.iter().find_map(|entry| entry.map.as_ref().ok());
        canvas.group(Vec2::ZERO, presence, |canvas| match &self.screen {
            Screen::Menu | Screen::Play => menu::draw(self.play.is_some(), canvas),
            Screen::Maps(choice) => choice.draw(&self.shelf, canvas),
            Screen::Help { .. } => {
                help::draw(self.battle().map(Battle::map).or_else(any_map), canvas)
            }
            Screen::Abandon(_) => Dialog::abandon().draw(canvas, &style::THEME),
        });
    }

    fn widgets(&self, _: &Profile) -> Vec<Widget> {
        match (&self.screen, &self.play) {
            (Screen::Play, Some(play)) => play.widgets(self.after(play).is_some()),
            (Screen::Menu | Screen::Play, waiting) => menu::widgets(waiting.is_some()),
            (Screen::Maps(choice), _) => choice.widgets(&self.shelf),
            (Screen::Help { .. }, _) => help::widgets(),
            (Screen::Abandon(_), _) => Dialog::abandon().widgets().into(),
        }
    }

    fn draw_widget(&self, canvas: &mut Canvas, widget: &Widget, feel: Feel) {
        canvas.group(Vec2::ZERO, self.entrance.presence(), |canvas| {
            match self.playing() {
                Some(play) => play.draw_widget(canvas, widget, feel),
                None => map_choice::draw_widget(&self.shelf, canvas, widget, feel),
            }
        });
    }

    fn draw_thumbnail(&self, canvas: &mut Canvas) {
        if let (Some(waiting), None) = (&self.play, self.playing()) {
            waiting.draw(canvas);
        }
    }

    fn summary(&self) -> Option<Words> {
        self.play.as_ref()?.summary()
    }

    fn report(&self, profile: &Profile) -> Json {
        let phase = match (&self.screen, &self.play) {
            (Screen::Play, Some(play)) => return play.report(profile),
            (Screen::Menu | Screen::Play | Screen::Abandon(_), _) => "menu",
            (Screen::Maps(_), _) => "maps",
            (Screen::Help { .. }, _) => "help",
        };
        json!({ "phase": phase })
    }
}
