//! The textures that figures have become, kept within a cap on memory.

use igroteka_sdk::Rect;
use lru::LruCache;
use resvg::tiny_skia::Pixmap;
use sdl2::pixels::PixelFormatEnum;
use sdl2::rect::Rect as PixelRect;
use sdl2::render::{ScaleMode, Texture, TextureCreator};

use crate::render::Stamp;

/// What an entry costs apart from its pixels, so that empty ones are not kept without end.
const ENTRY_OVERHEAD: usize = 512;

/// A texture is cut into squares of this side, and each is trimmed to what it shows.
const SQUARE: u32 = 64;

pub struct Textures<C: 'static> {
    creator: &'static TextureCreator<C>,
    /// `None` remembers that a figure has nothing to show.
    entries: LruCache<u64, Option<Cached>>,
    pub(super) bytes: usize,
    pub(super) cap: usize,
}

pub struct Cached {
    pub texture: Texture<'static>,
    pub covers: Rect,
    pub opaque: bool,
    /// All of it that can be seen. Without a GPU, blending costs as much for a clear pixel as for any.
    pub visible: Vec<PixelRect>,
    bytes: usize,
}

impl<C> Textures<C> {
    /// Textures borrow their creator. A process has one renderer, so that is simply leaked.
    pub fn new(creator: TextureCreator<C>, cap: usize) -> Self {
        Self {
            creator: Box::leak(Box::new(creator)),
            entries: LruCache::unbounded(),
            bytes: 0,
            cap,
        }
    }

    pub fn fetch(&mut self, key: u64, make: impl FnOnce() -> Option<Stamp>) -> Option<&mut Cached> {
        let entry = self.entries.get_or_insert_mut(key, || {
            let entry = make().and_then(|stamp| upload(self.creator, stamp));
            self.bytes += cost(&entry);
            entry
        });
        entry.as_mut()
    }

    /// Drops the least recently used until the rest fit so many times the cap.
    pub fn trim(&mut self, allowance: f32) {
        while self.bytes as f32 > allowance * self.cap as f32
            && let Some((_, oldest)) = self.entries.pop_lru()
        {
            self.bytes -= cost(&oldest);
        }
    }

    pub fn clear(&mut self) {
        self.entries.clear();
        self.bytes = 0;
    }
}

fn cost(entry: &Option<Cached>) -> usize {
    ENTRY_OVERHEAD + entry.as_ref().map_or(0, |cached| cached.bytes)
}

/// `None` if the renderer will not take a texture of that size.
fn upload<C>(creator: &'static TextureCreator<C>, stamp: Stamp) -> Option<Cached> {
    let (width, height) = (stamp.pixmap.width(), stamp.pixmap.height());
    let opaque = stamp.pixmap.pixels().iter().all(|pixel| pixel.is_opaque());
    let visible = match opaque {
        true => vec![PixelRect::new(0, 0, width, height)],
        false => visible_parts(&stamp.pixmap),
    };
    let mut pixels = if opaque {
        stamp.pixmap.take()
    } else {
        stamp.pixmap.take_demultiplied()
    };
    // SDL's quick software blits need the window's own order: blue, green, red.
    pixels
        .chunks_exact_mut(4)
        .for_each(|pixel| pixel.swap(0, 2));
    let format = if opaque {
        PixelFormatEnum::RGB888
    } else {
        PixelFormatEnum::ARGB8888
    };
    let mut texture = creator.create_texture_static(format, width, height).ok()?;
    texture.update(None, &pixels, 4 * width as usize).ok()?;
    texture.set_scale_mode(ScaleMode::Linear);
    Some(Cached {
        texture,
        covers: stamp.covers,
        opaque,
        visible,
        bytes: pixels.len(),
    })
}

fn visible_parts(pixmap: &Pixmap) -> Vec<PixelRect> {
    let (width, side) = (pixmap.width() as usize, SQUARE as usize);
    let columns = width.div_ceil(side);
    let mut squares = vec![None::<PixelRect>; columns * pixmap.height().div_ceil(SQUARE) as usize];
    for (y, row) in pixmap.pixels().chunks(width).enumerate() {
        for (column, pixels) in row.chunks(side).enumerate() {
            let Some(first) = pixels.iter().position(|it| it.alpha() > 0) else {
                continue;
            };
            let last = pixels
                .iter()
                .rposition(|it| it.alpha() > 0)
                .unwrap_or(first);
            let run = PixelRect::new(
                (column * side + first) as i32,
                y as i32,
                (last - first + 1) as u32,
                1,
            );
            let square = &mut squares[y / side * columns + column];
            *square = Some(square.map_or(run, |so_far| so_far.union(run)));
        }
    }
    squares.into_iter().flatten().collect()
}

#[cfg(test)]
mod tests {
    use resvg::tiny_skia::ColorU8;

    use super::*;

    #[test]
    fn each_square_is_trimmed_to_its_visible_pixels_and_an_empty_one_is_left_out() {
        let mut pixmap = Pixmap::new(130, 70).unwrap();
        for (x, y) in [(3, 4), (63, 9), (129, 69)] {
            pixmap.pixels_mut()[130 * y + x] = ColorU8::from_rgba(0, 0, 0, 1).premultiply();
        }
        let parts = [PixelRect::new(3, 4, 61, 6), PixelRect::new(129, 69, 1, 1)];
        assert_eq!(visible_parts(&pixmap), parts);
    }
}
