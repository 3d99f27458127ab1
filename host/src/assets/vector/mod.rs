//! Vector art in the form that is quickest to draw: filled paths, in groups.

mod svg;

use resvg::tiny_skia::{Path, PathStroker, Stroke, Transform};
pub use svg::nodes_of;
use vello_cpu::PaintType;
use vello_cpu::peniko::Fill as FillRule;

/// A stroke's outline is exact enough to be drawn at up to this many times its size.
const LARGEST_ZOOM: f32 = 4.0;

pub enum Node {
    Fill(Fill),
    /// Nodes that are faded or clipped as a whole.
    Group {
        opacity: f32,
        clip: Option<Area>,
        children: Vec<Node>,
    },
}

/// An area in one colour or gradient.
pub struct Fill {
    pub area: Area,
    pub paint: PaintType,
    /// From the gradient's coordinates to the area's.
    pub paint_transform: Transform,
}

/// The inside of a path.
pub struct Area {
    pub path: Path,
    pub rule: FillRule,
}

impl Area {
    pub fn inside(path: Path) -> Self {
        let rule = FillRule::NonZero;
        Self { path, rule }
    }

    /// What a stroke along the path covers once it is transformed. `None` if that is nothing.
    pub fn along(path: &Path, stroke: &Stroke, transform: Transform) -> Option<Self> {
        let scale = PathStroker::compute_resolution_scale(&transform);
        let outline = match &stroke.dash {
            Some(dash) => (path.dash(dash, scale)?).stroke(stroke, LARGEST_ZOOM * scale),
            None => path.stroke(stroke, LARGEST_ZOOM * scale),
        };
        outline?.transform(transform).map(Self::inside)
    }
}
