//! A stream as the mixer plays it: it takes the chunks that a feeder has ready, and never waits.

use std::convert::Infallible;
use std::sync::mpsc::{Receiver, TryRecvError};

use kira::command::{CommandReader, CommandWriter, command_writer_and_reader};
use kira::info::Info;
use kira::sound::SoundData;
use kira::{Frame, Panning, interpolate_frame};

use super::soundtrack::Playing;
use crate::audio::{RATE, Sound};

/// The seconds of a whole fade, and of a glide by 1 in pitch or place.
const FADE: f32 = 0.8;
const GLIDE: f32 = 0.4;

pub struct Flow {
    chunks: Receiver<Sound>,
    chunk: Sound,
    /// Of the next frame in the chunk.
    place: usize,
    /// The four frames around the present point, and how far that is past the second.
    window: [Frame; 4],
    fraction: f32,
    orders: CommandReader<Order>,
    order: Order,
    now: Playing,
    is_over: bool,
}

/// Dropping it fades the flow out, and ends it.
pub struct Handle {
    orders: CommandWriter<Order>,
    playing: Playing,
}

#[derive(Clone, Copy)]
struct Order {
    playing: Playing,
    is_last: bool,
}

impl Flow {
    /// One that plays to its end as it is.
    pub fn once(chunks: Receiver<Sound>, playing: Playing) -> Self {
        Self::new(chunks, playing, command_writer_and_reader().1)
    }

    /// One that fades in, and follows its handle.
    pub fn steered(chunks: Receiver<Sound>, playing: Playing) -> (Self, Handle) {
        let (orders, reader) = command_writer_and_reader();
        let mut flow = Self::new(chunks, playing, reader);
        flow.now.level = 0.0;
        (flow, Handle { orders, playing })
    }

    fn new(chunks: Receiver<Sound>, playing: Playing, orders: CommandReader<Order>) -> Self {
        Self {
            chunks,
            chunk: Sound::new([], RATE),
            place: 0,
            window: [Frame::ZERO; 4],
            fraction: 0.0,
            orders,
            order: Order {
                playing,
                is_last: false,
            },
            now: playing,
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

    /// Moves towards what was ordered, for so many seconds.
    fn follow(&mut self, seconds: f32) {
        let towards =
            |from: f32, to: f32, time: f32| to.clamp(from - seconds / time, from + seconds / time);
        let (now, wanted) = (self.now, self.order.playing);
        self.now = Playing {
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

impl kira::sound::Sound for Flow {
    fn on_start_processing(&mut self) {
        self.order = self.orders.read().unwrap_or(self.order);
    }

    fn process(&mut self, frames: &mut [Frame], step: f64, _: &Info) {
        frames.fill(Frame::ZERO);
        // A silent flow takes no chunks, so its feeder rests.
        let is_silent = self.now.level == 0.0 && self.order.playing.level == 0.0;
        if is_silent || !self.refill() {
            self.is_over |= self.order.is_last;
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

impl SoundData for Flow {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn kira::sound::Sound>, ()), Infallible> {
        Ok((Box::new(self), ()))
    }
}

impl Handle {
    pub fn set(&mut self, playing: Playing) {
        self.playing = playing;
        self.orders.write(Order {
            playing,
            is_last: false,
        });
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        self.playing.level = 0.0;
        self.orders.write(Order {
            playing: self.playing,
            is_last: true,
        });
    }
}
