//! Refusals, undo and saved games.

use igroteka_sdk::wire;
use shortlines::rules::{Command, Railway, Refusal};

use super::{Change, always};

#[test]
fn a_command_is_refused_as_its_check_foretold_and_then_changes_nothing() {
    let occasions = [
        "under a train",
        "ahead of a train",
        "locked",
        "damaged",
        "occupied",
    ];
    always(&occasions, |(), moment| {
        let Change::Command {
            before,
            command,
            answer,
        } = moment.change
        else {
            return;
        };
        assert_eq!(before.check(command), answer, "{command:?}");
        let Err(refusal) = answer else {
            return assert!(!moment.events.is_empty(), "{command:?} passed unreported");
        };
        assert!(before == moment.railway, "{command:?} left a trace");
        moment.note(match refusal {
            Refusal::UnderTrain => "under a train",
            Refusal::AheadOfTrain => "ahead of a train",
            Refusal::SwitchLocked => "locked",
            Refusal::Damaged => "damaged",
            Refusal::StubOccupied => "occupied",
            _ => "another refusal",
        });
    });
}

#[test]
fn one_undo_takes_a_whole_drag_back_unless_a_train_is_running_onto_it() {
    always(&["a drag undone", "a train"], |(), moment| {
        let Change::Command {
            before,
            command: Command::Lay(rails),
            answer: Ok(()),
        } = moment.change
        else {
            return;
        };
        let mut railway = moment.railway.clone();
        assert!(rails.iter().all(|&rail| railway.track().has(rail)));
        if let Err(refusal) = railway.command(Command::Undo) {
            let moving = railway.trains().iter().filter(|train| !train.stands());
            let mut ahead = moving.flat_map(|it| railway.course(it.head_leg().onward()).legs);
            assert_eq!(refusal, Refusal::AheadOfTrain);
            assert!(ahead.any(|leg| rails.contains(&leg.rail)));
            return moment.note("a train");
        }
        assert_eq!(railway.track(), before.track());
        assert_eq!(railway.plan(), before.plan());
        for (post, aspect) in railway.signals() {
            assert_eq!(before.signals().get(post), Some(aspect), "{post:?}");
        }
        if rails.len() > 1 {
            moment.note("a drag undone");
        }
    });
}

#[test]
fn a_saved_railway_goes_on_exactly_as_the_original() {
    let occasions = ["trains running", "damage"];
    always(&occasions, |loaded: &mut Option<Railway>, moment| {
        let original = moment.railway;
        if let Some(loaded) = loaded {
            let events = match moment.change {
                Change::Step => loaded.step(),
                Change::Command { command, .. } => {
                    loaded.command(command.clone()).unwrap_or_default()
                }
            };
            assert_eq!(events, moment.events);
            assert_eq!(loaded.trains(), original.trains());
        }
        // The player calls for repairs at random, and seldom enough for each copy to run a while.
        let Change::Command {
            command: Command::CallRepair(_),
            ..
        } = moment.change
        else {
            return;
        };
        assert!(loaded.as_ref().is_none_or(|loaded| loaded == original));
        let mut copy: Railway = wire::from_bytes(&wire::to_bytes(original).unwrap()).unwrap();
        assert!(copy.resume() && copy == *original);
        *loaded = Some(copy);
        if original.trains().iter().any(|train| !train.stands()) {
            moment.note("trains running");
        }
        if !original.damage().is_empty() {
            moment.note("damage");
        }
    });
}
