//! One convex part of a vehicle, shaded as it turns under the light.

use std::f32::consts::{PI, TAU};

use igroteka_sdk::glam::{Vec3, vec3};
use igroteka_sdk::prelude::*;

use super::isometry::{TOWARDS_EYE, project};
use crate::view::style::INK;

/// Lengths in `rolling-stock.toml` are hundredths of a cell.
const UNIT: f32 = 0.01;
const TOWARDS_LIGHT: Vec3 = vec3(-0.25, 0.55, 0.8);
const ROUND_FACES: u8 = 10;
const ROOF_FACES: u8 = 4;
const GLASS: u32 = 0xfdf3cf;
const STEEL: u32 = 0x6c6e78;
const OUTLINE: f32 = 1.1;
const WHEEL_RADIUS: f32 = 7.0;
/// A smaller wheel has no room for spokes.
const SPOKED_RADIUS: f32 = 9.0;
const SPOKES: u8 = 6;

/// `rolling-stock.toml` describes the fields.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Solid {
    #[serde(default)]
    shape: Shape,
    along: [f32; 2],
    width: f32,
    up: [f32; 2],
    #[serde(default)]
    rise: f32,
    taper: Option<[f32; 2]>,
    paint: Option<u32>,
    stripe: Option<Stripe>,
    #[serde(default)]
    windows: u8,
    window_paint: Option<u32>,
    #[serde(default)]
    wheels: u8,
    wheel_paint: Option<u32>,
    wheel_radius: Option<f32>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stripe {
    paint: u32,
    up: [f32; 2],
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Shape {
    #[default]
    Box,
    Roof,
    Barrel,
    Drum,
}

/// Turns a point of a model to this heading, and scales it to cells from the vehicle's middle.
fn turned(point: Vec3, heading: Vec2) -> Vec3 {
    heading.rotate(point.truncate()).extend(point.z) * UNIT
}

fn circle(points: u8) -> impl Iterator<Item = Vec2> {
    (0..points).map(move |point| Vec2::from_angle(TAU * f32::from(point) / f32::from(points)))
}

impl Solid {
    /// A sort key for how near the viewer the solid is, on a vehicle with this heading.
    pub fn nearness(&self, heading: Vec2) -> f32 {
        (self.along[0] + self.along[1]) * heading.element_sum()
    }

    /// The solid's two opposite faces, with matching corners.
    fn ends(&self) -> [Vec<Vec3>; 2] {
        let ([rear, nose], [low, high], half) = (self.along, self.up, self.width / 2.0);
        let middle = low.midpoint(high);
        let taper = self.taper.map_or(Vec2::ONE, Vec2::from);
        let section: Vec<Vec2> = match self.shape {
            Shape::Box => [(-half, low), (half, low), (half, high), (-half, high)]
                .map(Vec2::from)
                .into(),
            Shape::Roof => (0..=ROOF_FACES)
                .map(|corner| Vec2::from_angle(PI * f32::from(corner) / f32::from(ROOF_FACES)))
                .map(|turn| vec2(turn.x * half, low.lerp(high, turn.y)))
                .collect(),
            Shape::Barrel => circle(ROUND_FACES)
                .map(|turn| vec2(turn.x * half, middle.lerp(high, turn.y)))
                .collect(),
            Shape::Drum => {
                let axis = Vec2::X * rear.midpoint(nose);
                return [(low, half), (high, half * taper.x)].map(|(z, radius)| {
                    let rim = circle(ROUND_FACES).map(|turn| (axis + turn * radius).extend(z));
                    rim.collect()
                });
            }
        };
        [(rear, 0.0, Vec2::ONE), (nose, self.rise, taper)].map(|(x, lift, share)| {
            let corners = (section.iter())
                .map(|point| vec3(x, point.x * share.x, low.lerp(point.y, share.y) + lift));
            corners.collect()
        })
    }

    /// Its corners on the screen, from the vehicle's middle.
    #[cfg(test)]
    pub fn corners(&self, heading: Vec2) -> impl Iterator<Item = Vec2> {
        let corners = self.ends().into_iter().flatten();
        corners.map(move |corner| project(turned(corner, heading)))
    }

    pub fn draw(&self, canvas: &mut Canvas, heading: Vec2, livery: Rgba) {
        let paint = self.paint.map_or(livery, Rgba::hex);
        let [first, second] = self
            .ends()
            .map(|end| Vec::from_iter(end.into_iter().map(|corner| turned(corner, heading))));
        let corners = [&first[..], &second[..]].concat();
        let centre = corners.iter().sum::<Vec3>() / corners.len() as f32;
        let silhouette = canvas.polygon(hull(corners.into_iter().map(project).collect()));
        silhouette.fill(paint).outline(OUTLINE, paint.mix(INK, 0.7));

        let sides = Vec::from_iter((0..first.len()).map(|this| {
            let next = (this + 1) % first.len();
            vec![first[this], first[next], second[next], second[this]]
        }));
        for face in sides.into_iter().chain([first, second]) {
            let normal = (face[1] - face[0]).cross(face[2] - face[0]).normalize();
            let normal = normal * normal.dot(face[0] - centre).signum();
            if normal.dot(TOWARDS_EYE) > 0.0 {
                canvas
                    .polygon(face.into_iter().map(project))
                    .fill(lit(paint, normal));
            }
        }
        self.draw_flank(canvas, heading);
    }

    /// The stripe, windows and wheels of the side that faces the eye.
    fn draw_flank(&self, canvas: &mut Canvas, heading: Vec2) {
        const WINDOW: [(f32, f32); 4] = [(-0.3, 0.45), (0.3, 0.45), (0.3, 0.85), (-0.3, 0.85)];
        let y = self.width / 2.0 * heading.perp().element_sum().signum();
        let place = |x: f32, z: f32| project(turned(vec3(x, y, z), heading));
        let ([rear, nose], [low, high]) = (self.along, self.up);
        // The middle of each of several equal bays, less an offset in bays.
        let bay = |index: u8, of: u8, offset: f32| {
            rear.lerp(nose, (f32::from(index) + 0.5 + offset) / f32::from(of))
        };
        if let Some(Stripe {
            paint,
            up: [from, to],
        }) = self.stripe
        {
            let band = [(rear, from), (nose, from), (nose, to), (rear, to)];
            (canvas.polygon(band.map(|(x, z)| place(x, z)))).fill(Rgba::hex(paint));
        }
        for window in 0..self.windows {
            let pane = WINDOW.map(|(x, z)| place(bay(window, self.windows, x), low.lerp(high, z)));
            (canvas.polygon(pane)).fill(Rgba::hex(self.window_paint.unwrap_or(GLASS)));
        }
        let radius = self.wheel_radius.unwrap_or(WHEEL_RADIUS);
        for wheel in 0..self.wheels {
            let rim = circle(ROUND_FACES).map(|turn| turn * radius);
            let hub = bay(wheel, self.wheels, 0.0);
            let disc = canvas.polygon(rim.map(|rim| place(hub + rim.x, radius + rim.y)));
            (disc.fill(Rgba::hex(self.wheel_paint.unwrap_or(STEEL)))).outline(OUTLINE / 2.0, INK);
            if radius >= SPOKED_RADIUS {
                for tip in circle(SPOKES).map(|turn| turn * radius) {
                    let spoke = [place(hub, radius), place(hub + tip.x, radius + tip.y)];
                    canvas.line(spoke, OUTLINE / 2.0, INK.faded(0.6));
                }
            }
        }
    }
}

fn lit(paint: Rgba, normal: Vec3) -> Rgba {
    /// A face that is lit this much shows its paint as it is.
    const PLAIN: f32 = 0.5;
    match normal.dot(TOWARDS_LIGHT) - PLAIN {
        more @ 0.0.. => paint.mix(Rgba::WHITE, 0.45 * more),
        less => paint.mix(Rgba::BLACK, -0.36 * less),
    }
}

/// The outline of some points, by Andrew's monotone chain.
fn hull(mut points: Vec<Vec2>) -> Vec<Vec2> {
    points.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
    let mut hull: Vec<Vec2> = Vec::new();
    for _lower_then_upper in 0..2 {
        let start = hull.len();
        for &point in &points {
            while let [.., a, b] = hull[start..]
                && (b - a).perp_dot(point - a) <= 0.0
            {
                hull.pop();
            }
            hull.push(point);
        }
        hull.pop();
        points.reverse();
    }
    hull
}
