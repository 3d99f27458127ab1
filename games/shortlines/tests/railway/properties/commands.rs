//! Refusals, undo and saved games.

use igroteka_sdk::property::{Change, reloaded};
use shortlines::rules::{Command, Railway, Refusal};

use super::{Moment, driver};

#[test]
fn a_command_is_refused_as_its_check_foretold_and_then_changes_nothing() {
    let occasions = [
        "under a train",
        "ahead of a train",
        "locked",
        "damaged",
        "occupied",
    ];
    driver().always(&occasions, |(), moment| {
        let Some(command) = moment.command() else {
            return;
        };
        let foretold = moment.before.check(command);
        let Change::Refused(_, &refusal) = moment.change else {
            assert_eq!(foretold, Ok(()), "{command:?}");
            return assert!(!moment.events.is_empty(), "{command:?} passed unreported");
        };
        assert_eq!(foretold, Err(refusal), "{command:?}");
        assert!(moment.before == moment.after, "{command:?} left a trace");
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
    driver().always(&["a drag undone", "a train"], |(), moment| {
        let Change::Accepted(Command::Lay(rails)) = moment.change else {
            return;
        };
        let (before, mut railway) = (moment.before, moment.after.clone());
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
        moment.note_if(rails.len() > 1, "a drag undone");
    });
}

#[test]
fn a_saved_railway_goes_on_exactly_as_the_original() {
    let reload = |moment: &Moment| {
        // The player calls for repairs at random, and seldom enough for each copy to run a while.
        let Some(Command::CallRepair(_)) = moment.command() else {
            return None;
        };
        let mut copy = reloaded(moment.before);
        assert!(copy.resume());
        let is_running = copy.trains().iter().any(|train| !train.stands());
        moment.note_if(is_running, "trains running");
        moment.note_if(!copy.damage().is_empty(), "damage");
        Some(copy)
    };
    driver().saving_changes_nothing(&["trains running", "damage"], reload, Railway::eq);
}
