//! Drives the app from a script, through the same input path as a person.

mod command;
mod report;
mod runner;

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

pub use command::Command;
use igroteka_sdk::tr;
use runner::Runner;

use crate::app::App;
use crate::files::{self, Fault, about};
use crate::{Result, terminal};

/// The longest line of a script, in bytes.
const LONGEST_LINE: usize = 64 << 10;

pub struct Script {
    name: String,
    source: Box<dyn BufRead>,
}

impl Script {
    /// The script in a file, or on standard input if the path is `-`.
    pub fn open(path: &Path) -> Result<Self> {
        let (name, source): (_, Box<dyn BufRead>) = if path == Path::new("-") {
            ("stdin".to_owned(), Box::new(io::stdin().lock()))
        } else {
            let file = File::open(path).map_err(files::naming(path))?;
            (path.display().to_string(), Box::new(BufReader::new(file)))
        };
        Ok(Self { name, source })
    }

    pub fn run(mut self, app: &mut App, with_window: bool) -> Result<()> {
        let mut runner = Runner::new(app, with_window)?;
        for number in 1_u64.. {
            match step(&mut self.source, &mut runner) {
                Ok(Flow::Continue) => {}
                Ok(Flow::End) => break,
                Err(problem) => return Err(about(format!("{}:{number}", self.name), problem)),
            }
        }
        Ok(())
    }
}

enum Flow {
    Continue,
    End,
}

fn step(source: &mut dyn BufRead, runner: &mut Runner) -> Result<Flow> {
    let Some(line) = read_line(source)? else {
        return Ok(Flow::End);
    };
    let Some(command) = Command::parse(&line)? else {
        return Ok(Flow::Continue);
    };
    if let Some(answer) = runner.run(command)? {
        match terminal::print(&format!("{answer}\n")) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => return Ok(Flow::End),
            outcome => outcome.map_err(files::naming(Path::new("stdout")))?,
        }
    }
    Ok(if runner.has_quit() {
        Flow::End
    } else {
        Flow::Continue
    })
}

fn read_line(source: &mut dyn BufRead) -> Result<Option<String>> {
    let mut bytes = Vec::new();
    let mut limited = source.take(LONGEST_LINE as u64 + 1);
    limited
        .read_until(b'\n', &mut bytes)
        .map_err(|error| Fault::from(error).words())?;
    if bytes.len() > LONGEST_LINE {
        return Err(tr("script-long-line").with("limit", LONGEST_LINE));
    }
    let line = String::from_utf8(bytes).map_err(|_| Fault::NotText.words())?;
    Ok(Some(line).filter(|line| !line.is_empty()))
}
