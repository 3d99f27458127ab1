//! The system calls that a worker may make. Any other fails with "Operation not permitted".

use std::collections::BTreeMap;

use libc::*;
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule,
};

type Rules = BTreeMap<c_long, Vec<SeccompRule>>;

#[rustfmt::skip]
const HARMLESS: &[c_long] = &[
    // Files that are open already, and the link to the host.
    SYS_read, SYS_readv, SYS_pread64, SYS_write, SYS_writev, SYS_pwrite64, SYS_lseek, SYS_close,
    SYS_recvmsg, SYS_sendto, SYS_ppoll, SYS_fsync, SYS_fdatasync,
    // The system's loader asks about files that it has opened, by calls that also take a path.
    SYS_fstat, SYS_newfstatat, SYS_statx,
    // Memory.
    SYS_brk, SYS_mmap, SYS_mremap, SYS_munmap, SYS_mprotect, SYS_madvise,
    // Threads. `clone3` is refused by a filter of its own.
    SYS_futex, SYS_rseq, SYS_set_robust_list, SYS_sched_yield, SYS_sched_getaffinity, SYS_clone3,
    // The process itself.
    SYS_getpid, SYS_gettid, SYS_getcwd, SYS_exit, SYS_exit_group, SYS_restart_syscall,
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_sigaltstack,
    // Clocks and random numbers.
    SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_clock_nanosleep, SYS_nanosleep,
    SYS_getrandom,
    #[cfg(target_arch = "x86_64")] SYS_poll,
];

/// Landlock keeps these within the scratch folder.
#[rustfmt::skip]
const IN_SCRATCH: &[c_long] = &[
    SYS_mkdirat, SYS_unlinkat, SYS_renameat2, SYS_getdents64,
    #[cfg(target_arch = "x86_64")] SYS_mkdir,
    #[cfg(target_arch = "x86_64")] SYS_rmdir,
    #[cfg(target_arch = "x86_64")] SYS_unlink,
    #[cfg(target_arch = "x86_64")] SYS_rename,
];

pub fn restrict_calls(has_scratch: bool) -> seccompiler::Result<()> {
    // A filter cannot see the flags of `clone3`. Told that it does not exist, libc uses `clone`.
    let absent = SeccompAction::Errno(ENOSYS as u32);
    apply(
        [(SYS_clone3, Vec::new())].into(),
        absent,
        SeccompAction::Allow,
    )?;

    let calls = HARMLESS
        .iter()
        .chain(IN_SCRATCH.iter().filter(|_| has_scratch));
    let mut allowed = with_harmless_arguments()?;
    allowed.extend(calls.map(|&call| (call, Vec::new())));
    apply(
        allowed,
        SeccompAction::Allow,
        SeccompAction::Errno(EPERM as u32),
    )
}

fn with_harmless_arguments() -> Result<Rules, BackendError> {
    let own_id = std::process::id() as c_int;
    let is = |argument, values: &[c_int]| masked(argument, !0, values);
    // Before its third version, Landlock lets a file that is opened for reading be emptied.
    let mut without_a_trick = masked(2, O_TRUNC, &[0])?;
    without_a_trick.extend(masked(2, O_ACCMODE, &[O_WRONLY, O_RDWR])?);
    let no_new_limit = SeccompCondition::new(2, SeccompCmpArgLen::Qword, SeccompCmpOp::Eq, 0)?;
    Ok(Rules::from([
        (SYS_openat, without_a_trick),
        (SYS_clone, masked(0, CLONE_THREAD, &[CLONE_THREAD])?),
        (SYS_tgkill, is(0, &[own_id])?),
        (SYS_prctl, is(0, &[PR_SET_NAME])?),
        (SYS_prlimit64, vec![SeccompRule::new(vec![no_new_limit])?]),
        (
            SYS_fcntl,
            is(1, &[F_GETFD, F_SETFD, F_GETFL, F_DUPFD_CLOEXEC])?,
        ),
        // Whether a stream is a terminal, and how wide that is.
        (
            SYS_ioctl,
            is(1, &[TCGETS as c_int, TCGETS2 as c_int, TIOCGWINSZ as c_int])?,
        ),
    ]))
}

/// Rules that hold if these bits of an argument have one of the values.
fn masked(argument: u8, bits: c_int, values: &[c_int]) -> Result<Vec<SeccompRule>, BackendError> {
    let rule = |&value: &c_int| {
        let test = SeccompCmpOp::MaskedEq((bits as u32).into());
        let value = (value as u32).into();
        SeccompRule::new(vec![SeccompCondition::new(
            argument,
            SeccompCmpArgLen::Dword,
            test,
            value,
        )?])
    };
    values.iter().map(rule).collect()
}

fn apply(rules: Rules, matched: SeccompAction, other: SeccompAction) -> seccompiler::Result<()> {
    let filter = SeccompFilter::new(rules, other, matched, std::env::consts::ARCH.try_into()?)?;
    seccompiler::apply_filter(&BpfProgram::try_from(filter)?)
}
