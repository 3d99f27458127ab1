//! Sending trains, signals, orders and the hints, from the player's seat.

use igroteka_sdk::wire::Effect;

use super::*;

#[test]
fn a_train_is_announced_sent_and_delivered_with_its_points_shown_at_the_station() {
    let mut player = Player::at_level(1).with_line();
    assert!(player.hears("signal"));
    let station = player.await_flag();
    assert!(player.hears("ready"));
    let train = player.send_next();
    assert!(player.hears("depart-pioneer"));
    assert_eq!(
        (&train["kind"], &train["to"]),
        (&json!("freight"), &station["flags"][0])
    );

    player.wait_for(|report| report["trains"] == json!([]));
    assert!(player.hears("deliver"));
    let wagons = train["wagons"].as_i64().unwrap();
    assert_eq!(player.number("score"), 20 + wagons);
    player.tick(10);
    let shown = player
        .reads(&format!("+{wagons}, second: cause-delivery"))
        .unwrap();
    let goal = player
        .list("stations")
        .into_iter()
        .find(|it| it["colour"] == train["to"]);
    assert!(shown.distance(point(&goal.unwrap()["stub"])) < 150.0);
}

#[test]
fn a_click_on_a_flag_sends_that_colour_and_a_second_is_told_that_the_stub_is_occupied() {
    let mut player = Player::on_file(SIX_STATIONS);
    let has_two = |station: &Json| station["flags"].as_array().unwrap().len() > 1;
    player.wait_for(|report| report["stations"].as_array().unwrap().iter().any(has_two));
    let station = player.list("stations").into_iter().find(has_two).unwrap();
    player.click(Button::Left, point(&station["flag_points"][1]));
    assert_eq!(player.list("trains")[0]["to"], station["flags"][1]);
    player.click(Button::Left, point(&station["master"]));
    assert_eq!(player.report()["refusal"], "refused-stub-occupied");
    assert_eq!(player.list("trains").len(), 1);
}

#[test]
fn a_flag_shows_its_trains_kind_and_length_and_counts_down_its_minute_and_then_to_its_fine() {
    let mut player = Player::on_file("trains_a_year = 1\nmix.passenger = 0");
    let flag = point(&player.await_flag()["flag_points"][0]);
    let is_on_flag = |at: Vec2| at.distance(flag) < 30.0;
    let wagons = player.list("timetable")[0]["wagons"].to_string();
    assert!(is_on_flag(player.sprites("kind-freight")[0]));
    assert!(player.texts(&wagons).into_iter().any(is_on_flag));
    assert!(is_on_flag(player.reads("1:00").unwrap()));
    player.tick(50 * SECOND);
    assert!(is_on_flag(player.reads("0:10").unwrap()));
    player.tick(25 * SECOND);
    assert!(is_on_flag(player.reads("0:45").unwrap()));
    player.tick(45 * SECOND + 5);
    let fine = player.reads("−1, second: cause-delay").unwrap();
    assert!(player.hears("fine") && (fine.x - flag.x).abs() > 150.0);
}

#[test]
fn a_waiting_train_shows_why_and_its_three_buttons_take_it_back() {
    let mut player = Player::at_level(1).seasoned();
    player.link(0, 1);
    player.send_next();
    player.tick(3 * SECOND);
    player.open_orders();
    let buttons =
        ["forward", "stop", "back"].map(|it| player.widget(&format!("order-{it}")).unwrap());
    let reasons = buttons
        .each_ref()
        .map(|it| it.refusal.clone().unwrap().to_string());
    assert_eq!(
        reasons,
        [
            "refused-still-moving",
            "refused-no-damage-here",
            "refused-still-moving"
        ]
    );

    player.wait_for(|report| report["trains"][0]["waits"] == "waits-at-signal");
    player.point(SCREEN.at_top(1.0));
    player.tick(SECOND);
    let engine = point(&player.list("trains")[0]);
    assert!(player.reads("waits-at-signal").unwrap().distance(engine) < 60.0);
    let [forward, stop, back] = buttons.map(|it| player.widget(&it.id).unwrap().rect);
    assert!(forward.y == back.y && forward.x < stop.x && stop.x < back.x);
    let row = Rect {
        width: back.right() - forward.x,
        ..forward
    };
    assert!(row.nearest_to(engine).distance(engine) < 70.0);

    let lit = [forward, back].map(|button| {
        player.point(button.centre());
        player.sprites("way-")
    });
    assert!(lit[0].len() > 10 && lit[1].iter().all(|at| !lit[0].contains(at)));
    assert!(player.reads("way-no-route-ahead").is_some());

    player.press("order-back");
    assert_eq!(player.widget("order-back"), None);
    player.wait_for(|report| report["trains"] == json!([]));
    assert_eq!(player.number("score"), 18);
}

#[test]
fn the_buttons_keep_off_a_standing_train_and_its_signal() {
    for (seed, is_opened_early) in (0..8).zip([false, true].into_iter().cycle()) {
        let mut player = Player(Harness::at_level("1", seed));
        player.link(0, 1);
        player.press("speed-4");
        player.send_next();
        if is_opened_early {
            player.tick(SECOND);
            player.open_orders();
            player.point(Vec2::ZERO);
        }
        player.wait_for(|report| report["trains"][0]["waits"] == "waits-at-signal");
        match is_opened_early {
            true => player.tick(SECOND),
            false => player.open_orders(),
        }
        let train = &player.railway().trains()[0];
        let on_screen = |it: Vec2| vec2(640.0 + 32.0 * (it.x - it.y), 82.0 + 20.0 * (it.x + it.y));
        let mut things = Vec::from_iter(train.vehicles().map(|it| on_screen(it.middle())));
        things.extend(player.list("signals").iter().map(point));
        for id in ["order-forward", "order-stop", "order-back"] {
            let button = player.widget(id).unwrap().rect.inset(-10.0);
            assert!(!things.iter().any(|&it| button.contains(it)), "seed {seed}");
        }
    }
}

#[test]
fn the_buttons_hold_still_under_the_pointer_while_the_train_goes_on() {
    let mut player = Player::at_level(1).with_line();
    player.send_next();
    player.tick(3 * SECOND);
    player.open_orders();
    let stop = |player: &Player| player.widget("order-stop").unwrap().rect;
    let at = stop(&player).centre();
    player.point(at);
    player.tick(SECOND);
    assert_eq!(stop(&player).centre(), at);
}

#[test]
fn pointing_at_a_master_or_a_train_lights_its_way_as_far_as_the_track_goes() {
    let mut player = Player::at_level(1).seasoned().with_line();
    let master = point(&player.await_flag()["master"]);
    assert_eq!(player.sprites("way-"), []);
    player.point(master);
    assert_eq!(player.sprites("way-").len() as i64, player.number("pieces"));
    assert!(player.reads("way-right").is_some());
    player.send_next();
    player.tick(5 * SECOND);
    let train = point(&player.list("trains")[0]);
    player.point(train);
    let ahead = player.sprites("way-").len() as i64;
    assert!((4..=7).contains(&(player.number("pieces") - ahead)));
}

#[test]
fn the_arrows_reach_a_master_and_enter_sends_his_train() {
    let mut player = Player::at_level(1).with_line();
    let master = point(&player.await_flag()["master"]);
    let outwards = if master.x < 640.0 {
        Key::LEFT
    } else {
        Key::RIGHT
    };
    (0..4).for_each(|_| player.key(outwards));
    assert!(player.sprites("hand").contains(&master));
    player.key(Key::E);
    assert!(player.widget("call-repair").is_some());
    player.key(Key::ENTER);
    assert_eq!(player.list("trains").len(), 1);
}

#[test]
fn hints_lead_from_the_first_line_to_the_first_delivery_and_never_come_back() {
    let mut player = Player::at_level(1);
    let mut hints = Vec::new();
    let mut note = |player: &Player| hints.push(player.report()["hint"].clone());
    note(&player);
    player.press("mode-build");
    note(&player);
    let (from, to) = (player.stub(0), player.stub(1));
    player.drag(Button::Left, from, to);
    note(&player);
    player.press("mode-dispatch");
    note(&player);
    player.clear_signals();
    note(&player);
    player.await_flag();
    note(&player);
    player.send_next();
    note(&player);
    let expected = [
        "build", "drag", "dispatch", "signal", "wait", "send", "watch",
    ];
    assert_eq!(hints, expected.map(|name| json!(format!("hint-{name}"))));

    player.wait_for(|report| report["score"] != 20);
    let (name, value) = ("delivered".to_owned(), 1);
    let stored = Effect::Progress {
        name: name.clone(),
        value,
    };
    assert!(player.effects().contains(&stored));
    player.change_profile(|profile| _ = profile.progress.insert(name, value));
    assert_eq!(player.report()["hint"], Json::Null);
}

#[test]
fn however_many_flags_are_up_none_covers_ground_that_takes_track() {
    let mut player =
        Player::on_file(&SIX_STATIONS.replace("trains_a_year = 1", "trains_a_year = 30"));
    player.tick(90 * SECOND);
    for station in player.list("stations") {
        let flags = Vec::from_iter(station["flag_points"].as_array().unwrap().iter().map(point));
        assert_eq!(flags.len(), 5);
        assert!(flags.iter().all(|flag| (flag.x - 640.0).abs() > 480.0));
    }
}

#[test]
fn each_order_shows_an_icon_its_word_and_its_key() {
    let mut player = Player::at_level(1).with_line();
    player.send_next();
    player.tick(3 * SECOND);
    player.open_orders();
    for (order, key) in [("forward", "F"), ("stop", "S"), ("back", "B")] {
        let id = format!("order-{order}");
        let button = player.widget(&id).unwrap().rect;
        assert!(button.contains(player.sprites(&format!("icon-{id}"))[0]));
        assert!(button.contains(player.reads(&format!("{id}-rest")).unwrap()));
        assert!(button.contains(player.reads(key).unwrap()));
    }
}

#[test]
fn in_russian_an_orders_tooltip_has_the_same_two_legends_as_its_key() {
    let words = include_str!("../../../../assets/shortlines/words/ru.ftl");
    for (order, key) in [("forward", "F"), ("stop", "S"), ("back", "B")] {
        let start = format!("order-{order}-key = ");
        let legend = words
            .lines()
            .find_map(|it| it.strip_prefix(&start))
            .unwrap();
        assert!(
            words.contains(&format!("[{key}] {key} / {legend}")),
            "{order}"
        );
    }
}

#[test]
fn the_lessons_hand_keeps_off_the_signal_and_replaces_the_trains_label() {
    let mut player = Player::at_level(1);
    player.link(0, 1);
    player.send_next();
    player.wait_for(|report| report["trains"][0]["waits"] == "waits-at-signal");
    for _ in 0..SECOND {
        player.tick(1);
        let (hand, signals) = (player.sprites("hand")[0], player.list("signals"));
        let distances = signals.iter().map(|it| point(it).distance(hand));
        assert!((13.0..24.0).contains(&distances.fold(f32::MAX, f32::min)));
    }
    assert_eq!(player.reads("waits-at-signal"), None);
}
