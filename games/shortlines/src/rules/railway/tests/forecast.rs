//! Foretelling wrecks, preventing them, and leaving the player the time to.

use super::*;

fn head_on() -> (Scene, [TrainId; 2]) {
    let mut scene = Scene::line();
    let trains = [(Red, Blue), (Blue, Red)].map(|(from, to)| scene.start(from, Freight, 3, to));
    (scene, trains)
}

#[test]
fn a_head_on_wreck_is_foretold_to_the_step_and_the_place() {
    let (mut scene, [one, other]) = head_on();
    let dangers = scene.dangers();
    let threats = Vec::from_iter(dangers.iter().map(|it| (it.train, it.threat)));
    assert_eq!(
        threats,
        [(other, Threat::Train(one)), (one, Threat::Train(other))]
    );
    assert_eq!(
        scene.run_until(|scene| scene.trains().is_empty()),
        dangers[0].after
    );
    let is_there = |it: &Event| matches!(it, Event::Wrecked(_, at) if *at == dangers[0].at);
    assert_eq!(scene.log.iter().filter(|it| is_there(it)).count(), 2);
}

#[test]
fn a_red_signal_between_two_trains_means_no_danger_and_turning_it_green_would() {
    let (mut scene, _) = head_on();
    let [post, _] = scene.block_posts();
    scene.obey(Command::ChangeSignal(post));
    assert_eq!(scene.dangers(), []);
    assert_eq!(scene.dangers_from(Command::ChangeSignal(post)).len(), 2);
}

#[test]
fn a_faster_train_is_in_danger_behind_a_slower_one_but_not_the_other_way_round() {
    for (first, second, dangers) in [(Freight, Passenger, 2), (Passenger, Freight, 0)] {
        let mut scene = Scene::line();
        let leader = scene.start(Red, first, 1, Blue);
        scene.run_east_to(leader, -1.5);
        scene.start(Red, second, 1, Blue);
        assert_eq!(scene.dangers().len(), dangers);
    }
}

#[test]
fn damage_endangers_every_train_but_the_repair_train() {
    for (kind, is_endangered) in [(Freight, true), (Special, true), (Repair, false)] {
        let mut scene = Scene::line();
        let rail = scene.break_at(7);
        scene.start(Red, kind, 3, Blue);
        let threat = scene.dangers().first().map(|danger| danger.threat);
        assert_eq!(threat, is_endangered.then_some(Threat::Damage(rail)));
    }
}

#[test]
fn averting_turns_a_green_signal_red_where_there_is_one() {
    let (mut scene, [one, _]) = head_on();
    scene.run(SECOND);
    scene.obey(Command::Avert(one));
    assert_eq!(
        scene.log.last(),
        Some(&Event::SignalChanged(scene.block_posts()[0]))
    );
    scene.run(MINUTE);
    assert_eq!(scene.trains().len(), 2);
    scene.assert_refused(Command::Avert(one), Refusal::NoDanger);
}

#[test]
fn averting_places_a_signal_where_there_is_none_even_beyond_the_limit() {
    let mut scene = Scene::new();
    scene.lay(scene.end(Red), "-----R----R");
    for leg in scene.lay(cell(4, -2).gate(Side::West), &"RL".repeat(11)) {
        _ = scene.command(Command::PlaceSignal(leg.entry()));
    }
    assert_eq!(scene.signals_left(), 0);
    let [one, _] = [(Red, Green), (Green, Red)].map(|(from, to)| scene.start(from, Freight, 3, to));
    scene.run(3 * SECOND);
    scene.obey(Command::Avert(one));
    assert!(matches!(scene.log.last(), Some(Event::SignalPlaced(_))));
    scene.run(MINUTE);
    assert_eq!(scene.trains().len(), 2);
}

#[test]
fn averting_is_the_order_stop_in_a_damaged_section() {
    let mut scene = Scene::line();
    scene.break_at(1);
    let train = scene.start(Red, Freight, 3, Blue);
    scene.run(SECOND);
    scene.obey(Command::Avert(train));
    assert_eq!(scene.log.last(), Some(&Event::Ordered(train, Order::Stop)));
}

#[test]
fn damage_never_strikes_within_four_seconds_of_a_train() {
    let mut strikes = 0;
    for seed in 0..60 {
        let mut scene = Scene::line();
        scene.start(Red, Passenger, 1, Blue);
        scene.run(7 * SECOND);
        (scene.rng, scene.timetable.next_damage) = (Rng::seed_from_u64(seed), Some(0));
        scene.run(1);
        strikes += scene.dangers().len();
        assert!(scene.dangers().iter().all(|it| it.after >= 4 * SECOND - 1));
    }
    assert!((10..60).contains(&strikes), "{strikes}");
}

#[test]
fn a_special_waits_for_a_train_that_is_about_to_run_into_its_first_section() {
    let mut scene = Scene::line();
    scene.lay(scene.end(Green), "L----L");
    scene.lay(scene.end(Red), "R");
    scene.obey(Command::Throw(cell(2, 9)));
    scene.start(Green, Freight, 1, Red);
    for seed in 0..20 * u64::from(SECOND) {
        (scene.rng, scene.timetable.specials_due) = (Rng::seed_from_u64(seed), 1);
        let mut trial = scene.railway.clone();
        trial.clock = SECOND - 1;
        trial.step();
        assert!(trial.dangers().iter().all(|it| it.after >= 4 * SECOND - 1));
        scene.timetable.specials_due = 0;
        scene.run(1);
    }
}
