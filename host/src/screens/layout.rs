//! What the host's screens have in common: colours, type sizes, a titled panel and a pager.

use std::ops::Range;

use igroteka_sdk::canvas::Align;
use igroteka_sdk::ui::{Feel, Theme, Widget};
use igroteka_sdk::{
    Canvas, Input, Key, Rect, Rgba, SCREEN, TICKS_PER_SECOND, Vec2, Words, tr, vec2,
};

use crate::app::Host;
use crate::picture::Frame;

pub const THEME: Theme = Theme::DARK;
pub const BACKGROUND: Rgba = Rgba::hex(0x12141c);
pub const CARD_COLOUR: Rgba = Rgba::hex(0x222635);
pub const QUIET: Rgba = Rgba::hex(0x9ba3ba);

pub const TITLE_SIZE: f32 = 32.0;
pub const SMALL_SIZE: f32 = 15.0;
pub const CARD_RADIUS: f32 = THEME.radius + 2.0;
pub const MARGIN: f32 = 32.0;
pub const GAP: f32 = 12.0;
pub const BUTTON_HEIGHT: f32 = 52.0;
pub const SQUARE: Vec2 = Vec2::splat(BUTTON_HEIGHT);

pub const BACK: &str = "back";

/// A panel in the middle of the screen, with a title and a way back.
#[derive(Clone, Copy)]
pub struct Page(pub Rect);

impl Page {
    const HEADER: f32 = 96.0;

    pub const fn sized(width: f32, height: f32) -> Self {
        Self(Rect::around(SCREEN.centre(), vec2(width, height)))
    }

    /// A rectangle at the top left of the area under the title.
    pub const fn first(self, width: f32, height: f32) -> Rect {
        self.0.part(Rect::new(MARGIN, Self::HEADER, width, height))
    }

    pub const fn inner_width(self) -> f32 {
        self.0.width - 2.0 * MARGIN
    }

    /// The title's row, between the margins.
    pub const fn header(self) -> Rect {
        self.0
            .part(Rect::new(MARGIN, 0.0, self.inner_width(), Self::HEADER))
    }

    pub fn back(self) -> Widget {
        let rect = Rect::around(self.header().at_left(SQUARE.x / 2.0), SQUARE);
        Widget::button(BACK, rect, tr("back"))
            .icon("icon-back")
            .key(Key::ESCAPE)
    }

    pub fn draw(self, canvas: &mut Canvas, title: Words) {
        let indent = SQUARE.x + 1.5 * GAP;
        THEME.draw_panel(canvas, self.0);
        let title = canvas
            .text(title, self.header().at_left(indent))
            .align(Align::Left);
        title
            .size(TITLE_SIZE)
            .bold()
            .colour(THEME.text)
            .fit(self.inner_width() - indent);
    }
}

/// Shows a long list a page at a time.
pub struct Pager {
    page: usize,
    per_page: usize,
}

impl Pager {
    const PREVIOUS: &str = "previous-page";
    const NEXT: &str = "next-page";

    pub fn showing(item: usize, per_page: usize) -> Self {
        Self {
            page: item / per_page,
            per_page,
        }
    }

    pub fn visible(&self, count: usize) -> Range<usize> {
        let start = self.page.min(self.last_page(count)) * self.per_page;
        start..count.min(start + self.per_page)
    }

    fn last_page(&self, count: usize) -> usize {
        count.saturating_sub(1) / self.per_page
    }

    /// Two buttons that end at `right`, or none if one page holds everything.
    pub fn widgets(&self, count: usize, right: Vec2) -> Vec<Widget> {
        if count <= self.per_page {
            return Vec::new();
        }
        let shown = self.visible(count);
        let previous = Rect::around(right - Vec2::X * (1.5 * SQUARE.x + GAP), SQUARE);
        let turn = |id: &str, rect, icon, key, at_end: bool| {
            let refusal = at_end.then(|| tr("no-more-pages"));
            Widget::button(id, rect, tr(id))
                .icon(icon)
                .key(key)
                .refused(refusal)
        };
        vec![
            turn(
                Self::PREVIOUS,
                previous,
                "icon-left",
                Key::PAGE_UP,
                shown.start == 0,
            ),
            turn(
                Self::NEXT,
                previous.beside(1, GAP),
                "icon-right",
                Key::PAGE_DOWN,
                shown.end == count,
            ),
        ]
    }

    pub fn tick(&mut self, input: &Input, count: usize) {
        let turn = match input.pressed() {
            Some(Self::PREVIOUS) => -1,
            Some(Self::NEXT) => 1,
            _ => -input.wheel().signum() as isize,
        };
        let last = self.last_page(count);
        self.page = self.page.min(last).saturating_add_signed(turn).min(last);
    }
}

/// A length of play, as on a clock.
pub fn minutes_and_seconds(ticks: u64) -> String {
    let seconds = ticks / u64::from(TICKS_PER_SECOND);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub fn draw_standard(widget: &Widget, feel: Feel, host: &Host, frame: &mut Frame) {
    frame.draw(&host.pack, |canvas| THEME.draw_widget(canvas, widget, feel));
}

/// Rounds the corners of a picture on a card, by painting over them in the card's colour.
pub fn round_off(canvas: &mut Canvas, picture: Rect, card: Rgba) {
    const RADIUS: f32 = 8.0;
    const WIDTH: f32 = 5.0;
    canvas
        .rounded(picture.inset(1.0 - WIDTH / 2.0), RADIUS + WIDTH / 2.0)
        .outline(WIDTH, card);
}
