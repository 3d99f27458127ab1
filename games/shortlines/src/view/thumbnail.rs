//! The picture on a scenario's card: a close-up of its own railway, some seconds into a game.

use std::cell::OnceCell;

use igroteka_sdk::prelude::*;

use super::campaign;
use super::scene::CloseUp;
use crate::rules::{Command, Railway, SCENARIOS, SECOND};

const SCALE: f32 = 0.5;

/// For each scenario, the point of the screen to look at, and the seconds to let its trains run.
const VIEWS: [(Vec2, u32); SCENARIOS.len()] = [
    (vec2(200.0, 335.0), 4),
    (vec2(600.0, 345.0), 13),
    (vec2(930.0, 230.0), 9),
    (vec2(760.0, 470.0), 0),
    (vec2(560.0, 365.0), 16),
    (vec2(200.0, 335.0), 6),
    (vec2(620.0, 350.0), 17),
    (vec2(480.0, 245.0), 0),
    (vec2(320.0, 490.0), 0),
    (vec2(640.0, 505.0), 15),
    (vec2(560.0, 370.0), 0),
    (vec2(440.0, 215.0), 11),
];

pub fn draw(index: usize, picture: Rect, canvas: &mut Canvas) {
    thread_local! {
        static CLOSE_UPS: [OnceCell<Option<CloseUp>>; SCENARIOS.len()] = Default::default();
    }
    let (focus, seconds) = VIEWS[index];
    let area = Rect::around(focus, picture.size() / SCALE);
    let make = || Some(CloseUp::new(railway_after(index, seconds)?, area));
    CLOSE_UPS.with(|close_ups| {
        if let Some(close_up) = close_ups[index].get_or_init(make) {
            close_up.draw(picture.centre(), SCALE, canvas);
        }
    });
}

/// The scenario's railway, once its first train has had this long to run.
fn railway_after(index: usize, seconds: u32) -> Option<Railway> {
    let figures = campaign::scenario_figures(index).ok()?;
    let (first, points) = (
        *figures.scenario.as_ref()?.bookings.first()?,
        figures.points.start,
    );
    let mut railway = Railway::new(figures, points.into(), Rng::seed_from_u64(0));
    if seconds == 0 {
        return Some(railway);
    }
    // A command that the scenario refuses only leaves the picture plainer.
    let (from, to) = (railway.station(first.from)?, railway.station(first.to)?);
    if !railway.has_route(railway.site(from).mouth(), first.to)
        && let Ok(line) = railway.survey_between(from, to)
    {
        _ = railway.command(Command::Lay(railway.missing(&line)));
    }
    for post in Vec::from_iter(railway.signals().keys().copied()) {
        _ = railway.command(Command::ChangeSignal(post));
    }
    _ = railway.command(Command::Send(first.from));
    for _ in 0..seconds * SECOND {
        railway.step();
    }
    Some(railway)
}
