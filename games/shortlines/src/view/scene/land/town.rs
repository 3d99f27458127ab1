//! Houses and their paving: a market town, a city or a village, as the land has it.

use igroteka_sdk::prelude::*;

use super::contour::Blur;
use super::map::Map;
use super::{Moment, Scenery, middle};
use crate::rules::{Cell, Ground, Land, Side};
use crate::view::scene::to_screen;

/// A set of sprites, `name-1` to `name-{kinds}`, and the top of their chimney if they have one.
#[derive(Clone, Copy)]
struct Building {
    name: &'static str,
    kinds: u8,
    chimney: Option<Vec2>,
}

const fn building(name: &'static str, kinds: u8, chimney: Option<Vec2>) -> Building {
    Building {
        name,
        kinds,
        chimney,
    }
}

const COTTAGE: Building = building("cottage", 10, Some(vec2(3.0, -23.0)));
const CHALET: Building = building("chalet", 3, COTTAGE.chimney);
const TOWNHOUSE: Building = building("townhouse", 3, Some(vec2(3.0, -34.0)));
const STALLS: Building = building("stalls", 3, None);
const GARDEN: Building = building("garden", 2, None);
const CHURCH: Building = building("church", 1, None);
const BLOCK: Building = building("block", 5, None);
const TOWER: Building = building("tower", 4, None);
const FACTORY: Building = building("factory", 1, Some(vec2(-10.0, -50.0)));

/// The colours of the kerb, the street, and the ground that a house stands on.
const COBBLES: [u32; 3] = [0xbfae8a, 0xece0c4, 0x9fae74];
const ASPHALT: [u32; 3] = [0xaeb0a6, 0xd9d9d2, 0xa9a8a2];
const TRODDEN_SNOW: [u32; 3] = [0xd2dce8, 0xdde4ec, 0xb9c4d2];
/// Open ground with houses within this many rows, both above and below, is paved.
const WIDEST_SQUARE: i16 = 6;
/// Stalls stand within this many cells of the middle of a square.
const STALL_REACH: f32 = 2.1;
const TALL_SHARE: f64 = 0.45;
const GARDEN_SHARE: f64 = 0.12;
const FACTORY_SHARE: f64 = 0.2;
const SMOKING_SHARE: f64 = 0.16;

pub fn add(map: &Map, scenery: &mut Scenery) {
    let houses = map.cells(|ground| ground == Ground::Houses);
    let streets = Vec::from_iter(map.open.iter().copied().filter(|&it| is_street(map, it)));
    add_paving(map, &houses, &streets, scenery);
    let is_wide = |it: &&Cell| it.neighbours().iter().all(|it| streets.contains(it));
    let squares = Vec::from_iter(streets.iter().filter(is_wide).map(|it| it.centre()));
    let from_square = |cell: Cell| {
        let distances = squares.iter().map(|it| it.distance(cell.centre()));
        distances.fold(f32::MAX, f32::min)
    };
    let is_church_site = |&&it: &&Cell| map.has_room_behind(it) && from_square(it) > STALL_REACH;
    let from_middle = |it: &&Cell| middle(**it).distance(map.area.centre()) as u32;
    let church = houses.iter().filter(is_church_site).min_by_key(from_middle);
    let rng = &mut map.rng("town");
    for cell in &houses {
        let has_room = map.has_room_behind(*cell);
        let building = match map.land {
            Land::City if has_room && rng.random_bool(FACTORY_SHARE) => FACTORY,
            Land::City if has_room => TOWER,
            Land::City => BLOCK,
            _ if Some(cell) == church => CHURCH,
            Land::Winter => CHALET,
            Land::Market if from_square(*cell) <= STALL_REACH => STALLS,
            _ if is_enclosed(map, *cell) && rng.random_bool(GARDEN_SHARE) => GARDEN,
            _ if has_room && rng.random_bool(TALL_SHARE) => TOWNHOUSE,
            _ => COTTAGE,
        };
        let name = format!(
            "land/{}-{}",
            building.name,
            rng.random_range(1..=building.kinds)
        );
        let at = middle(*cell);
        scenery.add_relief(at.y, move |canvas| _ = canvas.sprite(&name, at));
        let smokes = map.land == Land::City || rng.random_bool(SMOKING_SHARE);
        if let Some(chimney) = building.chimney.filter(|_| smokes) {
            let start = rng.random();
            scenery.add_standing(at.y, move |canvas, moment| {
                draw_smoke(canvas, moment, at + chimney, start);
            });
        }
    }
}

/// Whether there are houses on at least three sides.
fn is_enclosed(map: &Map, cell: Cell) -> bool {
    let neighbours = cell.neighbours().into_iter();
    neighbours
        .filter(|&it| map.ground(it) != Ground::Houses)
        .count()
        <= 1
}

pub fn is_street(map: &Map, cell: Cell) -> bool {
    let is_house = |cell: Cell| map.ground(cell) == Ground::Houses;
    if map.land == Land::City {
        let corners = Side::ALL.map(|it| cell.centre() + it.outward() + it.outward().perp());
        let mut around = cell
            .neighbours()
            .into_iter()
            .chain(corners.map(Cell::containing));
        return around.any(is_house);
    }
    [-1, 1].into_iter().all(|way| {
        (1..=WIDEST_SQUARE).any(|rows| {
            let columns = [-1, 1].map(|aside| cell.column() + aside * (rows % 2));
            (columns.into_iter()).any(|it| is_house(Cell::at(it, cell.row() + way * rows)))
        })
    })
}

fn add_paving(map: &Map, houses: &[Cell], streets: &[Cell], scenery: &mut Scenery) {
    const PLOT: f32 = 0.92;
    let [kerb, street, plot] = match map.land {
        Land::City => ASPHALT,
        Land::Winter => TRODDEN_SNOW,
        _ => COBBLES,
    }
    .map(Rgba::hex);
    let outline = Blur::of(&[houses, streets].concat(), 0.0).outline(0.4, 0.0);
    scenery.add_flat(move |canvas| {
        outline.fill(canvas, street);
        outline.stroke(canvas, 1.5, kerb);
    });
    for at in streets.iter().copied().map(middle) {
        scenery.add_flat(move |canvas| _ = canvas.sprite("land/cobbles", at));
    }
    for cell in houses {
        let corner = |side: Side| side.outward() + side.outward().perp();
        let corners = Side::ALL.map(|it| to_screen(cell.centre() + corner(it) * PLOT / 2.0));
        scenery.add_flat(move |canvas| _ = canvas.polygon(corners).fill(plot).outline(3.0, plot));
    }
}

fn draw_smoke(canvas: &mut Canvas, moment: Moment, chimney: Vec2, start: f32) {
    const PUFFS: u8 = 4;
    const TICKS: u32 = 240;
    const DRIFT: Vec2 = vec2(13.0, -22.0);
    /// A puff's radius grows from the first to the second, by halves of a pixel.
    const RADII: [f32; 2] = [1.5, 5.5];
    for puff in 0..PUFFS {
        let age = moment.cycle(TICKS, start + f32::from(puff) / f32::from(PUFFS));
        let radius = (2.0 * RADII[0].lerp(RADII[1], age)).round() / 2.0;
        let puff = canvas.circle(chimney + DRIFT * vec2(age * age, age), radius);
        puff.fill(Rgba::WHITE).opacity(0.8 * (1.0 - age));
    }
}
