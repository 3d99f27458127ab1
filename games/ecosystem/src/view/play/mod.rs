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
use igroteka_sdk::shell::{self, Page};
use igroteka_sdk::state::Tree;
use map::Map;
use panel::Panel;
use restart::Restart;
use run::Run;

use super::style::{self, THEME};
use super::{Common, Go, Listed, Lobby, upgrade};
use crate::Ecosystem;
use crate::world_file::{self, Blueprint};

#[derive(Serialize, Deserialize)]
pub struct Play {
    title: Words,
    /// What it starts again from.
    file: LevelFile,
    run: Run,
    map: Map,
    panel: Panel,
    restart: Option<Restart>,
}

impl Play {
    fn new(title: Words, file: LevelFile, run: Run) -> Self {
        Self {
            title,
            file,
            map: Map::over(&run.world),
            panel: Panel::new(&run.world.book),
            run,
            restart: None,
        }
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
    fn fresh_run(&self, seed: u64, addons: &[Addon]) -> Result<Run, Words> {
        let book = &self.run.world.book;
        let mut blueprint = Blueprint::read_over(book.clone(), &self.file)?;
        blueprint.book.clone_from(book);
        Ok(Run::start(blueprint, seed, addons)?.paced_like(&self.run))
    }

    fn start_again(&mut self, seed: u64, addons: &[Addon], effects: &mut Effects) {
        match self.fresh_run(seed, addons) {
            Ok(run) => {
                (self.map, self.run) = (Map::over(&run.world), run);
                effects.new_run();
            }
            Err(problem) => effects.notice(problem),
        }
        self.restart = None;
    }

    fn controls(&self) -> Vec<Widget> {
        [
            top_bar::widgets(&self.run),
            self.map.widgets(&self.run),
            self.panel.widgets(&self.run),
        ]
        .concat()
    }
}

impl shell::Play for Play {
    const INFO: Info = super::INFO;
    const PAGES: &[&dyn Page<Self>] = super::PAGES;
    /// What a world's file means depends on the add-ons, so it is read when it is opened.
    type Level = ();
    type Common = Common;

    fn read_level(_: &LevelFile) -> Result<(), Words> {
        Ok(())
    }

    fn level_title(name: &str) -> Words {
        tr(format!("world-{name}"))
    }

    fn start(listed: &Listed, Common { seed, addons, .. }: &mut Common) -> Result<Self, Words> {
        let run = Run::start(Blueprint::read(&listed.file, addons)?, *seed, addons)?;
        Ok(Self::new(listed.title(), listed.file.clone(), run))
    }

    fn restart(&self, lobby: &mut Lobby) -> Result<Self, Words> {
        let run = self.fresh_run(self.run.world.seed, &lobby.common.addons)?;
        Ok(Self::new(self.title.clone(), self.file.clone(), run))
    }

    fn needs(&self) -> Vec<String> {
        self.run.world.book.addons.clone()
    }

    fn resume(&mut self, setup: &Setup) -> Result<()> {
        let resumed = self.run.resume(setup.addons());
        let valid = resumed.filter(|()| self.map.fits(&self.run.world));
        Ok(valid.ok_or_else(|| tr("save-unsound"))?)
    }

    fn upgrade(_: u32, state: &mut Tree) -> Result<()> {
        upgrade::from_version_1(state)
    }

    fn tick(&mut self, lobby: &mut Lobby, input: &Input, effects: &mut Effects) -> Option<Go> {
        if let Some(restart) = &mut self.restart {
            match restart.tick(input) {
                restart::Answer::Waiting => {}
                restart::Answer::No => self.restart = None,
                restart::Answer::Seed(seed) => {
                    self.start_again(seed, &lobby.common.addons, effects)
                }
            }
            return None;
        }
        match input.pressed() {
            Some(top_bar::MENU | top_bar::HELP) => return None,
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

    fn takes_escape(&self) -> bool {
        self.map.has_brush_or_choice()
    }

    fn widgets(&self, _: &Lobby) -> Vec<Widget> {
        self.restart
            .as_ref()
            .map_or_else(|| self.controls(), Restart::widgets)
    }

    fn draw_backdrop(_: &Ecosystem, canvas: &mut Canvas) {
        canvas.sprite("backdrop", SCREEN.centre());
    }

    fn draw_button(canvas: &mut Canvas, widget: &Widget, feel: Feel) {
        THEME.draw_widget(canvas, widget, feel);
    }

    fn draw_thumbnail(&self, canvas: &mut Canvas) {
        canvas.rect(SCREEN).fill(style::PAPER);
        top_bar::draw(&self.title, &self.run, canvas);
        self.map.draw(&self.run, canvas);
        self.panel.draw(&self.run, self.map.chosen, canvas);
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.draw_thumbnail(canvas);
        if let Some(restart) = &self.restart {
            for control in self.controls() {
                self.draw_widget(canvas, &control, Feel::default());
            }
            restart.draw(canvas);
        }
    }

    fn draw_widget(&self, canvas: &mut Canvas, widget: &Widget, feel: Feel) {
        let drawn = self
            .map
            .brush
            .draw_widget(&self.run.world.book, canvas, widget, feel)
            || self.panel.draw_widget(&self.run, canvas, widget, feel);
        if !drawn {
            THEME.draw_widget(canvas, widget, feel);
        }
    }

    fn summary(&self) -> Option<Words> {
        let turn = tr("turn").with("turn", self.run.world.turn);
        let summary = tr("two-facts").with("first", self.title.clone());
        Some(summary.with("second", turn))
    }

    fn report(&self, _: &Profile) -> Json {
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
