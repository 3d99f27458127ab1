//! What a world file can say, and that an export says it again.

mod generation;
mod layers;
mod mistakes;

use std::collections::BTreeSet;

use super::*;
use crate::rules::{Cell, Class, Medium, Sex};

fn world(text: &str, seed: u64) -> Result<World, Words> {
    let file = LevelFile {
        path: "w".into(),
        text: text.into(),
    };
    Blueprint::of_source(&file.into(), &[])?.build(seed, 10_000)
}

fn export(world: &World) -> String {
    super::export(world, &Rulebook::default())
}

fn census(text: &str) -> Vec<usize> {
    world(text, 1).unwrap().objects.census().to_vec()
}

const PLAIN: &str = r#"base = "classic"
map = """
~~~.....
~~......
"""

[population]
rabbit = 5

[[object]]
kind = "rabbit"
at = [3, 0]
sex = "female"
health = 9

[kinds.rabbit]
walk = 3
"#;

#[test]
fn a_file_gives_the_map_the_placed_and_the_scattered_objects_and_the_figures() {
    let world = world(PLAIN, 1).unwrap();
    let (terrain, placed) = (&world.terrain, world.objects.find(1).unwrap());
    assert_eq!(
        String::from_iter(terrain.cells().map(|cell| terrain.symbol(cell))),
        "~~~.....~~......"
    );
    assert_eq!((terrain.width(), terrain.height()), (8, 2));
    assert_eq!(
        (placed.at, placed.sex, placed.health),
        (Cell::new(3, 0), Sex::Female, 9)
    );
    assert_eq!(world.objects.census(), [0, 0, 0, 0, 6, 0, 0, 0, 0]);
    assert_eq!(
        (
            world.book.kind(4).figures.walk,
            world.book.kind(4).figures.health
        ),
        (3, 15)
    );
}

#[test]
fn the_way_a_file_was_typed_or_saved_does_not_matter() {
    let variants = [
        PLAIN.replace('\n', "\r\n"),
        format!("\u{feff}{PLAIN}"),
        PLAIN.to_uppercase(),
        PLAIN.replace('\n', "\n\n"),
        PLAIN.replace("\n~~", "\n\t  ~~").replace("..\n", "..  \n"),
        PLAIN.trim_end().to_owned(),
        format!("title = 'Мой пруд'\nscatter_addons = False\n{PLAIN}"),
    ];
    for text in variants {
        assert_eq!(
            export(&world(&text, 1).unwrap()),
            export(&world(PLAIN, 1).unwrap()),
            "{text:?}"
        );
    }
}

#[test]
fn a_base_holds_wherever_the_file_is_silent_and_a_population_replaces_its_own() {
    let fish = |text| world(text, 1).unwrap().book.kind(0).figures;
    let tuned = fish("base = 'balanced'\nkinds.fish.swim = 7");
    let mut expected = fish("base = 'balanced'");
    expected.swim = 7;
    assert_eq!(tuned, expected);
    assert_ne!(fish("base = 'balanced'"), fish("base = 'classic'"));
    assert!(census("base = 'classic'").iter().all(|&count| count > 0));
    assert_eq!(census("base = 'classic'\n[population]"), [0; 9]);
    assert_eq!(census("map = '.'"), [0; 9]);
}

const SPECIES: &str = "map = '..~'\npopulation = { 'волк' = 2, pike = 1, fern = 1 }\n\
    [kinds]\nrabbit = { edible = 'wholly', eaten_by = ['Волк'] }\n\
    'волк' = { class = 'animal', walk = 3, colour = '#102030' }\n\
    pike = { class = 'animal', swim = 1, walk = 0, letter = 'r' }\nfern = { class = 'plant', edible = 'partly', bite = 2 }";

#[test]
fn a_file_can_define_a_species() {
    let world = world(SPECIES, 1).unwrap();
    let new = Vec::from_iter(
        world.book.kinds[9..]
            .iter()
            .map(|it| (it.name.as_str(), it.class, it.letter)),
    );
    assert_eq!(
        new,
        [
            ("волк", Class::Animal, 'в'),
            ("pike", Class::Animal, 'r'),
            ("fern", Class::Plant, 'F')
        ]
    );
    assert_eq!(
        (&world.book.kind(4).eaten_by, world.book.kind(4).letter),
        (&Some(vec![9]), 'R')
    );
    assert!(!world.book.kind(10).can_be_in(Medium::Land));
    assert_eq!(
        world
            .objects
            .iter()
            .find(|body| body.kind == 10)
            .unwrap()
            .at
            .x,
        2
    );
}

#[test]
fn an_export_gives_back_the_same_objects_map_and_figures() {
    for text in [
        "base = 'balanced'",
        "base = 'evolution'",
        SPECIES,
        "map = '~'\nobject = [{ kind = 'rabbit', at = [0, 0], anywhere = true }]",
        "map = '.'\nobject = [{ kind = 'duck', at = [0, 0], held = true }]",
    ] {
        let mut run = crate::rules::tests::Run::of(text, 3, &[]);
        (0..40).for_each(|_| _ = run.play());
        let (before, after) = (&run.world, &world(&export(&run.world), 9).unwrap());
        let unnumbered = |world: &World| {
            Vec::from_iter(
                world
                    .objects
                    .listed()
                    .into_iter()
                    .map(|body| crate::rules::Body { id: 0, ..*body }),
            )
        };
        assert_eq!(
            export(before).split_once('\n').unwrap().1,
            export(after).split_once('\n').unwrap().1
        );
        assert_eq!(
            (&before.book, &before.terrain, unnumbered(before)),
            (&after.book, &after.terrain, unnumbered(after))
        );
    }
}
