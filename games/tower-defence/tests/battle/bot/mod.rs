//! A player who sees what a person sees, and acts only by commands.

mod line;
mod players;
mod shopping;
mod sites;
mod spells;

pub use line::Line;
pub use sites::Siting;
use tower_defence::rules::{Battle, Command, Difficulty, Map, SECOND, Steps};

/// A bot acts this often during a wave.
const REACTION: Steps = SECOND / 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Bot {
    /// One for each kind of tower that it buys.
    pub lines: Vec<Line>,
    /// How much the coming waves sway what it buys, in percent. At 0 it ignores them.
    pub attention: u32,
    /// It casts spells once a creature has walked this percentage of its road, or never.
    pub casts_at: Option<u32>,
    /// It calls the next wave early while no creature has walked this percentage of its road.
    pub calls_before: u32,
}

impl Bot {
    /// Plays with no perks, and returns the battle at its end.
    pub fn play_map(&self, map: &Map, difficulty: Difficulty) -> Battle {
        self.play(Battle::new(map.clone(), difficulty))
    }

    /// Returns the battle at its end.
    pub fn play(&self, battle: Battle) -> Battle {
        self.play_while(battle, |_| true)
    }

    /// Returns the battle at its end, or as soon as `goes_on` is false.
    pub fn play_while(
        &self,
        mut battle: Battle,
        mut goes_on: impl FnMut(&Battle) -> bool,
    ) -> Battle {
        while battle.outcome().is_none() && goes_on(&battle) {
            self.act(&mut battle);
            (0..REACTION).for_each(|_| drop(battle.step()));
        }
        battle
    }

    fn act(&self, battle: &mut Battle) {
        self.shop(battle);
        let advance = advance(battle);
        if self.casts_at.is_some_and(|alarm| advance >= alarm) {
            spells::cast(battle);
        }
        if !battle.is_under_attack() || advance < self.calls_before {
            attempt(battle, Command::Ready);
        }
    }
}

/// Returns whether the battle allowed the command.
fn attempt(battle: &mut Battle, command: Command) -> bool {
    battle.command(command).is_ok()
}

/// The percentage of its road that the leading creature has walked.
fn advance(battle: &Battle) -> u32 {
    let units = battle.units().iter();
    let walked = units.map(|unit| 100.0 * unit.along / (unit.along + unit.to_go));
    walked.fold(0.0, f32::max) as u32
}
