//! What holds in any world, at any turn.

use std::collections::{BTreeMap, BTreeSet};
use std::convert::Infallible;

use igroteka_sdk::property::{Driver, Rules, Turn, reloaded, saved};
use igroteka_sdk::proptest::prelude::*;

use super::Run;
use super::addons::meddler;
use crate::rules::{Cell, Engine, Event, Figure, Log, Medium, Mode, Standing, What, World};

const CASES: u32 = 40;
const TURNS: u32 = 15;

/// A world file's text, and a seed.
type Opening = (String, u64);

/// A world takes no commands, and a step is a turn.
impl Rules for Run {
    type State = Self;
    type Action = ();
    type Command = Infallible;
    type Refusal = Infallible;
    type Event = Event;

    fn choose(_: &Self, (): &()) -> Option<Infallible> {
        None
    }

    fn execute(_: &mut Self, never: &Infallible) -> Result<Vec<Event>, Infallible> {
        Err(*never)
    }

    fn step(run: &mut Self) -> Vec<Event> {
        let report = run.play();
        assert_eq!(report.faults, []);
        report.events
    }
}

fn driver(open: fn(Opening) -> Run) -> Driver<Run, Opening> {
    Driver::new(CASES, worlds(), open, Just(vec![Turn::new((), TURNS)]))
}

fn without_addons((text, seed): Opening) -> Run {
    Run::of(&text, seed, &[])
}

/// Small worlds, from nearly empty to crowded, with any speeds and any of the optional rules.
fn worlds() -> impl Strategy<Value = Opening> {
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

#[test]
fn every_animal_makes_one_move_that_a_plain_reading_of_the_rules_allows() {
    driver(without_addons).always(&["a move"], |(), moment| {
        let before = &moment.before.world;
        let kind = |id| before.book.kind(id);
        let obstacles = before.objects.iter().filter(|it| kind(it.kind).obstacle);
        let obstacles = obstacles.map(|it| it.at).collect();
        let animals = before.objects.iter().filter(|it| kind(it.kind).is_animal());
        let mut waiting = BTreeMap::from_iter(animals.map(|it| (it.id, it.at)));
        for &Event { who, what, .. } in moment.events {
            if let What::Move { mode, from } = what {
                assert_eq!(waiting.remove(&who.id), Some(from));
                let end = |way| plain_move(before, &obstacles, who.kind, mode, from, way);
                let mut ways = (-1..=1).flat_map(|dx| (-1..=1).map(move |dy| (dx, dy)));
                assert!(ways.any(|way| way != (0, 0) && end(way) == who.at));
                moment.note("a move");
            }
        }
        assert!(waiting.is_empty());
    });
}

#[test]
fn moves_that_are_worked_out_cell_by_cell_are_those_of_the_quick_way() {
    driver(without_addons).always(&[], |(), moment| {
        let mut twin = moment.before.world.clone();
        // An own speed for an unused id forces the cell-by-cell path, and changes no animal.
        (twin.objects.particulars).set_figure(0, Figure::Walk, Some(1));
        let report = Engine::new(&twin.book, &[]).play(&mut twin, Log::On);
        assert_eq!(report.events, moment.events);
    });
}

#[test]
fn an_animal_that_ends_its_move_beside_a_plant_that_survives_has_eaten() {
    driver(without_addons).always(&["a plant"], |(), moment| {
        let of = |wanted: fn(What) -> bool| {
            let events = moment.events.iter();
            events.filter_map(move |event| wanted(event.what).then_some(event.who))
        };
        let plants = BTreeSet::from_iter(of(|it| it == What::Grow).map(|who| who.at));
        let fed = Vec::from_iter(of(|it| matches!(it, What::Eat | What::Miss)).map(|who| who.id));
        let eaten = BTreeSet::from_iter(of(|it| it == What::Die).map(|who| who.id));
        assert_eq!(BTreeSet::from_iter(&fed).len(), fed.len());
        for who in of(|it| matches!(it, What::Move { .. })).filter(|it| plants.contains(&it.at)) {
            assert!(fed.contains(&who.id) || eaten.contains(&who.id));
            moment.note("a plant");
        }
        for event in moment.events {
            assert!(event.parties().all(|who| who.at == event.who.at));
        }
    });
}

#[test]
fn everything_is_alive_where_it_can_live_and_counted_under_an_id_of_its_own() {
    driver(without_addons).always(&[], |gone: &mut BTreeSet<u64>, moment| {
        let (world, mut census, mut fixed) = (&moment.before.world, vec![0; 9], BTreeSet::new());
        for body in world.objects.iter() {
            let species = world.book.kind(body.kind);
            assert!(world.check_place(body.kind, body.at).is_ok());
            assert!(body.standing == Standing::Free && !gone.contains(&body.id));
            assert!(body.health > 0 || species.name == "stone");
            assert!(species.is_animal() || fixed.insert(body.at));
            census[usize::from(body.kind)] += 1;
        }
        let [present, next] = [moment.before, moment.after].map(|it| BTreeSet::from_iter(it.ids()));
        assert_eq!(world.objects.census(), census);
        assert_eq!(world.objects.count(), present.len());
        assert_eq!(world.objects.iter().count(), present.len());
        gone.extend(present.difference(&next));
    });
}

#[test]
fn neither_saving_at_every_turn_nor_turning_the_log_off_changes_a_run() {
    driver(|(text, seed)| Run::of(&text, seed, &[meddler()])).always(&[], |(), moment| {
        let (mut twin, addons) = (reloaded(&moment.before.world), [meddler()]);
        twin.resume(&addons).unwrap();
        Engine::new(&twin.book, &addons).play(&mut twin, Log::Off);
        assert_eq!(saved(&twin), saved(&moment.after.world));
    });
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
