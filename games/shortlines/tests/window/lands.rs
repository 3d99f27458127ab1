//! The scenery of the ten lands, through the seasons.

use std::collections::BTreeSet;
use std::path::Path;

use igroteka_sdk::canvas::Layer;
use igroteka_sdk::wire::Draw;
use shortlines::rules::{Cell, Field, Ground, Land, Piece, Side};

use super::*;

const YEAR: u32 = 15 * SECOND;

fn in_land(land: Land) -> Player {
    let land = land.name();
    Player::on_file(&format!(
        "land = '{land}'\nyear_seconds = 15\ntrains_a_year = 1\nmix.special = 0"
    ))
}

/// A minute on a map with a wide belt of each ground, and single cells of each beside the belts.
fn on_every_ground(land: Land) -> Player {
    const BELTS: [char; 6] = ['^', '#', '~', 'w', 't', 'o'];
    const SINGLES: [char; 10] = ['^', '#', '~', 'w', 't', 'o', '\\', '/', ')', '('];
    let sign = |cell: Cell| match (cell.column().abs(), cell.row() as usize) {
        (..=6, row) => BELTS[row / 5],
        (9, row) => SINGLES[row / 2 % SINGLES.len()],
        _ => '.',
    };
    let rows = (0..=Field::LAST_ROW).map(|row| {
        let is_in_row = |it: &Cell| it.row() == row && it.column().abs() < Field::SHED_COLUMN;
        String::from_iter(Field::cells().filter(is_in_row).map(sign))
    });
    let (land, map) = (land.name(), Vec::from_iter(rows).join("\n"));
    Player::on_file(&format!(
        "land = '{land}'\n[scenario]\nminutes = 1\nmap = '''\n{map}\n'''\n\
        stations = [{{ colour = 'red', place = 'left' }}, {{ colour = 'blue', place = 'right' }}]\n\
        trains = [{{ from = 'red', to = 'blue', at = 59, wagons = 1 }}]"
    ))
}

fn sprite_names(player: &Player) -> BTreeSet<String> {
    let figures = player.figures().into_iter();
    (figures.filter_map(|(_, it)| Some(it.sprite()?.name.to_string()))).collect()
}

/// The layers that would take a frame's time to draw again.
fn large_layers(player: &Player) -> Vec<Layer> {
    let layers = player.draw().into_iter().filter_map(|draw| match draw {
        Draw::Figure(_, Figure::Layer(layer)) => Some(layer),
        _ => None,
    });
    Vec::from_iter(layers.filter(|it| it.size.min_element() > SCREEN.height / 2.0))
}

#[test]
fn every_sprite_that_any_land_draws_in_any_season_exists() {
    const LOOKS: u32 = 10;
    let mut names = BTreeSet::new();
    for land in Land::ALL {
        for (mut player, year) in [(in_land(land), YEAR), (on_every_ground(land), 60 * SECOND)] {
            player.press("speed-1");
            for _ in 1..LOOKS {
                player.tick(year / LOOKS);
                names.extend(sprite_names(&player));
            }
        }
    }
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets/shortlines/sprites");
    names.retain(|name| !folder.join(format!("{name}.svg")).exists());
    assert_eq!(names, BTreeSet::new());
}

#[test]
fn the_same_map_looks_different_in_each_land() {
    let pictures = Land::ALL.map(|land| sprite_names(&on_every_ground(land)));
    assert_eq!(BTreeSet::from(pictures).len(), Land::ALL.len());
}

#[test]
fn no_large_layer_changes_with_track_stations_or_seasons() {
    for land in [Land::Pass, Land::Harvest, Land::Coast] {
        let mut player = in_land(land);
        let (first, pieces) = (large_layers(&player), player.number("pieces"));
        player.link(0, 1);
        player.press("mode-build");
        player.press("speed-1");
        assert!(player.number("pieces") > pieces && !first.is_empty());
        while player.list("stations").len() < 3 {
            player.tick(YEAR / 3);
            assert!(large_layers(&player) == first, "in {land:?}");
        }
    }
}

#[test]
fn an_orchard_blossoms_turns_and_is_bare_and_then_blossoms_again() {
    let mut player = in_land(Land::Harvest);
    for (percent, tree) in [
        (0, "tree-2-spring"),
        (40, "tree-2"),
        (30, "tree-2-autumn"),
        (19, "tree-2-winter"),
        (11, "tree-2-spring"),
    ] {
        player.tick(YEAR * percent / 100);
        let mut trees = sprite_names(&player);
        trees.retain(|name| name.starts_with("tree-"));
        assert_eq!(Vec::from_iter(trees), [tree]);
    }
}

#[test]
fn the_grid_shows_the_cells_that_take_track() {
    let mut player = in_land(Land::Winter);
    player.press("mode-build");
    player.tick(SECOND);
    let railway = player.game().play().unwrap().railway();
    let open = Field::cells().filter(|&it| railway.check_ground(it).is_ok());
    assert_eq!(player.sprites("land/grid"), Vec::from_iter(open.map(place)));
}

#[test]
fn track_in_a_tunnel_is_shown_by_its_dashes_and_not_by_rails() {
    let mut player = in_land(Land::Pass);
    let field = player.game().play().unwrap().railway().field().clone();
    let tunnel = field.wild().filter(|it| matches!(it.1, Ground::Tunnel(_)));
    let tunnel = Vec::from_iter(tunnel.map(|(cell, _)| place(cell)));
    let inside = &tunnel[1..tunnel.len() - 1];
    assert_eq!(player.sprites("land/tunnel-dashes"), inside);
    player.press("mode-build");
    tunnel.iter().for_each(|&at| player.click(Button::Left, at));
    player.press("mode-dispatch");
    player.tick(SECOND);
    assert_eq!(player.sprites("land/tunnel-track"), inside);
    assert!(!player.sprites("bed-").iter().any(|it| tunnel.contains(it)));
}

#[test]
fn a_switch_shows_through_the_far_portal_of_a_tunnel() {
    let mut player = in_land(Land::Pass);
    let opacity = |player: &Player| {
        player.draw().into_iter().find_map(|draw| match draw {
            Draw::Figure(place, it) if it.sprite()?.name == "land/portal-back" => {
                Some(place.opacity)
            }
            _ => None,
        })
    };
    let (portal, side) = (player.railway().field().wild())
        .find_map(|(cell, ground)| match ground {
            Ground::Tunnel(Piece::EastWest) => Some((cell, Side::West)),
            Ground::Tunnel(_) => Some((cell, Side::North)),
            _ => None,
        })
        .unwrap();
    player.press("mode-build");
    let is_towards_portal =
        |piece: &Piece| piece.sides().contains(&portal.gate(side).across().side);
    let pieces = (1..)
        .zip(Piece::ALL)
        .filter(|(_, it)| is_towards_portal(it));
    for (number, _) in pieces.take(2) {
        assert_eq!(opacity(&player), Some(1.0));
        player.press(&format!("piece-{number}"));
        player.click(Button::Left, place(portal.neighbour(side)));
    }
    assert_eq!(player.list("switches").len(), 1);
    assert!(opacity(&player).unwrap() < 0.5);
}

fn place(cell: Cell) -> Vec2 {
    vec2(640.0, 90.0) + vec2(cell.column().into(), cell.row().into()) * vec2(32.0, 20.0)
}
