//! Damage, and the train that mends it.

use super::*;

#[test]
fn damage_keeps_two_cells_from_a_sections_ends_and_off_stubs_and_shared_cells() {
    let mut scene = Scene::new();
    scene.field.sites[0].stub = path(scene.field.sites[0].mouth(), "---");
    scene.track.lay(cell(-3, 9).rail(Piece::EastWest)).unwrap();
    scene.lay(scene.end(Red), "--LR---");
    scene.obey(Command::Lay(vec![cell(0, 9).rail(Piece::EastSouth)]));
    let mut spots = Vec::from_iter(scene.weak_spots().iter().map(|rail| rail.cell));
    spots.sort();
    assert_eq!(spots, [cell(-2, 9), cell(-1, 9), cell(0, 8), cell(1, 8)]);
}

#[test]
fn damage_waits_for_a_section_with_no_train_and_is_announced() {
    let mut scene = Scene::new();
    scene.lay(scene.end(Red), "--------");
    let train = scene.start(Red, Freight, 1, Blue);
    scene.timetable.next_damage = Some(0);
    scene.run(MINUTE);
    assert_eq!(scene.damage.len(), 0);
    scene.obey(Command::Order(train, Order::Back));
    scene.run_until(|scene| !scene.damage.is_empty());
    assert!(scene.trains().is_empty());
    assert_eq!(
        scene.log.last(),
        Some(&Event::Damaged(*scene.damage.first().unwrap()))
    );
}

#[test]
fn a_called_train_queues_under_a_black_flag_at_any_station() {
    for station in [Red, Green, Blue] {
        let mut scene = Scene::new();
        scene.obey(Command::CallRepair(station));
        assert_eq!(scene.log.last(), Some(&Event::Ready(station)));
        assert_eq!(scene.flags(station), [None]);
        assert_eq!(scene.entries(), [(Cause::RepairCall, -3)]);
        scene.obey(Command::SendFlagged(station, None));
        let Consist { kind, wagons, .. } = scene.trains()[0].consist;
        assert_eq!((kind, wagons), (Repair, 3));
    }
}

#[test]
fn a_needless_call_that_would_end_the_game_is_refused() {
    Scene::with_points(3).assert_refused(Command::CallRepair(Red), Refusal::CannotAfford);
    let mut scene = Scene::with_points(4);
    scene.obey(Command::CallRepair(Red));
    assert_eq!(scene.score(), 1);
}

#[test]
fn with_damage_the_last_points_get_a_repair_train_on_credit_which_is_paid_later() {
    let mut scene = Scene::with_points(3).with_line();
    scene.break_at(1);
    scene.obey(Command::CallRepair(Red));
    scene.assert_refused(Command::CallRepair(Red), Refusal::CannotAfford);
    scene.obey(Command::Send(Red));
    scene.run_until(|scene| scene.damage.is_empty());
    scene.obey(Command::Order(scene.trains[0].id(), Order::Back));
    scene.run_until_empty();
    assert_eq!(scene.score(), 3);
    scene.start(Red, Freight, 5, Blue);
    scene.run_until_empty();
    assert_eq!(
        scene.entries(),
        [(Cause::Delivery, 5), (Cause::RepairCall, -3)]
    );
}

#[test]
fn the_depot_is_the_nearest_station_with_no_train_between_it_and_the_damage() {
    let mut scene = Scene::line();
    let depot = |scene: &Scene| scene.depot().map(|station| station.colour);
    assert_eq!(depot(&scene), None);
    scene.break_at(3);
    assert_eq!(depot(&scene), Some(Red));
    let train = scene.start(Red, Freight, 1, Blue);
    scene.run_east_to(train, 0.0);
    assert_eq!(depot(&scene), Some(Blue));
}

#[test]
fn damage_spares_track_that_no_train_can_get_to() {
    let mut scene = Scene::new();
    scene.lay(Scene::edge(0), "--------");
    assert_eq!(scene.weak_spots(), []);
    scene.lay(scene.end(Red), "---");
    assert!(
        scene
            .weak_spots()
            .contains(&cell(4, 9).rail(Piece::EastWest))
    );
}

#[test]
fn a_drag_goes_round_damage_or_says_that_damage_is_in_the_way() {
    let mut scene = Scene::line();
    let rail = scene.break_at(1);
    let [red, blue] = [Red, Blue].map(|it| scene.station(it).unwrap().clone());
    let line = scene.survey_between(&red, &blue).unwrap();
    assert!(!rails(&line).contains(&rail));
    let forecourt = scene.end(Red).cell.x;
    scene.break_at(forecourt);
    assert_eq!(scene.survey_between(&red, &blue), Err(Refusal::Damaged));
}

#[test]
fn the_repair_train_stops_at_damage_mends_it_and_waits_to_be_taken_to_any_station() {
    for (order, home) in [(Order::Forward, Blue), (Order::Back, Red)] {
        let mut scene = Scene::line();
        let rail = scene.break_at(1);
        let train = scene.start(Red, Repair, 3, Red);
        scene.run_until_standing(train);
        scene.assert_head_at(train, 0.75, 9.0);
        assert_eq!(scene.log.last(), Some(&Event::MendingBegan(rail)));
        scene.assert_refused(Command::Order(train, order), Refusal::Mending);
        assert_eq!(scene.run_until(|scene| scene.damage.is_empty()), 3 * SECOND);
        assert_eq!(scene.log.last(), Some(&Event::Mended(rail)));

        scene.run(MINUTE);
        scene.assert_head_at(train, 0.75, 9.0);
        scene.obey(Command::Order(train, order));
        scene.run_until_empty();
        assert_eq!(scene.log.last(), Some(&Event::Returned(home)));
        assert_eq!((scene.entries(), scene.flags(home)), (vec![], vec![]));
    }
}

#[test]
fn two_repair_trains_from_both_sides_mend_it_once_and_do_not_touch() {
    let mut scene = Scene::line();
    let rail = scene.break_at(9);
    let trains = [Red, Blue].map(|from| scene.start(from, Repair, 3, from));
    scene.run(MINUTE);
    assert_eq!(
        scene
            .log
            .iter()
            .filter(|&it| *it == Event::Mended(rail))
            .count(),
        1
    );
    assert_eq!(trains.map(|id| scene.the(id).duty), [Duty::Held; 2]);
}

#[test]
fn any_other_train_is_wrecked_at_the_damage_which_remains() {
    for kind in [Freight, Passenger, Special] {
        let mut scene = Scene::line();
        let rail = scene.break_at(1);
        let train = scene.start(Red, kind, 1, Blue);
        scene.run_east_to(train, 0.8);
        scene.run(4);
        assert!(
            scene
                .log
                .iter()
                .any(|it| matches!(it, Event::Wrecked(_, at) if *at == rail.middle()))
        );
        assert!(scene.damage.contains(&rail));
    }
}
