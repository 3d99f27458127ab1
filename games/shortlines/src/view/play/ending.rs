//! The end of a level: its accounts, and the way on.

use igroteka_sdk::prelude::*;
use igroteka_sdk::shell::Play as _;

use super::{Play, bar};
use crate::rules::{Career, Cause, Ledger, Outcome};
use crate::view::style::{self, BODY, BRASS, CREAM, FADED_CREAM, HEADING, THEME, TITLE};
use crate::view::{Go, Lobby, campaign, wording};

const NEXT: &str = "next-level";
const AGAIN: &str = "again";

const PANEL: Rect = Rect::around(vec2(640.0, 396.0), vec2(560.0, 536.0));
const EMBLEM: Vec2 = PANEL.at_top(-6.0);
const TITLE_AT: Vec2 = PANEL.at_top(84.0);
const LEVEL_AT: Vec2 = PANEL.at_top(120.0);
const FIRST_ROW: Rect = PANEL.part(Rect::new(60.0, 144.0, 440.0, 28.0));
const TIMES_FROM_RIGHT: f32 = 96.0;
/// A pass has no tip, and spreads its rows over that room.
const PASSED_ROW_GAP: f32 = 4.0;
const TOTAL_HEIGHT: f32 = 44.0;
const TIP: Rect = PANEL.part(Rect::new(30.0, 388.0, 500.0, 60.0));
const TIP_MARGIN: f32 = 8.0;
const FIRST_BUTTON: Rect = PANEL.part(Rect::new(30.0, 460.0, 244.0, 52.0));
const BUTTON_GAP: f32 = 12.0;

const CAUSES: [Cause; 7] = [
    Cause::Delivery,
    Cause::Forfeit,
    Cause::Delay,
    Cause::WrongStation,
    Cause::RepairCall,
    Cause::Wreck,
    Cause::LevelPassed,
];

const TIPS: [(Cause, &str); 4] = [
    (Cause::Wreck, "tip-wreck"),
    (Cause::Delay, "tip-delay"),
    (Cause::WrongStation, "tip-wrong-station"),
    (Cause::RepairCall, "tip-repair-call"),
];

fn is_passed(career: &Career) -> bool {
    career.railway.outcome() == Some(Outcome::Passed)
}

pub fn widgets(career: &Career) -> Vec<Widget> {
    let onward = if is_passed(career) { NEXT } else { AGAIN };
    vec![
        Widget::button(bar::MENU, FIRST_BUTTON, tr(bar::MENU)).key(Key::M),
        Widget::button(onward, FIRST_BUTTON.beside(1, BUTTON_GAP), tr(onward)).primary(),
    ]
}

pub fn way_on(play: &Play, lobby: &mut Lobby, input: &Input) -> Option<Go> {
    match input.pressed()? {
        NEXT => {
            let next = play
                .career
                .next(|difficulty| campaign::figures(difficulty, lobby));
            Some(Go::Advance(next.map(Play::new)))
        }
        AGAIN => Some(Go::Start(play.restart(lobby))),
        _ => None,
    }
}

pub fn draw(career: &Career, canvas: &mut Canvas) {
    let (emblem, title) = match is_passed(career) {
        true => ("medal", tr("passed-title")),
        false => ("lantern", tr("lost-title")),
    };
    canvas.rect(bar::FIELD).fill(style::SHADE);
    THEME.draw_sign(canvas, PANEL);
    canvas.sprite(emblem, EMBLEM);
    (THEME.write(canvas, title, TITLE_AT, TITLE).bold()).fit(FIRST_ROW.width);
    let level = wording::both(wording::level(career), wording::year(&career.railway));
    (THEME
        .write(canvas, level, LEVEL_AT, BODY)
        .colour(FADED_CREAM))
    .fit(FIRST_ROW.width);

    let ledger = career.railway.ledger();
    let brought = [tr("brought"), "".into(), ledger.brought.to_string().into()];
    draw_row(canvas, FIRST_ROW, brought, BODY, CREAM);
    let (causes, gap) = match is_passed(career) {
        true => (&CAUSES[..], PASSED_ROW_GAP),
        false => (&CAUSES[..CAUSES.len() - 1], 0.0),
    };
    for (row, &cause) in causes.iter().enumerate() {
        let tally = ledger.tally(cause);
        let (times, points) = (format!("×{}", tally.times), wording::signed(tally.points));
        let colour = if tally.times == 0 {
            FADED_CREAM.faded(0.6)
        } else {
            CREAM
        };
        let cells = [wording::cause(cause), times.into(), points.into()];
        draw_row(canvas, FIRST_ROW.below(row + 1, gap), cells, BODY, colour);
    }
    let last_row = Rect {
        height: TOTAL_HEIGHT,
        ..FIRST_ROW.below(causes.len() + 1, gap)
    };
    let rule = Rect {
        height: 2.0,
        ..last_row
    };
    canvas.rect(rule).fill(THEME.edge);
    let total = [
        tr("total"),
        "".into(),
        wording::number(ledger.score()).into(),
    ];
    draw_row(canvas, last_row, total, HEADING, BRASS);
    if let Some(tip) = tip(ledger).filter(|_| !is_passed(career)) {
        canvas.rounded(TIP, THEME.radius).fill(THEME.surface);
        let tip = THEME.write(canvas, tip, TIP.centre(), BODY);
        tip.within(TIP.inset(TIP_MARGIN).size());
    }
}

/// How to avoid what cost the most.
fn tip(ledger: &Ledger) -> Option<Words> {
    let tips = TIPS.into_iter();
    let (_, tip) = tips.min_by_key(|&(cause, _)| ledger.tally(cause).points)?;
    Some(tr(tip))
}

fn draw_row(canvas: &mut Canvas, row: Rect, cells: [Words; 3], size: f32, colour: Rgba) {
    let places = [
        (row.at_left(0.0), Align::Left),
        (row.at_right(TIMES_FROM_RIGHT), Align::Right),
        (row.at_right(0.0), Align::Right),
    ];
    for (words, (at, align)) in cells.into_iter().zip(places) {
        THEME
            .write(canvas, words, at, size)
            .align(align)
            .colour(colour);
    }
}
