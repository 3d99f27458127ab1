//! The look of a nature atlas: its colours, its type, and the pictures of kinds and events.

use std::ops::Range;

use igroteka_sdk::canvas::{Placed, Sprite, Text};
use igroteka_sdk::prelude::*;

use crate::rules::{Class, Mode, Owner, Rulebook, Species, What};

pub const PAPER: Rgba = Rgba::hex(0xf7f1e1);
pub const CARD: Rgba = Rgba::hex(0xfffcf2);
pub const INK: Rgba = Rgba::hex(0x33402f);
pub const FADED_INK: Rgba = Rgba::hex(0x66705c);
pub const RULE: Rgba = Rgba::hex(0xd6c9a6);
pub const ACCENT: Rgba = Rgba::hex(0xf0b254);
pub const ALARM: Rgba = Rgba::hex(0xb5403a);

pub const MEADOW: Rgba = Rgba::hex(0xadcc7f);
pub const GRASS: Rgba = Rgba::hex(0xbad48b);
pub const BEACH: Rgba = Rgba::hex(0xeadfb0);
pub const FOAM: Rgba = Rgba::hex(0xe4f3ec);
pub const SHALLOWS: Rgba = Rgba::hex(0xa5d8dc);
pub const LAKE: Rgba = Rgba::hex(0x8fcbd8);
pub const DEEPS: Rgba = Rgba::hex(0x7cbdd2);

pub const THEME: Theme = Theme {
    panel: CARD,
    surface: Rgba::hex(0xebe1c8),
    text: INK,
    accent: ACCENT,
    on_accent: INK,
    danger: ALARM,
    edge: RULE,
    edge_width: 1.0,
    radius: 10.0,
};

/// The side of a cell at the sprites' own size.
pub const CELL: f32 = 48.0;

pub const SMALL: f32 = 14.0;
pub const BODY: f32 = 16.0;
pub const HEADING: f32 = 22.0;

pub fn write(
    canvas: &mut Canvas,
    words: impl Into<Words>,
    at: Vec2,
    size: f32,
) -> Placed<'_, Text> {
    canvas.text(words, at).size(size).colour(INK)
}

pub fn write_left(
    canvas: &mut Canvas,
    words: impl Into<Words>,
    at: Vec2,
    size: f32,
) -> Placed<'_, Text> {
    write(canvas, words, at, size).align(Align::Left)
}

pub fn icon_button(id: &str, rect: Rect) -> Widget {
    Widget::button(id, rect, tr(id)).icon(&format!("icon-{id}"))
}

/// A button's ground alone, for one that has a face of its own.
pub fn draw_blank(canvas: &mut Canvas, widget: &Widget, feel: Feel, chosen: bool) {
    let blank = Widget::button("", widget.rect, "");
    THEME.draw_widget(canvas, &if chosen { blank.primary() } else { blank }, feel);
}

/// A kind at rest. A world file's own species is a plain figure in its colour.
pub fn portrait<'a>(canvas: &'a mut Canvas, species: &Species, at: Vec2) -> Placed<'a, Sprite> {
    if species.owner != Owner::WorldFile {
        return canvas.sprite(species.owner.asset(&species.name), at);
    }
    let figure = match species.class {
        Class::Animal => "animal",
        Class::Plant => "plant",
        Class::Thing => "thing",
    };
    canvas
        .sprite(figure, at)
        .tint(species.colour.mix(Rgba::WHITE, 0.25))
}

/// One of a kind's two frames for a way of moving, if it has them.
pub fn in_motion<'a>(
    canvas: &'a mut Canvas,
    species: &Species,
    mode: Mode,
    second: bool,
    at: Vec2,
) -> Placed<'a, Sprite> {
    if !species.drawn.contains(&mode) {
        return portrait(canvas, species, at);
    }
    let frame = format!("{}-{}-{}", species.name, mode.name(), 1 + u8::from(second));
    canvas.sprite(species.owner.asset(&frame), at)
}

/// The sprite that stands for an event.
pub fn mark(book: &Rulebook, what: What) -> String {
    let own = match what {
        What::Deed(rule) => {
            let rule = &book.rules[usize::from(rule)];
            return rule
                .mark
                .as_ref()
                .map_or("mark-rule".to_owned(), |mark| rule.owner.asset(mark));
        }
        What::Move { .. } | What::Miss => "mark-move",
        What::Eat => "mark-eat",
        What::Mate => "mark-mate",
        What::Birth { .. } | What::Nurse => "mark-birth",
        What::Grow | What::Sprout => "mark-sprout",
        What::Hunger => "mark-hunger",
        What::Die => "mark-die",
    };
    own.to_owned()
}

/// Which page of a long list is on show. Its two buttons go round from the last to the first.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Pager(usize);

impl Pager {
    pub fn page(self, pages: usize) -> usize {
        self.0.min(pages.saturating_sub(1))
    }

    pub fn shown(self, items: usize, per_page: usize) -> Range<usize> {
        let first = self.page(items.div_ceil(per_page)) * per_page;
        first..items.min(first + per_page)
    }

    /// None if there is only one page.
    pub fn widgets(list: &str, pages: usize, rects: [Rect; 2]) -> Vec<Widget> {
        let ways = ["previous", "next"]
            .into_iter()
            .zip(rects)
            .filter(|_| pages > 1);
        let button = |(way, rect)| {
            Widget::button(format!("{list}-{way}"), rect, tr(format!("{way}-page")))
                .icon(&format!("icon-{way}"))
        };
        ways.map(button).collect()
    }

    pub fn tick(&mut self, list: &str, pages: usize, input: &Input) {
        match input.pressed().and_then(|id| id.strip_prefix(list)) {
            Some("-previous") => self.turn(pages, -1),
            Some("-next") => self.turn(pages, 1),
            _ => {}
        }
    }

    pub fn turn(&mut self, pages: usize, by: i32) {
        self.0 = (self.page(pages) as i64 + i64::from(by)).rem_euclid(pages.max(1) as i64) as usize;
    }
}
