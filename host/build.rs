//! Builds the bundled games with a nested cargo, so that the executable can carry their libraries.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// The folders under `games/` of the packages that ship inside the executable, in the launcher's
/// order. A package has its folder's name, and a game's folder, which holds its add-ons, has its id.
const SHIPPED: &str = include_str!("../games/shipped.txt");

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    for carried in [
        "../assets/host",
        "templates",
        "../shared-abi",
        "../games/ecosystem/abi",
    ] {
        println!("cargo::rerun-if-changed={carried}");
    }
    let libraries = match env::var_os("CARGO_FEATURE_BUNDLED") {
        Some(_) => build_games(&out)?,
        None => Vec::new(),
    };
    // The tests check these very files.
    let folder = libraries.first().and_then(|path| path.parent());
    println!(
        "cargo::rustc-env=BUNDLED_LIBRARIES={}",
        folder.unwrap_or(&out).display()
    );
    let includes = SHIPPED.lines().zip(&libraries).map(|(folder, path)| {
        let game = folder.split_once('/').map_or(folder, |(game, _)| game);
        format!("({game:?}, include_bytes!({path:?})),")
    });
    fs::write(
        out.join("bundled.rs"),
        format!("&[{}]", String::from_iter(includes)),
    )?;
    Ok(())
}

fn build_games(out: &Path) -> Result<Vec<PathBuf>> {
    for source in ["assets", "Cargo.toml", "Cargo.lock"] {
        println!("cargo::rerun-if-changed=../{source}");
    }
    println!("cargo::rerun-if-env-changed=IGROTEKA_BUNDLE_DIR");
    // The outer cargo holds the lock on its own target folder.
    let folder = env::var_os("IGROTEKA_BUNDLE_DIR").map_or(out.join("bundle"), PathBuf::from);
    let target = env::var("TARGET")?;

    let mut cargo = Command::new(env::var("CARGO")?);
    cargo.args(["build", "--release", "--locked", "--target", &target]);
    cargo.arg("--target-dir").arg(&folder);
    // They are written out at each start, so their size is time.
    cargo.env("CARGO_PROFILE_RELEASE_STRIP", "symbols");
    // Under `cargo clippy` this names clippy's driver.
    cargo.env_remove("RUSTC_WORKSPACE_WRAPPER");
    for game in SHIPPED.lines() {
        println!("cargo::rerun-if-changed=../games/{game}");
        cargo.args(["--package", package(game)]);
    }
    if !cargo.status()?.success() {
        return Err("the bundled games did not build".into());
    }

    let (prefix, ending) = match env::var("CARGO_CFG_TARGET_OS")?.as_str() {
        "windows" => ("", "dll"),
        "macos" => ("lib", "dylib"),
        _ => ("lib", "so"),
    };
    let file = |game: &str| format!("{prefix}{}.{ending}", package(game).replace('-', "_"));
    let built = folder.join(target).join("release");
    Ok(SHIPPED.lines().map(|game| built.join(file(game))).collect())
}

fn package(folder: &str) -> &str {
    folder.rsplit_once('/').map_or(folder, |(_, name)| name)
}
