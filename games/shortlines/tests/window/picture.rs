//! What the rules ask of the picture.

use std::collections::BTreeSet;
use std::path::Path;

use igroteka_sdk::canvas::Shape;
use shortlines::rules::Field;

use super::*;

const ERAS: [&str; 4] = ["pioneer", "steam", "diesel", "electric"];

fn six_stations(era: &str, seed: u64) -> Player {
    let file = LevelFile::new("a.toml", format!("era = \"{era}\"\n{SIX_STATIONS}"));
    let opening = vec![Opening::Seed(seed), Opening::PlayFile(file)];
    Player(Harness::open(opening).unwrap())
}

fn sprite_names(player: &Player) -> impl Iterator<Item = String> {
    player.figures().into_iter().filter_map(|(_, it)| match it {
        Figure::Sprite(sprite) => Some(sprite.name.to_string()),
        _ => None,
    })
}

#[test]
fn each_station_has_six_to_eight_buildings_and_a_master_in_a_colour_and_mark_of_its_own() {
    let mut counts = BTreeSet::new();
    for (seed, era) in (0..8).zip(ERAS.into_iter().cycle()) {
        let mut player = six_stations(era, seed);
        player.tick(42 * SECOND);
        let sprites = player
            .figures()
            .into_iter()
            .filter_map(|(at, it)| match it {
                Figure::Sprite(sprite) => Some((at, sprite)),
                _ => None,
            });
        let sprites = Vec::from_iter(sprites);
        let mut paints = BTreeSet::new();
        for station in player.list("stations") {
            let master = point(&station["master"]);
            let near = |name: &str| {
                let mut sprites = sprites.iter();
                let it = sprites
                    .find(|(at, it)| it.name.starts_with(name) && at.distance(master) < 32.0);
                it.unwrap().1.tint
            };
            near(&format!("mark-{}", station["colour"].as_str().unwrap()));
            let paint = near("master-coat");
            let roofs = sprites
                .iter()
                .filter(|(_, it)| it.name.ends_with("-roof") && it.tint == paint);
            counts.insert(roofs.count());
            paints.insert(paint.unwrap().0);
        }
        assert_eq!(paints.len(), 6);
    }
    assert_eq!(Vec::from_iter(counts), [6, 7, 8]);
}

#[test]
fn each_era_has_buildings_of_its_own_and_each_has_a_picture() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets/shortlines/sprites");
    let mut seen = BTreeSet::new();
    for era in ERAS {
        let mut player = six_stations(era, 0);
        player.tick(42 * SECOND);
        let is_building = |name: &String| name.starts_with("house-") || name.starts_with("shed-");
        let buildings = BTreeSet::from_iter(sprite_names(&player).filter(is_building));
        // Two sheds of three sprites, and at least five houses of two.
        assert!(buildings.len() >= 2 * 3 + 5 * 2, "{era}");
        for name in buildings {
            assert!(folder.join(format!("{name}.svg")).is_file(), "{name}");
            assert!(seen.insert(name), "{era}");
        }
    }
}

#[test]
fn the_ground_of_each_future_station_is_pegged_out_without_showing_its_stub() {
    let mut player = Player::on_file(SIX_STATIONS);
    assert_eq!(player.sprites("signpost").len(), 4);
    player.press("mode-build");
    player.tick(SECOND);
    let railway = player.game().play().unwrap().railway();
    let sites = railway.field().sites.iter().enumerate();
    let future = sites.filter(|&(index, _)| !railway.is_open(index));
    let kept: usize = future
        .map(|(_, site)| Field::cells().filter(|&cell| site.keeps(cell)).count())
        .sum();
    let sheds = 4;
    assert_eq!(player.sprites("reserved-cell").len(), kept + sheds);
    let is_stub = |name: String| name == "cell" || name.starts_with("band-");
    assert!(!sprite_names(&player).any(is_stub));
    player.tick(40 * SECOND);
    assert_eq!(player.sprites("signpost"), []);
    assert_eq!(player.sprites("reserved-cell"), []);
}

#[test]
fn wagons_have_their_destinations_paint() {
    let mut player = Player::at_level(1).with_line();
    player.await_flag();
    let flag = player.figures().into_iter().find_map(|(_, it)| match it {
        Figure::Sprite(sprite) if sprite.name.starts_with("flag-") => sprite.tint,
        _ => None,
    });
    let painted = |player: &Player| {
        let figures = player.figures().into_iter();
        figures
            .filter(|(_, it)| matches!(it, Figure::Shape(Shape { fill, .. }) if *fill == flag))
            .count()
    };
    let before = painted(&player);
    let wagons = player.send_next()["wagons"].as_u64().unwrap() as usize;
    player.tick(10 * SECOND);
    assert!(painted(&player) > before + wagons);
}

#[test]
fn what_stands_lower_on_the_screen_is_drawn_later() {
    let player = Player::at_level(1).with_line();
    let is_standing = |name: &str| {
        ["tree-", "signal-", "stake"]
            .iter()
            .any(|it| name.starts_with(it))
    };
    let feet = player
        .figures()
        .into_iter()
        .filter_map(|(at, it)| match it {
            Figure::Sprite(sprite) if is_standing(&sprite.name) => Some(at.y),
            _ => None,
        });
    let feet = Vec::from_iter(feet);
    assert!(feet.len() > 30 && feet.is_sorted());
}

#[test]
fn every_cell_that_takes_track_can_be_clicked() {
    let mut player = Player::on_file(SIX_STATIONS);
    player.press("speed-0");
    player.press("mode-build");
    let railway = player.game().play().unwrap().railway().clone();
    let open = Vec::from_iter(Field::cells().filter(|&it| railway.check_ground(it).is_ok()));
    for cell in &open {
        let place = vec2(cell.column().into(), cell.row().into());
        player.click(Button::Left, vec2(640.0, 90.0) + place * vec2(32.0, 20.0));
    }
    let track = player.game().play().unwrap().railway().track();
    assert!(open.iter().all(|&cell| track.covers(cell)));
}

#[test]
fn a_trains_way_is_lit_under_the_track() {
    let mut player = Player::at_level(1).with_line();
    let master = point(&player.await_flag()["master"]);
    player.point(master);
    let figures = player.figures();
    let is = |start: &'static str| move |(_, it): &(Vec2, Figure)| matches!(it, Figure::Sprite(it) if it.name.starts_with(start));
    let last_lit = figures.iter().rposition(is("way-")).unwrap();
    assert!(last_lit < figures.iter().position(is("bed-")).unwrap());
}

#[test]
fn a_future_stations_ground_is_named_until_it_opens() {
    let mut player = Player::on_file(SIX_STATIONS);
    assert!(player.reads("future-station").is_some());
    player.tick(40 * SECOND);
    assert_eq!(player.reads("future-station"), None);
}
