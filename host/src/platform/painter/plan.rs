//! A frame as steps in whole pixels, which wait until it is known where the frame has changed.

use igroteka_sdk::{Rect, Rgba, SCREEN, Vec2};
use sdl2::rect::Rect as PixelRect;

use super::step::{Source, Step};
use super::tiles::Tiles;
use crate::platform::images::Cached;
use crate::platform::target::Spot;
use crate::render::Viewport;

/// Steps wait for the end of the frame, unless together they cover the target this many times.
/// A plugin's deadline is checked between steps, so only so much painting may be put off.
const MOST_WAITING_COVERS: u64 = 32;
/// A figure that is stretched past this many pixels is left out.
const LONGEST_COPY: f32 = 16_384.0;

pub struct Plan {
    /// The whole target.
    pub everything: PixelRect,
    pub viewport: Viewport,
    /// Of every step so far, whether it has been painted or not.
    pub tiles: Tiles,
    clip: Option<PixelRect>,
    waiting: Vec<Step>,
    /// The sum of the waiting steps' areas.
    waiting_pixels: u64,
}

impl Plan {
    /// A plan that begins by painting everything black.
    pub fn for_target(size: Vec2) -> Self {
        let everything = PixelRect::new(0, 0, size.x as u32, size.y as u32);
        let mut plan = Self {
            everything,
            viewport: Viewport::new(size),
            clip: Some(everything),
            tiles: Tiles::over(everything),
            waiting: Vec::new(),
            waiting_pixels: 0,
        };
        plan.fill(everything, Rgba::BLACK);
        plan.clip_to(SCREEN);
        plan
    }

    pub fn clip_to(&mut self, rect: Rect) {
        self.clip = on_canvas(rect, self.viewport).and_then(|it| it.intersection(self.everything));
    }

    pub fn fill(&mut self, area: PixelRect, colour: Rgba) {
        self.add(area, Source::Colour(colour), [area]);
    }

    pub fn copy<I>(&mut self, key: u64, image: &Cached<I>, spot: Spot) {
        let source = Source::Image {
            key,
            spot,
            is_opaque: image.coverage.is_opaque,
        };
        if spot.is_plain_copy_of(image.size) {
            // A frame or a long line is a large image, but it changes few tiles.
            let patches = image.coverage.patches.iter();
            let placed = patches.map(|it| {
                PixelRect::new(
                    spot.area.x + it.x,
                    spot.area.y + it.y,
                    it.width(),
                    it.height(),
                )
            });
            self.add(spot.area, source, placed);
        } else {
            self.add(spot.bounds(), source, [spot.bounds()]);
        }
    }

    /// `patches` are the parts of the area in which something is really painted.
    fn add(
        &mut self,
        area: PixelRect,
        source: Source,
        patches: impl IntoIterator<Item = PixelRect>,
    ) {
        if let Some(bounds) = self.clip.and_then(|clip| clip.intersection(area)) {
            let step = Step { bounds, source };
            let hash = step.hash();
            for patch in patches.into_iter().filter_map(|it| it.intersection(bounds)) {
                self.tiles.add(hash, patch);
            }
            self.waiting.push(step);
            self.waiting_pixels += pixels_in(bounds);
        }
    }

    pub fn is_overdue(&self) -> bool {
        self.waiting_pixels > MOST_WAITING_COVERS * pixels_in(self.everything)
    }

    pub fn take_steps(&mut self) -> Vec<Step> {
        self.waiting_pixels = 0;
        std::mem::take(&mut self.waiting)
    }
}

fn pixels_in(area: PixelRect) -> u64 {
    u64::from(area.width()) * u64::from(area.height())
}

pub fn on_canvas(rect: Rect, viewport: Viewport) -> Option<PixelRect> {
    pixel_rect(viewport.area(rect.overlap(SCREEN)))
}

/// Rounded to whole pixels, which keeps upright figures sharp.
pub fn pixel_rect(rect: Rect) -> Option<PixelRect> {
    // Halves go the same way on both sides of zero, or tiles would part there.
    let (corner, size) = ((rect.corner() + 0.5).floor(), rect.size().round());
    let sensible = size.min_element() >= 1.0 && size.max_element() <= LONGEST_COPY;
    sensible.then(|| {
        PixelRect::new(
            corner.x as i32,
            corner.y as i32,
            size.x as u32,
            size.y as u32,
        )
    })
}
