//! A million ticks of random input in each game and on the host's screens, and the memory it takes.

use crate::support::{Home, Monkey, TARGETS};

const TICKS: u64 = 1_000_000;
const READINGS: u64 = 20;
/// The most by which the second half's peak may exceed the first's. Random play meets a larger
/// world or a fuller screen now and then, while a leak would come near to doubling it.
const LEEWAY: f64 = 1.2;

pub fn run() {
    for target in TARGETS {
        let home = Home::with("starter");
        let mut monkey = Monkey::new(&home, target, 1);
        let readings = Vec::from_iter((0..READINGS).map(|_| {
            monkey.play(TICKS / READINGS);
            monkey.host.resident_mebibytes()
        }));
        let (early, late) = readings.split_at(readings.len() / 2);
        let [early, late] = [early, late].map(|it| it.iter().copied().fold(0.0, f64::max));
        println!(
            "{target:14} at most {early:.0} MiB in the first half, and {late:.0} in the second: {:.2}",
            late / early
        );
        assert!(late <= LEEWAY * early, "{readings:.0?}");
    }
}
