//! Forward, Stop and Back.

use super::*;

/// A train that stands at the first signal of the line.
fn at_a_signal(wagons: u8) -> (Scene, TrainId, Post) {
    let mut scene = Scene::line();
    let [post, _] = scene.block_posts();
    scene.obey(Command::ChangeSignal(post));
    let train = scene.start(Red, Freight, wagons, Blue);
    scene.run_until_standing(train);
    (scene, train, post)
}

#[test]
fn a_moving_train_on_sound_track_takes_no_order() {
    let mut scene = Scene::line();
    let train = scene.start(Red, Freight, 1, Blue);
    scene.run(1);
    scene.assert_refused(Command::Order(train, Order::Back), Refusal::StillMoving);
    scene.assert_refused(Command::Order(train, Order::Forward), Refusal::StillMoving);
    scene.assert_refused(Command::Order(train, Order::Stop), Refusal::NoDamageHere);
    scene.assert_refused(Command::Order(TrainId(99), Order::Stop), Refusal::NoTrain);
}

#[test]
fn stop_holds_a_standing_train_at_green_until_forward() {
    let (mut scene, train, post) = at_a_signal(1);
    scene.obey(Command::Order(train, Order::Stop));
    scene.assert_refused(Command::Order(train, Order::Stop), Refusal::AlreadyHeld);
    scene.obey(Command::ChangeSignal(post));
    scene.run(MINUTE);
    assert!(scene.the(train).stands());
    scene.obey(Command::Order(train, Order::Forward));
    scene.run_until_empty();
    assert_eq!(scene.entries(), [(Cause::Delivery, 1)]);
}

#[test]
fn forward_does_not_take_a_train_past_a_red_signal() {
    let (mut scene, train, _) = at_a_signal(1);
    let head = scene.the(train).head_point();
    scene.obey(Command::Order(train, Order::Forward));
    scene.run(SECOND);
    assert_eq!(scene.the(train).head_point(), head);
}

#[test]
fn going_back_moves_no_vehicle_and_makes_the_last_wagon_the_head() {
    let (mut scene, train, _) = at_a_signal(5);
    let (before, x) = (scene.the(train).clone(), scene.the(train).head_point().x);
    scene.obey(Command::Order(train, Order::Back));
    for (old, new) in before.vehicles().zip(scene.the(train).vehicles()) {
        assert!(old.middle().abs_diff_eq(new.middle(), 1e-4));
        assert!(old.heading().abs_diff_eq(new.heading(), 1e-3));
    }
    scene.assert_head_at(train, x - 4.0, 9.0);
}

#[test]
fn a_train_that_backs_stops_its_last_wagon_short_and_forward_turns_it_again() {
    let (mut scene, train, _) = at_a_signal(2);
    scene.obey(Command::Demolish(vec![cell(-3, 9).rail(Piece::EastWest)]));
    scene.obey(Command::Order(train, Order::Back));
    scene.run_until_standing(train);
    scene.assert_head_at(train, -2.25, 9.0);
    scene.obey(Command::Order(train, Order::Back));
    scene.run(SECOND);
    scene.assert_head_at(train, -2.25, 9.0);
    scene.obey(Command::Order(train, Order::Forward));
    scene.run_until_standing(train);
    assert!(scene.the(train).head_point().x > 4.0 && !scene.the(train).backwards);
}

#[test]
fn back_draws_a_train_that_is_partly_out_into_its_station_as_a_wrong_one() {
    let mut scene = Scene::new();
    let train = scene.start(Red, Freight, 10, Blue);
    scene.run_until_standing(train);
    assert!(scene.the(train).vehicles().last().unwrap().indoors > 0.0);
    scene.obey(Command::Order(train, Order::Back));
    scene.run_until_empty();
    assert_eq!(scene.entries(), [(Cause::WrongStation, -2)]);
    assert_eq!(scene.flags(Red), [Some(Blue)]);
}

#[test]
fn a_train_that_meets_its_own_tail_on_a_locked_switch_can_back_out() {
    let mut scene = Scene::new();
    scene.lay(scene.end(Red), "----RRRL");
    let train = scene.start(Red, Freight, 10, Blue);
    scene.run_until_standing(train);
    assert_eq!(
        scene.obstacle(scene.the(train)),
        Some(Obstacle::Switch(cell(0, 9)))
    );
    scene.assert_refused(Command::Throw(cell(0, 9)), Refusal::SwitchLocked);
    scene.obey(Command::Order(train, Order::Back));
    scene.run_until_empty();
    assert_eq!(scene.entries(), [(Cause::WrongStation, -2)]);
}

#[test]
fn stop_works_once_the_head_is_in_the_damaged_section_and_halts_short_of_the_damage() {
    let mut scene = Scene::line();
    let [post, _] = scene.block_posts();
    let edge = post.gate().point().x;
    scene.break_at(edge.ceil() as i16 + 2);
    let train = scene.start(Red, Passenger, 3, Blue);
    scene.run_east_to(train, edge - 0.03);
    scene.assert_refused(Command::Order(train, Order::Stop), Refusal::NoDamageHere);
    assert!(!scene.log.contains(&Event::Endangered(train)));
    scene.run_east_to(train, edge);
    assert_eq!(scene.log.last(), Some(&Event::Endangered(train)));

    // Even a second's hesitation is in good time.
    scene.run(SECOND);
    scene.obey(Command::Order(train, Order::Stop));
    scene.run(1);
    scene.assert_refused(Command::Order(train, Order::Back), Refusal::StillMoving);
    scene.run(MINUTE);
    assert!(scene.the(train).stands() && !scene.is_in_danger(scene.the(train)));
    assert_eq!(scene.entries(), []);
}

#[test]
fn a_stop_that_comes_too_late_does_not_save_the_train() {
    let mut scene = Scene::line();
    scene.break_at(2);
    let train = scene.start(Red, Passenger, 3, Blue);
    scene.run_east_to(train, 1.7);
    scene.obey(Command::Order(train, Order::Stop));
    scene.run_until_empty();
    assert_eq!(scene.entries(), [(Cause::Wreck, -12)]);
}

#[test]
fn a_train_that_is_sent_or_ordered_towards_damage_in_its_section_is_warned_of() {
    let mut scene = Scene::line();
    scene.break_at(2);
    let train = scene.start(Red, Freight, 1, Blue);
    assert_eq!(scene.log.last(), Some(&Event::Endangered(train)));
    for (order, is_warned) in [(Order::Forward, true), (Order::Back, false)] {
        scene.run(SECOND);
        scene.obey(Command::Order(train, Order::Stop));
        scene.run_until_standing(train);
        scene.obey(Command::Order(train, order));
        assert_eq!(
            scene.log.last() == Some(&Event::Endangered(train)),
            is_warned
        );
    }
}
