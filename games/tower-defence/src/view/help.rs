//! The one-screen "How to play": the aim, the towers and the creatures.

use igroteka_sdk::prelude::*;
use igroteka_sdk::shell::Page;

use super::style::{BODY, GOLD, SMALL, THEME, TITLE, WOOD};
use super::{Play, keys, scene, wording};
use crate::TowerDefence;
use crate::rules::{Difficulty, Map, TowerKind, UnitKind};

const TITLE_AT: Vec2 = SCREEN.at_top(38.0);
const BACK_BUTTON: Rect = Rect::new(28.0, 14.0, 150.0, 46.0);
const AIM: Rect = Rect::new(60.0, 66.0, 1160.0, 52.0);
const FIRST_TOWER: Rect = Rect::new(28.0, 124.0, 194.0, 244.0);
const FIRST_UNIT: Rect = Rect::new(28.0, 378.0, 164.5, 214.0);
const GAP: f32 = 12.0;
const KEYS: Rect = Rect::new(28.0, 602.0, 1224.0, 111.0);
const LAWN: Rgba = Rgba::hex(0x8fc25a);
const ROAD: Rgba = Rgba::hex(0xdcc08a);

pub struct Help;

impl Page<Play> for Help {
    fn name(&self) -> &'static str {
        "help"
    }

    fn widgets(&self, _: &TowerDefence, _: &Profile) -> Vec<Widget> {
        vec![Widget::back(BACK_BUTTON).primary()]
    }

    fn draw(&self, game: &TowerDefence, canvas: &mut Canvas) {
        canvas.rect(SCREEN).fill(WOOD);
        THEME.write(canvas, tr("help"), TITLE_AT, TITLE).bold();
        let aim = THEME.write(canvas, tr("help-aim"), AIM.centre(), BODY + 2.0);
        aim.within(AIM.size());
        canvas.rounded(KEYS, 12.0).fill(THEME.surface);
        keys::draw_table(canvas);
        let any_map = || game.lobby.levels.iter().find_map(|it| it.level().ok());
        if let Some(map) = game.play().map(|it| it.battle.map()).or_else(any_map) {
            draw_cards(map, canvas);
        }
    }
}

/// The towers and the creatures, with the figures that they have on this map.
fn draw_cards(map: &Map, canvas: &mut Canvas) {
    for (place, kind) in TowerKind::ALL.into_iter().enumerate() {
        let text = [
            wording::tower(kind),
            wording::effect(kind, map.grades(kind)[0]),
        ];
        let at = draw_card(canvas, FIRST_TOWER.beside(place, GAP), LAWN, text);
        for level in 0..3 {
            let offset = vec2(60.0 * (level as f32 - 1.0), 16.0);
            scene::draw_tower(canvas, kind, level, at + offset, scene::Keeper::default());
        }
    }
    for (place, kind) in UnitKind::ALL.into_iter().enumerate() {
        let ability = map.breed(kind, 0, Difficulty::Normal).ability;
        let text = [wording::unit(kind), wording::ability(ability)];
        let at = draw_card(canvas, FIRST_UNIT.beside(place, GAP), ROAD, text);
        let stride = (canvas.ticks() / 9) as u32;
        canvas
            .sprite(scene::walking(kind, stride), at + Vec2::Y * 6.0)
            .scale(1.3);
    }
}

/// Returns the middle of the card's picture.
fn draw_card(canvas: &mut Canvas, card: Rect, ground: Rgba, [name, text]: [Words; 2]) -> Vec2 {
    const TEXT_HEIGHT: f32 = 96.0;
    const NAME_HEIGHT: f32 = 36.0;
    const MARGIN: f32 = 8.0;
    canvas.rounded(card, 12.0).fill(THEME.surface);
    let height = card.height - TEXT_HEIGHT - NAME_HEIGHT;
    let picture = Rect { height, ..card };
    canvas.rounded(picture, 12.0).fill(ground);
    let room = vec2(card.width - 2.0 * MARGIN, TEXT_HEIGHT - MARGIN);
    let name = THEME.write(
        canvas,
        name,
        picture.at_bottom(-NAME_HEIGHT / 2.0 - 4.0),
        BODY + 3.0,
    );
    name.bold().colour(GOLD).fit(room.x);
    let at = card.at_bottom(TEXT_HEIGHT / 2.0 + 2.0);
    THEME.write(canvas, text, at, SMALL + 1.0).within(room);
    picture.centre()
}
