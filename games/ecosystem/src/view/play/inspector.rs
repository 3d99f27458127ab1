//! The card under the panel, which shows the chosen object, or else some advice.

use igroteka_sdk::prelude::*;

use super::advice::Advice;
use super::panel::CARD;
use super::run::Run;
use crate::rules::{Body, Cause, Event, What, Who, World};
use crate::view::style::{self, BODY, FADED_INK, SMALL, THEME, TINY};
use crate::wording;

const PICTURE: Vec2 = CARD.part(Rect::new(0.0, 0.0, 88.0, 92.0)).centre();
const PLACE: Rect = CARD.part(Rect::new(4.0, 82.0, 80.0, 20.0));
const TEXT: Rect = CARD.part(Rect::new(86.0, 8.0, 190.0, 94.0));
const NAME: Rect = TEXT.part(Rect::new(0.0, 0.0, TEXT.width, 26.0));
const FIRST_VITAL: Rect = TEXT.part(Rect::new(0.0, 28.0, 94.0, 24.0));
const NAME_SIZE: f32 = 18.0;
const GONE_OPACITY: f32 = 0.35;
const ICON_WIDTH: f32 = 22.0;
const NOTES: Rect = TEXT.part(Rect::new(0.0, 54.0, TEXT.width, 40.0));
const MOST_NOTES: usize = 8;

/// The object that is on show.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Chosen {
    pub who: Who,
    /// The object's last notable event since it was chosen.
    news: Option<Event>,
}

impl Chosen {
    pub fn new(who: Who, run: &Run) -> Self {
        let mut chosen = Self { who, news: None };
        chosen.catch_up(run);
        chosen
    }

    pub fn fits(&self, world: &World) -> bool {
        world.book.ids().contains(&self.who.kind) && self.news.is_none_or(|event| event.fits(world))
    }

    /// Updates `news` from the last turn. For a death it keeps the event that caused it.
    pub fn catch_up(&mut self, run: &Run) {
        let own = run
            .events
            .iter()
            .filter(|event| event.involves(self.who.id));
        let own = Vec::from_iter(own);
        self.news = match own[..] {
            [.., last] if last.cause == Some(Cause::Age) => Some(*last),
            [.., cause, last] if last.what == What::Die => Some(*cause),
            _ => own
                .into_iter()
                .rfind(|event| !event.what.is_routine())
                .copied()
                .or(self.news),
        };
    }
}

pub fn draw_advice(advice: Advice, canvas: &mut Canvas) {
    canvas.sprite(advice.sprite, vec2(PICTURE.x, CARD.centre().y));
    draw_note(canvas, advice.words, TEXT);
}

pub fn draw(Chosen { who, news }: Chosen, world: &World, canvas: &mut Canvas) {
    let body = world.objects.find(who.id);
    let opacity = body.map_or(GONE_OPACITY, |_| 1.0);
    style::portrait(canvas, world.book.kind(who.kind), PICTURE, 1.0).opacity(opacity);
    style::write_left(
        canvas,
        wording::who(&world.book, who),
        NAME.at_left(0.0),
        NAME_SIZE,
    )
    .bold()
    .fit(NAME.width);
    match body {
        Some(body) => draw_vitals(world, body, canvas),
        None => {
            _ = style::write_left(canvas, tr("inspector-gone"), FIRST_VITAL.at_left(0.0), BODY)
                .fit(TEXT.width)
        }
    }
    let circumstances = body
        .into_iter()
        .flat_map(|body| wording::circumstances(world, body))
        .map(|(fact, value)| wording::fact(&world.book, fact, value.to_string().into()))
        .take(MOST_NOTES);
    let notes = circumstances
        .reduce(|first, second| tr("facts").with("first", first).with("second", second));
    if let Some(notes) = notes.or(news.map(|event| wording::event(&world.book, &event))) {
        draw_note(canvas, notes, NOTES);
    }
}

fn draw_vitals(world: &World, body: &Body, canvas: &mut Canvas) {
    let is_alive = world.book.kind(body.kind).is_creature();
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
    THEME
        .write(canvas, wording::cell(body.at), PLACE.centre(), TINY)
        .colour(FADED_INK)
        .fit(PLACE.width);
}

fn draw_note(canvas: &mut Canvas, words: Words, room: Rect) {
    style::write_left(canvas, words, room.at_left(0.0), SMALL)
        .colour(FADED_INK)
        .within(room.size());
}
