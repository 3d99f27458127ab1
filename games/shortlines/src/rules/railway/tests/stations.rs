//! Masters, flags and queues.

use super::*;

#[test]
fn each_destination_has_one_flag_which_stays_until_its_last_train_has_left() {
    let mut scene = Scene::line();
    for to in [Blue, Green, Blue] {
        scene.ready(Red, Freight, 1, to);
    }
    assert_eq!(scene.flags(Red), [Some(Blue), Some(Green)]);
    for left in [&[Some(Green), Some(Blue)][..], &[Some(Green)]] {
        scene.obey(Command::SendFlagged(Red, Some(Blue)));
        assert_eq!(scene.flags(Red), left);
        scene.run_until_empty();
    }
    scene.assert_refused(Command::SendFlagged(Red, Some(Blue)), Refusal::NoTrainReady);
}

#[test]
fn the_master_sends_the_longest_waiting_and_a_flag_the_oldest_of_its_colour() {
    let queue = |scene: &mut Scene| [Green, Blue, Blue].map(|to| scene.ready(Red, Freight, 1, to));
    for (command, place) in [
        (Command::Send(Red), 0),
        (Command::SendFlagged(Red, Some(Blue)), 1),
    ] {
        let mut scene = Scene::line();
        let trains = queue(&mut scene);
        scene.obey(command);
        assert_eq!(
            Vec::from_iter(scene.trains().iter().map(Train::id)),
            [trains[place]]
        );
    }
}

#[test]
fn nothing_leaves_a_station_that_has_no_train_or_has_not_appeared() {
    let mut scene = Scene::line();
    scene.assert_refused(Command::Send(Red), Refusal::NoTrainReady);
    scene.assert_refused(Command::Send(Colour::Brown), Refusal::NoStation);
    scene.assert_refused(Command::CallRepair(Colour::Brown), Refusal::NoStation);
}

#[test]
fn no_train_leaves_while_one_is_on_the_stub_going_out_or_coming_in() {
    let mut scene = Scene::line();
    let first = scene.start(Red, Freight, 2, Blue);
    scene.ready(Red, Freight, 1, Blue);
    scene.ready(Blue, Freight, 1, Red);
    scene.assert_refused(Command::Send(Red), Refusal::StubOccupied);
    scene.run_east_to(first, -1.6);
    scene.assert_refused(Command::SendFlagged(Red, Some(Blue)), Refusal::StubOccupied);
    scene.run_east_to(first, -1.5);
    assert_eq!(scene.check(&Command::Send(Red)), Ok(()));
    scene.run_until(|scene| scene.the(first).head_point().y < -2.5);
    scene.assert_refused(Command::Send(Blue), Refusal::StubOccupied);
}

#[test]
fn a_train_is_scored_when_its_last_wagon_is_in() {
    let mut scene = Scene::line();
    let train = scene.start(Red, Freight, 4, Blue);
    let last = |scene: &Scene| scene.the(train).vehicles().last().unwrap();
    scene.run_until(|scene| last(scene).middle().y < -4.8);
    assert_eq!(scene.entries(), []);
    scene.run(3);
    assert_eq!(
        (scene.entries(), scene.trains().len()),
        (vec![(Cause::Delivery, 4)], 0)
    );
}

#[test]
fn a_train_at_a_wrong_station_is_newly_ready_there() {
    let mut scene = Scene::line();
    let train = scene.ready(Red, Passenger, 7, Green);
    scene.run(MINUTE);
    scene.obey(Command::Send(Red));
    scene.run_until_empty();
    assert_eq!(scene.log.last(), Some(&Event::Ready(Blue)));
    assert_eq!(scene.entries(), [(Cause::WrongStation, -2)]);
    let [Waiting { consist, waited }] = scene.station(Blue).unwrap().queue[..] else {
        panic!("one train waits");
    };
    assert_eq!(
        (consist.id, consist.wagons, consist.to, waited),
        (train, 7, Some(Green), 0)
    );
}

#[test]
fn each_train_costs_a_point_at_two_minutes_and_at_every_minute_after() {
    let mut scene = Scene::new();
    scene.ready(Red, Freight, 1, Blue);
    scene.run(SECOND);
    scene.ready(Red, Passenger, 9, Blue);
    let mut fined_at = Vec::new();
    while scene.clock() < 4 * MINUTE + SECOND {
        scene.run(1);
        for entry in scene.entries() {
            assert_eq!(entry, (Cause::Delay, -1));
            fined_at.push(scene.clock());
        }
    }
    assert_eq!(
        fined_at,
        [120, 121, 180, 181, 240, 241].map(|it| it * SECOND)
    );
}

#[test]
fn the_countdown_runs_to_the_next_fine_and_a_train_is_late_after_a_minute() {
    let consist = Scene::new().consist(Freight, 1, Some(Blue));
    for (waited, left, late) in [
        (0, 120, false),
        (59, 61, false),
        (60, 60, true),
        (130, 50, true),
    ] {
        let waited = waited * SECOND;
        let train = Waiting { consist, waited };
        assert_eq!(
            (train.until_fine(MINUTE), train.is_late(MINUTE)),
            (left * SECOND, late)
        );
    }
}
