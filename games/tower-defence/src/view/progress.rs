//! What the player's profile holds of the game: stars, the perks that they have bought, and records.

use igroteka_sdk::prelude::*;
use igroteka_sdk::shell::Tag;
use igroteka_sdk::{LevelFile, Record};

use crate::rules::{Difficulty, Perk, Perks};

const MOST_STARS: i64 = 3;

pub fn stars(map: &Tag, difficulty: Difficulty, profile: &Profile) -> i64 {
    let stored = profile.progress.get(&stars_key(map, difficulty, profile));
    stored.copied().unwrap_or(0)
}

pub fn stars_key(map: &Tag, difficulty: Difficulty, profile: &Profile) -> String {
    stars_key_for(map.id(profile), difficulty)
}

fn stars_key_for(map_id: &str, difficulty: Difficulty) -> String {
    format!("{map_id}/{}", difficulty.name())
}

/// For the launcher: each built-in map, won on any difficulty.
pub fn milestones() -> Vec<Milestone> {
    let won = |map: &LevelFile| {
        Milestone::any_of(Difficulty::ALL.map(|it| stars_key_for(map.name(), it))).at_least(1)
    };
    crate::ASSETS.levels().iter().map(won).collect()
}

pub fn has_won(map: &Tag, profile: &Profile) -> bool {
    (Difficulty::ALL.into_iter()).any(|difficulty| stars(map, difficulty, profile) > 0)
}

/// The stars won on built-in maps. A player's own maps could be trivial, and do not count: their
/// keys have a second `/`.
pub fn stars_earned(profile: &Profile) -> u32 {
    let is_difficulty = |name: &str| Difficulty::ALL.iter().any(|it| it.name() == name);
    let counts = |key: &str| key.split_once('/').is_some_and(|it| is_difficulty(it.1));
    let stars = profile.progress.iter().filter(|(key, _)| counts(key));
    stars.map(|(_, &it)| it.clamp(0, MOST_STARS) as u32).sum()
}

pub fn stars_to_spend(profile: &Profile) -> u32 {
    stars_earned(profile) - perks(profile).cost()
}

/// The player's perks. Two running copies of the game can spend the same stars twice, and then no
/// perk counts until one is bought again.
pub fn perks(profile: &Profile) -> Perks {
    let stored = |perk| profile.progress.get(&perk_key(perk)).copied();
    let perks = Perks::new(|perk| stored(perk).unwrap_or(0));
    match perks.cost() <= stars_earned(profile) {
        true => perks,
        false => Perks::default(),
    }
}

/// Stores each rank that differs from the profile's.
pub fn store_perks(perks: Perks, profile: &Profile, effects: &mut Effects) {
    for perk in Perk::ALL {
        let (key, rank) = (perk_key(perk), perks.rank(perk) as i64);
        if profile.progress.get(&key).copied().unwrap_or(0) != rank {
            effects.progress(&key, rank);
        }
    }
}

fn perk_key(perk: Perk) -> String {
    format!("perk/{}", perk.name())
}

/// The most waves that any player has outlasted in the map's endless battle.
pub fn record<'a>(map: &Tag, profile: &'a Profile) -> Option<&'a Record> {
    profile.records.get(&record_key(map, profile))
}

pub fn record_key(map: &Tag, profile: &Profile) -> String {
    format!("{}/endless", map.id(profile))
}
