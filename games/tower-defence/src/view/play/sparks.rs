//! Short-lived visual effects: hits, lightning, deaths, gold, and messages at the pointer.

use igroteka_sdk::prelude::*;
use igroteka_sdk::{Fleeting, Spark};

use super::shop;
use crate::rules::{ActiveAbility, Battle, Event, Model, Spell};
use crate::view::looks::TowerLook;
use crate::view::scene::{AREA, TO_BODY};
use crate::view::style::{self, GOLD, HEADING, INK, RED, THEME};
use crate::view::wording;

/// With this many sparks at once, hits and misses are no longer shown.
const CROWDED: usize = 160;
/// With this many sparks at once, only messages to the player are still shown.
const MOST: usize = 400;
/// The radius of the sprites that show a spell's reach.
const RING_RADIUS: f32 = 96.0;
/// The radius of the sprites of hits.
const HIT_RADIUS: f32 = 28.0;
const STAFF: Vec2 = vec2(0.0, -40.0);
const BANNER: Vec2 = AREA.at_top(110.0);
/// How far a banner falls as it appears.
const BANNER_DROP: f32 = 24.0;
/// Gains and losses float up from the first of these heights to the second.
const RISE: (f32, f32) = (22.0, 52.0);
/// The part of the map that they stay in.
const RISE_ROOM: Rect = AREA.inset(20.0);
/// The offsets from the middle of a lost life's spark to its heart and its number.
const TO_HEART: Vec2 = vec2(18.0, 0.0);
const TO_LIVES_LOST: Vec2 = vec2(-14.0, 0.0);

/// The current sparks, positioned in the map's coordinates.
#[derive(Default, Serialize, Deserialize)]
pub struct Sparks(igroteka_sdk::Sparks<SparkKind>);

#[derive(PartialEq, Serialize, Deserialize)]
enum SparkKind {
    Miss,
    Poof,
    /// This sprite flashes.
    Hit(String),
    /// This sprite grows to this scale.
    Burst(String, f32),
    Shards,
    Bolt,
    Gold(i64),
    LifeLost,
    Banner(Words),
    Remark(Words),
}

impl Fleeting for SparkKind {
    fn life(&self) -> u32 {
        match self {
            Self::Hit(_) => 12,
            Self::Poof | Self::Shards | Self::Bolt | Self::Burst(..) => 24,
            Self::Miss | Self::Gold(_) => 50,
            Self::LifeLost | Self::Banner(_) | Self::Remark(_) => 110,
        }
    }
}

impl SparkKind {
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
        self.0.replace(SparkKind::Remark(words), at);
    }

    pub fn clear_remark(&mut self) {
        (self.0).retain(|spark| !matches!(spark.what, SparkKind::Remark(_)));
    }

    pub fn remark(&self) -> Option<&Words> {
        self.0.iter().find_map(|spark| match &spark.what {
            SparkKind::Remark(words) => Some(words),
            _ => None,
        })
    }

    fn announce(&mut self, words: Words) {
        self.0.replace(SparkKind::Banner(words), BANNER);
    }

    pub fn show(&mut self, event: Event, battle: &Battle) {
        let kinds = battle.kinds();
        let flash = |model| TowerLook::of(kinds, model).sprite("hit");
        let is_bolt = |model: Model| battle.grade(model).is_some_and(|it| it.range.is_none());
        let ring = |spell| battle.map().spells.radius(spell) / RING_RADIUS;
        match event {
            Event::WaveBegan if !battle.has_next_wave() => self.announce(tr("final-wave")),
            Event::WaveBegan => self.announce(tr("wave").with("wave", battle.wave())),
            Event::WaveCleared => self.announce(tr("wave-cleared")),
            Event::BossCame(kind) => {
                self.announce(tr("boss-came").with("unit", wording::unit(kinds, kind)))
            }
            Event::Arrived { at, .. } => self.0.add(SparkKind::LifeLost, at),
            _ if self.0.len() >= MOST => {}
            Event::Built(cell, price) | Event::Upgraded(cell, price) => {
                self.pay(-i64::from(price), cell.centre())
            }
            Event::Sold(cell, refund) => self.pay(refund.into(), cell.centre()),
            Event::Killed { at, price, .. } => self.pay(price.into(), at + TO_BODY),
            Event::Paid(gold, at) if gold != 0 => self.0.add(SparkKind::Gold(gold), at + TO_BODY),
            Event::CalledEarly(gold) => {
                let over_ready = vec2(shop::READY_BUTTON.centre().x, AREA.bottom());
                self.0.add(SparkKind::Gold(gold.into()), over_ready)
            }
            Event::Fired(model, cell) if is_bolt(model) => self
                .0
                .add(SparkKind::Hit(flash(model)), cell.centre() + STAFF),
            Event::Hit(model, at) if is_bolt(model) => {
                // Several towers that discharge together are one bolt, with one flash.
                let is_strike =
                    |what: &SparkKind| matches!(what, SparkKind::Bolt | SparkKind::Burst(..));
                (self.0).retain(|it| !is_strike(&it.what) || it.at.distance(at) > 8.0);
                self.0.add(SparkKind::Bolt, at);
                self.burst(flash(model), 1.2, at);
            }
            Event::Cast(Spell::Haste, at) => self.burst("haste", ring(Spell::Haste), at),
            Event::MeteorFell(at) => self.burst("blast", ring(Spell::Meteor), at),
            Event::Used(ability, at) => {
                let scale = if ability == ActiveAbility::Hex {
                    1.6
                } else {
                    1.0
                };
                self.burst(format!("ability-{}", ability.name()), scale, at + TO_BODY)
            }
            Event::ShieldBroke(at) => self.0.add(SparkKind::Shards, at + TO_BODY),
            _ if self.0.len() >= CROWDED => {}
            Event::Hit(model, at) => self.0.add(SparkKind::Hit(flash(model)), at + TO_BODY),
            Event::Splashed(model, at, radius) => {
                self.burst(flash(model), radius / HIT_RADIUS, at + TO_BODY)
            }
            Event::Missed(at) => self.0.add(SparkKind::Miss, at),
            Event::Shown(sprite, at) => self.burst(sprite, 1.0, at + TO_BODY),
            Event::Fired(..)
            | Event::Cast(Spell::Meteor, _)
            | Event::Paid(..)
            | Event::AddonActed(_)
            | Event::Sounded(..)
            | Event::Ended => {}
        }
    }

    fn burst(&mut self, sprite: impl Into<String>, scale: f32, at: Vec2) {
        self.0.add(SparkKind::Burst(sprite.into(), scale), at);
    }

    fn pay(&mut self, gold: i64, at: Vec2) {
        self.0.add(SparkKind::Poof, at);
        self.0.add(SparkKind::Gold(gold), at);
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

fn draw(spark: &Spark<SparkKind>, canvas: &mut Canvas) {
    let (at, progress) = (spark.at, spark.progress());
    let (grown, left) = (ease::out(progress), 1.0 - progress * progress * progress);
    let risen = RISE_ROOM.nearest_to(at - Vec2::Y * RISE.0.lerp(RISE.1, grown));
    let shout = |canvas: &mut Canvas, words: Words, at, size, colour| {
        let words = THEME.write(canvas, words, at, size).bold().colour(colour);
        words.outline(1.5 + size / 14.0, INK).opacity(left);
    };
    let mut burst = |name: &str, from: f32, to: f32| {
        let sprite = canvas.sprite(name, at);
        sprite.scale(from.lerp(to, grown)).opacity(left);
    };
    match &spark.what {
        SparkKind::Miss => burst("miss", 1.0, 1.0),
        SparkKind::Poof => burst("poof", 0.5, 1.1),
        SparkKind::Hit(sprite) => burst(sprite, 0.5, 0.95),
        SparkKind::Burst(sprite, scale) => burst(sprite, 0.45 * scale, *scale),
        SparkKind::Shards => burst("ability-shield", 1.0, 1.9),
        SparkKind::Bolt => {
            let fork = 1 + (spark.age / 4).wrapping_add(at.element_sum() as u32) % 3;
            (canvas.sprite(format!("bolt-{fork}"), at + TO_BODY)).opacity(left);
        }
        SparkKind::Gold(gold) => {
            let words = format!("{gold:+}").replace('-', "−");
            shout(canvas, words.into(), risen, style::BODY + 1.0, GOLD)
        }
        SparkKind::LifeLost => {
            canvas.sprite("icon-lives", risen + TO_HEART).opacity(left);
            shout(
                canvas,
                "−1".into(),
                risen + TO_LIVES_LOST,
                HEADING + 4.0,
                RED.mix(Rgba::WHITE, 0.25),
            );
        }
        SparkKind::Banner(words) => {
            let dropped = at - Vec2::Y * BANNER_DROP * (1.0 - ease::pop(5.0 * progress));
            shout(canvas, words.clone(), dropped, 2.0 * HEADING, THEME.text)
        }
        SparkKind::Remark(words) => {
            THEME
                .write(canvas, words.clone(), beside(at), style::BODY)
                .plate(INK)
                .opacity(left);
        }
    }
}
