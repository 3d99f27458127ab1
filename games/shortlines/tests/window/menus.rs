//! The menu, practice and the player's own levels.

use igroteka_sdk::canvas::Layer;
use igroteka_sdk::wire::{Draw, Effect, Event};
use shortlines::rules::SCENARIOS;

use super::*;

fn in_menu() -> Player {
    Player(Harness::new(1))
}

#[test]
fn the_menu_opens_the_hosts_players_and_saves() {
    for (button, screen) in [
        ("players", HostScreen::Players),
        ("saves", HostScreen::Saves),
    ] {
        let mut player = in_menu();
        assert_eq!(player.report()["phase"], "menu");
        player.press(button);
        assert!(player.effects().contains(&Effect::Open(screen)));
    }
}

#[test]
fn a_new_game_is_level_one_with_twenty_points_and_two_stations() {
    let mut player = in_menu();
    assert_eq!(
        (player.game().summary(), player.widget("continue")),
        (None, None)
    );
    player.key(Key::ENTER);
    assert_eq!(
        ["level", "year", "score"].map(|it| player.number(it)),
        [1, 1, 20]
    );
    assert_eq!(player.list("stations").len(), 2);
}

#[test]
fn practice_starts_at_any_level_and_the_endless_stage() {
    for level in 1..=11 {
        let mut player = in_menu();
        player.press("practice");
        player.press(&format!("level-{level}"));
        assert_eq!(
            [player.number("level"), player.number("score")],
            [level, 20]
        );
    }
}

#[test]
fn a_game_stands_still_behind_the_menu_and_the_help_and_is_still_worth_a_save() {
    let mut player = Player::at_level(3);
    for (away, back) in [("menu", "continue"), ("help", "back")] {
        player.press(away);
        let before = player.game().play().map(|it| it.railway().clone());
        player.tick(SECOND);
        assert!(player.game().summary().is_some());
        player.press(back);
        assert_eq!(player.game().play().map(|it| it.railway().clone()), before);
        assert_eq!(player.report()["phase"], "playing");
    }
}

#[test]
fn starting_afresh_over_a_game_under_way_begins_a_new_run_at_once() {
    let mut player = Player::at_level(3);
    player.press("menu");
    player.press("new-game");
    assert_eq!(player.number("level"), 1);
    assert!(player.effects().contains(&Effect::NewRun));
}

#[test]
fn escape_closes_a_popup_and_then_leaves_the_mode_and_only_then_is_the_hosts() {
    let mut player = Player::at_level(1).with_line();
    player.send_next();
    player.tick(2 * SECOND);
    player.press("mode-build");
    player.open_orders();
    let seen = |player: &Player| {
        let takes_escape = player.game().pausing().takes_escape;
        (
            player.widget("order-stop").is_some(),
            player.report()["mode"].clone(),
            takes_escape,
        )
    };
    assert_eq!(seen(&player), (true, json!("build"), true));
    player.key(Key::ESCAPE);
    assert_eq!(seen(&player), (false, json!("build"), true));
    player.key(Key::ESCAPE);
    assert_eq!(seen(&player), (false, json!("dispatch"), false));
}

#[test]
fn escape_drops_the_line_in_hand_and_stays_in_the_mode() {
    let mut player = Player::at_level(1);
    player.press("mode-build");
    let track = player.game().play().unwrap().railway().track().clone();
    let (from, to) = (player.stub(0), player.stub(1));
    player.send(&[Event::Pointer(from), Event::ButtonDown(Button::Left)]);
    player.point(to);
    player.key(Key::ESCAPE);
    player.send(&[Event::ButtonUp(Button::Left)]);
    assert_eq!(player.game().play().unwrap().railway().track(), &track);
    assert_eq!(player.report()["mode"], "build");
}

#[test]
fn a_players_levels_are_offered_page_by_page_and_a_broken_one_says_where() {
    let text = |number| format!("\npoints = {{ start = {number} }}");
    let level =
        |number| Opening::ExtraLevel(LevelFile::new(format!("own{number}.toml"), text(number)));
    let mut player = Player(Harness::open((0..6).map(level).collect()).unwrap());
    player.press("practice");
    player.press("own-1");
    let range = tr("must-be-number")
        .with("least", "1")
        .with("most", "100000");
    let notice = igroteka_sdk::about("own0.toml:2", range.with("key", "start"));
    assert!(player.effects().contains(&Effect::Notice(notice)));
    assert_eq!(player.widget("own-6"), None);
    player.press("more");
    player.press("own-6");
    assert_eq!(player.number("score"), 5);
}

#[test]
fn trains_run_silently_behind_the_menu() {
    for seed in 0..5 {
        let mut player = Player(Harness::new(seed));
        let mut pictures = Vec::new();
        for _ in 0..10 {
            player.tick(9 * SECOND);
            let figures = player.figures().into_iter();
            pictures.push(
                figures
                    .filter(|(_, it)| matches!(it, Figure::Shape(_)))
                    .count(),
            );
        }
        pictures.dedup();
        assert!(pictures.len() > 5, "seed {seed}: {pictures:?}");
        assert_eq!(player.sounds(), [""; 0]);
    }
}

#[test]
fn each_scenarios_card_shows_its_land_and_its_track() {
    let mut player = in_menu();
    player.press("scenarios");
    player.tick(SECOND);
    let layers = player.draw().into_iter().filter_map(|draw| match draw {
        Draw::Figure(place, Figure::Layer(layer)) => Some((place.at, layer)),
        _ => None,
    });
    let layers = Vec::from_iter(layers);
    for name in SCENARIOS {
        let card = player.widget(name).unwrap().rect;
        let is_picture = |(at, it): &&(Vec2, Layer)| {
            card.contains(*at) && (card.width..SCREEN.width).contains(&it.size.x)
        };
        let content = String::from_utf8_lossy(&layers.iter().rfind(is_picture).unwrap().1.content);
        assert!(
            content.contains("land/") && content.contains("rails-"),
            "{name}"
        );
    }
}

#[test]
fn the_menu_points_to_the_lessons_until_something_is_passed() {
    let mut player = in_menu();
    player.tick(SECOND);
    let button = player.widget("scenarios").unwrap().rect;
    assert_eq!(
        player.reads("lessons-invitation").unwrap().y,
        button.centre().y
    );
    player.change_profile(|it| _ = it.progress.insert("passed-1".to_owned(), 1));
    assert_eq!(player.reads("lessons-invitation"), None);
}

#[test]
fn enter_starts_the_first_scenario_that_is_not_passed() {
    let mut player = in_menu();
    player.change_profile(|it| _ = it.progress.insert("passed-lesson-1".to_owned(), 1));
    player.press("scenarios");
    player.key(Key::ENTER);
    assert_eq!(player.report()["scenario"], "lesson-2");
}
