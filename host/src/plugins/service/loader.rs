//! Opens a library and takes its root module.

#![allow(unsafe_code)]

use std::error::Error;
use std::fs::File;

use abi_stable::library::{AbiHeaderRef, ROOT_MODULE_LOADER_NAME_WITH_NUL};
use igroteka_abi::PluginRef;
use libloading::Library;

use crate::plugins::protocol::NotLoaded;
use crate::worker;

/// Loads a library for good: what it hands out is `'static`, so it is never unloaded.
///
/// `RootModule::load_from_file` would return the first plugin for every path.
pub fn open(file: File) -> Result<PluginRef, NotLoaded> {
    // The file stays open, since a backtrace or a debugger reads the symbols by this path.
    let path = &worker::path_of(Box::leak(Box::new(file)));
    // SAFETY: loading runs the library's own code, which can harm only this worker. The file is a
    // private copy, so nothing rewrites it while it is mapped.
    let library = unsafe { Library::new(path) }.map_err(|error| {
        let cause = error
            .source()
            .map_or(error.to_string(), ToString::to_string);
        NotLoaded::System(cause.replace(&format!("{}: ", path.display()), ""))
    })?;
    let library = Box::leak(Box::new(library));
    // SAFETY: `export_root_module` puts a header at this symbol, so its address is an
    // `AbiHeaderRef`, and `upgrade` checks the header's magic before it reads any further.
    let header = unsafe { library.get::<AbiHeaderRef>(ROOT_MODULE_LOADER_NAME_WITH_NUL) };
    let header = *header.map_err(|_| NotLoaded::NotAPlugin)?;
    // A layout error runs to thousands of lines, and they all mean "rebuild it".
    header
        .upgrade()
        .and_then(|header| header.init_root_module())
        .map_err(|_| NotLoaded::OtherBoundary)
}
