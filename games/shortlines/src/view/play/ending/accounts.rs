//! A level's accounts, as a table.

use igroteka_sdk::prelude::*;

use crate::rules::{Cause, Ledger};
use crate::view::style::{BODY, BRASS, CREAM, FADED_CREAM, HEADING, THEME};
use crate::view::wording;

const TIMES_FROM_RIGHT: f32 = 80.0;
const TOTAL_HEIGHT: f32 = 44.0;

const CAUSES: [Cause; 7] = [
    Cause::Delivery,
    Cause::Forfeit,
    Cause::Delay,
    Cause::WrongStation,
    Cause::RepairCall,
    Cause::Wreck,
    Cause::LevelPassed,
];

pub fn draw(ledger: &Ledger, is_passed: bool, room: Rect, canvas: &mut Canvas) {
    let causes = &CAUSES[..CAUSES.len() - usize::from(!is_passed)];
    let first = Rect {
        height: ((room.height - TOTAL_HEIGHT) / (causes.len() + 1) as f32).floor(),
        ..room
    };
    let brought = [tr("brought"), "".into(), ledger.brought.to_string().into()];
    draw_row(canvas, first, brought, BODY, CREAM);
    for (row, &cause) in causes.iter().enumerate() {
        let tally = ledger.tally(cause);
        let (times, points) = (format!("×{}", tally.times), wording::signed(tally.points));
        let colour = match tally.times {
            0 => FADED_CREAM.faded(0.6),
            _ => CREAM,
        };
        let cells = [wording::cause(cause), times.into(), points.into()];
        draw_row(canvas, first.below(row + 1, 0.0), cells, BODY, colour);
    }
    let last = Rect::new(
        room.x,
        room.bottom() - TOTAL_HEIGHT,
        room.width,
        TOTAL_HEIGHT,
    );
    canvas
        .rect(Rect {
            height: 2.0,
            ..last
        })
        .fill(THEME.edge);
    let total = [
        tr("total"),
        "".into(),
        wording::number(ledger.score()).into(),
    ];
    draw_row(canvas, last, total, HEADING, BRASS);
}

fn draw_row(canvas: &mut Canvas, row: Rect, cells: [Words; 3], size: f32, colour: Rgba) {
    let places = [
        (row.at_left(0.0), Align::Left),
        (row.at_right(TIMES_FROM_RIGHT), Align::Right),
        (row.at_right(0.0), Align::Right),
    ];
    for (words, (at, align)) in cells.into_iter().zip(places) {
        let cell = THEME.write(canvas, words, at, size);
        cell.align(align).colour(colour);
    }
}
