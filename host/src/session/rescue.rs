//! Gives the runs in an interrupted recording the autosaves that leaving would have given them.
//!
//! The save policy knows which play is already on disk, so a rescue can be cut short and repeated.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use igroteka_sdk::{TICKS_PER_SECOND, tr};
use xxhash_rust::xxh3::xxh3_64;

use super::FAULT_MARGIN;
use super::capture::Capture;
use crate::Result;
use crate::files::{self, Fault};
use crate::plugins::{GameEnvironment, GameInstance};
use crate::replay::{Installed, Recording, Segment, SegmentCause};
use crate::storage::{GameFolder, Header, InterruptedRecording, Order, Run, SittingId};

/// A rescue shows its progress, and can be put off, after every so many ticks.
const TICKS_BETWEEN_LOOKS: u64 = 15;

/// How far a rescue has got, shared with the thread that shows it.
#[derive(Default)]
pub struct Progress {
    pub ticks_played: AtomicU64,
    pub ticks_to_play: AtomicU64,
    pub is_cancelled: AtomicBool,
}

/// The last moment of one sitting that is worth going on from.
struct Target<'a> {
    segment: &'a Segment,
    environment: &'a GameEnvironment,
    tick: u64,
    /// The last note of the run in the segment, and the tick at which it was made.
    noted: (u64, Run),
}

/// Returns the last run that it autosaved, if any. The recording is gone only after a success.
pub fn rescue(
    file: &InterruptedRecording,
    installed: Installed,
    progress: &Progress,
) -> Result<Option<Run>> {
    let mut recording = match Recording::read(&file.path) {
        Ok(recording) => recording,
        Err(error) if matches!(error.fault, Fault::Newer | Fault::System(_)) => {
            return Err(error.into());
        }
        // The process ended before it had written the first state.
        Err(_) => return Ok(file.discard().map(|()| None)?),
    };
    name_run_of_version_1(&mut recording, file);
    let environments = installed.environments(&recording)?.list;
    let mut targets = targets(&recording, &environments, &file.folder);
    let sittings = Vec::from_iter(targets.iter().map(|target| target.noted.1.sitting()));
    targets.retain(|target| !file.folder.accounts_for(&target.run_at(target.tick)));
    progress.ticks_played.store(0, Relaxed);
    (progress.ticks_to_play).store(targets.iter().map(Target::ticks_to_play).sum(), Relaxed);

    let mut rescued = None;
    for target in targets {
        let Some(instance) = target.reach(progress)? else {
            continue;
        };
        let run = target.run_at(instance.ticks());
        if instance.summary()?.is_none() {
            file.folder.end_run(&run)?;
            continue;
        }
        let save = Capture::of(&instance, &run)?.to_save()?;
        let order = order_for_rescued(file, recording.order, &sittings);
        if file.folder.autosave_at(save, order)? {
            rescued = Some(run);
        }
    }
    match rescued.is_some() || has_play(&recording, &environments, progress)? {
        true => file.keep_unless_older()?,
        false => file.discard()?,
    }
    Ok(rescued)
}

/// Format version 1 noted no runs. Its last segment goes on from an autosave if play has passed
/// through that very state since the last start or load, and is a run of its own otherwise.
fn name_run_of_version_1(recording: &mut Recording, file: &InterruptedRecording) {
    if recording.order != Order::default() || recording.length() < TICKS_PER_SECOND.into() {
        return;
    }
    let segments = &mut recording.segments;
    let begins = |it: &Segment| matches!(it.cause, SegmentCause::Start | SegmentCause::Load);
    let since = &segments[segments.iter().rposition(begins).unwrap_or(0)..];
    let newest = file.folder.saves().runs.into_iter().next();
    let own = newest
        .and_then(|it| file.folder.read(&it).ok())
        .filter(|save| {
            let state = (save.snapshot.ticks, save.snapshot.hash());
            since.iter().any(|it| it.checkpoints.contains(&state))
        });

    let last = segments.last_mut().expect("a recording has a segment");
    let first = last.keyframe_by(last.start);
    // The id is the same on every try, so that a repeated rescue recognises its own autosave.
    let sitting = (xxh3_64(files::name_of(&file.path).as_bytes()) ^ first.snapshot.hash()).into();
    let mut run = own.map_or(Run::new(sitting, 0), |it| it.header.run.continued(sitting));
    run.advance(1);
    run.rewound = first.profile.rewound || last.cause == SegmentCause::Rewind;
    last.runs.push((last.start, run));
}

/// One target for each sitting, in the order in which they were last played.
fn targets<'a>(
    recording: &'a Recording,
    environments: &'a [GameEnvironment],
    folder: &GameFolder,
) -> Vec<Target<'a>> {
    let mut targets = Vec::<Target>::new();
    for (segment, environment) in recording.segments.iter().zip(environments) {
        for (index, (start, run)) in segment.runs.iter().enumerate() {
            let end = segment
                .runs
                .get(index + 1)
                .map_or(segment.end, |next| next.0);
            targets.retain(|target| target.noted.1.sitting() != run.sitting());
            targets.push(Target {
                segment,
                environment,
                // The last tick may be the one that began another run.
                tick: end.saturating_sub(1).max(*start),
                noted: (*start, run.clone()),
            });
        }
    }
    if let Some(last) = targets.last_mut() {
        last.keep_clear_of_the_fault(folder);
    }
    targets
}

/// The order for a rescued autosave: just after the last thing that the recording's host wrote.
/// Whatever has a later order was played after the interruption, and stays ahead of the rescued
/// runs.
fn order_for_rescued(
    file: &InterruptedRecording,
    recorded: Order,
    sittings: &[SittingId],
) -> Order {
    let saves = file.folder.saves();
    // Format version 1 has no orders, so there only the dates can tell.
    let is_dated_later = |save: &Header| Some(save.saved_at) > files::changed_at(&file.path);
    if recorded == Order::default() && saves.headers().any(is_dated_later) {
        return recorded;
    }
    let own = saves
        .headers()
        .filter(|it| sittings.contains(&it.run.sitting()));
    own.map(|header| header.order)
        .fold(recorded, Order::max)
        .just_after()
}

/// Whether a run is under way at any keyframe, so that the recording is more than a menu.
fn has_play(
    recording: &Recording,
    environments: &[GameEnvironment],
    progress: &Progress,
) -> Result<bool> {
    for (segment, environment) in recording.segments.iter().zip(environments) {
        for keyframe in segment.timeline.keyframes() {
            progress.check_cancelled()?;
            let instance = environment.resume(keyframe.clone());
            if instance.is_ok_and(|it| it.is_under_way()) {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

impl Progress {
    fn check_cancelled(&self) -> Result<()> {
        match self.is_cancelled.load(Relaxed) {
            true => Err(tr("rescue-postponed")),
            false => Ok(()),
        }
    }
}

impl Target<'_> {
    fn run_at(&self, tick: u64) -> Run {
        let (noted_at, mut run) = self.noted.clone();
        run.revision.step = run
            .revision
            .step
            .saturating_add(tick)
            .saturating_sub(noted_at);
        run
    }

    /// Goes back by [`FAULT_MARGIN`], but not past a save that the player made.
    fn keep_clear_of_the_fault(&mut self, folder: &GameFolder) {
        let (start, run) = &self.noted;
        let saves = folder.saves();
        let own = saves
            .headers()
            .filter(|it| it.run.sitting() == run.sitting());
        let saved_step = own.map(|header| header.run.revision.step).max();
        let saved_tick =
            start.saturating_add(saved_step.unwrap_or(0).saturating_sub(run.revision.step));
        let end = self.segment.end;
        self.tick = end.saturating_sub(FAULT_MARGIN).max(saved_tick).min(end);
    }

    fn ticks_to_play(&self) -> u64 {
        self.tick - self.segment.keyframe_by(self.tick).ticks()
    }

    /// The game at the target's tick. If the game no longer plays as it was recorded, this is the
    /// keyframe before that tick, or `None` if the run began after that keyframe.
    fn reach(&self, progress: &Progress) -> Result<Option<GameInstance>> {
        let keyframe = self.segment.keyframe_by(self.tick);
        let mut instance = self.environment.resume(keyframe.clone())?;
        let was_under_way = instance.is_under_way();
        let has_hashes = !self.environment.stores_differently(keyframe)?;
        let mut checkpoints = self.segment.checkpoints.iter().rev();
        let checkpoint = checkpoints.find(|(tick, _)| has_hashes && *tick <= self.tick);
        let mut is_as_recorded = true;
        while is_as_recorded && instance.ticks() < self.tick {
            progress.check_cancelled()?;
            let start = instance.ticks();
            let next_check = checkpoint
                .map(|(tick, _)| *tick)
                .filter(|tick| *tick > start);
            let stop = next_check
                .unwrap_or(self.tick)
                .min(start + TICKS_BETWEEN_LOOKS);
            is_as_recorded = self.segment.timeline.play(&mut instance, stop).is_ok();
            if let Some((_, hash)) = checkpoint.filter(|(tick, _)| *tick == instance.ticks()) {
                is_as_recorded &= instance.snapshot().is_ok_and(|it| it.hash() == *hash);
            }
            progress.ticks_played.fetch_add(stop - start, Relaxed);
        }
        // With no hash to check against, a run that ends during the replay counts as diverged.
        // Trusting a false end would lose the run.
        is_as_recorded &= has_hashes || !was_under_way || instance.is_under_way();
        match is_as_recorded {
            true => Ok(Some(instance)),
            false if keyframe.ticks() < self.noted.1.first_tick => Ok(None),
            false => self.environment.resume(keyframe.clone()).map(Some),
        }
    }
}
