//! What shows for a moment and is gone: hits, lightning, deaths, gold, and words at the pointer.

use igroteka_sdk::prelude::*;
use igroteka_sdk::{Fleeting, Spark};

use crate::rules::{Battle, Event, TowerKind};
use crate::view::scene::{AREA, BODY};
use crate::view::style::{self, GOLD, HEADING, INK, RED, THEME};

/// Beyond this many at once, hits and misses are not shown.
const CROWDED: usize = 160;
const STAFF: Vec2 = vec2(0.0, -40.0);

/// Their places are in the map's own coordinates.
#[derive(Default, Serialize, Deserialize)]
pub struct Sparks(igroteka_sdk::Sparks<What>);

#[derive(PartialEq, Serialize, Deserialize)]
enum What {
    Miss,
    Poof,
    Hit(TowerKind),
    Shards,
    Bolt,
    Gold(i64),
    LifeLost,
    Banner(Words),
    Remark(Words),
}

impl Fleeting for What {
    fn life(&self) -> u32 {
        match self {
            Self::Hit(_) => 12,
            Self::Poof | Self::Shards | Self::Bolt => 24,
            Self::Miss | Self::Gold(_) => 50,
            Self::LifeLost | Self::Banner(_) | Self::Remark(_) => 110,
        }
    }
}

impl What {
    fn is_words(&self) -> bool {
        matches!(
            self,
            Self::Gold(_) | Self::LifeLost | Self::Banner(_) | Self::Remark(_)
        )
    }
}

impl Sparks {
    pub fn tick(&mut self) {
        self.0.tick();
    }

    pub fn say(&mut self, words: Words, at: Vec2) {
        self.0.replace(What::Remark(words), at);
    }

    pub fn remark(&self) -> Option<&Words> {
        self.0.iter().find_map(|spark| match &spark.what {
            What::Remark(words) => Some(words),
            _ => None,
        })
    }

    fn announce(&mut self, words: Words) {
        self.0.replace(What::Banner(words), AREA.at_top(110.0));
    }

    pub fn show(&mut self, event: Event, battle: &Battle) {
        match event {
            Event::Built(cell, price) | Event::Upgraded(cell, price) => {
                self.pay(-i64::from(price), cell.centre())
            }
            Event::Sold(cell, refund) => self.pay(refund.into(), cell.centre()),
            Event::Killed(unit) => self.pay(unit.breed.price.0.into(), unit.at + BODY),
            Event::Arrived(unit) => self.0.add(What::LifeLost, unit.at),
            Event::Fired(kind @ TowerKind::Lightning, cell) => {
                self.0.add(What::Hit(kind), cell.centre() + STAFF)
            }
            Event::Hit(TowerKind::Lightning, at) => {
                // Several towers that discharge together are one bolt.
                self.0
                    .retain(|it| it.what != What::Bolt || it.at.distance(at) > 8.0);
                self.0.add(What::Bolt, at);
            }
            Event::Hit(..) | Event::Missed(_) if self.0.len() >= CROWDED => {}
            Event::Hit(kind, at) => self.0.add(What::Hit(kind), at + BODY),
            Event::Missed(at) => self.0.add(What::Miss, at),
            Event::ShieldBroke(at) => self.0.add(What::Shards, at + BODY),
            Event::WaveBegan if battle.next_wave().is_none() => self.announce(tr("final-wave")),
            Event::WaveBegan => self.announce(tr("wave").with("wave", battle.wave())),
            Event::WaveCleared => self.announce(tr("wave-cleared")),
            Event::Fired(..) | Event::Healed(_) | Event::Ended => {}
        }
    }

    fn pay(&mut self, gold: i64, at: Vec2) {
        self.0.add(What::Poof, at);
        self.0.add(What::Gold(gold), at);
    }

    /// Words go over everything else.
    pub fn draw(&self, canvas: &mut Canvas) {
        for words in [false, true] {
            let sparks = self.0.iter().filter(|spark| spark.what.is_words() == words);
            sparks.for_each(|spark| draw(spark, canvas));
        }
    }
}

/// Where words about a cell go, so as not to cover it.
pub fn beside(centre: Vec2) -> Vec2 {
    const CLEAR: Vec2 = vec2(0.0, 52.0);
    if centre.y > 2.0 * CLEAR.y {
        centre - CLEAR
    } else {
        centre + CLEAR
    }
}

fn draw(spark: &Spark<What>, canvas: &mut Canvas) {
    let (at, progress) = (spark.at, spark.progress());
    let (grown, left) = (ease::out(progress), 1.0 - progress * progress * progress);
    let risen = AREA
        .inset(20.0)
        .nearest_to(at - Vec2::Y * 22.0.lerp(52.0, grown));
    let shout = |canvas: &mut Canvas, words: Words, at, size, colour| {
        let words = THEME.write(canvas, words, at, size).bold().colour(colour);
        words.outline(1.5 + size / 14.0, INK).opacity(left);
    };
    let mut burst = |name: String, from: f32, to: f32| {
        canvas
            .sprite(name, at)
            .scale(from.lerp(to, grown))
            .opacity(left);
    };
    match &spark.what {
        What::Miss => burst("miss".to_owned(), 1.0, 1.0),
        What::Poof => burst("poof".to_owned(), 0.5, 1.1),
        What::Hit(kind) => burst(format!("hit-{}", kind.name()), 0.5, 0.95),
        What::Shards => burst("ability-shield".to_owned(), 1.0, 1.9),
        What::Bolt => {
            burst("hit-lightning".to_owned(), 0.7, 1.2);
            let fork = 1 + (spark.age / 4 + at.element_sum() as u32) % 3;
            canvas
                .sprite(format!("bolt-{fork}"), at + BODY)
                .opacity(left);
        }
        What::Gold(gold) => {
            let words = format!("{gold:+}").replace('-', "−");
            shout(canvas, words.into(), risen, style::BODY + 1.0, GOLD)
        }
        What::LifeLost => {
            canvas
                .sprite("icon-lives", risen + Vec2::X * 18.0)
                .opacity(left);
            shout(
                canvas,
                "−1".into(),
                risen - Vec2::X * 14.0,
                HEADING + 4.0,
                RED.mix(Rgba::WHITE, 0.25),
            );
        }
        What::Banner(words) => {
            let dropped = at - Vec2::Y * 24.0 * (1.0 - ease::pop(5.0 * progress));
            shout(canvas, words.clone(), dropped, 2.0 * HEADING, THEME.text)
        }
        What::Remark(words) => {
            THEME
                .write(canvas, words.clone(), beside(at), style::BODY)
                .plate(INK)
                .opacity(left);
        }
    }
}
