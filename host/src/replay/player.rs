//! Plays a recording, from any point. Nothing that the game asks for is stored.

use igroteka_sdk::Vec2;
use igroteka_sdk::wire::Effect;

use super::recording::Segment;
use super::{Recording, SegmentCause};
use crate::Result;
use crate::language::Language;
use crate::plugins::{Catalog, GameEnvironment, GameInstance};

/// A position counts the ticks of all the takes. Where two takes meet, it is the end of the first.
pub struct ReplayPlayer {
    scenes: Vec<Scene>,
    /// Which of them `instance` is in.
    current: usize,
    instance: GameInstance,
}

/// A take that is ready to play.
struct Scene {
    take: Segment,
    environment: GameEnvironment,
    /// The position at which it begins.
    offset: u64,
}

impl Scene {
    fn end(&self) -> u64 {
        self.offset + self.take.length()
    }

    fn open(&self, tick: u64) -> Result<GameInstance> {
        self.environment.resume(self.take.keyframe_by(tick).clone())
    }
}

impl ReplayPlayer {
    pub fn new(recording: Recording, catalog: &Catalog, language: Language) -> Result<Self> {
        let mut scenes = Vec::<Scene>::new();
        for take in recording.takes {
            scenes.push(Scene {
                environment: take.environment(catalog, language)?,
                offset: scenes.last().map_or(0, Scene::end),
                take,
            });
        }
        Ok(Self {
            instance: scenes[0].open(scenes[0].take.start)?,
            current: 0,
            scenes,
        })
    }

    pub fn instance(&self) -> &GameInstance {
        &self.instance
    }

    /// The game this many ticks before the end, but no earlier than the last cut. If it stands at
    /// that cut, then also which it is.
    pub fn before_the_end(&self, ticks: u64) -> Result<(GameInstance, Option<SegmentCause>)> {
        let scene = self.scenes.last().expect("a recording has a take");
        let Segment {
            start, end, cut, ..
        } = scene.take;
        let tick = end.saturating_sub(ticks).max(start);
        let mut instance = scene.open(tick)?;
        scene.take.timeline.play(&mut instance, tick)?;
        Ok((instance, (tick == start).then_some(cut)))
    }

    pub fn length(&self) -> u64 {
        self.scenes.last().map_or(0, Scene::end)
    }

    pub fn position(&self) -> u64 {
        let scene = &self.scenes[self.current];
        scene.offset + self.instance.ticks() - scene.take.start
    }

    /// Where play jumps, and why.
    pub fn cuts(&self) -> impl Iterator<Item = (u64, SegmentCause)> {
        let later = self.scenes.iter().skip(1);
        later.map(|scene| (scene.offset, scene.take.cut))
    }

    /// Where the player's pointer was.
    pub fn pointer(&self) -> Option<Vec2> {
        let timeline = &self.scenes[self.current].take.timeline;
        timeline.pointer_at(self.instance.ticks())
    }

    /// Goes to a position, or to the end, and returns the effects of the last tick before it.
    ///
    /// It goes by way of the nearest keyframe, even if that is the next tick's. So a version of the
    /// game that plays differently is put back on course at each.
    pub fn seek(&mut self, position: u64) -> Result<Vec<Effect>> {
        let position = position.min(self.length());
        let index = self.scenes.partition_point(|scene| scene.end() < position);
        let scene = &self.scenes[index];
        let (timeline, tick) = (
            &scene.take.timeline,
            scene.take.start + position - scene.offset,
        );
        let last = tick.saturating_sub(1).max(scene.take.start);
        let on_the_way = scene.take.keyframe_by(last).ticks() + 1..=tick;
        if index != self.current || !on_the_way.contains(&self.instance.ticks()) {
            (self.instance, self.current) = (scene.open(last)?, index);
        }
        timeline.play(&mut self.instance, last)?;
        match self.instance.ticks() < tick {
            true => self.instance.tick(timeline.input(last)),
            false => Ok(Vec::new()),
        }
    }
}
