//! A rule's deeds, in the form in which they cross the boundary.

use abi_stable::StableAbi;
use abi_stable::std_types::{RString, RVec};

use crate::{Cell, Medium, Sex};

/// Stands for the object that this deed spawned last, where an object's place is expected.
pub const SPAWNED: u32 = u32::MAX;

/// A rule's deeds.
#[repr(C)]
#[derive(StableAbi, Default)]
pub struct Reply {
    pub commands: RVec<Command>,
    /// The kinds and attributes that the commands name, each by its index here.
    pub names: RVec<RString>,
}

/// One step of a deed. An object is named by its place in the [`View`](super::View).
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
    BeginQuiet,
    Reshape(Cell, Medium),
    SetFigure { object: u32, name: u16, value: u32 },
    ResetFigure { object: u32, name: u16 },
    SexOfSpawned(Sex),
    HealthOfSpawned(i32),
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
            Step::BeginQuiet => on(11, 0),
            Step::Reshape(cell, medium) => Self {
                cell,
                number: medium as i32,
                ..on(12, 0)
            },
            Step::SetFigure {
                object,
                name,
                value,
            } => Self {
                name,
                number: value.cast_signed(),
                ..on(13, object)
            },
            Step::ResetFigure { object, name } => Self {
                name,
                ..on(14, object)
            },
            Step::SexOfSpawned(sex) => Self {
                number: sex as i32,
                ..on(15, 0)
            },
            Step::HealthOfSpawned(number) => Self {
                number,
                ..on(16, 0)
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
            11 => Step::BeginQuiet,
            12 => Step::Reshape(cell, *[Medium::Land, Medium::Water].get(number as usize)?),
            13 => Step::SetFigure {
                object,
                name,
                value: number.cast_unsigned(),
            },
            14 => Step::ResetFigure { object, name },
            15 => Step::SexOfSpawned(*[Sex::None, Sex::Female, Sex::Male].get(number as usize)?),
            16 => Step::HealthOfSpawned(number),
            _ => return None,
        })
    }
}
