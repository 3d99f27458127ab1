//! Plants grow and sprout.

use std::collections::{BTreeMap, BTreeSet};

use igroteka_sdk::prelude::*;
use igroteka_sdk::rand::distr::weighted::WeightedIndex;

use super::built_in::SPROUTS;
use super::event::events_by_kind;
use super::index::Index;
use super::particulars::OwnFigures;
use super::turn::Turn;
use super::{
    Body, Cell, Class, Event, Figure, KindId, Log, Medium, Rulebook, Species, What, World,
};

pub fn grow(turn: &mut Turn, _: &Index) {
    let World { book, objects, .. } = &mut *turn.world;
    let is_plant = book.table(|species| species.class == Class::Plant);
    let own_most = objects.particulars.own(Figure::MaxHealth);
    let is_capped =
        |species: &Species| species.class == Class::Plant && species.life.max_health > 0;
    let any_is_capped = own_most.is_some() || book.kinds.iter().any(is_capped);
    let is_full_grown = |body: &Body| {
        let own = own_most.and_then(|most| most.get(&body.id).copied());
        let most = own.unwrap_or(book.kind(body.kind).life.max_health);
        most > 0 && body.health >= most as i32
    };
    let grows = |body: &Body| is_plant.of(body) && !(any_is_capped && is_full_grown(body));
    if turn.log == Log::On {
        let plants = objects.fixed.iter().filter(|body| grows(body));
        turn.report
            .events
            .extend(events_by_kind(What::Grow, plants));
    }
    // With no cap, adding 0 to the things' health is quicker than a branch that skips them.
    if any_is_capped {
        add_one(&mut objects.fixed, grows);
    } else {
        add_one(&mut objects.fixed, |body| is_plant.of(body));
    }
}

fn add_one(bodies: &mut [Body], grows: impl Fn(&Body) -> bool) {
    for body in bodies {
        body.health = body.health.saturating_add(grows(body).into());
    }
}

/// Draws cells at random. Each that has no plant or thing gets a plant that can live there.
pub fn sprout(turn: &mut Turn, index: &Index) {
    let draws = turn.world.book.setting(SPROUTS);
    if draws == 0 {
        return;
    }
    let mut rng = turn.rng("sprout");
    let newcomers = turn.world.objects.newcomers.iter();
    let newly_fixed = newcomers.filter(|body| !body.is_animal() && body.is_present());
    let mut taken = BTreeSet::from_iter(newly_fixed.map(|body| body.at));
    let mut stocks = BTreeMap::new();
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
            let stock = (stocks.entry(kind)).or_insert_with(|| SeedStock::of(turn, index, kind));
            let parent = stock.as_ref().map(|it| it.parent(turn.world, &mut rng));
            let World { book, objects, .. } = &mut *turn.world;
            let plant = *objects.add(book, (kind, at), parent.as_slice(), &mut rng);
            turn.log_event(|_| Event::new(What::Sprout, &plant));
        }
    }
}

fn seedling(book: &Rulebook, medium: Medium, rng: &mut Rng) -> Option<KindId> {
    let weight = |species: &Species| match species.class {
        Class::Plant if species.settles_in(medium) && book.is_installed(&species.owner) => {
            species.figures.sprout
        }
        _ => 0,
    };
    let chosen = book.kinds.choose_weighted(rng, weight).ok()?;
    book.kinds.element_offset(chosen).map(|id| id as KindId)
}

/// The living plants of a kind with heredity. One is drawn as each seedling's parent, weighted by
/// its own `sprout`.
struct SeedStock {
    ids: Vec<u64>,
    weights: WeightedIndex<u64>,
}

impl SeedStock {
    fn of(turn: &Turn, index: &Index, kind: KindId) -> Option<Self> {
        turn.world.book.kind(kind).heredity.first_key_value()?;
        let mut places = index.members(turn.world, kind);
        places.retain(|&place| turn.body(place).is_present());
        let weights = places
            .iter()
            .map(|&it| u64::from(turn.figure(it, Figure::Sprout)));
        Some(Self {
            weights: WeightedIndex::new(weights).ok()?,
            ids: places.iter().map(|&place| turn.body(place).id).collect(),
        })
    }

    fn parent(&self, world: &World, rng: &mut Rng) -> OwnFigures {
        let id = self.ids[rng.sample(&self.weights)];
        world.objects.particulars.figures_of(id).collect()
    }
}
