//! Bases, pictures, letters on the map, keys that are set from outside, and very long files.

use super::*;

fn read(text: &str, files: &[(&str, &[u8])]) -> Result<Blueprint, String> {
    let files = |name: &str| Ok(files.iter().find(|it| it.0 == name).map(|it| it.1.to_vec()));
    Blueprint::read(&LevelFile::new("a/w.toml", text), &files, &[]).map_err(|it| it.to_string())
}

/// Each cell's ground, or the letter of what stands there.
fn cells(blueprint: Blueprint) -> String {
    let world = blueprint.build(1, 99).unwrap();
    let symbol = |cell| match world.objects.iter().find(|body| body.at == cell) {
        Some(body) => world.book.kind(body.kind).letter,
        None => world.terrain.symbol(cell),
    };
    world.terrain.cells().map(symbol).collect()
}

fn png(width: u32, colour: png::ColorType, pixels: &[u8]) -> Vec<u8> {
    let (mut file, height) = (Vec::new(), (pixels.len() / colour.samples()) as u32 / width);
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(colour);
    encoder
        .write_header()
        .unwrap()
        .write_image_data(pixels)
        .unwrap();
    file
}

#[test]
fn a_map_holds_plants_and_things_by_their_letters_each_on_its_own_ground() {
    let blueprint = read("map = '''\nT.C\n~aO'''", &[]).unwrap();
    assert_eq!(
        blueprint
            .build(1, 9)
            .unwrap()
            .terrain
            .symbol(Cell::new(1, 1)),
        '~'
    );
    assert_eq!(cells(blueprint), "T.c~ao");
}

#[test]
fn in_a_picture_blue_and_black_are_water_and_a_kinds_own_colour_is_that_kind() {
    let pixels = [
        0x0000ffff_u32,
        0x00ff00ff,
        0x8fcbd8ff,
        0x000000ff,
        0x00000000,
        0x2f6b3aff,
    ];
    let coloured = png(
        3,
        png::ColorType::Rgba,
        pixels.map(u32::to_be_bytes).as_flattened(),
    );
    let of = |file: &[u8]| read("map = 'Lake.PNG'", &[("Lake.PNG", file)]).map(cells);
    assert_eq!(of(&coloured).unwrap(), "~.~~.T");
    assert_eq!(
        of(&png(2, png::ColorType::Grayscale, &[0, 255])).unwrap(),
        "~."
    );
    assert!(
        of(&png(4097, png::ColorType::Grayscale, &[0; 4097]))
            .unwrap_err()
            .contains("map-too-large")
    );
    assert!(of(&coloured[..50]).unwrap_err().contains("map-not-png"));
}

#[test]
fn a_base_may_be_a_file_that_names_others_from_its_own_folder() {
    let middle = b"\xef\xbb\xbfbase = 'low.toml'\r\nobject = [{ kind = 'duck', at = [1, 0] }]";
    let files = [("b/mid.toml", &middle[..]), ("b/low.toml", b"map = 'o..'")];
    let top = "base = 'b/mid.toml'\nobject = [{ kind = 'rabbit', at = [2, 0] }]";
    assert_eq!(cells(read(top, &files).unwrap()), "odr");

    let bad = read(top, &[files[0], ("b/low.toml", b"\nmap = 5")])
        .err()
        .unwrap();
    assert!(bad.contains("a/b/low.toml:2"), "{bad}");
    let circle = read("base = 'w.toml'", &[("w.toml", b"base = 'w.toml'")])
        .err()
        .unwrap();
    assert!(circle.contains("world-bases-too-deep"));
}

#[test]
fn an_override_changes_one_number_of_the_population_and_is_blamed_by_name() {
    let set = |line: &str| {
        let change = Override {
            typed: "typed".into(),
            line: line.into(),
        };
        let blueprint = read("base = 'classic'", &[])
            .unwrap()
            .with(&change, &|_| Ok(None));
        let world = blueprint
            .and_then(|it| it.build(1, 9999))
            .map_err(|it| it.to_string());
        world.map(|it| it.objects.census()[..3].to_vec())
    };
    assert_eq!(set("population.duck = 99"), Ok(vec![20, 99, 8]));
    for line in [
        "population.duk = 1",
        "population.tree = 999",
        "base = 'balanced'",
    ] {
        assert!(
            set(line).unwrap_err().starts_with("about(subject: typed"),
            "{line}"
        );
    }
}

#[test]
fn a_long_list_of_objects_is_read_whole_in_either_form_and_a_mistake_in_it_has_its_line() {
    let sections = |count| {
        "[[object]] # one\nkind = 'duck'\n\nat = [0, 0]\n[object.figures]\nfly = 2\n".repeat(count)
    };
    let inline =
        |count| "  { kind = 'duck', at = [0, 0], figures = { fly = 2 } }, # one\n".repeat(count);
    let tail = "[kinds.duck]\nwalk = 7";
    for (good, bad, line) in [
        (
            format!("map = '.'\n{}{tail}\n{}", sections(1000), sections(2000)),
            format!("map = '.'\n{}[[object]]\nkind = duck", sections(3000)),
            18_003,
        ),
        (
            format!("object = [\n{}]\nmap = '.'\n{tail}", inline(3000)),
            format!(
                "map = '.'\nobject = [\n{}{{ kind = 'duck', at = [0, 9] }}]",
                inline(3000)
            ),
            3003,
        ),
    ] {
        let ducks = world(&good, 1).unwrap();
        let flights = ducks.objects.iter().map(|it| ducks.figure(it, Figure::Fly));
        assert_eq!(
            (flights.sum::<u32>(), ducks.book.kind(1).figures.walk),
            (6000, 7)
        );
        let problem = world(&bad, 1).unwrap_err().to_string();
        assert!(problem.contains(&format!("w:{line},")), "{problem}");
    }
    let endless = format!("map = '.'\nneeds = [{}]", "1,".repeat(200_000));
    assert!(
        world(&endless, 1)
            .unwrap_err()
            .to_string()
            .contains("toml-too-much")
    );
}
