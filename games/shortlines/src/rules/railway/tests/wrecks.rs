//! Trains that touch, and trains that only seem to.

use super::*;

/// Red's line and Green's, which turns north and crosses it at (2, 9).
fn crossing() -> Scene {
    let mut scene = Scene::new();
    scene.lay(scene.end(Red), "----------------");
    scene.lay(scene.end(Green), "L--------------");
    scene.clear_signals();
    scene
}

#[test]
fn trains_that_meet_head_on_at_the_highest_speed_are_wrecked_whatever_the_timing() {
    for delay in 0..25 {
        let mut scene = Scene::line();
        scene.figures.speed.passenger.0 = 200;
        scene.start(Red, Passenger, 1, Blue);
        scene.run(delay);
        scene.start(Blue, Passenger, 2, Red);
        scene.run_until_empty();
        assert_eq!(scene.entries(), [(Cause::Wreck, -4), (Cause::Wreck, -8)]);
    }
}

#[test]
fn a_train_that_runs_into_the_back_of_another_wrecks_both_and_the_line_is_clear_again() {
    let mut scene = Scene::line();
    let slow = scene.start(Red, Freight, 1, Blue);
    scene.run_east_to(slow, -2.0);
    scene.start(Red, Passenger, 1, Blue);
    scene.run_until_empty();
    assert_eq!(scene.entries(), [(Cause::Wreck, -2), (Cause::Wreck, -4)]);
    scene.start(Red, Freight, 1, Blue);
    scene.run_until_empty();
    assert_eq!(scene.entries(), [(Cause::Delivery, 1)]);
}

#[test]
fn trains_on_a_crossing_together_are_wrecked_and_one_after_the_other_are_not() {
    for (delay, wrecks) in [(0, 2), (SECOND, 2), (3 * SECOND, 0)] {
        let mut scene = crossing();
        scene.start(Green, Freight, 2, Blue);
        scene.run(delay);
        scene.start(Red, Freight, 2, Blue);
        scene.run(MINUTE);
        assert_eq!(scene.entries(), vec![(Cause::Wreck, -4); wrecks], "{delay}");
    }
}

#[test]
fn a_train_passes_one_that_waits_at_a_crossings_signal() {
    let mut scene = crossing();
    scene.obey(Command::ChangeSignal(Post::Crossing(
        cell(2, 9).gate(Side::South),
    )));
    scene.start(Green, Freight, 2, Blue);
    scene.start(Red, Freight, 10, Blue);
    scene.run(MINUTE);
    assert_eq!((scene.entries(), scene.trains().len()), (vec![], 2));
}

#[test]
fn a_train_that_crosses_its_own_tail_is_wrecked_once_and_a_short_one_gets_round() {
    for (wagons, entries) in [(10, vec![(Cause::Wreck, -20)]), (2, vec![])] {
        let mut scene = Scene::new();
        scene.lay(scene.end(Red), "----RRR----");
        scene.clear_signals();
        scene.start(Red, Freight, wagons, Blue);
        scene.run(MINUTE);
        assert_eq!(scene.entries(), entries);
    }
}

#[test]
fn trains_on_opposite_arcs_of_a_cell_never_touch() {
    let mut scene = Scene::new();
    scene.lay(scene.end(Red), "-----L--");
    scene.lay(scene.end(Green), "L----R--");
    let trains = [Red, Green].map(|from| scene.start(from, Freight, 6, Blue));
    scene.run(MINUTE);
    for train in trains {
        assert!(
            scene
                .the(train)
                .path()
                .iter()
                .any(|leg| leg.cell() == cell(2, 9))
        );
    }
}

#[test]
fn trains_on_the_two_sides_of_a_signal_never_touch() {
    let mut scene = Scene::line();
    let [post, _] = scene.block_posts();
    let late = scene.start(Red, Freight, 1, Blue);
    scene.run_east_to(late, post.gate().point().x - 0.02);
    scene.obey(Command::ChangeSignal(post));
    let facing = scene.start(Blue, Passenger, 1, Red);
    scene.run(MINUTE);
    assert!(scene.the(late).stands());
    scene.assert_head_at(facing, post.gate().point().x + 0.25, 9.0);
}

#[test]
fn damage_wrecks_a_train_just_short_of_its_middle_from_either_side() {
    for from in [Red, Blue] {
        let mut scene = Scene::line();
        let middle = scene.break_at(5).middle();
        let train = scene.start(from, Freight, 1, Green);
        scene.run_until(|scene| scene.the(train).head_point().distance(middle) < 0.18);
        assert!(scene.run_until(|scene| scene.trains().is_empty()) <= 3);
    }
}
