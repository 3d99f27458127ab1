//! The adventure's map and stages, and the endless mode.

use igroteka_sdk::prelude::*;
use igroteka_sdk::testing::point;
use igroteka_sdk::wire::{Effect, Opening};

use crate::{Table, bot, keep, phase, report, shows};

fn open_stages(table: &Table) -> usize {
    let is_open = |number: &usize| table.widget(&format!("stage-{number}")).unwrap().enabled();
    (1..=24).take_while(is_open).count()
}

#[test]
fn a_win_stores_its_stars_for_its_difficulty_and_opens_the_next_stage_on_all() {
    let mut table = Table::new(1);
    table.press("adventure");
    table.press("easy");
    keep(&mut table);
    assert_eq!(open_stages(&table), 1);
    table.press("stage-1");
    assert_eq!(table.report()["difficulty"], "easy");
    bot::finish(&mut table);
    let stars = table.report()["stars"].as_i64().unwrap();
    let name = "adventure/lily/easy".into();
    assert!(stars >= 1 && keep(&mut table).contains(&Effect::Progress { name, value: stars }));
    table.tick(200);
    assert_eq!(table.sprites("star").len() as i64, 3 + stars);

    let mut onward = table.reloaded();
    onward.key(Key::ENTER);
    assert_eq!(
        [&onward.report()["level"], &onward.report()["difficulty"]],
        [&json!(2), &json!("easy")]
    );

    table.press("levels");
    assert_eq!(table.report()["stars"][0], stars);
    table.press("hard");
    keep(&mut table);
    assert_eq!(
        (open_stages(&table), &table.report()["stars"][0]),
        (2, &json!(0))
    );
}

#[test]
fn a_rewound_win_earns_its_stars_and_no_record() {
    let mut table = Table::at_level("adventure-1", 1);
    table.change_profile(|profile| profile.rewound = true);
    bot::finish(&mut table);
    let (stored, name) = (table.effects(), "adventure/lily/normal".into());
    let value = table.report()["stars"].as_i64().unwrap();
    assert!(stored.contains(&Effect::Progress { name, value }));
    assert!(!stored.iter().any(|it| matches!(it, Effect::Record { .. })));
}

#[test]
fn beating_the_king_leads_to_an_ending_of_its_own() {
    let won = (1..=10).map(|seed| {
        let mut table = Table::at_level("adventure-24", seed);
        bot::finish(&mut table);
        table
    });
    let mut table = won.into_iter().find(|it| phase(it) == "won").unwrap();
    assert_eq!(table.sprites("king-beaten").len(), 1);
    table.press("next");
    assert_eq!(phase(&table), "finale");
    table.key(Key::ENTER);
    assert_eq!(phase(&table), "adventure");
}

#[test]
fn level_names_a_stage_by_its_number() {
    let table = Table::at_level("Adventure-17", 1);
    assert_eq!(
        [&table.report()["mode"], &table.report()["level"]],
        [&json!("adventure"), &json!(17)]
    );
    assert_eq!(Table::at_level("3", 1).report()["mode"], "classic");
    for number in [0, 25] {
        let refusal = Table::open(vec![Opening::PlayLevel(format!("adventure-{number}"))]);
        assert!(refusal.err().unwrap().to_string().contains("no-such-stage"));
    }
}

#[test]
fn each_land_introduces_its_novelty() {
    let tips = [
        "first-hint",
        "tip-seats",
        "tip-twins",
        "tip-ice",
        "tip-rail",
        "tip-eruptions",
    ];
    for (stage, tip) in (1..).step_by(4).zip(tips).chain([(24, "tip-king")]) {
        let mut table = Table::at_level(&format!("adventure-{stage}"), 1);
        table.tick(60);
        assert!(table.reads(tip).is_some(), "{tip}");
    }
}

#[test]
fn a_power_up_has_its_badge_and_sound_and_is_explained_only_the_first_time() {
    let play = |table: &mut Table| {
        let (mut explained, mut heard) = (Vec::new(), Vec::new());
        while phase(table) == "playing" {
            bot::take_turn(table);
            let seen = table.report();
            let balls = seen["balls"].as_array().unwrap().iter();
            for ball in balls.filter(|it| it["power"].is_string() && it["sheltered"] == false) {
                let badge = format!("power-{}", ball["power"].as_str().unwrap());
                let is_over = phase(table) != "playing";
                assert!(
                    is_over
                        || table
                            .sprites(&badge)
                            .iter()
                            .any(|at| at.distance(point(ball)) < 0.1)
                );
                explained.extend(table.reads(&format!("{badge}-help")).map(|_| badge));
            }
            heard.extend(keep(table).into_iter().filter_map(|it| match it {
                Effect::Sound { name, .. } => Some(name),
                _ => None,
            }));
        }
        (explained, heard)
    };
    let mut table = Table::at_level("adventure-3", 1);
    let (first, heard) = play(&mut table);
    assert!(first.iter().any(|badge| heard.contains(badge)), "{first:?}");
    table.press("next");
    let (second, _) = play(&mut table);
    assert!(
        second.iter().all(|badge| !first.contains(badge)),
        "{second:?}"
    );
}

#[test]
fn the_king_wears_his_hearts_and_the_top_bar_counts_them() {
    let mut table = Table::at_level("adventure-24", 1);
    table.tick(20);
    let (king, hearts) = (&table.report()["king"], table.sprites("heart"));
    assert_eq!(king["hearts"], hearts.len());
    assert!(shows(&table, &format!("hearts-left {}", hearts.len())));
    assert!(hearts.iter().all(|at| at.distance(point(king)) < 100.0));
}

#[test]
fn a_click_on_the_empty_seat_or_its_key_hops_and_fires_no_shot() {
    let mut table = Table::at_level("adventure-5", 1);
    let seats = [0, 1].map(|seat| point(&table.report()["seats"][seat]));
    table.click(Button::Left, seats[1] + 20.0);
    assert_eq!(point(&table.report()["frog"]), seats[1]);
    table.key(Key::X);
    assert_eq!(point(&table.report()["frog"]), seats[0]);
    assert!(report(&table).shots.is_empty());
}

#[test]
fn endless_is_offered_on_each_opened_track_and_its_loss_sets_that_tracks_record() {
    let mut table = Table::new(1);
    table.press("endless");
    assert!(table.widget("level-3").is_none());
    table.change_profile(|profile| _ = profile.progress.insert("meadow".into(), 1));
    table.press("level-3");
    assert_eq!(
        [&table.report()["mode"], &table.report()["level"]],
        [&json!("endless"), &json!(2)]
    );
    (0..40).for_each(|_| bot::take_turn(&mut table));
    while phase(&table) == "playing" {
        table.tick(60);
    }
    let score = report(&table).score;
    table.text("Bob");
    let signed = keep(&mut table).into_iter().find_map(|it| match it {
        Effect::Sign { board, record } => Some((board, record.holder, record.score)),
        _ => None,
    });
    assert_eq!(
        signed,
        Some(("spiral/endless".into(), "Bob".into(), score.into()))
    );
    table.tick(120);
    table.press("levels");
    table.tick(20);
    assert!(phase(&table) == "endless" && shows(&table, &score.to_string()));
}

#[test]
fn a_stages_button_takes_in_its_stars_so_that_its_tooltip_does_not_cover_them() {
    let mut table = Table::new(1);
    table.press("adventure");
    table.tick(20);
    let (button, stars) = (
        table.widget("stage-1").unwrap(),
        table.sprites("star-empty"),
    );
    assert!(stars.len() == 3 && stars.iter().all(|&at| button.rect.contains(at)));
}
