//! Blocks of pixels: making, tinting and shrinking them.

use std::borrow::Cow;

use igroteka_sdk::Rgba;
use igroteka_sdk::canvas::Pixels;
use resvg::tiny_skia::{ColorU8, FilterQuality, Paint, Pattern, Pixmap, SpreadMode, Transform};

pub fn of(pixels: &Pixels) -> Option<Pixmap> {
    let (colours, _) = pixels.rgba.as_chunks::<4>();
    let rows = u32::try_from(colours.len())
        .ok()?
        .checked_div(pixels.columns)?;
    let mut pixmap = Pixmap::new(pixels.columns, rows)?;
    for (pixel, &[red, green, blue, alpha]) in pixmap.pixels_mut().iter_mut().zip(colours) {
        *pixel = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
    }
    Some(pixmap)
}

/// Multiplies each pixel's colour by the tint's. The tint's alpha is ignored.
pub fn multiply(pixmap: &mut Pixmap, Rgba([red, green, blue, _]): Rgba) {
    for pixel in pixmap.data_mut().as_chunks_mut::<4>().0 {
        for (channel, factor) in pixel.iter_mut().zip([red, green, blue]) {
            *channel = (u16::from(*channel) * u16::from(factor) / u16::from(u8::MAX)) as u8;
        }
    }
}

/// A copy that need not be shrunk by more than half for this scale. Bilinear filtering would skip
/// pixels beyond that, and fine detail would turn to noise.
pub fn reduced(mut bitmap: Cow<Pixmap>, mut scale: f32) -> Cow<Pixmap> {
    while scale < 0.5
        && let Some(half) = halved(&bitmap)
    {
        (bitmap, scale) = (Cow::Owned(half), 2.0 * scale);
    }
    bitmap
}

fn halved(bitmap: &Pixmap) -> Option<Pixmap> {
    let mut half = Pixmap::new(bitmap.width() / 2, bitmap.height() / 2)?;
    let shrink = Transform::from_scale(
        half.width() as f32 / bitmap.width() as f32,
        half.height() as f32 / bitmap.height() as f32,
    );
    let paint = Paint {
        shader: Pattern::new(
            bitmap.as_ref(),
            SpreadMode::Pad,
            FilterQuality::Bilinear,
            1.0,
            shrink,
        ),
        ..Paint::default()
    };
    let whole =
        resvg::tiny_skia::Rect::from_xywh(0.0, 0.0, half.width() as f32, half.height() as f32)?;
    half.fill_rect(whole, &paint, Transform::identity(), None);
    Some(half)
}
