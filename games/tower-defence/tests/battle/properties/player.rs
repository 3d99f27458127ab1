//! A player who builds, upgrades, sells, aims and calls waves at random, wisely or not.

use std::ops::Range;

use igroteka_sdk::Within;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use tower_defence::rules::{
    Aim, Battle, Cell, Command, Difficulty, Land, Map, SECOND, Steps, TowerKind,
};

const TURNS: usize = 200;
const PAUSES: Range<Steps> = 0..2 * SECOND;
/// From too little to hold a wave to enough for a dozen towers.
const PURSES: Range<u32> = 100..4000;
/// Health in percent, up to where even a goblin outlives a bolt of ice.
const TOUGHNESS: Range<u32> = 50..400;
/// A battle has only a map's last few waves, so that some are won, and the mixed wave is met.
const WAVES: Range<usize> = 1..10;

#[derive(Clone, Debug)]
pub struct Opening {
    toughness: u32,
    gold: u32,
    waves: usize,
}

#[derive(Clone, Debug)]
pub struct Turn {
    action: Action,
    place: Place,
    /// The steps that pass afterwards.
    pub pause: Steps,
}

#[derive(Clone, Copy, Debug)]
enum Action {
    Build(TowerKind),
    Upgrade,
    Sell,
    Aim(Aim),
    Ready,
}

#[derive(Clone, Debug)]
enum Place {
    /// A free site for a new tower, and a tower for anything else.
    Fitting(Index),
    /// On the map or just off it.
    Anywhere(Cell),
}

pub fn openings() -> impl Strategy<Value = Opening> {
    let parts = (TOUGHNESS, PURSES, WAVES);
    parts.prop_map(|(toughness, gold, waves)| Opening {
        toughness,
        gold,
        waves,
    })
}

pub fn turns() -> impl Strategy<Value = Vec<Turn>> {
    let action = prop_oneof![
        5 => select(&TowerKind::ALL).prop_map(Action::Build),
        3 => Just(Action::Upgrade),
        1 => Just(Action::Sell),
        2 => select(&Aim::ALL).prop_map(Action::Aim),
        2 => Just(Action::Ready),
    ];
    let cell = (-1..=Land::COLUMNS as i16, -1..=Land::ROWS as i16);
    let place = prop_oneof![
        3 => any::<Index>().prop_map(Place::Fitting),
        1 => cell.prop_map(|(column, row)| Place::Anywhere(Cell { column, row })),
    ];
    let turn = (action, place, PAUSES).prop_map(|(action, place, pause)| Turn {
        action,
        place,
        pause,
    });
    prop::collection::vec(turn, TURNS / 2..TURNS)
}

impl Opening {
    pub fn battle(&self, map: &Map) -> Battle {
        let mut map = map.clone();
        map.figures.gold = Within(self.gold);
        map.waves.drain(..map.waves.len() - self.waves);
        map.figures.normal = Within(self.toughness);
        Battle::new(map, Difficulty::Normal)
    }
}

impl Turn {
    pub fn command(&self, battle: &Battle) -> Command {
        let cell = self.cell(battle);
        match self.action {
            Action::Build(kind) => Command::Build(kind, cell),
            Action::Upgrade => Command::Upgrade(cell),
            Action::Sell => Command::Sell(cell),
            Action::Aim(aim) => Command::Aim(cell, aim),
            Action::Ready => Command::Ready,
        }
    }

    fn cell(&self, battle: &Battle) -> Cell {
        let towers = battle.towers();
        match self.place {
            Place::Anywhere(cell) => cell,
            Place::Fitting(index) => match self.action {
                Action::Build(_) => *index.get(&Vec::from_iter(battle.sites())),
                _ if towers.is_empty() => *index.get(&Vec::from_iter(Land::cells())),
                _ => index.get(towers).cell,
            },
        }
    }
}
