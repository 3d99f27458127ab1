//! The list of the running game's controls, beside the host's own keys.

use igroteka_sdk::canvas::Align;
use igroteka_sdk::ui::{Feel, KeyRow, Pager, Theme, Widget};
use igroteka_sdk::{Canvas, Input, Rect, Vec2, Words, tr, vec2};

use super::layout::{self, BACK, MARGIN, Page};
use super::{Action, Screen, View};
use crate::Result;
use crate::feedback::Feedback;
use crate::plugins::PauseFacts;
use crate::render::Frame;

const HOST_ROWS: [KeyRow; 5] = [
    (&["Esc"], "keys-back-or-pause"),
    (&["F5"], "keys-quick-save"),
    (&["F9"], "keys-quick-load"),
    (&["F7"], "keys-rewind"),
    (&["F11"], "keys-full-screen"),
];

/// The game's rows fill this many columns before they need another page.
const COLUMNS: usize = 2;
const ROWS: usize = 9;
const ROW_PITCH: f32 = 42.0;
const HEADING_SIZE: f32 = 18.0;
/// The room for a row's caps, and for its words.
const GAME_COLUMN: Vec2 = vec2(170.0, 280.0);
const HOST_COLUMN: Vec2 = vec2(50.0, 230.0);
const NARROWEST: f32 = 460.0;

pub struct Controls {
    theme: Theme,
    rows: Vec<(Vec<String>, Words)>,
    pager: Pager,
}

impl Controls {
    pub fn new(facts: &PauseFacts) -> Self {
        Self {
            theme: facts.theme,
            rows: facts.controls.clone(),
            pager: Pager::default(),
        }
    }

    fn pages(&self) -> usize {
        self.rows.len().div_ceil(COLUMNS * ROWS)
    }

    /// How many columns the game's rows take, and how many rows are in each.
    fn grid(&self) -> (usize, usize) {
        let columns = self.rows.len().div_ceil(ROWS).min(COLUMNS);
        let rows = self.rows.len().div_ceil(columns.max(1));
        (columns, rows.clamp(HOST_ROWS.len(), ROWS))
    }

    fn page(&self) -> Page {
        let (columns, rows) = self.grid();
        let width = columns as f32 * GAME_COLUMN.element_sum() + HOST_COLUMN.element_sum();
        let height = Page::HEADER + (rows + 1) as f32 * ROW_PITCH + MARGIN / 2.0;
        Page::sized((width + 2.0 * MARGIN).max(NARROWEST), height)
    }

    /// Draws a heading over a line, and returns where the first row begins.
    fn draw_heading(&self, canvas: &mut Canvas, words: Words, rect: Rect) -> Vec2 {
        let heading = self
            .theme
            .write(canvas, words, rect.at_left(0.0), HEADING_SIZE);
        heading.bold().align(Align::Left).fit(rect.width);
        let start = vec2(rect.x, rect.bottom());
        canvas.line([start, start + Vec2::X * rect.width], 1.5, self.theme.edge);
        start + Vec2::Y * 0.7 * ROW_PITCH
    }
}

impl Screen for Controls {
    fn name(&self) -> Option<&'static str> {
        Some("controls")
    }

    fn theme(&self) -> Theme {
        self.theme
    }

    fn widgets(&self, _: &View) -> Vec<Widget> {
        let page = self.page();
        let pager = layout::page_buttons(self.pages(), page.header().at_right(0.0));
        [page.back()].into_iter().chain(pager).collect()
    }

    fn tick(&mut self, input: &Input, _: &View, _: &mut Feedback) -> Option<Action> {
        let pages = self.pages();
        layout::turn_pages(&mut self.pager, pages, input);
        (input.pressed()? == BACK).then_some(Action::Back)
    }

    fn draw(&self, view: &View, frame: &mut Frame) {
        let Some(instance) = view.session.map(|session| session.instance()) else {
            return;
        };
        let (page, (columns, rows), theme) = (self.page(), self.grid(), self.theme);
        let games_width = columns as f32 * GAME_COLUMN.element_sum();
        let heading = page.first(page.inner_width(), 0.7 * ROW_PITCH);
        let row_at = |first: Vec2, row: usize| first + Vec2::Y * row as f32 * ROW_PITCH;
        frame.draw(view.pack, |canvas| {
            page.draw_in(&theme, canvas, tr("controls"));
            let heading = heading.overlap(heading.shifted(Vec2::X * games_width));
            let first = self.draw_heading(canvas, tr("keys-of-host"), heading);
            for (row, (caps, message)) in HOST_ROWS.into_iter().enumerate() {
                let seam = row_at(first, row) + Vec2::X * HOST_COLUMN.x;
                theme.draw_key_row(canvas, caps, tr(message), seam, HOST_COLUMN.y);
            }
        });
        if self.rows.is_empty() {
            return;
        }
        frame.draw(instance.pack(), |canvas| {
            let heading = Rect {
                width: games_width - MARGIN,
                ..heading
            };
            let title = instance.game().title(view.language);
            let first = self.draw_heading(canvas, title.into(), heading);
            let shown = &self.rows[self.pager.shown(self.rows.len(), COLUMNS * ROWS)];
            for (place, (caps, words)) in shown.iter().enumerate() {
                let across = (place / rows) as f32 * GAME_COLUMN.element_sum() + GAME_COLUMN.x;
                let seam = row_at(first, place % rows) + Vec2::X * across;
                theme.draw_key_row(canvas, caps, words.clone(), seam, GAME_COLUMN.y);
            }
        });
    }

    fn draw_widget(
        &self,
        widget: &Widget,
        feel: Feel,
        view: &View,
        frame: &mut Frame,
    ) -> Result<()> {
        frame.draw(view.pack, |canvas| {
            self.theme.draw_bold_button(canvas, widget, feel)
        });
        Ok(())
    }
}
