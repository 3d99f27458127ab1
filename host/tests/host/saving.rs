//! Saves: that they continue exactly, and what happens when the file is at fault.

use std::fs;

use serde_json::json;

use crate::support::{Home, ZUMA, assert_mentions, thumbnail};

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
    let thumbnail = thumbnail(&file);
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
        assert_eq!(
            (home.read(QUICK), &home.read(&format!("{QUICK}.bak"))),
            (spoilt, &backup)
        );
        let saved = host.after("tick 9;key F5");
        assert_eq!(host.after("tick 9;key F9")["hash"], saved["hash"]);
        for successor in ["quick.2.sav", "quick.2.sav.bak"] {
            fs::remove_file(home.path(QUICK).with_file_name(successor)).unwrap();
        }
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

#[test]
fn the_notice_of_a_quick_save_clears_the_field_within_two_seconds() {
    let [saved, later] = Home::new().script(ZUMA, "key F5;tick 30;state;tick 90;state");
    assert_mentions(&saved["notices"], "Saved");
    assert_eq!(later["notices"], serde_json::json!([]));
}
