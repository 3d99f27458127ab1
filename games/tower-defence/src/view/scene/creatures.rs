//! Draws creatures: their walk, their abilities, the effects on them, and their health.

use igroteka_sdk::canvas::Depths;
use igroteka_sdk::prelude::*;

use super::{Pose, draw_tower};
use crate::rules::{Battle, Harm, Kinds, Model, Road, Steps, Unit};
use crate::view::looks::{CreatureLook, TowerLook};
use crate::view::style::{self, CREAM, GOLD, GREEN, INK, RED};

/// The offset from a creature's place on the road to the middle of its picture.
pub const TO_BODY: Vec2 = vec2(0.0, -10.0);
/// The distance that a creature covers in one frame of its walk.
const STRIDE: f32 = 7.0;
/// A creature fades in over this distance from the cave, and out over it before the castle.
const GATEWAY: f32 = 26.0;
/// How long an ability that acts in an instant is shown.
const AFTERGLOW: Steps = 26;
const YOUNG_SCALE: f32 = 0.7;
const FROST: Rgba = Rgba::hex(0xa8dcff);
const VENOM: Rgba = Rgba::hex(0xc4f59a);
const SHIELD: Rgba = Rgba::hex(0xb99af5);

fn opacity(unit: &Unit) -> f32 {
    (unit.along.min(unit.to_go) / GATEWAY).clamp(0.0, 1.0)
}

/// On a vertical stretch of road, a creature faces the way that the road will turn.
fn faces_left(unit: &Unit, road: &Road) -> bool {
    const LOOK_AHEAD: f32 = 48.0;
    const CLEARLY: f32 = 24.0;
    let ahead = |glance: u8| road.point(unit.along + f32::from(glance) * LOOK_AHEAD).x - unit.at.x;
    let turn = (1..12).map(ahead).find(|ahead| ahead.abs() > CLEARLY);
    turn.is_some_and(|ahead| ahead < 0.0)
}

pub fn add<'a>(battle: &'a Battle, depths: &mut Depths<'a>) {
    for unit in battle.units() {
        depths.add(unit.at.y, move |canvas| {
            let is_left = faces_left(unit, &battle.map().roads[unit.road]);
            canvas.group(unit.at + TO_BODY, opacity(unit), |canvas| {
                draw_body(unit, battle.kinds(), is_left, canvas);
                draw_marks(unit, is_left, canvas);
            });
        });
    }
}

fn draw_body(unit: &Unit, kinds: &Kinds, is_left: bool, canvas: &mut Canvas) {
    /// The distance that a rolling creature covers in each eighth of a turn.
    const SPOKE: f32 = 10.0;
    let look = CreatureLook::of(kinds, unit.kind);
    let ailing = (unit.frozen.then_some(FROST)).or(unit.poison.map(|_| VENOM));
    let body = if unit.is_underground() {
        let heave = ease::wave(unit.age.into(), 16).round();
        canvas.sprite("ability-burrow", Vec2::Y * heave)
    } else if unit.breed.ability.roll.is_some() && !unit.is_held() {
        let turn = (unit.along / SPOKE).floor() % 8.0 * std::f32::consts::FRAC_PI_4;
        let ball = canvas.sprite("ability-roll", Vec2::Y * 3.0);
        ball.angle(if is_left { -turn } else { turn })
    } else {
        canvas.sprite(look.walking((unit.along / STRIDE) as u32), Vec2::ZERO)
    };
    let scale = if unit.memory.is_young {
        YOUNG_SCALE
    } else {
        1.0
    };
    (body.mirrored(is_left).scale(scale)).tint(ailing.or(look.tint));
}

fn draw_marks(unit: &Unit, is_left: bool, canvas: &mut Canvas) {
    let flicker = 1 + unit.age / 14 % 2;
    let states = [
        unit.frozen.then(|| "state-frozen".to_owned()),
        unit.poison.map(|_| format!("state-poisoned-{flicker}")),
        unit.is_held().then(|| format!("state-held-{flicker}")),
        unit.burning.map(|_| format!("state-burning-{flicker}")),
        unit.exposed.map(|_| "state-exposed".to_owned()),
    ];
    for state in states.into_iter().flatten() {
        canvas.sprite(state, Vec2::ZERO);
    }

    let since = (unit.acted).map_or(AFTERGLOW, |acted| unit.age.saturating_sub(acted));
    let faded = ease::progress(since, AFTERGLOW);
    let (abilities, glow) = (&unit.breed.ability, 1.0 - faded * faded);
    let is_hurried = unit.boost().is_some_and(|percent| percent > 120) && !unit.is_underground();
    let hurry = match (abilities.frenzy, abilities.charge) {
        (Some(_), _) => "frenzy",
        (_, Some(_)) => "charge",
        (None, None) => "dash",
    };
    let marks = [
        (hurry, is_hurried, 1.0),
        ("molten", abilities.molten.is_some() && !unit.frozen, 1.0),
        ("armour", abilities.armour.is_some(), glow),
        ("ward", abilities.ward.is_some(), glow),
        ("regeneration", abilities.regeneration.is_some(), glow),
    ];
    for (name, _, opacity) in marks.into_iter().filter(|it| it.1 && it.2 > 0.0) {
        let mark = canvas.sprite(format!("ability-{name}"), Vec2::ZERO);
        mark.mirrored(is_left).opacity(opacity);
    }
    if unit.shield() > 0 {
        let shield = canvas.sprite("ability-shield", Vec2::ZERO);
        (shield.mirrored(is_left)).scale(1.15.lerp(1.0, ease::out(faded)));
    }
}

pub fn draw_health(battle: &Battle, canvas: &mut Canvas) {
    const BAR: Rect = Rect::new(-15.0, -44.0, 30.0, 4.0);
    const LARGE_BAR: Rect = Rect::new(-32.0, -78.0, 64.0, 7.0);
    const RESISTANCE_GAP: f32 = 18.0;
    for unit in battle.units() {
        let left = unit.health as f32 / unit.breed.health.0 as f32;
        let colour = match left {
            ..0.3 => RED,
            ..0.6 => GOLD,
            _ => GREEN,
        };
        let shield = (unit.breed.ability.shield).map(|it| unit.shield() as f32 / it.hits.0 as f32);
        let is_large = unit.breed.boss && CreatureLook::of(battle.kinds(), unit.kind).is_large;
        let bar = if is_large { LARGE_BAR } else { BAR };
        canvas.group(unit.at.round(), opacity(unit), |canvas| {
            // A crowd is easier to read without the bars of the unhurt.
            if unit.is_hurt() || unit.breed.boss {
                style::draw_gauge(canvas, bar, left, colour);
            } else if let Some(shield) = shield.filter(|&it| it > 0.0) {
                style::draw_gauge(canvas, bar, shield, SHIELD);
            }
            draw_resistance(unit, battle.kinds(), bar.at_right(-RESISTANCE_GAP), canvas);
        });
    }
}

/// Draws, crossed out, the damage that a shifting or adapting creature resists now.
fn draw_resistance(unit: &Unit, kinds: &Kinds, at: Vec2, canvas: &mut Canvas) {
    const RADIUS: f32 = 15.0;
    const RIM: f32 = 2.0;
    const TO_TOWER: Vec2 = vec2(0.0, 4.0);
    const SLASH: Vec2 = vec2(10.0, -10.0);
    const SLASH_WIDTH: f32 = 2.5;
    let (shifted, adapted) = (unit.shifted_against(), unit.memory.adapted_to);
    if shifted.is_none() && adapted.is_none() {
        return;
    }
    canvas.circle(at, RADIUS).fill(CREAM).outline(RIM, INK);
    match (adapted, shifted) {
        (Some(kind), _) => {
            let look = TowerLook::of(kinds, Model::new(kind));
            draw_tower(canvas, &look, at + TO_TOWER, Pose::scaled(0.4));
        }
        (None, Some(Harm::Arrow)) => _ = canvas.sprite("missile-archer", at).angle(0.8),
        (None, _) => _ = canvas.sprite("missile-fire", at).angle(0.8).scale(0.8),
    }
    canvas.line([at - SLASH, at + SLASH], SLASH_WIDTH, RED);
}
