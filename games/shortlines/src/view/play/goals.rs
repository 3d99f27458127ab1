//! The three goals: as stars in the upper strip, and in full on a card that hangs from it.

use igroteka_sdk::prelude::*;

use crate::rules::{Career, Progress, Railway};
use crate::view::style::{BODY, BRASS, CREAM, FADED_CREAM, HEADING, SMALL, THEME, draw_star};
use crate::view::wording;

const CARD_WIDTH: f32 = 560.0;
/// Between the upper strip and the card.
const CARD_GAP: f32 = 12.0;
const PADDING: f32 = 18.0;
const TITLE_HEIGHT: f32 = 34.0;
const BRIEF_HEIGHT: f32 = 104.0;
const ROW_HEIGHT: f32 = 34.0;
/// A level's card shows by itself for this long. A scenario's waits until the player acts.
const OPENING_TICKS: u32 = 8 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Card {
    #[default]
    Hidden,
    /// Shown by itself at the start of a level. The card takes no clicks.
    Opening { ticks: u32 },
    /// Opened by the player.
    Open,
}

impl Card {
    /// `has_acted` says that the player has pressed something, or clicked on the field.
    pub fn tick(&mut self, is_toggled: bool, has_acted: bool, is_time_running: bool) {
        *self = match *self {
            Self::Hidden if is_toggled => Self::Open,
            _ if is_toggled || has_acted => Self::Hidden,
            Self::Opening {
                ticks: OPENING_TICKS..,
            } => Self::Hidden,
            Self::Opening { ticks } => Self::Opening {
                ticks: ticks + u32::from(is_time_running),
            },
            unchanged => unchanged,
        };
    }

    pub fn presence(self) -> f32 {
        const FADE_TICKS: u32 = 20;
        match self {
            Self::Hidden => 0.0,
            Self::Opening { ticks } => {
                ease::progress(OPENING_TICKS.saturating_sub(ticks), FADE_TICKS)
            }
            Self::Open => 1.0,
        }
    }
}

/// Returns the card's rectangle.
pub fn draw_card(career: &Career, field_top: f32, canvas: &mut Canvas) -> Rect {
    const TITLE_Y: f32 = 8.0;
    let (brief, goals) = (wording::brief(career), career.railway.goals());
    let brief_height = if brief.is_some() { BRIEF_HEIGHT } else { 0.0 };
    let height = TITLE_HEIGHT + brief_height + goals.len() as f32 * ROW_HEIGHT + 1.5 * PADDING;
    let card = Rect::new(
        (SCREEN.width - CARD_WIDTH) / 2.0,
        field_top + CARD_GAP,
        CARD_WIDTH,
        height,
    );
    let inside = card.inset(PADDING);
    THEME.draw_sign(canvas, card);
    let title = THEME.write(
        canvas,
        wording::place(career),
        inside.at_top(TITLE_Y),
        HEADING,
    );
    title.bold().colour(BRASS).fit(inside.width);
    let top = inside.y + TITLE_HEIGHT - PADDING / 3.0;
    if let Some(brief) = brief {
        let room = Rect::new(inside.x, top, inside.width, BRIEF_HEIGHT - PADDING / 3.0);
        THEME
            .write(canvas, brief, room.centre(), BODY - 1.0)
            .within(room.size());
    }
    let first = Rect::new(inside.x, top + brief_height, inside.width, ROW_HEIGHT);
    for (place, progress) in goals.into_iter().enumerate() {
        draw_row(progress, first.below(place, 0.0), canvas);
    }
    card
}

pub fn draw_closing_note(card: Rect, canvas: &mut Canvas) {
    let note = THEME.write(canvas, tr("goals-close"), card.at_bottom(-PADDING), SMALL);
    note.colour(FADED_CREAM).plate(THEME.panel);
}

/// A star, the goal in words, and how far it has got.
pub fn draw_row(progress: Progress, row: Rect, canvas: &mut Canvas) {
    const STAR_X: f32 = 14.0;
    const STAR_SCALE: f32 = 0.55;
    const STAR_ROOM: f32 = 36.0;
    const COUNT_ROOM: f32 = 74.0;
    draw_star(canvas, progress.is_met(), row.at_left(STAR_X), STAR_SCALE);
    let words = wording::goal(progress.goal);
    let words = THEME.write(canvas, words, row.at_left(STAR_ROOM), BODY - 1.0);
    (words.align(Align::Left)).within(vec2(row.width - STAR_ROOM - COUNT_ROOM, row.height));
    let count = format!("{} / {}", progress.count, progress.goal.target);
    let colour = if progress.is_met() {
        BRASS
    } else {
        FADED_CREAM
    };
    let count = THEME.write(canvas, count, row.at_right(0.0), SMALL + 1.0);
    (count.align(Align::Right).bold().colour(colour)).fit(COUNT_ROOM);
}

/// Draws the face of the goals button: each star, over a gauge of its progress.
pub fn draw_gauges(railway: &Railway, button: Rect, canvas: &mut Canvas) {
    const STAR_Y: f32 = 19.0;
    const STAR_SCALE: f32 = 0.5;
    const GAUGE_RISE: f32 = 9.0;
    const PITCH: f32 = 30.0;
    const GAUGE: Vec2 = vec2(24.0, 4.0);
    for (place, progress) in railway.goals().into_iter().enumerate() {
        let aside = Vec2::X * (place as f32 - 1.0) * PITCH;
        draw_star(
            canvas,
            progress.is_met(),
            button.at_top(STAR_Y) + aside,
            STAR_SCALE,
        );
        let gauge = Rect::around(button.at_bottom(GAUGE_RISE) + aside, GAUGE);
        let share = (progress.count as f32 / progress.goal.target as f32).min(1.0);
        let width = (GAUGE.x * share).floor();
        canvas.rect(gauge).fill(THEME.panel);
        let colour = if progress.is_met() { BRASS } else { CREAM };
        canvas.rect(Rect { width, ..gauge }).fill(colour);
    }
}
