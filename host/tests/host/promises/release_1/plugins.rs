//! Plugins that were compiled against 1.0, and their source.

use crate::promises::{
    Project, assert_pass_check, home_with_frozen_plugins, home_with_rebuilt_plugins,
};
use crate::support::{Home, assert_mentions};

const PROJECTS: [Project; 2] = [("comet", "game"), ("oasis", "object")];

/// The game and the add-on of the archive, once they are in this home's games folder.
fn try_plugins(home: &Home) {
    assert_pass_check(home, &PROJECTS);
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
    try_plugins(&home_with_frozen_plugins("1.0", &PROJECTS));
}

#[test]
fn the_source_of_those_plugins_builds_against_todays_sdk() {
    try_plugins(&home_with_rebuilt_plugins("1.0", &PROJECTS));
}
