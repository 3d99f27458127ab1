//! Ending a console command when the user interrupts it, between two of its writes.

use std::ffi::c_int;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{io, ptr, thread};

use rustix::process::{self, Pid, Signal, WaitId, WaitIdOptions};
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::{flag, low_level};

use crate::background;

/// How long an interrupted worker has to finish a write.
const GRACE: Duration = Duration::from_secs(1);
const POLL: Duration = Duration::from_millis(2);

/// The host's watch for an interrupt.
pub struct Interrupts(Arc<AtomicBool>);

impl Interrupts {
    /// On an interrupt, the worker is ended, `clean_up` runs, and the host ends by that signal.
    pub fn watch(worker: u32, clean_up: impl FnOnce() + Send + 'static) -> io::Result<Self> {
        let (heeded, has_come) = (heeded_signals(), Arc::new(AtomicBool::new(false)));
        for &signal in &heeded {
            flag::register(signal, Arc::clone(&has_come))?;
        }
        let mut signals = Signals::new(heeded)?;
        background::spawn("interrupts", move || {
            let signal = signals.forever().next()?;
            end(Pid::from_raw(worker.cast_signed())?);
            clean_up();
            low_level::emulate_default_handler(signal).ok()
        });
        Ok(Self(has_come))
    }

    /// Never returns after an interrupt, since the loss of the worker is then no fault to report.
    pub fn give_way(&self) {
        while self.0.load(Ordering::SeqCst) {
            thread::park();
        }
    }
}

fn end(worker: Pid) {
    let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    let is_running = || matches!(process::waitid(WaitId::Pid(worker), options), Ok(None));
    let start = Instant::now();
    if is_running() && process::kill_process(worker, Signal::TERM).is_ok() {
        while is_running() && start.elapsed() < GRACE {
            thread::sleep(POLL);
        }
    }
}

/// For a worker. A fatal signal cuts a write to a file short, while a handled one waits for its end.
pub fn finish_writes_when_interrupted() -> io::Result<()> {
    let always = Arc::new(AtomicBool::new(true));
    let defer = |signal| flag::register_conditional_default(signal, Arc::clone(&always)).map(drop);
    heeded_signals().into_iter().try_for_each(defer)
}

/// The interrupt signals that are not ignored. `nohup` and a shell's `&` start a process with some
/// ignored, and those must stay so.
#[allow(unsafe_code)]
fn heeded_signals() -> Vec<c_int> {
    let is_heeded = |&signal: &c_int| {
        // SAFETY: all zeroes are a valid `sigaction`, and with no new action the call only reads.
        unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            libc::sigaction(signal, ptr::null(), &raw mut action);
            action.sa_sigaction != libc::SIG_IGN
        }
    };
    Vec::from_iter([SIGHUP, SIGINT, SIGTERM].into_iter().filter(is_heeded))
}
