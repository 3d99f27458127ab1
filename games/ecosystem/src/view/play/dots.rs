//! The map from far away: one block of pixels, with a dot of its kind's colour for each object.

use igroteka_sdk::prelude::*;

use super::camera::{Camera, WINDOW, middle};
use crate::rules::{Cell, Medium, World};
use crate::view::style::{LAKE, MEADOW};

/// A dot's radius as a share of a cell.
const RADIUS: f32 = 0.42;
/// Where objects are few, a dot's radius grows to this share of the distance between them, up to
/// `LARGEST_FLOOR` pixels.
const FILL: f32 = 0.15;
const LARGEST_FLOOR: f32 = 2.6;
/// Plants and things fade into the ground by this much, so that the animals stand out.
const FIXED_FADE: f32 = 0.35;

pub fn draw(world: &World, camera: &Camera, canvas: &mut Canvas) {
    let shown = camera.extent().overlap(WINDOW);
    let size = shown.size().ceil().max(Vec2::ONE);
    let (columns, rows) = (size.x as usize, size.y as usize);
    let (origin, cell_size) = (
        camera.to_canvas(Vec2::ZERO) - shown.corner(),
        camera.cell_size(),
    );
    let ground = |cell| match world.terrain.medium(cell) {
        Medium::Land => MEADOW,
        Medium::Water => LAKE,
    };
    let under = |pixel: usize, origin: f32, side: u16| {
        (((pixel as f32 + 0.5 - origin) / cell_size) as u16).min(side - 1)
    };
    let xs =
        Vec::from_iter((0..columns).map(|column| under(column, origin.x, world.terrain.width())));
    let mut pixels = Vec::with_capacity(columns * rows);
    for y in (0..rows).map(|row| under(row, origin.y, world.terrain.height())) {
        pixels.extend(xs.iter().map(|&x| ground(Cell::new(x, y)).0));
    }

    let [seen_columns, seen_rows] = camera.in_view(0.0);
    let seen = world
        .objects
        .iter()
        .filter(|body| seen_columns.contains(&body.at.x) && seen_rows.contains(&body.at.y));
    let room_for_each = (size.element_product() / seen.clone().count() as f32).sqrt();
    let smallest = (room_for_each * FILL).min(LARGEST_FLOOR);
    let inks = Vec::from_iter(
        world
            .book
            .kinds
            .iter()
            .map(|species| match species.is_animal() {
                true => (species.colour.0, disc((RADIUS * cell_size).max(smallest))),
                false => (
                    species.colour.mix(MEADOW, FIXED_FADE).0,
                    disc((RADIUS * cell_size).max(smallest / 2.0)),
                ),
            }),
    );
    for body in seen {
        let (colour, disc) = &inks[usize::from(body.kind)];
        let tally = world.tally_of(body);
        let colour = tally.map_or(*colour, |tally| world.book.tallies[tally].colour.0);
        let centre = origin + middle(body.at) * cell_size;
        for (dx, dy) in disc {
            let (column, row) = (
                (centre.x as isize + dx) as usize,
                (centre.y as isize + dy) as usize,
            );
            if column < columns && row < rows {
                pixels[row * columns + column] = colour;
            }
        }
    }
    let block = Rect::new(shown.x, shown.y, size.x, size.y);
    canvas.pixels(block, columns as u32, pixels.into_flattened());
}

/// The pixels of a dot, from its middle.
fn disc(radius: f32) -> Vec<(isize, isize)> {
    let span = -(radius as isize)..=radius as isize;
    let square = span.clone().flat_map(|y| span.clone().map(move |x| (x, y)));
    square
        .filter(|(x, y)| (x * x + y * y) as f32 <= radius * radius)
        .collect()
}
