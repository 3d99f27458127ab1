//! The last turn's events as a list, the notable ones first, and the routine ones only counted.
//! A click on one shows who it was.

use igroteka_sdk::prelude::*;
use igroteka_sdk::ui::Pager;

use super::marks::Interest::{Curious, Everyday, Notable, Slight};
use super::marks::interest;
use super::panel::{self, ARROWS, PAGE};
use super::run::Run;
use crate::rules::{Event, What, Who};
use crate::view::style::{self, BODY, FADED_INK, THEME, TINY};
use crate::wording;

const HEADING: Vec2 = PAGE.at_top(9.0);
const TALLY: Vec2 = PAGE.at_top(29.0);
const FIRST_ROW: Rect = PAGE.part(Rect::new(0.0, 44.0, PAGE.width, 37.0));
const PER_PAGE: usize = 10;
const TEXT_INDENT: f32 = 34.0;

#[derive(Default, Serialize, Deserialize)]
pub struct Journal {
    pager: Pager,
    /// The turn that the page belongs to.
    turn: u64,
}

impl Journal {
    fn shown<'a>(&self, run: &'a Run) -> impl Iterator<Item = &'a Event> + use<'a> {
        let of = move |wanted| news(run).filter(move |event| interest(&run.world, event) == wanted);
        let all = [Notable, Curious, Everyday, Slight]
            .into_iter()
            .flat_map(of);
        all.skip(self.pager.shown(news(run).count(), PER_PAGE).start)
            .take(PER_PAGE)
    }

    pub fn widgets(&self, run: &Run) -> Vec<Widget> {
        let book = &run.world.book;
        let rows = self.shown(run).enumerate().map(|(row, event)| {
            let line = Widget::item(
                "event",
                row,
                FIRST_ROW.below(row, 0.0),
                wording::event(book, event),
            );
            line.icon(&style::mark(book, event.what))
        });
        rows.chain(Pager::widgets("events", pages(run), ARROWS))
            .collect()
    }

    pub fn tick(&mut self, run: &Run, input: &Input) -> Option<Who> {
        if let Some(row) = input.pressed_item("event") {
            return self.shown(run).nth(row).map(|event| event.who);
        }
        if self.turn != run.world.turn {
            *self = Self {
                turn: run.world.turn,
                pager: Pager::default(),
            };
        }
        let pages = pages(run);
        self.pager.tick("events", pages, input);
        self.pager.scroll(PAGE, pages, input);
        None
    }

    pub fn draw(&self, run: &Run, canvas: &mut Canvas) {
        THEME
            .write(
                canvas,
                tr("turn").with("turn", run.world.turn),
                HEADING,
                BODY,
            )
            .bold();
        let count =
            |wanted: fn(What) -> bool| run.events.iter().filter(|event| wanted(event.what)).count();
        let tally = tr("events-routine")
            .with("moved", count(|what| matches!(what, What::Move { .. })))
            .with("grew", count(|what| what == What::Grow))
            .with("hungered", count(|what| what == What::Hunger));
        THEME
            .write(canvas, tally, TALLY, TINY)
            .colour(FADED_INK)
            .fit(PAGE.width);
        let pages = pages(run);
        if pages == 0 {
            THEME
                .write(canvas, tr("events-none"), PAGE.centre(), BODY)
                .colour(FADED_INK)
                .within(PAGE.size());
        }
        panel::draw_page_number(canvas, self.pager.page(pages), pages);
    }

    /// Returns whether the widget is a row of the list.
    pub fn draw_widget(canvas: &mut Canvas, widget: &Widget, feel: Feel) -> bool {
        let (Some(_), Some(mark)) = (widget.index_in("event"), &widget.icon) else {
            return false;
        };
        panel::draw_row_highlight(canvas, widget, feel);
        canvas.sprite(mark.as_str(), widget.rect.at_left(TEXT_INDENT / 2.0));
        let text = style::write_left(
            canvas,
            widget.label.clone(),
            widget.rect.at_left(TEXT_INDENT),
            TINY,
        );
        text.within(widget.rect.size() - Vec2::X * TEXT_INDENT);
        true
    }
}

fn pages(run: &Run) -> usize {
    news(run).count().div_ceil(PER_PAGE)
}

fn news(run: &Run) -> impl Iterator<Item = &Event> {
    run.events.iter().filter(|event| !event.what.is_routine())
}
