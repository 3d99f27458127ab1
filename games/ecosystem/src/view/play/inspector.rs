//! The card under the panel, which shows the chosen object.

use igroteka_sdk::prelude::*;

use super::run::Run;
use crate::rules::{Body, Class, Who, World};
use crate::view::style::{self, BODY, FADED_INK, SMALL, THEME};
use crate::wording;

const CARD: Rect = Rect::new(984.0, 598.0, 284.0, 110.0);
const PICTURE: Vec2 = CARD.at_left(44.0);
const TEXT: Rect = CARD.part(Rect::new(86.0, 8.0, 188.0, 94.0));
const NAME: Rect = TEXT.part(Rect::new(0.0, 0.0, TEXT.width, 26.0));
const FIRST_VITAL: Rect = TEXT.part(Rect::new(0.0, 28.0, 94.0, 24.0));
const ICON_WIDTH: f32 = 24.0;
const NOTES: Rect = TEXT.part(Rect::new(0.0, 54.0, TEXT.width, 40.0));

pub fn draw(chosen: Option<Who>, run: &Run, canvas: &mut Canvas) {
    THEME.draw_panel(canvas, CARD);
    let Some(who) = chosen else {
        canvas.sprite("tool-look", PICTURE);
        return draw_note(canvas, tr("inspector-advice"), TEXT);
    };
    let (world, body) = (&run.world, run.world.objects.find(who.id));
    style::portrait(canvas, world.book.kind(who.kind), PICTURE).opacity(if body.is_some() {
        1.0
    } else {
        0.35
    });
    style::write_left(
        canvas,
        wording::who(&world.book, who),
        NAME.at_left(0.0),
        BODY + 2.0,
    )
    .bold()
    .fit(NAME.width);
    match body {
        Some(body) => draw_facts(world, body, canvas),
        None => draw_note(canvas, tr("inspector-gone"), TEXT),
    }
}

fn draw_facts(world: &World, body: &Body, canvas: &mut Canvas) {
    let is_alive = world.book.kind(body.kind).class != Class::Thing;
    let health = is_alive.then(|| ("health", Words::from(body.health.to_string())));
    let sex = body.sex.name().map(|sex| (sex, tr(format!("fact-{sex}"))));
    for (column, (icon, words)) in health.into_iter().chain(sex).enumerate() {
        let rect = FIRST_VITAL.beside(column, 0.0);
        canvas
            .sprite(format!("icon-{icon}"), rect.at_left(ICON_WIDTH / 3.0))
            .scale(std::f32::consts::FRAC_1_SQRT_2);
        style::write_left(canvas, words, rect.at_left(ICON_WIDTH), BODY)
            .fit(rect.width - ICON_WIDTH);
    }
    let place = tr("inspector-at").with("at", wording::cell(body.at));
    let joined = |first, second| tr("facts").with("first", first).with("second", second);
    let notes = wording::circumstances(world, body).fold(place, joined);
    draw_note(canvas, notes, if is_alive { NOTES } else { TEXT });
}

fn draw_note(canvas: &mut Canvas, words: Words, room: Rect) {
    style::write_left(canvas, words, room.at_left(0.0), SMALL)
        .colour(FADED_INK)
        .within(room.size());
}
