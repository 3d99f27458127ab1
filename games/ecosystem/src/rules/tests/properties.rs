//! What holds in any world, at any turn.

use std::collections::{BTreeMap, BTreeSet};

use igroteka_sdk::wire;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::Run;
use crate::rules::{Cell, Engine, Log, Medium, Mode, Standing, What, World};

/// Small worlds, from nearly empty to crowded, with any speeds and any of the optional rules.
fn worlds() -> impl Strategy<Value = (String, u64)> {
    let parts = (
        8..60_u32,
        8..20_u32,
        1..40_u32,
        [1..7_u32, 1..7, 1..7],
        any::<bool>(),
        any::<u64>(),
    );
    parts.prop_map(|(width, height, each, [swim, walk, fly], balanced, seed)| {
        let (base, plants) = (if balanced { "balanced" } else { "classic" }, width * height / 12);
        let text = format!(
            "base = '{base}'\nterrain = {{ width = {width}, height = {height}, water = 0.4 }}\n\
             population = {{ fish = {each}, duck = {each}, sparrow = {each}, turtle = {each}, rabbit = {each}, \
             tree = {plants}, cabbage = {plants}, algae = {plants}, stone = {plants} }}\n\
             kinds = {{ fish.swim = {swim}, rabbit.walk = {walk}, sparrow.fly = {fly}, \
             duck = {{ swim = {walk}, walk = {fly} }}, turtle = {{ swim = {fly}, walk = {swim} }} }}"
        );
        (text, seed)
    })
}

/// Where a move in one direction ends, by the rulebook's own words.
fn plain_move(
    world: &World,
    obstacles: &BTreeSet<Cell>,
    kind: u16,
    mode: Mode,
    from: Cell,
    (dx, dy): (i32, i32),
) -> Cell {
    let figures = world.book.kind(kind).figures;
    let (speed, medium) = match mode {
        Mode::Swim => (figures.swim, Some(Medium::Water)),
        Mode::Walk => (figures.walk, Some(Medium::Land)),
        Mode::Fly => (figures.fly, None),
    };
    assert!(speed > 0 && medium.is_none_or(|it| it == world.terrain.medium(from)));
    let mut at = from;
    for _ in 0..speed {
        let Some(next) = world
            .terrain
            .cell(i32::from(at.x) + dx, i32::from(at.y) + dy)
        else {
            break;
        };
        if medium.is_some_and(|it| it != world.terrain.medium(next)) {
            return if figures.swim > 0 && figures.walk > 0 {
                next
            } else {
                at
            };
        }
        at = next;
        if medium.is_some() && obstacles.contains(&at) {
            break;
        }
    }
    at
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_animal_makes_one_move_that_a_plain_reading_of_the_rules_allows((text, seed) in worlds()) {
        let mut run = Run::of(&text, seed, &[]);
        for _ in 0..8 {
            let before = run.world.clone();
            let kind = |id| before.book.kind(id);
            let obstacles = before.objects.iter().filter(|body| kind(body.kind).obstacle).map(|body| body.at).collect();
            let mut waiting = BTreeMap::from_iter(before.objects.iter().filter(|it| kind(it.kind).is_animal()).map(|it| (it.id, it.at)));
            for event in run.play().events {
                let What::Move { mode, from } = event.what else { continue };
                prop_assert_eq!(waiting.remove(&event.who.id), Some(from));
                let mut directions = (-1..=1).flat_map(|dx| (-1..=1).map(move |dy| (dx, dy))).filter(|&it| it != (0, 0));
                prop_assert!(directions.any(|it| plain_move(&before, &obstacles, event.who.kind, mode, from, it) == event.who.at));
            }
            prop_assert!(waiting.is_empty());
        }
    }

    #[test]
    fn an_animal_that_ends_its_move_beside_a_plant_that_survives_has_eaten((text, seed) in worlds()) {
        let mut run = Run::of(&text, seed, &[]);
        for _ in 0..8 {
            let events = run.play().events;
            let of = |wanted: fn(What) -> bool| events.iter().filter(move |event| wanted(event.what));
            let plants = BTreeSet::from_iter(of(|what| what == What::Grow).map(|event| event.who.at));
            let fed = Vec::from_iter(of(|what| matches!(what, What::Eat | What::Miss)).map(|event| event.who.id));
            let eaten = BTreeSet::from_iter(of(|what| what == What::Die).map(|event| event.who.id));
            prop_assert_eq!(BTreeSet::from_iter(&fed).len(), fed.len());
            for event in of(|what| matches!(what, What::Move { .. })).filter(|event| plants.contains(&event.who.at)) {
                prop_assert!(fed.contains(&event.who.id) || eaten.contains(&event.who.id));
            }
            prop_assert!(events.iter().all(|event| event.parties().all(|who| who.at == event.who.at)));
        }
    }

    #[test]
    fn everything_is_alive_where_it_can_live_and_counted_under_an_id_of_its_own((text, seed) in worlds()) {
        let mut run = Run::of(&text, seed, &[]);
        let (mut present, mut ever) = (BTreeSet::new(), BTreeSet::new());
        for _ in 0..15 {
            let (world, mut census, mut fixed) = (&run.world, vec![0; 9], BTreeSet::new());
            for body in world.objects.iter() {
                let species = world.book.kind(body.kind);
                prop_assert!(world.check_place(body.kind, body.at).is_ok() && body.standing == Standing::Free);
                prop_assert!(body.health > 0 || species.name == "stone");
                prop_assert!(species.is_animal() || fixed.insert(body.at));
                prop_assert!(ever.insert(body.id) || present.contains(&body.id));
                census[usize::from(body.kind)] += 1;
            }
            present = BTreeSet::from_iter(run.ids());
            prop_assert_eq!((world.objects.census(), world.objects.count()), (&census[..], present.len()));
            run.play();
        }
    }

    #[test]
    fn neither_saving_at_every_turn_nor_turning_the_log_off_changes_a_run((text, seed) in worlds()) {
        let addons = [super::addons::meddler()];
        let mut run = Run::of(&text, seed, &addons);
        let mut bytes = wire::to_bytes(&run.world).unwrap();
        for _ in 0..10 {
            let mut twin: World = wire::from_bytes(&bytes).unwrap();
            twin.resume(&addons).unwrap();
            Engine::new(&twin.book, &addons).play(&mut twin, Log::Off);
            prop_assert_eq!(run.play().faults, []);
            bytes = wire::to_bytes(&twin).unwrap();
            prop_assert_eq!(&bytes, &wire::to_bytes(&run.world).unwrap());
        }
    }
}

#[test]
fn the_room_that_a_world_takes_does_not_grow_with_its_turns() {
    let mut run = Run::of("base = 'balanced'", 1, &[]);
    for _ in 0..2000 {
        run.play();
        let objects = &run.world.objects;
        assert!(objects.places().len() < objects.count() * 5 / 4);
    }
    assert!(run.world.objects.next_id() > 20 * run.world.objects.count() as u64);
}
