//! The add-on's side of the boundary: what [`export_objects!`](crate::export_objects!) expands to.

use std::marker::PhantomData;

use abi_stable::std_types::{RStr, RVec};
use igroteka_sdk::addon::{Answer, Extends, Extension, Table, guarded};
use igroteka_sdk::rand::SeedableRng;
use igroteka_sdk::{Info, Rng, wire};

use super::{Declaration, ObjectTable, Reply, RuleCard, View};
use crate::{Deeds, Objects, Scene, Setting};

/// [`Objects`] as a plugin of the host.
pub struct Exported<O>(PhantomData<O>);

impl<O: Objects> Extends for Exported<O> {
    const INFO: Info = O::INFO;
    const GAME: &'static str = "ecosystem";

    fn extension(name: &str) -> Option<Extension> {
        let table = &ObjectTable {
            declare: declare::<O>,
            act: act::<O>,
        };
        (name == ObjectTable::NAME).then(|| Extension::new(table))
    }
}

extern "C" fn declare<O: Objects>() -> Answer<RVec<u8>> {
    let cards = O::RULES.iter().map(|rule| RuleCard {
        name: rule.name.to_owned(),
        order: rule.order,
        mark: rule.mark.map(str::to_owned),
        sound: rule.sound.map(str::to_owned),
    });
    let settings = O::SETTINGS.iter().map(Setting::owned);
    let attributes = O::ATTRIBUTES.iter().copied().map(str::to_owned);
    guarded(|| {
        let declarations = (O::kinds().into_iter().map(Declaration::Kind))
            .chain(cards.map(Declaration::Rule))
            .chain(settings.map(Declaration::Setting))
            .chain(attributes.map(Declaration::Attribute))
            .chain((!O::INFO.has_assets()).then_some(Declaration::Bare));
        Ok(wire::encode(declarations))
    })
}

extern "C" fn act<O: Objects>(name: RStr<'_>, view: &View<'_>) -> Answer<Reply> {
    guarded(|| {
        let mut deeds = Deeds::default();
        // A saved world may still list a rule that this version of the add-on has dropped.
        if let Some(rule) = O::RULES.iter().find(|rule| rule.name == name.as_str()) {
            (rule.act)(
                &Scene::of(view),
                &mut deeds,
                &mut Rng::seed_from_u64(view.stream),
            );
        }
        Ok(deeds.0)
    })
}
