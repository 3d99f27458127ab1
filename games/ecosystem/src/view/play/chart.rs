//! The population of each kind over the last turns, and the legend that switches its lines.

use std::collections::BTreeSet;

use igroteka_sdk::prelude::*;
use igroteka_sdk::ui::Pager;

use super::history::Span;
use super::panel::{self, ARROWS, PAGE};
use super::plot;
use super::run::Run;
use crate::rules::{KindId, Owner, Rulebook, World};
use crate::view::style::{self, FADED_INK, RULE, SMALL, THEME};
use crate::wording;

const PLOT: Rect = PAGE.part(Rect::new(0.0, 0.0, PAGE.width, 198.0));
const SPAN: Rect = Rect::around(PAGE.at_bottom(14.0), vec2(176.0, 28.0));
const FIRST_ENTRY: Rect = PAGE.part(Rect::new(0.0, 202.0, 132.0, 36.0));
const PER_PAGE: usize = 12;
const ENTRY_TEXT: f32 = 38.0;

#[derive(Serialize, Deserialize)]
pub struct Chart {
    hidden: BTreeSet<KindId>,
    span: Span,
    pager: Pager,
}

impl Chart {
    /// The usual plants and stones start hidden, since their numbers would flatten the rest.
    pub fn new(book: &Rulebook) -> Self {
        let is_scenery =
            |kind: &KindId| book.kind(*kind).owner == Owner::Game && !book.kind(*kind).is_animal();
        Self {
            hidden: book.ids().filter(is_scenery).collect(),
            span: Span::default(),
            pager: Pager::default(),
        }
    }

    pub fn widgets(&self, run: &Run) -> Vec<Widget> {
        let book = &run.world.book;
        let other_span = if self.span == Span::Recent {
            tr("span-whole")
        } else {
            tr("span-recent")
        };
        let span = run
            .history
            .is_long()
            .then(|| Widget::button("span", SPAN, other_span));
        let entries = self
            .pager
            .shown(book.kinds.len(), PER_PAGE)
            .enumerate()
            .map(|(slot, kind)| {
                let (id, kind) = (format!("line-{}", book.kinds[kind].name), kind as KindId);
                let hint = if self.hidden.contains(&kind) {
                    tr("line-show")
                } else {
                    tr("line-hide")
                };
                Widget::button(
                    id,
                    FIRST_ENTRY.cell(slot, 2, 0.0),
                    wording::kind(book, kind),
                )
                .hint(hint)
            });
        entries
            .chain(span)
            .chain(Pager::widgets("legend", pages(book), ARROWS))
            .collect()
    }

    pub fn tick(&mut self, book: &Rulebook, input: &Input) {
        self.pager.tick("legend", pages(book), input);
        if input.pressed() == Some("span") {
            self.span = if self.span == Span::Recent {
                Span::Whole
            } else {
                Span::Recent
            };
        }
        if let Some(kind) = input.pressed().and_then(|id| kind_of(id, book))
            && !self.hidden.remove(&kind)
        {
            self.hidden.insert(kind);
        }
    }

    pub fn draw(&self, run: &Run, canvas: &mut Canvas) {
        self.draw_plot(run, PLOT, canvas);
        if !run.history.is_long() {
            let total = tr("total").with("count", run.world.objects.count());
            THEME
                .write(canvas, total, SPAN.centre(), SMALL)
                .colour(FADED_INK)
                .fit(SPAN.width);
        }
    }

    pub fn draw_plot(&self, run: &Run, room: Rect, canvas: &mut Canvas) {
        let book = &run.world.book;
        let shown = Vec::from_iter(book.ids().filter(|kind| !self.hidden.contains(kind)));
        plot::draw(canvas, room, &run.history.samples(self.span), &shown, book);
    }

    /// Returns whether the widget is one of the chart's.
    pub fn draw_widget(
        &self,
        world: &World,
        canvas: &mut Canvas,
        widget: &Widget,
        feel: Feel,
    ) -> bool {
        if widget.id == "span" {
            style::draw_blank(canvas, widget, feel, false);
            THEME
                .write(canvas, widget.label.clone(), SPAN.centre(), SMALL)
                .fit(SPAN.width - SMALL);
            return true;
        }
        let Some(kind) = kind_of(&widget.id, &world.book) else {
            return false;
        };
        let (species, rect) = (world.book.kind(kind), widget.rect);
        panel::draw_row_light(canvas, widget, feel);
        style::portrait(canvas, species, rect.at_left(ENTRY_TEXT / 2.0), 0.5);
        let name = style::write_left(
            canvas,
            widget.label.clone(),
            rect.at_left(ENTRY_TEXT) - Vec2::Y * 8.0,
            13.0,
        );
        name.colour(FADED_INK).fit(rect.width - ENTRY_TEXT - 4.0);

        let swatch = Rect::around(
            rect.at_left(ENTRY_TEXT + 8.0) + Vec2::Y * 8.0,
            vec2(14.0, 6.0),
        );
        let swatch = canvas.rounded(swatch, 3.0);
        match self.hidden.contains(&kind) {
            true => swatch.outline(1.0, RULE),
            false => swatch.fill(species.colour),
        };
        let count = world.objects.census()[usize::from(kind)].to_string();
        style::write_left(
            canvas,
            count,
            rect.at_left(ENTRY_TEXT + 21.0) + Vec2::Y * 8.0,
            15.0,
        )
        .bold();
        true
    }
}

fn kind_of(id: &str, book: &Rulebook) -> Option<KindId> {
    book.find(id.strip_prefix("line-")?)
}

fn pages(book: &Rulebook) -> usize {
    book.kinds.len().div_ceil(PER_PAGE)
}
