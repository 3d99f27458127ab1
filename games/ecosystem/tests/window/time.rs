//! Running, stepping, and stopping at the limit.

use super::*;

#[test]
fn a_level_starts_running_stops_on_run_and_plays_one_turn_for_each_step() {
    let mut window = Window::at_level("classic", 1);
    window.tick(200);
    assert_eq!(number(&window, "/turn"), 3.0);
    window.press("run");
    window.tick(200);
    assert_eq!(number(&window, "/turn"), 3.0);
    window.key(Key::SPACE);
    assert_eq!(number(&window, "/turn"), 4.0);
    (0..3).for_each(|_| window.press("step"));
    window.tick(200);
    assert_eq!(number(&window, "/turn"), 7.0);
}

#[test]
fn the_stated_speed_is_the_measured_one_and_changes_nothing_else() {
    let worlds = [(0.34, 2), (0.67, 10), (1.0, 60)].map(|(share, turns)| {
        let mut window = stopped("base = 'balanced'");
        slide(&mut window, "speed", share);
        assert!(says(&window, &format!("pace(turns: {turns})")));
        window.tick(60);
        window.press("run");
        window.tick(3600 / turns - 1);
        assert_eq!(number(&window, "/turn"), 60.0);
        window.report()["population"].clone()
    });
    assert!(worlds[0] == worlds[1] && worlds[1] == worlds[2]);
}

#[test]
fn an_animal_is_seen_to_cross_the_cells_between() {
    let mut window =
        stopped("map = '''\n...\n...\n...'''\nobject = [{ kind = 'turtle', at = [1, 1] }]");
    let start = sprites(&window, "turtle")[0];
    window.press("step");
    let path = Vec::from_iter((0..60).map(|_| {
        window.tick(1);
        sprites(&window, "turtle")[0].distance(start)
    }));
    assert!(
        path[59] >= 95.0 && path.array_windows().all(|[a, b]| (a - b).abs() < 12.0),
        "{path:?}"
    );
}

#[test]
fn space_runs_and_stops_wherever_the_keyboards_focus_is() {
    let mut window = stopped(POND);
    [Key::TAB, Key::TAB, Key::TAB, Key::SPACE]
        .into_iter()
        .for_each(|key| window.key(key));
    assert_eq!(window.report()["running"], true);
}

#[test]
fn a_full_world_stops_with_a_message_and_goes_on_under_a_higher_limit() {
    let mut window = stopped("map = '.'\npopulation.rabbit = 400\nkinds.rabbit.gestation = 1");
    assert_eq!(number(&window, "/limit"), 100_000.0);
    window.press("figures");
    slide(&mut window, "limit", 0.0);
    window.press("run");
    window.tick(600);
    assert!(says(&window, "full(limit: 500,") && window.report()["running"] == false);
    assert!(number(&window, "/turn") == 2.0 && number(&window, "/population/rabbit") <= 500.0);
    slide(&mut window, "limit", 0.5);
    window.press("step");
    assert!(!says(&window, "full(") && number(&window, "/population/rabbit") > 500.0);
}

#[test]
fn a_stopped_worlds_picture_holds_still() {
    let mut window = stopped("base = 'balanced'");
    window.press("step");
    window.tick(300);
    let picture = window.draw();
    for _ in 0..60 {
        window.tick(1);
        assert!(window.draw() == picture);
    }
}

#[test]
fn a_built_in_world_counts_as_run_at_its_hundredth_turn_and_the_players_own_never_does() {
    let stored_in = |window: &mut Window, turns| {
        (0..turns).for_each(|_| window.press("step"));
        let effects = window.effects().into_iter();
        Vec::from_iter(effects.filter(|it| matches!(it, Effect::Progress { .. })))
    };
    let mut window = Window::at_level("balanced", 1);
    assert_eq!(stored_in(&mut window, 99), []);
    let name = "balanced/run".to_owned();
    assert_eq!(
        stored_in(&mut window, 1),
        [Effect::Progress { name, value: 1 }]
    );
    window.change_profile(|it| _ = it.progress.insert("balanced/run".to_owned(), 1));
    assert_eq!(stored_in(&mut window, 2), []);
    assert_eq!(stored_in(&mut stopped(POND), 101), []);
}
