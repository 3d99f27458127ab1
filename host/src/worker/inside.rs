//! A worker's own side: it gives up its rights, and then answers the host.

use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering};
use std::{env, process};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::fault::MEMORY_LIMIT;
use super::os::{self, Link};
use super::{FLAG, Role, frames, steps};

/// The worker's end of the link. Once the host has gone, any use of the link ends the process.
pub struct Inside {
    pub role: Role,
    /// The system keeps this process from the user's files, the network and other processes.
    pub is_confined: bool,
    link: BufReader<Link>,
    steps: &'static AtomicU32,
}

impl Inside {
    /// Confines this process if it was started as a worker. It must have no other thread yet.
    pub fn enter() -> Option<Self> {
        let arguments = Vec::from_iter(env::args_os().skip(1));
        let [flag, role, _name, host] = &arguments[..] else {
            return None;
        };
        let role = (Role::ALL.into_iter()).find(|it| flag == FLAG && role == it.name())?;
        let entered = Self::set_up(role, host.to_str()?.parse().ok()?);
        Some(entered.unwrap_or_else(|error| {
            eprintln!("igroteka: a worker could not start: {error}");
            process::exit(1)
        }))
    }

    fn set_up(role: Role, host: u32) -> io::Result<Self> {
        os::die_with(host)?;
        let mut link = Link::to_host()?;
        let mut next_file = || {
            link.read_exact(&mut frames::EMPTY.clone())?;
            link.take_file().ok_or(io::Error::other("no file came"))
        };
        let steps = steps::map(&next_file()?)?;
        let is_command = role == Role::Command;
        os::set_standard_input(is_command.then(next_file).transpose()?)?;
        match is_command {
            true => os::finish_writes_when_interrupted()?,
            false => os::limit_memory(MEMORY_LIMIT)?,
        }
        let scratch = env::var_os(os::SCRATCH_VARIABLE).map(PathBuf::from);
        Ok(Self {
            role,
            is_confined: os::confine(scratch.as_deref())?,
            link: BufReader::new(link),
            steps,
        })
    }

    pub fn receive<T: DeserializeOwned>(&mut self) -> T {
        frames::read(&mut self.link, usize::MAX).unwrap_or_else(|_| process::exit(1))
    }

    pub fn send(&mut self, message: &impl Serialize) {
        self.steps.store(0, Ordering::Relaxed);
        if (self.link.get_mut().write_all(&frames::encode(message))).is_err() {
            process::exit(1);
        }
    }

    /// The oldest file that the host has sent.
    pub fn take_file(&mut self) -> File {
        let file = self.link.get_mut().take_file();
        file.expect("the host sends a file before the message that needs it")
    }

    /// Publishes a long call's progress, which also tells the host how far it got if the worker
    /// crashes.
    pub fn begin_step(&self, number: u32) {
        self.steps.store(number, Ordering::Relaxed);
    }
}
