//! Painting with a graphics card, through SDL's renderer.

use igroteka_sdk::{Rgba, Vec2, vec2};
use resvg::tiny_skia::{FilterQuality, IntSize, Pixmap, PixmapPaint, Transform};
use sdl2::pixels::PixelFormatEnum;
use sdl2::rect::{Point, Rect as PixelRect};
use sdl2::render::{
    BlendMode, Canvas, ClippingRect, RenderTarget, ScaleMode, Texture, TextureCreator,
};

use super::target::{Spot, Target};

pub struct Card<T: RenderTarget + 'static> {
    pub canvas: Canvas<T>,
    creator: &'static TextureCreator<T::Context>,
    /// Of a texture.
    pub(super) longest_side: u32,
}

impl<T: RenderTarget> Card<T> {
    /// Textures borrow their creator. A process has one renderer, so that is simply leaked.
    pub fn new(creator: TextureCreator<T::Context>, mut canvas: Canvas<T>) -> Self {
        canvas.set_blend_mode(BlendMode::BLEND);
        let info = canvas.info();
        let limit = info.max_texture_width.min(info.max_texture_height);
        Self {
            canvas,
            creator: Box::leak(Box::new(creator)),
            longest_side: if limit == 0 { u32::MAX } else { limit },
        }
    }

    /// Each change of the clip ends the renderer's batch, so what needs no cutting has none.
    fn clip(&mut self, area: Option<PixelRect>) {
        (self.canvas).set_clip_rect(area.map_or(ClippingRect::None, ClippingRect::Some));
    }

    pub fn to_pixmap(&self) -> Option<Pixmap> {
        let (width, height) = self.canvas.output_size().ok()?;
        let pixels = self.canvas.read_pixels(None, PixelFormatEnum::RGBA32);
        Pixmap::from_vec(pixels.ok()?, IntSize::from_wh(width, height)?)
    }
}

impl<T: RenderTarget> Target for Card<T> {
    type Image = Texture<'static>;
    type Prepared = Pixmap;
    const KEEPS_PIXELS: bool = false;

    fn size(&self) -> Vec2 {
        let (width, height) = self.canvas.output_size().unwrap_or_default();
        vec2(width as f32, height as f32)
    }

    fn prepare(pixmap: Pixmap) -> Option<Pixmap> {
        Some(pixmap)
    }

    fn upload(&mut self, pixmap: Pixmap) -> Option<Self::Image> {
        let pixmap = shrunk(pixmap, self.longest_side)?;
        let (width, height) = (pixmap.width(), pixmap.height());
        let mut bytes = pixmap.take_demultiplied();
        bleed(bytes.as_chunks_mut().0, width as usize);
        let texture = (self.creator).create_texture_static(PixelFormatEnum::RGBA32, width, height);
        let mut texture = texture.ok()?;
        texture.update(None, &bytes, 4 * width as usize).ok()?;
        texture.set_blend_mode(BlendMode::BLEND);
        Some(texture)
    }

    fn fill(
        &mut self,
        area: PixelRect,
        Rgba([red, green, blue, alpha]): Rgba,
    ) -> Result<(), String> {
        self.clip(None);
        self.canvas.set_draw_color((red, green, blue, alpha));
        self.canvas.fill_rect(area)
    }

    fn copy(
        &mut self,
        texture: &mut Self::Image,
        spot: Spot,
        clip: PixelRect,
    ) -> Result<(), String> {
        self.clip(Some(clip).filter(|&it| it != spot.bounds()));
        texture.set_alpha_mod(spot.alpha);
        let mode = if spot.is_sharp {
            ScaleMode::Nearest
        } else {
            ScaleMode::Linear
        };
        if texture.scale_mode() != mode {
            texture.set_scale_mode(mode);
        }
        let (degrees, pivot) = (spot.angle.to_degrees().into(), spot.pivot.round());
        let pivot = Point::new(pivot.x as i32, pivot.y as i32);
        (self.canvas).copy_ex(texture, None, spot.area, degrees, pivot, false, false)
    }
}

fn shrunk(pixmap: Pixmap, longest: u32) -> Option<Pixmap> {
    let (width, height) = (pixmap.width(), pixmap.height());
    if width.max(height) <= longest {
        return Some(pixmap);
    }
    let mut small = Pixmap::new(width.min(longest), height.min(longest))?;
    let (across, down) = (
        small.width() as f32 / width as f32,
        small.height() as f32 / height as f32,
    );
    let paint = PixmapPaint {
        quality: FilterQuality::Bilinear,
        ..PixmapPaint::default()
    };
    small.draw_pixmap(
        0,
        0,
        pixmap.as_ref(),
        &paint,
        Transform::from_scale(across, down),
        None,
    );
    Some(small)
}

/// Gives each clear pixel the colour of a neighbour that shows. A card mixes colours without regard
/// to their alpha, so black ones would darken the edge of whatever is stretched or turned.
fn bleed(pixels: &mut [[u8; 4]], width: usize) {
    // First across, and then up and down, which reaches the corners too.
    for stride in [1, width] {
        let before = pixels.to_vec();
        for (place, pixel) in pixels
            .iter_mut()
            .enumerate()
            .filter(|(_, it)| **it == [0; 4])
        {
            let neighbours = [place.wrapping_sub(stride), place + stride];
            let mut neighbours = neighbours.into_iter().filter_map(|it| before.get(it));
            if let Some(&[red, green, blue, _]) = neighbours.find(|it| **it != [0; 4]) {
                *pixel = [red, green, blue, 0];
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_clear_pixels_around_a_colour_take_it_and_stay_clear() {
        let mut pixels = [[0; 4]; 15];
        pixels[7] = [200, 100, 50, 9];
        bleed(&mut pixels, 5);
        let reds = Vec::from_iter(pixels.iter().map(|it| it[0]));
        assert_eq!(reds, [0, 200, 200, 200, 0].repeat(3));
        assert_eq!(pixels.iter().map(|it| it[3]).sum::<u8>(), 9);
    }
}
