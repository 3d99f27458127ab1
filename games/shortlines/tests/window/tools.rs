//! The dispatcher's tools: own signals, loops' plates, the timetable, the skip and the offered line.

use super::*;

/// A point on the first line, clear of its signals.
fn on_line(player: &Player, cells: usize) -> Vec2 {
    let railway = player.railway();
    let legs = railway
        .course(railway.site(&railway.stations()[0]).mouth())
        .legs;
    let cell = legs[cells].cell();
    vec2(
        640.0 + 32.0 * f32::from(cell.column()),
        90.0 + 20.0 * f32::from(cell.row()),
    )
}

#[test]
fn a_click_on_the_track_places_a_red_signal_which_a_click_changes_and_demolition_removes() {
    let mut player = Player::at_level(1).seasoned().with_line();
    let own = |player: &Player| {
        player
            .list("signals")
            .into_iter()
            .find(|it| it["own"] == true)
    };
    player.press("mode-signal");
    player.click(Button::Left, SCREEN.at_bottom(60.0));
    assert_eq!(player.report()["refusal"], "refused-no-track");
    let at = on_line(&player, 5);
    player.click(Button::Left, at);
    let signal = own(&player).unwrap();
    assert!(signal["red"] == true && point(&signal).distance(at) < 50.0);
    assert_eq!(
        (player.list("signals").len(), player.number("signals_left")),
        (3, 19)
    );
    player.click(Button::Left, point(&signal));
    assert_eq!(own(&player).unwrap()["red"], false);

    let pieces = player.number("pieces");
    player.press("mode-demolish");
    player.click(Button::Left, point(&signal));
    assert_eq!((own(&player), player.number("pieces")), (None, pieces));
    player.press("undo");
    player.press("mode-signal");
    player.click(Button::Right, point(&signal));
    assert_eq!(own(&player), None);
}

#[test]
fn each_track_of_a_loop_has_a_plate_with_its_wagons() {
    let mut player = Player::at_level(1).with_line();
    let (from, to) = (on_line(&player, 5), on_line(&player, 17));
    player.press("mode-build");
    player.drag(Button::Left, from, to);
    let loops = player.list("loops");
    assert_eq!(loops.len(), 2);
    for track in loops {
        let plates = player.texts(&track["wagons"].to_string());
        assert!(plates.iter().any(|at| at.distance(point(&track)) < 20.0));
    }
}

#[test]
fn the_timetable_lists_what_waits_oldest_first_in_the_strip_and_a_card_sends_its_train() {
    let mut player = Player::on_file("trains_a_year = 60\nmix.special = 0").with_line();
    player.wait_for(|report| report["timetable"][3].is_object());
    let entries = player.list("timetable");
    assert!(entries.is_sorted_by(|a, b| a["waited"].as_f64() > b["waited"].as_f64()));
    player.key(Key::W);
    let cards = Vec::from_iter(
        player
            .sprites("kind-")
            .into_iter()
            .filter(|at| at.y > 676.0),
    );
    assert_eq!(cards.len(), 4);
    player.click(Button::Left, cards[0]);
    let train = &player.list("trains")[0];
    assert_eq!(
        [&train["to"], &train["wagons"]],
        [&entries[0]["to"], &entries[0]["wagons"]]
    );
}

#[test]
fn a_long_timetable_takes_two_rows_and_its_cards_still_send_their_trains() {
    let mut player =
        Player::on_file("trains_a_year = 100\nmix.special = 0\npoints.start = 999").with_line();
    player.press("speed-4");
    player.wait_for(|report| report["timetable"][19].is_object());
    player.press("speed-0");
    player.key(Key::W);
    let cards = Vec::from_iter(
        player
            .sprites("kind-")
            .into_iter()
            .filter(|at| at.y > 676.0),
    );
    assert_eq!(cards.len(), 20);
    let entries = player.list("timetable");
    let other = entries
        .iter()
        .position(|it| it["from"] != entries[0]["from"])
        .unwrap();
    player.click(Button::Left, cards[other]);
    assert_eq!(player.list("trains")[0]["to"], entries[other]["to"]);
}

#[test]
fn a_rush_is_announced_and_listed_with_its_time() {
    let mut player = Player::on_file(
        "years = 4\nyear_seconds = 60\ntrains_a_year = 1\nrushes.convoys = 1\nmix.special = 0",
    );
    player.wait_for(|report| report["timetable"][0]["kind"] == "convoy");
    let convoy = &player.list("timetable")[0];
    assert_eq!(
        [&convoy["in"], &convoy["trains"]],
        [&json!(40.0), &json!(5)]
    );
    player.tick(10);
    assert!(player.hears("announcement") && player.reads("rush-from-to").is_some());
}

#[test]
fn a_skip_ends_at_the_next_event_exactly_as_waiting_would() {
    let [mut waiting, mut skipping] =
        [(); 2].map(|()| Player::on_file("trains_a_year = 1").with_line());
    waiting.await_flag();
    skipping.press("speed-0");
    skipping.key(Key::N);
    skipping.tick(10);
    assert_eq!(skipping.railway(), waiting.railway());
    assert_eq!(
        (&skipping.report()["skipping"], skipping.number("speed")),
        (&json!(false), 0)
    );
}

#[test]
fn a_skip_ends_when_a_train_comes_to_a_stand() {
    let mut player = Player::on_file("trains_a_year = 1");
    player.link(0, 1);
    player.send_next();
    let clock = player.number("clock");
    player.key(Key::N);
    player.tick(10);
    assert_eq!(player.list("trains")[0]["waits"], "waits-at-signal");
    assert!(player.number("clock") - clock < i64::from(15 * SECOND));
}

#[test]
fn a_skip_ends_in_time_to_send_a_waiting_train_and_again_before_its_fine() {
    let mut player = Player::on_file("trains_a_year = 1\nyear_seconds = 3600");
    player.await_flag();
    player.press("speed-0");
    for seconds in [45.0, 105.0] {
        player.key(Key::N);
        player.tick(SECOND);
        assert_eq!(player.list("timetable")[0]["waited"], seconds);
    }
}

#[test]
fn no_line_can_be_led_to_a_station_that_has_not_appeared() {
    let mut player = Player(Harness::at_level("1", 5));
    let pieces = player.number("pieces");
    player.press("mode-build");
    player.drag(Button::Left, vec2(272.0, 580.0), vec2(1040.0, 400.0));
    assert_eq!(
        (player.number("pieces"), &player.report()["refusal"]),
        (pieces, &json!("refused-reserved"))
    );
}

#[test]
fn a_train_without_a_route_is_told_so_and_offered_the_missing_line() {
    let mut player =
        Player::on_file(&SIX_STATIONS.replace("trains_a_year = 1", "trains_a_year = 4")).seasoned();
    player.tick(90 * SECOND);
    player.press("speed-0");
    player.link(0, 1);
    player.link(2, 0);
    let stations = player.list("stations");
    let mut flags = stations[1]["flags"].as_array().unwrap().iter();
    let flag = flags.position(|it| *it == stations[2]["colour"]).unwrap();
    player.tick(SECOND);
    let (pieces, bands) = (player.number("pieces"), player.sprites("band-").len());
    player.point(point(&stations[1]["flag_points"][flag]));
    assert!(player.reads("way-offer").is_some() && player.reads("way-wrong").is_none());
    let shown = (player.sprites("band-").len() - bands) as i64;
    player.key(Key::G);
    player.key(Key::L);
    assert_eq!(player.number("pieces"), pieces + shown);
    assert_eq!(player.reads("way-offer"), None);
}

#[test]
fn damage_that_seals_a_station_off_can_be_mended_with_the_last_points() {
    let mut player = Player::on_file("damage_a_level = 200\npoints.start = 3\nmix.special = 0")
        .seasoned()
        .with_line();
    player.wait_for(|report| report["damage"] != json!([]));
    player.point(SCREEN.at_top(1.0));
    assert!(player.reads("advice-damage(").is_some());
    let master = point(&player.list("stations")[0]["master"]);
    player.click(Button::Right, master);
    assert!(player.reads("call-on-credit").is_some());
    player.press("call-repair");
    assert!(
        player
            .list("timetable")
            .iter()
            .any(|it| it["kind"] == "repair")
    );
    assert_eq!(player.number("score"), 3);
}
