//! The panel beside the map, and its three tabs.

use igroteka_sdk::prelude::*;

use super::advice::Advice;
use super::chart::Chart;
use super::figures::Figures;
use super::inspector::{self, Chosen};
use super::journal::Journal;
use super::run::Run;
use super::shading::Shading;
use crate::rules::{Rulebook, Who};
use crate::view::style::{self, SMALL, THEME};

const FIRST_TAB: Rect = Rect::new(984.0, 66.0, 92.0, 50.0);
const TAB_GAP: f32 = 4.0;
const TAB_ICON_Y: f32 = 17.0;
const TAB_LABEL_RISE: f32 = 12.0;
const TAB_LABEL_WIDTH: f32 = FIRST_TAB.width - 8.0;
const SHEET: Rect = Rect::new(984.0, 122.0, 284.0, 468.0);
/// The card under the tabs. It shows the chosen object, or a small chart if the sliders are open
/// and nothing is chosen.
pub const CARD: Rect = Rect::new(984.0, 598.0, 284.0, 110.0);
const CARD_PLOT: Rect = CARD.inset(6.0);
/// Where a tab draws.
pub const PAGE: Rect = SHEET.inset(10.0);
/// The buttons that turn a tab's pages, at its foot.
pub const ARROWS: [Rect; 2] = [
    Rect::new(PAGE.x, PAGE.bottom() - 28.0, 40.0, 28.0),
    Rect::new(PAGE.right() - 40.0, PAGE.bottom() - 28.0, 40.0, 28.0),
];
const TABS: [(Tab, &str, Key); 3] = [
    (Tab::Chart, "chart", Key::C),
    (Tab::Events, "events", Key::V),
    (Tab::Figures, "figures", Key::B),
];

#[derive(Serialize, Deserialize)]
pub struct Panel {
    tab: Tab,
    chart: Chart,
    journal: Journal,
    figures: Figures,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Tab {
    Chart,
    Events,
    Figures,
}

impl Panel {
    pub fn new(book: &Rulebook) -> Self {
        Self {
            tab: Tab::Chart,
            chart: Chart::new(book),
            journal: Journal::default(),
            figures: Figures::default(),
        }
    }

    pub fn widgets(&self, run: &Run) -> Vec<Widget> {
        let tabs = TABS.into_iter().enumerate().map(|(index, (_, id, key))| {
            Widget::button(id, FIRST_TAB.beside(index, TAB_GAP), tr(id)).key(key)
        });
        let own = match self.tab {
            Tab::Chart => self.chart.widgets(run),
            Tab::Events => self.journal.widgets(run),
            Tab::Figures => self.figures.widgets(run),
        };
        tabs.chain(own).collect()
    }

    /// Returns an object that the player has picked from the list of events.
    pub fn tick(&mut self, run: &mut Run, input: &Input, effects: &mut Effects) -> Option<Who> {
        self.tab = input.pressed().and_then(tab_of).unwrap_or(self.tab);
        match self.tab {
            Tab::Chart => self.chart.tick(run, input, effects),
            Tab::Events => return self.journal.tick(run, input),
            Tab::Figures => self.figures.tick(run, input, effects),
        }
        None
    }

    pub fn shading(&self, run: &Run) -> Option<Shading> {
        self.chart.shading(run)
    }

    pub fn draw(&self, run: &Run, chosen: Option<Chosen>, advice: Advice, canvas: &mut Canvas) {
        THEME.draw_panel(canvas, SHEET);
        THEME.draw_panel(canvas, CARD);
        match (self.tab, chosen) {
            (Tab::Figures, None) => self.chart.draw_plot(run, CARD_PLOT, canvas),
            (_, None) => inspector::draw_advice(advice, canvas),
            (_, Some(chosen)) => inspector::draw(chosen, &run.world, canvas),
        }
        match self.tab {
            Tab::Chart => self.chart.draw(run, canvas),
            Tab::Events => self.journal.draw(run, canvas),
            Tab::Figures => self.figures.draw(run, canvas),
        }
    }

    /// Returns whether the widget is one that the panel draws in a way of its own.
    pub fn draw_widget(&self, run: &Run, canvas: &mut Canvas, widget: &Widget, feel: Feel) -> bool {
        let Some(tab) = tab_of(&widget.id) else {
            return self.chart.draw_widget(run, canvas, widget, feel)
                || Journal::draw_widget(canvas, widget, feel)
                || self.figures.draw_widget(run, canvas, widget, feel);
        };
        style::draw_blank(canvas, widget, feel, tab == self.tab);
        canvas.sprite(
            format!("icon-{}", widget.id),
            widget.rect.at_top(TAB_ICON_Y),
        );
        THEME
            .write(
                canvas,
                widget.label.clone(),
                widget.rect.at_bottom(TAB_LABEL_RISE),
                SMALL,
            )
            .fit(TAB_LABEL_WIDTH);
        true
    }
}

fn tab_of(id: &str) -> Option<Tab> {
    TABS.iter()
        .find(|(_, name, _)| *name == id)
        .map(|(tab, ..)| *tab)
}

/// The page's number, between the arrows.
pub fn draw_page_number(canvas: &mut Canvas, page: usize, pages: usize) {
    if pages > 1 {
        let between = ARROWS[0].centre().midpoint(ARROWS[1].centre());
        THEME
            .write(canvas, format!("{} / {pages}", page + 1), between, SMALL)
            .colour(style::FADED_INK);
    }
}

/// Draws the highlight behind a list's row that is hovered or focused.
pub fn draw_row_highlight(canvas: &mut Canvas, widget: &Widget, feel: Feel) {
    const RADIUS: f32 = 6.0;
    const COLOUR: Rgba = style::RULE.faded(0.35);
    const FOCUS_INSET: f32 = 3.0;
    canvas
        .rounded(widget.rect, RADIUS)
        .fill(COLOUR)
        .opacity(feel.hover);
    THEME.draw_focus(canvas, widget.rect.inset(FOCUS_INSET), feel);
}
