//! What was stored with a release, or written against one, still works. See `tests/fixtures`.

pub mod release_1;
mod release_2;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use crate::support::{Home, assert_includes, build, cargo};

fn fixtures(release: &str) -> PathBuf {
    let all = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    all.join(release)
}

pub fn read_json(path: &Path) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

/// Gives frozen manifests their names back on the way.
pub fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in from.read_dir().unwrap().map(Result::unwrap) {
        let to = to.join(
            entry
                .file_name()
                .to_str()
                .unwrap()
                .trim_end_matches(".frozen"),
        );
        match entry.path().is_dir() {
            true => copy(&entry.path(), &to),
            false => fs::write(to, fs::read(entry.path()).unwrap()).unwrap(),
        }
    }
}

/// The saves in a folder. Beside each is a `.json` of what its release reported.
fn saves_in(folder: &Path) -> Vec<PathBuf> {
    let files = folder.read_dir().unwrap().map(|it| it.unwrap().path());
    Vec::from_iter(files.filter(|path| path.extension().unwrap() == "sav"))
}

/// The save opens with what its release reported, and plays on as it does from a save of today.
fn assert_opens_whole(game: &str, save: &Path) {
    let play_on = "tick 200;screenshot on.png;state";
    let home = Home::new();
    home.write("old.sav", fs::read(save).unwrap());
    let script = format!("load old.sav;state;screenshot opened.png;save new.sav;{play_on}");
    let [opened, later] = home.script(&[game], &script);
    let place = save.display().to_string();
    assert_includes(&opened, &read_json(&save.with_extension("json")), &place);
    assert_eq!(later["screen"], "game", "{place}");
    assert_eq!(later["tick"], opened["tick"].as_u64().unwrap() + 200);

    let other_home = Home::new();
    other_home.write("new.sav", home.read("new.sav"));
    let [again] = other_home.script(&[game], &format!("load new.sav;{play_on}"));
    assert_eq!(again["hash"], later["hash"], "{place}");
}

/// A home with the source of a release's plugins in `plugins/`.
fn home_with_source(release: &str) -> Home {
    let (home, unpacked) = (Home::new(), tempfile::tempdir().unwrap());
    let mut tar = Command::new("tar");
    tar.arg("-xzf")
        .arg(fixtures(release).join("plugins.tar.gz"));
    assert!(tar.current_dir(&unpacked).status().unwrap().success());
    copy(unpacked.path(), &home.path("plugins"));
    home
}

/// A plugin of a release's archive, and the template that it was begun from.
type Project = (&'static str, &'static str);

/// A home with a release's plugins, built against that release's SDK.
fn home_with_frozen_plugins(release: &str, projects: &[Project]) -> Home {
    let home = home_with_source(release);
    cargo(&home.path("plugins"), &["fetch", "--locked"]);
    for (plugin, _) in projects {
        build(&home, &format!("plugins/{plugin}"));
    }
    home
}

/// A home with a release's plugins, built against today's SDK.
fn home_with_rebuilt_plugins(release: &str, projects: &[Project]) -> Home {
    let home = home_with_source(release);
    for (plugin, template) in projects {
        home.run(&["new", plugin, "--template", template]);
        for part in ["src", "assets"] {
            let source = home.path(&format!("plugins/{plugin}/{part}"));
            copy(&source, &home.path(plugin).join(part));
        }
        build(&home, plugin);
    }
    home
}

fn assert_pass_check(home: &Home, projects: &[Project]) {
    for (plugin, _) in projects {
        let checked = home.run(&["check", &format!("games/lib{plugin}.so")]);
        assert_eq!(checked.status, Some(0), "{}", checked.stderr);
    }
}
