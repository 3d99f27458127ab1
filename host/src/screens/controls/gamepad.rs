//! What a gamepad's sticks and buttons do, which is the same in every game.

use igroteka_sdk::canvas::Align;
use igroteka_sdk::ui::{Feel, Theme, Widget};
use igroteka_sdk::{Input, Rect, Vec2, tr};

use crate::Result;
use crate::feedback::Feedback;
use crate::render::Frame;
use crate::screens::layout::{BACK, GAP, MARGIN, Page};
use crate::screens::{Action, Screen, View};

/// Each has the message `pad-<name>` for what it is called, and `pad-<name>-does`.
const CONTROLS: [&str; 12] = [
    "left-stick",
    "right-stick",
    "d-pad",
    "a",
    "b",
    "x",
    "y",
    "shoulders",
    "left-trigger",
    "right-trigger",
    "start",
    "back",
];
const ROW_HEIGHT: f32 = 38.0;
const TEXT_SIZE: f32 = 18.0;
const NAME_WIDTH: f32 = 240.0;
const PAGE: Page = Page::sized(
    760.0,
    Page::HEADER + CONTROLS.len() as f32 * ROW_HEIGHT + MARGIN,
);
const FIRST_NAME: Rect = PAGE.first(NAME_WIDTH, ROW_HEIGHT);

pub struct GamepadHelp(pub Theme);

impl Screen for GamepadHelp {
    fn name(&self) -> Option<&'static str> {
        Some("gamepad")
    }

    fn theme(&self) -> Theme {
        self.0
    }

    fn widgets(&self, _: &View) -> Vec<Widget> {
        vec![PAGE.back()]
    }

    fn tick(&mut self, input: &Input, _: &View, _: &mut Feedback) -> Option<Action> {
        (input.pressed()? == BACK).then_some(Action::Back)
    }

    fn draw(&self, view: &View, frame: &mut Frame) {
        let Self(theme) = self;
        frame.draw(view.pack, |canvas| {
            PAGE.draw_in(theme, canvas, tr("gamepad"));
            for (row, control) in CONTROLS.into_iter().enumerate() {
                let seam = FIRST_NAME.below(row, 0.0).at_right(0.0);
                let name = theme.write(canvas, tr(format!("pad-{control}")), seam, TEXT_SIZE);
                name.bold().align(Align::Right).fit(NAME_WIDTH);
                let (words, at) = (
                    tr(format!("pad-{control}-does")),
                    seam + Vec2::X * 2.0 * GAP,
                );
                let purpose = theme.write(canvas, words, at, TEXT_SIZE).align(Align::Left);
                purpose.fit(PAGE.header().right() - at.x);
            }
        });
    }

    fn draw_widget(
        &self,
        widget: &Widget,
        feel: Feel,
        view: &View,
        frame: &mut Frame,
    ) -> Result<()> {
        frame.draw(view.pack, |canvas| {
            self.0.draw_bold_button(canvas, widget, feel)
        });
        Ok(())
    }
}
