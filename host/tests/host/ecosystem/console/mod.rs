//! `igroteka ecosystem`, on one world at a time.

mod formats;
mod input;
mod output;

use crate::support::Home;

/// One cell, so that chance has nothing to decide but the sex of the young.
const CELL: &str = r#"map = "."
object = [
    { kind = "rabbit", at = [0, 0], sex = "female", pregnancy = 1 },
    { kind = "cabbage", at = [0, 0] },
    { kind = "stone", at = [0, 0] },
]
kinds.rabbit = { litter = 1, health = 15 }"#;

fn home_with(world: &str) -> Home {
    let home = Home::new();
    home.write("w.toml", world);
    home
}
