//! Add kinds of object, actions and interactions to the ecosystem: implement [`Objects`], add
//! [`export_objects!`], build a `cdylib`, and drop it into `games/`.
//!
//! An add-on declares [kinds](Kind) and [rules](Rule). Once a turn, after everything has moved,
//! each rule looks at the whole [`Scene`] and answers with [`Deeds`]. Its [hooks](Hook) take part in
//! the built-in rules. It keeps no state of its own, and several worlds may call it at once.
//!
//! ```
//! use ecosystem_abi::prelude::*;
//!
//! struct Spring;
//!
//! impl Objects for Spring {
//!     const INFO: Info = Info::new("spring", "Healing spring");
//!     const RULES: &[Rule] = &[Rule::new("drink", order::EATING + 10, drink)];
//!
//!     fn kinds() -> Vec<Kind> {
//!         vec![Kind::thing("spring", 'w', Rgba::hex(0x3a8fd9)).abundance(20)]
//!     }
//! }
//!
//! fn drink(scene: &Scene, deeds: &mut Deeds, _: &mut Rng) {
//!     for spring in scene.all("spring") {
//!         for animal in spring.cellmates().filter(Object::is_animal) {
//!             deeds.of(animal).source(spring).amount(2).change_health(animal, 2);
//!         }
//!     }
//! }
//!
//! export_objects!(Spring);
//! # fn main() {}
//! ```
//!
//! Its [assets](igroteka_sdk::Assets) give it a face. With none, it is shown as a plain figure
//! of its colour, under the names in its code.
//!
//! | Asset | Content |
//! | --- | --- |
//! | `sprites/KIND.svg` | the kind's picture, 64×64 over a cell of 48, facing right |
//! | message `kind-KIND` | its name; `$case` is `object` where something is done to it |
//! | message `event-RULE` | the log's line, from `$who`, `$whom`, `$other`, `$other-whom`, `$amount` |
//! | messages `setting-NAME`, `attribute-NAME` | the label of a setting or an attribute |

#![warn(missing_docs)]

mod body;
pub mod boundary;
mod deeds;
mod export;
mod hook;
mod kind;
mod rule;
mod scene;
mod setting;
mod tally;

pub use body::{Body, Cell, Medium, Sex, Standing};
pub use deeds::{Deed, Deeds};
pub use hook::{Birth, Entry, Father, Hook};
pub use igroteka_sdk;
use igroteka_sdk::Info;
pub use kind::{Class, Edible, Figures, Habitat, Kind};
pub use rule::{Rule, order};
pub use scene::{Object, Scene};
pub use setting::Setting;
pub use tally::Tally;

/// An add-on for the ecosystem. A name is up to 32 lower-case letters, digits, `-` and `_`, and
/// begins with a letter. A kind, setting or attribute cannot have the name of another of its sort,
/// nor a rule that of a built-in event.
pub trait Objects: 'static {
    /// The add-on's id, title and assets.
    const INFO: Info;

    /// Its actions and interactions.
    const RULES: &[Rule] = &[];

    /// Its hooks into meals, matings, moves and births. A hook cannot have the name of a rule.
    const HOOKS: &[Hook] = &[];

    /// Numbers that a world file can set under `[rules]`, and the player with a slider.
    const SETTINGS: &[Setting<&str>] = &[];

    /// The names of the numbers that its rules [store](Deed::set) on objects.
    const ATTRIBUTES: &[&str] = &[];

    /// Those of its attributes that are counted and shown.
    const TALLIES: &[Tally<&str>] = &[];

    /// Its kinds of object.
    fn kinds() -> Vec<Kind> {
        Vec::new()
    }
}

/// Makes the crate a plugin for these [`Objects`].
#[macro_export]
macro_rules! export_objects {
    ($objects:ty) => {
        $crate::igroteka_sdk::export_addon!($crate::boundary::Exported<$objects>);
    };
}

/// Everything that a typical add-on names.
pub mod prelude {
    pub use igroteka_sdk::rand::RngExt as _;
    pub use igroteka_sdk::rand::seq::IteratorRandom as _;
    pub use igroteka_sdk::{Info, Rgba, Rng, assets};

    pub use crate::{
        Birth, Cell, Class, Deed, Deeds, Edible, Entry, Habitat, Hook, Kind, Medium, Object,
        Objects, Rule, Scene, Setting, Sex, Tally, export_objects, order,
    };
}
