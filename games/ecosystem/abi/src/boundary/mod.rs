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

mod command;
mod hooks;
#[cfg(test)]
mod tests;

use abi_stable::std_types::{ROption, RSlice, RStr, RVec};
use abi_stable::{RRef, StableAbi, sabi_trait};
pub use command::{Command, Reply, SPAWNED, Step};
pub use hooks::{Case, HookCard, HookPoint, HookTable, Ruling, Verdict};
use igroteka_sdk::addon::{Answer, Table};
use serde::{Deserialize, Serialize};

pub use crate::export::Exported;
pub use crate::kind::Traits;
use crate::{Body, Cell, Class, Kind, Medium, Setting, Tally};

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

/// One thing that an add-on declares. Variants are only ever appended, and never gain a field: a
/// new property of kinds needs a new variant.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Declaration {
    Kind(Kind),
    Rule(RuleCard),
    Setting(Setting),
    Attribute(String),
    /// The add-on has no assets, so the game supplies plain names and pictures for it.
    Bare,
    /// More about the kind of that name, which has just been declared.
    Traits(String, Traits),
    Hook(HookCard),
    Tally(Tally),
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
    /// The animals. Their places follow those of `fixed`.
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

/// The places of the objects on one cell. Each pair is a half-open range.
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
    /// Like `at`, for the cell of the object in this place. It is quicker.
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
    /// The figure of that name, of the object whose place is the subject.
    pub const OWN_FIGURE: u32 = 4;
    /// The place of the nearest other object of the kind of that name. The subject's low 32 bits
    /// are the place to look from, and the next 16 are the reach.
    pub const NEAREST: u32 = 5;
    /// The id of the male by whom the female, whose id is the subject, is pregnant.
    pub const FATHER: u32 = 6;
    /// That father's attribute of that name.
    pub const FATHERS_ATTRIBUTE: u32 = 7;
    /// That father's own figure of that name.
    pub const FATHERS_FIGURE: u32 = 8;
}

pub type FactsRef<'a> = Facts_TO<'a, RRef<'a, ()>>;
