//! The types that cross between the Igroteka host and a plugin, and nothing else.
//!
//! A game's author never meets them: `igroteka-sdk` implements them for any `Game`.
//!
//! `abi_stable` refuses a plugin if any type here differs from the host's, even by an appended
//! field, so these types never change. The boundary grows in two other ways:
//!
//! - by new codes in the [`Messages`] that carry set-up, input, effects and drawing;
//! - by new named [extensions](extension).

#![warn(missing_docs)]

pub mod extension;
mod plugin;

pub use plugin::{
    Answer, Asset, Description, Host, Host_TO, HostBox, Instance, Instance_TO, InstanceBox,
    Messages, Plugin, PluginRef,
};
