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
use crate::view::style::{self, FADED_INK, INK, Line, RED, SMALL_BUTTON, YELLOW};

const PANEL: Rect = Rect::around(vec2(640.0, 420.0), vec2(680.0, 520.0));
const TEXT_WIDTH: f32 = 590.0;
const FIELD: Rect = PANEL.part(Rect::new(56.0, 326.0, 330.0, 54.0));
const LONE_FIELD: Rect = Rect::around(vec2(PANEL.centre().x, FIELD.centre().y), FIELD.size());
const SUBMIT_BUTTON: Rect =
    Rect::around(FIELD.at_right(-128.0), SMALL_BUTTON).shifted(vec2(0.0, 3.0));
const LEFT_BUTTON: Rect =
    Rect::around(PANEL.at_bottom(76.0), SMALL_BUTTON).shifted(vec2(-125.0, 0.0));
const RIGHT_BUTTON: Rect = LEFT_BUTTON.beside(1, 20.0);
/// Plays a won level again. It is small, since most players go on.
const REPLAY_BUTTON: Rect =
    Rect::around(RIGHT_BUTTON.at_right(-38.0), Vec2::splat(52.0)).shifted(vec2(0.0, -3.0));
/// Until the panel opens, its widgets wait unseen on the top bar, where no shot is aimed.
const FIRST_PARKED: Rect = Rect::new(700.0, 13.0, 40.0, 40.0);

const FROG: Vec2 = PANEL.at_top(10.0);
const FROG_SCALE: f32 = 0.84;
const HOP: f32 = 10.0;
const HOP_TICKS: u32 = 70;
const TITLE: Line = Line::new(140.0, 50.0);
const POINTS: Line = Line::new(202.0, 38.0);
const SUM: Line = Line::new(264.0, 20.0);
/// The verdict on the record is the nickname's caption, or takes its place.
const CAPTION: Line = Line::new(300.0, 22.0);
const LONE_VERDICT: Line = Line::new(336.0, 24.0);

const LOSS_FROG: Vec2 = PANEL.at_top(70.0);
const LOSS_TITLE: Line = Line::new(230.0, 50.0);
const LOSS_POINTS: Line = Line::new(292.0, 32.0);
const ADVICE: Line = Line::new(356.0, 20.0);
const ADVICE_ROOM: Vec2 = vec2(TEXT_WIDTH, 56.0);

/// How far left the points move to make room for the stars.
const BESIDE_STARS: Vec2 = vec2(-135.0, 0.0);
const FIRST_STAR: Vec2 = vec2(720.0, PANEL.y + 198.0);
const STAR_PITCH: f32 = 74.0;

const OPENING_TICKS: u32 = 18;
const RISE: f32 = 50.0;
const DIMMING: f32 = 0.45;

/// Whether the round was won on a level from the list, which has a button to sign it with.
fn is_listed_win(attempt: &Attempt) -> bool {
    matches!(attempt.chosen, ChosenLevel::Listed { .. })
        && attempt.round.outcome() == Some(Outcome::Won)
}

fn asks_nickname(attempt: &Attempt, ending: &Ending) -> bool {
    ending.is_record || is_listed_win(attempt)
}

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
    if asks_nickname(attempt, ending) {
        let is_listed = is_listed_win(attempt);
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
    if is_settled && onward.is_some() {
        let again = button(AGAIN, REPLAY_BUTTON, AGAIN).icon("icon-again");
        widgets.push(again.hint(tr("again-hint")));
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
        .opacity(DIMMING * opacity(ending));
    rising(ending, canvas, |canvas| {
        canvas.sprite("panel", PANEL.centre());
        match ending::has_result(&attempt.round) {
            true => draw_result(attempt, ending, canvas),
            false => draw_loss(&attempt.round, canvas),
        }
    });
}

fn draw_result(attempt: &Attempt, ending: &Ending, canvas: &mut Canvas) {
    let round = &attempt.round;
    // An endless round ends in the monster's mouth, so only a record is a cause to cheer.
    if round.outcome() == Some(Outcome::Won) || ending.is_record {
        let hop = Vec2::NEG_Y * HOP * ease::wave(canvas.ticks(), HOP_TICKS).abs();
        canvas.sprite("frog-happy", FROG + hop).scale(FROG_SCALE);
    } else {
        canvas.sprite("frog-sad", FROG).scale(FROG_SCALE);
    }
    let heading = match round.mode() {
        Mode::Endless => top_bar::rank_title(Rank::after(round.ticks())),
        _ if round.king().is_some() => tr("won-king"),
        _ if attempt.chosen.classic_index() == Some(CLASSIC_LEVELS - 1) => tr("won-last"),
        _ => tr("won"),
    };
    let heading = TITLE.write_outlined(canvas, heading, PANEL);
    heading.colour(YELLOW).fit(TEXT_WIDTH);

    let has_stars = round.stars() > 0;
    let total = tr("points").with("points", round.score().total());
    let place = PANEL.shifted(BESIDE_STARS * f32::from(has_stars));
    POINTS.write(canvas, total, place).fit(TEXT_WIDTH / 2.0);
    if has_stars {
        draw_stars(round, ending, canvas);
    }
    SUM.write_plain(canvas, score_parts(round), PANEL)
        .fit(TEXT_WIDTH);
    draw_verdict(attempt, ending, canvas);
}

/// Says whether the score is a record, and what the field below is for.
fn draw_verdict(attempt: &Attempt, ending: &Ending, canvas: &mut Canvas) {
    if ending.is_record {
        let caption = CAPTION.write(canvas, tr("new-record"), PANEL);
        caption.colour(RED).fit(TEXT_WIDTH);
        return;
    }
    let profile = canvas.profile();
    let verdict = match attempt.chosen.record(attempt.round.mode(), &profile) {
        _ if profile.rewound => Some(tr("rewound-no-record")),
        Some(best) => Some(
            tr("record-stands")
                .with("holder", best.holder)
                .with("points", best.score),
        ),
        None => None,
    };
    let (line, prompt) = match asks_nickname(attempt, ending) {
        true => (CAPTION, Some(tr("your-nickname"))),
        false => (LONE_VERDICT, None),
    };
    if let Some(words) = verdict.into_iter().chain(prompt).reduce(style::two_facts) {
        line.write(canvas, words, PANEL).fit(TEXT_WIDTH);
    }
}

/// Where the points came from, unless they all came from balls.
fn score_parts(round: &Round) -> Words {
    let score = round.score();
    if score.balls == score.total() {
        return Words::default();
    }
    let parts = [
        ("part-balls", score.balls),
        ("part-skill", score.skill),
        ("part-coins", score.coins),
        ("part-time", score.time),
        ("part-track", score.track),
    ];
    let earned = parts.into_iter().filter(|(_, points)| *points > 0);
    let earned = earned.map(|(id, points)| tr(id).with("points", points));
    let add = |first, second| tr("sum").with("first", first).with("second", second);
    earned.reduce(add).unwrap_or_default()
}

/// Draws the three stars, each with its requirement under it.
fn draw_stars(round: &Round, ending: &Ending, canvas: &mut Canvas) {
    const AWARD_TICKS: u32 = 14;
    const TO_CAPTION: Vec2 = vec2(0.0, 37.0);
    const CAPTION_SIZE: f32 = 17.0;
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
        let caption = style::write(canvas, caption, at + TO_CAPTION, CAPTION_SIZE);
        caption.colour(FADED_INK).fit(STAR_PITCH);
    }
}

fn draw_loss(round: &Round, canvas: &mut Canvas) {
    canvas.sprite("frog-sad", LOSS_FROG);
    let heading = LOSS_TITLE.write_outlined(canvas, tr("lost"), PANEL);
    heading.colour(RED).fit(TEXT_WIDTH);
    let total = tr("points").with("points", round.score().total());
    LOSS_POINTS.write(canvas, total, PANEL);
    let advice = match round.mode() {
        _ if round.king().is_some() => tr("lost-tip-king"),
        Mode::Classic => tr("lost-tip"),
        Mode::Adventure(_) | Mode::Endless => tr("lost-tip-snap"),
    };
    ADVICE
        .write_plain(canvas, advice, PANEL)
        .within(ADVICE_ROOM);
}
