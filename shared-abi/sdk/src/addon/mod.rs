//! Add-ons: libraries that extend a game. This module is for the author of such a game.
//!
//! The game defines a [`Protocol`], an add-on implements [`Answers`], and a [`Roster`] in the game's
//! state puts calls to the add-ons that are installed. The game names an add-on's sprite, sound or
//! message as `id:name`.
//!
//! ```
//! use igroteka_sdk::addon::{self, Answers, Protocol, Roster};
//! use igroteka_sdk::prelude::*;
//!
//! struct Cards;
//!
//! impl Protocol for Cards {
//!     const GAME: &str = "cards";
//!     /// The card's name.
//!     type Declaration = String;
//!     /// The score when the card is played, and the score after it.
//!     type Call = u32;
//!     type Answer = u32;
//! }
//!
//! struct Joker;
//!
//! impl Answers for Joker {
//!     type Protocol = Cards;
//!     const INFO: Info = Info::new("joker", "Joker");
//!
//!     fn declare() -> String {
//!         "joker".to_owned()
//!     }
//!
//!     fn answer(score: u32, _: &mut Rng) -> u32 {
//!         2 * score
//!     }
//! }
//!
//! igroteka_sdk::export_addon!(Joker);
//!
//! # fn main() {
//! let mut roster = Roster::<Cards>::new(&[addon::linked::<Joker>()], 1);
//! assert_eq!(roster.ask("joker", &21), Some(42));
//! # }
//! ```
//!
//! A game that cannot afford to encode its calls defines a [`Table`] of its own and wraps
//! [`Extends`], as `ecosystem-abi` does.

mod protocol;
mod roster;
#[cfg(test)]
mod tests;

use abi_stable::std_types::{ROption, RStr};
pub use igroteka_abi::Answer;
pub use igroteka_abi::extension::{Addon, Extension, Table};
pub use protocol::{Answers, Protocol};
pub use roster::Roster;

use crate::Info;
pub use crate::guard::guarded;

/// An add-on at its lowest level: the type that [`export_addon!`](crate::export_addon!) takes. Most
/// add-ons implement [`Answers`], which implements this.
pub trait Extends: 'static {
    /// The add-on's id, title and assets.
    const INFO: Info;

    /// The id of the game that it extends.
    const GAME: &'static str;

    /// Returns the add-on's table of that name, if it has one. The table's functions must be
    /// [`guarded`].
    fn extension(name: &str) -> Option<Extension>;
}

/// Makes an [`Addon`] of a type in this binary, with no library to load. Use it for a game's
/// built-in add-ons, and in tests.
pub fn linked<A: Extends>() -> Addon {
    Addon {
        id: A::INFO.id.into(),
        extension: extension::<A>,
    }
}

pub(crate) extern "C" fn extension<A: Extends>(name: RStr<'_>) -> ROption<Extension> {
    guarded(|| Ok(A::extension(&name))).unwrap_or(ROption::RNone)
}
