//! Turns figures into pixels, at the scale at which they will be shown.

use std::rc::Rc;

use igroteka_sdk::canvas::{Figure, Form, Pixels, Placement, Shape, Stroke, Text};
use igroteka_sdk::wire::{self, Draw};
use igroteka_sdk::{Rect, Rgba, Vec2, vec2};
use resvg::tiny_skia::{
    self, ColorU8, FillRule, FilterQuality, LineCap, LineJoin, Mask, Paint, Path, PathBuilder,
    Pixmap, PixmapPaint, Transform,
};
use resvg::usvg;

use super::lettering::Lettering;
use crate::language::Language;
use crate::pack::Pack;

/// A figure that would be larger is rasterised at this size, and stretched.
const LONGEST_SIDE: f32 = 8192.0;

/// A plate's margins and corner radius, as shares of the type's size.
const PLATE_MARGIN: Vec2 = vec2(0.55, 0.22);
const PLATE_RADIUS: f32 = 0.4;

/// A figure as pixels.
pub struct Stamp {
    pub pixmap: Pixmap,
    /// What the pixels cover, in canvas units from the figure's anchor.
    pub covers: Rect,
}

pub struct Rasteriser<'a> {
    pub pack: &'a Pack,
    pub language: Language,
}

/// A figure with its names looked up and its text set.
enum Art {
    Svg(Rc<usvg::Tree>),
    Paths(Vec<Inked>),
    Bitmap(Pixmap, Vec2),
    Layer(Vec<Draw>, Vec2),
}

struct Inked {
    path: Path,
    colour: Rgba,
    /// `None` fills the path.
    stroke_width: Option<f32>,
}

impl Rasteriser<'_> {
    /// `None` if there is nothing to see.
    pub fn stamp(&self, figure: &Figure, scale: f32) -> Option<Stamp> {
        let art = self.prepare(figure)?;
        let bounds = art.bounds()?;
        let scale = scale.min(LONGEST_SIDE / bounds.size().max_element());
        let (corner, pixels, stretch) = if let Art::Paths(_) = art {
            let corner = (bounds.corner() * scale).floor();
            let end = ((bounds.corner() + bounds.size()) * scale).ceil();
            (corner, end - corner, Vec2::splat(scale))
        } else {
            // Filling whole pixels keeps an opaque picture opaque, and tiles free of seams.
            let pixels = (bounds.size() * scale - 0.01).ceil();
            (-pixels / 2.0, pixels, pixels / bounds.size())
        };
        let mut pixmap = Pixmap::new(pixels.x as u32, pixels.y as u32)?;
        let transform = Transform::from_row(stretch.x, 0.0, 0.0, stretch.y, -corner.x, -corner.y);
        self.paint(&art, transform, &mut pixmap);
        let (corner, size) = (corner / scale, pixels / scale);
        Some(Stamp {
            pixmap,
            covers: Rect::new(corner.x, corner.y, size.x, size.y),
        })
    }

    /// Paints a draw list, whose coordinates `transform` takes to the pixmap's.
    pub fn paint_list(&self, list: &[Draw], transform: Transform, pixmap: &mut Pixmap) {
        let mut clip = None;
        for draw in list {
            match draw {
                Draw::Figure(placement, figure) => {
                    self.paint_placed(placement, figure, transform, clip.as_ref(), pixmap);
                }
                Draw::Clip(rect) => clip = rect.and_then(|rect| mask(rect, transform, pixmap)),
                Draw::Widget { .. } => {}
            }
        }
    }

    fn paint_placed(
        &self,
        placement: &Placement,
        figure: &Figure,
        transform: Transform,
        clip: Option<&Mask>,
        pixmap: &mut Pixmap,
    ) -> Option<()> {
        let Placement {
            at,
            scale,
            angle,
            opacity,
        } = *placement;
        let transform = transform
            .pre_translate(at.x, at.y)
            .pre_rotate(angle.to_degrees());
        let transform = transform.pre_scale(scale, scale);
        if opacity >= 1.0 && clip.is_none() && !matches!(figure, Figure::Layer(_)) {
            self.paint(&self.prepare(figure)?, transform, pixmap);
        } else {
            // Fading and clipping apply to the figure as a whole, so it is flattened first.
            let stamp = self.stamp(figure, transform.sx.hypot(transform.ky))?;
            paint_bitmap(
                &stamp.pixmap,
                stamp.covers,
                opacity,
                transform,
                clip,
                pixmap,
            );
        }
        Some(())
    }

    fn prepare(&self, figure: &Figure) -> Option<Art> {
        Some(match figure {
            Figure::Sprite(sprite) => Art::Svg(self.pack.sprite(&sprite.name)?),
            Figure::Shape(shape) => Art::Paths(ink_shape(shape)?),
            Figure::Text(text) => {
                Art::Paths(ink_text(&self.pack.say(&text.words, self.language), text)?)
            }
            Figure::Pixels(pixels) => Art::Bitmap(bitmap(pixels)?, pixels.size),
            Figure::Layer(layer) => Art::Layer(wire::decode(&layer.content), layer.size),
        })
    }

    fn paint(&self, art: &Art, transform: Transform, pixmap: &mut Pixmap) {
        match art {
            Art::Svg(tree) => {
                let size = tree.size();
                let centred = transform.pre_translate(-size.width() / 2.0, -size.height() / 2.0);
                resvg::render(tree, centred, &mut pixmap.as_mut());
            }
            Art::Paths(paths) => paths
                .iter()
                .for_each(|inked| inked.paint(transform, pixmap)),
            Art::Bitmap(bitmap, size) => {
                paint_bitmap(
                    bitmap,
                    Rect::around(Vec2::ZERO, *size),
                    1.0,
                    transform,
                    None,
                    pixmap,
                );
            }
            Art::Layer(list, _) => self.paint_list(list, transform, pixmap),
        }
    }
}

impl Art {
    fn bounds(&self) -> Option<Rect> {
        let size = match self {
            Self::Svg(tree) => vec2(tree.size().width(), tree.size().height()),
            Self::Bitmap(_, size) | Self::Layer(_, size) => *size,
            Self::Paths(paths) => {
                let extents = paths.iter().map(Inked::extent);
                let (low, high) = extents.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))?;
                return Some(Rect::around(low.midpoint(high), high - low));
            }
        };
        Some(Rect::around(Vec2::ZERO, size))
    }
}

impl Inked {
    fn filled(path: Path, colour: Rgba) -> Self {
        Self {
            path,
            colour,
            stroke_width: None,
        }
    }

    fn stroked(path: Path, stroke: Stroke) -> Self {
        Self {
            path,
            colour: stroke.colour,
            stroke_width: Some(stroke.width),
        }
    }

    fn extent(&self) -> (Vec2, Vec2) {
        let (bounds, reach) = (self.path.bounds(), self.stroke_width.unwrap_or(0.0) / 2.0);
        (
            vec2(bounds.left(), bounds.top()) - reach,
            vec2(bounds.right(), bounds.bottom()) + reach,
        )
    }

    fn paint(&self, transform: Transform, pixmap: &mut Pixmap) {
        let mut paint = Paint::default();
        let [red, green, blue, alpha] = self.colour.0;
        paint.set_color_rgba8(red, green, blue, alpha);
        match self.stroke_width {
            None => pixmap.fill_path(&self.path, &paint, FillRule::Winding, transform, None),
            Some(width) => {
                let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
                let stroke = tiny_skia::Stroke {
                    width,
                    line_cap,
                    line_join,
                    ..Default::default()
                };
                pixmap.stroke_path(&self.path, &paint, &stroke, transform, None);
            }
        }
    }
}

fn ink_shape(shape: &Shape) -> Option<Vec<Inked>> {
    let path = match &shape.form {
        Form::Box { size, radius } => rounded_box(Rect::around(Vec2::ZERO, *size), *radius)?,
        Form::Path { points, closed } => {
            let (first, rest) = points.split_first()?;
            let mut path = PathBuilder::new();
            path.move_to(first.x, first.y);
            rest.iter().for_each(|point| path.line_to(point.x, point.y));
            if *closed {
                path.close();
            }
            path.finish()?
        }
    };
    let fill = shape.fill.map(|colour| Inked::filled(path.clone(), colour));
    Some(
        fill.into_iter()
            .chain(shape.outline.map(|stroke| Inked::stroked(path, stroke)))
            .collect(),
    )
}

fn ink_text(string: &str, style: &Text) -> Option<Vec<Inked>> {
    let Lettering {
        outlines,
        bounds,
        size,
    } = Lettering::set(string, style)?;
    let plate = style.plate.and_then(|colour| {
        let rect = Rect::around(bounds.centre(), bounds.size() + 2.0 * PLATE_MARGIN * size);
        Some(Inked::filled(
            rounded_box(rect, PLATE_RADIUS * size)?,
            colour,
        ))
    });
    // The letters cover the inner half of the stroke.
    let border = style.outline.map(|stroke| Stroke {
        width: 2.0 * stroke.width,
        ..stroke
    });
    let border = border.map(|stroke| Inked::stroked(outlines.clone(), stroke));
    Some(
        [plate, border, Some(Inked::filled(outlines, style.colour))]
            .into_iter()
            .flatten()
            .collect(),
    )
}

fn rounded_box(rect: Rect, radius: f32) -> Option<Path> {
    /// How far a cubic's handles reach towards the corner to make a quarter circle.
    const HANDLE: f32 = 0.552_284_8;
    let radius = radius.min(rect.size().min_element() / 2.0).max(0.0);
    let mut path = PathBuilder::new();
    let mut heading = Vec2::X;
    for _ in 0..4 {
        let turned = heading.perp();
        let corner = rect.centre() + (heading - turned) * rect.size() / 2.0;
        let (from, to) = (corner - heading * radius, corner + turned * radius);
        let (first, second) = (from.lerp(corner, HANDLE), to.lerp(corner, HANDLE));
        if path.is_empty() {
            path.move_to(from.x, from.y);
        } else {
            path.line_to(from.x, from.y);
        }
        path.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
        heading = turned;
    }
    path.close();
    path.finish()
}

fn bitmap(pixels: &Pixels) -> Option<Pixmap> {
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

fn paint_bitmap(
    bitmap: &Pixmap,
    over: Rect,
    opacity: f32,
    transform: Transform,
    clip: Option<&Mask>,
    pixmap: &mut Pixmap,
) {
    let stretch = over.size() / vec2(bitmap.width() as f32, bitmap.height() as f32);
    let transform = transform
        .pre_translate(over.x, over.y)
        .pre_scale(stretch.x, stretch.y);
    let paint = PixmapPaint {
        opacity,
        quality: FilterQuality::Bilinear,
        ..Default::default()
    };
    pixmap.draw_pixmap(0, 0, bitmap.as_ref(), &paint, transform, clip);
}

fn mask(rect: Rect, transform: Transform, over: &Pixmap) -> Option<Mask> {
    let mut mask = Mask::new(over.width(), over.height())?;
    mask.fill_path(
        &rounded_box(rect, 0.0)?,
        FillRule::Winding,
        false,
        transform,
    );
    Some(mask)
}
