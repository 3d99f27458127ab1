//! What follows a burst: its points, and the deeds of the power-ups that were in it.

use std::collections::{BTreeSet, VecDeque};

use zuma_addon::{Call, Deed, Field};

use super::Round;
use crate::rules::chain::Cleared;
use crate::rules::shot::Shot;
use crate::rules::{Ball, Boost, Burst, Event, PowerId};

impl Round {
    pub(super) fn close_gaps(&mut self, events: &mut Vec<Event>) {
        for track in 0..self.conveyors.len() {
            for combination in self.conveyors[track].chain.close_gaps() {
                self.reward(track, combination, None, events);
            }
        }
    }

    /// Scores a burst and fires the power-ups in it, which may cause more bursts. `shot` is the
    /// shot that made the first burst, if any did.
    pub(super) fn reward(
        &mut self,
        track: usize,
        cleared: Cleared,
        mut shot: Option<&Shot>,
        events: &mut Vec<Event>,
    ) {
        let mut bursts = VecDeque::from([(track, cleared)]);
        while let Some((track, cleared)) = bursts.pop_front() {
            self.score_burst(track, &cleared, shot.take(), events);
            for ball in &cleared.balls {
                if let Some(charge) = &ball.power {
                    let picked = self.fire(&charge.id, self.describe(track, ball), events);
                    let is_picked = |_, ball: &Ball| picked.contains(&ball.id);
                    let chains = self
                        .conveyors
                        .iter_mut()
                        .map(|conveyor| &mut conveyor.chain);
                    bursts.extend((chains.map(|it| it.burst(cleared.step, is_picked))).enumerate());
                }
            }
        }
    }

    fn score_burst(
        &mut self,
        track: usize,
        cleared: &Cleared,
        shot: Option<&Shot>,
        events: &mut Vec<Event>,
    ) {
        let place = |ball: &Ball| ball.position(self.level.track(track));
        events.extend(cleared.cracked.iter().map(|it| Event::Cracked(place(it))));
        let Some(foremost) = cleared.balls.last() else {
            return;
        };
        // A burst of only worthless balls neither lengthens a streak nor ends it.
        let shot = shot.filter(|_| cleared.scoring_balls() > 0);
        let gaps = shot.map_or(0, |shot| shot.gaps);
        self.score.streak += u32::from(shot.is_some());
        self.cleared += cleared.scoring_balls();
        self.last_burst = (track, foremost.along.max(0.0));
        events.push(Event::Cleared(Burst {
            balls: Vec::from_iter(cleared.balls.iter().map(|it| (place(it), it.colour))),
            step: cleared.step,
            streak: shot.map_or(0, |_| self.score.streak),
            gaps,
            points: self
                .score
                .add_burst(cleared.scoring_balls(), cleared.step, gaps),
        }));
    }

    /// Carries out a power-up's deeds, except for bursts. Returns the ids of the balls to burst.
    fn fire(
        &mut self,
        power: &PowerId,
        ball: zuma_addon::Ball,
        events: &mut Vec<Event>,
    ) -> BTreeSet<u32> {
        events.push(Event::PowerFired(power.clone(), ball.at));
        let (mut picked, field) = (BTreeSet::new(), self.field());
        for deed in self.powers.fire(power, &Call { ball, field }) {
            match deed {
                Deed::Burst(ball) => _ = picked.insert(ball),
                Deed::Paint { ball, colour } => {
                    for (conveyor, track) in self.conveyors.iter_mut().zip(self.level.tracks()) {
                        if let Some(ball) = conveyor
                            .chain
                            .balls_mut()
                            .iter_mut()
                            .find(|it| it.id == ball)
                        {
                            ball.colour = colour;
                            events.push(Event::Painted(ball.position(track), colour));
                        }
                    }
                }
                Deed::Push(distance) => self.push(distance),
                Deed::Pace { percent, lasts } => {
                    self.pace = Some((percent, Boost::new(power, lasts)))
                }
                Deed::Accuracy { lasts } => self.accuracy = Some(Boost::new(power, lasts)),
                Deed::Show { sprite, at } => events.push(Event::Shown(power.sprite(&sprite), at)),
            }
        }
        picked
    }

    /// The round as a power-up sees it.
    pub(super) fn field(&self) -> Field {
        let balls = self
            .conveyors
            .iter()
            .enumerate()
            .flat_map(|(track, conveyor)| {
                let entered = conveyor
                    .chain
                    .balls()
                    .iter()
                    .filter(|ball| ball.along >= 0.0);
                entered.map(move |ball| self.describe(track, ball))
            });
        Field {
            balls: balls.collect(),
            frog: self.frog.at,
        }
    }

    fn describe(&self, track: usize, ball: &Ball) -> zuma_addon::Ball {
        let curve = self.level.track(track);
        zuma_addon::Ball {
            id: ball.id,
            colour: ball.colour,
            at: ball.position(curve),
            track,
            along: ball.along,
            left: curve.length() - ball.along,
            is_iced: ball.is_iced,
        }
    }

    /// Bursts and scores every ball that is left at a win. Only a win over the king leaves any.
    pub(super) fn burst_leftovers(&mut self, events: &mut Vec<Event>) {
        let before = self.score.total();
        let mut balls = Vec::new();
        for (index, conveyor) in self.conveyors.iter_mut().enumerate() {
            (conveyor.chain.balls_mut().iter_mut()).for_each(|ball| ball.is_iced = false);
            let cleared = conveyor.chain.burst(1, |_, _| true);
            let waiting = std::mem::take(&mut conveyor.supply).left();
            let waiting = if conveyor.is_in_overtime {
                0
            } else {
                waiting as u32
            };
            self.score.add_leftovers(cleared.scoring_balls() + waiting);
            if let Some(foremost) = cleared.balls.last() {
                self.last_burst = (index, foremost.along.max(0.0));
            }
            let track = self.level.track(index);
            balls.extend(
                cleared
                    .balls
                    .iter()
                    .map(|it| (it.position(track), it.colour)),
            );
        }
        if !balls.is_empty() {
            events.push(Event::Cleared(Burst {
                balls,
                step: 1,
                streak: 0,
                gaps: 0,
                points: self.score.total() - before,
            }));
        }
    }
}
