//! The link between the host and a worker on Unix: a pair of sockets, which can carry open files.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, IoSlice, IoSliceMut, Read, Write};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::process::{Child, Command};
use std::thread;
use std::time::{Duration, Instant};

use rustix::net::{
    self, RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer,
    SendAncillaryMessage, SendFlags,
};

const ROOM_FOR_A_FILE: usize = rustix::cmsg_space!(ScmRights(1));

/// A reader polls for this long before it blocks. Waking a core takes longer than most answers do.
const POLL_TIME: Duration = Duration::from_micros(200);

pub struct Link {
    socket: UnixStream,
    /// The files that have come, and not been taken. The host's end accepts none.
    files: Option<VecDeque<File>>,
}

impl Link {
    /// Has `start` start a worker, and returns it with the host's end of a link to it. A read or a
    /// write that blocks fails after `timeout`.
    pub fn to(
        mut command: Command,
        start: fn(Command) -> io::Result<Child>,
        timeout: Duration,
    ) -> io::Result<(Child, Self)> {
        let (socket, theirs) = UnixStream::pair()?;
        socket.set_read_timeout(Some(timeout))?;
        socket.set_write_timeout(Some(timeout))?;
        command.stdin(OwnedFd::from(theirs));
        let files = None;
        Ok((start(command)?, Self { socket, files }))
    }

    /// The worker's end, which it got as its standard input.
    pub fn to_host() -> io::Result<Self> {
        Ok(Self {
            socket: io::stdin().as_fd().try_clone_to_owned()?.into(),
            files: Some(VecDeque::new()),
        })
    }

    /// A file cannot cross without a few bytes to carry it.
    pub fn send_file(&mut self, file: &File, carrier: &[u8]) -> io::Result<()> {
        let (mut room, files) = ([MaybeUninit::uninit(); ROOM_FOR_A_FILE], [file.as_fd()]);
        let mut control = SendAncillaryBuffer::new(&mut room);
        control.push(SendAncillaryMessage::ScmRights(&files));
        let carrier = [IoSlice::new(carrier)];
        net::sendmsg(&self.socket, &carrier, &mut control, SendFlags::empty())?;
        Ok(())
    }

    pub fn take_file(&mut self) -> Option<File> {
        self.files.as_mut()?.pop_front()
    }

    fn receive(&mut self, buffer: &mut [u8], flags: RecvFlags) -> io::Result<usize> {
        let Some(files) = &mut self.files else {
            return Ok(net::recv(&self.socket, buffer, flags)?.0);
        };
        let mut room = [MaybeUninit::uninit(); ROOM_FOR_A_FILE];
        let mut control = RecvAncillaryBuffer::new(&mut room);
        let received = net::recvmsg(
            &self.socket,
            &mut [IoSliceMut::new(buffer)],
            &mut control,
            flags,
        )?;
        for message in control.drain() {
            if let RecvAncillaryMessage::ScmRights(arrived) = message {
                files.extend(arrived.map(File::from));
            }
        }
        Ok(received.bytes)
    }
}

impl Read for Link {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let start = Instant::now();
        while start.elapsed() < POLL_TIME {
            match self.receive(buffer, RecvFlags::DONTWAIT) {
                // On a busy machine the other side may be waiting for this very core.
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => thread::yield_now(),
                outcome => return outcome,
            }
        }
        self.receive(buffer, RecvFlags::empty())
    }
}

impl Write for Link {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.socket.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
