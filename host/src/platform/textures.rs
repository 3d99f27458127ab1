//! The textures that figures have become, kept within a cap on memory.

use igroteka_sdk::Rect;
use lru::LruCache;
use sdl2::pixels::PixelFormatEnum;
use sdl2::render::{ScaleMode, Texture, TextureCreator};

use crate::picture::Stamp;

/// What an entry costs apart from its pixels, so that empty ones are not kept without end.
const ENTRY_OVERHEAD: usize = 512;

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

    /// Drops the least recently used until the rest fit the cap.
    pub fn trim(&mut self) {
        while self.bytes > self.cap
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
        bytes: pixels.len(),
    })
}
