//! Add towers and creatures to Tower Defence: implement [`Kinds`], add [`export_kinds!`], build a
//! `cdylib`.
//!
//! Their figures are data, in the tables that a map's file has. Where those are not enough, a
//! function is shown the [`Field`] and answers with [`Deed`]s, which the game checks.
//!
//! ```
//! # // This crate has no assets, so another folder stands in.
//! # macro_rules! assets { ($_:tt) => { tower_defence_addon::prelude::assets!("$CARGO_MANIFEST_DIR/src") } }
//! use tower_defence_addon::prelude::*;
//!
//! struct Leprechaun;
//!
//! impl Kinds for Leprechaun {
//!     const INFO: Info =
//!         Info::new("leprechaun", "Leprechaun").assets(assets!("$CARGO_MANIFEST_DIR/assets"));
//!     const FIGURES: &str = "
//!         [units.leprechaun]
//!         looks_like = 'goblin'
//!         health = 40
//!         speed = 90
//!         price = 5
//!         gap = 50
//!         ability.custom = { on_death = true }
//!     ";
//!
//!     fn die(_: &Creature, _: &Field, rng: &mut Rng) -> Vec<Deed> {
//!         vec![Deed::Gold(rng.random_range(0..20))]
//!     }
//! }
//!
//! export_kinds!(Leprechaun);
//! # fn main() {}
//! ```
//!
//! Each kind also needs its messages among the add-on's [assets](Info::assets). This creature
//! borrows the goblin's sprites, so `assets/words/en.ftl` is the only other file:
//!
//! ```ftl
//! unit-leprechaun = Leprechaun
//! ability-leprechaun = Drops gold when it dies.
//! ```

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod messages;

use std::marker::PhantomData;

pub use igroteka_sdk;
use igroteka_sdk::addon::Answers;
use igroteka_sdk::{Info, Rng};
pub use messages::{Call, Creature, Deed, Field, Occasion, Tower, TowerDefence};

/// An add-on's towers and creatures. Its functions must keep no state, and take random numbers only
/// from `rng`. Each returns what the game should do.
pub trait Kinds: 'static {
    /// The add-on's id, title and assets.
    const INFO: Info;

    /// TOML with a `[towers.NAME]` or `[units.NAME]` table for each new kind, as in a map's file.
    const FIGURES: &'static str;

    /// Called when a tower with `"custom"` among its `effects` has hit a creature. The creature may
    /// have no health left.
    fn hit(_tower: &Tower, _creature: &Creature, _field: &Field, _rng: &mut Rng) -> Vec<Deed> {
        Vec::new()
    }

    /// Called every `ability.custom.every` ticks of a creature's life, unless it is held.
    fn act(_creature: &Creature, _field: &Field, _rng: &mut Rng) -> Vec<Deed> {
        Vec::new()
    }

    /// Called when a creature with `ability.custom.on_death` has been killed, before it is removed.
    fn die(_creature: &Creature, _field: &Field, _rng: &mut Rng) -> Vec<Deed> {
        Vec::new()
    }
}

/// Adapts [`Kinds`] to the SDK's add-on interface. A test can link it in with
/// [`addon::linked`](igroteka_sdk::addon::linked).
pub struct Exported<K>(PhantomData<K>);

impl<K: Kinds> Answers for Exported<K> {
    type Protocol = TowerDefence;
    const INFO: Info = K::INFO;

    fn declare() -> String {
        K::FIGURES.to_owned()
    }

    fn answer(Call { occasion, field }: Call, rng: &mut Rng) -> Vec<Deed> {
        match occasion {
            Occasion::Hit(tower, creature) => K::hit(&tower, &creature, &field, rng),
            Occasion::Turn(creature) => K::act(&creature, &field, rng),
            Occasion::Death(creature) => K::die(&creature, &field, rng),
        }
    }
}

/// Exports these [`Kinds`] from the crate, so that the host can load it as a plugin.
#[macro_export]
macro_rules! export_kinds {
    ($kinds:ty) => {
        $crate::igroteka_sdk::export_addon!($crate::Exported<$kinds>);
    };
}

/// The imports that a typical add-on needs.
pub mod prelude {
    pub use igroteka_sdk::rand::RngExt as _;
    pub use igroteka_sdk::rand::seq::IndexedRandom as _;
    pub use igroteka_sdk::{Info, Rng, Vec2, assets};

    pub use crate::{Creature, Deed, Field, Kinds, Tower, export_kinds};
}
