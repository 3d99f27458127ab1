//! The host's side of a worker: starting it, talking to it within a deadline, and ending it.

use std::fs::File;
use std::io::{self, BufReader, ErrorKind, Read, Write};
use std::path::Path;
use std::process::{Child, Command};
use std::sync::{LazyLock, mpsc};
use std::{env, process};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::deadline::{self, CallTimer};
use super::fault::MEMORY_LIMIT;
use super::frames::{self, ReadError};
use super::os::{self, LibraryCopy, Link, Restraints};
use super::{Deadline, FLAG, Role, WorkerFault, printing, steps};
use crate::background;

/// Dropping it kills the process. After a [`WorkerFault`] the process is gone, and every call gives that fault.
pub struct Worker {
    title: String,
    child: Child,
    link: BufReader<Link>,
    last_lines: Option<mpsc::Receiver<String>>,
    steps: File,
    fault: Option<WorkerFault>,
    restraints: Option<Restraints>,
    /// The copies of the libraries, which must outlast the process.
    libraries: Vec<LibraryCopy>,
}

impl Worker {
    /// `name` shows in the list of processes, and `title` to a player who has to wait.
    pub fn start(role: Role, name: &str, title: &str) -> Result<Self, WorkerFault> {
        let (output, printed) = io::pipe()?;
        let mut command = command(role, name)?;
        command.stdout(printed.try_clone()?).stderr(printed);
        os::shield_from_interrupts(&mut command);
        let mut worker = Self::launch(command, title, Some(MEMORY_LIMIT))?;
        worker.last_lines = Some(printing::relay(output));
        Ok(worker)
    }

    /// Starts a worker that has the host's own standard streams.
    pub fn for_command(name: &str, scratch: Option<&Path>) -> Result<Self, WorkerFault> {
        let mut command = command(Role::Command, name)?;
        command.envs(env::var_os("TERM").map(|value| ("TERM", value)));
        command.envs(scratch.map(|folder| (os::SCRATCH_VARIABLE, folder)));
        let mut worker = Self::launch(command, name, None)?;
        worker.send_file(&os::standard_input()?)?;
        Ok(worker)
    }

    /// The worker waits for its first file, so it runs no plugin's code before it is restrained.
    fn launch(command: Command, title: &str, memory: Option<u64>) -> Result<Self, WorkerFault> {
        let steps = steps::new_file()?;
        let (child, link) = Link::to(command, spawn, deadline::INTERVAL)?;
        let mut worker = Self {
            title: title.to_owned(),
            child,
            link: BufReader::new(link),
            last_lines: None,
            steps,
            fault: None,
            restraints: None,
            libraries: Vec::new(),
        };
        worker.restraints = Some(Restraints::on(&worker.child, memory)?);
        (worker.link.get_mut()).send_file(&worker.steps, &frames::EMPTY)?;
        Ok(worker)
    }

    /// The system's id for the process.
    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn fault(&self) -> Option<&WorkerFault> {
        self.fault.as_ref()
    }

    pub fn is_alive(&mut self) -> bool {
        matches!(self.child.try_wait(), Ok(None))
    }

    /// How many steps of its present call the worker claims to have begun.
    pub fn steps_begun(&self) -> u32 {
        steps::read(&self.steps)
    }

    /// Sends a request, and waits for an answer of at most `limit` bytes.
    pub fn call<T: DeserializeOwned>(
        &mut self,
        request: &impl Serialize,
        limit: usize,
        deadline: Deadline,
    ) -> Result<T, WorkerFault> {
        self.send(request)?;
        self.receive(limit, deadline)
    }

    pub fn send(&mut self, message: &impl Serialize) -> Result<(), WorkerFault> {
        let frame = frames::encode(message);
        self.talk(Deadline::USUAL, |link| {
            link.write_all(&frame).map_err(|_| ReadError::Cut)
        })
    }

    /// The worker can take the file once it has read the next message.
    pub fn send_file(&mut self, file: &File) -> Result<(), WorkerFault> {
        self.talk(Deadline::USUAL, |link| {
            let sent = link.retry(|link| link.get_mut().send_file(file, &frames::EMPTY));
            sent.map_err(|_| ReadError::Cut)
        })
    }

    /// Gives the worker a copy of its own, as [a file](Self::send_file).
    pub fn send_library(&mut self, library: &[u8]) -> Result<(), WorkerFault> {
        let copy = LibraryCopy::of(library)?;
        let sent = self.send_file(&copy.file);
        self.libraries.push(copy);
        sent
    }

    pub fn receive<T: DeserializeOwned>(
        &mut self,
        limit: usize,
        deadline: Deadline,
    ) -> Result<T, WorkerFault> {
        self.talk(deadline, |link| frames::read(link, limit))
    }

    fn talk<T>(
        &mut self,
        deadline: Deadline,
        exchange: impl FnOnce(&mut TimedLink) -> Result<T, ReadError>,
    ) -> Result<T, WorkerFault> {
        if let Some(fault) = &self.fault {
            return Err(fault.clone());
        }
        let mut link = TimedLink {
            worker: self,
            timer: CallTimer::new(deadline),
            given_up: None,
        };
        let known = match exchange(&mut link) {
            Ok(answer) => return Ok(answer),
            Err(ReadError::Bad(fault)) => Some(fault),
            Err(ReadError::Cut) => link.given_up,
        };
        let ending = self.end();
        Err(self.fault.insert(known.unwrap_or(ending)).clone())
    }

    /// Returns once all that the worker printed has been passed on.
    fn end(&mut self) -> WorkerFault {
        // A process that has already ended keeps its own status.
        let status = self.child.kill().and_then(|()| self.child.wait());
        let last_lines = self.last_lines.take().and_then(|lines| lines.recv().ok());
        status.map_or_else(WorkerFault::from, |status| {
            WorkerFault::of_ending(status, &last_lines.unwrap_or_default())
        })
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.end();
    }
}

/// The link during one call. Reads and writes are retried until the call's deadline.
struct TimedLink<'a> {
    worker: &'a mut Worker,
    timer: CallTimer,
    given_up: Option<WorkerFault>,
}

impl TimedLink<'_> {
    fn retry<T>(
        &mut self,
        mut attempt: impl FnMut(&mut BufReader<Link>) -> io::Result<T>,
    ) -> io::Result<T> {
        use ErrorKind::{Interrupted, TimedOut, WouldBlock};
        let Worker {
            title, link, steps, ..
        } = &mut *self.worker;
        loop {
            // Checked before every try, or a worker could answer a byte at a time for ever.
            if let Err(fault) = self.timer.check(title, || steps::read(steps)) {
                self.given_up = Some(fault);
                return Err(TimedOut.into());
            }
            match attempt(link) {
                Err(error) if matches!(error.kind(), Interrupted | TimedOut | WouldBlock) => {}
                outcome => return outcome,
            }
        }
    }
}

impl Read for TimedLink<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.retry(|link| link.read(buffer))
    }
}

impl Write for TimedLink<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.retry(|link| link.get_mut().write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Of the user's environment, every worker gets only the request for backtraces.
fn command(role: Role, name: &str) -> io::Result<Command> {
    let mut command = os::own_command()?;
    command.args([FLAG, role.name(), name, &process::id().to_string()]);
    let names = os::SYSTEM_VARIABLES.into_iter().chain(["RUST_BACKTRACE"]);
    let kept = names.filter_map(|name| Some((name, env::var_os(name)?)));
    command.env_clear().envs(kept);
    Ok(command)
}

/// Linux kills a worker when the *thread* that started it ends, so one thread that never ends
/// starts them all.
fn spawn(command: Command) -> io::Result<Child> {
    type Request = (Command, mpsc::Sender<io::Result<Child>>);
    static STARTER: LazyLock<mpsc::Sender<Request>> = LazyLock::new(|| {
        let (sender, requests) = mpsc::channel::<Request>();
        background::spawn("starter", move || {
            for (mut command, reply) in requests {
                let _ = reply.send(command.spawn());
            }
        });
        sender
    });
    let (reply, started) = mpsc::channel();
    let sent = STARTER.send((command, reply));
    sent.map_err(|error| io::Error::other(error.to_string()))?;
    started.recv().map_err(io::Error::other)?
}
