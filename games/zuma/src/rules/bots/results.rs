//! Has a bot play rounds to their end, and sums up how they went.

use std::ops::Range;

use igroteka_sdk::prelude::*;

use super::bot::Bot;
use super::skill::Skill;
use super::style::{Style, reach};
use crate::rules::{Event, Level, Mode, Outcome, Round, Score};

/// A round is stopped after this many ticks, with no outcome.
const LONGEST_ROUND: u32 = 30 * 60 * TICKS_PER_SECOND;
/// The ticks between two measurements of the chain.
const MEASURE_EVERY: u32 = 10;
/// A screen with no more balls than this is nearly bare.
const FEW_BALLS: usize = 5;
/// A win counts as a rescue if the danger reached this value: six seconds from losing.
const RESCUE_DANGER: f32 = 0.5;

/// How one round went.
#[derive(Default)]
pub struct RoundResult {
    pub outcome: Option<Outcome>,
    pub score: Score,
    pub stars: u32,
    pub seconds: f32,
    pub shots: u32,
    /// The seconds for which the screen was nearly bare.
    pub bare_seconds: f32,
    /// The greatest share of its track that a chain covered.
    pub reach: f32,
    pub danger: f32,
    pub king_hits: u32,
    /// The hits on the king that needed no gap, because the chain was too short to cover him.
    pub open_king_hits: u32,
}

/// The rounds of one bot on one level.
pub struct Sample(pub Vec<RoundResult>);

pub fn play(level: &Level, mode: Mode, skill: Skill, style: Style, seed: u64) -> RoundResult {
    let mut rng = Rng::seed_from_u64(seed);
    let mut round = Round::new(level.clone(), mode, &[], Rng::from_rng(&mut rng));
    let mut bot = Bot::new(&round, skill, style, rng);
    let mut played = RoundResult::default();
    while round.outcome().is_none() && round.ticks() < LONGEST_ROUND {
        bot.act(&mut round);
        for event in round.tick() {
            if let Event::KingHit(at) = event {
                played.king_hits += 1;
                played.open_king_hits += u32::from(!has_chain_passed(&round, at));
            }
        }
        if round.ticks().is_multiple_of(MEASURE_EVERY) {
            played.measure(&round);
        }
    }
    RoundResult {
        outcome: round.outcome(),
        score: round.score().clone(),
        stars: round.stars(),
        seconds: round.ticks() as f32 * TICK,
        shots: bot.shots,
        ..played
    }
}

/// Whether the head of the chain is beyond a place where the track crosses the frog's line to `at`.
fn has_chain_passed(round: &Round, at: Vec2) -> bool {
    let frog = round.frog().at;
    round.chains().any(|(track, balls)| {
        let head = balls.last().map_or(0.0, |ball| ball.along);
        let side = |point: Vec2| (at - frog).perp_dot(point - frog) > 0.0;
        let mut covered = track.points(10.0).take_while(|(along, _)| *along <= head);
        covered.any(|(_, point)| side(point) != side(track.point(0.0)))
    })
}

impl RoundResult {
    fn measure(&mut self, round: &Round) {
        let shown = round
            .balls()
            .filter(|(track, it)| SCREEN.contains(it.position(track)));
        if shown.take(FEW_BALLS + 1).count() <= FEW_BALLS {
            self.bare_seconds += MEASURE_EVERY as f32 * TICK;
        }
        self.reach = self.reach.max(reach(round));
        self.danger = self.danger.max(round.danger());
    }

    pub fn is_won(&self) -> bool {
        self.outcome == Some(Outcome::Won)
    }
}

impl Sample {
    pub fn new(level: &Level, mode: Mode, skill: Skill, style: Style, seeds: Range<u64>) -> Self {
        Self(
            seeds
                .map(|seed| play(level, mode, skill, style, seed))
                .collect(),
        )
    }

    pub fn won(&self) -> impl Iterator<Item = &RoundResult> {
        self.0.iter().filter(|it| it.is_won())
    }

    pub fn wins(&self) -> usize {
        self.won().count()
    }

    pub fn rescues(&self) -> usize {
        self.won().filter(|it| it.danger >= RESCUE_DANGER).count()
    }

    pub fn mean(&self, measure: impl Fn(&RoundResult) -> f32) -> f32 {
        self.0.iter().map(measure).sum::<f32>() / self.0.len() as f32
    }

    pub fn mean_of_wins(&self, measure: impl Fn(&RoundResult) -> f32) -> f32 {
        self.won().map(measure).sum::<f32>() / self.wins() as f32
    }

    pub fn mean_score(&self) -> f32 {
        self.mean(|it| it.score.total() as f32)
    }

    /// The share of the time for which the screen was nearly bare.
    pub fn bare_share(&self) -> f32 {
        self.mean(|it| it.bare_seconds) / self.mean(|it| it.seconds)
    }

    /// The share of the hits on the king that needed no gap.
    pub fn open_king_hits(&self) -> f32 {
        self.mean(|it| it.open_king_hits as f32) / self.mean(|it| it.king_hits as f32)
    }

    /// The score that this share of the wins stay below.
    pub fn winning_score(&self, share: f32) -> Option<u32> {
        let mut scores = Vec::from_iter(self.won().map(|it| it.score.total()));
        scores.sort_unstable();
        scores.get((share * scores.len() as f32) as usize).copied()
    }
}
