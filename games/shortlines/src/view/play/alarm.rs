//! The alarm for coming wrecks: when it is raised, how it is drawn, and its red button.

use igroteka_sdk::prelude::*;

use super::bar::FIELD;
use crate::rules::{Command, Danger, Event, Kind, Order, Railway, SECOND, Steps, Threat, TrainId};
use crate::view::scene::{self, to_screen};
use crate::view::style::ALARM;

/// The progress key that is 1 if the player has turned off the automatic slowing down.
pub const KEEPS_SPEED: &str = "keeps-speed";

/// The alarm is raised a second time when a wreck is this near, in case the player has sped up again.
const IMMINENT: Steps = 5 * SECOND;
const PULSE_TICKS: u32 = 40;

#[derive(Default, Serialize, Deserialize)]
pub struct Alarm {
    /// Each train that the alarm has been raised for, and whether its wreck was imminent.
    raised: Vec<(TrainId, bool)>,
    /// Derived from the railway.
    #[serde(skip)]
    forecast: Vec<Danger>,
    /// Time has not yet run, so the player is still making a plan and nothing is urgent.
    #[serde(skip)]
    is_quiet: bool,
}

pub fn slows_down(profile: &Profile) -> bool {
    profile.progress.get(KEEPS_SPEED) != Some(&1)
}

/// Whether the player needs time to react to this event, even if no wreck is forecast.
pub fn is_urgent(event: &Event) -> bool {
    matches!(
        event,
        Event::Departed(_, Kind::Special) | Event::Damaged(_) | Event::Endangered(_)
    )
}

impl Alarm {
    /// The coming wrecks, soonest first.
    pub fn forecast(&self) -> &[Danger] {
        &self.forecast
    }

    /// The coming wrecks that the alarm is on for.
    pub fn dangers(&self) -> &[Danger] {
        if self.is_quiet { &[] } else { &self.forecast }
    }

    pub fn resume(&mut self, railway: &Railway) {
        self.is_quiet = railway.clock() == 0;
        self.forecast = match railway.outcome() {
            None => railway.dangers(),
            Some(_) => Vec::new(),
        };
    }

    /// Updates the forecast. Returns whether a wreck is new, or newly imminent.
    pub fn watch(&mut self, railway: &Railway) -> bool {
        self.resume(railway);
        let found = self
            .dangers()
            .iter()
            .map(|it| (it.train, it.after <= IMMINENT));
        let found = Vec::from_iter(found);
        let is_known = |&(train, is_imminent): &(TrainId, bool)| {
            self.raised.contains(&(train, true)) || self.raised.contains(&(train, is_imminent))
        };
        let is_news = !found.iter().all(is_known);
        self.raised = found;
        is_news
    }

    /// What the red button does: Stop for a train in a damaged section, and otherwise whatever
    /// prevents the soonest wreck.
    pub fn rescue(&self, railway: &Railway) -> Option<Command> {
        let soonest = self.dangers().first();
        let mut endangered = (railway.trains().iter()).filter(|it| railway.is_in_danger(it));
        match endangered.find(|train| soonest.is_none_or(|it| it.train == train.id())) {
            Some(train) => Some(Command::Order(train.id(), Order::Stop)),
            // Only a scenario can run out of signals to avert a wreck with.
            None => Some(Command::Avert(soonest?.train))
                .filter(|it| railway.figures().scenario.is_none() || railway.check(it).is_ok()),
        }
    }

    /// A red frame, which shows wherever the player is looking.
    pub fn draw_frame(&self, canvas: &mut Canvas) {
        const WIDTH: f32 = 5.0;
        if self.dangers().is_empty() {
            return;
        }
        let (across, down) = (vec2(FIELD.width, WIDTH), vec2(WIDTH, FIELD.height));
        let (half, opacity) = (WIDTH / 2.0, pulse(canvas));
        for (middle, size) in [
            (FIELD.at_top(half), across),
            (FIELD.at_bottom(half), across),
            (FIELD.at_left(half), down),
            (FIELD.at_right(half), down),
        ] {
            let side = canvas.rect(Rect::around(middle, size));
            side.fill(ALARM).opacity(opacity);
        }
    }
}

fn pulse(canvas: &Canvas) -> f32 {
    0.75 + 0.25 * ease::wave(canvas.ticks(), PULSE_TICKS)
}

/// Draws a red border under the track, from each train to its wreck.
pub fn draw_courses(dangers: &[Danger], canvas: &mut Canvas) {
    for leg in dangers.iter().flat_map(|danger| &danger.way) {
        scene::draw_way(canvas, leg.rail, ALARM);
    }
}

/// Draws a pulsing red tint over the same track as [`draw_courses`].
pub fn tint_courses(dangers: &[Danger], canvas: &mut Canvas) {
    let opacity = pulse(canvas) - 0.4;
    for leg in dangers.iter().flat_map(|danger| &danger.way) {
        scene::draw_band(canvas, leg.rail, ALARM, opacity);
    }
}

pub fn draw_crash_marks(dangers: &[Danger], canvas: &mut Canvas) {
    let opacity = pulse(canvas);
    let collisions = dangers
        .iter()
        .filter(|it| matches!(it.threat, Threat::Train(_)));
    for danger in collisions {
        canvas
            .sprite("crash", to_screen(danger.at))
            .opacity(opacity);
    }
}
