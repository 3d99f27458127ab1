//! Small add-ons, linked in, for the tests of each side of the boundary.

use abi_stable::std_types::{RStr, RVec};
use ecosystem_abi::boundary::{
    Command, Declaration, Exported, ObjectTable, Reply, RuleCard, Step, View,
};
use ecosystem_abi::prelude::*;
use igroteka_sdk::addon::{self, Addon, Answer, Extends, Extension};
use igroteka_sdk::wire;

use super::{Run, scene};
use crate::rules::{Objection, Rulebook, Standing};

/// An add-on with one rule, which comes just before eating.
macro_rules! addon {
    ($id:literal, $rule:expr) => {
        addon!($id, order::EATING - 1, $rule)
    };
    ($id:literal, $order:expr, $rule:expr) => {{
        struct It;
        impl Objects for It {
            const INFO: Info = Info::new($id, "");
            const RULES: &[Rule] = &[Rule::new($id, $order, $rule)];
            const ATTRIBUTES: &[&str] = &[concat!($id, "-count")];
        }
        addon::linked::<Exported<It>>()
    }};
}

fn greet(scene: &Scene, deeds: &mut Deeds, _: &mut Rng) {
    scene.all("rabbit").for_each(|rabbit| _ = deeds.of(rabbit));
}

fn first<'a>(scene: &'a Scene, kind: &str) -> Object<'a> {
    scene.all(kind).next().unwrap()
}

fn field(addon: Addon) -> Run {
    scene("..~")
        .put("rabbit", 0, 0)
        .put("stone", 0, 0)
        .put("tree", 1, 0)
        .addon(addon)
        .still(0)
}

/// An add-on that uses every kind of change.
pub fn meddler() -> Addon {
    addon!("meddle", |scene, deeds, rng| {
        for object in scene
            .everything()
            .filter(|it| it.id() % 7 == scene.turn % 7)
        {
            let near = scene.neighbours(object.at()).choose(rng).unwrap();
            let count = object.attribute("meddle-count").unwrap_or(0) + 1;
            let is_safe = scene.suits(object.kind(), near) && near.x % 2 == 0;
            let deed = deeds.of(object).set(object, "meddle-count", count);
            match rng.random_range(0..10) {
                0 if is_safe => deed.carry(object, near),
                1 if is_safe => deed.spawn(object.kind(), near),
                2 if object.is_animal() => deed.hold(object),
                3 if object.is_animal() => deed.free(object),
                4 if object.is_creature() => deed.change_health(object, -count),
                5 => deed.remove(object),
                6 if near.x % 2 == 1 => {
                    deed.reshape(near, [Medium::Land, Medium::Water][count as usize % 2])
                }
                7 if object.is_animal() => deed.set_figure(object, "fly", count as u32),
                8 if object.is_creature() => deed.set_figure(object, "lifespan", 3),
                _ => deed,
            };
        }
    })
}

mod declarations;
mod deeds;
mod hooks;
mod refusals;
