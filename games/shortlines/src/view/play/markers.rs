//! What a dispatcher needs to see: where a train is bound, why it stands, and where danger is.

use igroteka_sdk::prelude::*;

use super::hints::Hint;
use super::popup::Popup;
use super::target::Target;
use super::{bar, outlook, target};
use crate::rules::{Danger, Duty, LoopTrack, MOST_WAGONS, Railway, Threat};
use crate::view::scene::{self, to_screen};
use crate::view::style::{self, ALARM, BODY, CREAM, ENAMEL, INK, SMALL, THEME};
use crate::view::wording;

const BADGE: Vec2 = vec2(0.0, -15.0);
const BADGE_RADIUS: f32 = 7.5;
const BUBBLE: Vec2 = vec2(0.0, -52.0);
const WARNING: Vec2 = vec2(0.0, -28.0);

pub fn draw_on_ground(railway: &Railway, canvas: &mut Canvas) {
    for section in (railway.damage().iter()).filter_map(|&rail| railway.plan().section(rail)) {
        for leg in &section.0 {
            scene::draw_band(canvas, leg.rail, ALARM, 0.22);
        }
    }
    let running = railway
        .trains()
        .iter()
        .filter(|it| it.duty == Duty::Running);
    for obstacle in running.filter_map(|train| railway.obstacle(train)) {
        scene::draw_obstacle(canvas, obstacle);
    }
    for track in &railway.plan().loops {
        draw_capacity(track, canvas);
    }
}

/// How many wagons one track of a passing loop holds, on a plate between its rails.
pub fn draw_capacity(track: &LoopTrack, canvas: &mut Canvas) {
    const RADIUS: f32 = 5.0;
    const ICON_INSET: f32 = 10.0;
    const NUMBER_INSET: f32 = 10.5;
    const PLATE: Vec2 = vec2(38.0, 16.0);
    let middle = to_screen(track.middle()).round();
    let (plate, wagons) = (Rect::around(middle, PLATE), track.wagons());
    let rim = if wagons >= MOST_WAGONS.into() {
        CREAM
    } else {
        style::BRASS
    };
    canvas.rounded(plate, RADIUS).fill(ENAMEL).outline(1.0, rim);
    canvas
        .sprite("icon-wagon", plate.at_left(ICON_INSET))
        .tint(rim);
    let number = THEME.write(
        canvas,
        wagons.to_string(),
        plate.at_right(NUMBER_INSET),
        SMALL - 2.0,
    );
    number.bold().colour(rim);
}

/// A no-entry sign on each master whose next train would face an oncoming one.
pub fn draw_no_entry_signs(railway: &Railway, canvas: &mut Canvas) {
    const SCALE: f32 = 1.4;
    const SIGN: Vec2 = vec2(0.0, -35.0);
    for station in railway.stations().iter().filter(|it| !it.queue.is_empty()) {
        let way = railway.course(railway.site(station).mouth()).legs;
        if (railway.trains().iter()).any(|train| outlook::opposes(railway, train, &way))
            && let Some(master) = Target::Master(station.colour).point(railway)
        {
            canvas.sprite("head-on", master + SIGN).scale(SCALE);
        }
    }
}

/// What a click would lead to, in red, where the player is looking.
pub fn draw_warning(words: Words, pointer: Vec2, canvas: &mut Canvas) {
    /// Keeps the warning clear of the stations' flags.
    const MARGIN: f32 = 420.0;
    const WIDTH: f32 = 470.0;
    let mut at = bar::above(pointer).round();
    at.x = at.x.clamp(MARGIN, SCREEN.width - MARGIN);
    THEME
        .write(canvas, words, at, BODY + 3.0)
        .bold()
        .fit(WIDTH)
        .plate(ALARM);
}

/// Draws damage warnings, and trains' badges and labels. The first train has no label while a
/// hint's hand is pointing.
pub fn draw_overhead(
    railway: &Railway,
    dangers: &[Danger],
    popup: Option<&Popup>,
    hint: Option<&Hint>,
    canvas: &mut Canvas,
) {
    let bob = Vec2::Y * 2.5 * ease::wave(canvas.ticks(), 60);
    for rail in railway.damage() {
        canvas.sprite("warning", to_screen(rail.middle()) + WARNING + bob);
    }
    for train in railway.trains() {
        // The badge goes on a wagon, since over the head it would hide the signal ahead.
        let middle = usize::from(train.consist.wagons).div_ceil(2);
        if let Some(wagon) = target::bodies(train).take(middle + 1).last() {
            style::draw_badge(canvas, train.consist.to, wagon + BADGE, BADGE_RADIUS);
        }
    }
    let explained = usize::from(hint.is_some_and(Hint::points_at_something));
    for train in railway.trains().iter().skip(explained) {
        let danger = dangers.iter().find(|danger| danger.train == train.id());
        let (words, plate, ink) = match (wording::wait(railway, train), danger.map(|it| it.threat))
        {
            (Some(cause), _) => (cause, CREAM, INK),
            _ if railway.is_in_danger(train) => (tr("danger-stop"), ALARM, CREAM),
            (_, Some(Threat::Damage(_))) => (tr("danger-ahead"), ALARM, CREAM),
            (_, Some(Threat::Train(_))) => (tr("danger-collision"), ALARM, CREAM),
            (None, None) => continue,
        };
        let is_displaced = popup.is_some_and(|popup| popup.is_above(train.id()));
        let at = target::engine_point(train) + if is_displaced { -BUBBLE } else { BUBBLE };
        let bubble = THEME.write(canvas, words, at, SMALL - 1.0);
        bubble.bold().colour(ink).plate(plate).opacity(0.92);
    }
}
