//! Time running back while a key is held. The player sees pictures of the past, and the game itself
//! goes back only once, when the key is let go.

use std::time::Duration;

use igroteka_sdk::wire::Event;
use igroteka_sdk::{Canvas, Words, ease, tr};

use super::{App, Driver, Hold};
use crate::screens::overlays;
use crate::session::{PastPictures, Picture, Session, TickCosts};
use crate::{Result, keys};

/// Nothing moves for this many ticks, so that a slip of the finger does not cost a record.
const GRACE: u32 = 12;
/// The speed starts at that of play, and rises by as much again at this interval in ticks.
const SPEED_UP_INTERVAL: u32 = 30;
const FASTEST: u32 = 20;
/// The ticks that one frame undoes may have taken this long to play. Each is played again twice.
const PLAY_TIME_PER_FRAME: Duration = Duration::from_millis(6);
const TICKS_BETWEEN_SOUNDS: u32 = 9;

pub struct Rewind {
    /// The game's tick when the key went down.
    start: u64,
    position: Position,
    /// These limit the speed. A script's are empty, so that its rewind is the same on any computer.
    costs: TickCosts,
    pictures: PastPictures,
    /// The game at the position. `None` until that has moved.
    picture: Option<Picture>,
}

/// How far a rewind has got.
#[derive(Clone, Copy)]
struct Position {
    /// The host's ticks since the key went down, less those spent waiting for a picture.
    held: u32,
    /// The game's tick that is on the screen.
    tick: u64,
    /// The history reaches no further back than this tick.
    earliest: u64,
}

impl Position {
    /// How many of the game's ticks are undone in one of the host's.
    fn speed(self, costs: &TickCosts) -> u32 {
        let fastest = (costs.ticks_within(PLAY_TIME_PER_FRAME, self.tick)).clamp(1, FASTEST);
        let moving = self.held.checked_sub(GRACE);
        moving.map_or(0, |ticks| fastest.min(1 + ticks / SPEED_UP_INTERVAL))
    }

    /// The game's ticks that could still be undone.
    fn room(self) -> u64 {
        self.tick - self.earliest
    }

    /// The position after one more of the host's ticks.
    fn next(mut self, costs: &TickCosts) -> Self {
        self.held = self.held.saturating_add(1);
        self.tick -= self.room().min(self.speed(costs).into());
        self
    }

    /// Each of the game's ticks that will be shown if the key stays down.
    fn upcoming(self, costs: &TickCosts) -> impl Iterator<Item = u64> {
        std::iter::successors(Some(self), |it| (it.room() > 0).then(|| it.next(costs)))
            .map(|it| it.tick)
            .skip_while(move |&it| it == self.tick)
    }
}

impl Rewind {
    pub fn new(session: &Session, driver: Driver) -> Self {
        let tick = session.instance().ticks();
        Self {
            start: tick,
            position: Position {
                held: 0,
                tick,
                earliest: tick - session.depth(),
            },
            costs: match driver {
                Driver::Person => session.tick_costs().clone(),
                Driver::Script => TickCosts::default(),
            },
            pictures: PastPictures::of(session),
            picture: None,
        }
    }

    /// What to show in place of the game's present picture, once time has begun to run back.
    pub fn picture(&self) -> Option<&Picture> {
        self.picture.as_ref()
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let presence = ease::out(ease::progress(self.position.held, GRACE));
        let undone = self.start - self.position.tick;
        overlays::draw_rewind(canvas, presence, undone, self.position.room());
    }

    /// Returns whether time has run back. If a picture is late, a person's rewind slows down, so
    /// that no frame waits for it.
    fn tick(&mut self, session: &Session, driver: Driver) -> Result<bool> {
        self.pictures
            .order(session, self.position.upcoming(&self.costs));
        let next = self.position.next(&self.costs);
        if next.tick == self.position.tick {
            self.position = next;
            return Ok(false);
        }
        let picture = match driver {
            Driver::Person => self.pictures.take()?,
            Driver::Script => self.pictures.wait()?,
        };
        let has_moved = picture.is_some();
        if has_moved {
            (self.position, self.picture) = (next, picture);
        }
        Ok(has_moved)
    }
}

impl App {
    /// A script's `rewind`.
    pub fn rewind(&mut self, ticks: u64) -> Result<()> {
        self.end_rewind();
        self.services.play.rewind(ticks)
    }

    pub(super) fn tick_rewind(&mut self, events: &[Event]) {
        if events.contains(&Event::KeyUp(keys::REWIND)) {
            return self.end_rewind();
        }
        let (Some(Hold::Rewind(rewind)), Some(session)) =
            (&mut self.hold, self.services.play.session())
        else {
            return;
        };
        match rewind.tick(session, self.driver) {
            Ok(true) if rewind.position.held.is_multiple_of(TICKS_BETWEEN_SOUNDS) => {
                let pitch = 1.0 + rewind.position.speed(&rewind.costs) as f32 / FASTEST as f32;
                self.feedback.sound_at_pitch("rewind", pitch);
            }
            Ok(_) => {}
            Err(problem) => {
                self.catch_up_rewind();
                self.abandon_rewind(problem);
            }
        }
    }

    /// Takes the game itself back to the picture that a held key has reached.
    pub fn catch_up_rewind(&mut self) {
        let (Some(Hold::Rewind(rewind)), Some(session)) =
            (&self.hold, self.services.play.session())
        else {
            return;
        };
        let ticks = session.instance().ticks() - rewind.position.tick;
        if let Some(keyframe) = rewind.pictures.nearest_keyframe() {
            self.services.play.add_extra_keyframe(keyframe.clone());
        }
        if let Err(problem) = self.services.play.rewind(ticks) {
            self.abandon_rewind(problem);
        }
    }

    pub(super) fn end_rewind(&mut self) {
        self.catch_up_rewind();
        let Some(Hold::Rewind(rewind)) = &self.hold else {
            return;
        };
        if rewind.position.held < GRACE {
            self.feedback
                .notice(tr("rewind-hint").with("key", keys::REWIND.legend()));
        }
        self.return_to_play();
    }

    fn abandon_rewind(&mut self, problem: Words) {
        self.feedback
            .warn(tr("not-rewound").with("problem", problem));
        self.return_to_play();
    }

    fn return_to_play(&mut self) {
        self.hold = None;
        self.services.play.note_missed_input();
        if let Some(at) = self.stack.pointer() {
            self.input.push_first(Event::Pointer(at));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_speed_is_held_down_only_where_the_ticks_were_costly() {
        let mut costs = TickCosts::default();
        (600..1200).for_each(|tick| costs.add(tick, Duration::from_millis(2)));
        (1200..1800).for_each(|tick| costs.add(tick, Duration::from_millis(50)));
        let speeds = [300, 900, 1500, 2100].map(|tick| {
            let position = Position {
                held: 1000,
                tick,
                earliest: 0,
            };
            tick - position.next(&costs).tick
        });
        assert_eq!(speeds, [20, 3, 1, 20]);
    }
}
