//! The timetable in the lower strip: the trains that wait, the longest first, and what is to come.

use std::cmp::Reverse;

use igroteka_sdk::prelude::*;

use super::target::Target;
use crate::rules::{Booking, Colour, Kind, Railway, Rush, Waiting};
use crate::view::style::{self, BODY, BRASS, CREAM, FADED_CREAM, SMALL, THEME};
use crate::view::{scene, wording};

const CARD: Vec2 = vec2(138.0, 32.0);
const GAP: f32 = 5.0;
/// Room for the number of entries that do not fit.
const MORE_WIDTH: f32 = 34.0;
/// From a card's left edge to the middle of each of its parts.
const FROM_X: f32 = 14.0;
const ARROW_X: f32 = 30.0;
const TO_X: f32 = 46.0;
const LOAD_X: f32 = 78.0;
const CLOCK_X: f32 = 117.0;
const BADGE_RADIUS: f32 = 9.5;

/// One card of the timetable. Special trains are never listed.
pub enum TimetableEntry<'a> {
    Waiting {
        from: Colour,
        train: Waiting,
        /// Whether a click on the train's flag would send this train.
        is_next: bool,
    },
    Rush(&'a Rush),
    Booked(&'a Booking),
}

pub fn entries(railway: &Railway) -> Vec<TimetableEntry<'_>> {
    let mut waiting = Vec::new();
    for station in railway.stations() {
        let flags = station.flags();
        let listed = (station.queue.iter()).filter(|it| it.consist.kind != Kind::Special);
        waiting.extend(listed.map(|&train| {
            let is_next = flags.iter().any(|&(oldest, _)| oldest == train);
            (station.colour, train, is_next)
        }));
    }
    waiting.sort_by_key(|(_, train, _)| Reverse(train.waited));
    let waiting = waiting
        .into_iter()
        .map(|(from, train, is_next)| TimetableEntry::Waiting {
            from,
            train,
            is_next,
        });
    let to_come = railway.bookings().map(TimetableEntry::Booked);
    (railway.rushes().map(TimetableEntry::Rush))
        .chain(waiting)
        .chain(to_come)
        .collect()
}

/// As many cards as the room holds.
fn cards(room: Rect) -> impl Iterator<Item = Rect> {
    let first = Rect::around(room.at_left(CARD.x / 2.0), CARD);
    let cards = (0..).map(move |place| first.beside(place, GAP));
    cards.take_while(move |card| card.right() + MORE_WIDTH <= room.right())
}

/// The flag that the card under this point stands for, if its train can be sent next.
pub fn target_at(railway: &Railway, room: Rect, point: Vec2) -> Option<Target> {
    let place = cards(room).position(|card| card.contains(point))?;
    match *entries(railway).get(place)? {
        TimetableEntry::Waiting {
            from,
            train,
            is_next: true,
        } => Some(Target::Flag(from, train.consist.to)),
        _ => None,
    }
}

pub fn draw(railway: &Railway, room: Rect, pointer: Vec2, canvas: &mut Canvas) {
    let entries = entries(railway);
    if entries.is_empty() {
        let words = THEME.write(canvas, tr("timetable-empty"), room.at_left(0.0), BODY);
        words.align(Align::Left).colour(FADED_CREAM);
    }
    for (entry, card) in entries.iter().zip(cards(room)) {
        let can_send = matches!(entry, TimetableEntry::Waiting { is_next: true, .. });
        let (fill, rim) = match (can_send, card.contains(pointer)) {
            (true, true) => (THEME.edge, BRASS),
            (true, false) => (THEME.surface, THEME.edge),
            (false, _) => (THEME.panel, THEME.edge),
        };
        canvas.rounded(card, 7.0).fill(fill).outline(1.5, rim);
        entry.draw(railway, card, canvas);
    }
    if let more @ 1.. = entries.len().saturating_sub(cards(room).count()) {
        let more = THEME.write(canvas, format!("+{more}"), room.at_right(0.0), BODY);
        more.align(Align::Right).bold();
    }
}

impl TimetableEntry<'_> {
    fn draw(&self, railway: &Railway, card: Rect, canvas: &mut Canvas) {
        let (load, clock) = (card.at_left(LOAD_X), card.at_left(CLOCK_X));
        let draw_countdown = |canvas: &mut Canvas, time: u32| {
            let left = wording::clock(time.saturating_sub(railway.clock()));
            THEME.write(canvas, left, clock, SMALL).colour(FADED_CREAM);
        };
        match *self {
            Self::Waiting { from, train, .. } => {
                draw_journey(canvas, card, Some(from), train.consist.to);
                scene::draw_load(
                    canvas,
                    train.consist.kind,
                    train.consist.wagons,
                    load,
                    CREAM,
                );
                scene::draw_deadline(canvas, train, railway.figures().delay(), clock);
            }
            Self::Booked(booking) => {
                draw_journey(canvas, card, Some(booking.from), Some(booking.to));
                scene::draw_load(canvas, booking.kind, booking.wagons, load, CREAM);
                draw_countdown(canvas, booking.at);
            }
            Self::Rush(rush) => {
                let icon = format!("icon-{}", rush.kind.name());
                if rush.from.is_none() {
                    canvas.sprite(icon, card.at_left(FROM_X + 2.0)).tint(BRASS);
                }
                if rush.to.is_some() {
                    draw_journey(canvas, card, rush.from, rush.to);
                }
                let trains = format!("×{}", rush.trains_to_come());
                THEME.write(canvas, trains, load, BODY).bold().colour(BRASS);
                draw_countdown(canvas, rush.begins);
            }
        }
    }
}

fn draw_journey(canvas: &mut Canvas, card: Rect, from: Option<Colour>, to: Option<Colour>) {
    const ARROW: [Vec2; 3] = [vec2(-2.0, -4.0), vec2(2.5, 0.0), vec2(-2.0, 4.0)];
    if from.is_some() {
        style::draw_badge(canvas, from, card.at_left(FROM_X), BADGE_RADIUS);
    }
    canvas.line(ARROW.map(|it| it + card.at_left(ARROW_X)), 2.0, CREAM);
    style::draw_badge(canvas, to, card.at_left(TO_X), BADGE_RADIUS);
}
