//! The pictures that a rewind shows, drawn ahead of need by other threads with workers of their own.
//!
//! One thread splits the past into short excerpts, seconds ahead. Two others take turns to draw
//! those, and each waits until its batch is taken. So there are never more than three batches.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};

use igroteka_sdk::TICKS_PER_SECOND;

use super::Session;
use super::batches::{self, BATCH, BATCH_BYTES, Batch, Picture};
use super::history::Excerpt;
use crate::plugins::GameWithAddons;
use crate::snapshot::Keyframe;
use crate::{Result, background};

/// An excerpt is ordered once fewer pictures than this come before it. That is the time in which the
/// longest excerpt of a costly game can be split.
const LEAD: usize = 6 * TICKS_PER_SECOND as usize;

pub struct PastPictures {
    orders: Sender<Excerpt>,
    /// From each drawing thread. The one whose batch is next comes first.
    batches: [Receiver<Result<Batch>>; 2],
    /// The batch from which the last picture was taken.
    current: Option<Batch>,
    /// The pictures that have been ordered and not yet taken.
    pending: usize,
    /// Tells the splitting thread to give up, since one split can take seconds.
    has_ended: Arc<AtomicBool>,
}

impl PastPictures {
    /// The threads and their workers end soon after this is dropped.
    pub fn of(session: &Session) -> Self {
        let plugins = &session.instance().environment().plugins;
        let [(to_first, first), (to_second, second)] =
            [(); 2].map(|()| start_drawing(plugins.apart()));
        let has_ended = Arc::default();
        Self {
            orders: start_splitting(
                plugins.apart(),
                [to_first, to_second],
                Arc::clone(&has_ended),
            ),
            batches: [first, second],
            current: None,
            pending: 0,
            has_ended,
        }
    }

    /// Keeps the threads supplied with work. `upcoming` are the ticks of all pictures that have yet
    /// to be taken, from the latest to the earliest.
    pub fn order(&mut self, session: &Session, upcoming: impl Iterator<Item = u64>) {
        // Making an excerpt copies a state, so a frame makes only one.
        if self.pending < LEAD
            && let Some(excerpt) = session.excerpt(upcoming.skip(self.pending), BATCH)
        {
            self.pending += excerpt.ticks.len();
            // If the thread has ended, a batch says why.
            _ = self.orders.send(excerpt);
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
        while self.pending > 0 {
            if let Some(picture) = self.current.as_mut().and_then(|it| it.pictures.pop_back()) {
                self.pending -= 1;
                return Ok(Some(picture));
            }
            let Ok(batch) = receive(&self.batches[0]) else {
                break;
            };
            if self.current.insert(batch?).ends_excerpt {
                self.batches.reverse();
            }
        }
        Ok(None)
    }
}

impl Drop for PastPictures {
    fn drop(&mut self) {
        self.has_ended.store(true, Ordering::Relaxed);
    }
}

/// Starts the thread that splits each order, and gives the parts to the `drawers` in turn.
fn start_splitting(
    plugins: GameWithAddons,
    mut drawers: [Sender<Result<Excerpt>>; 2],
    has_ended: Arc<AtomicBool>,
) -> Sender<Excerpt> {
    let (sender, orders) = mpsc::channel::<Excerpt>();
    let is_wanted = move || !has_ended.load(Ordering::Relaxed);
    background::spawn("rewind-split", move || {
        for mut excerpt in orders.iter().take_while(|_| is_wanted()) {
            excerpt.environment.plugins = plugins.clone();
            let parts = match batches::split(excerpt, &is_wanted) {
                Ok(parts) => parts,
                Err(problem) => {
                    _ = drawers[0].send(Err(problem));
                    return;
                }
            };
            for part in parts.into_iter().rev() {
                _ = drawers[0].send(Ok(part));
                drawers.reverse();
            }
        }
    });
    sender
}

/// Starts a thread that draws excerpts, and passes a failure on in its place among them.
fn start_drawing(plugins: GameWithAddons) -> (Sender<Result<Excerpt>>, Receiver<Result<Batch>>) {
    let (to_thread, excerpts) = mpsc::channel::<Result<Excerpt>>();
    let (batches, from_thread) = mpsc::sync_channel(0);
    background::spawn("rewind-draw", move || {
        let draw_all = || -> Result<()> {
            for excerpt in excerpts {
                let mut excerpt = excerpt?;
                excerpt.environment.plugins = plugins.clone();
                while !excerpt.ticks.is_empty() {
                    let batch = batches::draw_latest(&mut excerpt, BATCH_BYTES)?;
                    if batches.send(Ok(batch)).is_err() {
                        return Ok(());
                    }
                }
            }
            Ok(())
        };
        if let Err(problem) = draw_all() {
            _ = batches.send(Err(problem));
        }
    });
    (to_thread, from_thread)
}
