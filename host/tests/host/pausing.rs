//! The pause menu.

use serde_json::json;

use crate::support::{Home, ZUMA};

#[test]
fn a_pause_stops_everything_and_a_click_outside_its_menu_does_nothing() {
    let script = "click middle 400 130;tick 30;state;key Escape;click left 1000 300;click right 1000 300;key Space;tick 700;state;key Escape;state";
    let [before, paused, resumed] = Home::new().script(ZUMA, script);
    assert_eq!(paused["screen"], "pause");
    assert_eq!(
        (&paused["hash"], &paused["game"]),
        (&before["hash"], &before["game"])
    );
    assert_eq!(paused["sounds"], json!(["click"]));
    assert_eq!(
        (&resumed["screen"], &resumed["tick"]),
        (&json!("game"), &json!(34))
    );
    assert_eq!(resumed["game"]["recharge_ticks"], 568);
}

#[test]
fn neither_the_pause_button_nor_resume_fires_a_shot() {
    let [paused, resumed] = Home::new().script(ZUMA, "press pause;state;press resume;tick 5;state");
    assert_eq!([&paused["screen"], &resumed["screen"]], ["pause", "game"]);
    for state in [paused, resumed] {
        assert_eq!(
            (&state["sounds"], &state["game"]["shots"]),
            (&json!(["click"]), &json!([]))
        );
    }
}

#[test]
fn only_the_pause_menus_widgets_are_on_screen_and_the_censer_leads_to_the_main_menu() {
    let [paused, menu] = Home::new().script(ZUMA, "key Escape;state;press censer;state");
    let widgets = Vec::from_iter(paused["widgets"].as_object().unwrap().keys());
    assert_eq!(
        widgets,
        [
            "censer", "controls", "leave", "players", "restart", "resume", "saves", "settings"
        ]
    );
    assert_eq!(paused["widgets"]["censer"]["label"], "Main menu");
    assert_eq!([&menu["screen"], &menu["game"]["phase"]], ["game", "menu"]);
}

#[test]
fn the_game_darkens_by_degrees_and_brightens_by_degrees() {
    let home = Home::new();
    let script = "tick 60;screenshot 0;key Escape;tick 3;screenshot 1;tick 60;screenshot 2;key Escape;tick 3;screenshot 3;tick 60;screenshot 4";
    let [] = home.script(ZUMA, script);
    let [playing, pausing, paused, resuming, resumed] = [0, 1, 2, 3, 4].map(|number| {
        let picture =
            resvg::tiny_skia::Pixmap::decode_png(&home.read(&number.to_string())).unwrap();
        picture.pixel(1000, 690).unwrap().green()
    });
    assert!(playing > pausing && pausing > paused && paused < resuming && resuming < resumed);
    assert_eq!(playing, resumed);
}

#[test]
fn the_keyboard_alone_goes_from_the_launcher_through_the_pause_menu_and_back() {
    let script = "key Return;state;key Escape;key Down;key Return;state;key Escape;key Down;key Down;key Space;state;key Escape;key Q;state";
    let screens: [_; 4] = Home::new()
        .script(&[], script)
        .map(|state| state["screen"].clone());
    assert_eq!(screens, ["game", "saves", "settings", "launcher"]);
}

#[test]
fn the_menu_promises_to_save_only_while_a_run_is_under_way() {
    let labels = |play| {
        let [paused] = Home::new().script(play, "key Escape;state");
        ["resume", "leave"].map(|id| paused["widgets"][id]["label"].clone())
    };
    assert_eq!(labels(ZUMA), ["Resume", "Save and leave"]);
    assert_eq!(labels(&["zuma"]), ["Back", "Choose a game"]);
}
