//! Fuzzes a recording's file. The input is its entries. The games' own targets play their input.

#![no_main]

use igroteka::internals::{Recording, copy_of_run, recording_header, split_recording};
use igroteka_fuzz::{pieces, seeds};

libfuzzer_sys::fuzz_target!(init: seeds::write(make_seeds), |input: &[u8]| {
    let entries = pieces::chained(&pieces::split(input));
    let file = [recording_header(Default::default()), entries].concat();
    let Ok(recording) = Recording::decode(&file) else {
        return;
    };
    recording.length();
    for segment in &recording.segments {
        for tick in [segment.start, segment.end] {
            segment.keyframe_by(tick);
            segment.timeline.input(tick);
            segment.timeline.pointer_at(tick);
        }
    }
    if let Some((_, run)) = recording.segments.iter().flat_map(|it| &it.runs).last() {
        _ = copy_of_run(&file, run);
    }
});

/// The start of each old recording. A whole one is mostly states, which the host does not read.
fn make_seeds() -> impl Iterator<Item = Vec<u8>> {
    const ENTRIES: usize = 30;
    seeds::fixtures("replay").into_iter().map(|file| {
        let entries = pieces::unframed(split_recording(&file).unwrap().1, size_of::<u64>());
        pieces::join(&entries[..entries.len().min(ENTRIES)])
    })
}
