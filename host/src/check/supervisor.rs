//! Follows a child process through the trials, and gives up on it if it falls silent.

use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use igroteka_sdk::{Words, about, tr};

use super::Report;
use crate::Result;
use crate::home::Home;
use crate::language::Language;
use crate::plugins::own_command;

/// The time allowed for one step, such as a tick, and for a whole trial.
const LONGEST_STEP: Duration = Duration::from_secs(10);
const LONGEST_TRIAL: Duration = Duration::from_secs(300);

/// Begins each report, since the plugin may print too.
const MARK: &str = "igroteka-report ";

pub struct Failure {
    pub cause: Words,
    /// The name of what to mend, if that is not what the trial is about.
    pub remedy: Option<&'static str>,
}

impl From<Words> for Failure {
    fn from(cause: Words) -> Self {
        Self {
            cause,
            remedy: None,
        }
    }
}

/// Sends a report from the child process to its parent.
pub fn report(report: &Report) {
    // The parent has gone, so the trials are of no more use.
    if writeln!(io::stdout(), "\n{MARK}{}", serde_json::json!(report)).is_err() {
        std::process::exit(1);
    }
}

/// A child process that runs the trials. Dropping this kills it.
pub struct TrialProcess {
    child: Child,
    reports: Receiver<Report>,
    place: Words,
}

impl TrialProcess {
    pub fn start(library: &Path, home: &Home, language: Language) -> Result<Self> {
        let spawned = own_command().and_then(|mut command| {
            command
                .args(["--lang", language.code(), "--home"])
                .arg(home.path());
            command.args(["examine", "--"]).arg(library);
            command
                .stdin(Stdio::null())
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
        });
        let mut child =
            spawned.map_err(|it| tr("check-no-process").with("cause", it.to_string()))?;
        Ok(Self {
            reports: listen(&mut child),
            place: tr("check-while-loading"),
            child,
        })
    }

    /// Waits for the end of the next trial, and returns the hash of what the child has seen.
    pub fn verdict(&mut self) -> Result<u64, Failure> {
        let start = Instant::now();
        let (cause, remedy) = loop {
            match self.reports.recv_timeout(LONGEST_STEP) {
                Ok(Report::Reached(place)) if start.elapsed() < LONGEST_TRIAL => self.place = place,
                Ok(Report::Reached(_)) => {
                    break (
                        tr("check-slow").with("seconds", LONGEST_TRIAL.as_secs()),
                        "slow",
                    );
                }
                Ok(Report::Passed(seen)) => return Ok(seen),
                Ok(Report::Failed(cause)) => return Err(cause.into()),
                Err(RecvTimeoutError::Timeout) => {
                    break (
                        tr("check-hung").with("seconds", LONGEST_STEP.as_secs()),
                        "hung",
                    );
                }
                Err(RecvTimeoutError::Disconnected) => {
                    break (tr("check-crashed").with("status", self.end()), "crashed");
                }
            }
        };
        Err(Failure {
            cause: about(self.place.clone(), cause),
            remedy: Some(remedy),
        })
    }

    /// Kills the child, and returns its exit status as text. Killing a process that has already ended changes nothing.
    fn end(&mut self) -> String {
        let status = self.child.kill().and_then(|()| self.child.wait());
        status.map_or_else(|error| error.to_string(), |status| status.to_string())
    }
}

impl Drop for TrialProcess {
    fn drop(&mut self) {
        self.end();
    }
}

fn listen(child: &mut Child) -> Receiver<Report> {
    let output = BufReader::new(child.stdout.take().expect("the output is piped"));
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let lines = output.split(b'\n').map_while(Result::ok);
        lines
            .filter_map(|line| serde_json::from_slice(line.strip_prefix(MARK.as_bytes())?).ok())
            .try_for_each(|report| sender.send(report))
    });
    receiver
}
