//! Each animal that can eat does, once a turn, in random order, choosing at random.

use igroteka_sdk::prelude::*;
use igroteka_sdk::rand::seq::SliceRandom;

use super::index::{Index, Meeting};
use super::objects::Objects;
use super::shelves::Shelves;
use super::turn::Turn;
use super::{Body, Edible, Event, KindId, Rulebook, Species, What};

/// The meetings whose objects are fetched together.
const AHEAD: usize = 64;

pub fn eat(turn: &mut Turn, index: &Index) {
    let mut rng = turn.rng("eat");
    let mut food = Shelves::for_kinds(turn.world.book.kinds.len());
    let mut eaters = Vec::new();
    for (number, Meeting { fixed, animals }) in index.meetings.iter().enumerate() {
        if number.is_multiple_of(AHEAD) {
            fetch(&index.meetings[number..], &turn.world.objects);
        }
        if let (1, 1) = (fixed.len(), animals.len()) {
            // Most meetings are these, and leave nothing to choose.
            let (eater, meal) = (turn.body(animals.start), turn.body(fixed.start));
            if eater.is_present()
                && meal.is_present()
                && may_eat(&turn.world.book, eater.kind, meal.kind)
            {
                bite(turn, animals.start, fixed.start, &mut rng);
            }
            continue;
        }
        food.clear();
        for place in fixed.clone().chain(animals.clone()) {
            if turn.body(place).is_present() && turn.species(place).edible != Edible::No {
                food.put(turn.body(place).kind, place);
            }
        }
        if food.kinds.is_empty() {
            continue;
        }
        eaters.clear();
        eaters.extend(animals.clone());
        eaters.shuffle(&mut rng);
        for &eater in &eaters {
            if turn.body(eater).is_present()
                && let Some((kind, slot)) =
                    choose(&turn.world.book, turn.body(eater).kind, &food, &mut rng)
            {
                let meal = food.of(kind)[slot];
                bite(turn, eater, meal, &mut rng);
                if !turn.body(meal).is_present() {
                    food.take(kind, slot);
                }
            }
        }
    }
}

/// Brings the next meetings' objects into the cache. In a large world, each would otherwise be
/// waited for in turn.
fn fetch(meetings: &[Meeting], objects: &Objects) {
    let read = |bodies: &[Body], index: usize| bodies.get(index).map_or(0, |body| body.kind);
    let kinds = meetings.iter().take(AHEAD).map(|meeting| {
        let animal = meeting.animals.start as usize - objects.fixed.len();
        read(&objects.fixed, meeting.fixed.start as usize) ^ read(&objects.animals, animal)
    });
    std::hint::black_box(kinds.fold(0, |all, kinds| all ^ kinds));
}

fn may_eat(book: &Rulebook, eater: KindId, meal: KindId) -> bool {
    let Species { kind, eaten_by, .. } = book.kind(meal);
    kind.edible != Edible::No
        && meal != eater
        && eaten_by
            .as_ref()
            .is_none_or(|eaters| eaters.contains(&eater))
}

/// A shelf and a slot on it. Every object that the eater may eat is as likely as any other.
fn choose(
    book: &Rulebook,
    eater: KindId,
    food: &Shelves,
    rng: &mut Rng,
) -> Option<(KindId, usize)> {
    let menu = food
        .kinds
        .iter()
        .copied()
        .filter(|&kind| may_eat(book, eater, kind));
    let mut slot = match menu.clone().map(|kind| food.of(kind).len()).sum() {
        0 => return None,

        total => rng.random_range(0..total),
    };
    for kind in menu {
        match slot.checked_sub(food.of(kind).len()) {
            Some(further) => slot = further,
            None => return Some((kind, slot)),
        }
    }
    None
}

fn bite(turn: &mut Turn, eater: u32, meal: u32, rng: &mut Rng) {
    let event = |what, turn: &Turn| Event::new(what, turn.body(eater)).target(turn.body(meal));
    let species = turn.species(meal);
    if species.figures.catch < 100 && !rng.random_ratio(species.figures.catch, 100) {
        return turn.tell(|turn| event(What::Miss, turn));
    }
    let amount = match species.edible {
        // The whole bite, even from a plant that has less.
        Edible::Partly => species.figures.bite as i32,
        Edible::Wholly | Edible::No => turn.body(meal).health,
    };
    turn.tell(|turn| event(What::Eat, turn).amount(amount));
    turn.change_health(eater, amount);
    turn.change_health(meal, amount.saturating_neg());
}
