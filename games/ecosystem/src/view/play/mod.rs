//! A world on screen: the map, with its bar above, its brushes below and its panel beside it.

mod actor;
mod brush;
mod camera;
mod chart;
mod dots;
mod figures;
mod history;
mod inspector;
mod journal;
mod land;
mod map;
mod marks;
mod panel;
mod plot;
mod restart;
mod run;
mod shores;
mod stage;
mod top_bar;

use igroteka_sdk::LevelFile;
use igroteka_sdk::addon::Addon;
use igroteka_sdk::prelude::*;
use map::Map;
use panel::Panel;
use restart::Restart;
use run::Run;

use super::style::{self, THEME};
use crate::wording;
use crate::world_file::{self, Blueprint};

#[derive(Serialize, Deserialize)]
pub struct Play {
    /// What it starts again from.
    file: LevelFile,
    run: Run,
    map: Map,
    panel: Panel,
    restart: Option<Restart>,
}

pub enum Exit {
    Menu,
    Help,
}

impl Play {
    pub fn open(file: &LevelFile, seed: u64, addons: &[Addon]) -> Result<Self, Words> {
        let run = Run::start(Blueprint::read(file, addons)?, seed, addons)?;
        Ok(Self {
            file: file.clone(),
            map: Map::over(&run.world),
            panel: Panel::new(&run.world.book),
            run,
            restart: None,
        })
    }

    pub fn addons(&self) -> Vec<String> {
        self.run.world.book.addons.clone()
    }

    /// `None` if the saved state makes no sense.
    pub fn resume(&mut self, addons: &[Addon]) -> Option<()> {
        self.run.resume(addons)?;
        self.map.fits(&self.run.world).then_some(())
    }

    pub fn tick(&mut self, addons: &[Addon], input: &Input, effects: &mut Effects) -> Option<Exit> {
        if let Some(restart) = &mut self.restart {
            match restart.tick(input) {
                restart::Answer::Waiting => {}
                restart::Answer::No => self.restart = None,
                restart::Answer::Seed(seed) => self.start_again(seed, addons, effects),
            }
            return None;
        }
        match input.pressed() {
            Some(top_bar::MENU) => return Some(Exit::Menu),
            Some(top_bar::HELP) => return Some(Exit::Help),
            Some(top_bar::RESTART) => self.restart = Some(Restart::from(&self.run.world)),
            Some(top_bar::EXPORT) => self.export(effects),
            _ => top_bar::tick(&mut self.run, input),
        }
        if let Some(who) = self.panel.tick(&mut self.run, input, effects) {
            self.map.follow(who, &self.run);
        }
        self.run
            .tick(input.pressed() == Some(top_bar::STEP), effects);
        self.map.tick(&mut self.run, input, effects);
        None
    }

    fn export(&self, effects: &mut Effects) {
        let (world, limit) = (&self.run.world, LevelFile::SIZE_LIMIT);
        match world_file::export(world) {
            text if text.len() as u64 > limit => {
                effects.notice(tr("export-too-large").with("limit", limit >> 20))
            }
            text => effects.export(
                &format!("world-{}-turn-{}.toml", world.seed, world.turn),
                text,
            ),
        }
    }

    /// From the world's file again, but with the figures and the pace that the player has set.
    fn start_again(&mut self, seed: u64, addons: &[Addon], effects: &mut Effects) {
        let started = Blueprint::read_over(self.run.world.book.clone(), &self.file).and_then(
            |mut blueprint| {
                blueprint.book.clone_from(&self.run.world.book);
                Run::start(blueprint, seed, addons)
            },
        );
        match started {
            Ok(run) => {
                self.run = run.paced_like(&self.run);
                self.map = Map::over(&self.run.world);
                effects.new_run();
            }
            Err(problem) => effects.notice(problem),
        }
        self.restart = None;
    }

    pub fn widgets(&self) -> Vec<Widget> {
        self.restart
            .as_ref()
            .map_or_else(|| self.controls(), Restart::widgets)
    }

    fn controls(&self) -> Vec<Widget> {
        [
            top_bar::widgets(&self.run),
            self.map.widgets(&self.run),
            self.panel.widgets(&self.run),
        ]
        .concat()
    }

    pub fn draw_world(&self, canvas: &mut Canvas) {
        canvas.rect(SCREEN).fill(style::PAPER);
        top_bar::draw(&self.file, &self.run, canvas);
        self.map.draw(&self.run, canvas);
        self.panel.draw(&self.run, self.map.chosen, canvas);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.draw_world(canvas);
        if let Some(restart) = &self.restart {
            for control in self.controls() {
                self.draw_widget(canvas, &control, Feel::default());
            }
            restart.draw(canvas);
        }
    }

    pub fn draw_widget(&self, canvas: &mut Canvas, widget: &Widget, feel: Feel) {
        let drawn = self
            .map
            .brush
            .draw_widget(&self.run.world.book, canvas, widget, feel)
            || self.panel.draw_widget(&self.run, canvas, widget, feel);
        if !drawn {
            THEME.draw_widget(canvas, widget, feel);
        }
    }

    pub fn summary(&self) -> Words {
        let turn = tr("turn").with("turn", self.run.world.turn);
        tr("two-facts")
            .with("first", wording::world_name(&self.file))
            .with("second", turn)
    }

    pub fn report(&self) -> Json {
        let world = &self.run.world;
        let names = world.book.kinds.iter().map(|species| species.name.as_str());
        let population = Json::from_iter(names.zip(world.objects.census().iter().copied()));
        json!({
            "phase": "playing",
            "turn": world.turn,
            "seed": world.seed,
            "population": population,
            "running": self.run.is_running,
            "full": self.run.is_full,
            "limit": world.limit,
            "chosen": self.map.chosen.map(|chosen| chosen.who.id),
            "map": self.map.camera.report(),
        })
    }
}
