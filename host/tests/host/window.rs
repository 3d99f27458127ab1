//! A real window under Xvfb, with a real pointer, keyboard and audio driver.

use serde_json::{Value, json};

use crate::support::{ACCENT, Desktop, Home, ZUMA, centre, eventually};

fn aim(state: &Value) -> f64 {
    state["game"]["frog"]["aim"].as_f64().unwrap()
}

fn in_zuma(home: &Home) -> Desktop<'_> {
    let mut desktop = Desktop::without_music(home);
    desktop.open(desktop.command(&[&["play"], ZUMA].concat()));
    desktop
}

#[test]
fn a_player_clicks_through_to_zuma_uses_all_three_buttons_and_hears_the_shot() {
    let [launcher, menu, levels] =
        Home::new().script(&[], "state;press game-zuma;state;press play;state");
    let home = Home::new();
    let mut desktop = Desktop::without_music(&home);
    desktop.open(desktop.command(&["play", "--seed", "3"]));
    let path = [(launcher, "game-zuma"), (menu, "play"), (levels, "level-1")];
    for (step, (screen, widget)) in path.iter().enumerate() {
        desktop.click(1, centre(screen, widget));
        desktop.await_sounds(step + 1);
    }

    // Away from the chain, so that nothing else sounds.
    const ASIDE: [i64; 2] = [620, 700];
    desktop.click(1, ASIDE);
    desktop.await_sounds(4);
    let recording = desktop.recording();
    let is_shot = recording.sounds().into_iter().map(|sound| {
        // The recipe glides from 620 Hz to 190 Hz in 0.14 s.
        let near = |found: f32, expected: f32| (found / expected - 1.0).abs() < 0.1;
        near(sound.seconds(), 0.14)
            && near(sound.pitch(0.5, 0.7), 305.0)
            && near(sound.pitch(0.7, 0.9), 241.0)
    });
    assert_eq!(Vec::from_iter(is_shot), [false, false, false, true]);

    let shot = desktop.peek("zuma");
    let queue = &shot["game"]["frog"]["queue"];
    assert!(
        queue[0] != queue[1] || queue[1] != queue[2],
        "this seed cannot show a cycle"
    );
    desktop.click(3, ASIDE);
    let cycled = desktop.peek("zuma");
    assert_eq!(
        cycled["game"]["frog"]["queue"],
        json!([queue[2], queue[0], queue[1]])
    );
    assert_eq!(cycled["game"]["recharge_ticks"], 0);
    desktop.click(2, ASIDE);
    assert!(
        desktop.peek("zuma")["game"]["recharge_ticks"]
            .as_u64()
            .unwrap()
            > 0
    );

    desktop.close();
    assert!(
        home.path("saves/player-1/zuma/auto.sav").exists(),
        "closing the window autosaves"
    );
}

#[test]
fn in_a_resized_window_the_picture_returns_between_bars_and_clicks_land() {
    let home = Home::new();
    let desktop = in_zuma(&home);
    // Half the size, with bars of 120 above and below.
    desktop.xdotool(&format!("windowsize --sync {} 640 600", desktop.window));
    let top_bar_paper = [0xff, 0xf8, 0xe7];
    eventually("the smaller picture", || {
        (desktop.screen_pixel(140, 60) == [0; 3] && desktop.screen_pixel(390, 137) == top_bar_paper)
            .then_some(())
    });
    // The frog is at (620, 390) on the canvas, and this is (820, 590).
    desktop.click(1, [410, 415]);
    assert!((aim(&desktop.peek("zuma")) - std::f64::consts::FRAC_PI_4).abs() < 0.01);
}

#[test]
fn losing_focus_pauses_and_nothing_stays_held() {
    let home = Home::new();
    let desktop = in_zuma(&home);
    desktop.xdotool("mousemove 620 700 keydown Right mousedown 1");
    desktop.await_sounds(1);
    let root = desktop.xdotool("search --maxdepth 0 --name ^$");
    desktop.xdotool(&format!("windowfocus {root}"));
    desktop.await_sounds(2);
    desktop.xdotool(&format!(
        "keyup Right mouseup 1 windowfocus --sync {}",
        desktop.window
    ));
    let paused = desktop.peek("zuma");
    assert_eq!(desktop.peek("zuma")["tick"], paused["tick"]);

    desktop.xdotool("key Escape");
    let resumed = eventually("play to go on", || {
        Some(desktop.peek("zuma")).filter(|now| now["tick"] != paused["tick"])
    });
    assert_eq!(aim(&resumed), aim(&paused));
}

#[test]
fn continue_is_the_bright_button_and_play_resumes_after_a_count_or_at_the_first_press() {
    for presses in [false, true] {
        let home = Home::new();
        let [] = home.script(ZUMA, "tick 100");
        let [launcher] = home.script(&[], "state");
        let [x, y] = centre(&launcher, "continue-zuma");
        let mut desktop = Desktop::new(&home);
        desktop.open(desktop.command(&[]));
        desktop.xdotool("mousemove 1 1");
        eventually("the bright button", || {
            (desktop.screen_pixel(x as usize + 150, y as usize) == ACCENT).then_some(())
        });
        let is_counting = || desktop.screen_pixel(1, 400) == ACCENT;

        // All at once, so that they reach the host within the count however busy the machine is.
        let then = if presses {
            " mousemove 620 700 click 2"
        } else {
            ""
        };
        desktop.xdotool(&format!("mousemove {x} {y} click 1{then}"));
        if presses {
            let state = desktop.peek("zuma");
            assert!(state["game"]["recharge_ticks"].as_u64().unwrap() > 0);
            assert!((aim(&state) - std::f64::consts::FRAC_PI_2).abs() < 0.01);
        } else {
            eventually("the count", || is_counting().then_some(()));
            assert!(
                home.stored(".replay").len() == 1 || !is_counting(),
                "the game has not moved"
            );
            eventually("the end of the count", || (!is_counting()).then_some(()));
            eventually("play", || {
                (desktop.peek("zuma")["tick"].as_u64() > Some(100)).then_some(())
            });
        }
    }
}

#[test]
fn on_a_russian_layout_the_same_keys_work_and_a_name_can_be_typed() {
    let home = Home::new();
    let mut desktop = Desktop::new(&home);
    desktop.run("setxkbmap", "ru");
    desktop.open(desktop.command(&[&["play"], ZUMA].concat()));
    // By X's codes for the places of R, Escape, P, N, then A and S, and Enter.
    desktop.xdotool("key 27");
    assert!(
        desktop.peek("zuma")["game"]["recharge_ticks"]
            .as_u64()
            .unwrap()
            > 0
    );
    desktop.xdotool("key Escape 33 57 sleep 1 key 38 39 Return");
    eventually("the new player", || {
        home.path("saves/settings.dat").exists().then_some(())
    });
    let [state] = home.script(&[], "state");
    assert_eq!(state["player"], "фы");
}

#[test]
fn with_no_audio_device_it_plays_on_and_says_so_once() {
    let home = Home::new();
    let mut desktop = Desktop::new(&home);
    let mut command = desktop.command(&[&["play"], ZUMA].concat());
    command.env("SDL_AUDIODRIVER", "unplugged");
    desktop.open(command);
    desktop.click(2, [620, 700]);
    assert!(
        desktop.peek("zuma")["game"]["recharge_ticks"]
            .as_u64()
            .unwrap()
            > 0
    );
    assert_eq!(
        desktop.close(),
        "igroteka: No audio device was found, so there is no sound\n"
    );
}

#[test]
fn a_muted_host_is_silent() {
    let home = Home::new();
    let [] = home.script(&[], "press settings;press sound-off");
    let mut desktop = Desktop::new(&home);
    desktop.open(desktop.command(&[&["play"], ZUMA].concat()));
    desktop.click(2, [620, 700]);
    let start = desktop.peek("zuma")["tick"].as_u64().unwrap();
    eventually("a second of play", || {
        (desktop.peek("zuma")["tick"].as_u64().unwrap() > start + 60).then_some(())
    });
    desktop.close();
    let audio = home.read("audio.raw");
    assert!(!audio.is_empty() && audio.iter().all(|&byte| byte == 0));
}

#[test]
fn with_no_display_it_says_so_and_does_not_run_unseen() {
    Home::new().run(&[]).assert_failed(1, "there is no display");
}
