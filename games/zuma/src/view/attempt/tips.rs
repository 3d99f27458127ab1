//! A line and a picture in the top bar for each mechanic, when the player first meets it.

use igroteka_sdk::prelude::*;

use super::top_bar::{CYCLE_KEY, HOP_KEY, REPLACE_KEY};
use crate::rules::{Colour, Event, Mode, PowerId, Round, Stand};
use crate::view::chosen_level::ChosenLevel;
use crate::view::style::{self, INK, PAPER, THEME, YELLOW};

const TICKS: u32 = 6 * TICKS_PER_SECOND;
const FADE_TICKS: u32 = 15;
const PICTURE_WIDTH: f32 = 60.0;
const TEXT_SIZE: f32 = 18.0;
const EDGE_WIDTH: f32 = 2.0;

#[derive(Default, Serialize, Deserialize)]
pub struct Tips {
    shown: Option<Tip>,
    age: u32,
}

#[derive(Serialize, Deserialize)]
enum Tip {
    Shooting,
    Cycling,
    Replacing,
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
            Self::Cycling => "tip-cycle".into(),
            Self::Replacing => "tip-replace".into(),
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

    fn words(&self) -> Words {
        let key = match self {
            Self::Shooting => Key::SPACE,
            Self::Cycling => CYCLE_KEY,
            Self::Replacing => REPLACE_KEY,
            Self::Seats => HOP_KEY,
            _ => return tr(self.message()),
        };
        tr(self.message()).with("key", key.legend())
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
            Self::Cycling => ("mouse-right".into(), 0.55),
            Self::Replacing => ("mouse-wheel".into(), 0.55),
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
        let number = chosen.number().filter(|_| round.mode() != Mode::Endless);
        let tips = [
            (number == Some(1), Tip::Shooting),
            (number == Some(2), Tip::Cycling),
            (number == Some(3), Tip::Replacing),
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
        Self {
            shown: newest,
            age: 0,
        }
    }

    /// Tips do not queue. The next one is chosen when the bar is free, from what is then in sight.
    pub fn tick(
        &mut self,
        round: &Round,
        events: &[Event],
        profile: &Profile,
        effects: &mut Effects,
    ) {
        if self.shown.is_some() && self.age < TICKS {
            self.age += 1;
            return;
        }
        let is_new =
            |tip: &Tip| (tip.seen_key()).is_some_and(|it| !profile.progress.contains_key(&it));
        (self.shown, self.age) = (in_sight(round, events).find(is_new), 0);
        if let Some(key) = self.shown.as_ref().and_then(Tip::seen_key) {
            effects.progress(&key, 1);
        }
    }

    pub fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        let Some(tip) = &self.shown else {
            return;
        };
        let opacity = ease::progress(self.age.min(TICKS.saturating_sub(self.age)), FADE_TICKS);
        canvas.group(Vec2::ZERO, opacity, |canvas| {
            let plate = canvas.rounded(rect, THEME.radius);
            plate.fill(PAPER.mix(YELLOW, 0.55)).outline(EDGE_WIDTH, INK);
            tip.draw_picture(rect.at_left(PICTURE_WIDTH / 2.0), canvas);
            let room = rect.size() - vec2(PICTURE_WIDTH + THEME.radius, EDGE_WIDTH);
            let at = rect.at_left(PICTURE_WIDTH + room.x / 2.0);
            style::write(canvas, tip.words(), at, TEXT_SIZE).within(room);
        });
    }
}

/// The tips whose subjects the player can see now, the most fleeting first.
fn in_sight(round: &Round, events: &[Event]) -> impl Iterator<Item = Tip> {
    let has_snapped = events.iter().any(|it| matches!(it, Event::Snapped(_)));
    let powers = round.balls().filter_map(|(track, ball)| {
        let power = ball.power.as_ref()?;
        let is_visible = !track.is_sheltered(ball.along) && SCREEN.contains(ball.position(track));
        is_visible.then(|| Tip::Power(power.id.clone()))
    });
    (has_snapped.then_some(Tip::Snap).into_iter())
        .chain(round.coin().map(|_| Tip::Coin))
        .chain(powers)
}
