//! The one-screen "How to play".

use igroteka_sdk::prelude::*;
use igroteka_sdk::shell::Page;

use super::Play;
use super::style::{self, FADED_INK, Line};
use crate::Zuma;
use crate::rules::Colour::{self, Blue, Green, Red, Yellow};
use crate::rules::{BALL_DIAMETER, PowerId};

const SHEET: Rect = Rect::around(vec2(640.0, 400.0), vec2(1160.0, 560.0));
const GAP: f32 = 21.0;
const TEXT_ROOM: Vec2 = vec2(340.0, 56.0);

const FIRST_RULE: Rect = Rect::new(100.0, 130.0, 346.0, 170.0);
const RULE_PICTURE_Y: f32 = 58.0;
const RULE: Line = Line::new(142.0, 19.0);

const FIRST_BONUS: Rect = Rect::new(104.0, 322.0, 172.0, 120.0);
const BONUS_GAP: f32 = 8.0;
const BONUS_PICTURE_Y: f32 = 22.0;
const BONUS_NAME: Line = Line::new(60.0, 19.0);
const BONUS_EFFECT: Line = Line::new(94.0, 17.0);
const BONUS_ROOM: Vec2 = vec2(156.0, 48.0);

const FIRST_CONTROL: Rect = FIRST_RULE.shifted(vec2(0.0, 330.0));
const MOUSE_Y: f32 = 38.0;
const CONTROL_NAME: Line = Line::new(92.0, 22.0);
const CONTROL_EFFECT: Line = Line::new(130.0, 19.0);
const AIMING: Line = Line::new(516.0, 19.0);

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
        canvas.sprite("sheet", SHEET.centre());
        draw_rules(canvas);
        draw_bonuses(canvas);
        draw_controls(canvas);
    }
}

fn draw_rules(canvas: &mut Canvas) {
    let rules = ["help-match", "help-combination", "help-end"];
    let pictures = [draw_match, draw_combination, draw_end];
    for (column, (rule, picture)) in rules.into_iter().zip(pictures).enumerate() {
        let cell = FIRST_RULE.beside(column, GAP);
        picture(canvas, cell.at_top(RULE_PICTURE_Y));
        RULE.write_plain(canvas, tr(rule), cell).within(TEXT_ROOM);
    }
}

/// The power-ups and the coin, each with its name and what it does.
fn draw_bonuses(canvas: &mut Canvas) {
    let powers = PowerId::built_in();
    let cell = |column| FIRST_BONUS.beside(column, BONUS_GAP);
    for (column, colour) in Colour::ALL.iter().take(powers.len()).enumerate() {
        let at = cell(column).at_top(BONUS_PICTURE_Y);
        canvas.sprite(format!("ball-{}", colour.name()), at);
    }
    let bonuses = powers.iter().map(PowerId::asset).chain(["coin".into()]);
    for (column, bonus) in bonuses.enumerate() {
        let (cell, effect) = (cell(column), tr(format!("{bonus}-effect")));
        canvas.sprite(&bonus, cell.at_top(BONUS_PICTURE_Y));
        BONUS_NAME.write(canvas, tr(bonus), cell).fit(BONUS_ROOM.x);
        BONUS_EFFECT
            .write_plain(canvas, effect, cell)
            .within(BONUS_ROOM);
    }
}

fn draw_controls(canvas: &mut Canvas) {
    let controls = [("left", Key::SPACE), ("right", Key::C), ("wheel", Key::R)];
    for (column, (button, key)) in controls.into_iter().enumerate() {
        let cell = FIRST_CONTROL.beside(column, GAP);
        let name = tr(format!("help-{button}-title"));
        let effect = tr(format!("help-{button}")).with("key", key.legend());
        canvas.sprite(format!("mouse-{button}"), cell.at_top(MOUSE_Y));
        CONTROL_NAME.write(canvas, name, cell).fit(TEXT_ROOM.x);
        CONTROL_EFFECT
            .write_plain(canvas, effect, cell)
            .within(TEXT_ROOM);
    }
    let aiming = AIMING.write_plain(canvas, tr("help-aiming"), SHEET);
    aiming.colour(FADED_INK).fit(3.0 * TEXT_ROOM.x);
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
    let shot = at + Vec2::Y * BALL_DIAMETER * 0.9.lerp(0.47, loop_progress(canvas));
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
    const MONSTER_SCALE: f32 = 0.85;
    canvas
        .sprite("hole-open", at + Vec2::X * 2.0 * BALL_DIAMETER)
        .scale(MONSTER_SCALE);
    let first = at - Vec2::X * (3.2 - 0.4 * loop_progress(canvas)) * BALL_DIAMETER;
    draw_row(canvas, first, &[Red, Green, Yellow, Blue]);
}
