//! Zuma in the host: a dropped power-up, the editor's way to a file, and the look of every stage.

use std::fs;

use serde_json::Value;

use crate::support::Home;

#[test]
fn a_dropped_power_up_appears_on_a_ball_and_a_save_with_it_needs_it() {
    let home = Home::with("dye");
    let level = "mode = 'adventure'\nscene = 'marsh'\nfrog = [400, 500]\nspeed = 100\nsupply = 2000\n\
        lead = 16\ncolours = ['red', 'blue']\nrepeat = 0.8\ntrack.lanes = [[[0, 200], [600, 200], [1270, 200]]]";
    home.write("mine.toml", level);
    let mut running = home.drive(&["zuma", "--level", "mine.toml", "--seed", "1"]);
    let has_dye = |state: Value| {
        (state["game"]["balls"].as_array().unwrap().iter()).any(|it| it["power"] == "dye")
    };
    let mut shots =
        (0..600).map(|shot| format!("click left {} 200;tick 10", 200 + 90 * (shot % 5)));
    assert!(shots.any(|shot| has_dye(running.after(&shot))));
    running.after("save dyed.sav");
    running.finish();

    let without = Home::new();
    without.write("dyed.sav", home.read("dyed.sav"));
    (without.try_script(&["zuma"], "load dyed.sav")).assert_failed(1, "dye");
}

#[test]
fn a_track_from_the_editor_is_a_level_at_once_and_is_replaced_only_when_the_player_agrees() {
    let (home, file) = (Home::new(), "assets/zuma/levels/my-loop.toml");
    let make =
        "press editor;press level-1;press save;text My loop;key Return;tick 70;press save;tick 70";
    let change = "drag 640 400 700 420;press save";
    let play = "key Escape;press censer;press play;press more-levels;state;press level-10;state";
    let [listed, playing] = home.script(&["zuma"], &format!("{make};{change};press cancel;{play}"));
    assert_eq!(listed["widgets"]["level-10"]["label"], "My loop");
    assert_eq!(playing["game"]["frog"]["x"], 640.0);

    let [] = home.script(
        &["zuma"],
        &format!("press editor;press level-2;{change};press replace"),
    );
    assert!(
        fs::read_to_string(home.path(file))
            .unwrap()
            .contains("frog = [700, 420]")
    );
    assert_eq!(
        fs::read_dir(home.path("assets/zuma/levels"))
            .unwrap()
            .count(),
        1
    );
}

#[test]
fn a_draft_that_was_not_saved_waits_under_continue() {
    let home = Home::new();
    let [] = home.script(
        &["zuma"],
        "press editor;press level-1;tick 200;drag 640 400 700 420",
    );
    let [again] = home.script(&["zuma"], "press continue;tick 1;state");
    assert!(
        again["game"]["text"]
            .as_str()
            .unwrap()
            .contains("frog = [700, 420]")
    );
}

#[test]
fn a_stage_of_each_land_and_each_new_page_draws_without_complaint() {
    let pages = "press adventure;!press back;press endless;!press back;press editor;press level-1;!press figures;!";
    let script = pages.replace('!', "tick 20;screenshot page.png;");
    let outcome = Home::new().try_script(&["zuma", "--lang", "ru"], &script);
    assert_eq!((outcome.status, outcome.stderr.as_str()), (Some(0), ""));
    for stage in (4..=24).step_by(4) {
        let call = ["zuma", "--level", &format!("adventure-{stage}")];
        let outcome = Home::new().try_script(&call, "tick 200;screenshot stage.png");
        assert_eq!((outcome.status, outcome.stderr.as_str()), (Some(0), ""));
    }
}
