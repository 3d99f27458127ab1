//! The strip under the field: a button for each tower, and the one that calls the next wave.

use igroteka_sdk::prelude::*;

use super::{BAR_RIM, CARD_ROOM, FIELD, Intent, Play};
use crate::rules::{Battle, Cell, Command, Kind, Model};
use crate::view::looks::{CreatureLook, TowerLook};
use crate::view::scene::{self, Pose};
use crate::view::style::{self, BODY, HEADING, Price, SMALL, THEME};
use crate::view::{cards, wording};

pub const READY: &str = "ready";
pub const MORE: &str = "more-towers";

pub const STRIP: Rect = Rect::new(0.0, FIELD.bottom() + BAR_RIM, SCREEN.width, 78.0);
pub const READY_BUTTON: Rect = STRIP.part(Rect::new(1110.0, 6.0, 160.0, 66.0));
const TOWER_BUTTONS: Rect = STRIP.part(Rect::new(10.0, 6.0, 661.0, 66.0));
/// The room for the towers' buttons while a tower's panel is open.
const NARROW_TOWER_BUTTONS: Rect = Rect {
    width: 301.0,
    ..TOWER_BUTTONS
};
const GAP: f32 = 5.0;
/// One button for each digit key. With more towers than that, the last button turns the page.
const MOST_BUTTONS: usize = 9;
/// The distance between a button and its card, which leaves room for the tooltip.
const CARD_LIFT: f32 = 50.0;

pub fn kind_of(widget: &str) -> Option<Kind> {
    Kind::parse(widget.strip_prefix("build-")?)
}

fn to_a_page(battle: &Battle) -> usize {
    match battle.kinds().towers.len() {
        ..=MOST_BUTTONS => MOST_BUTTONS,
        _ => MOST_BUTTONS - 1,
    }
}

pub fn pages(battle: &Battle) -> usize {
    battle.kinds().towers.len().div_ceil(to_a_page(battle))
}

/// Where the button at this place on the page is.
pub fn button(play: &Play, place: usize) -> Rect {
    let shelf = match play.intent {
        Intent::Inspecting(_) => NARROW_TOWER_BUTTONS,
        Intent::Nothing | Intent::Placing(_) | Intent::Casting(_) => TOWER_BUTTONS,
    };
    let count = play.battle.kinds().towers.len().clamp(1, MOST_BUTTONS);
    let width = ((shelf.width + GAP) / count as f32 - GAP).floor();
    Rect { width, ..shelf }.beside(place, GAP)
}

/// Where this kind's button is, if it is on the page.
pub fn button_of(play: &Play, kind: Kind) -> Option<Rect> {
    let (place, _) = on_offer(play).find(|it| it.1 == kind)?;
    Some(button(play, place))
}

/// Each tower on the page, with its place there.
fn on_offer(play: &Play) -> impl Iterator<Item = (usize, Kind)> {
    let kinds = play.battle.kinds();
    let shown = (play.shop_page).shown(kinds.towers.len(), to_a_page(&play.battle));
    kinds.shop().take(shown.end).skip(shown.start).enumerate()
}

pub fn widgets(play: &Play) -> impl Iterator<Item = Widget> {
    let battle = &play.battle;
    let towers = on_offer(play).map(|(place, kind)| {
        let name = wording::tower(battle.kinds(), kind);
        let refusal = battle.check_price(Model::new(kind)).err();
        Widget::button(format!("build-{kind}"), button(play, place), name)
            .key(Key::for_item(place))
            .chosen(play.intent.placing() == Some(kind))
            .refused(refusal.map(wording::refusal))
    });
    let more = (pages(battle) > 1).then(|| {
        let more = Widget::button(MORE, button(play, MOST_BUTTONS - 1), tr(MORE));
        more.icon("icon-next").key(Key::for_item(MOST_BUTTONS - 1))
    });
    let hint = match battle.is_under_attack() {
        true => tr("ready-early-hint").with("gold", battle.early_bonus()),
        false => tr("ready-hint"),
    };
    let refusal = battle.check(Command::Ready).err().map(wording::refusal);
    let ready = Widget::button(READY, READY_BUTTON, tr(READY)).hint(hint);
    (towers.chain(more)).chain([ready.key(Key::R).primary().refused(refusal)])
}

/// The rectangle for a card of this size that describes `subject`, which is in the strip.
pub fn card_above(subject: Rect, size: Vec2) -> Rect {
    let middle = vec2(
        subject.centre().x,
        TOWER_BUTTONS.y - CARD_LIFT - size.y / 2.0,
    );
    CARD_ROOM.hold(Rect::around(middle.round(), size))
}

/// Moves a card aside, or else to the top of the field, if it would hide the tower on this cell.
pub fn clear_of(cell: Cell, card: Rect) -> Rect {
    let tower = Rect::around(
        FIELD.corner() + cell.centre(),
        Vec2::splat(2.0 * Cell::SIDE),
    );
    let left = Rect {
        x: tower.x - card.width,
        ..card
    };
    let right = Rect {
        x: tower.right(),
        ..card
    };
    let is_clear = |it: &Rect| it.overlap(tower).size().min_element() <= 0.0;
    let places = [card, right, left].map(|it| CARD_ROOM.hold(it));
    (places.into_iter().find(is_clear)).unwrap_or(Rect {
        y: CARD_ROOM.y,
        ..card
    })
}

/// Draws the card of the tower under the pointer, or else of one just chosen, until the hand moves.
pub fn draw_card(play: &Play, canvas: &mut Canvas) {
    let chosen = play.intent.placing().filter(|_| !play.hand.has_moved);
    let pointed = on_offer(play).find(|&(place, _)| play.hand.is_over(button(play, place)));
    let subject = pointed.or_else(|| on_offer(play).find(|&(_, kind)| Some(kind) == chosen));
    if let Some((place, kind)) = subject
        && let Some(grade) = play.battle.grade(Model::new(kind))
    {
        let rect = card_above(button(play, place), cards::tower::SIZE);
        let framed = play.hand.cell().filter(|_| play.hand.by_keyboard);
        let rect = framed.map_or(rect, |cell| clear_of(cell, rect));
        let kinds = play.battle.kinds();
        cards::tower::draw(canvas, rect, kinds, (Model::new(kind), grade), None);
    }
}

pub fn draw_widget(play: &Play, canvas: &mut Canvas, widget: &Widget, feel: Feel) {
    match kind_of(&widget.id) {
        Some(kind) => THEME.draw_button_with(canvas, widget, feel, |canvas, ink| {
            draw_offer(&play.battle, Model::new(kind), canvas, widget, ink)
        }),
        None if widget.id == READY => {
            THEME.draw_button_with(canvas, widget, feel, |canvas, ink| {
                draw_ready(play, canvas, widget, ink)
            })
        }
        None => THEME.draw_bold_button(canvas, widget, feel),
    }
}

/// While a tower's panel hides the wave's card, the button shows who comes next.
fn draw_ready(play: &Play, canvas: &mut Canvas, widget: &Widget, ink: Rgba) {
    const PORTRAIT_ROOM: f32 = 44.0;
    const PORTRAIT: Vec2 = vec2(26.0, 36.0);
    const PORTRAIT_SCALE: f32 = 0.85;
    let (battle, mut room) = (&play.battle, widget.rect);
    let next = battle.next_wave().and_then(|wave| wave.kinds().next());
    if let (Intent::Inspecting(_), Some(kind)) = (play.intent, next) {
        let at = room.corner() + PORTRAIT;
        CreatureLook::of(battle.kinds(), kind).draw_portrait(canvas, at, PORTRAIT_SCALE);
        room = room.overlap(room.shifted(Vec2::X * PORTRAIT_ROOM));
    }
    if widget.enabled() && battle.is_under_attack() {
        // Beside a portrait there is room only for the bonus.
        let label = (room == widget.rect).then(|| tr("ready-early"));
        let early = Widget::button(READY, room, label.unwrap_or_default());
        style::draw_priced(canvas, &early, ink, Price::Reward(battle.early_bonus()));
    } else {
        let label = THEME.write(canvas, widget.label.clone(), room.centre(), HEADING);
        label.colour(ink).bold().fit(room.width - 2.0 * GAP);
    }
}

/// Where a tower's picture and price are on its button, and how large.
struct OfferLayout {
    picture: Vec2,
    scale: f32,
    price: Vec2,
    price_size: f32,
    coin: Option<Vec2>,
}

impl OfferLayout {
    /// Side by side on a wide button, and one over the other on a narrow one.
    fn of(button: Rect) -> Self {
        const WIDE: f32 = 100.0;
        let top_right = vec2(button.right(), button.y);
        match button.width >= WIDE {
            true => Self {
                picture: button.corner() + vec2(28.0, 40.0),
                scale: 0.84,
                price: top_right + vec2(-26.0, 49.0),
                price_size: BODY + 3.0,
                coin: Some(top_right + vec2(-26.0, 24.0)),
            },
            false => Self {
                picture: button.at_top(28.0),
                scale: 0.56,
                price: button.at_bottom(11.0),
                price_size: SMALL,
                coin: None,
            },
        }
    }
}

fn draw_offer(battle: &Battle, model: Model, canvas: &mut Canvas, widget: &Widget, ink: Rgba) {
    const TOWER_BOUNDS: Rect = Rect::new(-36.0, -54.0, 72.0, 108.0);
    const PRICE_ROOM: f32 = 44.0;
    const PRICE_MARGIN: f32 = 2.0;
    const COIN_SCALE: f32 = 0.7;
    const ROOM_FOR_A_KEY: f32 = 60.0;
    const KEY_FROM_TOP_RIGHT: Vec2 = vec2(-8.0, 10.0);
    const KEY_OPACITY: f32 = 0.75;
    let (rect, layout) = (widget.rect, OfferLayout::of(widget.rect));
    let look = TowerLook::of(battle.kinds(), model);
    // As one layer, the keeper does not show through the tower on a faded button.
    canvas.group(layout.picture, 1.0, |canvas| {
        let draw = |it: &mut Canvas| scene::draw_tower(it, &look, Vec2::ZERO, Pose::AT_REST);
        canvas.layer(TOWER_BOUNDS, draw).scale(layout.scale);
    });
    let price = battle.grade(model).map(|it| it.price.0.to_string());
    let price = THEME.write(
        canvas,
        price.unwrap_or_default(),
        layout.price,
        layout.price_size,
    );
    (price.bold().colour(ink)).fit(PRICE_ROOM.min(rect.width - 2.0 * PRICE_MARGIN));
    if let Some(at) = layout.coin {
        canvas.sprite("icon-gold", at).scale(COIN_SCALE);
    }
    if let Some(key) = widget.key.filter(|_| rect.width >= ROOM_FOR_A_KEY) {
        let at = vec2(rect.right(), rect.y) + KEY_FROM_TOP_RIGHT;
        let legend = THEME.write(canvas, key.legend(), at, SMALL - 1.0);
        legend.colour(ink).opacity(KEY_OPACITY);
    }
}
