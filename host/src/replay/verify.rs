//! Plays a recording with no window, and compares the state with each checkpoint.

use std::path::Path;

use igroteka_sdk::{Words, tr};

use super::{Installed, Recording, Segment, SegmentCause};
use crate::Result;
use crate::files::about;
use crate::plugins::{GameEnvironment, GameInstance};

/// Returns the verdict as one line, for a success and for a failure.
pub fn verify(path: &Path, recording: &Recording, installed: Installed) -> Result<Words> {
    let other_version = installed.other_version(recording);
    let reloaded = (recording.segments.iter()).any(|it| it.cause == SegmentCause::Reload);
    let line = |verdict, remark: Option<Words>| {
        let verdict = match remark {
            Some(remark) => tr("two-sentences")
                .with("first", verdict)
                .with("second", remark),
            None => verdict,
        };
        about(path.display(), verdict)
    };
    let environments = installed.environments(recording);
    let environments = environments.map_err(|problem| line(problem, other_version.clone()))?;
    let on_kept = (environments.superseded).map(|id| tr("replay-on-kept").with("id", id));
    let other_version = on_kept.or(other_version.filter(|_| !environments.is_exact));
    let reloaded = reloaded && !environments.is_exact;
    let played = play_through(recording, &environments.list).or_else(|problem| {
        let first = &recording.segments[0];
        match environments.list[0].stores_differently(first.keyframe_by(first.start)) {
            Ok(true) => compare_keyframes(recording, &environments.list),
            Ok(false) | Err(_) => Err(problem),
        }
    });
    match played {
        Ok(verdict) => Ok(line(verdict, other_version)),
        Err(problem) => {
            let reason = other_version.or(environments.missing_level);
            Err(line(
                problem,
                reason.or(reloaded.then(|| tr("replay-reloaded"))),
            ))
        }
    }
}

fn play_through(recording: &Recording, environments: &[GameEnvironment]) -> Result<Words> {
    let last_reload = (recording.segments.iter()).rposition(|it| it.cause == SegmentCause::Reload);
    let (mut passed, mut last, mut of_old_code) = (0, (0, 0), Ok(()));
    for (index, segment) in recording.segments.iter().enumerate() {
        match play_segment(segment, &environments[index], passed) {
            Ok(hash) => last = (segment.end, hash),
            // Segments before a hot reload ran other code, and may differ. An error after it
            // matters more.
            Err(problem) if Some(index) < last_reload => {
                of_old_code = of_old_code.and(Err(problem))
            }
            Err(problem) => return Err(problem),
        }
        passed += segment.checkpoints.len();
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

/// Verifies a recording whose hashes are of an older encoding of the state. Each keyframe is loaded
/// and saved again, and must then equal the state that playing up to it gives.
fn compare_keyframes(recording: &Recording, environments: &[GameEnvironment]) -> Result<Words> {
    let (mut passed, mut end) = (0_usize, 0);
    for (segment, environment) in recording.segments.iter().zip(environments) {
        let mut instance = environment.resume(segment.keyframe_by(segment.start).clone())?;
        for keyframe in segment.timeline.keyframes().skip(1) {
            let recorded = environment.resume(keyframe.clone())?.snapshot()?.hash();
            if hash_at(keyframe.ticks(), segment, &mut instance)? != recorded {
                return Err(tr("replay-keyframe-diverges").with("tick", keyframe.ticks()));
            }
            passed += 1;
        }
        finish(segment, &mut instance)?;
        end = segment.end;
    }
    match (passed, recording.is_whole) {
        (0, _) => Err(tr("replay-unverifiable")),
        (_, false) => Err(tr("replay-breaks-off").with("tick", end)),
        (_, true) => Ok(tr("replay-verified-by-keyframes")
            .with("tick", end)
            .with("count", passed)),
    }
}

/// Returns the segment's last hash. `earlier` counts the checkpoints in the segments before it.
fn play_segment(segment: &Segment, environment: &GameEnvironment, earlier: usize) -> Result<u64> {
    let mut instance = environment.resume(segment.keyframe_by(segment.start).clone())?;
    for (&(tick, recorded), number) in segment.checkpoints.iter().zip(earlier + 1..) {
        let replayed = hash_at(tick, segment, &mut instance)?;
        if replayed != recorded {
            return Err(tr("replay-diverges")
                .with("number", number)
                .with("tick", tick)
                .with("recorded", hex(recorded))
                .with("replayed", hex(replayed)));
        }
    }
    finish(segment, &mut instance)
}

/// Plays to the segment's end, and returns the hash there.
fn finish(segment: &Segment, instance: &mut GameInstance) -> Result<u64> {
    let last = hash_at(segment.end, segment, instance)?;
    // A segment that ended in a panic may have met it in drawing.
    let drawn = instance.draw_everything();
    drawn
        .map(|_| last)
        .map_err(|cause| panicked(instance, cause))
}

fn hash_at(tick: u64, segment: &Segment, instance: &mut GameInstance) -> Result<u64> {
    let played = segment.timeline.play(instance, tick);
    let snapshot = played.and_then(|()| instance.snapshot());
    Ok(snapshot.map_err(|cause| panicked(instance, cause))?.hash())
}

fn panicked(instance: &GameInstance, cause: Words) -> Words {
    igroteka_sdk::about(tr("at-tick").with("tick", instance.ticks()), cause)
}

fn hex(hash: u64) -> String {
    format!("{hash:016x}")
}
