//! What the host's screens have in common: colours, type sizes, a titled panel and a pager.

use igroteka_sdk::canvas::Align;
use igroteka_sdk::ui::{Feel, Pager, Theme, Widget};
use igroteka_sdk::{Canvas, Input, Key, Rect, Rgba, SCREEN, TICKS_PER_SECOND, Vec2, Words, vec2};

use super::View;
use crate::render::Frame;

pub const THEME: Theme = Theme::DARK;
pub const BACKGROUND: Rgba = Rgba::hex(0x12141c);
/// How much of a paused game the background hides.
pub const SHADE: f32 = 0.72;
pub const CARD_COLOUR: Rgba = Rgba::hex(0x222635);
pub const QUIET: Rgba = Rgba::hex(0x9ba3ba);

pub const TITLE_SIZE: f32 = 32.0;
pub const SMALL_SIZE: f32 = 15.0;
pub const CARD_RADIUS: f32 = THEME.radius + 2.0;
pub const MARGIN: f32 = 32.0;
pub const GAP: f32 = 12.0;
pub const BUTTON_HEIGHT: f32 = 52.0;
pub const SQUARE: Vec2 = Vec2::splat(BUTTON_HEIGHT);

pub const BACK: &str = Widget::BACK;

/// A panel in the middle of the screen, with a title and a way back.
#[derive(Clone, Copy)]
pub struct Page(pub Rect);

impl Page {
    pub const HEADER: f32 = 96.0;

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
        Widget::back(rect).icon("icon-back")
    }

    pub fn draw(self, canvas: &mut Canvas, title: Words) {
        self.draw_in(&THEME, canvas, title);
    }

    pub fn draw_in(self, theme: &Theme, canvas: &mut Canvas, title: Words) {
        let indent = SQUARE.x + 1.5 * GAP;
        theme.draw_panel(canvas, self.0);
        let title = canvas
            .text(title, self.header().at_left(indent))
            .align(Align::Left);
        title
            .size(TITLE_SIZE)
            .bold()
            .colour(theme.text)
            .fit(self.inner_width() - indent);
    }
}

/// The name of the one long list that a screen may have.
const LIST: &str = "page";

/// A pager's two buttons, which end at `right`.
pub fn page_buttons(pages: usize, right: Vec2) -> impl Iterator<Item = Widget> {
    let previous = Rect::around(right - Vec2::X * (1.5 * SQUARE.x + GAP), SQUARE);
    let buttons = Pager::widgets(LIST, pages, [previous, previous.beside(1, GAP)]).into_iter();
    buttons
        .zip([Key::PAGE_UP, Key::PAGE_DOWN])
        .map(|(button, key)| button.key(key))
}

/// Turns a page if one of the page buttons was pressed, or the wheel was turned.
pub fn turn_pages(pager: &mut Pager, pages: usize, input: &Input) {
    pager.tick(LIST, pages, input);
    pager.scroll(SCREEN, pages, input);
}

/// A length of play, as on a clock: `4:05`, or `1:04:05`.
pub fn clock_time(ticks: u64) -> String {
    let seconds = ticks / u64::from(TICKS_PER_SECOND);
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// A bar that is filled from the left, by a share from 0 to 1.
pub fn draw_progress(canvas: &mut Canvas, bar: Rect, share: f32) {
    let (start, end) = (bar.at_left(0.0), bar.at_right(0.0));
    canvas.line([start, end], bar.height, THEME.edge);
    canvas.line(
        [start, start.lerp(end, share).round()],
        bar.height,
        THEME.accent,
    );
}

pub fn draw_standard(widget: &Widget, feel: Feel, view: &View, frame: &mut Frame) {
    frame.draw(view.pack, |canvas| THEME.draw_widget(canvas, widget, feel));
}

/// Rounds the corners of a picture on a card, by painting over them in the card's colour.
pub fn round_off(canvas: &mut Canvas, picture: Rect, card: Rgba) {
    const RADIUS: f32 = 8.0;
    const WIDTH: f32 = 5.0;
    canvas
        .rounded(picture.inset(1.0 - WIDTH / 2.0), RADIUS + WIDTH / 2.0)
        .outline(WIDTH, card);
}
