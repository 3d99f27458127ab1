//! Looking at the processes that a test has started, and at their workers.

use std::fs;

pub fn children(parent: u32) -> Vec<u32> {
    let threads = fs::read_dir(format!("/proc/{parent}/task"))
        .unwrap()
        .flatten();
    let lists = threads.filter_map(|it| fs::read_to_string(it.path().join("children")).ok());
    let ids = String::from_iter(lists);
    ids.split_whitespace()
        .map(|id| id.parse().unwrap())
        .collect()
}

/// A process that has ended is not alive, even if nobody has collected its status.
pub fn is_alive(id: u32) -> bool {
    fs::read_to_string(format!("/proc/{id}/stat")).is_ok_and(|it| !it.contains(") Z "))
}

#[cfg(unix)]
pub fn signal(id: u32, signal: rustix::process::Signal) {
    use rustix::process::{Pid, kill_process};
    kill_process(Pid::from_raw(id as i32).unwrap(), signal).unwrap();
}

/// Of a process and its children together.
#[allow(dead_code, reason = "only the benchmarks measure")]
pub fn resident_mebibytes(parent: u32) -> f64 {
    let of = |id: u32| {
        let status = fs::read_to_string(format!("/proc/{id}/status")).ok()?;
        let (_, rest) = status.split_once("VmRSS:")?;
        rest.split_whitespace().next()?.parse::<f64>().ok()
    };
    let processes = children(parent).into_iter().chain([parent]);
    processes.filter_map(of).sum::<f64>() / 1024.0
}
