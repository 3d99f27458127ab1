//! What shows for a moment and is gone: gains and losses, smoke, ripples, wrecks and refusals.

use igroteka_sdk::Fleeting;
use igroteka_sdk::prelude::*;

use super::bar::{self, FIELD};
use super::target::{self, Target};
use super::wreckage;
use crate::rules::{
    Cell, Colour, Duty, Entry, Era, Event, Ground, Kind, Rail, Railway, Refusal, Train,
};
use crate::view::scene::{self, Animation, to_screen};
use crate::view::style::{self, ALARM, ALL_CLEAR, BODY, CREAM, ENAMEL, INK, THEME};
use crate::view::wording;

const PUFF_EVERY: u32 = 9;
const FADE_TICKS: u32 = 16;
/// The widest label that fits between the stations.
const WIDEST_LABEL: f32 = 860.0;
const FLOAT_HEIGHT: f32 = 50.0;

#[derive(Default, Serialize, Deserialize)]
pub struct Sparks {
    /// Positions are on the screen.
    sparks: igroteka_sdk::Sparks<What>,
    ticks: u32,
}

type Spark = igroteka_sdk::Spark<What>;

#[derive(Serialize, Deserialize)]
enum What {
    Points(Entry),
    Puff,
    Glint,
    Ripple,
    Laid(Vec<Rail>),
    Lifted(Vec<Rail>),
    Wreck(Train),
    Rising(Colour),
    Announcement(Words),
    Refused(Refusal),
}

impl Fleeting for What {
    fn life(&self) -> u32 {
        match self {
            Self::Glint | Self::Ripple | Self::Laid(_) | Self::Lifted(_) => 28,
            Self::Puff => 56,
            Self::Rising(_) => 70,
            Self::Points(_) | Self::Announcement(_) | Self::Refused(_) => 170,
            Self::Wreck(_) => 240,
        }
    }
}

fn floated(spark: &Spark) -> Vec2 {
    spark.at - Vec2::Y * FLOAT_HEIGHT * spark.progress()
}

/// A diesel smokes only as it gathers speed, and no train smokes in a tunnel.
fn makes_smoke(railway: &Railway, train: &Train) -> bool {
    let figures = railway.figures();
    let ground = railway.field().ground(Cell::containing(train.head_point()));
    match figures.era {
        _ if matches!(ground, Ground::Tunnel(_)) => false,
        Era::Pioneer | Era::Steam => true,
        Era::Diesel => train.speed < figures.cruise(train.consist.kind),
        Era::Electric => false,
    }
}

/// Fades in quickly, and out at the end.
fn presence(spark: &Spark) -> f32 {
    let left = spark.what.life().saturating_sub(spark.age);
    ease::out(ease::progress(left.min(2 * spark.age), FADE_TICKS))
}

impl Sparks {
    /// Drops from a loaded save each wreck that could not be drawn.
    pub fn resume(&mut self) {
        (self.sparks).retain(|it| !matches!(&it.what, What::Wreck(train) if !train.is_valid()));
    }

    pub fn tick(&mut self) {
        self.ticks = self.ticks.wrapping_add(1);
        self.sparks.tick();
    }

    /// Shows an announcement in the lowest free row.
    pub fn announce(&mut self, words: Words) {
        const ROW: f32 = 46.0;
        /// Clear of the words that stand over the timetable.
        const LOWEST: f32 = 58.0;
        let mut at = FIELD.at_bottom(LOWEST);
        while (self.sparks.iter()).any(|it| it.at == at && matches!(it.what, What::Announcement(_)))
        {
            at.y -= ROW;
        }
        self.sparks.add(What::Announcement(words), at);
    }

    pub fn forget_refusal(&mut self) {
        (self.sparks).retain(|spark| !matches!(spark.what, What::Refused(_)));
    }

    pub fn refuse(&mut self, refusal: Refusal, at: Vec2) {
        self.sparks.replace(What::Refused(refusal), at);
    }

    /// The refusal that is on show.
    pub fn refusal(&self) -> Option<Refusal> {
        self.sparks.iter().find_map(|spark| match spark.what {
            What::Refused(refusal) => Some(refusal),
            _ => None,
        })
    }

    pub fn show(&mut self, event: Event, railway: &Railway) {
        match event {
            Event::Laid(rails) => self.sparks.add(What::Laid(rails), Vec2::ZERO),
            Event::Demolished(rails) => self.sparks.add(What::Lifted(rails), Vec2::ZERO),
            Event::SwitchThrown(cell) => self.sparks.add(What::Ripple, to_screen(cell.centre())),
            Event::SignalChanged(post) | Event::SignalPlaced(post) | Event::SignalRemoved(post) => {
                self.sparks.add(What::Ripple, scene::stop_point(post))
            }
            Event::RushAnnounced(rush) => self.announce(wording::rush(railway, &rush)),
            Event::GoalMet(goal) => {
                let words = tr("goal-met").with("goal", wording::goal(goal));
                self.announce(words.with("target", goal.target))
            }
            Event::Damaged(rail) | Event::Mended(rail) => {
                self.sparks.add(What::Ripple, to_screen(rail.middle()));
                self.sparks.add(What::Puff, to_screen(rail.middle()));
            }
            Event::Ready(colour) => {
                let master = Target::Master(colour).point(railway);
                self.sparks.add(What::Ripple, master.unwrap_or_default());
            }
            Event::StationOpened(colour) => {
                self.sparks.add(What::Rising(colour), Vec2::ZERO);
                self.announce(tr("new-station").with("station", wording::station(colour)));
            }
            Event::Departed(colour, Kind::Special) => {
                self.announce(tr("special-leaves").with("station", wording::station(colour)))
            }
            Event::YearBegan => self.announce(wording::year(railway)),
            Event::Wrecked(train, at) => self.sparks.add(What::Wreck(train), to_screen(at)),
            Event::Scored(entry, Some(at)) => self.float(entry, to_screen(at)),
            _ => {}
        }
    }

    /// Shows a gain or a loss as a rising label, which starts below any others nearby.
    fn float(&mut self, entry: Entry, mut at: Vec2) {
        const ROOM: Vec2 = vec2(200.0, 34.0);
        /// From the screen's sides, so as not to cover the flags.
        const MARGIN: f32 = 290.0;
        at.x = at.x.clamp(MARGIN, SCREEN.width - MARGIN);
        let risen = |spark: &Spark| matches!(spark.what, What::Points(_)).then(|| floated(spark));
        let mut others = Vec::from_iter(self.sparks.iter().filter_map(risen));
        others.sort_by(|a, b| a.y.total_cmp(&b.y));
        at.y = (at.y - ROOM.y).max(FIELD.y + FLOAT_HEIGHT + ROOM.y / 2.0);
        for other in others {
            if (other - at).abs().cmplt(ROOM).all() {
                at.y = other.y + ROOM.y;
            }
        }
        self.sparks.add(What::Points(entry), at);
    }

    pub fn make_smoke(&mut self, railway: &Railway) {
        const CHIMNEY: Vec2 = vec2(0.0, -13.0);
        if !self.ticks.is_multiple_of(PUFF_EVERY) {
            return;
        }
        for train in railway.trains() {
            let is_outside = train.vehicles().next().is_some_and(|it| it.indoors == 0.0);
            if let Duty::Mending { .. } = train.duty {
                let scatter = Vec2::from_angle(self.ticks as f32) * vec2(12.0, 7.0);
                self.sparks
                    .add(What::Glint, to_screen(train.head_point()) + scatter);
            } else if is_outside && !train.stands() && makes_smoke(railway, train) {
                self.sparks
                    .add(What::Puff, target::engine_point(train) + CHIMNEY);
            }
        }
    }

    pub fn animation(&self) -> Animation {
        let rising = self.sparks.iter().find_map(|spark| match spark.what {
            What::Rising(colour) => Some((colour, spark.progress())),
            _ => None,
        });
        Animation { rising }
    }

    pub fn draw_on_ground(&self, canvas: &mut Canvas) {
        for spark in self.sparks.iter() {
            let (at, progress) = (spark.at, spark.progress());
            match &spark.what {
                What::Ripple => {
                    let ring = canvas.sprite("ring", at).scale(0.6 + ease::out(progress));
                    ring.opacity(1.0 - progress);
                }
                What::Laid(rails) => (rails.iter())
                    .for_each(|&it| scene::draw_band(canvas, it, CREAM, 1.0 - progress)),
                What::Lifted(rails) => canvas.group(Vec2::ZERO, 1.0 - progress, |canvas| {
                    for rail in rails {
                        let lifted = to_screen(rail.cell.centre()) - Vec2::Y * 10.0 * progress;
                        scene::draw_piece(canvas, rail.piece, lifted);
                    }
                }),
                _ => {}
            }
        }
    }

    pub fn draw_overhead(&self, era: Era, canvas: &mut Canvas) {
        const DRIFT: Vec2 = vec2(9.0, -22.0);
        for spark in self.sparks.iter() {
            let (at, progress) = (spark.at, spark.progress());
            match &spark.what {
                What::Puff => {
                    let puff = canvas.sprite("smoke", at + DRIFT * ease::out(progress));
                    puff.scale(0.35 + 0.6 * progress)
                        .opacity(0.85 * (1.0 - progress));
                }
                What::Glint => _ = canvas.sprite("spark", at).opacity(1.0 - progress),
                What::Wreck(train) => wreckage::draw(train, era, at, progress, canvas),
                _ => {}
            }
        }
    }

    pub fn draw_labels(&self, canvas: &mut Canvas) {
        for spark in self.sparks.iter() {
            let (words, at, plate, size) = match &spark.what {
                What::Points(entry) => {
                    let plate = if entry.points > 0 { ALL_CLEAR } else { ALARM };
                    (wording::entry(*entry), floated(spark), plate, BODY)
                }
                What::Announcement(words) => (words.clone(), spark.at, ENAMEL, style::HEADING),
                _ => continue,
            };
            let label = THEME.write(canvas, words, at, size).bold();
            label
                .fit(WIDEST_LABEL)
                .plate(plate)
                .opacity(presence(spark));
        }
    }

    pub fn draw_refusal(&self, canvas: &mut Canvas) {
        for spark in self.sparks.iter() {
            if let What::Refused(refusal) = spark.what {
                let words = wording::refusal(refusal);
                let reason = THEME.write(canvas, words, bar::above(spark.at), BODY - 1.0);
                reason.plate(INK).opacity(presence(spark));
            }
        }
    }
}
