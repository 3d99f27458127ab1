//! A window whose disk stalls in the middle of a save.

use std::fs;

use super::QUICK;
use crate::support::{ACCENT, DIARY, Desktop, Home, ZUMA, centre, eventually, mark, terminate};

fn stall_a_quick_save(home: &Home, desktop: &Desktop) {
    home.set_fault("stall", "");
    desktop.xdotool("key F5");
    eventually("the write", || {
        home.path("bad-disk/stalled").exists().then_some(())
    });
}

#[test]
fn the_game_goes_on_while_the_disk_holds_up_a_save_and_leaving_waits_for_it() {
    let home = Home::new().with_bad_disk();
    let mut desktop = Desktop::without_music(&home);
    desktop.open(desktop.command(&[&["play"], ZUMA].concat()));
    stall_a_quick_save(&home, &desktop);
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
    stall_a_quick_save(home, &desktop);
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
        (desktop.screen_pixel(640, 88) == ACCENT).then_some(())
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
            // SDL gives the signal back as it ends, and another one would then kill the host.
            std::thread::sleep(std::time::Duration::from_secs(2));
            None
        })
    });
    assert_eq!((status.code(), home.interrupted().len()), (Some(1), 1));
}
