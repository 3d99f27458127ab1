//! Tidying up when the user interrupts a console command. Windows tells the worker itself.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{io, thread};

use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;
use windows_sys::core::BOOL;

use super::checked;
use crate::background::locked;

/// How long an interrupted worker has to let go of its files.
const GRACE: Duration = Duration::from_millis(200);

static HAS_COME: AtomicBool = AtomicBool::new(false);
static CLEAN_UP: Mutex<Option<Box<dyn FnOnce() + Send>>> = Mutex::new(None);

/// The host's watch for an interrupt.
pub struct Interrupts;

impl Interrupts {
    /// On an interrupt, `clean_up` runs and the host ends.
    pub fn watch(_worker: u32, clean_up: impl FnOnce() + Send + 'static) -> io::Result<Self> {
        *locked(&CLEAN_UP) = Some(Box::new(clean_up));
        // SAFETY: the handler lasts as long as the process.
        checked(unsafe { SetConsoleCtrlHandler(Some(handle), 1) }).map(|()| Self)
    }

    /// Never returns after an interrupt, since the loss of the worker is then no fault to report.
    pub fn give_way(&self) {
        while HAS_COME.load(Ordering::SeqCst) {
            thread::park();
        }
    }
}

/// The console's event handler, run on a thread of its own. It passes the event on to the default
/// handler, which ends the process.
extern "system" fn handle(_event: u32) -> BOOL {
    HAS_COME.store(true, Ordering::SeqCst);
    thread::sleep(GRACE);
    locked(&CLEAN_UP).take().into_iter().for_each(|it| it());
    0
}
