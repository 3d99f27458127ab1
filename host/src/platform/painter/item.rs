//! What the painter makes of each entry of a draw list.

use std::borrow::Cow;

use igroteka_sdk::canvas::{Figure, Form, Placement, Shape};
use igroteka_sdk::wire::{self, Draw};
use igroteka_sdk::{Rect, Rgba, SCREEN, Vec2};
use xxhash_rust::xxh3::xxh3_64;

use super::plan::pixel_rect;
use crate::platform::images::{self, Cached};
use crate::platform::target::{Spot, Target};
use crate::render::{Rasteriser, Viewport};

/// A figure that grows is rasterised afresh this many times as it doubles, and stretched between.
const STEPS_PER_DOUBLING: f32 = 8.0;
/// A plate keeps this far from the canvas's edge.
const PLATE_CLEARANCE: f32 = 6.0;

pub enum Item<'a> {
    Clip(Rect),
    Fill(Rect, Rgba),
    Image(Wanted<'a>),
}

/// A figure that is shown as an image.
pub struct Wanted<'a> {
    /// Of the image, in the cache.
    pub key: u64,
    figure: Cow<'a, Figure>,
    /// The image's pixels to one unit of the figure.
    scale: f32,
    placement: Placement,
}

impl<'a> Item<'a> {
    /// `None` if it has no part in the picture.
    pub fn of(draw: &'a Draw, rasteriser: &Rasteriser, viewport: Viewport) -> Option<Self> {
        let (placement, figure) = match draw {
            Draw::Figure(placement, figure) if is_visible(placement) => (placement, figure),
            Draw::Clip(rect) => return Some(Self::Clip(rect.unwrap_or(SCREEN))),
            _ => return None,
        };
        if let Some((rect, colour)) = plain_rectangle(placement, figure) {
            return Some(Self::Fill(rect, colour));
        }
        let (placement, figure) = match rasteriser.recast(placement, figure) {
            Some((placement, figure)) => (placement, Cow::Owned(figure)),
            None => (*placement, Cow::Borrowed(figure)),
        };
        // A scale that is a step but for rounding counts as that step.
        let step =
            (placement.scale.log2() * STEPS_PER_DOUBLING - 0.001).ceil() / STEPS_PER_DOUBLING;
        let scale = viewport.scale * step.exp2();
        let identity = (rasteriser.pack.serial, rasteriser.language, scale, &*figure);
        Some(Self::Image(Wanted {
            key: xxh3_64(&wire::encode([identity])),
            figure,
            scale,
            placement,
        }))
    }
}

impl Wanted<'_> {
    pub fn rasterise<T: Target>(&self, rasteriser: &Rasteriser) -> Option<Cached<T::Prepared>> {
        images::prepare::<T>(rasteriser.stamp(&self.figure, self.scale)?)
    }

    /// Where its image goes, given what that covers around the figure's anchor.
    pub fn spot(&self, covers: Rect, viewport: Viewport) -> Option<Spot> {
        let Placement {
            at,
            scale,
            angle,
            opacity,
        } = self.placement;
        let (mut corner, size) = (covers.corner() * scale, covers.size() * scale);
        if self.figure.text().is_some_and(|text| text.plate.is_some()) {
            let furthest = SCREEN.size() - PLATE_CLEARANCE - size;
            corner = (at + corner)
                .min(furthest)
                .max(Vec2::splat(PLATE_CLEARANCE))
                - at;
        }
        let (at, size) = (viewport.to_pixels(at + corner), size * viewport.scale);
        Some(Spot {
            area: pixel_rect(Rect::new(at.x, at.y, size.x, size.y))?,
            alpha: (opacity * f32::from(u8::MAX)) as u8,
            angle,
            pivot: -corner * viewport.scale,
            is_sharp: self.figure.is_sharp(),
        })
    }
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
