//! The game as the player meets it: its screens, and the ways between them.

mod diorama;
mod help;
mod keys;
mod menu;
mod orders;
mod play;
mod practice;
mod scene;
mod shelf;
mod style;
mod vignette;
mod wording;

use diorama::Diorama;
use igroteka_sdk::prelude::*;
use play::Play;
use practice::Practice;
use shelf::{Shelf, Start};

use crate::rules::{Career, Railway};
use style::THEME;

#[derive(Serialize, Deserialize)]
pub struct Shortlines {
    rng: Rng,
    /// It waits here while the player visits the menus.
    play: Option<Play>,
    diorama: Diorama,
    screen: Screen,
    entrance: Entrance,
    /// What is installed now. A level under way has its own copy of its figures.
    #[serde(skip)]
    shelf: Shelf,
}

#[derive(Serialize, Deserialize)]
enum Screen {
    Menu,
    Practice(Practice),
    Help {
        from_play: bool,
    },
    /// Asks whether the game that waits should be left for this one.
    Abandon(Start),
    Play,
}

/// Where a screen sends the player.
enum Go {
    To(Screen),
    Start(Start),
    NextLevel,
}

impl Shortlines {
    /// The level that is being played, or that waits behind the menus.
    pub fn railway(&self) -> Option<&Railway> {
        Some(&self.play.as_ref()?.career.railway)
    }

    fn playing(&self) -> Option<&Play> {
        let is_shown = matches!(self.screen, Screen::Play);
        self.play.as_ref().filter(|_| is_shown)
    }

    fn go(&mut self, go: Go, effects: &mut Effects) -> Result<(), Words> {
        let is_asking = matches!(self.screen, Screen::Abandon(_));
        self.screen = match (go, &self.play) {
            (Go::To(screen), _) => screen,
            (Go::Start(start), Some(play)) if !play.is_lost() && !is_asking => {
                Screen::Abandon(start)
            }
            (Go::Start(start), _) => {
                let career = self.shelf.start(start, Rng::from_rng(&mut self.rng))?;
                effects.new_run();
                self.begin(career)
            }
            (Go::NextLevel, Some(play)) => {
                let career = play.career.next(|number| self.shelf.figures(number))?;

                self.begin(career)
            }
            (Go::NextLevel, None) => Screen::Menu,
        };
        self.play.take_if(|play| play.is_lost());
        self.entrance = Entrance::default();
        Ok(())
    }

    fn begin(&mut self, career: Career) -> Screen {
        self.play = Some(Play::new(career));
        Screen::Play
    }
}

impl Game for Shortlines {
    const INFO: Info = Info::new("shortlines", "Shortlines")
        .assets(crate::ASSETS)
        .theme(THEME);

    fn new(setup: &Setup) -> Result<Self> {
        let mut rng = setup.rng();
        let mut game = Self {
            diorama: Diorama::new(&mut rng)?,
            rng,
            play: None,
            screen: Screen::Menu,
            entrance: Entrance::default(),
            shelf: Shelf::new(setup),
        };
        if let Some(index) = setup.chosen_level()? {
            game.go(Go::Start(Start::of_file(index)), &mut Effects::default())?;
        }
        Ok(game)
    }

    fn resume(&mut self, setup: &Setup) -> Result<()> {
        self.shelf = Shelf::new(setup);
        let play = self.play.as_mut();
        let sound = self.diorama.resume() && play.is_none_or(|it| it.career.railway.resume());
        Ok(sound.then_some(()).ok_or_else(|| tr("save-unsound"))?)
    }

    fn tick(&mut self, input: &Input, effects: &mut Effects) {
        self.entrance.tick();
        if self.play.is_none() {
            self.diorama.tick(&mut self.rng);
        }
        let go = match (&mut self.screen, &mut self.play, input.pressed()) {
            (Screen::Play, Some(play), _) => play.tick(&self.shelf, input, effects),
            (Screen::Menu | Screen::Play, ..) => menu::tick(input, effects),
            (Screen::Practice(practice), ..) => practice.tick(&self.shelf, input),
            (Screen::Help { from_play: true }, _, Some(style::BACK)) => Some(Go::To(Screen::Play)),
            (Screen::Abandon(start), _, Some(Dialog::CONFIRM)) => Some(Go::Start(*start)),
            (_, _, Some(style::BACK | Dialog::CANCEL)) => Some(Go::To(Screen::Menu)),
            (Screen::Help { .. } | Screen::Abandon(_), ..) => None,
        };
        if let Some(Err(problem)) = go.map(|go| self.go(go, effects)) {
            effects.sound("refuse");
            effects.notice(problem);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let presence = self.entrance.presence();
        if let Some(play) = self.playing() {
            play.draw(canvas);
            canvas
                .rect(SCREEN)
                .fill(style::ENAMEL)
                .opacity(1.0 - presence);
            return;
        }
        scene::draw_plain(self.railway().unwrap_or(self.diorama.railway()), canvas);
        canvas.group(Vec2::ZERO, presence, |canvas| match self.screen {
            Screen::Menu | Screen::Play => menu::draw(self.play.is_some(), canvas),
            Screen::Practice(_) => practice::draw(canvas),
            Screen::Help { .. } => help::draw(canvas),
            Screen::Abandon(_) => Dialog::abandon().draw(canvas, &THEME),
        });
    }

    fn widgets(&self, _: &Profile) -> Vec<Widget> {
        match (&self.screen, &self.play) {
            (Screen::Play, Some(play)) => play.widgets(),
            (Screen::Menu | Screen::Play, waiting) => menu::widgets(waiting.is_some()),
            (Screen::Practice(practice), _) => practice.widgets(&self.shelf),
            (Screen::Help { .. }, _) => help::widgets(),
            (Screen::Abandon(_), _) => Dialog::abandon().widgets().into(),
        }
    }

    fn draw_widget(&self, canvas: &mut Canvas, widget: &Widget, feel: Feel) {
        canvas.group(Vec2::ZERO, self.entrance.presence(), |canvas| {
            match self.playing() {
                Some(play) => play.draw_widget(canvas, widget, feel),
                None => practice::draw_widget(canvas, widget, feel),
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
            (Screen::Practice(_), _) => "practice",
            (Screen::Help { .. }, _) => "help",
        };
        json!({ "phase": phase })
    }
}
