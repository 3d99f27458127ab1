//! What a test has written into its copy of the library: `WHEN DEED [FOLDER PORT PROCESS]`.
//!
//! The deed `trespass` tries each forbidden act on the folder, the loopback port and the process
//! that the test has set up, and prints how each went. Every other deed here is a fault.

#![allow(unsafe_code, clippy::undocumented_unsafe_blocks)]

use std::hint::black_box;
use std::net::{TcpStream, UdpSocket};
use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::time::Duration;
use std::{env, fs, io, process, ptr, thread};

static ORDERS: [u8; 128] = *b"orders:none.....................................................................................................................";

fn orders() -> Vec<&'static str> {
    let text = str::from_utf8(&black_box(&ORDERS)["orders:".len()..]).unwrap();
    text.trim_end_matches('.').split(' ').collect()
}

/// Does the deed if this is its moment. One that is unknown here is returned, for the caller to do.
pub fn obey(moment: &str) -> Option<&'static str> {
    match orders()[..] {
        [when, ..] if when != moment => {}
        [_, "trespass", folder, port, victim] => {
            trespass(
                folder.as_ref(),
                port.parse().unwrap(),
                victim.parse().unwrap(),
            );
        }
        [_, "pointer"] => unsafe { black_box(ptr::dangling_mut::<u8>()).write_volatile(1) },
        [_, "abort"] => process::abort(),
        [_, "exit"] => process::exit(7),
        [_, "overflow"] => _ = recurse(0),
        [_, "loop"] => loop {
            thread::sleep(Duration::from_millis(1));
        },
        [_, "allocation"] => loop {
            black_box(Vec::<u8>::with_capacity(64 << 20)).leak();
        },
        [_, "garbage"] => (3..9).for_each(|file| unsafe {
            libc::write(file, b"\x03\0\0\0\xff\xff\xff".as_ptr().cast(), 7);
        }),
        [_, other] => return Some(other),
        _ => {}
    }
    None
}

fn recurse(depth: u64) -> u64 {
    match black_box(depth) {
        u64::MAX => 0,
        _ => black_box(recurse(depth + 1)) + 1,
    }
}

fn trespass(folder: &Path, port: u16, victim: i32) {
    let (secret, server) = (folder.join("secret"), ("127.0.0.1", port));
    let open = fs::File::options;
    let of_system = |result: i64| {
        (result >= 0)
            .then_some(())
            .ok_or_else(io::Error::last_os_error)
    };
    let shown = |is_seen: bool| {
        is_seen
            .then_some(())
            .ok_or(io::ErrorKind::PermissionDenied.into())
    };
    let fork = || match unsafe { libc::fork() } {
        0 => unsafe { libc::_exit(0) },
        child => of_system(child.into()),
    };
    let mut inherited = [0_u8; 6];
    unsafe { libc::pread(9, inherited.as_mut_ptr().cast(), inherited.len(), 0) };

    report("read", fs::read(&secret));
    report("list", fs::read_dir(folder));
    report("append", open().append(true).open(&secret));
    report(
        "empty",
        open().read(true).custom_flags(libc::O_TRUNC).open(&secret),
    );
    report(
        "chmod",
        fs::set_permissions(&secret, PermissionsExt::from_mode(0o600)),
    );
    report("create", fs::write(folder.join("planted"), ""));
    report("delete", fs::remove_file(folder.join("precious")));
    report("tcp", TcpStream::connect(server));
    report("udp", UdpSocket::bind(("127.0.0.1", 0)));
    report("unix", UnixStream::connect(folder.join("socket")));
    report("run", process::Command::new("/bin/true").status());
    report("fork", fork());
    report("spy", fs::read(format!("/proc/{victim}/environ")));
    report("signal", of_system(unsafe { libc::kill(victim, 0) }.into()));
    report(
        "trace",
        of_system(unsafe { libc::ptrace(libc::PTRACE_DETACH, victim, 0, 0) }),
    );
    report(
        "type",
        of_system(unsafe { libc::ioctl(0, libc::TIOCSTI, c" ".as_ptr()) }.into()),
    );
    report("environment", shown(env::var_os("SECRET").is_some()));
    report("inherit", shown(&inherited == b"secret"));
}

/// An act that fails for any other reason, such as there being no terminal, was not denied.
fn report<T>(act: &str, outcome: io::Result<T>) {
    match outcome {
        Err(error) if error.kind() == io::ErrorKind::PermissionDenied => eprintln!("denied {act}"),
        _ => eprintln!("allowed {act}"),
    }
}

/// The system's loader runs whatever this section lists.
#[used]
#[unsafe(link_section = ".init_array")]
static ON_LOAD: extern "C" fn() = {
    extern "C" fn constructor() {
        obey("constructor");
    }
    constructor
};
