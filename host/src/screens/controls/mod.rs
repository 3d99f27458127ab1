//! The running game's controls, beside the host's own keys. Pressing a keycap rebinds that key.

mod gamepad;
mod rebinding;
mod row;

use gamepad::GamepadHelp;
use igroteka_sdk::canvas::Align;
use igroteka_sdk::ui::{Feel, KeyRow, Pager, Theme, Widget};
use igroteka_sdk::{Canvas, Input, Rect, Vec2, Words, tr, vec2};
use rebinding::Rebinding;
use row::{GAME_COLUMN, HOST_COLUMN, Row};

use super::layout::{self, BACK, GAP, MARGIN, Page, SMALL_SIZE};
use super::{Action, Screen, View};
use crate::Result;
use crate::feedback::Feedback;
use crate::plugins::PauseFacts;
use crate::render::Frame;
use crate::storage::Setting;

const HOST_ROWS: [KeyRow; 6] = [
    (&["Esc"], "keys-back-or-pause"),
    (&["F5"], "keys-quick-save"),
    (&["F9"], "keys-quick-load"),
    (&["F7"], "keys-rewind"),
    (&["F11"], "keys-full-screen"),
    (&["F12"], "keys-screenshot"),
];

/// The game's rows fill this many columns before they need another page.
const COLUMNS: usize = 2;
const ROWS: usize = 9;
const ROW_PITCH: f32 = 42.0;
const HEADING_SIZE: f32 = 18.0;
const NARROWEST: f32 = 760.0;
const FOOTER: f32 = 84.0;
const RESET: &str = "usual-keys";
const GAMEPAD: &str = "gamepad";
const BUTTON_SIZE: Vec2 = vec2(220.0, 44.0);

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

    /// The width that the game's rows take, and how many are in each column.
    fn grid(&self) -> (f32, usize) {
        let columns = self.rows.len().div_ceil(ROWS).min(COLUMNS);
        let rows = self.rows.len().div_ceil(columns.max(1));
        let width = columns as f32 * GAME_COLUMN.element_sum();
        (width, rows.clamp(HOST_ROWS.len(), ROWS))
    }

    fn page(&self) -> Page {
        let (games_width, rows) = self.grid();
        let width = games_width + HOST_COLUMN.element_sum();
        let height = Page::HEADER + (rows + 1) as f32 * ROW_PITCH + FOOTER;
        Page::sized((width + 2.0 * MARGIN).max(NARROWEST), height)
    }

    fn headings(&self) -> Rect {
        self.page()
            .first(self.page().inner_width(), 0.7 * ROW_PITCH)
    }

    fn placed_rows(&self, view: &View) -> Vec<Row> {
        let ((games_width, rows), headings) = (self.grid(), self.headings());
        let first = vec2(headings.x, headings.bottom() + 0.7 * ROW_PITCH);
        let seam = |across: f32, row: usize| first + vec2(across, row as f32 * ROW_PITCH);
        let shown = &self.rows[self.pager.shown(self.rows.len(), COLUMNS * ROWS)];
        let of_game = shown.iter().enumerate().map(|(place, (caps, words))| {
            let across = (place / rows) as f32 * GAME_COLUMN.element_sum() + GAME_COLUMN.x;
            Row::new(
                game_of(view),
                caps,
                words.clone(),
                seam(across, place % rows),
                view,
            )
        });
        let of_host = HOST_ROWS
            .into_iter()
            .enumerate()
            .map(|(row, (caps, message))| {
                Row::new(
                    None,
                    caps,
                    tr(message),
                    seam(games_width + HOST_COLUMN.x, row),
                    view,
                )
            });
        of_game.chain(of_host).collect()
    }

    fn draw_heading(&self, canvas: &mut Canvas, words: Words, rect: Rect) {
        let heading = self
            .theme
            .write(canvas, words, rect.at_left(0.0), HEADING_SIZE);
        heading.bold().align(Align::Left).fit(rect.width);
        let start = vec2(rect.x, rect.bottom());
        canvas.line([start, start + Vec2::X * rect.width], 1.5, self.theme.edge);
    }

    fn footer(&self) -> Rect {
        let Page(page) = self.page();
        Rect::new(
            page.x + MARGIN,
            page.bottom() - FOOTER,
            page.width - 2.0 * MARGIN,
            FOOTER,
        )
    }
}

fn game_of(view: &View) -> Option<&'static str> {
    view.session.map(|session| session.instance().game().id)
}

impl Screen for Controls {
    fn name(&self) -> Option<&'static str> {
        Some("controls")
    }

    fn theme(&self) -> Theme {
        self.theme
    }

    fn widgets(&self, view: &View) -> Vec<Widget> {
        let page = self.page();
        let pager = layout::page_buttons(self.pages(), page.header().at_right(0.0));
        let caps = self.placed_rows(view).into_iter().flat_map(|row| row.caps);
        let caps = caps.filter_map(|cap| Some(Widget::button(cap.id()?, cap.rect, cap.name)));
        let reset = Rect::around(self.footer().at_right(BUTTON_SIZE.x / 2.0), BUTTON_SIZE);
        let gamepad = reset.shifted(Vec2::NEG_X * (BUTTON_SIZE.x + GAP));
        let buttons = [(GAMEPAD, gamepad), (RESET, reset)];
        let buttons = buttons.map(|(id, rect)| Widget::button(id, rect, tr(id)));
        let others = pager.chain(caps).chain(buttons);
        [page.back()].into_iter().chain(others).collect()
    }

    fn tick(&mut self, input: &Input, view: &View, _: &mut Feedback) -> Option<Action> {
        let pages = self.pages();
        layout::turn_pages(&mut self.pager, pages, input);
        match input.pressed()? {
            BACK => Some(Action::Back),
            GAMEPAD => Some(Action::open(GamepadHelp(self.theme))),
            RESET => Some(Action::Change(Setting::UsualKeys(game_of(view)?))),
            id => self.placed_rows(view).into_iter().find_map(|row| {
                let cap = row
                    .caps
                    .into_iter()
                    .find(|cap| cap.id().as_deref() == Some(id))?;
                let purpose = view
                    .session?
                    .instance()
                    .pack()
                    .say(&row.words, view.language);
                Some(Action::open(Rebinding::new(
                    self.theme,
                    row.game,
                    purpose,
                    cap.meanings,
                )))
            }),
        }
    }

    fn draw(&self, view: &View, frame: &mut Frame) {
        let Some(instance) = view.session.map(|session| session.instance()) else {
            return;
        };
        let (headings, (games_width, _), theme) = (self.headings(), self.grid(), self.theme);
        frame.draw(view.pack, |canvas| {
            self.page().draw_in(&theme, canvas, tr("controls"));
            let of_host = headings.overlap(headings.shifted(Vec2::X * games_width));
            self.draw_heading(canvas, tr("keys-of-host"), of_host);
            if !self.rows.is_empty() {
                let title = instance.game().title(view.language);
                let width = games_width - MARGIN;
                self.draw_heading(canvas, title.into(), Rect { width, ..headings });
            }
            let footer = self.footer();
            let room = vec2(
                footer.width - 2.0 * (BUTTON_SIZE.x + GAP),
                footer.height - 2.0 * GAP,
            );
            let note = theme.write(canvas, tr("controls-note"), footer.at_left(0.0), SMALL_SIZE);
            note.align(Align::Left).within(room);
        });
        for row in self.placed_rows(view) {
            let (pack, room) = match row.game {
                Some(_) => (instance.pack(), GAME_COLUMN.y),
                None => (view.pack, HOST_COLUMN.y),
            };
            frame.draw(pack, |canvas| {
                theme.draw_key_row(canvas, &[""; 0], row.words, row.seam, room);
                for cap in row.caps {
                    theme.draw_keycap(canvas, &cap.name, cap.rect);
                }
            });
        }
    }

    fn draw_widget(
        &self,
        widget: &Widget,
        feel: Feel,
        view: &View,
        frame: &mut Frame,
    ) -> Result<()> {
        frame.draw(view.pack, |canvas| match widget.id.starts_with("key-") {
            true => {
                let ring = canvas.rounded(widget.rect.inset(-2.0), 7.0);
                ring.outline(3.0, self.theme.accent).opacity(feel.hover);
            }
            false => self.theme.draw_bold_button(canvas, widget, feel),
        });
        Ok(())
    }
}
