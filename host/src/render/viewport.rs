//! Where the 1280×720 canvas lies in a window of any size.

use igroteka_sdk::{Rect, SCREEN, Vec2};

/// The canvas is as large as fits, and centred between black bars.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// Pixels to one unit of the canvas.
    pub scale: f32,
    corner: Vec2,
    pixels: Vec2,
}

impl Viewport {
    pub fn new(pixels: Vec2) -> Self {
        let pixels = pixels.max(Vec2::ONE);
        let scale = (pixels / SCREEN.size()).min_element();
        Self {
            scale,
            corner: ((pixels - SCREEN.size() * scale) / 2.0).floor(),
            pixels,
        }
    }

    pub fn to_pixels(self, point: Vec2) -> Vec2 {
        self.corner + point * self.scale
    }

    /// The whole pixels that a rectangle covers.
    pub fn area(self, rect: Rect) -> Rect {
        let corner = self.to_pixels(rect.corner()).round();
        let size = self.to_pixels(rect.corner() + rect.size()).round() - corner;
        Rect::new(corner.x, corner.y, size.x, size.y)
    }

    /// The canvas point under the pointer. The pointer and the window are measured in the system's
    /// points, which on a dense display are larger than pixels.
    pub fn under_pointer(self, pointer: Vec2, window: Vec2) -> Vec2 {
        (pointer * self.pixels / window.max(Vec2::ONE) - self.corner) / self.scale
    }
}

#[cfg(test)]
mod tests {
    use igroteka_sdk::vec2;

    use super::*;

    #[test]
    fn a_tall_window_has_bars_above_and_below() {
        let viewport = Viewport::new(vec2(640.0, 480.0));
        assert_eq!(viewport.area(SCREEN), Rect::new(0.0, 60.0, 640.0, 360.0));
    }

    #[test]
    fn a_click_lands_on_what_is_under_the_pointer_at_any_size_and_density() {
        let target = vec2(1000.0, 200.0);
        for (window, density, pointer) in [
            (vec2(1280.0, 720.0), 1.0, vec2(1000.0, 200.0)),
            (vec2(640.0, 480.0), 1.0, vec2(500.0, 160.0)),
            (vec2(2000.0, 720.0), 1.0, vec2(1360.0, 200.0)),
            (vec2(1280.0, 800.0), 2.0, vec2(1000.0, 240.0)),
        ] {
            let viewport = Viewport::new(window * density);
            assert_eq!(viewport.under_pointer(pointer, window), target);
            assert_eq!(viewport.to_pixels(target), pointer * density);
        }
    }
}
