//! Finds the parts of the picture that differ from the last frame, without looking at its pixels.

use sdl2::rect::Rect as PixelRect;

use crate::platform::coverage::stretches;

/// A tile's side, in pixels.
const SIDE: usize = 32;
/// Any large odd number spreads each step's bits over a tile's hash.
const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;

/// For each square tile of a picture, a hash of the steps that touch it.
pub struct Tiles {
    picture: PixelRect,
    columns: usize,
    hashes: Vec<u64>,
}

impl Tiles {
    pub fn over(picture: PixelRect) -> Self {
        let [columns, rows] = [picture.w, picture.h].map(|side| (side as usize).div_ceil(SIDE));
        Self {
            picture,
            columns,
            hashes: vec![0; columns * rows],
        }
    }

    /// Notes that the step with the hash `own` paints in an area. Steps come in their order.
    pub fn add(&mut self, own: u64, area: PixelRect) {
        let span = |start: i32, end: i32| start as usize / SIDE..(end as usize).div_ceil(SIDE);
        for row in span(area.top(), area.bottom()) {
            for hash in &mut self.hashes[row * self.columns..][span(area.left(), area.right())] {
                *hash = (hash.rotate_left(u64::BITS / 2) ^ own).wrapping_mul(MIXER);
            }
        }
    }

    /// The tiles that are not as they were `before`, from top to bottom. Neighbours in a row are joined.
    pub fn changed_since(&self, before: Option<&Self>) -> Vec<PixelRect> {
        let before = before.filter(|it| it.picture == self.picture);
        let has_changed = |place| before.is_none_or(|it| it.hashes[place] != self.hashes[place]);
        let changes = Vec::from_iter((0..self.hashes.len()).map(has_changed));
        let rows = changes.chunks(self.columns).enumerate();
        let areas = rows.flat_map(|(row, changes)| stretches(changes, row, SIDE));
        areas
            .filter_map(|it| it.intersection(self.picture))
            .collect()
    }
}
