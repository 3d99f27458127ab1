//! A script that is answered line by line, so that a test can act between its commands.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::Value;

pub struct Driver {
    pub child: Child,
    answers: BufReader<ChildStdout>,
    errors: tempfile::NamedTempFile,
}

impl Driver {
    pub fn spawn(command: &mut Command) -> Self {
        let errors = tempfile::NamedTempFile::new().unwrap();
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(errors.reopen().unwrap())
            .spawn()
            .unwrap();
        Self {
            answers: BufReader::new(child.stdout.take().unwrap()),
            child,
            errors,
        }
    }

    /// Sends commands, in which `;` ends a line.
    pub fn send(&mut self, commands: &str) {
        writeln!(
            self.child.stdin.as_ref().unwrap(),
            "{}",
            commands.replace(';', "\n")
        )
        .unwrap();
    }

    /// Sends commands of which the last prints, and returns what it printed.
    #[track_caller]
    pub fn ask(&mut self, commands: &str) -> Value {
        self.send(commands);
        let mut line = String::new();
        self.answers.read_line(&mut line).unwrap();
        serde_json::from_str(&line)
            .unwrap_or_else(|_| panic!("the script ended: {}", self.complaints()))
    }

    /// Its standard error so far.
    pub fn complaints(&self) -> String {
        std::fs::read_to_string(&self.errors).unwrap()
    }

    /// Of the host and its workers together.
    #[allow(dead_code, reason = "only the benchmarks measure")]
    pub fn resident_mebibytes(&self) -> f64 {
        super::resident_mebibytes(self.child.id())
    }

    /// Ends the script in good order. Dropping the driver kills it.
    #[track_caller]
    pub fn finish(mut self) {
        assert!(self.child.wait().unwrap().success());
    }

    /// The state after these commands.
    #[track_caller]
    pub fn after(&mut self, commands: &str) -> Value {
        self.ask(&format!("{commands};state"))
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
