//! Rectangles on the canvas, and the helpers that lay screens out with them.

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

/// The whole canvas. The host scales it to the window.
pub const SCREEN: Rect = Rect::new(0.0, 0.0, 1280.0, 720.0);

/// An upright rectangle. `x` grows to the right and `y` down.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rect {
    /// The left edge.
    pub x: f32,
    /// The top edge.
    pub y: f32,
    /// The width.
    pub width: f32,
    /// The height.
    pub height: f32,
}

impl Rect {
    /// A rectangle by its top left corner and size.
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }

    /// A rectangle by its centre and size.
    pub const fn around(centre: Vec2, size: Vec2) -> Self {
        Self::new(
            centre.x - size.x / 2.0,
            centre.y - size.y / 2.0,
            size.x,
            size.y,
        )
    }

    /// The top left corner.
    pub const fn corner(self) -> Vec2 {
        vec2(self.x, self.y)
    }

    /// The width and height.
    pub const fn size(self) -> Vec2 {
        vec2(self.width, self.height)
    }

    /// The middle.
    pub const fn centre(self) -> Vec2 {
        vec2(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    /// The right edge.
    pub const fn right(self) -> f32 {
        self.x + self.width
    }

    /// The bottom edge.
    pub const fn bottom(self) -> f32 {
        self.y + self.height
    }

    /// The point `x` in from the left edge, half-way down.
    pub const fn at_left(self, x: f32) -> Vec2 {
        vec2(self.x + x, self.centre().y)
    }

    /// The point `x` in from the right edge, half-way down.
    pub const fn at_right(self, x: f32) -> Vec2 {
        vec2(self.right() - x, self.centre().y)
    }

    /// The point `y` down from the top edge, half-way across.
    pub const fn at_top(self, y: f32) -> Vec2 {
        vec2(self.centre().x, self.y + y)
    }

    /// The point `y` up from the bottom edge, half-way across.
    pub const fn at_bottom(self, y: f32) -> Vec2 {
        vec2(self.centre().x, self.bottom() - y)
    }

    /// Whether the point is inside. The right and bottom edges are outside.
    pub fn contains(self, point: Vec2) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    /// The point itself if it is inside, or else the nearest point on the edge.
    pub fn nearest_to(self, point: Vec2) -> Vec2 {
        point.clamp(self.corner(), self.corner() + self.size())
    }

    /// Returns `other`, moved as little as will bring it inside this rectangle.
    pub fn hold(self, other: Self) -> Self {
        let room = Self::around(self.centre(), (self.size() - other.size()).max(Vec2::ZERO));
        Self::around(room.nearest_to(other.centre()), other.size())
    }

    /// The area that lies in both rectangles, which may be empty.
    pub fn overlap(self, other: Self) -> Self {
        let corner = self.corner().max(other.corner());
        let end = (self.corner() + self.size()).min(other.corner() + other.size());
        let size = (end - corner).max(Vec2::ZERO);
        Self::new(corner.x, corner.y, size.x, size.y)
    }

    /// Smaller by `margin` on every side; a negative margin grows it.
    pub const fn inset(self, margin: f32) -> Self {
        let size = vec2(self.width - 2.0 * margin, self.height - 2.0 * margin);
        Self::around(self.centre(), size)
    }

    /// The same size, moved by `offset`.
    pub const fn shifted(self, offset: Vec2) -> Self {
        Self::new(
            self.x + offset.x,
            self.y + offset.y,
            self.width,
            self.height,
        )
    }

    /// Converts `part`, which is relative to this rectangle's top left corner, to canvas
    /// coordinates.
    pub const fn part(self, part: Self) -> Self {
        part.shifted(self.corner())
    }

    /// Cell `index` of a grid whose first cell is this rectangle. Cells are counted from 0, row by
    /// row.
    pub const fn cell(self, index: usize, columns: usize, gap: f32) -> Self {
        let (column, row) = ((index % columns) as f32, (index / columns) as f32);
        self.shifted(vec2(column * (self.width + gap), row * (self.height + gap)))
    }

    /// Cell `index` of a column whose top cell is this rectangle.
    pub const fn below(self, index: usize, gap: f32) -> Self {
        self.cell(index, 1, gap)
    }

    /// The rectangle around a column of `places` cells, whose top cell is this rectangle.
    pub const fn column(self, places: usize, gap: f32) -> Self {
        let height = places as f32 * (self.height + gap) - gap;
        Self { height, ..self }
    }

    /// Cell `index` of a row whose leftmost cell is this rectangle.
    pub const fn beside(self, index: usize, gap: f32) -> Self {
        self.cell(index, usize::MAX, gap)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grid_is_counted_as_a_book_is_read() {
        let first = Rect::new(10.0, 20.0, 100.0, 50.0);
        assert_eq!(first.cell(2, 3, 5.0).corner(), vec2(220.0, 20.0));
        assert_eq!(first.cell(3, 3, 5.0).corner(), vec2(10.0, 75.0));
    }

    #[test]
    fn a_rectangle_is_held_by_the_shortest_move() {
        let (room, size) = (Rect::new(0.0, 0.0, 100.0, 100.0), vec2(20.0, 10.0));
        let held = |x, y| room.hold(Rect::around(vec2(x, y), size)).centre();
        assert_eq!(
            [held(50.0, 50.0), held(-5.0, 99.0)],
            [vec2(50.0, 50.0), vec2(10.0, 95.0)]
        );
    }

    #[test]
    fn neighbours_share_no_point() {
        let left = Rect::new(0.0, 0.0, 10.0, 10.0);
        let border = vec2(10.0, 0.0);
        assert!(!left.contains(border));
        assert!(left.beside(1, 0.0).contains(border));
    }
}
