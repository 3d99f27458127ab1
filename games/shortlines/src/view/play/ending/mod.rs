//! The end of a level: its stars, its accounts, and the buttons for what to do next.

mod accounts;
mod finale;

use igroteka_sdk::prelude::*;
use igroteka_sdk::shell::Play as _;

use super::{Play, bar, goals};
use crate::rules::{CAMPAIGN, Career, Cause, GOALS, Outcome, Railway, SCENARIOS, Stage};
use crate::view::style::{self, BODY, FADED_CREAM, THEME, TITLE};
use crate::view::{Go, Lobby, campaign, wording};

const NEXT: &str = "next-level";
const AGAIN: &str = "again";
/// The ids of the buttons that retry the year that was lost, and the year before.
const RETRIES: [&str; 2] = ["retry-year", "retry-earlier-year"];

const PANEL: Rect = Rect::around(vec2(640.0, 396.0), vec2(920.0, 536.0));
const EMBLEM: Vec2 = PANEL.at_top(-6.0);
const TITLE_AT: Vec2 = PANEL.at_top(84.0);
const LEVEL_AT: Vec2 = PANEL.at_top(120.0);
const ACCOUNTS: Rect = PANEL.part(Rect::new(40.0, 146.0, 380.0, 296.0));
const FIRST_GOAL: Rect = PANEL.part(Rect::new(460.0, 146.0, 420.0, 44.0));
/// Under the goals: a tip, or the career's statistics.
const NOTE: Rect = PANEL.part(Rect::new(460.0, 290.0, 420.0, 152.0));
const NOTE_MARGIN: f32 = 14.0;
const BUTTONS: Rect = PANEL.part(Rect::new(40.0, 460.0, 840.0, 52.0));
const BUTTON_GAP: f32 = 12.0;

const TIPS: [(Cause, &str); 4] = [
    (Cause::Wreck, "tip-wreck"),
    (Cause::Delay, "tip-delay"),
    (Cause::WrongStation, "tip-wrong-station"),
    (Cause::RepairCall, "tip-repair-call"),
];

fn is_passed(career: &Career) -> bool {
    career.railway.outcome() == Some(Outcome::Passed)
}

fn is_scenario(career: &Career) -> bool {
    career.railway.figures().scenario.is_some()
}

pub fn is_finale(career: &Career) -> bool {
    is_passed(career) && career.level == CAMPAIGN && career.stage == Stage::Difficulty(CAMPAIGN)
}

/// The result's buttons. The last is the primary one.
pub fn widgets(career: &Career) -> Vec<Widget> {
    let mut choices = vec![(bar::MENU, tr(bar::MENU))];
    if is_scenario(career) {
        choices.push((AGAIN, tr("start-afresh")));
        choices.extend(
            career
                .year_starts()
                .map(|_| (RETRIES[0], tr("back-to-plan"))),
        );
        if is_passed(career) && next_scenario(career).is_some() {
            choices.push((NEXT, tr("next-scenario")));
        }
    } else if is_passed(career) {
        choices.push((
            NEXT,
            tr(if is_finale(career) {
                "go-endless"
            } else {
                NEXT
            }),
        ));
    } else {
        choices.push((AGAIN, tr("new-field")));
        choices.extend(retries(career));
    }
    let count = choices.len();
    let first = Rect {
        width: (BUTTONS.width + BUTTON_GAP) / count as f32 - BUTTON_GAP,
        ..BUTTONS
    };
    let buttons = choices.into_iter().enumerate().map(|(place, (id, label))| {
        let button = Widget::button(id, first.beside(place, BUTTON_GAP), label);
        match id {
            bar::MENU => button.key(Key::M),
            _ if place + 1 == count => button.primary(),
            _ => button,
        }
    });
    buttons.collect()
}

/// The retry buttons, with the recommended one last. That is the latest year, unless it began with
/// fewer points than a new game has and the year before did not.
fn retries(career: &Career) -> Vec<(&'static str, Words)> {
    let enough = career.railway.figures().points.start.into();
    let mut starts = Vec::from_iter(RETRIES.into_iter().zip(career.year_starts()));
    starts.sort_by_key(|(_, start)| (start.score() >= enough, start.year()));
    let choice = |(id, start): (_, &Railway)| {
        let words = tr("retry-year").with("year", start.year());
        (id, words.with("points", start.score()))
    };
    starts.into_iter().map(choice).collect()
}

fn next_scenario(career: &Career) -> Option<usize> {
    match career.stage {
        Stage::Scenario(index) => index.checked_add(1).filter(|&next| next < SCENARIOS.len()),
        Stage::Difficulty(_) | Stage::Own(_) => None,
    }
}

pub fn way_on(play: &Play, lobby: &mut Lobby, input: &Input) -> Option<Go> {
    let career = &play.career;
    Some(match input.pressed()? {
        NEXT if is_scenario(career) => {
            Go::Start(campaign::start_scenario(next_scenario(career)?, lobby).map(Play::new))
        }
        NEXT => {
            let next = career.next(|difficulty| campaign::figures(difficulty, lobby));
            Go::Advance(next.map(|next| play.followed_by(next)))
        }
        AGAIN => Go::Start(play.restart(lobby)),
        pressed => {
            let mut retries = RETRIES.into_iter().zip(career.year_starts());
            let (_, start) = retries.find(|&(id, _)| id == pressed)?;
            Go::Start(Ok(play.retried(career.retry(start.year())?)))
        }
    })
}

pub fn draw(career: &Career, canvas: &mut Canvas) {
    let railway = &career.railway;
    canvas.rect(bar::FIELD).fill(style::SHADE);
    THEME.draw_sign(canvas, PANEL);
    draw_emblem(career, canvas);
    let title = THEME.write(canvas, title(career), TITLE_AT, TITLE);
    title.bold().fit(BUTTONS.width);
    let level = wording::both(wording::place(career), wording::calendar(railway));
    let level = THEME.write(canvas, level, LEVEL_AT, BODY);
    level.colour(FADED_CREAM).fit(BUTTONS.width);

    accounts::draw(railway.ledger(), is_passed(career), ACCOUNTS, canvas);
    for (place, progress) in railway.goals().into_iter().enumerate() {
        goals::draw_row(progress, FIRST_GOAL.below(place, 0.0), canvas);
    }
    canvas.rounded(NOTE, THEME.radius).fill(THEME.surface);
    if is_finale(career) {
        finale::draw_totals(&career.totals(), NOTE.inset(NOTE_MARGIN), canvas);
        return finale::draw_confetti(canvas);
    }
    let tip = THEME.write(canvas, tip(career), NOTE.centre(), BODY);
    tip.within(NOTE.inset(NOTE_MARGIN).size());
}

/// A pass shows its stars, so that one without any does not look like good play.
fn draw_emblem(career: &Career, canvas: &mut Canvas) {
    const STARS: [(Vec2, f32); 3] = [
        (vec2(-84.0, 14.0), 1.5),
        (Vec2::ZERO, 1.9),
        (vec2(84.0, 14.0), 1.5),
    ];
    if !is_passed(career) {
        canvas.sprite("lantern", EMBLEM);
    } else if is_finale(career) {
        canvas.sprite("trophy", EMBLEM);
    } else {
        for (place, (offset, scale)) in (0..).zip(STARS) {
            style::draw_star(
                canvas,
                place < career.railway.stars(),
                EMBLEM + offset,
                scale,
            );
        }
    }
}

fn title(career: &Career) -> Words {
    let railway = &career.railway;
    match (is_passed(career), is_scenario(career)) {
        (true, _) if is_finale(career) => tr("finale-title"),
        (true, true) => tr("solved-title"),
        (true, false) => tr("passed-title"),
        (false, true) if railway.ledger().tally(Cause::Wreck).times > 0 => tr("wrecked-title"),
        (false, true) if railway.score() > 0 => tr("time-up-title"),
        (false, _) => tr("lost-title"),
    }
}

/// After a loss, how to avoid what cost the most. After a pass, what comes next.
fn tip(career: &Career) -> Words {
    let ledger = career.railway.ledger();
    let tips = TIPS
        .into_iter()
        .map(|(cause, tip)| (ledger.tally(cause).points, tip));
    match (is_passed(career), &career.stage) {
        (false, _) if is_scenario(career) && ledger.tally(Cause::WrongStation).times == 0 => {
            tr("tip-scenario")
        }
        (false, _) => tr(tips
            .min_by_key(|&(points, _)| points)
            .map_or("", |(_, tip)| tip)),
        (true, Stage::Difficulty(_)) if career.level < CAMPAIGN => {
            tr(format!("ahead-level-{}", career.level + 1))
        }
        (true, _) if is_scenario(career) && career.railway.stars() < GOALS => tr("solved-verdict"),
        (true, _) => tr(format!("verdict-{}", career.railway.stars())),
    }
}
