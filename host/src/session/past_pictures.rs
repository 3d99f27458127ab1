//! The pictures that a rewind shows, drawn ahead of need by other threads with workers of their own.
//!
//! The threads take turns: while one hands over an excerpt's pictures, another prepares the next.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender, SyncSender, TryRecvError};

use igroteka_sdk::TICKS_PER_SECOND;

use super::Session;
use super::batches::{self, BATCH, Batch, Picture};
use super::history::Excerpt;
use crate::plugins::GameWithAddons;
use crate::snapshot::Keyframe;
use crate::{Result, background};

/// Each has one excerpt at a time, and several short ones may come before a long one.
const THREADS: usize = 5;
/// An excerpt is ordered once fewer pictures than this come before it. That is the time in which the
/// longest excerpt of a costly game can be prepared.
const LEAD: usize = 6 * TICKS_PER_SECOND as usize;

struct Order {
    excerpt: Excerpt,
    batches: SyncSender<Result<Batch>>,
    /// A clone of [`PastPictures::preparing`], dropped when the first batch is ready.
    preparing: Option<Arc<()>>,
}

pub struct PastPictures {
    /// The thread whose turn is next comes first.
    threads: [Sender<Order>; THREADS],
    /// The batches of each excerpt that is on order, in the order in which they are shown.
    deliveries: VecDeque<Receiver<Result<Batch>>>,
    /// The batch from which the last picture was taken.
    current: Option<Batch>,
    /// The pictures that have been ordered and not yet taken.
    pending: usize,
    /// Counts the excerpts whose first batch is not ready, by its clones.
    preparing: Arc<()>,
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
            preparing: Arc::default(),
        }
    }

    /// Keeps the threads supplied with work. `upcoming` are the ticks of all pictures that have yet
    /// to be taken, from the latest to the earliest.
    pub fn order(&mut self, session: &Session, upcoming: impl Iterator<Item = u64> + Clone) {
        // More work at once would slow the thread whose pictures are being shown.
        let most_preparing = if self.current.is_some() { 1 } else { 2 };
        while self.deliveries.len() < THREADS
            && self.pending < LEAD
            && Arc::strong_count(&self.preparing) - 1 < most_preparing
            && let Some(excerpt) = session.excerpt(upcoming.clone().skip(self.pending), BATCH)
        {
            self.pending += excerpt.ticks.len();
            let (batches, delivery) = mpsc::sync_channel(0);
            // If the thread has ended, its last batch says why.
            _ = self.threads[0].send(Order {
                excerpt,
                batches,
                preparing: Some(Arc::clone(&self.preparing)),
            });
            self.threads.rotate_left(1);
            self.deliveries.push_back(delivery);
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
        for mut order in orders {
            order.excerpt.environment.plugins = plugins.clone();
            let deliver = |batch| {
                order.preparing = None;
                order.batches.send(Ok(batch)).is_ok()
            };
            match batches::draw_backwards(&order.excerpt, batches::BATCH_BYTES, deliver) {
                Ok(true) => {}
                Ok(false) => break,
                Err(problem) => {
                    _ = order.batches.send(Err(problem));
                    break;
                }
            }
        }
    });
    sender
}
