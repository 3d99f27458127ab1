//! Stretching and turning an image, with each pixel mixed from the four that are nearest,
//! or taken from the nearest alone.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{i32x8, u32x8};
use igroteka_sdk::glam::Affine2;
use igroteka_sdk::{Vec2, vec2};
use sdl2::rect::Rect as PixelRect;

use super::blend::{LANES, Pixel, WHOLE, load, mix, store};
use super::image::Image;
use crate::platform::target::Spot;

/// The bits after the point, in a position on the image.
const FRACTION: u32 = 14;

pub struct Warp<'a> {
    image: &'a Image,
    /// From the target's pixels to the image's.
    to_image: Affine2,
    is_sharp: bool,
    /// On the target.
    bounds: PixelRect,
}

impl<'a> Warp<'a> {
    pub fn new(image: &'a Image, spot: Spot) -> Self {
        let size = vec2(image.width as f32, image.height as f32);
        let stretch = vec2(spot.area.width() as f32, spot.area.height() as f32) / size;
        Self {
            image,
            to_image: (spot.to_target() * Affine2::from_scale(stretch)).inverse(),
            is_sharp: spot.is_sharp,
            bounds: spot.bounds(),
        }
    }

    /// Puts into `line` the pixels that the image gives to some columns of a row, and returns the
    /// first column that it covers. A pixel is the same whichever columns are asked for with it.
    #[inline(always)]
    pub fn sample_row<S: Simd>(
        &self,
        simd: S,
        y: i32,
        columns: Range<i32>,
        line: &mut Vec<Pixel>,
    ) -> i32 {
        let (left, step) = (self.bounds.left(), self.to_image.matrix2.x_axis);
        let first = (self.to_image).transform_point2(vec2(left as f32, y as f32) + 0.5);
        let across = steps_within(first.x, step.x, self.image.width);
        let down = steps_within(first.y, step.y, self.image.height);
        let (entry, exit) = (across.start.max(down.start), across.end.min(down.end));
        let end = exit.min(columns.end - left);
        let start = entry.max(columns.start - left).min(end);

        let fixed = |point: Vec2| (point * (1 << FRACTION) as f32).round().as_ivec2();
        let (at, step) = (fixed(first + step * entry as f32 - 0.5), fixed(step));
        let (rounding, kept_bits) = match self.is_sharp {
            true => (1 << (FRACTION - 1), !0 << FRACTION),
            false => (0, !0),
        };
        let mut steps = i32x8::simd_from(simd, [0, 1, 2, 3, 4, 5, 6, 7]) + start - entry;
        line.resize(((end - start) as usize).next_multiple_of(LANES), [0; 4]);
        for block in line.as_chunks_mut::<LANES>().0 {
            let x = (steps * step.x + at.x + rounding) & kept_bits;
            let y = (steps * step.y + at.y + rounding) & kept_bits;
            *block = store(self.sample(x, y));
            steps += LANES as i32;
        }
        line.truncate((end - start) as usize);
        (left + start).max(columns.start)
    }

    #[inline(always)]
    fn sample<S: Simd>(&self, x: i32x8<S>, y: i32x8<S>) -> u32x8<S> {
        let Image { width, height, .. } = *self.image;
        let ((left, across), (top, down)) = (neighbours(x, width), neighbours(y, height));
        let top_lefts: [u32; LANES] = (top * width as u32 + left).into();
        let (to_right, to_below) = (usize::from(width > 1), usize::from(height > 1) * width);
        let mut corners = [[[0; 4]; LANES]; 4];
        for (lane, place) in top_lefts.into_iter().enumerate() {
            let pixels = &self.image.pixels()[place as usize..][..=to_below + to_right];
            corners[0][lane] = pixels[0];
            corners[1][lane] = pixels[to_right];
            corners[2][lane] = pixels[to_below];
            corners[3][lane] = pixels[to_below + to_right];
        }
        let [a, b, c, d] = corners;
        let above = mix(load(x.simd, a), load(x.simd, b), across);
        let below = mix(load(x.simd, c), load(x.simd, d), across);
        mix(above, below, down)
    }
}

/// For positions along a side: the first of the two pixels around each, and the second's weight.
/// Past its edge the image goes on as it is at the edge, so that stretched tiles have no seams.
#[inline(always)]
fn neighbours<S: Simd>(positions: i32x8<S>, side: usize) -> (u32x8<S>, u32x8<S>) {
    let positions: u32x8<S> = positions.max(0).bitcast();
    let first = (positions >> FRACTION).min(side.saturating_sub(2) as u32);
    let weight = (positions - (first << FRACTION)) >> (FRACTION - WHOLE.ilog2());
    (first, weight.min(WHOLE))
}

/// The numbers of steps from `start` that end between 0 and `side`.
fn steps_within(start: f32, step: f32, side: usize) -> Range<i32> {
    let (to_zero, to_side) = (-start / step, (side as f32 - start) / step);
    let whole = |steps: f32| (steps.ceil() as i32).max(0);
    whole(to_zero.min(to_side))..whole(to_zero.max(to_side))
}
