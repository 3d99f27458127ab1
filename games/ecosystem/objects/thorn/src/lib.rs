//! The thorn: a plant that hurts every other creature on its cell.

#![forbid(unsafe_code)]

use ecosystem_abi::prelude::*;

const DAMAGE: i32 = 1;

struct Thorn;

impl Objects for Thorn {
    const INFO: Info = Info::new("thorn", "Thorn").assets(assets!("$CARGO_MANIFEST_DIR/assets"));
    const RULES: &[Rule] = &[Rule::new("damage", order::EATING - 100, prick)
        .mark("mark-damage")
        .sound("prick")];

    fn kinds() -> Vec<Kind> {
        let thorn = Kind::plant("thorn", 'x', Rgba::hex(0x8a4f9e));
        vec![thorn.health(10).bitten(2).abundance(28)]
    }
}

fn prick(scene: &Scene, deeds: &mut Deeds, _: &mut Rng) {
    for thorn in scene.all("thorn") {
        for victim in thorn.cellmates().filter(Object::is_creature) {
            let deed = deeds.of(victim).source(thorn).amount(DAMAGE);
            deed.change_health(victim, -DAMAGE);
        }
    }
}

export_objects!(Thorn);
