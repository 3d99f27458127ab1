//! Puts a frame on a target. Each distinct figure is rasterised only once.

use std::time::Instant;

use igroteka_sdk::canvas::{Figure, Form, Placement, Shape};
use igroteka_sdk::wire::{self, Draw};
use igroteka_sdk::{Rect, Rgba, SCREEN, Vec2, tr};
use sdl2::rect::Rect as PixelRect;
use xxhash_rust::xxh3::xxh3_64;

use super::images::{Cached, Images};
use super::target::{Spot, Target};
use crate::assets::Pack;
use crate::assets::studio::LONGEST_JOB;
use crate::render::{Frame, Rasteriser, Viewport};

/// The size of the cache in bytes, for a window of the canvas's size or less. A larger window has
/// larger images, and gets more room for them up to this many times.
const MEMORY_CAP: usize = 48 << 20;
const LARGEST_ALLOWANCE: f32 = 4.0;
/// Within a frame the cache may grow to this many times its size.
const OVERDRAFT: f32 = 4.0;
/// A figure that grows is rasterised afresh this many times as it doubles, and stretched between.
const STEPS_PER_DOUBLING: f32 = 8.0;
/// A plate keeps this far from the canvas's edge.
const PLATE_CLEARANCE: f32 = 6.0;
/// A figure that is stretched past this many pixels is left out.
const LONGEST_COPY: f32 = 16_384.0;

pub struct Painter<I> {
    cache: Images<I>,
}

impl<I> Default for Painter<I> {
    fn default() -> Self {
        let cache = Images::new(MEMORY_CAP);
        Self { cache }
    }
}

impl<I> Painter<I> {
    pub fn paint(
        &mut self,
        frame: &Frame,
        target: &mut impl Target<Image = I>,
    ) -> Result<(), String> {
        let (size, viewport) = (target.size(), Viewport::new(target.size()));
        let everything = PixelRect::new(0, 0, size.x as u32, size.y as u32);
        target.clip(Some(everything));
        target.fill(everything, Rgba::BLACK)?;
        target.clip(on_canvas(SCREEN, viewport));
        let allowance = viewport.scale.powi(2).clamp(1.0, LARGEST_ALLOWANCE);
        for (pack, list) in frame.passes() {
            let language = frame.language;
            let (rasteriser, start) = (Rasteriser { pack, language }, Instant::now());
            for draw in list {
                if pack.is_foreign() && !may_go_on(pack, start) {
                    target.clip(on_canvas(SCREEN, viewport));
                    break;
                }
                self.paint_step(draw, &rasteriser, viewport, target)?;
                self.cache.trim(allowance * OVERDRAFT);
            }
        }
        self.cache.trim(allowance);
        Ok(())
    }

    fn paint_step(
        &mut self,
        draw: &Draw,
        rasteriser: &Rasteriser,
        viewport: Viewport,
        target: &mut impl Target<Image = I>,
    ) -> Result<(), String> {
        match draw {
            Draw::Figure(placement, figure) if is_visible(placement) => {
                let recast = rasteriser.recast(placement, figure);
                let placed = recast
                    .as_ref()
                    .map_or((placement, figure), |it| (&it.0, &it.1));
                return self.put(placed, rasteriser, viewport, target);
            }
            Draw::Clip(rect) => target.clip(on_canvas(rect.unwrap_or(SCREEN), viewport)),
            _ => {}
        }
        Ok(())
    }

    fn put(
        &mut self,
        (placement, figure): (&Placement, &Figure),
        rasteriser: &Rasteriser,
        viewport: Viewport,
        target: &mut impl Target<Image = I>,
    ) -> Result<(), String> {
        if let Some((rect, colour)) = plain_rectangle(placement, figure) {
            return on_canvas(rect, viewport).map_or(Ok(()), |area| target.fill(area, colour));
        }

        // A scale that is a step but for rounding counts as that step.
        let step =
            (placement.scale.log2() * STEPS_PER_DOUBLING - 0.001).ceil() / STEPS_PER_DOUBLING;
        let scale = viewport.scale * step.exp2();
        let identity = (rasteriser.pack.serial, rasteriser.language, scale, figure);
        let key = xxh3_64(&wire::encode([identity]));
        let entry = (self.cache).fetch(key, target, || rasteriser.stamp(figure, scale));
        let Some(Cached { image, covers, .. }) = entry else {
            return Ok(());
        };

        let (mut corner, size) = (
            covers.corner() * placement.scale,
            covers.size() * placement.scale,
        );
        if figure.text().is_some_and(|text| text.plate.is_some()) {
            let furthest = SCREEN.size() - PLATE_CLEARANCE - size;
            let kept = (placement.at + corner)
                .min(furthest)
                .max(Vec2::splat(PLATE_CLEARANCE));
            corner = kept - placement.at;
        }
        let (at, size) = (
            viewport.to_pixels(placement.at + corner),
            size * viewport.scale,
        );
        let Some(area) = pixel_rect(Rect::new(at.x, at.y, size.x, size.y)) else {
            return Ok(());
        };
        let spot = Spot {
            area,
            alpha: (placement.opacity * f32::from(u8::MAX)) as u8,
            angle: placement.angle,
            pivot: -corner * viewport.scale,
            is_sharp: figure.is_sharp(),
        };
        target.copy(image, spot)
    }
}

/// A plugin can ask for more drawing than would ever end, so its picture has a deadline.
fn may_go_on(pack: &Pack, start: Instant) -> bool {
    if start.elapsed() > LONGEST_JOB {
        pack.fail(tr("picture-too-slow").with("seconds", LONGEST_JOB.as_secs()));
    }
    !pack.has_fault()
}

fn is_visible(placement: &Placement) -> bool {
    let finite = placement.at.is_finite() && placement.angle.is_finite();
    finite && placement.opacity > 0.0 && placement.scale > 0.0
}

/// A rectangle that can be filled with no image.
fn plain_rectangle(placement: &Placement, figure: &Figure) -> Option<(Rect, Rgba)> {
    let Figure::Shape(Shape {
        form: Form::Box { size, radius: 0.0 },
        fill,
        outline: None,
    }) = figure
    else {
        return None;
    };
    let colour = fill.filter(|_| placement.angle == 0.0)?;
    let rect = Rect::around(placement.at, size * placement.scale);
    Some((rect, colour.faded(placement.opacity)))
}

fn on_canvas(rect: Rect, viewport: Viewport) -> Option<PixelRect> {
    pixel_rect(viewport.area(rect.overlap(SCREEN)))
}

/// Rounded to whole pixels, which keeps upright figures sharp.
fn pixel_rect(rect: Rect) -> Option<PixelRect> {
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

#[cfg(test)]
mod asset_tests;
#[cfg(test)]
mod tests;
