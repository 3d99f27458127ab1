//! The chart: the counts over the turns, two of them against each other, or a kind's traits.

mod legend;
mod lines;
mod phase;
mod traits;

use std::collections::BTreeSet;

use igroteka_sdk::prelude::*;
use igroteka_sdk::ui::Pager;

use super::history::Span;
use super::panel::{ARROWS, PAGE};
use super::run::Run;
use super::shading::Shading;
use crate::rules::{KindId, Measure, Rulebook};
use crate::view::style::{self, FADED_INK, SMALL, THEME};
use crate::wording;

const FIRST_VIEW: Rect = PAGE.part(Rect::new(0.0, 0.0, 44.0, 28.0));
const EXPORT: Rect = PAGE.part(Rect::new(PAGE.width - 44.0, 0.0, 44.0, 28.0));
const GAP: f32 = 4.0;
const PLOT_TOP: f32 = FIRST_VIEW.bottom() + GAP;
const FOOT: Rect = Rect::around(PAGE.at_bottom(14.0), vec2(176.0, 28.0));
const VIEWS: [(View, &str); 3] = [
    (View::Time, "time"),
    (View::Phase, "phase"),
    (View::Traits, "traits"),
];

#[derive(Serialize, Deserialize)]
pub struct Chart {
    hidden: BTreeSet<KindId>,
    #[serde(default)]
    hidden_tallies: BTreeSet<usize>,
    span: Span,
    pager: Pager,
    #[serde(default)]
    view: View,
    /// What the player has put across and up the phase plot.
    #[serde(default)]
    pair: Option<[Measure; 2]>,
    /// The kind whose traits the player has chosen. `trait_number` counts the presses of the
    /// next-trait button.
    #[serde(default)]
    studied: Option<KindId>,
    #[serde(default)]
    trait_number: usize,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
enum View {
    #[default]
    Time,
    Phase,
    Traits,
}

impl Chart {
    /// The usual plants and stones start hidden, since their numbers would flatten the rest.
    pub fn new(book: &Rulebook) -> Self {
        let is_scenery = |kind: &KindId| {
            let species = book.kind(*kind);
            species.has_assets() && species.owner.addon().is_none() && !species.is_animal()
        };
        Self {
            hidden: book.ids().filter(is_scenery).collect(),
            hidden_tallies: BTreeSet::new(),
            span: Span::default(),
            pager: Pager::default(),
            view: Measure::means(book)
                .next()
                .map_or(View::Time, |_| View::Traits),
            pair: None,
            studied: None,
            trait_number: 0,
        }
    }

    /// The legend's entries: the kinds that occur, and the tallies.
    fn entries(&self, run: &Run) -> Vec<Measure> {
        let book = &run.world.book;
        let has_traits = self.view == View::Traits;
        let kinds = book.ids().filter(|&kind| run.has_had(kind));
        let kinds = kinds.filter(|&kind| !has_traits || book.kind(kind).is_creature());
        let tallies = book.tallies.iter().zip(Measure::tallies(book));
        let tallies = tallies.filter(|(it, _)| !has_traits && book.is_installed(&it.owner));
        Vec::from_iter(kinds.map(Measure::Count).chain(tallies.map(|it| it.1)))
    }

    fn is_hidden(&self, measure: Measure) -> bool {
        match measure {
            Measure::Count(kind) | Measure::Mean(kind, _) => self.hidden.contains(&kind),
            Measure::Tally(tally) => self.hidden_tallies.contains(&tally),
        }
    }

    fn pair(&self, run: &Run) -> Option<[Measure; 2]> {
        let entries = self.entries(run);
        let chosen = self
            .pair
            .filter(|pair| pair.iter().all(|it| entries.contains(it)));
        chosen.or_else(|| phase::usual_pair(&entries, &run.world.book))
    }

    fn studied(&self, run: &Run) -> Option<KindId> {
        let book = &run.world.book;
        let kinds = book
            .ids()
            .filter(|&it| run.has_had(it) && book.kind(it).is_creature());
        kinds.min_by_key(|&kind| {
            (
                Some(kind) != self.studied,
                book.kind(kind).heredity.is_empty(),
            )
        })
    }

    /// How the map is coloured: by the heritable figure whose histogram is on show.
    pub fn shading(&self, run: &Run) -> Option<Shading> {
        if self.view != View::Traits {
            return None;
        }
        let kind = self.studied(run)?;
        traits::nth(&run.world, kind, self.trait_number).shading(kind)
    }

    fn is_on_show(&self, measure: Measure, run: &Run) -> bool {
        match self.view {
            View::Time => !self.is_hidden(measure),
            View::Phase => self.pair(run).is_some_and(|pair| pair.contains(&measure)),
            View::Traits => self.studied(run).map(Measure::Count) == Some(measure),
        }
    }

    pub fn widgets(&self, run: &Run) -> Vec<Widget> {
        let (book, entries) = (&run.world.book, self.entries(run));
        let views = VIEWS.iter().enumerate().map(|(place, (_, name))| {
            let id = format!("chart-{name}");
            let button = Widget::button(&id, FIRST_VIEW.beside(place, GAP), tr(&id));
            button.icon(&format!("icon-{name}")).hint(tr(id))
        });
        let export = Widget::button("export-chart", EXPORT, tr("export-chart"));
        let export = export.icon("icon-export").hint(tr("export-chart"));
        let shown = entries[self.pager.shown(entries.len(), legend::PER_PAGE)].iter();
        let lines = shown.enumerate().map(|(slot, &measure)| {
            let hint = match self.view {
                View::Time if self.is_hidden(measure) => "line-show",
                View::Time => "line-hide",
                View::Phase => "line-phase",
                View::Traits => "line-traits",
            };
            let rect = legend::first_entry(entries.len()).cell(slot, legend::COLUMNS, 0.0);
            Widget::button(
                legend::id(measure, book),
                rect,
                wording::measure(book, measure),
            )
            .hint(tr(hint))
        });
        let pages = entries.len().div_ceil(legend::PER_PAGE);
        let arrows = Pager::widgets("legend", pages, ARROWS);
        (views
            .chain([export])
            .chain(lines)
            .chain(self.foot(run))
            .chain(arrows))
        .collect()
    }

    fn foot(&self, run: &Run) -> Option<Widget> {
        let (id, label) = match (self.view, self.span) {
            (View::Traits, _) if traits::of(&run.world, self.studied(run)?).len() < 2 => {
                return None;
            }
            (View::Traits, _) => ("trait", "trait-next"),
            _ if !run.history.is_long() => return None,
            (_, Span::Recent) => ("span", "span-whole"),
            (_, Span::Whole) => ("span", "span-recent"),
        };
        Some(Widget::button(id, FOOT, tr(label)))
    }

    pub fn tick(&mut self, run: &Run, input: &Input, effects: &mut Effects) {
        let Some(id) = input.pressed() else { return };
        let (world, pages) = (
            &run.world,
            self.entries(run).len().div_ceil(legend::PER_PAGE),
        );
        self.pager.tick("legend", pages, input);
        self.view = view_of(id).unwrap_or(self.view);
        match (id, self.span) {
            ("span", Span::Recent) => self.span = Span::Whole,
            ("span", Span::Whole) => self.span = Span::Recent,
            ("trait", _) => self.trait_number = self.trait_number.wrapping_add(1),
            ("export-chart", _) => {
                let name = format!("chart-{}-turn-{}.csv", world.seed, world.turn);
                effects.export(&name, run.history.to_csv(world));
            }
            _ => {}
        }
        if let Some(measure) = legend::measure_of(id, &world.book) {
            self.choose(measure, run);
        }
    }

    fn choose(&mut self, measure: Measure, run: &Run) {
        fn flip<T: Ord>(set: &mut BTreeSet<T>, item: T) {
            if !set.remove(&item) {
                set.insert(item);
            }
        }
        match (self.view, measure) {
            (View::Time, Measure::Count(kind)) => flip(&mut self.hidden, kind),
            (View::Time, Measure::Tally(tally)) => flip(&mut self.hidden_tallies, tally),
            // The choice goes on the vertical axis, and what was there moves to the horizontal one.
            // Choosing the vertical measure again swaps the two.
            (View::Phase, _) => {
                let turned =
                    |[across, up]: [_; 2]| [up, if up == measure { across } else { measure }];
                self.pair = self.pair(run).map(turned);
            }
            (View::Traits, Measure::Count(kind)) => {
                (self.studied, self.trait_number) = (Some(kind), 0)
            }
            _ => {}
        }
    }

    pub fn draw(&self, run: &Run, canvas: &mut Canvas) {
        let height = legend::first_entry(self.entries(run).len()).y - GAP - PLOT_TOP;
        let room = Rect::new(PAGE.x, PLOT_TOP, PAGE.width, height);
        match (self.view, self.pair(run), self.studied(run)) {
            (View::Time, ..) => self.draw_plot(run, room, canvas),
            (View::Phase, Some(pair), _) => phase::draw(
                canvas,
                room,
                &run.history.samples(self.span),
                pair,
                &run.world.book,
            ),
            (View::Traits, _, Some(kind)) => {
                traits::draw(canvas, room, run, kind, self.trait_number)
            }
            _ => {
                let note = THEME.write(canvas, tr("chart-empty"), room.centre(), SMALL);
                note.colour(FADED_INK).within(room.size());
            }
        }
        if self.foot(run).is_none() {
            let total = tr("total").with("count", run.world.objects.count());
            THEME
                .write(canvas, total, FOOT.centre(), SMALL)
                .colour(FADED_INK)
                .fit(FOOT.width);
        }
    }

    /// The counts over the turns.
    pub fn draw_plot(&self, run: &Run, room: Rect, canvas: &mut Canvas) {
        let mut shown = self.entries(run);
        shown.retain(|&measure| !self.is_hidden(measure));
        lines::draw(
            canvas,
            room,
            &run.history.samples(self.span),
            &shown,
            &run.world.book,
        );
    }

    /// Returns whether the widget is one of the chart's.
    pub fn draw_widget(&self, run: &Run, canvas: &mut Canvas, widget: &Widget, feel: Feel) -> bool {
        let view = view_of(&widget.id);
        if view.is_some() || matches!(&*widget.id, "span" | "trait" | "export-chart") {
            style::draw_chip(canvas, widget, feel, view == Some(self.view));
        } else if let Some(measure) = legend::measure_of(&widget.id, &run.world.book) {
            let is_on_show = self.is_on_show(measure, run);
            legend::draw_entry(canvas, widget, feel, &run.world, (measure, is_on_show));
        } else {
            return false;
        }
        true
    }
}

fn view_of(id: &str) -> Option<View> {
    let name = id.strip_prefix("chart-")?;
    VIEWS
        .iter()
        .find(|(_, it)| *it == name)
        .map(|(view, _)| *view)
}
