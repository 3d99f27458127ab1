//! Where an image can be seen, roughly.

use resvg::tiny_skia::Pixmap;
use sdl2::rect::Rect as PixelRect;

/// A block's side, in pixels.
const BLOCK: usize = 32;

pub struct Coverage {
    pub is_opaque: bool,
    /// Stretches of blocks, from the image's corner. No pixel outside them shows.
    pub patches: Vec<PixelRect>,
}

impl Coverage {
    pub fn of(pixmap: &Pixmap) -> Self {
        let (pixels, width) = (pixmap.data().as_chunks::<4>().0, pixmap.width() as usize);
        let shows = |pixels: &[[u8; 4]]| {
            pixels
                .iter()
                .fold(0, |any, it| any | u32::from_ne_bytes(*it))
                != 0
        };
        let mut patches = Vec::new();
        for (row, band) in pixels.chunks(BLOCK * width).enumerate() {
            let mut is_used = vec![false; width.div_ceil(BLOCK)];
            for line in band.chunks(width) {
                for (is_used, pixels) in is_used.iter_mut().zip(line.chunks(BLOCK)) {
                    *is_used = *is_used || shows(pixels);
                }
            }
            patches.extend(stretches(&is_used, row, BLOCK));
        }
        Self {
            is_opaque: pixels.chunks(width).all(is_opaque),
            patches,
        }
    }
}

/// It has no early exit, so that it compiles to vector instructions.
fn is_opaque(pixels: &[[u8; 4]]) -> bool {
    let common = pixels
        .iter()
        .fold(!0, |all, it| all & u32::from_le_bytes(*it));
    common.to_le_bytes()[3] == u8::MAX
}

/// The areas of the marked squares in a row of a grid, with neighbours joined.
pub fn stretches(marks: &[bool], row: usize, side: usize) -> impl Iterator<Item = PixelRect> {
    let mut x = 0;
    marks.chunk_by(bool::eq).filter_map(move |alike| {
        let width = alike.len() * side;
        x += width;
        let [left, top] = [x - width, row * side].map(|it| it as i32);
        alike[0].then(|| PixelRect::new(left, top, width as u32, side as u32))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_blocks_with_something_in_them_are_patches() {
        let mut pixmap = Pixmap::new(130, 70).unwrap();
        for (x, y) in [(31, 31), (32, 0), (129, 5), (0, 69)] {
            pixmap.data_mut()[4 * (130 * y + x) + 3] = 1;
        }
        let expected = [(0, 0, 64, 32), (128, 0, 32, 32), (0, 64, 32, 32)];
        let coverage = Coverage::of(&pixmap);
        assert_eq!(coverage.patches, expected.map(PixelRect::from));
        assert!(!coverage.is_opaque);
    }
}
