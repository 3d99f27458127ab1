//! The add-on's side of the boundary: what [`export_objects!`](crate::export_objects!) expands to.

use std::marker::PhantomData;

use abi_stable::std_types::{RStr, RVec};
use igroteka_sdk::addon::{Answer, Extends, Extension, Table, guarded};
use igroteka_sdk::rand::SeedableRng;
use igroteka_sdk::{Info, Rng, wire};

use crate::boundary::{
    Case, Declaration, HookCard, HookPoint, HookTable, ObjectTable, Reply, RuleCard, Ruling,
    Traits, Verdict, View,
};
use crate::hook::Function;
use crate::{Birth, Deeds, Entry, Father, Kind, Objects, Scene, Setting, order};

/// [`Objects`] as a plugin of the host.
pub struct Exported<O>(PhantomData<O>);

impl<O: Objects> Extends for Exported<O> {
    const INFO: Info = O::INFO;
    const GAME: &'static str = "ecosystem";

    fn extension(name: &str) -> Option<Extension> {
        match name {
            ObjectTable::NAME => Some(Extension::new(&ObjectTable {
                declare: declare::<O>,
                act: act::<O>,
            })),
            HookTable::NAME => Some(Extension::new(&HookTable {
                consult: consult::<O>,
            })),
            _ => None,
        }
    }
}

extern "C" fn declare<O: Objects>() -> Answer<RVec<u8>> {
    let cards = O::RULES.iter().map(|rule| RuleCard {
        name: rule.name.to_owned(),
        order: rule.order,
        mark: rule.mark.map(str::to_owned),
        sound: rule.sound.map(str::to_owned),
    });
    let hooks = O::HOOKS.iter().map(|hook| HookCard {
        rule: RuleCard {
            name: hook.name.to_owned(),
            order: order::BIRTH,
            mark: hook.mark.map(str::to_owned),
            sound: hook.sound.map(str::to_owned),
        },
        point: point_of(hook.function),
        kind: hook.kind.map(str::to_owned),
    });
    let settings = O::SETTINGS.iter().map(Setting::owned);
    let attributes = O::ATTRIBUTES.iter().copied().map(str::to_owned);
    guarded(|| {
        let declarations = (O::kinds().into_iter().flat_map(declarations_of))
            .chain(cards.map(Declaration::Rule))
            .chain(settings.map(Declaration::Setting))
            .chain(attributes.map(Declaration::Attribute))
            .chain(hooks.map(Declaration::Hook))
            .chain(O::TALLIES.iter().map(|it| Declaration::Tally(it.owned())))
            .chain((!O::INFO.has_assets()).then_some(Declaration::Bare));
        Ok(wire::encode(declarations))
    })
}

fn point_of(function: Function) -> HookPoint {
    match function {
        Function::Meal(_) => HookPoint::Meal,
        Function::Mating(_) => HookPoint::Mating,
        Function::Move(_) => HookPoint::Move,
        Function::Entry(_) => HookPoint::Entry,
        Function::Birth(_) => HookPoint::Birth,
    }
}

fn declarations_of(mut kind: Kind) -> impl Iterator<Item = Declaration> {
    let traits = Some(std::mem::take(&mut kind.traits)).filter(|it| *it != Traits::default());
    let traits = traits.map(|traits| Declaration::Traits(kind.name.clone(), traits));
    std::iter::once(Declaration::Kind(kind)).chain(traits)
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

extern "C" fn consult<O: Objects>(
    name: RStr<'_>,
    view: &View<'_>,
    case: &Case<'_>,
) -> Answer<Ruling> {
    guarded(|| {
        let Some(hook) = O::HOOKS.iter().find(|hook| hook.name == name.as_str()) else {
            return Ok(Ruling::default());
        };
        let (scene, rng) = (&Scene::of(view), &mut Rng::seed_from_u64(view.stream));
        let subject = scene.object(case.subject);
        let verdict = match hook.function {
            Function::Meal(allows) | Function::Mating(allows) => {
                match allows(scene, subject, scene.object(case.other), rng) {
                    true => Verdict::Usual,
                    false => Verdict::Forbidden,
                }
            }
            Function::Move(steers) => {
                steers(scene, subject, rng).map_or(Verdict::Usual, Verdict::Toward)
            }
            Function::Entry(admits) => admits(scene, subject, case.cell, rng).into(),
            Function::Birth(attends) => {
                let young = (case.other..).zip(case.young.as_slice());
                let young = young.map(|(place, body)| scene.unlisted(place, body));
                let birth = Birth {
                    mother: subject,
                    father: Father::of_litter(scene, subject),
                    young: young.collect(),
                };
                let mut deeds = Deeds::default();
                attends(scene, &birth, &mut deeds, rng);
                return Ok(Ruling {
                    reply: deeds.0,
                    ..Verdict::Usual.into()
                });
            }
        };
        Ok(Ruling::from(verdict))
    })
}

impl From<Entry> for Verdict {
    fn from(entry: Entry) -> Self {
        match entry {
            Entry::Usual => Self::Usual,
            Entry::Fenced => Self::Fenced,
            Entry::Closed => Self::Forbidden,
            Entry::As(medium) => Self::As(medium),
        }
    }
}
