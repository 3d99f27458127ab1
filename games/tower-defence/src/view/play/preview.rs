//! The preview of a wave, beside the Ready button: who comes, how many, and what they can do.
//!
//! It shows the next wave, except while the current one is still leaving the cave.

use igroteka_sdk::prelude::*;

use super::shop::{self, STRIP};
use crate::rules::{Battle, Command, Kind, Mode, Model};
use crate::view::cards::creature::{self, CreatureCard};
use crate::view::looks::{CreatureLook, TowerLook};
use crate::view::scene::{self, Pose};
use crate::view::style::{BODY, FADED_CREAM, GOLD, INK, LAWN, SMALL, THEME, WELL};
use crate::view::wording;

const ROOM: Rect = STRIP.part(Rect::new(682.0, 6.0, 418.0, 66.0));
const PORTRAIT: Vec2 = vec2(34.0, 37.0);
const PORTRAIT_RADIUS: f32 = 29.0;
const NAME: Rect = ROOM.part(Rect::new(70.0, 4.0, 176.0, 22.0));
const FIGURES: [Rect; 3] = [
    ROOM.part(Rect::new(250.0, 6.0, 64.0, 18.0)),
    ROOM.part(Rect::new(316.0, 6.0, 50.0, 18.0)),
    ROOM.part(Rect::new(368.0, 6.0, 46.0, 18.0)),
];
const ABILITY: Rect = ROOM.part(Rect::new(70.0, 27.0, 300.0, 36.0));
const WEAKNESS: Rect = ROOM.part(Rect::new(376.0, 27.0, 36.0, 35.0));
const WEAKNESS_TOWER: Vec2 = WEAKNESS.at_top(21.5);
const WEAKNESS_SCALE: f32 = 0.46;
const CROWD_TITLE: Rect = ROOM.part(Rect::new(8.0, 6.0, 92.0, 54.0));
const CROWD: Rect = ROOM.part(Rect::new(100.0, 0.0, 312.0, 66.0));
const CROWD_PLATE: Rect = CROWD.inset(4.0);
const CROWD_ROW: Rect = CROWD.inset(6.0);
const PLATE_RADIUS: f32 = 8.0;
/// The preview has no tooltip to leave room for, so its card is this much lower than a button's.
const CARD_DROP: Vec2 = vec2(0.0, 30.0);

pub fn draw(battle: &Battle, pointer: Option<Vec2>, canvas: &mut Canvas) {
    canvas.rounded(ROOM, THEME.radius).fill(WELL);
    let is_pointed = pointer.is_some_and(|at| ROOM.contains(at)) && battle.has_next_wave();
    let is_present = battle.check(Command::Ready).is_err() && !is_pointed;
    let index = battle.wave().saturating_sub(is_present.into());
    let Some(wave) = battle.wave_at(index) else {
        return;
    };
    let facts = |kind| CreatureCard::of(kind, battle.map().breed(kind, index, battle.difficulty()));
    let groups = Vec::from_iter(wave.groups());
    let slots = match groups[..] {
        [(kind, count)] => {
            let name = if is_present { "this-wave" } else { "next-wave" };
            let name = tr(name).with("count", count);
            draw_one(battle, &facts(kind), name, canvas);
            vec![ROOM]
        }
        _ => draw_crowd(battle, &groups, canvas),
    };
    for (slot, (kind, _)) in slots.into_iter().zip(groups) {
        if pointer.is_some_and(|at| slot.contains(at)) {
            let card = shop::card_above(slot, creature::SIZE).shifted(CARD_DROP);
            THEME.draw_sign(canvas, card);
            facts(kind).draw(canvas, battle.kinds(), card);
        }
    }
}

fn draw_one(battle: &Battle, facts: &CreatureCard, name: Words, canvas: &mut Canvas) {
    let kinds = battle.kinds();
    (canvas.circle(ROOM.at_left(PORTRAIT.x), PORTRAIT_RADIUS)).fill(FADED_CREAM);
    CreatureLook::of(kinds, facts.kind).draw_portrait(canvas, ROOM.corner() + PORTRAIT, 1.0);
    let name = name.with("unit", wording::unit(kinds, facts.kind));
    let name = THEME.write(canvas, name, NAME.at_left(0.0), BODY);
    name.bold().colour(GOLD).align(Align::Left).fit(NAME.width);
    facts.draw_figures(canvas, FIGURES);
    facts.draw_ability(canvas, kinds, ABILITY);
    if let Some(kind) = facts.breed.weakness {
        canvas.rounded(WEAKNESS, PLATE_RADIUS).fill(LAWN);
        let look = TowerLook::of(kinds, Model::new(kind));
        scene::draw_tower(canvas, &look, WEAKNESS_TOWER, Pose::scaled(WEAKNESS_SCALE));
    }
}

/// Draws a mixed wave. Returns each kind's rectangle.
fn draw_crowd(battle: &Battle, groups: &[(Kind, u16)], canvas: &mut Canvas) -> Vec<Rect> {
    /// In a narrower slot, a creature is drawn smaller.
    const FULL_WIDTH: f32 = 62.0;
    const COUNT_Y: f32 = 7.0;
    const COUNT_OUTLINE: f32 = 2.5;
    let title = match battle.mode() {
        Mode::Siege => tr("final-wave"),
        Mode::Endless => tr("boss-wave"),
    };
    let title = THEME.write(canvas, title, CROWD_TITLE.centre(), BODY + 1.0);
    title.bold().colour(GOLD).within(CROWD_TITLE.size());
    canvas.rounded(CROWD_PLATE, PLATE_RADIUS).fill(FADED_CREAM);
    let width = CROWD_ROW.width / groups.len() as f32;
    let slots = (0..groups.len()).map(|place| Rect { width, ..CROWD_ROW }.beside(place, 0.0));
    for (slot, &(kind, count)) in slots.clone().zip(groups) {
        let look = CreatureLook::of(battle.kinds(), kind);
        look.draw_portrait(canvas, slot.centre().round(), (width / FULL_WIDTH).min(1.0));
        let count = THEME.write(canvas, format!("×{count}"), slot.at_bottom(COUNT_Y), SMALL);
        count.bold().outline(COUNT_OUTLINE, INK);
    }
    slots.collect()
}
