//! The signals that the player places.

use super::*;

fn post(x: i16) -> Post {
    Post::block(Scene::edge(x))
}

#[test]
fn a_placed_signal_is_red_stops_trains_both_ways_and_leaves_the_rules_block_alone() {
    let mut scene = Scene::line();
    let block = scene.block_posts();
    scene.obey(Command::PlaceSignal(Scene::edge(1)));
    assert_eq!(scene.signals[&post(1)], Aspect::Red);
    assert!(block.iter().all(|it| scene.signals[it] == Aspect::Green));
    let [east, west] =
        [(Red, Blue), (Blue, Red)].map(|(from, to)| scene.start(from, Freight, 1, to));
    scene.run(MINUTE);
    scene.assert_head_at(east, 0.25, 9.0);
    scene.assert_head_at(west, 0.75, 9.0);
}

#[test]
fn a_placed_signal_ends_a_section() {
    let mut scene = Scene::line();
    let sections = scene.plan.sections.len();
    scene.obey(Command::PlaceSignal(Scene::edge(1)));
    assert_eq!(scene.plan.sections.len(), sections + 1);
    let [before, after] = [0, 1].map(|x| scene.plan.section(cell(x, 9).rail(Piece::EastWest)));
    assert_ne!(before, after);
}

#[test]
fn it_needs_free_track_with_no_signal_on_it() {
    let mut scene = Scene::line();
    let [block, _] = scene.block_posts();
    scene.assert_refused(
        Command::PlaceSignal(cell(0, 0).gate(Side::West)),
        Refusal::NoTrack,
    );
    scene.assert_refused(
        Command::PlaceSignal(block.gate().across()),
        Refusal::SignalThere,
    );
    scene.assert_refused(Command::RemoveSignal(block), Refusal::NotOwnSignal);
    let train = scene.start(Red, Freight, 3, Blue);
    scene.run_east_to(train, 1.0);
    scene.assert_refused(Command::PlaceSignal(Scene::edge(1)), Refusal::UnderTrain);
    for x in [5, 6] {
        (scene.field.wild).insert(cell(x, 9), Ground::Tunnel(Piece::EastWest));
    }
    scene.assert_refused(
        Command::PlaceSignal(Scene::edge(6)),
        Refusal::SignalInTunnel,
    );
}

#[test]
fn twenty_can_be_placed_and_removing_one_frees_it() {
    let mut scene = Scene::line();
    let gates = scene
        .course(scene.end(Red))
        .legs
        .into_iter()
        .map(Leg::entry);
    let free = Vec::from_iter(gates.filter(|&it| scene.check(&Command::PlaceSignal(it)).is_ok()));
    free[..20]
        .iter()
        .for_each(|&it| scene.obey(Command::PlaceSignal(it)));
    scene.assert_refused(Command::PlaceSignal(free[20]), Refusal::NoSignalsLeft);
    scene.obey(Command::RemoveSignal(Post::block(free[0])));
    scene.obey(Command::PlaceSignal(free[20]));
}

#[test]
fn it_goes_with_its_track_and_undo_brings_it_back_as_it_was() {
    let mut scene = Scene::line();
    scene.obey(Command::PlaceSignal(Scene::edge(1)));
    scene.obey(Command::ChangeSignal(post(1)));
    let lift = Command::Demolish(vec![cell(1, 9).rail(Piece::EastWest)]);
    let cross = Command::Lay(vec![cell(1, 9).rail(Piece::NorthSouth)]);
    for work in [lift, cross, Command::RemoveSignal(post(1))] {
        scene.obey(work);
        assert!(!scene.is_placed(post(1)) && !scene.signals.contains_key(&post(1)));
        scene.obey(Command::Undo);
        assert_eq!(scene.signals[&post(1)], Aspect::Green);
    }
    scene.obey(Command::Undo);
    assert_eq!(scene.signals.len(), 2);
}

#[test]
fn a_loop_holds_the_wagons_that_it_says_and_not_one_more() {
    for straights in 2..7 {
        let mut scene = Scene::line();
        let side = scene.lay(Scene::edge(-2), &format!("RL{}LR", "-".repeat(straights)));
        let [entry, exit] = [side[0], side[side.len() - 1]].map(Leg::cell);
        scene.obey(Command::Throw(entry));
        scene.clear_signals();
        let loops = &scene.plan.loops;
        let track = loops
            .iter()
            .find(|it| it.legs.iter().any(|leg| leg.rail == side[1].rail));
        let wagons = track.unwrap().wagons() as u8;
        assert_eq!(loops.len(), 2);
        for (wagons, is_clear) in [(wagons, true), (wagons + 1, false)] {
            let mut scene = Scene {
                railway: scene.railway.clone(),
                log: Vec::new(),
            };
            let train = scene.start(Red, Freight, wagons, Blue);
            scene.run_until_standing(train);
            assert_eq!(
                scene.obstacle(scene.the(train)),
                Some(Obstacle::Switch(exit))
            );
            assert_eq!(
                scene.check(&Command::Throw(entry)).is_ok(),
                is_clear,
                "{straights}"
            );
        }
    }
}
