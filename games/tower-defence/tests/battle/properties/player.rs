//! A player who builds, upgrades, sells, aims, casts and calls waves at random, wisely or not.

use std::ops::Range;

use igroteka_sdk::Within;
use igroteka_sdk::property::{Driver, Rules, Turn};
use igroteka_sdk::proptest::prelude::*;
use igroteka_sdk::proptest::sample::{Index, select};
use tower_defence::rules::{
    Aim, Battle, Cell, Command, Difficulty, Event, Kind, Land, Mode, Perk, Perks, Rank, Refusal,
    SECOND, Spell, Steps,
};

use crate::maps;

const CASES: u32 = 40;
const TURNS: usize = 200;
const PAUSES: Range<Steps> = 0..3 * SECOND / 2;
/// From too little to hold a wave to enough for a dozen towers with branches.
const PURSES: Range<u32> = 100..9000;
/// Health in percent, up to where even a goblin outlives a bolt of lightning.
const TOUGHNESS: Range<u32> = 50..800;
/// A battle has only a map's last few waves, so that some are won, and the mixed wave is met.
const WAVES: Range<usize> = 1..8;

pub struct Player;

#[derive(Clone, Debug)]
pub struct Opening {
    map: usize,
    toughness: u32,
    gold: u32,
    waves: usize,
    mode: Mode,
    /// The rank of every perk.
    perks: i64,
}

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Build(Kind),
    Upgrade,
    Branch(usize),
    Sell,
    Aim(Aim),
    Cast(Spell),
    Ready,
}

#[derive(Clone, Debug)]
pub enum Place {
    /// A free site for a new tower, a creature for a meteor, and a tower for anything else.
    Fitting(Index),
    /// On the map or just off it.
    Anywhere(Cell),
}

pub fn driver() -> Driver<Player, Opening> {
    Driver::new(CASES, openings(), battle, turns())
}

fn openings() -> impl Strategy<Value = Opening> {
    let mode = prop_oneof![2 => Just(Mode::Siege), 1 => Just(Mode::Endless)];
    let perks = 0..=Perk::PRICES.len() as i64;
    let parts = (0..maps().len(), TOUGHNESS, PURSES, WAVES, mode, perks);
    parts.prop_map(|(map, toughness, gold, waves, mode, perks)| Opening {
        map,
        toughness,
        gold,
        waves,
        mode,
        perks,
    })
}

fn battle(opening: Opening) -> Battle {
    let mut map = maps()[opening.map].clone();
    map.figures.gold = Within(opening.gold);
    map.figures.normal = Within(opening.toughness);
    map.waves.drain(..map.waves.len() - opening.waves);
    let mut battle = Battle::new(map, Difficulty::Normal).in_mode(opening.mode);
    battle.equip(Perks::new(|_| opening.perks));
    battle
}

fn turns() -> impl Strategy<Value = Vec<Turn<(Action, Place)>>> {
    let action = prop_oneof![
        8 => select(&Kind::TOWERS).prop_map(Action::Build),
        1 => Just(Action::Build(Kind::named("no-such-tower"))),
        12 => Just(Action::Upgrade),
        6 => (0..=Rank::BRANCHES).prop_map(Action::Branch),
        2 => Just(Action::Sell),
        3 => select(&Aim::ALL).prop_map(Action::Aim),
        4 => select(&Spell::ALL).prop_map(Action::Cast),
        3 => Just(Action::Ready),
    ];
    let cell = (-1..=Land::COLUMNS as i16, -1..=Land::ROWS as i16);
    let place = prop_oneof![
        3 => any::<Index>().prop_map(Place::Fitting),
        1 => cell.prop_map(|(column, row)| Place::Anywhere(Cell { column, row })),
    ];
    let turn = ((action, place), PAUSES).prop_map(|(action, pause)| Turn::new(action, pause));
    prop::collection::vec(turn, TURNS / 2..TURNS)
}

/// The cells at which an action makes sense, or all of them if there are none.
fn fitting_cells(battle: &Battle, action: Action) -> Vec<Cell> {
    let cells: Vec<Cell> = match action {
        Action::Build(_) => battle.sites().collect(),
        Action::Cast(Spell::Meteor) => {
            let units = battle.units().iter();
            units.map(|unit| Cell::containing(unit.at)).collect()
        }
        _ => battle.towers().iter().map(|tower| tower.cell).collect(),
    };
    match cells.is_empty() {
        true => Land::cells().collect(),
        false => cells,
    }
}

impl Rules for Player {
    type State = Battle;
    type Action = (Action, Place);
    type Command = Command;
    type Refusal = Refusal;
    type Event = Event;

    fn choose(battle: &Battle, (action, place): &(Action, Place)) -> Option<Command> {
        let cell = match place {
            Place::Anywhere(cell) => *cell,
            Place::Fitting(index) => *index.get(&fitting_cells(battle, *action)),
        };
        Some(match *action {
            Action::Build(kind) => Command::Build(kind, cell),
            Action::Upgrade => Command::Upgrade(cell),
            Action::Branch(branch) => Command::Branch(cell, branch),
            Action::Sell => Command::Sell(cell),
            Action::Aim(aim) => Command::Aim(cell, aim),
            Action::Cast(spell) => Command::Cast(spell, cell.centre()),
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
