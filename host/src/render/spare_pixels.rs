//! Memory for large pictures that is made ready ahead of need.
//!
//! The system hands out a page of memory only when it is first written, which takes a quarter of
//! the time of drawing a picture as large as the window.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use resvg::tiny_skia::{IntSize, Pixmap};

use crate::background::locked;

/// A new screen has at most about this many pictures as large as the window.
const COUNT: usize = 2;

pub static SPARE_PIXELS: SparePixels = SparePixels::new();

pub struct SparePixels {
    /// The bytes of a picture that fills the canvas.
    wanted: AtomicUsize,
    spares: Mutex<Vec<Vec<u8>>>,
}

impl SparePixels {
    const fn new() -> Self {
        Self {
            wanted: AtomicUsize::new(0),
            spares: Mutex::new(Vec::new()),
        }
    }

    pub fn note_canvas(&self, pixels: usize) {
        self.wanted.store(4 * pixels, Ordering::Relaxed);
    }

    pub fn is_full(&self) -> bool {
        let (bytes, spares) = (self.wanted.load(Ordering::Relaxed), locked(&self.spares));
        spares.len() >= COUNT && spares.iter().all(|it| it.len() == bytes)
    }

    pub fn refill(&self) {
        let bytes = self.wanted.load(Ordering::Relaxed);
        locked(&self.spares).retain(|it| it.len() == bytes);
        while locked(&self.spares).len() < COUNT {
            // Memory that is filled with zeros would not be written.
            let written = vec![u8::MAX; bytes];
            locked(&self.spares).push(written);
        }
    }

    /// A transparent pixmap. It gets spare memory if it would use most of that.
    pub fn pixmap(&self, width: u32, height: u32) -> Option<Pixmap> {
        let bytes = 4 * width as usize * height as usize;
        let fits = |spare: &mut Vec<u8>| (spare.len() * 3 / 4..=spare.len()).contains(&bytes);
        let Some(mut spare) = locked(&self.spares).pop_if(fits) else {
            return Pixmap::new(width, height);
        };
        spare.truncate(bytes);
        spare.fill(0);
        Pixmap::from_vec(spare, IntSize::from_wh(width, height)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_picture_that_nearly_fills_a_spare_takes_it_and_every_picture_is_transparent() {
        let spares = SparePixels::new();
        spares.note_canvas(100);
        spares.refill();
        for (width, left) in [(11, 2), (7, 2), (8, 1), (10, 0), (10, 0)] {
            assert_eq!(spares.pixmap(width, 10), Pixmap::new(width, 10));
            assert_eq!(locked(&spares.spares).len(), left, "{width}");
            assert_eq!(spares.is_full(), left == 2);
        }
    }
}
