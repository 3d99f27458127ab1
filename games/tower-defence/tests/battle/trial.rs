//! One wave, fought apart from any other, to compare what the same gold can buy against it.

use igroteka_sdk::Within;
use tower_defence::rules::{Aim, Battle, Command, Difficulty, Kind, Map, SECOND, Wave};

use crate::bot::{Line, Siting};
use crate::ladder::{highest, next_rung};

/// A wave has as many creatures as leave the cave in this time. A boss comes alone.
const COLUMN: u32 = 20 * SECOND;
const FEWEST: u32 = 10;
const PURSE: u32 = 100_000;
const WEAKEST: u32 = 8;
const TOUGHEST: u32 = 8000;

/// Towers of one kind, and the most that they may cost.
#[derive(Clone, Copy)]
pub struct Purchase {
    pub line: Line,
    pub gold: u32,
}

/// A wave of one kind of creature on a map.
pub struct Trial<'a> {
    pub map: &'a Map,
    pub creature: Kind,
}

impl Purchase {
    pub const fn new(kind: Kind, gold: u32, spread: usize, aim: Aim) -> Self {
        let line = Line {
            kind,
            share: 1,
            answer: 0,
            joins: 0,
            spread,
            branches: [0, 1],
            siting: Siting::Together,
            aim,
        };
        Self { line, gold }
    }

    /// Several ways to spend `gold` on one kind.
    pub fn layouts(kind: Kind, gold: u32) -> [Self; 4] {
        let ways = [
            (1, Aim::First),
            (3, Aim::First),
            (2, Aim::Last),
            (2, Aim::Strongest),
        ];
        ways.map(|(spread, aim)| Self::new(kind, gold, spread, aim))
    }

    pub fn make(&self, battle: &mut Battle) {
        let Self { line, gold } = self;
        let limit = line.invested(battle) + gold;
        while line.invested(battle) + line.price(battle) <= limit && line.buy(battle) {}
    }
}

impl Trial<'_> {
    /// The highest health at which no creature gets past, with the best of these defences.
    pub fn health_held(&self, defences: &[impl AsRef<[Purchase]>]) -> u32 {
        defences.iter().fold(WEAKEST, |best, defence| {
            let holds = |health| self.holds(defence.as_ref(), health);
            match holds(next_rung(best)) {
                true => highest(next_rung(best)..TOUGHEST, holds),
                false => best,
            }
        })
    }

    fn holds(&self, defence: &[Purchase], health: u32) -> bool {
        let mut battle = Battle::new(self.map_with(health), Difficulty::Normal);
        for purchase in defence {
            purchase.make(&mut battle);
        }
        battle.command(Command::Ready).unwrap();
        while battle.outcome().is_none() {
            battle.step();
        }
        battle.lives() > 0
    }

    /// The map, with this one wave and one life.
    fn map_with(&self, health: u32) -> Map {
        let mut map = self.map.clone();
        let breed = map.kinds.units.get_mut(&self.creature).unwrap();
        breed.health = Within(health);
        let count = if breed.boss {
            1
        } else {
            (COLUMN / breed.gap.0).max(FEWEST)
        };
        map.waves = vec![Wave::from_iter([(self.creature, count as u16)])];
        map.figures.gold = Within(PURSE);
        map.figures.lives = Within(1);
        map.figures.normal = Within(100);
        map
    }
}
