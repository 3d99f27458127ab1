//! The declaration of an attribute that is counted and shown.

use igroteka_sdk::Rgba;
use serde::{Deserialize, Serialize};

/// Counts the objects whose attribute is above 0, in the summary and the chart, and marks them on
/// the map.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tally<Name = String> {
    /// One of the add-on's [attributes](crate::Objects::ATTRIBUTES).
    pub attribute: Name,
    /// The colour of the tally's line on the chart, and of a counted object when it is a dot.
    pub colour: Rgba,
    /// The 24×24 sprite on each counted object. Without one, the object gets a spot of `colour`.
    pub mark: Option<Name>,
}

impl<'a> Tally<&'a str> {
    /// A tally with no sprite.
    pub const fn new(attribute: &'a str, colour: Rgba) -> Self {
        Self {
            attribute,
            colour,
            mark: None,
        }
    }

    /// Gives it a [sprite](Self::mark).
    pub const fn mark(self, sprite: &'a str) -> Self {
        Self {
            mark: Some(sprite),
            ..self
        }
    }

    pub(crate) fn owned(&self) -> Tally {
        Tally {
            attribute: self.attribute.to_owned(),
            colour: self.colour,
            mark: self.mark.map(str::to_owned),
        }
    }
}
