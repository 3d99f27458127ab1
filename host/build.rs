//! Builds the bundled games with a nested cargo, so that the executable can carry their libraries,
//! and gives it its resources on Windows.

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
        "../games/tower-defence/addon",
        "../games/zuma/addon",
    ] {
        println!("cargo::rerun-if-changed={carried}");
    }
    if env::var("CARGO_CFG_TARGET_OS")? == "windows" {
        dress_for_windows()?;
    }
    // A check of the code for another system names no folder, and needs no games.
    println!("cargo::rerun-if-env-changed=IGROTEKA_BUNDLE_DIR");
    let folder = env::var_os("IGROTEKA_BUNDLE_DIR").map_or(out.join("bundle"), PathBuf::from);
    let libraries = match env::var_os("CARGO_FEATURE_BUNDLED") {
        Some(_) if folder != Path::new("") => build_games(&folder)?,
        _ => Vec::new(),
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

fn dress_for_windows() -> Result<()> {
    /// As on Linux, so that a game has the same room on both.
    const STACK: usize = 8 << 20;
    println!("cargo::rerun-if-changed=windows");
    match env::var("CARGO_CFG_TARGET_ENV")?.as_str() {
        "msvc" => println!("cargo::rustc-link-arg=/STACK:{STACK}"),
        _ => println!("cargo::rustc-link-arg=-Wl,--stack,{STACK}"),
    }
    let mut resources = winresource::WindowsResource::new();
    resources
        .set("ProductName", "Igroteka")
        .set("FileDescription", "Igroteka");
    resources
        .set_icon("windows/igroteka.ico")
        .set_manifest_file("windows/igroteka.manifest");
    Ok(resources.compile()?)
}

/// The outer cargo holds the lock on its own target folder, so this is another.
fn build_games(folder: &Path) -> Result<Vec<PathBuf>> {
    for source in ["assets", "Cargo.toml", "Cargo.lock"] {
        println!("cargo::rerun-if-changed=../{source}");
    }
    let target = env::var("TARGET")?;

    let mut cargo = Command::new(env::var("CARGO")?);
    cargo.args(["build", "--release", "--locked", "--target", &target]);
    cargo.arg("--target-dir").arg(folder);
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
