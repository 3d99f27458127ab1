//! How long the host waits for a worker, and who keeps the window alive meanwhile.

use std::cell::Cell;
use std::time::{Duration, Instant};

use super::WorkerFault;

/// How often a wait is checked against its deadline.
pub const INTERVAL: Duration = Duration::from_millis(30);
/// With no person to ask, a call that takes this long is a hang.
const UNATTENDED: Duration = Duration::from_secs(10);
/// A longer gap between two looks means that the host itself was suspended.
const LONGEST_GAP: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub enum Deadline {
    /// The call has this many steps. Each may take as long as the player will wait, or ten seconds
    /// where nobody [attends](attended).
    EachOf(u32),
    Fixed(Duration),
    None,
}

impl Deadline {
    pub const USUAL: Self = Self::EachOf(0);
}

/// A call that has not been answered yet.
pub struct Wait<'a> {
    /// The title of the game that is being waited for.
    pub title: &'a str,
    pub length: Duration,
}

#[derive(PartialEq)]
pub enum Verdict {
    GoOn,
    Stop,
}

type Attendant = Box<dyn FnMut(Wait) -> Verdict>;

thread_local! {
    static ATTENDANT: Cell<Option<Attendant>> = const { Cell::new(None) };
}

/// Does some work, and calls `attendant` many times a second whenever that waits for a worker.
pub fn attended<T>(
    attendant: impl FnMut(Wait) -> Verdict + 'static,
    work: impl FnOnce() -> T,
) -> T {
    ATTENDANT.set(Some(Box::new(attendant)));
    let outcome = work();
    ATTENDANT.set(None);
    outcome
}

/// The clock of one call.
pub struct CallTimer {
    deadline: Deadline,
    last_look: Instant,
    waited: Duration,
    step: u32,
}

impl CallTimer {
    pub fn new(deadline: Deadline) -> Self {
        Self {
            deadline,
            last_look: Instant::now(),
            waited: Duration::ZERO,
            step: 0,
        }
    }

    /// Fails once the host should wait no longer. `step` gives the step that the worker is at.
    pub fn check(&mut self, title: &str, step: impl FnOnce() -> u32) -> Result<(), WorkerFault> {
        let gap = self.last_look.elapsed();
        if gap < INTERVAL {
            return Ok(());
        }
        self.last_look += gap;
        self.waited += gap.min(LONGEST_GAP);
        if let Deadline::EachOf(steps) = self.deadline {
            let step = step().min(steps);
            if step > self.step {
                (self.step, self.waited) = (step, Duration::ZERO);
            }
        }
        let length = self.waited;
        let limit = match (consult(Wait { title, length }), self.deadline) {
            (Some(Verdict::Stop), _) => return Err(WorkerFault::Stopped),
            (_, Deadline::Fixed(limit)) => limit,
            (None, Deadline::EachOf(_)) => UNATTENDED,
            _ => Duration::MAX,
        };
        let seconds = limit.as_secs();
        (length < limit)
            .then_some(())
            .ok_or(WorkerFault::Hung { seconds })
    }
}

/// Asks the attendant, if there is one. It is taken out of its cell meanwhile, since drawing the
/// window may itself wait for a worker.
fn consult(wait: Wait) -> Option<Verdict> {
    let mut attendant = ATTENDANT.take()?;
    let verdict = attendant(wait);
    ATTENDANT.set(Some(attendant));
    Some(verdict)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The second at which the host gives up within a minute, given the step at each second.
    fn gives_up(deadline: Deadline, step: impl Fn(u32) -> u32) -> Option<(u32, WorkerFault)> {
        let mut timer = CallTimer::new(deadline);
        (1..=60).find_map(|second| {
            timer.last_look -= LONGEST_GAP;
            Some((second, timer.check("", || step(second)).err()?))
        })
    }

    #[test]
    fn each_step_has_ten_seconds_and_a_worker_cannot_invent_more_steps() {
        let hung = |second| Some((second, WorkerFault::Hung { seconds: 10 }));
        assert_eq!(gives_up(Deadline::USUAL, |_| 0), hung(10));
        assert_eq!(gives_up(Deadline::EachOf(9), |second| second / 9), None);
        assert_eq!(gives_up(Deadline::EachOf(3), |second| second), hung(13));
        assert_eq!(gives_up(Deadline::None, |_| 0), None);
    }

    #[test]
    fn a_person_waits_as_long_as_they_like_unless_the_deadline_is_fixed() {
        let attendant = |wait: Wait| match wait.length.as_secs() {
            ..40 => Verdict::GoOn,
            _ => Verdict::Stop,
        };
        let deadlines = [Deadline::USUAL, Deadline::Fixed(Duration::from_secs(3))];
        assert_eq!(
            attended(attendant, || deadlines.map(|it| gives_up(it, |_| 0))),
            [
                Some((40, WorkerFault::Stopped)),
                Some((3, WorkerFault::Hung { seconds: 3 }))
            ]
        );
    }
}
