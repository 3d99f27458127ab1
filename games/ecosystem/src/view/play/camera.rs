//! Which part of the map is in view, and how large. Positions on the map are in cells.

use std::ops::Range;

use igroteka_sdk::libm;
use igroteka_sdk::prelude::*;

use crate::rules::{Cell, Terrain};
use crate::view::style::CELL;

pub const WINDOW: Rect = Rect::new(12.0, 66.0, 960.0, 578.0);

/// The host rasterises at this many sizes to a doubling, so pictures are sharpest at these.
const LEVELS_PER_DOUBLING: f32 = 8.0;
const CLOSEST: i32 = 8;
const NOTCH: i32 = 3;
/// Further out than this, objects are dots.
const FURTHEST_WITH_PICTURES: f32 = -16.0;
/// The share of the remaining distance that the camera covers in a tick.
const EASING: f32 = 0.22;

#[derive(Clone, Serialize, Deserialize)]
pub struct Camera {
    size: Vec2,
    centre: Vec2,
    /// At level 0, sprites have their own size.
    level: f32,
    wanted_level: i32,
    /// The point of the window that stays still during a zoom.
    pivot: Vec2,
}

impl Camera {
    pub fn over(terrain: &Terrain) -> Self {
        let size = vec2(terrain.width().into(), terrain.height().into());
        let whole = furthest(size);
        Self {
            size,
            centre: size / 2.0,
            level: whole as f32,
            wanted_level: whole,
            pivot: WINDOW.centre(),
        }
    }

    pub fn fits(&self, terrain: &Terrain) -> bool {
        let levels = furthest(self.size)..=CLOSEST;
        self.size == Self::over(terrain).size
            && (self.centre + self.pivot).is_finite()
            && levels.contains(&self.wanted_level)
            && (*levels.start() as f32..=CLOSEST as f32).contains(&self.level)
    }

    /// The multiple of their own size at which sprites are drawn.
    pub fn scale(&self) -> f32 {
        libm::exp2f(self.level / LEVELS_PER_DOUBLING)
    }

    /// The side of a cell on the canvas.
    pub fn cell_size(&self) -> f32 {
        CELL * self.scale()
    }

    pub fn shows_pictures(&self) -> bool {
        self.level >= FURTHEST_WITH_PICTURES
    }

    pub fn to_canvas(&self, point: Vec2) -> Vec2 {
        // With the map's corner on a whole unit, nothing on it jitters against anything else.
        (WINDOW.centre() - self.centre * self.cell_size()).round() + point * self.cell_size()
    }

    pub fn to_map(&self, point: Vec2) -> Vec2 {
        (point - self.to_canvas(Vec2::ZERO)) / self.cell_size()
    }

    pub fn cell_under(&self, point: Vec2, terrain: &Terrain) -> Option<Cell> {
        let cell = self.to_map(point).floor();
        terrain
            .cell(cell.x as i32, cell.y as i32)
            .filter(|_| WINDOW.contains(point))
    }

    /// The whole map on the canvas, whether in the window or not.
    pub fn extent(&self) -> Rect {
        Rect::around(
            self.to_canvas(self.size / 2.0),
            self.size * self.cell_size(),
        )
    }

    /// The columns and rows that show, and `margin` more around them.
    pub fn in_view(&self, margin: f32) -> [Range<u16>; 2] {
        let first = (self.to_map(WINDOW.corner()) - margin).max(Vec2::ZERO);
        let end = (self.to_map(WINDOW.corner() + WINDOW.size()) + margin)
            .ceil()
            .min(self.size);
        [first.x as u16..end.x as u16, first.y as u16..end.y as u16]
    }

    pub fn sees(&self, cell: Cell) -> bool {
        WINDOW.contains(self.to_canvas(middle(cell)))
    }

    pub fn can_zoom(&self, notches: i32) -> bool {
        self.level_after(notches) != self.wanted_level
    }

    pub fn zoom(&mut self, notches: i32, pivot: Vec2) {
        (self.wanted_level, self.pivot) = (self.level_after(notches), pivot);
    }

    /// Zooms in at least far enough to tell one creature from another.
    pub fn come_close(&mut self) {
        (self.wanted_level, self.pivot) = (self.wanted_level.max(0), WINDOW.centre());
    }

    fn level_after(&self, notches: i32) -> i32 {
        let level = self
            .wanted_level
            .saturating_add(notches.saturating_mul(NOTCH));
        level.clamp(furthest(self.size), CLOSEST)
    }

    /// Drags the map by so much of the canvas.
    pub fn drag(&mut self, by: Vec2) {
        self.centre -= by / self.cell_size();
    }

    /// Eases the centre towards a point, by one tick's worth.
    pub fn approach(&mut self, point: Vec2) {
        self.centre = self.centre.lerp(point, EASING / 2.0);
    }

    /// Moves as little as will keep a point well inside the window.
    pub fn keep_in_view(&mut self, point: Vec2) {
        let at = self.to_canvas(point);
        self.drag((WINDOW.inset(2.0 * CELL).nearest_to(at) - at) * EASING);
    }

    pub fn tick(&mut self) {
        let (wanted, reach) = (self.wanted_level as f32, self.pivot - WINDOW.centre());
        let before = reach / self.cell_size();
        self.level = if (wanted - self.level).abs() < EASING {
            wanted
        } else {
            self.level.lerp(wanted, EASING)
        };
        self.centre += before - reach / self.cell_size();

        let half_view = (WINDOW.size() / self.cell_size()).min(self.size) / 2.0;
        self.centre = self.centre.clamp(half_view, self.size - half_view);
    }

    /// For scripts: where the map's corner is on the canvas, and the side of a cell.
    pub fn report(&self) -> Json {
        let corner = self.to_canvas(Vec2::ZERO);
        json!({ "x": corner.x, "y": corner.y, "cell": self.cell_size(), "width": self.size.x as u32, "height": self.size.y as u32 })
    }
}

/// The closest level at which the whole map shows.
fn furthest(size: Vec2) -> i32 {
    let scale = (WINDOW.size() / size).min_element() / CELL;
    CLOSEST.min((libm::log2f(scale) * LEVELS_PER_DOUBLING + 1e-3).floor() as i32)
}

pub fn middle(cell: Cell) -> Vec2 {
    vec2(cell.x.into(), cell.y.into()) + 0.5
}
