//! Animates one object through the last turn: walking, flying, appearing or vanishing.

use std::f32::consts::PI;

use igroteka_sdk::prelude::*;

use super::camera::{Camera, middle};
use super::run::Run;
use super::shading::Shading;
use crate::rules::{Cell, Medium, Mode, Species, Who};
use crate::view::style;

/// How far an animal, and a fixed thing, stand off the middle of their cell.
pub const ANIMAL_SCATTER: f32 = 0.24;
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
/// A picture is wider than its cell. Further out than this scale, where hundreds are in view, it
/// shrinks faster than the map, down to `FAR_SIZE`, so that neighbours do not bury each other.
const FULL_SIZE_SCALE: f32 = 0.545_253_9;
const FAR_SIZE: f32 = 0.771_105_4;
const SHADOW_OFFSET: Vec2 = vec2(0.0, 0.35);
const BADGE_OFFSET: Vec2 = vec2(0.36, -0.36);
const TALLY_OFFSET: Vec2 = vec2(-0.3, -0.36);
const SMALLEST_TALLY: f32 = 0.5;
/// The least side of a cell on which a badge can be read.
pub const BADGE_ROOM: f32 = 22.0;

pub struct Actor {
    pub who: Who,
    pub journey: Option<(Mode, Cell)>,
    pub part: Part,
    pub is_animal: bool,
    pub badge: Option<&'static str>,
    /// The place in the rulebook of a tally that counts it.
    pub tally: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Stays,
    Arrives,
    Leaves,
}

impl Actor {
    pub fn position(&self, moved: f32) -> Vec2 {
        position(self.who, self.journey, self.is_animal, moved)
    }

    /// The way of moving whose frames to show. An animal at rest swims in water, and hovers where
    /// it cannot settle.
    pub fn pose(&self, run: &Run) -> Option<Mode> {
        let species = run.world.book.kind(self.who.kind);
        match (self.journey, run.world.terrain.medium(self.who.at)) {
            (Some((mode, _)), _) if self.is_under_way(run) => Some(mode),
            _ if !self.is_animal => None,
            (_, medium) if !species.settles_in(medium) => Some(Mode::Fly),
            (_, Medium::Water) => Some(Mode::Swim),
            (_, Medium::Land) => None,
        }
    }

    pub fn draw(&self, run: &Run, camera: &Camera, shading: Option<Shading>, canvas: &mut Canvas) {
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
        // Bridges and fences fill their cells, so that neighbours join up.
        let (spot, size) = match !self.is_animal && run.world.book.has_entry_hook(self.who.kind) {
            true => (middle(self.who.at), 1.0),
            false => (self.position(moved), size(species, camera)),
        };
        let (ground, pose) = (camera.to_canvas(spot), self.pose(run));
        let is_under_way = self.is_under_way(run);
        let height = match pose {
            Some(Mode::Fly) if is_under_way => FLIGHT * sine(moved),
            Some(Mode::Fly) => HOVER,
            Some(Mode::Walk) => HOP * sine(2.0 * moved % 1.0),
            _ => 0.0,
        };
        if pose == Some(Mode::Fly) {
            canvas
                .sprite("shadow", ground + SHADOW_OFFSET * camera.cell_size())
                .scale(camera.scale());
        }
        let at = ground - Vec2::Y * height * camera.cell_size();
        let frame_ticks = if is_under_way || pose == Some(Mode::Fly) {
            FRAME_TICKS
        } else {
            IDLE_FRAME_TICKS
        };
        // A world that is stopped holds still, so the host has nothing to draw.
        let clock = if run.is_running || is_under_way {
            canvas.ticks()
        } else {
            0
        };
        let second = (clock.wrapping_add(self.who.id.wrapping_mul(11)) / frame_ticks) % 2 == 1;
        let scale = camera.scale() * size * growth;
        let sprite = match pose.and_then(|mode| style::frame(species, mode, second)) {
            Some(frame) => canvas.sprite(frame, at).scale(scale),
            None => style::portrait(canvas, species, at, scale),
        };
        let sprite = sprite.mirrored(self.faces_left()).opacity(opacity);
        if let Some(tint) = shading.and_then(|it| it.tint_of(&run.world, self.who)) {
            sprite.tint(tint);
        }
        if let Some(badge) = self.badge.filter(|_| camera.cell_size() >= BADGE_ROOM) {
            canvas
                .sprite(badge, at + BADGE_OFFSET * camera.cell_size())
                .scale(camera.scale().min(1.0));
        }
        if let Some(tally) = self.tally {
            let at = at + TALLY_OFFSET * camera.cell_size();
            let scale = camera.scale().clamp(SMALLEST_TALLY, 1.0);
            style::tally_mark(canvas, &run.world.book, tally, at, scale);
        }
    }

    fn is_under_way(&self, run: &Run) -> bool {
        run.moved() < 1.0 && self.journey.is_some_and(|(_, from)| from != self.who.at)
    }

    fn faces_left(&self) -> bool {
        match self.journey {
            Some((_, from)) if from.x != self.who.at.x => self.who.at.x < from.x,
            _ => self.is_animal && self.who.id.is_multiple_of(2),
        }
    }
}

pub fn position(who: Who, journey: Option<(Mode, Cell)>, is_animal: bool, moved: f32) -> Vec2 {
    // Each object keeps its own offset in every cell, so that cellmates do not hide one another.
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

fn size(species: &Species, camera: &Camera) -> f32 {
    if species.is_animal() || species.obstacle {
        ANIMAL_SIZE * (camera.scale() / FULL_SIZE_SCALE).clamp(FAR_SIZE, 1.0)
    } else {
        PLANT_SIZE
    }
}

/// Rises from 0 to 1 and falls back, as `share` goes from 0 to 1.
fn sine(share: f32) -> f32 {
    igroteka_sdk::libm::sinf(PI * share)
}
