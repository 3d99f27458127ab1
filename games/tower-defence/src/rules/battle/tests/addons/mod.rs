//! Add-ons, linked in. The puppet answers whatever a test has told it to.

mod admission;
mod deeds;
mod questions;
mod refusals;
mod saving;

use std::cell::RefCell;

use igroteka_sdk::addon::{Addon, linked};
use igroteka_sdk::{Info, Rng};
use tower_defence_addon::{self as addon, Call, Creature, Deed, Exported, Occasion};

use super::*;

const CATAPULT: Kind = Kind::named("catapult");
const IMP: Kind = Kind::named("imp");

type Script = Box<dyn Fn(&mut Rng) -> Vec<Deed>>;

thread_local! {
    static SCRIPT: RefCell<Script> = RefCell::new(Box::new(|_| Vec::new()));
    static CALLS: RefCell<Vec<Call>> = const { RefCell::new(Vec::new()) };
}

struct Puppet;

impl addon::Kinds for Puppet {
    const INFO: Info = Info::new("puppet", "Puppet");
    const FIGURES: &str = include_str!("puppet.toml");

    fn hit(tower: &addon::Tower, it: &Creature, field: &addon::Field, rng: &mut Rng) -> Vec<Deed> {
        answer(Occasion::Hit(tower.clone(), it.clone()), field, rng)
    }

    fn act(creature: &Creature, field: &addon::Field, rng: &mut Rng) -> Vec<Deed> {
        answer(Occasion::Turn(creature.clone()), field, rng)
    }

    fn die(creature: &Creature, field: &addon::Field, rng: &mut Rng) -> Vec<Deed> {
        answer(Occasion::Death(creature.clone()), field, rng)
    }
}

fn answer(occasion: Occasion, field: &addon::Field, rng: &mut Rng) -> Vec<Deed> {
    let field = field.clone();
    CALLS.with_borrow_mut(|calls| calls.push(Call { occasion, field }));
    SCRIPT.with_borrow(|script| script(rng))
}

fn puppet() -> Addon {
    linked::<Exported<Puppet>>()
}

/// The puppet's answer to every call from now on.
fn script(deeds: &[Deed]) {
    let deeds = deeds.to_vec();
    SCRIPT.set(Box::new(move |_| deeds.clone()));
}

/// The calls since this was last asked.
fn calls() -> Vec<Call> {
    CALLS.take()
}

fn faults(roster: &igroteka_sdk::addon::Roster<addon::TowerDefence>) -> Vec<String> {
    roster
        .faults()
        .map(|(_, words)| words.to_string())
        .collect()
}

impl Field {
    fn with_puppet() -> Self {
        Self::with_puppet_on(STRAIGHT, 1)
    }

    fn with_puppet_on(text: &str, seed: u64) -> Self {
        let addons = Addons::new(&[puppet()], seed);
        let map = parse_with(text, &addons).unwrap();
        Self(Battle::new(map, Difficulty::Normal).with_addons(&addons))
    }

    /// An imp, whose id is 100, stands 320 along the road and has its turn in the next step.
    fn with_imp() -> Self {
        let mut field = Self::with_puppet();
        field.put(IMP, 319.0).age = 9;
        field
    }

    /// The imp has its turn in a step, and the puppet gives this answer.
    fn act(&mut self, deeds: &[Deed]) -> Vec<Event> {
        script(deeds);
        self.units[0].age = 9;
        self.step()
    }
}
