//! A player who builds, upgrades, sells, aims and calls waves at random, wisely or not.

use std::ops::Range;

use igroteka_sdk::Within;
use igroteka_sdk::property::{Driver, Rules, Turn};
use igroteka_sdk::proptest::prelude::*;
use igroteka_sdk::proptest::sample::{Index, select};
use tower_defence::rules::{
    Aim, Battle, Cell, Command, Difficulty, Event, Land, Refusal, SECOND, Steps, TowerKind,
};

use crate::maps;

const CASES: u32 = 36;
const TURNS: usize = 200;
const PAUSES: Range<Steps> = 0..2 * SECOND;
/// From too little to hold a wave to enough for a dozen towers.
const PURSES: Range<u32> = 100..4000;
/// Health in percent, up to where even a goblin outlives a bolt of ice.
const TOUGHNESS: Range<u32> = 50..400;
/// A battle has only a map's last few waves, so that some are won, and the mixed wave is met.
const WAVES: Range<usize> = 1..10;

pub struct Player;

/// The map's index, then the toughness, the purse and the number of waves.
type Opening = (usize, u32, u32, usize);

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Build(TowerKind),
    Upgrade,
    Sell,
    Aim(Aim),
    Ready,
}

#[derive(Clone, Debug)]
pub enum Place {
    /// A free site for a new tower, and a tower for anything else.
    Fitting(Index),
    /// On the map or just off it.
    Anywhere(Cell),
}

pub fn driver() -> Driver<Player, Opening> {
    let openings = (0..maps().len(), TOUGHNESS, PURSES, WAVES);
    Driver::new(CASES, openings, battle, turns())
}

fn battle((map, toughness, gold, waves): Opening) -> Battle {
    let mut map = maps()[map].clone();
    map.figures.gold = Within(gold);
    map.waves.drain(..map.waves.len() - waves);
    map.figures.normal = Within(toughness);
    Battle::new(map, Difficulty::Normal)
}

fn turns() -> impl Strategy<Value = Vec<Turn<(Action, Place)>>> {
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
    let turn = ((action, place), PAUSES).prop_map(|(action, pause)| Turn::new(action, pause));
    prop::collection::vec(turn, TURNS / 2..TURNS)
}

impl Rules for Player {
    type State = Battle;
    type Action = (Action, Place);
    type Command = Command;
    type Refusal = Refusal;
    type Event = Event;

    fn choose(battle: &Battle, (action, place): &(Action, Place)) -> Option<Command> {
        let towers = battle.towers();
        let cell = match (place, action) {
            (Place::Anywhere(cell), _) => *cell,
            (Place::Fitting(index), Action::Build(_)) => {
                *index.get(&Vec::from_iter(battle.sites()))
            }
            (Place::Fitting(index), _) if towers.is_empty() => {
                *index.get(&Vec::from_iter(Land::cells()))
            }
            (Place::Fitting(index), _) => index.get(towers).cell,
        };
        Some(match *action {
            Action::Build(kind) => Command::Build(kind, cell),
            Action::Upgrade => Command::Upgrade(cell),
            Action::Sell => Command::Sell(cell),
            Action::Aim(aim) => Command::Aim(cell, aim),
            Action::Ready => Command::Ready,
        })
    }

    fn execute(battle: &mut Battle, command: &Command) -> Result<Vec<Event>, Refusal> {
        battle.command(*command)
    }

    fn step(battle: &mut Battle) -> Vec<Event> {
        battle.step()
    }

    fn is_over(battle: &Battle) -> bool {
        battle.outcome().is_some()
    }
}
