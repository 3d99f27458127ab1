//! The wolf: when it is hungry, it chases the nearest rabbit that it can see.

#![forbid(unsafe_code)]

use ecosystem_abi::prelude::*;

/// In cells.
const SIGHT: &str = "sight";
/// It hunts only while its health is below this.
const SATED: i32 = 40;

pub struct Wolf;

impl Objects for Wolf {
    const INFO: Info = Info::new("wolf", "Wolf").assets(assets!("$CARGO_MANIFEST_DIR/assets"));
    const SETTINGS: &[Setting<&str>] = &[Setting::new(SIGHT, 4, 50)];
    const HOOKS: &[Hook] = &[Hook::moving("chase", chase).of("wolf")];

    fn kinds() -> Vec<Kind> {
        let wolf = Kind::animal("wolf", 'W', Rgba::hex(0x5f6b7a));
        let wolf = wolf.health(30).walks(3).breeds(30, 2).eats(&["rabbit"]);
        let wolf = wolf.figure("hunger", 2).figure("max_health", 60);
        vec![wolf.abundance(20)]
    }
}

fn chase(scene: &Scene, wolf: Object, _: &mut Rng) -> Option<Cell> {
    if wolf.health() >= SATED {
        return None;
    }
    let rabbit = wolf.nearest("rabbit", scene.setting(SIGHT) as u16)?;
    Some(rabbit.at())
}

export_objects!(Wolf);
