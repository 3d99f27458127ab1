//! Plays a recording with no window, and compares the state with each checkpoint.

use std::path::Path;

use igroteka_sdk::{Words, tr};

use super::recording::Segment;
use super::{Recording, SegmentCause};
use crate::Result;
use crate::files::about;
use crate::language::Language;
use crate::plugins::{Catalog, GameEnvironment, GameInstance};

/// A line on how it went, either way.
pub fn verify(path: &Path, catalog: &Catalog, language: Language) -> Result<Words> {
    let recording = Recording::read(path)?;
    let takes = &recording.takes;
    let other_version = takes.iter().find_map(|take| take.other_version(catalog));
    let reloaded = takes.iter().any(|take| take.cut == SegmentCause::Reload);
    let line = |verdict, remark: Option<Words>| {
        let verdict = match remark {
            Some(remark) => tr("two-sentences")
                .with("first", verdict)
                .with("second", remark),
            None => verdict,
        };
        about(path.display(), verdict)
    };
    match play_through(&recording, catalog, language) {
        Ok(verdict) => Ok(line(verdict, other_version)),
        Err(problem) => {
            let excuse = other_version.or(reloaded.then(|| tr("replay-reloaded")));
            Err(line(problem, excuse))
        }
    }
}

fn play_through(recording: &Recording, catalog: &Catalog, language: Language) -> Result<Words> {
    let last_reload = recording
        .takes
        .iter()
        .rposition(|take| take.cut == SegmentCause::Reload);
    let (mut passed, mut last, mut of_old_code) = (0, (0, 0), Ok(()));
    for (index, take) in recording.takes.iter().enumerate() {
        match play_take(take, &take.environment(catalog, language)?, passed) {
            Ok(hash) => last = (take.end, hash),
            // Code that has been replaced may well differ. A panic in the new code matters more.
            Err(problem) if Some(index) < last_reload => {
                of_old_code = of_old_code.and(Err(problem))
            }
            Err(problem) => return Err(problem),
        }
        passed += take.checkpoints.len();
    }
    of_old_code?;
    let (tick, hash) = last;
    if !recording.is_whole {
        return Err(tr("replay-breaks-off").with("tick", tick));
    }
    Ok(tr("replay-verified")
        .with("count", passed)
        .with("tick", tick)
        .with("hash", hex(hash)))
}

/// Returns its last hash. `earlier` counts the checkpoints before it.
fn play_take(take: &Segment, environment: &GameEnvironment, earlier: usize) -> Result<u64> {
    let mut instance = environment.resume(take.keyframe_by(take.start).clone())?;
    for (&(tick, recorded), number) in take.checkpoints.iter().zip(earlier + 1..) {
        let replayed = hash_at(tick, take, &mut instance)?;
        if replayed != recorded {
            return Err(tr("replay-diverges")
                .with("number", number)
                .with("tick", tick)
                .with("recorded", hex(recorded))
                .with("replayed", hex(replayed)));
        }
    }
    let last = hash_at(take.end, take, &mut instance)?;
    // A take that ended in a panic may have met it in drawing.
    let drawn = instance.draw_everything();
    drawn
        .map(|_| last)
        .map_err(|cause| panicked(&instance, cause))
}

fn hash_at(tick: u64, take: &Segment, instance: &mut GameInstance) -> Result<u64> {
    let played = take.timeline.play(instance, tick);
    let snapshot = played.and_then(|()| instance.snapshot());
    Ok(snapshot.map_err(|cause| panicked(instance, cause))?.hash())
}

fn panicked(instance: &GameInstance, cause: Words) -> Words {
    igroteka_sdk::about(tr("at-tick").with("tick", instance.ticks()), cause)
}

fn hex(hash: u64) -> String {
    format!("{hash:016x}")
}
