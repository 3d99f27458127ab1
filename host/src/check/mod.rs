//! `igroteka check`: puts a plugin through trials, in a worker like any other.

mod assets;
mod damage;
mod determinism;
mod monkey;
mod subject;

use std::path::Path;

use igroteka_sdk::{Words, tr};
use subject::{Round, Subject, Trace};

use crate::Result;
use crate::files::{self, about};
use crate::home::Home;
use crate::language::Language;
use crate::worker::Fault;

struct TrialReporter<'a, T> {
    library: &'a Path,
    tell: T,
}

/// Gives `tell` a line for each trial. It stops at the first failure, since each trial relies on
/// those before it.
pub fn run(
    library: &Path,
    home: &Home,
    language: Language,
    tell: impl Fn(Words) -> Result<()>,
) -> Result<()> {
    library.metadata().map_err(files::naming(library))?;
    let reporter = TrialReporter { library, tell };
    let subject = &reporter.judge("loading", None, Subject::load(library, home, language))?;
    let played = Result::<Vec<_>>::from_iter(subject.rounds().map(|round| subject.play(round)));
    let traces = reporter.judge("input", Some(subject), played)?;
    let on_each = |trial: fn(&Subject, &Trace) -> Result<()>| {
        traces.iter().try_for_each(|trace| trial(subject, trace))
    };
    let repeated =
        on_each(determinism::repeat).and_then(|()| determinism::repeat_elsewhere(subject, &traces));
    reporter.judge("repeating", Some(subject), repeated)?;
    reporter.judge("saving", Some(subject), on_each(determinism::reload))?;
    reporter.judge(
        "damage",
        Some(subject),
        on_each(damage::offer_spoilt_states),
    )?;
    if subject.plugin.extends.is_some() {
        reporter.judge("acting", Some(subject), subject.play(Round::ADDON_TRIAL))?;
    }
    reporter.judge("assets", Some(subject), assets::verdict(subject))
}

impl<T: Fn(Words) -> Result<()>> TrialReporter<'_, T> {
    fn judge<V>(&self, trial: &str, subject: Option<&Subject>, outcome: Result<V>) -> Result<V> {
        let verdict = if outcome.is_ok() {
            "trial-passed"
        } else {
            "trial-failed"
        };
        (self.tell)(tr(verdict).with("claim", tr(format!("trial-{trial}"))))?;
        let remedy = match subject.and_then(|it| it.environment.plugins.fault()) {
            Some(Fault::Hung { .. }) => "hung",
            Some(_) => "crashed",
            None => trial,
        };
        outcome.map_err(|cause| {
            tr("check-failed")
                .with("cause", about(self.library.display(), cause))
                .with("remedy", tr(format!("remedy-{remedy}")))
        })
    }
}
