//! A stream as the mixer plays it: it takes the chunks that a feeder has ready, and never waits.

use std::convert::Infallible;
use std::sync::mpsc::{Receiver, TryRecvError};

use kira::command::{CommandReader, CommandWriter, command_writer_and_reader};
use kira::info::Info;
use kira::sound::SoundData;
use kira::{Frame, Panning, interpolate_frame};

use super::soundtrack::Playback;
use crate::audio::{RATE, Sound};

/// In seconds: a fade over the whole range, and a change of 1 in pitch or pan.
const FADE: f32 = 0.8;
const GLIDE: f32 = 0.4;

pub struct StreamingSound {
    chunks: Receiver<Sound>,
    chunk: Sound,
    /// The index of the next frame in `chunk`.
    place: usize,
    /// The four frames around the present point, and how far that is past the second.
    window: [Frame; 4],
    fraction: f32,
    targets: CommandReader<Target>,
    target: Target,
    now: Playback,
    is_over: bool,
}

/// Controls a stream that is playing. Dropping the handle fades the stream out, and ends it.
pub struct Handle {
    targets: CommandWriter<Target>,
    playback: Playback,
}

#[derive(Clone, Copy)]
struct Target {
    playback: Playback,
    is_last: bool,
}

impl StreamingSound {
    /// A stream that plays to its end with fixed settings.
    pub fn once(chunks: Receiver<Sound>, playback: Playback) -> Self {
        Self::new(chunks, playback, command_writer_and_reader().1)
    }

    /// A stream that fades in, and is controlled through the handle.
    pub fn steered(chunks: Receiver<Sound>, playback: Playback) -> (Self, Handle) {
        let (targets, reader) = command_writer_and_reader();
        let mut streaming_sound = Self::new(chunks, playback, reader);
        streaming_sound.now.level = 0.0;
        (streaming_sound, Handle { targets, playback })
    }

    fn new(chunks: Receiver<Sound>, playback: Playback, targets: CommandReader<Target>) -> Self {
        Self {
            chunks,
            chunk: Sound::new([], RATE),
            place: 0,
            window: [Frame::ZERO; 4],
            fraction: 0.0,
            targets,
            target: Target {
                playback,
                is_last: false,
            },
            now: playback,
            is_over: false,
        }
    }

    /// Returns whether there is a frame to play.
    fn refill(&mut self) -> bool {
        while self.place == self.chunk.frames.len() {
            match self.chunks.try_recv() {
                Ok(chunk) => (self.chunk, self.place) = (chunk, 0),
                Err(cause) => {
                    self.is_over = cause == TryRecvError::Disconnected;
                    return false;
                }
            }
        }
        true
    }

    fn advance(&mut self, frames: f32) {
        self.fraction += frames;
        while self.fraction >= 1.0 {
            let [_, second, third, fourth] = self.window;
            let next = self.refill().then(|| self.chunk.frames[self.place]);
            self.place += usize::from(next.is_some());
            self.window = [second, third, fourth, next.unwrap_or(Frame::ZERO)];
            self.fraction -= 1.0;
        }
    }

    /// Moves the level, pitch and pan towards their targets, as far as they go in `seconds`.
    fn follow(&mut self, seconds: f32) {
        let towards =
            |from: f32, to: f32, time: f32| to.clamp(from - seconds / time, from + seconds / time);
        let (now, wanted) = (self.now, self.target.playback);
        self.now = Playback {
            // The ear hears a fade as even when the level's root changes evenly.
            level: towards(now.level.sqrt(), wanted.level.sqrt(), FADE).powi(2),
            pitch: towards(now.pitch, wanted.pitch, GLIDE),
            pan: towards(now.pan, wanted.pan, GLIDE),
        };
    }

    fn gain(&self) -> Frame {
        Frame::from_mono(self.now.level).panned(Panning(self.now.pan))
    }
}

impl kira::sound::Sound for StreamingSound {
    fn on_start_processing(&mut self) {
        self.target = self.targets.read().unwrap_or(self.target);
    }

    fn process(&mut self, frames: &mut [Frame], step: f64, _: &Info) {
        frames.fill(Frame::ZERO);
        // A silent stream takes no chunks, so its feeder does no work.
        let is_silent = self.now.level == 0.0 && self.target.playback.level == 0.0;
        if is_silent || !self.refill() {
            self.is_over |= self.target.is_last;
            return;
        }
        let mut gain = self.gain();
        self.follow(step as f32 * frames.len() as f32);
        let slope = (self.gain() - gain) / frames.len() as f32;
        let speed = self.now.pitch * (f64::from(self.chunk.rate) * step) as f32;
        for frame in frames {
            let [first, second, third, fourth] = self.window;
            let sample = interpolate_frame(first, second, third, fourth, self.fraction);
            *frame = Frame::new(sample.left * gain.left, sample.right * gain.right);
            gain += slope;
            self.advance(speed);
        }
    }

    fn finished(&self) -> bool {
        self.is_over
    }
}

impl SoundData for StreamingSound {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn kira::sound::Sound>, ()), Infallible> {
        Ok((Box::new(self), ()))
    }
}

impl Handle {
    pub fn set(&mut self, playback: Playback) {
        self.playback = playback;
        self.targets.write(Target {
            playback,
            is_last: false,
        });
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        self.playback.level = 0.0;
        self.targets.write(Target {
            playback: self.playback,
            is_last: true,
        });
    }
}
