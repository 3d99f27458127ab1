//! The bar over a round: level, score, supply, and buttons for those with no second or third one.

use igroteka_sdk::prelude::*;

use super::{Play, frog};
use crate::rules::Frog;
use crate::view::campaign;
use crate::view::style::{self, FADED_INK, GREEN, INK, PAPER, THEME, YELLOW};

pub const CYCLE: &str = "cycle";
pub const REPLACE: &str = "replace";
pub const CYCLE_KEY: Key = Key::C;
pub const REPLACE_KEY: Key = Key::R;

const BAR: Vec2 = SCREEN.at_top(35.0);
const LEVEL: Rect = Rect::new(26.0, 13.0, 300.0, 40.0);
const SCORE: Rect = Rect::new(350.0, 13.0, 240.0, 40.0);
const SUPPLY_LABEL: Rect = Rect::new(610.0, 13.0, 130.0, 40.0);
const SUPPLY: Rect = Rect::new(752.0, 22.0, 320.0, 22.0);
const BUTTON_PITCH: Vec2 = vec2(-52.0, 0.0);
const REPLACE_BUTTON: Rect = Widget::PAUSE_RECT.shifted(BUTTON_PITCH);
const CYCLE_BUTTON: Rect = REPLACE_BUTTON.shifted(BUTTON_PITCH);

/// The first level explains itself for this long.
const HINT_TICKS: u32 = 7 * TICKS_PER_SECOND;
const HINT: Vec2 = SCREEN.at_bottom(140.0);

pub fn widgets(frog: &Frog) -> Vec<Widget> {
    let button = |id, rect| {
        Widget::button(id, rect, tr(id))
            .hint(tr(format!("{id}-hint")))
            .unfocusable()
    };
    let recharging =
        (frog.recharge > 0).then(|| tr("recharging").with("seconds", frog.recharge_seconds()));
    vec![
        button(CYCLE, CYCLE_BUTTON).icon("swap").key(CYCLE_KEY),
        button(REPLACE, REPLACE_BUTTON)
            .icon("replace")
            .key(REPLACE_KEY)
            .refused(recharging),
    ]
}

pub fn draw_widget(frog: &Frog, canvas: &mut Canvas, widget: &Widget, feel: Feel) {
    let rect = widget.rect;
    THEME.draw_widget(canvas, widget, feel);
    if !widget.enabled() {
        let height = rect.height * frog::charge(frog);
        canvas.clipped(
            Rect {
                y: rect.bottom() - height,
                height,
                ..rect
            },
            |canvas| {
                canvas
                    .rounded(rect.inset(1.0), THEME.radius)
                    .fill(YELLOW.faded(0.7));
            },
        );
        style::write(
            canvas,
            frog.recharge_seconds().to_string(),
            rect.centre(),
            22.0,
        )
        .outline(2.0, PAPER);
    }
}

pub fn draw(play: &Play, canvas: &mut Canvas) {
    canvas.sprite("bar", BAR);
    let title = campaign::numbered_title(play.index, play.level.title());
    style::write(canvas, title, LEVEL.at_left(0.0), 24.0)
        .align(Align::Left)
        .fit(LEVEL.width);
    let score = tr("score").with("points", play.shown_score);
    style::write(canvas, score, SCORE.at_left(0.0), 28.0)
        .align(Align::Left)
        .fit(SCORE.width);
    draw_supply(play, canvas);

    if play.index == 0 && !play.is_over() {
        let opacity = ease::progress(HINT_TICKS.saturating_sub(play.age), TICKS_PER_SECOND / 2);
        style::write(canvas, tr("first-hint"), HINT, 22.0)
            .plate(PAPER)
            .opacity(opacity);
    }
}

fn draw_supply(play: &Play, canvas: &mut Canvas) {
    let (left, level) = (play.round.supply_left(), play.round.level());
    let width = SUPPLY.width * left as f32 / (level.supply - level.lead).max(1) as f32;
    let label = style::write(
        canvas,
        tr("supply").with("count", left),
        SUPPLY_LABEL.at_right(0.0),
        18.0,
    );
    label
        .align(Align::Right)
        .colour(FADED_INK)
        .fit(SUPPLY_LABEL.width);
    canvas.rounded(SUPPLY, SUPPLY.height).fill(Rgba::WHITE);
    canvas.clipped(Rect { width, ..SUPPLY }, |canvas| {
        canvas.rounded(SUPPLY, SUPPLY.height).fill(GREEN);
    });
    canvas
        .rounded(SUPPLY, SUPPLY.height)
        .outline(THEME.edge_width, INK);
}
