//! Turns a plugin's panic into an error that has its message and its line.

use std::backtrace::{Backtrace, BacktraceStatus};
use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};

use abi_stable::std_types::RString;
use igroteka_abi::Answer;

use crate::Result;

thread_local! {
    static LAST_PANIC: Cell<String> = const { Cell::new(String::new()) };
}

/// Has each panic leave its message and its place for [`guarded`].
pub fn remember_panics() {
    // A library has its own copy of std, so this hook catches only this plugin's panics.
    panic::set_hook(Box::new(|panic| {
        let message = panic.payload_as_str().unwrap_or("panic");
        LAST_PANIC.set(match panic.location() {
            Some(place) => format!("{message} ({}:{})", place.file(), place.line()),
            None => message.to_owned(),
        });
        let backtrace = Backtrace::capture();
        if backtrace.status() == BacktraceStatus::Captured {
            eprintln!("{panic}\n{backtrace}");
        }
    }));
}

/// Runs the body of a function that the host or another plugin calls. A panic becomes an error,
/// since it must not cross the boundary.
pub fn guarded<T, U: From<T>>(call: impl FnOnce() -> Result<T>) -> Answer<U> {
    match panic::catch_unwind(AssertUnwindSafe(|| {
        call().map_err(|error| error.to_string())
    })) {
        Ok(result) => result.map(U::from).map_err(RString::from).into(),
        Err(_) => Answer::RErr(LAST_PANIC.take().into()),
    }
}
