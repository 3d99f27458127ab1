//! A release's recordings show, at each keyframe, what that release reported there.

use std::fs;

use serde_json::Value;

use super::{catalog, files_in, fixtures};
use crate::home::Home;
use crate::language::Language;
use crate::replay::{Installed, Recording};

#[path = "../../tests/host/support/reports.rs"]
mod reports;

/// These recordings pick a level from the menu, and so play today's level. Only their keyframes
/// still match.
const ON_A_CHANGED_LEVEL: [&str; 3] = [
    "moments/shortlines/minute.replay",
    "moments/tower-defence/minute.replay",
    "moments/zuma/minute.replay",
];

#[test]
fn each_keyframe_gives_the_report_of_1_0_both_when_opened_and_when_played_up_to() {
    compare_keyframes("1.0", "");
}

#[test]
fn each_keyframe_gives_the_report_of_2_0_both_when_opened_and_when_played_up_to() {
    compare_keyframes("2.0", "recordings");
}

/// For all the recordings under one folder of a release's fixtures.
fn compare_keyframes(release: &str, under: &str) {
    let starter = format!(
        "{}starter{}",
        std::env::consts::DLL_PREFIX,
        std::env::consts::DLL_SUFFIX
    );
    let mut catalog = catalog();
    catalog.choose(&std::env::current_exe().unwrap().with_file_name(starter));
    let folder = tempfile::tempdir().unwrap();
    let installed = Installed {
        home: &Home::find(Some(folder.path().to_owned())).unwrap(),
        catalog: &catalog,
        language: Language::En,
    };
    let lines = fs::read_to_string(fixtures(release).join("keyframes.jsonl")).unwrap();
    let lines: Vec<Value> = Vec::from_iter(lines.lines().map(|it| it.parse().unwrap()));

    let mut compared = 0;
    for path in files_in(&fixtures(release).join(under), "replay") {
        let recording = Recording::read(&path).unwrap();
        let environments = installed.environments(&recording).unwrap().list;
        let mut expected =
            (lines.iter()).filter(|it| path.ends_with(it["recording"].as_str().unwrap()));
        for (segment, environment) in recording.segments.iter().zip(environments) {
            let mut played =
                (environment.resume(segment.keyframe_by(segment.start).clone())).unwrap();
            for keyframe in segment.timeline.keyframes() {
                let (then, tick) = (expected.next().unwrap(), keyframe.ticks());
                assert_eq!(then["tick"], tick);
                segment.timeline.play(&mut played, tick).unwrap();
                let opened = environment.resume(keyframe.clone()).unwrap();
                let place = |how| format!("{}, {how} at tick {tick}", path.display());
                let mut report = then["game"].clone();
                reports::assert_includes(&opened.report().unwrap(), &report, &place("opened"));
                // Zuma's balls move as they did in 1.0, but score differently.
                if release == "1.0" && report.get("ball_diameter").is_some() {
                    report.as_object_mut().unwrap().remove("score");
                }
                if !ON_A_CHANGED_LEVEL.iter().any(|it| path.ends_with(it)) {
                    reports::assert_includes(&played.report().unwrap(), &report, &place("played"));
                }
                compared += 1;
            }
        }
    }
    assert_eq!(compared, lines.len());
}
