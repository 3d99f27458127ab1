//! What the four games have in common: Continue, Esc, Restart, Controls, speeds and own levels.

use serde_json::{Value, json};

use crate::support::Home;

/// Each game, and the presses that lead from its menu into its first level.
const GAMES: [(&str, &str); 4] = [
    ("zuma", "press play;press level-1"),
    ("tower-defence", "press play;press normal-1"),
    ("shortlines", "press new-game"),
    ("ecosystem", "press world-1"),
];

fn at_first_level(game: &str) -> [&str; 5] {
    [game, "--level", "1", "--seed", "1"]
}

fn has(state: &Value, widget: &str) -> bool {
    !state["widgets"][widget].is_null()
}

#[test]
fn the_menu_offers_continue_when_there_is_a_run_however_the_game_was_started() {
    for (game, _) in GAMES {
        let home = Home::new();
        let [fresh] = home.script(&[game], "state");
        assert!(!has(&fresh, "continue"), "{game}");
        let [left] = home.script(&at_first_level(game), "tick 200;state");
        for (arguments, start) in [
            (&[game][..], String::new()),
            (&[], format!("press game-{game};")),
        ] {
            let [on] = home.script(arguments, &format!("{start}press continue;state"));
            assert_eq!(
                (&on["hash"], &on["rewound"]),
                (&left["hash"], &json!(false)),
                "{game}"
            );
        }
    }
}

#[test]
fn continue_goes_from_the_menu_when_its_run_is_deleted() {
    let home = Home::new();
    let [] = home.script(&at_first_level("shortlines"), "tick 200");
    let script = "state;key Escape;press saves;press delete-auto;press confirm;press back;press resume;tick 1;state";
    let [before, after] = home.script(&["shortlines"], script);
    assert_eq!(
        [&before, &after].map(|it| has(it, "continue")),
        [true, false]
    );
}

#[test]
fn another_game_starts_with_no_question_and_the_old_run_is_kept() {
    for (game, start) in GAMES {
        let home = Home::new();
        let to_menu = if game == "zuma" {
            "key Escape;press censer"
        } else {
            "press menu"
        };
        let [state] = home.script(
            &at_first_level(game),
            &format!("tick 200;{to_menu};{start};tick 9;state"),
        );
        assert_eq!(state["game"]["phase"], "playing", "{game}");
        assert_eq!(home.runs(&[game]).len(), 2, "{game}");
    }
}

#[test]
fn escape_closes_the_help_and_then_pauses_and_a_title_screen_has_no_pause_button() {
    for (game, start) in GAMES {
        let script = format!(
            "state;press help;state;key Escape;state;key Escape;state;key Escape;{start};state"
        );
        let states: [_; 5] = Home::new().script(&[game], &script);
        let seen = states.each_ref().map(|it| {
            format!(
                "{} {} {}",
                it["screen"],
                it["game"]["phase"],
                has(it, "pause")
            )
            .replace('"', "")
        });
        assert_eq!(
            seen,
            [
                "game menu false",
                "game help false",
                "game menu false",
                "pause menu false",
                "game playing true"
            ],
            "{game}"
        );
        assert_eq!(states[3]["widgets"]["restart"]["enabled"], false);
    }
}

#[test]
fn escape_leaves_the_hall_drops_a_tower_and_declines_a_dialog() {
    let [hall] = Home::new().script(&["zuma"], "press hall;key Escape;state");
    assert_eq!([&hall["screen"], &hall["game"]["phase"]], ["game", "menu"]);
    for (game, press) in [("tower-defence", "build-archer"), ("ecosystem", "restart")] {
        let script = format!("press {press};key Escape;state;key Escape;state");
        let [dropped, paused] = Home::new().script(&at_first_level(game), &script);
        assert_eq!(
            [&dropped["screen"], &paused["screen"]],
            ["game", "pause"],
            "{game}"
        );
    }
}

#[test]
fn restart_begins_the_level_afresh_as_a_run_that_counts_and_keeps_the_old_one() {
    for (game, figure, play) in [
        ("zuma", "recharge_ticks", "click middle 400 130"),
        ("tower-defence", "wave", "press ready"),
        ("shortlines", "clock", "tick 1"),
        ("ecosystem", "turn", "tick 1"),
    ] {
        let home = Home::new();
        let script = format!("{play};tick 200;rewind 10;state;key Escape;press restart;state");
        let [before, after] = home.script(&at_first_level(game), &script);
        assert!(before["game"][figure].as_u64() > Some(0), "{game}");
        assert_eq!(
            (&after["screen"], &after["game"][figure]),
            (&json!("game"), &json!(0)),
            "{game}"
        );
        assert_eq!([&before["rewound"], &after["rewound"]], [true, false]);
        assert_eq!(home.runs(&[game]).len(), 2, "{game}");
    }
}

#[test]
fn a_game_with_no_shell_is_restarted_by_the_host() {
    let home = Home::with("starter");
    let [after] = home.script(&["starter"], "tick 200;key Escape;key R;state");
    assert_eq!(after["screen"], "game");
    assert!(after["tick"].as_u64() < Some(5));
    assert!(home.runs(&["starter"]).iter().any(|run| run["tick"] == 200));
}

#[test]
fn the_pause_menu_and_its_controls_are_in_the_games_colours() {
    for (game, panel) in [
        ("tower-defence", [0x4a, 0x32, 0x26]),
        ("ecosystem", [0xff, 0xfc, 0xf2]),
    ] {
        let home = Home::new();
        let script = "key Escape;tick 60;screenshot pause;state;press controls;tick 60;screenshot controls;state;key Escape;state";
        let [pause, controls, back] = home.script(&at_first_level(game), script);
        assert_eq!(
            [&controls["screen"], &back["screen"]],
            ["controls", "pause"]
        );
        for (file, button) in [
            ("pause", &pause["widgets"]["resume"]),
            ("controls", &controls["widgets"]["back"]),
        ] {
            let picture = resvg::tiny_skia::Pixmap::decode_png(&home.read(file)).unwrap();
            let [x, y] = [0, 1].map(|it| button["rect"][it].as_f64().unwrap() as u32);
            let beside = picture.pixel(x - 10, y + 20).unwrap();
            assert_eq!(
                [beside.red(), beside.green(), beside.blue()],
                panel,
                "{game} {file}"
            );
        }
    }
}

#[test]
fn space_stops_time_and_the_page_keys_change_its_speed() {
    for game in ["tower-defence", "shortlines"] {
        let keys = [
            "PageUp", "PageUp", "PageUp", "Space", "Space", "PageDown", "PageDown", "PageDown",
            "PageDown", "PageUp",
        ];
        let states: [_; 10] = Home::new().script(
            &at_first_level(game),
            &keys.map(|key| format!("key {key};state")).join(";"),
        );
        assert_eq!(
            states.map(|it| it["game"]["speed"].clone()),
            [2, 4, 4, 0, 4, 2, 1, 0, 0, 1],
            "{game}"
        );
    }
    let turns = |keys: &str| {
        let [state] = Home::new().script(
            &at_first_level("ecosystem"),
            &format!("{keys};tick 600;state"),
        );
        state["game"]["turn"].as_u64().unwrap()
    };
    assert_eq!(turns("key Space"), 0);
    assert!(turns("key PageDown") < turns("tick 2") && turns("tick 2") < turns("key PageUp"));
}

fn zuma_level(balls: u32) -> String {
    format!(
        "scene = 'meadow'\nfrog = [220, 500]\nspeed = 5\nsupply = {balls}\nlead = 2\ncolours = ['red', 'blue']\nrepeat = 0\n\
         track.lanes = [[[200, 200], [500, 200], [900, 200]]]"
    )
}

#[test]
fn levels_added_since_a_save_are_all_offered_after_continue_under_their_titles() {
    let home = Home::new();
    let [] = home.script(&at_first_level("zuma"), "tick 50");
    for name in ["1-cave", "2-cave"] {
        home.write(&format!("assets/zuma/levels/{name}.toml"), zuma_level(9));
    }
    let script = "press continue-zuma;key Escape;press censer;press play;press more-levels;state";
    let [levels] = home.script(&[], script);
    let labels = [10, 11].map(|it| levels["widgets"][format!("level-{it}")]["label"].clone());
    assert_eq!(labels, ["1-cave", "cave"]);
}

#[test]
fn a_file_whose_path_begins_like_a_built_in_levels_is_the_players_own() {
    let home = Home::new();
    home.write("levels/mine.toml", zuma_level(9));
    let script = "key Escape;press censer;press play;press more-levels;state";
    let [levels] = home.script(&["zuma", "--level", "levels/mine.toml"], script);
    assert_eq!(levels["widgets"]["level-10"]["label"], "mine");
}
