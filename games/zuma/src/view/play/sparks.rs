//! Short-lived sights: bursting balls, floating points, and the count of a combination.

use igroteka_sdk::Fleeting;
use igroteka_sdk::prelude::*;

use crate::rules::Colour;
use crate::view::style::{self, YELLOW};

const SPLAT_TICKS: u32 = 26;
const WORDS_TICKS: u32 = 75;
const WORDS_RISE: f32 = 48.0;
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
    Points(u32),
    Combination(u32),
    /// The whole seconds that are left.
    Recharging(u32),
}

impl Fleeting for Kind {
    fn life(&self) -> u32 {
        match self {
            Self::Splat(_) => SPLAT_TICKS,
            _ => WORDS_TICKS,
        }
    }
}

impl Sparks {
    pub fn tick(&mut self) {
        self.0.tick();
    }

    pub fn burst(&mut self, colour: Colour, places: &[Vec2], points: u32, step: u32) {
        places
            .iter()
            .for_each(|&at| self.0.add(Kind::Splat(colour), at));
        let middle = WORDS_AREA.nearest_to(places[places.len() / 2]);
        self.0.add(Kind::Points(points), middle);
        if step > 1 {
            self.0
                .add(Kind::Combination(step), middle + Vec2::Y * WORDS_RISE);
        }
    }

    pub fn recharging(&mut self, seconds: u32, frog: Vec2) {
        self.0
            .replace(Kind::Recharging(seconds), frog - Vec2::Y * OVER_THE_FROG);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        // Words go over the splats, whichever came first.
        let mut sparks = Vec::from_iter(self.0.iter());
        sparks.sort_by_key(|spark| !matches!(spark.what, Kind::Splat(_)));
        for spark in sparks {
            let progress = spark.progress();
            let (words, size, colour) = match spark.what {
                Kind::Splat(colour) => {
                    draw_splat(canvas, colour, spark.at, progress);
                    continue;
                }
                Kind::Points(points) => (format!("+{points}").into(), 34.0, Rgba::WHITE),
                Kind::Combination(step) => (tr("combination").with("step", step), 38.0, YELLOW),
                Kind::Recharging(seconds) => {
                    (tr("recharging").with("seconds", seconds), 24.0, Rgba::WHITE)
                }
            };
            let at = spark.at - Vec2::Y * WORDS_RISE * ease::out(progress);
            let text = style::shout(canvas, words, at, size).colour(colour);
            text.scale(ease::pop(6.0 * progress))
                .opacity((4.0 * (1.0 - progress)).min(1.0));
        }
    }
}

fn draw_splat(canvas: &mut Canvas, colour: Colour, at: Vec2, progress: f32) {
    // Where it happened stands in for a random angle.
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
        drop.fill(style::paint(colour))
            .outline(2.0, style::INK)
            .opacity(1.0 - progress * progress);
    }
}
