//! The replays of one game that the player has kept.

use std::path::PathBuf;
use std::sync::Arc;

use igroteka_sdk::canvas::Align;
use igroteka_sdk::ui::{Pager, Widget};
use igroteka_sdk::{Input, Key, Rect, Words, tr};

use super::dialogs::Confirm;
use super::layout::{self, BACK, BUTTON_HEIGHT, GAP, Page, QUIET, SMALL_SIZE, SQUARE};
use super::save_preview::age;
use super::{Action, ReplayAction, Screen, View};
use crate::feedback::Feedback;
use crate::plugins::Plugin;
use crate::render::Frame;
use crate::{files, replay};

const ROWS: usize = 7;
const PAGE: Page = Page::sized(800.0, 568.0);
const FIRST_ROW: Rect = PAGE.first(PAGE.inner_width(), BUTTON_HEIGHT);
const AGE_WIDTH: f32 = 130.0;
const FIRST_NAME: Rect = PAGE.first(
    FIRST_ROW.width - AGE_WIDTH - SQUARE.x - 2.0 * GAP,
    BUTTON_HEIGHT,
);

pub struct KeptReplays {
    game: Arc<Plugin>,
    rows: Vec<Row>,
    pager: Pager,
}

struct Row {
    path: PathBuf,
    name: Words,
    age: Words,
}

impl KeptReplays {
    pub fn new(game: Arc<Plugin>, view: &View) -> Self {
        let (rows, pager) = (Vec::new(), Pager::default());
        let mut screen = Self { game, rows, pager };
        screen.refresh(view);
        screen
    }

    fn pages(&self) -> usize {
        self.rows.len().div_ceil(ROWS)
    }

    /// The place on the page, and the index, of each row that shows.
    fn shown(&self) -> impl Iterator<Item = (usize, usize)> {
        self.pager.shown(self.rows.len(), ROWS).enumerate()
    }
}

impl Screen for KeptReplays {
    fn name(&self) -> Option<&'static str> {
        Some("replays")
    }

    fn widgets(&self, _: &View) -> Vec<Widget> {
        let rows = self.shown().flat_map(|(place, index)| {
            let name = self.rows[index].name.clone();
            let bin = Rect::around(FIRST_ROW.below(place, GAP).at_right(SQUARE.x / 2.0), SQUARE);
            [
                Widget::item("watch", index, FIRST_NAME.below(place, GAP), name)
                    .icon("icon-film")
                    .key(Key::for_item(place)),
                Widget::item("delete", index, bin, tr("delete")).icon("icon-delete"),
            ]
        });
        let pager = layout::page_buttons(self.pages(), PAGE.header().at_right(0.0));
        rows.chain(pager).chain([PAGE.back()]).collect()
    }

    fn tick(&mut self, input: &Input, _: &View, _: &mut Feedback) -> Option<Action> {
        let pages = self.pages();
        layout::turn_pages(&mut self.pager, pages, input);
        let pressed = |list| self.rows.get(input.pressed_item(list)?);
        if let Some(row) = pressed("watch") {
            return Some(ReplayAction::Watch(row.path.clone()).into());
        }
        if let Some(row) = pressed("delete") {
            let delete = ReplayAction::Delete(Arc::clone(&self.game), row.path.clone());
            return Some(Confirm::ask("delete-replay", row.name.clone(), delete));
        }
        (input.pressed()? == BACK).then_some(Action::Back)
    }

    fn draw(&self, view: &View, frame: &mut Frame) {
        frame.draw(view.pack, |canvas| {
            PAGE.draw(canvas, tr("replays"));
            if self.rows.is_empty() {
                let note = canvas.text(
                    tr("no-kept-replays").with("key", Key::K.legend()),
                    PAGE.0.centre(),
                );
                note.colour(QUIET).fit(FIRST_ROW.width);
            }
            for (place, index) in self.shown() {
                let at = FIRST_ROW.below(place, GAP).at_right(SQUARE.x + GAP);
                let age = canvas
                    .text(self.rows[index].age.clone(), at)
                    .align(Align::Right);
                age.size(SMALL_SIZE).colour(QUIET).fit(AGE_WIDTH);
            }
        });
    }

    fn refresh(&mut self, view: &View) {
        let rows = view
            .saves
            .kept_replays(&self.game)
            .into_iter()
            .map(|path| Row {
                name: replay::name_of(&path).map_or(tr("file-damaged"), Words::from),
                age: files::changed_at(&path).map(age).unwrap_or_default(),
                path,
            });
        self.rows = rows.collect();
    }
}
