//! Choosing, placing, upgrading and selling towers, by mouse and by keyboard.

use super::*;

#[test]
fn each_button_and_a_click_on_a_site_build_that_tower_there_for_its_price() {
    let mut player = on_file(STRAIGHT);
    for (built, kind) in KINDS.into_iter().enumerate() {
        let sites = list(&player, "sites");
        build(&mut player, kind, point(&sites[0]) + vec2(30.0, -30.0));
        let tower = list(&player, "towers").pop().unwrap();
        assert_eq!(
            (&tower["kind"], point(&tower)),
            (&json!(kind), point(&sites[0]))
        );
        assert_eq!(list(&player, "sites"), sites[1..]);
        assert_eq!(player.report()["gold"], 9900 - 100 * built);
        assert!(player.hears("build"));
    }
}

#[test]
fn the_buttons_are_always_there_and_one_that_is_too_dear_says_by_how_much() {
    let mut player = on_file(&STRAIGHT.replace("gold = 10000", "gold = 130"));
    build(&mut player, "archer", POST);
    for kind in KINDS {
        let refusal = player.widget(&format!("build-{kind}")).unwrap().refusal;
        assert_eq!(refusal, Some(tr("refused-short").with("gold", 70)));
    }
}

#[test]
fn a_refused_cell_says_why_before_and_after_the_click_and_the_choice_is_kept() {
    let (mut player, road) = (on_file(STRAIGHT), vec2(352.0, 352.0));
    player.press("build-fire");
    player.point(road);
    assert!(player.reads("refused-road").unwrap().distance(road) < 60.0);
    player.click(Button::Left, road);
    assert!(player.hears("refuse") && player.report()["remark"] == "refused-road");
    player.click(Button::Left, POST);
    assert_eq!(list(&player, "towers").len(), 1);
}

#[test]
fn one_choice_builds_one_tower_unless_shift_is_held_and_the_right_button_drops_it() {
    let mut player = on_file(STRAIGHT);
    let mut next = (0..).map(|column| POST + Vec2::X * 64.0 * column as f32);
    let mut towers_after_two_clicks = |player: &mut Player| {
        (0..2).for_each(|_| player.click(Button::Left, next.next().unwrap()));
        list(player, "towers").len()
    };
    player.press("build-archer");
    assert_eq!(towers_after_two_clicks(&mut player), 1);
    assert_eq!(player.report()["remark"], "choose-tower-first");
    player.press("build-archer");
    player.send(&[Event::KeyDown(Key::LEFT_SHIFT)]);
    assert_eq!(towers_after_two_clicks(&mut player), 3);
    player.click(Button::Right, POST);
    assert_eq!(towers_after_two_clicks(&mut player), 3);
}

#[test]
fn a_towers_panel_upgrades_and_aims_it_and_asks_before_selling() {
    let mut player = on_file(STRAIGHT);
    build(&mut player, "archer", POST);
    player.click(Button::Left, POST);
    player.press("upgrade");
    player.press("sell");
    player.press("aim");
    player.press("sell");
    let tower = &list(&player, "towers")[0];
    assert_eq!(
        (&tower["level"], &tower["range"], &tower["aim"]),
        (&json!(2), &json!(250), &json!("last"))
    );
    assert_eq!(
        player.widget("sell").unwrap().label,
        tr("sell-really").with("refund", 150)
    );
    player.press("sell");
    assert_eq!(
        (list(&player, "towers").len(), player.widget("sell")),
        (0, None)
    );
    assert_eq!(player.report()["gold"], 10_000);
}

#[test]
fn a_towers_panel_leaves_the_field_and_the_other_buttons_clear() {
    const FIELD_BOTTOM: f32 = 640.0;
    let mut player = on_file(STRAIGHT);
    build_up(&mut player, "fire", POST);
    let shop = KINDS.map(|kind| format!("build-{kind}"));
    let panel = ["branch-1", "branch-2", "aim", "sell", "ready"];
    let ids = shop.iter().map(String::as_str).chain(panel);
    let rects = Vec::from_iter(ids.map(|id| player.widget(id).unwrap().rect));
    for (index, rect) in rects.iter().enumerate() {
        let is_apart = |other: &Rect| other.overlap(*rect).size().min_element() <= 0.0;
        assert!(rect.y > FIELD_BOTTOM && rects[..index].iter().all(is_apart));
    }
    assert!(player.reads("tower-at-level").unwrap().y > FIELD_BOTTOM);
}

#[test]
fn a_keeper_in_the_top_row_stands_lower_than_on_any_other_cell() {
    let mut player = on_file(STRAIGHT);
    let heights = [POST, POST.with_y(96.0)].map(|site| {
        build_up(&mut player, "ice", site);
        let mut keepers = player.sprites("keeper-ice").into_iter();
        let keeper = keepers.find(|it| it.distance(site) < 32.0).unwrap();
        (site.y - keeper.y).round()
    });
    assert_eq!(heights, [22.0, 3.0]);
}

#[test]
fn a_towers_panel_tells_what_it_has_done() {
    let mut player = against("orc");
    build(&mut player, "ice", POST);
    player.press("ready");
    while list(&player, "towers")[0]["feats"]["hits"] != 3 {
        player.tick(10);
    }
    player.click(Button::Left, POST);
    let [name, figure] = ["feat-damage", "120"].map(|it| player.reads(it).unwrap());
    assert_eq!(name.y, figure.y);
}

#[test]
fn the_keyboard_alone_goes_from_the_menu_to_an_upgraded_tower_and_a_wave() {
    let mut player = Player::new(1);
    for key in [Key::ENTER, Key::LEFT, Key::ENTER, Key::DIGIT_1, Key::DOWN] {
        player.key(key);
    }
    for _ in 0..9 {
        if list(&player, "towers").is_empty() {
            player.key(Key::LEFT);
            player.key(Key::ENTER);
        }
    }
    for key in [Key::ENTER, Key::U, Key::T, Key::BACKSPACE, Key::R] {
        player.key(key);
    }
    let report = player.report();
    assert_eq!(
        (&report["difficulty"], &report["wave"]),
        (&json!("easy"), &json!(1))
    );
    assert_eq!(
        (&report["towers"][0]["level"], &report["towers"][0]["aim"]),
        (&json!(2), &json!("last"))
    );
}

#[test]
fn hints_lead_through_the_first_wave_and_stop_once_any_map_is_won() {
    let mut player = on_file(&STRAIGHT.replace("gold = 10000", "gold = 200"));
    let mut hints = vec![player.report()["hint"].clone()];
    let steps: [&dyn Fn(&mut Player); 4] = [
        &|it| it.press("build-archer"),
        &|it| it.click(Button::Left, POST),
        &|it| build(it, "fire", POST + Vec2::X * 64.0),
        &|it| it.press("ready"),
    ];
    for step in steps {
        step(&mut player);
        hints.push(player.report()["hint"].clone());
    }
    assert_eq!(
        hints,
        ["choose", "place", "more", "ready", "gold"].map(|it| json!(format!("hint-{it}")))
    );
    set_progress(&mut player, "meadow/easy", 1);
    assert_eq!(player.report()["hint"], Json::Null);
}

#[test]
fn a_hint_gives_way_to_a_towers_panel() {
    let mut player = on_file(STRAIGHT);
    build(&mut player, "archer", POST);
    assert!(player.reads("hint-more").is_some());
    player.click(Button::Left, POST);
    assert!(player.reads("hint-more").is_none());
}

#[test]
fn trying_a_tower_that_is_too_dear_drops_the_earlier_choice() {
    let dear = STRAIGHT.replace("price = 100, damage = 100,", "price = 99999, damage = 100,");
    let mut player = on_file(&dear);
    player.press("build-archer");
    build(&mut player, "lightning", POST);
    assert_eq!(player.report()["towers"], json!([]));
}

#[test]
fn the_question_before_a_sale_lapses() {
    let mut player = on_file(STRAIGHT);
    build(&mut player, "archer", POST);
    player.click(Button::Left, POST);
    player.key(Key::S);
    player.tick(3 * SECOND);
    player.key(Key::S);
    assert_eq!(list(&player, "towers").len(), 1);
}

#[test]
fn escape_drops_the_tower_in_hand_or_the_chosen_one_and_only_then_is_the_hosts() {
    let mut player = on_file(STRAIGHT);
    player.press("build-archer");
    assert!(player.game().pausing().takes_escape);
    player.key(Key::ESCAPE);
    player.click(Button::Left, POST);
    assert_eq!(list(&player, "towers").len(), 0);

    build(&mut player, "archer", POST);
    player.click(Button::Left, POST);
    assert!(player.game().pausing().takes_escape && player.widget("sell").is_some());
    player.key(Key::ESCAPE);
    assert!(!player.game().pausing().takes_escape && player.widget("sell").is_none());
}

#[test]
fn a_new_player_is_told_of_a_tower_that_they_lack_against_a_creature_that_resists() {
    let map = STRAIGHT.replace("health = 1000", "weakness = 'fire', health = 1");
    let mut player = on_file(&map.replace("{ goblin = 10 }", "{ wolf = 10 }, { wolf = 10 }"));
    build(&mut player, "lightning", POST);
    for _ in 0..2 {
        player.press("ready");
        while player.report()["creatures_left"] != 0 {
            assert_eq!(player.reads("hint-answer"), None);
            player.tick(SECOND);
        }
    }
    assert!(
        player
            .reads("hint-answer(unit: unit-orc, tower: tower-fire)")
            .is_some()
    );
    let mut veteran = player.reloaded();
    set_progress(&mut veteran, "meadow/easy", 1);
    build(&mut player, "fire", POST + Vec2::X * 64.0);
    assert_eq!(
        [player, veteran].map(|it| it.reads("hint-answer")),
        [None; 2]
    );
}

#[test]
fn the_water_of_the_ash_is_called_lava() {
    for (level, pond, words) in [
        ("1", vec2(780.0, 400.0), "refused-water"),
        ("10", vec2(96.0, 352.0), "refused-lava"),
    ] {
        let mut player = Player::at_level(level, 1);
        player.press("build-archer");
        player.point(pond);
        assert!(player.reads(words).is_some());
        player.click(Button::Left, pond);
        assert_eq!(player.report()["remark"], words);
    }
}

#[test]
fn the_remark_that_asks_for_a_tower_goes_once_one_is_chosen() {
    let mut player = on_file(STRAIGHT);
    player.click(Button::Left, POST);
    player.press("build-archer");
    assert_eq!(player.report()["remark"], Json::Null);
}
