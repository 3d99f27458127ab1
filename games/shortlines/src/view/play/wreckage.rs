//! A wrecked train, as it tumbles off the rails, burns and is cleared away.

use igroteka_sdk::prelude::*;

use crate::rules::{Era, Train};
use crate::view::scene::{self, Model, Pose};
use crate::view::style::{self, INK};

/// The shares of the wreck's life that the tumble takes at its start, and the fading at its end.
const TUMBLE: f32 = 0.14;
const CLEARING: f32 = 0.3;
/// How far a vehicle at the point of the crash is thrown, in pixels, and turned, in radians.
const THROW: Vec2 = vec2(15.0, 10.0);
const TWIST: f32 = 0.9;
/// A vehicle this many pixels from the crash is thrown half as far.
const HALF_FORCE: f32 = 70.0;

pub fn draw(train: &Train, era: Era, crash: Vec2, progress: f32, canvas: &mut Canvas) {
    let tumbled = ease::out(progress / TUMBLE);
    let scorched = style::paint(train.consist.to).mix(INK, 0.45);
    let vehicles = train.vehicles().enumerate();
    let outside = vehicles.filter(|(_, vehicle)| vehicle.indoors == 0.0);
    let mut thrown = Vec::from_iter(outside.map(|(place, vehicle)| {
        let Pose { at, heading } = Pose::of(vehicle);
        let side = if place % 2 == 0 { 1.0 } else { -1.0 };
        let force = side * tumbled * HALF_FORCE / (HALF_FORCE + at.distance(crash));
        let pose = Pose {
            at: at + heading.perp() * THROW * force,
            heading: heading.rotate(Vec2::from_angle(TWIST * force)),
        };
        (Model::of(train.consist, place), pose)
    }));
    thrown.sort_by(|a, b| a.1.at.y.total_cmp(&b.1.at.y));

    canvas.group(
        Vec2::ZERO,
        ((1.0 - progress) / CLEARING).min(1.0),
        |canvas| {
            for (model, pose) in thrown {
                scene::draw_vehicle(canvas, era, model, scorched, pose);
            }
            let frame = 1 + u8::from(ease::wave(canvas.ticks(), 14) > 0.0);
            canvas.sprite(format!("fire-{frame}"), crash - Vec2::Y * 14.0);
        },
    );
    let blast = canvas
        .sprite("blast", crash)
        .scale(ease::pop(2.0 * progress / TUMBLE));
    blast.opacity((2.0 - 2.0 * progress / TUMBLE).min(1.0));
}
