//! Going back in time: by script, by the held key or by a load, and what that means for records.

use resvg::tiny_skia::{IntRect, Pixmap};
use serde_json::{Value, json};

use crate::support::{
    ACCENT, DIARY, Desktop, Home, LEAVE, ZUMA, assert_mentions, eventually, mark,
};

const CLICK: &str = "click left 600 400";

fn tick(state: &Value) -> u64 {
    state["tick"].as_u64().unwrap()
}

#[test]
fn after_a_rewind_the_same_input_gives_the_same_future_and_other_input_another() {
    let shot = "click left 400 130;tick 100;state";
    let [start, first, back, again, other, undone] = Home::new().script(
        ZUMA,
        &format!(
            "tick 50;state;{shot};rewind 103;state;{shot};rewind 103;\
             click left 900 600;tick 100;state;rewind 103;tick 103;rewind 103;state"
        ),
    );
    assert_eq!([&back["hash"], &undone["hash"]], [&start["hash"]; 2]);
    assert_eq!(back["sounds"], json!([]), "going back makes no sound");
    assert_eq!(again["hash"], first["hash"]);
    assert_ne!(other["hash"], first["hash"]);
}

#[test]
fn it_reaches_back_five_minutes_and_more_in_one_step() {
    let [early, late, back] = Home::new().script(
        &["tower-defence", "--level", "1"],
        "tick 77;state;press ready;tick 20000;state;rewind 20003;state",
    );
    assert_eq!(late["history"], 20080);
    assert_eq!(back["hash"], early["hash"]);
}

#[test]
fn it_goes_no_further_back_than_the_start_or_a_load() {
    let home = Home::new();
    home.try_script(ZUMA, "tick 100;rewind 101")
        .assert_failed(1, "stdin:2: the game can go back by at most 100 ticks");
    home.try_script(ZUMA, "tick 100;save a.sav;load a.sav;tick 1;rewind 2")
        .assert_failed(1, "at most one tick");
    home.try_script(&[], "rewind 1")
        .assert_failed(1, "no game is running");
}

#[test]
fn a_rewound_run_sets_no_record_and_says_so_until_a_fresh_one_begins() {
    let home = Home::flawed("none");
    let mut host = home.drive(&["flawed"]);
    assert_eq!(host.after(CLICK)["game"]["record"], 1);
    let rewound = host.after(&format!("tick 9;rewind 5;{CLICK}"));
    assert_eq!(rewound["game"]["clicks"], 2);
    assert_eq!(rewound["game"]["record"], 1);
    assert_mentions(&rewound["notices"], "A rewound run sets no record");

    let loaded = host.after(&format!("save a.sav;load a.sav;{CLICK}"));
    assert_eq!(loaded["game"]["record"], 1, "a load does not clear it");
    assert_eq!(host.after(&format!("key N;{CLICK}"))["game"]["record"], 4);
    let undone = host.after(&format!("rewind 1;{CLICK}"));
    assert_eq!(
        (&undone["game"]["clicks"], &undone["game"]["record"]),
        (&json!(5), &json!(4))
    );
}

#[test]
fn going_back_by_a_load_sets_no_record_and_going_on_from_where_you_left_does() {
    let again = |script: &str| format!("{LEAVE};{script}");
    for (script, is_back) in [
        ("key F5;key F9".to_owned(), true),
        ("save a.sav;tick 1;load a.sav".to_owned(), true),
        ("save a.sav;load a.sav".to_owned(), false),
        ("key Escape;key F5;key F9".to_owned(), false),
        (again("press continue-diary"), false),
        (
            again("press game-diary;key Escape;press saves;press load-auto"),
            false,
        ),
        (
            again(
                "press continue-diary;tick 1;key Escape;press saves;press load-auto;press confirm",
            ),
            true,
        ),
        (
            "key Escape;key F5;press leave;press game-diary;key F9".to_owned(),
            false,
        ),
        (format!("key F5;{}", again("press game-diary;key F9")), true),
        (
            format!("key F5;{}", again("press continue-diary;key F9")),
            true,
        ),
        (
            format!("key F5;key L;{}", again("press continue-diary")),
            true,
        ),
        (
            format!("key F5;key F9;{}", again("press continue-diary")),
            true,
        ),
        ("key F5;key N;key F9".to_owned(), true),
        ("key F5;key F9;key N".to_owned(), false),
    ] {
        let [state] = Home::with("diary").script(
            DIARY,
            &format!("{};{script};move 7 -2;tick 1;state", mark(1)),
        );
        let record = if is_back { Value::Null } else { json!(7) };
        assert_eq!(
            (&state["rewound"], &state["game"]["record"]),
            (&json!(is_back), &record),
            "{script}"
        );
    }
}

#[test]
fn a_mark_by_the_pause_button_shows_while_the_run_sets_no_record() {
    let home = Home::with("diary");
    let one = mark(1);
    let [] = home.script(
        DIARY,
        &format!("{one};key F5;screenshot 0;key F9;screenshot 1;key N;{one};screenshot 2"),
    );
    let is_marked = [0, 1, 2].map(|number| {
        let picture = resvg::tiny_skia::Pixmap::decode_png(&home.read(&number.to_string()));
        picture.unwrap().pixel(1263, 58).unwrap().blue() < 255
    });
    assert_eq!(is_marked, [false, true, false]);
}

#[test]
fn zuma_sets_no_record_after_a_rewind_and_does_on_the_next_try() {
    let home = Home::new();
    home.make_first_level_easy();
    let win = "click left 220 200;tick 90;state";
    let hall = "press submit;state";
    let [rewound, before, fair, after] = home.script(
        ZUMA,
        &format!("tick 9;rewind 5;{win};{hall};press escape;tick 30;press level-1;{win};{hall}"),
    );
    assert_eq!(
        [&rewound["game"]["phase"], &fair["game"]["phase"]],
        ["won"; 2]
    );
    assert!(before["game"]["records"][0].is_null());
    assert_eq!(after["game"]["records"][0]["score"], fair["game"]["score"]);
}

#[test]
fn the_held_key_goes_back_ever_faster_through_the_very_states_that_were_played() {
    let home = Home::new();
    let mut host = home.drive(ZUMA);
    let mut last = tick(&host.after("click left 400 130;tick 1200;keydown F7;tick 12"));
    let mut steps = Vec::new();
    for _ in 0..100 {
        let now = tick(&host.after("tick 1"));
        steps.push(last - now);
        last = now;
    }
    assert!(
        steps.is_sorted() && steps[0] == 1 && steps[99] == 4,
        "{steps:?}"
    );

    let released = host.after("click left 900 600;keyup F7");
    let [played] = home.script(
        ZUMA,
        &format!("click left 400 130;tick {};state", tick(&released) - 3),
    );
    assert_eq!(released["hash"], played["hash"]);
    assert_eq!(tick(&host.after("tick 10")), tick(&released) + 10);
    assert_eq!(
        tick(&host.after("keydown F7;tick 600")),
        0,
        "it stops at the start"
    );
}

/// The part of a screenshot that a rewind's own marks leave free.
fn middle(home: &Home, name: &str) -> Pixmap {
    let picture = Pixmap::load_png(home.path(name)).unwrap();
    let free = IntRect::from_ltrb(150, 150, 1130, 560).unwrap();
    picture.clone_rect(free).unwrap()
}

#[test]
fn the_held_key_shows_each_moment_as_it_looked() {
    let home = Home::new();
    home.write(
        "wide.toml",
        "terrain = { width = 400, height = 240, water = 0.2 }\npopulation.sparrow = 500",
    );
    let shooting = (
        ZUMA,
        "click left 400 130;tick 300;click left 900 500;tick 300",
    );
    // From afar its map is a block of pixels.
    let wide: &[&str] = &["ecosystem", "--level", "wide.toml", "--seed", "1"];
    let running = (wide, "drag 700 43 800 43;tick 60");
    // Zuma's are in the first batch of pictures, at the start of the second, and in a later excerpt.
    for ((game, lead_in), held, undone) in [
        (shooting, 13, 2),
        (shooting, 42, 32),
        (shooting, 110, 216),
        (running, 32, 21),
    ] {
        let holding = format!("{lead_in};keydown F7;tick {held};screenshot held.png");
        let jumping = format!("{lead_in};rewind {undone};screenshot then.png");
        let ([], []) = (home.script(game, &holding), home.script(game, &jumping));
        assert!(
            middle(&home, "held.png") == middle(&home, "then.png"),
            "{held}"
        );
    }
}

#[test]
fn the_held_key_shows_each_moment_with_the_levels_that_the_game_had_then() {
    let home = Home::with("diary");
    let [] = home.script(
        DIARY,
        "tick 20;screenshot before.png;move 1 -3;tick 11;screenshot after.png;\
         keydown F7;tick 14;screenshot near.png;tick 20;screenshot far.png",
    );
    let [before, after, near, far] =
        ["before", "after", "near", "far"].map(|it| middle(&home, &format!("{it}.png")));
    assert!(before != after && near == after && far == before);
}

#[test]
fn a_tap_of_the_key_undoes_nothing_and_says_to_hold_it() {
    let [state] = Home::new().script(ZUMA, "tick 100;keydown F7;tick 8;keyup F7;state");
    assert_eq!((tick(&state), &state["rewound"]), (100, &json!(false)));
    assert_mentions(&state["notices"], "Hold F7 to rewind");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs X")]
fn a_real_key_rewinds_and_losing_focus_lets_go_of_it() {
    let home = Home::new();
    let mut desktop = Desktop::without_music(&home);
    desktop.open(desktop.command(&[&["play"], ZUMA].concat()));
    let before = eventually("some play", || {
        Some(tick(&desktop.peek("zuma"))).filter(|&it| it > 90)
    });
    let sounds = desktop.recording().sounds().len();
    desktop.xdotool("keydown F7");
    eventually("the frame", || {
        (desktop.screen_pixel(1, 400) == ACCENT).then_some(())
    });
    eventually("the start of the level", || {
        // The rail is grey at its left end once nothing is left.
        (desktop.screen_pixel(505, 668) == [0x3a, 0x40, 0x56]).then_some(())
    });
    desktop.await_sounds(sounds + 1);
    let root = desktop.xdotool("search --maxdepth 0 --name ^$");
    desktop.xdotool(&format!("windowfocus {root}"));
    eventually("the pause", || {
        (desktop.screen_pixel(1, 400) != ACCENT).then_some(())
    });
    desktop.xdotool(&format!("keyup F7 windowfocus --sync {}", desktop.window));
    let after = desktop.peek("zuma");
    assert!(tick(&after) < before && after["rewound"] == true);
}
