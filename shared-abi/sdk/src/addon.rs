//! Add-ons: libraries that extend a game, through tables of functions which that game defines.
//!
//! The host hands a game its add-ons in [`Setup::addons`](crate::Setup::addons). The game names an
//! add-on's sprite, sound or message as `id:name`, and says in [`Game::needs`](crate::Game::needs)
//! which of them a save depends on.
//!
//! This module is for the author of a game that takes add-ons. Such a game wraps [`Extends`] in a
//! trait of its own, as `ecosystem-abi` does.

pub use igroteka_abi::Answer;
pub use igroteka_abi::extension::{Addon, Extension, Table};

pub use crate::export::guarded;
use crate::{Info, export};

/// What [`export_addon!`](crate::export_addon!) makes a plugin of.
pub trait Extends: 'static {
    /// Which add-on this is.
    const INFO: Info;

    /// The id of the game that it extends.
    const GAME: &'static str;

    /// Offers the table of that name. Its functions must be [`guarded`].
    fn extension(name: &str) -> Option<Extension>;
}

/// An add-on that is linked in and not loaded, for tests.
pub fn linked<A: Extends>() -> Addon {
    Addon {
        id: A::INFO.id.into(),
        extension: export::addon::extension::<A>,
    }
}
