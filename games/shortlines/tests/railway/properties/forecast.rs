//! The forecast of wrecks, against what then happens.

use std::collections::BTreeMap;

use shortlines::rules::{Command, Event, Railway, SECOND, Steps, Threat, TrainId};

use super::{Moment, driver, wrecks};

/// When each train in danger is to be wrecked.
type Fates = BTreeMap<TrainId, Steps>;

fn fates(railway: &Railway) -> Fates {
    let dangers = railway.dangers().into_iter();
    dangers
        .map(|it| (it.train, railway.clock() + it.after))
        .collect()
}

/// Whether anything but the trains' running has changed.
fn is_news(moment: &Moment) -> bool {
    let is_news = |it: &Event| {
        matches!(
            it,
            Event::Departed(..) | Event::Damaged(_) | Event::Mended(_) | Event::StationOpened(_)
        )
    };
    !moment.is_step()
        || moment.events.iter().any(is_news)
        || moment.before.signals() != moment.after.signals()
}

#[test]
fn while_nothing_is_changed_every_foretold_wreck_happens_on_its_step_and_no_other_does() {
    driver().always(&["a wreck", "none"], |foretold: &mut Fates, moment| {
        let now = moment.after.clock();
        if is_news(moment) {
            return *foretold = fates(moment.after);
        }
        let due = foretold.iter().filter(|&(_, &time)| time == now);
        let due = Vec::from_iter(due.map(|(&train, _)| train));
        assert_eq!(
            Vec::from_iter(wrecks(moment).map(|it| it.id())),
            due,
            "at step {now}"
        );
        moment.note(if due.is_empty() { "none" } else { "a wreck" });
    });
}

#[test]
fn a_wreck_that_is_two_seconds_off_can_be_prevented_with_the_red_button() {
    const MOST_PRESSES: usize = 12;
    driver().always(&["a train", "damage"], |(), moment| {
        if !moment.is_step() || !moment.after.clock().is_multiple_of(SECOND / 2) {
            return;
        }
        let dangers = moment.after.dangers();
        let Some(soonest) = dangers.first().filter(|it| it.after >= 2 * SECOND) else {
            return;
        };
        let mut railway = moment.after.clone();
        for _ in 0..MOST_PRESSES {
            if let Some(danger) = railway.dangers().first() {
                let answer = railway.command(Command::Avert(danger.train));
                assert!(
                    answer.is_ok() || railway.outcome().is_some(),
                    "{danger:?}: {answer:?}"
                );
            }
        }
        assert!(railway.dangers().is_empty() || railway.outcome().is_some());
        moment.note(match soonest.threat {
            Threat::Train(_) => "a train",
            Threat::Damage(_) => "damage",
        });
    });
}
