//! The fence: it holds some species back, and the rest slip through.

#![forbid(unsafe_code)]

use ecosystem_abi::prelude::*;

const HELD_BACK: [&str; 3] = ["rabbit", "turtle", "wolf"];

pub struct Fence;

impl Objects for Fence {
    const INFO: Info = Info::new("fence", "Fence").assets(assets!("$CARGO_MANIFEST_DIR/assets"));
    const HOOKS: &[Hook] = &[Hook::entry("bar", bar).of("fence")];

    fn kinds() -> Vec<Kind> {
        vec![Kind::thing("fence", 'H', Rgba::hex(0xcfa76a)).habitat(Habitat::Land)]
    }
}

fn bar(_: &Scene, animal: Object, _: Cell, _: &mut Rng) -> Entry {
    match HELD_BACK.contains(&animal.kind()) {
        true => Entry::Fenced,
        false => Entry::Usual,
    }
}

export_objects!(Fence);
