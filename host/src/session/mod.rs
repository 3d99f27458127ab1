//! A game in progress, and the fixed step by which it advances.

mod clock;
mod input_queue;

pub use clock::Clock;
use igroteka_abi::{Answer, InstanceBox};
use igroteka_sdk::ui::Widget;
use igroteka_sdk::wire::{self, Draw, Effect, Event, Moment, Opening};
use igroteka_sdk::{Words, tr};
pub use input_queue::InputQueue;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::Result;
use crate::plugins::Lineup;

/// Any call may fail with the plugin's panic. After one in `tick`, the state is not to be trusted.
pub struct Session {
    pub lineup: Lineup,
    /// The autosave is of this very run, at an earlier tick.
    pub owns_autosave: bool,
    instance: InstanceBox,
    ticks: u64,
    /// The tick at which it was started, loaded or last saved.
    saved_ticks: u64,
    /// The host's own news for the game, which goes ahead of the next tick's input.
    pending: Vec<Event>,
}

/// A seed for a run that was given none: short, since a player may want to note it down.
pub fn fresh_seed() -> u64 {
    rand::random_range(1..1_000_000_000)
}

/// A game's whole state at one tick.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Snapshot {
    pub state_version: u32,
    pub ticks: u64,
    /// The ids of the add-ons that it cannot go on without.
    pub addons: Vec<String>,
    #[serde(with = "serde_bytes")]
    pub state: Vec<u8>,
}

impl Snapshot {
    pub fn hash(&self) -> u64 {
        xxh3_64_with_seed(&self.state, self.ticks)
    }
}

impl From<Snapshot> for Opening {
    fn from(snapshot: Snapshot) -> Self {
        Self::Saved {
            version: snapshot.state_version,
            state: snapshot.state,
        }
    }
}

impl Session {
    pub fn start(lineup: Lineup, opening: &[Opening]) -> Result<Self> {
        let instance = lineup.create(opening)?;
        Ok(Self {
            lineup,
            owns_autosave: false,
            instance,
            ticks: 0,
            saved_ticks: 0,
            pending: Vec::new(),
        })
    }

    /// `surroundings` are the profile and the player's levels.
    pub fn resume(
        lineup: Lineup,
        snapshot: Snapshot,
        mut surroundings: Vec<Opening>,
    ) -> Result<Self> {
        lineup.require(&snapshot.addons)?;
        let ticks = snapshot.ticks;
        surroundings.push(snapshot.into());
        let session = Self::start(lineup, &surroundings)?;
        // What was held down when the snapshot was taken is not held now.
        Ok(Self {
            ticks,
            saved_ticks: ticks,
            pending: vec![Event::LetGo],
            ..session
        })
    }

    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    pub fn mark_saved(&mut self) {
        self.saved_ticks = self.ticks;
    }

    /// Whether ending the session now would lose play.
    pub fn has_unsaved_play(&self) -> bool {
        self.ticks != self.saved_ticks && matches!(self.summary(), Ok(Some(_)))
    }

    pub fn tell(&mut self, event: Event) {
        self.pending.push(event);
    }

    pub fn tick(&mut self, events: Vec<Event>) -> Result<Vec<Effect>> {
        let events = wire::encode(self.pending.drain(..).chain(events));
        let effects = self.instance.tick(&events.into());
        self.ticks += 1;
        Ok(wire::decode(&self.heard(effects)?))
    }

    pub fn draw(&self) -> Result<Vec<Draw>> {
        Ok(wire::decode(&self.heard(self.instance.draw())?))
    }

    pub fn snapshot(&self) -> Result<Snapshot> {
        let state = self.heard(self.instance.save())?.into();
        let addons = match self.lineup.game.needs {
            Some(needs) => wire::decode(&self.heard((needs.addons)(&self.instance))?),
            None => Vec::new(),
        };
        Ok(Snapshot {
            state_version: self.lineup.game.state_version,
            ticks: self.ticks,
            addons,
            state,
        })
    }

    /// The state for scripts and bots.
    pub fn report(&self) -> Result<serde_json::Value> {
        let Some(view) = self.lineup.game.state_view else {
            return Ok(serde_json::json!({ "phase": "playing" }));
        };
        let json = self.heard((view.json)(&self.instance))?;
        serde_json::from_str(&json).map_err(|error| self.failure(&error.to_string()))
    }

    /// Where the player has got to, or `None` if no play is under way.
    pub fn summary(&self) -> Result<Option<Words>> {
        let Some(summary) = self.lineup.game.summary else {
            return Ok(Some(Words::default()));
        };
        Ok(wire::decode(&self.heard((summary.words)(&self.instance))?).pop())
    }

    pub fn pause_widgets(&self) -> Result<Vec<Widget>> {
        let Some(dressing) = self.lineup.game.pause_dressing else {
            return Ok(Vec::new());
        };
        Ok(wire::decode(
            &self.heard((dressing.widgets)(&self.instance))?,
        ))
    }

    pub fn draw_pause(&self, moment: &[Moment]) -> Result<Vec<Draw>> {
        let Some(dressing) = self.lineup.game.pause_dressing else {
            return Ok(Vec::new());
        };
        let picture = (dressing.draw)(&self.instance, &wire::encode(moment).into());
        Ok(wire::decode(&self.heard(picture)?))
    }

    fn heard<T>(&self, answer: Answer<T>) -> Result<T> {
        answer.into_result().map_err(|cause| self.failure(&cause))
    }

    fn failure(&self, cause: &str) -> Words {
        let one_line = Vec::from_iter(cause.split_whitespace()).join(" ");
        tr("game-failed")
            .with("game", self.lineup.game.id)
            .with("cause", one_line)
    }
}
