//! Optional abilities, each a named table of functions whose layout is checked when it is taken.

#![allow(
    non_local_definitions,
    unsafe_code,
    reason = "abi_stable's derive expands to both"
)]

use abi_stable::StableAbi;
use abi_stable::abi_stability::check_layout_compatibility;
use abi_stable::std_types::RString;
use abi_stable::type_layout::TypeLayout;

use crate::{Answer, InstanceBox, Messages};

/// The functions of one extension. A table never changes; a new shape takes a new name.
pub trait Table: StableAbi + 'static {
    /// The name by which the table is asked for.
    const NAME: &'static str;
}

/// A [`Table`] on its way across the boundary.
#[repr(C)]
#[derive(StableAbi)]
pub struct Extension {
    layout: &'static TypeLayout,
    table: *const (),
}

impl Extension {
    /// Offers a table to the other side.
    pub fn new<T: Table>(table: &'static T) -> Self {
        Self {
            layout: T::LAYOUT,
            table: std::ptr::from_ref(table).cast(),
        }
    }

    /// Takes the table, if both sides agree on its layout.
    pub fn table<T: Table>(&self) -> Option<&'static T> {
        check_layout_compatibility(T::LAYOUT, self.layout)
            .into_result()
            .ok()?;
        // SAFETY: `new` made the pointer from a static reference, libraries are never unloaded,
        // and the layouts have just been found to match.
        Some(unsafe { &*self.table.cast::<T>() })
    }
}

/// The game's state for scripts and bots.
#[repr(C)]
#[derive(StableAbi)]
pub struct StateView {
    /// Returns a JSON object.
    pub json: extern "C" fn(&InstanceBox) -> Answer<RString>,
}

impl Table for StateView {
    const NAME: &'static str = "igroteka.state-view";
}

/// Where the player has got to.
#[repr(C)]
#[derive(StableAbi)]
pub struct Summary {
    /// Returns one `Words` message to label a save, or none if no play is under way.
    pub words: extern "C" fn(&InstanceBox) -> Answer<Messages>,
}

impl Table for Summary {
    const NAME: &'static str = "igroteka.summary";
}

/// The game's own controls beside the host's pause menu.
#[repr(C)]
#[derive(StableAbi)]
pub struct PauseDressing {
    /// Returns the controls as `Widget` messages.
    pub widgets: extern "C" fn(&InstanceBox) -> Answer<Messages>,
    /// Returns their picture as `Draw` messages, given `Moment` messages.
    pub draw: extern "C" fn(&InstanceBox, moment: &Messages) -> Answer<Messages>,
}

impl Table for PauseDressing {
    const NAME: &'static str = "igroteka.pause-dressing";
}

#[cfg(test)]
mod tests {
    use super::*;

    extern "C" fn silence(_: &InstanceBox) -> Answer<Messages> {
        Answer::ROk(Messages::new())
    }

    #[test]
    fn a_table_is_taken_only_as_the_type_that_was_offered() {
        static SUMMARY: Summary = Summary { words: silence };
        let offered = Extension::new(&SUMMARY);
        assert!(std::ptr::eq(offered.table::<Summary>().unwrap(), &SUMMARY));
        assert!(offered.table::<PauseDressing>().is_none());
    }
}
