//! The bar above the map: which world this is, and the controls of time.

use igroteka_sdk::prelude::*;

use super::run::{PERIODS, Run};
use crate::view::style::{self, FADED_INK, HEADING, SMALL, THEME};

pub const MENU: &str = "menu";
pub const HELP: &str = "help";
pub const RESTART: &str = "restart";
pub const STEP: &str = "step";
pub const EXPORT: &str = "export";

const MENU_BUTTON: Rect = Rect::new(12.0, 13.0, 40.0, 40.0);
const TITLE: Rect = Rect::new(64.0, 10.0, 250.0, 26.0);
const SUBTITLE: Rect = Rect::new(64.0, 37.0, 250.0, 18.0);
const RUN: Rect = Rect::new(330.0, 13.0, 136.0, 40.0);
const STEP_BUTTON: Rect = Rect::new(474.0, 13.0, 124.0, 40.0);
const SPEED: Rect = Rect::new(614.0, 30.0, 190.0, 26.0);
/// High enough to clear the slider's focus ring.
const PACE: Vec2 = SPEED.at_top(-14.0);
const FIRST_TOOL: Rect =
    Widget::PAUSE_RECT.shifted(vec2(-3.0 * (Widget::PAUSE_RECT.width + GAP), 0.0));
const GAP: f32 = 8.0;
const FASTEST: usize = PERIODS.len() - 1;

pub fn widgets(run: &Run) -> Vec<Widget> {
    let (label, icon) = if run.is_running {
        ("stop", "icon-stop")
    } else {
        ("run", "icon-run")
    };
    let speed = Widget::slider(
        "speed",
        SPEED,
        tr("speed"),
        run.speed as f32 / FASTEST as f32,
    );
    let tools = [(RESTART, Key::R), (EXPORT, Key::X), (HELP, Key::H)]
        .into_iter()
        .enumerate();
    let tools = tools
        .map(|(index, (id, key))| Widget::icon_button(id, FIRST_TOOL.beside(index, GAP)).key(key));
    let own = [
        Widget::icon_button(MENU, MENU_BUTTON).key(Key::M),
        Widget::button("run", RUN, tr(label))
            .icon(icon)
            .key(Key::SPACE)
            .hint(tr("keys-run"))
            .primary(),
        Widget::icon_button(STEP, STEP_BUTTON)
            .key(Key::N)
            .hint(tr("step-hint")),
        speed.steps(FASTEST as u32).hint(tr("speed-hint")),
    ];
    own.into_iter().chain(tools).collect()
}

pub fn tick(run: &mut Run, input: &Input) {
    run.is_running ^= input.pressed() == Some("run");
    if let Some(value) = input.slid("speed") {
        run.speed = (value * FASTEST as f32).round() as usize;
    }
    if input.key_or_repeat(Key::PAGE_UP) {
        run.speed = FASTEST.min(run.speed + 1);
    } else if input.key_or_repeat(Key::PAGE_DOWN) {
        run.speed = run.speed.saturating_sub(1);
    }
}

pub fn draw(world: &Words, run: &Run, canvas: &mut Canvas) {
    let turn = tr("turn").with("turn", run.world.turn);
    style::write_left(canvas, turn, TITLE.at_left(0.0), HEADING)
        .bold()
        .fit(TITLE.width);
    let seed = tr("log-seed").with("seed", run.world.seed.to_string());
    let subtitle = tr("two-facts")
        .with("first", world.clone())
        .with("second", seed);
    let subtitle = style::write_left(canvas, subtitle, SUBTITLE.at_left(0.0), SMALL);
    subtitle.colour(FADED_INK).fit(SUBTITLE.width);

    let pace = match PERIODS[run.speed] {
        period if period > TICKS_PER_SECOND => {
            tr("pace-slow").with("seconds", period / TICKS_PER_SECOND)
        }
        period => tr("pace").with("turns", TICKS_PER_SECOND / period),
    };
    THEME
        .write(canvas, pace, PACE, SMALL)
        .colour(FADED_INK)
        .fit(SPEED.width);
}
