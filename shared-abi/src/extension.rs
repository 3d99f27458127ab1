//! Optional abilities, each a named table of functions whose layout is checked when it is taken.

#![allow(
    non_local_definitions,
    unsafe_code,
    reason = "abi_stable's derive expands to both"
)]

use abi_stable::StableAbi;
use abi_stable::abi_stability::check_layout_compatibility;
use abi_stable::std_types::{ROption, RResult, RSlice, RStr, RString, RVec};
use abi_stable::type_layout::TypeLayout;

use crate::{Answer, HostBox, InstanceBox, Messages};

/// The functions of one extension. A table never changes; a new shape takes a new name.
pub trait Table: StableAbi + 'static {
    /// The name by which the table is asked for.
    const NAME: &'static str;
}

/// A pointer to a [`Table`] together with its layout, as it crosses the boundary.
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

/// The picture for a save, where the screen would make a poor one.
#[repr(C)]
#[derive(StableAbi)]
pub struct Thumbnail {
    /// Returns `Draw` messages, or none to have the host use the screen.
    pub draw: extern "C" fn(&InstanceBox) -> Answer<Messages>,
}

impl Table for Thumbnail {
    const NAME: &'static str = "igroteka.thumbnail";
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

/// What the host's pause must know of the game: its colours and controls, and what Esc and Restart do.
#[repr(C)]
#[derive(StableAbi)]
pub struct PauseFacts {
    /// Returns `PauseFact` messages, which hold until the next tick.
    pub list: extern "C" fn(&InstanceBox) -> Answer<Messages>,
}

impl Table for PauseFacts {
    const NAME: &'static str = "igroteka.pause-facts";
}

/// The add-ons without which the present state could not go on.
#[repr(C)]
#[derive(StableAbi)]
pub struct Needs {
    /// Returns their ids, each a message that is a string.
    pub addons: extern "C" fn(&InstanceBox) -> Answer<Messages>,
}

impl Table for Needs {
    const NAME: &'static str = "igroteka.needs";
}

/// What the launcher counts to show how far a player has got.
#[repr(C)]
#[derive(StableAbi)]
pub struct Milestones {
    /// Returns `Milestone` messages. It is called once, as the library is admitted.
    pub list: extern "C" fn() -> Answer<Messages>,
}

impl Table for Milestones {
    const NAME: &'static str = "igroteka.milestones";
}

/// A game's command for the console: `igroteka GAME ARGUMENTS`.
#[repr(C)]
#[derive(StableAbi)]
pub struct Command {
    /// Runs to its end. The `Opening` messages give a fresh seed and the player's own levels.
    pub run: extern "C" fn(
        host: &HostBox,
        arguments: RSlice<'_, RString>,
        opening: &Messages,
    ) -> RResult<(), CommandFailure>,
}

impl Table for Command {
    const NAME: &'static str = "igroteka.command";
}

/// How a [`Command`] failed.
#[repr(C)]
#[derive(StableAbi)]
pub struct CommandFailure {
    /// Whether the fault is in the command's arguments.
    pub wrong_call: bool,
    /// A line or two for standard error.
    pub message: RString,
}

/// From the host: the add-ons that are installed for this game.
#[repr(C)]
#[derive(StableAbi)]
pub struct Addons {
    /// Returns them in the order of their ids.
    pub list: extern "C" fn(&HostBox) -> RVec<Addon>,
}

impl Table for Addons {
    const NAME: &'static str = "igroteka.addons";
}

/// An add-on, as the host hands it to the game that it extends.
#[repr(C)]
#[derive(StableAbi, Clone, Copy, Debug)]
pub struct Addon {
    /// The add-on's id. The game names one of the add-on's assets as `id:name`.
    pub id: RStr<'static>,
    /// Its own [`Plugin::extension`](crate::Plugin::extension). The game defines the tables.
    pub extension: extern "C" fn(name: RStr<'_>) -> ROption<Extension>,
}

impl Addon {
    /// The add-on's table of this type, if it has one.
    pub fn table<T: Table>(&self) -> Option<&'static T> {
        (self.extension)(T::NAME.into()).into_option()?.table()
    }
}

/// From an add-on: its declaration and its answers, in messages that the game defines.
#[repr(C)]
#[derive(StableAbi)]
pub struct Conversation {
    /// Returns what the add-on brings, as MessagePack with names. It may be called at any time.
    pub declare: extern "C" fn() -> Answer<RVec<u8>>,
    /// Answers a call, in the same encoding. The answer depends only on the call and the seed.
    pub answer: extern "C" fn(call: RSlice<'_, u8>, seed: u64) -> Answer<RVec<u8>>,
}

impl Table for Conversation {
    const NAME: &'static str = "igroteka.conversation";
}

/// From the host: translation of a plugin's output and errors.
#[repr(C)]
#[derive(StableAbi)]
pub struct Speech {
    /// Puts `Words` messages into the player's language.
    pub say: extern "C" fn(&HostBox, words: &Messages) -> RString,
}

impl Table for Speech {
    const NAME: &'static str = "igroteka.speech";
}

/// From the host: file access for a [`Command`], which cannot open files itself.
///
/// A path is as the user typed it. The answer is the system's number for an open file, which the
/// caller then owns.
#[repr(C)]
#[derive(StableAbi)]
pub struct Files {
    /// Opens a file for reading. Returns none if it does not exist.
    pub open: extern "C" fn(&HostBox, path: RStr<'_>) -> RResult<ROption<usize>, CommandFailure>,
    /// Creates or empties a file for writing.
    pub create: extern "C" fn(&HostBox, path: RStr<'_>) -> RResult<usize, CommandFailure>,
}

impl Table for Files {
    const NAME: &'static str = "igroteka.files";
}

/// From the host: its renderer and its font, for a [`Command`] that writes a picture.
#[repr(C)]
#[derive(StableAbi)]
pub struct Pictures {
    /// Returns a PNG of `Draw` messages on a canvas of this size, at `scale` pixels to its unit.
    /// It is empty if the size is 0 or too large.
    pub png: extern "C" fn(&HostBox, &Messages, width: f32, height: f32, scale: f32) -> RVec<u8>,
}

impl Table for Pictures {
    const NAME: &'static str = "igroteka.pictures";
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
