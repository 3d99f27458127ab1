//! A world on screen: the map, with its bar above, its brushes below and its panel beside it.

mod actor;
mod advice;
mod banner;
mod brush;
mod camera;
mod chart;
mod dial;
mod diet;
mod dots;
mod figures;
mod history;
mod inspector;
mod journal;
mod land;
mod map;
mod marks;
mod panel;
mod removal;
mod restart;
mod run;
mod shading;
mod shores;
mod shortcuts;
mod soundscape;
mod source;
mod stage;
mod top_bar;

use advice::Advice;
use igroteka_sdk::prelude::*;
use igroteka_sdk::shell::{self, Page};
use igroteka_sdk::state::Tree;
use igroteka_sdk::{LevelFile, LevelSource};
use map::Map;
use panel::Panel;
use removal::Removal;
use restart::Restart;
use run::Run;
use source::Freshness;

use super::style::{self, THEME};
use super::{Common, Go, Listed, Lobby, progress, upgrade};
use crate::rules::Rulebook;
use crate::world_file::{self, Blueprint};
use crate::{Ecosystem, trial};

#[derive(Serialize, Deserialize)]
pub struct Play {
    title: Words,
    /// What the run began from.
    source: LevelSource,
    /// What it starts again from, if the files have changed since.
    #[serde(default)]
    edited: Option<LevelSource>,
    #[serde(default)]
    freshness: Freshness,
    run: Run,
    map: Map,
    panel: Panel,
    restart: Option<Restart>,
    #[serde(default)]
    removal: Option<Removal>,
}

impl Play {
    pub fn open(title: Words, source: LevelSource, common: &Common) -> Result<Self, Words> {
        let blueprint = Blueprint::of_source(&source, &common.addons)?;
        let run = Run::start(blueprint, common.seed, &common.addons)?;
        Ok(Self::new(title, source, run))
    }

    fn new(title: Words, source: LevelSource, run: Run) -> Self {
        Self {
            title,
            source,
            edited: None,
            freshness: Freshness::Unasked,
            map: Map::over(&run.world),
            panel: Panel::new(&run.world.book),
            run,
            restart: None,
            removal: None,
        }
    }

    fn export(&self, declared: &Rulebook, effects: &mut Effects) {
        let (world, limit) = (&self.run.world, LevelFile::SIZE_LIMIT);
        match world_file::export(world, declared) {
            text if text.len() as u64 > limit => {
                effects.notice(tr("export-too-large").with("limit", limit >> 20))
            }
            text => effects.export(
                &format!("world-{}-turn-{}.toml", world.seed, world.turn),
                text,
            ),
        }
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
    const MENU_MUSIC: Option<&str> = Some("menu");
    /// What a world's file means depends on the add-ons, so it is read when it is opened.
    type Level = ();
    type Common = Common;

    fn read_level(_: &LevelFile) -> Result<(), Words> {
        Ok(())
    }

    fn level_title(name: &str) -> Words {
        tr(format!("world-{name}"))
    }

    fn start(listed: &Listed, common: &mut Common) -> Result<Self, Words> {
        Self::open(listed.title(), listed.source(), common)
    }

    fn try_addons(common: &mut Common) -> Result<Option<Self>, Words> {
        Self::open(Words::default(), trial::run(&common.addons)?, common).map(Some)
    }

    fn restart(&self, lobby: &mut Lobby) -> Result<Self, Words> {
        let run = self.fresh_run(self.run.world.seed, &lobby.common.addons)?;
        Ok(Self::new(self.title.clone(), self.latest().clone(), run))
    }

    fn needs(&self) -> Vec<String> {
        self.run.world.addons_in_use().cloned().collect()
    }

    fn resume(&mut self, setup: &Setup) -> Result<()> {
        let resumed = self.run.resume(setup.addons());
        let world = &self.run.world;
        let valid = resumed
            .filter(|()| self.map.fits(world) && self.removal.is_none_or(|it| it.fits(world)));
        let valid = valid.map(|()| self.map.brush.drop_missing_kind(&self.run.world.book));
        Ok(valid.ok_or_else(|| tr("save-unsound"))?)
    }

    fn upgrade(_: u32, state: &mut Tree) -> Result<()> {
        upgrade::from_version_1(state)
    }

    fn tick(&mut self, lobby: &mut Lobby, input: &Input, effects: &mut Effects) -> Option<Go> {
        self.follow_files(&lobby.common.addons, input, effects);
        if let Some(restart) = &mut self.restart {
            match restart.tick(input) {
                restart::Answer::Waiting => {}
                restart::Answer::No => self.restart = None,
                restart::Answer::Seed(seed) => {
                    if self.start_again(seed, &lobby.common.addons, effects) {
                        effects.new_run();
                    }
                    self.restart = None;
                    self.ask_about_files(effects);
                }
            }
            return None;
        }
        if let Some(removal) = self.removal {
            self.removal = removal.tick(&mut self.run, input, effects);
            return None;
        }
        self.removal = input
            .pressed()
            .and_then(|id| Removal::asked_by(id, &self.run.world));
        match input.pressed() {
            Some(top_bar::MENU | top_bar::HELP) => return None,
            Some(top_bar::RESTART) => {
                self.restart = Some(Restart::from(&self.run.world));
                effects.reread_level(self.latest());
            }
            Some(top_bar::EXPORT) => self.export(&lobby.common.installed, effects),
            _ => top_bar::tick(&mut self.run, input),
        }
        if let Some(who) = self.panel.tick(&mut self.run, input, effects) {
            self.map.follow(who, &self.run);
        }
        let turn_before = self.run.world.turn;
        self.run
            .tick(input.pressed() == Some(top_bar::STEP), effects);
        let turn = self.run.world.turn;
        if turn != turn_before {
            progress::note_turn(&self.source.file, turn, input.profile(), effects);
        }
        self.map.tick(&mut self.run, input, effects);
        None
    }

    fn soundscape(&self, sounds: &mut Soundscape) {
        soundscape::declare(&self.run, &self.map.camera, sounds);
    }

    fn takes_escape(&self) -> bool {
        self.map.has_brush_or_choice()
    }

    fn widgets(&self, _: &Lobby) -> Vec<Widget> {
        match (&self.restart, self.removal) {
            (Some(restart), _) => restart.widgets(),
            (None, Some(removal)) => removal.widgets(&self.run.world),
            (None, None) => self.controls(),
        }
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
        self.map
            .draw(&self.run, self.panel.shading(&self.run), canvas);
        banner::draw(&self.run, canvas);
        let advice = Advice::new(&self.source.file, &self.run, self.map.brush.tool);
        self.panel.draw(&self.run, self.map.chosen, advice, canvas);
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.draw_thumbnail(canvas);
        if self.restart.is_some() || self.removal.is_some() {
            for control in self.controls() {
                self.draw_widget(canvas, &control, Feel::default());
            }
        }
        if let Some(restart) = &self.restart {
            restart.draw(canvas);
        } else if let Some(removal) = self.removal {
            removal.draw(&self.run.world, canvas);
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
