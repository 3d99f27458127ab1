//! Painting with no graphics card. It is several times as fast as SDL's own software renderer, which
//! blends a pixel at a time and makes a new copy of whatever it turns.

mod blend;
mod image;
mod warp;

use blend::Pixel;
use fearless_simd::{Level, Simd, dispatch};
use igroteka_sdk::{Rgba, Vec2, vec2};
pub use image::Image;
use resvg::tiny_skia::{ColorU8, IntSize, Pixmap};
use sdl2::pixels::PixelFormatEnum;
use sdl2::rect::Rect as PixelRect;
use sdl2::surface::SurfaceRef;
use warp::Warp;

use super::target::{Spot, Target};

/// Pixels to paint on.
pub struct Sheet<'a> {
    pixels: &'a mut [Pixel],
    /// From a row to the next.
    stride: usize,
    bounds: PixelRect,
    /// Room for a row of a colour or a warped image.
    line: Vec<Pixel>,
}

impl<'a> Sheet<'a> {
    pub const FORMATS: [PixelFormatEnum; 2] = [PixelFormatEnum::RGB888, PixelFormatEnum::ARGB8888];

    pub fn of(surface: &'a mut SurfaceRef) -> Result<Self, String> {
        let (bounds, stride) = (
            surface.rect(),
            surface.pitch() as usize / size_of::<Pixel>(),
        );
        let format = surface.pixel_format_enum();
        let bytes = (surface.without_lock_mut()).filter(|_| Self::FORMATS.contains(&format));
        let pixels = bytes.map(|it| it.as_chunks_mut().0);
        Ok(Self {
            pixels: pixels.ok_or_else(|| format!("cannot paint in {format:?}"))?,
            stride,
            bounds,
            line: Vec::new(),
        })
    }

    pub fn to_pixmap(&self) -> Option<Pixmap> {
        let (width, height) = self.bounds.size();
        let rows = self.pixels.chunks(self.stride);
        let bytes = rows
            .flat_map(|row| &row[..width as usize])
            .flat_map(|pixel| {
                let [_, red, green, blue] = u32::from_ne_bytes(*pixel).to_be_bytes();
                [red, green, blue, u8::MAX]
            });
        Pixmap::from_vec(bytes.collect(), IntSize::from_wh(width, height)?)
    }

    fn place_of(&self, x: i32, y: i32) -> usize {
        y as usize * self.stride + x as usize
    }

    #[inline(always)]
    fn copy_as_it_is<S: Simd>(&mut self, simd: S, image: &Image, spot: Spot, shown: PixelRect) {
        let (area, weight) = (spot.area, weight_of(spot));
        let [left, right] = [shown.left(), shown.right()].map(|x| (x - area.x) as u16);
        let [top, bottom] = [shown.top(), shown.bottom()].map(|y| (y - area.y) as u16);
        let runs = &image.runs[image.runs.partition_point(|run| run.row < top)..];
        for run in runs.iter().take_while(|run| run.row < bottom) {
            let (start, end) = (run.columns.start.max(left), run.columns.end.min(right));
            if start >= end {
                continue;
            }
            let source = &image.row(run.row.into())[start.into()..end.into()];
            let place = self.place_of(area.x + i32::from(start), area.y + i32::from(run.row));
            let row = &mut self.pixels[place..][..source.len()];
            match run.is_opaque && weight == blend::WHOLE {
                true => row.copy_from_slice(source),
                false => blend::over(simd, source, weight, row),
            }
        }
    }

    #[inline(always)]
    fn copy_warped<S: Simd>(&mut self, simd: S, image: &Image, spot: Spot, shown: PixelRect) {
        let (warp, weight) = (Warp::new(image, spot), weight_of(spot));
        for y in shown.top()..shown.bottom() {
            let left = warp.sample_row(simd, y, shown.left()..shown.right(), &mut self.line);
            let place = self.place_of(left, y);
            blend::over(
                simd,
                &self.line,
                weight,
                &mut self.pixels[place..][..self.line.len()],
            );
        }
    }
}

impl Target for Sheet<'_> {
    type Image = Image;
    type Prepared = Image;
    const KEEPS_PIXELS: bool = true;

    fn size(&self) -> Vec2 {
        vec2(self.bounds.width() as f32, self.bounds.height() as f32)
    }

    fn prepare(pixmap: Pixmap) -> Option<Image> {
        dispatch!(Level::new(), _simd => Image::new(pixmap))
    }

    fn upload(&mut self, image: Image) -> Option<Image> {
        Some(image)
    }

    fn fill(
        &mut self,
        area: PixelRect,
        Rgba([red, green, blue, alpha]): Rgba,
    ) -> Result<(), String> {
        let colour = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
        let pixel = image::from_rgba([colour.red(), colour.green(), colour.blue(), alpha]);
        self.line.clear();
        self.line.resize(area.width() as usize, pixel);
        for y in area.top()..area.bottom() {
            let place = self.place_of(area.x, y);
            let row = &mut self.pixels[place..][..self.line.len()];
            match alpha {
                u8::MAX => row.copy_from_slice(&self.line),
                _ => {
                    dispatch!(Level::new(), simd => blend::over(simd, &self.line, blend::WHOLE, row))
                }
            }
        }
        Ok(())
    }

    fn copy(&mut self, image: &mut Image, spot: Spot, clip: PixelRect) -> Result<(), String> {
        match spot.is_plain_copy_of((image.width as u32, image.height as u32)) {
            true => dispatch!(Level::new(), simd => self.copy_as_it_is(simd, image, spot, clip)),
            false => dispatch!(Level::new(), simd => self.copy_warped(simd, image, spot, clip)),
        }
        Ok(())
    }
}

fn weight_of(spot: Spot) -> u32 {
    u32::from(spot.alpha) * blend::WHOLE / u32::from(u8::MAX)
}
