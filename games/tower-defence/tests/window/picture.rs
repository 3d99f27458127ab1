//! What the player must be able to see and hear.

use igroteka_sdk::canvas::{Figure, Form, Shape};

use super::*;

/// The rings about a point that are wider than a cell.
fn ranges(player: &Player, about: Vec2) -> Vec<f32> {
    let radius = |(at, figure)| match figure {
        Figure::Shape(Shape {
            form: Form::Box { radius, .. },
            fill: Some(_),
            ..
        }) if at == about => Some(radius),
        _ => None,
    };
    player
        .figures()
        .into_iter()
        .filter_map(radius)
        .filter(|&it| it > 64.0)
        .collect()
}

#[test]
fn the_ring_of_a_ghost_and_of_a_tower_is_its_range_and_lightning_has_none() {
    for (kind, rings) in [("archer", vec![200.0]), ("lightning", vec![])] {
        let mut player = on_file(STRAIGHT);
        player.press(&format!("build-{kind}"));
        player.point(POST + 20.0);
        assert!(player.sprites(&format!("tower-{kind}-1")).contains(&POST));
        assert_eq!(ranges(&player, POST), rings);
        player.click(Button::Left, POST);
        assert_eq!(ranges(&player, POST), rings);
    }
}

#[test]
fn a_card_shows_the_maps_own_figures_and_an_upgrades_before_it_is_bought() {
    let mut player = on_file(&STRAIGHT.replace("damage = 10,", "damage = 777,"));
    player.point(player.widget("build-archer").unwrap().rect.centre());
    assert!(player.reads("777").is_some() && player.reads("whole: 0, fraction: 33").is_some());
    build(&mut player, "archer", POST);
    player.click(Button::Left, POST);
    player.point(player.widget("upgrade").unwrap().rect.centre());
    assert!(player.reads("level: 2").is_some() && player.reads("250").is_some());
    assert_eq!(ranges(&player, POST), [250.0, 200.0]);
    player.point(POST);
    assert_eq!(ranges(&player, POST), [200.0]);
    player.send(&[Event::KeyDown(Key::LEFT_SHIFT)]);
    assert_eq!(ranges(&player, POST), [250.0, 200.0]);
}

#[test]
fn each_upgrade_changes_the_picture() {
    let mut player = on_file(STRAIGHT);
    build(&mut player, "ice", POST);
    player.click(Button::Left, POST);
    for level in 1..=3 {
        assert!(
            player
                .sprites(&format!("tower-ice-{level}"))
                .contains(&POST)
        );
        player.key(Key::U);
    }
}

#[test]
fn each_tower_has_its_own_missile_hit_and_sound_and_each_effect_shows() {
    let effects = [
        "miss",
        "state-poisoned",
        "state-held",
        "state-frozen",
        "hit-lightning",
        "hit-fire",
    ];
    for (kind, effect) in KINDS.into_iter().zip(effects) {
        let mut player = against("wolf");
        build(&mut player, kind, POST);
        player.press("ready");
        let missile = if kind == "lightning" {
            "bolt-".to_owned()
        } else {
            format!("missile-{kind}")
        };
        for sprite in [&missile, &format!("hit-{kind}"), effect] {
            assert!(ever_shows(&mut player, sprite), "{sprite}");
        }
        assert!(player.hears(&format!("shoot-{kind}")));
    }
}

#[test]
fn each_ability_is_told_before_its_wave_and_seen_when_it_acts() {
    for (unit, ability, tower) in [
        ("goblin", "dash", "archer"),
        ("wolf", "frenzy", "lightning"),
        ("orc", "armour", "archer"),
        ("troll", "regeneration", "archer"),
        ("shaman", "healing", "archer"),
        ("knight", "shield", "archer"),
        ("salamander", "ward", "fire"),
    ] {
        let (mut player, sprite) = (against(unit), format!("ability-{ability}"));
        assert!(
            player.reads(&sprite).is_some()
                && player
                    .reads(&format!("count: 10, unit: unit-{unit}"))
                    .is_some()
        );
        (0..6).for_each(|place| build(&mut player, tower, POST + Vec2::X * 64.0 * place as f32));
        player.press("ready");
        player.tick(SECOND / 2);
        assert_eq!(
            player.sprites(&sprite).is_empty(),
            ability != "shield",
            "{ability}"
        );
        assert!(ever_shows(&mut player, &sprite), "{ability}");
    }
}

#[test]
fn each_later_ability_is_told_before_its_wave_and_seen_when_it_acts() {
    for (unit, ability) in [
        ("boar", "charge"),
        ("slime", "split"),
        ("witch", "hex"),
        ("armadillo", "roll"),
        ("drummer", "rally"),
        ("mole", "burrow"),
        ("cinder", "molten"),
        ("king", "summon"),
        ("werewolf", "howl"),
        ("yeti", "stomp"),
        ("hydra", "rebirth"),
        ("warlock", "feast"),
        ("dragon", "adapt"),
    ] {
        let (mut player, sprite) = (against(unit), format!("ability-{ability}"));
        assert!(player.reads(&sprite).is_some(), "{ability}");
        assert_eq!(player.sprites(&sprite), [], "{ability}");
        for place in 0..6 {
            let site = vec2(160.0 + 64.0 * place as f32, POST.y);
            build(&mut player, "fire", site);
            build(&mut player, "lightning", site + Vec2::Y * 128.0);
        }
        player.press("ready");
        assert!(ever_shows(&mut player, &sprite), "{ability}");
    }
}

#[test]
fn pointing_at_a_creature_shows_its_health_speed_price_ability_and_answer() {
    let figures = "orc = { health = 987, speed = 33, price = 77, weakness = 'ice',";
    let map = STRAIGHT.replace("orc = { health = 1000, speed = 30, price = 7,", figures);
    let mut player = on_file(&map.replace("{ goblin = 10 }", "{ orc = 10 }"));
    player.press("ready");
    player.tick(10 * SECOND);
    assert_eq!(player.reads("weakness"), None);
    player.point(point(&list(&player, "units")[0]));
    let card = player.reads("weakness(tower: tower-ice)").unwrap();
    for fact in ["987 / 987", "33", "77", "ability-armour(blunts: 70)"] {
        let is_on_card = |(at, it): (Vec2, Figure)| {
            at.distance(card) < 300.0
                && matches!(it, Figure::Text(it) if it.words.to_string() == fact)
        };
        assert!(player.figures().into_iter().any(is_on_card), "{fact}");
    }
}

#[test]
fn a_maps_own_kinds_have_their_names_and_borrow_pictures() {
    let kinds = "
        ice-wolf = { looks_like = 'wolf', health = 9, speed = 60, price = 1, gap = 30 }
        [towers.big-bow]
        looks_like = 'poison'
        delivery = 'aimed'
        harm = 'arrow'
        levels = [
            { price = 1, reload = 9, range = 99 },
            { price = 1, reload = 9, range = 99 },
            { price = 1, reload = 9, range = 99 },
        ]";
    let mut player = on_file(&(STRAIGHT.replace("{ goblin = 10 }", "{ ice-wolf = 10 }") + kinds));
    assert_eq!(
        player.widget("build-big-bow").unwrap().label,
        "Big bow".into()
    );
    assert!(player.reads("unit: Ice wolf").is_some() && player.sprites("wolf-").len() == 1);
    build_up(&mut player, "big-bow", POST);
    assert!(player.sprites("tower-poison-3").contains(&POST));
    assert!(player.widget("branch-1").is_none() && !player.widget("upgrade").unwrap().enabled());
}

#[test]
fn a_boss_has_its_name_at_the_top_of_the_field_while_it_is_on_the_road() {
    let mut player = against("yeti");
    assert!(player.reads("unit-yeti").unwrap().y > 640.0);
    player.press("ready");
    player.tick(8 * SECOND);
    assert!(player.reads("unit-yeti").unwrap().y < 100.0);
}

#[test]
fn towers_that_discharge_together_make_one_bolt_and_one_flash_on_a_creature() {
    let mut player = against("orc");
    (0..4).for_each(|place| {
        build(
            &mut player,
            "lightning",
            POST + Vec2::X * 64.0 * place as f32,
        )
    });
    player.press("ready");
    assert!(ever_shows(&mut player, "bolt-"));
    // Each tower's staff flashes too.
    let counts = ["bolt-", "hit-lightning"].map(|it| player.sprites(it).len());
    assert_eq!(counts, [10, 10 + 4]);
}

#[test]
fn a_creature_walks_through_all_its_frames() {
    let mut player = against("wolf");
    player.press("ready");
    assert!((1..=4).all(|frame| ever_shows(&mut player, &format!("wolf-{frame}"))));
}

#[test]
fn the_panel_shows_gold_lives_and_kills() {
    let mut player =
        on_file(&STRAIGHT.replace("health = 1000, speed = 60", "health = 1, speed = 60"));
    build(&mut player, "lightning", POST);
    player.press("ready");
    player.tick(6 * SECOND);
    for (icon, figure) in [("gold", "9950"), ("lives", "10"), ("kills", "10")] {
        let icon = player.sprites(&format!("icon-{icon}"))[0];
        let is_beside = |(at, it): (Vec2, Figure)| {
            at.distance(icon) < 30.0 && matches!(it, Figure::Text(it) if it.words == figure.into())
        };
        assert!(player.figures().into_iter().any(is_beside), "{figure}");
    }
}

#[test]
fn the_reported_road_has_a_point_at_least_every_forty_pixels_and_no_site_is_on_it() {
    for level in 1..=10 {
        let player = Player::at_level(&level.to_string(), 1);
        let road = Vec::from_iter(list(&player, "road").iter().map(point));
        assert!(road.len() > 50 && road.windows(2).all(|it| it[0].distance(it[1]) <= 40.0));
        for site in list(&player, "sites").iter().map(point) {
            assert!(road.iter().all(|it| it.distance(site) > 45.0));
        }
    }
}

#[test]
fn during_a_wave_the_preview_tells_of_it_and_of_the_next_when_pointed_at() {
    let mut player = on_file(STRAIGHT);
    player.press("ready");
    let at = player
        .reads("this-wave(count: 10, unit: unit-goblin)")
        .unwrap();
    player.point(at);
    assert!(
        player
            .reads("next-wave(count: 12, unit: unit-orc)")
            .is_some()
    );
}

#[test]
fn a_tower_chosen_by_key_shows_its_card_until_the_hand_moves() {
    let mut player = on_file(STRAIGHT);
    for (key, is_shown) in [(Key::DOWN, false), (Key::DIGIT_2, true), (Key::UP, false)] {
        player.key(key);
        assert_eq!(player.reads("effect-poison").is_some(), is_shown);
    }
}

#[test]
fn the_cards_of_a_towers_branches_never_hide_it() {
    const CARD: Vec2 = vec2(424.0, 156.0);
    for site in [vec2(800.0, 544.0), vec2(1184.0, 480.0), vec2(416.0, 480.0)] {
        let mut player = on_file(STRAIGHT);
        build_up(&mut player, "archer", site);
        player.send(&[Event::KeyDown(Key::LEFT_SHIFT)]);
        for branch in ["marksman", "volley"] {
            // The picture is 50 from its card's left edge, and 16 below its middle.
            let picture = player.sprites(&format!("tower-archer-{branch}"))[0];
            let card = Rect::around(picture + vec2(CARD.x / 2.0 - 50.0, -16.0), CARD);
            assert!(!card.inset(-32.0).contains(site), "{branch} at {site}");
        }
    }
}
