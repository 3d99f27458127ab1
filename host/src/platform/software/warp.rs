//! Stretching and turning an image, with each pixel mixed from the four that are nearest,
//! or taken from the nearest alone.

use std::ops::Range;

use igroteka_sdk::glam::{Affine2, IVec2};
use igroteka_sdk::{Vec2, vec2};
use sdl2::rect::Rect as PixelRect;
use wide::u32x4;

use super::blend::{LANES, mix};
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
    pub bounds: PixelRect,
}

impl<'a> Warp<'a> {
    pub fn new(
        image: &'a Image,
        Spot {
            area,
            angle,
            pivot,
            is_sharp,
            ..
        }: Spot,
    ) -> Self {
        let size = vec2(image.width as f32, image.height as f32);
        let corner = vec2(area.x as f32, area.y as f32);
        let to_target = Affine2::from_angle_translation(angle, corner + pivot)
            * Affine2::from_translation(-pivot)
            * Affine2::from_scale(vec2(area.width() as f32, area.height() as f32) / size);
        let corners = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE];
        let corners = corners.map(|it| to_target.transform_point2(it * size));
        let least = corners.into_iter().fold(Vec2::MAX, Vec2::min).floor();
        let extent = corners.into_iter().fold(Vec2::MIN, Vec2::max).ceil() - least;
        Self {
            image,
            to_image: to_target.inverse(),
            is_sharp,
            bounds: PixelRect::new(
                least.x as i32,
                least.y as i32,
                extent.x as u32,
                extent.y as u32,
            ),
        }
    }

    /// Puts into `line` the pixels that it gives to some columns of a row, and returns where those begin.
    pub fn sample_row(&self, y: i32, columns: Range<i32>, line: &mut Vec<u32>) -> i32 {
        let step = self.to_image.matrix2.x_axis;
        let first = (self.to_image).transform_point2(vec2(columns.start as f32, y as f32) + 0.5);
        let across = steps_within(first.x, step.x, self.image.width);
        let down = steps_within(first.y, step.y, self.image.height);
        let end = across.end.min(down.end).min(columns.len());
        let start = across.start.max(down.start).min(end);

        let fixed = |point: Vec2| (point * (1 << FRACTION) as f32).round().as_ivec2();
        let (mut at, step) = (fixed(first + step * start as f32 - 0.5), fixed(step));
        let (rounding, kept_bits) = match self.is_sharp {
            true => (1 << (FRACTION - 1), !0 << FRACTION),
            false => (0, !0),
        };
        at = at.wrapping_add(IVec2::splat(rounding));
        line.clear();
        line.resize((end - start).next_multiple_of(LANES), 0);
        for block in line.as_chunks_mut::<LANES>().0 {
            *block = self.sample([(); LANES].map(|()| {
                let point = [at.x & kept_bits, at.y & kept_bits];
                at = at.wrapping_add(step);
                point
            }));
        }
        line.truncate(end - start);
        columns.start + start as i32
    }

    /// Past its edge the image goes on as it is at the edge, so that stretched tiles have no seams.
    #[inline(always)]
    fn sample(&self, points: [[i32; 2]; LANES]) -> [u32; LANES] {
        let Image {
            width,
            height,
            pixels,
            ..
        } = self.image;
        let around = |position: i32, side: usize| {
            let position = position.max(0) as usize;
            let before = (position >> FRACTION).min(side - 1);
            (
                before,
                (before + 1).min(side - 1),
                (position >> (FRACTION - 8)) as u32 & 0xff,
            )
        };
        let mut parts = [[0; LANES]; 6];
        for (lane, [x, y]) in points.into_iter().enumerate() {
            let ((left, right, across), (top, bottom, down)) =
                (around(x, *width), around(y, *height));
            parts[0][lane] = pixels[top * width + left];
            parts[1][lane] = pixels[top * width + right];
            parts[2][lane] = pixels[bottom * width + left];
            parts[3][lane] = pixels[bottom * width + right];
            (parts[4][lane], parts[5][lane]) = (across, down);
        }
        let [a, b, c, d, across, down] = parts.map(u32x4::from);
        mix(mix(a, b, across), mix(c, d, across), down).to_array()
    }
}

/// The numbers of steps from `start` that end between 0 and `side`.
fn steps_within(start: f32, step: f32, side: usize) -> Range<usize> {
    let (to_zero, to_side) = (-start / step, (side as f32 - start) / step);
    to_zero.min(to_side).ceil() as usize..to_zero.max(to_side).ceil() as usize
}
