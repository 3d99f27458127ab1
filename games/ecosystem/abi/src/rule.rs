//! The declaration of a rule.

use igroteka_sdk::Rng;

use crate::{Deeds, Scene};

/// Where the built-in rules come in a turn. Rules run from the lowest number
/// up; at equal numbers the built-in one is first, and add-ons follow in the order of their ids.
#[allow(missing_docs)]
pub mod order {
    /// An add-on's rules come later than this.
    pub const MOVEMENT: i32 = 0;
    pub const EATING: i32 = 1000;
    pub const MATING: i32 = 2000;
    pub const BIRTH: i32 = 3000;
    pub const GROWTH: i32 = 4000;
    pub const HUNGER: i32 = 5000;
    pub const SPROUTING: i32 = 6000;
}

/// An action or an interaction.
#[derive(Clone, Copy)]
pub struct Rule {
    pub(crate) name: &'static str,
    pub(crate) order: i32,
    pub(crate) act: fn(&Scene, &mut Deeds, &mut Rng),
    pub(crate) mark: Option<&'static str>,
    pub(crate) sound: Option<&'static str>,
}

impl Rule {
    /// `name` is the event under which the log shows its deeds, and `order` its place in the
    /// [`order`] of a turn. `act` gets random numbers of its own, which follow from the world's seed.
    pub const fn new(
        name: &'static str,
        order: i32,
        act: fn(&Scene, &mut Deeds, &mut Rng),
    ) -> Self {
        Self {
            name,
            order,
            act,
            mark: None,
            sound: None,
        }
    }

    /// The 24×24 sprite that the window shows for each deed.
    pub const fn mark(self, sprite: &'static str) -> Self {
        Self {
            mark: Some(sprite),
            ..self
        }
    }

    /// The sound that the window plays for a deed in view.
    pub const fn sound(self, sound: &'static str) -> Self {
        Self {
            sound: Some(sound),
            ..self
        }
    }
}
