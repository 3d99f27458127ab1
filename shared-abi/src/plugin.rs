//! The core of the boundary: a library's root module, a running game, and the host.

#![allow(
    missing_docs,
    non_local_definitions,
    unsafe_code,
    clippy::undocumented_unsafe_blocks,
    reason = "abi_stable's macros expand to all of these"
)]

use abi_stable::library::RootModule;
use abi_stable::sabi_types::VersionStrings;
use abi_stable::std_types::{RBox, ROption, RResult, RSlice, RStr, RString, RVec};
use abi_stable::{StableAbi, declare_root_module_statics, package_version_strings, sabi_trait};

use crate::extension::Extension;

/// A list of messages. Each is a little-endian `u32` length and that many bytes of bincode, which
/// begin with the message's integer code. A reader skips the codes that it does not know.
/// `igroteka_sdk::wire` lists them.
pub type Messages = RVec<u8>;

/// What a plugin returns: the value, or one line on the error or panic that prevented it.
pub type Answer<T> = RResult<T, RString>;

/// What a library exports.
#[repr(C)]
#[derive(StableAbi)]
#[sabi(kind(Prefix(prefix_ref = PluginRef)))]
pub struct Plugin {
    /// Says which plugin this is.
    pub describe: extern "C" fn() -> Description,
    /// Lists the files compiled into the library: sprites, sounds, translations and levels.
    pub assets: extern "C" fn() -> RVec<Asset>,
    /// Starts a game, fresh or from saved bytes, as the `Opening` messages say. An add-on refuses.
    /// An instance stays on the thread that made it.
    pub create: extern "C" fn(host: &HostBox, opening: &Messages) -> Answer<InstanceBox>,
    /// Offers the optional ability of that name, if the plugin has it.
    #[sabi(last_prefix_field)]
    pub extension: extern "C" fn(name: RStr<'_>) -> ROption<Extension>,
}

impl RootModule for PluginRef {
    declare_root_module_statics! {PluginRef}
    const BASE_NAME: &'static str = "igroteka_plugin";
    const NAME: &'static str = "Igroteka plugin";
    const VERSION_STRINGS: VersionStrings = package_version_strings!();
}

/// A plugin's identity.
#[repr(C)]
#[derive(StableAbi, Clone, Copy, Debug)]
pub struct Description {
    /// The name on the command line and in saves.
    pub id: RStr<'static>,
    /// The name for people, where the translations give none.
    pub title: RStr<'static>,
    /// The plugin's own version.
    pub version: RStr<'static>,
    /// The version of the bytes that [`Instance::save`] returns.
    pub state_version: u32,
    /// The id of the game that it adds to, if it is an add-on and not a game.
    pub extends: ROption<RStr<'static>>,
}

/// A file compiled into a library.
#[repr(C)]
#[derive(StableAbi, Clone, Copy, Debug)]
pub struct Asset {
    /// The path within the plugin's assets, with `/` between its parts.
    pub path: RStr<'static>,
    /// The content.
    pub bytes: RSlice<'static, u8>,
}

/// A running game: a deterministic state machine.
#[sabi_trait]
pub trait Instance {
    /// Advances by a sixtieth of a second: `Event` messages in, `Effect` messages out.
    fn tick(&mut self, events: &Messages) -> Answer<Messages>;

    /// Returns the present picture as `Draw` messages.
    fn draw(&self) -> Answer<Messages>;

    /// Returns the whole state, from which [`Plugin::create`] goes on exactly.
    #[sabi(last_prefix_field)]
    fn save(&self) -> Answer<RVec<u8>>;
}

/// An owned [`Instance`].
pub type InstanceBox = Instance_TO<'static, RBox<()>>;

/// The host, as a plugin sees it while it starts a game or runs a command.
#[sabi_trait]
pub trait Host {
    /// Offers the optional service of that name, if the host has it.
    #[sabi(last_prefix_field)]
    fn extension(&self, name: RStr<'_>) -> ROption<Extension>;
}

/// An owned [`Host`].
pub type HostBox = Host_TO<'static, RBox<()>>;
