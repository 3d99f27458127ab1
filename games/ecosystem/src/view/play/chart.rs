//! The population of each kind over the last turns, and the legend that switches its lines.

use std::collections::BTreeSet;

use igroteka_sdk::prelude::*;

use super::panel::{self, ARROWS, PAGE};
use super::run::{MEMORY, Run};
use crate::rules::{KindId, Owner, Rulebook, World};
use crate::view::style::{self, FADED_INK, Pager, RULE, SMALL};
use crate::wording;

const PLOT: Rect = PAGE.part(Rect::new(34.0, 14.0, 206.0, 160.0));
const AXIS_SIZE: f32 = 12.0;
const GRID_LINES: usize = 4;
/// A short run is not stretched over the whole plot.
const FEWEST_TURNS: usize = 20;
const LINE_WIDTH: f32 = 2.0;
/// A line ends in its kind's picture, so that colour is not the only cue.
const TAG_SCALE: f32 = 0.353_553_4;
const TAG_OFFSET: f32 = 13.0;
const TAG_SPACING: f32 = 15.0;
const FIRST_ENTRY: Rect = PAGE.part(Rect::new(0.0, 202.0, 132.0, 36.0));
const PER_PAGE: usize = 12;
const ENTRY_TEXT: f32 = 38.0;

#[derive(Serialize, Deserialize)]
pub struct Chart {
    hidden: BTreeSet<KindId>,
    pager: Pager,
}

impl Chart {
    /// The usual plants and stones start hidden, since their numbers would flatten the rest.
    pub fn new(book: &Rulebook) -> Self {
        let is_scenery =
            |kind: &KindId| book.kind(*kind).owner == Owner::Game && !book.kind(*kind).is_animal();
        Self {
            hidden: book.ids().filter(is_scenery).collect(),
            pager: Pager::default(),
        }
    }

    pub fn widgets(&self, book: &Rulebook) -> Vec<Widget> {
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
            .chain(Pager::widgets("legend", pages(book), ARROWS))
            .collect()
    }

    pub fn tick(&mut self, book: &Rulebook, input: &Input) {
        self.pager.tick("legend", pages(book), input);
        if let Some(kind) = input.pressed().and_then(|id| kind_of(id, book))
            && !self.hidden.remove(&kind)
        {
            self.hidden.insert(kind);
        }
    }

    pub fn draw(&self, run: &Run, canvas: &mut Canvas) {
        let book = &run.world.book;
        let shown = Vec::from_iter(book.ids().filter(|kind| !self.hidden.contains(kind)));
        let counts = |kind: KindId| {
            run.history
                .iter()
                .map(move |census| census.get(usize::from(kind)).copied().unwrap_or(0))
        };
        let top = round_up(
            shown
                .iter()
                .flat_map(|&kind| counts(kind))
                .max()
                .unwrap_or(0),
        );
        let past = run.history.len().saturating_sub(1);
        let span = past.clamp(FEWEST_TURNS, MEMORY);
        draw_axes(
            canvas,
            top,
            run.world.turn.saturating_sub(past as u64),
            span,
        );

        let point = |turn: usize, count: usize| {
            vec2(PLOT.x, PLOT.bottom())
                + vec2(turn as f32 / span as f32, -(count as f32) / top as f32) * PLOT.size()
        };
        canvas.layer(PLOT.inset(-LINE_WIDTH), |canvas| {
            for &kind in shown.iter().rev() {
                let points = counts(kind)
                    .enumerate()
                    .map(|(turn, count)| point(turn, count));
                canvas.line(points, LINE_WIDTH, book.kind(kind).colour);
            }
        });
        let ends = shown
            .iter()
            .filter_map(|&kind| Some((counts(kind).next_back()?, kind)));
        let mut ends = Vec::from_iter(ends.filter(|&(count, _)| count > 0));
        ends.sort_unstable();
        // From the lowest up, each tag keeps clear of the one below, and leaves room for those above.
        let spacing = TAG_SPACING.min(PLOT.height / ends.len() as f32);
        let mut floor = PLOT.bottom();
        for (above, &(count, kind)) in (0..ends.len()).rev().zip(&ends) {
            let end = point(past, count);
            let y = end.y.max(PLOT.y + above as f32 * spacing).min(floor);
            style::portrait(canvas, book.kind(kind), vec2(end.x + TAG_OFFSET, y)).scale(TAG_SCALE);
            floor = y - spacing;
        }
        match pages(book) {
            1 => {
                let total = tr("total").with("count", run.world.objects.count());
                style::write(canvas, total, PAGE.at_bottom(SMALL), SMALL).colour(FADED_INK);
            }
            pages => panel::draw_page_number(canvas, self.pager.page(pages), pages),
        }
    }

    /// Returns whether the widget is an entry of the legend.
    pub fn draw_widget(
        &self,
        world: &World,
        canvas: &mut Canvas,
        widget: &Widget,
        feel: Feel,
    ) -> bool {
        let Some(kind) = kind_of(&widget.id, &world.book) else {
            return false;
        };
        let (species, rect) = (world.book.kind(kind), widget.rect);
        panel::draw_row_light(canvas, widget, feel);
        style::portrait(canvas, species, rect.at_left(ENTRY_TEXT / 2.0)).scale(0.5);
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

fn draw_axes(canvas: &mut Canvas, top: usize, first_turn: u64, span: usize) {
    for line in 0..=GRID_LINES {
        let y = (PLOT.bottom() - PLOT.height * line as f32 / GRID_LINES as f32).round();
        canvas
            .rect(Rect::new(PLOT.x, y, PLOT.width, 1.0))
            .fill(RULE.mix(style::CARD, 0.4));
        let label = style::write(
            canvas,
            short(top / GRID_LINES * line),
            vec2(PLOT.x - 5.0, y),
            AXIS_SIZE,
        );
        label
            .align(Align::Right)
            .colour(FADED_INK)
            .fit(PLOT.x - PAGE.x);
    }
    let ends = [
        (first_turn, PLOT.x, Align::Left),
        (
            first_turn.saturating_add(span as u64),
            PLOT.right(),
            Align::Right,
        ),
    ];
    for (turn, x, align) in ends {
        let label = style::write(
            canvas,
            tr("axis-turn").with("turn", turn),
            vec2(x, PLOT.bottom() + AXIS_SIZE),
            AXIS_SIZE,
        );
        label.align(align).colour(FADED_INK);
    }
}

/// The top of the plot: the least that is not below the count, and has round figures at its lines.
fn round_up(count: usize) -> usize {
    let steps = (0..10).flat_map(|power| [1, 2, 3, 5].map(|digit| digit * 10_usize.pow(power)));
    let top = steps
        .map(|step| step * GRID_LINES)
        .find(|&top| top >= count);
    top.unwrap_or(count)
}

/// 2000 as `2k`.
fn short(count: usize) -> Words {
    match count {
        1000.. if count.is_multiple_of(1000) => tr("thousands").with("count", count / 1000),
        _ => count.to_string().into(),
    }
}

fn kind_of(id: &str, book: &Rulebook) -> Option<KindId> {
    book.find(id.strip_prefix("line-")?)
}

fn pages(book: &Rulebook) -> usize {
    book.kinds.len().div_ceil(PER_PAGE)
}
