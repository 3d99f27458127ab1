//! One instance of a game in its worker: each request, and the first checks on its answer.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use igroteka_sdk::wire::{self, Opening};
use serde::de::DeserializeOwned;
use serde_bytes::ByteBuf;

use super::answers::{self, EFFECTS, Limit, SHORT};
use super::protocol::{Answer, InstanceId, Played, Question, Request, Ticks};
use crate::Result;
use crate::background::locked;
use crate::worker::{Deadline, Worker};

pub type SharedWorker = Arc<Mutex<Worker>>;

/// An error is a cause, such as a panic's message, and does not name the game.
pub struct Connection {
    worker: SharedWorker,
    id: InstanceId,
}

impl Connection {
    /// The inner error is the game's own reason for not starting.
    pub fn create(worker: SharedWorker, opening: &[Opening]) -> Result<Answer<Self>> {
        static IDS: AtomicU64 = AtomicU64::new(0);
        let (id, opening) = (
            IDS.fetch_add(1, Ordering::Relaxed),
            wire::encode(opening).into(),
        );
        let connection = Self { worker, id };
        let created: Answer<()> = connection.call(&Request::Create { id, opening }, SHORT.bytes)?;
        Ok(created.map(|()| connection))
    }

    /// Returns how many ticks were begun, which is at least one, and their effects.
    pub fn play(&self, ticks: Ticks) -> (u32, Result<ByteBuf>) {
        let (most, is_live, mut worker) = (ticks.count, ticks.is_live, locked(&self.worker));
        let request = Request::Play(self.id, ticks);
        let (count, effects) = match worker.call(&request, EFFECTS.bytes, Deadline::EachOf(most)) {
            Ok(Played {
                effects: Ok(effects),
                ..
            }) if !is_live => (most, Ok(effects)),
            Ok(Played { count, effects }) => (count, effects.map_err(|it| answers::panic(&it))),
            Err(fault) => (worker.steps_begun(), Err(fault.words())),
        };
        (count.clamp(1, most), effects)
    }

    /// `None` if the game lacks the ability.
    pub fn ask(&self, question: Question, limit: Limit) -> Result<Option<ByteBuf>> {
        let answer: Answer<_> = self.call(&Request::Ask(self.id, question), limit.bytes)?;
        answer.map_err(|it| answers::panic(&it))
    }

    /// The state, and the ids of the add-ons that it needs.
    pub fn save(&self) -> Result<(Vec<u8>, Vec<String>)> {
        let answer: Answer<(ByteBuf, ByteBuf)> =
            self.call(&Request::Save(self.id), wire::SIZE_LIMIT)?;
        let (state, needs) = answer.map_err(|it| answers::panic(&it))?;
        Ok((state.into_vec(), answers::list(&needs, SHORT)?))
    }

    fn call<T: DeserializeOwned>(&self, request: &Request, limit: usize) -> Result<T> {
        let answer = locked(&self.worker).call(request, limit, Deadline::USUAL);
        answer.map_err(|fault| fault.words())
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        // A worker that is lost has no instances left.
        let _ = locked(&self.worker).send(&Request::Drop(self.id));
    }
}
