//! Workers on Linux, which Landlock keeps from files, and seccomp from everything else.

#![allow(unsafe_code)]

use std::fs::{self, File};
use std::io::{self, Write};
use std::os::fd::AsRawFd;
use std::os::unix::process::{CommandExt, parent_id};
use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::sync::LazyLock;

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError, RulesetStatus,
    path_beneath_rules,
};
use rustix::fs::{MemfdFlags, memfd_create};
use rustix::process::{Resource, Rlimit, Signal, getrlimit, setrlimit};

use super::seccomp;

/// A plugin may be linked against the system's libraries, which the loader must read.
const SYSTEM_LIBRARIES: [&str; 5] = [
    "/etc/ld.so.cache",
    "/lib",
    "/lib64",
    "/usr/lib",
    "/usr/lib64",
];

/// Freed memory up to this many bytes stays with the process.
#[cfg(target_env = "gnu")]
const KEPT_FREE: i32 = 16 << 20;

/// `/proc/<pid>`. With `/proc/self`, a debugger would find its own files and not the worker's.
static OWN_FOLDER: LazyLock<PathBuf> =
    LazyLock::new(|| fs::canonicalize("/proc/self").unwrap_or_default());

pub fn own_command() -> io::Result<Command> {
    // This name still works after a rebuild has replaced the executable's file.
    let mut command = Command::new("/proc/self/exe");
    command.arg0("igroteka");
    Ok(command)
}

/// A file in memory, so it needs no disk with room and the right to run code.
pub fn anonymous_file(content: &[u8]) -> io::Result<File> {
    let mut file = File::from(memfd_create("igroteka", MemfdFlags::CLOEXEC)?);
    file.write_all(content).map(|()| file)
}

/// A path by which the system's loader can open a file that is open already.
pub fn path_of(file: &File) -> PathBuf {
    OWN_FOLDER.join(format!("fd/{}", file.as_raw_fd()))
}

/// Has this process killed when the host ends, however that ends. Also closes whatever files the
/// host had itself inherited, so it must come before any is opened.
pub fn die_with(host: u32) -> io::Result<()> {
    rustix::process::set_parent_process_death_signal(Some(Signal::KILL))?;
    if parent_id() != host {
        process::exit(1);
    }
    // SAFETY: the process has only just begun, so nothing owns a file past the standard three.
    // A kernel without this call has no Landlock either.
    unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, 0) };
    Ok(())
}

/// Limits the address space. In-memory files do not count towards that, so no file may grow either.
pub fn limit_memory(bytes: u64) -> io::Result<()> {
    // In so small a heap, glibc would give each frame's memory back and fault it in again.
    #[cfg(target_env = "gnu")]
    for setting in [libc::M_MMAP_THRESHOLD, libc::M_TRIM_THRESHOLD] {
        // SAFETY: this call takes no pointer.
        unsafe { libc::mallopt(setting, KEPT_FREE) };
    }
    lower(Resource::As, |_| bytes)?;
    lower(Resource::Fsize, |_| 0)
}

/// Gives up for good all that a plugin must not do. Returns whether the system enforces all of it.
pub fn confine(scratch: Option<&Path>) -> io::Result<bool> {
    LazyLock::force(&OWN_FOLDER);
    // A list of processes would otherwise call it "exe".
    let _ = fs::write("/proc/self/comm", "igroteka-worker");
    std::env::set_current_dir(scratch.unwrap_or(Path::new("/")))?;
    // When memory runs out, the kernel ends this process first.
    let _ = fs::write("/proc/self/oom_score_adj", "1000");
    lower(Resource::Core, |_| 0)?;
    // However many threads a plugin starts, the user's other programs can still start theirs.
    lower(Resource::Nproc, |usual| usual / 2)?;
    let has_no_files = restrict_files(scratch).is_ok_and(|it| it != RulesetStatus::NotEnforced);
    let has_few_calls = seccomp::restrict_calls(has_no_files && scratch.is_some()).is_ok();
    Ok(has_no_files && has_few_calls)
}

fn lower(resource: Resource, to: impl FnOnce(u64) -> u64) -> io::Result<()> {
    let usual = getrlimit(resource).current.unwrap_or(u64::MAX);
    let limit = Some(to(usual).min(usual));
    let (current, maximum) = (limit, limit);
    Ok(setrlimit(resource, Rlimit { current, maximum })?)
}

/// Landlock's first version is enough, since seccomp denies what later ones add.
fn restrict_files(scratch: Option<&Path>) -> Result<RulesetStatus, RulesetError> {
    let everything = AccessFs::from_all(ABI::V3);
    let in_scratch = everything & !(AccessFs::MakeChar | AccessFs::MakeBlock | AccessFs::Execute);
    let ruleset = Ruleset::default().handle_access(everything)?.create()?;
    let ruleset = ruleset.add_rules(path_beneath_rules(SYSTEM_LIBRARIES, AccessFs::ReadFile))?;
    let ruleset = ruleset.add_rules(path_beneath_rules(scratch, in_scratch))?;
    Ok(ruleset.restrict_self()?.ruleset)
}
