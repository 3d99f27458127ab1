//! Starting a thread that may run a game's code.

use std::thread::{Builder, JoinHandle};

/// As much as the main thread has on Linux, so that a game does not overflow a smaller stack.
const STACK_SIZE: usize = 8 << 20;

pub fn spawn<T: Send + 'static>(
    name: &str,
    work: impl FnOnce() -> T + Send + 'static,
) -> JoinHandle<T> {
    let thread = Builder::new().name(name.to_owned()).stack_size(STACK_SIZE);
    thread.spawn(work).expect("the system can start a thread")
}
