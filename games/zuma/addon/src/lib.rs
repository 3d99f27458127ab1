//! Add a power-up to Zuma 17: implement [`Power`], add [`export_power!`], build a `cdylib`.
//!
//! The game puts it on a ball now and then. When that ball bursts, [`Power::fire`] is shown the
//! [`Field`] and answers with [`Deed`]s, which the game checks. The game's own five are made this way.
//!
//! The add-on's [assets](Info::assets) must have the sprite and the sound `power`, and the messages
//! `power` and `power-help`. A project from `igroteka new FOLDER --template power` has all four, so
//! this example can replace its `src/lib.rs`:
//!
//! ```
//! # // This crate has no assets, so another folder stands in.
//! # macro_rules! assets { ($_:tt) => { zuma_addon::prelude::assets!("$CARGO_MANIFEST_DIR/src") } }
//! use zuma_addon::prelude::*;
//!
//! struct Freeze;
//!
//! impl Power for Freeze {
//!     const INFO: Info =
//!         Info::new("freeze", "Freeze").assets(assets!("$CARGO_MANIFEST_DIR/assets"));
//!
//!     fn fire(_: &Ball, _: &Field, _: &mut Rng) -> Vec<Deed> {
//!         vec![Deed::Pace { percent: 0, lasts: 180 }]
//!     }
//! }
//!
//! export_power!(Freeze);
//! # fn main() {}
//! ```

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod colour;
mod messages;

use std::marker::PhantomData;

pub use colour::Colour;
pub use igroteka_sdk;
use igroteka_sdk::addon::Answers;
use igroteka_sdk::{Info, Rng};
pub use messages::{Ball, Call, Declaration, Deed, Field, Zuma};

/// A power-up. It must keep no state, and take random numbers only from `rng`.
pub trait Power: 'static {
    /// The add-on's id, title and assets.
    const INFO: Info;

    /// How often it appears relative to other power-ups, from 1 to 100.
    const WEIGHT: u32 = 10;

    /// Called when the ball that carried the power-up bursts. That ball is no longer in `field`.
    /// Returns what the game should do.
    fn fire(ball: &Ball, field: &Field, rng: &mut Rng) -> Vec<Deed>;
}

/// Adapts a [`Power`] to the SDK's add-on interface. A test can link it in with
/// [`addon::linked`](igroteka_sdk::addon::linked).
pub struct Exported<P>(PhantomData<P>);

impl<P: Power> Answers for Exported<P> {
    type Protocol = Zuma;
    const INFO: Info = P::INFO;

    fn declare() -> Declaration {
        Declaration { weight: P::WEIGHT }
    }

    fn answer(Call { ball, field }: Call, rng: &mut Rng) -> Vec<Deed> {
        P::fire(&ball, &field, rng)
    }
}

/// Exports this [`Power`] from the crate, so that the host can load it as a plugin.
#[macro_export]
macro_rules! export_power {
    ($power:ty) => {
        $crate::igroteka_sdk::export_addon!($crate::Exported<$power>);
    };
}

/// The imports that a typical power-up needs.
pub mod prelude {
    pub use igroteka_sdk::rand::RngExt as _;
    pub use igroteka_sdk::rand::seq::IndexedRandom as _;
    pub use igroteka_sdk::{Info, Rng, Vec2, assets};

    pub use crate::{Ball, Colour, Deed, Field, Power, export_power};
}
