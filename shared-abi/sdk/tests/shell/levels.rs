//! Which levels are on offer, and their ids and titles.

use igroteka_sdk::LevelFile;
use igroteka_sdk::prelude::*;
use igroteka_sdk::wire::Opening;

use crate::{Game, own};

fn titles(game: &Game) -> Vec<String> {
    let levels = game.game().lobby.levels.iter();
    levels.map(|it| it.title().to_string()).collect()
}

fn play(level: &str, mut opening: Vec<Opening>) -> Game {
    opening.push(Opening::PlayLevel(level.into()));
    Game::open(opening).unwrap()
}

fn load(saved: &Game, mut opening: Vec<Opening>) -> Game {
    let (version, state) = (1, saved.save());
    opening.push(Opening::Saved { version, state });
    Game::open(opening).unwrap()
}

fn caves() -> Vec<Opening> {
    vec![own("1-cave", "clicks = 11"), own("2-cave", "clicks = 12")]
}

#[test]
fn hidden_files_and_those_of_another_kind_are_no_levels() {
    assert_eq!(titles(&Game::new(1)), ["meadow", "spiral"]);
}

#[test]
fn a_level_is_chosen_by_number_or_by_name_in_any_case() {
    for wanted in ["2", "spiral", "SPIRAL"] {
        assert_eq!(Game::at_level(wanted, 1).report()["id"], "spiral");
    }
}

#[test]
fn an_unknown_level_is_refused_with_those_that_exist() {
    for wanted in ["0", "3", "moon"] {
        let error = Game::open(vec![Opening::PlayLevel(wanted.into())])
            .err()
            .unwrap();
        assert!(error.to_string().contains("meadow, spiral"), "{error}");
    }
}

#[test]
fn an_added_level_takes_the_place_of_a_built_in_namesake_and_has_an_id_of_its_own() {
    let game = play("1", vec![own("Meadow", "clicks = 7")]);
    assert_eq!(titles(&game), ["Meadow", "spiral"]);
    assert_eq!(
        (&game.report()["left"], &game.report()["id"]),
        (&json!(7), &json!("own/meadow"))
    );
}

#[test]
fn a_file_to_play_replaces_nothing_and_stays_on_offer_after_a_load() {
    let file = LevelFile::new("/home/ann/meadow.toml", "clicks = 7");
    let game = Game::open(vec![Opening::PlayFile(file)]).unwrap();
    assert_eq!(game.report()["left"], 7);
    assert!(!String::from_utf8_lossy(&game.save()).contains("/ann/"));
    for game in [game.reloaded(), game] {
        let levels = game.game().lobby.levels.iter();
        assert_eq!(
            Vec::from_iter(levels.map(|it| it.level().unwrap().clicks)),
            [1, 2, 7]
        );
    }
}

#[test]
fn files_that_differ_only_in_their_numbers_are_all_offered_each_with_its_own_id() {
    assert_eq!(
        titles(&Game::open(caves()).unwrap())[2..],
        ["1-cave", "cave"]
    );
    for (wanted, id, left) in [
        ("1-cave", "own/1-cave", 11),
        ("2-cave", "own/2-cave", 12),
        ("cave", "own/2-cave", 12),
    ] {
        let report = play(wanted, caves()).report();
        assert_eq!((&report["id"], &report["left"]), (&json!(id), &json!(left)));
    }
}

#[test]
fn progress_that_1_0_stored_without_the_number_stays_with_the_file_that_it_offered() {
    for (level, id) in [("1-cave", "own/1-cave"), ("2-cave", "own/cave")] {
        let mut game = play(level, caves());
        game.change_profile(|profile| _ = profile.progress.insert("own/cavern".into(), 3));
        assert_eq!(game.report()["id"], format!("own/{level}"));
        game.change_profile(|profile| _ = profile.progress.insert("own/cave/hard".into(), 3));
        assert_eq!(game.report()["id"], id);
    }
}

#[test]
fn a_title_in_the_file_is_shown_as_one_short_line_and_leaves_the_id_alone() {
    let long = format!("title = '{}'\nclicks = 1", "я".repeat(100));
    let levels = vec![
        own("a", "TITLE = \" Deep\\n\\u001b cave \"\nclicks = 1"),
        own("b", "title = ''\nclicks = 1"),
        own("c", &long),
    ];
    let game = play("a", levels);
    assert_eq!(titles(&game)[2..], ["Deep cave", "b", &"я".repeat(48)]);
    assert_eq!(game.report()["id"], "own/a");
}

#[test]
fn after_a_load_the_list_is_what_is_installed_and_the_play_still_knows_its_level() {
    let saved = play("moon", vec![own("moon", "clicks = 5")]);
    let now = vec![
        own("cave", "clicks = 3"),
        own("moon", "clicks = 5"),
        own("mud", "clicks = 'many'"),
        own("sun", "clicks = 4"),
    ];
    let mut game = load(&saved, now);
    assert_eq!(titles(&game)[2..], ["cave", "moon", "mud", "sun"]);
    game.key(Key::N);
    assert_eq!(
        game.report()["id"],
        "own/sun",
        "the next one that has no mistake"
    );
}

#[test]
fn a_long_list_has_pages_and_a_mistake_disables_only_its_own_level() {
    let levels = (3..=13).map(|number| {
        own(
            &format!("own{number}"),
            if number == 4 { "?" } else { "clicks = 1" },
        )
    });
    let mut game = Game::open(levels.collect()).unwrap();
    game.press("play");
    let is_enabled = |game: &Game, number| {
        game.widget(&format!("level-{number}"))
            .map(|it| it.enabled())
    };
    assert_eq!(
        [3, 4, 12, 13].map(|it| is_enabled(&game, it)),
        [Some(true), Some(false), Some(true), None]
    );
    game.key(Key::PAGE_DOWN);
    assert_eq!([12, 13].map(|it| is_enabled(&game, it)), [None, Some(true)]);
    assert_eq!(
        is_enabled(&game.reloaded(), 1),
        Some(true),
        "the list has shrunk to one page"
    );
}
