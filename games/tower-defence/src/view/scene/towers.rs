//! Towers, their keepers, their ranges and their missiles.

use igroteka_sdk::canvas::Depths;
use igroteka_sdk::prelude::*;

use super::BODY;
use crate::rules::{Battle, Cell, Grade, Missile, Steps, Tower, TowerKind};
use crate::view::style::{self, INK};

/// The height of each level's platform, from the middle of the cell.
const PLATFORMS: [f32; Tower::LEVELS] = [-10.0, -16.0, -22.0];
const FIRING_POSE: Steps = 7;
/// From the middle of a tower's cell to its keeper's hands.
const MUZZLE: Vec2 = vec2(0.0, -28.0);
/// How high an arrow rises, as a share of the distance that it flies.
const ARC: f32 = 0.16;

#[derive(Clone, Copy, Default)]
pub struct Keeper {
    faces_left: bool,
    is_firing: bool,
}

pub fn draw_tower(canvas: &mut Canvas, kind: TowerKind, level: usize, at: Vec2, keeper: Keeper) {
    let (name, pose) = (kind.name(), if keeper.is_firing { "-firing" } else { "" });
    canvas.sprite(format!("tower-{name}-{}", level + 1), at);
    let figure = canvas.sprite(
        format!("keeper-{name}{pose}"),
        at + Vec2::Y * PLATFORMS[level],
    );
    figure.mirrored(keeper.faces_left);
}

fn draw_built(battle: &Battle, tower: &Tower, canvas: &mut Canvas) {
    let at = tower.cell.centre();
    let keeper = Keeper {
        faces_left: tower.facing.is_some_and(|target| target.x < at.x),
        is_firing: battle.is_under_attack() && tower.facing.is_some() && tower.rested < FIRING_POSE,
    };
    draw_tower(canvas, tower.kind, tower.level, at, keeper);
}

pub fn add<'a>(battle: &'a Battle, depths: &mut Depths<'a>) {
    for tower in battle.towers() {
        depths.add(tower.cell.centre().y, move |canvas| {
            draw_built(battle, tower, canvas)
        });
    }
}

pub fn draw_top_row(battle: &Battle, canvas: &mut Canvas) {
    for tower in battle.towers().iter().filter(|it| it.cell.row == 0) {
        draw_built(battle, tower, canvas);
    }
}

/// Lightning is so slow that it would look idle without a gauge.
pub fn draw_charges(battle: &Battle, canvas: &mut Canvas) {
    const GAUGE: Rect = Rect::new(-20.0, 22.0, 40.0, 5.0);
    const CHARGE: Rgba = Rgba::hex(0xd9c8ff);
    for tower in battle
        .towers()
        .iter()
        .filter(|it| it.kind == TowerKind::Lightning)
    {
        let charge = ease::progress(tower.rested, battle.grade(tower).reload.0);
        style::draw_gauge(canvas, GAUGE.shifted(tower.cell.centre()), charge, CHARGE);
    }
}

/// The ring is the very circle that the rules measure by. Lightning has none.
pub fn draw_range(canvas: &mut Canvas, cell: Cell, grade: Grade, colour: Rgba) {
    if let Some(range) = grade.range {
        // The dark edge keeps it in sight on snow.
        let edge = canvas.circle(cell.centre(), range.0 as f32);
        edge.outline(5.0, INK.faded(0.4));
        let ring = canvas.circle(cell.centre(), range.0 as f32);
        ring.fill(colour.faded(0.16)).outline(2.5, colour);
    }
}

pub fn draw_missiles(battle: &Battle, canvas: &mut Canvas) {
    const GLANCE: f32 = 0.02;
    for missile in battle.missiles() {
        let (flown, left) = (
            missile.from.distance(missile.at),
            missile.at.distance(missile.goal),
        );
        let (length, progress) = (flown + left, flown / (flown + left).max(1.0));
        let onward = (missile.goal - missile.at).normalize_or_zero() * length * GLANCE;
        let [now, soon] = [progress, progress + GLANCE].map(|it| lift(missile, length, it));
        let sprite = canvas.sprite(format!("missile-{}", missile.kind.name()), missile.at + now);
        sprite.angle((onward + soon - now).to_angle());
    }
}

/// From a missile's place on the ground to where it is seen.
fn lift(missile: &Missile, length: f32, progress: f32) -> Vec2 {
    let arc = if missile.kind.is_mage() {
        0.0
    } else {
        ARC * length
    };
    MUZZLE.lerp(BODY, progress) - Vec2::Y * 4.0 * arc * progress * (1.0 - progress)
}
