//! A million ticks of random input in each game and on the host's screens, and the memory it takes.

use crate::support::{Home, Monkey, TARGETS};
use crate::targets::expect;

const TICKS: u64 = 1_000_000;
const READINGS: u64 = 40;
/// The most by which the second half's memory may exceed the first's, in which the caches fill. It is
/// the median of each, since random play meets a large world now and then.
const LEEWAY: f64 = 1.2;

/// A second argument names the one target to try.
pub fn run() {
    let only = std::env::args().find(|argument| TARGETS.contains(&argument.as_str()));
    for target in TARGETS
        .into_iter()
        .filter(|&it| only.as_ref().is_none_or(|only| only == it))
    {
        let home = Home::with("starter");
        let mut monkey = Monkey::new(&home, target, 1);
        let readings = Vec::from_iter((0..READINGS).map(|_| {
            monkey.play(TICKS / READINGS);
            monkey.host.resident_mebibytes()
        }));
        let (early, late) = readings.split_at(readings.len() / 2);
        let (early, late) = (median(early), median(late));
        let peak = readings.iter().copied().fold(0.0, f64::max);
        println!(
            "{target:14} {early:.0} MiB, then {late:.0}: {:.2}; at most {peak:.0}",
            late / early
        );
        println!("{:14} {readings:.0?}", "");
        println!("{:14} {:?}", "", monkey.screens);
        expect(late <= LEEWAY * early);
    }
}

fn median(readings: &[f64]) -> f64 {
    *readings
        .to_vec()
        .select_nth_unstable_by(readings.len() / 2, f64::total_cmp)
        .1
}
