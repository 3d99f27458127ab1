//! Starting other threads, sharing data with them, and waiting for them.

use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::thread::{Builder, JoinHandle};
use std::time::{Duration, Instant};

const POLL_INTERVAL: Duration = Duration::from_millis(2);

pub fn spawn<T: Send + 'static>(
    name: &str,
    work: impl FnOnce() -> T + Send + 'static,
) -> JoinHandle<T> {
    let thread = Builder::new().name(name.to_owned());
    thread.spawn(work).expect("the system can start a thread")
}

/// Does a job for each item, on this thread and a few others. The results are in no particular order.
pub fn map_in_parallel<T, R: Send>(
    items: impl ExactSizeIterator<Item = T> + Send,
    job: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    /// As the main thread has, so that a job fares the same on any thread.
    const STACK: usize = 8 << 20;
    const MOST_THREADS: usize = 4;
    static CORES: LazyLock<usize> =
        LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));
    let threads = items.len().min(*CORES).min(MOST_THREADS);
    let queue = Mutex::new(items);
    let work = || Vec::from_iter(std::iter::from_fn(|| locked(&queue).next()).map(&job));
    std::thread::scope(|scope| {
        // If the system will start no thread, this one does all the jobs.
        let others = Vec::from_iter(
            (1..threads).flat_map(|_| Builder::new().stack_size(STACK).spawn_scoped(scope, work)),
        );
        let mut results = work();
        for other in others {
            results.extend(
                other
                    .join()
                    .unwrap_or_else(|it| std::panic::resume_unwind(it)),
            );
        }
        results
    })
}

/// Locks a mutex, even after a panic on another thread.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Blocks until the condition holds. Returns false if the patience runs out first.
pub fn wait_for(patience: Duration, condition: impl Fn() -> bool) -> bool {
    let start = Instant::now();
    while !condition() {
        if start.elapsed() > patience {
            return false;
        }
        std::thread::sleep(POLL_INTERVAL);
    }
    true
}
