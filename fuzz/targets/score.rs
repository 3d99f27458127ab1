//! Fuzzes a music score, and plays its start. The input is the file.

#![no_main]

use igroteka::internals::{Format, Source, Stream};
use igroteka_fuzz::seeds;

libfuzzer_sys::fuzz_target!(init: seeds::write(make_seeds), |input: &[u8]| {
    let source = Source {
        format: Format::Score,
        file: input,
        stems: Vec::new(),
        repeats: true,
    };
    if let Ok(mut stream) = Stream::open(&source) {
        let layers = stream.layers().iter().map(|it| (it.clone(), 1.0)).collect();
        _ = stream.next(&layers);
    }
});

fn make_seeds() -> Vec<Vec<u8>> {
    seeds::files("assets", |path| seeds::is_in(path, &["music", "sounds"]))
}
