//! The trials that play a run again, and expect the same: from its start, and from its saves.

use igroteka_sdk::{tr, wire};

use super::tested_game::{Appearance, Step, TestedGame, Trace};
use crate::Result;
use crate::plugins::GameInstance;

/// Replays the run in two instances side by side, to expose any state that they share. One is never
/// drawn, to expose drawing that changes the state.
pub fn repeat(tested: &TestedGame, trace: &Trace) -> Result<()> {
    let mut drawn = tested.start(trace.round)?;
    let mut unseen = tested.start(trace.round)?;
    for (step, tick) in trace.steps.iter().zip(1..) {
        trace.round.at(tick, || {
            play(&mut unseen, step)?;
            play(&mut drawn, step)?;
            compare_appearance(&drawn, step)
        })?;
    }
    Ok(())
}

/// Replays the runs in a new worker, since some differences show only between processes.
pub fn repeat_elsewhere(tested: &TestedGame, traces: &[Trace]) -> Result<()> {
    let elsewhere = tested.apart();
    traces.iter().try_for_each(|trace| {
        let mut instance = elsewhere.start(trace.round)?;
        trace.steps.iter().zip(1..).try_for_each(|(step, tick)| {
            let same = play(&mut instance, step).and_then(|()| compare_appearance(&instance, step));
            trace.round.at(tick, || {
                same.map_err(|it| tr("check-elsewhere").with("cause", it))
            })
        })
    })
}

/// Each save is loaded once the run is over, and played as far as the next.
pub fn reload(tested: &TestedGame, trace: &Trace) -> Result<()> {
    for (index, keyframe) in trace.keyframes.iter().enumerate() {
        let start = keyframe.ticks();
        let next = trace.keyframes.get(index + 1);
        let end = next.map_or(trace.steps.len(), |it| it.ticks() as usize);
        let (saved, ahead) = (trace.steps[start as usize - 1..end].split_first())
            .expect("a keyframe follows a step");
        let mut instance = trace.round.at(start, || {
            let loaded = tested.environment.resume(keyframe.clone());
            let instance = loaded.map_err(|cause| tr("check-unloadable").with("cause", cause))?;
            compare_state(&instance, saved)?;
            compare_appearance(&instance, saved).map(|()| instance)
        })?;
        for (step, tick) in ahead.iter().zip(start + 1..) {
            trace.round.at(tick, || {
                let same =
                    play(&mut instance, step).and_then(|()| compare_appearance(&instance, step));
                same.map_err(|it| tr("check-after-load").with("cause", it).with("tick", start))
            })?;
        }
    }
    Ok(())
}

fn play(instance: &mut GameInstance, step: &Step) -> Result<()> {
    let effects = wire::encode(instance.tick(&step.input)?);
    compare_state(instance, step)?;
    expect(effects == step.effects, "check-effects-differ")
}

fn compare_state(instance: &GameInstance, step: &Step) -> Result<()> {
    step.after.map_or(Ok(()), |(state, _)| {
        expect(instance.snapshot()?.hash() == state, "check-state-differs")
    })
}

fn compare_appearance(instance: &GameInstance, step: &Step) -> Result<()> {
    step.after.map_or(Ok(()), |(_, appearance)| {
        expect(
            Appearance::of(instance)?.hash() == appearance,
            "check-sight-differs",
        )
    })
}

fn expect(holds: bool, message: &str) -> Result<()> {
    holds.then_some(()).ok_or_else(|| tr(message))
}
