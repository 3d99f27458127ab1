//! The hall of fame: the one best result of each of the nine levels, and a way to escape it.

use igroteka_sdk::prelude::*;

use super::shelf::{CAMPAIGN, Shelf};
use super::style::{self, FADED_INK, RED};
use super::{Go, LevelChoice, Screen};

const ESCAPE: &str = "escape";
const ESCAPE_BUTTON: Rect = Rect::around(SCREEN.at_bottom(58.0), style::BUTTON);

const FIRST_CELL: Rect = Rect::new(114.0, 112.0, 340.0, 150.0);
const CELL_GAP: f32 = 16.0;
const COLUMNS: usize = 3;
const TEXT_WIDTH: f32 = FIRST_CELL.width - 56.0;

/// The runner takes two steps in this long.
const STRIDE_TICKS: u32 = 24;

#[derive(Default, Serialize, Deserialize)]
pub struct Hall {
    /// The level that the player has come from winning.
    just_won: Option<usize>,
}

pub fn widgets() -> Vec<Widget> {
    vec![
        Widget::button(ESCAPE, ESCAPE_BUTTON, tr(ESCAPE))
            .key(Key::BACKSPACE)
            .primary(),
    ]
}

pub fn report(shelf: &Shelf, profile: &Profile) -> Json {
    let records = Vec::from_iter((0..CAMPAIGN).map(|index| shelf.record(index, profile)));
    json!({ "phase": "hall", "records": records })
}

impl Hall {
    pub fn after_winning(level: usize) -> Self {
        Self {
            just_won: Some(level),
        }
    }

    pub fn tick(&self, input: &Input, effects: &mut Effects) -> Option<Go> {
        input.pressed().filter(|&id| id == ESCAPE)?;
        effects.sound("escape");
        Some(Go::To(match self.just_won {
            Some(_) => Screen::Levels(LevelChoice::default()),
            None => Screen::Menu,
        }))
    }

    pub fn draw(&self, shelf: &Shelf, canvas: &mut Canvas) {
        style::draw_title(canvas, tr("hall"));
        for index in 0..CAMPAIGN {
            let bob = if self.just_won == Some(index) {
                4.0 * ease::wave(canvas.ticks(), 60)
            } else {
                0.0
            };
            let cell = FIRST_CELL
                .cell(index, COLUMNS, CELL_GAP)
                .shifted(Vec2::Y * bob);
            draw_cell(shelf, index, cell, canvas);
        }
    }
}

fn draw_cell(shelf: &Shelf, index: usize, cell: Rect, canvas: &mut Canvas) {
    let [heading, name, points] = [36.0, 72.0, 108.0].map(|y| cell.at_top(y));
    canvas.sprite("frame", cell.centre());
    let title = shelf.numbered_title(index);
    style::write(canvas, title, heading, 19.0)
        .colour(FADED_INK)
        .fit(TEXT_WIDTH);
    match shelf.record(index, &canvas.profile()) {
        Some(record) => {
            style::write(canvas, record.holder.as_str(), name, 32.0).fit(TEXT_WIDTH);
            style::write(
                canvas,
                tr("points").with("points", record.score),
                points,
                24.0,
            )
            .colour(RED);
            canvas
                .sprite("crown", cell.corner() + vec2(16.0, 6.0))
                .angle(-0.45);
        }
        None => {
            let vacant = canvas.text(tr("vacant"), name.midpoint(points)).size(22.0);
            vacant.colour(FADED_INK.faded(0.7)).fit(TEXT_WIDTH);
        }
    }
}

/// Someone runs for the door, and under the pointer runs faster and gets nearer.
pub fn draw_escape(canvas: &mut Canvas, widget: &Widget, feel: Feel) {
    const LABEL_WIDTH: f32 = 160.0;
    let rect = widget.rect;
    let stride_ticks = if feel.hover > 0.5 {
        STRIDE_TICKS / 2
    } else {
        STRIDE_TICKS
    };
    let runner = if ease::cycle(canvas.ticks(), stride_ticks) < 0.5 {
        "runner-1"
    } else {
        "runner-2"
    };
    style::draw_button_with(canvas, widget, feel, |canvas| {
        let label = style::write(
            canvas,
            widget.label.clone(),
            rect.at_left(LABEL_WIDTH * 0.66),
            30.0,
        );
        label.fit(LABEL_WIDTH);
        canvas.sprite("door", rect.at_right(42.0) - Vec2::Y * 12.0);
        canvas.sprite(
            runner,
            rect.at_right(112.0 - 30.0 * feel.hover) - Vec2::Y * 8.0,
        );
    });
}
