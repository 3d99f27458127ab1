//! What stops a train or holds it back, and what becomes of signals when the track changes.

use std::collections::{BTreeMap, BTreeSet};

use shortlines::rules::{
    Aspect, Command, Duty, Event, Gate, Junction, Kind, Leg, Obstacle, Order, Post, Railway,
    Refusal, Side, Train,
};

use super::geometry::{CHORD, OVERHANG, SLACK, distance_to};
use super::{driver, train_after};

type Signals = BTreeMap<Post, Aspect>;

/// How far, in cells, a standing train's head may be from what stopped it.
const IN_SIGHT: f32 = 0.3;

fn governs(post: Post, gate: Gate) -> bool {
    match post {
        Post::Crossing(entry) => entry == gate,
        Post::Block(edge) => edge.point() == gate.point(),
    }
}

/// A route up to the end of its second section, with any junctions between the two.
fn first_two_sections<'a>(railway: &Railway, route: &'a [Leg]) -> &'a [Leg] {
    let is_plain = |leg: &Leg| railway.track().junction(leg.cell()).is_none();
    let is_signalled = |gate| railway.plan().posts.iter().any(|&it| governs(it, gate));
    let ends_section = |&end: &usize| {
        let (last, next) = (&route[end - 1], &route[end]);
        is_plain(last) && (!is_plain(next) || is_signalled(next.entry()))
    };
    let end = (1..route.len()).filter(ends_section).nth(1);
    &route[..end.unwrap_or(route.len())]
}

#[test]
fn no_head_passes_a_red_signal_or_a_switch_that_is_set_against_it() {
    let occasions = ["a green crossing", "a green block", "a trailing switch"];
    driver().always(&occasions, |(), moment| {
        for before in moment.before.trains().iter().filter(|_| moment.is_step()) {
            let head = train_after(moment, before.id()).map(Train::head_leg);
            let Some(leg) = head.filter(|&leg| leg != before.head_leg()) else {
                continue;
            };
            assert_eq!(leg.entry(), before.head_leg().onward());
            for (&post, &aspect) in moment.before.signals() {
                if governs(post, leg.entry()) {
                    assert_eq!(aspect, Aspect::Green, "{before:?} passed {post:?}");
                    moment.note(match post {
                        Post::Crossing(_) => "a green crossing",
                        Post::Block(_) => "a green block",
                    });
                }
            }
            if let Some(Junction::Switch { toe, set }) = moment.after.track().junction(leg.cell()) {
                assert_eq!(leg.rail.piece, set, "{before:?}");
                moment.note_if(toe != leg.entry().side, "a trailing switch");
            }
        }
    });
}

#[test]
fn a_standing_train_shows_why_and_takes_orders_unless_it_is_mending() {
    let occasions = [
        "a crossing",
        "a block",
        "a switch",
        "an end",
        "an order",
        "mending",
    ];
    driver().always(&occasions, |(), moment| {
        let railway = moment.after;
        let trains = railway.trains().iter().filter(|train| train.stands());
        for train in trains.filter(|_| moment.is_step() && railway.outcome().is_none()) {
            let (occasion, answer) = match train.duty {
                Duty::Running => (cause_of_stop(railway, train), Ok(())),
                Duty::Held => ("an order", Ok(())),
                Duty::Mending { .. } => ("mending", Err(Refusal::Mending)),
            };
            moment.note(occasion);
            for order in [Order::Forward, Order::Back] {
                assert_eq!(railway.check(&Command::Order(train.id(), order)), answer);
            }
        }
    });
}

/// Checks that the obstacle which the railway names is really there, just ahead of the train.
fn cause_of_stop(railway: &Railway, train: &Train) -> &'static str {
    let (gate, track) = (train.head_leg().onward(), railway.track());
    assert!(
        train.head_point().distance(gate.point()) < IN_SIGHT,
        "{train:?}"
    );
    match railway.obstacle(train) {
        Some(Obstacle::Signal(post)) => {
            assert!(governs(post, gate) && railway.signals()[&post] == Aspect::Red);
            match post {
                Post::Crossing(_) => "a crossing",
                Post::Block(_) => "a block",
            }
        }
        Some(Obstacle::Switch(cell)) => {
            let is_against =
                |it| matches!(it, Junction::Switch { set, .. } if gate.leg(set).is_none());
            assert!(cell == gate.cell && track.junction(cell).is_some_and(is_against));
            "a switch"
        }
        Some(Obstacle::DeadEnd(end)) => {
            assert!(end == gate && !gate.legs().any(|leg| track.has(leg.rail)));
            "an end"
        }
        other => panic!("{train:?} stands for {other:?}"),
    }
}

#[test]
fn signals_keep_their_colour_and_new_ones_are_red_and_never_under_a_train() {
    let occasions = ["a green survivor", "a new signal", "a signal put off"];
    driver().always(
        &occasions,
        |memory: &mut (Signals, BTreeSet<Post>), moment| {
            let (railway, (before, went_while_green)) = (moment.after, memory);
            let is_undo = moment.command() == Some(&Command::Undo);
            let is_work = |event: &Event| matches!(event, Event::Laid(_) | Event::Demolished(_));
            for (post, &aspect) in railway.signals() {
                let Some(&was) = before.get(post) else {
                    // A signal that undo brings back is not a new one.
                    let is_restored = is_undo && went_while_green.contains(post);
                    assert!(aspect == Aspect::Red || is_restored, "{post:?} came green");
                    let gap = distance_to(post.gate().point(), railway.trains());
                    assert!(gap > CHORD * OVERHANG, "{post:?} is under a train");
                    moment.note(if moment.is_step() {
                        "a signal put off"
                    } else {
                        "a new signal"
                    });
                    continue;
                };
                let is_clicked = moment.events.contains(&Event::SignalChanged(*post));
                assert_eq!(was != aspect, is_clicked, "{post:?}");
                if was == Aspect::Green && moment.events.iter().any(is_work) {
                    moment.note("a green survivor");
                }
            }
            before
                .retain(|post, was| *was == Aspect::Green && !railway.signals().contains_key(post));
            went_while_green.extend(before.keys());
            before.clone_from(railway.signals());
        },
    );
}

#[test]
fn a_crossing_has_a_signal_on_each_side_that_no_train_lies_across() {
    driver().always(&["a signal", "a train"], |(), moment| {
        let railway = moment.after;
        let junctions = railway.track().junctions();
        for (cell, _) in junctions.filter(|&(_, it)| it == Junction::Crossing) {
            for gate in Side::ALL.map(|side| cell.gate(side)) {
                if railway.signals().contains_key(&Post::Crossing(gate)) {
                    moment.note("a signal");
                } else {
                    let gap = distance_to(gate.point(), railway.trains());
                    assert!(gap < OVERHANG + SLACK, "{gate:?} has no signal");
                    moment.note("a train");
                }
            }
        }
    });
}

#[test]
fn a_special_train_leaves_by_itself_only_onto_two_free_sections() {
    driver().always(&["other trains about"], |(), moment| {
        let railway = moment.after;
        for event in moment.events.iter().filter(|_| moment.is_step()) {
            let &Event::Departed(from, kind) = event else {
                continue;
            };
            let special = railway.trains().last().unwrap();
            assert_eq!([kind, special.consist.kind], [Kind::Special; 2]);
            let [from, to] = [from, special.consist.to.unwrap()]
                .map(|colour| railway.site(railway.station(colour).unwrap()));
            let route = railway.track().route(from.mouth(), to.shed).unwrap();
            for leg in first_two_sections(railway, &route) {
                let is_junction = railway.track().junction(leg.cell()).is_some();
                let fouls =
                    |it: &Leg| it.rail == leg.rail || is_junction && it.cell() == leg.cell();
                for train in moment.before.trains() {
                    assert!(!train.path().iter().any(fouls), "{train:?} is on {leg:?}");
                    moment.note("other trains about");
                }
            }
        }
    });
}
