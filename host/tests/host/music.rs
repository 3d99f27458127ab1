//! Which piece plays when, and what reaches the audio device.

use serde_json::json;

use crate::support::{Desktop, Home, ZUMA, eventually};

#[test]
fn each_screen_has_its_piece_and_a_game_with_none_is_silent() {
    let home = Home::with("starter");
    for (game, piece) in [
        ("zuma", "pond"),
        ("tower-defence", "fields"),
        ("shortlines", "branch-line"),
        ("ecosystem", "lake"),
    ] {
        let [menu] = home.script(&[game], "state");
        let script = "state;press pause;state;press leave;state";
        let [play, paused, launcher] = home.script(&[game, "--level", "1", "--seed", "1"], script);
        let pieces = [menu, play, paused, launcher].map(|it| it["music"].clone());
        assert_eq!(pieces, ["menu", piece, piece, "launcher"]);
    }
    let [moles] = home.script(&["starter"], "state");
    assert!(moles["music"].is_null() && moles.get("music").is_some());
}

#[test]
fn the_piece_is_right_after_a_load_a_rewind_and_a_seek() {
    let home = Home::new();
    home.make_first_level_easy();
    let script = "tick 400;save first.sav;click left 220 200;tick 60;state;rewind 100;state;\
                  click left 220 200;tick 60;state;load first.sav;state";
    let states: [_; 4] = home.script(ZUMA, script);
    assert_eq!(
        json!(states.map(|it| it["music"].clone())),
        json!([null, "pond", null, "pond"])
    );

    let record = ["zuma", "--seed", "1", "--record", "run.replay"];
    let [] = home.script(&record, "tick 100;press play;press level-1;tick 400");
    let script = "drop run.replay;press play-pause;state;press skip-on;state;press skip-back;state";
    let states: [_; 3] = home.script(&[], script);
    assert_eq!(
        states.map(|it| it["music"].clone()),
        ["menu", "pond", "menu"]
    );
}

#[test]
fn the_music_and_the_effects_each_keep_a_volume_of_their_own() {
    let home = Home::new();
    let volumes = |script| {
        let [] = home.script(&[], script);
        let [state] = home.script(&[], "state");
        ["volume", "music_volume"].map(|name| state["settings"][name].clone())
    };
    assert_eq!(volumes("press settings;press volume"), [50, 80]);
    assert_eq!(
        volumes("press settings;press music-volume;key Left"),
        [50, 45]
    );
}

/// Waits for so many more seconds of sound, and returns the root of their mean square on each side.
fn listen(desktop: &Desktop, seconds: f32) -> [f32; 2] {
    let start = desktop.recording().seconds();
    let recording = eventually("more sound", || {
        Some(desktop.recording()).filter(|it| it.seconds() > start + seconds)
    });
    recording.levels_since(start)
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs X")]
fn the_launcher_plays_in_stereo_until_the_player_goes_to_another_window() {
    let home = Home::new();
    let mut desktop = Desktop::new(&home);
    desktop.open(desktop.command(&[]));
    let is_heard = || Some(listen(&desktop, 1.0)).filter(|it| it[0] > 100.0);
    let [left, right] = eventually("the music", is_heard);
    assert!(right > 100.0 && left != right);
    let root = desktop.xdotool("search --maxdepth 0 --name ^$");
    desktop.xdotool(&format!("windowfocus {root}"));
    eventually("silence", || {
        (listen(&desktop, 0.3) == [0.0; 2]).then_some(())
    });
    desktop.xdotool(&format!("windowfocus {}", desktop.window));
    eventually("the music again", is_heard);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs X")]
fn music_has_no_gap_while_a_game_holds_up_the_frame() {
    let home = Home::flawed("loop");
    let mut desktop = Desktop::new(&home);
    desktop.open(desktop.command(&["play", "flawed"]));
    eventually("the music", || {
        (listen(&desktop, 0.5)[0] > 100.0).then_some(())
    });
    let start = desktop.recording().seconds();
    desktop.click(3, [640, 360]);
    listen(&desktop, 3.0);
    assert!(desktop.recording().longest_silence_since(start) < 20);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs X")]
fn a_shot_from_the_left_of_the_screen_is_heard_on_the_left() {
    let home = Home::new();
    home.make_first_level_easy();
    let mut desktop = Desktop::without_music(&home);
    desktop.open(desktop.command(&[&["play"], ZUMA].concat()));
    desktop.click(1, [220, 700]);
    desktop.await_sounds(1);
    // The frog is at x = 220, which gives the left side 1.64 times the right's amplitude.
    let [left, right] = desktop.recording().levels_since(0.0);
    assert!((1.6..1.7).contains(&(left / right)), "{left} {right}");
}
