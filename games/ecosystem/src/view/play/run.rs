//! A world in time: when its turns are played, and what is remembered of them.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use igroteka_sdk::addon::Addon;
use igroteka_sdk::prelude::*;
use igroteka_sdk::state::Packed;

use super::history::History;
use super::stage::Stage;
use crate::rules::{Engine, Event, Fault, KindId, Log, World};
use crate::wording;
use crate::world_file::{Blueprint, USUAL_LIMIT};

/// The ticks of a turn at each speed.
pub const PERIODS: [u32; 7] = [120, 60, 30, 15, 6, 3, 1];
pub const FIRST_SPEED: usize = 1;
const FIRST_LIMIT: usize = 100_000;

/// The share of a turn's ticks in which moves are shown. Births and deaths take the rest.
const MOVING: f32 = 0.6;
/// The ticks for which a single step plays, if the speed is higher than that.
const SHORTEST_STEP: u32 = 30;

#[derive(Serialize, Deserialize)]
pub struct Run {
    pub world: World,
    pub is_running: bool,
    /// The last turn was cut short by the limit.
    pub is_full: bool,
    /// An index in [`PERIODS`].
    pub speed: usize,
    /// The last turn's events.
    #[serde(with = "Packed::<2>")]
    pub events: Vec<Event>,
    pub history: History,
    /// How many of a kind, by name, the player wants the next run to start with.
    #[serde(default)]
    pub starting_numbers: BTreeMap<String, usize>,
    /// Objects from this id on came in the last turn, or since.
    first_new: u64,
    /// Ticks since the last turn was played, and the ticks for which it is shown.
    age: u32,
    period: u32,

    /// The add-ons' faults, one for each rule, and how many of them the player has been told of.
    pub faults: Vec<Fault>,
    told: usize,
    #[serde(skip)]
    engine: Engine,
    #[serde(skip)]
    stage: OnceCell<Stage>,
}

impl Run {
    /// Starts at turn 0. A world that is over the window's limit still opens, and stops at its
    /// first birth.
    pub fn start(blueprint: Blueprint, seed: u64, addons: &[Addon]) -> Result<Self, Words> {
        let mut world = blueprint.build(seed, USUAL_LIMIT)?;
        world.limit = FIRST_LIMIT;
        let mut history = History::default();
        history.record(&world);
        Ok(Self {
            is_running: true,
            is_full: false,
            speed: FIRST_SPEED,
            events: Vec::new(),
            history,
            starting_numbers: BTreeMap::new(),
            first_new: world.objects.next_id(),
            age: 0,
            period: SHORTEST_STEP,

            faults: blueprint.faults,
            told: 0,
            engine: Engine::new(&world.book, addons),
            stage: OnceCell::new(),
            world,
        })
    }

    pub fn paced_like(mut self, other: &Self) -> Self {
        (self.speed, self.world.limit) = (other.speed, other.world.limit);
        self.is_running = other.is_running || other.is_full;
        self
    }

    pub fn resume(&mut self, addons: &[Addon]) -> Option<()> {
        let faults = self.world.resume(addons)?;
        self.note(faults);
        self.engine = Engine::new(&self.world.book, addons);
        let book = &self.world.book;
        let is_valid = self.speed < PERIODS.len()
            && self.period > 0
            && self.told <= self.faults.len()
            && self.events.iter().all(|event| event.fits(&self.world))
            && self.faults.iter().all(|fault| fault.objection.fits(book));
        is_valid.then_some(())
    }

    /// Plays a turn if one is due. If `step`, it stops the run and plays one turn now.
    pub fn tick(&mut self, step: bool, effects: &mut Effects) {
        self.age = self.age.saturating_add(1);
        let period = PERIODS[self.speed];
        if step {
            self.is_running = false;
            self.play(period.max(SHORTEST_STEP), effects);
        } else if self.is_running && self.age >= self.period.min(period) {
            self.play(period, effects);
        }
        for fault in &self.faults[self.told..] {
            effects.blame(&fault.addon, wording::fault(&self.world.book, fault));
        }
        self.told = self.faults.len();
    }

    fn play(&mut self, period: u32, effects: &mut Effects) {
        self.first_new = self.world.objects.next_id();
        let report = self.engine.play(&mut self.world, Log::On);
        (self.events, self.is_full) = (report.events, report.cut_short);
        (self.age, self.period) = (0, period);
        self.note(report.faults);
        self.stage.take();
        self.history.record(&self.world);
        if self.is_full {
            self.is_running = false;
            effects.sound("full");
        }
    }

    fn note(&mut self, faults: Vec<Fault>) {
        for fault in faults {
            if !self
                .faults
                .iter()
                .any(|known| (&known.addon, &known.rule) == (&fault.addon, &fault.rule))
            {
                self.faults.push(fault);
            }
        }
    }

    /// Whether there is one of this kind now, or the chart remembers one.
    pub fn has_had(&self, kind: KindId) -> bool {
        self.world.objects.census()[usize::from(kind)] > 0 || self.history.has_had(kind)
    }

    /// The world, to change between turns.
    pub fn edit(&mut self) -> &mut World {
        self.is_full = false;
        self.stage.take();
        &mut self.world
    }

    pub fn stage(&self) -> &Stage {
        self.stage
            .get_or_init(|| Stage::new(&self.world, &self.events, self.first_new))
    }

    /// The ticks for which the last turn is shown.
    pub fn period(&self) -> u32 {
        self.period
    }

    /// The ticks since a past turn was played, had the speed always been what it is.
    pub fn ticks_since(&self, turn: u64) -> u32 {
        let turns = u32::try_from(self.world.turn.saturating_sub(turn)).unwrap_or(u32::MAX);
        turns.saturating_mul(self.period).saturating_add(self.age)
    }

    fn moving_ticks(&self) -> u32 {
        (self.period as f32 * MOVING) as u32
    }

    /// How far the last turn's moves have got, from 0 to 1.
    pub fn moved(&self) -> f32 {
        ease::progress(self.age.saturating_add(1), self.moving_ticks() + 1)
    }

    /// A turn was played in this very tick.
    pub fn is_fresh(&self) -> bool {
        self.age == 0
    }

    /// The moves end in this very tick.
    pub fn is_arriving(&self) -> bool {
        self.age == self.moving_ticks()
    }

    /// How far the animation of the last turn's births and deaths has got, from 0 to 1.
    pub fn settled(&self) -> f32 {
        let moving = self.moving_ticks();
        ease::progress(
            self.age.saturating_add(1).saturating_sub(moving),
            self.period - moving,
        )
    }
}
