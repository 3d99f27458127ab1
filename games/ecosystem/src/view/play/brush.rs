//! The tools under the map: the magnifying glass, water, land, the eraser, and every kind.

use igroteka_sdk::prelude::*;
use igroteka_sdk::ui::Pager;

use super::camera::{Camera, WINDOW, middle};
use super::run::Run;
use crate::rules::{Cell, KindId, Medium, Objection, Rulebook};
use crate::view::style::{self, ALARM, BODY, FADED_INK, THEME};
use crate::wording;

const SLOTS: usize = 17;
const GAP: f32 = 4.75;
const FIRST: Rect = Rect::new(WINDOW.x, 656.0, 52.0, 52.0);
const PICTURE_SCALE: f32 = 0.648;
const PICTURE_OFFSET: Vec2 = vec2(2.0, 3.0);
const KEY_CORNER: Vec2 = vec2(8.0, 9.0);
const KEY_SIZE: f32 = 11.0;
const HOVER_LIFT: f32 = 2.0;
const REFUSAL_TICKS: u32 = 120;
const REFUSAL_FADE: u32 = 12;
const REFUSAL_RISE: f32 = 34.0;
/// The least ticks between two sounds of one stroke.
const SOUND_GAP: u32 = 5;

/// Each with its name and its key.
const PLAIN_TOOLS: [(Tool, &str, Key); 4] = [
    (Tool::Look, "look", Key::Q),
    (Tool::Ground(Medium::Water), "water", Key::T),
    (Tool::Ground(Medium::Land), "land", Key::G),
    (Tool::Erase, "erase", Key::E),
];

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Tool {
    #[default]
    Look,
    Ground(Medium),
    Erase,
    Kind(KindId),
}

#[derive(Default, Serialize, Deserialize)]
pub struct Brush {
    pub tool: Tool,
    pager: Pager,
    /// The last cell of the stroke under way.
    last: Option<Cell>,
    /// The cell of the last refused touch, the reason, and for how many more ticks the reason
    /// shows.
    refusal: Option<(Cell, Objection, u32)>,
    hush: u32,
}

impl Brush {
    pub fn fits(&self, book: &Rulebook) -> bool {
        !matches!(self.tool, Tool::Kind(kind) if !book.ids().contains(&kind))
            && self
                .refusal
                .as_ref()
                .is_none_or(|(_, objection, _)| objection.fits(book))
    }

    /// Resets the brush if it holds a kind whose add-on has been removed.
    pub fn drop_missing_kind(&mut self, book: &Rulebook) {
        if matches!(self.tool, Tool::Kind(kind) if !book.is_installed(&book.kind(kind).owner)) {
            *self = Self::default();
        }
    }

    pub fn widgets(&self, book: &Rulebook) -> Vec<Widget> {
        let plain = PLAIN_TOOLS.map(|(_, name, key)| {
            (
                format!("tool-{name}"),
                tr(format!("tool-{name}")),
                Some(key),
            )
        });
        let kinds = Vec::from_iter(book.installed_kinds());
        let kinds = kinds[self.pager.shown(kinds.len(), per_page(book))]
            .iter()
            .enumerate()
            .map(|(slot, &kind)| {
                (
                    format!("brush-{}", book.kind(kind).name),
                    wording::kind(book, kind),
                    Key::for_item(slot),
                )
            });
        let buttons = plain
            .into_iter()
            .chain(kinds)
            .enumerate()
            .map(|(slot, (id, label, key))| {
                Widget::button(id, FIRST.beside(slot, GAP), label.clone())
                    .hint(label)
                    .key(key)
            });
        let arrows = [SLOTS - 2, SLOTS - 1].map(|slot| FIRST.beside(slot, GAP));
        buttons
            .chain(Pager::widgets("brushes", pages(book), arrows))
            .collect()
    }

    pub fn tick(&mut self, book: &Rulebook, input: &Input) {
        self.pager.tick("brushes", pages(book), input);
        self.tool = input
            .pressed()
            .and_then(|id| tool_of(id, book))
            .unwrap_or(self.tool);
        self.hush = self.hush.saturating_sub(1);
        self.refusal = self
            .refusal
            .take()
            .and_then(|(at, why, ticks)| Some((at, why, ticks.checked_sub(1)?)));
    }

    /// Ends the stroke, so that the next touch begins another.
    pub fn lift(&mut self) {
        self.last = None;
    }

    /// Touches each cell on the way, so that a quick hand leaves no gaps.
    pub fn stroke_to(&mut self, to: Cell, run: &mut Run, effects: &mut Effects) {
        let Some(from) = self.last.replace(to) else {
            return self.touch(to, run, effects);
        };
        let steps = from.x.abs_diff(to.x).max(from.y.abs_diff(to.y));
        for step in 1..=steps {
            let at = middle(from).lerp(middle(to), f32::from(step) / f32::from(steps));
            self.touch(Cell::new(at.x as u16, at.y as u16), run, effects);
        }
    }

    fn touch(&mut self, at: Cell, run: &mut Run, effects: &mut Effects) {
        let sound = match self.tool {
            Tool::Look => return,
            Tool::Ground(medium) if run.world.terrain.medium(at) == medium => return,
            Tool::Ground(Medium::Water) => run.edit().reshape(at, Medium::Water).map(|()| "splash"),
            Tool::Ground(Medium::Land) => run.edit().reshape(at, Medium::Land).map(|()| "earth"),
            Tool::Erase if run.edit().clear(at) == 0 => return,
            Tool::Erase => Ok("erase"),
            Tool::Kind(kind) => run.edit().place_apart(kind, at).map(|_| "place"),
        };
        let sound = sound.unwrap_or_else(|objection| {
            self.refusal = Some((at, objection, REFUSAL_TICKS));
            "refuse"
        });
        if self.hush == 0 {
            effects.sound(sound);
            self.hush = SOUND_GAP;
        }
    }

    pub fn draw(&self, book: &Rulebook, camera: &Camera, canvas: &mut Canvas) {
        if let Some((at, objection, ticks)) = &self.refusal {
            let above = WINDOW.nearest_to(camera.to_canvas(middle(*at))) - Vec2::Y * REFUSAL_RISE;
            let text = canvas
                .text(wording::objection(book, objection), above)
                .size(BODY);
            text.plate(ALARM)
                .opacity(ease::progress(*ticks, REFUSAL_FADE));
        }
    }

    /// Returns whether the widget is one of the tools.
    pub fn draw_widget(
        &self,
        book: &Rulebook,
        canvas: &mut Canvas,
        widget: &Widget,
        feel: Feel,
    ) -> bool {
        let Some(tool) = tool_of(&widget.id, book) else {
            return false;
        };
        style::draw_blank(canvas, widget, feel, tool == self.tool);
        let at = widget.rect.centre() + PICTURE_OFFSET
            - Vec2::Y * (HOVER_LIFT * feel.hover - f32::from(feel.held));
        match tool {
            Tool::Kind(kind) => style::portrait(canvas, book.kind(kind), at, PICTURE_SCALE),
            _ => canvas.sprite(widget.id.as_str(), at).scale(PICTURE_SCALE),
        };
        if let Some(cap) = widget.key.map(Key::legend) {
            THEME
                .write(canvas, cap, widget.rect.corner() + KEY_CORNER, KEY_SIZE)
                .colour(FADED_INK);
        }
        true
    }
}

pub fn tool_of(id: &str, book: &Rulebook) -> Option<Tool> {
    match id.split_once('-')? {
        ("brush", kind) => book.find(kind).map(Tool::Kind),
        ("tool", tool) => PLAIN_TOOLS
            .iter()
            .find(|(_, name, _)| *name == tool)
            .map(|(tool, ..)| *tool),
        _ => None,
    }
}

/// How many kinds a page of brushes holds. Two slots go to the arrows if the kinds do not all fit.
fn per_page(book: &Rulebook) -> usize {
    let room = SLOTS - PLAIN_TOOLS.len();
    if book.installed_kinds().count() <= room {
        room
    } else {
        room - 2
    }
}

fn pages(book: &Rulebook) -> usize {
    book.installed_kinds().count().div_ceil(per_page(book))
}
