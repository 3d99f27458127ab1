//! Saves: that they continue exactly, and what happens when the disk or the file is at fault.

use std::fs;
use std::os::unix::process::ExitStatusExt;

use serde_json::json;

use crate::support::{Driver, EXECUTABLE, Home, ZUMA, assert_mentions};

const QUICK: &str = "saves/player-1/zuma/quick.sav";
const AUTO: &str = "saves/player-1/zuma/auto.sav";

#[test]
fn a_save_made_with_a_shot_in_flight_continues_exactly_in_another_process() {
    let home = Home::new();
    let onward = "tick 50;click left 300 130;tick 200;state";
    let [saved, later] = home.script(
        ZUMA,
        &format!("tick 99;click left 400 130;save run.sav;state;{onward}"),
    );
    assert_eq!(saved["game"]["shots"].as_array().unwrap().len(), 1);
    let [loaded, again] = home.script(
        &["zuma", "--player", "Other"],
        &format!("load run.sav;state;{onward}"),
    );
    assert_eq!(
        [&loaded["hash"], &again["hash"]],
        [&saved["hash"], &later["hash"]]
    );
    assert_eq!(loaded["tick"], 102);
}

#[test]
fn f5_and_f9_save_and_load_quickly() {
    let [nothing, saved, loaded] = Home::new().script(
        ZUMA,
        "key F9;state;tick 50;key F5;state;click left 400 130;key F9;state",
    );
    assert_eq!(nothing["screen"], "game");
    assert_mentions(&nothing["notices"], "Nothing to load");
    assert_eq!(loaded["hash"], saved["hash"]);
}

#[test]
fn leaving_autosaves_and_continue_takes_the_latest_save() {
    let home = Home::new();
    let [fresh] = home.script(&[], "state");
    assert!(fresh["widgets"]["continue-zuma"].is_null());
    let [left] = home.script(ZUMA, "key F5;tick 500;state;key Escape;press leave");
    let [continued] = home.script(&[], "press continue-zuma;state");
    assert_eq!(continued["hash"], left["hash"]);
}

#[test]
fn looking_at_a_games_menu_does_not_replace_its_autosave() {
    let home = Home::new();
    let [] = home.script(ZUMA, "tick 500");
    let kept = home.read(AUTO);
    let [state] = home.script(&[], "press game-zuma;tick 10;press leave;state");
    assert_eq!(state["screen"], "launcher");
    assert_eq!(home.read(AUTO), kept);
}

#[test]
fn a_slot_has_a_thumbnail_and_asks_before_anything_is_lost() {
    let home = Home::new();
    let slot = "saves/player-1/zuma/slot-3.sav";
    let mut host = home.drive(ZUMA);
    let saved = host.after("tick 100;key Escape;press saves;press save-slot-3");
    assert_eq!(saved["screen"], "saves");
    let file = home.read(slot);
    let png = file
        .windows(4)
        .position(|bytes| bytes == b"\x89PNG")
        .unwrap();
    let thumbnail = resvg::tiny_skia::Pixmap::decode_png(&file[png..]).unwrap();
    let pond = thumbnail.pixel(150, 117).unwrap();
    assert!(
        thumbnail.width() == 384 && pond.blue() > pond.red() + 50,
        "{pond:?}"
    );

    host.send("press back;press resume;tick 100;key Escape;press saves");
    for verb in ["save", "delete", "load"] {
        let state = host.after(&format!("press {verb}-slot-3;press cancel"));
        assert_eq!(state["tick"], 200);
        assert_eq!(home.read(slot), file);
    }
    let loaded = host.after("press load-slot-3;press confirm");
    assert_eq!(
        (&loaded["screen"], &loaded["hash"]),
        (&json!("game"), &saved["hash"])
    );

    host.after("key Escape;press saves;press save-slot-3;press confirm");
    assert_eq!(home.read(&format!("{slot}.bak")), file);
    let emptied = host.after("press delete-slot-3;press confirm");
    assert!(emptied["widgets"]["load-slot-3"].is_null() && !home.path(slot).exists());
}

/// The same save as a later host might write it.
fn from_the_future(save: &[u8]) -> Vec<u8> {
    let mut bytes = save[..save.len() - 8].to_vec();
    bytes[8] += 1;
    bytes.extend(xxhash_rust::xxh3::xxh3_64(&bytes).to_le_bytes());
    bytes
}

#[test]
fn an_unreadable_save_is_named_left_as_it_is_and_its_backup_is_offered() {
    let home = Home::with("starter");
    let [] = home.script(&["starter"], "save moles.sav");
    let [earlier] = home.script(ZUMA, "tick 100;state;key F5;tick 100;key F5");
    let (good, backup) = (home.read(QUICK), home.read(&format!("{QUICK}.bak")));
    let mut flipped = good.clone();
    flipped[good.len() / 2] ^= 1;

    for (spoilt, cause) in [
        (good[..good.len() / 2].to_vec(), "the file is damaged"),
        (flipped, "the file is damaged"),
        (Vec::new(), "the file is damaged"),
        (from_the_future(&good), "the file is from a newer version"),
        (
            home.read("moles.sav"),
            "the save is of another game, starter",
        ),
    ] {
        home.write(QUICK, &spoilt);
        home.write(&format!("{QUICK}.bak"), &backup);
        home.try_script(ZUMA, &format!("load {QUICK}"))
            .assert_failed(1, &format!("quick.sav: {cause}"));

        let mut host = home.drive(ZUMA);
        let told = host.after("key F9");
        assert_eq!(told["screen"], "error");
        assert_mentions(&told["error"], &format!("quick.sav: {cause}"));
        assert_eq!(host.after("press load-backup")["hash"], earlier["hash"]);
        assert_mentions(&host.after("key F5")["notices"], "It is left as it is");
        assert_eq!(home.read(QUICK), spoilt);
    }
}

#[test]
fn continue_does_not_pass_over_a_damaged_autosave_in_silence() {
    let home = Home::new();
    let [] = home.script(ZUMA, "key F5;tick 100");
    home.write(AUTO, "IGROSAVE and then rubbish");
    let [told, back] = home.script(&[], "press continue-zuma;state;press back;state");
    assert_mentions(&told["error"], "auto.sav: the file is damaged");
    assert_eq!(back["screen"], "launcher");
}

/// From now on the process cannot write a file of more than so many bytes.
fn fill_disk(home: &Home, host: &Driver, room: usize) {
    let limits = [
        &format!("--fsize={room}"),
        "--core=0",
        &format!("--pid={}", host.child.id()),
    ];
    assert!(
        home.launch("prlimit")
            .args(limits)
            .status()
            .unwrap()
            .success()
    );
}

fn zuma_that_survives_a_full_disk(home: &Home, options: &[&str]) -> Driver {
    // With the signal for an oversized file ignored, the write fails as on a full disk.
    let shell = [
        "-c",
        "trap '' XFSZ; exec \"$0\" \"$@\"",
        EXECUTABLE,
        "play",
        "--script",
        "-",
    ];
    Driver::spawn(home.launch("sh").args(shell).args(ZUMA).args(options))
}

#[test]
fn a_player_who_cannot_be_stored_leaves_no_trace() {
    let home = Home::new();
    let mut host = zuma_that_survives_a_full_disk(&home, &[]);
    host.after("key Escape;press players;press new-player;text Ann");
    fill_disk(&home, &host, 0);
    assert_mentions(&host.after("press confirm")["error"], "File too large");
    assert!(!home.path("saves/player-2").exists());
}

#[test]
fn a_recording_that_the_disk_cuts_short_lets_play_go_on_and_fails_the_call() {
    let home = Home::new();
    let mut host = zuma_that_survives_a_full_disk(&home, &["--record", "run.replay"]);
    host.after("tick 10");
    fill_disk(&home, &host, 1024);
    let state = host.after("tick 100");
    assert_eq!(state["tick"], 110);
    assert_mentions(&state["notices"], "no longer recorded: run.replay");
    assert_eq!(host.child.wait().unwrap().code(), Some(1));
}

#[test]
fn when_the_disk_fills_the_failure_is_shown_and_the_previous_save_opens_whole() {
    let home = Home::new();
    let mut host = zuma_that_survives_a_full_disk(&home, &[]);
    let saved = host.after("tick 100;key F5");
    fill_disk(&home, &host, 1024);

    assert_mentions(
        &host.after("tick 100;key F5")["error"],
        "The game was not saved",
    );
    let leaving = host.after("press back;key Escape;press leave");
    assert_eq!(
        (&leaving["screen"], &leaving["playing"]),
        (&json!("error"), &json!("zuma"))
    );
    assert_eq!(
        host.after("press back;press resume;key F9")["hash"],
        saved["hash"]
    );
    assert_eq!(
        fs::read_dir(home.path("saves/player-1/zuma"))
            .unwrap()
            .count(),
        1,
        "no litter"
    );
}

#[test]
fn when_the_process_dies_in_the_middle_of_a_save_the_previous_one_opens_whole() {
    let home = Home::new();
    let mut host = home.drive(ZUMA);
    let saved = host.after("tick 100;key F5");
    host.after("tick 100");
    fill_disk(&home, &host, 1024);
    // With no tick before it, the save is the first thing to be written.
    host.send("key F5");
    const SIGXFSZ: i32 = 25;
    assert_eq!(host.child.wait().unwrap().signal(), Some(SIGXFSZ));

    let [loaded] = home.script(ZUMA, "key F9;state");
    assert_eq!(loaded["hash"], saved["hash"]);
}

#[test]
fn a_state_that_its_own_game_cannot_read_replaces_no_save() {
    let home = Home::with("faulty");
    let mut host = home.drive(&["faulty"]);
    host.after("key F5");
    let good = home.read("saves/player-1/faulty/quick.sav");
    assert_mentions(&host.after("key U;key F5")["error"], "unreadable state");
    assert_eq!(home.read("saves/player-1/faulty/quick.sav"), good);
}

#[test]
fn a_home_that_cannot_be_written_gives_a_message_and_still_plays() {
    let home = Home::new();
    home.write("saves", "a file where the folder should be");
    let mut host = home.drive(ZUMA);
    let state = host.after("tick 10");
    assert_eq!(state["game"]["phase"], "playing");
    assert_mentions(&state["notices"], "Not a directory");
    assert_mentions(&host.after("key F5")["error"], "The game was not saved");
}

#[test]
fn a_new_run_moves_the_autosave_of_an_earlier_one_to_its_own_slot() {
    let home = Home::new();
    let [long_run] = home.script(&["zuma", "--level", "5"], "tick 900;state");
    let [] = home.script(ZUMA, "tick 10");
    let [] = home.script(
        &[],
        "press continue-zuma;tick 10;key Escape;press leave;press continue-zuma",
    );
    let [found] = home.script(&["zuma"], "key Escape;press saves;press load-earlier;state");
    assert_eq!(found["hash"], long_run["hash"]);
}

#[test]
fn continue_does_not_lead_back_into_a_run_that_has_since_ended() {
    let home = Home::new();
    home.make_first_level_easy();
    let [] = home.script(ZUMA, "tick 5");
    let [launcher] = home.script(
        &[],
        "press continue-zuma;click left 220 200;tick 20;key Escape;press leave;state",
    );
    assert!(launcher["widgets"]["continue-zuma"].is_null());
}

#[test]
fn f5_after_a_loss_keeps_the_quick_save() {
    let [saved, loaded] =
        Home::new().script(ZUMA, "tick 100;key F5;state;tick 5000;key F5;key F9;state");
    assert_eq!(loaded["hash"], saved["hash"]);
}

#[test]
fn a_whole_file_whose_state_the_game_refuses_is_treated_like_a_damaged_one() {
    let home = Home::new();
    let [] = home.script(ZUMA, "key F5;key F5");
    // The state ends with the game's last field, and a byte that says "more follows" spoils it.
    let mut spoilt = home.read(QUICK);
    let end = spoilt.len() - 8;
    spoilt[end - 1] = 252;
    let checksum = xxhash_rust::xxh3::xxh3_64(&spoilt[..end]).to_le_bytes();
    spoilt[end..].copy_from_slice(&checksum);
    home.write(QUICK, &spoilt);

    let mut host = home.drive(ZUMA);
    assert_mentions(
        &host.after("key F9")["error"],
        "the game cannot read the saved state",
    );
    host.after("press load-backup;key F5;key F5");
    assert_eq!(home.read(QUICK), spoilt);
}
