//! An image in memory, with the stretches of it that can be seen.

use std::ops::Range;

use resvg::tiny_skia::Pixmap;

use super::blend::LANES;

/// A shorter gap or opaque stretch is blended along with its neighbours, which is quicker.
const SHORTEST_RUN: usize = 8 * LANES;

pub struct Image {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u32>,
    /// From top to bottom. No pixel outside them shows.
    pub runs: Vec<Run>,
}

#[derive(Debug, PartialEq)]
pub struct Run {
    pub row: u16,
    pub columns: Range<u16>,
    pub is_opaque: bool,
}

impl Image {
    /// `None` if a side is too long.
    pub fn new(pixmap: &Pixmap) -> Option<Self> {
        let [width, height] = [pixmap.width(), pixmap.height()].map(u16::try_from);
        let (width, height) = (usize::from(width.ok()?), usize::from(height.ok()?));
        let pixels = pixmap.pixels().iter();
        let pixels = pixels.map(|it| [it.alpha(), it.red(), it.green(), it.blue()]);
        let pixels = Vec::from_iter(pixels.map(u32::from_be_bytes));
        let mut runs = Vec::new();
        for (number, row) in (0..).zip(pixels.chunks(width)) {
            add_runs(number, row, &mut runs);
        }
        Some(Self {
            width,
            height,
            pixels,
            runs,
        })
    }

    pub fn row(&self, y: usize) -> &[u32] {
        &self.pixels[y * self.width..][..self.width]
    }
}

fn add_runs(number: u16, row: &[u32], runs: &mut Vec<Run>) {
    let is_opaque = |pixels: &[u32]| pixels.iter().fold(!0, |all, it| all & it) >> 24 == 0xff;
    let is_clear = |pixels: &[u32]| pixels.iter().fold(0, |any, it| any | it) == 0;
    let blocks = (0..).step_by(SHORTEST_RUN).zip(row.chunks(SHORTEST_RUN));
    let mut joins_at = None;
    for (start, block) in blocks.filter(|(_, block)| !is_clear(block)) {
        let shows = |lanes: &[u32]| !is_clear(lanes);
        let first = block.chunks(LANES).position(shows).unwrap_or(0);
        let last = block.chunks(LANES).rposition(shows).unwrap_or(first);
        let end = start + block.len().min((last + 1) * LANES);
        let run = Run {
            row: number,
            columns: (start + first * LANES) as u16..end as u16,
            is_opaque: is_opaque(block),
        };
        match runs.last_mut() {
            Some(before) if joins_at == Some(start) && before.is_opaque == run.is_opaque => {
                before.columns.end = run.columns.end
            }
            _ => runs.push(run),
        }
        joins_at = Some(start + SHORTEST_RUN);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rows_runs_leave_out_its_clear_ends_and_long_gaps_and_tell_what_is_opaque() {
        let mut row = [0; 170];
        row[9..100].fill(!0);
        row[169] = 1 << 24;
        let mut runs = Vec::new();
        add_runs(0, &row, &mut runs);
        let runs = Vec::from_iter(runs.into_iter().map(|it| (it.columns, it.is_opaque)));
        assert_eq!(
            runs,
            [
                (8..32, false),
                (32..96, true),
                (96..100, false),
                (168..170, false)
            ]
        );
    }
}
