//! The game as the player meets it: its screens, and the ways between them.

mod censer;
mod hall;
mod help;
mod level_choice;
mod menu;
mod play;
mod playground;
mod scenery;
mod shelf;
mod style;

use hall::Hall;
use igroteka_sdk::prelude::*;
use level_choice::LevelChoice;
use play::Play;
use playground::Playground;
use shelf::Shelf;

#[derive(Serialize, Deserialize)]
pub struct Zuma {
    shelf: Shelf,
    rng: Rng,
    playground: Playground,
    /// It waits here while the player visits the menus.
    play: Option<Play>,
    screen: Screen,
    entrance: Entrance,
}

#[derive(Serialize, Deserialize)]
enum Screen {
    Menu,
    Levels(LevelChoice),
    Hall(Hall),
    Help,
    Play,
}

/// Where a screen sends the player.
enum Go {
    To(Screen),
    Level(usize),
}

impl Zuma {
    fn go(&mut self, go: Go) {
        self.play.take_if(|play| play.is_over());
        self.entrance = Entrance::default();
        self.screen = match go {
            Go::To(screen) => screen,
            Go::Level(index) => match self.shelf.level(index) {
                Ok(level) => {
                    self.play = Some(Play::new(
                        index,
                        level.clone(),
                        Rng::from_rng(&mut self.rng),
                    ));
                    Screen::Play
                }
                Err(_) => Screen::Levels(LevelChoice::default()),
            },
        };
    }

    fn playing(&self) -> Option<&Play> {
        self.play
            .as_ref()
            .filter(|_| matches!(self.screen, Screen::Play))
    }
}

impl Game for Zuma {
    const INFO: Info = Info::new("zuma", "Zuma 17")
        .assets(assets!("$CARGO_MANIFEST_DIR/../../assets/zuma"))
        .theme(style::THEME);

    fn new(setup: &Setup) -> Result<Self> {
        let mut rng = setup.rng();
        let mut zuma = Self {
            shelf: Shelf::new(setup.levels()),
            playground: Playground::new(&mut rng),
            rng,
            play: None,
            screen: Screen::Menu,
            entrance: Entrance::default(),
        };
        if let Some(index) = setup.chosen_level()? {
            zuma.shelf.level(index)?;
            zuma.go(Go::Level(index));
        }
        Ok(zuma)
    }

    fn tick(&mut self, input: &Input, effects: &mut Effects) {
        self.entrance.tick();
        let go = match (&mut self.screen, &mut self.play) {
            _ if input.pressed() == Some(censer::ID) => Some(Go::To(Screen::Menu)),
            (Screen::Play, Some(play)) => play.tick(&self.shelf, input, effects),
            (Screen::Menu | Screen::Play, _) => {
                self.playground.tick(input);
                menu::tick(input, effects)
            }
            (Screen::Levels(choice), waiting) => choice.tick(&self.shelf, waiting.is_some(), input),
            (Screen::Hall(hall), _) => hall.tick(input, effects),
            (Screen::Help, _) => help::tick(input),
        };
        if let Some(go) = go {
            let is_level = matches!(go, Go::Level(_));
            self.go(go);
            if is_level && self.playing().is_some() {
                effects.new_run();
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        if let Some(play) = self.playing() {
            play.draw(&self.shelf, canvas);
            canvas
                .rect(SCREEN)
                .fill(style::PAPER)
                .opacity(1.0 - self.entrance.presence());
            return;
        }
        style::draw_backdrop(canvas);
        canvas.group(Vec2::ZERO, self.entrance.presence(), |canvas| {
            match &self.screen {
                Screen::Menu | Screen::Play => menu::draw(&self.playground, canvas),
                Screen::Levels(choice) => choice.draw(&self.shelf, canvas),
                Screen::Hall(hall) => hall.draw(&self.shelf, canvas),
                Screen::Help => help::draw(canvas),
            }
        });
    }

    fn widgets(&self, profile: &Profile) -> Vec<Widget> {
        match (&self.screen, &self.play) {
            (Screen::Play, Some(play)) => play.widgets(&self.shelf),
            (Screen::Menu | Screen::Play, waiting) => menu::widgets(waiting.is_some()),
            (Screen::Levels(choice), _) => choice.widgets(&self.shelf, profile),
            (Screen::Hall(_), _) => hall::widgets(),
            (Screen::Help, _) => help::widgets(),
        }
    }

    fn pause_widgets(&self) -> Vec<Widget> {
        vec![censer::widget()]
    }

    fn draw_widget(&self, canvas: &mut Canvas, widget: &Widget, feel: Feel) {
        if widget.id == censer::ID {
            return censer::draw(canvas, widget, feel);
        }
        if let Some(play) = self.playing() {
            return play.draw_widget(canvas, widget, feel);
        }
        canvas.group(Vec2::ZERO, self.entrance.presence(), |canvas| {
            match &self.screen {
                Screen::Levels(_) => level_choice::draw_widget(&self.shelf, canvas, widget, feel),
                Screen::Hall(_) => hall::draw_escape(canvas, widget, feel),
                _ => style::draw_button(canvas, widget, feel),
            }
        });
    }

    fn draw_thumbnail(&self, canvas: &mut Canvas) {
        if let (Some(waiting), None) = (&self.play, self.playing()) {
            waiting.draw(&self.shelf, canvas);
        }
    }

    fn summary(&self) -> Option<Words> {
        self.play.as_ref()?.summary(&self.shelf)
    }

    fn report(&self, profile: &Profile) -> Json {
        let phase = match (&self.screen, &self.play) {
            (Screen::Play, Some(play)) => return play.report(),
            (Screen::Menu | Screen::Play, _) => "menu",
            (Screen::Levels(_), _) => "levels",
            (Screen::Hall(_), _) => return hall::report(&self.shelf, profile),
            (Screen::Help, _) => "help",
        };
        json!({ "phase": phase })
    }
}
