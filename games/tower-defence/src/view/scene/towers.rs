//! Draws towers, the figures on top of them (keepers), their ranges and their missiles.

use igroteka_sdk::canvas::Depths;
use igroteka_sdk::prelude::*;

use super::TO_BODY;
use crate::rules::{Battle, Cell, Grade, Harm, Rank, Steps, Tower};
use crate::view::looks::TowerLook;
use crate::view::style::{self, INK};

/// The height of each level's platform, from the middle of the cell. A branch has the third's.
const PLATFORMS: [f32; Rank::LEVELS] = [-10.0, -16.0, -22.0];
const FIRING_POSE: Steps = 7;
/// The offset from the middle of a tower's cell to its keeper's hands.
const MUZZLE: Vec2 = vec2(0.0, -28.0);
/// The offset from the middle of a picture to where a tower stands, to look centred in it.
pub const TO_CENTRE_TOWER: Vec2 = vec2(0.0, 16.0);
/// How high an arrow rises, as a share of the distance that it flies.
const ARC: f32 = 0.16;
/// A tower is taller than its cell. In the top row it is drawn smaller and lower, to stay on the map.
const TOP_ROW: (f32, Vec2) = (0.7, vec2(0.0, 12.0));

#[derive(Clone, Copy)]
pub struct Pose {
    faces_left: bool,
    is_firing: bool,
    scale: f32,
    offset: Vec2,
}

impl Pose {
    pub const AT_REST: Self = Self {
        faces_left: false,
        is_firing: false,
        scale: 1.0,
        offset: Vec2::ZERO,
    };

    pub fn scaled(scale: f32) -> Self {
        Self {
            scale,
            ..Self::AT_REST
        }
    }

    pub fn on(cell: Cell) -> Self {
        match (cell.row, TOP_ROW) {
            (0, (scale, offset)) => Self {
                offset,
                ..Self::scaled(scale)
            },
            _ => Self::AT_REST,
        }
    }
}

pub fn draw_tower(canvas: &mut Canvas, look: &TowerLook, at: Vec2, pose: Pose) {
    let at = at + pose.offset;
    (canvas.sprite(look.building(), at).scale(pose.scale)).tint(look.tint);
    let platform = PLATFORMS[look.rank.number().min(Rank::LEVELS) - 1];
    let name = look.sprite("keeper") + if pose.is_firing { "-firing" } else { "" };
    let keeper = canvas.sprite(name, at + Vec2::Y * platform * pose.scale);
    (keeper.mirrored(pose.faces_left).scale(pose.scale)).tint(look.tint);
}

fn draw_built(battle: &Battle, tower: &Tower, canvas: &mut Canvas) {
    let at = tower.cell.centre();
    let pose = Pose {
        faces_left: tower.facing.is_some_and(|target| target.x < at.x),
        is_firing: battle.is_under_attack() && tower.facing.is_some() && tower.rested < FIRING_POSE,
        ..Pose::on(tower.cell)
    };
    draw_tower(
        canvas,
        &TowerLook::of(battle.kinds(), tower.model),
        at,
        pose,
    );
    for (left, sprite) in [
        (tower.hastened, "state-hastened"),
        (tower.silenced, "state-silenced"),
    ] {
        if left > 0 {
            let pulse = 0.85 + 0.15 * ease::wave(left.into(), 30);
            (canvas.sprite(sprite, at + pose.offset).scale(pose.scale)).opacity(pulse);
        }
    }
}

pub fn add<'a>(battle: &'a Battle, depths: &mut Depths<'a>) {
    for tower in battle.towers() {
        depths.add(tower.cell.centre().y, move |canvas| {
            draw_built(battle, tower, canvas)
        });
    }
}

/// A tower that strikes everywhere is so slow that it would look idle without a gauge.
pub fn draw_charges(battle: &Battle, canvas: &mut Canvas) {
    const GAUGE: Rect = Rect::new(-20.0, 22.0, 40.0, 5.0);
    const CHARGE: Rgba = Rgba::hex(0xd9c8ff);
    for tower in battle.towers().iter().filter(|it| it.grade.range.is_none()) {
        let charge = ease::progress(tower.rested, tower.grade.reload.0);
        style::draw_gauge(canvas, GAUGE.shifted(tower.cell.centre()), charge, CHARGE);
    }
}

/// Draws a tower's range, exactly as the rules measure it. Lightning has none.
pub fn draw_range(canvas: &mut Canvas, cell: Cell, grade: Grade, colour: Rgba) {
    if let Some(range) = grade.range {
        draw_ring(canvas, cell.centre(), range.0 as f32, colour);
    }
}

pub fn draw_ring(canvas: &mut Canvas, centre: Vec2, radius: f32, colour: Rgba) {
    const WIDTH: f32 = 2.5;
    // The dark edge keeps the ring visible on snow.
    canvas
        .circle(centre, radius)
        .outline(2.0 * WIDTH, INK.faded(0.4));
    let ring = canvas.circle(centre, radius);
    ring.fill(colour.faded(0.16)).outline(WIDTH, colour);
}

pub fn draw_missiles(battle: &Battle, canvas: &mut Canvas) {
    const LOOK_AHEAD: f32 = 0.02;
    for missile in battle.missiles() {
        let (at, model) = (missile.at, missile.shot.model);
        let (flown, left) = (missile.from.distance(at), at.distance(missile.goal));
        let (length, progress) = (flown + left, flown / (flown + left).max(1.0));
        let onward = (missile.goal - at).normalize_or_zero() * length * LOOK_AHEAD;
        let height = match battle.kinds().towers[&model.kind].harm {
            Harm::Arrow => ARC * length,
            Harm::Magic => 0.0,
        };
        let [now, soon] = [progress, progress + LOOK_AHEAD].map(|it| lift(height, it));
        let look = TowerLook::of(battle.kinds(), model);
        let sprite = canvas.sprite(look.sprite("missile"), at + now);
        (sprite.angle((onward + soon - now).to_angle())).tint(look.tint);
    }
}

/// The offset from a missile's place on the ground to where it is drawn.
fn lift(height: f32, progress: f32) -> Vec2 {
    MUZZLE.lerp(TO_BODY, progress) - Vec2::Y * 4.0 * height * progress * (1.0 - progress)
}
