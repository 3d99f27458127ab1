//! A station's master in his booth, and the flags beside him.

use igroteka_sdk::prelude::*;

use super::Animation;
use super::village::beside_shed;
use crate::rules::{Colour, Kind, Railway, Site, Station, Steps, Waiting};
use crate::view::style::{self, ALARM, BRASS, CREAM, ENAMEL, INK, THEME};
use crate::view::wording;

/// Offsets are from the shed, as on the left bank.
const MASTER: Vec2 = vec2(-126.0, 46.0);
const MASTER_SIZE: Vec2 = vec2(52.0, 72.0);
const FIRST_FLAG: Vec2 = vec2(-79.0, 55.0);
const FLAG_SIZE: Vec2 = vec2(36.0, 58.0);
/// A longer row of flags would reach the track, so the rest stand over the village.
const FLAGS_A_ROW: usize = 3;
const WAVE_TICKS: u32 = 36;
const CLOCK_SIZE: Vec2 = vec2(33.0, 17.0);
const PLATE_RADIUS: f32 = 5.0;
const RIM: f32 = 1.5;
const MARK_SCALE: f32 = 0.85;
const DIGIT_SIZE: f32 = 13.0;

pub fn master_rect(site: &Site) -> Rect {
    Rect::around(beside_shed(site, MASTER), MASTER_SIZE)
}

pub fn flag_rect(site: &Site, place: usize) -> Rect {
    let (column, row) = (place % FLAGS_A_ROW, place / FLAGS_A_ROW);
    let offset = FIRST_FLAG + FLAG_SIZE * vec2(column as f32, -(row as f32));
    Rect::around(beside_shed(site, offset), FLAG_SIZE)
}

pub fn draw_master(canvas: &mut Canvas, colour: Colour, at: Vec2, waves: bool) {
    const DESK: Rect = Rect::new(-25.0, 21.0, 50.0, 17.0);
    const PERSON: Vec2 = vec2(0.0, -7.0);
    let pose = match (waves, ease::wave(canvas.ticks(), WAVE_TICKS) > 0.0) {
        (false, _) => "",
        (true, false) => "-wave-1",
        (true, true) => "-wave-2",
    };
    let (paint, desk) = (style::paint(colour), DESK.shifted(at));
    canvas.sprite("booth", at);
    (canvas.sprite(format!("master-coat{pose}"), at + PERSON)).tint(paint);
    canvas.sprite(format!("master{pose}"), at + PERSON);
    canvas
        .rounded(desk, PLATE_RADIUS)
        .fill(paint)
        .outline(RIM, CREAM);
    style::draw_mark(canvas, Some(colour), desk.centre(), MARK_SCALE);
}

pub fn draw_flag(canvas: &mut Canvas, to: Option<Colour>, at: Vec2) {
    const CLOTH: Vec2 = vec2(1.0, -10.0);
    let frame = 1 + u8::from(ease::wave(canvas.ticks(), WAVE_TICKS) > 0.0);
    (canvas.sprite(format!("flag-{frame}"), at)).tint(style::paint(to));
    style::draw_mark(canvas, to, at + CLOTH, MARK_SCALE);
}

pub fn draw_desks(railway: &Railway, animation: Animation, canvas: &mut Canvas) {
    for station in railway.stations() {
        let risen = ease::out(animation.risen(station.colour));
        canvas.group(Vec2::ZERO, risen, |canvas| {
            draw_desk(railway, station, canvas)
        });
    }
}

fn draw_desk(railway: &Railway, station: &Station, canvas: &mut Canvas) {
    let (site, delay) = (railway.site(station), railway.figures().delay());
    let waves = !station.queue.is_empty();
    draw_master(canvas, station.colour, master_rect(site).centre(), waves);
    for (place, (oldest, trains)) in station.flags().into_iter().enumerate() {
        draw_waiting(canvas, flag_rect(site, place), oldest, trains, delay);
    }
}

/// A flag, over the kind and length of its oldest train and that train's clock.
fn draw_waiting(canvas: &mut Canvas, rect: Rect, oldest: Waiting, trains: usize, delay: Steps) {
    const FLAG_Y: f32 = 20.0;
    const LOAD: Rect = Rect::new(1.5, 25.0, 33.0, 15.0);
    const COUNT: Vec2 = vec2(28.0, 1.0);
    let consist = oldest.consist;
    canvas
        .rounded(rect.inset(RIM), PLATE_RADIUS)
        .fill(CREAM.faded(0.7));
    draw_flag(canvas, consist.to, rect.at_top(FLAG_Y));
    canvas.rounded(rect.part(LOAD), PLATE_RADIUS).fill(CREAM);
    draw_load(
        canvas,
        consist.kind,
        consist.wagons,
        rect.part(LOAD).centre(),
        INK,
    );
    draw_deadline(
        canvas,
        oldest,
        delay,
        rect.at_bottom(CLOCK_SIZE.y / 2.0 + RIM),
    );
    if trains > 1 {
        let count = THEME.write(
            canvas,
            format!("×{trains}"),
            rect.corner() + COUNT,
            DIGIT_SIZE,
        );
        count.bold().colour(INK).outline(2.0, CREAM);
    }
}

/// A train's kind, and the number of its wagons.
pub fn draw_load(canvas: &mut Canvas, kind: Kind, wagons: u8, at: Vec2, ink: Rgba) {
    const APART: Vec2 = vec2(8.0, 0.0);
    (canvas.sprite(format!("kind-{}", kind.name()), at - APART)).tint(ink);
    let wagons = THEME.write(canvas, wagons.to_string(), at + APART, DIGIT_SIZE);
    wagons.bold().colour(ink);
}

/// Counts down the free minute. After it the plate is red, and counts down to the next fine.
pub fn draw_deadline(canvas: &mut Canvas, train: Waiting, delay: Steps, at: Vec2) {
    let (left, plate, ink) = match delay.saturating_sub(train.waited) {
        0 => (train.until_fine(delay), ALARM, CREAM),
        left if left <= delay / 4 => (left, BRASS, INK),
        left => (left, ENAMEL, CREAM),
    };
    canvas
        .rounded(Rect::around(at, CLOCK_SIZE), PLATE_RADIUS)
        .fill(plate);
    let time = THEME.write(canvas, wording::clock(left), at, DIGIT_SIZE);
    time.bold().colour(ink).fit(CLOCK_SIZE.x);
}
