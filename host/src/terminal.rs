//! Lines for whoever watches the terminal.

use std::fmt::Display;
use std::io::{self, Write};

/// Writes a line to standard error. Unlike `eprintln!`, this does not panic when that is a closed
/// pipe or a file on a full disk, which would end the game.
pub fn complain(line: impl Display) {
    let _ = writeln!(io::stderr(), "igroteka: {line}");
}
