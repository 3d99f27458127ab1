//! All that a worker needs of the operating system. A port supplies these names.

#[cfg(unix)]
mod interrupts;
#[cfg(unix)]
mod link;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(all(unix, not(target_os = "linux")))]
mod other_unix;
#[cfg(target_os = "linux")]
mod seccomp;
#[cfg(unix)]
mod unix;

#[cfg(unix)]
pub use interrupts::{Interrupts, finish_writes_when_interrupted};
#[cfg(unix)]
pub use link::Link;
#[cfg(target_os = "linux")]
pub use linux::{anonymous_file, confine, die_with, limit_memory, own_command, path_of};
#[cfg(all(unix, not(target_os = "linux")))]
pub use other_unix::{anonymous_file, confine, die_with, limit_memory, own_command, path_of};
#[cfg(unix)]
pub use unix::{
    SCRATCH_VARIABLE, hand_over, set_standard_input, shared_counter, shield_from_interrupts,
    standard_input,
};
