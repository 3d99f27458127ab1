//! The battle with no last wave, and its record.

use igroteka_sdk::Record;

use super::*;

const BOARD: &str = "own/mine/endless";

fn defended_by_one_tower() -> Player {
    let file = LevelFile::new(
        "mine.toml",
        STRAIGHT.replace("health = 1000", "health = 10"),
    );
    let mut player = Player::open(vec![Opening::ExtraLevel(file)]).unwrap();
    for button in ["play", "more", "endless-11", "speed-4"] {
        player.press(button);
    }
    build(&mut player, "lightning", POST);
    player
}

/// The records and the progress that the game has asked to store.
fn stored(player: &mut Player) -> Vec<(String, i64)> {
    let stored = player.effects().into_iter().filter_map(|it| match it {
        Effect::Record { board, record } => Some((board, record.score)),
        Effect::Progress { name, value } => Some((name, value)),
        _ => None,
    });
    stored.collect()
}

#[test]
fn the_level_endless_is_the_first_map_with_no_last_wave() {
    let [endless, first] = ["Endless", "1"].map(|level| Player::at_level(level, 1).report());
    assert_eq!(
        [&endless["endless"], &endless["waves"]],
        [&json!(true), &Json::Null]
    );
    assert_eq!(endless["road"], first["road"]);
}

#[test]
fn it_goes_on_past_the_maps_waves_and_offers_each_as_a_record_and_no_stars() {
    let mut player = defended_by_one_tower();
    fight(&mut player);
    let outlasted = player.report()["wave"].as_i64().unwrap() - 1;
    assert!(
        outlasted > 3
            && player
                .reads(&format!("outlasted(waves: {outlasted})"))
                .is_some()
    );
    let each_wave = (1..=outlasted).map(|waves| (BOARD.to_owned(), waves));
    assert_eq!(stored(&mut player), Vec::from_iter(each_wave));
    player.press("again");
    assert_eq!(player.report()["endless"], true);
}

#[test]
fn a_rewound_battle_offers_its_record_only_at_its_end() {
    let mut player = defended_by_one_tower();
    player.change_profile(|it| it.rewound = true);
    fight(&mut player);
    let outlasted = player.report()["wave"].as_i64().unwrap() - 1;
    assert_eq!(stored(&mut player), [(BOARD.to_owned(), outlasted)]);
}

#[test]
fn a_maps_record_is_on_its_button() {
    let (mut player, holder) = (Player::new(1), "Ann".to_owned());
    let record = Record { holder, score: 31 };
    player.change_profile(|it| _ = it.records.insert("amberwood/endless".to_owned(), record));
    player.press("play");
    player.tick(SECOND);
    let at = player.reads("endless-record(waves: 31)").unwrap();
    assert!(player.widget("endless-2").unwrap().rect.contains(at));
}

#[test]
fn the_record_to_beat_is_in_the_top_bar() {
    let (mut player, holder) = (defended_by_one_tower(), "Ann".to_owned());
    player.change_profile(|it| {
        _ = it
            .records
            .insert(BOARD.to_owned(), Record { holder, score: 31 })
    });
    assert!(player.reads("endless-record(waves: 31)").unwrap().y < 64.0);
}

#[test]
fn the_result_gives_advice_and_says_whether_it_is_the_record() {
    let mut player = defended_by_one_tower();
    fight(&mut player);
    assert!(player.reads("defeat-unspent").is_some());
    let outlasted = player.report()["wave"].as_i64().unwrap() - 1;
    for (holder, score, words) in [
        ("Player", outlasted, "outlasted-is-record"),
        ("Player", outlasted + 1, "outlasted-and-record"),
        ("Ann", outlasted, "outlasted-and-record"),
    ] {
        let holder = holder.to_owned();
        player.change_profile(|it| {
            _ = it
                .records
                .insert(BOARD.to_owned(), Record { holder, score })
        });
        assert!(player.reads(words).is_some(), "{words}");
    }
}
