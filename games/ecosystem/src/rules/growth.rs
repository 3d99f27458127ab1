//! What time does by itself: plants grow and sprout, and animals go hungry.

use std::collections::BTreeSet;

use igroteka_sdk::prelude::*;

use super::index::Index;
use super::natives::SPROUTS;
use super::sweep::sift;
use super::turn::Turn;
use super::{Body, Cell, Class, Event, KindId, Log, Medium, Rulebook, Species, What, World};

pub fn grow(turn: &mut Turn, _: &Index) {
    let is_plant = turn
        .world
        .book
        .table(|species| species.class == Class::Plant);
    // Adding 0 to the things is quicker than telling them apart.
    for body in &mut turn.world.objects.fixed {
        body.health = body.health.saturating_add(is_plant.of(body).into());
    }
    if turn.log == Log::On {
        let plants = turn
            .world
            .objects
            .fixed
            .iter()
            .filter(|body| is_plant.of(body));
        turn.report.events.extend(by_kind(What::Grow, plants));
    }
}

pub fn hunger(turn: &mut Turn, _: &Index) {
    let World {
        turn: number,
        book,
        objects,
        ..
    } = &mut *turn.world;
    // No turn's number is a multiple of 0.
    let is_due = |species: &Species| number.is_multiple_of(species.figures.hunger.into());
    if !book.kinds.iter().any(is_due) {
        return;
    }
    let is_due = book.table(is_due);
    for body in &mut objects.animals {
        body.health = body.health.saturating_sub(is_due.of(body).into());
    }
    if turn.log == Log::On {
        let hungry = objects.animals.iter().filter(|body| is_due.of(body));
        turn.report.events.extend(by_kind(What::Hunger, hungry));
    }
    let starved = sift(&objects.animals, |body| {
        body.is_present() & (body.health <= 0)
    });
    for place in Vec::from_iter(starved.map(|index| objects.fixed.len() + index)) {
        turn.kill(place as u32);
    }
}

/// An event for each that is present, kind by kind.
fn by_kind<'a>(what: What, bodies: impl Iterator<Item = &'a Body>) -> Vec<Event> {
    let present = bodies.filter(|body| body.is_present());
    let mut events = Vec::from_iter(present.map(|body| Event::new(what, body)));
    events.sort_by_key(|event| event.who.kind);
    events
}

/// Draws cells at random. Each that has no plant or thing gets a plant that can live there.
pub fn sprout(turn: &mut Turn, index: &Index) {
    let draws = turn.world.book.setting(SPROUTS);
    if draws == 0 {
        return;
    }
    let mut rng = turn.rng("sprout");
    let newly_fixed = turn
        .world
        .objects
        .newcomers
        .iter()
        .filter(|body| !body.is_animal());
    let mut taken = BTreeSet::from_iter(newly_fixed.map(|body| body.at));
    for _ in 0..draws {
        let world = &turn.world;
        let [x, y] =
            [world.terrain.width(), world.terrain.height()].map(|side| rng.random_range(0..side));
        let at = Cell::new(x, y);
        if !index
            .fixed_at(&world.objects, at)
            .any(|place| turn.body(place).is_present())
            && taken.insert(at)
            && let Some(kind) = seedling(&world.book, world.terrain.medium(at), &mut rng)
            && turn.claim_room(1)
        {
            let plant = *turn.world.objects.add(&turn.world.book, kind, at, &mut rng);
            turn.tell(|_| Event::new(What::Sprout, &plant));
        }
    }
}

fn seedling(book: &Rulebook, medium: Medium, rng: &mut Rng) -> Option<KindId> {
    let weight = |species: &Species| match species.class {
        Class::Plant if species.settles_in(medium) => species.figures.sprout,
        _ => 0,
    };
    let chosen = book.kinds.choose_weighted(rng, weight).ok()?;
    book.kinds.element_offset(chosen).map(|id| id as KindId)
}
