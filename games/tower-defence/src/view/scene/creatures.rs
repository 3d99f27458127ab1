//! Creatures: their walk, their abilities as they act, what ails them, and their health.

use igroteka_sdk::canvas::Depths;
use igroteka_sdk::prelude::*;

use crate::rules::{Ability, Battle, Road, Steps, Unit, UnitKind};
use crate::view::style::{self, GOLD, GREEN, RED};

/// From a creature's place on the road to the middle of its picture.
pub const BODY: Vec2 = vec2(0.0, -10.0);
/// The distance that it covers in one frame of its walk.
const STRIDE: f32 = 7.0;
const FRAMES: u32 = 4;
/// It fades in over this distance from the cave, and out before the castle.
const GATEWAY: f32 = 26.0;
/// How long an ability that acts in an instant is shown.
const AFTERGLOW: Steps = 26;
const FROST: Rgba = Rgba::hex(0xa8dcff);
const VENOM: Rgba = Rgba::hex(0xc4f59a);
const SHIELD: Rgba = Rgba::hex(0xb99af5);

pub fn walking(kind: UnitKind, stride: u32) -> String {
    format!("{}-{}", kind.name(), 1 + stride % FRAMES)
}

fn presence(unit: &Unit, road: &Road) -> f32 {
    (unit.along.min(road.length() - unit.along) / GATEWAY).clamp(0.0, 1.0)
}

/// On a stretch that runs up or down, it faces the way that the road will turn.
fn faces_left(unit: &Unit, road: &Road) -> bool {
    const GLANCE: f32 = 48.0;
    let glances =
        (1..12).map(|glance| road.point(unit.along + glance as f32 * GLANCE).x - unit.at.x);
    glances
        .into_iter()
        .find(|ahead| ahead.abs() > 4.0)
        .is_some_and(|ahead| ahead < 0.0)
}

pub fn add<'a>(battle: &'a Battle, depths: &mut Depths<'a>) {
    let road = &battle.map().road;
    for unit in battle.units() {
        depths.add(unit.at.y, move |canvas| {
            let (at, is_left) = (unit.at + BODY, faces_left(unit, road));
            canvas.group(at, presence(unit, road), |canvas| {
                draw(unit, is_left, canvas)
            });
        });
    }
}

fn draw(unit: &Unit, is_left: bool, canvas: &mut Canvas) {
    let tint = (unit.frozen.then_some(FROST)).or(unit.poison.map(|_| VENOM));
    let body = canvas.sprite(walking(unit.kind, (unit.along / STRIDE) as u32), Vec2::ZERO);
    body.mirrored(is_left).tint(tint);
    let flicker = 1 + unit.age / 14 % 2;
    let states = [
        unit.frozen.then(|| "state-frozen".to_owned()),
        unit.poison.map(|_| format!("state-poisoned-{flicker}")),
        unit.is_held().then(|| format!("state-held-{flicker}")),
    ];
    for state in states.into_iter().flatten() {
        canvas.sprite(state, Vec2::ZERO);
    }

    let since = unit
        .acted
        .map_or(AFTERGLOW, |acted| unit.age.saturating_sub(acted));
    let faded = ease::progress(since, AFTERGLOW);
    let (opacity, scale) = match unit.breed.ability {
        Ability::Dash { .. } | Ability::Frenzy { .. } => (f32::from(unit.boost().is_some()), 1.0),
        Ability::Shield { .. } => (
            f32::from(unit.shield() > 0),
            1.15.lerp(1.0, ease::out(faded)),
        ),
        Ability::Healing { .. } => (1.0 - faded * faded, 0.4.lerp(1.0, ease::out(faded))),
        Ability::Armour { .. } | Ability::Ward { .. } | Ability::Regeneration { .. } => {
            (1.0 - faded * faded, 1.0)
        }
    };
    if opacity > 0.0 {
        let mark = canvas.sprite(format!("ability-{}", unit.breed.ability.name()), Vec2::ZERO);
        mark.mirrored(is_left).opacity(opacity).scale(scale);
    }
}

pub fn draw_health(battle: &Battle, canvas: &mut Canvas) {
    const BAR: Rect = Rect::new(-15.0, -44.0, 30.0, 4.0);
    for unit in battle.units() {
        let left = unit.health as f32 / unit.breed.health.0 as f32;
        let colour = match left {
            ..0.3 => RED,
            ..0.6 => GOLD,
            _ => GREEN,
        };
        let shield = match unit.breed.ability {
            Ability::Shield { hits } => unit.shield() as f32 / hits.0 as f32,
            _ => 0.0,
        };
        canvas.group(
            unit.at.round(),
            presence(unit, &battle.map().road),
            |canvas| {
                // A crowd is easier to read without the bars of the unhurt.
                if unit.is_hurt() {
                    style::draw_gauge(canvas, BAR, left, colour);
                } else if shield > 0.0 {
                    style::draw_gauge(canvas, BAR, shield, SHIELD);
                }
            },
        );
    }
}
