//! Who wins and who loses: the maps reward a mix of towers, and forgive a beginner.

use igroteka_sdk::Within;
use tower_defence::rules::Difficulty::{Hard, Normal};
use tower_defence::rules::TowerKind::{Archer, Fire, Poison};
use tower_defence::rules::{Aim, Battle, Difficulty, Map, Outcome, SECOND, Steps, TowerKind};

use crate::bot::Bot;
use crate::bot::Purchase::Build;
use crate::maps;

/// Upgrades first, a few towers and then their upgrades, and new towers first.
const SPREADS: [usize; 3] = [1, 4, usize::MAX];
/// The default, and the one with which the archer misses least.
const AIMS: [Aim; 2] = [Aim::First, Aim::Nearest];
const THREE_TOWERS: Bot = Bot::Planner(&[Build(Archer), Build(Fire), Build(Poison)]);

fn specialists(kind: TowerKind) -> impl Iterator<Item = Bot> {
    let with_each_aim = move |spread| AIMS.map(|aim| Bot::Specialist { kind, spread, aim });
    SPREADS.into_iter().flat_map(with_each_aim)
}

/// The starting gold buys no lightning, whose specialist would otherwise never build at all.
fn with_gold_for(kind: TowerKind, battle: &Battle) -> Battle {
    let mut map = battle.map().clone();
    map.figures.gold = Within(map.figures.gold.0.max(map.grades(kind)[0].price.0));
    Battle::new(map, battle.difficulty())
}

fn every_battle() -> impl Iterator<Item = Battle> {
    let on_each = |map: Map| Difficulty::ALL.map(|difficulty| Battle::new(map.clone(), difficulty));
    maps().into_iter().flat_map(on_each)
}

fn title(battle: &Battle) -> String {
    let (scene, difficulty) = (battle.map().scene, battle.difficulty());
    format!("{} {}", scene.name(), difficulty.name())
}

fn wins(bot: Bot, battle: &Battle) -> bool {
    bot.play(&mut battle.clone()) != Outcome::Lost
}

/// Whether the mix would still win on hard, were every creature tougher by this percentage.
fn mix_wins_against_tougher(map: &Map, percent: u32) -> bool {
    let mut map = map.clone();
    map.figures.hard = Within(map.figures.hard.0 * (100 + percent) / 100);
    wins(Bot::MIX, &Battle::new(map, Hard))
}

#[test]
fn a_sensible_mix_wins_every_map_on_every_difficulty() {
    for battle in every_battle() {
        assert!(wins(Bot::MIX, &battle), "{}", title(&battle));
    }
}

#[test]
fn building_nothing_loses() {
    for battle in every_battle() {
        assert!(!wins(Bot::IDLE, &battle), "{}", title(&battle));
    }
}

#[test]
fn three_towers_left_alone_lose() {
    for mut battle in every_battle() {
        let outcome = THREE_TOWERS.play(&mut battle);
        assert_eq!(battle.towers().len(), 3, "{}", title(&battle));
        assert_eq!(outcome, Outcome::Lost, "{}", title(&battle));
    }
}

#[test]
fn no_single_kind_of_tower_wins_on_hard() {
    for battle in maps().map(|map| Battle::new(map, Hard)) {
        for kind in TowerKind::ALL {
            let battle = with_gold_for(kind, &battle);
            for bot in specialists(kind) {
                assert!(!wins(bot, &battle), "{bot:?}, {}", title(&battle));
            }
        }
    }
}

#[test]
fn a_casual_player_wins_the_first_map_on_normal_but_not_the_last() {
    let [first, _, last] = maps().map(|map| Battle::new(map, Normal));
    assert!(wins(Bot::Casual, &first));
    assert!(!wins(Bot::Casual, &last));
}

#[test]
fn the_mix_has_less_to_spare_on_hard_with_each_map_and_never_much() {
    let [first, second, third] = maps();
    assert!(!mix_wins_against_tougher(&first, 40));
    assert!(mix_wins_against_tougher(&first, 25) && !mix_wins_against_tougher(&second, 25));
    assert!(mix_wins_against_tougher(&second, 12) && !mix_wins_against_tougher(&third, 12));
}

#[test]
fn the_starting_gold_buys_at_least_two_archers_and_at_most_three_of_any_tower() {
    for map in maps() {
        let affordable = |kind| map.figures.gold.0 / map.grades(kind)[0].price.0;
        assert!(affordable(Archer) >= 2);
        assert!(TowerKind::ALL.into_iter().all(|kind| affordable(kind) <= 3));
    }
}

#[test]
fn the_starting_gold_alone_holds_the_first_wave() {
    for mut battle in every_battle() {
        Bot::Casual.play_wave(&mut battle);
        let lost = battle.map().figures.lives.0 - battle.lives();
        let allowed = u32::from(battle.difficulty() == Hard) * 2;
        assert!(lost <= allowed, "{lost} lives, {}", title(&battle));
    }
}

#[test]
fn a_well_met_wave_takes_about_a_minute_at_most() {
    const LONGEST: Steps = 70 * SECOND;
    for mut battle in maps().map(|map| Battle::new(map, Normal)) {
        while battle.outcome().is_none() {
            let start = battle.tally().fought;
            Bot::MIX.play_wave(&mut battle);
            let (steps, wave) = (battle.tally().fought - start, battle.wave());
            assert!(steps <= LONGEST, "wave {wave}, {}", title(&battle));
        }
    }
}

#[test]
#[ignore = "prints a table"]
fn the_lives_that_each_bot_has_left() {
    let row = |name: &str, entry: &dyn Fn(Battle) -> String| {
        let entries = every_battle().map(|battle| format!("{:>14}", entry(battle)));
        println!("{name:14}{}", String::from_iter(entries));
    };
    let named = [
        ("mix", Bot::MIX),
        ("casual", Bot::Casual),
        ("three towers", THREE_TOWERS),
        ("idle", Bot::IDLE),
    ];
    row("", &|battle| title(&battle));
    for (name, bot) in named {
        row(name, &|battle| best_result([bot], &battle));
    }
    for kind in TowerKind::ALL {
        let name = format!("only {}", kind.name());
        row(&name, &|battle| {
            best_result(specialists(kind), &with_gold_for(kind, &battle))
        });
    }
}

fn best_result(bots: impl IntoIterator<Item = Bot>, battle: &Battle) -> String {
    let results = bots.into_iter().map(|bot| {
        let mut battle = battle.clone();
        bot.play(&mut battle);
        (battle.lives(), battle.wave())
    });
    match results.max().unwrap() {
        (0, wave) => format!("lost in {wave}"),
        (lives, _) => lives.to_string(),
    }
}
