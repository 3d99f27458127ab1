//! The trap: it holds one animal for good, and is gone.

#![forbid(unsafe_code)]

use ecosystem_abi::prelude::*;

struct Trap;

impl Objects for Trap {
    const INFO: Info = Info::new("trap", "Trap").assets(assets!("$CARGO_MANIFEST_DIR/assets"));
    const RULES: &[Rule] = &[Rule::new("trap", order::EATING - 200, spring)
        .mark("mark-trap")
        .sound("snap")];

    fn kinds() -> Vec<Kind> {
        vec![Kind::thing("trap", 'p', Rgba::hex(0xb5403a)).abundance(19)]
    }
}

/// The traps on one cell take different animals.
fn spring(scene: &Scene, deeds: &mut Deeds, rng: &mut Rng) {
    let traps = Vec::from_iter(scene.all("trap"));
    for here in traps.chunk_by(|a, b| a.at() == b.at()) {
        let animals = here[0].cellmates().filter(Object::is_animal);
        let free = animals.filter(|it| !it.is_held());
        let victims = match here.len() {
            1 => Vec::from_iter(free.choose(rng)),
            several => free.sample(rng, several),
        };
        for (&trap, victim) in here.iter().zip(victims) {
            deeds.of(victim).source(trap).hold(victim).remove(trap);
        }
    }
}

export_objects!(Trap);
