//! The bar over a round: level, score, what is still to come, and buttons for each action.

use igroteka_sdk::prelude::*;

use super::Attempt;
use crate::rules::{Frog, Mode, Rank, Round, Stand};
use crate::view::chosen_level::ChosenLevel;
use crate::view::style::{self, GREEN, INK, PAPER, RED, THEME, YELLOW};

pub const CYCLE: &str = "cycle";
pub const REPLACE: &str = "replace";
pub const HOP: &str = "hop";
/// Leaves a test play. With the id `levels`, the shell would open the page of that name instead.
pub const TO_EDITOR: &str = "to-editor";
pub const CYCLE_KEY: Key = Key::C;
pub const REPLACE_KEY: Key = Key::R;
pub const HOP_KEY: Key = Key::X;

pub const AREA: Rect = Rect::new(0.0, 0.0, SCREEN.width, 70.0);
/// The level's title, which a tip covers: nothing else in the bar can be spared for that long.
const HEADING: Rect = Rect::new(14.0, 10.0, 586.0, 46.0);
const TITLE_MARGIN: f32 = 12.0;
const TITLE_SIZE: f32 = 24.0;
const BACK_TO_EDITOR: Rect = Rect::new(22.0, 13.0, 40.0, 40.0);
/// The heading of a test play, which leaves room for that button.
const TEST_HEADING: Rect = Rect::new(70.0, 10.0, 530.0, 46.0);
const SCORE: Rect = Rect::new(616.0, 13.0, 176.0, 40.0);
const SCORE_SIZE: f32 = 28.0;
const GAUGE: Rect = Rect::new(804.0, 18.0, 238.0, 30.0);
const GAUGE_TEXT_SIZE: f32 = 18.0;
const COUNTDOWN_SIZE: f32 = 22.0;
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
            COUNTDOWN_SIZE,
        )
        .outline(2.0, PAPER);
    }
}

pub fn draw(attempt: &Attempt, canvas: &mut Canvas) {
    canvas.sprite("bar", AREA.centre());
    let (heading, title) = match &attempt.chosen {
        ChosenLevel::Draft(_) => (TEST_HEADING, tr("test-play")),
        chosen => (HEADING, chosen.numbered_title()),
    };
    style::write(canvas, title, heading.at_left(TITLE_MARGIN), TITLE_SIZE)
        .align(Align::Left)
        .fit(heading.width - 2.0 * TITLE_MARGIN);
    if attempt.ending.is_none() {
        attempt.tips.draw(heading, canvas);
    }
    let score = tr("score").with("points", attempt.shown_score);
    let score = style::write(canvas, score, SCORE.at_left(0.0), SCORE_SIZE);
    score.align(Align::Left).fit(SCORE.width);
    Gauge::of(&attempt.round).draw(canvas);
}

/// How far the round has come: the king's hearts, the way to the next rank, or the supply.
struct Gauge {
    label: Words,
    share: f32,
    colour: Rgba,
}

impl Gauge {
    fn of(round: &Round) -> Self {
        match (round.mode(), round.king()) {
            (_, Some(king)) => {
                let left = king.hearts - king.hits;
                Self {
                    label: tr("hearts-left").with("count", left),
                    share: left as f32 / king.hearts as f32,
                    colour: RED,
                }
            }
            (Mode::Endless, None) => Self {
                label: rank_title(Rank::after(round.ticks())),
                share: ease::progress(round.ticks() % Rank::TICKS, Rank::TICKS),
                colour: YELLOW,
            },
            (mode, None) => {
                let (left, level) = (round.supply_left(), round.level());
                let laid_out =
                    level.lead * level.tracks().count() as u32 * u32::from(mode == Mode::Classic);
                Self {
                    label: tr("supply").with("count", left),
                    share: left as f32 / level.supply.saturating_sub(laid_out).max(1) as f32,
                    colour: GREEN,
                }
            }
        }
    }

    fn draw(self, canvas: &mut Canvas) {
        /// The fill is pale, so that the label can be read across its edge.
        const PALENESS: f32 = 0.35;
        let width = GAUGE.width * self.share;
        canvas.rounded(GAUGE, GAUGE.height).fill(Rgba::WHITE);
        canvas.clipped(Rect { width, ..GAUGE }, |canvas| {
            let fill = self.colour.mix(Rgba::WHITE, PALENESS);
            canvas.rounded(GAUGE, GAUGE.height).fill(fill);
        });
        canvas
            .rounded(GAUGE, GAUGE.height)
            .outline(THEME.edge_width, INK);
        style::write(canvas, self.label, GAUGE.centre(), GAUGE_TEXT_SIZE)
            .fit(GAUGE.width - GAUGE.height);
    }
}
