//! The part of a sprite's file that is drawn: all of it, or one frame of a sheet.

use std::borrow::Cow;
use std::sync::Arc;

use igroteka_sdk::canvas::{Sprite, SpriteStyle};
use igroteka_sdk::{Rect, Vec2, vec2};
use resvg::tiny_skia::{IntRect, Pixmap, Transform};

use super::bitmap;
use crate::assets::{Pack, Picture};

pub struct Cutout {
    picture: Arc<Picture>,
    /// Within the picture.
    pub area: Rect,
    is_mirrored: bool,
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
        }
    }

    /// `transform` takes its centre to the target's pixels. An SVG is not cut at the area's edge.
    pub fn paint(&self, transform: Transform, target: &mut Pixmap) {
        let facing = transform.pre_scale(if self.is_mirrored { -1.0 } else { 1.0 }, 1.0);
        let area = self.area;
        match &*self.picture {
            Picture::Svg(tree) => {
                let centred = facing.pre_translate(-area.centre().x, -area.centre().y);
                resvg::render(tree, centred, &mut target.as_mut());
            }
            Picture::Png(sheet) => {
                // Cut out first, so that the frames beside it do not bleed in.
                let is_part = area.size() != self.picture.size();
                let part = IntRect::from_xywh(
                    area.x as i32,
                    area.y as i32,
                    area.width as u32,
                    area.height as u32,
                );
                let part = part.filter(|_| is_part).and_then(|it| sheet.clone_rect(it));
                let part = part.map_or(Cow::Borrowed(sheet), Cow::Owned);
                let part = bitmap::reduced(part, transform.sx.hypot(transform.ky));
                let over = Rect::around(Vec2::ZERO, area.size());
                bitmap::paint((&part, over), bitmap::filter(false), facing, None, target);
            }
        }
    }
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
