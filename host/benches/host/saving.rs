//! How much of writing a save falls into the frame that asks for it.

use std::time::{Duration, Instant};

use igroteka::internals::{Slot, WriteQueue};

use crate::scenes::{BUSIEST, USUAL_SIZE, copies_of};
use crate::targets::expect;

const ROUNDS: usize = 15;
const BUDGET: Duration = Duration::from_nanos(1_000_000_000 / 60);

pub fn run() {
    for scene in &BUSIEST {
        scene.stage(USUAL_SIZE, |host, home, _| {
            let queue = WriteQueue::default();
            let mut play = copies_of(home, host)(&queue);
            let (mut in_frame, mut whole): (Vec<_>, Vec<_>) = (0..ROUNDS)
                .map(|_| {
                    play.tick(Vec::new(), 1).unwrap();
                    let start = Instant::now();
                    play.save_to_slot(Slot::Quick).unwrap();
                    let in_frame = start.elapsed();
                    queue.wait();
                    (in_frame, start.elapsed())
                })
                .unzip();
            assert!(queue.take_outcomes().iter().all(|it| it.result.is_ok()));
            let [in_frame, whole] = [&mut in_frame, &mut whole].map(|times| {
                times.sort();
                times[ROUNDS / 2]
            });
            let frame = host.ask("frames 200")["median_ms"].as_f64().unwrap();
            let frame = Duration::from_secs_f64(frame / 1000.0) + in_frame;
            println!(
                "{:20} the frame does {in_frame:8.2?} of {whole:8.2?} ({:.1}%), and then takes {:.0}% of a sixtieth of a second",
                scene.name,
                100.0 * in_frame.div_duration_f64(whole),
                100.0 * frame.div_duration_f64(BUDGET),
            );
            expect(frame < BUDGET);
        });
    }
}
