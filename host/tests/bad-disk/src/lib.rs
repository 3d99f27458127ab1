//! Stands between the host and the C library, and gives it a faulty disk and clock.
//!
//! It is preloaded, and obeys the files in the folder that the variable `BAD_DISK` names:
//!
//! | File | Effect while it exists |
//! | --- | --- |
//! | `nfs` | a file that is open only for reading cannot be locked exclusively |
//! | `no-locks` | no file can be locked |
//! | `unreadable` | opening a path that ends in this text for reading fails |
//! | `room` | no file in the folder above can grow past this many bytes |
//! | `stall` | syncing blocks, and makes the file `stalled` |
//! | `kill` | the process is killed at the sync that comes after this many others |
//! | `clock` | the wall clock is ahead by this many seconds |
//!
//! The path of everything that is synced is appended to the file `synced`.

#![cfg(target_os = "linux")]
#![allow(unsafe_code, reason = "it replaces functions of the C library")]

use std::ffi::{CStr, c_char, c_int, c_void};
use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

fn control(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("BAD_DISK").unwrap_or_default()).join(name)
}

fn number_in(name: &str) -> Option<i64> {
    fs::read_to_string(control(name)).ok()?.parse().ok()
}

fn fail(error: c_int) -> c_int {
    // SAFETY: the C library gives each thread an `errno` of its own.
    unsafe { *libc::__errno_location() = error };
    -1
}

#[unsafe(no_mangle)]
extern "C" fn flock(file: c_int, operation: c_int) -> c_int {
    // SAFETY: `F_GETFL` takes no pointer.
    let is_read_only =
        unsafe { libc::fcntl(file, libc::F_GETFL) } & libc::O_ACCMODE == libc::O_RDONLY;
    if control("no-locks").exists() {
        return fail(libc::ENOLCK);
    }
    if control("nfs").exists() && is_read_only && operation & libc::LOCK_EX != 0 {
        return fail(libc::EBADF);
    }
    // SAFETY: this call takes no pointer.
    unsafe { libc::syscall(libc::SYS_flock, file, operation) as c_int }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn open64(path: *const c_char, flags: c_int, mode: libc::mode_t) -> c_int {
    // SAFETY: the caller passes a C string.
    let name = unsafe { CStr::from_ptr(path) }.to_string_lossy();
    // Reading the control file comes through here too, and is not under `saves/`.
    if name.contains("/saves/")
        && flags & libc::O_ACCMODE == libc::O_RDONLY
        && fs::read_to_string(control("unreadable")).is_ok_and(|ending| name.ends_with(&ending))
    {
        return fail(libc::EIO);
    }
    // SAFETY: these are the caller's own arguments.
    unsafe { libc::syscall(libc::SYS_openat, libc::AT_FDCWD, path, flags, mode) as c_int }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn write(file: c_int, bytes: *const c_void, length: usize) -> isize {
    let left = room_left_in(file).unwrap_or(usize::MAX);
    if left == 0 && length > 0 {
        return fail(libc::ENOSPC) as isize;
    }
    // SAFETY: these are the caller's own arguments, with a length that is no greater.
    unsafe { libc::syscall(libc::SYS_write, file, bytes, length.min(left)) as isize }
}

fn room_left_in(file: c_int) -> Option<usize> {
    let room = number_in("room")?;
    let path = fs::read_link(format!("/proc/self/fd/{file}")).ok()?;
    // SAFETY: this call takes no pointer.
    let position = unsafe { libc::lseek(file, 0, libc::SEEK_CUR) };
    (path.starts_with(control("").parent()?)).then(|| (room - position).max(0) as usize)
}

/// Nothing is really synced, which only a power cut could show.
#[unsafe(no_mangle)]
extern "C" fn fsync(file: c_int) -> c_int {
    match number_in("kill") {
        // SAFETY: this call takes no pointer.
        Some(0) => _ = unsafe { libc::raise(libc::SIGKILL) },
        Some(left) => _ = fs::write(control("kill"), (left - 1).to_string()),
        None => {}
    }
    while control("stall").exists() {
        let _ = fs::write(control("stalled"), "");
        std::thread::sleep(Duration::from_millis(5));
    }
    let log = fs::File::options()
        .append(true)
        .create(true)
        .open(control("synced"));
    if let (Ok(mut log), Ok(path)) = (log, fs::read_link(format!("/proc/self/fd/{file}"))) {
        let _ = writeln!(log, "{}", path.display());
    }
    0
}

#[unsafe(no_mangle)]
extern "C" fn fdatasync(file: c_int) -> c_int {
    fsync(file)
}

#[unsafe(no_mangle)]
unsafe extern "C" fn clock_gettime(clock: libc::clockid_t, time: *mut libc::timespec) -> c_int {
    // SAFETY: these are the caller's own arguments.
    let outcome = unsafe { libc::syscall(libc::SYS_clock_gettime, clock, time) } as c_int;
    if outcome == 0 && clock == libc::CLOCK_REALTIME {
        // SAFETY: the call above has just written there.
        unsafe { (*time).tv_sec += number_in("clock").unwrap_or(0) };
    }
    outcome
}
