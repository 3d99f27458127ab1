//! The timetable in the lower strip: the trains that wait, the longest first, and what is to come.

use std::cmp::Reverse;

use igroteka_sdk::prelude::*;

use super::target::Target;
use crate::rules::{Booking, Colour, Kind, Railway, Rush, Waiting};
use crate::view::style::{self, BODY, BRASS, CREAM, FADED_CREAM, SMALL, THEME};
use crate::view::{scene, wording};

/// The cards' size and spacing, and how far the middle of each part is from a card's left edge.
struct Layout {
    rows: usize,
    card: Vec2,
    gap: f32,
    badge_radius: f32,
    from_x: f32,
    to_x: f32,
    load_x: f32,
    clock_x: f32,
}

const ROOMY: Layout = Layout {
    rows: 1,
    card: vec2(138.0, 32.0),
    gap: 5.0,
    badge_radius: 9.5,
    from_x: 14.0,
    to_x: 46.0,
    load_x: 78.0,
    clock_x: 117.0,
};
/// For more entries than one row holds.
const COMPACT: Layout = Layout {
    rows: 2,
    card: vec2(118.0, 19.0),
    gap: 3.0,
    badge_radius: 7.5,
    from_x: 11.0,
    to_x: 39.0,
    load_x: 65.0,
    clock_x: 99.0,
};
const CARD_RADIUS: f32 = 7.0;
const RIM: f32 = 1.5;
/// Room for the number of entries that do not fit.
const MORE_WIDTH: f32 = 34.0;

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

impl Layout {
    fn for_entries(count: usize, room: Rect) -> Self {
        match count <= ROOMY.cards(room).count() {
            true => ROOMY,
            false => COMPACT,
        }
    }

    /// As many cards as the room holds, column by column.
    fn cards(&self, room: Rect) -> impl Iterator<Item = Rect> {
        let rise = (self.rows - 1) as f32 * (self.card.y + self.gap) / 2.0;
        let first = Rect::around(room.at_left(self.card.x / 2.0) - Vec2::Y * rise, self.card);
        let card = move |place: usize| {
            let top = first.beside(place / self.rows, self.gap);
            top.below(place % self.rows, self.gap)
        };
        (0..)
            .map(card)
            .take_while(move |card| card.right() + MORE_WIDTH <= room.right())
    }

    fn draw_journey(
        &self,
        canvas: &mut Canvas,
        card: Rect,
        from: Option<Colour>,
        to: Option<Colour>,
    ) {
        const ARROW: [Vec2; 3] = [vec2(-2.0, -4.0), vec2(2.5, 0.0), vec2(-2.0, 4.0)];
        const ARROW_WIDTH: f32 = 2.0;
        let (start, end) = (card.at_left(self.from_x), card.at_left(self.to_x));
        if from.is_some() {
            style::draw_badge(canvas, from, start, self.badge_radius);
        }
        canvas.line(ARROW.map(|it| it + start.midpoint(end)), ARROW_WIDTH, CREAM);
        style::draw_badge(canvas, to, end, self.badge_radius);
    }
}

/// The flag that the card under this point stands for, if its train can be sent next.
pub fn target_at(railway: &Railway, room: Rect, point: Vec2) -> Option<Target> {
    let entries = entries(railway);
    let layout = Layout::for_entries(entries.len(), room);
    let place = layout.cards(room).position(|card| card.contains(point))?;
    match *entries.get(place)? {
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
    let layout = Layout::for_entries(entries.len(), room);
    for (entry, card) in entries.iter().zip(layout.cards(room)) {
        let can_send = matches!(entry, TimetableEntry::Waiting { is_next: true, .. });
        let (fill, rim) = match (can_send, card.contains(pointer)) {
            (true, true) => (THEME.edge, BRASS),
            (true, false) => (THEME.surface, THEME.edge),
            (false, _) => (THEME.panel, THEME.edge),
        };
        canvas
            .rounded(card, CARD_RADIUS)
            .fill(fill)
            .outline(RIM, rim);
        entry.draw(railway, &layout, card, canvas);
    }
    if let more @ 1.. = entries.len().saturating_sub(layout.cards(room).count()) {
        let more = THEME.write(canvas, format!("+{more}"), room.at_right(0.0), BODY);
        more.align(Align::Right).bold();
    }
}

impl TimetableEntry<'_> {
    fn draw(&self, railway: &Railway, layout: &Layout, card: Rect, canvas: &mut Canvas) {
        let (load, clock) = (card.at_left(layout.load_x), card.at_left(layout.clock_x));
        let draw_countdown = |canvas: &mut Canvas, time: u32| {
            let left = wording::clock(time.saturating_sub(railway.clock()));
            THEME.write(canvas, left, clock, SMALL).colour(FADED_CREAM);
        };
        match *self {
            Self::Waiting { from, train, .. } => {
                layout.draw_journey(canvas, card, Some(from), train.consist.to);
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
                layout.draw_journey(canvas, card, Some(booking.from), Some(booking.to));
                scene::draw_load(canvas, booking.kind, booking.wagons, load, CREAM);
                draw_countdown(canvas, booking.at);
            }
            Self::Rush(rush) => {
                let icon = format!("icon-{}", rush.kind.name());
                if rush.from.is_none() {
                    canvas.sprite(icon, card.at_left(layout.from_x)).tint(BRASS);
                }
                if rush.to.is_some() {
                    layout.draw_journey(canvas, card, rush.from, rush.to);
                }
                let trains = format!("×{}", rush.trains_to_come());
                THEME.write(canvas, trains, load, BODY).bold().colour(BRASS);
                draw_countdown(canvas, rush.begins);
            }
        }
    }
}
