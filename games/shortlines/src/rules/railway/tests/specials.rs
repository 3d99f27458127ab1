//! Special trains: when one may leave, and what spoils it.

use super::*;

/// The stations from which a special train leaves, given many chances.
fn origins(scene: &Scene) -> Vec<Colour> {
    let leave = |seed| {
        let mut railway = scene.railway.clone();
        (railway.rng, railway.timetable.specials_due) = (Rng::seed_from_u64(seed), 1);
        let mut events = (0..SECOND).flat_map(|_| railway.step());
        events.find_map(|event| match event {
            Event::Departed(from, Special) => Some(from),
            _ => None,
        })
    };
    let mut origins = Vec::from_iter((0..20).filter_map(leave));
    origins.sort();
    origins.dedup();
    origins
}

#[test]
fn a_special_leaves_by_itself_with_no_flag_once_there_is_a_route() {
    let mut scene = Scene::new();
    scene.timetable.specials_due = 1;
    scene.run(MINUTE);
    assert_eq!(scene.log, []);
    scene = scene.with_line();
    scene.run(SECOND);
    assert!(matches!(scene.log[..], [Event::Departed(_, Special)]));
    scene.run_until_empty();
    scene.run(MINUTE);
    assert_eq!(scene.entries().len(), 1, "only one was due");
}

#[test]
fn red_signals_and_switches_set_against_it_do_not_keep_it_in() {
    let mut scene = Scene::new();
    scene.lay(scene.end(Red), RED_TO_BLUE);
    scene.lay(scene.end(Red), "R");
    scene.obey(Command::Throw(cell(-3, 9)));
    assert_eq!(origins(&scene), [Red, Blue]);
}

#[test]
fn a_train_in_either_of_the_first_two_sections_keeps_it_in_but_not_one_in_the_third() {
    for (signal, expected) in [(0, vec![Blue]), (1, vec![])] {
        let mut scene = Scene::line();
        scene.obey(Command::ChangeSignal(scene.block_posts()[signal]));
        let train = scene.start(Red, Freight, 1, Blue);
        scene.run_until_standing(train);
        assert_eq!(origins(&scene), expected);
    }
}

#[test]
fn a_route_of_one_section_needs_only_that_one_free() {
    let mut scene = Scene::new();
    scene.lay(scene.end(Red), "-----R----R");
    assert_eq!(origins(&scene), [Red, Green]);
    let train = scene.start(Red, Freight, 1, Green);
    scene.run_east_to(train, 0.0);
    assert_eq!(origins(&scene), []);
}

#[test]
fn a_special_that_has_stopped_for_a_moment_earns_nothing() {
    let mut scene = Scene::line();
    let [post, _] = scene.block_posts();
    scene.obey(Command::ChangeSignal(post));
    let train = scene.start(Red, Special, 5, Blue);
    scene.run_until_standing(train);
    scene.obey(Command::ChangeSignal(post));
    scene.run_until_empty();
    assert_eq!(scene.entries(), [(Cause::Forfeit, 0)]);
}

#[test]
fn a_special_that_only_slowed_earns_in_full() {
    let mut scene = Scene::line();
    let [post, _] = scene.block_posts();
    scene.obey(Command::ChangeSignal(post));
    let train = scene.start(Red, Special, 5, Blue);
    scene.run_east_to(train, post.gate().point().x - 0.27);
    assert!(scene.the(train).speed < 40);
    scene.obey(Command::ChangeSignal(post));
    scene.run_until_empty();
    assert_eq!(scene.entries(), [(Cause::Delivery, 15)]);
}

#[test]
fn a_special_that_reached_a_wrong_station_earns_nothing_at_the_right_one() {
    let mut scene = Scene::line();
    scene.start(Red, Special, 5, Red);
    scene.run_until_empty();
    scene.obey(Command::Send(Blue));
    scene.run_until_empty();
    assert_eq!(
        scene.entries(),
        [(Cause::WrongStation, -2), (Cause::Forfeit, 0)]
    );
}

#[test]
fn a_train_that_comes_in_over_the_switch_between_those_sections_keeps_it_in_too() {
    let mut scene = Scene::line();
    scene.lay(scene.end(Green), "L----L");
    scene.obey(Command::Throw(cell(2, 9)));
    let train = scene.start(Green, Freight, 1, Red);
    scene.run_until(|scene| scene.the(train).head_leg().cell() == cell(2, 9));
    scene.trains[0].obey(Order::Stop);
    scene.trains[0].speed = 0;
    assert_eq!(origins(&scene), []);
}
