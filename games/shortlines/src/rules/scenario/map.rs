//! A scenario's `map`: a sign for each cell between the two banks, row by row.

use std::collections::BTreeMap;

use igroteka_sdk::level::{Node, Result, character};
use igroteka_sdk::tr;

use crate::rules::{Cell, Field, Ground, Piece};

const SIGNS: [(char, Ground); 11] = [
    ('.', Ground::Meadow),
    ('t', Ground::Wood),
    ('o', Ground::Pond),
    ('~', Ground::Water),
    ('^', Ground::Rock),
    ('#', Ground::Houses),
    ('w', Ground::Crops),
    ('\\', Ground::Bridge(Piece::EastWest)),
    ('/', Ground::Bridge(Piece::NorthSouth)),
    (')', Ground::Tunnel(Piece::EastWest)),
    ('(', Ground::Tunnel(Piece::NorthSouth)),
];

/// Every cell that is not meadow. Spaces and blank lines mean nothing, so rows can be staggered as
/// they are on the screen.
pub fn read(node: Node) -> Result<BTreeMap<Cell, Ground>> {
    let lines = node.text()?.lines().enumerate();
    let rows = Vec::from_iter(lines.filter(|(_, line)| !line.trim().is_empty()));
    let wanted = Field::LAST_ROW as usize + 1;
    if rows.len() != wanted {
        let cause = tr("map-rows").with("found", rows.len());
        return Err(node.error(cause.with("wanted", wanted)));
    }
    let mut wild = BTreeMap::new();
    for (row, (line, text)) in (0..).zip(rows) {
        let is_in_row = |it: &Cell| it.row() == row && it.column().abs() < Field::SHED_COLUMN;
        let cells = Vec::from_iter(Field::cells().filter(is_in_row));
        let signs = Vec::from_iter(text.chars().filter(|sign| !sign.is_whitespace()));
        if signs.len() != cells.len() {
            let cause = tr("map-row").with("found", signs.len());
            return Err(node.error_on_line(line, cause.with("wanted", cells.len())));
        }
        for (cell, sign) in cells.into_iter().zip(signs) {
            match SIGNS.iter().find(|(it, _)| it.eq_ignore_ascii_case(&sign)) {
                Some((_, Ground::Meadow)) => {}
                Some(&(_, ground)) => _ = wild.insert(cell, ground),
                None => {
                    let cause = tr("map-sign").with("sign", character(sign));
                    return Err(node.error_on_line(line, cause));
                }
            }
        }
    }
    Ok(wild)
}
