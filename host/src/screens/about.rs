//! The About screen: the version, what Igroteka is made with, and the licences' own words.

use igroteka_sdk::canvas::Align;
use igroteka_sdk::ui::{Pager, Widget};
use igroteka_sdk::{Canvas, Input, Rect, Vec2, tr, vec2};

use super::layout::{self, BACK, Page, QUIET, SMALL_SIZE, TITLE_SIZE};
use super::{Action, Screen, View};
use crate::feedback::Feedback;
use crate::render::Frame;

const PAGE: Page = Page::sized(820.0, 620.0);
const BODY: Rect = PAGE.first(PAGE.inner_width(), 496.0);
const LICENCES: [&str; 2] = [
    include_str!("../../../LICENSE"),
    include_str!("../../../assets/host/fonts/OFL.txt"),
];
const LINES_A_PAGE: usize = 25;
const NOTES: [&str; 3] = ["about-licence", "about-font", "about-libraries"];
const NOTE_PITCH: f32 = 76.0;

#[derive(Default)]
pub struct About {
    pager: Pager,
}

/// The pages that follow the first.
fn licence_pages() -> Vec<String> {
    let pages = |text: &'static str| {
        let lines = Vec::from_iter(text.lines());
        Vec::from_iter(lines.chunks(LINES_A_PAGE).map(|it| it.join("\n")))
    };
    LICENCES.into_iter().flat_map(pages).collect()
}

impl Screen for About {
    fn name(&self) -> Option<&'static str> {
        Some("about")
    }

    fn widgets(&self, _: &View) -> Vec<Widget> {
        let pager = layout::page_buttons(1 + licence_pages().len(), PAGE.header().at_right(0.0));
        [PAGE.back()].into_iter().chain(pager).collect()
    }

    fn tick(&mut self, input: &Input, _: &View, _: &mut Feedback) -> Option<Action> {
        layout::turn_pages(&mut self.pager, 1 + licence_pages().len(), input);
        (input.pressed()? == BACK).then_some(Action::Back)
    }

    fn draw(&self, view: &View, frame: &mut Frame) {
        let pages = licence_pages();
        frame.draw(view.pack, |canvas| {
            PAGE.draw(canvas, tr("about-igroteka"));
            match self.pager.shown(1 + pages.len(), 1).start.checked_sub(1) {
                None => draw_summary(canvas),
                Some(number) => {
                    let text = canvas.text(pages[number].as_str(), BODY.at_left(0.0));
                    text.align(Align::Left).size(SMALL_SIZE).within(BODY.size());
                }
            }
        });
    }
}

fn draw_summary(canvas: &mut Canvas) {
    canvas.sprite("logo", BODY.at_top(64.0)).scale(2.0);
    let name = canvas.text(tr("igroteka"), BODY.at_top(148.0));
    name.size(TITLE_SIZE).bold();
    let version = tr("about-version").with("version", env!("CARGO_PKG_VERSION"));
    canvas.text(version, BODY.at_top(188.0)).colour(QUIET);
    for (row, note) in NOTES.into_iter().enumerate() {
        let at = BODY.at_top(268.0) + Vec2::Y * row as f32 * NOTE_PITCH;
        canvas
            .text(tr(note), at)
            .size(18.0)
            .within(vec2(BODY.width, NOTE_PITCH));
    }
}
