//! One game on the launcher: its cover, the player's progress, Continue if there is a save, and its last run.

use std::cell::OnceCell;
use std::path::PathBuf;
use std::sync::Arc;

use igroteka_sdk::canvas::Align;
use igroteka_sdk::ui::{Feel, Widget};
use igroteka_sdk::wire::Draw;
use igroteka_sdk::{Canvas, Key, Rect, Rgba, Vec2, Words, tr, vec2};

use super::caption::{Caption, PLAY_RADIUS};
use super::grid::{COVER, Place};
use crate::assets::Kind;
use crate::plugins::{MilestoneCount, Plugin};
use crate::render::Frame;
use crate::screens::kept_replays::KeptReplays;
use crate::screens::layout::{self, CARD_COLOUR, CARD_RADIUS, GAP, QUIET, SMALL_SIZE, round_off};
use crate::screens::save_preview::{SavePreview, age};
use crate::screens::{Action, ReplayAction, SaveAction, THEME, View};
use crate::storage::Slot;

const HOVER_LIFT: f32 = 4.0;
const HOVER_EDGE: f32 = 2.5;
const ROOM_FOR_A_SUMMARY: f32 = 300.0;
const THUMBNAIL_MARGIN: f32 = 6.0;

pub struct Card {
    pub game: Arc<Plugin>,
    latest: Option<SavePreview>,
    last_run: Option<PathBuf>,
    has_kept_replays: bool,
    progress: Option<MilestoneCount>,
    /// Translated when the card is first shown, since another library's words come from the studio.
    progress_text: OnceCell<String>,
}

impl Card {
    pub fn new(game: Arc<Plugin>, view: &View) -> Self {
        Self {
            latest: view.saves.latest(&game),
            last_run: view.saves.last_recording(&game),
            has_kept_replays: !view.saves.kept_replays(&game).is_empty(),
            progress: view.saves.milestone_count(&game),
            progress_text: OnceCell::new(),
            game,
        }
    }

    /// Whether there is a save to continue or a run to watch.
    pub fn has_past(&self) -> bool {
        self.latest.is_some() || self.has_replay()
    }

    fn has_replay(&self) -> bool {
        self.last_run.is_some() || self.has_kept_replays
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

    pub fn widgets(&self, place: Place, index: usize, view: &View) -> Vec<Widget> {
        let start = Widget::button(self.start_id(), place.card, self.game.title(view.language));
        let resume = self.latest.as_ref().map(|save| {
            let name = save.listed.slot.map_or(tr("autosave"), Slot::words);
            let hint = tr("continue-hint").with("slot", name);
            Widget::button(self.continue_id(), place.resume, tr("continue")).hint(hint)
        });
        let start_hint = tr(if resume.is_some() {
            "play-anew"
        } else {
            "play"
        });
        let replay = self.has_replay().then(|| {
            let rect = if resume.is_some() {
                place.replay
            } else {
                place.resume
            };
            Widget::button(self.replay_id(), rect, tr("watch-last-run")).icon("icon-film")
        });
        [start.hint(start_hint).key(Key::for_item(index))]
            .into_iter()
            .chain(resume)
            .chain(replay)
            .collect()
    }

    /// The player's progress, for scripts.
    pub fn readout(&self, place: Place, view: &View) -> Option<Draw> {
        Some(Draw::Widget {
            id: format!("progress-{}", self.game.id),
            rect: self.caption(place).progress?,
            label: self.say_progress(self.progress?, view).into(),
            enabled: false,
        })
    }

    /// Where the play sign is, if this is the id of the card itself.
    pub fn play_sign(&self, id: &str, place: Place) -> Option<Rect> {
        let size = Vec2::splat(2.0 * PLAY_RADIUS);
        (id == self.start_id()).then(|| Rect::around(self.caption(place).play_sign, size))
    }

    fn caption(&self, place: Place) -> Caption {
        Caption::arrange(place.caption, self.progress.is_some())
    }

    fn say_progress(&self, count: MilestoneCount, view: &View) -> String {
        let say = || self.game.say_count(count, view.language);
        self.progress_text.get_or_init(say).clone()
    }

    pub fn press(&self, id: &str, view: &View) -> Action {
        let game = Arc::clone(&self.game);
        match &self.last_run {
            Some(path) if id == self.replay_id() => ReplayAction::Watch(path.clone()).into(),
            None if id == self.replay_id() => Action::open(KeptReplays::new(game, view)),
            _ if id == self.continue_id() => SaveAction::Continue(game).into(),
            _ => Action::Start(game),
        }
    }

    pub fn draw(&self, place: Place, widget: &Widget, feel: Feel, view: &View, frame: &mut Frame) {
        if widget.id == self.replay_id() {
            return layout::draw_standard(widget, feel, view, frame);
        }
        let mut picture = Frame::new(view.language);
        match &self.latest {
            Some(save) if widget.id == self.continue_id() => {
                picture.draw(view.pack, |canvas| {
                    draw_continue(canvas, widget.rect, save, feel)
                });
            }
            _ => self.draw_game(place, feel, view, &mut picture),
        }
        // A card rises under the pointer as well, so only a ring can show which one has the focus.
        picture.draw(view.pack, |canvas| {
            THEME.draw_focus(canvas, widget.rect, feel)
        });
        let lift = if feel.held {
            0.0
        } else {
            HOVER_LIFT * feel.hover
        };
        frame.overlay(picture, Vec2::NEG_Y * lift, 1.0);
    }

    fn draw_game(&self, place: Place, feel: Feel, view: &View, frame: &mut Frame) {
        frame.draw(view.pack, |canvas| {
            canvas.rounded(place.card, CARD_RADIUS).fill(CARD_COLOUR);
            let edge = canvas.rounded(place.card, CARD_RADIUS);
            edge.outline(HOVER_EDGE, THEME.accent).opacity(feel.hover);
        });
        let pack = &self.game.pack;
        let own_cover = pack
            .own(Kind::Sprite, "cover")
            .and_then(|_| pack.sprite_size("cover"));
        let (name, size) = match own_cover {
            Some(size) => ("cover", size),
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
        frame.draw(view.pack, |canvas| {
            round_off(canvas, place.cover, CARD_COLOUR);
            let tagline = pack.own_message("tagline", view.language);
            let tagline = tagline.unwrap_or_else(|| self.game.version.clone());
            let title = self.game.title(view.language);
            let caption = self.caption(place);
            caption.draw_words(canvas, title, tagline);
            if let Some(count) = self.progress {
                caption.draw_progress(canvas, self.say_progress(count, view), count.share());
            }
            // A card has one bright button, which is Continue if there is anything to continue.
            let colours = match self.latest {
                Some(_) => (THEME.edge, THEME.text),
                None => (THEME.accent, THEME.on_accent),
            };
            draw_play_sign(canvas, caption.play_sign, colours, feel);
            if !self.has_past() && place.resume.y >= place.caption.bottom() {
                let note = canvas.text(tr("not-played"), place.resume.at_left(THUMBNAIL_MARGIN));
                note.align(Align::Left).size(SMALL_SIZE + 1.0).colour(QUIET);
            }
        });
    }
}

fn draw_play_sign(canvas: &mut Canvas, at: Vec2, (fill, ink): (Rgba, Rgba), feel: Feel) {
    canvas.circle(at, PLAY_RADIUS).fill(brightened(fill, feel));
    draw_triangle(canvas, at, ink);
}

fn draw_triangle(canvas: &mut Canvas, at: Vec2, ink: Rgba) {
    const CORNERS: [Vec2; 3] = [vec2(-0.22, -0.36), vec2(0.4, 0.0), vec2(-0.22, 0.36)];
    let triangle = canvas.polygon(CORNERS.map(|corner| at + corner * PLAY_RADIUS));
    triangle.fill(ink).outline(PLAY_RADIUS / 8.0, ink);
}

fn brightened(colour: Rgba, feel: Feel) -> Rgba {
    colour.mix(Rgba::WHITE, 0.3 * feel.hover)
}

fn draw_continue(canvas: &mut Canvas, rect: Rect, save: &SavePreview, feel: Feel) {
    let fill = brightened(THEME.accent, feel);
    canvas.rounded(rect, CARD_RADIUS).fill(fill);
    let inner = rect.inset(THUMBNAIL_MARGIN);
    let picture = Rect {
        width: (inner.height * COVER.x / COVER.y).round(),
        ..inner
    };
    save.draw_picture(canvas, picture);
    round_off(canvas, picture, fill);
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
        width: inner.width - indent - inner.height,
        ..rect.inset(2.0)
    };
    draw_lines(canvas, text, tr("continue"), detail);
    draw_triangle(canvas, inner.at_right(inner.height / 2.0), THEME.on_accent);
}

/// A bold line over a small one.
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
        .colour(THEME.on_accent)
        .fit(rect.width);
    let detail = canvas.text(detail, rest.at_left(0.0) - Vec2::Y * 0.1 * rest.height);
    detail
        .align(Align::Left)
        .size(SMALL_SIZE)
        .colour(THEME.on_accent)
        .within(rest.size());
}
