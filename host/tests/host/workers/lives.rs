//! When workers begin and end, and the window while one does not answer.

use std::fs;
use std::os::unix::process::{CommandExt, ExitStatusExt};

use rustix::process::{Pid, Signal, kill_process_group};

use super::{TRIGGER, home_with};
use crate::support::{
    ACCENT, Desktop, Driver, Home, ZUMA, children, eventually, flawed, is_alive, library, signal,
};

/// Waits for the offer to stop a game that has been sent into its endless loop.
fn stalled(home: &Home) -> Desktop<'_> {
    let mut desktop = Desktop::new(home);
    desktop.open(desktop.command(&["play", "hostile"]));
    eventually("the game", || {
        (desktop.screen_pixel(9, 99) == [0xff; 3]).then_some(())
    });
    eventually("some play", || home.stored(".replay").pop());
    desktop.click(3, [9, 99]);
    eventually("the offer", || {
        (desktop.screen_pixel(520, 452) == ACCENT).then_some(())
    });
    desktop
}

#[test]
fn the_window_offers_to_stop_a_game_that_does_not_answer() {
    let home = home_with("tick loop");
    let mut desktop = stalled(&home);
    desktop.click(1, [640, 452]);
    eventually("the replay", || {
        home.path("exports/hostile/crash.replay")
            .exists()
            .then_some(())
    });
    desktop.xdotool("key Return");
    eventually("the game again", || {
        (desktop.screen_pixel(9, 99) == [0xff; 3]).then_some(())
    });
    assert!(
        desktop
            .close()
            .contains("The game hostile failed: it did not answer, and was stopped")
    );
}

#[test]
fn ctrl_c_closes_a_window_whose_game_does_not_answer() {
    let home = home_with("tick loop");
    let mut desktop = stalled(&home);
    let mut host = desktop.host.take().unwrap();
    signal(host.id(), Signal::INT);
    assert!(host.wait().unwrap().success());
}

#[test]
fn a_terminals_ctrl_c_spares_the_worker_until_the_run_is_saved() {
    let home = Home::flawed("none");
    let mut desktop = Desktop::new(&home);
    let mut command = desktop.command(&["play", "flawed"]);
    command.process_group(0);
    desktop.open(command);
    eventually("some play", || home.stored(".replay").pop());
    let mut host = desktop.host.take().unwrap();
    kill_process_group(Pid::from_child(&host), Signal::INT).unwrap();
    assert!(host.wait().unwrap().success());
    assert!(
        !String::from_utf8(home.read("stderr"))
            .unwrap()
            .contains("igroteka: ")
    );
    assert!(home.path("saves/player-1/flawed/auto.sav").exists());
}

#[test]
fn no_worker_outlives_its_host_even_in_an_endless_loop() {
    for ending in [Signal::KILL, Signal::INT] {
        let home = home_with("tick loop");
        let mut host = home.drive(&["hostile"]);
        host.ask("frames 1");
        let workers = children(host.child.id());
        assert_eq!(workers.len(), 2, "the game's, and the studio");
        host.send(TRIGGER);
        let is_looping = |id: &u32| {
            fs::read_to_string(format!("/proc/{id}/wchan"))
                .unwrap()
                .contains("sleep")
        };
        eventually("the loop", || workers.iter().any(is_looping).then_some(()));
        signal(host.child.id(), ending);
        assert_eq!(host.child.wait().unwrap().signal(), Some(ending.as_raw()));
        eventually("their end", || {
            workers.iter().all(|&it| !is_alive(it)).then_some(())
        });
    }
}

#[test]
fn the_host_itself_loads_no_library_and_a_reload_ends_the_old_codes_worker() {
    let home = Home::flawed("none");
    let mut host = home.drive(&["flawed"]);
    host.after("tick 9");
    let has_library = |id: u32| {
        fs::read_to_string(format!("/proc/{id}/maps"))
            .unwrap()
            .lines()
            .any(|it| it.contains("r-xp") && it.contains("memfd"))
    };
    let id = host.child.id();
    let holders = || {
        Vec::from_iter(
            children(id)
                .into_iter()
                .chain([id])
                .filter(|&it| has_library(it)),
        )
    };
    let old = holders();
    assert!(old.len() == 1 && old[0] != id);
    home.write("games/flawed.so", flawed("double"));
    host.after("tick 90");
    assert!(!is_alive(old[0]) && holders().len() == 1);
}

#[test]
fn a_library_is_played_where_it_lies_and_reloaded_from_there() {
    let home = Home::flawed("panic");
    home.write("build/mine.so", flawed("none"));
    let mut host = home.drive(&["build/mine.so"]);
    assert_eq!(
        host.after(&format!("{TRIGGER};tick 7"))["game"]["count"],
        10
    );
    home.write("build/mine.so", flawed("double"));
    let [before, after] =
        ["tick 90", "tick 1"].map(|it| host.after(it)["game"]["count"].as_u64().unwrap());
    assert_eq!(after - before, 2);

    home.write("build/burrow.so", library("burrow"));
    let [state] = home.script(&["build/burrow.so", "--level", "1"], "state");
    assert!(state["game"]["population"]["burrow"].is_number());
    home.try_script(&["gone.so"], "")
        .assert_failed(1, "gone.so: there is no such file");
}

#[test]
fn with_a_window_a_load_takes_a_worker_that_was_started_ahead_unless_that_has_been_killed() {
    let home = Home::new();
    let [] = home.script(ZUMA, "tick 5;save a.sav");
    let desktop = Desktop::new(&home);
    let play = [&["play", "--script", "-", "--window"], ZUMA].concat();
    let mut host = Driver::spawn(&mut desktop.command(&play));
    let id = host.child.id();
    let spare_after_a_while = |host: &mut Driver| {
        let running = children(id);
        assert_eq!(running.len(), 1);
        eventually("a spare", || {
            host.after("tick 1");
            children(id).into_iter().find(|it| !running.contains(it))
        })
    };
    host.after("tick 0");
    let spare = spare_after_a_while(&mut host);
    host.after("load a.sav");
    assert_eq!(children(id), [spare]);

    let spare = spare_after_a_while(&mut host);
    signal(spare, Signal::KILL);
    eventually("its end", || (!is_alive(spare)).then_some(()));
    assert_eq!(host.after("load a.sav")["tick"], 5);
}
