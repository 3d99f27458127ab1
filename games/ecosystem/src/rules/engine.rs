//! Plays a turn: everything moves, and then the rules run in their order.

use ecosystem_abi::boundary::ObjectTable;
use ecosystem_abi::order;
use igroteka_sdk::addon::Addon;

use super::addon::{Hook, Hooks};
use super::index::Index;
use super::turn::{Log, Turn};
use super::{Report, Rulebook, World, addon, breeding, decline, eating, growth, movement};

/// The order of a world's rules, its hooks, and reusable buffers. Nothing in it needs saving.
#[derive(Clone, Default)]
pub struct Engine {
    schedule: Vec<Rule>,
    hooks: Vec<Hook>,
    index: Index,
}

#[derive(Clone, Copy)]
enum Rule {
    BuiltIn(fn(&mut Turn, &Index)),
    /// An add-on's rule, with its index in `Rulebook::rules`.
    OfAddon(u16, &'static ObjectTable),
}

const BUILT_IN: [(i32, Rule); 8] = [
    (order::EATING, Rule::BuiltIn(eating::eat)),
    (order::MATING, Rule::BuiltIn(breeding::mate)),
    (order::BIRTH, Rule::BuiltIn(breeding::give_birth)),
    (order::GROWTH, Rule::BuiltIn(growth::grow)),
    (order::HUNGER, Rule::BuiltIn(decline::hunger)),
    (order::HUNGER, Rule::BuiltIn(decline::tire)),
    (order::HUNGER, Rule::BuiltIn(decline::age)),
    (order::SPROUTING, Rule::BuiltIn(growth::sprout)),
];

impl Engine {
    /// `addons` are in the order of their ids, which settles ties.
    pub fn new(book: &Rulebook, addons: &[Addon]) -> Self {
        let mut rules = Vec::from(BUILT_IN);
        for addon in addons {
            let own = (0..)
                .zip(&book.rules)
                .filter(|(_, card)| card.owner.addon() == Some(&addon.id))
                .filter(|(place, _)| book.hooks.iter().all(|hook| hook.rule != *place));
            if let Some(table) = addon.table() {
                rules.extend(own.map(|(place, card)| (card.order, Rule::OfAddon(place, table))));
            }
        }
        rules.sort_by_key(|&(order, _)| order);
        Self {
            schedule: rules.into_iter().map(|(_, rule)| rule).collect(),
            hooks: Hook::all(book, addons),
            index: Index::default(),
        }
    }

    pub fn play(&mut self, world: &mut World, log: Log) -> Report {
        world.turn += 1;
        world.objects.settle();
        let mut turn = Turn {
            hooks: Hooks::for_turn(&self.hooks, world),
            world,
            report: Report::default(),
            log,
        };
        movement::move_all(&mut turn, &mut self.index);
        self.index
            .rebuild(&mut turn.world.objects, &turn.world.terrain);
        for rule in &self.schedule {
            match *rule {
                Rule::BuiltIn(rule) => rule(&mut turn, &self.index),
                Rule::OfAddon(place, table) => addon::run(&mut turn, &self.index, place, table),
            }
        }
        turn.world.note_addons_in_use(&turn.report.acted);
        turn.report
    }
}
