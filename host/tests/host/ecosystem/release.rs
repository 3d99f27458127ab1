//! A seed gives the run that it gave in release 1.0.

use sha2::{Digest, Sha256};

use crate::support::Home;

/// Each with the start of the SHA-256 of what a build of 1.0 printed.
const CALLS: [(&str, u64); 4] = [
    (
        "--world classic --seed 1 --turns 100 --map --lang en",
        0x0cb4d2d060d36938,
    ),
    (
        "--world balanced --seed 2 --turns 300 --lang ru",
        0x7fdb5522805783a5,
    ),
    (
        "--world classic --seeds 1..20 --turns 100 --format csv",
        0x609b8442d4e0f0ca,
    ),
    (
        "--world balanced --seeds 1..10 --turns 2000 --format jsonl",
        0x30eb652ab58ce1e5,
    ),
];

#[test]
fn the_text_log_and_the_summaries_of_classic_and_balanced_are_those_of_1_0() {
    let home = Home::new();
    for (call, expected) in CALLS {
        let hash = Sha256::digest(home.printed(call));
        assert_eq!(hash[..8], expected.to_be_bytes(), "{call}");
    }
}
