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

/// Does all the work on a stamp that needs no target, and so can be done on any thread.
pub fn prepare<T: Target>(Stamp { pixmap, covers }: Stamp) -> Option<Cached<T::Prepared>> {
    Some(Cached {
        bytes: pixmap.data().len(),
        size: (pixmap.width(), pixmap.height()),
        coverage: Coverage::of(&pixmap),
        image: T::prepare(pixmap)?,
        covers,
    })
}

impl<I> Images<I> {
    pub fn new(cap: usize) -> Self {
        Self {
            entries: LruCache::unbounded(),
            bytes: 0,
            cap,
        }
    }

    /// The image with this key. If there is none yet, `make` is asked for it.
    pub fn fetch<T: Target<Image = I>>(
        &mut self,
        key: u64,
        target: &mut T,
        make: impl FnOnce() -> Option<Cached<T::Prepared>>,
    ) -> Option<&mut Cached<I>> {
        let entry = self.entries.get_or_insert_mut(key, || {
            let entry = make().and_then(|prepared| {
                Some(Cached {
                    image: target.upload(prepared.image)?,
                    size: prepared.size,
                    covers: prepared.covers,
                    coverage: prepared.coverage,
                    bytes: prepared.bytes,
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
