//! The music of a world, and the water and the birds that are in view.

use igroteka_sdk::prelude::*;

use super::camera::{Camera, middle};
use super::run::Run;
use crate::rules::{Cell, Medium, Mode, World};

/// The pieces of music. The seed picks one.
const PIECES: [&str; 2] = ["meadow", "lake"];
/// The ground in view is sampled at no more than this many columns and rows.
const GRID: usize = 24;
/// The birds are at their full level when so many are in view.
const FLOCK: f32 = 12.0;
/// The level of the water and the birds when the camera is so far out that objects are dots.
const DISTANT: f32 = 0.5;

/// How much there is of something, where 1 is plenty, and its middle on the canvas.
type Presence = (f32, Option<Vec2>);

pub fn declare(run: &Run, camera: &Camera, sounds: &mut Soundscape) {
    sounds.music(PIECES[(run.world.seed % PIECES.len() as u64) as usize]);
    let (nearness, birds) = match camera.shows_pictures() {
        true => (1.0, birds_in_view(run, camera)),
        false => (DISTANT, birds_anywhere(&run.world)),
    };
    for (name, (amount, at)) in [("water", water(&run.world, camera)), ("birds", birds)] {
        let ambience = sounds.ambience(name, nearness * amount.min(1.0).sqrt());
        ambience.at(at.unwrap_or(SCREEN.centre()));
    }
}

fn water(world: &World, camera: &Camera) -> Presence {
    let sample = |all: std::ops::Range<u16>| all.clone().step_by(all.len().div_ceil(GRID).max(1));
    let [columns, rows] = camera.in_view(0.0).map(sample);
    let sampled = (columns.len() * rows.len()).max(1);
    let cells = rows.flat_map(|y| columns.clone().map(move |x| Cell::new(x, y)));
    let wet = cells.filter(|&it| world.terrain.medium(it) == Medium::Water);
    presence(wet, sampled as f32, camera)
}

fn birds_in_view(run: &Run, camera: &Camera) -> Presence {
    let [_, rows] = camera.in_view(0.0);
    let flies = |kind| run.world.book.kind(kind).speed(Mode::Fly) > 0;
    let birds = (run.stage().in_rows(rows)).filter(|it| flies(it.kind) && camera.sees(it.at));
    presence(birds.map(|it| it.at), FLOCK, camera)
}

/// Counts the birds from the census, since a view from far away may hold a million objects.
fn birds_anywhere(world: &World) -> Presence {
    let counts = world.book.kinds.iter().zip(world.objects.census());
    let birds = counts.filter(|(kind, _)| kind.speed(Mode::Fly) > 0);
    (
        birds.map(|(_, count)| count).sum::<usize>() as f32 / FLOCK,
        None,
    )
}

fn presence(cells: impl Iterator<Item = Cell>, plenty: f32, camera: &Camera) -> Presence {
    let (sum, count) = cells.fold((Vec2::ZERO, 0.0), |(sum, count), it| {
        (sum + middle(it), count + 1.0)
    });
    (
        count / plenty,
        (count > 0.0).then(|| camera.to_canvas(sum / count)),
    )
}
