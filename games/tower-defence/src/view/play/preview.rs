//! The next wave, beside the button that calls it: who comes, how many, and what they can do.
//! During a wave it tells of that one, unless it is pointed at.

use igroteka_sdk::prelude::*;

use super::shop::STRIP;
use crate::rules::{Battle, Breed, UnitKind};
use crate::view::style::{self, BODY, FADED_CREAM, GOLD, INK, SMALL, THEME};
use crate::view::{scene, wording};

const ROOM: Rect = STRIP.part(Rect::new(682.0, 6.0, 418.0, 66.0));
const WELL: Rgba = Rgba::hex(0x38251b);
const PORTRAIT: Vec2 = vec2(38.0, 37.0);
const NAME: Rect = ROOM.part(Rect::new(76.0, 5.0, 206.0, 22.0));
const HEALTH: Rect = ROOM.part(Rect::new(286.0, 7.0, 70.0, 19.0));
const SPEED: Rect = ROOM.part(Rect::new(358.0, 7.0, 56.0, 19.0));
const ABILITY: Rect = ROOM.part(Rect::new(76.0, 27.0, 334.0, 36.0));
const FINAL_TITLE: Rect = ROOM.part(Rect::new(8.0, 6.0, 92.0, 54.0));
const CROWD: Rect = ROOM.part(Rect::new(100.0, 0.0, 312.0, 66.0));

pub fn draw(battle: &Battle, pointer: Option<Vec2>, canvas: &mut Canvas) {
    canvas.rounded(ROOM, 10.0).fill(WELL);
    let is_pointed = pointer.is_some_and(|at| ROOM.contains(at)) && battle.next_wave().is_some();
    let is_present = battle.is_under_attack() && !is_pointed;
    let index = battle.wave().saturating_sub(is_present.into());
    let Some(wave) = battle.map().waves.get(index) else {
        return;
    };
    match Vec::from_iter(wave.groups())[..] {
        [(kind, count)] => {
            let name = match is_present {
                true => tr("this-wave").with("count", battle.creatures_left()),
                false => tr("next-wave").with("count", count),
            };
            let breed = battle.map().breed(kind, index, battle.difficulty());
            draw_one(kind, breed, name.with("unit", wording::unit(kind)), canvas)
        }
        ref groups => draw_crowd(battle, groups, pointer, canvas),
    }
}

fn draw_portrait(canvas: &mut Canvas, kind: UnitKind, at: Vec2) {
    let stride = (canvas.ticks() / 12) as u32;
    canvas.sprite(scene::walking(kind, stride), at);
}

fn draw_one(kind: UnitKind, breed: Breed, name: Words, canvas: &mut Canvas) {
    canvas
        .circle(ROOM.at_left(PORTRAIT.x), 29.0)
        .fill(FADED_CREAM);
    draw_portrait(canvas, kind, ROOM.corner() + PORTRAIT);

    let name = THEME.write(canvas, name, NAME.at_left(0.0), BODY + 1.0);
    name.bold().colour(GOLD).align(Align::Left).fit(NAME.width);
    style::draw_figure(canvas, "lives", breed.health.0.to_string(), HEALTH);
    style::draw_figure(canvas, "speed", breed.speed.0.to_string(), SPEED);
    let ability = THEME.write(
        canvas,
        wording::ability(breed.ability),
        ABILITY.at_left(0.0),
        SMALL,
    );
    ability.align(Align::Left).within(ABILITY.size());
}

/// There is room for one ability only: that of the creature under the pointer.
fn draw_crowd(
    battle: &Battle,
    groups: &[(UnitKind, u16)],
    pointer: Option<Vec2>,
    canvas: &mut Canvas,
) {
    let title = THEME.write(canvas, tr("final-wave"), FINAL_TITLE.centre(), BODY + 1.0);
    title.bold().colour(GOLD).within(FINAL_TITLE.size());
    canvas.rounded(CROWD.inset(4.0), 8.0).fill(FADED_CREAM);
    let width = CROWD.width / groups.len() as f32;
    for (place, &(kind, count)) in groups.iter().enumerate() {
        let slot = Rect { width, ..CROWD }.beside(place, 0.0);
        draw_portrait(canvas, kind, slot.centre().round());
        let count = THEME.write(canvas, format!("×{count}"), slot.at_bottom(13.0), SMALL);
        count.bold().outline(2.5, INK);
        if pointer.is_some_and(|at| slot.contains(at)) {
            let ability = battle
                .map()
                .breed(kind, battle.wave(), battle.difficulty())
                .ability;
            let words = tr("two-facts")
                .with("first", wording::unit(kind))
                .with("second", wording::ability(ability));
            THEME
                .write(canvas, words, slot.at_top(-28.0), BODY)
                .plate(INK);
        }
    }
}
