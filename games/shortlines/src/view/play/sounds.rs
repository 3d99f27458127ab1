//! The sound of each event.

use igroteka_sdk::prelude::*;

use crate::rules::{Cause, Event, Kind, Order, Outcome, Railway};

pub fn play(event: &Event, railway: &Railway, effects: &mut Effects) {
    match *event {
        Event::Laid(_) => effects.sound("build"),
        Event::Demolished(_) => effects.sound("demolish"),
        Event::SwitchThrown(_) => effects.sound("switch"),
        Event::SignalChanged(_) => effects.sound("signal"),
        Event::StationOpened(_) => effects.sound("station"),
        Event::Ready(_) => effects.sound("ready"),
        Event::Departed(_, Kind::Special) => effects.sound("special"),
        Event::Departed(..) | Event::Ordered(_, Order::Forward | Order::Back) => {
            effects.sound("depart")
        }
        Event::Ordered(_, Order::Stop) => effects.sound("brake"),
        Event::Returned(_) => effects.sound("done"),
        Event::Damaged(_) => effects.sound("damage"),
        Event::Endangered(_) => effects.sound("danger"),
        Event::MendingBegan(_) => effects.sound("mend"),
        Event::Mended(_) => effects.sound("repaired"),
        Event::Wrecked(..) => effects.sound("wreck"),
        Event::Scored(entry, _) => match entry.cause {
            Cause::Delivery => effects.sound("deliver"),
            Cause::Delay | Cause::WrongStation | Cause::Forfeit => effects.sound("fine"),
            Cause::RepairCall | Cause::Wreck | Cause::LevelPassed => {}
        },
        Event::YearBegan => effects.sound("year"),
        Event::Ended if railway.outcome() == Some(Outcome::Passed) => effects.sound("won"),
        Event::Ended => effects.sound("lost"),
    }
}
