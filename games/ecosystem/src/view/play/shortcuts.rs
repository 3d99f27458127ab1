//! The pictures under the world's own sliders, each of which opens a kind's page.

use igroteka_sdk::prelude::*;

use super::panel::PAGE;
use super::run::Run;
use crate::rules::{KindId, Rulebook};
use crate::view::style::{self, SMALL};
use crate::wording;

/// The part of the page that they take.
pub const ROOM: Rect = PAGE.part(Rect::new(0.0, PAGE.height - 112.0, PAGE.width, 112.0));
const CAPTION: Rect = ROOM.part(Rect::new(4.0, 0.0, ROOM.width - 8.0, 22.0));
const FIRST: Rect = ROOM.part(Rect::new(2.0, 28.0, 40.0, 40.0));
const GAP: f32 = 4.0;
const COLUMNS: usize = 6;
const MOST: usize = 2 * COLUMNS;
const ID_PREFIX: &str = "page-of-";

pub fn widgets(run: &Run) -> Vec<Widget> {
    let book = &run.world.book;
    let mut kinds = Vec::from_iter(book.installed_kinds().filter(|&kind| run.has_had(kind)));
    kinds.sort_by_key(|&kind| !book.kind(kind).is_animal());
    let buttons = kinds
        .into_iter()
        .take(MOST)
        .enumerate()
        .map(|(slot, kind)| {
            let id = format!("{ID_PREFIX}{}", book.kind(kind).name);
            let name = wording::kind(book, kind);
            Widget::button(id, FIRST.cell(slot, COLUMNS, GAP), name.clone()).hint(name)
        });
    buttons.collect()
}

pub fn kind_of(id: &str, book: &Rulebook) -> Option<KindId> {
    book.find(id.strip_prefix(ID_PREFIX)?)
}

pub fn draw(canvas: &mut Canvas) {
    style::write_left(canvas, tr("figures-of-kinds"), CAPTION.at_left(0.0), SMALL)
        .bold()
        .fit(CAPTION.width);
}

/// Returns whether the widget is one of the shortcuts.
pub fn draw_widget(book: &Rulebook, canvas: &mut Canvas, widget: &Widget, feel: Feel) -> bool {
    let Some(kind) = kind_of(&widget.id, book) else {
        return false;
    };
    style::draw_blank(canvas, widget, feel, false);
    let centre = widget.rect.centre();
    style::portrait(canvas, book.kind(kind), centre, style::ICON_SCALE);
    true
}
