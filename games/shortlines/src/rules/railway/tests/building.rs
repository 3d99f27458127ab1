//! Pieces, the ground that takes them, demolition and undo.

use super::*;

fn lay_one(x: i16, y: i16, piece: Piece) -> Command {
    Command::Lay(vec![cell(x, y).rail(piece)])
}

fn demolish(x: i16) -> Command {
    Command::Demolish(vec![cell(x, 9).rail(Piece::EastWest)])
}

#[test]
fn the_six_pieces_are_the_six_ways_to_join_two_edges() {
    let mut joined = Vec::from_iter(Piece::ALL.map(|piece| {
        let [a, b] = piece.sides();
        (a.min(b), a.max(b))
    }));
    joined.sort();
    joined.dedup();
    assert_eq!(joined.iter().filter(|(a, b)| a != b).count(), 6);
    for piece in Piece::ALL {
        let [a, b] = piece.sides();
        assert_eq!(piece.is_straight(), a.opposite() == b);
    }
}

#[test]
fn an_arc_is_a_quarter_of_a_circle_about_the_cells_corner() {
    for leg in cell(0, 0).rail(Piece::WestNorth).legs() {
        for eighth in 0..=8 {
            let point = leg.point(leg.length() * eighth / 8);
            assert!((point.distance(vec2(-0.5, -0.5)) - 0.5).abs() < 1e-4);
        }
        assert!(leg.point(0).abs_diff_eq(leg.entry().point(), 1e-4));
        assert!((leg.point(leg.length())).abs_diff_eq(leg.onward().point(), 1e-4));
    }
}

#[test]
fn building_demolition_and_undo_are_free() {
    let mut scene = Scene::line();
    scene.obey(demolish(0));
    scene.obey(Command::Undo);
    assert_eq!(scene.score(), 1000);
}

#[test]
fn woods_pond_stations_and_reserved_ground_take_no_track() {
    let mut scene = Scene::new();
    scene.field.wild = [(cell(3, 3), Ground::Wood), (cell(4, 4), Ground::Pond)].into();
    let future = scene.field.sites[5].clone();
    for (cell, why) in [
        (cell(3, 3), Refusal::Wood),
        (cell(4, 4), Refusal::Pond),
        (cell(-7, 10), Refusal::StationGround),
        (cell(-4, 9), Refusal::Stub),
        (future.shed, Refusal::Reserved),
        (future.stub[1].cell(), Refusal::Reserved),
        (cell(-1, 0), Refusal::Outside),
        (cell(i16::MIN, i16::MAX), Refusal::Outside),
    ] {
        scene.assert_refused(lay_one(cell.x, cell.y, Piece::NorthSouth), why);
    }
}

#[test]
fn a_cell_takes_two_different_pieces_and_no_third() {
    let mut scene = Scene::new();
    scene.obey(lay_one(5, 5, Piece::EastWest));
    scene.assert_refused(lay_one(5, 5, Piece::EastWest), Refusal::AlreadyLaid);
    scene.obey(lay_one(5, 5, Piece::WestNorth));
    scene.assert_refused(lay_one(5, 5, Piece::NorthSouth), Refusal::CellFull);
}

#[test]
fn a_line_with_one_bad_piece_lays_none() {
    let mut scene = Scene::new();
    scene.field.wild.insert(cell(0, 9), Ground::Pond);
    let line = rails(&path(scene.end(Red), "-----"));
    scene.assert_refused(Command::Lay(line), Refusal::Pond);
}

#[test]
fn one_undo_takes_a_whole_line_back_and_the_next_the_one_before() {
    let mut scene = Scene::new();
    let bare = scene.track.clone();
    scene.lay(scene.end(Red), RED_TO_BLUE);
    let one_line = scene.track.clone();
    scene.lay(scene.end(Green), "L-------");
    scene.obey(Command::Undo);
    assert_eq!(scene.track, one_line);
    scene.obey(Command::Undo);
    assert_eq!((&scene.track, scene.signals.len()), (&bare, 0));
    scene.assert_refused(Command::Undo, Refusal::NothingToUndo);
}

#[test]
fn undo_puts_demolished_track_back() {
    let mut scene = Scene::line();
    let whole = scene.track.clone();
    scene.obey(demolish(0));
    scene.assert_refused(demolish(0), Refusal::NoTrack);
    scene.obey(Command::Undo);
    assert_eq!(scene.track, whole);
}

#[test]
fn a_stub_and_damaged_track_stay() {
    let mut scene = Scene::line();
    scene.break_at(0);
    scene.assert_refused(demolish(-4), Refusal::Stub);
    scene.assert_refused(demolish(0), Refusal::Damaged);
    scene.assert_refused(lay_one(0, 9, Piece::NorthSouth), Refusal::Damaged);
    scene.assert_refused(Command::Undo, Refusal::Damaged);
}

#[test]
fn track_stays_under_a_train_and_ahead_of_a_moving_one_in_its_section() {
    let mut scene = Scene::line();
    let train = scene.start(Red, Freight, 1, Blue);
    scene.run_east_to(train, 0.0);
    scene.assert_refused(demolish(0), Refusal::UnderTrain);
    scene.assert_refused(demolish(-1), Refusal::UnderTrain);
    scene.assert_refused(demolish(3), Refusal::AheadOfTrain);
    assert!(scene.check(&Command::Undo).is_err());
    assert_eq!(scene.check(&demolish(-3)), Ok(()), "behind it");
    assert_eq!(scene.check(&demolish(8)), Ok(()), "in the next section");
}

#[test]
fn track_ahead_of_a_standing_train_may_go() {
    let mut scene = Scene::line();
    let train = scene.start(Red, Freight, 1, Blue);
    scene.obey(Command::Order(train, Order::Stop));
    scene.obey(demolish(0));
    assert!(!scene.track.covers(cell(0, 9)));
}

#[test]
fn undo_brings_back_the_signals_and_settings_that_the_work_did_away_with() {
    let mut scene = Scene::line();
    scene.obey(Command::ChangeSignal(scene.block_posts()[0]));
    let signals = scene.signals.clone();
    let branch = scene.lay(scene.end(Red), "--------R")[8].rail;
    scene.obey(Command::Throw(branch.cell));
    scene.obey(Command::Demolish(vec![branch]));
    scene.obey(Command::Undo);
    assert!(!scene.track.is_set_against(branch));
    scene.obey(Command::Undo);
    assert_eq!(scene.signals, signals);
}
