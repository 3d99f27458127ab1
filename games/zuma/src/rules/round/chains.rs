//! What drives a round's chains: the supply, rushes, eruptions and ranks.

use igroteka_sdk::prelude::*;

use super::{Round, palette};
use crate::rules::conveyor::Conveyor;
use crate::rules::supply::Supply;
use crate::rules::{BALL_DIAMETER, Ball, Event, Level, Mode, Rank};

/// An endless supply is generated this many balls at a time.
const REFILL: u32 = 20;
/// In balls. At a high rank a longer rush would be a punishment for clearing the track.
const LONGEST_ENDLESS_RUSH: u32 = 12;
const ERUPTION: f32 = 4.0 * BALL_DIAMETER;
const RUMBLE_TICKS: u32 = 2 * TICKS_PER_SECOND;

/// Makes each track's conveyor. The `lead` balls start on the track in the classic mode, and rush
/// in from the first tick in the others.
pub fn start(level: &Level, mode: Mode, rng: &mut Rng) -> Vec<Conveyor> {
    let tracks = level.tracks().count() as u32;
    let conveyor = |track: u32| {
        let count = match mode {
            Mode::Endless => REFILL,
            Mode::Classic | Mode::Adventure(_) => (level.supply - track).div_ceil(tracks),
        };
        let supply = Supply::deal(count, palette(level, mode, 0), level.repeat, rng);
        let mut conveyor = Conveyor::new(track as usize, supply);
        if mode == Mode::Classic {
            (conveyor.chain).lay_out(level.lead, level.speed, &mut conveyor.supply);
            (conveyor.chain.balls_mut().iter_mut()).for_each(|ball| roll_for_ice(ball, level, rng));
        }
        conveyor
    };
    (0..tracks).map(conveyor).collect()
}

fn roll_for_ice(ball: &mut Ball, level: &Level, rng: &mut Rng) {
    ball.is_iced = level.ice > 0.0 && rng.random_bool(level.ice.into());
}

impl Round {
    pub(super) fn move_chains(&mut self, events: &mut Vec<Event>) {
        if self.mode == Mode::Endless && self.ticks.is_multiple_of(Rank::TICKS) {
            events.push(Event::Promoted(Rank::after(self.ticks)));
        }
        self.erupt(events);
        self.refill();
        let (speed, can_slide) = (self.speed(), self.mode != Mode::Classic);
        let hurries = can_slide && self.has_endless_supply();
        let lead = match self.mode {
            Mode::Endless => self.level.lead.min(LONGEST_ENDLESS_RUSH),
            Mode::Classic | Mode::Adventure(_) => self.level.lead,
        };
        for (conveyor, track) in self.conveyors.iter_mut().zip(self.level.tracks()) {
            if can_slide && conveyor.rush_if_bare(lead, track) {
                events.push(Event::Rushed);
            }
            // Keeps the chain long, so that hitting the king needs a gap and Endless never runs dry.
            if hurries {
                conveyor.keep_up(lead, track);
            }
            if let Some(entered) = conveyor.advance(speed) {
                roll_for_ice(entered, &self.level, &mut self.rng);
            }
            if can_slide {
                conveyor.chain.recoil();
                let meetings = conveyor.chain.snap().into_iter();
                events.extend(meetings.map(|along| Event::Snapped(track.point(along))));
            }
        }
    }

    /// Throws every chain forwards, or back by a negative distance.
    pub(super) fn push(&mut self, distance: f32) {
        for conveyor in self.conveyors.iter_mut().filter(|it| !it.is_finished()) {
            match distance < 0.0 {
                true => conveyor.chain.knock_back(-distance),
                false => conveyor.rush += distance,
            }
        }
    }

    /// The ticks until the next eruption, or `None` outside the warning that comes before it.
    pub fn ticks_to_eruption(&self) -> Option<u32> {
        let period = self
            .level
            .eruptions?
            .max(1)
            .saturating_mul(TICKS_PER_SECOND);
        Some(period - 1 - self.ticks.checked_sub(1)? % period).filter(|&it| it <= RUMBLE_TICKS)
    }

    fn erupt(&mut self, events: &mut Vec<Event>) {
        match self.ticks_to_eruption() {
            Some(RUMBLE_TICKS) => events.push(Event::Rumbled),
            Some(0) => {
                self.push(ERUPTION);
                events.push(Event::Erupted);
            }
            _ => {}
        }
    }

    fn has_endless_supply(&self) -> bool {
        self.mode == Mode::Endless || self.king.is_some()
    }

    fn refill(&mut self) {
        if !self.has_endless_supply() {
            return;
        }
        let colours = palette(&self.level, self.mode, self.ticks);
        for conveyor in self.conveyors.iter_mut().filter(|it| it.supply.left() == 0) {
            conveyor.supply = Supply::deal(REFILL, colours, self.level.repeat, &mut self.rng);
            conveyor.is_in_overtime = self.king.is_some();
        }
    }
}
