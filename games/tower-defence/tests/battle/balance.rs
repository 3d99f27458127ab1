//! Who wins and who loses: the campaign rewards reading the waves, and begins gently.

use igroteka_sdk::Within;
use tower_defence::rules::Difficulty::{Easy, Hard, Normal};
use tower_defence::rules::{Battle, Difficulty, Kind, Map, Mode, Outcome, Rank, SECOND, Steps};

use crate::bot::{Bot, Siting};
use crate::ladder::highest;
use crate::{maps, numbered_maps};

/// A map is clearly harder if it costs this many more lives.
const CLEARLY_MORE_LIVES: u32 = 4;

/// The lives that the bot has left at the end: 0 if it loses.
fn lives_left(bot: &Bot, map: &Map, difficulty: Difficulty) -> u32 {
    bot.play_map(map, difficulty).lives()
}

/// The toughest creatures that the reader still beats, in percent of their health on normal.
fn room_to_spare(map: &Map) -> u32 {
    highest(100..500, |percent| {
        let mut map = map.clone();
        map.figures.normal = Within(map.figures.normal.0 * percent / 100);
        lives_left(&Bot::reader(), &map, Normal) > 0
    })
}

#[test]
fn the_reader_wins_every_map_on_hard() {
    for (number, map) in numbered_maps() {
        assert!(lives_left(&Bot::reader(), map, Hard) > 0, "map {number}");
    }
}

#[test]
fn the_reader_loses_some_map_on_hard_if_it_ignores_the_waves() {
    let blind = Bot {
        attention: 0,
        ..Bot::reader()
    };
    assert!(maps().iter().any(|map| lives_left(&blind, map, Hard) == 0));
}

#[test]
fn without_any_one_tower_the_reader_finds_some_map_clearly_harder() {
    let with_all = Vec::from_iter(maps().iter().map(|it| lives_left(&Bot::reader(), it, Hard)));
    for kind in Kind::TOWERS {
        let is_harder = |(map, &lives): (&Map, &u32)| {
            lives_left(&Bot::reader().without(kind), map, Hard) + CLEARLY_MORE_LIVES <= lives
        };
        assert!(maps().iter().zip(&with_all).rev().any(is_harder), "{kind}");
    }
}

#[test]
fn the_careless_bot_wins_the_first_three_maps_on_easy() {
    for (number, map) in numbered_maps().take(3) {
        assert!(lives_left(&Bot::careless(), map, Easy) > 0, "map {number}");
    }
}

#[test]
fn the_careless_bot_loses_from_the_fifth_map_on_normal() {
    for (number, map) in numbered_maps().skip(4) {
        assert_eq!(lives_left(&Bot::careless(), map, Normal), 0, "map {number}");
    }
}

#[test]
fn the_towers_of_the_starting_gold_alone_lose_even_on_easy() {
    for (number, map) in numbered_maps() {
        let mut battle = Battle::new(map.clone(), Easy);
        Bot::reader().shop(&mut battle);
        let idle = Bot {
            lines: Vec::new(),
            ..Bot::reader()
        };
        assert_eq!(idle.play(battle).lives(), 0, "map {number}");
    }
}

#[test]
fn normal_leaves_room_to_spare_and_less_of_it_along_the_campaign() {
    let rooms = Vec::from_iter(maps().iter().map(room_to_spare));
    assert!(rooms.iter().all(|&room| room >= 140), "{rooms:?}");
    let mean = |rooms: &[u32]| rooms.iter().sum::<u32>() / rooms.len() as u32;
    let [early, middle, late] = [&rooms[..3], &rooms[3..7], &rooms[7..]].map(mean);
    assert!(early > middle && middle > late, "{rooms:?}");
    assert_eq!(rooms.iter().max(), rooms.first());
    assert_eq!(rooms.iter().min(), rooms.last());
}

#[test]
fn a_run_on_normal_pays_for_two_branches_and_would_pay_for_any_twice_over() {
    for (number, map) in numbered_maps() {
        let battle = Bot::reader().play_map(map, Normal);
        let ranks = battle.towers().iter().map(|tower| tower.model.rank);
        let branches = ranks.filter(|&rank| rank > Rank::TOP_LEVEL).count();
        assert!(branches >= 2, "map {number}");
        for (kind, tower) in &map.kinds.towers {
            let levels: u32 = tower.levels.iter().map(|it| it.price.0).sum();
            for branch in tower.branches.unwrap() {
                let cost = levels + branch.figures.price.0;
                assert!(2 * cost <= battle.tally().bounties, "{kind}, map {number}");
            }
        }
    }
}

/// The longest wave of a battle on normal, which the reader must win with this siting.
fn longest_wave(map: &Map, siting: Siting) -> Steps {
    let mut bot = Bot::reader();
    bot.lines.iter_mut().for_each(|line| line.siting = siting);
    let (mut battle, mut longest) = (Battle::new(map.clone(), Normal), 0);
    for wave in 1..=map.waves.len() {
        let start = battle.tally().fought;
        battle = bot.play_while(battle, |it| it.waves_outlasted() < wave);
        longest = longest.max(battle.tally().fought - start);
    }
    assert!(battle.lives() > 0);
    longest
}

/// The spiral's best sites are at the end of a very long road, where a wave takes up to two
/// minutes. A wave is well met there only by towers near the cave.
#[test]
fn a_well_met_wave_takes_about_a_minute_at_most() {
    const SPIRAL: usize = 9;
    for (number, map) in numbered_maps() {
        let siting = match number {
            SPIRAL => Siting::Together,
            _ => Siting::BestCluster,
        };
        let steps = longest_wave(map, siting);
        assert!(steps <= 70 * SECOND, "{steps} steps, map {number}");
    }
}

#[test]
fn an_endless_battle_outlasts_the_maps_own_waves_and_then_beats_the_reader() {
    const MOST_WAVES: usize = 50;
    for (number, map) in numbered_maps() {
        let battle = Battle::new(map.clone(), Normal).in_mode(Mode::Endless);
        let battle = Bot::reader().play_while(battle, |it| it.wave() <= MOST_WAVES);
        assert_eq!(battle.outcome(), Some(Outcome::Lost), "map {number}");
        assert!(battle.waves_outlasted() >= map.waves.len(), "map {number}");
    }
}
