//! All that a worker needs of the operating system. Each port supplies the same names.

#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
mod port;

pub use port::{
    Interrupts, LibraryCopy, Link, Restraints, SCRATCH_VARIABLE, SYSTEM_VARIABLES, anonymous_file,
    confine, die_with, finish_writes_when_interrupted, hand_over, limit_memory, own_command,
    path_of, set_standard_input, shield_from_interrupts, standard_input,
};
