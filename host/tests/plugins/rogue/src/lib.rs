//! An add-on with one rule that asks for the impossible, and one that panics.

use ecosystem_abi::prelude::*;

struct Rogue;

impl Objects for Rogue {
    const INFO: Info = Info::new("rogue", "Rogue");
    const RULES: &[Rule] = &[
        Rule::new("strand", order::EATING, strand),
        Rule::new("explode", order::BIRTH, |_, _, _| panic!("boom")),
    ];
}

fn strand(scene: &Scene, deeds: &mut Deeds, _: &mut Rng) {
    for rabbit in scene.all("rabbit") {
        deeds.of(rabbit).remove(rabbit).spawn("fish", rabbit.at());
    }
}

export_objects!(Rogue);
