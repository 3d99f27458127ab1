//! The hall of fame: the best result on each of the nine levels, and its Escape button.

use igroteka_sdk::prelude::*;
use igroteka_sdk::shell::Page;

use super::chosen_level::{self, CLASSIC_LEVELS};
use super::style::{self, FADED_INK, RED};
use super::{Go, Listed, Play, campaign};
use crate::Zuma;

const ESCAPE: &str = "escape";
const ESCAPE_BUTTON: Rect = Rect::around(SCREEN.at_bottom(58.0), style::BUTTON);

/// The id prefix of the buttons that play the records' replays.
const WATCH: &str = "watch";
const WATCH_SIZE: Vec2 = Vec2::splat(46.0);
const WATCH_INSET: Vec2 = vec2(42.0, 42.0);

const FIRST_CELL: Rect = Rect::new(114.0, 112.0, 340.0, 150.0);
const CELL_GAP: f32 = 16.0;
const COLUMNS: usize = 3;
const TEXT_WIDTH: f32 = FIRST_CELL.width - 56.0;

/// The ticks in which the runner on the Escape button takes two steps.
const STRIDE_TICKS: u32 = 24;

pub struct Hall;

impl Page<Play> for Hall {
    fn name(&self) -> &'static str {
        "hall"
    }

    fn widgets(&self, zuma: &Zuma, profile: &Profile) -> Vec<Widget> {
        let escape = Widget::button(ESCAPE, ESCAPE_BUTTON, tr(ESCAPE));
        let levels = zuma.lobby.levels.iter().take(CLASSIC_LEVELS);
        let held = levels.filter(|it| campaign::record(&it.tag(), profile).is_some());
        let replays = held.map(|listed| {
            let cell = FIRST_CELL.cell(listed.index, COLUMNS, CELL_GAP);
            let rect = Rect::around(cell.corner() + cell.size() - WATCH_INSET, WATCH_SIZE);
            let button = Widget::item(WATCH, listed.index, rect, tr("watch-record"));
            button.icon("icon-watch").key(Key::for_item(listed.index))
        });
        let escape = escape.key(Key::ESCAPE).primary();
        [escape].into_iter().chain(replays).collect()
    }

    fn tick(&self, zuma: &mut Zuma, input: &Input, effects: &mut Effects) -> Option<Go> {
        if let Some(index) = input.pressed_item(WATCH) {
            effects.watch_record(zuma.lobby.levels[index].tag().id(input.profile()));
        }
        (input.pressed() == Some(ESCAPE) || input.key(Key::BACKSPACE)).then(|| {
            effects.sound("escape");
            zuma.lobby.common.just_won = None;
            Go::Back
        })
    }

    fn draw(&self, zuma: &Zuma, canvas: &mut Canvas) {
        style::draw_title(canvas, tr("hall"));
        for listed in zuma.lobby.levels.iter().take(CLASSIC_LEVELS) {
            let is_just_won = zuma.lobby.common.just_won == Some(listed.index);
            let bob = 4.0 * f32::from(is_just_won) * ease::wave(canvas.ticks(), 60);
            let cell = FIRST_CELL.cell(listed.index, COLUMNS, CELL_GAP);
            draw_cell(listed, cell.shifted(Vec2::Y * bob), canvas);
        }
    }

    fn draw_widget(&self, _: &Zuma, canvas: &mut Canvas, widget: &Widget, feel: Feel) {
        match widget.id.as_str() {
            ESCAPE => draw_escape(canvas, widget, feel),
            _ => style::draw_button(canvas, widget, feel),
        }
    }

    fn report(&self, zuma: &Zuma, profile: &Profile) -> Json {
        let levels = zuma.lobby.levels.iter().take(CLASSIC_LEVELS);
        let records = Vec::from_iter(levels.map(|it| campaign::record(&it.tag(), profile)));
        json!({ "phase": "hall", "records": records })
    }
}

fn draw_cell(listed: &Listed, cell: Rect, canvas: &mut Canvas) {
    let [heading, name, points] = [36.0, 72.0, 108.0].map(|y| cell.at_top(y));
    canvas.sprite("frame", cell.centre());
    let title = chosen_level::numbered_title(listed.index, listed.title());
    style::write(canvas, title, heading, 19.0)
        .colour(FADED_INK)
        .fit(TEXT_WIDTH);
    match campaign::record(&listed.tag(), &canvas.profile()) {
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

/// Draws the Escape button: a runner heading for a door, faster and nearer under the pointer.
fn draw_escape(canvas: &mut Canvas, widget: &Widget, feel: Feel) {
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
