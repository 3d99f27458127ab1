//! The plugin's side of the boundary: what the export macros expand to.
//!
//! A panic that crossed the boundary would abort with no message, so every call is guarded.

mod addon;
mod game;

pub use abi_stable::library::LibHeader;
use abi_stable::library::{CheckTypeLayout, RootModuleResult};
use abi_stable::prefix_type::{PrefixRefTrait, PrefixTypeTrait};
use abi_stable::std_types::{ROption, RStr, RVec};
pub use addon::OfAddon;
pub use game::OfGame;
use igroteka_abi::extension::Extension;
use igroteka_abi::{Answer, Asset, Description, HostBox, InstanceBox, Messages, Plugin, PluginRef};
pub use include_dir;

pub use crate::guard::guarded;
use crate::{Info, guard};

/// Makes the crate a plugin for this [`Game`](crate::Game). The plugin's version is the crate's.
#[macro_export]
macro_rules! export_game {
    ($game:ty) => {
        $crate::export_root!($crate::export::OfGame<$game>);
    };
}

/// Makes the crate a plugin for this [`Extends`](crate::addon::Extends).
#[macro_export]
macro_rules! export_addon {
    ($addon:ty) => {
        $crate::export_root!($crate::export::OfAddon<$addon>);
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! export_root {
    ($root:ty) => {
        const _: () = {
            struct Version;

            impl $crate::export::Versioned for Version {
                const VERSION: &'static str = env!("CARGO_PKG_VERSION");
            }

            #[allow(dead_code)]
            const fn header() -> $crate::export::LibHeader {
                $crate::export::header::<$root, Version>()
            }

            // Unit tests need no export, and compile in half the time without the code behind it.
            #[cfg(not(test))]
            // This is `abi_stable::library::ROOT_MODULE_LOADER_NAME`. Its `export_root_module`
            // would make every game depend on that crate by name.
            #[unsafe(export_name = "_1as_0lib_1header_0root_bmodule_bloader")]
            static HEADER: $crate::export::LibHeader = header();
        };
    };
}

/// What differs between the root modules of a game and of an add-on.
pub trait Root {
    const INFO: Info;
    const EXTENDS: Option<&'static str>;
    const CREATE: extern "C" fn(&HostBox, &Messages) -> Answer<InstanceBox>;
    const EXTENSION: extern "C" fn(RStr<'_>) -> ROption<Extension>;
}

/// Carries the plugin's version to a function that can capture nothing.
pub trait Versioned {
    const VERSION: &'static str;
}

#[allow(unsafe_code)]
pub const fn header<R: Root, V: Versioned>() -> LibHeader {
    extern "C" fn load<R: Root, V: Versioned>() -> RootModuleResult {
        // SAFETY: `from_constructor` asks for the type to be erased, and the host restores it
        // only after checking its layout.
        RootModuleResult::ROk(unsafe { root_module::<R, V>().to_prefix_ref().cast() })
    }
    // SAFETY: `load` erases the type of what `root_module` returns, which is a `PluginRef`.
    unsafe { LibHeader::from_constructor::<PluginRef>(load::<R, V>, CheckTypeLayout::Yes) }
}

fn root_module<R: Root, V: Versioned>() -> PluginRef {
    guard::remember_panics();
    Plugin {
        describe: describe::<R, V>,
        assets: assets::<R>,
        create: R::CREATE,
        extension: R::EXTENSION,
    }
    .leak_into_prefix()
}

extern "C" fn describe<R: Root, V: Versioned>() -> Description {
    Description {
        id: R::INFO.id.into(),
        title: R::INFO.title.into(),
        version: V::VERSION.into(),
        state_version: R::INFO.state_version,
        extends: R::EXTENDS.map(RStr::from).into(),
    }
}

extern "C" fn assets<R: Root>() -> RVec<Asset> {
    let files = R::INFO.assets.files().into_iter();
    files
        .map(|(path, bytes)| Asset {
            path: path.into(),
            bytes: bytes.into(),
        })
        .collect()
}
