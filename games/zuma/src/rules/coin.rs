//! A coin, which lies behind the track for a while and tempts a shot.

use igroteka_sdk::prelude::*;

use super::{King, Level};

/// Where a coin may lie: clear of the top bar and the screen's edges.
const AREA: Rect = Rect::new(32.0, 98.0, 1216.0, 590.0);
/// The least and greatest distance of a coin beyond the track, as seen from the frog.
const BEYOND: (f32, f32) = (62.0, 130.0);
const CLEAR_OF_TRACKS: f32 = 56.0;
const CLEAR_OF_MONSTERS: f32 = 100.0;
const CLEAR_OF_FROG: f32 = 140.0;
const CLEAR_OF_KING: f32 = King::RADIUS + Coin::RADIUS;
const TRIES: u32 = 60;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Coin {
    pub at: Vec2,
    pub ticks_left: u32,
}

impl Coin {
    pub const RADIUS: f32 = 22.0;
    pub const LIFE: u32 = 10 * TICKS_PER_SECOND;
    /// A coin appears each time that this many balls of the supply have burst.
    pub const EVERY: u32 = 25;

    /// Finds a place behind the first track, up to `reach` along it if there is room there.
    pub fn place(level: &Level, reach: f32, rng: &mut Rng) -> Option<Self> {
        let is_clear = |at: &Vec2| {
            let is_clear_of = |track: &super::Track| {
                track.distance_to(*at) >= CLEAR_OF_TRACKS
                    && track.end().distance(*at) >= CLEAR_OF_MONSTERS
            };
            AREA.contains(*at)
                && level.tracks().all(is_clear_of)
                && level.distance_to_frog(*at) >= CLEAR_OF_FROG
                && (level.king.iter()).all(|king| king.distance_to_path(*at) >= CLEAR_OF_KING)
        };
        let tries = (0..2 * TRIES).filter_map(|attempt| {
            let reach = if attempt < TRIES {
                reach
            } else {
                level.track.length()
            };
            let cover = level.track.point(reach * rng.random::<f32>());
            let aim = level.stand.aim_at(level.frog, cover)?;
            Some(cover + aim * rng.random_range(BEYOND.0..BEYOND.1))
        });
        let at = tries.into_iter().find(is_clear)?;
        Some(Self {
            at,
            ticks_left: Self::LIFE,
        })
    }
}
