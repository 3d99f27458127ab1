//! Time running back while a key is held.

use igroteka_sdk::canvas::Align;
use igroteka_sdk::wire::Event;
use igroteka_sdk::{Canvas, Key, Rect, SCREEN, Vec2, ease, tr, vec2};

use super::{App, Host};
use crate::Result;
use crate::replay::SegmentCause;
use crate::screens::{QUIET, THEME, minutes_and_seconds};

/// Nothing moves for this long, so that a slip of the finger does not cost a record.
const GRACE: u32 = 12;
/// The pace starts at that of play, and gains as much again in each such stretch.
const QUICKENING: u32 = 30;
const FASTEST: u32 = 20;
const TICKS_BETWEEN_SOUNDS: u32 = 9;

const PANEL: Rect = Rect::around(SCREEN.at_bottom(84.0), vec2(480.0, 104.0));
const ICON: Vec2 = PANEL.at_left(50.0);
const TEXT: Rect = PANEL.part(Rect::new(96.0, 14.0, 360.0, 32.0));
const RAIL: Rect = PANEL.part(Rect::new(99.0, 81.0, 354.0, 6.0));
const EDGE: f32 = 5.0;

#[derive(Default)]
pub struct Rewind {
    /// Ticks since the key went down.
    held: u32,
    /// The game's ticks that have been undone.
    gone: u64,
    /// Those that are yet to be. Going back is work, so it is done once for each frame.
    owed: u64,
}

impl Rewind {
    pub const KEY: Key = Key::F7;

    fn pace(&self) -> u32 {
        let moving = self.held.checked_sub(GRACE);
        moving.map_or(0, |ticks| FASTEST.min(1 + ticks / QUICKENING))
    }

    /// `left` is how much further it could go.
    pub fn draw(&self, left: u64, canvas: &mut Canvas) {
        let presence = ease::out(ease::progress(self.held, GRACE));
        canvas.group(Vec2::ZERO, presence, draw_frame);
        canvas.group(Vec2::Y * 24.0 * (1.0 - presence), presence, |canvas| {
            THEME.draw_panel(canvas, PANEL);
            canvas.sprite("rewind", ICON);
            let title = tr(if left > 0 {
                "rewinding"
            } else {
                "rewind-no-further"
            });
            let title = canvas.text(title, TEXT.at_left(0.0)).align(Align::Left);
            title.size(24.0).bold().fit(0.75 * TEXT.width);
            let time = format!("−{}", minutes_and_seconds(self.gone));
            let time = canvas.text(time, TEXT.at_right(0.0)).align(Align::Right);
            time.size(24.0).bold().colour(THEME.accent);
            let warning = canvas.text(tr("rewound-no-record"), TEXT.at_left(0.0) + Vec2::Y * 29.0);
            warning
                .align(Align::Left)
                .size(16.0)
                .colour(QUIET)
                .fit(TEXT.width);

            let (start, end) = (RAIL.at_left(0.0), RAIL.at_right(0.0));
            let now = start.lerp(end, left as f32 / (left + self.gone).max(1) as f32);
            canvas.line([start, end], RAIL.height, THEME.edge);
            canvas.line([start, now.round()], RAIL.height, THEME.accent);
        });
    }
}

/// Four bars, since one outline would be blended over the whole screen.
fn draw_frame(canvas: &mut Canvas) {
    let (across, down) = (vec2(SCREEN.width, EDGE), vec2(EDGE, SCREEN.height));
    for (centre, size) in [
        (SCREEN.at_top(EDGE / 2.0), across),
        (SCREEN.at_bottom(EDGE / 2.0), across),
        (SCREEN.at_left(EDGE / 2.0), down),
        (SCREEN.at_right(EDGE / 2.0), down),
    ] {
        canvas.rect(Rect::around(centre, size)).fill(THEME.accent);
    }
}

impl Host {
    pub fn rewind(&mut self, ticks: u64) -> Result<()> {
        let session = self.session.as_mut().ok_or_else(|| tr("no-game"))?;
        if ticks > session.depth() {
            return Err(tr("rewind-too-far").with("count", session.depth()));
        }
        if ticks > 0 {
            self.recorder.checkpoint(session.instance());
            session.rewind(ticks)?;
            self.recorder.cut(SegmentCause::Rewind);
        }
        Ok(())
    }

    /// How many ticks the running game can go back.
    pub fn depth(&self) -> u64 {
        self.session.as_ref().map_or(0, |session| session.depth())
    }
}

impl App {
    pub(super) fn tick_rewind(&mut self, events: &[Event]) {
        if events.contains(&Event::KeyUp(Rewind::KEY)) {
            return self.end_rewind();
        }
        let Some(rewind) = &mut self.rewind else {
            return;
        };
        rewind.held = rewind.held.saturating_add(1);
        let step = u64::from(rewind.pace()).min(self.host.depth().saturating_sub(rewind.owed));
        rewind.owed += step;
        if step > 0 && rewind.held.is_multiple_of(TICKS_BETWEEN_SOUNDS) {
            let pitch = 1.0 + rewind.pace() as f32 / FASTEST as f32;
            self.host
                .cue_from(&self.host.pack.clone(), "rewind".into(), pitch);
        }
    }

    /// Takes the game to where the held key has got.
    pub(super) fn follow_rewind(&mut self) {
        let Some(rewind) = &mut self.rewind else {
            return;
        };
        let ticks = std::mem::take(&mut rewind.owed).min(self.host.depth());
        rewind.gone += ticks;
        if let Err(problem) = self.host.rewind(ticks) {
            self.rewind = None;
            self.host.warn(tr("not-rewound").with("problem", problem));
        }
    }

    pub(super) fn end_rewind(&mut self) {
        self.follow_rewind();
        let Some(rewind) = self.rewind.take() else {
            return;
        };
        if rewind.pace() == 0 {
            self.host.notices.show(tr("rewind-hint"));
        }
        // The game has missed what the player's hands did meanwhile.
        self.host
            .session
            .iter_mut()
            .for_each(|session| session.let_go());
        if let Some(at) = self.stack.pointer() {
            self.input.push_first(Event::Pointer(at));
        }
    }
}
