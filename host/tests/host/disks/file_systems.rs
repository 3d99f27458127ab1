//! File systems that are read-only, lack locks or fail a read, and the syncs that outlast a power cut.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::support::{
    DIARY, Desktop, EXECUTABLE, Home, LEAVE, Outcome, ZUMA, assert_mentions, eventually, mark,
    marks,
};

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
    // The game's library is copied after half a second.
    home.drive(DIARY)
        .after(&format!("{};tick 30;key F5", mark(1)));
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
            "/saves",
            "/saves/libraries/",
            "/saves/libraries",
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
