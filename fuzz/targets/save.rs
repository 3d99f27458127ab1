//! Fuzzes the host's file for a save. The input is its header and its body, or all of format 1.

#![no_main]

use igroteka::internals::{Language, Pack, Save, SaveFormat, Thumbnail};
use igroteka_fuzz::{pieces, seeds};
use igroteka_sdk::wire;
use serde_bytes::Bytes;
use xxhash_rust::xxh3::xxh3_64;

const FORMAT: SaveFormat = SaveFormat {
    game: "zuma",
    state_version: u32::MAX,
};

thread_local!(static PACK: std::sync::Arc<Pack> = Pack::of_host());

libfuzzer_sys::fuzz_target!(init: seeds::write(make_seeds), |input: &[u8]| {
    let Ok(save) = FORMAT.decode(&file(input)) else {
        return;
    };
    Thumbnail::from_png(&save.thumbnail);
    PACK.with(|pack| pack.say(&save.summary, Language::Ru));
    save.ticks_played();
    save.header.order.next();
    save.header.run.descends_from(&save.header.run);
    _ = save.encode();
});

fn file(input: &[u8]) -> Vec<u8> {
    let (version, body) = match pieces::split(input)[..] {
        [header, body] => (2_u32, [&pieces::chained(&[header]), body].concat()),
        _ => (1, input.to_vec()),
    };
    let covered = [&b"IGROSAVE"[..], &version.to_le_bytes(), &body].concat();
    [&covered[..], &xxh3_64(&covered).to_le_bytes()].concat()
}

/// Only one keeps its thumbnail and state, which would otherwise get nearly all the changes.
fn make_seeds() -> Vec<Vec<u8>> {
    let mut saves = seeds::old_saves(FORMAT.game);
    for save in &mut saves[1..] {
        save.thumbnail.truncate(64);
        save.snapshot.state.truncate(8);
    }
    let seeds = Vec::from_iter(saves.iter().flat_map(in_both_formats));
    assert!(seeds.iter().all(|it| FORMAT.decode(&file(it)).is_ok()));
    seeds
}

fn in_both_formats(save: &Save) -> [Vec<u8>; 2] {
    let (header, snapshot) = (&save.header, &save.snapshot);
    let summary = igroteka_sdk::prelude::json!(save.summary).to_string();
    let picture = Bytes::new(&save.thumbnail);
    let body = wire::to_bytes(&(&summary, picture, snapshot)).unwrap();
    let old = (
        FORMAT.game,
        header.saved_at,
        summary,
        picture,
        false,
        snapshot,
    );
    [
        wire::to_bytes(&old).unwrap(),
        pieces::join(&[&wire::to_bytes(header).unwrap(), &body]),
    ]
}
