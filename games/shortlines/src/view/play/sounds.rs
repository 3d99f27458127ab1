//! The sound of each event, and the music and the wheels that go with a level.

use igroteka_sdk::prelude::*;
use igroteka_sdk::ui::Pace;

use super::target::Target;
use crate::rules::{Career, Cause, Era, Event, Kind, Order, Outcome, Railway};
use crate::view::scene::{self, to_screen};

/// The levels play these pieces of music in turn.
const MUSIC: [&str; 2] = ["main-line", "branch-line"];
/// The sound of wheels is at full volume with this many trains at full speed.
const BUSY: f32 = 3.0;
/// The wheels' pitch when a train barely moves, and at a passenger train's speed.
const WHEELS: (f32, f32) = (0.45, 1.0);
/// The wheels' highest pitch, however fast time runs.
const HIGHEST_WHEELS: f32 = 1.7;

pub fn play(event: &Event, railway: &Railway, effects: &mut Effects) {
    if let Some(name) = name(event, railway) {
        effects.at(place(event, railway)).sound(name);
    }
}

/// Sets the music and the sound of wheels. Both stop when the level is over, so that its closing
/// sound is heard.
pub fn declare(career: &Career, pace: Pace, sounds: &mut Soundscape) {
    let railway = &career.railway;
    if railway.outcome().is_some() {
        return;
    }
    sounds.music(MUSIC[career.level as usize % MUSIC.len()]);

    let usual = railway.figures().cruise(Kind::Passenger) as f32;
    let (mut total, mut fastest, mut weighted) = (0.0, 0.0_f32, Vec2::ZERO);
    for train in railway.trains() {
        let speed = train.speed as f32 / usual;
        (total, fastest) = (total + speed, fastest.max(speed));
        weighted += to_screen(train.head_point()) * speed;
    }
    if total > 0.0 && pace.steps() > 0 {
        let pitch = WHEELS
            .0
            .lerp(WHEELS.1, fastest * f32::from(pace.steps()).sqrt());
        let wheels = sounds.ambience("wheels", (total / BUSY).min(1.0).sqrt());
        wheels.pitch(pitch.min(HIGHEST_WHEELS)).at(weighted / total);
    }
}

fn name(event: &Event, railway: &Railway) -> Option<&'static str> {
    Some(match *event {
        Event::Laid(_) => "build",
        Event::Demolished(_) => "demolish",
        Event::SwitchThrown(_) => "switch",
        Event::SignalChanged(_) => "signal",
        Event::SignalPlaced(_) => "place-signal",
        Event::SignalRemoved(_) => "demolish",
        Event::RushAnnounced(_) => "announcement",
        Event::GoalMet(_) => "star",
        Event::StationOpened(_) => "station",
        Event::Ready(_) => "ready",
        Event::Departed(_, Kind::Special) => "special",
        Event::Departed(..) | Event::Ordered(_, Order::Forward | Order::Back) => {
            match railway.figures().era {
                Era::Pioneer => "depart-pioneer",
                Era::Steam => "depart",
                Era::Diesel => "depart-diesel",
                Era::Electric => "depart-electric",
            }
        }
        Event::Ordered(_, Order::Stop) => "brake",
        Event::Returned(_) => "done",
        Event::Damaged(_) => "damage",
        Event::Endangered(_) => "danger",
        Event::MendingBegan(_) => "mend",
        Event::Mended(_) => "repaired",
        Event::Wrecked(..) => "wreck",
        Event::Scored(entry, _) => match entry.cause {
            Cause::Delivery => "deliver",
            Cause::Delay | Cause::WrongStation | Cause::Forfeit => "fine",
            Cause::RepairCall | Cause::Wreck | Cause::LevelPassed => return None,
        },
        Event::YearBegan => "year",
        Event::Ended if railway.outcome() == Some(Outcome::Passed) => "won",
        Event::Ended => "lost",
    })
}

/// Where on the screen an event's sound comes from.
fn place(event: &Event, railway: &Railway) -> Option<Vec2> {
    match *event {
        Event::Laid(ref rails) | Event::Demolished(ref rails) => {
            Some(to_screen(rails.last()?.middle()))
        }
        Event::SwitchThrown(cell) => Some(to_screen(cell.centre())),
        Event::SignalChanged(post) | Event::SignalPlaced(post) | Event::SignalRemoved(post) => {
            Some(scene::stop_point(post))
        }
        Event::StationOpened(station)
        | Event::Ready(station)
        | Event::Departed(station, _)
        | Event::Returned(station) => Target::Master(station).point(railway),
        Event::Ordered(train, _) | Event::Endangered(train) => {
            Some(to_screen(railway.train(train)?.head_point()))
        }
        Event::Damaged(rail) | Event::MendingBegan(rail) | Event::Mended(rail) => {
            Some(to_screen(rail.middle()))
        }
        Event::Wrecked(_, at) => Some(to_screen(at)),
        Event::Scored(_, at) => at.map(to_screen),
        Event::RushAnnounced(_) | Event::GoalMet(_) | Event::YearBegan | Event::Ended => None,
    }
}
