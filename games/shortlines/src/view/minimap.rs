//! A scenario's field as a small map: its obstacles, track and stations.

use igroteka_sdk::prelude::*;

use super::scene::to_screen;
use super::style::{self, CREAM, GRASS, INK};
use crate::rules::{Field, Ground, Land, Scenario};

/// The part of the screen that a map shows.
const SHOWN: Rect = Rect::new(90.0, 70.0, 1100.0, 600.0);

fn open_ground(land: Land) -> Rgba {
    match land {
        Land::Canyon => Rgba::hex(0xe6c08a),
        Land::Winter => Rgba::hex(0xe8eff2),
        _ => GRASS,
    }
}

fn colour(ground: Ground) -> Rgba {
    Rgba::hex(match ground {
        Ground::Wood => 0x4f8f4e,
        Ground::Pond | Ground::Water => 0x6fb8d6,
        Ground::Houses => 0xb9785f,
        Ground::Crops => 0xe2c35e,
        Ground::Bridge(_) => 0xb48d5e,
        Ground::Tunnel(_) => 0x6d6a70,
        _ => 0x99959a,
    })
}

pub fn draw(scenario: &Scenario, picture: Rect, canvas: &mut Canvas) {
    let place = |ground: Vec2| {
        picture.corner() + (to_screen(ground) - SHOWN.corner()) / SHOWN.size() * picture.size()
    };
    canvas.layer(picture, |canvas| {
        canvas
            .rounded(picture, 6.0)
            .fill(open_ground(scenario.field.land));
        draw_obstacles(&scenario.field, place, canvas);
        for rail in scenario.track.rails() {
            let [start, end] = rail.legs().map(|leg| leg.entry().point());
            canvas.line([start, rail.middle(), end].map(place), 1.6, INK);
        }
        for (_, station) in &scenario.openings {
            let shed = place(scenario.field.sites[station.site].shed.centre());
            let dot = canvas.circle(shed, 5.5).fill(style::paint(station.colour));
            dot.outline(1.5, CREAM);
        }
    });
}

/// Draws each straight run of equal cells as one polygon.
fn draw_obstacles(field: &Field, place: impl Fn(Vec2) -> Vec2, canvas: &mut Canvas) {
    /// A little over half a cell, so that no seams show.
    const REACH: f32 = 0.56;
    let cells = Vec::from_iter(field.wild());
    let lines = cells.chunk_by(|(a, one), (b, other)| one == other && (a.x, a.y + 1) == (b.x, b.y));
    for line in lines {
        let (first, last) = (line[0].0.centre(), line[line.len() - 1].0.centre());
        let corners = [
            first + vec2(-REACH, -REACH),
            first + vec2(REACH, -REACH),
            last + vec2(REACH, REACH),
            last + vec2(-REACH, REACH),
        ];
        canvas.polygon(corners.map(&place)).fill(colour(line[0].1));
    }
}
