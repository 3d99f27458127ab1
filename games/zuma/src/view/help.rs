//! The one-screen "How to play".

use igroteka_sdk::prelude::*;
use igroteka_sdk::shell::Page;

use super::Play;
use super::style::{self, FADED_INK, INK};
use crate::Zuma;
use crate::rules::Colour::{self, Blue, Green, Red, Yellow};
use crate::rules::{BALL_DIAMETER, PowerId};

const SHEET: Vec2 = vec2(640.0, 400.0);
const FIRST_RULE: Rect = Rect::new(100.0, 140.0, 346.0, 170.0);
const FIRST_CONTROL: Rect = FIRST_RULE.shifted(vec2(0.0, 310.0));
const GAP: f32 = 21.0;
const PICTURE_Y: f32 = 56.0;
const TEXT: Rect = Rect::new(8.0, 108.0, 330.0, 56.0);
const FIRST_BONUS: Rect = Rect::new(104.0, 326.0, 172.0, 120.0);
const AIMING: Vec2 = vec2(640.0, 636.0);

pub struct Help;

impl Page<Play> for Help {
    fn name(&self) -> &'static str {
        "help"
    }

    fn widgets(&self, _: &Zuma, _: &Profile) -> Vec<Widget> {
        vec![style::back_button().primary()]
    }

    fn draw(&self, _: &Zuma, canvas: &mut Canvas) {
        style::draw_title(canvas, tr("help"));
        canvas.sprite("sheet", SHEET);
        let pictures = [draw_match, draw_combination, draw_end];
        for (column, (id, picture)) in ["help-match", "help-combination", "help-end"]
            .into_iter()
            .zip(pictures)
            .enumerate()
        {
            let cell = FIRST_RULE.beside(column, GAP);
            picture(canvas, cell.at_top(PICTURE_Y));
            draw_text(canvas, cell, tr(id));
        }
        draw_bonuses(canvas);
        let controls = [("left", Key::SPACE), ("right", Key::C), ("wheel", Key::R)];
        for (column, (button, key)) in controls.into_iter().enumerate() {
            let cell = FIRST_CONTROL.beside(column, GAP);
            canvas.sprite(format!("mouse-{button}"), cell.at_top(PICTURE_Y - 12.0));
            style::write(
                canvas,
                tr(format!("help-{button}-title")),
                cell.at_top(TEXT.y - 10.0),
                22.0,
            )
            .fit(TEXT.width);
            draw_text(
                canvas,
                cell,
                tr(format!("help-{button}")).with("key", key.legend()),
            );
        }
        canvas
            .text(tr("help-aiming"), AIMING)
            .colour(FADED_INK)
            .fit(3.0 * TEXT.width);
    }
}

/// The power-ups and the coin, each with what it does.
fn draw_bonuses(canvas: &mut Canvas) {
    const TO_PICTURE: f32 = 26.0;
    const CAPTION: Rect = Rect::new(0.0, 54.0, FIRST_BONUS.width, 62.0);
    let cell = |column| FIRST_BONUS.beside(column, 8.0);
    let powers = PowerId::built_in();
    let caption = |canvas: &mut Canvas, column, words| {
        let caption = canvas.text(words, cell(column).part(CAPTION).centre());
        caption.size(16.0).colour(INK).within(CAPTION.size());
    };
    for (column, (power, colour)) in powers.iter().zip(Colour::ALL).enumerate() {
        let at = cell(column).at_top(TO_PICTURE);
        canvas.sprite(format!("ball-{}", colour.name()), at);
        canvas.sprite(power.asset(), at);
        caption(canvas, column, tr(format!("{}-help", power.asset())));
    }
    canvas.sprite("coin", cell(powers.len()).at_top(TO_PICTURE));
    caption(canvas, powers.len(), tr("help-coin"));
}

fn draw_text(canvas: &mut Canvas, cell: Rect, words: Words) {
    canvas
        .text(words, cell.part(TEXT).centre())
        .colour(INK)
        .within(TEXT.size());
}

fn draw_row(canvas: &mut Canvas, first: Vec2, colours: &[Colour]) {
    for (place, &colour) in colours.iter().enumerate() {
        style::draw_ball(
            canvas,
            colour,
            first + Vec2::X * place as f32 * BALL_DIAMETER,
            0.0,
            1.0,
        );
    }
}

/// The progress of a looping animation: it runs from 0 to 1, and pauses before it starts again.
fn loop_progress(canvas: &Canvas) -> f32 {
    ease::out(1.6 * ease::cycle(canvas.ticks(), 110))
}

fn draw_match(canvas: &mut Canvas, at: Vec2) {
    let row = at - vec2(2.5, 0.4) * BALL_DIAMETER;
    draw_row(canvas, row, &[Green, Blue, Red, Red, Yellow, Blue]);
    let shot = at + Vec2::Y * BALL_DIAMETER * 1.1.lerp(0.47, loop_progress(canvas));
    style::draw_ball(canvas, Red, shot, 0.0, 1.0);
}

fn draw_combination(canvas: &mut Canvas, at: Vec2) {
    let half_gap = 0.5 + 0.9 * (1.0 - loop_progress(canvas));
    draw_row(
        canvas,
        at - Vec2::X * (2.0 + half_gap) * BALL_DIAMETER,
        &[Yellow, Blue, Blue],
    );
    draw_row(
        canvas,
        at + Vec2::X * half_gap * BALL_DIAMETER,
        &[Blue, Green, Red],
    );
}

fn draw_end(canvas: &mut Canvas, at: Vec2) {
    canvas.sprite("hole-open", at + Vec2::X * 2.0 * BALL_DIAMETER);
    let first = at - Vec2::X * (3.2 - 0.4 * loop_progress(canvas)) * BALL_DIAMETER;
    draw_row(canvas, first, &[Red, Green, Yellow, Blue]);
}
