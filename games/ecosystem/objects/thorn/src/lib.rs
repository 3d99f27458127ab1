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

/// A creature loses the same however many thorns there are, so a cell's first thorn does for all.
fn prick(scene: &Scene, deeds: &mut Deeds, _: &mut Rng) {
    let mut thorns = scene.all("thorn").peekable();
    while let Some(thorn) = thorns.next() {
        let other = std::iter::from_fn(|| thorns.next_if(|it| it.at() == thorn.at())).last();
        let victims = thorn.cellmates().filter(Object::is_creature);
        for victim in victims.filter(|it| other.is_none_or(|other| other.id() != it.id())) {
            let deed = deeds.of(victim).source(thorn).amount(DAMAGE);
            deed.change_health(victim, -DAMAGE);
        }
        // Two thorns hurt each other in one deed, since a deed lapses if its source has died.
        if let Some(other) = other {
            deeds.of(thorn).source(other).amount(DAMAGE);
            let deed = deeds.of(other).source(thorn).amount(DAMAGE);
            deed.change_health(other, -DAMAGE)
                .change_health(thorn, -DAMAGE);
        }
    }
}

export_objects!(Thorn);
