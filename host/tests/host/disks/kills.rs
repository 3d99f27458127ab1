//! Kills in the middle of a write.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::time::Duration;

use igroteka_sdk::prelude::*;

use super::QUICK;
use crate::support::{DIARY, Home, LEAVE, mark, marks};

const SIGKILL: i32 = 9;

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
