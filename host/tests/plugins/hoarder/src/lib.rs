//! An add-on that counts its own calls, and so plays each world differently.

use std::sync::atomic::{AtomicI32, Ordering};

use ecosystem_abi::prelude::*;

static CALLS: AtomicI32 = AtomicI32::new(0);

struct Hoarder;

impl Objects for Hoarder {
    const INFO: Info = Info::new("hoarder", "Hoarder");
    const RULES: &[Rule] = &[Rule::new("hoard", order::EATING, hoard)];
}

fn hoard(scene: &Scene, deeds: &mut Deeds, _: &mut Rng) {
    let calls = CALLS.fetch_add(1, Ordering::Relaxed);
    if let Some(rabbit) = scene.all("rabbit").next() {
        deeds.of(rabbit).amount(calls);
    }
}

export_objects!(Hoarder);
