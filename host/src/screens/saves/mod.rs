//! The running game's saves: a row of unfinished runs, and a row of slots.

mod card;

use std::sync::Arc;

use card::{Card, Place};
use igroteka_sdk::canvas::Align;
use igroteka_sdk::ui::{Pager, Widget};
use igroteka_sdk::{Canvas, Input, Rect, Vec2, Words, tr};

use super::dialogs::Confirm;
use super::layout::{self, BACK, GAP, Page, QUIET, SMALL_SIZE, SQUARE};
use super::{Action, SaveAction, Screen, View};
use crate::Result;
use crate::feedback::Feedback;
use crate::keys;
use crate::plugins::Plugin;
use crate::render::Frame;
use crate::storage::{SaveList, Slot};

const PAGE: Page = Page::sized(1240.0, 700.0);
const COLUMNS: usize = 6;
const HEADING_HEIGHT: f32 = 34.0;
const HEADING_SIZE: f32 = 19.0;
/// Each row has a heading, and its cards under that.
const FIRST_ROW: Rect = PAGE
    .first(PAGE.inner_width(), HEADING_HEIGHT + Card::SIZE.y)
    .shifted(Vec2::new(0.0, -GAP));
const RUNS: usize = 0;
const SLOTS: usize = 1;

pub struct Saves {
    game: Arc<Plugin>,
    list: SaveList,
    /// Turns the pages of the runs. The slots always show.
    pager: Pager,
    cards: Vec<Card>,
}

impl Saves {
    pub fn new(view: &View) -> Result<Self> {
        let mut saves = Self {
            game: Arc::clone(view.running()?.instance().game()),
            list: SaveList::default(),
            pager: Pager::default(),
            cards: Vec::new(),
        };
        saves.refresh(view);
        Ok(saves)
    }

    fn pages(&self) -> usize {
        self.list.runs.len().div_ceil(COLUMNS)
    }

    /// Reads the saves on the present page.
    fn read_cards(&mut self, view: &View) {
        let preview = |listed| view.saves.preview(&self.game, listed);
        let playing = view.session.map(|session| session.run());
        let own =
            playing.and_then(|run| self.list.runs.iter().position(|it| it.is_autosave_of(run)));
        let shown = self.pager.shown(self.list.runs.len(), COLUMNS);
        let runs = shown.enumerate().map(|(column, index)| Card {
            rect: card_rect(RUNS, column),
            place: Place::Run {
                index,
                is_being_played: own == Some(index),
            },
            save: Some(preview(&self.list.runs[index])),
        });
        let slots = Slot::all().enumerate().map(|(column, slot)| Card {
            rect: card_rect(SLOTS, column),
            place: Place::Slot(slot),
            save: self.list.slot(slot).map(preview),
        });
        self.cards = runs.chain(slots).collect();
    }

    fn press(&self, id: &str, view: &View) -> Option<Action> {
        let (verb, name) = id.split_once('-')?;
        let card = self.cards.iter().find(|card| card.place.id() == name)?;
        let listed = card.save.as_ref().map(|save| save.listed.clone());
        Some(match (verb, card.place, listed) {
            ("save", Place::Slot(slot), None) => SaveAction::Save(slot).into(),
            ("save", Place::Slot(slot), Some(_)) => {
                Confirm::ask("overwrite", slot.words(), SaveAction::Save(slot))
            }
            ("delete", Place::Slot(slot), Some(save)) => {
                Confirm::ask("delete-save", slot.words(), SaveAction::Delete(save))
            }
            ("delete", Place::Run { .. }, Some(save)) => {
                Confirm::ask("delete-run", card.label(), SaveAction::Delete(save))
            }
            ("load", _, Some(save)) => {
                let session = view.session?;
                let goes_back = save
                    .header
                    .as_ref()
                    .is_some_and(|it| session.would_go_back_to(it));
                let load = SaveAction::Load(Arc::clone(&self.game), save);
                match (session.has_unsaved_play(), goes_back) {
                    (false, _) => load.into(),
                    (true, true) => Confirm::ask("load-back", card.label(), load),
                    (true, false) => Confirm::ask_mildly("load-other", card.label(), load),
                }
            }
            _ => return None,
        })
    }
}

fn row(index: usize) -> Rect {
    FIRST_ROW.below(index, GAP / 2.0)
}

fn card_rect(row_index: usize, column: usize) -> Rect {
    let corner = row(row_index).corner() + Vec2::Y * HEADING_HEIGHT;
    Rect::new(corner.x, corner.y, Card::SIZE.x, Card::SIZE.y).beside(column, GAP)
}

/// A row's title at the left, and a note on it at the right.
fn draw_heading(canvas: &mut Canvas, row: Rect, title: Words, note: Words) {
    let line = Rect {
        height: HEADING_HEIGHT,
        ..row
    };
    let title = canvas.text(title, line.at_left(0.0)).align(Align::Left);
    title.size(HEADING_SIZE).bold().fit(0.35 * line.width);
    let note = canvas.text(note, line.at_right(0.0)).align(Align::Right);
    note.size(SMALL_SIZE).colour(QUIET).fit(0.6 * line.width);
}

impl Screen for Saves {
    fn name(&self) -> Option<&'static str> {
        Some("saves")
    }

    fn widgets(&self, _: &View) -> Vec<Widget> {
        let pager = layout::page_buttons(self.pages(), PAGE.header().at_right(0.0));
        let cards = self.cards.iter().flat_map(Card::widgets);
        cards.chain(pager).chain([PAGE.back()]).collect()
    }

    fn tick(&mut self, input: &Input, view: &View, _: &mut Feedback) -> Option<Action> {
        let pages = self.pages();
        let page = self.pager.page(pages);
        layout::turn_pages(&mut self.pager, pages, input);
        if self.pager.page(pages) != page {
            self.read_cards(view);
        }
        match input.pressed()? {
            BACK => Some(Action::Back),
            id => self.press(id, view),
        }
    }

    fn draw(&self, view: &View, frame: &mut Frame) {
        let runs = self.list.runs.len();
        frame.draw(view.pack, |canvas| {
            PAGE.draw(canvas, tr("saves"));
            let owner = format!(
                "{} · {}",
                self.game.title(view.language),
                view.roster.current().name
            );
            let pager_width = if self.pages() > 1 {
                2.0 * (SQUARE.x + 1.5 * GAP)
            } else {
                0.0
            };
            let owner = canvas.text(owner, PAGE.header().at_right(pager_width));
            owner
                .align(Align::Right)
                .colour(QUIET)
                .fit(PAGE.inner_width() / 2.0);

            let shown = self.pager.shown(runs, COLUMNS);
            let note = match self.pages() {
                0 | 1 => tr("runs-note"),
                _ => tr("runs-page")
                    .with("first", shown.start + 1)
                    .with("last", shown.end)
                    .with("count", runs),
            };
            draw_heading(canvas, row(RUNS), tr("runs"), note);
            let note = tr("slots-note").with("save", keys::QUICK_SAVE.legend());
            let note = note.with("load", keys::QUICK_LOAD.legend());
            draw_heading(canvas, row(SLOTS), tr("slots"), note);
            if runs == 0 {
                let area = Rect {
                    width: FIRST_ROW.width,
                    ..card_rect(RUNS, 0)
                };
                canvas
                    .rounded(area, layout::CARD_RADIUS)
                    .fill(layout::CARD_COLOUR);
                canvas
                    .text(tr("no-runs"), area.centre())
                    .colour(QUIET)
                    .fit(area.width - 2.0 * GAP);
            }
            self.cards.iter().for_each(|card| card.draw(canvas));
        });
    }

    fn refresh(&mut self, view: &View) {
        self.list = view.saves.list(&self.game);
        self.read_cards(view);
    }
}
