//! The player's own maps, as cards with a picture.

use igroteka_sdk::prelude::*;

use super::{buttons, campaign, load_error};
use crate::view::style::{self, BODY, HEADING, INK, THEME};
use crate::view::{Listed, Lobby, scene};

const FIRST_CARD: Rect = Rect::new(40.0, 112.0, 384.0, 504.0);
const CARD_GAP: f32 = 24.0;
const CARDS: usize = 3;

const NAME_Y: f32 = 34.0;
const PICTURE: Rect = Rect::new(16.0, 64.0, 352.0, 158.4);
const PICTURE_RADIUS: f32 = 4.0;
const PICTURE_RIM: f32 = 3.0;
const FIRST_ROW: Rect = Rect::new(16.0, 240.0, 352.0, 56.0);
const ROW_GAP: f32 = 8.0;

pub fn pages(lobby: &Lobby) -> usize {
    let maps = lobby.levels.len().saturating_sub(campaign::MAPS);
    maps.div_ceil(CARDS)
}

/// Each map on a page, and where its card is.
fn cards(lobby: &Lobby, page: usize) -> impl Iterator<Item = (&Listed, Rect)> {
    let shown = lobby.levels.iter().skip(campaign::MAPS + page * CARDS);
    shown.zip((0..CARDS).map(|place| FIRST_CARD.beside(place, CARD_GAP)))
}

pub fn widgets(lobby: &Lobby, page: usize) -> Vec<Widget> {
    let of_card = |(listed, card): (&Listed, Rect)| {
        let rects = [0, 1, 2, 3].map(|row| card.part(FIRST_ROW).below(row, ROW_GAP));
        let refusal = load_error(lobby, listed).map(|_| tr("map-broken"));
        let [easy, normal, hard, endless] = buttons(listed, rects, refusal);
        match card == FIRST_CARD {
            true => [easy, normal.primary(), hard, endless],
            false => [easy, normal, hard, endless],
        }
    };
    cards(lobby, page).flat_map(of_card).collect()
}

pub fn draw(lobby: &Lobby, page: usize, canvas: &mut Canvas) {
    for (listed, card) in cards(lobby, page) {
        THEME.draw_sign(canvas, card);
        let name = THEME.write(canvas, listed.title(), card.at_top(NAME_Y), HEADING + 4.0);
        name.bold().fit(PICTURE.width);
        let picture = card.part(PICTURE);
        match load_error(lobby, listed).map_or_else(|| listed.level(), Err) {
            Ok(file) => scene::draw_miniature(file.without_addons(), picture, canvas),
            Err(cause) => {
                let cause = THEME.write(canvas, cause, picture.centre(), BODY);
                cause.within(picture.size());
            }
        }
        canvas
            .rounded(picture, PICTURE_RADIUS)
            .outline(PICTURE_RIM, INK);
    }
}

pub fn draw_face(canvas: &mut Canvas, widget: &Widget, ink: Rgba, stars: f32) {
    const MARGIN: f32 = 22.0;
    const STAR: f32 = 38.0;
    let rect = widget.rect;
    let label = THEME.write(canvas, widget.label.clone(), rect.at_left(MARGIN), HEADING);
    label.colour(ink).bold().align(Align::Left);
    style::draw_stars(canvas, stars, rect.at_right(MARGIN + 1.3 * STAR), STAR);
}
