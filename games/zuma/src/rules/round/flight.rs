//! What a shot meets on its way: a ball, the coin, the king, or nothing.

use super::Round;
use crate::rules::shot::{Contact, Shot};
use crate::rules::{BALL_DIAMETER, Coin, Event, King, Score};

enum Target {
    /// A ball on the track with this index.
    Ball(usize, Contact),
    Coin,
    King,
}

impl Round {
    /// How far the next shot would fly if everything stood still, or `None` if it would miss.
    pub fn range(&self) -> Option<f32> {
        let (distance, _) = self.first_target(&self.frog.next_shot())?;
        Some(distance)
    }

    fn first_target(&self, shot: &Shot) -> Option<(f32, Target)> {
        let balls = (self.conveyors.iter().enumerate()).filter_map(|(track, conveyor)| {
            let contact = shot.contact(&conveyor.chain, self.level.track(track))?;
            Some((contact.distance, Target::Ball(track, contact)))
        });
        let coin = (self.coin.as_ref())
            .and_then(|it| Some((shot.distance_to_touch(it.at, Coin::RADIUS)?, Target::Coin)));
        let king = (self.king.as_ref())
            .and_then(|it| Some((shot.distance_to_touch(it.at(), King::RADIUS)?, Target::King)));
        (balls.chain(coin).chain(king)).min_by(|a, b| a.0.total_cmp(&b.0))
    }

    /// Moves a shot by one tick.
    pub(super) fn fly(&mut self, mut shot: Shot, events: &mut Vec<Event>) {
        let reached = self.first_target(&shot).filter(|it| it.0 <= shot.stride());
        let distance = reached.as_ref().map_or(shot.stride(), |it| it.0);
        for (conveyor, track) in self.conveyors.iter().zip(self.level.tracks()) {
            shot.gaps += shot.gaps_within(distance, &conveyor.chain, track);
        }
        shot.at += shot.heading * distance;
        match reached {
            Some((_, Target::Ball(track, contact))) => self.join(&shot, track, contact, events),
            Some((_, Target::Coin)) => {
                self.score.coins += Score::COIN;
                events.extend(self.coin.take().map(|coin| Event::CoinTaken(coin.at)));
            }
            Some((_, Target::King)) => self.hit_king(&shot, events),
            None if shot.is_gone() => self.score.streak = 0,
            None => self.shots.push(shot),
        }
    }

    fn join(&mut self, shot: &Shot, track: usize, contact: Contact, events: &mut Vec<Event>) {
        let (chain, curve) = (&mut self.conveyors[track].chain, self.level.track(track));
        let Contact { struck, side, .. } = shot.steer(contact, chain);
        // The ball's place may be beyond a portal, and it must not slide there across the screen.
        let slide = |along| (shot.at - curve.point(along)).clamp_length_max(2.0 * BALL_DIAMETER);
        let index = chain.insert_shot(shot.colour, struck, side, slide);
        match chain.clear_hit(index) {
            Some(cleared) => self.reward(track, cleared, Some(shot), events),
            None => {
                self.score.streak = 0;
                events.push(Event::Stuck(shot.at));
            }
        }
    }

    fn hit_king(&mut self, shot: &Shot, events: &mut Vec<Event>) {
        if self.king.as_mut().is_some_and(King::take_hit) {
            self.push(King::RAGE);
            events.push(Event::KingHit(shot.at));
        } else {
            events.push(Event::Stuck(shot.at));
        }
    }
}
