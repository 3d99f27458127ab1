//! Colours a kind's members by a figure that they inherit, so that evolution shows on the map.

use igroteka_sdk::prelude::*;

use crate::rules::{Figure, KindId, Rulebook, Who, World};

/// From the lowest values to the highest, one step of heredity apart.
const TINTS: [Rgba; 7] = [
    Rgba::hex(0xc9a068),
    Rgba::hex(0xf0d9a4),
    Rgba::WHITE,
    Rgba::hex(0xc4e4ff),
    Rgba::hex(0x86bcff),
    Rgba::hex(0x8088f5),
    Rgba::hex(0xa45fdc),
];
/// The place in [`TINTS`] of the kind's own value.
const USUAL: i64 = 2;

#[derive(Clone, Copy)]
pub struct Shading {
    pub kind: KindId,
    pub figure: Figure,
}

impl Shading {
    /// The tint of a member that has this value.
    pub fn tint(self, book: &Rulebook, value: i64) -> Rgba {
        let species = book.kind(self.kind);
        let heredity = species.heredity.get(&self.figure);
        let step = heredity.map_or(1, |heredity| heredity.step);
        let steps = (value - i64::from(self.figure.of(species))) / i64::from(step);
        TINTS[(USUAL + steps).clamp(0, TINTS.len() as i64 - 1) as usize]
    }

    /// `None` if the object is of another kind, or has left the world.
    pub fn tint_of(self, world: &World, who: Who) -> Option<Rgba> {
        if who.kind != self.kind {
            return None;
        }
        let mut own = world.objects.particulars.figures_of(who.id);
        let (_, value) = own.find(|&(figure, _)| figure == self.figure)?;
        Some(self.tint(&world.book, value.into()))
    }
}
