//! The first phase: every free animal moves in a random direction, in a mode allowed where it is.

mod guided;
mod wandering;

use ecosystem_abi::boundary::HookPoint;

use super::index::Index;
use super::sweep::sift;
use super::turn::Turn;
use super::{Body, Cell, Figure, Medium, Mode, Standing, World};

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

/// How many animals draw their random numbers together, a byte for each.
const BLOCK: usize = 256;

#[derive(Clone, Copy)]
struct Gait {
    mode: Mode,
    /// 0 if the species has no mode that is allowed here.
    speed: i32,
    /// Whether the animal both walks and swims. If so, its move ends just past a shore, not just
    /// before it.
    amphibious: bool,
}

/// For each medium, the two gaits between which an animal chooses at random. At most two modes are
/// allowed on any cell: a flight, and a walk or a swim. A species with only one of them has it
/// twice.
type Gaits = [[Gait; 2]; 2];

/// Moves every free animal. The kinds that an add-on may steer go last, so that the add-on sees
/// where the others have gone.
pub fn move_all(turn: &mut Turn, index: &mut Index) {
    let obstacles = obstacles(turn.world);
    let mark = |turn: &mut Turn, obstructed| {
        for &cell in &obstacles {
            turn.world.terrain.set_obstructed(cell, obstructed);
        }
    };
    mark(turn, true);
    let kinds = turn.world.book.ids();
    let is_steered = Vec::from_iter(kinds.map(|kind| turn.hooks.cover(HookPoint::Move, kind)));
    let particulars = &turn.world.objects.particulars;
    let speeds_vary = Figure::SPEEDS
        .iter()
        .any(|&it| particulars.own(it).is_some());
    let rng = turn.rng("move");
    if speeds_vary || turn.hooks.at(HookPoint::Entry).next().is_some() {
        guided::move_kinds(turn, index, |kind| !is_steered[usize::from(kind)], rng);
    } else {
        wandering::move_kinds(turn, &is_steered, rng);
    }
    if is_steered.contains(&true) {
        let rng = turn.rng("steer");
        guided::move_kinds(turn, index, |kind| is_steered[usize::from(kind)], rng);
    }
    mark(turn, false);
}

/// An animal's highest speed on its present cell, in cells a turn. 0 if it is held or gone.
pub fn top_speed(world: &World, body: &Body) -> u32 {
    let modes = [Mode::through(world.terrain.medium(body.at)), Mode::Fly];
    match (
        body.standing,
        modes.map(|it| world.figure(body, Figure::speed(it))),
    ) {
        (Standing::Free, [grounded, aloft]) => grounded.max(aloft),
        (Standing::Held | Standing::Gone, _) => 0,
    }
}

fn obstacles(World { book, objects, .. }: &World) -> Vec<Cell> {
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
}

fn gaits_of(speed: impl Fn(Mode) -> u32) -> Gaits {
    let amphibious = speed(Mode::Walk) > 0 && speed(Mode::Swim) > 0;
    let gait = |mode| Gait {
        mode,
        speed: speed(mode) as i32,
        amphibious,
    };
    [Medium::Land, Medium::Water].map(|medium| {
        let (own, flight) = (gait(Mode::through(medium)), gait(Mode::Fly));
        [(own, flight), (flight, own)]
            .map(|(first, second)| if first.speed > 0 { first } else { second })
    })
}
