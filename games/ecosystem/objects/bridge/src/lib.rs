//! The bridge: walkers go over it, and swimmers under it.

#![forbid(unsafe_code)]

use ecosystem_abi::prelude::*;

pub struct Bridge;

impl Objects for Bridge {
    const INFO: Info = Info::new("bridge", "Bridge").assets(assets!("$CARGO_MANIFEST_DIR/assets"));
    const HOOKS: &[Hook] = &[Hook::entry("cross", cross).of("bridge")];

    fn kinds() -> Vec<Kind> {
        vec![Kind::thing("bridge", 'B', Rgba::hex(0xa8784a)).habitat(Habitat::Water)]
    }
}

fn cross(_: &Scene, animal: Object, _: Cell, _: &mut Rng) -> Entry {
    match animal.figure("swim") {
        Some(0) => Entry::As(Medium::Land),
        _ => Entry::Usual,
    }
}

export_objects!(Bridge);
