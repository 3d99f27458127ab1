//! An unbroken stretch of play: keyframes, and the input between them.
//!
//! The input of tick `n` is what takes a game from `n` ticks to `n + 1`.

use std::collections::VecDeque;

use igroteka_sdk::Vec2;
use igroteka_sdk::wire::{self, Event};

use crate::Result;
use crate::plugins::GameInstance;
use crate::snapshot::Keyframe;

/// A generous guess at the bytes that an entry takes beside its data: its place in the list, the
/// list's spare room, and the allocator's bookkeeping.
const ENTRY_OVERHEAD: usize = 128;

/// How many inputs back [`Timeline::pointer_at`] looks.
const POINTER_MEMORY: usize = 256;

#[derive(Default)]
pub struct Timeline {
    keyframes: VecDeque<Keyframe>,
    /// The input of each tick that had any.
    inputs: VecDeque<(u64, Box<[u8]>)>,
    weight: usize,
}

/// The bytes of memory that a keyframe takes in a timeline.
pub fn weight_of(Keyframe { snapshot, profile }: &Keyframe) -> usize {
    let names = (snapshot.addons.iter())
        .chain([&profile.player])
        .chain(profile.progress.keys())
        .chain(profile.records.keys())
        .chain(profile.records.values().map(|record| &record.holder));
    let names: usize = names.map(|name| name.len() + ENTRY_OVERHEAD).sum();
    snapshot.state.capacity() + 2 * size_of::<Keyframe>() + names
}

impl Timeline {
    /// The bytes of memory that the timeline takes.
    pub fn weight(&self) -> usize {
        self.weight
    }

    /// The earliest tick that can be reached.
    pub fn start(&self) -> Option<u64> {
        self.keyframes.front().map(Keyframe::ticks)
    }

    /// The latest keyframe at or before a tick.
    pub fn keyframe_by(&self, tick: u64) -> Option<&Keyframe> {
        let count = self.keyframes.partition_point(|it| it.ticks() <= tick);
        self.keyframes.get(count.checked_sub(1)?)
    }

    pub fn input(&self, tick: u64) -> &[u8] {
        let found = self.inputs.binary_search_by_key(&tick, |(at, _)| *at);
        found.map_or(&[], |index| &self.inputs[index].1)
    }

    /// Where the pointer last went before a tick.
    pub fn pointer_at(&self, tick: u64) -> Option<Vec2> {
        let count = self.inputs.partition_point(|(at, _)| *at < tick);
        let recent = self.inputs.range(..count).rev().take(POINTER_MEMORY);
        let mut events = recent.flat_map(|(_, input)| wire::decode(input).into_iter().rev());
        events.find_map(|event| match event {
            Event::Pointer(at) => Some(at),
            _ => None,
        })
    }

    /// Plays on to a tick, and drops the effects: they have been carried out before.
    pub fn play(&self, instance: &mut GameInstance, until: u64) -> Result<()> {
        instance.replay(until, |tick| self.input(tick))
    }

    /// A timeline of this keyframe, with the input from there to the tick `last`.
    pub fn excerpt(&self, start: &Keyframe, last: u64) -> Self {
        let mut excerpt = Self::default();
        excerpt.add_keyframe(start.clone());
        (start.ticks()..last).for_each(|at| excerpt.add_input(at, self.input(at)));
        excerpt
    }

    pub fn keyframes(&self) -> impl ExactSizeIterator<Item = &Keyframe> {
        self.keyframes.iter()
    }

    /// Keyframes come in the order of their ticks.
    pub fn add_keyframe(&mut self, keyframe: Keyframe) {
        self.weight += weight_of(&keyframe);
        self.keyframes.push_back(keyframe);
    }

    /// Inputs come in the order of their ticks.
    pub fn add_input(&mut self, tick: u64, input: &[u8]) {
        if !input.is_empty() {
            self.weight += input.len() + ENTRY_OVERHEAD;
            self.inputs.push_back((tick, input.into()));
        }
    }

    /// Forgets the first keyframe, and the input that only it could use.
    pub fn drop_oldest(&mut self) {
        self.weight -= self.keyframes.pop_front().as_ref().map_or(0, weight_of);
        let start = self.start().unwrap_or(u64::MAX);
        while let Some((_, input)) = self.inputs.pop_front_if(|(at, _)| *at < start) {
            self.weight -= input.len() + ENTRY_OVERHEAD;
        }
    }

    /// Forgets all that came after a tick.
    pub fn end_at(&mut self, tick: u64) {
        while let Some(keyframe) = self.keyframes.pop_back_if(|it| it.ticks() > tick) {
            self.weight -= weight_of(&keyframe);
        }
        while let Some((_, input)) = self.inputs.pop_back_if(|(at, _)| *at >= tick) {
            self.weight -= input.len() + ENTRY_OVERHEAD;
        }
    }
}
