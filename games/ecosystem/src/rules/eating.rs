//! Each animal that can eat does, once a turn, in random order, choosing at random.

use ecosystem_abi::boundary::HookPoint;
use igroteka_sdk::libm;
use igroteka_sdk::prelude::*;
use igroteka_sdk::rand::seq::SliceRandom;

use super::addon::MOST_TRIES;
use super::index::{Index, Meeting};
use super::kind_buckets::KindBuckets;
use super::objects::Objects;
use super::turn::Turn;
use super::{Body, Cause, Edible, Event, Figure, KindId, Rulebook, What, movement};

/// How many meetings are prefetched at a time.
const AHEAD: usize = 64;

pub fn eat(turn: &mut Turn, index: &Index) {
    let mut rng = turn.rng("eat");
    let mut food = KindBuckets::for_kinds(turn.world.book.kinds.len());
    let mut eaters = Vec::new();
    let book = &turn.world.book;
    let is_food = Vec::from_iter(book.ids().map(|kind| book.is_food(kind)));
    let is_food = |body: &Body| body.is_present() & is_food[usize::from(body.kind)];
    for (number, Meeting { fixed, animals }) in index.meetings.iter().enumerate() {
        if number.is_multiple_of(AHEAD) {
            prefetch(&index.meetings[number..], &turn.world.objects);
        }
        if let (1, 1) = (fixed.len(), animals.len()) {
            // Most meetings are one animal with one plant or thing, which leaves nothing to choose.
            let (eater, meal) = (turn.body(animals.start), turn.body(fixed.start));
            if eater.is_present()
                && meal.is_present()
                && turn.world.book.may_eat(eater.kind, meal.kind)
                && turn.allows(index, HookPoint::Meal, animals.start, fixed.start)
            {
                bite(turn, animals.start, fixed.start, &mut rng);
            }
            continue;
        }
        let crowd = turn.world.objects.animals_at(animals);
        if fixed.is_empty() && !crowd.iter().fold(false, |any, body| any | is_food(body)) {
            continue;
        }
        food.clear();
        for place in fixed.clone().chain(animals.clone()) {
            let body = turn.body(place);
            if is_food(body) {
                food.put(body.kind, place);
            }
        }
        if food.kinds.is_empty() {
            continue;
        }
        eaters.clear();
        eaters.extend(animals.clone());
        eaters.shuffle(&mut rng);
        for &eater in &eaters {
            if turn.body(eater).is_present() {
                feed(turn, index, eater, &mut food, &mut rng);
            }
        }
    }
}

/// Lets one animal try what is on its cell, until it comes to a meal that no add-on forbids.
fn feed(turn: &mut Turn, index: &Index, eater: u32, food: &mut KindBuckets, rng: &mut Rng) {
    let mut forbidden = Vec::new();
    while forbidden.len() < MOST_TRIES
        && let Some((kind, slot)) = choose(&turn.world.book, turn.body(eater).kind, food, rng)
    {
        let meal = food.of(kind)[slot];
        if turn.allows(index, HookPoint::Meal, eater, meal) {
            bite(turn, eater, meal, rng);
            if !turn.body(meal).is_present() {
                food.take(kind, slot);
            }
            break;
        }
        food.take(kind, slot);
        forbidden.push((kind, meal));
    }
    for (kind, meal) in forbidden {
        food.put_back(kind, meal);
    }
}

/// Reads the next meetings' objects into the processor's cache. In a large world, each would
/// otherwise be a separate cache miss.
fn prefetch(meetings: &[Meeting], objects: &Objects) {
    let read = |bodies: &[Body], index: usize| bodies.get(index).map_or(0, |body| body.kind);
    let kinds = meetings.iter().take(AHEAD).map(|meeting| {
        let animal = meeting.animals.start as usize - objects.fixed.len();
        read(&objects.fixed, meeting.fixed.start as usize) ^ read(&objects.animals, animal)
    });
    std::hint::black_box(kinds.fold(0, |all, kinds| all ^ kinds));
}

/// Picks a meal, as its kind and its slot in that kind's bucket. Every object that the eater may
/// eat is equally likely.
fn choose(
    book: &Rulebook,
    eater: KindId,
    food: &KindBuckets,
    rng: &mut Rng,
) -> Option<(KindId, usize)> {
    let menu = food
        .kinds
        .iter()
        .copied()
        .filter(|&kind| book.may_eat(eater, kind));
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
    if gets_away(turn, meal, rng) {
        return turn.log_event(|turn| event(What::Miss, turn));
    }
    let amount = match turn.species(meal).edible {
        // The whole bite, even from a plant that has less.
        Edible::Partly => turn.figure(meal, Figure::Bite) as i32,
        Edible::Wholly | Edible::No => turn.body(meal).health,
    };
    turn.log_event(|turn| event(What::Eat, turn).amount(amount));
    turn.change_health(eater, amount, Cause::Eat);
    turn.change_health(meal, amount.saturating_neg(), Cause::Eat);
}

fn gets_away(turn: &Turn, meal: u32, rng: &mut Rng) -> bool {
    let (catch, dodge) = (
        turn.figure(meal, Figure::Catch),
        turn.figure(meal, Figure::Dodge),
    );
    let outruns = |rng: &mut Rng| {
        let speed = movement::top_speed(turn.world, turn.body(meal));
        rng.random::<f64>() >= libm::pow(1.0 - f64::from(dodge) / 100.0, speed.into())
    };
    (catch < 100 && !rng.random_ratio(catch, 100)) || (dodge > 0 && outruns(rng))
}
