//! Time running back while a key is held.

use igroteka_sdk::wire::Event;
use igroteka_sdk::{Canvas, ease, tr};

use super::{App, Hold};
use crate::screens::overlays;
use crate::{Result, keys};

/// Nothing moves for this many ticks, so that a slip of the finger does not cost a record.
const GRACE: u32 = 12;
/// The speed starts at that of play, and rises by as much again at this interval in ticks.
const SPEED_UP_INTERVAL: u32 = 30;
const FASTEST: u32 = 20;
const TICKS_BETWEEN_SOUNDS: u32 = 9;

#[derive(Default)]
pub struct Rewind {
    /// Ticks since the key went down.
    held: u32,
    /// The game's ticks that have been undone.
    undone: u64,
    /// The game's ticks that are yet to be undone. Going back is slow, so it is done once a frame.
    owed: u64,
}

impl Rewind {
    /// How many of the game's ticks are undone in one of the host's.
    fn speed(&self) -> u32 {
        let moving = self.held.checked_sub(GRACE);
        moving.map_or(0, |ticks| FASTEST.min(1 + ticks / SPEED_UP_INTERVAL))
    }

    /// `left` is how many more ticks could be undone.
    pub fn draw(&self, canvas: &mut Canvas, left: u64) {
        let presence = ease::out(ease::progress(self.held, GRACE));
        overlays::draw_rewind(canvas, presence, self.undone, left);
    }
}

impl App {
    /// A script's `rewind`.
    pub fn rewind(&mut self, ticks: u64) -> Result<()> {
        self.services.play.rewind(ticks)
    }

    pub(super) fn tick_rewind(&mut self, events: &[Event]) {
        if events.contains(&Event::KeyUp(keys::REWIND)) {
            return self.end_rewind();
        }
        let depth = self.depth();
        let Some(Hold::Rewind(rewind)) = &mut self.hold else {
            return;
        };
        rewind.held = rewind.held.saturating_add(1);
        let step = u64::from(rewind.speed()).min(depth.saturating_sub(rewind.owed));
        rewind.owed += step;
        if step > 0 && rewind.held.is_multiple_of(TICKS_BETWEEN_SOUNDS) {
            let pitch = 1.0 + rewind.speed() as f32 / FASTEST as f32;
            self.feedback.sound_at_pitch("rewind", pitch);
        }
    }

    /// Takes the game back to where the held key has got.
    pub(super) fn catch_up_rewind(&mut self) {
        let depth = self.depth();
        let Some(Hold::Rewind(rewind)) = &mut self.hold else {
            return;
        };
        let ticks = std::mem::take(&mut rewind.owed).min(depth);
        rewind.undone += ticks;
        if let Err(problem) = self.services.play.rewind(ticks) {
            self.hold = None;
            self.feedback
                .warn(tr("not-rewound").with("problem", problem));
        }
    }

    pub(super) fn end_rewind(&mut self) {
        self.catch_up_rewind();
        let Some(Hold::Rewind(rewind)) = self.hold.take_if(|it| matches!(it, Hold::Rewind(_)))
        else {
            return;
        };
        if rewind.speed() == 0 {
            self.feedback
                .notice(tr("rewind-hint").with("key", keys::REWIND.legend()));
        }
        self.services.play.note_missed_input();
        if let Some(at) = self.stack.pointer() {
            self.input.push_first(Event::Pointer(at));
        }
    }

    fn depth(&self) -> u64 {
        self.services.play.session().map_or(0, |it| it.depth())
    }
}
