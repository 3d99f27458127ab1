//! Mating and birth.

use igroteka_sdk::prelude::*;

use super::index::Index;

use super::natives::{CROWD, NURSING, WELL_FED};
use super::shelves::Shelves;
use super::turn::Turn;
use super::{Body, Event, Sex, What, World};

/// From the middle of the block in which a crowd is counted to its edge.
const CROWD_REACH: u16 = 2;

pub fn mate(turn: &mut Turn, index: &Index) {
    let mut rng = turn.rng("mate");
    let book = &turn.world.book;
    let (well_fed, most_near) = (book.setting(WELL_FED) > 0, book.setting(CROWD) as usize);
    let [mut males, mut females] = [(); 2].map(|()| Shelves::for_kinds(book.kinds.len()));
    let crowds = index.meetings.iter().map(|meeting| &meeting.animals);
    for crowd in crowds.filter(|crowd| crowd.len() > 1) {
        males.clear();
        females.clear();
        for place in crowd.clone().filter(|&place| turn.body(place).is_present()) {
            let body = turn.body(place);
            let is_fed = || !well_fed || body.health > turn.species(place).figures.health as i32;
            match body.sex {
                Sex::Male => males.put(body.kind, place),
                Sex::Female if body.pregnancy == 0 && is_fed() => females.put(body.kind, place),
                Sex::Female | Sex::None => {}
            }
        }
        for &kind in &females.kinds {
            let (males, females) = (males.of(kind), females.of(kind));
            if males.is_empty()
                || most_near > 0 && is_crowded(turn.world, index, turn.body(females[0]), most_near)
            {
                continue;
            }
            for &female in females {
                let male = males[rng.random_range(0..males.len())];
                turn.body_mut(female).pregnancy = turn.species(female).figures.gestation;
                turn.tell(|turn| Event::new(What::Mate, turn.body(female)).target(turn.body(male)));
            }
        }
    }
}

/// Whether the block around her holds more than `most` of her species, herself included.
fn is_crowded(world: &World, index: &Index, female: &Body, most: usize) -> bool {
    let around = |middle: u16, side: u16| {
        middle.saturating_sub(CROWD_REACH)..=(middle + CROWD_REACH).min(side - 1)
    };
    let columns = around(female.at.x, world.terrain.width());
    let rows = around(female.at.y, world.terrain.height());
    let near = rows.flat_map(|y| index.animals_in(&world.objects, y, columns.clone()));
    let near = near.map(|place| world.objects.body(place));
    near.filter(|body| body.is_present() && body.kind == female.kind)
        .nth(most)
        .is_some()
}

/// Counts down each pregnancy that began before this turn.
pub fn give_birth(turn: &mut Turn, index: &Index) {
    let mut rng = turn.rng("birth");
    let nursing = turn.world.book.setting(NURSING) > 0;
    for &place in &index.expecting {
        let mother = *turn.body(place);
        if !mother.is_present() {
            continue;
        }
        if mother.pregnancy > 1 {
            turn.body_mut(place).pregnancy -= 1;
            continue;
        }
        let figures = turn.species(place).figures;
        let count = rng.random_range(1..=figures.litter);
        // In a full world she waits, so that raising the limit loses nothing.
        if !turn.claim_room(count as usize) {
            continue;
        }
        turn.body_mut(place).pregnancy = 0;
        let first = turn.world.objects.next_id();
        for _ in 0..count {
            turn.world
                .objects
                .add(&turn.world.book, mother.kind, mother.at, &mut rng);
        }
        turn.tell(|_| Event::new(What::Birth { first, count }, &mother));
        if nursing {
            let cost = (figures.health as i32).saturating_mul(count as i32);
            turn.tell(|_| Event::new(What::Nurse, &mother).amount(cost));
            turn.change_health(place, -cost);
        }
    }
}
