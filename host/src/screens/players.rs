//! The list of players.

use igroteka_sdk::ui::{Pager, Widget};
use igroteka_sdk::{Input, Key, Rect, tr};

use super::dialogs::{Confirm, Naming};
use super::layout::{self, BACK, BUTTON_HEIGHT, GAP, Page, QUIET, SMALL_SIZE, SQUARE};
use super::{Go, Screen};
use crate::Result;
use crate::app::Host;
use crate::render::Frame;

const ROWS: usize = 6;
const PAGE: Page = Page::sized(640.0, 580.0);
const FIRST_NAME: Rect = PAGE.first(PAGE.inner_width() - 2.0 * (SQUARE.x + GAP), BUTTON_HEIGHT);
const NEW: Rect = PAGE.first(260.0, BUTTON_HEIGHT).below(ROWS, GAP + 2.0);

pub struct Players {
    pager: Pager,
    count: usize,
}

impl Players {
    pub fn new(host: &Host) -> Self {
        let current = host
            .players()
            .iter()
            .position(|player| player == host.player());
        Self {
            pager: Pager::at(current.unwrap_or(0) / ROWS),
            count: host.players().len(),
        }
    }
}

impl Screen for Players {
    fn name(&self) -> Option<&'static str> {
        Some("players")
    }

    fn widgets(&self, host: &Host) -> Vec<Widget> {
        let rows = self
            .pager
            .shown(host.players().len(), ROWS)
            .enumerate()
            .flat_map(|(row, index)| {
                let player = &host.players()[index];
                let name = FIRST_NAME.below(row, GAP);
                let tool = Rect::new(name.right() + GAP, name.y, SQUARE.x, SQUARE.y);
                [
                    Widget::item("select", index, name, player.name.as_str())
                        .icon("icon-player")
                        .hint(tr("select-player"))
                        .key(Key::for_item(row))
                        .chosen(player == host.player()),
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
        let pager = layout::page_buttons(host.players().len().div_ceil(ROWS), footer.at_right(0.0));
        rows.chain([new])
            .chain(pager)
            .chain([PAGE.back()])
            .collect()
    }

    fn tick(&mut self, input: &Input, host: &mut Host) -> Result<Go> {
        layout::turn_pages(&mut self.pager, host.players().len().div_ceil(ROWS), input);
        if let Some(index) = input.pressed_item("select") {
            host.select_player(index)?;
        }
        if let Some(index) = input.pressed_item("rename") {
            return Ok(Naming::ask(Some(index), host));
        }
        if let Some(index) = input.pressed_item("delete") {
            let name = host.players()[index].name.as_str().into();
            let delete = move |host: &mut Host| host.delete_player(index).map(|()| Go::Back);
            return Ok(Confirm::ask("delete-player", name, delete));
        }
        Ok(match input.pressed() {
            Some("new-player") => Naming::ask(None, host),
            Some(BACK) => Go::Back,
            _ => Go::Stay,
        })
    }

    fn draw(&self, host: &Host, frame: &mut Frame) {
        frame.draw(&host.pack, |canvas| {
            PAGE.draw(canvas, tr("players"));
            if host.players().len() < ROWS {
                let row = PAGE
                    .first(PAGE.inner_width(), BUTTON_HEIGHT)
                    .below(host.players().len(), GAP);
                canvas
                    .text(tr("players-note"), row.centre())
                    .size(SMALL_SIZE)
                    .colour(QUIET)
                    .fit(row.width);
            }
        });
    }

    fn refresh(&mut self, host: &Host) {
        if host.players().len() > self.count {
            *self = Self::new(host);
        }
        self.count = host.players().len();
    }
}
