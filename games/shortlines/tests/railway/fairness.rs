//! The levels can be passed by a careful dispatcher, and not by doing nothing.

use std::collections::BTreeMap;

use shortlines::rules::{CAMPAIGN, Cause, Event, Kind, Outcome, Railway, Stage};

use crate::{bot, campaign, career};

const SEEDS: u64 = 5;

/// What the ledger does not tell of a level that the bot has played.
#[derive(Default)]
struct Log {
    lowest_score: i64,
    damage: u32,
    mended: u32,
    specials: usize,
    specials_without_a_stop: usize,
}

fn play(railway: &mut Railway) -> Log {
    let mut log = Log {
        lowest_score: railway.score(),
        ..Log::default()
    };
    // Whether each special train has earned its points so far.
    let mut specials = BTreeMap::new();
    bot::play(railway, |railway, events| {
        log.lowest_score = log.lowest_score.min(railway.score());
        let waiting = railway.stations().iter().flat_map(|it| &it.queue);
        let running = railway.trains().iter().map(|train| train.consist);
        let consists = running.chain(waiting.map(|it| it.consist));
        let seen = consists.filter(|consist| consist.kind == Kind::Special);
        specials.extend(seen.map(|consist| (consist.id, !consist.interrupted)));
        for event in events {
            match event {
                Event::Damaged(_) => log.damage += 1,
                Event::Mended(_) => log.mended += 1,
                Event::Wrecked(train, _) if train.consist.kind == Kind::Special => {
                    specials.insert(train.id(), false);
                }
                _ => {}
            }
        }
    });
    specials.retain(|&id, _| railway.train(id).is_none());
    log.specials = specials.len();
    log.specials_without_a_stop = specials.values().filter(|&&earned| earned).count();
    log
}

#[test]
fn a_careful_dispatcher_passes_the_hardest_level_without_a_wreck() {
    let mut railway = career(CAMPAIGN, 0).railway;
    let log = play(&mut railway);
    assert_eq!(railway.outcome(), Some(Outcome::Passed));
    assert_eq!(railway.ledger().tally(Cause::Wreck).times, 0);
    assert!(log.mended > 0 && log.specials_without_a_stop > 0);
}

#[test]
#[ignore = "prints a table, and takes a while"]
fn a_careful_dispatcher_passes_every_level_on_several_fields() {
    println!("level seed score lowest delivered wrecks fines astray  mended specials");
    let mut lost = Vec::new();
    for level in 1..=CAMPAIGN {
        for seed in 0..SEEDS {
            let mut railway = career(level, seed).railway;
            let log = play(&mut railway);
            let [delivered, wrecks, fines, astray] = [
                Cause::Delivery,
                Cause::Wreck,
                Cause::Delay,
                Cause::WrongStation,
            ]
            .map(|cause| railway.ledger().tally(cause).times);
            println!(
                "{level:5} {seed:4} {:5} {:6} {delivered:9} {wrecks:6} {fines:5} {astray:6} {:4}/{:<2} {:5}/{}",
                railway.score(),
                log.lowest_score,
                log.mended,
                log.damage,
                log.specials_without_a_stop,
                log.specials,
            );
            if railway.outcome() != Some(Outcome::Passed) {
                lost.push((level, seed));
            }
        }
    }
    assert_eq!(lost, []);
}

#[test]
#[ignore = "takes a while"]
fn a_career_runs_from_the_first_level_into_the_endless_stage() {
    let mut career = career(1, SEEDS);
    for level in 1..=CAMPAIGN + 2 {
        assert_eq!(career.level, level);
        assert_eq!(career.stage == Stage::Difficulty(level), level <= CAMPAIGN);
        play(&mut career.railway);
        let score = career.railway.score();
        assert_eq!(career.railway.outcome(), Some(Outcome::Passed), "{level}");
        career = career.next(campaign).unwrap();
        assert_eq!(career.railway.score(), score);
    }
}

#[test]
fn an_idle_player_loses_every_level() {
    for level in 1..=CAMPAIGN {
        let mut railway = career(level, 0).railway;
        while railway.outcome().is_none() {
            railway.step();
        }
        assert_eq!(railway.outcome(), Some(Outcome::Lost), "level {level}");
    }
}

#[test]
fn trains_and_damage_never_grow_fewer_from_level_to_level() {
    let levels = Vec::from_iter((1..=CAMPAIGN).map(|level| campaign(level).unwrap()));
    assert!(levels.is_sorted_by_key(|figures| figures.trains_a_year.0));
    assert!(levels.is_sorted_by_key(|figures| figures.damage_a_level.0));
}
