//! The pictures that a rewind shows, drawn ahead of need by other threads with workers of their own.
//!
//! A game only plays forwards, and opening a large state takes longer than a frame. So, as a video
//! player does, a thread plays a stretch forwards and hands its pictures over in reverse. The threads
//! take turns: while one hands over an excerpt's pictures, the others play through the next ones.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, Sender, SyncSender, TryRecvError};

use igroteka_sdk::wire::{self, Draw};

use super::Session;
use super::history::Excerpt;
use crate::plugins::{GameEnvironment, GameWithAddons};
use crate::replay::Timeline;
use crate::snapshot::Keyframe;
use crate::{Result, background};

/// The most pictures that are drawn from one opening of a state.
const BATCH: usize = 30;
/// A batch is cut short where its pictures would take more bytes than this.
const BATCH_BYTES: usize = 32 << 20;
/// An excerpt may be several times as long as the one that is shown before it, so two get ready at once.
const THREADS: usize = 3;

pub type Picture = Vec<Draw>;

struct Batch {
    /// The state from which the pictures were drawn.
    start: Keyframe,
    /// From the earliest to the latest.
    pictures: VecDeque<Picture>,
}

/// An excerpt to draw, and where its batches go.
type Order = (Excerpt, SyncSender<Result<Batch>>);

pub struct PastPictures {
    /// The thread whose turn is next comes first.
    threads: [Sender<Order>; THREADS],
    /// The batches of each excerpt that is on order, in the order in which they are shown.
    deliveries: VecDeque<Receiver<Result<Batch>>>,
    /// The batch from which the last picture was taken.
    current: Option<Batch>,
    /// The pictures that have been ordered and not yet taken.
    pending: usize,
}

impl PastPictures {
    /// The threads and their workers end soon after this is dropped.
    pub fn of(session: &Session) -> Self {
        let plugins = &session.instance().environment().plugins;
        Self {
            threads: [(); THREADS].map(|()| start_thread(plugins.apart())),
            deliveries: VecDeque::new(),
            current: None,
            pending: 0,
        }
    }

    /// Keeps the threads supplied with work. `upcoming` are the ticks of all pictures that have yet
    /// to be taken, from the latest to the earliest.
    pub fn order(&mut self, session: &Session, upcoming: impl Iterator<Item = u64> + Clone) {
        // Work that is far ahead would only delay the first picture.
        let wanted = if self.current.is_some() { THREADS } else { 2 };
        while self.deliveries.len() < wanted
            && let Some(excerpt) = session.excerpt(upcoming.clone().skip(self.pending), BATCH)
        {
            self.pending += excerpt.ticks.len();
            let (sender, batches) = mpsc::sync_channel(1);
            // If the thread has ended, its last batch says why.
            _ = self.threads[0].send((excerpt, sender));
            self.threads.rotate_left(1);
            self.deliveries.push_back(batches);
        }
    }

    /// The next picture, or `None` if it is not ready.
    pub fn take(&mut self) -> Result<Option<Picture>> {
        self.take_from(Receiver::try_recv)
    }

    /// The next picture, however long it takes. `None` if there is none on order.
    pub fn wait(&mut self) -> Result<Option<Picture>> {
        self.take_from(|batches| Ok(batches.recv()?))
    }

    /// A state from shortly before the last picture that was taken.
    pub fn nearest_keyframe(&self) -> Option<&Keyframe> {
        self.current.as_ref().map(|batch| &batch.start)
    }

    fn take_from(
        &mut self,
        receive: impl Fn(&Receiver<Result<Batch>>) -> Result<Result<Batch>, TryRecvError>,
    ) -> Result<Option<Picture>> {
        loop {
            if let Some(picture) = self.current.as_mut().and_then(|it| it.pictures.pop_back()) {
                self.pending -= 1;
                return Ok(Some(picture));
            }
            match self.deliveries.front().map(&receive) {
                Some(Ok(batch)) => self.current = Some(batch?),
                Some(Err(TryRecvError::Disconnected)) => _ = self.deliveries.pop_front(),
                Some(Err(TryRecvError::Empty)) | None => return Ok(None),
            }
        }
    }
}

fn start_thread(plugins: GameWithAddons) -> Sender<Order> {
    let (sender, orders) = mpsc::channel::<Order>();
    background::spawn("rewind", move || {
        for (mut excerpt, batches) in orders {
            excerpt.environment.plugins = plugins.clone();
            match draw_backwards(&excerpt, |batch| batches.send(Ok(batch)).is_ok()) {
                Ok(true) => {}
                Ok(false) => break,
                Err(problem) => {
                    _ = batches.send(Err(problem));
                    break;
                }
            }
        }
    });
    sender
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
            let batch = draw_latest(start.clone(), excerpt, ticks)?;
            ticks = &ticks[..ticks.len() - batch.pictures.len()];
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
fn draw_latest(start: Keyframe, excerpt: &Excerpt, ticks: &[u64]) -> Result<Batch> {
    let mut instance = excerpt.environment.resume(start.clone())?;
    let (mut pictures, mut weights) = (VecDeque::new(), VecDeque::new());
    let mut last_weight = 0;
    for (later_ticks, &tick) in (0..ticks.len()).rev().zip(ticks) {
        // Pictures are much alike in size, so those that will not fit need not be drawn.
        if last_weight * later_ticks > BATCH_BYTES {
            pictures.clear();
            weights.clear();
            continue;
        }
        excerpt.timeline.play(&mut instance, tick)?;
        let picture = instance.draw_without_widgets()?;
        last_weight = size_of_val(picture.as_slice()) + wire::encode(&picture).len();
        weights.push_back(last_weight);
        pictures.push_back(picture);
        while pictures.len() > 1 && weights.iter().sum::<usize>() > BATCH_BYTES {
            pictures.pop_front();
            weights.pop_front();
        }
    }
    Ok(Batch { start, pictures })
}
