//! The pictures that a rewind shows, drawn ahead of need by another thread with a worker of its own.
//!
//! A game only plays forwards, and opening a large state takes longer than a frame. So, as a video
//! player does, the thread plays a stretch forwards and hands its pictures over in reverse.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, Sender};

use igroteka_sdk::wire::{self, Draw};

use super::Session;
use super::history::Excerpt;
use crate::plugins::{GameEnvironment, GameInstance};
use crate::replay::Timeline;
use crate::snapshot::Keyframe;
use crate::{Result, background};

/// The most pictures that are drawn from one opening of a state.
const BATCH: usize = 30;
/// A batch is cut short where its pictures would take more bytes than this.
const BATCH_BYTES: usize = 16 << 20;

pub type Picture = Vec<Draw>;
/// Pictures from the earliest to the latest.
type Batch = VecDeque<Picture>;

pub struct PastPictures {
    orders: Sender<Excerpt>,
    batches: Receiver<Result<Batch>>,
    ready: Batch,
    /// The pictures that have been ordered and not yet taken.
    pending: usize,
}

impl PastPictures {
    /// The thread and its worker end soon after this is dropped.
    pub fn of(session: &Session) -> Self {
        let plugins = session.instance().environment().plugins.apart();
        let (orders, excerpts) = mpsc::channel::<Excerpt>();
        let (sender, batches) = mpsc::sync_channel(1);
        background::spawn("rewind", move || {
            for mut excerpt in excerpts {
                excerpt.environment.plugins = plugins.clone();
                match draw_backwards(&excerpt, |batch| sender.send(Ok(batch)).is_ok()) {
                    Ok(true) => {}
                    Ok(false) => break,
                    Err(problem) => {
                        _ = sender.send(Err(problem));
                        break;
                    }
                }
            }
        });
        Self {
            orders,
            batches,
            ready: Batch::new(),
            pending: 0,
        }
    }

    /// Keeps the thread supplied with work. `upcoming` are the ticks of all pictures that have yet to
    /// be taken, from the latest to the earliest.
    pub fn order(&mut self, session: &Session, upcoming: impl Iterator<Item = u64> + Clone) {
        while self.pending < 2 * BATCH
            && let Some(excerpt) = session.excerpt(upcoming.clone().skip(self.pending), BATCH)
        {
            self.pending += excerpt.ticks.len();
            // If the thread has ended, its last batch says why.
            _ = self.orders.send(excerpt);
        }
    }

    /// The next picture, or `None` if it is not ready.
    pub fn take(&mut self) -> Result<Option<Picture>> {
        self.take_from(|batches| batches.try_recv().ok())
    }

    /// The next picture, however long it takes. `None` if there is none on order.
    pub fn wait(&mut self) -> Result<Option<Picture>> {
        self.take_from(|batches| batches.recv().ok())
    }

    fn take_from(
        &mut self,
        receive: impl FnOnce(&Receiver<Result<Batch>>) -> Option<Result<Batch>>,
    ) -> Result<Option<Picture>> {
        if self.ready.is_empty() && self.pending > 0 {
            self.ready = receive(&self.batches).transpose()?.unwrap_or_default();
        }
        Ok(self.ready.pop_back().inspect(|_| self.pending -= 1))
    }
}

/// Gives `deliver` the excerpt's pictures in batches, the latest first, for as long as it returns
/// true. Returns whether all were wanted.
fn draw_backwards(excerpt: &Excerpt, deliver: impl Fn(Batch) -> bool) -> Result<bool> {
    let Excerpt {
        environment,
        timeline,
        ticks,
    } = excerpt;
    let stretches = Vec::from_iter(ticks.rchunks(BATCH).rev());
    let starts = starts_of(&stretches, environment, timeline)?;
    for (start, mut ticks) in starts.into_iter().zip(stretches).rev() {
        while !ticks.is_empty() {
            let batch = draw_latest(environment.resume(start.clone())?, timeline, ticks)?;
            ticks = &ticks[..ticks.len() - batch.len()];
            if !deliver(batch) {
                return Ok(false);
            }
        }
    }
    Ok(true)
}

/// A keyframe for each stretch to start from, so that none has to play the whole way to it.
fn starts_of(
    stretches: &[&[u64]],
    environment: &GameEnvironment,
    timeline: &Timeline,
) -> Result<Vec<Keyframe>> {
    let mut starts = Vec::from_iter(timeline.keyframes().cloned());
    if stretches.len() > 1 {
        let mut instance = environment.resume(starts[0].clone())?;
        for stretch in &stretches[1..] {
            timeline.play(&mut instance, stretch[0])?;
            starts.push(instance.keyframe()?);
        }
    }
    Ok(starts)
}

/// The pictures of the last of these ticks: as many as fit a batch, and at least one.
fn draw_latest(mut instance: GameInstance, timeline: &Timeline, ticks: &[u64]) -> Result<Batch> {
    let (mut batch, mut weights) = (Batch::new(), VecDeque::new());
    for &tick in ticks {
        timeline.play(&mut instance, tick)?;
        let picture = instance.draw_without_widgets()?;
        weights.push_back(size_of_val(picture.as_slice()) + wire::encode(&picture).len());
        batch.push_back(picture);
        while batch.len() > 1 && weights.iter().sum::<usize>() > BATCH_BYTES {
            batch.pop_front();
            weights.pop_front();
        }
    }
    Ok(batch)
}
