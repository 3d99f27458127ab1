//! What a newcomer might do next, for the card under the panel while no object is chosen.

use igroteka_sdk::LevelFile;
use igroteka_sdk::prelude::*;

use super::brush::Tool;
use super::run::{FIRST_SPEED, Run};

/// The turns at which each piece of advice gives way to the next.
const LOOKING_ENDS: u64 = 12;
const HURRYING_ENDS: u64 = 40;
const WATCHING_ENDS: u64 = 160;

pub struct Advice {
    pub sprite: &'static str,
    pub words: Words,
}

impl Advice {
    /// The advice follows the turn and not the clock, so a stopped world's card holds still.
    pub fn new(world: &LevelFile, run: &Run, tool: Tool) -> Self {
        let about_world = |step| tr(format!("advice-{step}-{}", world.name()));
        let look = ("tool-look", tr("advice-look"));
        let (sprite, words) = match run.world.turn {
            _ if tool != Tool::Look => ("advice-paint", tr("advice-paint")),
            ..LOOKING_ENDS => look,
            ..HURRYING_ENDS if run.speed <= FIRST_SPEED => ("advice-hurry", tr("advice-hurry")),
            _ if !world.is_built_in() => look,
            ..WATCHING_ENDS if !run.is_full => ("advice-watch", about_world("watch")),
            _ => ("advice-try", about_world("try")),
        };
        Self { sprite, words }
    }
}
