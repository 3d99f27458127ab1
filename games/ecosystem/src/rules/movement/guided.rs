//! Moves that are worked out cell by cell, for animals that have their own speeds, or in whose
//! moves an add-on has a say.

use ecosystem_abi::boundary::{Case, HookPoint, Verdict};
use igroteka_sdk::prelude::*;
use rustc_hash::FxHashSet;

use super::{BLOCK, DIRECTIONS, Direction, Gait, gaits_of};
use crate::rules::index::Index;
use crate::rules::turn::Turn;
use crate::rules::{Cell, Event, Figure, KindId, Medium, Mode, Standing, What};

struct Guide<'a> {
    index: &'a Index,
    /// The number of each entry hook, and the cells that it is asked about. `None` is every cell.
    gates: Vec<(usize, Option<FxHashSet<[u16; 2]>>)>,
}

#[derive(Clone, Copy)]
enum Heading {
    Along(Direction),
    Toward(Cell),
}

/// Every move is chosen before any is made, since the add-ons' view needs the animals in order.
pub fn move_kinds(
    turn: &mut Turn,
    index: &mut Index,
    moves: impl Fn(KindId) -> bool,
    mut rng: Rng,
) {
    let is_watched = |point| turn.hooks.at(point).next().is_some();
    if is_watched(HookPoint::Entry) || is_watched(HookPoint::Move) {
        index.rebuild(&mut turn.world.objects, &turn.world.terrain);
    }
    let guide = Guide::new(turn, index);
    let mut draws = vec![0_u8; turn.world.objects.animals.len()];
    draws.chunks_mut(BLOCK).for_each(|block| rng.fill(block));

    let mut planned = Vec::new();
    for (place, draw) in (turn.world.objects.fixed.len() as u32..).zip(draws) {
        let body = turn.body(place);
        if body.standing == Standing::Free && moves(body.kind) {
            planned.extend(guide.plan(turn, place, draw.into()).map(|it| (place, it)));
        }
    }
    for (place, (mode, to)) in planned {
        let from = std::mem::replace(&mut turn.body_mut(place).at, to);
        turn.log_event(|turn| Event::new(What::Move { mode, from }, turn.body(place)));
    }
}

impl<'a> Guide<'a> {
    fn new(turn: &Turn, index: &'a Index) -> Self {
        let cells_with = |kind| {
            let bodies = index
                .members(turn.world, kind)
                .into_iter()
                .map(|it| turn.body(it));
            let present = bodies.filter(|body| body.is_present());
            present.map(|body| [body.at.x, body.at.y]).collect()
        };
        let gates = turn.hooks.at(HookPoint::Entry);
        let gates = gates.map(|(number, kind)| (number, kind.map(cells_with)));
        Self {
            index,
            gates: gates.collect(),
        }
    }

    /// `None` if the animal has no way of moving where it is.
    fn plan(&self, turn: &mut Turn, place: u32, draw: usize) -> Option<(Mode, Cell)> {
        let body = *turn.body(place);
        let medium = match self.entry(turn, place, body.at) {
            Verdict::As(medium) => medium,
            _ => turn.world.terrain.medium(body.at),
        };
        let gaits = gaits_of(|mode| turn.figure(place, Figure::speed(mode)))[medium as usize];
        let case = Case {
            subject: place,
            ..Case::default()
        };
        let (gait, heading) = match turn.ask_all(self.index, HookPoint::Move, body.kind, &case) {
            Verdict::Toward(goal) => {
                let fastest = gaits[usize::from(gaits[1].speed > gaits[0].speed)];
                (fastest, Heading::Toward(goal))
            }
            _ => (gaits[draw / 8 % 2], Heading::Along(DIRECTIONS[draw % 8])),
        };
        (gait.speed > 0).then(|| (gait.mode, self.travel(turn, place, (gait, medium), heading)))
    }

    /// Where a move ends, by the same rules as a [wandering](super::wandering) one.
    fn travel(
        &self,
        turn: &mut Turn,
        place: u32,
        (gait, medium): (Gait, Medium),
        heading: Heading,
    ) -> Cell {
        let mut at = turn.body(place).at;
        for _ in 0..gait.speed {
            let [x, y] = heading.after(at);
            let Some(next) = turn.world.terrain.cell(x, y).filter(|&next| next != at) else {
                break;
            };
            let ahead = match (self.entry(turn, place, next), gait.mode) {
                (Verdict::Forbidden, _) | (Verdict::Fenced, Mode::Walk | Mode::Swim) => break,
                (_, Mode::Fly) => medium,
                (Verdict::As(ahead), _) => ahead,
                _ => turn.world.terrain.medium(next),
            };
            if ahead != medium {
                return if gait.amphibious { next } else { at };
            }
            at = next;
            if gait.mode != Mode::Fly && turn.world.terrain.is_obstructed(at) {
                break;
            }
        }
        at
    }

    fn entry(&self, turn: &mut Turn, subject: u32, cell: Cell) -> Verdict {
        let case = Case {
            subject,
            cell,
            ..Case::default()
        };
        let gates = self.gates.iter();
        let here = gates.filter(|(_, cells)| cells.iter().all(|it| it.contains(&[cell.x, cell.y])));
        let mut verdicts = here.map(|&(number, _)| turn.ask(self.index, number, &case));
        (verdicts.find(|&verdict| verdict != Verdict::Usual)).unwrap_or(Verdict::Usual)
    }
}

impl Heading {
    /// The next cell's column and row, which may be off the map.
    fn after(self, at: Cell) -> [i32; 2] {
        let (dx, dy) = match self {
            Self::Along(direction) => direction,
            Self::Toward(goal) => (goal.x.cmp(&at.x) as i32, goal.y.cmp(&at.y) as i32),
        };
        [i32::from(at.x) + dx, i32::from(at.y) + dy]
    }
}
