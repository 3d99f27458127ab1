//! One level being played: commands and ticks in, events out.

mod bonuses;
mod bursts;
mod chains;
mod flight;
mod saving;
mod trial;

use igroteka_sdk::addon::Addon;
use igroteka_sdk::prelude::*;

use super::conveyor::Conveyor;
use super::mode::TOP_SPEED;
use super::shot::Shot;
use super::{
    BALL_DIAMETER, Ball, Boost, Coin, Colour, Command, Event, Frog, King, Level, Mode, Outcome,
    Powers, Rank, Refusal, Score, Track,
};

/// The warning begins when the foremost ball is this many seconds of travel from the end.
const WARNING_SECONDS: f32 = 12.0;
/// However fast the chain is, this first share of the track never counts as dangerous.
const SAFE_SHARE: f32 = 0.4;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Round {
    level: Level,
    #[serde(default)]
    mode: Mode,
    rng: Rng,
    /// One for each of the level's tracks.
    conveyors: Vec<Conveyor>,
    frog: Frog,
    shots: Vec<Shot>,
    score: Score,
    ticks: u32,
    outcome: Option<Outcome>,
    #[serde(default)]
    powers: Powers,
    /// A power-up's change of the chains' speed, in percent of the usual one.
    #[serde(default)]
    pace: Option<(i32, Boost)>,
    #[serde(default)]
    accuracy: Option<Boost>,
    #[serde(default)]
    coin: Option<Coin>,
    #[serde(default)]
    king: Option<King>,
    /// How many balls of the supply have burst.
    #[serde(default)]
    cleared: u32,
    /// The index of the track on which a ball burst last, and how far along.
    #[serde(default)]
    last_burst: (usize, f32),
}

impl Round {
    /// `installed` are the add-ons, whose power-ups join the game's own.
    pub fn new(level: Level, mode: Mode, installed: &[Addon], mut rng: Rng) -> Self {
        let conveyors = chains::start(&level, mode, &mut rng);
        let palette = palette(&level, mode, 0);
        let frog = Frog::new(level.frog, level.stand, || {
            new_ball(&conveyors, palette, &mut rng)
        });
        Self {
            powers: match mode {
                Mode::Classic => Powers::default(),
                Mode::Adventure(_) | Mode::Endless => Powers::new(installed, rng.random()),
            },
            king: level.king.clone().filter(|_| mode != Mode::Endless),
            level,
            mode,
            rng,
            conveyors,
            frog,
            shots: Vec::new(),
            score: Score::default(),
            ticks: 0,
            outcome: None,
            pace: None,
            accuracy: None,
            coin: None,
            cleared: 0,
            last_burst: (0, 0.0),
        }
    }

    /// Carries out a command, or refuses it and changes nothing.
    pub fn command(&mut self, command: Command) -> Result<Option<Event>, Refusal> {
        if self.outcome.is_some() {
            return Err(Refusal::Over);
        }
        let (frog, home, stand) = (&mut self.frog, self.level.frog, self.level.stand);
        let (from, palette) = (frog.at, palette(&self.level, self.mode, self.ticks));
        let new_ball = || new_ball(&self.conveyors, palette, &mut self.rng);
        match command {
            Command::AimAt(point) => frog.aim_at(point, home, stand),
            Command::Turn(angle) => frog.turn(angle, home, stand),
            Command::Shoot => self.shots.push(Shot {
                is_accurate: self.accuracy.is_some(),
                ..frog.shoot(new_ball)?
            }),
            Command::Cycle => frog.cycle(),
            Command::Replace => frog.replace(new_ball)?,
            Command::Hop => frog.hop(home, stand)?,
        }
        Ok(match command {
            Command::AimAt(_) | Command::Turn(_) => None,
            Command::Shoot => Some(Event::Shot),
            Command::Cycle => Some(Event::Cycled),
            Command::Replace => Some(Event::Replaced),
            Command::Hop => Some(Event::Hopped(from)),
        })
    }

    pub fn tick(&mut self) -> Vec<Event> {
        if self.outcome.is_some() {
            return Vec::new();
        }
        self.ticks += 1;
        let mut events = Vec::from_iter((self.frog.recharge == 1).then_some(Event::Recharged));
        self.frog.tick();
        self.king.iter_mut().for_each(King::tick);
        self.age_bonuses();
        self.move_chains(&mut events);
        let cleared_before = self.cleared;
        for shot in std::mem::take(&mut self.shots) {
            self.fly(shot, &mut events);
        }
        self.close_gaps(&mut events);
        self.offer_bonuses(cleared_before, &mut events);
        self.check_for_end(&mut events);
        events
    }

    fn check_for_end(&mut self, events: &mut Vec<Event>) {
        let is_won = match &self.king {
            Some(king) => king.is_beaten(),
            None => self.mode != Mode::Endless && self.conveyors.iter().all(Conveyor::is_finished),
        };
        let outcome = if is_won {
            self.burst_leftovers(events);
            let (track, along) = self.last_burst();
            let (empty, seconds) = (track.length() - along, self.ticks as f32 * TICK);
            (self.score).add_win(self.level.supply, self.par_seconds(), seconds, empty);
            Outcome::Won
        } else if (0..self.conveyors.len()).any(|track| self.track_left(track) <= 0.0) {
            Outcome::Lost
        } else {
            return;
        };
        self.shots.clear();
        self.outcome = Some(outcome);
        events.push(Event::Ended(outcome));
    }

    /// The seconds that a track's whole supply takes to pass a point, at the level's own speed.
    fn par_seconds(&self) -> f32 {
        let balls = self.level.supply as f32 / self.conveyors.len() as f32;
        balls * BALL_DIAMETER / self.level.speed
    }

    /// The chains' speed in pixels a second, before any power-up changes it.
    pub fn usual_speed(&self) -> f32 {
        match self.mode {
            Mode::Classic => self.level.speed,
            Mode::Adventure(difficulty) => self.level.speed * difficulty.pace(),
            Mode::Endless => Rank::after(self.ticks).speed(self.conveyors.len()),
        }
    }

    /// The chains' current speed in pixels a second. Negative while they run backwards.
    pub fn speed(&self) -> f32 {
        let percent = self.pace.as_ref().map_or(100, |(percent, _)| *percent);
        (self.usual_speed() * (percent as f32 / 100.0)).min(TOP_SPEED)
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// Each track with its balls, from the rearmost to the foremost.
    pub fn chains(&self) -> impl Iterator<Item = (&Track, &[Ball])> + Clone {
        (self.level.tracks()).zip(self.conveyors.iter().map(|conveyor| conveyor.chain.balls()))
    }

    /// Every ball, with its track.
    pub fn balls(&self) -> impl Iterator<Item = (&Track, &Ball)> + Clone {
        (self.chains()).flat_map(|(track, balls)| balls.iter().map(move |ball| (track, ball)))
    }

    pub fn frog(&self) -> &Frog {
        &self.frog
    }

    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    pub fn king(&self) -> Option<&King> {
        self.king.as_ref()
    }

    pub fn supply_left(&self) -> usize {
        self.conveyors
            .iter()
            .map(|conveyor| conveyor.supply.left())
            .sum()
    }

    pub fn score(&self) -> &Score {
        &self.score
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The stars earned in the adventure: one for a win, and one for each star score reached.
    pub fn stars(&self) -> u32 {
        let reached = (self.level.star_scores()).map(|it| u32::from(self.score.total() >= it));
        match (self.mode, self.outcome) {
            (Mode::Adventure(_), Some(Outcome::Won)) => 1 + reached[0] + reached[1],
            _ => 0,
        }
    }

    /// The track on which a ball burst last, and how far along. A win scores for the track beyond.
    pub fn last_burst(&self) -> (&Track, f32) {
        (self.level.track(self.last_burst.0), self.last_burst.1)
    }

    /// 0 while the chain on this track is far from the end, rising to 1 as it arrives.
    pub fn danger_on(&self, track: usize) -> f32 {
        self.nearness_on(track, WARNING_SECONDS)
    }

    /// The greater of the tracks' dangers.
    pub fn danger(&self) -> f32 {
        self.nearness_within(WARNING_SECONDS)
    }

    /// Like [`danger`](Self::danger), over the last `seconds` of travel.
    pub fn nearness_within(&self, seconds: f32) -> f32 {
        let each = (0..self.conveyors.len()).map(|track| self.nearness_on(track, seconds));
        each.fold(0.0, f32::max)
    }

    /// Like [`danger_on`](Self::danger_on), over the last `seconds` of travel.
    pub fn nearness_on(&self, track: usize, seconds: f32) -> f32 {
        let longest = (1.0 - SAFE_SHARE) * self.level.track(track).length();
        let stretch = (seconds * self.usual_speed()).min(longest);
        (1.0 - self.track_left(track) / stretch).clamp(0.0, 1.0)
    }

    fn track_left(&self, track: usize) -> f32 {
        self.conveyors[track].track_left(self.level.track(track))
    }
}

/// The colours that the supply has at this tick.
fn palette(level: &Level, mode: Mode, ticks: u32) -> &[Colour] {
    match mode {
        Mode::Classic | Mode::Adventure(_) => &level.colours,
        Mode::Endless => Rank::after(ticks).colours(),
    }
}

/// A colour for the frog. Copying a random ball makes each colour as likely as it is common.
fn new_ball(conveyors: &[Conveyor], palette: &[Colour], rng: &mut Rng) -> Colour {
    let balls = Vec::from_iter(conveyors.iter().flat_map(|conveyor| conveyor.chain.balls()));
    match balls.choose(rng) {
        Some(ball) => ball.colour,
        None => palette[rng.random_range(0..palette.len())],
    }
}

#[cfg(test)]
mod tests;
