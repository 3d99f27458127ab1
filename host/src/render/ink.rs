//! Shapes and text as filled paths.

use igroteka_sdk::canvas::{Form, Highlight, Shape, Stroke, Text};
use igroteka_sdk::{Rect, Rgba, Vec2, vec2};
use resvg::tiny_skia::{self, LineCap, LineJoin, Path, PathBuilder, Transform};
use vello_cpu::color::AlphaColor;

use super::lettering::Lettering;
use crate::assets::Typeface;
use crate::assets::vector::{Area, Fill, Node};

/// A plate's margins and corner radius, as shares of the type's size.
const PLATE_MARGIN: Vec2 = vec2(0.55, 0.22);
const PLATE_RADIUS: f32 = 0.4;
const HIGHLIGHT_RADIUS: f32 = 3.0;

/// Paths from back to front, with the rectangle that holds them all.
pub struct Paths {
    pub nodes: Vec<Node>,
    pub bounds: Rect,
}

impl Paths {
    /// `None` if there is nothing to see.
    fn of(fills: impl IntoIterator<Item = Option<Fill>>) -> Option<Self> {
        let fills = Vec::from_iter(fills.into_iter().flatten());
        let boxes = fills
            .iter()
            .filter_map(|it| it.area.path.compute_tight_bounds());
        let all = boxes.reduce(|first, second| first.join(&second).unwrap_or(first))?;
        Some(Self {
            nodes: fills.into_iter().map(Node::Fill).collect(),
            bounds: Rect::new(all.x(), all.y(), all.width(), all.height()),
        })
    }
}

fn filled(path: &Path, colour: Rgba) -> Fill {
    coloured(Area::inside(path.clone()), colour)
}

fn stroked(path: &Path, Stroke { width, colour }: Stroke) -> Option<Fill> {
    let stroke = tiny_skia::Stroke {
        width,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        ..Default::default()
    };
    Area::along(path, &stroke, Transform::identity()).map(|area| coloured(area, colour))
}

fn coloured(area: Area, Rgba([red, green, blue, alpha]): Rgba) -> Fill {
    Fill {
        area,
        paint: AlphaColor::from_rgba8(red, green, blue, alpha).into(),
        paint_transform: Transform::identity(),
    }
}

pub fn shape(shape: &Shape) -> Option<Paths> {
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
    Paths::of([
        shape.fill.map(|colour| filled(&path, colour)),
        shape.outline.and_then(|stroke| stroked(&path, stroke)),
    ])
}

pub fn text(string: &str, typeface: &Typeface, style: &Text) -> Option<Paths> {
    let Lettering {
        outlines,
        bounds,
        size,
    } = Lettering::set(string, typeface, style)?;
    let plate = style.plate.and_then(|colour| {
        let rect = Rect::around(bounds.centre(), bounds.size() + 2.0 * PLATE_MARGIN * size);
        Some(filled(&rounded_box(rect, PLATE_RADIUS * size)?, colour))
    });
    // The letters cover the inner half of the stroke.
    let border = style.outline.map(|stroke| Stroke {
        width: 2.0 * stroke.width,
        ..stroke
    });
    let border = border.and_then(|stroke| stroked(&outlines, stroke));
    Paths::of([plate, border, Some(filled(&outlines, style.colour))])
}

pub fn highlight(
    string: &str,
    typeface: &Typeface,
    Highlight { text, characters }: &Highlight,
) -> Option<Paths> {
    let band = rounded_box(
        Lettering::span(string, typeface, text, characters)?,
        HIGHLIGHT_RADIUS,
    )?;
    Paths::of([Some(filled(&band, text.colour))])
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
