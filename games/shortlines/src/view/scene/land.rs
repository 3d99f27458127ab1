//! The meadow, the pond and the woods.

use igroteka_sdk::prelude::*;
use igroteka_sdk::rand::seq::IndexedRandom;

use super::{Depths, to_screen};
use crate::rules::{Cell, Field, Ground, Railway, Side};
use crate::view::style::{GRASS, SAND};

const PATCHES: usize = 22;
const PATCH_TINTS: [Rgba; 2] = [Rgba::hex(0x9fc06c), Rgba::hex(0xc6da8a)];
const WOOD_FLOOR: Rgba = Rgba::hex(0x8fb664);
/// From the shore inwards: each band's colour, and its width in cells.
const POND_BANDS: [(Rgba, f32); 4] = [
    (SAND, 1.5),
    (Rgba::hex(0xc4e6ec), 1.24),
    (Rgba::hex(0x7cc4dc), 1.12),
    (Rgba::hex(0x6fb8d6), 0.55),
];
/// The width of the `blob` sprite, in cells.
const BLOB_CELLS: f32 = std::f32::consts::FRAC_1_SQRT_2;
const LITTER: [&str; 7] = [
    "tuft-1",
    "tuft-2",
    "tuft-1",
    "tuft-2",
    "flowers-1",
    "flowers-2",
    "pebbles",
];
const LITTER_SHARE: f64 = 0.3;
const TREE_KINDS: u32 = 5;

/// The same numbers for this cell of this field, every time. Scenery is not worth saving.
pub fn dice(field: &Field, cell: Cell) -> Rng {
    let ends = field.sites.iter().map(|site| site.end().cell);
    let numbers = ends.chain([cell]).flat_map(|cell| [cell.x, cell.y]);
    let mix = |seed: u64, number: i16| seed.wrapping_mul(131).wrapping_add(number as u64);
    Rng::seed_from_u64(numbers.fold(0, mix))
}

/// A point on the screen, up to `reach` cells each way from the cell's centre.
fn somewhere_in(cell: Cell, reach: f32, dice: &mut Rng) -> Vec2 {
    let [x, y] = [(); 2].map(|()| dice.random_range(-reach..reach));
    to_screen(cell.centre() + vec2(x, y)).round()
}

fn cells_of(field: &Field, wanted: Ground) -> impl Iterator<Item = Cell> {
    (field.wild()).filter_map(move |(cell, ground)| (ground == wanted).then_some(cell))
}

pub fn draw(field: &Field, canvas: &mut Canvas) {
    canvas.rect(SCREEN).fill(GRASS);
    let mut dice = dice(field, Cell::at(0, 0));
    for &tint in PATCH_TINTS.iter().cycle().take(PATCHES) {
        let at = SCREEN.size() * vec2(dice.random(), dice.random());
        let patch = canvas.sprite("patch", at).tint(tint);
        patch.scale(dice.random_range(0.9..1.7)).opacity(0.55);
    }
    draw_crops(field, canvas);
    for cell in Field::cells() {
        if dice.random_bool(LITTER_SHARE) {
            let name = LITTER[dice.random_range(..LITTER.len())];
            canvas.sprite(name, somewhere_in(cell, 0.4, &mut dice));
        }
    }
    for cell in cells_of(field, Ground::Wood) {
        let floor = canvas.sprite("patch", to_screen(cell.centre()));
        floor.tint(WOOD_FLOOR).scale(0.5);
    }
    for (colour, width) in POND_BANDS {
        draw_pond_band(field, colour, width, canvas);
    }
    for (place, cell) in cells_of(field, Ground::Pond).enumerate() {
        let shore = Side::ALL.into_iter();
        let mut shore = shore.filter(|&side| field.ground(cell.neighbour(side)) != Ground::Pond);
        match shore.next_back() {
            Some(side) if place % 2 == 0 => {
                canvas.sprite("reeds", to_screen(cell.gate(side).point()))
            }
            _ => canvas.sprite("lily", somewhere_in(cell, 0.25, &mut dice)),
        };
    }
}

/// A patchwork of farmland. It is flat and pale, since track may be laid over it.
fn draw_crops(field: &Field, canvas: &mut Canvas) {
    const CROPS: [&str; 3] = ["crop-wheat", "crop-clover", "crop-flax"];
    /// A crop covers three cells by two, and these are they from its first.
    const CELLS: [Vec2; 6] = [
        vec2(0.0, 0.0),
        vec2(1.0, 0.0),
        vec2(2.0, 0.0),
        vec2(0.0, 1.0),
        vec2(1.0, 1.0),
        vec2(2.0, 1.0),
    ];
    const MIDDLE: Vec2 = vec2(1.0, 0.5);
    /// The crops of one farm lie side by side.
    const FARM: [Vec2; 3] = [Vec2::ZERO, vec2(0.0, 2.0), vec2(3.0, 1.0)];
    const FARMS: usize = 4;
    const LEAST_CELLS_APART: f32 = 8.0;
    let is_open = |point: Vec2| field.ground(Cell::containing(point)) == Ground::Meadow;
    let fits = |farm: Vec2| {
        FARM.iter()
            .all(|crop| CELLS.iter().all(|cell| is_open(farm + crop + cell)))
    };
    let mut places = Vec::from_iter(Field::cells().map(Cell::centre).filter(|&it| fits(it)));
    let mut dice = dice(field, Cell::at(1, 1));
    for turn in 0..FARMS {
        let Some(&farm) = places.choose(&mut dice) else {
            return;
        };
        places.retain(|place| place.distance(farm) >= LEAST_CELLS_APART);
        for (crop, name) in FARM.into_iter().zip(CROPS.into_iter().cycle().skip(turn)) {
            canvas.sprite(name, to_screen(farm + crop + MIDDLE));
        }
    }
}

/// A rounded shape over every cell of the pond, and over the joints between them.
fn draw_pond_band(field: &Field, colour: Rgba, width: f32, canvas: &mut Canvas) {
    const BLOBS_A_JOINT: u8 = 8;
    let is_water = |point: Vec2| field.ground(Cell::containing(point)) == Ground::Pond;
    for from in cells_of(field, Ground::Pond).map(Cell::centre) {
        for way in [Vec2::X, Vec2::Y, Vec2::ONE, vec2(1.0, -1.0)] {
            // A diagonal has water on both sides, or it would flood a cell that track can use.
            let corners = [way, way * Vec2::X, way * Vec2::Y];
            if !corners.into_iter().all(|corner| is_water(from + corner)) {
                continue;
            }
            for step in 0..=BLOBS_A_JOINT {
                let at = to_screen(from + way * f32::from(step) / f32::from(BLOBS_A_JOINT));
                let blob = canvas.sprite("blob", at);
                blob.tint(colour).scale(width * BLOB_CELLS);
            }
        }
    }
}

pub fn draw_ducks(field: &Field, canvas: &mut Canvas) {
    const SWIM: Vec2 = vec2(11.0, 5.0);
    const LAP_TICKS: u32 = 900;
    for (duck, cell) in cells_of(field, Ground::Pond).skip(2).step_by(3).enumerate() {
        let lap = ease::cycle(canvas.ticks(), LAP_TICKS) + duck as f32 * 0.4;
        let turn = Vec2::from_angle(lap * std::f32::consts::TAU);
        let at = to_screen(cell.centre()) + turn * SWIM;
        canvas.sprite("duck", at).mirrored(turn.y > 0.0);
    }
}

pub(super) fn add_trees(railway: &Railway, depths: &mut Depths) {
    const PLACES: [Vec2; 2] = [vec2(-13.0, 3.0), vec2(12.0, 7.0)];
    const BUSH_SHARE: f64 = 0.15;
    for cell in cells_of(railway.field(), Ground::Wood) {
        let mut dice = dice(railway.field(), cell);
        for (place, side) in PLACES.into_iter().zip([Side::West, Side::North]) {
            let (bush, tree) = (dice.random_range(1..=2), dice.random_range(1..=TREE_KINDS));
            // A tree would hide the trains on a track just behind it, so a bush takes its place.
            let behind = [
                cell.neighbour(side),
                Cell::at(cell.column(), cell.row() - 2),
            ];
            let is_in_the_way = behind.into_iter().any(|it| railway.track().covers(it));
            let name = match dice.random_bool(BUSH_SHARE) || is_in_the_way {
                true => format!("bush-{bush}"),
                false => format!("tree-{tree}"),
            };
            depths.add_sprite(name, somewhere_in(cell, 0.12, &mut dice) + place);
        }
    }
}

/// The cells that track can be laid in.
pub fn draw_grid(railway: &Railway, opacity: f32, canvas: &mut Canvas) {
    const LINE: Rgba = Rgba::hex(0x3f6a32).faded(0.2);
    if opacity <= 0.0 {
        return;
    }
    let is_open = |cell: Cell| railway.field().ground(cell) == Ground::Meadow;
    let grid = canvas.layer(SCREEN, |canvas| {
        for cell in Field::cells().filter(|&cell| is_open(cell)) {
            for side in Side::ALL {
                // An edge between two open cells is drawn by only one of them.
                if side > side.opposite() || !is_open(cell.neighbour(side)) {
                    let (middle, along) = (cell.gate(side).point(), side.outward().perp() / 2.0);
                    canvas.line([middle - along, middle + along].map(to_screen), 1.0, LINE);
                }
            }
        }
    });
    grid.opacity(opacity);
}
