//! Whole levels of Shortlines, played through the rules' public API: by bots, and at random.

mod bot;
mod fairness;
mod fields;
mod played;
mod properties;
mod traffic;

use igroteka_sdk::LevelFile;
use igroteka_sdk::prelude::*;
use shortlines::rules::{Career, Figures, Leg, Railway, Refusal, Station};

/// The figures of one of the campaign's levels, counted from 1.
fn campaign(level: u32) -> Result<Figures> {
    Figures::parse(&shortlines::ASSETS.levels()[level as usize - 1])
}

/// The level is mixed in, or one seed would give the same stations on every level.
fn rng(level: u32, seed: u64) -> Rng {
    Rng::seed_from_u64(u64::from(level) << 32 | seed)
}

fn career(level: u32, seed: u64) -> Career {
    Career::at_level(level, rng(level, seed), campaign).unwrap()
}

/// The start of a level that sets these figures over the common ones.
fn own_level(text: &str, seed: u64) -> Railway {
    let file = LevelFile::new("own.toml", text);
    let figures = Figures::parse(&file).unwrap();
    Career::on_own_level("own", figures, Rng::seed_from_u64(seed)).railway
}

/// The line that a drag from one station's stub to another's would lay.
fn line_between(railway: &Railway, from: &Station, to: &Station) -> Result<Vec<Leg>, Refusal> {
    let [from, to] = [from, to].map(|it| railway.anchor(railway.site(it).end().point()));
    railway.survey(from, to)
}
