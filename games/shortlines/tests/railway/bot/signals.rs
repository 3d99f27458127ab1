//! Chooses the places for the bot's own signals, so that trains can follow each other closely.

use std::collections::BTreeMap;

use shortlines::rules::{Command, Gate, Leg, Post, Railway};

use super::layout::Layout;
use super::order;

/// A signal stands at least this many cells after the last one, or after the stub.
const SHORTEST_BLOCK: usize = 3;

/// Places all the player's signals, each near the middle of the longest and busiest block.
pub fn place(railway: &mut Railway, layout: &Layout) {
    while let Some(gate) = best_place(railway, layout) {
        order(railway, Command::PlaceSignal(gate));
    }
}

fn best_place(railway: &Railway, layout: &Layout) -> Option<Gate> {
    let has_signal = |leg: &Leg| {
        let mut posts = Post::facing(leg.entry()).into_iter();
        posts.any(|post| railway.signals().contains_key(&post))
    };
    let lines = layout.lines.iter();
    let blocks = lines.flat_map(|line| line.chunk_by(|_, next| !has_signal(next)));
    let mut gains = BTreeMap::<Gate, usize>::new();
    for block in blocks {
        for behind in SHORTEST_BLOCK..block.len() {
            // A train that waited on single track would stop those that come the other way.
            if layout.lines_on(block[behind - 1].reversed()) == 0 {
                let ahead = block.len() - behind + SHORTEST_BLOCK;
                *gains.entry(block[behind].entry()).or_default() += behind * ahead;
            }
        }
    }
    gains.retain(|&gate, _| railway.check(&Command::PlaceSignal(gate)).is_ok());
    let (gate, _) = gains.into_iter().max_by_key(|&(_, gain)| gain)?;
    Some(gate)
}
