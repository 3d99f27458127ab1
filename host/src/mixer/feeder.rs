//! The thread that decodes a stream ahead of the mixer, however slow the frames are. A foreign
//! pack's file is decoded in a confined worker, from which the thread only fetches the chunks.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_bytes::ByteBuf;

use crate::assets::studio::LONGEST_JOB;
use crate::assets::{Pack, Track};
use crate::audio::{Layers, Sound, Source, Stream};
use crate::background::{self, locked};
use crate::language::Language;
use crate::worker::{Deadline, Inside, Role, Worker, WorkerFault};

/// So many chunks are kept ready, which is half a second.
const AHEAD: usize = 5;
/// The size limit of a worker's answer, in bytes.
const LONGEST_ANSWER: usize = 1 << 20;

/// A value, or what is wrong with the file.
type Answer<T> = Result<T, String>;

/// Starts feeders, up to a number at once.
pub struct Feeders {
    most: usize,
    /// Each running feeder holds a clone, so the reference count tells how many there are.
    token: Arc<()>,
}

struct Feeder {
    track: Track,
    repeats: bool,
    layers: Arc<Mutex<Layers>>,
    chunks: SyncSender<Sound>,
}

impl Feeders {
    pub fn at_most(most: usize) -> Self {
        let token = Arc::default();
        Self { most, token }
    }

    /// The feeder follows `layers`, and ends when the receiver is dropped. `None` if too many are running.
    pub fn start(
        &self,
        track: &Track,
        repeats: bool,
        layers: &Arc<Mutex<Layers>>,
    ) -> Option<Receiver<Sound>> {
        let token =
            (Arc::strong_count(&self.token) <= self.most).then(|| Arc::clone(&self.token))?;
        let (chunks, receiver) = mpsc::sync_channel(AHEAD);
        let feeder = Feeder {
            track: track.clone(),
            repeats,
            layers: Arc::clone(layers),
            chunks,
        };
        background::spawn("feeder", move || {
            feeder.run();
            drop(token);
        });
        Some(receiver)
    }
}

impl Feeder {
    /// Whatever goes wrong, the game plays on without the stream.
    fn run(self) {
        let outcome = if self.track.pack.is_foreign() {
            self.fetch()
        } else {
            self.decode()
        };
        if let Err(error) = outcome {
            self.track.complain(&error);
        }
    }

    fn decode(&self) -> Answer<()> {
        let source = self.track.source(self.repeats);
        let mut stream = Stream::open(&source)?;
        let known = stream.layers().to_vec();
        self.feed(&known, |layers| stream.next(layers))
    }

    fn fetch(&self) -> Answer<()> {
        let mut worker = Worker::start(Role::Stream, "sound", "Igroteka").map_err(explain)?;
        let known: Vec<String> = ask(&mut worker, &self.track.source(self.repeats))?;
        self.feed(&known, |layers| ask(&mut worker, layers))
    }

    /// `known` are the layers that the stream has.
    fn feed(
        &self,
        known: &[String],
        mut next: impl FnMut(&Layers) -> Answer<Option<Sound>>,
    ) -> Answer<()> {
        loop {
            let layers = locked(&self.layers).clone();
            layers
                .keys()
                .for_each(|it| self.track.expect_layer(it, known));
            if next(&layers)?.is_none_or(|chunk| self.chunks.send(chunk).is_err()) {
                return Ok(());
            }
        }
    }
}

fn ask<T: DeserializeOwned>(worker: &mut Worker, request: &impl Serialize) -> Answer<T> {
    let answer = worker.call(request, LONGEST_ANSWER, Deadline::Fixed(LONGEST_JOB));
    answer.map_err(explain)?
}

/// Describes a worker's fault in English, like every complaint to a plugin's author.
fn explain(fault: WorkerFault) -> String {
    let cause = Pack::of_host().say(&fault.words(), Language::En);
    format!("the process that decodes it failed: {cause}")
}

/// The worker's side: it opens one stream, names its layers, and then gives a chunk for each request.
pub fn serve(mut inside: Inside) -> ! {
    let source: Source<ByteBuf> = inside.receive();
    let mut stream = Stream::open(&source);
    inside.send(&stream.as_ref().map(Stream::layers));
    loop {
        let layers = inside.receive();
        let stream = stream.as_mut().map_err(|error| error.clone());
        inside.send(&stream.and_then(|it| it.next(&layers)));
    }
}
