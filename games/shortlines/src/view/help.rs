//! The one-screen "How to play".

use igroteka_sdk::prelude::*;
use igroteka_sdk::shell::Page;

use super::scene::{self, Model};
use super::style::{self, BODY, BRASS, GRASS, THEME, TITLE};
use super::vignette::{EAST, NORTH, draw_train};
use super::{Play, keys, orders};
use crate::Shortlines;
use crate::rules::{Colour, Piece};

const PANEL: Rect = SCREEN.inset(18.0);
const TITLE_AT: Vec2 = PANEL.at_top(28.0);
const BACK_BUTTON: Rect = PANEL.part(Rect::new(28.0, 4.0, 150.0, 46.0));
const FIRST_CARD: Rect = PANEL.part(Rect::new(28.0, 64.0, 384.0, 226.0));
const COLUMNS: usize = 3;
const GAP: f32 = 18.0;
const RADIUS: f32 = 12.0;
const MOUSE_SCALE: f32 = 1.4;
const PICTURE: Rect = Rect::new(0.0, 0.0, 384.0, 112.0);
const HEADING_Y: f32 = 130.0;
const TEXT: Rect = Rect::new(4.0, 144.0, 376.0, 88.0);
const KEYS: Rect = PANEL.part(Rect::new(28.0, 546.0, 1188.0, 130.0));

type Picture = fn(&mut Canvas);

const CARDS: [(&str, Picture); 6] = [
    ("build", draw_building),
    ("send", draw_sending),
    ("steer", draw_steering),
    ("orders", draw_orders),
    ("repair", draw_repair),
    ("points", draw_special),
];

pub struct Help;

impl Page<Play> for Help {
    fn name(&self) -> &'static str {
        "help"
    }

    fn widgets(&self, _: &Shortlines, _: &Profile) -> Vec<Widget> {
        vec![Widget::back(BACK_BUTTON).primary()]
    }

    fn draw(&self, _: &Shortlines, canvas: &mut Canvas) {
        canvas.rect(SCREEN).fill(style::ENAMEL);
        THEME.write(canvas, tr("help"), TITLE_AT, TITLE).bold();
        for (place, (name, picture)) in CARDS.into_iter().enumerate() {
            let card = FIRST_CARD.cell(place, COLUMNS, GAP);
            canvas.rounded(card.part(PICTURE), RADIUS).fill(GRASS);
            canvas.group(card.part(PICTURE).centre(), 1.0, picture);
            let heading = tr(format!("help-{name}-title"));
            let heading = THEME.write(canvas, heading, card.at_top(HEADING_Y), BODY + 3.0);
            heading.bold().colour(BRASS).fit(TEXT.width);
            let at = card.part(TEXT).centre();
            THEME
                .write(canvas, tr(format!("help-{name}")), at, BODY - 1.0)
                .within(TEXT.size());
        }
        canvas.rounded(KEYS, RADIUS).fill(THEME.surface);
        keys::draw_table(canvas);
    }
}

/// A line that winds to the right: each piece, and the step from it to the next.
const LINE: [(Piece, Vec2); 9] = [
    (Piece::EastWest, EAST),
    (Piece::EastWest, EAST),
    (Piece::WestNorth, NORTH),
    (Piece::NorthSouth, NORTH),
    (Piece::NorthSouth, NORTH),
    (Piece::EastSouth, EAST),
    (Piece::EastWest, EAST),
    (Piece::EastWest, EAST),
    (Piece::WestNorth, NORTH),
];

fn draw_building(canvas: &mut Canvas) {
    const START: Vec2 = vec2(-128.0, -8.0);
    const FINGERTIP: Vec2 = vec2(0.0, -6.0);
    let progress = (1.3 * ease::cycle(canvas.ticks(), 200)).min(1.0) * LINE.len() as f32;
    let (mut at, mut hand) = (START, Vec2::ZERO);
    for (place, (piece, step)) in LINE.into_iter().enumerate() {
        let laid = (progress - place as f32).clamp(0.0, 1.0);
        canvas.group(Vec2::ZERO, laid.lerp(1.0, 0.2), |canvas| {
            scene::draw_piece(canvas, piece, at)
        });
        if laid > 0.0 {
            hand = at + step * laid;
        }
        at += step;
    }
    canvas.sprite("hand", hand + FINGERTIP);
}

fn draw_sending(canvas: &mut Canvas) {
    const MASTER: Vec2 = vec2(-70.0, 0.0);
    const FLAGS: [(Vec2, Colour); 2] = [
        (vec2(-14.0, 8.0), Colour::Blue),
        (vec2(22.0, 8.0), Colour::Orange),
    ];
    const MOUSE: Vec2 = vec2(96.0, 0.0);
    scene::draw_master(canvas, Colour::Red, MASTER, true);
    for (at, to) in FLAGS {
        scene::draw_flag(canvas, Some(to), at);
    }
    canvas.sprite("mouse-left", MOUSE).scale(MOUSE_SCALE);
}

fn draw_steering(canvas: &mut Canvas) {
    const MOUSE: Vec2 = vec2(126.0, 0.0);
    const SWITCH: Vec2 = vec2(-90.0, 0.0);
    const SIGNAL: Vec2 = vec2(30.0, 14.0);
    let changed = ease::cycle(canvas.ticks(), 160) < 0.5;
    let mut branches = [Piece::EastWest, Piece::WestNorth];
    branches.rotate_left(changed.into());
    for (piece, at) in [
        (Piece::EastWest, SWITCH - EAST),
        (Piece::EastWest, SWITCH + EAST),
        (Piece::NorthSouth, SWITCH + NORTH),
        (branches[1], SWITCH),
        (Piece::EastWest, SIGNAL - EAST / 2.0),
        (Piece::EastWest, SIGNAL + EAST / 2.0),
    ] {
        scene::draw_piece(canvas, piece, at);
    }
    scene::draw_setting(canvas, branches[0], SWITCH);
    let signal = if changed {
        "signal-green"
    } else {
        "signal-red"
    };
    canvas.sprite(signal, SIGNAL + NORTH * 0.4);
    canvas.sprite("mouse-left", MOUSE).scale(MOUSE_SCALE);
}

fn draw_orders(canvas: &mut Canvas) {
    const TRAIN: Vec2 = vec2(-112.0, 6.0);
    const MOUSE: Vec2 = vec2(58.0, 31.0);
    const ORDER_GAP: f32 = 4.0;
    const FIRST_ORDER: Rect = Rect::around(vec2(-28.0, -22.0), orders::SIZE);
    let models = [
        Model::FreightEngine,
        Model::Hopper,
        Model::Boxcar,
        Model::Tank,
    ];
    draw_train(canvas, TRAIN, models, [style::paint(Colour::Blue); 2]);
    for (place, (_, id, key)) in orders::ALL.into_iter().enumerate() {
        let button = Widget::button(id, FIRST_ORDER.beside(place, ORDER_GAP), tr(id));
        orders::draw_button(canvas, &button.key(key), Feel::default());
    }
    canvas.sprite("mouse-right", MOUSE);
}

fn draw_repair(canvas: &mut Canvas) {
    const CELLS_TO_DAMAGE: f32 = 1.6;
    const WARNING: Vec2 = vec2(0.0, -28.0);
    const MOUSE: Vec2 = vec2(110.0, 0.0);
    const MIDDLE: Vec2 = vec2(-50.0, 2.0);
    let models = [
        Model::FreightEngine,
        Model::Flatcar,
        Model::Crane,
        Model::Flatcar,
    ];
    draw_train(canvas, MIDDLE, models, [style::paint(None); 2]);
    let damage = MIDDLE + EAST * CELLS_TO_DAMAGE;
    canvas.sprite("damage", damage);
    canvas.sprite("warning", damage + WARNING);
    canvas.sprite("mouse-right", MOUSE).scale(MOUSE_SCALE);
}

fn draw_special(canvas: &mut Canvas) {
    const TRAIN: Vec2 = vec2(-60.0, 6.0);
    const STARS_X: [f32; 3] = [52.0, 98.0, 144.0];
    const STAR_SCALE: f32 = 0.85;
    let models = [
        Model::ExpressEngine,
        Model::Coach,
        Model::Coach,
        Model::Coach,
    ];
    let paint = style::paint(Colour::Orange);
    let engine = scene::flashing(paint, canvas.ticks());
    draw_train(canvas, TRAIN, models, [engine, paint]);
    for x in STARS_X {
        canvas.sprite("star", vec2(x, 0.0)).scale(STAR_SCALE);
    }
}
