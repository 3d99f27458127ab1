//! Building a plugin's project that lies outside the workspace.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;

use super::{EXECUTABLE, Home, Outcome};

/// All projects share it, and it outlives the tests, so that their dependencies are built once.
fn target() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("projects")
}

/// It must succeed with no warning.
#[track_caller]
pub fn cargo(project: &Path, arguments: &[&str]) {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(arguments).env("CARGO_TARGET_DIR", target());
    // The project's own profile is under test, and CI overrides this for the workspace.
    cargo.env_remove("CARGO_PROFILE_DEV_DEBUG");
    let outcome = Outcome::of(cargo.current_dir(project), "");
    let is_clean = outcome.status == Some(0) && !outcome.stderr.contains("warning");
    assert!(is_clean, "{}{}", outcome.stderr, outcome.stdout);
}

/// Gives a copy of the SDK the date of the executable that wrote it. Cargo goes by dates, and so
/// compiles it for the first project only.
fn backdate(folder: &Path) {
    let date = fs::metadata(EXECUTABLE).and_then(|it| it.modified());
    let date = date.unwrap();
    for entry in folder.read_dir().into_iter().flatten() {
        let path = entry.unwrap().path();
        match path.is_dir() {
            true => backdate(&path),
            false => (File::options()
                .write(true)
                .open(path)
                .unwrap()
                .set_modified(date))
            .unwrap(),
        }
    }
}

/// Builds the project in this folder of the home, and installs its library.
#[track_caller]
pub fn build(home: &Home, project: &str) {
    // Projects of one name write the same file.
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock();
    backdate(&home.path(project).join("sdk"));
    let name = project.rsplit('/').next().unwrap();
    cargo(
        &home.path(project),
        &["clean", "--offline", "--package", name],
    );
    cargo(&home.path(project), &["build", "--offline"]);
    let library = fs::read(
        target()
            .join("debug")
            .join(libloading::library_filename(name)),
    )
    .unwrap();
    home.write(&format!("games/lib{name}.so"), library);
}
