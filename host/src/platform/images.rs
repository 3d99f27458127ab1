//! The images that figures have become, kept within a cap on memory.

use igroteka_sdk::Rect;
use lru::LruCache;

use super::coverage::Coverage;
use super::target::Target;
use crate::render::Stamp;

/// What an entry costs apart from its pixels, so that empty ones are not kept without end.
const ENTRY_OVERHEAD: usize = 512;

pub struct Images<I> {
    /// `None` remembers that a figure has nothing to show.
    entries: LruCache<u64, Option<Cached<I>>>,
    pub(super) bytes: usize,
    pub(super) cap: usize,
}

pub struct Cached<I> {
    pub image: I,
    /// In pixels.
    pub size: (u32, u32),
    pub covers: Rect,
    pub coverage: Coverage,
    bytes: usize,
}

impl<I> Images<I> {
    pub fn new(cap: usize) -> Self {
        Self {
            entries: LruCache::unbounded(),
            bytes: 0,
            cap,
        }
    }

    pub fn fetch(
        &mut self,
        key: u64,
        target: &mut impl Target<Image = I>,
        make: impl FnOnce() -> Option<Stamp>,
    ) -> Option<&mut Cached<I>> {
        let entry = self.entries.get_or_insert_mut(key, || {
            let entry = make().and_then(|Stamp { pixmap, covers }| {
                Some(Cached {
                    bytes: pixmap.data().len(),
                    size: (pixmap.width(), pixmap.height()),
                    coverage: Coverage::of(&pixmap),
                    image: target.upload(pixmap)?,
                    covers,
                })
            });
            self.bytes += cost(&entry);
            entry
        });
        entry.as_mut()
    }

    pub fn has(&self, key: u64) -> bool {
        self.entries.contains(&key)
    }

    /// An image that has been fetched, and not dropped since.
    pub fn get(&mut self, key: u64) -> Option<&mut I> {
        Some(&mut self.entries.peek_mut(&key)?.as_mut()?.image)
    }

    /// Whether the images take more than so many times the cap.
    pub fn exceed(&self, allowance: f32) -> bool {
        self.bytes as f32 > allowance * self.cap as f32
    }

    /// Drops the least recently used until the rest fit so many times the cap.
    pub fn trim(&mut self, allowance: f32) {
        while self.exceed(allowance)
            && let Some((_, oldest)) = self.entries.pop_lru()
        {
            self.bytes -= cost(&oldest);
        }
    }
}

fn cost<I>(entry: &Option<Cached<I>>) -> usize {
    ENTRY_OVERHEAD + entry.as_ref().map_or(0, |cached| cached.bytes)
}
