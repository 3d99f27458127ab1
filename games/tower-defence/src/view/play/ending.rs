//! Victory and defeat: the stars, the run's figures, and the ways on.

use igroteka_sdk::prelude::*;
use igroteka_sdk::shell::Play as _;

use super::Play;
use crate::rules::{Battle, Outcome, SECOND, TowerKind};
use crate::view::style::{self, BODY, FADED_CREAM, GOLD, SMALL, THEME, TITLE};
use crate::view::{Go, Lobby, scene, wording};

const MAPS: &str = "maps";
const AGAIN: &str = "again";
const NEXT: &str = "next-map";

/// The field is left in view for this long, and a stray click presses nothing.
const PAUSE_TICKS: u32 = 50;
const STAR_TICKS: f32 = 22.0;

const PANEL: Rect = Rect::around(vec2(640.0, 400.0), vec2(680.0, 500.0));
const EMBLEM: Vec2 = PANEL.at_top(-16.0);
const TITLE_AT: Vec2 = PANEL.at_top(84.0);
const STARS: Vec2 = PANEL.at_top(146.0);
const HEADS_Y: f32 = 200.0;
const FIRST_FIGURE: Rect = PANEL.part(Rect::new(40.0, 218.0, 280.0, 31.0));
const FIRST_SHARE: Rect = PANEL.part(Rect::new(360.0, 218.0, 280.0, 31.0));
const SHARE_GAP: f32 = 6.0;
/// Under the words of its row.
const SHARE_BAR: Rect = Rect::new(0.0, 28.0, FIRST_SHARE.width, 5.0);
const BUTTONS: Rect = PANEL.part(Rect::new(24.0, 426.0, 632.0, 50.0));
const BUTTON_GAP: f32 = 10.0;

pub fn presence(aftermath: u32) -> f32 {
    ease::out(ease::progress(aftermath.saturating_sub(PAUSE_TICKS), 16))
}

/// The likeliest way on is the main button, and always the rightmost.
pub fn widgets(outcome: Outcome, aftermath: u32, has_next_map: bool) -> Vec<Widget> {
    let again = (AGAIN, AGAIN, Key::A);
    let maps = (MAPS, "choose-map", Key::M);
    let ways = match outcome {
        _ if aftermath < PAUSE_TICKS => return Vec::new(),
        Outcome::Won { .. } if has_next_map => vec![maps, again, (NEXT, NEXT, Key::N)],
        Outcome::Won { .. } => vec![again, maps],
        Outcome::Lost => vec![maps, again],
    };
    let count = ways.len();
    let first = Rect {
        width: (BUTTONS.width + BUTTON_GAP) / count as f32 - BUTTON_GAP,
        ..BUTTONS
    };
    let buttons = ways
        .into_iter()
        .enumerate()
        .map(|(place, (id, label, key))| {
            let button = Widget::button(id, first.beside(place, BUTTON_GAP), tr(label)).key(key);
            if place + 1 == count {
                button.primary()
            } else {
                button
            }
        });
    buttons.collect()
}

pub fn way_on(play: &Play, lobby: &mut Lobby, input: &Input) -> Option<Go> {
    Some(Go::Start(match input.pressed()? {
        AGAIN => play.restart(lobby),
        NEXT => Play::of(lobby.levels.after(&play.map)?, play.battle.difficulty()),
        _ => return None,
    }))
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
                let advice = THEME.write(canvas, advice(&play.battle), STARS, BODY + 1.0);
                advice.within(vec2(PANEL.width - 120.0, 60.0));
            }
        }
        if shares(&play.battle).is_empty() {
            draw_towers_on_offer(canvas);
        } else {
            draw_figures(&play.battle, canvas);
            draw_shares(&play.battle, canvas);
        }
    });
}

/// For the plainest mistake that the battle shows.
fn advice(battle: &Battle) -> Words {
    /// Gold for this many of the cheapest tower was worth spending.
    const IDLE_TOWERS: u32 = 3;
    let prices = TowerKind::ALL.map(|kind| battle.map().grades(kind)[0].price.0);
    if battle.tally().built == 0 {
        tr("defeat-no-towers")
    } else if shares(battle).is_empty() {
        tr("defeat-no-damage")
    } else if prices
        .iter()
        .any(|&price| battle.gold() / IDLE_TOWERS >= price)
    {
        tr("defeat-unspent").with("gold", battle.gold())
    } else {
        tr("defeat-advice")
    }
}

/// In place of a table of zeros.
fn draw_towers_on_offer(canvas: &mut Canvas) {
    const FIRST: Rect = PANEL.part(Rect::new(24.0, 214.0, 100.0, 170.0));
    const GAP: f32 = 6.4;
    const TOWER_Y: f32 = 70.0;
    const NAME: Rect = Rect::new(4.0, 114.0, 92.0, 48.0);
    for (place, kind) in TowerKind::ALL.into_iter().enumerate() {
        let card = FIRST.beside(place, GAP);
        canvas.rounded(card, THEME.radius).fill(THEME.surface);
        scene::draw_tower(
            canvas,
            kind,
            0,
            card.at_top(TOWER_Y),
            scene::Keeper::default(),
        );
        let name = THEME.write(
            canvas,
            wording::tower(kind),
            card.part(NAME).centre(),
            SMALL,
        );
        name.within(NAME.size());
    }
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

/// The damage of each kind of tower that did any.
fn shares(battle: &Battle) -> Vec<(TowerKind, u64)> {
    let all = battle
        .tally()
        .damage
        .iter()
        .map(|(&kind, &dealt)| (kind, dealt));
    all.filter(|&(_, dealt)| dealt > 0).collect()
}

fn draw_shares(battle: &Battle, canvas: &mut Canvas) {
    let shares = shares(battle);
    let most = shares.iter().map(|&(_, dealt)| dealt).fold(1, u64::max);
    draw_head(canvas, tr("damage-dealt"), FIRST_SHARE);
    for (row, (kind, dealt)) in shares.into_iter().enumerate() {
        let row = FIRST_SHARE.below(row, SHARE_GAP);
        style::draw_gauge(
            canvas,
            row.part(SHARE_BAR),
            dealt as f32 / most as f32,
            GOLD,
        );
        draw_row(canvas, row, wording::tower(kind), dealt.to_string());
    }
}
