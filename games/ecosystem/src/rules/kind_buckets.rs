//! Some of one cell's objects by kind, so that choosing among them is quick even in a great crowd.

use super::KindId;

pub struct KindBuckets {
    /// The kinds that have been put in.
    pub kinds: Vec<KindId>,
    places: Vec<Vec<u32>>,
}

impl KindBuckets {
    pub fn for_kinds(count: usize) -> Self {
        Self {
            kinds: Vec::new(),
            places: vec![Vec::new(); count],
        }
    }

    pub fn put(&mut self, kind: KindId, place: u32) {
        let bucket = &mut self.places[usize::from(kind)];
        if bucket.is_empty() {
            self.kinds.push(kind);
        }
        bucket.push(place);
    }

    pub fn of(&self, kind: KindId) -> &[u32] {
        &self.places[usize::from(kind)]
    }

    pub fn take(&mut self, kind: KindId, slot: usize) {
        self.places[usize::from(kind)].swap_remove(slot);
    }

    /// Puts back an object that was [taken](Self::take).
    pub fn put_back(&mut self, kind: KindId, place: u32) {
        self.places[usize::from(kind)].push(place);
    }

    pub fn clear(&mut self) {
        for kind in self.kinds.drain(..) {
            self.places[usize::from(kind)].clear();
        }
    }
}
