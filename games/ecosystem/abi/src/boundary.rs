//! What crosses between the ecosystem and an add-on. An add-on's author needs none of it.
//!
//! These types, with [`Body`], never change. Declarations and commands
//! are open sets, which grow by new codes.

#![allow(
    missing_docs,
    non_local_definitions,
    unsafe_code,
    clippy::undocumented_unsafe_blocks,
    reason = "abi_stable's macros expand to all of these"
)]

use std::marker::PhantomData;

use abi_stable::std_types::{ROption, RSlice, RStr, RString, RVec};
use abi_stable::{RRef, StableAbi, sabi_trait};
use igroteka_sdk::addon::{Answer, Extends, Extension, Table, guarded};
use igroteka_sdk::rand::SeedableRng;
use igroteka_sdk::{Info, Rng, wire};
use serde::{Deserialize, Serialize};

use crate::{Body, Cell, Class, Deeds, Kind, Medium, Objects, Scene, Setting};

/// The extension that an add-on offers to the ecosystem.
#[repr(C)]
#[derive(StableAbi)]
pub struct ObjectTable {
    /// Returns [`Declaration`] messages.
    pub declare: extern "C" fn() -> Answer<RVec<u8>>,
    /// Runs the rule of that name. Several worlds may call it at once, from different threads.
    pub act: extern "C" fn(rule: RStr<'_>, &View<'_>) -> Answer<Reply>,
}

impl Table for ObjectTable {
    const NAME: &'static str = "ecosystem.objects";
}

/// Variants are only ever appended, and never gain a field: a new trait of kinds is a new variant.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Declaration {
    Kind(Kind),
    Rule(RuleCard),
    Setting(Setting),
    Attribute(String),
    /// The add-on has no assets, so the game must find it words and pictures.
    Bare,
}

/// A [`Rule`](crate::Rule) without its function.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RuleCard {
    pub name: String,
    pub order: i32,
    pub mark: Option<String>,
    pub sound: Option<String>,
}

/// The world as it crosses to a rule.
#[repr(C)]
#[derive(StableAbi)]
pub struct View<'a> {
    pub turn: u64,
    pub width: u16,
    pub height: u16,
    /// The seed of the rule's random numbers in this turn.
    pub stream: u64,
    /// The plants and things. An object's place is its index here.
    pub fixed: RSlice<'a, Body>,
    /// The animals, whose places follow those of the fixed.
    pub animals: RSlice<'a, Body>,
    pub kinds: RSlice<'a, KindCard<'a>>,
    pub facts: FactsRef<'a>,
}

/// What a rule can tell of a kind.
#[repr(C)]
#[derive(StableAbi)]
pub struct KindCard<'a> {
    pub name: RStr<'a>,
    pub class: Class,
}

/// The places on one cell. Each range is a first place, and the one after the last.
#[repr(C)]
#[derive(StableAbi, Default)]
pub struct Places {
    pub fixed: [u32; 2],
    pub animals: [u32; 2],
}

/// What a rule looks up on request, so that the ecosystem may store it as it likes.
#[sabi_trait]
pub trait Facts {
    /// The places of a kind's objects.
    fn members(&self, kind: u16) -> RVec<u32>;
    fn at(&self, cell: Cell) -> Places;
    /// The same for the cell of the object in a place, which is quicker.
    fn around(&self, place: u32) -> Places;
    fn medium(&self, cell: Cell) -> ROption<Medium>;
    /// `question` is one of the codes in [`question`]. An unknown one has no answer.
    #[sabi(last_prefix_field)]
    fn ask(&self, question: u32, subject: u64, name: RStr<'_>) -> ROption<i64>;
}

pub mod question {
    /// The setting of that name.
    pub const SETTING: u32 = 0;
    /// The attribute of that name, on the object whose id is the subject.
    pub const ATTRIBUTE: u32 = 1;
    /// The figure of that name, of the kind that is the subject.
    pub const FIGURE: u32 = 2;
    /// 1 or 0: whether that kind is an `obstacle`, is `edible`, or can be on `land` or in `water`.
    pub const TRAIT: u32 = 3;
}

pub type FactsRef<'a> = Facts_TO<'a, RRef<'a, ()>>;

/// A rule's deeds.
#[repr(C)]
#[derive(StableAbi, Default)]
pub struct Reply {
    pub commands: RVec<Command>,
    /// The kinds and attributes that the commands name, each by its index here.
    pub names: RVec<RString>,
}

/// A part of a deed. An object is its place in the [`View`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Begin(u32),
    Source(u32),
    Target(u32),
    Amount(i32),
    ChangeHealth(u32, i32),
    Remove(u32),
    Hold(u32),
    Free(u32),
    Carry(u32, Cell),
    Spawn { name: u16, at: Cell },
    Set { object: u32, name: u16, value: i32 },
}

/// A [`Step`] as a code and its operands.
#[repr(C)]
#[derive(StableAbi, Clone, Copy, Debug, Default)]
pub struct Command {
    pub code: u16,
    pub name: u16,
    pub object: u32,
    pub number: i32,
    pub cell: Cell,
}

impl From<Step> for Command {
    fn from(step: Step) -> Self {
        let on = |code, object| Self {
            code,
            object,
            ..Self::default()
        };
        match step {
            Step::Begin(object) => on(0, object),
            Step::Source(object) => on(1, object),
            Step::Target(object) => on(2, object),
            Step::Amount(number) => Self { number, ..on(3, 0) },
            Step::ChangeHealth(object, number) => Self {
                number,
                ..on(4, object)
            },
            Step::Remove(object) => on(5, object),
            Step::Hold(object) => on(6, object),
            Step::Free(object) => on(7, object),
            Step::Carry(object, cell) => Self {
                cell,
                ..on(8, object)
            },
            Step::Spawn { name, at } => Self {
                name,
                cell: at,
                ..on(9, 0)
            },
            Step::Set {
                object,
                name,
                value,
            } => Self {
                name,
                number: value,
                ..on(10, object)
            },
        }
    }
}

impl Command {
    /// `None` if the code is from a later version.
    pub fn step(self) -> Option<Step> {
        let Self {
            code,
            name,
            object,
            number,
            cell,
        } = self;
        Some(match code {
            0 => Step::Begin(object),
            1 => Step::Source(object),
            2 => Step::Target(object),
            3 => Step::Amount(number),
            4 => Step::ChangeHealth(object, number),
            5 => Step::Remove(object),
            6 => Step::Hold(object),
            7 => Step::Free(object),
            8 => Step::Carry(object, cell),
            9 => Step::Spawn { name, at: cell },
            10 => Step::Set {
                object,
                name,
                value: number,
            },
            _ => return None,
        })
    }
}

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

#[cfg(test)]
mod tests {
    use igroteka_sdk::Rgba;

    use super::*;

    #[test]
    fn every_step_keeps_its_code_and_operands() {
        let cell = Cell::new(1, 2);
        let steps = [
            Step::Begin(3),
            Step::Source(3),
            Step::Target(3),
            Step::Amount(-4),
            Step::ChangeHealth(3, -4),
            Step::Remove(3),
            Step::Hold(3),
            Step::Free(3),
            Step::Carry(3, cell),
            Step::Spawn { name: 5, at: cell },
            Step::Set {
                object: 3,
                name: 5,
                value: -4,
            },
        ];
        for (code, step) in (0..).zip(steps) {
            let command = Command::from(step);
            assert_eq!((command.code, command.step()), (code, Some(step)));
        }
    }

    #[test]
    fn the_records_that_are_read_in_place_keep_their_layouts() {
        macro_rules! layout {
            ($record:ty: $($field:ident),*) => {
                [$(std::mem::offset_of!($record, $field),)* size_of::<$record>()]
            };
        }
        assert_eq!(layout!(Cell: y, x), [0, 2, 4]);
        assert_eq!(
            layout!(Body: id, at, health, pregnancy, kind, sex, standing),
            [0, 8, 12, 16, 20, 22, 23, 24]
        );
        assert_eq!(
            layout!(Command: code, name, object, number, cell),
            [0, 2, 4, 8, 12, 16]
        );
    }

    #[test]
    fn every_declaration_keeps_its_bytes() {
        let kind = Kind::animal("a", 'b', Rgba::hex(0x010203))
            .health(4)
            .swims(5)
            .walks(6);
        let kind = kind
            .flies(7)
            .breeds(8, 9)
            .bitten(10)
            .obstacle()
            .abundance(11);
        let card = RuleCard {
            name: "c".into(),
            order: 1,
            mark: Some("d".into()),
            sound: None,
        };
        let declarations = [
            Declaration::Kind(kind),
            Declaration::Rule(card),
            Declaration::Setting(Setting::new("e", 1, 2).owned()),
            Declaration::Attribute("f".into()),
            Declaration::Bare,
        ];
        let expected: [&[u8]; 5] = [
            b"\0\x01a\0b\x01\x02\x03\xff\0\x01\x01\x04\x05\x06\x07\x08\x09\0\x0a\x64\0\x0b\0",
            b"\x01\x01c\x02\x01\x01d\0",
            b"\x02\x01e\x01\x02",
            b"\x03\x01f",
            b"\x04",
        ];
        assert_eq!(
            declarations.map(|it| wire::to_bytes(&it).unwrap()),
            expected
        );
    }
}
