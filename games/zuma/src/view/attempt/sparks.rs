//! Short-lived visual effects: bursting balls, floating points, and words of praise or warning.

use igroteka_sdk::prelude::*;
use igroteka_sdk::{Fleeting, Spark};

use super::sounds::SHORTEST_STREAK;
use super::top_bar;
use crate::rules::{Burst, Colour, Event, PowerId, Rank, Round, Score};
use crate::view::style::{self, LAVA, SKY, YELLOW};

const SPLAT_TICKS: u32 = 26;
const WORDS_TICKS: u32 = 75;
const BANNER_TICKS: u32 = 120;
const WORDS_RISE: f32 = 48.0;
/// The offset between the lines of text that rise from one burst.
const LINE: Vec2 = vec2(0.0, 38.0);
const BANNER: Vec2 = SCREEN.at_top(170.0);
const OVER_THE_FROG: f32 = 90.0;
const DROPS: u32 = 4;
const DROP_FLIGHT: f32 = 62.0;
/// Words start within this, so that they stay on the screen and off the top bar.
const WORDS_AREA: Rect = Rect::new(170.0, 135.0, 940.0, 550.0);

#[derive(Default, Serialize, Deserialize)]
pub struct Sparks(igroteka_sdk::Sparks<Kind>);

#[derive(Serialize, Deserialize)]
enum Kind {
    Splat(Colour),
    Sprite(String),
    Payout,
    Points(u32),
    Combination(u32),
    Streak(u32),
    Gap,
    Power(PowerId),
    /// The whole seconds of recharge that are left.
    Recharging(u32),
    Promotion(u32),
    Eruption,
}

impl Fleeting for Kind {
    fn life(&self) -> u32 {
        match self {
            Self::Splat(_) | Self::Sprite(_) | Self::Payout => SPLAT_TICKS,
            Self::Promotion(_) | Self::Eruption => BANNER_TICKS,
            _ => WORDS_TICKS,
        }
    }
}

impl Sparks {
    pub fn tick(&mut self) {
        self.0.tick();
    }

    pub fn follow(&mut self, event: &Event, round: &Round) {
        match event {
            Event::Cleared(burst) => self.burst(burst),
            Event::Cracked(at) => self.0.add(Kind::Sprite("shards".into()), *at),
            Event::Painted(at, colour) => self.0.add(Kind::Splat(*colour), *at),
            Event::Shown(sprite, at) => self.0.add(Kind::Sprite(sprite.clone()), *at),
            Event::KingHit(at) => self.0.add(Kind::Sprite("halo".into()), *at),
            Event::PowerFired(power, at) => self.add_text(Kind::Power(power.clone()), *at),
            Event::CoinTaken(at) => {
                self.0.add(Kind::Payout, *at);
                self.add_text(Kind::Points(Score::COIN), *at);
            }
            Event::Promoted(Rank(rank)) => self.0.add(Kind::Promotion(*rank), BANNER),
            Event::Erupted => {
                for track in round.level().tracks() {
                    let at = SCREEN.nearest_to(track.point(0.0));
                    self.0.add(Kind::Sprite("explosion".into()), at);
                }
            }
            Event::Rumbled => self.0.add(Kind::Eruption, BANNER + 2.0 * LINE),
            _ => {}
        }
    }

    fn burst(&mut self, burst: &Burst) {
        for &(at, colour) in &burst.balls {
            self.0.add(Kind::Splat(colour), at);
        }
        let lines = [
            (burst.points > 0).then_some(Kind::Points(burst.points)),
            (burst.step > 1).then_some(Kind::Combination(burst.step)),
            (burst.gaps > 0).then_some(Kind::Gap),
            (burst.streak >= SHORTEST_STREAK).then_some(Kind::Streak(burst.streak)),
        ];
        let (middle, _) = burst.balls[burst.balls.len() / 2];
        lines
            .into_iter()
            .flatten()
            .for_each(|it| self.add_text(it, middle));
    }

    /// Adds rising text at a point, or on the nearest line that no other text occupies.
    fn add_text(&mut self, words: Kind, from: Vec2) {
        const ROOM: Vec2 = vec2(150.0, LINE.y - 1.0);
        let from = WORDS_AREA.nearest_to(from);
        let way = if from.y < SCREEN.centre().y {
            LINE
        } else {
            -LINE
        };
        let is_taken = |at: &Vec2| {
            let mut words = self.0.iter().filter(|it| it.what.life() == WORDS_TICKS);
            words.any(|it| (text_position(it) - *at).abs().cmplt(ROOM).all())
        };
        let mut lines = (0..6).map(|line| from + way * line as f32);
        let free = lines.find(|at| !is_taken(at));
        self.0.add(words, free.unwrap_or(from));
    }

    pub fn recharging(&mut self, seconds: u32, frog: Vec2) {
        self.0
            .replace(Kind::Recharging(seconds), frog - Vec2::Y * OVER_THE_FROG);
    }

    pub fn pay_out(&mut self, at: Vec2) {
        self.0.add(Kind::Payout, at);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        // Words go over the pictures, whichever came first.
        let mut sparks = Vec::from_iter(self.0.iter());
        sparks.sort_by_key(|spark| spark.what.life());
        sparks.into_iter().for_each(|spark| draw(spark, canvas));
    }
}

/// The current position of rising text.
fn text_position(spark: &Spark<Kind>) -> Vec2 {
    spark.at - Vec2::Y * WORDS_RISE * ease::out(spark.progress())
}

fn draw(spark: &Spark<Kind>, canvas: &mut Canvas) {
    let progress = spark.progress();
    let fading = (2.0 * (1.0 - progress)).min(1.0);
    let (words, size, colour) = match &spark.what {
        Kind::Splat(colour) => return draw_splat(canvas, *colour, spark.at, progress),
        Kind::Sprite(name) => {
            let sprite = canvas.sprite(name, spark.at).opacity(fading);
            sprite.scale(0.6.lerp(1.0, ease::out(4.0 * progress)));
            return;
        }
        Kind::Payout => {
            canvas.sprite("coin", text_position(spark)).opacity(fading);
            return;
        }
        Kind::Points(points) => (format!("+{points}").into(), 34.0, Rgba::WHITE),
        Kind::Combination(step) => (tr("combination").with("step", *step), 36.0, YELLOW),
        Kind::Streak(shots) => (tr("streak").with("shots", *shots), 24.0, YELLOW),
        Kind::Gap => (tr("gap-shot"), 28.0, SKY),
        Kind::Power(power) => (tr(power.asset()), 34.0, SKY),
        Kind::Recharging(seconds) => (
            tr("recharging").with("seconds", *seconds),
            24.0,
            Rgba::WHITE,
        ),
        Kind::Promotion(rank) => {
            let title = top_bar::rank_title(Rank(*rank));
            (tr("promoted").with("rank", title), 48.0, YELLOW)
        }
        Kind::Eruption => (tr("eruption"), 56.0, LAVA),
    };
    let text = style::write_outlined(canvas, words, text_position(spark), size).colour(colour);
    text.scale(ease::pop(6.0 * progress))
        .opacity((4.0 * (1.0 - progress)).min(1.0));
}

fn draw_splat(canvas: &mut Canvas, colour: Colour, at: Vec2, progress: f32) {
    // The position serves as a random angle.
    let turn = at.element_sum();
    let splat = canvas
        .sprite(format!("splat-{}", colour.name()), at)
        .angle(turn);
    splat
        .scale(0.6.lerp(1.0, ease::out(3.0 * progress)))
        .opacity((2.0 * (1.0 - progress)).min(1.0));
    for drop in 0..DROPS {
        let way = Vec2::from_angle(turn + std::f32::consts::TAU * drop as f32 / DROPS as f32);
        let drop = canvas.circle(at + way * DROP_FLIGHT * ease::out(progress), 5.0);
        drop.fill(style::ball_colour(colour))
            .outline(2.0, style::INK)
            .opacity(1.0 - progress * progress);
    }
}
