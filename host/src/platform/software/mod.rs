//! Painting with no graphics card. It is several times as fast as SDL's own software renderer, which
//! blends a pixel at a time and makes a new copy of whatever it turns.

mod blend;
mod image;
mod warp;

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
    pixels: &'a mut [u32],
    /// From a row to the next.
    stride: usize,
    bounds: PixelRect,
    clip: Option<PixelRect>,
    /// Room for a row of a colour or a warped image.
    line: Vec<u32>,
}

impl<'a> Sheet<'a> {
    pub const FORMATS: [PixelFormatEnum; 2] = [PixelFormatEnum::RGB888, PixelFormatEnum::ARGB8888];

    pub fn of(surface: &'a mut SurfaceRef) -> Result<Self, String> {
        let (bounds, stride) = (surface.rect(), surface.pitch() as usize / size_of::<u32>());
        let format = surface.pixel_format_enum();
        let bytes = (surface.without_lock_mut()).filter(|_| Self::FORMATS.contains(&format));
        let pixels = bytes.and_then(|it| bytemuck::try_cast_slice_mut(it).ok());
        Ok(Self {
            pixels: pixels.ok_or_else(|| format!("cannot paint in {format:?}"))?,
            stride,
            bounds,
            clip: None,
            line: Vec::new(),
        })
    }

    pub fn to_pixmap(&self) -> Option<Pixmap> {
        let (width, height) = self.bounds.size();
        let rows = self.pixels.chunks(self.stride);
        let bytes = rows
            .flat_map(|row| &row[..width as usize])
            .flat_map(|pixel| {
                let [_, red, green, blue] = pixel.to_be_bytes();
                [red, green, blue, u8::MAX]
            });
        Pixmap::from_vec(bytes.collect(), IntSize::from_wh(width, height)?)
    }

    fn shown(&self, area: PixelRect) -> Option<PixelRect> {
        self.clip?.intersection(area)
    }

    fn place_of(&self, x: i32, y: i32) -> usize {
        y as usize * self.stride + x as usize
    }

    fn copy_as_it_is(&mut self, image: &Image, area: PixelRect, weight: u32) {
        let Some(shown) = self.shown(area) else {
            return;
        };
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
                false => blend::over(source, weight, row),
            }
        }
    }

    fn copy_warped(&mut self, image: &Image, spot: Spot, weight: u32) {
        let warp = Warp::new(image, spot);
        let Some(shown) = self.shown(warp.bounds) else {
            return;
        };
        for y in shown.top()..shown.bottom() {
            let left = warp.sample_row(y, shown.left()..shown.right(), &mut self.line);
            let place = self.place_of(left, y);
            blend::over(
                &self.line,
                weight,
                &mut self.pixels[place..][..self.line.len()],
            );
        }
    }
}

impl Target for Sheet<'_> {
    type Image = Image;

    fn size(&self) -> Vec2 {
        vec2(self.bounds.width() as f32, self.bounds.height() as f32)
    }

    fn upload(&mut self, pixmap: Pixmap) -> Option<Image> {
        Image::new(&pixmap)
    }

    fn clip(&mut self, area: Option<PixelRect>) {
        self.clip = area.and_then(|area| area.intersection(self.bounds));
    }

    fn fill(
        &mut self,
        area: PixelRect,
        Rgba([red, green, blue, alpha]): Rgba,
    ) -> Result<(), String> {
        let Some(shown) = self.shown(area) else {
            return Ok(());
        };
        let colour = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
        let pixel = u32::from_be_bytes([alpha, colour.red(), colour.green(), colour.blue()]);
        self.line.clear();
        self.line.resize(shown.width() as usize, pixel);
        for y in shown.top()..shown.bottom() {
            let place = self.place_of(shown.x, y);
            let row = &mut self.pixels[place..][..self.line.len()];
            match alpha {
                u8::MAX => row.copy_from_slice(&self.line),
                _ => blend::over(&self.line, blend::WHOLE, row),
            }
        }
        Ok(())
    }

    fn copy(&mut self, image: &mut Image, spot: Spot) -> Result<(), String> {
        let weight = u32::from(spot.alpha) * blend::WHOLE / u32::from(u8::MAX);
        match spot.angle == 0.0 && spot.area.size() == (image.width as u32, image.height as u32) {
            true => self.copy_as_it_is(image, spot.area, weight),
            false => self.copy_warped(image, spot, weight),
        }
        Ok(())
    }
}
