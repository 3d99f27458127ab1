//! The hints that lead a new player through the first line and the first delivery.
//!
//! Each follows from the state of the railway, so none can be missed or come out of turn.

use std::f32::consts::PI;

use igroteka_sdk::prelude::*;

use super::bar::{FIELD, Mode};
use super::cursor::Cursor;
use super::target::Target;
use crate::rules::{Leg, Railway, Station};
use crate::view::scene::to_screen;
use crate::view::style::{BODY, BRASS, CREAM, INK, THEME};

/// The progress key that is set once the player has made a delivery.
pub const DELIVERED: &str = "delivered";

const HAND_LENGTH: f32 = 46.0;

pub struct Hint {
    pub id: &'static str,
    pub hand: Hand,
}

pub enum Hand {
    Away,
    /// Points at whatever fills this rectangle, without covering it.
    Taps(Rect),
    Drags(Vec2, Vec2),
}

pub fn are_wanted(profile: &Profile) -> bool {
    !profile.progress.contains_key(DELIVERED)
}

pub fn current(railway: &Railway, mode: Mode, profile: &Profile) -> Option<Hint> {
    // Advice on damage matters more than a hint, and a scenario has its own brief.
    let is_plain = railway.damage().is_empty() && railway.figures().scenario.is_none();
    if !are_wanted(profile) || !is_plain {
        return None;
    }
    let Some(train) = railway.trains().first() else {
        return towards_departure(railway, mode);
    };
    let obstacle = railway.obstacle(train).filter(|_| mode == Mode::Dispatch);
    match obstacle.and_then(Target::of_obstacle) {
        Some(target) => Hint::change(railway, target),
        None if train.stands() => None,
        None => Hint::new("hint-watch", Hand::Away),
    }
}

/// With no train on the line: the next step towards sending one.
fn towards_departure(railway: &Railway, mode: Mode) -> Option<Hint> {
    let (hint, tap) = (Hint::new, |id, target| Hint::tap(railway, id, target));
    let (from, to) = journey(railway)?;
    let sites = [from, to].map(|station| railway.site(station));
    let Some(route) = railway.track().route(sites[0].mouth(), sites[1].shed) else {
        let [from, to] = sites.map(|site| to_screen(site.end().point()));
        return match mode {
            Mode::Build => hint("hint-drag", Hand::Drags(from, to)),
            _ => hint("hint-build", Hand::Taps(Mode::Build.button())),
        };
    };
    if mode != Mode::Dispatch {
        return hint("hint-dispatch", Hand::Taps(Mode::Dispatch.button()));
    }
    if let Some(target) = first_unset(railway, &route) {
        return Hint::change(railway, target);
    }
    match from.queue.first() {
        Some(_) => tap("hint-send", Target::Master(from.colour)),
        None => hint("hint-wait", Hand::Away),
    }
}

/// The first signal or switch that is not set for this route.
pub fn first_unset(railway: &Railway, route: &[Leg]) -> Option<Target> {
    route.iter().find_map(|leg| {
        let switch = (railway.track().is_set_against(leg.rail)).then(|| Target::Switch(leg.cell()));
        railway
            .red_signal(leg.entry())
            .map(Target::Signal)
            .or(switch)
    })
}

/// The two stations of the train that has waited longest, or else the first two stations.
fn journey(railway: &Railway) -> Option<(&Station, &Station)> {
    let stations = railway.stations();
    let ready = stations.iter().filter_map(|station| {
        let next = station.queue.first()?;
        Some((next.waited, station, railway.station(next.consist.to?)?))
    });
    match ready.max_by_key(|&(waited, ..)| waited) {
        Some((_, from, to)) => Some((from, to)),
        None => Some((stations.first()?, stations.get(1)?)),
    }
}

impl Hint {
    pub fn new(id: &'static str, hand: Hand) -> Option<Self> {
        Some(Self { id, hand })
    }

    pub fn tap(railway: &Railway, id: &'static str, target: Target) -> Option<Self> {
        Self::new(id, Hand::Taps(target.bounds(railway)?))
    }

    /// A hint to click a signal or a switch, unless that would be refused or wreck a train.
    pub fn change(railway: &Railway, target: Target) -> Option<Self> {
        let id = match target {
            Target::Signal(_) => "hint-signal",
            _ => "hint-switch",
        };
        let command = target.command()?;
        let is_safe = railway.check(&command).is_ok() && railway.dangers_from(command).is_empty();
        Self::tap(railway, id, target).filter(|_| is_safe)
    }

    /// How far the hand reaches into the field, if it points at a button of the upper strip.
    pub fn room_under_strip(&self) -> f32 {
        match self.hand {
            Hand::Taps(thing) if thing.bottom() <= FIELD.y => HAND_LENGTH,
            _ => 0.0,
        }
    }

    pub fn points_at_something(&self) -> bool {
        matches!(self.hand, Hand::Taps(_))
    }

    pub fn points_into_field(&self) -> bool {
        matches!(self.hand, Hand::Taps(thing) if thing.bottom() > FIELD.y)
    }

    /// The arrows cannot reach the upper strip, so a hint to press a button there names its key.
    fn words(&self, cursor: &Cursor) -> Words {
        let key = match self.id {
            "hint-build" | "hint-build-loop" => Key::T,
            "hint-dispatch" => Key::D,
            "hint-start" | "hint-halt" => Key::SPACE,
            "hint-short-loop" => Key::Z,
            _ if matches!(self.hand, Hand::Drags(..)) && cursor.is_by_keyboard() => {
                return tr("hint-drag-keys").with("key", Key::ENTER.legend());
            }
            _ => return tr(self.id),
        };
        tr(self.id).with("key", key.legend())
    }

    pub fn draw(&self, room: Rect, cursor: &Cursor, canvas: &mut Canvas) {
        const TAP: f32 = 4.0;
        const DRAG_TICKS: u32 = 170;
        let banner = THEME.write(canvas, self.words(cursor), room.centre(), BODY);
        banner.bold().colour(INK).fit(room.width).plate(CREAM);
        let lift = TAP * (1.0 + ease::wave(canvas.ticks(), 45));
        let (at, angle) = match self.hand {
            Hand::Away => return,
            // From above where there is room, since a signal's track and train are below it.
            Hand::Taps(thing) if thing.y - HAND_LENGTH > FIELD.y => (thing.at_top(-lift), PI),
            Hand::Taps(thing) => (thing.at_bottom(-lift), 0.0),
            Hand::Drags(from, to) => {
                for end in [from, to] {
                    canvas.sprite("ring", end).tint(BRASS);
                }
                let progress = 1.4 * ease::cycle(canvas.ticks(), DRAG_TICKS) - 0.2;
                (from.lerp(to, progress.clamp(0.0, 1.0)), 0.0)
            }
        };
        canvas.sprite("hand", at).angle(angle);
    }
}
