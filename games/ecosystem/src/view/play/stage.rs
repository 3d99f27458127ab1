//! The objects as they are seen to act out the last turn: walking, flying, arriving and leaving.

use std::collections::HashMap;
use std::f32::consts::PI;

use igroteka_sdk::prelude::*;

use super::camera::{Camera, middle};

use super::run::Run;
use crate::rules::{Body, Cell, Event, Medium, Mode, Species, Standing, What, Who, World};
use crate::view::style::{self, CARD, CELL, INK};

/// A cell with more objects than this shows only one of each kind, and its count.
const CROWD: usize = 4;
/// More counts than this would run together, so they wait for a closer look.
const FEW_CROWDS: usize = 30;
const COUNT_OFFSET: Vec2 = vec2(0.0, 0.36);
/// How far an animal, and a fixed thing, stand off the middle of their cell.
const ANIMAL_SCATTER: f32 = 0.24;
const FIXED_SCATTER: f32 = 0.08;
/// The heights of a flight, a hover and a hop, in cells.
const FLIGHT: f32 = 0.7;
const HOVER: f32 = 0.2;
const HOP: f32 = 0.1;
const FRAME_TICKS: u64 = 7;
const IDLE_FRAME_TICKS: u64 = 28;
/// Sizes that the host draws sharply: steps of an eighth of a doubling.
const ANIMAL_SIZE: f32 = 1.090_507_7;
const PLANT_SIZE: f32 = 0.917_004;
const BADGE_OFFSET: Vec2 = vec2(0.36, -0.36);
/// The least side of a cell on which a badge can be read.
const BADGE_ROOM: f32 = 22.0;

/// In the order of their cells, which is from back to front.
pub struct Stage {
    actors: Vec<Actor>,
}

struct Actor {
    who: Who,
    journey: Option<(Mode, Cell)>,
    part: Part,
    is_animal: bool,
    badge: Option<&'static str>,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Stays,
    Arrives,
    Leaves,
}

impl Stage {
    pub fn new(world: &World, events: &[Event], first_new: u64) -> Self {
        // These maps are only looked up, so their order does not matter.
        let journeys: HashMap<_, _> = events.iter().filter_map(journey).collect();
        let eventful = events.iter().filter(|event| !event.what.is_routine());
        let mut gone: HashMap<_, _> = eventful
            .flat_map(Event::parties)
            .map(|who| (who.id, who))
            .collect();
        let arrivals = events.iter().flat_map(|event| {
            let made = event
                .parties()
                .map(|who| who.id)
                .filter(|&id| id >= first_new);
            made.chain(event.what.young().last())
        });
        let arrivals = first_new..=arrivals.max().unwrap_or(0);
        let actor = |who: Who, part, badge| Actor {
            journey: journeys.get(&who.id).copied(),
            is_animal: world.book.kind(who.kind).is_animal(),
            who,
            part,
            badge,
        };
        let mut actors = Vec::from_iter(world.objects.iter().map(|body| {
            gone.remove(&body.id);
            let part = if arrivals.contains(&body.id) {
                Part::Arrives
            } else {
                Part::Stays
            };
            actor(body.into(), part, badge(body))
        }));
        actors.extend(gone.into_values().map(|who| actor(who, Part::Leaves, None)));
        actors.sort_by_key(|actor| (actor.who.at, actor.is_animal, actor.who.kind, actor.who.id));
        Self { actors }
    }

    /// The object that is drawn nearest to a point, with an animal counted as nearer than it is.
    pub fn nearest(&self, point: Vec2, reach: f32, run: &Run) -> Option<Who> {
        let present = self
            .actors
            .iter()
            .filter(|actor| actor.part != Part::Leaves);
        let near = present.map(|actor| (actor, actor.position(run.moved()).distance(point)));
        let weighed = near
            .filter(|&(_, distance)| distance <= reach)
            .map(|(actor, distance)| {
                (
                    actor.who,
                    distance
                        + if actor.is_animal {
                            0.0
                        } else {
                            2.0 * ANIMAL_SCATTER
                        },
                )
            });
        weighed
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(who, _)| who)
    }

    pub fn draw(&self, run: &Run, camera: &Camera, chosen: Option<Who>, canvas: &mut Canvas) {
        // An animal may be on its way through the window to a cell outside it.
        let [columns, rows] = camera.in_view(5.0);
        let first = self
            .actors
            .partition_point(|actor| actor.who.at.y < rows.start);
        let end = self
            .actors
            .partition_point(|actor| actor.who.at.y < rows.end);
        let cells = self.actors[first..end].chunk_by(|a, b| a.who.at == b.who.at);
        let cells = cells.filter(|here| columns.contains(&here[0].who.at.x));
        let (mut aloft, mut crowded, mut foremost) = (Vec::new(), Vec::new(), None);
        let is_chosen = |actor: &&Actor| chosen.is_some_and(|who| who.id == actor.who.id);
        for here in cells {
            foremost = foremost.or(here.iter().find(is_chosen));
            let is_crowd = here.len() > CROWD;
            let groups = here.chunk_by(|a, b| is_crowd && a.who.kind == b.who.kind);
            for actor in groups
                .map(|group| &group[0])
                .filter(|actor| !is_chosen(actor))
            {
                match actor.pose(run) {
                    Some(Mode::Fly) => aloft.push(actor),
                    _ => actor.draw(run, camera, canvas),
                }
            }
            if is_crowd {
                crowded.push(here);
            }
        }
        aloft
            .into_iter()
            .chain(foremost)
            .for_each(|actor| actor.draw(run, camera, canvas));
        let room = if crowded.len() > FEW_CROWDS {
            CELL
        } else {
            BADGE_ROOM
        };
        for here in crowded.into_iter().filter(|_| camera.cell_size() >= room) {
            let count = match here
                .iter()
                .filter(|actor| actor.part != Part::Leaves)
                .count()
            {
                count @ ..100 => count.to_string(),
                count @ ..1000 => format!("{}00+", count / 100),
                _ => "999+".to_owned(),
            };
            let at = camera.to_canvas(middle(here[0].who.at) + COUNT_OFFSET);
            canvas
                .text(count, at)
                .size(11.0)
                .bold()
                .colour(INK)
                .outline(2.0, CARD);
        }
    }
}

impl Actor {
    fn position(&self, moved: f32) -> Vec2 {
        position(self.who, self.journey, self.is_animal, moved)
    }

    /// How it is seen to move, or to keep itself in a place where it cannot stand.
    fn pose(&self, run: &Run) -> Option<Mode> {
        let species = run.world.book.kind(self.who.kind);
        match (self.journey, run.world.terrain.medium(self.who.at)) {
            (Some((mode, from)), _) if run.moved() < 1.0 && from != self.who.at => Some(mode),
            _ if !self.is_animal => None,
            (_, medium) if !species.settles_in(medium) => Some(Mode::Fly),
            (_, Medium::Water) => Some(Mode::Swim),
            (_, Medium::Land) => None,
        }
    }

    fn draw(&self, run: &Run, camera: &Camera, canvas: &mut Canvas) {
        let (moved, settled) = (run.moved(), run.settled());
        let (growth, opacity) = match self.part {
            Part::Stays => (1.0, 1.0),
            Part::Arrives => (ease::pop(settled), 1.0),
            Part::Leaves => (1.0, 1.0 - settled),
        };
        if growth * opacity <= 0.0 {
            return;
        }
        let species = run.world.book.kind(self.who.kind);
        let (ground, pose) = (camera.to_canvas(self.position(moved)), self.pose(run));
        let is_under_way = moved < 1.0 && self.journey.is_some_and(|(_, from)| from != self.who.at);
        let height = match pose {
            Some(Mode::Fly) if is_under_way => FLIGHT * sine(moved),
            Some(Mode::Fly) => HOVER,
            Some(Mode::Walk) => HOP * sine(2.0 * moved % 1.0),
            _ => 0.0,
        };
        if pose == Some(Mode::Fly) {
            canvas
                .sprite("shadow", ground + Vec2::Y * 0.35 * camera.cell_size())
                .scale(camera.scale());
        }
        let at = ground - Vec2::Y * height * camera.cell_size();
        let frame_ticks = if is_under_way || pose == Some(Mode::Fly) {
            FRAME_TICKS
        } else {
            IDLE_FRAME_TICKS
        };
        let second =
            (canvas.ticks().wrapping_add(self.who.id.wrapping_mul(11)) / frame_ticks) % 2 == 1;
        let scale = camera.scale() * size(species) * growth;
        let sprite = match pose.and_then(|mode| style::frame(species, mode, second)) {
            Some(frame) => canvas.sprite(frame, at).scale(scale),
            None => style::portrait(canvas, species, at, scale),
        };
        sprite.mirrored(self.faces_left()).opacity(opacity);
        if let Some(badge) = self.badge.filter(|_| camera.cell_size() >= BADGE_ROOM) {
            canvas
                .sprite(badge, at + BADGE_OFFSET * camera.cell_size())
                .scale(camera.scale().min(1.0));
        }
    }

    fn faces_left(&self) -> bool {
        match self.journey {
            Some((_, from)) if from.x != self.who.at.x => self.who.at.x < from.x,
            _ => self.is_animal && self.who.id.is_multiple_of(2),
        }
    }
}

/// Where an object is drawn now, in cells, or `None` if it has left the world.
pub fn position_of(id: u64, run: &Run) -> Option<Vec2> {
    let body = run.world.objects.find(id)?;
    let journey = run
        .events
        .iter()
        .filter_map(journey)
        .find(|&(mover, _)| mover == id);
    let is_animal = run.world.book.kind(body.kind).is_animal();
    Some(position(
        body.into(),
        journey.map(|(_, journey)| journey),
        is_animal,
        run.moved(),
    ))
}

fn position(who: Who, journey: Option<(Mode, Cell)>, is_animal: bool, moved: f32) -> Vec2 {
    // Each keeps its own spot in every cell, so that cellmates do not hide one another.
    let mixed = who.id.wrapping_mul(0x9e37_79b9_7f4a_7c15).to_be_bytes();
    let spot = vec2(mixed[0].into(), mixed[1].into()) / 127.5 - 1.0;
    let from = journey.map_or(who.at, |(_, from)| from);
    let eased = moved * moved * (3.0 - 2.0 * moved);
    middle(from).lerp(middle(who.at), eased)
        + spot
            * if is_animal {
                ANIMAL_SCATTER
            } else {
                FIXED_SCATTER
            }
}

fn journey(event: &Event) -> Option<(u64, (Mode, Cell))> {
    match event.what {
        What::Move { mode, from } => Some((event.who.id, (mode, from))),
        _ => None,
    }
}

fn badge(body: &Body) -> Option<&'static str> {
    match body.standing {
        Standing::Held => Some("mark-held"),
        _ => (body.pregnancy > 0).then_some("mark-pregnant"),
    }
}

fn size(species: &Species) -> f32 {
    if species.is_animal() || species.obstacle {
        ANIMAL_SIZE
    } else {
        PLANT_SIZE
    }
}

/// Rises from 0 to 1 and falls back, as `share` goes from 0 to 1.
fn sine(share: f32) -> f32 {
    igroteka_sdk::libm::sinf(PI * share)
}
