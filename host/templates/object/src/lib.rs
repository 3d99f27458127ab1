//! A spring, at which animals recover.

use ecosystem_abi::prelude::*;

const HEALING: i32 = 2;

struct Spring;

impl Objects for Spring {
    const INFO: Info =
        Info::new("my-plugin", "My plugin").assets(assets!("$CARGO_MANIFEST_DIR/assets"));
    const RULES: &[Rule] = &[Rule::new("drink", order::EATING + 10, drink)];

    fn kinds() -> Vec<Kind> {
        let spring = Kind::thing("spring", 'w', Rgba::hex(0x3a8fd9));
        vec![spring.habitat(Habitat::Land).abundance(80)]
    }
}

/// Runs once a turn. It reads the whole scene, and answers with deeds.
fn drink(scene: &Scene, deeds: &mut Deeds, _: &mut Rng) {
    for spring in scene.all("spring") {
        for animal in spring.cellmates().filter(Object::is_animal) {
            let deed = deeds.of(animal).source(spring).amount(HEALING);
            deed.change_health(animal, HEALING);
        }
    }
}

export_objects!(Spring);
