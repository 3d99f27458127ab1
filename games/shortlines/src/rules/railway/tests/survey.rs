//! The lines that drags ask for.

use super::*;

impl Scene {
    #[track_caller]
    fn drag(&mut self, from: Vec2, to: Vec2) -> Vec<Leg> {
        let line = self.survey(self.anchor(from), self.anchor(to)).unwrap();
        self.obey(Command::Lay(self.missing(&line)));
        line
    }

    #[track_caller]
    fn link(&mut self, from: Colour, to: Colour) -> Vec<Leg> {
        self.drag(self.end(from).point(), self.end(to).point())
    }

    fn has_route(&self, from: Colour, to: Colour) -> bool {
        let [from, to] = [from, to].map(|colour| self.site(self.station(colour).unwrap()));
        self.track.route(from.mouth(), to.shed).is_some()
    }
}

#[test]
fn a_point_within_half_a_cell_of_a_stubs_end_or_on_its_station_means_the_stub() {
    let scene = Scene::new();
    let end = scene.end(Red);
    for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        assert_eq!(scene.anchor(end.point() + way / 2.0), Anchor::End(end));
    }
    assert_eq!(scene.anchor(vec2(-7.0, 10.0)), Anchor::End(end));
    assert_eq!(scene.anchor(vec2(-2.0, 9.0)), Anchor::Cell(cell(-2, 9)));
}

#[test]
fn a_drag_along_the_grid_is_straight_and_the_next_goes_on_from_its_end() {
    let mut scene = Scene::new();
    let expected = path(scene.end(Red), "---------");
    assert_eq!(
        scene.drag(scene.end(Red).point(), vec2(1.0, 9.0)),
        expected[..5]
    );
    assert_eq!(scene.drag(vec2(1.1, 9.1), vec2(5.0, 9.0)), expected[5..]);
}

#[test]
fn a_line_across_the_field_is_no_longer_than_it_must_be_and_has_few_bends() {
    let mut scene = Scene::new();
    let line = scene.link(Red, Blue);
    assert_eq!(line.len(), RED_TO_BLUE.len());
    assert!(
        line.iter()
            .filter(|leg| !leg.rail.piece.is_straight())
            .count()
            <= 5
    );
    assert_eq!(scene.course(scene.end(Red)).end, Next::Station(Blue));
}

#[test]
fn a_line_goes_round_woods_and_water() {
    let mut scene = Scene::new();
    let direct = scene.link(Red, Blue);
    scene.obey(Command::Undo);
    let [wood, pond] = [8, 16].map(|place| direct[place].cell());
    scene.field.wild = [(wood, Ground::Wood), (pond, Ground::Pond)].into();
    scene.link(Red, Blue);
    assert!(scene.has_route(Red, Blue) && !scene.track.covers(wood) && !scene.track.covers(pond));
    let from = Anchor::End(scene.end(Green));
    assert_eq!(scene.survey(from, Anchor::Cell(wood)), Err(Refusal::Wood));
}

#[test]
fn a_branch_joins_the_line_by_one_switch_that_faces_the_station_dragged_to() {
    for (to, other) in [(Blue, Red), (Red, Blue)] {
        let mut scene = Scene::line();
        scene.link(Green, to);
        assert_eq!(scene.track.switches().count(), 1);
        assert!(scene.has_route(Green, to) && scene.has_route(to, Green));
        assert!(!scene.has_route(Green, other));
    }
}

#[test]
fn a_drag_between_two_places_on_a_line_makes_a_passing_loop() {
    let mut scene = Scene::line();
    scene.drag(vec2(-1.0, 9.0), vec2(8.0, 9.0));
    let switches = Vec::from_iter(scene.track.switches().map(|leg| leg.entry()));
    assert_eq!(
        switches,
        [cell(-1, 9).gate(Side::West), cell(8, 9).gate(Side::East)]
    );
}

#[test]
fn a_drag_over_a_line_makes_a_crossing() {
    let mut scene = Scene::line();
    scene.drag(vec2(4.0, 12.0), vec2(4.0, 6.0));
    assert_eq!(
        Vec::from_iter(scene.track.junctions()),
        [(cell(4, 9), Junction::Crossing)]
    );
}

#[test]
fn a_drag_between_stations_that_are_joined_lays_nothing() {
    let mut scene = Scene::new();
    scene.link(Red, Blue);
    let [from, to] = [Blue, Red].map(|colour| Anchor::End(scene.end(colour)));
    let again = scene.missing(&scene.survey(from, to).unwrap());
    scene.assert_refused(Command::Lay(again), Refusal::AlreadyJoined);
}

#[test]
fn a_place_that_is_walled_in_cannot_be_reached() {
    let mut scene = Scene::new();
    scene.field.wild = cell(5, 5).neighbours().map(|it| (it, Ground::Wood)).into();
    let line = scene.survey(Anchor::End(scene.end(Red)), Anchor::Cell(cell(5, 5)));
    assert_eq!(line, Err(Refusal::NoWayThrough));
}
