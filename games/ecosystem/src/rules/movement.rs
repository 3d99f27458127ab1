//! The first phase: every free animal moves in a random direction, in a mode allowed where it is.

use igroteka_sdk::prelude::*;

use super::sweep::sift;
use super::turn::Turn;
use super::{Cell, Event, Log, Medium, Mode, Species, Standing, Terrain, What, World};

type Direction = (i32, i32);

const DIRECTIONS: [Direction; 8] = [
    (1, 0),
    (1, 1),
    (0, 1),
    (-1, 1),
    (-1, 0),
    (-1, -1),
    (0, -1),
    (1, -1),
];

/// The animals whose random numbers are drawn together, a byte for each.
const BLOCK: usize = 256;

#[derive(Clone, Copy)]
struct Gait {
    mode: Mode,
    /// 0 if the species has no mode that is allowed here.
    speed: i32,
    /// It both walks and swims, so a shore stops it on the far side and not the near one.
    amphibious: bool,
}

/// For each medium, the two sides of a coin. At most two modes are allowed in any one place: a
/// flight, and a walk or a swim. A species with one of them has it on both sides.
type Gaits = [[Gait; 2]; 2];

pub fn move_all(turn: &mut Turn) {
    let mut rng = turn.rng("move");
    let World {
        book,
        terrain,
        objects,
        ..
    } = &mut *turn.world;
    let gaits = Vec::from_iter(book.kinds.iter().map(gaits_of));
    let blocks = book.table(|species| species.obstacle);
    let mut obstacles = Vec::new();
    let any_beast_blocks = book.kinds.iter().any(|it| it.is_animal() && it.obstacle);
    for bodies in
        std::iter::once(&objects.fixed).chain(any_beast_blocks.then_some(&objects.animals))
    {
        let found = sift(bodies, |body| blocks.of(body)).map(|index| &bodies[index]);
        obstacles.extend(found.filter(|body| body.is_present()).map(|body| body.at));
    }
    obstacles
        .iter()
        .for_each(|&cell| terrain.set_obstructed(cell, true));

    let mut draws = [0_u8; BLOCK];
    for block in objects.animals.chunks_mut(BLOCK) {
        rng.fill(&mut draws[..block.len()]);
        for (body, &draw) in block.iter_mut().zip(&draws) {
            if body.standing != Standing::Free {
                continue;
            }
            let (from, draw) = (body.at, usize::from(draw));
            let gait = &gaits[usize::from(body.kind)][terrain.medium(from) as usize][draw / 8 % 2];
            body.at = travel(terrain, from, DIRECTIONS[draw % 8], gait);
            if turn.log == Log::On && gait.speed > 0 {
                let what = What::Move {
                    mode: gait.mode,
                    from,
                };
                turn.report.events.push(Event::new(what, body));
            }
        }
    }
    obstacles
        .iter()
        .for_each(|&cell| terrain.set_obstructed(cell, false));
}

fn gaits_of(species: &Species) -> Gaits {
    let amphibious = species.speed(Mode::Walk) > 0 && species.speed(Mode::Swim) > 0;
    let gait = |mode| Gait {
        mode,
        speed: species.speed(mode) as i32,
        amphibious,
    };
    [Medium::Land, Medium::Water].map(|medium| {
        let (own, flight) = (gait(Mode::through(medium)), gait(Mode::Fly));
        [(own, flight), (flight, own)]
            .map(|(first, second)| if first.speed > 0 { first } else { second })
    })
}

/// Where a move ends. The starting cell is not looked at, so an obstacle can be left.
fn travel(terrain: &Terrain, from: Cell, direction: Direction, gait: &Gait) -> Cell {
    let mut steps = terrain.room(from, direction, gait.speed);
    let is_grounded = gait.mode != Mode::Fly;
    let mut seen = 0;
    loop {
        // Counted in half steps: a shore is met half a step before its cell, and an obstacle on it.
        let met = terrain.first_hindrance(from, direction, seen);
        let end = seen + (met + i32::from(gait.amphibious)) / 2;
        steps = std::hint::select_unpredictable(is_grounded, steps.min(end), steps);
        seen += Terrain::SIGHT;
        if !(is_grounded & (seen < steps)) {
            let along = |place: u16, step: i32| (i32::from(place) + step * steps) as u16;
            return Cell::new(along(from.x, direction.0), along(from.y, direction.1));
        }
    }
}
