//! What the end of the last level adds: the whole career's statistics, and confetti.

use igroteka_sdk::prelude::*;

use crate::rules::{Colour, GOALS, Totals};
use crate::view::play::bar::FIELD;
use crate::view::style::{self, BRASS, FADED_CREAM, HEADING, SMALL, THEME};

const COLUMNS: usize = 3;
const HEADING_HEIGHT: f32 = 22.0;

pub fn draw_totals(totals: &Totals, room: Rect, canvas: &mut Canvas) {
    const HEADING_Y: f32 = 6.0;
    const FIGURE_Y: f32 = 17.0;
    const NAME_RISE: f32 = 12.0;
    let stars: u32 = totals.stars.iter().map(|&(_, stars)| stars).sum();
    let figures = [
        (
            format!("{stars} / {}", GOALS * totals.stars.len() as u32),
            tr("career-stars"),
        ),
        (totals.trains.to_string(), tr("career-trains")),
        (totals.wagons.to_string(), tr("career-wagons")),
        (totals.on_time.to_string(), tr("career-on-time")),
        (totals.specials.to_string(), tr("career-specials")),
        (totals.wrecks.to_string(), tr("career-wrecks")),
    ];
    let heading = tr("career").with("levels", totals.stars.len());
    THEME
        .write(canvas, heading, room.at_top(HEADING_Y), SMALL + 2.0)
        .bold();
    let size = vec2(
        room.width / COLUMNS as f32,
        (room.height - HEADING_HEIGHT) / 2.0,
    );
    let first = Rect::new(room.x, room.y + HEADING_HEIGHT, size.x, size.y);
    for (place, (figure, name)) in figures.into_iter().enumerate() {
        let cell = first.cell(place, COLUMNS, 0.0);
        let figure = THEME.write(canvas, figure, cell.at_top(FIGURE_Y), HEADING);
        figure.bold().colour(BRASS).fit(cell.width);
        let name = THEME.write(canvas, name, cell.at_bottom(NAME_RISE), SMALL);
        name.colour(FADED_CREAM).fit(cell.width);
    }
}

/// Draws confetti that falls on both sides of the result panel.
pub fn draw_confetti(canvas: &mut Canvas) {
    const PIECES: usize = 70;
    const STRIP: f32 = 170.0;
    const SWAY: f32 = 12.0;
    let mut rng = Rng::seed_from_u64(0);
    for colour in Colour::ALL.into_iter().cycle().take(PIECES) {
        let (period, head_start) = (rng.random_range(260..480), rng.random_range(0..480));
        let ticks = canvas.ticks() + head_start;
        let x = rng.random_range(-STRIP..STRIP).rem_euclid(FIELD.width);
        let at = vec2(
            x + SWAY * ease::wave(ticks, 90),
            FIELD.height * ease::cycle(ticks, period),
        );
        let size = vec2(8.0, (6.0 + 4.0 * ease::wave(ticks, 34)).round());
        let piece = canvas.rect(Rect::around((FIELD.corner() + at).round(), size));
        piece.fill(style::paint(colour));
    }
}
