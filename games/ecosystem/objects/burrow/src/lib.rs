//! The burrow: rabbits dig it, are safe and rest in it, and wear it out.

#![forbid(unsafe_code)]

use ecosystem_abi::prelude::*;

/// The percentage of rabbits alone on bare land that dig in a turn.
const DIGGING: &str = "digging";
/// How many times a burrow has given shelter.
const GUESTS: &str = "guests";

const TOIL: i32 = 2;
const REST: i32 = 1;
const MOST_GUESTS: i32 = 5;
/// Used or not, a burrow lasts this many turns on average.
const LIFE: u32 = 60;

struct Burrow;

impl Objects for Burrow {
    const INFO: Info = Info::new("burrow", "Burrow").assets(assets!("$CARGO_MANIFEST_DIR/assets"));
    const SETTINGS: &[Setting<&str>] = &[Setting::new(DIGGING, 5, 100)];
    const ATTRIBUTES: &[&str] = &[GUESTS];
    const RULES: &[Rule] = &[
        Rule::new("shelter", order::EATING + 100, shelter).mark("mark-shelter"),
        Rule::new("dig", order::BIRTH + 100, dig)
            .mark("mark-dig")
            .sound("dig"),
        Rule::new("collapse", order::BIRTH + 200, collapse).mark("mark-collapse"),
    ];
    const HOOKS: &[Hook] = &[Hook::meal("hide", is_in_the_open).of("rabbit")];

    fn kinds() -> Vec<Kind> {
        vec![Kind::thing("burrow", 'b', Rgba::hex(0xc79a4b)).habitat(Habitat::Land)]
    }
}

/// A hook: nothing eats a rabbit that is on a burrow's cell.
fn is_in_the_open(_: &Scene, _eater: Object, rabbit: Object, _: &mut Rng) -> bool {
    rabbit.cellmate("burrow").is_none()
}

/// An action: a rabbit with a cell to itself, and health to spare, may dig there.
fn dig(scene: &Scene, deeds: &mut Deeds, rng: &mut Rng) {
    let chance = scene.setting(DIGGING);
    for rabbit in scene.all("rabbit") {
        if rng.random_ratio(chance, 100)
            && rabbit.health() > TOIL
            && scene.suits("burrow", rabbit.at())
            && rabbit.cellmates().next().is_none()
        {
            let deed = deeds.of(rabbit).amount(TOIL).change_health(rabbit, -TOIL);
            deed.spawn("burrow", rabbit.at());
        }
    }
}

/// An interaction: a burrow shelters the weakest rabbit on its cell, which recovers a little.
fn shelter(scene: &Scene, deeds: &mut Deeds, _: &mut Rng) {
    let burrows = Vec::from_iter(scene.all("burrow"));
    for here in burrows.chunk_by(|a, b| a.at() == b.at()) {
        let mut rabbits = Vec::from_iter(here[0].cellmates().filter(|it| it.kind() == "rabbit"));
        rabbits.sort_by_key(Object::health);
        for (&burrow, rabbit) in here.iter().zip(rabbits) {
            let guests = burrow.attribute(GUESTS).unwrap_or(0).saturating_add(1);
            let deed = deeds.of(rabbit).source(burrow).amount(REST);
            deed.change_health(rabbit, REST).set(burrow, GUESTS, guests);
        }
    }
}

fn collapse(scene: &Scene, deeds: &mut Deeds, rng: &mut Rng) {
    for burrow in scene.all("burrow") {
        if burrow.attribute(GUESTS) >= Some(MOST_GUESTS) || rng.random_ratio(1, LIFE) {
            deeds.of(burrow).remove(burrow);
        }
    }
}

export_objects!(Burrow);
