//! A disease that slows rabbits down. They catch it from a cellmate, or are born with it.

use ecosystem_abi::prelude::*;

/// The turns until a rabbit is well again.
const SICK: &str = "sick";
const CONTAGION: &str = "contagion";
const COURSE: i32 = 30;
/// One rabbit in this many falls sick in a turn by itself.
const OUTBREAK: u32 = 1000;

pub struct Disease;

impl Objects for Disease {
    const INFO: Info =
        Info::new("disease", "Disease").assets(assets!("$CARGO_MANIFEST_DIR/assets"));
    const SETTINGS: &[Setting<&str>] = &[Setting::new(CONTAGION, 60, 100)];
    const ATTRIBUTES: &[&str] = &[SICK];
    const TALLIES: &[Tally<&str>] = &[Tally::new(SICK, Rgba::hex(0x7a3fa0)).mark("mark-sick")];
    const RULES: &[Rule] = &[Rule::new("sicken", order::MATING + 100, spread).mark("mark-sick")];
    const HOOKS: &[Hook] = &[Hook::birth("inherit", inherit).of("rabbit")];
}

fn sicken(deeds: &mut Deeds, rabbit: Object) {
    let deed = deeds.of(rabbit).set(rabbit, SICK, COURSE);
    deed.set_figure(rabbit, "walk", 1);
}

fn cure(deed: Deed, rabbit: Object) {
    deed.set(rabbit, SICK, 0).reset_figure(rabbit, "walk");
}

fn spread(scene: &Scene, deeds: &mut Deeds, rng: &mut Rng) {
    let rabbits = Vec::from_iter(scene.all("rabbit"));
    let chance = scene.setting(CONTAGION);
    for here in rabbits.chunk_by(|a, b| a.at() == b.at()) {
        let is_exposed = here.iter().any(|it| it.attribute(SICK) > Some(0));
        for &rabbit in here {
            match rabbit.attribute(SICK).unwrap_or(0) {
                1 => cure(deeds.quiet(), rabbit),
                left @ 2.. => _ = deeds.quiet().set(rabbit, SICK, left - 1),
                _ if is_exposed && rng.random_ratio(chance, 100) => sicken(deeds, rabbit),
                _ if rng.random_ratio(1, OUTBREAK) => sicken(deeds, rabbit),
                _ => {}
            }
        }
    }
}

fn inherit(_: &Scene, birth: &Birth, deeds: &mut Deeds, _: &mut Rng) {
    let fathers = birth.father.and_then(|father| father.attribute(SICK));
    if birth.mother.attribute(SICK).max(fathers) > Some(0) {
        birth.young.iter().for_each(|&young| sicken(deeds, young));
    }
}

export_objects!(Disease);
