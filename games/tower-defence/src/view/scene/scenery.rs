//! What stands on a map before any tower does: trees, rocks, houses, the cave and the castle.

use igroteka_sdk::canvas::Depths;
use igroteka_sdk::prelude::*;

use super::dice;
use crate::rules::{Ground, Land, Map};

pub fn add(map: &Map, depths: &mut Depths) {
    let scene = map.scene.name();
    let mut houses = [1, 2].into_iter().cycle();
    for cell in Land::cells() {
        let (at, mut dice) = (cell.centre(), dice(cell));
        let nudge = vec2(dice.random_range(-5.0..5.0), dice.random_range(-3.0..3.0)).round();
        match map.land.ground(cell) {
            Some(Ground::Tree) => depths.add_sprite(
                format!("{scene}-tree-{}", dice.random_range(1..=3)),
                at + nudge,
            ),
            Some(Ground::Rock) => depths.add_sprite(
                format!("{scene}-rock-{}", dice.random_range(1..=2)),
                at + nudge,
            ),
            Some(Ground::House) => {
                depths.add_sprite(format!("{scene}-house-{}", houses.next().unwrap_or(1)), at)
            }
            // Creatures in a gateway are in front of it.
            Some(Ground::Spawn) => depths.add(at.y - 1.0, move |it| _ = it.sprite("cave", at)),
            Some(Ground::Castle) => depths.add(at.y - 1.0, move |it| _ = it.sprite("castle", at)),
            _ => {}
        }
    }
}
