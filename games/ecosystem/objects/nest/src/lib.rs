//! The nest: sparrows build it, and nothing eats them there.

#![forbid(unsafe_code)]

use ecosystem_abi::prelude::*;

/// The percentage of expecting sparrows without a nest that build one in a turn.
const NESTING: &str = "nesting";
const TOIL: i32 = 1;
/// A nest lasts this many turns on average.
const LIFE: u32 = 40;

pub struct Nest;

impl Objects for Nest {
    const INFO: Info = Info::new("nest", "Nest").assets(assets!("$CARGO_MANIFEST_DIR/assets"));
    const SETTINGS: &[Setting<&str>] = &[Setting::new(NESTING, 20, 100)];
    const RULES: &[Rule] = &[
        Rule::new("build", order::BIRTH + 100, build)
            .mark("mark-build")
            .sound("build"),
        Rule::new("fall", order::BIRTH + 200, fall).mark("mark-fall"),
    ];
    const HOOKS: &[Hook] = &[Hook::meal("hide", is_in_the_open).of("sparrow")];

    fn kinds() -> Vec<Kind> {
        vec![Kind::thing("nest", 'n', Rgba::hex(0xb98250)).habitat(Habitat::Land)]
    }
}

fn is_in_the_open(_: &Scene, _eater: Object, sparrow: Object, _: &mut Rng) -> bool {
    sparrow.cellmate("nest").is_none()
}

fn build(scene: &Scene, deeds: &mut Deeds, rng: &mut Rng) {
    let (chance, mut last_site) = (scene.setting(NESTING), None);
    for hen in scene.all("sparrow").filter(|it| it.pregnancy() > 0) {
        if rng.random_ratio(chance, 100)
            && hen.health() > TOIL
            && scene.suits("nest", hen.at())
            && hen.cellmate("nest").is_none()
            // Sparrows come cell by cell, and the scene does not show this turn's nests.
            && last_site.replace(hen.at()) != Some(hen.at())
        {
            let deed = deeds.of(hen).amount(TOIL).change_health(hen, -TOIL);
            deed.spawn("nest", hen.at());
        }
    }
}

fn fall(scene: &Scene, deeds: &mut Deeds, rng: &mut Rng) {
    for nest in scene.all("nest").filter(|_| rng.random_ratio(1, LIFE)) {
        deeds.of(nest).remove(nest);
    }
}

export_objects!(Nest);
