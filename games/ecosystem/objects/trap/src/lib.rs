//! The trap: it holds one animal for good, and is gone.

#![forbid(unsafe_code)]

use std::collections::BTreeSet;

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

fn spring(scene: &Scene, deeds: &mut Deeds, rng: &mut Rng) {
    // The scene does not show this turn's catches, and two traps may share a cell.
    let mut caught = BTreeSet::new();
    for trap in scene.all("trap") {
        let animals = trap.cellmates().filter(Object::is_animal);
        let free = animals.filter(|it| !it.is_held() && !caught.contains(&it.id()));
        if let Some(victim) = free.choose(rng) {
            caught.insert(victim.id());
            deeds.of(victim).source(trap).hold(victim).remove(trap);
        }
    }
}

export_objects!(Trap);
