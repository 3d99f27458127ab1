//! Everything on the map as an actor, and which of them are drawn in what order.

use igroteka_sdk::prelude::*;
use rustc_hash::FxHashMap;

use super::actor::{ANIMAL_SCATTER, Actor, BADGE_ROOM, Part, position};
use super::camera::{Camera, middle};
use super::run::Run;
use super::shading::Shading;
use crate::rules::{Body, Cell, Event, Mode, Standing, What, Who, World};
use crate::view::style::{CARD, CELL, INK};

/// A cell with more objects than this shows only one of each kind, and its count.
const CROWD: usize = 4;
/// With more crowded cells in view than this, their counts would overlap, and show only at a closer
/// zoom.
const FEW_CROWDS: usize = 30;
const COUNT_OFFSET: Vec2 = vec2(0.0, 0.36);
const COUNT_SIZE: f32 = 11.0;
const COUNT_HALO: f32 = 2.0;
/// An animal may be on its way through the window to a cell this far outside it.
const VIEW_MARGIN: f32 = 5.0;

/// The actors in the order of their cells, which is from back to front.
pub struct Stage {
    actors: Vec<Actor>,
}

impl Stage {
    pub fn new(world: &World, events: &[Event], first_new: u64) -> Self {
        // The actors are sorted at the end, so these maps' order does not matter.
        let journeys: FxHashMap<_, _> = events.iter().filter_map(journey).collect();
        let eventful = events.iter().filter(|event| !event.what.is_routine());
        let mut gone: FxHashMap<_, _> = eventful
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
        let actor = |who: Who, part, body: Option<&Body>| Actor {
            journey: journeys.get(&who.id).copied(),
            is_animal: world.book.kind(who.kind).is_animal(),
            who,
            part,
            badge: body.and_then(badge),
            tally: body.and_then(|body| world.tally_of(body)),
        };
        let mut actors = Vec::from_iter(world.objects.iter().map(|body| {
            gone.remove(&body.id);
            let part = if arrivals.contains(&body.id) {
                Part::Arrives
            } else {
                Part::Stays
            };
            actor(body.into(), part, Some(body))
        }));
        actors.extend(gone.into_values().map(|who| actor(who, Part::Leaves, None)));
        actors.sort_by_key(|actor| (actor.who.at, actor.is_animal, actor.who.kind, actor.who.id));
        Self { actors }
    }

    /// The objects that stand in these rows.
    pub fn in_rows(&self, rows: std::ops::Range<u16>) -> impl Iterator<Item = Who> {
        let first = self.actors.partition_point(|it| it.who.at.y < rows.start);
        let actors = self.actors[first..]
            .iter()
            .take_while(move |it| it.who.at.y < rows.end);
        actors.filter(|it| it.part != Part::Leaves).map(|it| it.who)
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

    pub fn actor(&self, id: u64) -> Option<&Actor> {
        self.actors.iter().find(|actor| actor.who.id == id)
    }

    /// Draws all who are in view, but for the chosen one.
    pub fn draw_except(
        &self,
        chosen: Option<Who>,
        run: &Run,
        camera: &Camera,
        shading: Option<Shading>,
        canvas: &mut Canvas,
    ) {
        let [columns, rows] = camera.in_view(VIEW_MARGIN);
        let first = self
            .actors
            .partition_point(|actor| actor.who.at.y < rows.start);
        let end = self
            .actors
            .partition_point(|actor| actor.who.at.y < rows.end);
        let cells = self.actors[first..end].chunk_by(|a, b| a.who.at == b.who.at);
        let cells = cells.filter(|here| columns.contains(&here[0].who.at.x));
        let (mut aloft, mut crowded) = (Vec::new(), Vec::new());
        let is_chosen = |actor: &&Actor| chosen.is_some_and(|who| who.id == actor.who.id);
        for here in cells {
            let is_crowd = here.len() > CROWD;
            let groups = here.chunk_by(|a, b| is_crowd && a.who.kind == b.who.kind);
            for actor in groups
                .map(|group| &group[0])
                .filter(|actor| !is_chosen(actor))
            {
                match actor.pose(run) {
                    Some(Mode::Fly) => aloft.push(actor),
                    _ => actor.draw(run, camera, shading, canvas),
                }
            }
            if is_crowd {
                crowded.push(here);
            }
        }
        for actor in aloft {
            actor.draw(run, camera, shading, canvas);
        }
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
                .size(COUNT_SIZE)
                .bold()
                .colour(INK)
                .outline(COUNT_HALO, CARD);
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
