//! Runs an add-on's rule: shows it the world, and has each of its deeds checked and carried out.

mod change;
mod deed;
mod hooks;
mod lookup;

use std::collections::BTreeSet;
use std::ops::Range;

use deed::Deed;
use ecosystem_abi::boundary::{Command, ObjectTable, Reply, Step, View};
pub use hooks::{Hook, Hooks, MOST_TRIES};
use igroteka_sdk::prelude::*;

use super::index::Index;
use super::seed::derive_seed;
use super::turn::Turn;
use super::{Cause, Cell, World};

/// Runs the rule at index `rule` of `Rulebook::rules`.
pub fn run(turn: &mut Turn, index: &Index, rule: u16, table: &ObjectTable) {
    let mut rng = rng_of(rule, turn.world);
    let name = turn.world.book.rules[usize::from(rule)].name.as_str();
    let act = |view: &View| (table.act)(name.into(), view);
    match lookup::with_view((turn.world, index), rng.random(), act) {
        Ok(reply) => carry_out_deeds(turn, index, (rule, 0..0), &reply, &mut rng),
        Err(objection) => turn.blame(rule, objection),
    }
}

fn rng_of(rule: u16, world: &World) -> Rng {
    let card = &world.book.rules[usize::from(rule)];
    let purpose = format!("{}:{}", card.owner.addon().unwrap_or_default(), card.name);
    Rng::seed_from_u64(derive_seed(world.seed, world.turn, &purpose))
}

/// Carries out each valid deed, and blames the rule for the others. `young` are the places of the
/// newborn that the rule was shown.
fn carry_out_deeds(
    turn: &mut Turn,
    index: &Index,
    (rule, young): (u16, Range<u32>),
    reply: &Reply,
    rng: &mut Rng,
) {
    let begins = |it: &Command| matches!(it.step(), Some(Step::Begin(_) | Step::BeginQuiet));
    let (mut deed, mut reshaped) = (Deed::new(rule, young, &reply.names), BTreeSet::new());
    let mut has_acted = false;
    for commands in reply.commands.chunk_by(|_, next| !begins(next)) {
        match deed.check(turn.world, commands) {
            Ok(()) => has_acted |= deed.carry_out(turn, &mut reshaped, rng),
            Err(objection) => turn.blame(rule, objection),
        }
    }
    if has_acted {
        turn.report.acted.insert(rule);
    }
    if !reshaped.is_empty() {
        remove_stranded(turn, index, &reshaped, Cause::Deed(rule));
    }
}

fn remove_stranded(turn: &mut Turn, index: &Index, cells: &BTreeSet<Cell>, cause: Cause) {
    let objects = &turn.world.objects;
    let settled = cells.iter().flat_map(|&at| {
        let animals = index.animals_in(objects, at.y, at.x..=at.x);
        index.fixed_at(objects, at).chain(animals)
    });
    let stranded = settled.chain(objects.new_places()).filter(|&place| {
        let body = objects.body(place);
        body.is_present()
            && cells.contains(&body.at)
            && turn.world.check_place(body.kind, body.at).is_err()
    });
    for place in Vec::from_iter(stranded) {
        turn.kill(place, cause);
    }
}
