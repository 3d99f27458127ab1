//! Scatters a land's props over whatever ground a level leaves free.
//!
//! Every level tries the same places in the same order, so that in the editor a prop stays where it
//! is until the track comes near.

use igroteka_sdk::prelude::*;

use super::{BED_WIDTH, portals};
use crate::rules::{King, Level, Span, Stand};

/// The part of the screen below the top bar.
const GROUND: Rect = Rect::new(0.0, 66.0, SCREEN.width, SCREEN.height - 66.0);
/// The share of a prop's radius that may be off the ground's edge.
const OVERHANG: f32 = 0.3;
/// The radii of what props keep clear of.
const ROAD: f32 = BED_WIDTH / 2.0 + 8.0;
const MONSTER: f32 = 66.0;
const PORTAL: f32 = 48.0;
const PAD: f32 = 94.0;
const RAIL: f32 = 66.0;
/// A line is kept clear as circles this far apart.
const SPACING: f32 = 20.0;

struct Size {
    name: &'static str,
    radius: f32,
    scale: f32,
    /// The numbers of its sprites, in the order in which they are placed.
    sprites: &'static [u32],
    tries: u32,
    /// The least free ground between two props of this size.
    apart: f32,
}

/// The largest come first. A large prop that finds no room at full scale is tried again smaller.
const SIZES: [Size; 4] = [
    Size {
        name: "large",
        radius: 90.0,
        scale: 1.0,
        sprites: &[1, 2, 3],
        tries: 300,
        apart: 40.0,
    },
    Size {
        name: "large",
        radius: 90.0,
        scale: 0.75,
        sprites: &[1, 2, 3],
        tries: 300,
        apart: 40.0,
    },
    Size {
        name: "medium",
        radius: 50.0,
        scale: 0.9,
        sprites: &[4, 1, 2, 3, 1, 2, 3, 1, 2],
        tries: 300,
        apart: 30.0,
    },
    Size {
        name: "small",
        radius: 26.0,
        scale: 0.9,
        sprites: &[1, 2, 3, 4, 1, 2, 3, 4, 1, 2, 3, 4, 1, 2, 3, 4],
        tries: 200,
        apart: 45.0,
    },
];

struct Prop {
    size: &'static Size,
    number: u32,
    at: Vec2,
}

impl Size {
    fn reach(&self) -> f32 {
        self.radius * self.scale
    }
}

pub fn draw(canvas: &mut Canvas, level: &Level) {
    let land = level.scene.land().name();
    for Prop { size, number, at } in place(level) {
        let sprite = format!("lands/{land}-{}-{number}", size.name);
        canvas.sprite(sprite, at).scale(size.scale);
    }
}

fn place(level: &Level) -> Vec<Prop> {
    let (obstacles, mut props) = (obstacles(level), Vec::<Prop>::new());
    for (seed, size) in (0..).zip(&SIZES) {
        let mut rng = Rng::seed_from_u64(seed);
        let room = GROUND.inset((1.0 - OVERHANG) * size.reach());
        let mut placed = props.iter().filter(|it| it.size.name == size.name).count();
        for _ in 0..size.tries {
            let at = (room.corner() + room.size() * vec2(rng.random(), rng.random())).round();
            let Some(&number) = size.sprites.get(placed) else {
                break;
            };
            let clears = |centre: Vec2, radius: f32| centre.distance(at) >= radius + size.reach();
            let spares = |it: &Prop| {
                let apart = size.apart * f32::from(it.size.name == size.name);
                clears(it.at, it.size.reach() + apart)
            };
            if props.iter().all(spares) && obstacles.iter().all(|&(at, radius)| clears(at, radius))
            {
                props.push(Prop { size, number, at });
                placed += 1;
            }
        }
    }
    props
}

/// Circles that cover everything that props must avoid.
fn obstacles(level: &Level) -> Vec<(Vec2, f32)> {
    let line = |from: Vec2, to: Vec2, radius: f32| {
        let way = (to - from).normalize_or_zero();
        let steps = Span(0.0, from.distance(to)).steps(SPACING);
        steps.map(move |along| (from + way * along, radius))
    };
    let mut circles = vec![(level.frog, PAD)];
    circles.extend(level.stand.other_place().map(|at| (at, PAD)));
    if let Stand::Rail(end) = level.stand {
        circles.extend(line(level.frog, end, RAIL));
    }
    if let Some(king) = &level.king {
        circles.extend(line(king.from, king.to, King::RADIUS));
    }
    for track in level.tracks() {
        circles.push((track.end(), MONSTER));
        circles.extend(portals(track).map(|at| (at, PORTAL)));
        circles.extend(track.points(SPACING).map(|(_, at)| (at, ROAD)));
    }
    circles
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::STAGES;

    #[test]
    fn every_stage_has_props_and_none_touches_a_track_the_frog_or_another() {
        for stage in STAGES.iter() {
            let (level, props) = (&stage.level, place(&stage.level));
            assert!(props.len() >= 10, "{}: {}", stage.name, props.len());
            for (index, prop) in props.iter().enumerate() {
                let reach = prop.size.reach();
                assert!(
                    level
                        .tracks()
                        .all(|it| it.distance_to(prop.at) > reach + 29.0)
                );
                assert!(level.distance_to_frog(prop.at) > reach + 60.0);
                let is_apart = |it: &Prop| it.at.distance(prop.at) >= reach + it.size.reach();
                assert!(props[..index].iter().all(is_apart));
            }
        }
    }
}
