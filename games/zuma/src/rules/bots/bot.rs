//! A bot's routine: choose a target, turn to it, take a last look, and shoot a reaction time later.

use std::f32::consts::TAU;

use igroteka_sdk::prelude::*;

use super::aiming::{Fan, RAIL_PER_RADIAN};
use super::choice::{Anchor, Choice, Look};
use super::sight::{SeenBall, Sight, flight_time};
use super::skill::Skill;
use super::style::{Intent, Style};
use super::worth::run_around;
use crate::rules::{BALL_DIAMETER, Command, Round};

/// The seconds that the frog needs between shots.
const RELOAD: f32 = 0.2;
/// The seconds after which a bot that holds fire looks again.
const RECHECK: f32 = 0.1;

#[derive(Clone, Copy)]
enum Step {
    Choose,
    LastLook(Choice),
    /// Shoot at this point.
    Shoot(Choice, Vec2),
}

/// A shot that the bot knows to be on its way to a ball.
struct ShotInFlight {
    ball: u32,
    bursts: bool,
    lands: u32,
}

pub struct Bot {
    skill: Skill,
    style: Style,
    rng: Rng,
    sight: Sight,
    fans: Vec<Fan>,
    step: Step,
    /// The tick of the next step.
    due: u32,
    shots_in_flight: Vec<ShotInFlight>,
    pub shots: u32,
}

impl Bot {
    pub fn new(round: &Round, skill: Skill, style: Style, rng: Rng) -> Self {
        Self {
            skill,
            style,
            rng,
            sight: Sight::new(round),
            fans: Fan::all(round.level()),
            step: Step::Choose,
            due: ticks(skill.thinking) + 1,
            shots_in_flight: Vec::new(),
            shots: 0,
        }
    }

    /// Call this before each tick.
    pub fn act(&mut self, round: &mut Round) {
        while round.ticks() >= self.due {
            let (step, wait) = match self.step {
                Step::Choose => self.choose(round),
                Step::LastLook(choice) => match self.aim(round, choice) {
                    Some(point) => (Step::Shoot(choice, point), self.skill.reaction),
                    None => (Step::Choose, RECHECK),
                },
                Step::Shoot(choice, point) => {
                    self.shoot(round, choice, point);
                    (Step::Choose, self.pause())
                }
            };
            (self.step, self.due) = (step, round.ticks() + ticks(wait));
        }
        if self.style.sprays() && round.ticks().is_multiple_of(ticks(RELOAD)) {
            self.spray(round);
        }
        if round.ticks() + 1 == self.due {
            self.sight.remember(round);
        }
    }

    /// Returns the next step, and the seconds until it.
    fn choose(&mut self, round: &mut Round) -> (Step, f32) {
        let intent = self.style.intent(round);
        let choice = intent.and_then(|intent| self.look(round, intent));
        let Some(choice) = choice else {
            return (Step::Choose, RECHECK);
        };
        if self.style == Style::KingOnly && !matches!(choice.anchor, Anchor::King) {
            return (Step::Choose, RECHECK);
        }
        let replaces = !choice.bursts && self.rng.random::<f32>() < self.skill.replacing;
        if replaces && round.command(Command::Replace).is_ok() {
            return (Step::Choose, self.skill.click + self.skill.reaction);
        }
        (Step::LastLook(choice), choice.handling)
    }

    fn look(&mut self, round: &Round, intent: Intent) -> Option<Choice> {
        let balls = self.expected_balls(round);
        let mut is_ignored = Vec::with_capacity(balls.len());
        while is_ignored.len() < balls.len() {
            let run = run_around(&balls, is_ignored.len());
            let is_taken =
                |ball: &SeenBall| self.shots_in_flight.iter().any(|it| it.ball == ball.id);
            let ignores = balls[run.clone()].iter().any(is_taken)
                || self.rng.random::<f32>() > self.skill.attention;
            is_ignored.resize(run.end, ignores);
        }
        let look = Look {
            round,
            sight: &self.sight,
            skill: self.skill,
            intent,
            balls,
            is_ignored,
        };
        look.choose(&self.fans)
    }

    /// The balls as they will be once the shots in flight have pushed into the chain.
    fn expected_balls(&mut self, round: &Round) -> Vec<SeenBall> {
        self.shots_in_flight.retain(|it| it.lands > round.ticks());
        let mut balls = self.sight.balls(round);
        for shot in self.shots_in_flight.iter().filter(|it| !it.bursts) {
            let ahead = balls.iter_mut().skip_while(|it| it.id != shot.ball).skip(1);
            for ball in ahead.take_while(|it| it.touches_behind) {
                ball.along += BALL_DIAMETER;
            }
        }
        balls
    }

    /// The point to shoot at, with the bot's errors. `None` if the target has gone.
    fn aim(&mut self, round: &Round, choice: Choice) -> Option<Vec2> {
        let lead = self.skill.lead.0 + self.skill.lead.1 * self.normal();
        let error = self.skill.scatter * self.normal();
        let balls = self.expected_balls(round);
        let fan = &self.fans[choice.fan];
        let allowance = |at: Vec2| {
            lead * (self.skill.reaction + flight_time(round, fan.line_through(at).from, at))
        };
        let anchor = match choice.anchor {
            Anchor::Ball(id) => {
                let ball = balls.iter().find(|it| it.id == id)?;
                let track = round.level().track(ball.track);
                track.point(ball.along + ball.speed * allowance(track.point(ball.along)))
            }
            Anchor::King => self
                .sight
                .king_after(round, allowance(round.king()?.at()))?,
            Anchor::Ground => Vec2::ZERO,
        };
        let point = anchor + choice.offset;
        let line = fan.line_through(point);
        let spread = fan
            .rail
            .map_or(line.from.distance(point), |_| RAIL_PER_RADIAN);
        Some(point + line.heading.perp() * error * spread)
    }

    fn shoot(&mut self, round: &mut Round, choice: Choice, point: Vec2) {
        if !self.fans[choice.fan].holds(round.frog()) {
            _ = round.command(Command::Hop);
        }
        for _ in 0..choice.cycles {
            _ = round.command(Command::Cycle);
        }
        _ = round.command(Command::AimAt(point));
        self.shots += u32::from(round.command(Command::Shoot).is_ok());
        if let Anchor::Ball(ball) = choice.anchor {
            self.shots_in_flight.push(ShotInFlight {
                ball,
                bursts: choice.bursts,
                lands: round.ticks() + ticks(flight_time(round, round.frog().at, point)) + 2,
            });
        }
    }

    fn spray(&mut self, round: &mut Round) {
        if self.style == Style::Spray {
            let heading = Vec2::from_angle(self.rng.random_range(0.0..TAU));
            _ = round.command(Command::AimAt(round.frog().at + heading * RAIL_PER_RADIAN));
        }
        self.shots += u32::from(round.command(Command::Shoot).is_ok());
    }

    /// The seconds from a shot to the next choice.
    fn pause(&mut self) -> f32 {
        let thinking = self.skill.thinking * self.rng.random_range(0.6..1.4);
        thinking.max(RELOAD - self.skill.reaction)
    }

    /// A random number with a nearly normal distribution and a standard deviation of 1.
    fn normal(&mut self) -> f32 {
        (0..3).map(|_| self.rng.random_range(-1.0..1.0_f32)).sum()
    }
}

fn ticks(seconds: f32) -> u32 {
    (seconds / TICK).round() as u32
}
