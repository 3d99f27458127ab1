//! Animals that graze and stroll on open ground. Each leaves when track is laid in its cell.

use igroteka_sdk::prelude::*;

use super::look::Climate;
use super::map::{Map, somewhere_in};
use super::{Moment, Scenery, middle, town};
use crate::rules::Cell;

const MOST_ANIMALS: usize = 4;
/// In cells.
const HERD_REACH: f32 = 1.5;
const LEAST_APART: f32 = 6.0;
/// An animal goes round this many places in its cell.
const STOPS: usize = 4;
const ROUND_TICKS: u32 = 2600;
/// The share of the time that an animal spends walking.
const WALKING: f32 = 0.3;

pub fn add(map: &Map, scenery: &mut Scenery) {
    let rng = &mut map.rng("herds");
    let is_roomy = |it: &Cell| {
        it.neighbours().iter().all(|it| map.open.contains(it)) && !town::is_street(map, *it)
    };
    let mut pasture = Vec::from_iter(map.open.iter().copied().filter(is_roomy));
    for &animal in map.look.herds {
        let Some(&heart) = pasture.choose(rng) else {
            return;
        };
        let distance = |it: &Cell| it.centre().distance(heart.centre());
        let near = pasture.iter().filter(|it| distance(it) <= HERD_REACH);
        let near = Vec::from_iter(near.copied());
        for cell in Vec::from_iter(near.sample(rng, MOST_ANIMALS).copied()) {
            let stops = [(); STOPS].map(|()| somewhere_in(cell, 0.36, rng));
            let start = rng.random();
            scenery.add_standing(middle(cell).y, move |canvas, moment| {
                if !moment.has_track(cell) {
                    draw_animal(canvas, moment, animal, stops, start);
                }
            });
        }
        pasture.retain(|it| distance(it) >= LEAST_APART);
    }
    if let (Climate::Frozen, Some(&cell)) = (map.look.climate, pasture.choose(rng)) {
        scenery.add_standing(middle(cell).y, move |canvas, moment| {
            if !moment.has_track(cell) {
                canvas.sprite("land/snowman", middle(cell));
            }
        });
    }
}

fn draw_animal(canvas: &mut Canvas, moment: Moment, name: &str, stops: [Vec2; STOPS], start: f32) {
    const STEP_TICKS: u32 = 24;
    let round = moment.cycle(ROUND_TICKS, start) * STOPS as f32;
    let [from, to] = [0, 1].map(|next| stops[(round as usize + next) % STOPS]);
    let walked = (round.fract() / WALKING).min(1.0);
    let is_mid_step = walked < 1.0 && moment.cycle(STEP_TICKS, start) < 0.5;
    let at = from.lerp(to, walked) - Vec2::Y * f32::from(is_mid_step) * 0.6;
    // Of all the sprites, only the cow's faces left.
    (canvas.sprite(name, at)).mirrored((to.x < from.x) != (name == "cow"));
}
