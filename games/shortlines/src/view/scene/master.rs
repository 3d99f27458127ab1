//! A station's master in his booth, and the flags beside him.

use igroteka_sdk::prelude::*;

use super::Mood;
use super::village::beside_shed;
use crate::rules::{Colour, Railway, Site, Station, Steps, Waiting};
use crate::view::style::{self, ALARM, BRASS, CREAM, ENAMEL, INK, THEME};
use crate::view::wording;

/// From the shed, for the left bank.
const MASTER: Vec2 = vec2(-126.0, 46.0);
const MASTER_SIZE: Vec2 = vec2(52.0, 72.0);
const FIRST_FLAG: Vec2 = vec2(-79.0, 55.0);
const FLAG_SIZE: Vec2 = vec2(36.0, 58.0);
/// More would reach the track, so the rest stand over the village.
const FLAGS_A_ROW: usize = 3;
const WAVE_TICKS: u32 = 36;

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
    const FIGURE: Vec2 = vec2(0.0, -7.0);
    let pose = match (waves, ease::wave(canvas.ticks(), WAVE_TICKS) > 0.0) {
        (false, _) => "",
        (true, false) => "-wave-1",
        (true, true) => "-wave-2",
    };
    let (paint, desk) = (style::paint(colour), DESK.shifted(at));
    canvas.sprite("booth", at);
    (canvas.sprite(format!("master-coat{pose}"), at + FIGURE)).tint(paint);
    canvas.sprite(format!("master{pose}"), at + FIGURE);
    canvas.rounded(desk, 5.0).fill(paint).outline(1.5, CREAM);
    style::draw_mark(canvas, Some(colour), desk.centre(), 0.85);
}

pub fn draw_flag(canvas: &mut Canvas, to: Option<Colour>, at: Vec2) {
    const CLOTH: Vec2 = vec2(1.0, -10.0);
    let frame = 1 + u8::from(ease::wave(canvas.ticks(), WAVE_TICKS) > 0.0);
    (canvas.sprite(format!("flag-{frame}"), at)).tint(style::paint(to));
    style::draw_mark(canvas, to, at + CLOTH, 0.85);
}

pub fn draw_desks(railway: &Railway, mood: Mood, canvas: &mut Canvas) {
    for station in railway.stations() {
        let risen = ease::out(mood.risen(station.colour));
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

/// A flag, over the time that is left until its oldest train is fined.
fn draw_waiting(canvas: &mut Canvas, rect: Rect, oldest: Waiting, trains: usize, delay: Steps) {
    const CLOCK_SIZE: Vec2 = vec2(33.0, 17.0);
    const FIGURES: f32 = 13.0;
    const FLAG_Y: f32 = 22.0;
    const COUNT: Vec2 = vec2(23.0, 32.0);
    canvas.rounded(rect.inset(1.5), 6.0).fill(CREAM.faded(0.7));
    draw_flag(canvas, oldest.consist.to, rect.at_top(FLAG_Y));
    let (plate, ink) = match oldest.is_late(delay) {
        false => (ENAMEL, CREAM),
        true if oldest.until_fine(delay) > delay / 4 => (BRASS, INK),
        true => (ALARM, CREAM),
    };
    let clock = Rect::around(rect.at_bottom(CLOCK_SIZE.y / 2.0 + 1.5), CLOCK_SIZE);
    canvas.rounded(clock, 5.0).fill(plate);
    let time = wording::clock(oldest.until_fine(delay));
    let time = THEME.write(canvas, time, clock.centre(), FIGURES);
    time.bold().colour(ink).fit(clock.width);
    if trains > 1 {
        let count = THEME.write(canvas, format!("×{trains}"), rect.corner() + COUNT, FIGURES);
        count.bold().colour(INK).outline(1.5, CREAM);
    }
}
