//! The rules. A [`Round`] takes commands and ticks, and answers with events.
//!
//! Distances are in the canvas's pixels, and a ball's place is its distance `along` its track.

mod adventure;
mod ball;
mod chain;
mod coin;
mod conveyor;
mod event;
mod frog;
mod king;
mod level;
mod level_file;
mod level_text;
mod mode;
mod powers;
mod round;
mod scene;
mod score;
mod shot;
mod supply;
mod track;

pub use adventure::{LANDS, STAGES, STAGES_PER_LAND, stage_files};
pub use ball::Ball;
pub use coin::Coin;
pub use event::{Burst, Command, Event, Outcome, Refusal};
pub use frog::{Frog, RECHARGE_TICKS, Stand};
use igroteka_sdk::{SCREEN, Vec2};
pub use king::King;
pub use level::Level;
pub use mode::{Difficulty, Mode, Rank};
pub use powers::{Boost, PowerId, Powers};
pub use round::Round;
pub use scene::{Land, Scene};
pub use score::Score;
pub use track::{BadTrack, Plan, Span, Track};
pub use zuma_addon::Colour;

pub const BALL_DIAMETER: f32 = 42.0;
/// No count of ticks, balls or points in a save is higher: as ticks, it is a hundred days. Several
/// such counts can be added without overflow.
pub const MOST_COUNTED: u32 = 1 << 29;

/// Whether a point is on the screen, or less than a screen's height beyond it.
fn is_in_reach(point: Vec2) -> bool {
    SCREEN.inset(-SCREEN.height).contains(point)
}

/// The point between the two ends of a straight line that is nearest to `point`.
fn nearest_on_line([start, end]: [Vec2; 2], point: Vec2) -> Vec2 {
    let way = (end - start).normalize_or_zero();
    start + way * (point - start).dot(way).clamp(0.0, start.distance(end))
}

#[cfg(test)]
mod bots;
