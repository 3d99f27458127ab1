//! Levels that lay out their own land, track and trains.

use super::*;

/// Line 1 is `[scenario]`, and line 5 is whatever follows.
const HEAD: &str = "[scenario]\nminutes = 2\n\
    stations = [{ colour = 'red', place = 'top-left' }, { colour = 'blue', place = 'top-right' }]\n\
    track = [{ from = 'red', moves = '------------ L ------------' }]\n";
const TRAIN: &str = "trains = [{ from = 'red', to = 'blue', wagons = 2 }]";

fn scene(rest: &str) -> Scene {
    let figures = figures(&format!("{HEAD}{rest}")).unwrap();
    let mut scene = Scene {
        railway: Railway::new(figures, 20, Rng::seed_from_u64(1)),
        log: Vec::new(),
    };
    scene.clear_signals();
    scene
}

/// A map of meadow, with this as its first row.
fn map(first: &str) -> String {
    let rows = (1..=28).map(|row| ". ".repeat(15 - row % 2) + "\n");
    format!("map = '''\n{first}\n{}'''\n", String::from_iter(rows))
}

#[test]
fn it_is_won_when_every_train_is_home_with_the_time_that_is_left() {
    let mut scene = scene("trains = [{ from = 'red', to = 'blue', wagons = 2, at = 10 }]");
    assert_eq!(scene.run_until(|scene| !scene.is_idle()), 10 * SECOND);
    scene.obey(Command::Send(Red));
    scene.run_until_empty();
    assert_eq!(scene.outcome(), Some(Outcome::Passed));
    assert_eq!(
        scene.count(Feat::SecondsLeft),
        (2 * MINUTE - scene.clock) / SECOND
    );
}

#[test]
fn it_is_lost_when_its_time_is_up_or_by_any_wreck() {
    let mut idle = scene(TRAIN);
    idle.run(3 * MINUTE);
    assert_eq!(
        (idle.outcome(), idle.clock),
        (Some(Outcome::Lost), 2 * MINUTE)
    );

    let mut wrecked = scene(&format!("{TRAIN}\ndamage = [{{ cell = [-9, 9] }}]"));
    wrecked.obey(Command::Send(Red));
    wrecked.run_until_empty();
    assert_eq!(
        (wrecked.outcome(), wrecked.score()),
        (Some(Outcome::Lost), 16)
    );
}

#[test]
fn a_train_may_leave_by_itself_or_stand_on_the_line_and_a_special_is_not_listed() {
    let mut scene = scene(
        "trains = [{ from = 'red', to = 'blue', wagons = 1, stands = 6 },
            { from = 'blue', to = 'red', wagons = 1, at = 5, leaves = true },
            { from = 'red', to = 'blue', wagons = 1, at = 50, kind = 'special' }]",
    );
    scene.assert_head_at(TrainId(1), 0.25, 9.0);
    assert_eq!(scene.the(TrainId(1)).duty, Duty::Held);
    assert_eq!(Vec::from_iter(scene.bookings().map(|it| it.from)), [Blue]);
    scene.run(5 * SECOND);
    assert_eq!(scene.log, [Event::Departed(Blue, Freight)]);
}

#[test]
fn a_train_does_not_leave_by_itself_into_the_face_of_another() {
    let mut scene = scene(
        "trains = [{ from = 'red', to = 'blue', wagons = 1, stands = 26 },
            { from = 'blue', to = 'red', wagons = 1, leaves = true, at = 1 }]",
    );
    scene.run(MINUTE);
    assert_eq!((scene.trains().len(), scene.outcome()), (1, None));
}

#[test]
fn damage_that_is_to_come_outlasts_its_track_being_lifted_and_laid_again() {
    let mut scene = scene(&format!(
        "{TRAIN}\ndamage = [{{ cell = [-9, 9], at = 10 }}]"
    ));
    let rail = cell(0, 9).rail(Piece::EastWest);
    scene.obey(Command::Demolish(vec![rail]));
    scene.run(20 * SECOND);
    scene.obey(Command::Undo);
    scene.run(1);
    assert_eq!(scene.damage, [rail].into());
}

#[test]
fn pieces_and_signals_may_be_limited_and_lifted_track_can_be_laid_again() {
    let mut scene = scene(&format!("{TRAIN}\npieces = 1\nsignals = 0"));
    let spare = |x| Command::Lay(vec![cell(x, 12).rail(Piece::EastWest)]);
    scene.obey(spare(5));
    scene.assert_refused(spare(6), Refusal::NoPiecesLeft);
    scene.obey(Command::Demolish(vec![cell(1, 9).rail(Piece::EastWest)]));
    scene.obey(spare(6));
    scene.assert_refused(Command::PlaceSignal(Scene::edge(5)), Refusal::NoSignalsLeft);
}

#[test]
fn a_map_gives_each_ground_in_any_case_and_with_any_line_ends() {
    let text = format!("{}{TRAIN}", map(r". . T o ~ ^ # W \ / ) ( . . ."));
    let clean = scene(&text);
    let row = (-10..=8).step_by(2).map(|column| Cell::at(column, 0));
    let refusals = row.map(|cell| {
        clean
            .check(&Command::Lay(vec![cell.rail(Piece::EastWest)]))
            .err()
    });
    let expected = [
        Some(Refusal::Wood),
        Some(Refusal::Pond),
        Some(Refusal::Water),
        Some(Refusal::Rock),
        Some(Refusal::Houses),
        Some(Refusal::Crops),
        None,
        Some(Refusal::OnlyStraight),
        None,
        Some(Refusal::OnlyStraight),
    ];
    assert_eq!(Vec::from_iter(refusals), expected);
    let untidy = scene(&text.to_uppercase().replace('\n', "\r\n\r\n"));
    assert_eq!(untidy.railway, clean.railway);
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let train = |rest: &str| format!("trains = [{{ from = 'red', wagons = 1, {rest} }}]");
    let after_train = |rest: &str| format!("{TRAIN}\n{rest}");
    for (rest, line, cause) in [
        (train("to = 'red'"), 5, "scenario-bad-journey"),
        (train("to = 'green'"), 5, "scenario-no-station"),
        (train("to = 'blue', at = 120"), 5, "from 0 to 119"),
        (train("to = 'blue', stands = 99"), 5, "from 1 to 29"),
        (
            train("to = 'blue', stands = 3, at = 1"),
            5,
            "scenario-stands-later",
        ),
        (
            train("to = 'blue', stands = 3 }, { from = 'red', to = 'blue', wagons = 9, stands = 6"),
            5,
            "scenario-trains-overlap",
        ),
        ("trains = []".to_owned(), 5, "scenario-train-count"),
        (
            after_train("damage = [{ cell = [0, 0] }]"),
            6,
            "scenario-bad-damage",
        ),
        (
            after_train("damage = [{ cell = [0, 1] }]"),
            6,
            "scenario-bad-cell",
        ),
        (after_train(&map(". . .")), 7, "map-row("),
        (
            after_train(&map(". . . . . . . x . . . . . . .")),
            7,
            "map-sign",
        ),
        (after_train(&map("")), 6, "map-rows"),
        (
            after_train(&format!("brief = '{}'", "a".repeat(401))),
            6,
            "scenario-long-brief",
        ),
        (after_train("[goals]\ntrains = 1"), 6, "goals-must-be-three"),
    ] {
        let error = figures(&format!("{HEAD}{rest}")).unwrap_err().to_string();
        assert!(
            error.starts_with(&format!("own.toml:{line}:")) && error.contains(cause),
            "{error}"
        );
    }
    for (from, to, line, cause) in [
        ("top-right", "top-left", 3, "scenario-station-twice"),
        (
            "'top-right'",
            "'top-right', stub = 'LLL'",
            3,
            "scenario-bad-stub",
        ),
        (" L ", " x ", 4, "scenario-bad-move"),
        (" L ", " ---------------- ", 4, "scenario-no-room"),
    ] {
        let error = figures(&(HEAD.replace(from, to) + TRAIN))
            .unwrap_err()
            .to_string();
        assert!(
            error.starts_with(&format!("own.toml:{line}:")) && error.contains(cause),
            "{error}"
        );
    }
}
