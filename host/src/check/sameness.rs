//! The trials that play a run again, and expect the same: from its start, and from its saves.

use igroteka_sdk::{tr, wire};

use super::subject::{Sight, Step, Subject, Trace};
use crate::Result;
use crate::session::Machine;

/// Two games play side by side, so that whatever they share shows. One of them is never drawn.
pub fn repeat(subject: &Subject, trace: &Trace) -> Result<()> {
    let mut drawn = subject.start(trace.bout)?;
    let mut unseen = subject.start(trace.bout)?;
    for (step, tick) in trace.steps.iter().zip(1..) {
        trace.bout.at(tick, || {
            play(&mut unseen, step)?;
            play(&mut drawn, step)?;
            compare_sight(&drawn, step)
        })?;
    }
    Ok(())
}

/// Each save is loaded once the run is over, and played as far as the next.
pub fn reload(subject: &Subject, trace: &Trace) -> Result<()> {
    for (index, keyframe) in trace.keyframes.iter().enumerate() {
        let start = keyframe.ticks();
        let next = trace.keyframes.get(index + 1);
        let end = next.map_or(trace.steps.len(), |it| it.ticks() as usize);
        let (saved, ahead) = (trace.steps[start as usize - 1..end].split_first())
            .expect("a keyframe follows a step");
        let mut machine = trace.bout.at(start, || {
            let loaded = subject.surroundings.resume(keyframe.clone());
            let machine = loaded.map_err(|cause| tr("check-unloadable").with("cause", cause))?;
            compare_state(&machine, saved)?;
            compare_sight(&machine, saved).map(|()| machine)
        })?;
        for (step, tick) in ahead.iter().zip(start + 1..) {
            trace.bout.at(tick, || {
                let same = play(&mut machine, step).and_then(|()| compare_sight(&machine, step));
                same.map_err(|it| tr("check-after-load").with("cause", it).with("tick", start))
            })?;
        }
    }
    Ok(())
}

fn play(machine: &mut Machine, step: &Step) -> Result<()> {
    let effects = wire::encode(machine.tick(&step.input)?);
    compare_state(machine, step)?;
    expect(effects == step.effects, "check-effects-differ")
}

fn compare_state(machine: &Machine, step: &Step) -> Result<()> {
    step.after.map_or(Ok(()), |(state, _)| {
        expect(machine.snapshot()?.hash() == state, "check-state-differs")
    })
}

fn compare_sight(machine: &Machine, step: &Step) -> Result<()> {
    step.after.map_or(Ok(()), |(_, sight)| {
        expect(Sight::of(machine)?.hash() == sight, "check-sight-differs")
    })
}

fn expect(holds: bool, message: &str) -> Result<()> {
    holds.then_some(()).ok_or_else(|| tr(message))
}
