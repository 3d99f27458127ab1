//! What wears a creature down: hunger, the cost of its speed, and age.

use igroteka_sdk::prelude::*;

use super::event::events_by_kind;
use super::index::Index;
use super::sweep::sift;
use super::turn::Turn;
use super::{Body, Cause, Event, Figure, Log, What, World, movement};

pub fn hunger(turn: &mut Turn, _: &Index) {
    let World {
        turn: number,
        book,
        objects,
        ..
    } = &mut *turn.world;
    // No turn's number is a multiple of 0.
    let is_due = |period: u32| number.is_multiple_of(period.into());
    let own = objects.particulars.own(Figure::Hunger);
    if own.is_none() && !book.kinds.iter().any(|it| is_due(it.figures.hunger)) {
        return;
    }
    let kind_is_due = book.table(|species| is_due(species.figures.hunger));
    let is_hungry = |body: &Body| match own.and_then(|periods| periods.get(&body.id)) {
        Some(&period) => is_due(period),
        None => kind_is_due.of(body),
    };
    for body in &mut objects.animals {
        body.health = body.health.saturating_sub(is_hungry(body).into());
    }
    if turn.log == Log::On {
        let hungry = objects.animals.iter().filter(|body| is_hungry(body));
        turn.report
            .events
            .extend(events_by_kind(What::Hunger, hungry));
    }
    let starved = sift(&objects.animals, |body| {
        body.is_present() & (body.health <= 0)
    });
    for place in Vec::from_iter(starved.map(|index| objects.fixed.len() + index)) {
        turn.kill(place as u32, Cause::Hunger);
    }
}

/// Each animal loses effort × speed / 100 health. The fraction is the chance of losing one point
/// more.
pub fn tire(turn: &mut Turn, _: &Index) {
    let mut rng = None;
    for (place, effort) in those_with(Figure::Effort, turn.world) {
        let speed = movement::top_speed(turn.world, turn.body(place));
        let rng = rng.get_or_insert_with(|| turn.rng("tire"));
        let cost = ((effort * speed + rng.random_range(0..100)) / 100) as i32;
        if cost > 0 {
            turn.log_event(|turn| Event::new(What::Tire, turn.body(place)).amount(cost));
            turn.change_health(place, -cost, Cause::Tire);
        }
    }
}

/// A creature dies in the turn in which its age reaches its lifespan.
pub fn age(turn: &mut Turn, _: &Index) {
    for (place, lifespan) in those_with(Figure::Lifespan, turn.world) {
        let id = turn.body(place).id;
        let age = turn.world.objects.particulars.ages.entry(id).or_default();
        *age = age.saturating_add(1);
        if *age >= lifespan {
            turn.kill(place, Cause::Age);
        }
    }
}

/// The place of each creature whose value of a figure is not 0, with that value.
fn those_with(figure: Figure, world: &World) -> Vec<(u32, u32)> {
    let World { book, objects, .. } = world;
    if objects.particulars.own(figure).is_none() && book.kinds.iter().all(|it| figure.of(it) == 0) {
        return Vec::new();
    }
    let present = objects.places().filter(|&it| objects.body(it).is_present());
    let values = present.map(|place| (place, world.figure(objects.body(place), figure)));
    values.filter(|&(_, value)| value > 0).collect()
}
