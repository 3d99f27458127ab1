//! A creature's card: its picture, health, speed and price, its ability, and what beats it.

use igroteka_sdk::prelude::*;

use crate::rules::{Breed, Kind, Kinds};
use crate::view::looks::CreatureLook;
use crate::view::style::{self, BODY, FADED_CREAM, GOLD, GREEN, SMALL, THEME};
use crate::view::wording;

pub const SIZE: Vec2 = vec2(392.0, 132.0);

const PORTRAIT: Vec2 = vec2(54.0, SIZE.y / 2.0);
const PORTRAIT_RADIUS: f32 = 42.0;
const TO_CREATURE: Vec2 = vec2(0.0, 6.0);
const CREATURE_SCALE: f32 = 1.3;
const TEXT_X: f32 = 108.0;
const TEXT_WIDTH: f32 = SIZE.x - TEXT_X - 10.0;
const NAME: Rect = Rect::new(TEXT_X, 8.0, TEXT_WIDTH, 24.0);
/// The rooms for the health, the speed and the price.
const FIGURES: [Rect; 3] = [
    Rect::new(TEXT_X, 35.0, 76.0, 20.0),
    Rect::new(TEXT_X + 80.0, 35.0, 76.0, 20.0),
    Rect::new(TEXT_X + 160.0, 35.0, 76.0, 20.0),
];
/// The same for a creature on the road, whose health is two numbers.
const LIVE_FIGURES: [Rect; 3] = [
    Rect::new(TEXT_X, 35.0, 136.0, 20.0),
    Rect::new(TEXT_X + 140.0, 35.0, 64.0, 20.0),
    Rect::new(TEXT_X + 208.0, 35.0, 64.0, 20.0),
];
const ABILITY: Rect = Rect::new(TEXT_X, 58.0, TEXT_WIDTH, 46.0);
const WEAKNESS: Rect = Rect::new(TEXT_X, 104.0, TEXT_WIDTH, 20.0);

/// What a card shows: the figures of a kind, or of one creature as it is now.
pub struct CreatureCard {
    pub kind: Kind,
    pub breed: Breed,
    /// `None` on the card of a kind.
    pub health_left: Option<u32>,
    pub speed: u32,
}

impl CreatureCard {
    pub fn of(kind: Kind, breed: Breed) -> Self {
        Self {
            kind,
            breed,
            health_left: None,
            speed: breed.speed.0,
        }
    }

    /// Draws the health, the speed and the price, each in its own rectangle.
    pub fn draw_figures(&self, canvas: &mut Canvas, rooms: [Rect; 3]) {
        let health = match (self.health_left, self.breed.health.0) {
            (Some(left), full) => format!("{left} / {full}"),
            (None, full) => full.to_string(),
        };
        style::draw_stat(canvas, "lives", health, rooms[0]);
        style::draw_stat(canvas, "speed", self.speed.to_string(), rooms[1]);
        style::draw_stat(canvas, "gold", self.breed.price.0.to_string(), rooms[2]);
    }

    pub fn draw_ability(&self, canvas: &mut Canvas, kinds: &Kinds, room: Rect) {
        let words = wording::abilities(kinds, self.kind, &self.breed.ability);
        let words = THEME.write(
            canvas,
            words,
            room.at_left(0.0),
            (room.height / 2.6).max(SMALL),
        );
        words.align(Align::Left).within(room.size());
    }

    /// Draws the card's contents, without a background. `rect` may be wider than [`SIZE`].
    pub fn draw(&self, canvas: &mut Canvas, kinds: &Kinds, rect: Rect) {
        let portrait = rect.corner() + PORTRAIT;
        canvas.circle(portrait, PORTRAIT_RADIUS).fill(FADED_CREAM);
        CreatureLook::of(kinds, self.kind).draw_portrait(
            canvas,
            portrait + TO_CREATURE,
            CREATURE_SCALE,
        );
        let name = wording::unit(kinds, self.kind);
        let name = THEME.write(canvas, name, rect.part(NAME).at_left(0.0), BODY + 2.0);
        name.bold().colour(GOLD).align(Align::Left).fit(NAME.width);
        let figures = self.health_left.map_or(FIGURES, |_| LIVE_FIGURES);
        self.draw_figures(canvas, figures.map(|it| rect.part(it)));
        let width = ABILITY.width + rect.width - SIZE.x;
        self.draw_ability(canvas, kinds, rect.part(Rect { width, ..ABILITY }));
        if let Some(tower) = self.breed.weakness {
            let words = tr("weakness").with("tower", wording::tower(kinds, tower));
            let words = THEME.write(canvas, words, rect.part(WEAKNESS).at_left(0.0), SMALL);
            (words.bold().colour(GREEN).align(Align::Left)).fit(WEAKNESS.width);
        }
    }
}
