//! Has cargo rebuild the add-on when an asset is added or removed.

fn main() {
    println!("cargo::rerun-if-changed=assets");
}
