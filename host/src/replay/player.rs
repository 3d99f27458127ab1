//! Plays a recording, from any point. Nothing that the game asks for is stored.

use igroteka_sdk::wire::Effect;
use igroteka_sdk::{Vec2, Words};

use super::{Installed, Recording, Segment, SegmentCause};
use crate::Result;
use crate::plugins::{GameEnvironment, GameInstance};

/// A position counts the ticks of all the segments. Where two meet, it is the end of the first.
pub struct ReplayPlayer {
    segments: Vec<PlacedSegment>,
    /// The index of the segment that `instance` is in.
    current: usize,
    instance: GameInstance,
    missing_level: Option<Words>,
    /// The libraries are not the recorded ones, and no difference has been seen yet.
    may_diverge: bool,
    has_diverged: bool,
}

struct PlacedSegment {
    segment: Segment,
    environment: GameEnvironment,
    /// The position at which the segment begins.
    offset: u64,
}

impl PlacedSegment {
    fn end(&self) -> u64 {
        self.offset + self.segment.length()
    }

    fn open(&self, tick: u64) -> Result<GameInstance> {
        (self.environment).resume(self.segment.keyframe_by(tick).clone())
    }
}

impl ReplayPlayer {
    pub fn new(recording: Recording, installed: Installed) -> Result<Self> {
        let environments = installed.environments(&recording)?;
        let mut segments = Vec::<PlacedSegment>::new();
        for (segment, environment) in recording.segments.into_iter().zip(environments.list) {
            segments.push(PlacedSegment {
                offset: segments.last().map_or(0, PlacedSegment::end),
                segment,
                environment,
            });
        }
        Ok(Self {
            instance: segments[0].open(segments[0].segment.start)?,
            current: 0,
            segments,
            missing_level: environments.missing_level,
            may_diverge: !environments.is_exact,
            has_diverged: false,
        })
    }

    pub fn instance(&self) -> &GameInstance {
        &self.instance
    }

    /// Names a level of the recording's that this home lacks, if there is one.
    pub fn missing_level(&self) -> Option<&Words> {
        self.missing_level.as_ref()
    }

    /// Whether play has just been found to differ from the recording. This is true at most once.
    pub fn take_divergence(&mut self) -> bool {
        std::mem::take(&mut self.has_diverged)
    }

    pub fn length(&self) -> u64 {
        self.segments.last().map_or(0, PlacedSegment::end)
    }

    pub fn position(&self) -> u64 {
        let placed = &self.segments[self.current];
        placed.offset + self.instance.ticks() - placed.segment.start
    }

    /// The positions at which play jumps, each with the reason.
    pub fn jumps(&self) -> impl Iterator<Item = (u64, SegmentCause)> {
        let later = self.segments.iter().skip(1);
        later.map(|placed| (placed.offset, placed.segment.cause))
    }

    /// Where the player's pointer was.
    pub fn pointer(&self) -> Option<Vec2> {
        let timeline = &self.segments[self.current].segment.timeline;
        timeline.pointer_at(self.instance.ticks())
    }

    /// Goes to a position, or to the end, and returns the effects of the last tick before it.
    ///
    /// It never plays through a keyframe, but starts again from it. So a version of the game that
    /// plays differently is put back on course at each one.
    pub fn seek(&mut self, position: u64) -> Result<Vec<Effect>> {
        let position = position.min(self.length());
        let index = self.segments.partition_point(|it| it.end() < position);
        let placed = &self.segments[index];
        let segment = &placed.segment;
        let tick = segment.start + position - placed.offset;
        let last = tick.saturating_sub(1).max(segment.start);
        let on_the_way = segment.keyframe_by(last).ticks() + 1..=tick;
        if index != self.current || !on_the_way.contains(&self.instance.ticks()) {
            let opened = placed.open(last)?;
            if self.may_diverge && (index, opened.ticks()) == (self.current, self.instance.ticks())
            {
                self.has_diverged = opened.snapshot().ok() != self.instance.snapshot().ok();
                self.may_diverge = !self.has_diverged;
            }
            (self.instance, self.current) = (opened, index);
        }
        segment.timeline.play(&mut self.instance, last)?;
        match self.instance.ticks() < tick {
            true => self.instance.tick(segment.timeline.input(last)),
            false => Ok(Vec::new()),
        }
    }
}
