//! Has cargo rebuild the game when an asset is added or removed.

fn main() {
    println!("cargo::rerun-if-changed=../../assets/tower-defence");
}
