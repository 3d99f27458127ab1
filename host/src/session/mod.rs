//! A game in progress: the fixed step by which it advances, and the past that it can go back to.

mod history;

use history::History;
use igroteka_sdk::Profile;
use igroteka_sdk::wire::{self, Effect, Event};

use crate::Result;
use crate::plugins::{GameEnvironment, GameInstance, GameWithAddons};
use crate::snapshot::Keyframe;

pub struct Session {
    /// The autosave is of this very run, at an earlier tick.
    pub owns_autosave: bool,
    /// What holds now. The game is told in its next tick, if it has another.
    pub profile: Profile,
    instance: GameInstance,
    history: History,
    /// The tick at which it was started, loaded or last saved.
    saved_ticks: u64,
    /// Whatever the game thinks is held down is not.
    lets_go: bool,
}

/// Whoever follows a session from tick to tick.
pub trait Witness {
    /// The game is about to take this input.
    fn input(&mut self, instance: &GameInstance, input: &[u8]);

    /// The game has reached this state.
    fn state(&mut self, instance: &GameInstance, keyframe: &Keyframe);
}

/// A seed for a run that was given none: short, since a player may want to note it down.
pub fn fresh_seed() -> u64 {
    rand::random_range(1..1_000_000_000)
}

impl Session {
    pub fn new(instance: GameInstance) -> Self {
        Self {
            owns_autosave: false,
            profile: instance.profile().clone(),
            history: history_from(&instance),
            saved_ticks: instance.ticks(),
            lets_go: true,
            instance,
        }
    }

    pub fn instance(&self) -> &GameInstance {
        &self.instance
    }

    pub fn mark_saved(&mut self) {
        self.saved_ticks = self.instance.ticks();
    }

    pub fn is_past_its_save(&self) -> bool {
        self.instance.ticks() > self.saved_ticks
    }

    /// Whether ending the session now would lose play.
    pub fn has_unsaved_play(&self) -> bool {
        self.instance.ticks() != self.saved_ticks && matches!(self.instance.summary(), Ok(Some(_)))
    }

    pub fn let_go(&mut self) {
        self.lets_go = true;
    }

    pub fn tick(&mut self, events: Vec<Event>, witness: &mut impl Witness) -> Result<Vec<Effect>> {
        let let_go = std::mem::take(&mut self.lets_go).then_some(Event::LetGo);
        let is_news = self.profile != *self.instance.profile();
        let profile = is_news.then(|| Event::Profile(self.profile.clone()));
        let input = wire::encode(let_go.into_iter().chain(profile).chain(events));

        witness.input(&self.instance, &input);
        self.history.note(self.instance.ticks(), &input);
        let effects = self.instance.tick(&input)?;
        let instance = &self.instance;
        self.history
            .follow(instance, |keyframe| witness.state(instance, keyframe));
        Ok(effects)
    }

    /// How many ticks it can go back.
    pub fn depth(&self) -> u64 {
        self.history.depth(self.instance.ticks())
    }

    /// Goes back by at most its [depth](Self::depth). It trusts nothing of the present state, so
    /// it also undoes a panic.
    pub fn rewind(&mut self, ticks: u64) -> Result<()> {
        let tick = self.instance.ticks() - ticks;
        self.instance = self.history.go_back(self.instance.environment(), tick)?;
        (self.profile.rewound, self.lets_go) = (true, true);
        Ok(())
    }

    /// The present state in other code, if that can read it and draw it.
    pub fn ported_to(&self, plugins: GameWithAddons) -> Result<GameInstance> {
        let environment = GameEnvironment {
            plugins,
            ..self.instance.environment().clone()
        };
        let instance = environment.resume(self.instance.keyframe()?)?;
        instance.draw().map(|_| instance)
    }

    /// Goes on in what [`ported_to`](Self::ported_to) gave. The past was the old code's, and new
    /// code would not repeat it.
    pub fn go_on_in(&mut self, instance: GameInstance) {
        self.history = history_from(&instance);
        self.instance = instance;
    }
}

fn history_from(instance: &GameInstance) -> History {
    let mut history = History::default();
    history.follow(instance, |_| {});
    history
}
