//! The link between the host and a worker on Windows: a pipe each way.
//!
//! A pipe has no timeouts, so the host has a thread at each. Nor can it carry a file, so the host
//! copies the handle into the worker. What goes to a worker is therefore in packets, each of which
//! begins with two numbers: such a handle or 0, and the length of the rest. The first packet's
//! handle is the pipe back.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::os::windows::io::{AsHandle, AsRawHandle, FromRawHandle, OwnedHandle};
use std::process::{Child, Command};
use std::ptr;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use windows_sys::Win32::Foundation::{DUPLICATE_SAME_ACCESS, DuplicateHandle};
use windows_sys::Win32::System::Threading::GetCurrentProcess;

use super::checked;
use crate::background;

/// The host reads this many bytes at a time, and at most this many such pieces ahead.
const PIECE: usize = 64 << 10;
const PIECES_AHEAD: usize = 16;
/// It writes at most this many packets ahead.
const PACKETS_AHEAD: usize = 4;

pub enum Link {
    ToWorker(HostsEnd),
    ToHost(WorkersEnd),
}

pub struct HostsEnd {
    worker: OwnedHandle,
    packets: Sender<Vec<u8>>,
    /// Flow control: one item for each packet that may be sent.
    credit: Receiver<()>,
    pieces: Receiver<Vec<u8>>,
    unread: VecDeque<u8>,
    timeout: Duration,
}

pub struct WorkersEnd {
    /// The `Take` limit is what is left of the present packet.
    requests: io::Take<File>,
    answers: File,
    /// The files that have arrived, and not been taken.
    files: VecDeque<File>,
}

impl Link {
    /// Has `start` start a worker, and returns it with the host's end of a link to it. A read or a
    /// write that blocks fails after `timeout`.
    pub fn to(
        mut command: Command,
        start: fn(Command) -> io::Result<Child>,
        timeout: Duration,
    ) -> io::Result<(Child, Self)> {
        let ((their_requests, requests), (answers, their_answers)) = (io::pipe()?, io::pipe()?);
        command.stdin(their_requests);
        let child = start(command)?;
        let (packets, credit) = write_in_background(requests);
        let mut end = HostsEnd {
            worker: child.as_handle().try_clone_to_owned()?,
            packets,
            credit,
            pieces: read_in_background(answers),
            unread: VecDeque::new(),
            timeout,
        };
        end.send(Some(&their_answers), &[])?;
        Ok((child, Self::ToWorker(end)))
    }

    /// The worker's end, which begins as its standard input.
    pub fn to_host() -> io::Result<Self> {
        let mut requests = File::from(io::stdin().as_handle().try_clone_to_owned()?).take(0);
        let answers = begin_packet(&mut requests)?.ok_or(ErrorKind::InvalidData)?;
        Ok(Self::ToHost(WorkersEnd {
            requests,
            answers,
            files: VecDeque::new(),
        }))
    }

    /// The file can be taken once the bytes that carry it have been read.
    pub fn send_file(&mut self, file: &File, carrier: &[u8]) -> io::Result<()> {
        match self {
            Self::ToWorker(end) => end.send(Some(file), carrier),
            Self::ToHost(_) => Err(ErrorKind::Unsupported.into()),
        }
    }

    pub fn take_file(&mut self) -> Option<File> {
        match self {
            Self::ToWorker(_) => None,
            Self::ToHost(end) => end.files.pop_front(),
        }
    }
}

impl HostsEnd {
    fn send(&mut self, file: Option<&dyn AsRawHandle>, bytes: &[u8]) -> io::Result<()> {
        self.credit.recv_timeout(self.timeout).map_err(to_error)?;
        let mut theirs = ptr::null_mut();
        if let Some(file) = file {
            let (ours, worker) = (file.as_raw_handle(), self.worker.as_raw_handle());
            // SAFETY: both handles are open, and the new one belongs to the worker.
            checked(unsafe {
                DuplicateHandle(
                    GetCurrentProcess(),
                    ours,
                    worker,
                    &raw mut theirs,
                    0,
                    0,
                    DUPLICATE_SAME_ACCESS,
                )
            })?;
        }
        let header = [theirs.addr(), bytes.len()].map(|it| (it as u64).to_le_bytes());
        let sent = self.packets.send([header.as_flattened(), bytes].concat());
        sent.map_err(|_| ErrorKind::BrokenPipe.into())
    }
}

impl Read for Link {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::ToWorker(end) => {
                if end.unread.is_empty() {
                    end.unread = end
                        .pieces
                        .recv_timeout(end.timeout)
                        .map_err(to_error)?
                        .into();
                }
                end.unread.read(buffer)
            }
            Self::ToHost(end) => {
                while end.requests.limit() == 0 {
                    end.files.extend(begin_packet(&mut end.requests)?);
                }
                end.requests.read(buffer)
            }
        }
    }
}

impl Write for Link {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Self::ToWorker(end) => end.send(None, bytes).map(|()| bytes.len()),
            Self::ToHost(end) => end.answers.write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Reads a packet's header, and returns the file that comes with the packet, if any.
fn begin_packet(requests: &mut io::Take<File>) -> io::Result<Option<File>> {
    let mut header = [[0; 8]; 2];
    requests.get_mut().read_exact(header.as_flattened_mut())?;
    let [handle, length] = header.map(u64::from_le_bytes);
    requests.set_limit(length);
    // SAFETY: the host has just made this handle in our process, and nothing else owns it.
    let adopt = || unsafe { File::from_raw_handle(ptr::without_provenance_mut(handle as usize)) };
    Ok((handle != 0).then(adopt))
}

/// The thread ends with the link or the worker.
fn write_in_background(mut pipe: io::PipeWriter) -> (Sender<Vec<u8>>, Receiver<()>) {
    let ((packets, queued), (grant, credit)) = (mpsc::channel::<Vec<u8>>(), mpsc::channel());
    (0..PACKETS_AHEAD).for_each(|_| _ = grant.send(()));
    background::spawn("requests", move || {
        (queued.iter())
            .try_for_each(|it| pipe.write_all(&it).ok().and_then(|()| grant.send(()).ok()))
    });
    (packets, credit)
}

fn read_in_background(mut pipe: io::PipeReader) -> Receiver<Vec<u8>> {
    let (sender, pieces) = mpsc::sync_channel(PIECES_AHEAD);
    background::spawn("answers", move || {
        let mut piece = vec![0; PIECE];
        while let Ok(length @ 1..) = pipe.read(&mut piece)
            && sender.send(piece[..length].to_vec()).is_ok()
        {}
    });
    pieces
}

fn to_error(error: RecvTimeoutError) -> io::Error {
    match error {
        RecvTimeoutError::Timeout => ErrorKind::TimedOut.into(),
        RecvTimeoutError::Disconnected => ErrorKind::BrokenPipe.into(),
    }
}
