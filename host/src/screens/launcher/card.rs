//! One game on the launcher: its cover, and Continue if there is a save.

use std::rc::Rc;

use igroteka_sdk::canvas::Align;
use igroteka_sdk::ui::{Feel, Widget};
use igroteka_sdk::{Canvas, Key, Rect, Rgba, Vec2, Words, tr, vec2};

use super::shelf::{COVER, Place};
use crate::Result;
use crate::app::Host;
use crate::picture::Frame;
use crate::plugins::Plugin;
use crate::screens::layout::{CARD_COLOUR, CARD_RADIUS, GAP, QUIET, SMALL_SIZE, round_off};
use crate::screens::slot_view::{SlotView, age};
use crate::screens::{self, Go, THEME};
use crate::storage::Slot;

const HOVER_LIFT: f32 = 4.0;
const HOVER_EDGE: f32 = 2.5;
/// The radius of the play sign, as a share of the caption's height.
const PLAY_SHARE: f32 = 0.3;
const THUMBNAIL_MARGIN: f32 = 6.0;

pub struct Card {
    pub game: Rc<Plugin>,
    latest: Option<(Slot, SlotView)>,
}

impl Card {
    pub fn new(game: Rc<Plugin>, host: &Host) -> Self {
        let slots = Slot::all().filter(|&slot| slot != Slot::Earlier);
        let saves = slots.filter_map(|slot| Some((slot, SlotView::read(host, &game, slot)?)));
        Self {
            latest: saves.max_by_key(|(_, view)| view.written_at),
            game,
        }
    }

    fn start_id(&self) -> String {
        format!("game-{}", self.game.id)
    }

    fn continue_id(&self) -> String {
        format!("continue-{}", self.game.id)
    }

    pub fn owns(&self, id: &str) -> bool {
        id == self.start_id() || id == self.continue_id()
    }

    pub fn widgets(&self, place: Place, index: usize, host: &Host) -> Vec<Widget> {
        let start = Widget::button(self.start_id(), place.card, self.game.title(host.language));
        let resume = self.latest.as_ref().map(|(slot, _)| {
            let hint = tr("continue-hint").with("slot", slot.words());
            Widget::button(self.continue_id(), place.resume, tr("continue")).hint(hint)
        });
        [start.hint(tr("play")).key(Key::for_item(index))]
            .into_iter()
            .chain(resume)
            .collect()
    }

    pub fn press(&self, id: &str, host: &mut Host) -> Result<Go> {
        let game = Rc::clone(&self.game);
        match &self.latest {
            Some((slot, _)) if id == self.continue_id() => screens::load_game(host, game, *slot),
            _ => host.start(game, None).map(|()| Go::Game),
        }
    }

    pub fn draw(&self, place: Place, widget: &Widget, feel: Feel, host: &Host, frame: &mut Frame) {
        let mut picture = Frame::new(host.language);
        picture.draw(&host.pack, |canvas| {
            canvas.rounded(widget.rect, CARD_RADIUS).fill(CARD_COLOUR);
            canvas
                .rounded(widget.rect, CARD_RADIUS)
                .outline(HOVER_EDGE, THEME.accent)
                .opacity(feel.hover);
        });
        match &self.latest {
            Some((_, save)) if widget.id == self.continue_id() => {
                picture.draw(&host.pack, |canvas| {
                    draw_continue(canvas, widget.rect, save)
                });
            }
            _ => self.draw_game(place, feel, host, &mut picture),
        }
        let lift = if feel.held {
            0.0
        } else {
            HOVER_LIFT * feel.hover
        };
        frame.overlay(picture, Vec2::NEG_Y * lift, 1.0);
    }

    fn draw_game(&self, place: Place, feel: Feel, host: &Host, frame: &mut Frame) {
        let pack = &self.game.pack;
        let own_cover = pack
            .file("sprites/cover.svg")
            .and_then(|_| pack.sprite("cover"));
        let (name, size) = match &own_cover {
            Some(svg) => ("cover", vec2(svg.size().width(), svg.size().height())),
            None => ("no-cover", COVER),
        };
        frame.draw(pack, |canvas| {
            // As a layer it is rasterised at exactly this size, and cropped if its shape differs.
            canvas.layer(place.cover, |canvas| {
                canvas
                    .sprite(name, place.cover.centre())
                    .scale((place.cover.size() / size).max_element());
            });
        });
        frame.draw(&host.pack, |canvas| {
            round_off(canvas, place.cover);
            let tagline = pack.own_message("tagline", host.language);
            let tagline = tagline.unwrap_or_else(|| self.game.version.to_owned());
            let radius = PLAY_SHARE * place.caption.height;
            let text = Rect {
                width: place.caption.width - 2.0 * radius - GAP,
                ..place.caption
            };
            draw_lines(
                canvas,
                text,
                self.game.title(host.language).into(),
                tagline.into(),
            );
            draw_play_sign(canvas, place.caption.at_right(radius), radius, feel);
        });
    }
}

fn draw_play_sign(canvas: &mut Canvas, at: Vec2, radius: f32, feel: Feel) {
    const TRIANGLE: [Vec2; 3] = [vec2(-0.22, -0.36), vec2(0.4, 0.0), vec2(-0.22, 0.36)];
    canvas
        .circle(at, radius)
        .fill(THEME.accent.mix(Rgba::WHITE, 0.3 * feel.hover));
    let sign = canvas.polygon(TRIANGLE.map(|corner| at + corner * radius));
    sign.fill(THEME.on_accent)
        .outline(radius / 8.0, THEME.on_accent);
}

fn draw_continue(canvas: &mut Canvas, rect: Rect, save: &SlotView) {
    let inner = rect.inset(THUMBNAIL_MARGIN);
    let picture = Rect {
        width: (inner.height * COVER.x / COVER.y).round(),
        ..inner
    };
    save.draw_picture(canvas, picture);
    round_off(canvas, picture);
    let detail = if save.caption == Words::default() {
        age(save.written_at)
    } else {
        tr("two-facts")
            .with("first", save.caption.clone())
            .with("second", age(save.written_at))
    };
    let indent = picture.width + GAP;
    let text = Rect {
        x: inner.x + indent,
        width: inner.width - indent - GAP,
        ..rect.inset(2.0)
    };
    draw_lines(canvas, text, tr("continue"), detail);
}

/// A bold line over quiet text, which gets two lines where the rectangle has room for them.
fn draw_lines(canvas: &mut Canvas, rect: Rect, title: Words, detail: Words) {
    const TALLEST_TITLE: f32 = 36.0;
    let title_row = Rect {
        height: TALLEST_TITLE.min(0.56 * rect.height),
        ..rect
    };
    let rest = Rect {
        y: title_row.bottom(),
        height: rect.height - title_row.height,
        ..rect
    };
    let title = canvas.text(
        title,
        title_row.at_left(0.0) + Vec2::Y * 0.1 * title_row.height,
    );
    title
        .align(Align::Left)
        .size(0.68 * title_row.height)
        .bold()
        .fit(rect.width);
    let detail = canvas.text(detail, rest.at_left(0.0) - Vec2::Y * 0.1 * rest.height);
    detail
        .align(Align::Left)
        .size(SMALL_SIZE + 1.0)
        .colour(QUIET)
        .within(rest.size());
}
