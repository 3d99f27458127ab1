//! Victory and defeat: the stars, the run's figures, and the ways on.

use igroteka_sdk::prelude::*;

use super::Play;
use crate::rules::{Battle, Outcome, SECOND, TowerKind};
use crate::view::map_choice::MapChoice;
use crate::view::style::{self, BODY, FADED_CREAM, GOLD, SMALL, THEME, TITLE};
use crate::view::{Go, Screen, wording};

const MAPS: &str = "maps";
const AGAIN: &str = "again";

/// The field is left in view for this long, and a stray click presses nothing.
const PAUSE_TICKS: u32 = 50;
const STAR_TICKS: f32 = 22.0;

const PANEL: Rect = Rect::around(vec2(640.0, 400.0), vec2(680.0, 500.0));
const EMBLEM: Vec2 = PANEL.at_top(-16.0);
const TITLE_AT: Vec2 = PANEL.at_top(84.0);
const STARS: Vec2 = PANEL.at_top(146.0);
const HEADS_Y: f32 = 200.0;
const FIRST_FIGURE: Rect = PANEL.part(Rect::new(40.0, 218.0, 280.0, 31.0));
const FIRST_SHARE: Rect = FIRST_FIGURE.shifted(vec2(320.0, 0.0));
const FIRST_BUTTON: Rect = PANEL.part(Rect::new(40.0, 422.0, 290.0, 54.0));
const BUTTON_GAP: f32 = 20.0;

pub fn presence(aftermath: u32) -> f32 {
    ease::out(ease::progress(aftermath.saturating_sub(PAUSE_TICKS), 16))
}

pub fn widgets(outcome: Outcome, aftermath: u32) -> Vec<Widget> {
    let again = Widget::button(AGAIN, FIRST_BUTTON, tr(AGAIN)).key(Key::A);
    let maps =
        Widget::button(MAPS, FIRST_BUTTON.beside(1, BUTTON_GAP), tr("choose-map")).key(Key::M);
    match outcome {
        _ if aftermath < PAUSE_TICKS => Vec::new(),
        Outcome::Won { .. } => vec![again, maps.primary()],
        Outcome::Lost => vec![again.primary(), maps],
    }
}

pub fn tick(input: &Input) -> Option<Go> {
    match input.pressed()? {
        AGAIN => Some(Go::Again),
        MAPS => Some(Go::To(Screen::Maps(MapChoice::default()))),
        _ => None,
    }
}

pub fn draw(play: &Play, outcome: Outcome, canvas: &mut Canvas) {
    canvas.group(Vec2::ZERO, presence(play.aftermath), |canvas| {
        let name = if outcome == Outcome::Lost {
            "defeat"
        } else {
            "victory"
        };
        canvas.rect(SCREEN).fill(style::SHADE);
        THEME.draw_sign(canvas, PANEL);
        canvas.sprite(name, EMBLEM);
        THEME.write(canvas, tr(name), TITLE_AT, TITLE + 4.0).bold();
        match outcome {
            Outcome::Won { stars } => {
                let shown = play.aftermath.saturating_sub(PAUSE_TICKS) as f32 / STAR_TICKS - 0.5;
                style::draw_stars(canvas, shown.min(stars.into()), STARS, 64.0);
            }
            Outcome::Lost => {
                let advice = THEME.write(canvas, tr("defeat-advice"), STARS, BODY + 1.0);
                advice.within(vec2(PANEL.width - 120.0, 60.0));
            }
        }
        draw_figures(&play.battle, canvas);
        draw_shares(&play.battle, canvas);
    });
}

fn draw_head(canvas: &mut Canvas, words: Words, column: Rect) {
    let head = THEME.write(
        canvas,
        words,
        vec2(column.x, PANEL.y + HEADS_Y),
        SMALL + 1.0,
    );
    head.bold().colour(GOLD).align(Align::Left);
}

fn draw_row(canvas: &mut Canvas, row: Rect, name: Words, value: String) {
    let name = THEME.write(canvas, name, row.at_left(0.0), BODY);
    name.colour(FADED_CREAM).align(Align::Left);
    THEME
        .write(canvas, value, row.at_right(0.0), BODY + 1.0)
        .bold()
        .align(Align::Right);
}

fn draw_figures(battle: &Battle, canvas: &mut Canvas) {
    let (tally, map) = (battle.tally(), battle.map());
    let seconds = tally.fought / SECOND;
    draw_head(canvas, tr("the-battle"), FIRST_FIGURE);
    let rows = [
        (
            tr("tally-wave"),
            format!("{} / {}", battle.wave(), map.waves.len()),
        ),
        (
            tr("tally-lives"),
            format!("{} / {}", battle.lives(), map.figures.lives.0),
        ),
        (tr("tally-kills"), tally.kills.to_string()),
        (tr("tally-gold"), tally.bounties.to_string()),
        (tr("tally-towers"), tally.built.to_string()),
        (
            tr("tally-time"),
            format!("{}:{:02}", seconds / 60, seconds % 60),
        ),
    ];
    for (row, (name, value)) in rows.into_iter().enumerate() {
        draw_row(canvas, FIRST_FIGURE.below(row, 0.0), name, value);
    }
}

fn draw_shares(battle: &Battle, canvas: &mut Canvas) {
    let damage = &battle.tally().damage;
    let most = damage.values().max().map_or(1, |&most| most.max(1));
    draw_head(canvas, tr("damage-dealt"), FIRST_SHARE);
    let harmful = TowerKind::ALL
        .into_iter()
        .filter(|&it| it != TowerKind::Paralysis);
    for (row, kind) in harmful.enumerate() {
        let (row, dealt) = (
            FIRST_SHARE.below(row, 0.0),
            damage.get(&kind).copied().unwrap_or(0),
        );
        let bar = Rect::around(row.centre(), row.size() + vec2(12.0, -5.0));
        let width = bar.width * dealt as f32 / most as f32;
        canvas.rect(Rect { width, ..bar }).fill(THEME.surface);
        draw_row(canvas, row, wording::tower(kind), dealt.to_string());
    }
}
