//! A library with a root module whose layout is not the host's.

#![allow(non_local_definitions, unsafe_code, clippy::undocumented_unsafe_blocks)]

use abi_stable::library::RootModule;
use abi_stable::prefix_type::PrefixTypeTrait;
use abi_stable::sabi_types::VersionStrings;
use abi_stable::{StableAbi, declare_root_module_statics, package_version_strings};

#[repr(C)]
#[derive(StableAbi)]
#[sabi(kind(Prefix(prefix_ref = PluginRef)))]
pub struct Plugin {
    #[sabi(last_prefix_field)]
    pub describe: u64,
}

impl RootModule for PluginRef {
    declare_root_module_statics! {PluginRef}
    const BASE_NAME: &'static str = "igroteka_plugin";
    const NAME: &'static str = "Igroteka plugin";
    const VERSION_STRINGS: VersionStrings = package_version_strings!();
}

#[abi_stable::export_root_module]
fn root_module() -> PluginRef {
    Plugin { describe: 0 }.leak_into_prefix()
}
