//! Follows play onto two reels: the one that `--record` asked for, and the present run's own.

use std::fs;
use std::path::{Path, PathBuf};

use igroteka_sdk::TICKS_PER_SECOND;

use super::entry::{SIZE_LIMIT, SegmentCause};
use super::writer::ReplayWriter;
use crate::files::FileError;
use crate::plugins::GameInstance;
use crate::session::Witness;
use crate::snapshot::Keyframe;
use crate::storage::Runs;

/// Past this size a run's recording starts anew, so that a very long run can still be rescued.
const LONGEST_RUN: u64 = SIZE_LIMIT / 2;

/// A run that goes on from an earlier one takes its place as the last only after this many ticks.
const GLANCE: u32 = 5 * TICKS_PER_SECOND;

/// A reel that fails is given up, and play goes on.
#[derive(Default)]
pub struct Recorder {
    asked: Option<Result<ReplayWriter, FileError>>,
    run: Option<Run>,
    /// Why the next take begins.
    cut: SegmentCause,
    failures: Vec<FileError>,
}

struct Run {
    place: Runs,
    /// It is made at the first tick.
    reel: Option<ReplayWriter>,
    /// It is more than a look at the game's menu.
    has_play: bool,
    /// The ticks that it has yet to last, to be more than a glance at a save.
    probation: u32,
}

impl Recorder {
    /// Records everything from now on into a file.
    pub fn record_to(&mut self, path: &Path) -> Result<(), FileError> {
        self.asked = Some(Ok(ReplayWriter::over(path)?));
        Ok(())
    }

    /// Cuts to play that belongs in this place. Another place than before ends the run.
    pub fn follow(&mut self, place: Runs, cut: SegmentCause) {
        if self.run.as_ref().is_none_or(|run| run.place != place) {
            self.end_run();
            self.run = Some(Run {
                place,
                reel: None,
                has_play: false,
                probation: if cut == SegmentCause::Start {
                    0
                } else {
                    GLANCE
                },
            });
        }
        self.cut(cut);
    }

    /// Notes the present state, if a take is running.
    pub fn checkpoint(&mut self, instance: &GameInstance) {
        let asked = self.asked.iter().flatten();
        let mut reels = asked.chain(self.run.iter().flat_map(|run| &run.reel));
        if reels.any(ReplayWriter::is_rolling)
            && let Ok(keyframe) = instance.keyframe()
        {
            self.state(instance, &keyframe);
        }
    }

    /// Ends the take: the next tick does not follow from the last.
    pub fn cut(&mut self, cut: SegmentCause) {
        self.cut = cut;
        self.on_reels(ReplayWriter::end_take);
    }

    /// Notes the state in which a game is left, even if no tick has passed since the last cut.
    pub fn leave(&mut self, instance: &GameInstance) {
        let cut = self.cut;
        self.on_reels(|reel| reel.roll(cut, instance));
        self.checkpoint(instance);
    }

    /// Ends the run, and returns its recording if that is kept.
    pub fn end_run(&mut self) -> Option<PathBuf> {
        self.cut(SegmentCause::Start);
        let run = self.run.take()?;
        let mut reel = run.reel?;
        let is_worth_keeping = run.has_play && run.probation == 0;
        let kept =
            is_worth_keeping.then(|| reel.finish().and_then(|()| run.place.keep(reel.path())));
        match kept {
            Some(Ok(path)) => return Some(path),
            Some(Err(failure)) => self.failures.push(failure),
            None => {}
        }
        discard(reel);
        None
    }

    /// The same, after a panic. That is worth keeping even in a menu.
    pub fn end_crashed_run(&mut self) -> Option<PathBuf> {
        self.run
            .iter_mut()
            .for_each(|run| (run.has_play, run.probation) = (true, 0));
        self.end_run()
    }

    /// Fails if the recording that was asked for is not whole.
    pub fn finish(&mut self) -> Result<(), FileError> {
        self.asked.take().map_or(Ok(()), |reel| reel?.finish())
    }

    pub fn take_failures(&mut self) -> Vec<FileError> {
        std::mem::take(&mut self.failures)
    }

    fn on_reels(&mut self, mut write: impl FnMut(&mut ReplayWriter) -> Result<(), FileError>) {
        if let Some(Ok(reel)) = &mut self.asked
            && let Err(failure) = write(reel)
        {
            self.asked = Some(Err(failure.clone()));
            self.failures.push(failure);
        }
        let reel = self.run.as_mut().and_then(|run| run.reel.as_mut());
        if let Some(Err(failure)) = reel.map(write) {
            self.give_up_run(failure);
        }
    }

    /// What it has written would be taken for an interrupted run, so that goes too.
    fn give_up_run(&mut self, failure: FileError) {
        self.failures.push(failure);
        if let Some(reel) = self.run.take().and_then(|run| run.reel) {
            discard(reel);
        }
    }

    fn load_reel(&mut self) {
        if let Some(run) = self.run.as_mut().filter(|run| run.reel.is_none()) {
            match run.place.begin() {
                Ok((path, file)) => run.reel = Some(ReplayWriter::new(path, file)),
                Err(failure) => self.give_up_run(failure),
            }
        }
    }
}

impl Witness for Recorder {
    fn input(&mut self, instance: &GameInstance, input: &[u8]) {
        self.load_reel();
        self.run
            .iter_mut()
            .for_each(|run| run.probation = run.probation.saturating_sub(1));
        let cut = self.cut;
        self.on_reels(|reel| reel.roll(cut, instance).and_then(|()| reel.tick(input)));
    }

    fn state(&mut self, instance: &GameInstance, keyframe: &Keyframe) {
        self.on_reels(|reel| reel.checkpoint(keyframe));
        if let Some(run) = &mut self.run {
            run.has_play = run.has_play || matches!(instance.summary(), Ok(Some(_)));
            let longest = LONGEST_RUN + keyframe.snapshot.state.len() as u64;
            if let Some(reel) = run.reel.take_if(|reel| reel.size() > longest) {
                discard(reel);
            }
        }
    }
}

/// A file that will not go is met again as an interrupted run, which does no harm.
fn discard(reel: ReplayWriter) {
    let _ = fs::remove_file(reel.path());
}
