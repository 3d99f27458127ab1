//! Exercises an add-on's power-up for `igroteka check`.

use igroteka_sdk::addon::Addon;
use igroteka_sdk::prelude::*;
use zuma_addon::Call;

use super::Round;
use crate::rules::ball::Charge;
use crate::rules::{Colour, Difficulty, Level, Mode, PowerId, Powers, STAGES, STAGES_PER_LAND};

/// The ticks for which a stage runs before a power-up is tried in it, to give chains from a ball or
/// two to a long one.
const WAITS: [u32; 3] = [1, 10, 5 * TICKS_PER_SECOND];

impl Round {
    /// Returns a round in which every ball has one of the add-ons' power-ups, to be played in the
    /// window. Fails at an add-on's first fault, or if it never does anything.
    pub fn trial(installed: &[Addon], rng: &mut Rng) -> Result<Self, Words> {
        let mut start = |level: &Level, ticks| {
            let mode = Mode::Adventure(Difficulty::Normal);
            let mut round = Self::new(level.clone(), mode, installed, Rng::from_rng(rng));
            (0..ticks).for_each(|_| _ = round.tick());
            round
        };
        let mut two_colours = STAGES[0].level.clone();
        two_colours.colours = vec![Colour::Red, Colour::Blue];
        let mut shown = start(&two_colours, WAITS[2]);
        shown.expect_no_fault()?;
        let under_trial =
            Vec::from_iter(shown.powers.ids().filter(|it| !it.is_built_in()).cloned());
        for power in &under_trial {
            let mut has_acted = false;
            for stage in STAGES.iter().step_by(STAGES_PER_LAND) {
                for ticks in WAITS {
                    has_acted |= start(&stage.level, ticks).fire_from_every_ball(power)?;
                }
            }
            if !has_acted {
                return Err(tr("trial-never-acted").with("id", power.0.as_str()));
            }
        }
        let balls = shown.conveyors[0].chain.balls_mut();
        for (ball, id) in balls.iter_mut().zip(under_trial.into_iter().cycle()) {
            let ticks_left = Powers::LIFE;
            ball.power = Some(Charge { id, ticks_left });
        }
        Ok(shown)
    }

    /// Fires the power-up from each ball in turn, without carrying out its deeds. Returns whether
    /// it asked for any.
    fn fire_from_every_ball(&mut self, power: &PowerId) -> Result<bool, Words> {
        let (whole, mut has_acted) = (self.field(), false);
        for index in 0..whole.balls.len() {
            let mut field = whole.clone();
            let ball = field.balls.remove(index);
            has_acted |= !self.powers.fire(power, &Call { ball, field }).is_empty();
        }
        self.expect_no_fault().map(|()| has_acted)
    }

    fn expect_no_fault(&self) -> Result<(), Words> {
        (self.powers.roster.faults().next()).map_or(Ok(()), |(_, fault)| Err(fault))
    }
}
