//! One game on the launcher: its cover, Continue if there is a save, and its last run.

use std::path::PathBuf;
use std::sync::Arc;

use igroteka_sdk::canvas::Align;
use igroteka_sdk::ui::{Feel, Widget};
use igroteka_sdk::{Canvas, Key, Rect, Rgba, Vec2, Words, tr, vec2};

use super::grid::{COVER, Place};
use crate::Result;
use crate::app::Host;
use crate::plugins::Plugin;
use crate::render::Frame;
use crate::screens::layout::{self, CARD_COLOUR, CARD_RADIUS, GAP, QUIET, SMALL_SIZE, round_off};
use crate::screens::slot_view::{SlotView, age};
use crate::screens::{self, Go, Replay, THEME};
use crate::storage::Slot;

const HOVER_LIFT: f32 = 4.0;
const HOVER_EDGE: f32 = 2.5;
const PLAY_RADIUS: f32 = 24.0;
const LARGEST_TITLE: f32 = 34.0;
const TAGLINE_SIZE: f32 = 17.0;
/// Enough for a sentence, however it wraps.
const TAGLINE_AREA: f32 = 16_000.0;
const ROOM_FOR_A_SUMMARY: f32 = 300.0;
const THUMBNAIL_MARGIN: f32 = 6.0;

pub struct Card {
    pub game: Arc<Plugin>,
    latest: Option<(Slot, SlotView)>,
    last_run: Option<PathBuf>,
}

impl Card {
    pub fn new(game: Arc<Plugin>, host: &Host) -> Self {
        let slots = Slot::all().filter(|&slot| slot != Slot::Earlier);
        let saves = slots.filter_map(|slot| Some((slot, SlotView::read(host, &game, slot)?)));
        Self {
            latest: saves.max_by_key(|(_, view)| view.written_at),
            last_run: host.last_run(&game),
            game,
        }
    }

    /// Whether there is a save to continue or a run to watch.
    pub fn has_past(&self) -> bool {
        self.latest.is_some() || self.last_run.is_some()
    }

    fn start_id(&self) -> String {
        format!("game-{}", self.game.id)
    }

    fn continue_id(&self) -> String {
        format!("continue-{}", self.game.id)
    }

    fn replay_id(&self) -> String {
        format!("replay-{}", self.game.id)
    }

    pub fn owns(&self, id: &str) -> bool {
        id == self.start_id() || id == self.continue_id() || id == self.replay_id()
    }

    pub fn widgets(&self, place: Place, index: usize, host: &Host) -> Vec<Widget> {
        let start = Widget::button(self.start_id(), place.card, self.game.title(host.language));
        let resume = self.latest.as_ref().map(|(slot, _)| {
            let hint = tr("continue-hint").with("slot", slot.words());
            Widget::button(self.continue_id(), place.resume, tr("continue")).hint(hint)
        });
        let replay = self.last_run.as_ref().map(|_| {
            let rect = if resume.is_some() {
                place.replay
            } else {
                place.resume
            };
            Widget::button(self.replay_id(), rect, tr("watch-last-run")).icon("icon-film")
        });
        [start.hint(tr("play")).key(Key::for_item(index))]
            .into_iter()
            .chain(resume)
            .chain(replay)
            .collect()
    }

    pub fn press(&self, id: &str, host: &mut Host) -> Result<Go> {
        let game = Arc::clone(&self.game);
        match (&self.latest, &self.last_run) {
            (Some((slot, _)), _) if id == self.continue_id() => {
                screens::load_game(host, game, *slot)
            }
            (_, Some(path)) if id == self.replay_id() => Replay::open(path, host, || Go::Back),
            _ => host.start(game, None).map(|()| Go::Game),
        }
    }

    pub fn draw(&self, place: Place, widget: &Widget, feel: Feel, host: &Host, frame: &mut Frame) {
        if widget.id == self.replay_id() {
            return layout::draw_standard(widget, feel, host, frame);
        }
        let mut picture = Frame::new(host.language);
        picture.draw(&host.pack, |canvas| {
            let colour = if widget.id == self.start_id() {
                CARD_COLOUR
            } else {
                THEME.surface
            };
            canvas.rounded(widget.rect, CARD_RADIUS).fill(colour);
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
            round_off(canvas, place.cover, CARD_COLOUR);
            let tagline = pack.own_message("tagline", host.language);
            let tagline = tagline.unwrap_or_else(|| self.game.version.to_owned());
            let title = self.game.title(host.language);
            draw_caption(canvas, place.caption, title, tagline, feel);
            if !self.has_past() && place.resume.y >= place.caption.bottom() {
                let note = canvas.text(tr("not-played"), place.resume.at_left(THUMBNAIL_MARGIN));
                note.align(Align::Left).size(SMALL_SIZE + 1.0).colour(QUIET);
            }
        });
    }
}

/// The play sign stands under the words in an upright caption, and beside them in a flat one.
fn draw_caption(canvas: &mut Canvas, caption: Rect, title: String, tagline: String, feel: Feel) {
    let sign = 2.0 * PLAY_RADIUS + GAP;
    let (taken, sign_at) = match caption.height > caption.width {
        true => (
            vec2(GAP / 2.0, sign),
            vec2(caption.right(), caption.bottom()) - sign / 2.0,
        ),
        false => (vec2(sign + GAP / 2.0, 0.0), caption.at_right(sign / 2.0)),
    };
    let room = caption.size() - taken;
    let title_size = LARGEST_TITLE.min(room.x / 7.5).min(0.36 * room.y);
    let title_height = 1.5 * title_size;
    let rest = vec2(room.x, (room.y - title_height).min(TAGLINE_AREA / room.x));
    let top = caption.corner() + Vec2::Y * (room.y - title_height - rest.y) / 2.0;
    let title = canvas
        .text(title, top + Vec2::Y * 0.6 * title_height)
        .align(Align::Left);
    title.size(title_size).bold().fit(room.x);
    let tagline = canvas.text(tagline, top + Vec2::Y * (title_height + rest.y / 2.0));
    tagline
        .align(Align::Left)
        .size(TAGLINE_SIZE)
        .colour(QUIET)
        .within(rest);
    draw_play_sign(canvas, sign_at, PLAY_RADIUS, feel);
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
    round_off(canvas, picture, THEME.surface);
    let detail = if save.caption == Words::default() || rect.width < ROOM_FOR_A_SUMMARY {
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

/// A bold line over a quiet one.
fn draw_lines(canvas: &mut Canvas, rect: Rect, title: Words, detail: Words) {
    let title_row = Rect {
        height: 0.56 * rect.height,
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
        .size(SMALL_SIZE)
        .colour(QUIET)
        .within(rest.size());
}
