//! What passes over everything: birds and falling snow.

use igroteka_sdk::prelude::*;

use super::look::Climate;
use super::map::Map;
use super::season::Quarter;
use super::{Scenery, draw_faded};

pub fn add(map: &Map, scenery: &mut Scenery) {
    let rng = &mut map.rng("sky");
    add_flock(map.area, rng, scenery);
    if map.look.climate != Climate::Warm {
        add_snowfall(map, rng, scenery);
    }
}

fn add_flock(area: Rect, rng: &mut Rng, scenery: &mut Scenery) {
    /// From the leader.
    const BIRDS: [Vec2; 5] = [
        Vec2::ZERO,
        vec2(-17.0, -9.0),
        vec2(-15.0, 12.0),
        vec2(-35.0, -16.0),
        vec2(-32.0, 22.0),
    ];
    const FRAME: Vec2 = vec2(16.0, 16.0);
    const FRAME_TICKS: u64 = 9;
    const FLIGHT_TICKS: u32 = 3400;
    /// The flight is this many times as wide as the picture, so that the sky is often empty.
    const LENGTH: f32 = 2.0;
    let [from, to] = [-0.1, LENGTH].map(|x| area.corner() + area.size() * vec2(x, rng.random()));
    scenery.add_sky(move |canvas, moment| {
        let leader = from.lerp(to, moment.cycle(FLIGHT_TICKS, 0.0));
        for (beat, at) in (0..).zip(BIRDS.map(|it| leader + it)) {
            let bird = canvas.sprite("land/bird", at);
            bird.frame(moment.ticks / FRAME_TICKS + beat, FRAME);
        }
    });
}

fn add_snowfall(map: &Map, rng: &mut Rng, scenery: &mut Scenery) {
    const SPACING: f32 = 90.0;
    const FALL: Vec2 = vec2(30.0, 120.0);
    const FALL_TICKS: u32 = 330;
    const SWAY: f32 = 6.0;
    const SWAY_TICKS: u32 = 150;
    /// In the frozen land this share of the flakes falls in spring and autumn too.
    const LASTING_SHARE: f64 = 0.5;
    for place in map.scatter(SPACING, rng) {
        let (lead, start) = (rng.random(), rng.random());
        let lasts = map.look.climate == Climate::Frozen && rng.random_bool(LASTING_SHARE);
        scenery.add_sky(move |canvas, moment| {
            let season = moment.season.ahead(lead);
            let cold = match lasts {
                true => 1.0 - season.share(Quarter::Summer),
                false => season.share(Quarter::Winter),
            };
            let fallen = moment.cycle(FALL_TICKS, start);
            let sway = moment.turn(SWAY_TICKS, lead).x * SWAY;
            let at = place + FALL * (fallen - 0.5) + Vec2::X * sway;
            let presence = ease::out(2.0 * fallen.min(1.0 - fallen));
            draw_faded(canvas, "land/flake", at, cold * presence);
        });
    }
}
