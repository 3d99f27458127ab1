//! The main menu and the choice of map.

use super::*;

#[test]
fn each_of_three_maps_starts_on_each_of_three_difficulties_with_ten_lives() {
    let mut roads = Vec::new();
    for map in 1..=3 {
        for difficulty in ["easy", "normal", "hard"] {
            let mut player = Player::new(1);
            assert_eq!(player.report()["phase"], "menu");
            player.press("play");
            player.press(&format!("{difficulty}-{map}"));
            let report = player.report();
            assert_eq!(
                [&report["difficulty"], &report["lives"], &report["wave"]],
                [&json!(difficulty), &json!(10), &json!(0)]
            );
            roads.push(report["road"].clone());
        }
    }
    roads.dedup();
    assert_eq!(roads.len(), 3);
}

#[test]
fn the_stars_of_a_map_and_difficulty_are_on_its_button() {
    let mut player = Player::new(1);
    set_progress(&mut player, "amberwood/hard", 2);
    player.press("play");
    player.tick(SECOND);
    let button = player.widget("hard-2").unwrap().rect;
    let (mut stars, empty) = (player.sprites("star"), player.sprites("star-empty"));
    // One more is on the button of the perks.
    assert_eq!(stars.len() - empty.len(), 2 + 1);
    stars.retain(|&at| button.contains(at));
    assert_eq!(stars.len(), 3 + 2);
}

#[test]
fn a_battle_stands_still_behind_the_menu_and_another_starts_at_once() {
    let mut player = Player::at_level("1", 1);
    player.press("ready");
    player.tick(SECOND);
    player.press("menu");
    let before = player.game().play().map(|it| it.battle.clone());
    for button in ["play", "back", "help", "back"] {
        player.press(button);
    }
    assert!(player.game().summary().is_some());
    assert_eq!(player.game().play().map(|it| it.battle.clone()), before);
    for button in ["play", "hard-3"] {
        player.press(button);
    }
    assert_eq!(
        (&player.report()["difficulty"], &player.report()["wave"]),
        (&json!("hard"), &json!(0))
    );
}

#[test]
fn a_players_maps_are_offered_and_a_broken_one_shows_its_mistake() {
    let broken = STRAIGHT.replace("orc = 12", "orc = 3");
    let files = [
        LevelFile::new("bad.toml", &broken),
        LevelFile::new("good.toml", STRAIGHT),
    ];
    let mut player = Player::open(files.map(Opening::ExtraLevel).into()).unwrap();
    player.press("play");
    player.press("more");
    player.tick(SECOND);
    assert!(
        player
            .reads("bad.toml:16, cause: mistake-wave-size(count: 3,")
            .is_some()
    );
    assert!(!player.widget("normal-11").unwrap().enabled());
    player.press("normal-12");
    assert_eq!(player.report()["waves"], 3);
}

#[test]
fn an_open_map_has_its_number_and_each_way_to_play_it_is_explained() {
    let mut player = Player::new(1);
    player.press("play");
    player.tick(SECOND);
    let normal = player.widget("normal-3").unwrap().rect;
    assert_eq!(player.reads("3").unwrap().x, normal.centre().x);
    for way in ["easy", "normal", "hard", "endless"] {
        let hint = player.widget(&format!("{way}-1")).unwrap().hint;
        assert_eq!(hint, Some(tr(format!("about-{way}"))));
    }
}
