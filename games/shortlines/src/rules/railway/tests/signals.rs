//! Switches, crossings, blocks and sections.

use super::*;

fn section_lengths(scene: &Scene) -> Vec<usize> {
    let legs = scene
        .course(scene.site(scene.station(Red).unwrap()).mouth())
        .legs;
    let mut sections = Vec::from_iter(legs.iter().filter_map(|leg| scene.plan.section(leg.rail)));
    sections.dedup();
    sections.iter().map(|section| section.0.len()).collect()
}

#[test]
fn two_pieces_make_a_switch_a_crossing_or_nothing_by_the_edges_that_they_share() {
    let mut kinds = [0; 3];
    for (place, first) in Piece::ALL.into_iter().enumerate() {
        for &second in &Piece::ALL[place + 1..] {
            let mut scene = Scene::new();
            scene.obey(Command::Lay(
                [first, second].map(|it| cell(5, 5).rail(it)).into(),
            ));
            let (kind, signals) = match scene.track.junction(cell(5, 5)) {
                Some(Junction::Switch { toe, .. }) => {
                    assert!(first.sides().contains(&toe) && second.sides().contains(&toe));
                    (0, 0)
                }
                Some(Junction::Crossing) => (1, 4),
                None => (2, 0),
            };
            kinds[kind] += 1;
            assert_eq!(scene.signals.len(), signals);
        }
    }
    assert_eq!(kinds, [12, 1, 2]);
}

#[test]
fn a_new_switch_keeps_to_the_old_track_and_a_throw_turns_trains_aside() {
    let mut scene = Scene::line();
    scene.lay(scene.end(Red), "---R--");
    assert_eq!(scene.course(scene.end(Red)).end, Next::Station(Blue));
    scene.obey(Command::Throw(cell(0, 9)));
    let train = scene.start(Red, Freight, 1, Blue);
    scene.run_until_standing(train);
    scene.assert_head_at(train, 0.0, 11.25);
}

#[test]
fn a_switch_is_locked_from_the_first_wheel_to_the_last() {
    let mut scene = Scene::line();
    scene.lay(scene.end(Red), "---R--");
    scene.clear_signals();
    let (train, throw) = (
        scene.start(Red, Freight, 2, Blue),
        Command::Throw(cell(0, 9)),
    );
    scene.run_east_to(train, -0.6);
    assert_eq!(scene.check(&throw), Ok(()));
    for head in [-0.5, 2.4] {
        scene.run_east_to(train, head);
        scene.assert_refused(throw.clone(), Refusal::SwitchLocked);
    }
    scene.run_east_to(train, 2.5);
    assert_eq!(scene.check(&throw), Ok(()));
}

#[test]
fn only_a_switch_is_thrown_and_only_a_signal_changed() {
    let mut scene = Scene::line();
    scene.lay(cell(0, 9).gate(Side::North), "-");
    scene.assert_refused(Command::Throw(cell(0, 9)), Refusal::NoSwitch);
    let nowhere = Post::Crossing(cell(1, 9).gate(Side::West));
    scene.assert_refused(Command::ChangeSignal(nowhere), Refusal::NoSignal);
}

#[test]
fn new_signals_are_red_and_a_click_changes_one_to_and_fro() {
    let mut scene = Scene::new();
    scene.lay(scene.end(Red), RED_TO_BLUE);
    let [first, second] = scene.block_posts();
    let aspects = |scene: &Scene| [first, second].map(|post| scene.signals[&post]);
    assert_eq!(aspects(&scene), [Aspect::Red, Aspect::Red]);
    scene.obey(Command::ChangeSignal(first));
    assert_eq!(aspects(&scene), [Aspect::Green, Aspect::Red]);
    scene.obey(Command::ChangeSignal(first));
    assert_eq!(aspects(&scene), [Aspect::Red, Aspect::Red]);
}

#[test]
fn a_crossings_signals_stop_trains_that_enter_and_not_those_that_leave() {
    let mut scene = Scene::new();
    scene.lay(scene.end(Red), "--------");
    scene.lay(cell(0, 9).gate(Side::North), "-");
    let train = scene.start(Red, Freight, 1, Blue);
    scene.run_until_standing(train);
    scene.assert_head_at(train, -0.75, 9.0);
    scene.obey(Command::ChangeSignal(Post::Crossing(
        cell(0, 9).gate(Side::West),
    )));
    scene.run_until_standing(train);
    scene.assert_head_at(train, 4.25, 9.0);
}

#[test]
fn a_block_appears_in_the_middle_at_thirty_three_vehicles_and_no_sooner() {
    // Three vehicles are two cells long, so the least is 22 cells, the stub's two among them.
    let mut scene = Scene::new();
    let legs = scene.lay(scene.end(Red), &"-".repeat(19));
    assert_eq!(
        (section_lengths(&scene), scene.signals.len()),
        (vec![21], 0)
    );
    scene.lay(legs[18].onward(), "-");
    assert_eq!(
        (section_lengths(&scene), scene.signals.len()),
        (vec![7, 8, 7], 2)
    );
}

#[test]
fn the_longest_train_fits_in_a_block_with_another_waiting_at_each_end() {
    let mut scene = Scene::line();
    let [entry, exit] = scene.block_posts();
    scene.obey(Command::ChangeSignal(exit));
    let inside = scene.start(Red, Freight, 10, Blue);
    scene.run_until_standing(inside);
    assert!(!scene.the(inside).straddles(entry.gate()));
    scene.obey(Command::ChangeSignal(entry));
    let behind = scene.start(Red, Passenger, 1, Blue);
    let facing = scene.start(Blue, Passenger, 1, Red);
    scene.run(MINUTE);
    let obstacles = [behind, inside, facing].map(|id| scene.obstacle(scene.the(id)));
    assert_eq!(
        obstacles,
        [entry, exit, exit].map(|post| Some(Obstacle::Signal(post)))
    );
}

#[test]
fn a_very_long_section_is_divided_again() {
    let mut scene = Scene::new();
    let row = "-".repeat(14);
    scene.lay(
        scene.end(Red),
        &format!("{row}LL----------RR----------LL{}", "-".repeat(10)),
    );
    assert_eq!(
        scene.signals.len(),
        2,
        "52 cells leave under 22 on each side"
    );
    let end = scene.dead_ends().find(|gate| gate.cell.y == 6).unwrap();
    scene.lay(end, "RR------");
    assert_eq!(scene.signals.len(), 6);
}

#[test]
fn sections_end_at_stations_switches_crossings_and_dead_ends() {
    let mut scene = Scene::new();
    scene.lay(scene.end(Red), "------------");
    scene.lay(scene.end(Red), "-R");
    scene.lay(cell(3, 9).gate(Side::North), "-");
    assert_eq!(section_lengths(&scene), [3, 4, 5]);
}

#[test]
fn signals_that_survive_a_change_keep_their_colour() {
    let mut scene = Scene::line();
    let posts = scene.block_posts();
    scene.lay(scene.end(Green), "--");
    assert_eq!(posts.map(|post| scene.signals[&post]), [Aspect::Green; 2]);
    scene.lay(scene.end(Red), "--------R");
    assert_eq!(scene.signals.len(), 0, "the section is no longer long");
    scene.obey(Command::Demolish(vec![cell(5, 9).rail(Piece::SouthWest)]));
    assert_eq!(posts.map(|post| scene.signals[&post]), [Aspect::Red; 2]);
}

#[test]
fn no_signal_appears_under_a_train_until_it_has_passed() {
    let mut scene = Scene::line();
    let train = scene.start(Red, Freight, 5, Blue);
    scene.run_east_to(train, 1.0);
    scene.lay(cell(0, 9).gate(Side::North), "-");
    let raised = |scene: &Scene| {
        Side::ALL.map(|side| {
            scene
                .signals
                .contains_key(&Post::Crossing(cell(0, 9).gate(side)))
        })
    };
    assert_eq!(raised(&scene), [true, false, true, false]);
    scene.run_east_to(train, 3.6);
    assert_eq!(raised(&scene), [true, false, true, true]);
    scene.run_east_to(train, 4.6);
    assert_eq!(raised(&scene), [true; 4]);
}
