//! Tower Defence's own maps, played through the rules' public interface: by bots, and at random.

mod balance;
mod best_buy;
mod bot;
mod campaign;
mod figures;
mod ladder;
mod lazy_builds;
mod properties;
mod search;
mod table;
mod trial;

use std::sync::LazyLock;

use igroteka_sdk::LevelFile;
use tower_defence::ASSETS;
use tower_defence::rules::{Addons, Map, MapFile};

/// The campaign, from the first map to the last.
fn maps() -> &'static [Map] {
    static MAPS: LazyLock<Vec<Map>> = LazyLock::new(|| ASSETS.levels().iter().map(read).collect());
    &MAPS
}

/// Each map with its number, which is counted from 1.
fn numbered_maps() -> impl Iterator<Item = (usize, &'static Map)> {
    (1..).zip(maps())
}

fn read(file: &LevelFile) -> Map {
    let file = MapFile::parse(file).unwrap();
    file.map(&Addons::default()).unwrap()
}
