//! `igroteka check`: puts a plugin through trials, in child processes.
//!
//! `supervisor` is the parent's side. The rest runs in a child, where a crash or a hang costs
//! nothing.

mod assets;
mod damage;
mod monkey;
mod sameness;
mod subject;
mod supervisor;

use std::path::Path;

use igroteka_sdk::{Words, tr};
use serde::{Deserialize, Serialize};
use subject::Subject;
use supervisor::{Failure, TrialProcess};

use crate::Result;
use crate::files::{self, about};
use crate::home::Home;
use crate::language::Language;

/// In the order of [`try_everything`]. Each means little unless those before it have passed.
const TRIALS: [&str; 6] = [
    "loading",
    "input",
    "repeating",
    "saving",
    "damage",
    "assets",
];

/// What a child tells its parent.
#[derive(Serialize, Deserialize)]
enum Report {
    /// The round and tick that come next, to name if the child then hangs or crashes.
    Reached(Words),
    /// The present trial is passed. The hash is of all that was seen in play so far.
    Passed(u64),
    Failed(Words),
}

/// Gives `tell` a line for each trial, and stops at the first that fails.
pub fn run(
    library: &Path,
    home: &Home,
    language: Language,
    tell: impl Fn(Words) -> Result<()>,
) -> Result<()> {
    library.metadata().map_err(files::naming(library))?;
    let mut process = TrialProcess::start(library, home, language)?;
    // Some differences show only between two processes. The second is needed for nothing else.
    let mut second = Some(TrialProcess::start(library, home, language)?);
    for trial in TRIALS {
        let outcome = process.verdict().and_then(|seen| {
            let second = second.take_if(|_| trial == "repeating");
            second.map_or(Ok(()), |second| compare(second, seen))
        });
        let verdict = if outcome.is_ok() {
            "trial-passed"
        } else {
            "trial-failed"
        };
        tell(tr(verdict).with("claim", tr(format!("trial-{trial}"))))?;
        outcome.map_err(|Failure { cause, remedy }| {
            tr("check-failed")
                .with("cause", about(library.display(), cause))
                .with("remedy", tr(format!("remedy-{}", remedy.unwrap_or(trial))))
        })?;
    }
    Ok(())
}

fn compare(mut second: TrialProcess, seen: u64) -> Result<(), Failure> {
    let (_loaded, played) = (second.verdict()?, second.verdict()?);
    (played == seen)
        .then_some(())
        .ok_or_else(|| tr("check-processes-differ").into())
}

/// Runs every trial. This is all that the child process does.
pub fn answer(library: &Path, home: &Home, language: Language) {
    let subject = Subject::load(library, home, language);
    if let Err(cause) = subject.and_then(|subject| try_everything(&subject)) {
        supervisor::report(&Report::Failed(cause));
    }
}

fn try_everything(subject: &Subject) -> Result<()> {
    let pass = |seen| supervisor::report(&Report::Passed(seen));
    subject
        .rounds()
        .try_for_each(|round| subject.start(round).map(drop))?;
    pass(0);
    let traces = subject.rounds().map(|round| subject.play(round));
    let traces = traces.collect::<Result<Vec<_>>>()?;
    let seen = subject::hash_of(&traces);
    pass(seen);
    for trial in [
        sameness::repeat,
        sameness::reload,
        damage::offer_spoilt_states,
    ] {
        traces.iter().try_for_each(|trace| trial(subject, trace))?;
        pass(seen);
    }
    assets::verdict(subject).map(|()| pass(seen))
}
