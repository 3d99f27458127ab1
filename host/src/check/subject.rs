//! The plugin under trial, and the runs of random play that every trial is made of.

use std::path::Path;
use std::rc::Rc;

use igroteka_sdk::wire::{self, Draw, Effect, Opening};
use igroteka_sdk::{Profile, TICKS_PER_SECOND, Words, about, tr};
use xxhash_rust::xxh3::xxh3_64;

use super::monkey::Monkey;
use super::{Report, assets, supervisor};
use crate::Result;
use crate::home::Home;
use crate::language::Language;
use crate::pack::Pack;
use crate::plugins::{self, Catalog, Lineup, Plugin};
use crate::session::{Keyframe, Machine, Surroundings};

const TICKS: u64 = 45 * TICKS_PER_SECOND as u64;
const RUNS_FROM_THE_START: usize = 4;
const MOST_LEVELS: usize = 12;
/// In ticks: how often the game is drawn and saved, and how often such a save is kept.
const LOOKING: u64 = 10;
const KEEPING: u64 = 15 * LOOKING;

pub struct Subject {
    pub plugin: Rc<Plugin>,
    /// A game by itself, or an add-on with its game and no other add-on.
    pub surroundings: Surroundings,
}

/// One run: where it starts, and the seed of both the game and the input.
#[derive(Clone, Copy)]
pub struct Bout {
    seed: u64,
    /// Counted from 1.
    level: Option<usize>,
}

/// All that was seen of a run.
pub struct Trace {
    pub bout: Bout,
    /// One for each tick.
    pub steps: Vec<Step>,
    pub keyframes: Vec<Keyframe>,
}

pub struct Step {
    pub input: Vec<u8>,
    pub effects: Vec<u8>,
    /// The hashes of the state and of the [`Sight`] afterwards, if they were looked at.
    pub after: Option<(u64, u64)>,
}

/// Everything that a game shows of its state.
pub struct Sight {
    pub picture: Vec<Draw>,
    pub summary: Option<Words>,
    report: serde_json::Value,
}

impl Sight {
    pub fn of(machine: &Machine) -> Result<Self> {
        Ok(Self {
            picture: machine.draw_everything()?,
            summary: machine.summary()?,
            report: machine.report()?,
        })
    }

    pub fn hash(&self) -> u64 {
        let (picture, summary) = (wire::encode(&self.picture), wire::encode(&self.summary));
        xxh3_64(&[picture, summary, self.report.to_string().into()].concat())
    }
}

impl Bout {
    /// Does a piece of work for which the parent will wait only so long. A failure says where it was.
    pub fn at<T>(self, tick: u64, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let place = match self.level {
            Some(level) => tr("check-in-level").with("level", level),
            None => tr("check-in-run"),
        };
        let place = place.with("seed", self.seed).with("tick", tick);
        supervisor::report(&Report::Reached(place.clone()));
        work().map_err(|cause| about(place, cause))
    }
}

impl Subject {
    pub fn load(library: &Path, home: &Home, language: Language) -> Result<Self> {
        let host = Pack::of_host();
        let plugin = Rc::new(plugins::admit(library, &host).map_err(|it| it.words())?);
        let lineup = match plugin.extends {
            None => Lineup::new(Rc::clone(&plugin), Vec::new(), language),
            Some(id) => {
                let game = Catalog::open(home.games(), host).game(id);
                let game = game.ok_or_else(|| tr("check-no-game").with("id", id))?;
                Lineup::new(game, vec![Rc::clone(&plugin)], language)
            }
        };
        let levels = Rc::default();
        Ok(Self {
            plugin,
            surroundings: Surroundings { lineup, levels },
        })
    }

    pub fn bouts(&self) -> impl Iterator<Item = Bout> {
        let files = self.surroundings.lineup.game.pack.paths();
        let levels = files.filter(|path| path.starts_with("levels/")).count();
        let starts = [None; RUNS_FROM_THE_START].into_iter();
        let starts = starts.chain((1..=levels.min(MOST_LEVELS)).map(Some));
        starts.zip(1..).map(|(level, seed)| Bout { seed, level })
    }

    pub fn start(&self, bout: Bout) -> Result<Machine> {
        let profile = Profile {
            player: "Player".to_owned(),
            ..Profile::default()
        };
        let level = bout.level.map(|it| Opening::PlayLevel(it.to_string()));
        bout.at(0, || self.surroundings.start(profile, bout.seed, level))
    }

    /// Plays at random, and asks the pack for every asset that is named on the way.
    pub fn play(&self, bout: Bout) -> Result<Trace> {
        let mut machine = self.start(bout)?;
        let mut monkey = Monkey::new(bout.seed);
        let (mut steps, mut keyframes) = (Vec::new(), Vec::new());
        for tick in 1..=TICKS {
            steps.push(bout.at(tick, || {
                let input = wire::encode(monkey.next_tick(&machine)?);
                let effects = machine.tick(&input)?;
                blame(
                    &effects,
                    machine.pack(),
                    self.surroundings.lineup.language(),
                )?;
                let is_looking = tick.is_multiple_of(LOOKING);
                let sight = is_looking.then(|| Sight::of(&machine)).transpose()?;
                let keyframe = is_looking.then(|| machine.keyframe()).transpose()?;
                assets::ask_for(&effects, sight.as_ref(), machine.pack());
                let state = keyframe.as_ref().map(|it| it.snapshot.hash());
                keyframes.extend(keyframe.filter(|_| tick % KEEPING == LOOKING));
                Ok(Step {
                    input,
                    effects: wire::encode(effects),
                    after: state.zip(sight.as_ref().map(Sight::hash)),
                })
            })?);
        }
        Ok(Trace {
            bout,
            steps,
            keyframes,
        })
    }
}

pub fn hash_of(traces: &[Trace]) -> u64 {
    let steps = traces.iter().flat_map(|trace| &trace.steps);
    xxh3_64(&wire::encode(steps.filter_map(|step| step.after)))
}

/// A game survives its add-on's panic, and says so by an effect.
fn blame(effects: &[Effect], pack: &Pack, language: Language) -> Result<()> {
    effects.iter().try_for_each(|effect| match effect {
        Effect::Blame { words, .. } => Err(pack.say(words, language).into()),
        _ => Ok(()),
    })
}
