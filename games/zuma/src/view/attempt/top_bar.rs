//! The bar over a round: level, score, what is still to come, and buttons for each action.

use igroteka_sdk::prelude::*;

use super::Attempt;
use crate::rules::{Frog, Mode, Rank, Stand};
use crate::view::chosen_level::ChosenLevel;
use crate::view::style::{self, FADED_INK, GREEN, INK, PAPER, THEME, YELLOW};

pub const CYCLE: &str = "cycle";
pub const REPLACE: &str = "replace";
pub const HOP: &str = "hop";
/// Leaves a test play. With the id `levels`, the shell would open the page of that name instead.
pub const TO_EDITOR: &str = "to-editor";
pub const CYCLE_KEY: Key = Key::C;
pub const REPLACE_KEY: Key = Key::R;
pub const HOP_KEY: Key = Key::X;

pub const AREA: Rect = Rect::new(0.0, 0.0, SCREEN.width, 70.0);
const LEVEL: Rect = Rect::new(26.0, 13.0, 262.0, 40.0);
const BACK_TO_EDITOR: Rect = Rect::new(26.0, 13.0, 240.0, 40.0);
const SCORE: Rect = Rect::new(304.0, 13.0, 180.0, 40.0);
const TIP: Rect = Rect::new(492.0, 10.0, 554.0, 46.0);
const GAUGE_LABEL: Rect = Rect::new(540.0, 13.0, 220.0, 40.0);
const GAUGE: Rect = Rect::new(772.0, 22.0, 266.0, 22.0);
const BUTTON_PITCH: Vec2 = vec2(-52.0, 0.0);
const REPLACE_BUTTON: Rect = Widget::PAUSE_RECT.shifted(BUTTON_PITCH);
const CYCLE_BUTTON: Rect = REPLACE_BUTTON.shifted(BUTTON_PITCH);
const HOP_BUTTON: Rect = CYCLE_BUTTON.shifted(BUTTON_PITCH);

pub fn widgets(attempt: &Attempt) -> Vec<Widget> {
    let button = |id, rect| {
        Widget::button(id, rect, tr(id))
            .hint(tr(format!("{id}-hint")))
            .unfocusable()
    };
    let frog = attempt.round.frog();
    let recharging =
        (frog.recharge > 0).then(|| tr("recharging").with("seconds", frog.recharge_seconds()));
    let mut widgets = vec![
        button(CYCLE, CYCLE_BUTTON).icon("swap").key(CYCLE_KEY),
        button(REPLACE, REPLACE_BUTTON)
            .icon("replace")
            .key(REPLACE_KEY)
            .refused(recharging),
    ];
    if attempt.round.level().stand != Stand::Fixed {
        widgets.push(button(HOP, HOP_BUTTON).icon("icon-hop").key(HOP_KEY));
    }
    if let ChosenLevel::Draft(_) = attempt.chosen {
        let back = Widget::button(TO_EDITOR, BACK_TO_EDITOR, tr(TO_EDITOR));
        widgets.push(back.icon("icon-edit").key(Key::ESCAPE).unfocusable());
    }
    widgets
}

/// The name of a rank. Ranks past the last named one take its name and a number.
pub fn rank_title(Rank(rank): Rank) -> Words {
    let title = tr(format!("rank-{}", rank.min(Rank::NAMED - 1) + 1));
    match rank.checked_sub(Rank::NAMED) {
        Some(beyond) => tr("rank-beyond")
            .with("rank", title)
            .with("number", beyond + 2),
        None => title,
    }
}

pub fn draw_widget(frog: &Frog, canvas: &mut Canvas, widget: &Widget, feel: Feel) {
    let rect = widget.rect;
    THEME.draw_widget(canvas, widget, feel);
    if !widget.enabled() {
        style::draw_up_to(canvas, rect, frog.recharge_progress(), |canvas| {
            canvas
                .rounded(rect.inset(1.0), THEME.radius)
                .fill(YELLOW.faded(0.7));
        });
        style::write(
            canvas,
            frog.recharge_seconds().to_string(),
            rect.centre(),
            22.0,
        )
        .outline(2.0, PAPER);
    }
}

pub fn draw(attempt: &Attempt, canvas: &mut Canvas) {
    let round = &attempt.round;
    canvas.sprite("bar", AREA.centre());
    if !matches!(attempt.chosen, ChosenLevel::Draft(_)) {
        let title = style::write(
            canvas,
            attempt.chosen.numbered_title(),
            LEVEL.at_left(0.0),
            24.0,
        );
        title.align(Align::Left).fit(LEVEL.width);
    }
    let score = tr("score").with("points", attempt.shown_score);
    let score = style::write(canvas, score, SCORE.at_left(0.0), 28.0);
    score.align(Align::Left).fit(SCORE.width);
    match (round.mode(), round.king()) {
        (_, Some(_)) => {}
        (Mode::Endless, _) => {
            let share = ease::progress(round.ticks() % Rank::TICKS, Rank::TICKS);
            draw_gauge(
                rank_title(Rank::after(round.ticks())),
                share,
                YELLOW,
                canvas,
            );
        }
        (mode, _) => {
            let (left, level) = (round.supply_left(), round.level());
            let laid_out =
                level.lead * level.tracks().count() as u32 * u32::from(mode == Mode::Classic);
            let share = left as f32 / level.supply.saturating_sub(laid_out).max(1) as f32;
            draw_gauge(tr("supply").with("count", left), share, GREEN, canvas);
        }
    }
    if attempt.ending.is_none() {
        attempt.tips.draw(TIP, canvas);
    }
}

fn draw_gauge(words: Words, share: f32, fill: Rgba, canvas: &mut Canvas) {
    let label = style::write(canvas, words, GAUGE_LABEL.at_right(0.0), 18.0);
    label
        .align(Align::Right)
        .colour(FADED_INK)
        .fit(GAUGE_LABEL.width);
    let width = GAUGE.width * share;
    canvas.rounded(GAUGE, GAUGE.height).fill(Rgba::WHITE);
    canvas.clipped(Rect { width, ..GAUGE }, |canvas| {
        canvas.rounded(GAUGE, GAUGE.height).fill(fill);
    });
    canvas
        .rounded(GAUGE, GAUGE.height)
        .outline(THEME.edge_width, INK);
}
