//! The plugin under trial, and the runs of random play that every trial is made of.

use std::path::Path;
use std::sync::Arc;

use igroteka_sdk::wire::{self, Draw, Effect, Opening};
use igroteka_sdk::{Profile, TICKS_PER_SECOND, Words, about, tr};
use xxhash_rust::xxh3::xxh3_64;

use super::assets;
use super::monkey::Monkey;
use crate::Result;
use crate::assets::Pack;
use crate::home::Home;
use crate::language::Language;
use crate::plugins::{self, Catalog, GameEnvironment, GameInstance, GameWithAddons, Plugin};
use crate::snapshot::Keyframe;

const TICKS: u64 = 45 * TICKS_PER_SECOND as u64;
const RUNS_FROM_THE_START: usize = 4;
const MOST_LEVELS: usize = 12;
/// An add-on gets this many runs from the start, and at most as many levels. Its game's own check
/// covers the rest.
const ADDONS_RUNS: usize = 2;
/// The game is drawn and its state is hashed at this interval, in ticks.
const HASH_INTERVAL: u64 = 10;
/// A keyframe is kept at this interval, in ticks.
const KEYFRAME_INTERVAL: u64 = 15 * HASH_INTERVAL;

pub struct TestedGame {
    pub plugin: Arc<Plugin>,
    /// A game by itself, or an add-on with its game and no other add-on.
    pub environment: GameEnvironment,
}

/// One run: where it starts, and the seed of both the game and the input.
#[derive(Clone, Copy)]
pub struct Round {
    seed: u64,
    start: Start,
}

#[derive(Clone, Copy)]
enum Start {
    Usual,
    /// Counted from 1.
    Level(usize),
    AddonTrial,
}

/// All that was seen of a run.
pub struct Trace {
    pub round: Round,
    /// One for each tick.
    pub steps: Vec<Step>,
    pub keyframes: Vec<Keyframe>,
}

pub struct Step {
    pub input: Vec<u8>,
    pub effects: Vec<u8>,
    /// The hashes of the state and of the [`Appearance`] afterwards, if they were looked at.
    pub after: Option<(u64, u64)>,
}

/// Everything that a game shows of its state.
pub struct Appearance {
    pub picture: Vec<Draw>,
    pub summary: Option<Words>,
    report: serde_json::Value,
}

impl Appearance {
    pub fn of(instance: &GameInstance) -> Result<Self> {
        Ok(Self {
            picture: instance.draw_everything()?,
            summary: instance.summary()?,
            report: instance.report()?,
        })
    }

    pub fn hash(&self) -> u64 {
        let (picture, summary) = (wire::encode(&self.picture), wire::encode(&self.summary));
        xxh3_64(&[picture, summary, self.report.to_string().into()].concat())
    }
}

impl Round {
    /// The run in which a game puts its add-on to work.
    pub const ADDON_TRIAL: Self = Self {
        seed: 1,
        start: Start::AddonTrial,
    };

    /// Runs `work`, and adds the round and the tick to any error.
    pub fn at<T>(self, tick: u64, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let place = match self.start {
            Start::Level(level) => tr("check-in-level").with("level", level),
            Start::Usual => tr("check-in-run"),
            Start::AddonTrial => return work(),
        };
        let place = place.with("seed", self.seed).with("tick", tick);
        work().map_err(|cause| about(place, cause))
    }
}

impl TestedGame {
    pub fn load(library: &Path, home: &Home, language: Language) -> Result<Self> {
        let host = Pack::of_host();
        let plugin = Arc::new(plugins::admit(library, &host).map_err(|it| it.words())?);
        let plugins = match plugin.extends {
            None => GameWithAddons::new(Arc::clone(&plugin), Vec::new(), language),
            Some(id) => {
                let game = Catalog::open_for(home, host, |game| game == id).game(id);
                let game = game.ok_or_else(|| tr("check-no-game").with("id", id))?;
                GameWithAddons::new(game, vec![Arc::clone(&plugin)], language)
            }
        };
        // The assets trial lists the packs' complaints, so they are not printed as they arise.
        plugin.pack.hush();
        plugins.pack.hush();
        let environment = GameEnvironment::bare(plugins);
        Ok(Self {
            plugin,
            environment,
        })
    }

    /// A copy that runs in a worker of its own.
    pub fn apart(&self) -> Self {
        Self {
            plugin: Arc::clone(&self.plugin),
            environment: self.environment.apart(),
        }
    }

    pub fn rounds(&self) -> impl Iterator<Item = Round> {
        let files = self.environment.plugins.game.pack.paths();
        let levels = files.filter(|path| path.starts_with("levels/")).count();
        let (runs, levels) = match self.plugin.extends {
            None => (RUNS_FROM_THE_START, levels),
            Some(_) => (ADDONS_RUNS, levels.min(ADDONS_RUNS)),
        };
        let starts = std::iter::repeat_n(Start::Usual, runs);
        let starts = starts.chain((1..=levels.min(MOST_LEVELS)).map(Start::Level));
        starts.zip(1..).map(|(start, seed)| Round { seed, start })
    }

    pub fn start(&self, round: Round) -> Result<GameInstance> {
        let profile = Profile {
            player: "Player".to_owned(),
            ..Profile::default()
        };
        let level = match round.start {
            Start::Usual => None,
            Start::Level(level) => Some(Opening::PlayLevel(level.to_string())),
            Start::AddonTrial => Some(Opening::TryAddons),
        };
        round.at(0, || self.environment.start(profile, round.seed, level))
    }

    /// Plays at random, and asks the pack for every asset that is named on the way.
    pub fn play(&self, round: Round) -> Result<Trace> {
        let mut instance = self.start(round)?;
        let mut monkey = Monkey::new(round.seed);
        let (mut steps, mut keyframes) = (Vec::new(), Vec::new());
        for tick in 1..=TICKS {
            steps.push(round.at(tick, || {
                let input = wire::encode(monkey.next_tick(&instance)?);
                let effects = instance.tick(&input)?;
                fail_on_blame(
                    &effects,
                    instance.pack(),
                    self.environment.plugins.language(),
                )?;
                let is_looking = tick.is_multiple_of(HASH_INTERVAL);
                let appearance = is_looking.then(|| Appearance::of(&instance)).transpose()?;
                let keyframe = is_looking.then(|| instance.keyframe()).transpose()?;
                assets::ask_for(&effects, appearance.as_ref(), instance.pack())?;
                let state = keyframe.as_ref().map(|it| it.snapshot.hash());
                keyframes.extend(keyframe.filter(|_| tick % KEYFRAME_INTERVAL == HASH_INTERVAL));
                Ok(Step {
                    input,
                    effects: wire::encode(effects),
                    after: state.zip(appearance.as_ref().map(Appearance::hash)),
                })
            })?);
        }
        Ok(Trace {
            round,
            steps,
            keyframes,
        })
    }
}

/// Fails if the game has reported an add-on's panic, which the game itself survives.
fn fail_on_blame(effects: &[Effect], pack: &Pack, language: Language) -> Result<()> {
    effects.iter().try_for_each(|effect| match effect {
        Effect::Blame { words, .. } => Err(pack.say(words, language).into()),
        _ => Ok(()),
    })
}
