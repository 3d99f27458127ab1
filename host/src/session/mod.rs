//! A game in progress: the fixed step by which it advances, and the past that it can go back to.

mod clock;
mod history;
mod input_queue;
mod machine;
mod snapshot;
mod timeline;

pub use clock::Clock;
use history::History;
use igroteka_sdk::Profile;
use igroteka_sdk::wire::{self, Effect, Event};
pub use input_queue::InputQueue;
pub use machine::{Machine, Surroundings};
pub use snapshot::{Keyframe, Snapshot};
pub use timeline::Timeline;

use crate::Result;
use crate::plugins::Lineup;

pub struct Session {
    /// The autosave is of this very run, at an earlier tick.
    pub owns_autosave: bool,
    /// What holds now. The game is told in its next tick, if it has another.
    pub profile: Profile,
    machine: Machine,
    history: History,
    /// The tick at which it was started, loaded or last saved.
    saved_ticks: u64,
    /// Whatever the game thinks is held down is not.
    lets_go: bool,
}

/// Whoever follows a session from tick to tick.
pub trait Witness {
    /// The game is about to take this input.
    fn input(&mut self, machine: &Machine, input: &[u8]);

    /// The game has reached this state.
    fn state(&mut self, machine: &Machine, keyframe: &Keyframe);
}

/// A seed for a run that was given none: short, since a player may want to note it down.
pub fn fresh_seed() -> u64 {
    rand::random_range(1..1_000_000_000)
}

impl Session {
    pub fn new(machine: Machine) -> Self {
        Self {
            owns_autosave: false,
            profile: machine.profile().clone(),
            history: history_from(&machine),
            saved_ticks: machine.ticks(),
            lets_go: true,
            machine,
        }
    }

    pub fn machine(&self) -> &Machine {
        &self.machine
    }

    pub fn mark_saved(&mut self) {
        self.saved_ticks = self.machine.ticks();
    }

    pub fn is_past_its_save(&self) -> bool {
        self.machine.ticks() > self.saved_ticks
    }

    /// Whether ending the session now would lose play.
    pub fn has_unsaved_play(&self) -> bool {
        self.machine.ticks() != self.saved_ticks && matches!(self.machine.summary(), Ok(Some(_)))
    }

    pub fn let_go(&mut self) {
        self.lets_go = true;
    }

    pub fn tick(&mut self, events: Vec<Event>, witness: &mut impl Witness) -> Result<Vec<Effect>> {
        let let_go = std::mem::take(&mut self.lets_go).then_some(Event::LetGo);
        let is_news = self.profile != *self.machine.profile();
        let profile = is_news.then(|| Event::Profile(self.profile.clone()));
        let input = wire::encode(let_go.into_iter().chain(profile).chain(events));

        witness.input(&self.machine, &input);
        self.history.note(self.machine.ticks(), &input);
        let effects = self.machine.tick(&input)?;
        let machine = &self.machine;
        self.history
            .follow(machine, |keyframe| witness.state(machine, keyframe));
        Ok(effects)
    }

    /// How many ticks it can go back.
    pub fn depth(&self) -> u64 {
        self.history.depth(self.machine.ticks())
    }

    /// Goes back by at most its [depth](Self::depth). It trusts nothing of the present state, so
    /// it also undoes a panic.
    pub fn rewind(&mut self, ticks: u64) -> Result<()> {
        let tick = self.machine.ticks() - ticks;
        self.machine = self.history.go_back(self.machine.surroundings(), tick)?;
        (self.profile.rewound, self.lets_go) = (true, true);
        Ok(())
    }

    /// The present state in other code, if that can read it and draw it.
    pub fn ported_to(&self, lineup: Lineup) -> Result<Machine> {
        let surroundings = Surroundings {
            lineup,
            ..self.machine.surroundings().clone()
        };
        let machine = surroundings.resume(self.machine.keyframe()?)?;
        machine.draw().map(|_| machine)
    }

    /// Goes on in what [`ported_to`](Self::ported_to) gave. The past was the old code's, and new
    /// code would not repeat it.
    pub fn go_on_in(&mut self, machine: Machine) {
        self.history = history_from(&machine);
        self.machine = machine;
    }
}

fn history_from(machine: &Machine) -> History {
    let mut history = History::default();
    history.follow(machine, |_| {});
    history
}
