//! Mating and birth.

use ecosystem_abi::boundary::HookPoint;
use igroteka_sdk::prelude::*;

use super::addon::MOST_TRIES;
use super::built_in::{CROWD, NURSING, WELL_FED};
use super::index::Index;
use super::kind_buckets::KindBuckets;
use super::particulars::OwnFigures;
use super::sweep::sift;
use super::turn::Turn;
use super::{Body, Cause, Event, Figure, Sex, What, World};

/// A crowd is counted up to this many cells away, which makes a 5×5 block.
const CROWD_REACH: u16 = 2;

pub fn mate(turn: &mut Turn, index: &Index) {
    let mut rng = turn.rng("mate");
    let book = &turn.world.book;
    let (well_fed, most_near) = (book.setting(WELL_FED) > 0, book.setting(CROWD) as usize);
    let [mut males, mut females] = [(); 2].map(|()| KindBuckets::for_kinds(book.kinds.len()));
    for number in sift(&index.meetings, |meeting| meeting.animals.len() > 1) {
        let crowd = &index.meetings[number].animals;
        if !may_hold_a_pair(turn.world.objects.animals_at(crowd)) {
            continue;
        }
        males.clear();
        females.clear();
        for place in crowd.clone().filter(|&place| turn.body(place).is_present()) {
            let body = turn.body(place);
            let is_fed = || !well_fed || body.health > turn.figure(place, Figure::Health) as i32;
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
                let (passed, rest) = males.split_at(rng.random_range(0..males.len()));
                let mut suitors = rest.iter().chain(passed).copied().take(MOST_TRIES);
                if let Some(male) =
                    suitors.find(|&it| turn.allows(index, HookPoint::Mating, female, it))
                {
                    conceive(turn, female, male);
                }
            }
        }
    }
}

/// A quick test that rules out most crowds. Kinds that are 64 apart share a bit, so `true` may be
/// wrong.
fn may_hold_a_pair(crowd: &[Body]) -> bool {
    let (mut males, mut females) = (0_u64, 0_u64);
    for body in crowd {
        let bit = |is_one: bool| u64::from(is_one).wrapping_shl(body.kind.into());
        males |= bit(body.sex == Sex::Male);
        females |= bit((body.sex == Sex::Female) & (body.pregnancy == 0));
    }
    males & females != 0
}

fn conceive(turn: &mut Turn, female: u32, male: u32) {
    turn.body_mut(female).pregnancy = turn.figure(female, Figure::Gestation);
    let (mother, father) = (*turn.body(female), *turn.body(male));
    if !turn.species(female).heredity.is_empty() || turn.hooks.cover(HookPoint::Birth, mother.kind)
    {
        (turn.world.objects.particulars).note_father(mother.id, father.id);
    }
    turn.log_event(|_| Event::new(What::Mate, &mother).target(&father));
}

/// Whether the block around a female holds more than `most` of her species, herself included.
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

/// Counts down each pregnancy that began before this turn, and delivers those that are due.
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
        let count = rng.random_range(1..=turn.figure(place, Figure::Litter));
        // In a full world she waits, so that raising the limit loses nothing.
        if !turn.claim_room(count as usize) {
            continue;
        }
        turn.body_mut(place).pregnancy = 0;
        let parents = parents_of(turn.world, &mother);
        let World { book, objects, .. } = &mut *turn.world;
        let (first, first_place) = (objects.next_id(), objects.new_places().end);
        let mut cost = 0_i32;
        for _ in 0..count {
            let young = objects.add(book, (mother.kind, mother.at), &parents, &mut rng);
            cost = cost.saturating_add(young.health);
        }
        turn.log_event(|_| Event::new(What::Birth { first, count }, &mother));
        turn.announce_birth(index, place, first_place..first_place + count);
        turn.world.objects.particulars.fathers.forget(mother.id);
        if nursing && turn.body(place).is_present() {
            turn.log_event(|_| Event::new(What::Nurse, &mother).amount(cost));
            turn.change_health(place, -cost, Cause::Nurse);
        }
    }
}

/// The parents' own figures, which the young can inherit. The father's are left out if he is not
/// known.
fn parents_of(world: &World, mother: &Body) -> Vec<OwnFigures> {
    if world.book.kind(mother.kind).heredity.is_empty() {
        return Vec::new();
    }
    let particulars = &world.objects.particulars;
    let father = particulars.fathers.get(&mother.id);
    let own = particulars.figures_of(mother.id).collect();
    Vec::from_iter([own].into_iter().chain(father.map(|it| it.figures.clone())))
}
