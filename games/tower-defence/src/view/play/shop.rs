//! The strip under the field: a button for each tower, and the one that calls the next wave.

use igroteka_sdk::prelude::*;

use super::hand::Hand;
use super::{FIELD, card};
use crate::rules::{Battle, Command, TowerKind};
use crate::view::scene::{self, Keeper};
use crate::view::style::{BODY, SMALL, THEME};
use crate::view::wording;

pub const READY: &str = "ready";

pub const STRIP: Rect = Rect::new(0.0, FIELD.bottom() + 2.0, SCREEN.width, 78.0);
const FIRST_TOWER: Rect = STRIP.part(Rect::new(10.0, 6.0, 106.0, 66.0));
const GAP: f32 = 5.0;
pub const READY_BUTTON: Rect = STRIP.part(Rect::new(1110.0, 6.0, 160.0, 66.0));
/// Between a tower's button and its card is room for the tooltip.
const CARD_LIFT: f32 = 50.0;

fn id(kind: TowerKind) -> String {
    format!("build-{}", kind.name())
}

fn kind_of(widget: &str) -> Option<TowerKind> {
    let name = widget.strip_prefix("build-")?;
    TowerKind::ALL.into_iter().find(|kind| kind.name() == name)
}

pub fn chosen(input: &Input) -> Option<TowerKind> {
    kind_of(input.pressed()?)
}

pub fn is_refused(input: &Input) -> bool {
    input.refused().and_then(kind_of).is_some()
}

pub fn button(kind: TowerKind) -> Rect {
    FIRST_TOWER.beside(kind as usize, GAP)
}

pub fn widgets(battle: &Battle, placing: Option<TowerKind>) -> impl Iterator<Item = Widget> {
    let towers = TowerKind::ALL.map(|kind| {
        let widget = Widget::button(id(kind), button(kind), wording::tower(kind));
        let widget = widget.key(Key::for_item(kind as usize));
        let refusal = battle.check_price(kind, 0).err().map(wording::refusal);
        widget.chosen(placing == Some(kind)).refused(refusal)
    });
    let refusal = battle.check(Command::Ready).err().map(wording::refusal);
    let ready = Widget::button(READY, READY_BUTTON, tr(READY)).hint(tr("ready-hint"));
    towers
        .into_iter()
        .chain([ready.key(Key::R).primary().refused(refusal)])
}

/// For the button under the pointer, or else for a tower that has been chosen and not yet aimed.
pub fn draw_card(battle: &Battle, placing: Option<TowerKind>, hand: &Hand, canvas: &mut Canvas) {
    let pointed = TowerKind::ALL
        .into_iter()
        .find(|&kind| hand.is_over(button(kind)));
    if let Some(kind) = pointed.or(placing.filter(|_| !hand.has_moved)) {
        let middle = button(kind).at_top(-CARD_LIFT - card::SIZE.y / 2.0);
        let rect = FIELD
            .hold(Rect::around(middle, card::SIZE).inset(-8.0))
            .inset(8.0);
        THEME.draw_sign(canvas, rect);
        card::draw(canvas, rect, kind, 0, battle.map().grades(kind)[0], None);
    }
}

pub fn draw_widget(battle: &Battle, canvas: &mut Canvas, widget: &Widget, feel: Feel) {
    const PICTURE: Vec2 = vec2(30.0, 40.0);
    const PICTURE_SCALE: f32 = 0.84;
    const FRAME: Rect = Rect::new(-36.0, -54.0, 72.0, 108.0);
    const KEY: Vec2 = vec2(96.0, 11.0);
    const COIN: Vec2 = vec2(77.0, 24.0);
    const PRICE: Vec2 = vec2(77.0, 49.0);
    let Some(kind) = kind_of(&widget.id) else {
        return THEME.draw_bold_button(canvas, widget, feel);
    };
    THEME.draw_button_with(canvas, widget, feel, |canvas, ink| {
        let corner = widget.rect.corner();
        canvas.group(corner + PICTURE, 1.0, |canvas| {
            let draw =
                |it: &mut Canvas| scene::draw_tower(it, kind, 0, Vec2::ZERO, Keeper::default());
            canvas.layer(FRAME, draw).scale(PICTURE_SCALE);
        });
        let key = THEME.write(
            canvas,
            Key::for_item(kind as usize)
                .map(Key::legend)
                .unwrap_or_default(),
            corner + KEY,
            SMALL - 1.0,
        );
        key.colour(ink).opacity(0.75);
        canvas.sprite("icon-gold", corner + COIN).scale(0.7);
        let price = battle.map().grades(kind)[0].price.0.to_string();
        THEME
            .write(canvas, price, corner + PRICE, BODY + 3.0)
            .bold()
            .colour(ink)
            .fit(46.0);
    });
}
