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
    let loaded = TestedGame::load(library, home, language);
    let tested = &loaded.map_err(|cause| reporter.fail("loading", "loading", cause))?;
    let started = (tested.rounds()).try_for_each(|round| tested.start(round).map(drop));
    reporter.judge("loading", tested, started)?;
    let played = Result::<Vec<_>>::from_iter(tested.rounds().map(|round| tested.play(round)));
    let traces = reporter.judge("input", tested, played)?;
    let on_each = |trial: fn(&TestedGame, &Trace) -> Result<()>| {
        traces.iter().try_for_each(|trace| trial(tested, trace))
    };
    let repeated =
        on_each(determinism::repeat).and_then(|()| determinism::repeat_elsewhere(tested, &traces));
    reporter.judge("repeating", tested, repeated)?;
    reporter.judge("saving", tested, on_each(determinism::reload))?;
    reporter.judge("damage", tested, on_each(damage::offer_spoilt_states))?;
    if tested.plugin.extends.is_some() {
        reporter.judge("acting", tested, tested.play(Round::ADDON_TRIAL))?;
    }
    reporter.judge("assets", tested, assets::verdict(tested))
}

impl<T: Fn(Words) -> Result<()>> TrialReporter<'_, T> {
    fn judge<V>(&self, trial: &str, tested: &TestedGame, outcome: Result<V>) -> Result<V> {
        let remedy = match (tested.environment.plugins.fault(), trial) {
            (Some(WorkerFault::Hung { .. }), _) => "hung",
            (Some(_), _) => "crashed",
            (None, "loading" | "input") if tested.plugin.extends.is_some() => "addon",
            (None, "loading") => "starting",
            (None, _) => trial,
        };
        let value = outcome.map_err(|cause| self.fail(trial, remedy, cause))?;
        self.announce("trial-passed", trial).map(|()| value)
    }

    /// Returns the error that ends the check.
    fn fail(&self, trial: &str, remedy: &str, cause: Words) -> Words {
        let failure = tr("check-failed")
            .with("cause", about(self.library.display(), cause))
            .with("remedy", tr(format!("remedy-{remedy}")));
        self.announce("trial-failed", trial)
            .err()
            .unwrap_or(failure)
    }

    fn announce(&self, verdict: &str, trial: &str) -> Result<()> {
        (self.tell)(tr(verdict).with("claim", tr(format!("trial-{trial}"))))
    }
}
