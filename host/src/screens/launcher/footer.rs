//! The foot of the launcher: the home's folders, and a line for each refused library.

use std::path::Path;

use igroteka_sdk::canvas::Align;
use igroteka_sdk::ui::Widget;
use igroteka_sdk::{Canvas, Input, Key, Rect, Rgba, SCREEN, Vec2, Words, tr, vec2};

use crate::plugins::Catalog;
use crate::screens::THEME;
use crate::screens::layout::{GAP, MARGIN, QUIET, SMALL_SIZE};

const FOLDER_LINE: Rect = Rect::new(
    MARGIN,
    SCREEN.height - 38.0,
    SCREEN.width - 2.0 * MARGIN,
    26.0,
);
const MOST_LINES: usize = 3;
const ICON_WIDTH: f32 = 20.0;
const ICON_SCALE: f32 = ICON_WIDTH / 24.0;
const MORE: Vec2 = vec2(170.0, 40.0);
const FOLDER_BUTTON: Vec2 = vec2(204.0, 34.0);
pub const SHOW_GAMES: &str = "show-games";
pub const SHOW_LEVELS: &str = "show-levels";
const MORE_ID: &str = "more-refusals";

#[derive(Default)]
pub struct Footer {
    /// Only the first few are shown, and a button cycles through the rest.
    refusals: Vec<Words>,
}

impl Footer {
    pub fn new(catalog: &Catalog) -> Self {
        Self {
            refusals: catalog.refusals().collect(),
        }
    }

    fn shown(&self) -> &[Words] {
        &self.refusals[..self.refusals.len().min(MOST_LINES)]
    }

    fn line(&self, row: usize) -> Rect {
        let above_folder = (self.shown().len() - row) as f32;
        FOLDER_LINE.shifted(Vec2::NEG_Y * above_folder * FOLDER_LINE.height)
    }

    pub fn top(&self) -> f32 {
        self.line(0).y - GAP / 2.0
    }

    pub fn widgets(&self) -> impl Iterator<Item = Widget> {
        let last = Rect::around(FOLDER_LINE.at_right(FOLDER_BUTTON.x / 2.0), FOLDER_BUTTON);
        let first = last.shifted(Vec2::NEG_X * (FOLDER_BUTTON.x + GAP));
        let folders = [(SHOW_GAMES, first), (SHOW_LEVELS, last)].map(|(id, rect)| {
            let button = Widget::button(id, rect, tr(id)).icon("icon-folder");
            button.hint(tr(format!("{id}-hint")))
        });
        self.more_button().into_iter().chain(folders)
    }

    fn more_button(&self) -> Option<Widget> {
        let hidden = self.refusals.len() - self.shown().len();
        let rect = Rect::around(self.line(0).at_right(MORE.x / 2.0) + Vec2::Y * GAP, MORE);
        (hidden > 0)
            .then(|| Widget::button(MORE_ID, rect, tr(MORE_ID).with("count", hidden)).key(Key::M))
    }

    pub fn tick(&mut self, input: &Input) {
        if input.pressed() == Some(MORE_ID) {
            self.refusals.rotate_left(MOST_LINES);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, folder: &Path) {
        for (row, refusal) in self.shown().iter().enumerate() {
            let line = Rect {
                width: FOLDER_LINE.width - MORE.x - GAP,
                ..self.line(row)
            };
            draw_line(canvas, line, "icon-warning", refusal.clone(), THEME.accent);
        }
        let invitation = tr("games-folder").with("path", folder.display().to_string());
        let width = FOLDER_LINE.width - 2.0 * (FOLDER_BUTTON.x + GAP);
        draw_line(
            canvas,
            Rect {
                width,
                ..FOLDER_LINE
            },
            "icon-plus",
            invitation,
            QUIET,
        );
    }
}

fn draw_line(canvas: &mut Canvas, line: Rect, icon: &str, words: Words, colour: Rgba) {
    let indent = ICON_WIDTH + GAP;
    canvas
        .sprite(icon, line.at_left(ICON_WIDTH / 2.0))
        .scale(ICON_SCALE);
    let text = canvas.text(words, line.at_left(indent)).align(Align::Left);
    text.size(SMALL_SIZE)
        .colour(colour)
        .fit(line.width - indent);
}
