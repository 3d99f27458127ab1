//! Wrappers around the log's output: one passes on whole lines, and one ignores a closed pipe.

use std::io::{self, Write};

const CAPACITY: usize = 64 << 10;

/// A buffer that passes on only whole lines, so that an interrupted log ends with one.
pub struct WholeLines<W> {
    inner: W,
    buffer: Vec<u8>,
    /// The buffer's first bytes, up to this many, are known to hold no line break.
    searched: usize,
}

impl<W: Write> WholeLines<W> {
    pub fn new(inner: W) -> Self {
        Self {
            inner,
            buffer: Vec::with_capacity(2 * CAPACITY),
            searched: 0,
        }
    }

    #[cold]
    fn pass_on(&mut self) -> io::Result<()> {
        if let Some(last) = memchr::memrchr(b'\n', &self.buffer[self.searched..]) {
            let lines = self.buffer.drain(..=self.searched + last);
            self.inner.write_all(lines.as_slice())?;
        }
        self.searched = self.buffer.len();
        Ok(())
    }
}

impl<W: Write> Write for WholeLines<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.buffer.extend_from_slice(bytes);
        match self.buffer.len() < self.searched + CAPACITY {
            true => Ok(()),
            false => self.pass_on(),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.pass_on()?;
        self.inner.flush()
    }
}

/// Drops what is written once the reader has gone, for a study whose plot is still wanted.
pub struct IgnoreBrokenPipe<W>(pub W);

impl<W: Write> Write for IgnoreBrokenPipe<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        unless_closed(self.0.write(bytes), bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        unless_closed(self.0.flush(), ())
    }
}

fn unless_closed<T>(outcome: io::Result<T>, otherwise: T) -> io::Result<T> {
    match outcome {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(otherwise),
        outcome => outcome,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whatever_has_been_passed_on_ends_with_a_line_and_nothing_is_lost() {
        let text = [3, 5 * CAPACITY, 0, CAPACITY - 1, 70].map(|it| "x".repeat(it) + "\n");
        let (text, mut out) = (text.concat().repeat(3), WholeLines::new(Vec::new()));
        for piece in text.as_bytes().chunks(1000) {
            out.write_all(piece).unwrap();
            assert!(matches!(out.inner.last(), None | Some(b'\n')));
        }
        assert!(out.inner.len() > text.len() / 2);
        out.flush().unwrap();
        assert!(out.inner == text.as_bytes());
    }
}
