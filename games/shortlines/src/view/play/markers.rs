//! What a dispatcher needs to see: where a train would go, why it stands, and where danger is.

use igroteka_sdk::prelude::*;

use super::target::{self, Target};
use crate::rules::{Colour, Course, Duty, Kind, Next, Obstacle, Railway, Train};
use crate::view::scene::{self, to_screen};
use crate::view::style::{self, ALARM, CREAM, INK, SMALL};
use crate::view::wording;

const BADGE: Vec2 = vec2(0.0, -15.0);
const BADGE_RADIUS: f32 = 7.5;
const BUBBLE: Vec2 = vec2(0.0, -52.0);
const WARNING: Vec2 = vec2(0.0, -28.0);

/// The way that a train, or the next from a station, would take, and where it is bound.
pub fn course_of(railway: &Railway, target: Target) -> Option<(Course, Option<Option<Colour>>)> {
    let (station, to) = match target {
        Target::Train(id) => {
            let train = railway.train(id)?;
            let course = railway.course(train.head_leg().onward());
            return Some((course, Some(train.consist.to)));
        }
        Target::Master(colour) => {
            let station = railway.station(colour)?;
            (station, station.queue.first().map(|next| next.consist.to))
        }
        Target::Flag(colour, to) => (railway.station(colour)?, Some(to)),
        Target::Switch(_) | Target::Signal(_) => return None,
    };
    Some((railway.course(railway.site(station).mouth()), to))
}

pub fn draw_on_ground(railway: &Railway, attended: Option<Target>, canvas: &mut Canvas) {
    for section in (railway.damage().iter()).filter_map(|&rail| railway.plan().section(rail)) {
        for leg in &section.0 {
            scene::draw_band(canvas, leg.rail, ALARM, 0.22);
        }
    }
    let Some((course, to)) = attended.and_then(|target| course_of(railway, target)) else {
        return;
    };
    for leg in &course.legs {
        scene::draw_band(canvas, leg.rail, CREAM, 0.65);
        scene::draw_line(canvas, leg.rail, to.map_or(CREAM, style::paint));
    }
    let signals = (course.legs.iter()).filter_map(|leg| railway.red_signal(leg.entry()));
    let end = match course.end {
        Next::Blocked(obstacle) => Some(obstacle),
        Next::Leg(_) | Next::Station(_) => None,
    };
    for obstacle in signals.map(Obstacle::Signal).chain(end) {
        draw_obstacle(canvas, obstacle);
    }
}

fn draw_obstacle(canvas: &mut Canvas, obstacle: Obstacle) {
    let at = match obstacle {
        Obstacle::Signal(post) => scene::stop_point(post),
        Obstacle::Switch(cell) => to_screen(cell.centre()),
        Obstacle::DeadEnd(gate) => to_screen(gate.point()),
        Obstacle::Damage(_) => return,
    };
    let pulse = 0.75 + 0.25 * ease::wave(canvas.ticks(), 50);
    canvas.sprite("ring", at).tint(ALARM).opacity(pulse);
}

pub fn draw_overhead(railway: &Railway, canvas: &mut Canvas) {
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
        if let Some(obstacle) = railway
            .obstacle(train)
            .filter(|_| train.duty == Duty::Running)
        {
            draw_obstacle(canvas, obstacle);
        }
    }
    for train in railway.trains() {
        let (words, plate, ink) = match wording::wait(railway, train) {
            Some(cause) => (cause, CREAM, INK),
            None if railway.is_in_danger(train) => (tr("danger-stop"), ALARM, CREAM),
            None if heads_for_damage(railway, train) => (tr("danger-ahead"), style::BRASS, INK),
            None => continue,
        };
        let at = target::engine_point(train) + BUBBLE;
        let bubble = style::write(canvas, words, at, SMALL - 1.0);
        bubble.bold().colour(ink).plate(plate).opacity(0.92);
    }
}

/// Whether nothing that is set now would stop it short of a damaged rail.
fn heads_for_damage(railway: &Railway, train: &Train) -> bool {
    let legs = || {
        let legs = railway.course(train.head_leg().onward()).legs.into_iter();
        legs.take_while(|leg| railway.red_signal(leg.entry()).is_none())
    };
    train.consist.kind != Kind::Repair
        && train.duty == Duty::Running
        && !railway.damage().is_empty()
        && legs().any(|leg| railway.damage().contains(&leg.rail))
}
