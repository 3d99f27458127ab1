//! A picture that is being put together from paths and bitmaps. `vello_cpu` turns it into pixels.

use std::sync::Arc;

use igroteka_sdk::{Rect, Rgba, Vec2};
use resvg::tiny_skia::{Path, PathSegment, Pixmap, Point, Transform};
use vello_cpu::kurbo::{self, Affine, BezPath, PathEl};
use vello_cpu::peniko::{ImageAlphaType, ImageQuality, ImageSampler};
use vello_cpu::{
    Image, ImageSource, PaintType, PixelMetadata, PixmapMut, RenderContext, Resources,
};

use super::SPARE_PIXELS;
use crate::assets::vector::{Area, Fill, Node};
use crate::background;

/// A shape that reaches further than this many pixels is left out. `f32` could not place its edges.
const FARTHEST: f64 = (1 << 22) as f64;
/// A bitmap gets the pixels that it covers by more than this many 255ths, and gets them whole, so
/// that tiles have no seams.
const HALF_COVERED: u8 = 127;

/// A picture with more pixels than this is drawn in so many strips. Their number does not depend on
/// the machine, so neither do the pixels.
const MANY_PIXELS: f32 = 400_000.0;
const STRIPS: u16 = 2;

pub struct Drawing {
    context: RenderContext,
    /// The path that is being drawn. Art is not kept in this form, which is several times as large.
    path: BezPath,
}

/// What multiplies the red, green, blue and alpha of a figure, each from 0 to 1.
#[derive(Clone, Copy, PartialEq)]
pub struct Tint(pub [f32; 4]);

impl Tint {
    pub const NONE: Self = Self([1.0; 4]);

    pub fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, alpha * opacity])
    }

    pub fn opacity(self) -> f32 {
        self.0[3]
    }

    fn opaque(self) -> Self {
        let [red, green, blue, _] = self.0;
        Self([red, green, blue, 1.0])
    }

    fn apply(self, colour: &mut [f32; 4]) {
        (colour.iter_mut().zip(self.0)).for_each(|(channel, factor)| *channel *= factor);
    }
}

impl From<Rgba> for Tint {
    fn from(Rgba(channels): Rgba) -> Self {
        Self(channels.map(|it| f32::from(it) / f32::from(u8::MAX)))
    }
}

/// How the pixels of a stretched bitmap meet.
#[derive(Clone, Copy)]
pub enum Filter {
    Smooth,
    /// Each stays a square.
    Sharp,
}

impl Drawing {
    /// The pixels that `draw` gives. `None` if there would be none, or too many.
    ///
    /// A large picture is drawn in strips, on several cores. `draw` is then called for each strip, with
    /// the transform from the picture's pixels to the strip's.
    pub fn render(size: Vec2, draw: impl Fn(&mut Self, Transform) + Sync) -> Option<Pixmap> {
        let [width, height] = [size.x, size.y].map(|it| u16::try_from(it as u32).ok());
        let (width, height) = (width?, height?);
        let mut pixmap = SPARE_PIXELS.pixmap(width.into(), height.into())?;
        let rows = match size.element_product() > MANY_PIXELS {
            true => height.div_ceil(STRIPS),
            false => height,
        };
        let row_bytes = 4 * usize::from(width);
        let strips = pixmap.data_mut().chunks_mut(usize::from(rows) * row_bytes);
        background::map_in_parallel(strips.enumerate(), |(number, bytes)| {
            let height = (bytes.len() / row_bytes) as u16;
            let mut drawing = Self {
                context: RenderContext::new(width, height),
                path: BezPath::new(),
            };
            let top = number * usize::from(rows);
            draw(&mut drawing, Transform::from_translate(0.0, -(top as f32)));
            let target = PixmapMut::new(width, height, bytes).expect("it has as many bytes");
            drawing.context.flush();
            drawing.context.render(target, &mut Resources::new());
        });
        Some(pixmap)
    }

    /// Draws vector art, faded as a whole by the tint's alpha.
    pub fn nodes(&mut self, nodes: &[Node], tint: Tint, transform: Transform) {
        match nodes {
            // Nothing in a single fill overlaps, so it needs no layer to be faded in.
            [only] => self.node(only, tint, transform),
            _ => self.faded(tint.opacity(), |drawing| {
                (nodes.iter()).for_each(|node| drawing.node(node, tint.opaque(), transform))
            }),
        }
    }

    fn node(&mut self, node: &Node, tint: Tint, transform: Transform) {
        match node {
            Node::Fill(fill) => self.fill(fill, tint, transform),
            Node::Group {
                opacity,
                clip,
                children,
            } => {
                let draw = |it: &mut Self| it.nodes(children, tint.faded(*opacity), transform);
                match clip {
                    Some(area) => self.within(area, transform, draw),
                    None => draw(self),
                }
            }
        }
    }

    /// Stretches a bitmap over a rectangle.
    pub fn bitmap(&mut self, bitmap: Pixmap, over: Rect, filter: Filter, transform: Transform) {
        let (width, height) = (bitmap.width(), bitmap.height());
        let (Ok(columns), Ok(rows)) = (u16::try_from(width), u16::try_from(height)) else {
            return;
        };
        let transform = transform
            .pre_translate(over.x, over.y)
            .pre_scale(over.width / width as f32, over.height / height as f32);
        let whole = kurbo::Rect::new(0.0, 0.0, width.into(), height.into());
        if transform.invert().is_none() || !self.place(whole, transform) {
            return;
        }
        let metadata = PixelMetadata::new(ImageAlphaType::AlphaPremultiplied, true);
        let pixels = vello_cpu::Pixmap::from_parts(bitmap.take(), columns, rows, metadata);
        self.context.set_paint(Image {
            image: ImageSource::Pixmap(Arc::new(pixels)),
            sampler: ImageSampler::new().with_quality(match filter {
                Filter::Smooth => ImageQuality::Medium,
                Filter::Sharp => ImageQuality::Low,
            }),
        });
        self.context.set_paint_transform(Affine::IDENTITY);
        self.context.set_aliasing_threshold(Some(HALF_COVERED));
        self.context.fill_rect(&whole);
        self.context.set_aliasing_threshold(None);
    }

    /// What `draw` draws is faded as a whole.
    pub fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        if opacity >= 1.0 {
            draw(self);
        } else if opacity > 0.0 {
            self.context.push_opacity_layer(opacity);
            draw(self);
            self.context.pop_layer();
        }
    }

    /// What `draw` draws is cut at the edges of a rectangle.
    pub fn clipped(&mut self, rect: Rect, transform: Transform, draw: impl FnOnce(&mut Self)) {
        let rect = kurbo::Rect::from_origin_size(
            (rect.x, rect.y),
            (f64::from(rect.width), f64::from(rect.height)),
        );
        if rect.width().min(rect.height()) > 0.0 && self.place(rect, transform) {
            self.context.push_clip_rect(&rect);
            draw(self);
            self.context.pop_clip();
        }
    }

    fn within(&mut self, area: &Area, transform: Transform, draw: impl FnOnce(&mut Self)) {
        if self.trace(area, transform) {
            self.context.push_clip_path(&self.path);
            draw(self);
            self.context.pop_clip();
        }
    }

    fn fill(&mut self, fill: &Fill, tint: Tint, transform: Transform) {
        if self.trace(&fill.area, transform) {
            let mut paint = fill.paint.clone();
            match &mut paint {
                PaintType::Solid(colour) => tint.apply(&mut colour.components),
                PaintType::Gradient(gradient) => {
                    (gradient.stops.iter_mut()).for_each(|it| tint.apply(&mut it.color.components))
                }
                PaintType::Image(_) => {}
            }
            self.context.set_paint(paint);
            self.context
                .set_paint_transform(affine(fill.paint_transform));
            self.context.fill_path(&self.path);
        }
    }

    /// Makes an area the current path. Returns whether it is to be drawn.
    fn trace(&mut self, Area { path, rule }: &Area, transform: Transform) -> bool {
        let bounds = path.bounds();
        let [left, top, right, bottom] =
            [bounds.left(), bounds.top(), bounds.right(), bounds.bottom()].map(f64::from);
        let shows = self.place(kurbo::Rect::new(left, top, right, bottom), transform);
        if shows {
            self.path.truncate(0);
            self.path.extend(elements_of(path));
            self.context.set_fill_rule(*rule);
        }
        shows
    }

    /// Sets the transform for a shape with these bounds. Returns whether the shape is to be drawn.
    fn place(&mut self, bounds: kurbo::Rect, transform: Transform) -> bool {
        self.context.set_transform(affine(transform));
        let placed = affine(transform).transform_rect_bbox(bounds);
        let edges = [placed.x0, placed.y0, placed.x1, placed.y1];
        let size = (self.context.width().into(), self.context.height().into());
        transform.is_finite()
            && bounds.is_finite()
            && edges.iter().all(|it| it.abs() < FARTHEST)
            && placed.overlaps(kurbo::Rect::from_origin_size(kurbo::Point::ZERO, size))
    }
}

fn elements_of(path: &Path) -> impl Iterator<Item = PathEl> {
    let point = |it: Point| kurbo::Point::from((it.x, it.y));
    path.segments().map(move |segment| match segment {
        PathSegment::MoveTo(to) => PathEl::MoveTo(point(to)),
        PathSegment::LineTo(to) => PathEl::LineTo(point(to)),
        PathSegment::QuadTo(via, to) => PathEl::QuadTo(point(via), point(to)),
        PathSegment::CubicTo(first, second, to) => {
            PathEl::CurveTo(point(first), point(second), point(to))
        }
        PathSegment::Close => PathEl::ClosePath,
    })
}

fn affine(it: Transform) -> Affine {
    Affine::new([it.sx, it.ky, it.kx, it.sy, it.tx, it.ty].map(f64::from))
}
