//! Has cargo rebuild the plugin when an asset is added or removed.

fn main() {
    println!("cargo::rerun-if-changed=assets");
}
