//! The thread that writes to the disk, so that no frame waits for it.

use std::collections::VecDeque;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Condvar, Mutex, MutexGuard};

use igroteka_sdk::{Words, tr};

use super::{PlayerId, SittingId, Slot};
use crate::{Result, background};

const MOST_WAITING_AUTOSAVES: usize = 8;

/// What a task writes. A task supersedes any earlier one on its subject that has not been done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Autosave(SittingId),
    Slot(Slot),
    Document {
        /// Tells one open document from another.
        id: u64,
        /// The player in whose folder it is, if any.
        owner: Option<PlayerId>,
    },
    /// The stored copies of a game's levels.
    Levels(&'static str),
    /// The note of a level file that the player has opened. The number is random, as for `Libraries`.
    OpenedLevel(u64),
    /// The copies of a recorded game's libraries. The number is random, so no task supersedes
    /// another.
    Libraries(u64),
    /// The replays of one run's records. The number is random, as for `Libraries`.
    RecordReplays(u64),
    RecordingSync,
}

/// How a task ended. A success may come with a warning for the player.
#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub subject: Subject,
    pub result: Result<Option<Words>>,
}

struct Task {
    subject: Subject,
    work: Box<dyn FnMut() -> Result<Option<Words>> + Send>,
    /// Why the last try failed.
    failure: Option<Words>,
}

/// A handle to the queue. Tasks run one at a time, in the order in which they were submitted.
#[derive(Clone, Default)]
pub struct WriteQueue(Arc<Shared>);

#[derive(Default)]
struct Shared {
    state: Mutex<State>,
    went_idle: Condvar,
}

#[derive(Default)]
struct State {
    waiting: VecDeque<Task>,
    /// These are kept for [`WriteQueue::retry`].
    failed: Vec<Task>,
    outcomes: Vec<Outcome>,
    /// The thread lives only while there are tasks.
    has_thread: bool,
}

impl WriteQueue {
    /// After a failure `work` is kept for [`retry`](Self::retry), unless the subject is a slot: the
    /// player is told of that failure, and decides what the slot should hold.
    pub fn submit(
        &self,
        subject: Subject,
        work: impl FnMut() -> Result<Option<Words>> + Send + 'static,
    ) {
        let mut state = self.state();
        state.waiting.retain(|task| task.subject != subject);
        state.failed.retain(|task| task.subject != subject);
        state.waiting.push_back(Task {
            subject,
            work: Box::new(work),
            failure: None,
        });
        self.wake(state);
    }

    /// Queues the failed tasks again. Only a task's first failure gives an [`Outcome`].
    pub fn retry(&self) {
        let mut state = self.state();
        let failed = std::mem::take(&mut state.failed);
        state.waiting.extend(failed);
        self.wake(state);
    }

    pub fn is_idle(&self) -> bool {
        !self.state().has_thread
    }

    /// Blocks until every task has been tried.
    pub fn wait(&self) {
        drop(
            self.0
                .went_idle
                .wait_while(self.state(), |it| it.has_thread),
        );
    }

    /// Blocks if many autosaves are waiting. Each holds a whole state, so a game that began a run in
    /// every tick would otherwise fill the memory.
    pub fn wait_if_behind(&self) {
        let is_autosave = |task: &&Task| matches!(task.subject, Subject::Autosave(_));
        let waiting = self.state().waiting.iter().filter(is_autosave).count();
        if waiting >= MOST_WAITING_AUTOSAVES {
            self.wait();
        }
    }

    pub fn take_outcomes(&self) -> Vec<Outcome> {
        std::mem::take(&mut self.state().outcomes)
    }

    /// Why an autosave has not been written, if one has failed.
    pub fn autosave_failure(&self) -> Option<Words> {
        let state = self.state();
        let mut failed = state.failed.iter().rev();
        let task = failed.find(|task| matches!(task.subject, Subject::Autosave(_)))?;
        task.failure.clone()
    }

    /// Gives up on the failed tasks with such a subject.
    pub fn forget_failures(&self, is_given_up: impl Fn(Subject) -> bool) {
        self.state()
            .failed
            .retain(|task| !is_given_up(task.subject));
    }

    fn state(&self) -> MutexGuard<'_, State> {
        background::locked(&self.0.state)
    }

    fn wake(&self, mut state: MutexGuard<State>) {
        if !state.has_thread && !state.waiting.is_empty() {
            state.has_thread = true;
            let queue = self.clone();
            background::spawn("writer", move || queue.run_tasks());
        }
    }

    fn run_tasks(&self) {
        let mut state = self.state();
        while let Some(mut task) = state.waiting.pop_front() {
            drop(state);
            // A panic must not end the thread, or `wait` would never return.
            let result = panic::catch_unwind(AssertUnwindSafe(&mut task.work));
            state = self.state();
            state.finish(task, result.unwrap_or_else(|_| Err(tr("host-failed"))));
        }
        state.has_thread = false;
        self.0.went_idle.notify_all();
    }
}

impl State {
    fn finish(&mut self, mut task: Task, result: Result<Option<Words>>) {
        let subject = task.subject;
        let failure = result.as_ref().err().cloned();
        if failure.is_none() || task.failure.is_none() {
            self.outcomes.push(Outcome { subject, result });
        }
        let is_superseded = self.waiting.iter().any(|later| later.subject == subject);
        if failure.is_some() && !is_superseded && !matches!(subject, Subject::Slot(_)) {
            task.failure = failure;
            self.failed.push(task);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;
    use std::time::Duration;

    use super::*;

    fn results(queue: &WriteQueue) -> Vec<Result<Option<Words>>> {
        queue.wait();
        let outcomes = queue.take_outcomes().into_iter();
        outcomes.map(|outcome| outcome.result).collect()
    }

    #[test]
    fn tasks_run_in_order_and_a_later_one_supersedes_a_waiting_one_on_its_subject() {
        let (queue, (open, gate)) = (WriteQueue::default(), mpsc::channel::<()>());
        queue.submit(Subject::RecordingSync, move || {
            Ok(gate.recv().ok().map(|()| "first".into()))
        });
        for (id, name) in [(1, "old"), (2, "other"), (1, "new")] {
            queue.submit(Subject::Document { id, owner: None }, move || {
                Ok(Some(name.into()))
            });
        }
        assert!(!queue.is_idle());
        open.send(()).unwrap();
        assert_eq!(
            results(&queue),
            ["first", "other", "new"].map(|it| Ok(Some(it.into())))
        );
    }

    #[test]
    fn a_failed_autosave_is_reported_once_and_kept_until_a_retry_succeeds() {
        let (queue, mut tries) = (WriteQueue::default(), 0);
        queue.submit(Subject::Autosave(SittingId::from(1)), move || {
            tries += 1;
            (tries == 3).then_some(None).ok_or_else(|| "full".into())
        });
        assert_eq!(results(&queue), [Err("full".into())]);
        queue.retry();
        assert_eq!(results(&queue), []);
        assert_eq!(queue.autosave_failure(), Some("full".into()));
        queue.retry();
        assert_eq!(results(&queue), [Ok(None)]);
        assert_eq!(queue.autosave_failure(), None);
    }

    #[test]
    fn only_a_long_backlog_of_autosaves_is_waited_for() {
        let (queue, (open, gate)) = (WriteQueue::default(), mpsc::channel::<()>());
        queue.submit(Subject::RecordingSync, move || {
            Ok(gate.recv().ok().and(None))
        });
        let submit = |sitting: u64| queue.submit(Subject::Autosave(sitting.into()), || Ok(None));
        (0..7).for_each(submit);
        queue.wait_if_behind();
        submit(7);
        let waiter = std::thread::spawn({
            let queue = queue.clone();
            move || queue.wait_if_behind()
        });
        assert!(!background::wait_for(Duration::from_millis(50), || waiter.is_finished()));
        open.send(()).unwrap();
        waiter.join().unwrap();
    }

    #[test]
    fn a_task_that_panics_fails_and_a_slot_is_never_written_later_unasked() {
        let queue = WriteQueue::default();
        queue.submit(Subject::Slot(Slot::Quick), || panic!("on purpose"));
        assert_eq!(results(&queue), [Err(tr("host-failed"))]);
        assert!(queue.state().failed.is_empty());
    }
}
