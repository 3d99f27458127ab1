//! Puts a frame on an SDL renderer. Each distinct figure is rasterised only once.

use std::time::Instant;

use igroteka_sdk::canvas::{Figure, Form, Placement, Shape};
use igroteka_sdk::wire::{self, Draw};
use igroteka_sdk::{Rect, SCREEN, Vec2, tr, vec2};
use resvg::tiny_skia::{self, IntSize, Pixmap};
use sdl2::pixels::{Color, PixelFormatEnum};
use sdl2::rect::{Point, Rect as PixelRect};
use sdl2::render::{BlendMode, Canvas, ClippingRect, RenderTarget, TextureCreator};
use xxhash_rust::xxh3::xxh3_64;

use super::textures::{Cached, Textures};
use super::{events, sdl_error};
use crate::Result;
use crate::assets::Pack;
use crate::assets::studio::LONGEST_JOB;
use crate::render::{Frame, Rasteriser, Stamp, Viewport};

/// The size of the texture cache in bytes, for a window of the canvas's size or less. A larger
/// window has larger textures, and gets more room for them up to this many times.
const MEMORY_CAP: usize = 48 << 20;
const LARGEST_ALLOWANCE: f32 = 4.0;
/// Within a frame the cache may grow to this many times its size.
const OVERDRAFT: f32 = 4.0;
/// The side of the texture with which a translucent rectangle is tiled.
const TILE: u32 = 128;
/// A figure that grows is rasterised afresh this many times as it doubles, and stretched between.
const STEPS_PER_DOUBLING: f32 = 8.0;
/// A plate keeps this far from the canvas's edge.
const PLATE_CLEARANCE: f32 = 6.0;
/// SDL's software renderer allocates a stretched copy whole, however little of it would show.
const LONGEST_COPY: f32 = 16_384.0;
const MOST_PIXELS_IN_A_COPY: f32 = 8192.0 * 8192.0;

pub struct Painter<T: RenderTarget + 'static> {
    pub canvas: Canvas<T>,
    cache: Textures<T::Context>,
}

impl<T: RenderTarget> Painter<T> {
    pub fn new(creator: TextureCreator<T::Context>, canvas: Canvas<T>) -> Self {
        Self {
            canvas,
            cache: Textures::new(creator, MEMORY_CAP),
        }
    }

    /// A renderer that is reset loses its textures. Each is made again when it is next drawn.
    pub fn handle_reset(&mut self, event: &sdl2::event::Event) {
        if events::is_reset(event) {
            self.cache.clear();
        }
    }

    pub fn viewport(&self) -> Viewport {
        let (width, height) = self.canvas.output_size().unwrap_or_default();
        Viewport::new(vec2(width as f32, height as f32))
    }

    pub fn show(&mut self, frame: &Frame) -> Result<()> {
        self.paint(frame).map_err(sdl_error)?;
        self.canvas.present();
        Ok(())
    }

    pub fn capture(&mut self, frame: &Frame) -> Result<Pixmap> {
        self.paint(frame).map_err(sdl_error)?;
        let (width, height) = self.canvas.output_size().map_err(sdl_error)?;
        let pixels = self
            .canvas
            .read_pixels(None, PixelFormatEnum::RGBA32)
            .map_err(sdl_error)?;
        self.canvas.present();
        let pixmap =
            IntSize::from_wh(width, height).and_then(|size| Pixmap::from_vec(pixels, size));
        pixmap.ok_or_else(|| sdl_error("the window has no pixels"))
    }

    fn paint(&mut self, frame: &Frame) -> Result<(), String> {
        let viewport = self.viewport();
        self.canvas.set_clip_rect(None);
        self.canvas.set_draw_color(Color::BLACK);
        self.canvas.clear();
        self.clip(SCREEN, viewport);
        let allowance = viewport.scale.powi(2).clamp(1.0, LARGEST_ALLOWANCE);
        for (pack, list) in frame.passes() {
            let language = frame.language;
            let (rasteriser, start) = (Rasteriser { pack, language }, Instant::now());
            for draw in list {
                if pack.is_foreign() && !may_go_on(pack, start) {
                    self.clip(SCREEN, viewport);
                    break;
                }
                self.paint_step(draw, &rasteriser, viewport)?;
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
    ) -> Result<(), String> {
        match draw {
            Draw::Figure(placement, figure) if is_visible(placement) => {
                match rasteriser.turned_in_advance(placement, figure) {
                    Some((upright, turned)) => self.put(&upright, &turned, rasteriser, viewport)?,
                    None => self.put(placement, figure, rasteriser, viewport)?,
                }
            }
            Draw::Clip(rect) => self.clip(rect.unwrap_or(SCREEN), viewport),
            _ => {}
        }
        Ok(())
    }

    fn clip(&mut self, rect: Rect, viewport: Viewport) {
        let area = pixel_rect(viewport.area(rect.overlap(SCREEN)));
        self.canvas
            .set_clip_rect(area.map_or(ClippingRect::Zero, ClippingRect::Some));
    }

    /// Without a GPU, SDL blends a texture three times as fast as it blends a colour.
    fn fill(&mut self, area: PixelRect, colour: Color) -> Result<(), String> {
        if colour.a == u8::MAX {
            self.canvas.set_draw_color(colour);
            return self.canvas.fill_rect(area);
        }
        let key = u32::from_le_bytes(colour.rgba().into()).into();
        let Some(tile) = self.cache.fetch(key, || {
            let mut pixmap = Pixmap::new(TILE, TILE)?;
            pixmap.fill(tiny_skia::Color::from_rgba8(
                colour.r, colour.g, colour.b, colour.a,
            ));
            Some(Stamp {
                pixmap,
                covers: SCREEN,
            })
        }) else {
            return Ok(());
        };
        tile.texture.set_blend_mode(BlendMode::BLEND);
        for y in (area.top()..area.bottom()).step_by(TILE as usize) {
            for x in (area.left()..area.right()).step_by(TILE as usize) {
                let target = PixelRect::new(x, y, TILE, TILE).intersection(area);
                let source = target.map(|part| PixelRect::new(0, 0, part.width(), part.height()));
                self.canvas.copy(&tile.texture, source, target)?;
            }
        }
        Ok(())
    }

    fn put(
        &mut self,
        placement: &Placement,
        figure: &Figure,
        rasteriser: &Rasteriser,
        viewport: Viewport,
    ) -> Result<(), String> {
        if let Some((rect, colour)) = plain_rectangle(placement, figure) {
            let area = pixel_rect(viewport.area(rect.overlap(SCREEN)));
            return area.map_or(Ok(()), |area| self.fill(area, colour));
        }

        // A scale that is a step but for rounding counts as that step.
        let step =
            (placement.scale.log2() * STEPS_PER_DOUBLING - 0.001).ceil() / STEPS_PER_DOUBLING;
        let scale = viewport.scale * step.exp2();
        let identity = (rasteriser.pack.serial, rasteriser.language, scale, figure);
        let key = xxh3_64(&wire::to_bytes(&identity).map_err(|error| error.to_string())?);
        let entry = self.cache.fetch(key, || rasteriser.stamp(figure, scale));
        let Some(Cached {
            texture,
            covers,
            opaque,
            visible,
            ..
        }) = entry
        else {
            return Ok(());
        };

        let (mut corner, size) = (
            covers.corner() * placement.scale,
            covers.size() * placement.scale,
        );
        if matches!(figure, Figure::Text(text) if text.plate.is_some()) {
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
        let Some(target) = pixel_rect(Rect::new(at.x, at.y, size.x, size.y)) else {
            return Ok(());
        };
        let alpha = (placement.opacity * f32::from(u8::MAX)) as u8;
        texture.set_alpha_mod(alpha);
        texture.set_blend_mode(blending(
            *opaque && alpha == u8::MAX && placement.angle == 0.0,
        ));
        let unstretched = texture.query();
        if placement.angle == 0.0 && target.size() == (unstretched.width, unstretched.height) {
            return visible.iter().try_for_each(|&part| {
                let there = part.right_shifted(target.x()).bottom_shifted(target.y());
                self.canvas.copy(texture, part, there)
            });
        }
        if placement.angle == 0.0 {
            return self.canvas.copy(texture, None, target);
        }
        let pivot = (-corner * viewport.scale).round();
        let (degrees, pivot) = (
            placement.angle.to_degrees(),
            Point::new(pivot.x as i32, pivot.y as i32),
        );
        self.canvas
            .copy_ex(texture, None, target, degrees.into(), pivot, false, false)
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

/// A rectangle that SDL can fill with no texture.
fn plain_rectangle(placement: &Placement, figure: &Figure) -> Option<(Rect, Color)> {
    let Figure::Shape(Shape {
        form: Form::Box { size, radius: 0.0 },
        fill,
        outline: None,
    }) = figure
    else {
        return None;
    };
    let [red, green, blue, alpha] = fill
        .filter(|_| placement.angle == 0.0)?
        .faded(placement.opacity)
        .0;
    Some((
        Rect::around(placement.at, size * placement.scale),
        Color::RGBA(red, green, blue, alpha),
    ))
}

/// Without a GPU, a plain copy is several times as fast as a blend.
fn blending(opaque: bool) -> BlendMode {
    if opaque {
        BlendMode::NONE
    } else {
        BlendMode::BLEND
    }
}

/// Rounded to whole pixels, which keeps upright figures sharp.
fn pixel_rect(rect: Rect) -> Option<PixelRect> {
    // Halves go the same way on both sides of zero, or tiles would part there.
    let (corner, size) = ((rect.corner() + 0.5).floor(), rect.size().round());
    let sensible = size.min_element() >= 1.0 && size.max_element() <= LONGEST_COPY;
    (sensible && size.element_product() <= MOST_PIXELS_IN_A_COPY).then(|| {
        PixelRect::new(
            corner.x as i32,
            corner.y as i32,
            size.x as u32,
            size.y as u32,
        )
    })
}

#[cfg(test)]
mod tests;
