//! One level being played: commands and ticks in, events out.

use igroteka_sdk::prelude::*;

use super::chain::{Chain, Cleared};
use super::shot::{self, Shot};
use super::supply::Supply;
use super::{BALL_DIAMETER, Ball, Colour, Frog, Level};

const POINTS_PER_BALL: u32 = 10;
/// The warning begins when the foremost ball is this many seconds of travel from the end.
const WARNING_SECONDS: f32 = 12.0;

#[derive(Clone, Copy, Debug)]
pub enum Command {
    AimAt(Vec2),
    /// Clockwise, in radians.
    Turn(f32),
    Shoot,
    Cycle,
    Replace,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    Over,
    Reloading,
    Recharging,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Shot,
    Cycled,
    Replaced,
    Recharged,
    /// A shot joined the chain here, and cleared nothing.
    Stuck(Vec2),
    Cleared {
        colour: Colour,
        step: u32,
        points: u32,
        places: Vec<Vec2>,
    },
    Ended(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Outcome {
    Won { time_bonus: u32 },
    Lost,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Round {
    level: Level,
    rng: Rng,
    supply: Supply,
    chain: Chain,
    frog: Frog,
    shots: Vec<Shot>,
    score: u32,
    ticks: u32,
    outcome: Option<Outcome>,
}

impl Round {
    pub fn new(level: Level, mut rng: Rng) -> Self {
        let mut supply = Supply::deal(&level, &mut rng);
        let chain = Chain::laid_out(level.lead, level.speed, &mut supply);
        let frog = Frog::new(level.frog, || new_ball(&chain, &level, &mut rng));
        Self {
            level,
            rng,
            supply,
            chain,
            frog,
            shots: Vec::new(),
            score: 0,
            ticks: 0,
            outcome: None,
        }
    }

    /// A refused command changes nothing.
    pub fn command(&mut self, command: Command) -> Result<Option<Event>, Refusal> {
        if self.outcome.is_some() {
            return Err(Refusal::Over);
        }
        let frog = &mut self.frog;
        let new_ball = || new_ball(&self.chain, &self.level, &mut self.rng);
        match command {
            Command::AimAt(point) => frog.aim = (point - frog.at).normalize_or(frog.aim),
            Command::Turn(angle) => frog.aim = Vec2::from_angle(angle).rotate(frog.aim).normalize(),
            Command::Shoot => self.shots.push(frog.shoot(new_ball)?),
            Command::Cycle => frog.cycle(),
            Command::Replace => frog.replace(new_ball)?,
        }
        Ok(match command {
            Command::AimAt(_) | Command::Turn(_) => None,
            Command::Shoot => Some(Event::Shot),
            Command::Cycle => Some(Event::Cycled),
            Command::Replace => Some(Event::Replaced),
        })
    }

    pub fn tick(&mut self) -> Vec<Event> {
        if self.outcome.is_some() {
            return Vec::new();
        }
        self.ticks += 1;
        let mut events = Vec::from_iter((self.frog.recharge == 1).then_some(Event::Recharged));
        self.frog.tick();
        self.chain.advance(self.level.speed);
        self.chain.feed(self.level.speed, &mut self.supply);
        for shot in std::mem::take(&mut self.shots) {
            events.extend(self.fly(shot));
        }
        for combination in self.chain.close_gaps() {
            events.push(self.reward(combination));
        }
        events.extend(self.judge().map(Event::Ended));
        events
    }

    fn fly(&mut self, mut shot: Shot) -> Option<Event> {
        let track = &self.level.track;
        let contact = shot
            .contact(&self.chain, track)
            .filter(|it| it.distance <= shot::STRIDE);
        let Some(contact) = contact else {
            shot.at += shot.heading * shot::STRIDE;
            self.shots.extend((!shot.is_gone()).then_some(shot));
            return None;
        };
        let impact = shot.at + shot.heading * contact.distance;
        // Its place may be through a portal, and it must not slide there across the screen.
        let slide = |along| (impact - track.point(along)).clamp_length_max(2.0 * BALL_DIAMETER);
        let index = self
            .chain
            .take_in(shot.colour, contact.struck, contact.side, slide);
        Some(
            self.chain
                .clear_hit(index)
                .map_or(Event::Stuck(impact), |cleared| self.reward(cleared)),
        )
    }

    fn reward(
        &mut self,
        Cleared {
            colour,
            step,
            balls,
        }: Cleared,
    ) -> Event {
        let points = POINTS_PER_BALL * step * balls.len() as u32;
        self.score += points;
        let places = balls
            .iter()
            .map(|ball| ball.position(&self.level.track))
            .collect();
        Event::Cleared {
            colour,
            step,
            points,
            places,
        }
    }

    fn judge(&mut self) -> Option<Outcome> {
        let outcome = match self.balls().last() {
            Some(foremost) if foremost.along >= self.level.track.length() => Outcome::Lost,
            None if self.supply.left() == 0 => {
                let time_bonus = self.time_bonus();
                self.score += time_bonus;
                Outcome::Won { time_bonus }
            }
            _ => return None,
        };
        self.shots.clear();
        self.outcome = Some(outcome);
        self.outcome
    }

    /// The supply's own worth, halved for a win in the time that the whole supply takes to pass a
    /// point. It falls for ever, so that a faster win always scores more.
    fn time_bonus(&self) -> u32 {
        let par = self.level.supply as f32 * BALL_DIAMETER / self.level.speed;
        let worth = (POINTS_PER_BALL * self.level.supply) as f32;
        (worth * par / (par + self.ticks as f32 * TICK)).round() as u32
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    /// From the rearmost to the foremost.
    pub fn balls(&self) -> &[Ball] {
        self.chain.balls()
    }

    pub fn frog(&self) -> &Frog {
        &self.frog
    }

    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    pub fn supply_left(&self) -> usize {
        self.supply.left()
    }

    pub fn score(&self) -> u32 {
        self.score
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// How far a shot would fly from the frog's feet, if the chain stood still and it hit.
    pub fn range(&self) -> Option<f32> {
        Some(
            self.frog
                .next_shot()
                .contact(&self.chain, &self.level.track)?
                .distance,
        )
    }

    /// 0 while the chain is far from the end, rising to 1 as it arrives.
    pub fn danger(&self) -> f32 {
        (1.0 - self.track_left() / (WARNING_SECONDS * self.level.speed)).clamp(0.0, 1.0)
    }

    /// Until the chain arrives, if nothing stops it.
    pub fn seconds_left(&self) -> f32 {
        self.track_left() / self.level.speed
    }

    fn track_left(&self) -> f32 {
        let foremost = self.balls().last();
        foremost.map_or(f32::MAX, |ball| self.level.track.length() - ball.along)
    }
}

/// Copying a random ball gives each colour a chance equal to its share of the chain.
fn new_ball(chain: &Chain, level: &Level, rng: &mut Rng) -> Colour {
    match chain.balls().choose(rng) {
        Some(ball) => ball.colour,
        None => level.colours[rng.random_range(0..level.colours.len())],
    }
}

#[cfg(test)]
mod tests;
