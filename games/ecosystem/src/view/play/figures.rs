//! Sliders for the world's figures: a page for its rules, and one for each kind.

use igroteka_sdk::prelude::*;
use igroteka_sdk::ui::Control;
use igroteka_sdk::ui::Pager;

use super::brush::{Tool, tool_of};
use super::panel::{self, PAGE};
use super::run::Run;
use crate::rules::{Figure, KindId, World};
use crate::view::style::{self, ACCENT, BODY, FADED_INK, INK, RULE, SMALL, THEME};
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
const FIRST_ROW: Rect = PAGE.part(Rect::new(0.0, 42.0, PAGE.width, 45.0));
const SLIDER: Rect = Rect::new(0.0, 19.0, PAGE.width, 24.0);
const LABEL_Y: f32 = 10.0;
const VALUE_WIDTH: f32 = 62.0;
const SWITCH: Vec2 = vec2(44.0, 24.0);
const PER_PAGE: usize = 9;

/// The values at which a slider stops, as far as they are in its figure's range.
const SMALL_STOPS: [u32; 13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20];
const WIDE_STOPS: [u32; 23] = [
    0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50, 60, 80, 100, 150, 200, 500, 1000,
];
const LIMIT_STOPS: [u32; 11] = [
    500, 1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000, 200_000, 500_000, 1_000_000,
];

#[derive(Default, Serialize, Deserialize)]
pub struct Figures {
    pager: Pager,
}

/// A page's kind, or `None` for the world's rules, and its sliders.
type Page = (Option<KindId>, Vec<Dial>);

#[derive(Clone, Copy)]
enum Dial {
    Limit,
    /// With its place in the rulebook.
    Setting(usize),
    Figure(KindId, Figure),
}

impl Figures {
    fn page(&self, world: &World) -> (Page, usize) {
        let mut pages = pages(world);
        let count = pages.len();
        (pages.swap_remove(self.pager.page(count)), count)
    }

    pub fn widgets(&self, world: &World) -> Vec<Widget> {
        let ((_, dials), count) = self.page(world);
        let sliders = dials.iter().enumerate().map(|(row, dial)| {
            if dial.is_switch(world) {
                let switch =
                    Widget::button(dial.id(world), FIRST_ROW.below(row, 0.0), dial.label(world));
                return switch.chosen(dial.value(world) > 0);
            }
            let stops = dial.stops(world);
            let steps = stops.len().saturating_sub(1).max(1);
            let stop = stops
                .partition_point(|&stop| stop < dial.value(world))
                .min(steps);
            let rect = FIRST_ROW.below(row, 0.0).part(SLIDER);
            Widget::slider(
                dial.id(world),
                rect,
                dial.label(world),
                stop as f32 / steps as f32,
            )
            .steps(steps as u32)
        });
        Pager::widgets("figures", count, ARROWS)
            .into_iter()
            .chain(sliders)
            .collect()
    }

    pub fn tick(&mut self, run: &mut Run, input: &Input, effects: &mut Effects) {
        let ((_, dials), count) = self.page(&run.world);
        self.pager.tick("figures", count, input);
        self.pager.scroll(PAGE, count, input);
        // Picking a kind's brush turns to its page.
        if let Some(Tool::Kind(kind)) = input.pressed().and_then(|id| tool_of(id, &run.world.book))
            && let Some(page) = pages(&run.world)
                .iter()
                .position(|(of, _)| *of == Some(kind))
        {
            self.pager = Pager::at(page);
        }
        for dial in dials {
            let id = dial.id(&run.world);
            if input.pressed() == Some(&id) {
                let flipped = u32::from(dial.value(&run.world) == 0);
                dial.set(run.edit(), flipped, effects);
            }
            let Some(share) = input.slid(&id) else {
                continue;
            };
            let stops = dial.stops(&run.world);
            let value = stops[(share * (stops.len() - 1) as f32).round() as usize];
            if value != dial.value(&run.world) {
                dial.set(run.edit(), value, effects);
            }
        }
    }

    pub fn draw(&self, world: &World, canvas: &mut Canvas) {
        let ((kind, dials), _) = self.page(world);
        let room = ARROWS[1].x - ARROWS[0].right() - 2.0 * BODY;
        match kind {
            None => {
                _ = THEME
                    .write(canvas, tr("figures-of-world"), HEADER.centre(), BODY)
                    .bold()
                    .fit(room)
            }
            Some(kind) => {
                style::portrait(
                    canvas,
                    world.book.kind(kind),
                    ARROWS[0].at_right(-28.0),
                    0.5,
                );
                let name = style::write_left(
                    canvas,
                    wording::kind(&world.book, kind),
                    ARROWS[0].at_right(-52.0),
                    BODY,
                );
                name.bold().fit(room - 2.0 * BODY);
            }
        }
        for (row, dial) in dials
            .into_iter()
            .enumerate()
            .filter(|(_, dial)| !dial.is_switch(world))
        {
            let line = Rect {
                height: 2.0 * LABEL_Y,
                ..FIRST_ROW.below(row, 0.0)
            };
            let label = style::write_left(canvas, dial.label(world), line.at_left(4.0), SMALL);
            label.colour(FADED_INK).fit(line.width - VALUE_WIDTH - 8.0);
            let value = THEME.write(canvas, dial.reading(world), line.at_right(4.0), SMALL);
            value.bold().align(Align::Right).fit(VALUE_WIDTH);
        }
    }

    /// Returns whether the widget is a switch.
    pub fn draw_widget(canvas: &mut Canvas, widget: &Widget, feel: Feel) -> bool {
        let Control::Choice(is_on) = widget.control else {
            return false;
        };
        panel::draw_row_light(canvas, widget, feel);
        let label = style::write_left(
            canvas,
            widget.label.clone(),
            widget.rect.at_left(4.0),
            SMALL,
        );
        label.colour(FADED_INK).fit(widget.rect.width - VALUE_WIDTH);
        let (track, radius) = (
            Rect::around(widget.rect.at_right(SWITCH.x / 2.0 + 4.0), SWITCH),
            SWITCH.y / 2.0,
        );
        let (colour, knob) = if is_on {
            (ACCENT, track.at_right(radius))
        } else {
            (RULE, track.at_left(radius))
        };
        canvas.rounded(track, radius).fill(colour);
        canvas.circle(knob, radius - 3.0).fill(INK);
        true
    }
}

fn pages(world: &World) -> Vec<Page> {
    let settings = (0..world.book.settings.len()).map(Dial::Setting);
    let rules = Vec::from_iter(settings.chain([Dial::Limit]));
    let rules = rules.chunks(PER_PAGE).map(|dials| (None, dials.to_vec()));
    let kinds = world.book.ids().map(|kind| {
        let dials = Figure::all_of(world.book.kind(kind)).map(|figure| Dial::Figure(kind, figure));
        (Some(kind), Vec::from_iter(dials))
    });
    rules
        .chain(kinds.filter(|(_, dials)| !dials.is_empty()))
        .collect()
}

impl Dial {
    fn id(self, world: &World) -> String {
        match self {
            Self::Limit => "limit".to_owned(),
            Self::Setting(index) => format!("rule-{}", world.book.settings[index].name),
            Self::Figure(_, figure) => format!("figure-{}", figure.name()),
        }
    }

    fn label(self, world: &World) -> Words {
        match self {
            Self::Setting(index) => {
                let setting = &world.book.settings[index];
                setting.owner.label("setting", &setting.name)
            }
            Self::Limit | Self::Figure(..) => tr(self.id(world)),
        }
    }

    fn is_switch(self, world: &World) -> bool {
        matches!(self, Self::Setting(index) if world.book.settings[index].most == 1)
    }

    fn value(self, world: &World) -> u32 {
        match self {
            Self::Limit => world.limit as u32,
            Self::Setting(index) => world.book.settings[index].value,
            Self::Figure(kind, figure) => figure.of(world.book.kind(kind)),
        }
    }

    fn reading(self, world: &World) -> Words {
        use Figure::{Fly, Hunger, Swim, Walk};
        match (self, self.value(world)) {
            (Self::Setting(_), 0) => tr("reading-off"),
            (Self::Figure(_, Swim | Walk | Fly | Hunger), 0) => tr("reading-never"),
            (_, value) => value.to_string().into(),
        }
    }

    fn stops(self, world: &World) -> Vec<u32> {
        use Figure::{Fly, Litter, Swim, Walk};
        let (stops, range): (&[u32], _) = match self {
            Self::Limit => (&LIMIT_STOPS, 0..=u32::MAX),
            Self::Setting(index) => (&WIDE_STOPS, 0..=world.book.settings[index].most),
            Self::Figure(_, figure @ (Swim | Walk | Fly | Litter)) => {
                (&SMALL_STOPS, figure.range())
            }
            Self::Figure(_, figure) => (&WIDE_STOPS, figure.range()),
        };
        stops
            .iter()
            .copied()
            .filter(|stop| range.contains(stop))
            .collect()
    }

    fn set(self, world: &mut World, value: u32, effects: &mut Effects) {
        match self {
            Self::Limit => world.limit = value as usize,
            Self::Setting(index) => world.book.settings[index].it.value = value,
            Self::Figure(kind, figure) => {
                if let Err(objection) = world.tune(kind, figure, value) {
                    effects.notice(
                        tr("tune-refused")
                            .with("cause", wording::objection(&world.book, &objection)),
                    );
                    return effects.sound("refuse");
                }
            }
        }
        effects.sound("notch");
    }
}
