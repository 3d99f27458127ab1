//! Power-ups and coins: when they appear, and how long they last.
//!
//! They come with balls cleared and not with time, so that stalling brings no more of them.

use igroteka_sdk::addon::Addon;
use igroteka_sdk::prelude::*;
use igroteka_sdk::rand::seq::IteratorRandom as _;

use super::Round;
use crate::rules::ball::Charge;
use crate::rules::{Ball, Boost, Coin, Event, Mode, Powers, Track};

impl Round {
    pub fn coin(&self) -> Option<&Coin> {
        self.coin.as_ref()
    }

    pub fn is_accurate(&self) -> bool {
        self.accuracy.is_some()
    }

    /// The effect that is changing the chains' speed, if any.
    pub fn pace(&self) -> Option<&Boost> {
        self.pace.as_ref().map(|(_, boost)| boost)
    }

    /// The timed effects that are active.
    pub fn boosts(&self) -> impl Iterator<Item = &Boost> {
        self.pace().into_iter().chain(&self.accuracy)
    }

    /// Reconnects to the add-ons after a load.
    pub fn resume(&mut self, installed: &[Addon]) {
        self.powers.resume(installed);
    }

    /// Tells the player of each add-on that has failed, once.
    pub fn tell_faults(&mut self, effects: &mut Effects) {
        self.powers.roster.tell_faults(effects);
    }

    /// The ids of the installed add-ons that a save of this round needs.
    pub fn needs(&self) -> Vec<String> {
        let on_balls = self
            .balls()
            .filter_map(|(_, it)| Some(&it.power.as_ref()?.id));
        self.powers.needs(&Vec::from_iter(on_balls))
    }

    pub(super) fn age_bonuses(&mut self) {
        self.pace
            .take_if(|(_, boost)| runs_out(&mut boost.ticks_left));
        self.accuracy.take_if(|it| runs_out(&mut it.ticks_left));
        self.coin.take_if(|coin| runs_out(&mut coin.ticks_left));
        for conveyor in &mut self.conveyors {
            for ball in conveyor.chain.balls_mut() {
                ball.power.take_if(|it| runs_out(&mut it.ticks_left));
            }
        }
    }

    /// Adds any power-up or coin that is due. `before` is the count of cleared balls before this tick.
    pub(super) fn offer_bonuses(&mut self, before: u32, events: &mut Vec<Event>) {
        if self.mode == Mode::Classic {
            return;
        }
        let [is_power_due, is_coin_due] =
            [Powers::EVERY, Coin::EVERY].map(|every| self.cleared / every > before / every);
        if is_power_due {
            events.extend(self.add_power_up());
        }
        if is_coin_due && self.coin.is_none() {
            let foremost = self.conveyors[0].chain.balls().last();
            self.coin = foremost.and_then(|it| Coin::place(&self.level, it.along, &mut self.rng));
            events.extend(self.coin.as_ref().map(|coin| Event::CoinAppeared(coin.at)));
        }
    }

    fn add_power_up(&mut self) -> Option<Event> {
        let chains = self.conveyors.iter_mut().zip(self.level.tracks());
        let balls = chains.flat_map(|(conveyor, track)| {
            (conveyor.chain.balls_mut().iter_mut()).map(move |ball| (track, ball))
        });
        let is_free = |(track, ball): &(&Track, &mut Ball)| {
            ball.power.is_none() && !ball.is_iced && !track.is_sheltered(ball.along)
        };
        let (track, ball) = balls.filter(is_free).choose(&mut self.rng)?;
        let id = self.powers.choose(&mut self.rng)?;
        ball.power = Some(Charge {
            id: id.clone(),
            ticks_left: Powers::LIFE,
        });
        Some(Event::PowerAppeared(id, ball.position(track)))
    }
}

fn runs_out(ticks_left: &mut u32) -> bool {
    *ticks_left = ticks_left.saturating_sub(1);
    *ticks_left == 0
}
