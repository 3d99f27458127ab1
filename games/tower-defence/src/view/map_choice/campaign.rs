//! The campaign's map, with a plaque for each of its ten battles, which open in turn.

use igroteka_sdk::prelude::*;

use super::{buttons, load_error};
use crate::rules::{Kind, Map};
use crate::view::looks::CreatureLook;
use crate::view::style::{self, BODY, FADED_CREAM, SMALL, THEME};
use crate::view::{Listed, Lobby, progress};

/// Where each map is in the picture `campaign`.
const PLACES: [Vec2; 10] = [
    vec2(130.0, 540.0),
    vec2(150.0, 330.0),
    vec2(290.0, 160.0),
    vec2(385.0, 420.0),
    vec2(590.0, 575.0),
    vec2(640.0, 350.0),
    vec2(700.0, 160.0),
    vec2(905.0, 500.0),
    vec2(950.0, 235.0),
    vec2(1160.0, 370.0),
];
pub const MAPS: usize = PLACES.len();
const OPEN_FROM_THE_START: usize = 3;

const PLAQUE: Vec2 = vec2(204.0, 124.0);
const LOCKED_PLAQUE: Vec2 = vec2(170.0, 40.0);
const NAME: Rect = Rect::new(46.0, 6.0, PLAQUE.x - 54.0, 28.0);
const MEDALLION: Vec2 = vec2(18.0, 8.0);
const MEDALLION_RADIUS: f32 = 24.0;
const BOSS: Vec2 = vec2(MEDALLION.x, MEDALLION.y + 2.0);
const BOSS_SCALE: f32 = 0.8;
const NUMBER: Vec2 = vec2(PLAQUE.x / 2.0, -4.0);
const NUMBER_RADIUS: f32 = 13.0;
const FIRST_DIFFICULTY: Rect = Rect::new(8.0, 38.0, 60.0, 46.0);
const ENDLESS: Rect = Rect::new(8.0, 88.0, PLAQUE.x - 16.0, 28.0);
const GAP: f32 = 4.0;
const RIM: f32 = 2.5;

/// A map is unlocked by a win on the one before it. A player's file that replaces a built-in map is
/// never locked, and does not lock the next.
pub fn is_locked(lobby: &Lobby, listed: &Listed, profile: &Profile) -> bool {
    let is_unwon = |it: &Listed| it.file.is_built_in() && !progress::has_won(&it.tag(), profile);
    (OPEN_FROM_THE_START..MAPS).contains(&listed.index)
        && is_unwon(listed)
        && is_unwon(&lobby.levels[listed.index - 1])
}

/// The main button is Normal on the first map that has not been won.
pub fn widgets(lobby: &Lobby, profile: &Profile) -> Vec<Widget> {
    let is_unwon = |it: &Listed| !progress::has_won(&it.tag(), profile);
    let next = lobby
        .levels
        .iter()
        .position(is_unwon)
        .filter(|&it| it < MAPS);
    let mut widgets = Vec::new();
    for (listed, place) in lobby.levels.iter().zip(PLACES) {
        if is_locked(lobby, listed, profile) {
            // Invisible buttons cover the plaque, so that pointing at it tells how to unlock the map.
            let before = lobby.levels[listed.index - 1].title();
            let refusal = Some(tr("map-locked").with("map", before));
            let rects = [Rect::around(place, LOCKED_PLAQUE); 4];
            widgets.extend(buttons(listed, rects, refusal).map(Widget::unfocusable));
            continue;
        }
        let plaque = Rect::around(place, PLAQUE);
        let [easy, normal, hard] = [0, 1, 2].map(|it| FIRST_DIFFICULTY.beside(it, GAP));
        let rects = [easy, normal, hard, ENDLESS].map(|it| plaque.part(it));
        let [easy, mut normal, hard, endless] = buttons(listed, rects, load_error(lobby, listed));
        if listed.index == next.unwrap_or(0) {
            normal = normal.primary();
        }
        widgets.extend([easy, normal, hard, endless]);
    }
    widgets
}

pub fn draw(lobby: &Lobby, canvas: &mut Canvas) {
    canvas.sprite("campaign", SCREEN.centre());
    for (listed, place) in lobby.levels.iter().zip(PLACES) {
        match is_locked(lobby, listed, &canvas.profile()) {
            true => draw_locked(canvas, listed, Rect::around(place, LOCKED_PLAQUE)),
            false => draw_open(canvas, listed, Rect::around(place, PLAQUE)),
        }
    }
}

fn draw_locked(canvas: &mut Canvas, listed: &Listed, plaque: Rect) {
    const LOCK_ROOM: f32 = 40.0;
    const LOCK_X: f32 = 22.0;
    const LOCK_SCALE: f32 = 0.8;
    const RIGHT_MARGIN: f32 = 12.0;
    let shape = canvas.rounded(plaque, plaque.height / 2.0);
    shape.fill(THEME.panel).outline(RIM, THEME.edge);
    let lock = canvas.sprite("icon-lock", plaque.at_left(LOCK_X));
    lock.scale(LOCK_SCALE);
    let name = THEME.write(canvas, listed.title(), plaque.at_left(LOCK_ROOM), BODY);
    (name.colour(FADED_CREAM).align(Align::Left)).fit(plaque.width - LOCK_ROOM - RIGHT_MARGIN);
}

fn draw_open(canvas: &mut Canvas, listed: &Listed, plaque: Rect) {
    THEME.draw_sign(canvas, plaque);
    let name = THEME.write(
        canvas,
        listed.title(),
        plaque.part(NAME).centre(),
        BODY + 1.0,
    );
    name.bold().fit(NAME.width);
    if let Some(boss) = listed
        .level()
        .ok()
        .and_then(|file| boss_of(file.without_addons()))
    {
        let medallion = canvas.circle(plaque.corner() + MEDALLION, MEDALLION_RADIUS);
        medallion.fill(FADED_CREAM).outline(RIM, THEME.accent);
        boss.draw_portrait(canvas, plaque.corner() + BOSS, BOSS_SCALE);
    }
    let at = plaque.corner() + NUMBER;
    canvas.circle(at, NUMBER_RADIUS).fill(THEME.accent);
    let number = THEME.write(canvas, (listed.index + 1).to_string(), at, BODY);
    number.bold().colour(THEME.on_accent);
}

fn boss_of(map: &Map) -> Option<CreatureLook> {
    let is_boss = |kind: &Kind| map.kinds.units.get(kind).is_some_and(|it| it.boss);
    let boss = map.waves.last()?.kinds().find(is_boss)?;
    Some(CreatureLook::of(&map.kinds, boss))
}

pub fn draw_face(canvas: &mut Canvas, widget: &Widget, ink: Rgba, stars: f32) {
    const LABEL_Y: f32 = 13.0;
    const MARGIN: f32 = 3.0;
    const STARS_Y: f32 = 14.0;
    const STAR_SIDE: f32 = 17.0;
    let label = THEME.write(
        canvas,
        widget.label.clone(),
        widget.rect.at_top(LABEL_Y),
        SMALL - 1.0,
    );
    label
        .colour(ink)
        .bold()
        .fit(widget.rect.width - 2.0 * MARGIN);
    style::draw_stars(canvas, stars, widget.rect.at_bottom(STARS_Y), STAR_SIDE);
}
