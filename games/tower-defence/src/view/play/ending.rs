//! The panel after a victory or a defeat: the stars, the battle's statistics, and the buttons.

use igroteka_sdk::Record;
use igroteka_sdk::prelude::*;
use igroteka_sdk::shell::{Play as _, Tag};

use super::Play;
use crate::rules::{Battle, Kind, Mode, Model, Outcome, SECOND};
use crate::view::looks::TowerLook;
use crate::view::style::{self, BODY, FADED_CREAM, GOLD, HEADING, SMALL, THEME, TITLE};
use crate::view::{Go, Lobby, progress, scene, wording};

const MAPS: &str = "maps";
const AGAIN: &str = "again";
const NEXT: &str = "next-map";
const PERKS: &str = "perks";

/// The ticks before the panel opens, so that the field stays in view and a late click presses nothing.
const PAUSE_TICKS: u32 = 50;
const FADE_TICKS: u32 = 16;
const STAR_TICKS: f32 = 22.0;

const PANEL: Rect = Rect::around(vec2(640.0, 400.0), vec2(680.0, 500.0));
const EMBLEM: Vec2 = PANEL.at_top(-16.0);
const TITLE_AT: Vec2 = PANEL.at_top(84.0);
const STARS: Vec2 = PANEL.at_top(134.0);
const STAR_SIDE: f32 = 54.0;
const ABOUT_STARS: Rect = PANEL.part(Rect::new(40.0, 162.0, 600.0, 44.0));
const ABOUT_DEFEAT: Rect = PANEL.part(Rect::new(40.0, 116.0, 600.0, 80.0));
const RESULT: Rect = PANEL.part(Rect::new(40.0, 116.0, 600.0, 32.0));
const UNDER_RESULT: Rect = PANEL.part(Rect::new(40.0, 152.0, 600.0, 48.0));
const FIRST_FIGURE: Rect = PANEL.part(Rect::new(40.0, 234.0, 280.0, 30.0));
const FIRST_SHARE: Rect = PANEL.part(Rect::new(360.0, 234.0, 280.0, 30.0));
/// How far a column's heading is above its first row.
const HEAD_LIFT: f32 = 11.0;
/// The bar under the text of a row of damage.
const SHARE_BAR: Rect = Rect::new(0.0, 26.0, FIRST_SHARE.width, 3.0);
const BUTTONS: Rect = PANEL.part(Rect::new(24.0, 426.0, 632.0, 50.0));
const BUTTON_GAP: f32 = 10.0;

pub fn opacity(aftermath: u32) -> f32 {
    ease::out(ease::progress(
        aftermath.saturating_sub(PAUSE_TICKS),
        FADE_TICKS,
    ))
}

/// The panel's buttons. The likeliest choice is the primary button, and always the rightmost.
pub fn widgets(play: &Play, outcome: Outcome, has_next_map: bool) -> Vec<Widget> {
    let again = (AGAIN, AGAIN, Key::A);
    let maps = (MAPS, "choose-map", Key::M);
    let mut ways = match outcome {
        _ if play.aftermath < PAUSE_TICKS => return Vec::new(),
        Outcome::Won { .. } if has_next_map => vec![maps, again, (NEXT, NEXT, Key::N)],
        Outcome::Won { .. } => vec![again, maps],
        Outcome::Lost => vec![maps, again],
    };
    if outcome != Outcome::Lost && play.map.is_built_in() {
        ways.insert(0, (PERKS, PERKS, Key::U));
    }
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

pub fn chosen_exit(play: &Play, lobby: &mut Lobby, input: &Input) -> Option<Go> {
    Some(Go::Start(match input.pressed()? {
        PERKS => return Some(Go::Open(&[MAPS, PERKS])),
        AGAIN => play.restart(lobby),
        NEXT => {
            let next = lobby.levels.after(&play.map)?;
            Play::of(next, &lobby.common, Mode::Siege, play.battle.difficulty())
        }
        _ => return None,
    }))
}

pub fn draw(play: &Play, outcome: Outcome, canvas: &mut Canvas) {
    let (emblem, title) = match outcome {
        Outcome::Lost => ("defeat", tr("defeat")),
        Outcome::Won { .. } if ends_campaign(&play.map, &canvas.profile()) => {
            ("victory", tr("campaign-won"))
        }
        Outcome::Won { .. } => ("victory", tr("victory")),
    };
    canvas.group(Vec2::ZERO, opacity(play.aftermath), |canvas| {
        canvas.rect(SCREEN).fill(style::SHADE);
        THEME.draw_sign(canvas, PANEL);
        canvas.sprite(emblem, EMBLEM);
        THEME.write(canvas, title, TITLE_AT, TITLE + 4.0).bold();
        let (words, room) = match outcome {
            Outcome::Won { stars } => {
                let shown = play.aftermath.saturating_sub(PAUSE_TICKS) as f32 / STAR_TICKS - 0.5;
                style::draw_stars(canvas, shown.min(stars.into()), STARS, STAR_SIDE);
                (about_stars(play, stars, &canvas.profile()), ABOUT_STARS)
            }
            Outcome::Lost if play.battle.mode() == Mode::Endless => {
                let result = result(play, &canvas.profile());
                let result = THEME.write(canvas, result, RESULT.centre(), HEADING);
                result.bold().colour(GOLD).fit(RESULT.width);
                (advice(&play.battle), UNDER_RESULT)
            }
            Outcome::Lost => (advice(&play.battle), ABOUT_DEFEAT),
        };
        (THEME.write(canvas, words, room.centre(), BODY)).within(room.size());
        if outcome == Outcome::Lost && damage_by_kind(&play.battle).is_empty() {
            draw_towers_on_offer(&play.battle, canvas);
        } else {
            draw_figures(&play.battle, canvas);
            draw_shares(&play.battle, canvas);
        }
    });
}

fn ends_campaign(map: &Tag, profile: &Profile) -> bool {
    let last = crate::ASSETS.levels().pop();
    map.is_built_in() && last.is_some_and(|it| it.name() == map.id(profile))
}

/// What the next star would take, and how many there are to spend.
fn about_stars(play: &Play, stars: u8, profile: &Profile) -> Words {
    let rule = tr(format!("stars-{stars}"));
    match progress::stars_to_spend(profile) {
        left @ 1.. if play.map.is_built_in() => {
            wording::sentences([rule, tr("stars-to-spend").with("stars", left)])
        }
        _ => rule,
    }
}

/// The result of an endless battle, and the map's record.
fn result(play: &Play, profile: &Profile) -> Words {
    let waves = play.battle.waves_outlasted();
    let is_this = |it: &Record| it.score == waves as i64 && it.holder == profile.player;
    let words = match progress::record(&play.map, profile) {
        Some(record) if is_this(record) && !profile.rewound => tr("outlasted-is-record"),
        Some(record) => tr("outlasted-and-record")
            .with("record", record.score)
            .with("holder", record.holder.as_str()),
        None => tr("outlasted"),
    };
    words.with("waves", waves)
}

/// Advice on the most obvious mistake in a lost battle.
fn advice(battle: &Battle) -> Words {
    /// Gold for this many of the cheapest tower counts as left unspent.
    const IDLE_TOWERS: u32 = 3;
    let grades = (battle.kinds().shop()).filter_map(|kind| battle.grade(Model::new(kind)));
    let cheapest = grades.map(|grade| grade.price.0).min();
    if battle.tally().built == 0 {
        tr("defeat-no-towers")
    } else if damage_by_kind(battle).is_empty() {
        tr("defeat-no-damage")
    } else if cheapest.is_some_and(|price| battle.gold() / IDLE_TOWERS >= price) {
        tr("defeat-unspent").with("gold", battle.gold())
    } else {
        answer_to_last_wave(battle).unwrap_or_else(|| tr("defeat-advice"))
    }
}

/// Names the tower that beats the fatal wave. `None` if that wave was mixed, or its creature has no
/// known weakness.
fn answer_to_last_wave(battle: &Battle) -> Option<Words> {
    let (kinds, wave) = (battle.kinds(), battle.wave_at(battle.waves_outlasted())?);
    let kind = wave.only_kind()?;
    let tower = wording::tower(kinds, kinds.units[&kind].weakness?);
    Some((tr("defeat-answer").with("unit", wording::unit(kinds, kind))).with("tower", tower))
}

/// Shows the six towers, in place of statistics that would all be zero.
fn draw_towers_on_offer(battle: &Battle, canvas: &mut Canvas) {
    const FIRST: Rect = PANEL.part(Rect::new(24.0, 214.0, 100.0, 170.0));
    const GAP: f32 = 6.4;
    const TOWER_Y: f32 = 70.0;
    const NAME: Rect = Rect::new(4.0, 114.0, 92.0, 48.0);
    for (place, kind) in Kind::TOWERS.into_iter().enumerate() {
        let card = FIRST.beside(place, GAP);
        canvas.rounded(card, THEME.radius).fill(THEME.surface);
        let look = TowerLook::of(battle.kinds(), Model::new(kind));
        scene::draw_tower(canvas, &look, card.at_top(TOWER_Y), scene::Pose::AT_REST);
        let name = wording::tower(battle.kinds(), kind);
        let name = THEME.write(canvas, name, card.part(NAME).centre(), SMALL);
        name.within(NAME.size());
    }
}

fn draw_head(canvas: &mut Canvas, words: Words, column: Rect) {
    let head = THEME.write(
        canvas,
        words,
        vec2(column.x, column.y - HEAD_LIFT),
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
    let waves = match battle.mode() {
        Mode::Siege => format!("{} / {}", battle.wave(), map.waves.len()),
        Mode::Endless => battle.wave().to_string(),
    };
    let rows = [
        (tr("tally-wave"), waves),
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

/// The damage of the kinds of tower that did the most.
fn damage_by_kind(battle: &Battle) -> Vec<(Kind, u64)> {
    const ROWS: usize = 6;
    let mut damage_by_kind = Vec::from_iter(battle.tally().damage.clone());
    damage_by_kind.retain(|&(_, dealt)| dealt > 0);
    damage_by_kind.sort_by_key(|&(_, dealt)| std::cmp::Reverse(dealt));
    damage_by_kind.truncate(ROWS);
    damage_by_kind
}

fn draw_shares(battle: &Battle, canvas: &mut Canvas) {
    let damage_by_kind = damage_by_kind(battle);
    let most = damage_by_kind
        .iter()
        .map(|&(_, dealt)| dealt)
        .fold(1, u64::max);
    draw_head(canvas, tr("damage-dealt"), FIRST_SHARE);
    for (row, (kind, dealt)) in damage_by_kind.into_iter().enumerate() {
        let row = FIRST_SHARE.below(row, 0.0);
        style::draw_gauge(
            canvas,
            row.part(SHARE_BAR),
            dealt as f32 / most as f32,
            GOLD,
        );
        draw_row(
            canvas,
            row,
            wording::tower(battle.kinds(), kind),
            dealt.to_string(),
        );
    }
}
