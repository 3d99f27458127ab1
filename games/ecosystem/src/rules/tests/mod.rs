//! Small scenes and their exact outcomes. What chance decides is checked over many seeds.

mod addons;
mod breeding;
mod eating;
mod editing;
mod growth;
mod heredity;
mod life;
mod movement;
mod properties;
mod validity;

use std::collections::BTreeSet;

use igroteka_sdk::LevelFile;
use igroteka_sdk::addon::Addon;

use super::{Body, Engine, Event, Figure, Log, Report, Sex, What, World};
use crate::world_file::Blueprint;

/// Enough seeds to show every outcome of a choice among sixteen.
const SEEDS: u64 = 300;

/// A world file in the making. Objects get their ids from 1, in the order in which they are put.
#[derive(Clone, Default)]
pub struct Scene {
    map: String,
    objects: String,
    kinds: String,
    rules: String,
    addons: Vec<Addon>,
}

pub struct Run {
    pub world: World,
    engine: Engine,
}

/// Rows are parted by `/`.
pub fn scene(map: &str) -> Scene {
    Scene {
        map: map.replace('/', "\\n"),
        ..Scene::default()
    }
}

impl Scene {
    pub fn put(self, kind: &str, x: u16, y: u16) -> Self {
        self.with(kind, x, y, "")
    }

    /// `more` is more keys of the object, parted by commas.
    pub fn with(mut self, kind: &str, x: u16, y: u16, more: &str) -> Self {
        self.objects += &format!("{{ kind = '{kind}', at = [{x}, {y}], {more} }},\n");
        self
    }

    pub fn kinds(mut self, lines: &str) -> Self {
        self.kinds += &format!("{lines}\n");
        self
    }

    pub fn rules(mut self, lines: &str) -> Self {
        self.rules += &format!("{lines}\n");
        self
    }

    pub fn addon(mut self, addon: Addon) -> Self {
        self.addons.push(addon);
        self
    }

    pub fn start(&self, seed: u64) -> Run {
        let Self {
            map,
            objects,
            kinds,
            rules,
            addons,
        } = self;
        let text =
            format!("map = \"{map}\"\nobject = [{objects}]\n[rules]\n{rules}\n[kinds]\n{kinds}");
        Run::of(&text, seed, addons)
    }

    /// Starts a run of the scene in which no animal moves.
    pub fn still(&self, seed: u64) -> Run {
        let mut run = self.start(seed);
        for species in &mut run.world.book.kinds {
            let figures = &mut species.kind.figures;
            (figures.swim, figures.walk, figures.fly) = (0, 0, 0);
        }
        run
    }

    /// Every different thing that `look` sees, over many seeds.
    pub fn outcomes<T: Ord>(&self, look: impl Fn(&Self, u64) -> T) -> Vec<T> {
        Vec::from_iter(BTreeSet::from_iter((0..SEEDS).map(|seed| look(self, seed))))
    }
}

impl Run {
    pub fn of(text: &str, seed: u64, addons: &[Addon]) -> Self {
        let file = LevelFile {
            path: "scene".into(),
            text: text.into(),
        };
        let world =
            Blueprint::of_source(&file.into(), addons).and_then(|it| it.build(seed, 1_000_000));
        let world = world.unwrap_or_else(|problem| panic!("{problem}"));
        Self {
            engine: Engine::new(&world.book, addons),
            world,
        }
    }

    pub fn play(&mut self) -> Report {
        self.engine.play(&mut self.world, Log::On)
    }

    /// Plays a turn, and gives its events but for growth, as in `1 eat 2: 5`.
    pub fn turn(&mut self) -> Vec<String> {
        let events = self
            .play()
            .events
            .into_iter()
            .filter(|event| event.what != What::Grow);
        events.map(|event| self.describe(&event)).collect()
    }

    pub fn describe(&self, event: &Event) -> String {
        let other = event.other.who().map(|who| format!(" {}", who.id));
        let amount = event.amount.map(|amount| format!(": {amount}"));
        let name = event.what.name(&self.world.book);
        format!(
            "{} {name}{}{}",
            event.who.id,
            other.unwrap_or_default(),
            amount.unwrap_or_default()
        )
    }

    /// Plays a turn, and gives its deaths, as in `1 of hunger`.
    pub fn deaths(&mut self) -> Vec<String> {
        let (events, book) = (self.play().events, &self.world.book);
        let deaths = events
            .iter()
            .filter_map(|it| Some((it.who.id, it.cause?.name(book))));
        deaths
            .map(|(id, cause)| format!("{id} of {cause}"))
            .collect()
    }

    pub fn figure(&self, id: u64, figure: Figure) -> u32 {
        self.world.figure(self.body(id), figure)
    }

    #[track_caller]
    pub fn body(&self, id: u64) -> &Body {
        self.world.objects.find(id).expect("it is in the world")
    }

    /// Every object's health, in the order of the ids.
    pub fn healths(&self) -> Vec<i32> {
        self.world
            .objects
            .listed()
            .iter()
            .map(|body| body.health)
            .collect()
    }

    pub fn ids(&self) -> Vec<u64> {
        self.world
            .objects
            .listed()
            .iter()
            .map(|body| body.id)
            .collect()
    }

    pub fn count(&self, kind: &str) -> usize {
        self.world.objects.census()[usize::from(self.world.book.find(kind).unwrap())]
    }
}

#[test]
fn a_creature_starts_with_its_species_health_and_only_an_animal_has_a_sex() {
    let scene = scene(".~")
        .put("rabbit", 0, 0)
        .put("fish", 1, 0)
        .put("tree", 0, 0)
        .put("stone", 0, 0);
    let scene = scene.kinds("rabbit.health = 7\nfish.health = 8\ntree.health = 9");
    assert_eq!(scene.start(0).healths(), [7, 8, 9, 0]);
    let sexes = |id| scene.outcomes(|scene, seed| scene.start(seed).body(id).sex.name());
    assert_eq!(sexes(1), [Sex::Female.name(), Sex::Male.name()]);
    assert_eq!([sexes(3), sexes(4)], [[None], [None]]);
}

#[test]
fn everything_moves_before_anything_meets_and_meals_come_before_mating_birth_and_growth() {
    let scene = scene(".")
        .with("rabbit", 0, 0, "sex = 'female', pregnancy = 1")
        .with("sparrow", 0, 0, "sex = 'female'")
        .with("sparrow", 0, 0, "sex = 'male'")
        .put("tree", 0, 0);
    let mut run = scene.start(1);
    let names = Vec::from_iter(
        run.play()
            .events
            .iter()
            .map(|event| event.what.name(&run.world.book).to_owned()),
    );
    assert_eq!(
        names,
        [
            "move", "move", "move", "eat", "eat", "eat", "mate", "birth", "grow"
        ]
    );
}

#[test]
fn animals_meet_where_they_arrive_and_not_where_they_were() {
    let scene = scene("...")
        .put("rabbit", 0, 0)
        .put("cabbage", 0, 0)
        .put("cabbage", 2, 0);
    let meals = scene.kinds("rabbit.walk = 2").outcomes(|scene, seed| {
        let mut run = scene.start(seed);
        (run.turn()[1].clone(), run.body(1).at.x)
    });
    assert_eq!(meals, [("1 eat 2: 5".into(), 0), ("1 eat 3: 5".into(), 2)]);
}
