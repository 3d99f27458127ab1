//! The list of players.

use igroteka_sdk::ui::{Pager, Widget};
use igroteka_sdk::{Input, Key, Rect, tr};

use super::dialogs::{Confirm, Naming};
use super::layout::{self, BACK, BUTTON_HEIGHT, GAP, Page, QUIET, SMALL_SIZE, SQUARE};
use super::{Action, PlayerAction, Screen, View};
use crate::feedback::Feedback;
use crate::render::Frame;
use crate::storage::PlayerId;

const ROWS: usize = 6;
const PAGE: Page = Page::sized(640.0, 580.0);
const FIRST_NAME: Rect = PAGE.first(PAGE.inner_width() - 2.0 * (SQUARE.x + GAP), BUTTON_HEIGHT);
const NEW: Rect = PAGE.first(260.0, BUTTON_HEIGHT).below(ROWS, GAP + 2.0);

pub struct Players {
    pager: Pager,
    /// The player whose page was last turned to.
    current: PlayerId,
}

impl Players {
    pub fn new(view: &View) -> Self {
        let current = view
            .roster
            .players()
            .iter()
            .position(|player| player == view.roster.current());
        Self {
            pager: Pager::at(current.unwrap_or(0) / ROWS),
            current: view.roster.current().id,
        }
    }
}

impl Screen for Players {
    fn name(&self) -> Option<&'static str> {
        Some("players")
    }

    fn widgets(&self, view: &View) -> Vec<Widget> {
        let rows = self
            .pager
            .shown(view.roster.players().len(), ROWS)
            .enumerate()
            .flat_map(|(row, index)| {
                let player = &view.roster.players()[index];
                let name = FIRST_NAME.below(row, GAP);
                let tool = Rect::new(name.right() + GAP, name.y, SQUARE.x, SQUARE.y);
                [
                    Widget::item("select", index, name, player.name.as_str())
                        .icon("icon-player")
                        .hint(tr("select-player"))
                        .key(Key::for_item(row))
                        .chosen(player == view.roster.current()),
                    Widget::item("rename", index, tool, tr("rename")).icon("icon-rename"),
                    Widget::item("delete", index, tool.beside(1, GAP), tr("delete"))
                        .icon("icon-delete"),
                ]
            });
        let new = Widget::button("new-player", NEW, tr("new-player"))
            .icon("icon-plus")
            .key(Key::N);
        let footer = Rect {
            width: PAGE.inner_width(),
            ..NEW
        };
        let pager = layout::page_buttons(
            view.roster.players().len().div_ceil(ROWS),
            footer.at_right(0.0),
        );
        rows.chain([new])
            .chain(pager)
            .chain([PAGE.back()])
            .collect()
    }

    fn tick(&mut self, input: &Input, view: &View, _: &mut Feedback) -> Option<Action> {
        layout::turn_pages(
            &mut self.pager,
            view.roster.players().len().div_ceil(ROWS),
            input,
        );
        let pressed = |list| view.roster.players().get(input.pressed_item(list)?);
        if let Some(player) = pressed("select") {
            return Some(PlayerAction::Select(player.id).into());
        }
        if let Some(player) = pressed("rename") {
            return Some(Naming::ask_to_rename(player));
        }
        if let Some(player) = pressed("delete") {
            let name = player.name.as_str().into();
            return Some(Confirm::ask(
                "delete-player",
                name,
                PlayerAction::Delete(player.id),
            ));
        }
        match input.pressed()? {
            "new-player" => Some(Naming::ask_for_new_player(view)),
            BACK => Some(Action::Back),
            _ => None,
        }
    }

    fn draw(&self, view: &View, frame: &mut Frame) {
        frame.draw(view.pack, |canvas| {
            PAGE.draw(canvas, tr("players"));
            if view.roster.players().len() < ROWS {
                let row = PAGE
                    .first(PAGE.inner_width(), BUTTON_HEIGHT)
                    .below(view.roster.players().len(), GAP);
                canvas
                    .text(tr("players-note"), row.centre())
                    .size(SMALL_SIZE)
                    .colour(QUIET)
                    .fit(row.width);
            }
        });
    }

    fn refresh(&mut self, view: &View) {
        if view.roster.current().id != self.current {
            *self = Self::new(view);
        }
    }
}
