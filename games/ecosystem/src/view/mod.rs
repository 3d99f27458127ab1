//! The ecosystem in the window: its screens, and the ways between them.

mod help;
mod menu;
mod play;
mod style;

use igroteka_sdk::LevelFile;
use igroteka_sdk::addon::Addon;
use igroteka_sdk::prelude::*;
use menu::{Choice, Menu};
use play::{Exit, Play};

use crate::rules::Rulebook;

#[derive(Serialize, Deserialize)]
pub struct Ecosystem {
    /// The seed of every world that is opened from the menu.
    seed: u64,
    /// It waits here while the player visits the menu.
    play: Option<Play>,
    screen: Screen,
    entrance: Entrance,
    /// What is installed now, which may not be what a save began with.
    #[serde(skip)]
    worlds: Vec<LevelFile>,
    #[serde(skip)]
    addons: Vec<Addon>,
    /// The kinds that the menu shows.
    #[serde(skip)]
    installed: Rulebook,
}

#[derive(Serialize, Deserialize)]
enum Screen {
    Menu(Menu),
    Help { from_play: bool },
    Play,
}

impl Ecosystem {
    fn show(&mut self, screen: Screen) {
        (self.screen, self.entrance) = (screen, Entrance::default());
    }

    fn take_stock(&mut self, setup: &Setup) {
        self.worlds = setup.levels().to_vec();
        self.addons = setup.addons().to_vec();
        self.installed = Rulebook::with(&self.addons).0;
    }

    fn open(&mut self, world: usize) -> Result<(), Words> {
        self.play = Some(Play::open(&self.worlds[world], self.seed, &self.addons)?);
        self.show(Screen::Play);
        Ok(())
    }

    fn choose(&mut self, choice: Choice, effects: &mut Effects) {
        match choice {
            Choice::World(world) => match self.open(world) {
                Ok(()) => effects.new_run(),
                Err(problem) => {
                    effects.sound("refuse");
                    self.screen = Screen::Menu(Menu::telling(problem));
                }
            },
            Choice::Continue => self.show(Screen::Play),
            Choice::Help => self.show(Screen::Help { from_play: false }),
            Choice::Leave => effects.leave(),
        }
    }

    fn playing(&self) -> Option<&Play> {
        self.play
            .as_ref()
            .filter(|_| matches!(self.screen, Screen::Play))
    }
}

impl Game for Ecosystem {
    const INFO: Info = Info::new("ecosystem", "Ecosystem")
        .assets(crate::ASSETS)
        .theme(style::THEME)
        .command(crate::console::run);

    fn new(setup: &Setup) -> Result<Self> {
        let mut ecosystem = Self {
            seed: setup.seed(),
            play: None,
            screen: Screen::Menu(Menu::default()),
            entrance: Entrance::default(),
            worlds: Vec::new(),
            addons: Vec::new(),
            installed: Rulebook::default(),
        };
        ecosystem.take_stock(setup);
        if let Some(world) = setup.chosen_level()? {
            ecosystem.open(world)?;
        }
        Ok(ecosystem)
    }

    fn needs(&self) -> Vec<String> {
        self.play.as_ref().map_or(Vec::new(), Play::addons)
    }

    fn resume(&mut self, setup: &Setup) -> Result<()> {
        self.take_stock(setup);
        let sound = match &mut self.play {
            Some(play) => play.resume(&self.addons).is_some(),
            None => matches!(
                self.screen,
                Screen::Menu(_) | Screen::Help { from_play: false }
            ),
        };
        Ok(sound.then_some(()).ok_or_else(|| tr("save-unsound"))?)
    }

    fn tick(&mut self, input: &Input, effects: &mut Effects) {
        self.entrance.tick();
        match (&mut self.screen, &mut self.play) {
            (Screen::Menu(menu), waiting) => {
                if let Some(choice) = menu.tick(&self.worlds, waiting.is_some(), input) {
                    self.choose(choice, effects);
                }
            }
            (Screen::Help { from_play: true }, _) if help::is_closed(input) => {
                self.show(Screen::Play)
            }
            (Screen::Help { .. }, _) if help::is_closed(input) => {
                self.show(Screen::Menu(Menu::default()))
            }
            (Screen::Play, Some(play)) => match play.tick(&self.addons, input, effects) {
                Some(Exit::Menu) => self.show(Screen::Menu(Menu::default())),
                Some(Exit::Help) => self.show(Screen::Help { from_play: true }),
                None => {}
            },
            (Screen::Help { .. } | Screen::Play, _) => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        if let Some(play) = self.playing() {
            play.draw(canvas);
            canvas
                .rect(SCREEN)
                .fill(style::PAPER)
                .opacity(1.0 - self.entrance.presence());
            return;
        }
        canvas.sprite("backdrop", SCREEN.centre());
        canvas.group(Vec2::ZERO, self.entrance.presence(), |canvas| {
            match &self.screen {
                Screen::Menu(menu) => menu.draw(&self.installed, canvas),
                _ => help::draw(canvas),
            }
        });
    }

    fn widgets(&self, _: &Profile) -> Vec<Widget> {
        match (&self.screen, &self.play) {
            (Screen::Menu(menu), waiting) => menu.widgets(&self.worlds, waiting.is_some()),
            (Screen::Play, Some(play)) => play.widgets(),
            _ => help::widgets(),
        }
    }

    fn draw_widget(&self, canvas: &mut Canvas, widget: &Widget, feel: Feel) {
        canvas.group(Vec2::ZERO, self.entrance.presence(), |canvas| {
            match self.playing() {
                Some(play) => play.draw_widget(canvas, widget, feel),
                None => menu::draw_widget(&self.worlds, canvas, widget, feel),
            }
        });
    }

    fn draw_thumbnail(&self, canvas: &mut Canvas) {
        if let Some(play) = &self.play {
            play.draw_world(canvas);
        }
    }

    fn summary(&self) -> Option<Words> {
        self.play.as_ref().map(Play::summary)
    }

    fn report(&self, _: &Profile) -> Json {
        match (self.playing(), &self.screen) {
            (Some(play), _) => play.report(),
            (None, Screen::Menu(_)) => json!({ "phase": "menu" }),
            (None, _) => json!({ "phase": "help" }),
        }
    }
}
