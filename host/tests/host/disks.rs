//! Disks that are full, slow, read-only, without locks or unreliable, and kills in the middle of a write.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::ExitStatusExt;
use std::time::Duration;

use igroteka_sdk::prelude::*;
use serde_json::json;

use crate::support::{
    DIARY, Desktop, Driver, EXECUTABLE, Home, LEAVE, Outcome, ZUMA, assert_mentions, centre,
    eventually, mark, marks, terminate,
};

const QUICK: &str = "saves/player-1/diary/quick.sav";
const SIGKILL: i32 = 9;

/// From now on the process cannot write a file of more than `room` bytes.
fn set_room(home: &Home, host: &Driver, room: &str) {
    let limits = [
        format!("--fsize={room}:unlimited"),
        "--core=0".to_owned(),
        format!("--pid={}", host.child.id()),
    ];
    assert!(
        home.launch("prlimit")
            .args(limits)
            .status()
            .unwrap()
            .success()
    );
}

/// With the signal for an oversized file ignored, such a write fails as on a full disk.
fn host_that_survives_a_full_disk(home: &Home, play: &[&str]) -> Driver {
    let shell = [
        "-c",
        "trap '' XFSZ; exec \"$0\" \"$@\"",
        EXECUTABLE,
        "play",
        "--script",
        "-",
    ];
    let mut host = Driver::spawn(home.launch("sh").args(shell).args(play));
    host.after("tick 0");
    host
}

#[test]
fn a_player_who_cannot_be_stored_leaves_no_trace() {
    let home = Home::new();
    let mut host = host_that_survives_a_full_disk(&home, ZUMA);
    host.after("key Escape;press players;press new-player;text Ann");
    set_room(&home, &host, "0");
    assert_mentions(&host.after("press confirm")["error"], "File too large");
    assert!(!home.path("saves/player-2").exists());
}

#[test]
fn when_the_disk_fills_the_failure_is_shown_and_the_previous_save_opens_whole() {
    let home = Home::new();
    let mut host = host_that_survives_a_full_disk(&home, ZUMA);
    let saved = host.after("tick 100;key F5");
    set_room(&home, &host, "1024");

    assert_mentions(
        &host.after("tick 100;key F5")["error"],
        "The game was not saved",
    );
    let leaving = host.after(&format!("press back;{LEAVE}"));
    assert_eq!(
        (&leaving["screen"], &leaving["playing"]),
        (&json!("error"), &json!("zuma"))
    );
    assert_eq!(
        host.after("press back;press resume;key F9")["hash"],
        saved["hash"]
    );
    assert_eq!(
        home.path("saves/player-1/zuma").read_dir().unwrap().count(),
        2,
        "the save and the recording, and no litter"
    );
}

#[test]
fn a_script_whose_last_autosave_fails_ends_with_status_1_and_leaves_its_play_for_a_rescue() {
    let home = Home::with("diary");
    let mut host = host_that_survives_a_full_disk(&home, DIARY);
    host.after(&format!("{};tick 300", mark(1)));
    set_room(&home, &host, "1024");
    assert_eq!(host.child.wait().unwrap().code(), Some(1));
    assert_mentions(&host.complaints().into(), "The game was not saved");
    home.rescue();
    assert_eq!(home.diaries(), [[1]]);
}

#[test]
fn a_run_left_for_a_new_one_and_a_record_are_stored_once_the_disk_has_room_again() {
    let home = Home::with("diary");
    let mut host = host_that_survives_a_full_disk(&home, DIARY);
    host.after(&mark(1));
    set_room(&home, &host, "0");
    let told = host.after(&format!("move 5 -2;key N;{}", mark(2)));
    assert_mentions(&told["notices"], "The game was not saved");
    assert_eq!(
        host.after(&format!("key L;{LEAVE}"))["screen"],
        "error",
        "the first run is still unsaved"
    );
    set_room(&home, &host, "unlimited");
    assert_eq!(host.after("press back;press leave")["screen"], "launcher");
    let runs = home.runs(DIARY);
    assert_eq!(
        (runs.len(), marks(&runs[0]), &runs[0]["game"]["record"]),
        (1, vec![1], &json!(5))
    );
}

#[test]
fn loading_another_run_waits_while_the_present_one_cannot_be_saved() {
    let home = Home::with("diary");
    let mut host = host_that_survives_a_full_disk(&home, DIARY);
    host.after(&format!("{};key F5;key N;{}", mark(1), mark(2)));
    set_room(&home, &host, "0");
    let refused = host.after("key F9");
    assert_eq!(
        (&refused["screen"], marks(&refused)),
        (&json!("error"), vec![2])
    );
    assert_eq!(marks(&host.after("press leave-unsaved")), [1]);
}

#[test]
fn leaving_without_saving_gives_up_no_record() {
    let home = Home::with("diary");
    let mut host = host_that_survives_a_full_disk(&home, DIARY);
    set_room(&home, &host, "0");
    host.after(&format!(
        "{};move 7 -2;{LEAVE};press leave-unsaved",
        mark(1)
    ));
    set_room(&home, &host, "unlimited");
    host.finish();
    let [state] = home.script(DIARY, "state");
    assert_eq!(
        [&state["game"]["record"], &state["game"]["progress"]],
        [7, 7]
    );
}

#[test]
fn after_a_failed_save_a_load_still_asks_before_it_undoes_play() {
    let home = Home::with("diary");
    let mut host = host_that_survives_a_full_disk(&home, DIARY);
    host.after(&format!("{};key F5;{};key Escape", mark(1), mark(2)));
    set_room(&home, &host, "0");
    let asked = host.after("key F5;press back;press saves;press load-quick");
    assert_eq!(asked["widgets"]["confirm"]["label"], "Go back");
}

#[test]
fn recording_resumes_after_a_full_disk_so_that_a_later_kill_loses_nothing() {
    // The disk fills before the recording has begun, between two entries, or in the middle of one.
    for (ticks_before, room) in [(0, "0"), (100, "0"), (100, "400")] {
        let home = Home::with("diary");
        let mut host = host_that_survives_a_full_disk(&home, DIARY);
        host.after(&format!("tick {ticks_before}"));
        set_room(&home, &host, room);
        let full = host.after(&format!("{};tick 200", mark(1)));
        assert_mentions(&full["notices"], "no longer recorded");
        set_room(&home, &host, "unlimited");
        assert_mentions(&host.after("tick 61")["notices"], "recorded again");
        host.after(&format!("{};tick 240", mark(2)));
        drop(host);
        home.rescue();
        assert_eq!(home.diaries(), [[1, 2]]);
    }
}

#[test]
fn a_requested_recording_resumes_too_and_its_gap_fails_the_call() {
    let home = Home::new();
    let mut host =
        host_that_survives_a_full_disk(&home, &[ZUMA, &["--record", "run.replay"]].concat());
    host.after("tick 10");
    set_room(&home, &host, "1024");
    assert_mentions(
        &host.after("tick 100")["notices"],
        "no longer recorded: run.replay",
    );
    set_room(&home, &host, "unlimited");
    host.after("tick 200");
    assert_eq!(host.child.wait().unwrap().code(), Some(1));
    let verified = home.run(&["replay", "run.replay", "--verify"]);
    assert_mentions(&verified.stdout.into(), "exactly to tick 310");
}

#[test]
fn a_home_that_cannot_be_written_gives_a_message_and_still_plays() {
    let home = Home::new();
    home.write("saves", "a file where the folder should be");
    let mut host = home.drive(&["zuma"]);
    let state = host.after("press play;press level-1;tick 10");
    assert_eq!(state["game"]["phase"], "playing");
    assert_mentions(&state["notices"], "Not a directory");
    assert_mentions(&host.after("key F5")["error"], "The game was not saved");
}

#[test]
fn a_read_only_folder_with_games_gives_its_games_and_saves_go_to_the_users_own_folder() {
    let (installed, user) = (Home::with("diary"), Home::new());
    fs::copy(EXECUTABLE, installed.path("igroteka")).unwrap();
    let set_mode = |home: &Home, mode| {
        fs::set_permissions(home.path(""), PermissionsExt::from_mode(mode)).unwrap()
    };
    set_mode(&installed, 0o555);
    set_mode(&user, 0o777);
    let play = |script: &str| {
        let mut command = user.launch("setpriv");
        // Root may write anywhere, so it plays as nobody.
        let is_root = Outcome::of(user.launch("id").arg("-u"), "").stdout.trim() == "0";
        command
            .args(is_root.then_some("--reuid=65534"))
            .arg(installed.path("igroteka"));
        command
            .env_remove("IGROTEKA_HOME")
            .env("HOME", user.path(""));
        Outcome::of(
            command.args(["play", "--script", "-"]),
            &script.replace(';', "\n"),
        )
    };
    let first = play(&format!("press game-diary;{}", mark(1)));
    let second = play("press continue-diary;state");
    set_mode(&installed, 0o755);
    assert_eq!((first.status, first.stderr.as_str()), (Some(0), ""));
    let [continued] = second.answers();
    assert_eq!(marks(&continued), [1]);
    assert!(
        user.path(".local/share/igroteka/saves/player-1/diary/auto.sav")
            .exists()
    );
}

#[test]
fn saving_and_rescuing_work_on_nfs_and_with_no_locks_at_all() {
    for fault in ["nfs", "no-locks"] {
        let home = Home::with("diary").with_bad_disk();
        home.set_fault(fault, "");
        let [] = home.script(DIARY, &format!("{};key F5;move 5 -2", mark(1)));
        home.drive(DIARY).after(&format!("{};tick 300", mark(2)));
        home.rescue();
        assert_eq!(home.diaries(), [[2], [1]], "{fault}");
    }
}

#[test]
fn a_save_is_synced_before_its_rename_and_its_new_folders_and_its_name_after() {
    let home = Home::with("diary").with_bad_disk();
    home.drive(DIARY).after(&format!("{};key F5", mark(1)));
    let log = String::from_utf8(home.read("bad-disk/synced")).unwrap();
    let root = home.path("").canonicalize().unwrap().display().to_string();
    let synced = log.lines().map(|line| line.strip_prefix(&root).unwrap());
    let synced = synced.map(|path| {
        path.split_once(".igroteka-")
            .map_or(path, |(folder, _)| folder)
    });
    // A path that ends in a slash stands for a temporary file in that folder.
    assert_eq!(
        Vec::from_iter(synced),
        [
            "",
            "/saves",
            "/saves/player-1/",
            "/saves/player-1",
            "/saves/player-1",
            "/saves/player-1/diary/",
            "/saves/player-1/diary"
        ]
    );
}

#[test]
fn a_passing_read_error_brings_no_older_save_or_record_back() {
    let home = Home::with("diary").with_bad_disk();
    let mut host = home.drive(DIARY);
    host.after(&format!(
        "{};key F5;move 1 -2;move 8 -2;{LEAVE};press continue-diary",
        mark(1)
    ));
    for (file, script) in [
        ("/quick.sav", "key F5"),
        ("/diary.dat", "move 5 -2"),
        ("/auto.sav", LEAVE),
    ] {
        home.set_fault("unreadable", file);
        host.after(&format!("{};{script}", mark(2)));
    }
    home.clear_fault("unreadable");
    host.finish();
    let continued = home.drive(&[]).after("press continue-diary");
    let quick = home.drive(DIARY).after("key F9");
    assert_eq!(
        (marks(&continued), marks(&quick)),
        (vec![1, 2, 2, 2], vec![1, 2])
    );
    assert_eq!(
        [&quick["game"]["record"], &quick["game"]["progress"]],
        [8, 5]
    );

    // The files that could not be read go too, when their run ends and their slot is emptied.
    let delete = "key Escape;press saves;press delete-quick;press confirm";
    let [] = home.script(DIARY, "key Escape;press saves;press load-auto;key L");
    let [] = home.script(DIARY, delete);
    assert!(home.stored(".sav").is_empty());
}

#[test]
fn the_game_goes_on_while_the_disk_holds_up_a_save_and_leaving_waits_for_it() {
    let home = Home::new().with_bad_disk();
    let mut desktop = Desktop::new(&home);
    desktop.open(desktop.command(&[&["play"], ZUMA].concat()));
    home.set_fault("stall", "");
    desktop.xdotool("key F5");
    eventually("the write", || {
        home.path("bad-disk/stalled").exists().then_some(())
    });
    desktop.click(1, [620, 700]);
    desktop.await_sounds(1);
    assert!(home.stored(".sav").is_empty());

    desktop.xdotool("key Escape q");
    desktop.await_sounds(2);
    assert_eq!(
        home.stored("last.replay").len(),
        0,
        "the game has not been left"
    );
    home.clear_fault("stall");
    eventually("the launcher", || {
        (home.stored("last.replay").len() == 1).then_some(())
    });
    assert_eq!(home.stored(".sav").len(), 2);
}

/// A window in the diary, whose disk has stalled in a quick save of the marks 1 and 2.
fn stalled_in_a_quick_save(home: &Home) -> Desktop<'_> {
    let [] = home.script(DIARY, &format!("{};key F5;{}", mark(1), mark(2)));
    let [launcher] = home.script(&[], "state");
    let mut desktop = Desktop::new(home);
    desktop.open(desktop.command(&[]));
    desktop.click(1, centre(&launcher, "continue-diary"));
    eventually("play", || (home.stored(".replay").len() == 2).then_some(()));
    home.set_fault("stall", "");
    desktop.xdotool("key F5");
    eventually("the write", || {
        home.path("bad-disk/stalled").exists().then_some(())
    });
    desktop
}

#[test]
fn f9_behind_a_quick_save_that_then_fails_loads_nothing() {
    let home = Home::with("diary").with_bad_disk();
    let mut desktop = stalled_in_a_quick_save(&home);
    desktop.xdotool("key F9");
    await_notice_of_saving(&desktop);
    // The write goes on to copy the old save to its backup, which a folder now blocks.
    fs::create_dir(home.path(&format!("{QUICK}.bak"))).unwrap();
    home.clear_fault("stall");
    eventually("the error screen", || {
        (desktop.screen_pixel(260, 300) == [0x1b, 0x1e, 0x2a]).then_some(())
    });
    assert!(desktop.close().contains("The game was not saved"));
    assert_eq!(home.diaries(), [[1, 2]]);
}

fn await_notice_of_saving(desktop: &Desktop) {
    eventually("the notice", || {
        (desktop.screen_pixel(640, 88) == [0xff, 0xb5, 0x47]).then_some(())
    });
}

#[test]
fn a_window_whose_disk_hangs_closes_when_asked_again_and_leaves_its_play_for_a_rescue() {
    let home = Home::with("diary").with_bad_disk();
    let mut desktop = stalled_in_a_quick_save(&home);
    let mut host = desktop.host.take().unwrap();
    terminate(&host);
    await_notice_of_saving(&desktop);
    let status = eventually("the end", || {
        host.try_wait().unwrap().or_else(|| {
            terminate(&host);
            None
        })
    });
    assert_eq!((status.code(), home.interrupted().len()), (Some(1), 1));
}

#[test]
fn a_window_syncs_its_recording_as_it_plays() {
    let home = Home::new().with_bad_disk();
    let mut desktop = Desktop::new(&home);
    desktop.open(desktop.command(&[&["play"], ZUMA].concat()));
    eventually("a sync", || {
        String::from_utf8(home.read("bad-disk/synced"))
            .unwrap()
            .contains(".replay")
            .then_some(())
    });
}

#[test]
fn a_kill_at_each_step_of_an_autosave_loses_no_run_and_doubles_none() {
    let mut kills = 0;
    loop {
        let home = Home::with("diary").with_bad_disk();
        let [one, two, three, four] = [1, 2, 3, 4].map(mark);
        let again = format!("{LEAVE};press continue-diary;tick 1;key N");
        let [] = home.script(
            DIARY,
            &format!("{one};{again};{two};{again};{three};{again}"),
        );
        let mut host = home.drive(DIARY);
        host.after(&format!(
            "key Escape;press saves;press load-run-3;{four};tick 240"
        ));
        home.set_fault("kill", kills);
        if host.child.wait().unwrap().signal() != Some(SIGKILL) {
            break;
        }
        home.clear_fault("kill");
        kills += 1;
        let mut found = home.diaries();
        found.sort();
        assert!(
            matches!(&found.concat()[..], [1, 2, 3] | [1, 4, 2, 3]),
            "{found:?} after kill {kills}"
        );
        home.rescue();
        assert_eq!(
            home.diaries(),
            [&[1, 4][..], &[3], &[2]],
            "after kill {kills}"
        );
    }
    assert!(
        kills >= 10,
        "an autosave that moves three runs has more steps than {kills}"
    );
}

#[test]
fn after_a_kill_at_a_random_moment_of_saving_the_old_save_or_the_new_opens() {
    let (home, mut rng) = (Home::with("diary"), Rng::seed_from_u64(1));
    let [] = home.script(DIARY, &format!("key B;{};key F5", mark(0)));
    let temporary = || {
        let mut paths = home.stored("");
        paths.retain(|it| {
            it.to_str().unwrap().contains("/.igroteka-")
                && it.metadata().is_ok_and(|it| it.len() > 0)
        });
        paths
    };
    let mut inside_a_write = 0;
    for round in 1..=40 {
        let mut host = home.drive(DIARY);
        let old = marks(&host.after(&format!("load {QUICK}")));
        let left_before = temporary();
        host.send(&format!("{};key F5", mark(round)));
        // Half of the kills are aimed at the moment when the temporary file appears.
        let quick = home.path(QUICK);
        let stamp = quick.metadata().unwrap().modified().unwrap();
        while round % 2 == 0
            && temporary().iter().all(|it| left_before.contains(it))
            && quick.metadata().unwrap().modified().unwrap() == stamp
        {}
        std::thread::sleep(Duration::from_micros(
            rng.random_range(0..[2_000, 150_000][round as usize % 2]),
        ));
        drop(host);

        // Only a kill between the first byte and the rename leaves such a file.
        inside_a_write += u32::from(temporary().iter().any(|it| !left_before.contains(it)));
        assert!(
            temporary().len() <= 2,
            "each save clears what earlier kills left"
        );
        home.interrupted()
            .iter()
            .for_each(|it| fs::remove_file(it).unwrap());
        let found = marks(&home.drive(DIARY).after(&format!("load {QUICK}")));
        assert!(
            found == old || found == [old, vec![round]].concat(),
            "{found:?}"
        );
    }
    println!("{inside_a_write} of 40 kills landed inside a write");
    assert!(inside_a_write >= 5);
}
