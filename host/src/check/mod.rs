//! `igroteka check`: puts a plugin through trials, in a worker like any other.

mod assets;
mod damage;
mod determinism;
mod monkey;
mod tested_game;

use std::path::Path;

use igroteka_sdk::{Words, tr};
use tested_game::{Round, TestedGame, Trace};

use crate::Result;
use crate::files::{self, about};
use crate::home::Home;
use crate::language::Language;
use crate::worker::WorkerFault;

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
    let tested = &reporter.judge("loading", None, TestedGame::load(library, home, language))?;
    let played = Result::<Vec<_>>::from_iter(tested.rounds().map(|round| tested.play(round)));
    let traces = reporter.judge("input", Some(tested), played)?;
    let on_each = |trial: fn(&TestedGame, &Trace) -> Result<()>| {
        traces.iter().try_for_each(|trace| trial(tested, trace))
    };
    let repeated =
        on_each(determinism::repeat).and_then(|()| determinism::repeat_elsewhere(tested, &traces));
    reporter.judge("repeating", Some(tested), repeated)?;
    reporter.judge("saving", Some(tested), on_each(determinism::reload))?;
    reporter.judge("damage", Some(tested), on_each(damage::offer_spoilt_states))?;
    if tested.plugin.extends.is_some() {
        reporter.judge("acting", Some(tested), tested.play(Round::ADDON_TRIAL))?;
    }
    reporter.judge("assets", Some(tested), assets::verdict(tested))
}

impl<T: Fn(Words) -> Result<()>> TrialReporter<'_, T> {
    fn judge<V>(&self, trial: &str, tested: Option<&TestedGame>, outcome: Result<V>) -> Result<V> {
        let verdict = if outcome.is_ok() {
            "trial-passed"
        } else {
            "trial-failed"
        };
        (self.tell)(tr(verdict).with("claim", tr(format!("trial-{trial}"))))?;
        let remedy = match tested.and_then(|it| it.environment.plugins.fault()) {
            Some(WorkerFault::Hung { .. }) => "hung",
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
