//! The first page of the help: the game in six pictures.

use igroteka_sdk::prelude::*;

use super::{BODY_OF_PAGE, GAP};
use crate::rules::{Kind, Kinds, Model, Rank};
use crate::view::looks::{CreatureLook, TowerLook};
use crate::view::scene::{self, Pose};
use crate::view::style::{self, BODY, GOLD, INK, THEME};

const FIRST_CARD: Rect = BODY_OF_PAGE.part(Rect::new(0.0, 0.0, 401.0, 280.0));
const COLUMNS: usize = 3;
const PICTURE: Rect = Rect::new(0.0, 0.0, FIRST_CARD.width, 150.0);
const NAME: Rect = Rect::new(12.0, 156.0, FIRST_CARD.width - 24.0, 30.0);
const TEXT: Rect = Rect::new(12.0, 186.0, FIRST_CARD.width - 24.0, 88.0);
const ROAD: Rgba = Rgba::hex(0xdcc08a);
/// How far the road's middle is below the picture's.
const ROAD_Y: f32 = 36.0;

/// Draws a picture centred on the origin.
type Picture = fn(&mut Canvas);

const CARDS: [(&str, Picture); 6] = [
    ("defend", draw_siege),
    ("build", draw_shooting),
    ("grow", draw_ranks),
    ("ready", draw_two_waves),
    ("spells", draw_spells),
    ("stars", draw_stars),
];

pub fn draw(canvas: &mut Canvas) {
    for (place, (name, picture)) in CARDS.into_iter().enumerate() {
        let card = FIRST_CARD.cell(place, COLUMNS, GAP);
        style::draw_card(canvas, card, THEME.surface, PICTURE);
        canvas.clipped(card.part(PICTURE), |canvas| {
            canvas.group(card.part(PICTURE).centre(), 1.0, picture)
        });
        let title = tr(format!("basics-{name}"));
        let title = THEME.write(canvas, title, card.part(NAME).centre(), BODY + 4.0);
        title.bold().colour(GOLD).fit(NAME.width);
        let text = tr(format!("basics-{name}-text"));
        (THEME.write(canvas, text, card.part(TEXT).centre(), BODY)).within(TEXT.size());
    }
}

fn draw_road(canvas: &mut Canvas) {
    let road = Rect::around(vec2(0.0, ROAD_Y), vec2(PICTURE.width + 8.0, 44.0));
    canvas
        .rect(road)
        .fill(ROAD)
        .outline(2.5, ROAD.mix(INK, 0.28));
}

fn draw_walkers(canvas: &mut Canvas, name: &str, places: &[f32]) {
    let look = CreatureLook::of(Kinds::built_in(), Kind::named(name));
    for &x in places {
        look.draw_portrait(canvas, vec2(x, ROAD_Y) + scene::TO_BODY, 1.0);
    }
}

fn draw_tower(canvas: &mut Canvas, model: Model, at: Vec2) {
    scene::draw_tower(
        canvas,
        &TowerLook::of(Kinds::built_in(), model),
        at,
        Pose::AT_REST,
    );
}

fn draw_siege(canvas: &mut Canvas) {
    draw_road(canvas);
    canvas.sprite("cave", vec2(-140.0, ROAD_Y)).scale(0.8);
    canvas.sprite("castle", vec2(132.0, ROAD_Y)).scale(0.8);
    draw_walkers(canvas, "goblin", &[-56.0, -10.0, 36.0]);
}

fn draw_shooting(canvas: &mut Canvas) {
    draw_road(canvas);
    draw_tower(canvas, Model::new(Kind::ARCHER), vec2(-110.0, -18.0));
    draw_tower(canvas, Model::new(Kind::FIRE), vec2(20.0, -18.0));
    draw_walkers(canvas, "salamander", &[-50.0]);
    draw_walkers(canvas, "orc", &[120.0]);
    (canvas.sprite("missile-archer", vec2(-78.0, -14.0))).angle(0.9);
    canvas.sprite("missile-fire", vec2(72.0, -12.0)).angle(0.6);
}

fn draw_ranks(canvas: &mut Canvas) {
    const PLACES: [f32; 5] = [-156.0, -88.0, -20.0, 80.0, 152.0];
    for (rank, x) in Rank::ALL.into_iter().zip(PLACES) {
        draw_tower(canvas, Model::new(Kind::ICE).at(rank), vec2(x, 18.0));
    }
    canvas.sprite("icon-next", vec2(29.0, 10.0)).tint(INK);
}

fn draw_two_waves(canvas: &mut Canvas) {
    draw_road(canvas);
    draw_walkers(canvas, "wolf", &[-160.0, -110.0, -60.0]);
    draw_walkers(canvas, "troll", &[90.0, 156.0]);
    for x in [-14.0, 14.0, 0.0] {
        canvas.sprite("icon-gold", vec2(x, -46.0 + x.abs()));
    }
}

fn draw_spells(canvas: &mut Canvas) {
    draw_road(canvas);
    canvas.sprite("haste", vec2(106.0, -8.0)).scale(0.66);
    draw_tower(canvas, Model::new(Kind::POISON), vec2(106.0, -14.0));
    draw_walkers(canvas, "knight", &[-120.0, -76.0, -32.0]);
    canvas.sprite("meteor", vec2(-118.0, -34.0)).angle(0.9);
}

fn draw_stars(canvas: &mut Canvas) {
    style::draw_stars(canvas, 3.0, Vec2::ZERO, 84.0);
}
