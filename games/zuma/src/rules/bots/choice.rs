//! Choosing a shot: each line is tried with each of the frog's balls.

use igroteka_sdk::prelude::*;

use super::aiming::{Fan, Hit, LINE_ANGLE, Target};
use super::sight::{SeenBall, Sight, flight_time};
use super::skill::Skill;
use super::style::Intent;
use super::worth::{self, Slot};
use crate::rules::{BALL_DIAMETER, Coin, Colour, King, Round};

/// The index in the frog's queue of the ball that is next to be shot after 0, 1 and 2 cycles.
const AFTER_CYCLES: [usize; 3] = [0, 2, 1];
/// The widths of a gap that scores, measured between the centres of the balls on its two sides.
const GAP_WIDTH: std::ops::Range<f32> = 2.0 * BALL_DIAMETER..7.0 * BALL_DIAMETER;
/// A burst this near to the line from the frog to the king may uncover him.
const OPENING_WIDTH: f32 = 3.0 * BALL_DIAMETER;

/// What the bot's aim follows while the frog turns.
#[derive(Clone, Copy)]
pub enum Anchor {
    /// The ball with this id.
    Ball(u32),
    King,
    Ground,
}

#[derive(Clone, Copy)]
pub struct Choice {
    pub fan: usize,
    pub cycles: usize,
    pub anchor: Anchor,
    /// The offset from the anchor to the point to shoot at.
    pub offset: Vec2,
    /// The seconds that the turn and the clicks take.
    pub handling: f32,
    pub worth: f32,
    pub bursts: bool,
}

/// All that the bot knows when it chooses a shot.
pub struct Look<'a> {
    pub round: &'a Round,
    pub sight: &'a Sight,
    pub skill: Skill,
    pub intent: Intent,
    pub balls: Vec<SeenBall>,
    /// For each ball, whether the bot has overlooked it or already has a shot on its way there.
    pub is_ignored: Vec<bool>,
}

/// Where a ball is expected to be when a shot arrives, and its direction of travel.
struct Place {
    at: Vec2,
    heading: Vec2,
}

impl Look<'_> {
    /// The best shot, or `None` if there is nothing to shoot at.
    pub fn choose(&self, fans: &[Fan]) -> Option<Choice> {
        if (self.balls.iter()).all(|ball| self.sight.is_sheltered(ball.track, ball.along)) {
            return None;
        }
        let each = (fans.iter().enumerate()).filter_map(|(index, fan)| self.best_in(index, fan));
        each.max_by(|a, b| a.worth.total_cmp(&b.worth))
    }

    fn best_in(&self, fan_index: usize, fan: &Fan) -> Option<Choice> {
        let (frog, skill) = (self.round.frog(), self.skill);
        let places = Vec::from_iter(self.balls.iter().map(|ball| self.place(ball, fan)));
        let king = self.king(fan);
        let hits = self.hits(fan, &places, king);
        let worths = self.worths(fan, &hits, &places, king);
        let hop = if fan.holds(frog) {
            0.0
        } else {
            2.0 * skill.click
        };
        let facing = fan.index_of(fan.line_through(frog.at).from + frog.aim * 100.0);
        let facing = fan.wrap(facing.round() as i32);
        // A line's worth is averaged over the lines that the shot may stray to, weighted by nearness.
        let stray = 1 + (skill.scatter / LINE_ANGLE) as i32;
        let (mut best, mut most) = ((0, 0, 0.0), f32::MIN);
        for (index, own) in worths.iter().enumerate() {
            let turning = hop + skill.turning * fan.turn(facing, index);
            for (cycles, own) in own.iter().enumerate() {
                let handling = turning + cycles as f32 * skill.click;
                if own - worth::SECOND * handling <= most {
                    continue;
                }
                let mut sum = 0.0;
                for step in 1..stray + 1 {
                    let weight = (stray + 1 - step) as f32;
                    sum += weight * worths[fan.wrap(index as i32 - step)][cycles];
                    sum += weight * worths[fan.wrap(index as i32 + step)][cycles];
                }
                let mean = (sum + own * (stray + 1) as f32) / (stray + 1).pow(2) as f32;
                let worth = mean.min(*own) - worth::SECOND * handling;
                if worth > most {
                    (best, most) = ((index, cycles, handling), worth);
                }
            }
        }
        let (index, cycles, handling) = best;
        let index = middle_of_equals(fan, index, |it| worths[it][cycles] == worths[index][cycles]);
        let (anchor, at) = match hits[index].target {
            Target::Ball(ball) => (Anchor::Ball(self.balls[ball].id), places[ball].as_ref()?.at),
            Target::King => (Anchor::King, king?),
            Target::Coin | Target::Nothing => (Anchor::Ground, Vec2::ZERO),
        };
        let line = fan.lines[index];
        let distance = hits[index].distance.min(SCREEN.width) + BALL_DIAMETER;
        Some(Choice {
            fan: fan_index,
            cycles,
            anchor,
            offset: line.from + line.heading * distance - at,
            handling,
            worth: most,
            bursts: worths[index][cycles] >= worth::LEAST_BURST,
        })
    }

    /// Where a shot would meet the ball, or `None` if the ball will be sheltered by then.
    fn place(&self, ball: &SeenBall, fan: &Fan) -> Option<Place> {
        let track = self.round.level().track(ball.track);
        let along = ball.along + ball.speed * self.delay(fan, track.point(ball.along));
        (!self.sight.is_sheltered(ball.track, along)).then(|| Place {
            at: track.point(along),
            heading: track.heading(along),
        })
    }

    fn king(&self, fan: &Fan) -> Option<Vec2> {
        let delay = self.delay(fan, self.round.king()?.at());
        self.sight.king_after(self.round, delay)
    }

    /// The seconds until a shot would reach a point, after a turn of a radian.
    fn delay(&self, fan: &Fan, point: Vec2) -> f32 {
        let flight = flight_time(self.round, fan.line_through(point).from, point);
        self.skill.turning + self.skill.reaction + flight
    }

    fn hits(&self, fan: &Fan, places: &[Option<Place>], king: Option<Vec2>) -> Vec<Hit> {
        let mut hits = vec![Hit::NOTHING; fan.lines.len()];
        for (index, place) in places.iter().enumerate() {
            if let Some(place) = place {
                fan.block(
                    &mut hits,
                    Target::Ball(index),
                    place.at,
                    BALL_DIAMETER / 2.0,
                );
            }
        }
        if let Some(coin) = self.round.coin() {
            fan.block(&mut hits, Target::Coin, coin.at, Coin::RADIUS);
        }
        if let Some(king) = king {
            fan.block(&mut hits, Target::King, king, King::RADIUS);
        }
        for index in 1..places.len() {
            if let [Some(rear), Some(front)] = &places[index - 1..=index]
                && self.balls[index - 1].track == self.balls[index].track
                && GAP_WIDTH.contains(&rear.at.distance(front.at))
            {
                fan.count_gap(&mut hits, rear.at, front.at);
            }
        }
        hits
    }

    /// For each line, the worth of a shot after 0, 1 and 2 cycles.
    fn worths(
        &self,
        fan: &Fan,
        hits: &[Hit],
        places: &[Option<Place>],
        king: Option<Vec2>,
    ) -> Vec<[f32; 3]> {
        let colours = AFTER_CYCLES.map(|index| self.round.frog().queue[index]);
        let is_king_awake = (self.round.king())
            .is_some_and(|it| it.dazed as f32 * TICK < self.skill.reaction + 0.3);
        let mut worths: Vec<[f32; 3]> = Vec::with_capacity(hits.len());
        let mut previous = None;
        for (line, hit) in fan.lines.iter().zip(hits) {
            let entry = match hit.target {
                Target::Ball(index) => places[index].as_ref().map(|place| {
                    let touch = line.from + line.heading * hit.distance - place.at;
                    (index, touch.dot(place.heading) > 0.0, hit.gaps)
                }),
                _ => None,
            };
            worths.push(match (hit.target, entry) {
                (_, Some(_)) if entry == previous => worths[worths.len() - 1],
                (_, Some((index, is_ahead, gaps))) => {
                    let covers_king = king.is_some_and(|king| {
                        (king - line.from).perp_dot(line.heading).abs() < OPENING_WIDTH
                    });
                    let bonus = self.urgency(&self.balls[index])
                        + self.skill.bonus_weight * worth::GAP * gaps as f32
                        + if covers_king { worth::OPENING } else { 0.0 };
                    let slot = Slot::new(&self.balls, index, is_ahead);
                    colours.map(|colour| self.worth_of(slot, colour, bonus))
                }
                (Target::Coin, _) => {
                    [self.skill.bonus_weight * worth::COIN * (1.0 - self.round.danger()); 3]
                }
                (Target::King, _) if is_king_awake => [worth::KING; 3],
                _ => [worth::MISS; 3],
            });
            previous = entry;
        }
        worths
    }

    fn worth_of(&self, slot: Slot, colour: Colour, bonus: f32) -> f32 {
        match slot.run(&self.balls, colour) {
            Some(run) if !self.is_ignored[run.start] => worth::of_joining(
                &self.balls,
                run,
                self.intent,
                self.skill.bonus_weight,
                bonus,
            ),
            _ => slot.litter(&self.balls, self.intent),
        }
    }

    /// Balls that are farther along matter more, and more still on a track that is in danger.
    fn urgency(&self, ball: &SeenBall) -> f32 {
        let share = ball.along / self.round.level().track(ball.track).length();
        worth::RESCUE * share * (0.25 + 0.75 * self.round.danger_on(ball.track))
    }
}

/// The middle one of the neighbouring lines that are as good as this one.
fn middle_of_equals(fan: &Fan, index: usize, is_equal: impl Fn(usize) -> bool) -> usize {
    const FARTHEST: i32 = 12;
    let count = |way: i32| {
        let steps = (1..=FARTHEST).map(|step| fan.wrap(index as i32 + way * step));
        steps.take_while(|&it| is_equal(it)).count() as i32
    };
    fan.wrap(index as i32 + (count(1) - count(-1)) / 2)
}
