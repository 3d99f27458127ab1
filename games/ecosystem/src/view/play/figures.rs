//! Sliders for the world's figures: a page for its rules, and one for each kind that occurs.

use igroteka_sdk::prelude::*;
use igroteka_sdk::ui::{Control, Pager};

use super::brush::{Tool, tool_of};
use super::dial::Dial;
use super::panel::{self, PAGE};
use super::removal::Removal;
use super::run::Run;
use super::{diet, shortcuts};
use crate::rules::{Figure, KindId, Rulebook, Species};
use crate::view::style::{self, ACCENT, BODY, FADED_INK, ICON_SCALE, INK, RULE, SMALL, THEME};
use crate::wording;

const HEADER: Rect = PAGE.part(Rect::new(0.0, 0.0, PAGE.width, 34.0));
const ARROWS: [Rect; 2] = [
    Rect {
        width: 40.0,
        ..HEADER
    },
    Rect {
        x: HEADER.right() - 40.0,
        width: 40.0,
        ..HEADER
    },
];
const REMOVE: Rect = ARROWS[1].shifted(vec2(-44.0, 0.0));
const TITLE_WIDTH: f32 = 152.0;
const KIND_PICTURE: Vec2 = HEADER.at_left(64.0);
const KIND_NAME: Rect = HEADER.part(Rect::new(86.0, 0.0, 90.0, HEADER.height));
const FIRST_ROW: Rect = PAGE.part(Rect::new(0.0, 42.0, PAGE.width, 45.0));
const SLIDER: Rect = Rect::new(0.0, 19.0, PAGE.width, 24.0);
const LABEL_Y: f32 = 10.0;
/// From a row's sides to its words.
const PADDING: f32 = 4.0;
const VALUE_WIDTH: f32 = 62.0;
const PICTURE_WIDTH: f32 = 40.0;
const SWITCH: Vec2 = vec2(44.0, 24.0);
const KNOB_RADIUS: f32 = 9.0;
const RULES_PER_PAGE: usize = 9;
/// A kind's page has the buttons of its sections under the sliders.
const DIALS_PER_SECTION: usize = 8;
const FIRST_SECTION: Rect = PAGE.part(Rect::new(0.0, PAGE.height - 30.0, 85.0, 30.0));
const SECTION_GAP: f32 = 4.5;
const SECTIONS: [(Section, &str); 3] = [
    (Section::Basics, "section-basics"),
    (Section::More, "section-more"),
    (Section::Diet, "section-diet"),
];

#[derive(Default, Serialize, Deserialize)]
pub struct Figures {
    /// The position among all the [`pages`], including kinds that do not occur, so that it stays
    /// put as kinds appear.
    pager: Pager,
    #[serde(default)]
    section: Section,
    #[serde(default)]
    diet: Pager,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
enum Section {
    #[default]
    Basics,
    More,
    Diet,
}

#[derive(Clone, Copy, PartialEq)]
enum Page {
    /// Counted from 0.
    Rules(usize),
    Kind(KindId),
}

impl Figures {
    fn page(&self, book: &Rulebook) -> Page {
        let pages = pages(book);
        pages[self.pager.page(pages.len())]
    }

    /// The animal whose diet is on show.
    fn eater(&self, book: &Rulebook) -> Option<KindId> {
        animal_on(self.page(book), book).filter(|_| self.section == Section::Diet)
    }

    fn dials(&self, book: &Rulebook) -> Vec<Dial> {
        let kind = match self.page(book) {
            Page::Rules(page) => {
                let earlier = page * RULES_PER_PAGE;
                return rule_dials(book)
                    .skip(earlier)
                    .take(RULES_PER_PAGE)
                    .collect();
            }
            Page::Kind(kind) => kind,
        };
        let figures = book.figures_of(kind);
        let usual = figures.clone().filter(|&it| it < Figure::MaxHealth).count();
        let mut basics = Vec::from_iter(figures.map(|figure| Dial::Figure(kind, figure)));
        let mut more = basics.split_off(usual.min(DIALS_PER_SECTION));
        more.insert(0, Dial::StartingNumber(kind));
        match self.section {
            _ if !book.kind(kind).is_animal() => [basics, more].concat(),
            Section::Basics => basics,
            Section::More => more,
            Section::Diet => Vec::new(),
        }
    }

    /// Whether this is a page of the rules, whose sliders leave room for the shortcuts.
    fn has_shortcuts(&self, book: &Rulebook) -> bool {
        let free_row = FIRST_ROW.below(self.dials(book).len(), 0.0);
        matches!(self.page(book), Page::Rules(_)) && free_row.y <= shortcuts::ROOM.y
    }

    pub fn widgets(&self, run: &Run) -> Vec<Widget> {
        let book = &run.world.book;
        let mut widgets = Pager::widgets("figures", pages(book).len(), ARROWS);
        let dials = self.dials(book).into_iter().enumerate();
        widgets.extend(dials.map(|(row, dial)| Widget {
            hint: dial.hint(run),
            ..control(dial, FIRST_ROW.below(row, 0.0), run)
        }));
        if let Some(eater) = self.eater(book) {
            widgets.extend(diet::widgets(eater, self.diet, run));
        }
        if animal_on(self.page(book), book).is_some() {
            widgets.extend(SECTIONS.iter().enumerate().map(|(place, &(_, id))| {
                Widget::button(id, FIRST_SECTION.beside(place, SECTION_GAP), tr(id))
            }));
        }
        if let Page::Kind(kind) = self.page(book) {
            widgets.push(Removal::button(kind, REMOVE, &run.world));
        }
        if self.has_shortcuts(book) {
            widgets.extend(shortcuts::widgets(run));
        }
        widgets
    }

    pub fn tick(&mut self, run: &mut Run, input: &Input, effects: &mut Effects) {
        for dial in self.dials(&run.world.book) {
            let id = dial.id(run);
            if input.pressed() == Some(&id) {
                dial.set(run, u32::from(dial.value(run) == 0), effects);
            }
            let Some(share) = input.slid(&id) else {
                continue;
            };
            let stops = dial.stops(run);
            let value = stops[(share * (stops.len() - 1) as f32).round() as usize];
            if value != dial.value(run) {
                dial.set(run, value, effects);
            }
        }
        if let Some(eater) = self.eater(&run.world.book) {
            diet::tick(eater, &mut self.diet, run, input, effects);
        }
        self.section = input.pressed().and_then(section_of).unwrap_or(self.section);
        self.turn_pages(run, input);
    }

    /// The arrows pass over a kind that does not occur. A kind's brush or shortcut turns to its page.
    fn turn_pages(&mut self, run: &Run, input: &Input) {
        let (book, pages) = (&run.world.book, pages(&run.world.book));
        let picked = input.pressed().and_then(|id| match tool_of(id, book) {
            Some(Tool::Kind(kind)) => Some(kind),
            _ => shortcuts::kind_of(id, book),
        });
        if let Some(kind) = picked
            && let Some(page) = pages.iter().position(|&page| page == Page::Kind(kind))
        {
            self.pager = Pager::at(page);
        }
        let step = match input.pressed() {
            Some("figures-next") => 1,
            Some("figures-previous") => -1,
            _ if PAGE.contains(input.pointer()) && input.wheel() != 0 => -input.wheel().signum(),
            _ => return,
        };
        self.pager.turn(pages.len(), step);
        while matches!(self.page(book), Page::Kind(kind) if !run.has_had(kind)) {
            self.pager.turn(pages.len(), step);
        }
    }

    pub fn draw(&self, run: &Run, canvas: &mut Canvas) {
        let book = &run.world.book;
        match self.page(book) {
            Page::Rules(_) => {
                let title = THEME.write(canvas, tr("figures-of-world"), HEADER.centre(), BODY);
                title.bold().fit(TITLE_WIDTH);
            }
            Page::Kind(kind) => {
                style::portrait(canvas, book.kind(kind), KIND_PICTURE, ICON_SCALE);
                let name = wording::kind(book, kind);
                let name = style::write_left(canvas, name, KIND_NAME.at_left(0.0), BODY);
                name.bold().fit(KIND_NAME.width);
            }
        }
        if self.eater(book).is_some() {
            diet::draw(canvas);
        }
        if self.has_shortcuts(book) {
            shortcuts::draw(canvas);
        }
        let dials = self.dials(book).into_iter().enumerate();
        for (row, dial) in dials.filter(|(_, dial)| !dial.is_switch(run)) {
            let line = Rect {
                height: 2.0 * LABEL_Y,
                ..FIRST_ROW.below(row, 0.0)
            };
            let label = style::write_left(canvas, dial.label(run), line.at_left(PADDING), SMALL);
            label
                .colour(FADED_INK)
                .fit(line.width - VALUE_WIDTH - 2.0 * PADDING);
            let value = THEME.write(canvas, dial.reading(run), line.at_right(PADDING), SMALL);
            value.bold().align(Align::Right).fit(VALUE_WIDTH);
        }
    }

    /// Returns whether the widget is a switch, a shortcut or a small button.
    pub fn draw_widget(&self, run: &Run, canvas: &mut Canvas, widget: &Widget, feel: Feel) -> bool {
        match (section_of(&widget.id), &widget.control) {
            (Some(section), _) => style::draw_chip(canvas, widget, feel, section == self.section),
            (None, &Control::Choice(is_on)) => {
                let meal = diet::meal_of(&widget.id, &run.world.book);
                draw_switch(
                    canvas,
                    widget,
                    feel,
                    is_on,
                    meal.map(|it| run.world.book.kind(it)),
                );
            }
            (None, _) if Removal::asked_by(&widget.id, &run.world).is_some() => {
                style::draw_chip(canvas, widget, feel, false)
            }
            (None, _) => return shortcuts::draw_widget(&run.world.book, canvas, widget, feel),
        }
        true
    }
}

fn control(dial: Dial, row: Rect, run: &Run) -> Widget {
    let (id, label, value) = (dial.id(run), dial.label(run), dial.value(run));
    if dial.is_switch(run) {
        return Widget::button(id, row, label).chosen(value > 0);
    }
    let stops = dial.stops(run);
    let steps = stops.len().saturating_sub(1).max(1);
    let stop = stops.partition_point(|&stop| stop < value).min(steps);
    Widget::slider(id, row.part(SLIDER), label, stop as f32 / steps as f32).steps(steps as u32)
}

fn draw_switch(
    canvas: &mut Canvas,
    widget: &Widget,
    feel: Feel,
    is_on: bool,
    picture: Option<&Species>,
) {
    panel::draw_row_highlight(canvas, widget, feel);
    let indent = picture.map_or(PADDING, |species| {
        style::portrait(
            canvas,
            species,
            widget.rect.at_left(PICTURE_WIDTH / 2.0),
            ICON_SCALE,
        );
        PICTURE_WIDTH
    });
    let label = style::write_left(
        canvas,
        widget.label.clone(),
        widget.rect.at_left(indent),
        SMALL,
    );
    label
        .colour(FADED_INK)
        .fit(widget.rect.width - VALUE_WIDTH - indent);
    let (track, radius) = (
        Rect::around(widget.rect.at_right(SWITCH.x / 2.0 + PADDING), SWITCH),
        SWITCH.y / 2.0,
    );
    let (colour, knob) = if is_on {
        (ACCENT, track.at_right(radius))
    } else {
        (RULE, track.at_left(radius))
    };
    canvas.rounded(track, radius).fill(colour);
    canvas.circle(knob, KNOB_RADIUS).fill(INK);
}

fn section_of(id: &str) -> Option<Section> {
    SECTIONS
        .iter()
        .find(|(_, it)| *it == id)
        .map(|(section, _)| *section)
}

fn animal_on(page: Page, book: &Rulebook) -> Option<KindId> {
    match page {
        Page::Kind(kind) if book.kind(kind).is_animal() => Some(kind),
        _ => None,
    }
}

fn rule_dials(book: &Rulebook) -> impl Iterator<Item = Dial> {
    let settings =
        (0..book.settings.len()).filter(|&it| book.is_installed(&book.settings[it].owner));
    settings.map(Dial::Setting).chain([Dial::Limit])
}

/// The rules, then the creatures, then the things.
fn pages(book: &Rulebook) -> Vec<Page> {
    let mut kinds = Vec::from_iter(book.installed_kinds());
    kinds.sort_by_key(|&kind| !book.kind(kind).is_creature());
    let rules = (0..rule_dials(book).count().div_ceil(RULES_PER_PAGE)).map(Page::Rules);
    rules.chain(kinds.into_iter().map(Page::Kind)).collect()
}
