//! The panel that follows a win or a loss: the points, the stars, the nickname and the buttons.

use igroteka_sdk::prelude::*;

use super::Attempt;
use super::ending::{
    self, AGAIN, Ending, LEVELS, LONGEST_NICKNAME, NEXT, NICKNAME, SETTLING_TICKS, SUBMIT,
};
use super::top_bar::{self, TO_EDITOR};
use crate::rules::{Mode, Outcome, Rank, Round, STAGES};
use crate::view::campaign::MOST_STARS;
use crate::view::chosen_level::{CLASSIC_LEVELS, ChosenLevel};
use crate::view::style::{self, FADED_INK, INK, RED, SMALL_BUTTON, YELLOW};

const PANEL: Rect = Rect::around(vec2(640.0, 420.0), vec2(680.0, 520.0));
const TEXT_WIDTH: f32 = 590.0;
const FIELD: Rect = PANEL.part(Rect::new(56.0, 326.0, 330.0, 54.0));
const LONE_FIELD: Rect = Rect::around(vec2(PANEL.centre().x, FIELD.centre().y), FIELD.size());
const SUBMIT_BUTTON: Rect =
    Rect::around(FIELD.at_right(-128.0), SMALL_BUTTON).shifted(vec2(0.0, 3.0));
const LEFT_BUTTON: Rect =
    Rect::around(PANEL.at_bottom(76.0), SMALL_BUTTON).shifted(vec2(-125.0, 0.0));
const RIGHT_BUTTON: Rect = LEFT_BUTTON.beside(1, 20.0);
/// Until the panel opens, its widgets wait unseen on the top bar, where no shot is aimed.
const FIRST_PARKED: Rect = Rect::new(700.0, 13.0, 40.0, 40.0);

/// How far left the points move to make room for the stars.
const BESIDE_STARS: f32 = 135.0;
const FIRST_STAR: Vec2 = vec2(720.0, PANEL.y + 198.0);
const STAR_PITCH: f32 = 74.0;

const OPENING_TICKS: u32 = 18;
const RISE: f32 = 50.0;

pub fn widgets(attempt: &Attempt, ending: &Ending) -> Vec<Widget> {
    let is_settled = ending.age >= SETTLING_TICKS;
    let button = |id, rect, label| {
        let button = Widget::button(id, rect, tr(label));
        if is_settled {
            button
        } else {
            button.unfocusable()
        }
    };
    let (chosen, round) = (&attempt.chosen, &attempt.round);
    let mut widgets = Vec::new();
    if ending::has_result(round) && !matches!(chosen, ChosenLevel::Draft(_)) {
        let is_listed =
            matches!(chosen, ChosenLevel::Listed { .. }) && round.mode() != Mode::Endless;
        let rect = if is_listed { FIELD } else { LONE_FIELD };
        let field = Widget::field(NICKNAME, rect, &ending.nickname, LONGEST_NICKNAME);
        widgets.push(field.hint(tr("nickname-hint")));
        let label = ending::hall_cell(attempt).map_or("submit-own", |_| SUBMIT);
        widgets.extend(is_listed.then(|| button(SUBMIT, SUBMIT_BUTTON, label)));
    }
    let onward = match (chosen, round.outcome()) {
        (ChosenLevel::Listed { index, .. }, Some(Outcome::Won)) if index + 1 < CLASSIC_LEVELS => {
            Some(NEXT)
        }
        (ChosenLevel::Stage(index), Some(Outcome::Won)) if index + 1 < STAGES.len() => Some(NEXT),
        (ChosenLevel::Stage(_), Some(Outcome::Won)) => Some("to-finale"),
        _ => None,
    };
    widgets.extend(match onward {
        Some(label) => Some(button(NEXT, RIGHT_BUTTON, label).primary()),
        None => is_settled.then(|| button(AGAIN, RIGHT_BUTTON, AGAIN).primary()),
    });
    if is_settled {
        let (id, label) = match (chosen, round.mode()) {
            (ChosenLevel::Draft(_), _) => (TO_EDITOR, TO_EDITOR),
            (_, Mode::Endless) => (LEVELS, "to-tracks"),
            (ChosenLevel::Stage(_), _) => (LEVELS, "to-map"),
            (ChosenLevel::Listed { .. }, _) => (LEVELS, LEVELS),
        };
        widgets.push(button(id, LEFT_BUTTON, label).key(Key::PAGE_UP));
    }
    if ending.panel_age().is_none() {
        for (place, widget) in widgets.iter_mut().enumerate() {
            widget.rect = FIRST_PARKED.beside(place, 0.0);
        }
    }
    widgets
}

fn opacity(ending: &Ending) -> f32 {
    ease::out(ease::progress(
        ending.panel_age().unwrap_or(0),
        OPENING_TICKS,
    ))
}

fn rising(ending: &Ending, canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas)) {
    let opacity = opacity(ending);
    canvas.group(Vec2::Y * RISE * (1.0 - opacity), opacity, draw);
}

pub fn draw_widget(ending: &Ending, canvas: &mut Canvas, widget: &Widget, feel: Feel) {
    rising(ending, canvas, |canvas| {
        style::draw_button(canvas, widget, feel)
    });
}

pub fn draw(attempt: &Attempt, ending: &Ending, canvas: &mut Canvas) {
    canvas
        .rect(SCREEN)
        .fill(INK)
        .opacity(0.45 * opacity(ending));
    rising(ending, canvas, |canvas| {
        canvas.sprite("panel", PANEL.centre());
        match ending::has_result(&attempt.round) {
            true => draw_result(attempt, ending, canvas),
            false => draw_loss(&attempt.round, canvas),
        }
    });
}

fn draw_result(attempt: &Attempt, ending: &Ending, canvas: &mut Canvas) {
    let [frog, title, points, sum, record] =
        [10.0, 140.0, 202.0, 262.0, 298.0].map(|y| PANEL.at_top(y));
    let round = &attempt.round;
    let hop = 10.0 * ease::wave(canvas.ticks(), 70).abs();
    canvas
        .sprite("frog-happy", frog - Vec2::Y * hop)
        .scale(0.84);
    let heading = match round.mode() {
        Mode::Endless => top_bar::rank_title(Rank::after(round.ticks())),
        _ if round.king().is_some() => tr("won-king"),
        _ if attempt.chosen.classic_index() == Some(CLASSIC_LEVELS - 1) => tr("won-last"),
        _ => tr("won"),
    };
    let heading = style::write_outlined(canvas, heading, title, 50.0);
    heading.colour(YELLOW).fit(TEXT_WIDTH);

    let has_stars = round.stars() > 0;
    let total = tr("points").with("points", round.score().total());
    let at = points - Vec2::X * BESIDE_STARS * f32::from(has_stars);
    style::write(canvas, total, at, 38.0).fit(TEXT_WIDTH / 2.0);
    if has_stars {
        draw_stars(round, ending, canvas);
    }
    let parts = canvas.text(score_parts(round), sum).size(21.0);
    parts.colour(INK).fit(TEXT_WIDTH);

    let profile = canvas.profile();
    let (words, colour) = match attempt.chosen.record(round.mode(), &profile) {
        _ if ending.is_record => (tr("new-record"), RED),
        _ if profile.rewound => (tr("rewound-no-record"), INK),
        Some(best) => {
            let words = tr("record-stands").with("holder", best.holder);
            (words.with("points", best.score), INK)
        }
        None => return,
    };
    let verdict = style::write(canvas, words, record, 22.0);
    verdict.colour(colour).fit(TEXT_WIDTH);
}

/// Where the points came from.
fn score_parts(round: &Round) -> Words {
    let score = round.score();
    let parts = [
        ("part-balls", score.balls),
        ("part-skill", score.skill),
        ("part-coins", score.coins),
        ("part-time", score.time),
        ("part-track", score.track),
    ];
    let earned = parts.into_iter().filter(|(_, points)| *points > 0);
    let earned = earned.map(|(id, points)| tr(id).with("points", points));
    earned.reduce(style::two_facts).unwrap_or_default()
}

/// Draws the three stars, each with its requirement under it.
fn draw_stars(round: &Round, ending: &Ending, canvas: &mut Canvas) {
    const AWARD_TICKS: u32 = 14;
    const TO_CAPTION: Vec2 = vec2(0.0, 37.0);
    let [second, third] = round.level().star_scores();
    let captions = [
        tr("star-win"),
        second.to_string().into(),
        third.to_string().into(),
    ];
    for (star, caption) in (0..MOST_STARS).zip(captions) {
        let at = FIRST_STAR + Vec2::X * STAR_PITCH * star as f32;
        canvas.sprite("star-empty", at);
        if let Some(age) = ending.star_age(star).filter(|_| star < round.stars()) {
            let swell = ease::pop(ease::progress(age, AWARD_TICKS));
            canvas.sprite("star", at).scale(swell);
        }
        let caption = style::write(canvas, caption, at + TO_CAPTION, 15.0);
        caption.colour(FADED_INK).fit(STAR_PITCH);
    }
}

fn draw_loss(round: &Round, canvas: &mut Canvas) {
    let [frog, title, points, tip] = [70.0, 230.0, 292.0, 356.0].map(|y| PANEL.at_top(y));
    canvas.sprite("frog-sad", frog);
    let heading = style::write_outlined(canvas, tr("lost"), title, 50.0);
    heading.colour(RED).fit(TEXT_WIDTH);
    let total = tr("points").with("points", round.score().total());
    style::write(canvas, total, points, 32.0);
    let advice = match round.mode() {
        _ if round.king().is_some() => tr("lost-tip-king"),
        Mode::Classic => tr("lost-tip"),
        Mode::Adventure(_) | Mode::Endless => tr("lost-tip-snap"),
    };
    let advice = canvas.text(advice, tip).colour(FADED_INK);
    advice.within(vec2(TEXT_WIDTH, 56.0));
}
