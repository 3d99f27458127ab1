//! Runs a [`Game`]: its widgets, its count of ticks, and the saving of all three.

use std::cmp::Ordering;
use std::rc::Rc;

use crate::addon::Addon;
use crate::state::{self, Tree};
use crate::ui::{Ui, Widget};
use crate::wire::{self, Draw, Effect, Event, Moment, Opening, Part, PauseFact};
use crate::{
    Canvas, Effects, Game, HostScreen, Key, Pausing, Profile, Result, Setup, Soundscape, codec, tr,
};

/// No play is this long, and a game can add to a count of ticks below it without overflow.
const LAST_TICK: u64 = 1 << 48;

pub(crate) struct Runner<G> {
    pub game: G,
    ui: Ui,
    ticks: u64,
    pub profile: Rc<Profile>,
}

impl<G: Game> Runner<G> {
    pub fn open(opening: Vec<Opening>, addons: Vec<Addon>) -> Result<Self> {
        let (mut profile, mut saved, mut fresh) = (Profile::default(), None, Vec::new());
        for message in opening {
            match message {
                Opening::Profile(given) => profile = given,
                Opening::Saved { version, state } => saved = Some((version, state)),
                other => fresh.push(other),
            }
        }
        let has_saved_run = fresh.contains(&Opening::HasSavedRun);
        let setup = Setup::new(G::INFO.assets, fresh, addons);
        let mut runner = match saved {
            Some((version, state)) => Self::restore(version, &state, &setup)?,
            None => Self::around(G::new(&setup)?),
        };
        if has_saved_run {
            runner.game.note_saved_run(true);
        }
        Ok(Self {
            profile: Rc::new(profile),
            ..runner
        })
    }

    fn around(game: G) -> Self {
        Self {
            game,
            ui: Ui::default(),
            ticks: 0,
            profile: Rc::default(),
        }
    }

    fn restore(version: u32, parts: &[u8], setup: &Setup) -> Result<Self> {
        let (mut ticks, mut ui, mut game) = (0, Ui::default(), None);
        for part in wire::decode(parts) {
            match part {
                Part::Ticks(saved) => ticks = saved,
                Part::Ui(saved) => ui = *saved,
                Part::Game(saved) | Part::NamedGame(saved) => game = Some(saved),
            }
        }
        let game = game.filter(|_| ticks < LAST_TICK);
        let game = game.ok_or_else(|| tr("state-damaged"))?;
        let mut game = match version.cmp(&G::INFO.state_version) {
            Ordering::Less => G::migrate(version, &game)?,
            Ordering::Equal => Self::decode(&game)?,
            Ordering::Greater => return Err(tr("state-too-new").into()),
        };
        game.resume(setup)?;
        Ok(Self {
            ticks,
            ui,
            ..Self::around(game)
        })
    }

    /// Reads a state of the current version, with names or without.
    fn decode(saved: &[u8]) -> Result<G> {
        match state::unmarked(saved) {
            Some(named) => state::decode(named),
            // The `const` spares a game with a layout the code of a second decoder.
            None if const { G::INFO.unnamed_layout.is_none() } => codec::from_bincode(saved),
            None => Tree::read(saved, G::INFO.unnamed_layout)?.get(""),
        }
    }

    pub fn save(&self) -> Result<Vec<u8>> {
        Ok(wire::encode([
            Part::Ticks(self.ticks),
            Part::Ui(Box::new(self.ui.clone())),
            Part::NamedGame(state::to_bytes(&self.game)?),
        ]))
    }

    pub fn report(&self) -> serde_json::Value {
        self.game.report(&self.profile)
    }

    pub fn widgets(&self) -> Vec<Widget> {
        let mut widgets = self.game.widgets(&self.profile);
        let pausing = self.game.pausing();
        if pausing.has_button {
            let key = (!takes_escape(pausing, &widgets)).then_some(Key::ESCAPE);
            widgets.push(Widget::pause().key(key));
        }
        widgets
    }

    pub fn pause_facts(&self) -> Vec<PauseFact> {
        let pausing = self.game.pausing();
        let mut facts = vec![
            PauseFact::Restart(pausing.restart),
            PauseFact::Theme(G::INFO.theme),
        ];
        if takes_escape(pausing, &self.game.widgets(&self.profile)) {
            facts.push(PauseFact::TakesEscape);
        }
        facts.extend(G::INFO.controls.iter().map(|&(caps, message)| {
            PauseFact::Control(
                caps.iter().map(|&cap| cap.to_owned()).collect(),
                tr(message),
            )
        }));
        facts
    }

    pub fn tick(&mut self, events: &[Event]) -> Vec<Effect> {
        for event in events {
            match event {
                Event::Profile(profile) => self.profile = Rc::new(profile.clone()),
                Event::SavedRun(exists) => self.game.note_saved_run(*exists),
                _ => {}
            }
        }
        let mut effects = Effects::default();
        let mut input = self.ui.update(&self.widgets(), events, &mut effects);
        input.profile = Rc::clone(&self.profile);
        if input.pressed() == Some(Widget::PAUSE) {
            effects.open(HostScreen::Pause);
        }
        self.game.tick(&input, &mut effects);
        self.ticks += 1;
        effects.into_list()
    }

    pub fn draw(&self) -> Vec<Draw> {
        let mut canvas = Canvas::new(self.ticks, Rc::clone(&self.profile));
        self.game.draw(&mut canvas);
        let widgets = self.widgets();
        for widget in &widgets {
            let feel = self.ui.feel(widget);
            match widget.id.as_str() {
                Widget::PAUSE => G::INFO.theme.draw_widget(&mut canvas, widget, feel),
                _ => self.game.draw_widget(&mut canvas, widget, feel),
            }
        }
        self.ui.draw_tooltip(&mut canvas, &widgets, &G::INFO.theme);
        let mut picture = canvas.finish();
        let mut sounds = Soundscape::default();
        self.game.soundscape(&mut sounds);
        picture.extend(sounds.finish());
        picture.extend(widgets.iter().map(Widget::tag));
        picture.push(self.ui.tag(&widgets));
        picture
    }

    pub fn draw_thumbnail(&self) -> Vec<Draw> {
        let mut canvas = Canvas::new(self.ticks, Rc::clone(&self.profile));
        self.game.draw_thumbnail(&mut canvas);
        canvas.finish()
    }

    pub fn draw_pause(&self, moment: &[Moment]) -> Vec<Draw> {
        let ticks = moment.iter().find_map(|message| match message {
            Moment::Ticks(ticks) => Some(*ticks),
            Moment::Feel(..) => None,
        });
        let mut canvas = Canvas::new(ticks.unwrap_or_default(), Rc::clone(&self.profile));
        for widget in self.game.pause_widgets() {
            let feel = moment.iter().find_map(|message| match message {
                Moment::Feel(id, feel) if *id == widget.id => Some(*feel),
                _ => None,
            });
            if let Some(feel) = feel {
                self.game.draw_widget(&mut canvas, &widget, feel);
            }
        }
        canvas.finish()
    }
}

fn takes_escape(pausing: Pausing, widgets: &[Widget]) -> bool {
    pausing.takes_escape || widgets.iter().any(|it| it.answers_to(Key::ESCAPE))
}
