//! The adventure's map: six lands of four stages, their stars, and the choice of difficulty.

use igroteka_sdk::prelude::*;
use igroteka_sdk::shell::Page;

use super::campaign::{self, MOST_STARS};
use super::chosen_level::ChosenLevel;
use super::style::{self, INK, PAPER, THEME, YELLOW};
use super::{Go, Play};
use crate::Zuma;
use crate::rules::{Difficulty, LANDS, Land, Mode, STAGES, STAGES_PER_LAND};

const STAGE: &str = "stage";

/// The centre of each land. The path runs rightwards along the top, and back along the bottom.
const CENTRES: [Vec2; LANDS] = [
    vec2(240.0, 235.0),
    vec2(640.0, 235.0),
    vec2(1040.0, 235.0),
    vec2(1040.0, 490.0),
    vec2(640.0, 490.0),
    vec2(240.0, 490.0),
];
/// Each stage's stone relative to its land's centre. The bottom row mirrors these.
const STONES: [Vec2; STAGES_PER_LAND] = [
    vec2(-144.0, 34.0),
    vec2(-48.0, 58.0),
    vec2(48.0, 32.0),
    vec2(144.0, 56.0),
];
/// A stage's button, from the middle of its stone. It takes in the stars, so that neither its
/// tooltip nor its focus ring covers them.
const STAGE_BUTTON: Rect = Rect::new(-38.0, -32.0, 76.0, 88.0);
/// Where the path turns from the top row to the bottom one.
const BEND: Vec2 = vec2(1250.0, 410.0);
const TO_NAME: Vec2 = vec2(0.0, -100.0);
const NAME_SIZE: f32 = 19.0;
const DOT_SPACING: f32 = 16.0;
const DOT_RADIUS: f32 = 4.5;

const PANEL: Rect = Rect::around(SCREEN.at_bottom(44.0), vec2(860.0, 66.0));
const FIRST_DIFFICULTY: Rect = PANEL.part(Rect::new(14.0, 11.0, 210.0, 44.0));
const DIFFICULTY_GAP: f32 = 10.0;
const TOTAL_STAR: Vec2 = PANEL.at_right(148.0);
const TOTAL: Vec2 = PANEL.at_right(118.0);
const TOTAL_SIZE: f32 = 26.0;

pub struct Map;

fn stone(stage: usize) -> Vec2 {
    let (land, place) = (stage / STAGES_PER_LAND, stage % STAGES_PER_LAND);
    let way = if land < LANDS / 2 { 1.0 } else { -1.0 };
    CENTRES[land] + STONES[place] * vec2(way, 1.0)
}

/// The first stage that has no star on the chosen difficulty, of those that are open.
fn next_up(profile: &Profile) -> Option<usize> {
    let difficulty = campaign::difficulty(profile);
    let mut open = (0..STAGES.len()).filter(|&it| campaign::is_stage_open(it, profile));
    open.find(|&it| campaign::stars(it, difficulty, profile) == 0)
}

fn stage_widget(stage: usize, profile: &Profile) -> Widget {
    let (chosen, mode) = (
        ChosenLevel::Stage(stage),
        Mode::Adventure(campaign::difficulty(profile)),
    );
    let hint = match chosen.record(mode, profile) {
        Some(best) => {
            let record = tr("record")
                .with("holder", best.holder)
                .with("points", best.score);
            style::two_facts(chosen.title(), record)
        }
        None => chosen.title(),
    };
    let is_locked = !campaign::is_stage_open(stage, profile);
    let widget = Widget::item(
        STAGE,
        stage,
        STAGE_BUTTON.shifted(stone(stage)),
        chosen.title(),
    );
    (widget.hint(hint)).refused(is_locked.then(|| tr("locked-stage").with("number", stage)))
}

impl Page<Play> for Map {
    fn name(&self) -> &'static str {
        "adventure"
    }

    fn widgets(&self, _: &Zuma, profile: &Profile) -> Vec<Widget> {
        let next_up = next_up(profile);
        let stages = (0..STAGES.len()).map(|stage| match next_up == Some(stage) {
            true => stage_widget(stage, profile).primary(),
            false => stage_widget(stage, profile),
        });
        let difficulties = Difficulty::ALL.iter().enumerate().map(|(place, it)| {
            let rect = FIRST_DIFFICULTY.beside(place, DIFFICULTY_GAP);
            let choice = Widget::button(it.name(), rect, tr(it.name())).key(Key::for_item(place));
            let percent = (100.0 * it.pace()).round() as u32;
            let choice = choice.hint(tr("difficulty-hint").with("percent", percent));
            choice.chosen(*it == campaign::difficulty(profile))
        });
        stages
            .chain(difficulties)
            .chain([style::back_button()])
            .collect()
    }

    fn tick(&self, zuma: &mut Zuma, input: &Input, effects: &mut Effects) -> Option<Go> {
        let pressed = input.pressed()?;
        if let Some(place) = Difficulty::ALL.iter().position(|it| it.name() == pressed) {
            effects.progress(campaign::DIFFICULTY, place as i64);
        }
        let stage = input.pressed_item(STAGE).filter(|&it| it < STAGES.len())?;
        let mode = Mode::Adventure(campaign::difficulty(input.profile()));
        Some(Go::Start(Play::at(
            ChosenLevel::Stage(stage),
            mode,
            &mut zuma.lobby,
        )))
    }

    fn draw(&self, _: &Zuma, canvas: &mut Canvas) {
        let profile = canvas.profile();
        canvas.layer(SCREEN, |canvas| {
            canvas.sprite("map", SCREEN.centre());
            (1..STAGES.len()).for_each(|stage| draw_way_to(stage, &profile, canvas));
            (0..STAGES.len()).for_each(|stage| draw_stars(stage, &profile, canvas));
            for (land, centre) in Land::ALL.iter().zip(CENTRES) {
                let name = tr(format!("land-{}", land.name()));
                style::write(canvas, name, centre + TO_NAME, NAME_SIZE).plate(PAPER);
            }
            draw_panel(&profile, canvas);
        });
        style::draw_title(canvas, tr("adventure"));
    }

    fn draw_widget(&self, _: &Zuma, canvas: &mut Canvas, widget: &Widget, feel: Feel) {
        match widget.index_in(STAGE) {
            Some(stage) => draw_stone(stage, canvas, widget, feel),
            None => style::draw_button(canvas, widget, feel),
        }
    }

    fn report(&self, _: &Zuma, profile: &Profile) -> Json {
        let difficulty = campaign::difficulty(profile);
        let stars = (0..STAGES.len()).map(|it| campaign::stars(it, difficulty, profile));
        json!({ "phase": "adventure", "difficulty": difficulty.name(), "stars": Json::from_iter(stars) })
    }
}

/// Draws the dotted path from the previous stage. It is lit once this stage is open.
fn draw_way_to(stage: usize, profile: &Profile, canvas: &mut Canvas) {
    let (from, to) = (stone(stage - 1), stone(stage));
    let by = if stage == STAGES.len() / 2 {
        BEND
    } else {
        from.midpoint(to)
    };
    let fill = if campaign::is_stage_open(stage, profile) {
        YELLOW
    } else {
        PAPER
    };
    let dots = (from.distance(to) / DOT_SPACING) as u32;
    for share in (1..dots).map(|dot| dot as f32 / dots as f32) {
        let at = from.lerp(by, share).lerp(by.lerp(to, share), share);
        canvas.circle(at, DOT_RADIUS).fill(fill).outline(2.0, INK);
    }
}

fn draw_stars(stage: usize, profile: &Profile, canvas: &mut Canvas) {
    const FIRST: Vec2 = vec2(-24.0, 43.0);
    let earned = campaign::stars(stage, campaign::difficulty(profile), profile);
    for star in (0..MOST_STARS).filter(|_| campaign::is_stage_open(stage, profile)) {
        let at = stone(stage) + FIRST - Vec2::X * FIRST.x * star as f32;
        canvas
            .sprite(if star < earned { "star" } else { "star-empty" }, at)
            .scale(0.46);
    }
}

fn draw_panel(profile: &Profile, canvas: &mut Canvas) {
    THEME.draw_panel(canvas, PANEL);
    let difficulty = campaign::difficulty(profile);
    let earned: u32 = (0..STAGES.len())
        .map(|it| campaign::stars(it, difficulty, profile))
        .sum();
    canvas.sprite("star", TOTAL_STAR).scale(0.75);
    let count = format!("{earned} / {}", MOST_STARS * STAGES.len() as u32);
    style::write(canvas, count, TOTAL, TOTAL_SIZE).align(Align::Left);
}

fn draw_stone(stage: usize, canvas: &mut Canvas, widget: &Widget, feel: Feel) {
    /// A stone's face is above its sprite's centre.
    const TO_FACE: Vec2 = vec2(0.0, -4.0);
    const HOVER_RISE: f32 = 4.0;
    const NUMBER_SIZE: f32 = 24.0;
    const TO_FROG: Vec2 = vec2(0.0, -50.0);
    const FROG_SCALE: f32 = 0.24;
    const HOP: f32 = 7.0;
    const HOP_TICKS: u32 = 80;
    let is_next = next_up(&canvas.profile()) == Some(stage);
    let at = stone(stage) - Vec2::Y * HOVER_RISE * feel.hover * f32::from(widget.enabled());
    canvas.sprite(if is_next { "stage-open" } else { "stage" }, at);
    if widget.enabled() {
        canvas.sprite("stage-open", at).opacity(feel.hover);
        style::write(canvas, (stage + 1).to_string(), at + TO_FACE, NUMBER_SIZE);
    } else {
        canvas.sprite("lock", at + TO_FACE).scale(0.5).opacity(0.8);
    }
    if is_next {
        let hop = Vec2::Y * HOP * ease::wave(canvas.ticks(), HOP_TICKS).abs();
        canvas
            .sprite("frog-front", at + TO_FROG - hop)
            .scale(FROG_SCALE);
    }
    THEME.draw_focus(canvas, widget.rect, feel);
}
