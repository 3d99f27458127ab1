//! A line and a picture in the top bar for each mechanic, when the player first meets it.

use std::collections::VecDeque;

use igroteka_sdk::prelude::*;

use crate::rules::{Colour, Event, Mode, PowerId, Round, Stand};
use crate::view::chosen_level::ChosenLevel;
use crate::view::style::{self, INK, PAPER, THEME, YELLOW};

const TICKS: u32 = 6 * TICKS_PER_SECOND;
const FADE_TICKS: u32 = 15;
const PICTURE_WIDTH: f32 = 68.0;

#[derive(Default, Serialize, Deserialize)]
pub struct Tips {
    /// The queue of tips. The first is the one being shown.
    waiting: VecDeque<Tip>,
    age: u32,
}

#[derive(PartialEq, Serialize, Deserialize)]
enum Tip {
    Shooting,
    Seats,
    Rail,
    Twins,
    Ice,
    Eruptions,
    King,
    Snap,
    Coin,
    Power(PowerId),
}

impl Tip {
    fn message(&self) -> String {
        match self {
            Self::Shooting => "first-hint".into(),
            Self::Seats => "tip-seats".into(),
            Self::Rail => "tip-rail".into(),
            Self::Twins => "tip-twins".into(),
            Self::Ice => "tip-ice".into(),
            Self::Eruptions => "tip-eruptions".into(),
            Self::King => "tip-king".into(),
            Self::Snap => "tip-snap".into(),
            Self::Coin => "tip-coin".into(),
            Self::Power(power) => format!("{}-help", power.asset()),
        }
    }

    /// The key in the player's progress that marks the tip as seen. `None` for a tip that is shown
    /// every time, since a level cannot be played without it.
    fn seen_key(&self) -> Option<String> {
        let is_shown_once = matches!(self, Self::Snap | Self::Coin | Self::Power(_));
        is_shown_once.then(|| format!("seen/{}", self.message()))
    }

    fn draw_picture(&self, at: Vec2, canvas: &mut Canvas) {
        let (sprite, scale) = match self {
            Self::Shooting => ("mouse-left".into(), 0.55),
            Self::Seats => ("icon-hop".into(), 1.0),
            Self::Rail => ("cart".into(), 0.26),
            Self::Twins => ("hole".into(), 0.4),
            Self::Eruptions => ("warning".into(), 0.8),
            Self::King => ("king".into(), 0.33),
            Self::Coin => ("coin".into(), 0.75),
            Self::Power(power) => (power.asset(), 1.0),
            Self::Ice => {
                style::draw_ball(canvas, Colour::Red, at, 0.0, 0.8);
                ("ice".into(), 0.8)
            }
            Self::Snap => {
                let apart = Vec2::X * (13.0 + 3.0 * ease::wave(canvas.ticks(), 40));
                for side in [apart, -apart] {
                    style::draw_ball(canvas, Colour::Blue, at + side, 0.0, 0.5);
                }
                return;
            }
        };
        canvas.sprite(sprite, at).scale(scale);
    }
}

impl Tips {
    pub fn for_start(chosen: &ChosenLevel, round: &Round) -> Self {
        let level = round.level();
        let tips = [
            (
                chosen.number() == Some(1) && round.mode() != Mode::Endless,
                Tip::Shooting,
            ),
            (round.king().is_some(), Tip::King),
            (matches!(level.stand, Stand::Seat(_)), Tip::Seats),
            (matches!(level.stand, Stand::Rail(_)), Tip::Rail),
            (level.eruptions.is_some(), Tip::Eruptions),
            (level.ice > 0.0, Tip::Ice),
            (level.twin.is_some(), Tip::Twins),
        ];
        // Only the newest mechanic: the others were met in earlier lands.
        let newest = tips
            .into_iter()
            .find_map(|(applies, tip)| applies.then_some(tip));
        // Only an add-on's trial begins with a power-up on a ball.
        let power = round.balls().find_map(|(_, ball)| ball.power.clone());
        let power = power.map(|it| Tip::Power(it.id));
        Self {
            waiting: newest.into_iter().chain(power).collect(),
            age: 0,
        }
    }

    pub fn follow(&mut self, event: &Event) {
        let tip = match event {
            Event::Snapped(_) => Tip::Snap,
            Event::CoinAppeared(_) => Tip::Coin,
            Event::PowerAppeared(power, _) => Tip::Power(power.clone()),
            _ => return,
        };
        if !self.waiting.contains(&tip) {
            self.waiting.push_back(tip);
        }
    }

    pub fn tick(&mut self, profile: &Profile, effects: &mut Effects) {
        let Some(tip) = self.waiting.front() else {
            return;
        };
        let is_seen = tip
            .seen_key()
            .is_some_and(|it| profile.progress.contains_key(&it));
        if self.age >= TICKS || (self.age == 0 && is_seen) {
            self.waiting.pop_front();
            self.age = 0;
            return;
        }
        if let Some(key) = tip.seen_key().filter(|_| self.age == 0) {
            effects.progress(&key, 1);
        }
        self.age += 1;
    }

    pub fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        let Some(tip) = self.waiting.front() else {
            return;
        };
        let opacity = ease::progress(self.age.min(TICKS.saturating_sub(self.age)), FADE_TICKS);
        canvas.group(Vec2::ZERO, opacity, |canvas| {
            let plate = canvas.rounded(rect, THEME.radius);
            plate.fill(PAPER.mix(YELLOW, 0.55)).outline(2.0, INK);
            tip.draw_picture(rect.at_left(PICTURE_WIDTH / 2.0), canvas);
            let room = rect.size() - vec2(PICTURE_WIDTH + THEME.radius, 2.0);
            let words = tr(tip.message()).with("key", super::top_bar::HOP_KEY.legend());
            let at = rect.at_left(PICTURE_WIDTH + room.x / 2.0);
            style::write(canvas, words, at, 18.0).within(room);
        });
    }
}
