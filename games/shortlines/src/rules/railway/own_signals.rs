//! The signals that the player places, as opposed to the automatic ones.

use super::Railway;
use crate::rules::{Gate, Ground, Junction, Post, Refusal};

/// Signals divide sections, and only a long section can be damaged. The limit keeps the player from
/// shielding a whole network.
const MOST_SIGNALS: usize = 20;

impl Railway {
    pub fn is_placed(&self, post: Post) -> bool {
        self.placed.contains(&post)
    }

    pub fn signals_left(&self) -> usize {
        let limit = (self.figures.scenario.as_ref()).and_then(|it| it.most_signals);
        (limit.unwrap_or(MOST_SIGNALS)).saturating_sub(self.placed.len())
    }

    pub(super) fn check_placing(&self, gate: Gate) -> Result<(), Refusal> {
        self.check_signal_site(gate)?;
        match self.signals_left() {
            0 => Err(Refusal::NoSignalsLeft),
            _ => Ok(()),
        }
    }

    pub(super) fn check_signal_site(&self, gate: Gate) -> Result<(), Refusal> {
        let is_in_tunnel = |it: Gate| matches!(self.field.ground(it.cell), Ground::Tunnel(_));
        if !self.track.crosses(gate) {
            Err(Refusal::NoTrack)
        } else if self.is_by_crossing(gate) || self.plan.posts.contains(&Post::block(gate)) {
            Err(Refusal::SignalThere)
        } else if is_in_tunnel(gate) && is_in_tunnel(gate.across()) {
            Err(Refusal::SignalInTunnel)
        } else if self.trains.iter().any(|train| train.straddles(gate)) {
            Err(Refusal::UnderTrain)
        } else {
            Ok(())
        }
    }

    pub(super) fn check_removal(&self, post: Post) -> Result<(), Refusal> {
        match (self.is_placed(post), self.signal(post)) {
            (true, _) => Ok(()),
            (false, Ok(_)) => Err(Refusal::NotOwnSignal),
            (false, Err(refusal)) => Err(refusal),
        }
    }

    /// Removes the player's signals that have lost their track, or now adjoin a crossing.
    pub(super) fn drop_stray_signals(&mut self) {
        let stays = |it: &Post| self.track.crosses(it.gate()) && !self.is_by_crossing(it.gate());
        self.placed = self.placed.iter().copied().filter(stays).collect();
    }

    fn is_by_crossing(&self, gate: Gate) -> bool {
        let mut cells = [gate.cell, gate.across().cell].into_iter();
        cells.any(|cell| self.track.junction(cell) == Some(Junction::Crossing))
    }
}
