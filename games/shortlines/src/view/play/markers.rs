//! What a dispatcher needs to see: where a train is bound, why it stands, and where danger is.

use igroteka_sdk::prelude::*;

use super::hints::Hint;
use super::outlook::Outlook;
use super::popup::Popup;
use super::target;
use crate::rules::{Duty, Obstacle, Order, Railway, Train};
use crate::view::scene::{self, to_screen};
use crate::view::style::{self, ALARM, CREAM, INK, SMALL, THEME};
use crate::view::wording;

const BADGE: Vec2 = vec2(0.0, -15.0);
const BADGE_RADIUS: f32 = 7.5;
const BUBBLE: Vec2 = vec2(0.0, -52.0);
const WARNING: Vec2 = vec2(0.0, -28.0);

pub fn draw_on_ground(railway: &Railway, canvas: &mut Canvas) {
    for section in (railway.damage().iter()).filter_map(|&rail| railway.plan().section(rail)) {
        for leg in &section.0 {
            scene::draw_band(canvas, leg.rail, ALARM, 0.22);
        }
    }
    let running = railway
        .trains()
        .iter()
        .filter(|it| it.duty == Duty::Running);
    for obstacle in running.filter_map(|train| railway.obstacle(train)) {
        draw_obstacle(canvas, obstacle);
    }
}

pub fn draw_obstacle(canvas: &mut Canvas, obstacle: Obstacle) {
    let at = match obstacle {
        Obstacle::Signal(post) => scene::stop_point(post),
        Obstacle::Switch(cell) => to_screen(cell.centre()),
        Obstacle::DeadEnd(gate) => to_screen(gate.point()),
        Obstacle::Damage(_) => return,
    };
    let pulse = 0.75 + 0.25 * ease::wave(canvas.ticks(), 50);
    canvas
        .sprite("ring", at)
        .tint(ALARM)
        .scale(1.1)
        .opacity(pulse);
}

/// While a hint's hand points at what holds the first train up, that train has no label.
pub fn draw_overhead(
    railway: &Railway,
    popup: Option<&Popup>,
    hint: Option<&Hint>,
    canvas: &mut Canvas,
) {
    let bob = Vec2::Y * 2.5 * ease::wave(canvas.ticks(), 60);
    for rail in railway.damage() {
        canvas.sprite("warning", to_screen(rail.middle()) + WARNING + bob);
    }
    for train in railway.trains() {
        // On a wagon, since over the head it would hide the signal that the train stands at.
        let middle = usize::from(train.consist.wagons).div_ceil(2);
        if let Some(wagon) = target::bodies(train).take(middle + 1).last() {
            style::draw_badge(canvas, train.consist.to, wagon + BADGE, BADGE_RADIUS);
        }
    }
    let explained = usize::from(hint.is_some_and(Hint::points_at_something));
    for train in railway.trains().iter().skip(explained) {
        let (words, plate, ink) = match wording::wait(railway, train) {
            Some(cause) => (cause, CREAM, INK),
            None if railway.is_in_danger(train) => (tr("danger-stop"), ALARM, CREAM),
            None if heads_for_damage(railway, train) => (tr("danger-ahead"), style::BRASS, INK),
            None => continue,
        };
        let is_displaced = popup.is_some_and(|popup| popup.is_above(train.id()));
        let at = target::engine_point(train) + if is_displaced { -BUBBLE } else { BUBBLE };
        let bubble = THEME.write(canvas, words, at, SMALL - 1.0);
        bubble.bold().colour(ink).plate(plate).opacity(0.92);
    }
}

fn heads_for_damage(railway: &Railway, train: &Train) -> bool {
    train.duty == Duty::Running
        && !railway.damage().is_empty()
        && Outlook::after(railway, train, Order::Stop).is_fatal(railway)
}
