//! What a world file can say, and what is said back when it is wrong.

use std::collections::BTreeSet;

use super::*;
use crate::rules::{Cell, Class, Medium, Sex};

fn world(text: &str, seed: u64) -> Result<World> {
    let file = LevelFile {
        path: "w".into(),
        text: text.into(),
    };
    Blueprint::read(&file, &[])?.build(seed, 10_000)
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

#[test]
fn generated_terrain_has_the_stated_size_and_share_and_follows_the_seed() {
    let lakes = |water: f64, seed| {
        world(
            &format!("terrain = {{ width = 50, height = 20, water = {water} }}"),
            seed,
        )
        .unwrap()
        .terrain
    };
    for (share, cells) in [(0.0, 0), (0.37, 370), (1.0, 1000)] {
        let terrain = lakes(share, 1);
        let water = terrain
            .cells()
            .filter(|&cell| terrain.medium(cell) == Medium::Water);
        assert_eq!(
            (terrain.width(), terrain.height(), water.count()),
            (50, 20, cells)
        );
    }
    assert!(lakes(0.4, 1) == lakes(0.4, 1) && lakes(0.4, 1) != lakes(0.4, 2));
}

#[test]
fn generated_water_lies_in_lakes_and_not_in_puddles() {
    for seed in 0..10 {
        let terrain = world("terrain = { width = 60, height = 40, water = 0.4 }", seed)
            .unwrap()
            .terrain;
        let is_shore = |cell: &Cell| {
            [(1, 0), (0, 1)].into_iter().any(|(dx, dy)| {
                let next = terrain.cell(i32::from(cell.x) + dx, i32::from(cell.y) + dy);
                next.is_some_and(|next| terrain.medium(next) != terrain.medium(*cell))
            })
        };
        assert!(terrain.cells().filter(is_shore).count() < terrain.area() / 6);
    }
}

#[test]
fn scattering_fills_every_free_cell_that_suits_and_puts_stones_on_land() {
    let text = "map = '....~~'\nobject = [{ kind = 'tree', at = [0, 0] }]\n\
                population = { stone = 2, cabbage = 1, algae = 2, sparrow = 30, turtle = 30 }";
    for seed in 0..20 {
        let world = world(text, seed).unwrap();
        let columns = |names: &[&str]| {
            let bodies = world
                .objects
                .iter()
                .filter(|body| names.contains(&world.book.kind(body.kind).name.as_str()));
            Vec::from_iter(BTreeSet::from_iter(bodies.map(|body| body.at.x)))
        };
        assert_eq!(
            (columns(&["stone", "cabbage"]), columns(&["algae"])),
            (vec![1, 2, 3], vec![4, 5])
        );
        assert!(
            columns(&["sparrow"]).iter().all(|&x| x < 4)
                && columns(&["turtle"]).iter().any(|&x| x >= 4)
        );
    }
}

#[test]
fn an_animal_is_scattered_only_where_it_can_move_if_it_can_move_at_all() {
    let columns = |kinds: &str| {
        let world = world(
            &format!("map = '.~'\npopulation.turtle = 30\nkinds.turtle = {{ {kinds} }}"),
            1,
        )
        .unwrap();
        Vec::from_iter(BTreeSet::from_iter(
            world.objects.iter().map(|body| body.at.x),
        ))
    };
    assert_eq!(
        ["swim = 0", "walk = 0", "swim = 0, walk = 0"].map(columns),
        [vec![0], vec![1], vec![0, 1]]
    );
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
        SPECIES,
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
            (&before.book, &before.terrain, unnumbered(before)),
            (&after.book, &after.terrain, unnumbered(after))
        );
    }
}

#[test]
fn each_mistake_is_named_with_its_line() {
    let wide = format!("map = '{}'", ".".repeat(4097));
    let tall = format!("map = '''\n{}'''", ".\n".repeat(4097));
    let cases = [
        ("", 1, "world-no-map"),
        ("\nmap = 'unfinished", 2, "string"),
        (
            "map = '''\n...\n\n..\n'''",
            4,
            "map-ragged(cells: 2, first: 3)",
        ),
        (
            "map = '''...\r\n....'''",
            2,
            "map-ragged(cells: 4, first: 3)",
        ),
        ("\nmap = '''\r\n..\r\n.x'''", 4, "map-bad-symbol(symbol: x)"),
        ("map = ' '", 1, "map-empty"),
        (&wide, 1, "map-too-large(limit: 4096)"),
        (&tall, 4098, "map-too-large(limit: 4096)"),
        (
            "[terrain]\nwidth = 4097\nheight = 1\nwater = 0",
            2,
            "must-be-number(least: 1, most: 4096, key: width)",
        ),
        (
            "[terrain]\nwidth = 1\nheight = 1\nwater = 37",
            4,
            "must-be-share",
        ),
        (
            "\n[terrain]\nwidth = 1\nwater = 0",
            2,
            "missing-key(key: height)",
        ),
        ("map = '.'\n[terrain]", 2, "world-two-maps"),
        (
            "base = 'clasic'",
            1,
            "must-be-one-of(names: classic, balanced, name: clasic",
        ),
        (
            "map = '.'\nneeds = ['Hat']",
            2,
            "world-needs-addon(id: hat)",
        ),
        (
            "map = '.'\n[populaton]",
            2,
            "hint-nearest(nearest: population)",
        ),
        (
            "map = '.'\n[population]\nrabit = 1",
            3,
            "hint-nearest(nearest: rabbit)",
        ),
        (
            "map = '.'\n[population]\nrabbit = -1",
            3,
            "must-be-number(least: 0",
        ),
        (
            "map = '.'\n[population]\nrabbit = 1\nRabbit = 2",
            4,
            "must-not-repeat",
        ),
        (
            "map = '.'\n[population]\nfish = 1",
            3,
            "no-room(kind: kind-fish, cells: 0)",
        ),
        (
            "map = '..'\n[population]\ntree = 1\nstone = 2",
            4,
            "no-room(kind: kind-stone, cells: 1)",
        ),
        (
            "map = '.'\n[population]\nrabbit = 1000000000",
            3,
            "world-over-limit(limit: 10000)",
        ),
        (
            "map = '.'\n\nbase = 'classic'",
            3,
            "no-room(kind: kind-fish",
        ),
        (
            "map = '.'\n[[object]]\nkind = 'fish'\nat = [0, 0]",
            4,
            "no-life-on-land(kind: kind-fish)",
        ),
        (
            "map = '~'\n[[object]]\nkind = 'tree'\nat = [0, 0]",
            4,
            "no-life-in-water(kind: kind-tree)",
        ),
        (
            "map = '.'\n[[object]]\nkind = 'tree'\nat = [1, 0]",
            4,
            "no-off-the-map(at: (1, 0), width: 1",
        ),
        (
            "map = '.'\n[[object]]\nkind = 'tree'\nat = [0, -1]",
            4,
            "must-be-number",
        ),
        (
            "map = '.'\n[[object]]\nkind = 'tree'\nat = [0]",
            4,
            "must-be-cell",
        ),
        (
            "map = '.'\n[[object]]\nkind = 'tree'",
            2,
            "missing-key(key: at)",
        ),
        (
            "map = '.'\n[[object]]\nkind = 'tre'\nat = [0, 0]",
            3,
            "hint-nearest(nearest: tree)",
        ),
        (
            "map = '.'\n[[object]]\nkind = 'tree'\nat = [0, 0]\nsex = 'male'",
            5,
            "must-apply",
        ),
        (
            "map = '.'\n[[object]]\nkind = 'tree'\nat = [0, 0]\nhealth = 0",
            5,
            "must-be-number(least: 1",
        ),
        (
            "map = '.'\n[[object]]\nkind = 'duck'\nat = [0, 0]\nsex = 'male'\npregnancy = 1",
            6,
            "pregnant-male",
        ),
        (
            "map = '.'\n[[object]]\nkind = 'duck'\nat = [0, 0]\nattributes.age = 1",
            5,
            "no-such-attribute",
        ),
        (
            "map = '.'\n[kinds.rabit]\nwalk = 1",
            2,
            "hint-nearest(nearest: rabbit)",
        ),
        (
            "map = '.'\n[kinds.rabbit]\nwlak = 1",
            3,
            "hint-nearest(nearest: walk)",
        ),
        (
            "map = '.'\n[kinds.rabbit]\nwalk = -2",
            3,
            "must-be-number(least: 0",
        ),
        ("map = '.'\n[kinds.rabbit]\nwalk = 1.5", 3, "must-be-number"),
        (
            "map = '.'\n[kinds.rabbit]\nlitter = 0",
            3,
            "must-be-number(least: 1",
        ),
        (
            "map = '.'\n[kinds.tree]\nwalk = 1",
            3,
            "must-apply(kind: kind-tree, key: walk)",
        ),
        (
            "map = '.'\n[kinds.tree]\nclass = 'animal'",
            3,
            "kind-keeps-class",
        ),
        (
            "map = '.'\n[kinds]\ntree.letter = 'r'\nfish.letter = 'r'",
            3,
            "letter-taken(kind: kind-fish)",
        ),
        ("[population]\nmap = '.'", 2, "hint-top"),
        (
            "map = '.'\n[kinds.rabbit]\nspeed = 1",
            3,
            "hint-all(names: class, ",
        ),
        ("map = '.'\n[object]", 2, "must-be-tables"),
        ("map = '.'\n[kinds.tree]\nletter = '3'", 3, "must-be-letter"),
        (
            "map = '.'\n[kinds.tree]\ncolour = 'green'",
            3,
            "must-be-colour",
        ),
        (
            "map = '.'\n[kinds.stone]\nedible = 'wholly'",
            3,
            "no-not-alive",
        ),
        (
            "map = '.'\n[kinds.'=1+1']\nclass = 'plant'",
            2,
            "no-bad-name",
        ),
        ("map = '.'\n[rules]\nnursing = 1", 3, "must-be-flag"),
        (
            "map = '.'\n[rules]\ncrowds = 1",
            3,
            "hint-nearest(nearest: crowd)",
        ),
    ];
    for (text, line, cause) in cases {
        let error = world(text, 1)
            .err()
            .unwrap_or_else(|| panic!("{text} was accepted"))
            .to_string();
        assert!(
            error.starts_with(&format!("about(subject: w:{line}, ")) && error.contains(cause),
            "{text:.60}: {error}"
        );
    }
}
