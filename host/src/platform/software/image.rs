//! An image in memory, with the stretches of it that can be seen.

use std::ops::Range;

use resvg::tiny_skia::Pixmap;

use super::blend::{LANES, Pixel};

/// A shorter gap or opaque stretch is blended along with its neighbours, which is quicker.
const SHORTEST_RUN: usize = 4 * LANES;

pub struct Image {
    pub width: usize,
    pub height: usize,
    bytes: Vec<u8>,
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
    /// `None` if a side is too long. It is inlined to use the caller's vector instructions.
    #[inline(always)]
    pub fn new(pixmap: Pixmap) -> Option<Self> {
        let [width, height] = [pixmap.width(), pixmap.height()].map(u16::try_from);
        let (width, height) = (usize::from(width.ok()?), usize::from(height.ok()?));
        let (mut bytes, mut runs) = (pixmap.take(), Vec::new());
        for (number, row) in (0..).zip(bytes.as_chunks_mut().0.chunks_mut(width)) {
            row.iter_mut().for_each(|it| *it = from_rgba(*it));
            add_runs(number, row, &mut runs);
        }
        Some(Self {
            width,
            height,
            bytes,
            runs,
        })
    }

    /// Row by row.
    pub fn pixels(&self) -> &[Pixel] {
        self.bytes.as_chunks().0
    }

    pub fn row(&self, y: usize) -> &[Pixel] {
        &self.pixels()[y * self.width..][..self.width]
    }
}

pub fn from_rgba(bytes: [u8; 4]) -> Pixel {
    let abgr = u32::from_le_bytes(bytes);
    (abgr & 0xff00_ff00 | (abgr & 0x00ff_00ff).rotate_left(16)).to_ne_bytes()
}

#[inline(always)]
fn add_runs(number: u16, row: &[Pixel], runs: &mut Vec<Run>) {
    let value = |pixel: &Pixel| u32::from_ne_bytes(*pixel);
    let is_opaque =
        |pixels: &[Pixel]| pixels.iter().fold(!0, |all, it| all & value(it)) >> 24 == 0xff;
    let is_clear = |pixels: &[Pixel]| pixels.iter().fold(0, |any, it| any | value(it)) == 0;
    let blocks = (0..).step_by(SHORTEST_RUN).zip(row.chunks(SHORTEST_RUN));
    let mut joins_at = None;
    for (start, block) in blocks.filter(|(_, block)| !is_clear(block)) {
        let shows = |lanes: &[Pixel]| !is_clear(lanes);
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
        let mut row = [[0; 4]; 170];
        row[9..100].fill([255; 4]);
        row[169] = from_rgba([0, 0, 0, 1]);
        let mut runs = Vec::new();
        add_runs(0, &row, &mut runs);
        let runs = Vec::from_iter(runs.into_iter().map(|it| (it.columns, it.is_opaque)));
        assert_eq!(
            runs,
            [
                (8..32, false),
                (32..96, true),
                (96..104, false),
                (168..170, false)
            ]
        );
    }
}
