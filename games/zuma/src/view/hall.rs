//! The hall of fame: the best result on each of the nine levels, and its Escape button.

use igroteka_sdk::prelude::*;
use igroteka_sdk::shell::Page;

use super::chosen_level::{self, CLASSIC_LEVELS};
use super::style::{self, FADED_INK, Line, RED};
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
/// The points keep clear of the replay's button.
const LOW_TEXT_WIDTH: f32 = FIRST_CELL.width - 140.0;
const HEADING: Line = Line::new(36.0, 19.0);
const HOLDER: Line = Line::new(72.0, 32.0);
const POINTS: Line = Line::new(108.0, 24.0);
const VACANT: Line = Line::new(90.0, 22.0);
const TO_CROWN: Vec2 = vec2(16.0, 6.0);
const CROWN_TILT: f32 = -0.45;
/// How far the cell of the level that was just won rises and falls.
const BOB: f32 = 4.0;
const BOB_TICKS: u32 = 60;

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
            let bob = BOB * f32::from(is_just_won) * ease::wave(canvas.ticks(), BOB_TICKS);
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
    canvas.sprite("frame", cell.centre());
    let title = chosen_level::numbered_title(listed.index, listed.title());
    HEADING
        .write(canvas, title, cell)
        .colour(FADED_INK)
        .fit(TEXT_WIDTH);
    let profile = canvas.profile();
    let Some(record) = campaign::record(&listed.tag(), &profile) else {
        let vacant = VACANT.write_plain(canvas, tr("vacant"), cell);
        vacant.colour(FADED_INK).fit(TEXT_WIDTH);
        return;
    };
    HOLDER
        .write(canvas, record.holder.as_str(), cell)
        .fit(TEXT_WIDTH);
    let points = tr("points").with("points", record.score);
    POINTS
        .write(canvas, points, cell)
        .colour(RED)
        .fit(LOW_TEXT_WIDTH);
    canvas
        .sprite("crown", cell.corner() + TO_CROWN)
        .angle(CROWN_TILT);
}

/// Draws the Escape button: a runner heading for a door, faster and nearer under the pointer.
fn draw_escape(canvas: &mut Canvas, widget: &Widget, feel: Feel) {
    const LABEL_WIDTH: f32 = 160.0;
    const LABEL_X: f32 = 106.0;
    const LABEL_SIZE: f32 = 30.0;
    /// These two are measured from the middle of the button's right edge.
    const TO_DOOR: Vec2 = vec2(-42.0, -12.0);
    const TO_RUNNER: Vec2 = vec2(-112.0, -8.0);
    const DASH: Vec2 = vec2(30.0, 0.0);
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
            rect.at_left(LABEL_X),
            LABEL_SIZE,
        );
        label.fit(LABEL_WIDTH);
        canvas.sprite("door", rect.at_right(0.0) + TO_DOOR);
        canvas.sprite(runner, rect.at_right(0.0) + TO_RUNNER + DASH * feel.hover);
    });
}
