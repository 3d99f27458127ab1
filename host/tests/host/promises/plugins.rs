//! Plugins that were compiled against 1.0, and their source.

use std::process::Command;

use super::{copy, fixture};
use crate::support::{Home, assert_mentions, build, cargo};

/// A home with the plugins' source in `plugins/`.
fn home_with_source() -> Home {
    let (home, unpacked) = (Home::new(), tempfile::tempdir().unwrap());
    let mut tar = Command::new("tar");
    tar.arg("-xzf").arg(fixture("plugins.tar.gz"));
    assert!(tar.current_dir(&unpacked).status().unwrap().success());
    copy(unpacked.path(), &home.path("plugins"));
    home
}

/// The game and the add-on of the archive, once they are in this home's games folder.
fn try_plugins(home: &Home) {
    for plugin in ["comet", "oasis"] {
        let checked = home.run(&["check", &format!("games/lib{plugin}.so")]);
        assert_eq!(checked.status, Some(0), "{}", checked.stderr);
    }
    let [over] = home.script(
        &["comet"],
        "click left 640 360;key F5;tick 9;key F9;tick 1200;screenshot a.png;state",
    );
    assert_mentions(&over["sounds"], "chime");
    assert_eq!(over["widgets"]["again"]["label"], "Play again");
    let has_record = || home.path("saves/records/comet.dat").exists();
    assert!(!has_record(), "the quick load went back");
    let [] = home.script(&["comet"], "click left 640 360;tick 1200");
    assert!(has_record());
    let log = home
        .run(&["ecosystem", "--turns", "20", "--seed", "1"])
        .stdout;
    assert!(log.contains("drinks at") && log.contains("runs dry"));
}

#[test]
fn plugins_that_were_compiled_against_it_run() {
    let home = home_with_source();
    cargo(&home.path("plugins"), &["fetch", "--locked"]);
    for plugin in ["comet", "oasis"] {
        build(&home, &format!("plugins/{plugin}"));
    }
    try_plugins(&home);
}

#[test]
fn the_source_of_those_plugins_builds_against_todays_sdk() {
    let home = home_with_source();
    for (plugin, template) in [("comet", "game"), ("oasis", "object")] {
        home.run(&["new", plugin, "--template", template]);
        for part in ["src", "assets"] {
            copy(
                &home.path(&format!("plugins/{plugin}/{part}")),
                &home.path(plugin).join(part),
            );
        }
        build(&home, plugin);
    }
    try_plugins(&home);
}
