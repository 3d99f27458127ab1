//! Draws the frog, with its three balls and its recharge.

use std::f32::consts::TAU;

use igroteka_sdk::prelude::*;

use super::controls;
use crate::rules::{Event, Frog, RECHARGE_TICKS, Round, Stand};
use crate::view::style::{self, INK, PAPER, YELLOW};

const GESTURE_TICKS: u32 = 11;
const RECOIL: f32 = 11.0;
const HOP_HEIGHT: f32 = 70.0;
/// Where each ball of the queue sits, ahead of the frog's centre, and its scale there.
const BALL_SLOTS: [(f32, f32); 3] = [(Frog::REACH, 1.0), (-7.0, 0.68), (-38.0, 0.54)];
const HALO: f32 = 26.0;
/// The radius and width of the pad's rim.
const RIM: (f32, f32) = (79.0, 8.0);
const RECHARGE_RADIUS: f32 = 97.0;
const RECHARGE_BEADS: u32 = 20;

/// The animation of the frog's latest action.
#[derive(Default, Serialize, Deserialize)]
pub struct Gesture {
    action: Action,
    age: u32,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
enum Action {
    Shooting,
    Cycling,
    /// A hop from this point.
    Hopping(Vec2),
    #[default]
    Replacing,
}

impl Gesture {
    pub fn tick(&mut self) {
        self.age = GESTURE_TICKS.min(self.age.saturating_add(1));
    }

    pub fn follow(&mut self, event: &Event) {
        let action = match event {
            Event::Shot => Action::Shooting,
            Event::Cycled => Action::Cycling,
            Event::Replaced => Action::Replacing,
            Event::Hopped(from) => Action::Hopping(*from),
            _ => return,
        };
        *self = Self { action, age: 0 };
    }

    fn progress(&self) -> f32 {
        ease::out(ease::progress(self.age, GESTURE_TICKS))
    }

    /// The distance ahead and the scale of the ball at this index of the queue, as it moves from
    /// its previous slot.
    fn ball_slot(&self, index: usize) -> (f32, f32) {
        let (ahead, scale) = BALL_SLOTS[index];
        let unborn = (ahead, 0.0);
        let from = match self.action {
            Action::Shooting => BALL_SLOTS.get(index + 1).copied().unwrap_or(unborn),
            Action::Cycling => BALL_SLOTS[(index + 2) % BALL_SLOTS.len()],
            Action::Replacing => unborn,
            Action::Hopping(_) => BALL_SLOTS[index],
        };
        (
            from.0.lerp(ahead, self.progress()),
            from.1.lerp(scale, self.progress()),
        )
    }
}

pub fn draw(round: &Round, gesture: &Gesture, canvas: &mut Canvas) {
    let frog = round.frog();
    let kick = if gesture.action == Action::Shooting {
        1.0 - gesture.progress()
    } else {
        0.0
    };
    let centre = match gesture.action {
        Action::Hopping(from) => {
            let way = gesture.progress();
            from.lerp(frog.at, way) - Vec2::Y * HOP_HEIGHT * way * (1.0 - way)
        }
        _ => frog.at - frog.aim * RECOIL * kick,
    };
    let draw_ball = |canvas: &mut Canvas, index: usize| {
        let (ahead, scale) = gesture.ball_slot(index);
        // A green ball would otherwise merge with the frog.
        canvas
            .circle(centre + frog.aim * ahead, HALO)
            .fill(PAPER)
            .scale(scale);
        style::draw_ball(
            canvas,
            frog.queue[index],
            centre + frog.aim * ahead,
            0.0,
            scale,
        );
    };
    let face = if kick > 0.0 {
        "frog-shoot"
    } else if round.danger() > 0.0 {
        "frog-worried"
    } else if style::blinks(canvas.ticks()) {
        "frog-blink"
    } else {
        "frog"
    };
    if let Stand::Rail(_) = round.level().stand {
        canvas.sprite("cart", frog.at);
    }
    if let Some(seat) = controls::empty_seat(round) {
        let bob = Vec2::Y * 3.0 * ease::wave(canvas.ticks(), 80);
        canvas
            .circle(seat + bob, HALO)
            .fill(PAPER)
            .outline(3.0, INK);
        canvas.sprite("icon-hop", seat + bob);
    }
    draw_recharge(frog, canvas);
    draw_rim(frog, canvas);
    draw_ball(canvas, 0);
    canvas.sprite(face, centre).angle(frog.aim.to_angle());
    draw_ball(canvas, 1);
    draw_ball(canvas, 2);
}

/// Draws the pad's rim in the colour of the next shot, to be seen from the corner of an eye.
fn draw_rim(frog: &Frog, canvas: &mut Canvas) {
    canvas
        .circle(frog.at, RIM.0)
        .outline(RIM.1 + 2.0 * (style::OUTLINE - 1.0), INK);
    canvas
        .circle(frog.at, RIM.0)
        .outline(RIM.1, style::ball_colour(frog.queue[0]));
}

/// A ring of beads that light up clockwise from the top, and fade once they are all lit.
fn draw_recharge(frog: &Frog, canvas: &mut Canvas) {
    let opacity = ease::progress(
        frog.recharge.min(RECHARGE_TICKS - frog.recharge),
        GESTURE_TICKS,
    );
    for bead in (0..RECHARGE_BEADS).filter(|_| frog.recharge > 0) {
        let share = bead as f32 / RECHARGE_BEADS as f32;
        let at = frog.at - Vec2::from_angle(TAU * share).perp() * RECHARGE_RADIUS;
        let (radius, fill) = if share < frog.recharge_progress() {
            (6.0, YELLOW)
        } else {
            (3.0, INK.faded(0.3))
        };
        canvas
            .circle(at, radius)
            .fill(fill)
            .outline(2.0, INK)
            .opacity(opacity);
    }
}
