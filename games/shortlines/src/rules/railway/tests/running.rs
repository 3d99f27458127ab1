//! How trains move, and what they stop for by themselves.

use super::*;

#[test]
fn a_train_gathers_speed_and_then_cruises() {
    let mut scene = Scene::line();
    let train = scene.start(Red, Freight, 3, Blue);
    let speeds = Vec::from_iter((0..5).map(|_| {
        scene.run(40);
        scene.the(train).speed
    }));
    assert_eq!(speeds, [40, 80, 110, 110, 110]);
}

#[test]
fn a_passenger_train_is_somewhat_faster_than_freight() {
    let [freight, passenger] = [Freight, Passenger].map(|kind| {
        let mut scene = Scene::line();
        scene.start(Red, kind, 3, Blue);
        scene.run_until(|scene| scene.trains().is_empty()) as f32
    });
    assert!((1.1..1.5).contains(&(freight / passenger)));
}

#[test]
fn a_train_brakes_for_a_red_signal_and_goes_on_at_green() {
    let mut scene = Scene::line();
    let [post, _] = scene.block_posts();
    scene.obey(Command::ChangeSignal(post));
    let train = scene.start(Red, Passenger, 3, Blue);
    let mut hardest = 0;
    scene.run(1);
    while let speed @ 1.. = scene.the(train).speed {
        scene.run(1);
        hardest = hardest.max(speed - scene.the(train).speed);
    }
    assert!(hardest <= 8, "it lost {hardest} of its 140 in one step");
    scene.run(MINUTE);
    scene.assert_head_at(train, post.gate().point().x - 0.25, 9.0);
    scene.obey(Command::ChangeSignal(post));
    scene.run_until_empty();
    assert_eq!(scene.entries(), [(Cause::Delivery, 6)]);
}

#[test]
fn a_signal_stops_a_train_at_any_distance_but_not_once_its_head_has_passed() {
    for (beyond, stops) in [(-0.03, true), (0.0, false)] {
        let mut scene = Scene::line();
        let [post, _] = scene.block_posts();
        let (train, x) = (scene.start(Red, Passenger, 3, Blue), post.gate().point().x);
        scene.run_east_to(train, x + beyond);
        scene.obey(Command::ChangeSignal(post));
        scene.run(SECOND);
        assert_eq!(scene.the(train).stands(), stops);
        assert_eq!(scene.the(train).head_point().x <= x, stops);
    }
}

#[test]
fn a_train_waits_outside_a_switch_that_is_set_against_it_until_it_is_thrown() {
    let mut scene = Scene::line();
    scene.lay(cell(0, 9).gate(Side::South), "R");
    scene.clear_signals();
    scene.obey(Command::Throw(cell(0, 9)));
    let train = scene.start(Red, Freight, 1, Blue);
    scene.run_until_standing(train);
    scene.assert_head_at(train, -0.75, 9.0);
    assert_eq!(
        scene.obstacle(scene.the(train)),
        Some(Obstacle::Switch(cell(0, 9)))
    );
    scene.obey(Command::Throw(cell(0, 9)));
    scene.run_until_empty();
    assert_eq!(scene.entries(), [(Cause::Delivery, 1)]);
}

#[test]
fn a_train_stops_safely_at_a_dead_end_and_goes_on_when_the_line_does() {
    let mut scene = Scene::new();
    let train = scene.start(Red, Passenger, 10, Blue);
    scene.run(MINUTE);
    scene.assert_head_at(train, -3.75, 9.0);
    assert_eq!(
        scene.obstacle(scene.the(train)),
        Some(Obstacle::DeadEnd(scene.end(Red)))
    );
    scene = scene.with_line();
    scene.run_until_empty();
    assert_eq!(scene.entries(), [(Cause::Delivery, 20)]);
}

#[test]
fn on_the_tightest_curves_wagons_keep_to_the_rails_and_apart_both_ways() {
    let mut scene = Scene::new();
    let legs = scene.lay(scene.end(Red), "--LRRLLRRLLRRLLRR");
    let on_rails = Vec::from_iter(
        (legs.iter()).flat_map(|leg| (0..=100).map(|it| leg.point(leg.length() * it / 100))),
    );
    let train = scene.start(Red, Freight, 10, Blue);
    scene.run_until_standing(train);
    scene.obey(Command::Order(train, Order::Back));
    for _ in 0..3 * SECOND {
        scene.run(1);
        let vehicles = Vec::from_iter(scene.the(train).vehicles());
        for bogie in vehicles.iter().flat_map(|vehicle| vehicle.bogies) {
            assert!(on_rails.iter().any(|point| point.distance(bogie) < 0.006));
        }
        for pair in vehicles.windows(2) {
            assert!((0.55..0.67).contains(&pair[0].middle().distance(pair[1].middle())));
        }
    }
}

#[test]
fn the_course_follows_the_switches_through_red_signals_and_ends_in_a_ring() {
    let mut scene = Scene::new();
    let legs = scene.lay(scene.end(Red), RED_TO_BLUE);
    let course = scene.course(scene.end(Red));
    assert_eq!(
        (&course.legs[..legs.len()], course.end),
        (&legs[..], Next::Station(Blue))
    );
    let ring = scene.lay(cell(5, 5).gate(Side::West), "RRRR");
    assert_eq!(scene.course(ring[0].entry()).legs, ring);
}

#[test]
fn every_vehicle_faces_along_the_track() {
    let mut scene = Scene::line();
    let train = scene.start(Blue, Freight, 3, Red);
    scene.run(5 * SECOND);
    assert!(
        scene
            .the(train)
            .vehicles()
            .all(|it| it.heading().abs_diff_eq(Vec2::Y, 1e-4))
    );
}

#[test]
fn a_loaded_railway_is_refused_if_a_train_is_off_its_track_or_a_station_off_the_field() {
    let mut scene = Scene::line();
    scene.start(Red, Freight, 3, Blue);
    scene.run(5 * SECOND);
    assert!(scene.resume());
    let spoilers: [fn(&mut Railway); 5] = [
        |it| it.track.lift(it.trains[0].head_leg().rail),
        |it| it.trains[0].consist.wagons = 11,
        |it| it.trains[0].speed = -1,
        |it| it.stations[0].site = 6,
        |it| it.field.sites[0].stub.clear(),
    ];
    for spoil in spoilers {
        let mut railway = scene.railway.clone();
        spoil(&mut railway);
        assert!(!railway.resume());
    }
}
