//! Shapes and text as paths with their paint.

use igroteka_sdk::canvas::{Form, Highlight, Shape, Stroke, Text};
use igroteka_sdk::{Rect, Rgba, Vec2, vec2};
use resvg::tiny_skia::{
    self, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Transform,
};

use super::lettering::Lettering;
use crate::assets::Typeface;

/// A plate's margins and corner radius, as shares of the type's size.
const PLATE_MARGIN: Vec2 = vec2(0.55, 0.22);
const PLATE_RADIUS: f32 = 0.4;
const HIGHLIGHT_RADIUS: f32 = 3.0;

pub struct Inked {
    path: Path,
    colour: Rgba,
    /// The stroke along the path, or `None` to fill it.
    stroke_width: Option<f32>,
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

    pub fn extent(&self) -> (Vec2, Vec2) {
        let (bounds, reach) = (self.path.bounds(), self.stroke_width.unwrap_or(0.0) / 2.0);
        (
            vec2(bounds.left(), bounds.top()) - reach,
            vec2(bounds.right(), bounds.bottom()) + reach,
        )
    }

    pub fn paint(&self, transform: Transform, pixmap: &mut Pixmap) {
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

pub fn shape(shape: &Shape) -> Option<Vec<Inked>> {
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
        _ => return None,
    };
    let fill = shape.fill.map(|colour| Inked::filled(path.clone(), colour));
    Some(
        fill.into_iter()
            .chain(shape.outline.map(|stroke| Inked::stroked(path, stroke)))
            .collect(),
    )
}

pub fn text(string: &str, typeface: &Typeface, style: &Text) -> Option<Vec<Inked>> {
    let Lettering {
        outlines,
        bounds,
        size,
    } = Lettering::set(string, typeface, style)?;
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

pub fn highlight(
    string: &str,
    typeface: &Typeface,
    Highlight { text, characters }: &Highlight,
) -> Option<Vec<Inked>> {
    let band = rounded_box(
        Lettering::span(string, typeface, text, characters)?,
        HIGHLIGHT_RADIUS,
    )?;
    Some(vec![Inked::filled(band, text.colour)])
}

pub fn rounded_box(rect: Rect, radius: f32) -> Option<Path> {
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
