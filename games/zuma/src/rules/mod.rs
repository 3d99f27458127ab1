//! The rules. A [`Round`] takes commands and ticks, and answers with events.
//!
//! Distances are in the canvas's pixels, and a ball's place is its distance `along` the track.

mod chain;
mod colour;
mod frog;
mod level;
mod level_file;
mod round;
mod shot;
mod supply;
mod track;

pub use chain::Ball;
pub use colour::Colour;
pub use frog::{Frog, RECHARGE_TICKS};
pub use level::{Level, Scene};
pub use round::{Command, Event, Outcome, Refusal, Round};
pub use track::{Span, Track};

pub const BALL_DIAMETER: f32 = 42.0;
