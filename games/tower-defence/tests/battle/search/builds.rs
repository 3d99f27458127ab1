//! The builds that the search tries for a set of kinds: drawn at random, or varied from a good one.

use igroteka_sdk::Rng;
use igroteka_sdk::rand::RngExt;
use tower_defence::rules::{Aim, Kind};

use crate::bot::{Bot, Line, Siting};

// The choices that a build is drawn from. One that is listed again is drawn more often.
const SHARES: [u32; 6] = [1, 2, 4, 7, 10, 16];
const JOINS: [usize; 6] = [0, 0, 0, 2, 4, 7];
const SPREADS: [usize; 5] = [1, 2, 3, 4, 8];
const SITINGS: [Siting; 14] = [
    Siting::Widest,
    Siting::Front,
    Siting::Rear,
    Siting::Together,
    Siting::BestCluster,
    Siting::Cluster(10),
    Siting::Cluster(20),
    Siting::Cluster(30),
    Siting::Cluster(40),
    Siting::Cluster(50),
    Siting::Cluster(60),
    Siting::Cluster(70),
    Siting::Cluster(80),
    Siting::Cluster(90),
];
const BRANCHES: [[usize; 2]; 4] = [[0, 0], [1, 1], [0, 1], [1, 0]];
const AIMS: [Aim; 6] = [
    Aim::First,
    Aim::First,
    Aim::First,
    Aim::Last,
    Aim::Strongest,
    Aim::Nearest,
];
const ATTENTIONS: [u32; 4] = [0, 30, 100, 300];
const CASTS_AT: [u32; 4] = [0, 25, 45, 65];
const CALLS_BEFORE: [u32; 4] = [0, 0, 30, 55];

/// Every set of this many of the six kinds.
pub fn sets(size: u32) -> impl Iterator<Item = Vec<Kind>> {
    let masks = (0..1_u32 << Kind::TOWERS.len()).filter(move |it| it.count_ones() == size);
    masks.map(|mask| {
        let kinds = Kind::TOWERS.into_iter().enumerate();
        Vec::from_iter(kinds.filter_map(|(bit, kind)| (mask >> bit & 1 == 1).then_some(kind)))
    })
}

/// The reader, with only these kinds.
pub fn sensible(kinds: &[Kind]) -> Bot {
    Bot {
        lines: kinds.iter().copied().map(Line::sensible).collect(),
        ..Bot::reader()
    }
}

/// All its kinds are sited alike.
pub fn random(kinds: &[Kind], rng: &mut Rng) -> Bot {
    let siting = pick(SITINGS, rng);
    let line = |&kind: &Kind| Line {
        share: pick(SHARES, rng),
        joins: pick(JOINS, rng),
        spread: pick(SPREADS, rng),
        branches: pick(BRANCHES, rng),
        siting,
        aim: pick(AIMS, rng),
        ..Line::sensible(kind)
    };
    Bot {
        lines: kinds.iter().map(line).collect(),
        attention: pick(ATTENTIONS, rng),
        casts_at: Some(pick(CASTS_AT, rng)),
        calls_before: pick(CALLS_BEFORE, rng),
    }
}

/// `bot`, with a few of its choices drawn anew.
pub fn varied(bot: &Bot, rng: &mut Rng) -> Bot {
    let mut varied = bot.clone();
    while varied == *bot || pick([true, false], rng) {
        let line = &mut varied.lines[rng.random_range(0..bot.lines.len())];
        match rng.random_range(0..10) {
            0 => line.share = pick(SHARES, rng),
            1 => line.joins = pick(JOINS, rng),
            2 => line.spread = pick(SPREADS, rng),
            3 => line.branches = pick(BRANCHES, rng),
            4 => line.siting = pick(SITINGS, rng),
            5 => line.aim = pick(AIMS, rng),
            6 => varied.attention = pick(ATTENTIONS, rng),
            7 => varied.casts_at = Some(pick(CASTS_AT, rng)),
            8 => varied.calls_before = pick(CALLS_BEFORE, rng),
            _ => {
                let siting = pick(SITINGS, rng);
                varied.lines.iter_mut().for_each(|it| it.siting = siting);
            }
        }
    }
    varied
}

fn pick<T: Copy, const N: usize>(choices: [T; N], rng: &mut Rng) -> T {
    choices[rng.random_range(0..N)]
}
