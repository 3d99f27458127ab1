//! The table of points, each row played out, and the two ways that a level ends.

use super::*;

#[test]
fn a_delivery_earns_its_wagons_once_twice_or_three_times() {
    for (kind, wagons, points) in [
        (Freight, 1, 1),
        (Freight, 10, 10),
        (Passenger, 1, 2),
        (Passenger, 7, 14),
        (Special, 1, 3),
        (Special, 10, 30),
    ] {
        let mut scene = Scene::line();
        scene.start(Red, kind, wagons, Blue);
        scene.run_until_empty();
        assert_eq!(scene.entries(), [(Cause::Delivery, points)]);
        assert_eq!(scene.score(), 1000 + points);
    }
}

#[test]
fn a_wreck_costs_by_the_wagon_but_a_fixed_sum_for_repair_and_special_trains() {
    for (kind, wagons, cost) in [
        (Freight, 1, 2),
        (Freight, 10, 20),
        (Passenger, 1, 4),
        (Passenger, 9, 36),
        (Repair, 3, 10),
        (Special, 1, 50),
        (Special, 10, 50),
    ] {
        let mut scene = Scene::line();
        scene.start(Red, kind, wagons, Blue);
        scene.start(Blue, Freight, 3, Red);
        scene.run_until_empty();
        assert_eq!(scene.entries(), [(Cause::Wreck, -cost), (Cause::Wreck, -6)]);
        assert_eq!(scene.score(), 1000 - cost - 6);
    }
}

#[test]
fn a_wrong_station_costs_two_for_any_train_but_the_repair_train() {
    for (kind, cost) in [(Freight, 2), (Passenger, 2), (Special, 2), (Repair, 0)] {
        let mut scene = Scene::line();
        scene.start(Red, kind, 3, Green);
        scene.run_until_empty();
        assert_eq!(scene.score(), 1000 - cost);
    }
}

#[test]
fn the_game_ends_at_no_points_or_fewer_and_nothing_moves_after() {
    for (points, outcome) in [
        (3, None),
        (2, Some(Outcome::Lost)),
        (1, Some(Outcome::Lost)),
    ] {
        let mut scene = Scene::with_points(points).with_line();
        scene.start(Red, Freight, 1, Green);
        scene.run_until_empty();
        assert_eq!(scene.outcome(), outcome);
        if outcome.is_some() {
            scene.assert_refused(Command::Send(Blue), Refusal::LevelOver);
            let before = scene.railway.clone();
            assert_eq!((scene.step(), &scene.railway), (vec![], &before));
        }
    }
}

#[test]
fn a_level_is_ten_years_of_five_minutes_and_adds_fifty_whatever_is_under_way() {
    let mut scene = Scene::with_points(1);
    scene.start(Red, Passenger, 10, Blue);
    for year in 1..=10 {
        scene.run(5 * MINUTE - 1);
        assert_eq!((scene.year(), scene.outcome()), (year, None));
        scene.run(1);
        let last = if year < 10 {
            Event::YearBegan
        } else {
            Event::Ended
        };
        assert_eq!(scene.log.last(), Some(&last));
    }
    assert_eq!(
        (scene.outcome(), scene.score()),
        (Some(Outcome::Passed), 51)
    );
}
