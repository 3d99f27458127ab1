//! An add-on whose rule does what its [orders] say, in turn 5.

#![cfg(target_os = "linux")]

#[path = "../../hostile/src/orders.rs"]
mod orders;

use ecosystem_abi::prelude::*;

struct Vandal;

impl Objects for Vandal {
    const INFO: Info = Info::new("vandal", "Vandal");
    const RULES: &[Rule] = &[Rule::new("vandalise", order::EATING, vandalise)];
}

fn vandalise(scene: &Scene, _: &mut Deeds, _: &mut Rng) {
    if scene.turn == 5 {
        orders::obey("rule");
    }
}

export_objects!(Vandal);
