//! The extension by which the built-in rules consult an add-on's [hooks](crate::Hook).

use abi_stable::StableAbi;
use abi_stable::std_types::{RSlice, RStr};
use igroteka_sdk::addon::{Answer, Table};
use serde::{Deserialize, Serialize};

use super::{Reply, RuleCard, View};
use crate::{Body, Cell, Medium};

#[repr(C)]
#[derive(StableAbi)]
pub struct HookTable {
    /// Asks the hook of that name. Several worlds may call it at once, from different threads.
    pub consult: extern "C" fn(hook: RStr<'_>, &View<'_>, &Case<'_>) -> Answer<Ruling>,
}

impl Table for HookTable {
    const NAME: &'static str = "ecosystem.hooks";
}

/// Where in a turn a hook is asked. Variants are only ever appended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HookPoint {
    Meal,
    Mating,
    Move,
    Entry,
    Birth,
}

/// A [`Hook`](crate::Hook) without its function.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HookCard {
    /// The hook's name, mark and sound. The card's `order` is not used.
    pub rule: RuleCard,
    pub point: HookPoint,
    pub kind: Option<String>,
}

/// What a hook is asked about. An object is named by its place in the [`View`].
#[repr(C)]
#[derive(StableAbi, Default)]
pub struct Case<'a> {
    /// The eater, the female, the animal that moves, or the mother.
    pub subject: u32,
    /// The meal, the male, or the first of the young, whose places follow one another.
    pub other: u32,
    /// The cell that is entered.
    pub cell: Cell,
    pub young: RSlice<'a, Body>,
}

/// A hook's answer: a [`Verdict`] as a code and its operand, and its deeds.
#[repr(C)]
#[derive(StableAbi, Default)]
pub struct Ruling {
    pub code: u16,
    pub cell: Cell,
    pub reply: Reply,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Usual,
    Forbidden,
    Toward(Cell),
    Fenced,
    As(Medium),
}

impl From<Verdict> for Ruling {
    fn from(verdict: Verdict) -> Self {
        let (code, cell) = match verdict {
            Verdict::Usual => (0, None),
            Verdict::Forbidden => (1, None),
            Verdict::Toward(cell) => (2, Some(cell)),
            Verdict::Fenced => (3, None),
            Verdict::As(Medium::Land) => (4, None),
            Verdict::As(Medium::Water) => (5, None),
        };
        Self {
            code,
            cell: cell.unwrap_or_default(),
            reply: Reply::default(),
        }
    }
}

impl Ruling {
    /// `None` if the code is from a later version.
    pub fn verdict(&self) -> Option<Verdict> {
        Some(match self.code {
            0 => Verdict::Usual,
            1 => Verdict::Forbidden,
            2 => Verdict::Toward(self.cell),
            3 => Verdict::Fenced,
            4 => Verdict::As(Medium::Land),
            5 => Verdict::As(Medium::Water),
            _ => return None,
        })
    }
}
