//! Turns a parsed SVG into filled paths. It gives up on one that has something which paths cannot
//! express: a filter, a mask, a pattern, a picture, a blend mode or a clip of several shapes.

use resvg::tiny_skia::Transform;
use resvg::usvg::{self, BlendMode, ColorInterpolation, PaintOrder, SpreadMethod};
use vello_cpu::PaintType;
use vello_cpu::color::{AlphaColor, Srgb};
use vello_cpu::peniko::{self, Extend, Gradient, InterpolationAlphaSpace};

use super::{Area, Fill, Node};

pub fn nodes_of(tree: &usvg::Tree) -> Option<Vec<Node>> {
    let mut nodes = Vec::new();
    add_group(tree.root(), Transform::identity(), &mut nodes)?;
    Some(nodes)
}

fn add_group(group: &usvg::Group, outer: Transform, nodes: &mut Vec<Node>) -> Option<()> {
    let has_effects = !group.filters().is_empty()
        || group.mask().is_some()
        || group.blend_mode() != BlendMode::Normal;
    if has_effects {
        return None;
    }
    let transform = outer.pre_concat(group.transform());
    let mut children = Vec::new();
    for child in group.children() {
        match child {
            usvg::Node::Group(inner) => add_group(inner, transform, &mut children)?,
            usvg::Node::Text(text) => add_group(text.flattened(), transform, &mut children)?,
            usvg::Node::Path(path) if path.is_visible() => {
                add_path(path, transform, &mut children)?
            }
            usvg::Node::Path(_) => {}
            usvg::Node::Image(_) => return None,
        }
    }
    if !group.should_isolate() {
        nodes.append(&mut children);
        return Some(());
    }
    let clip = match group.clip_path() {
        Some(clip) if clip.clip_path().is_some() => return None,
        Some(clip) => Some(only_shape(
            clip.root(),
            transform.pre_concat(clip.transform()),
        )?),
        None => None,
    };
    nodes.push(Node::Group {
        opacity: group.opacity().get(),
        clip,
        children,
    });
    Some(())
}

/// The area of a clip that is a single shape.
fn only_shape(group: &usvg::Group, transform: Transform) -> Option<Area> {
    match group.children() {
        [usvg::Node::Path(path)] if path.is_visible() => inside(path, path.fill()?, transform),
        [usvg::Node::Group(inner)] if inner.clip_path().is_none() => {
            only_shape(inner, transform.pre_concat(inner.transform()))
        }
        _ => None,
    }
}

fn inside(path: &usvg::Path, fill: &usvg::Fill, transform: Transform) -> Option<Area> {
    Some(Area {
        path: path.data().clone().transform(transform)?,
        rule: match fill.rule() {
            usvg::FillRule::NonZero => peniko::Fill::NonZero,
            usvg::FillRule::EvenOdd => peniko::Fill::EvenOdd,
        },
    })
}

fn add_path(path: &usvg::Path, transform: Transform, nodes: &mut Vec<Node>) -> Option<()> {
    if !path.rendering_mode().use_shape_antialiasing() {
        return None;
    }
    let fill =
        (path.fill()).and_then(|it| Some((inside(path, it, transform)?, it.paint(), it.opacity())));
    let stroke = path.stroke().and_then(|it| {
        let area = Area::along(path.data(), &it.to_tiny_skia(), transform)?;
        Some((area, it.paint(), it.opacity()))
    });
    let parts = match path.paint_order() {
        PaintOrder::FillAndStroke => [fill, stroke],
        PaintOrder::StrokeAndFill => [stroke, fill],
    };
    for (area, paint, opacity) in parts.into_iter().flatten() {
        let (paint, own_transform) = paint_of(paint, opacity.get())?;
        nodes.push(Node::Fill(Fill {
            area,
            paint,
            paint_transform: transform.pre_concat(own_transform),
        }));
    }
    Some(())
}

/// The paint, and the transform from its coordinates to the path's.
fn paint_of(paint: &usvg::Paint, opacity: f32) -> Option<(PaintType, Transform)> {
    let (geometry, common): (_, &usvg::BaseGradient) = match paint {
        usvg::Paint::Color(colour) => {
            return Some((colour_of(*colour, opacity).into(), Transform::identity()));
        }
        usvg::Paint::LinearGradient(it) => (
            Gradient::new_linear((it.x1(), it.y1()), (it.x2(), it.y2())),
            it,
        ),
        usvg::Paint::RadialGradient(it) => {
            let (focus, centre) = ((it.fx(), it.fy()), (it.cx(), it.cy()));
            let rings = Gradient::new_two_point_radial(focus, it.fr().get(), centre, it.r().get());
            (rings, it)
        }
        usvg::Paint::Pattern(_) => return None,
    };
    if common.color_interpolation() == ColorInterpolation::LinearRGB {
        return None;
    }
    let stops = Vec::from_iter(common.stops().iter().map(|stop| {
        let colour = colour_of(stop.color(), stop.opacity().get() * opacity);
        (stop.offset().get(), colour)
    }));
    let gradient = geometry
        .with_stops(stops.as_slice())
        .with_interpolation_alpha_space(InterpolationAlphaSpace::Unpremultiplied)
        .with_extend(match common.spread_method() {
            SpreadMethod::Pad => Extend::Pad,
            SpreadMethod::Reflect => Extend::Reflect,
            SpreadMethod::Repeat => Extend::Repeat,
        });
    Some((gradient.into(), common.transform()))
}

fn colour_of(usvg::Color { red, green, blue }: usvg::Color, opacity: f32) -> AlphaColor<Srgb> {
    AlphaColor::from_rgb8(red, green, blue).with_alpha(opacity)
}
