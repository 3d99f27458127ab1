//! The part of a sprite's file that is drawn: all of it, or one frame of a sheet.

use std::borrow::Cow;
use std::sync::Arc;

use igroteka_sdk::canvas::{Sprite, SpriteStyle};
use igroteka_sdk::{Rect, Rgba, Vec2, vec2};
use resvg::tiny_skia::{IntRect, Pixmap, Transform};
use resvg::usvg;

use super::bitmap;
use super::drawing::{Drawing, Filter, Tint};
use crate::assets::{Pack, Picture};

/// A figure that would be larger, in pixels, is rasterised at this size and stretched.
pub const LONGEST_SIDE: f32 = 8192.0;

pub struct Cutout {
    picture: Arc<Picture>,
    /// Within the picture.
    pub area: Rect,
    is_mirrored: bool,
    tint: Option<Rgba>,
}

impl Cutout {
    /// The placeholder, if there is no such sprite or its frames do not fit it.
    pub fn of(pack: &Pack, sprite: &Sprite, style: SpriteStyle) -> Self {
        let whole = |picture: &Picture| Rect::around(picture.size() / 2.0, picture.size());
        let found = pack.sprite(&sprite.name).and_then(|picture| {
            let Some((number, size)) = style.frame else {
                return Some((whole(&picture), picture));
            };
            let (name, sheet) = (&sprite.name, picture.size());
            let area = frame_of(sheet, number, size);
            if area.is_none() {
                pack.complain(format!(
                    "the sprite {name} is {sheet}, and has no frames of {size}"
                ));
            }
            Some((area?, picture))
        });
        let is_mirrored = sprite.mirrored && found.is_some();
        let (area, picture) = found.unwrap_or_else(|| {
            let placeholder = Picture::placeholder();
            (whole(&placeholder), placeholder)
        });
        Self {
            picture,
            area,
            is_mirrored,
            tint: sprite.tint,
        }
    }

    /// `transform` takes the cutout's centre to the drawing's pixels.
    pub fn paint(&self, opacity: f32, transform: Transform, drawing: &mut Drawing) {
        let facing = transform.pre_scale(if self.is_mirrored { -1.0 } else { 1.0 }, 1.0);
        let tint = self.tint.map_or(Tint::NONE, Tint::from).faded(opacity);
        let over = Rect::around(Vec2::ZERO, self.area.size());
        let pixels = match &*self.picture {
            Picture::Vector { nodes, .. } => {
                let centred = facing.pre_translate(-self.area.centre().x, -self.area.centre().y);
                let draw = |drawing: &mut Drawing| drawing.nodes(nodes, tint, centred);
                return match self.is_frame() {
                    true => drawing.clipped(over, facing, draw),
                    false => draw(drawing),
                };
            }
            Picture::Svg(tree) => self.rendered(tree, facing),
            Picture::Png(sheet) => self.cut_from(sheet, facing),
        };
        if let Some(mut pixels) = pixels {
            if let Some(colour) = self.tint {
                bitmap::multiply(&mut pixels, colour);
            }
            drawing.faded(tint.opacity(), |it| {
                it.bitmap(pixels, over, Filter::Smooth, facing)
            });
        }
    }

    fn is_frame(&self) -> bool {
        self.area.size() != self.picture.size()
    }

    /// The area of an SVG, with as many pixels as `transform` will give it.
    fn rendered(&self, tree: &usvg::Tree, transform: Transform) -> Option<Pixmap> {
        let Transform { sx, kx, ky, sy, .. } = transform;
        let pixels = whole_pixels(self.area.size() * vec2(sx.hypot(ky), kx.hypot(sy)));
        let pixels = pixels.min(Vec2::splat(LONGEST_SIDE));
        let mut pixmap = Pixmap::new(pixels.x as u32, pixels.y as u32)?;
        let stretch = pixels / self.area.size();
        let to_pixels =
            Transform::from_scale(stretch.x, stretch.y).pre_translate(-self.area.x, -self.area.y);
        resvg::render(tree, to_pixels, &mut pixmap.as_mut());
        Some(pixmap)
    }

    /// The area of a PNG. It is cut out before it is stretched, so that other frames do not bleed in.
    fn cut_from(&self, sheet: &Pixmap, transform: Transform) -> Option<Pixmap> {
        let Rect {
            x,
            y,
            width,
            height,
        } = self.area;
        let part = match self.is_frame() {
            true => {
                let frame = IntRect::from_xywh(x as i32, y as i32, width as u32, height as u32)?;
                Cow::Owned(sheet.clone_rect(frame)?)
            }
            false => Cow::Borrowed(sheet),
        };
        Some(bitmap::reduced(part, transform.sx.hypot(transform.ky)).into_owned())
    }
}

/// A size rounded up, unless it is whole but for an error of rounding.
pub fn whole_pixels(size: Vec2) -> Vec2 {
    (size - 0.01).ceil()
}

/// The number of a frame within the sheet, once it has gone round as often as it must.
pub fn wrapped(sheet: Vec2, number: u64, size: Vec2) -> Option<u64> {
    let counts = Some((sheet / size).floor()).filter(|_| size.cmpge(Vec2::ONE).all())?;
    number.checked_rem((counts.x * counts.y) as u64)
}

fn frame_of(sheet: Vec2, number: u64, size: Vec2) -> Option<Rect> {
    let (number, columns) = (wrapped(sheet, number, size)?, (sheet.x / size.x) as u64);
    let corner = vec2((number % columns) as f32, (number / columns) as f32) * size;
    Some(Rect::new(corner.x, corner.y, size.x, size.y))
}
