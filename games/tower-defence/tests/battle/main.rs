//! Tower Defence's own maps, played through the rules' public face: by bots, and at random.

mod balance;
mod best_buy;
mod bot;
mod figures;
mod properties;
mod trial;

use tower_defence::ASSETS;
use tower_defence::rules::Map;

/// From the easiest to the hardest.
fn maps() -> [Map; 3] {
    let files = ASSETS.levels();
    let maps = Vec::from_iter(files.iter().map(|file| Map::parse(file).unwrap()));
    maps.try_into().unwrap()
}
