//! One wave, fought apart from the rest of its map, to compare what the same gold can buy.

use igroteka_sdk::Within;
use tower_defence::rules::{Battle, Command, Difficulty, Map, SECOND, Steps, TowerKind};

use crate::bot::{Bot, Purchase};

/// Enough to let every earlier wave walk by.
const LIVES: u32 = 1000;
/// Enough for the new towers to load, as far as they do between waves.
const LOADING: Steps = 30 * SECOND;

/// A map's wave, on normal, and the gold that there is to meet it with.
pub struct Trial {
    pub map: Map,
    /// Counted from 1.
    pub wave: usize,
    /// What stands already, and is not paid for out of `gold`.
    pub defence: &'static [Purchase],
    pub gold: u32,
}

/// Less is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Harm {
    pub lives_lost: u32,
    /// The furthest that any creature came along the road.
    pub advance: u32,
}

impl Trial {
    /// What the wave does when all the gold goes on one kind, for each kind.
    pub fn harms(&self) -> [(TowerKind, Harm); 6] {
        let eve = self.eve();
        TowerKind::ALL.map(|kind| (kind, least_harm(eve.clone(), kind)))
    }

    fn eve(&self) -> Battle {
        let mut map = self.map.clone();
        map.figures.lives = Within(LIVES);
        map.figures.gold = Within(self.gold + cost(&map, self.defence));
        let mut battle = Battle::new(map, Difficulty::Normal);
        (1..self.wave).for_each(|_| Bot::IDLE.play_wave(&mut battle));
        assert!(self.defence.iter().all(|it| it.make(&mut battle)));
        battle
    }
}

/// Of all the ways to divide the gold between new towers and upgrades.
fn least_harm(mut battle: Battle, kind: TowerKind) -> Harm {
    let mut harms = Vec::new();
    while Purchase::Build(kind).make(&mut battle) {
        let mut upgraded = battle.clone();
        while Purchase::Upgrade(kind).make(&mut upgraded) {}
        harms.push(fight(upgraded));
    }
    let least = harms.into_iter().min();
    least.expect("the gold buys a tower of every kind")
}

fn cost(map: &Map, purchases: &[Purchase]) -> u32 {
    const PURSE: u32 = 100_000;
    let mut map = map.clone();
    map.figures.gold = Within(PURSE);
    let mut battle = Battle::new(map, Difficulty::Normal);
    assert!(purchases.iter().all(|purchase| purchase.make(&mut battle)));
    PURSE - battle.gold()
}

fn fight(mut battle: Battle) -> Harm {
    (0..LOADING).for_each(|_| drop(battle.step()));
    let lives = battle.lives();
    let mut advance = 0;
    battle.command(Command::Ready).unwrap();
    while battle.is_under_attack() {
        battle.step();
        let distances = battle.units().iter().map(|unit| unit.along as u32);
        advance = distances.fold(advance, u32::max);
    }
    let lives_lost = lives - battle.lives();
    Harm {
        lives_lost,
        // Wherever the last step before the gate fell, all who arrive have come equally far.
        advance: if lives_lost > 0 { u32::MAX } else { advance },
    }
}
