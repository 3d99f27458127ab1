//! Speeds, saves, victory and defeat.

use super::*;

/// The first map, with gold to spare.
fn rich() -> Player {
    let map = tower_defence::ASSETS.levels().remove(0).text;
    let map = map.split("[figures]").next().unwrap();
    on_file(&format!("{map}\n[figures]\ngold = 1500"))
}

#[test]
fn the_stated_rate_of_fire_is_the_measured_one_at_every_speed() {
    for speed in [0, 1, 2, 4] {
        let mut player = on_file(&STRAIGHT.replace("{ goblin = 10 }", "{ orc = 10 }"));
        build(&mut player, "archer", POST - Vec2::X * 192.0);
        player.press("ready");
        player.press(&format!("speed-{speed}"));
        player.sounds();
        player.tick(200);
        let shots = player
            .sounds()
            .into_iter()
            .filter(|it| it == "shoot-archer");
        assert_eq!(list(&player, "towers")[0]["reload_ticks"], 20);
        assert_eq!(shots.count(), 10 * speed);
    }
}

#[test]
fn four_times_the_speed_gives_the_same_battle_whatever_the_player_does() {
    for seed in 0..6 {
        let [slow, fast] = [(Key::Z, 1), (Key::C, 4)].map(|(key, speed)| {
            let (mut player, mut rng) = (rich(), Rng::seed_from_u64(seed));
            player.key(Key::SPACE);
            for _ in 0..60 {
                let [site, tower] =
                    ["sites", "towers"].map(|it| list(&player, it).choose(&mut rng).map(point));
                player.key(Key::for_item(rng.random_range(..6_usize)).unwrap());
                player.click(Button::Left, site.unwrap());
                player.key(Key::BACKSPACE);
                player.click(Button::Left, tower.unwrap_or(POST));
                let keys = [
                    Key::U,
                    Key::B,
                    Key::N,
                    Key::T,
                    Key::S,
                    Key::R,
                    Key::Q,
                    Key::W,
                ];
                (0..3).for_each(|_| player.key(*keys.choose(&mut rng).unwrap()));
                player.click(Button::Left, tower.unwrap_or(POST));
                player.send(&[Event::KeyDown(key)]);
                player.tick(120 / speed - 1);
                player.send(&[Event::KeyDown(Key::SPACE)]);
            }
            player.game().play().map(|it| it.battle.clone()).unwrap()
        });
        assert!(
            slow.tally().kills > 10 && slow.tally().built > 3,
            "{:?}",
            slow.tally()
        );
        assert_eq!(slow, fast);
    }
}

#[test]
fn a_save_in_mid_wave_with_missiles_in_flight_continues_exactly() {
    let mut player = on_file(STRAIGHT);
    for (place, kind) in KINDS.into_iter().enumerate() {
        build(&mut player, kind, POST + Vec2::X * 64.0 * place as f32);
    }
    player.press("ready");
    player.tick(10 * SECOND);
    assert_ne!(player.sprites("missile-"), []);
    let mut loaded = player.reloaded();
    assert_eq!(loaded.draw(), player.draw());
    for game in [&mut player, &mut loaded] {
        game.tick(30 * SECOND);
    }
    assert_eq!(loaded.save(), player.save());
}

#[test]
fn a_victory_stores_its_stars_unless_there_were_more_and_each_wave_before_is_autosaved() {
    for (before, stored) in [(2, 1), (3, 0)] {
        let mut player = on_file(&STRAIGHT.replace("health = 1000", "health = 10"));
        let name = "own/mine/normal".to_owned();
        player.change_profile(|profile| _ = profile.progress.insert(name.clone(), before));
        build(&mut player, "lightning", POST);
        fight(&mut player);
        assert_eq!(player.report()["phase"], "won");
        let effects = player.effects();
        let count = |wanted: Effect| effects.iter().filter(|&it| *it == wanted).count();
        assert_eq!(
            [
                count(Effect::Progress { name, value: 3 }),
                count(Effect::Autosave)
            ],
            [stored, 2]
        );
        assert!(player.reads("victory").is_some() && player.reads("34").is_some());
        player.key(Key::ENTER);
        assert_eq!(player.report()["phase"], "maps");
    }
}

#[test]
fn a_defeat_waits_for_the_player_is_not_worth_a_save_and_can_be_fought_again() {
    let mut player = on_file(STRAIGHT);
    fight(&mut player);
    player.tick(60 * SECOND);
    assert_eq!(
        (&player.report()["phase"], &player.report()["lives"]),
        (&json!("lost"), &json!(0))
    );
    assert!(player.hears("lost") && player.game().summary().is_none());
    player.key(Key::ENTER);
    assert_eq!(player.report(), on_file(STRAIGHT).report());
}

#[test]
fn a_defeats_advice_fits_what_was_built() {
    let far_from_the_road = POST.with_y(96.0);
    for (site, advice) in [
        (None, "defeat-no-towers"),
        (Some(far_from_the_road), "defeat-no-damage"),
        (Some(POST), "defeat-unspent"),
    ] {
        let mut player = on_file(STRAIGHT);
        if let Some(site) = site {
            build(&mut player, "fire", site);
        }
        fight(&mut player);
        assert!(player.reads(advice).is_some(), "{advice}");
        assert_eq!(player.reads("damage-dealt").is_some(), site == Some(POST));
        let [maps, again] = ["maps", "again"].map(|id| player.widget(id).unwrap().rect);
        assert!(maps.x < again.x && player.widget("next-map").is_none());
    }
}

#[test]
fn a_defeat_with_the_gold_spent_names_the_creature_that_won_and_its_answer() {
    let map = STRAIGHT.replace("goblin = { health", "goblin = { weakness = 'ice', health");
    let mut player = on_file(&map.replace("gold = 10000", "gold = 100"));
    build(&mut player, "fire", POST);
    fight(&mut player);
    assert!(
        player
            .reads("defeat-answer(unit: unit-goblin, tower: tower-ice)")
            .is_some()
    );
}

#[test]
fn a_victory_leads_on_to_the_next_sound_map_at_the_same_difficulty() {
    let easy = STRAIGHT.replace("health = 1000", "health = 10");
    let files = [("a.toml", &*easy), ("b.toml", "broken"), ("c.toml", &*easy)];
    let files = files.map(|(name, text)| Opening::ExtraLevel(LevelFile::new(name, text)));
    let mut player = Player::open(files.into()).unwrap();
    for button in ["play", "more", "easy-11"] {
        player.press(button);
    }
    build(&mut player, "lightning", POST);
    fight(&mut player);
    player.press("next-map");
    assert_eq!(player.report()["difficulty"], "easy");
    assert_eq!(player.report()["wave"], 0);
    build(&mut player, "lightning", POST);
    fight(&mut player);
    assert_eq!(player.report()["phase"], "won");
    assert_eq!(player.widget("next-map"), None, "that was the last map");
}
