//! Passes on what a worker prints. A game's worker never holds the terminal itself, so it can
//! neither read keys from it nor send it escapes.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read};
use std::sync::mpsc::{self, Receiver};

use crate::{background, terminal};

/// A longer line is passed on in pieces.
const LONGEST_LINE: u64 = 16 << 10;
const LINES_KEPT: usize = 3;

/// Starts a thread that relays `output`. The receiver gets the worker's last lines once it has
/// ended. The thread is never joined: on Windows, a thread that drops a worker while it is itself
/// ending would wait for ever.
pub fn relay(output: impl Read + Send + 'static) -> Receiver<String> {
    let (sender, last_lines) = mpsc::channel();
    background::spawn("chatter", move || {
        let (mut output, mut last) = (BufReader::new(output), VecDeque::new());
        loop {
            let mut line = Vec::new();
            let read = (&mut output)
                .take(LONGEST_LINE)
                .read_until(b'\n', &mut line);
            if !matches!(read, Ok(1..)) {
                return sender.send(String::from_iter(last));
            }
            let line = String::from_utf8_lossy(&line).into_owned();
            terminal::pass_on(&line);
            last.push_back(line);
            last.drain(..last.len().saturating_sub(LINES_KEPT));
        }
    });
    last_lines
}
