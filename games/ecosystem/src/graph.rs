//! Axes with round numbers, for the window's small plots and the console's large ones.

use igroteka_sdk::libm::{floor, log10, pow};
use igroteka_sdk::prelude::*;

pub const INK: Rgba = Rgba::hex(0x33402f);
pub const FADED_INK: Rgba = Rgba::hex(0x66705c);
const GRID: Rgba = Rgba::hex(0xe6ddc4);
/// The least distance between two labels, across and up, as a multiple of the font size.
const ROOM: Vec2 = vec2(4.5, 2.4);

/// A scale, and the labels along it.
pub struct Axis {
    least: f64,
    most: f64,
    marks: Vec<(f64, String)>,
}

/// Where a plot's points go.
pub struct Graph {
    pub rect: Rect,
    pub across: Axis,
    pub up: Axis,
    /// The labels' font size.
    size: f32,
}

/// The room around a plot, for its labels and captions.
#[derive(Clone, Copy)]
pub struct Margins {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Margins {
    pub fn plot_in(self, room: Rect) -> Rect {
        let size = room.size() - vec2(self.left + self.right, self.top + self.bottom);
        room.part(Rect::new(self.left, self.top, size.x, size.y))
    }
}

impl Axis {
    /// The tightest axis that holds both values and ends on round numbers, in at most `most_steps`
    /// steps.
    pub fn over([least, most]: [f64; 2], most_steps: usize) -> Self {
        let most = if most > least { most } else { least + 1.0 };
        let unit = pow(
            10.0,
            floor(log10((most - least) / most_steps.max(2) as f64)),
        );
        let ends = |step: f64| [(least / step + 1e-9).floor(), (most / step - 1e-9).ceil()];
        let mut steps = [1.0, 2.0, 5.0, 10.0].into_iter().map(|it| it * unit);
        let fits = |&step: &f64| ends(step)[1] - ends(step)[0] <= most_steps.max(2) as f64;
        let step = steps.find(fits).unwrap_or(20.0 * unit);
        let [first, last] = ends(step).map(|it| it as i64);
        let marks = (first..=last).map(|count| count as f64 * step);
        Self {
            least: first as f64 * step,
            most: last as f64 * step,
            marks: marks.map(|it| (it, short(it))).collect(),
        }
    }

    /// Evenly spaced places from 0, each with a label. At most so many labels are written.
    pub fn of_labels(labels: Vec<String>, most_written: usize) -> Self {
        let stride = labels.len().div_ceil(most_written.max(1)).max(1);
        let most = labels.len() as f64 - 0.5;
        let marks = (0..).map(f64::from).zip(labels).step_by(stride);
        Self {
            least: -0.5,
            most,
            marks: marks.collect(),
        }
    }

    /// How far along the axis a value lies, from 0 to 1.
    fn share(&self, value: f64) -> f32 {
        ((value - self.least) / (self.most - self.least)) as f32
    }
}

impl Graph {
    /// Each axis is made for the most steps that there is room to label.
    pub fn new(
        rect: Rect,
        size: f32,
        across: impl FnOnce(usize) -> Axis,
        up: impl FnOnce(usize) -> Axis,
    ) -> Self {
        let steps = rect.size() / (ROOM * size);
        Self {
            rect,
            across: across(steps.x as usize),
            up: up(steps.y as usize),
            size,
        }
    }

    pub fn point(&self, x: f64, y: f64) -> Vec2 {
        let share = vec2(self.across.share(x), 1.0 - self.up.share(y));
        self.rect.corner() + share * self.rect.size()
    }

    pub fn draw_grid(&self, canvas: &mut Canvas) {
        for (value, _) in &self.up.marks {
            let y = self.point(self.across.least, *value).y.round();
            canvas
                .rect(Rect::new(self.rect.x, y, self.rect.width, 1.0))
                .fill(GRID);
        }
    }

    /// Writes the axes' labels left of the plot and under it.
    pub fn draw_labels(&self, canvas: &mut Canvas) {
        let beside = self.up.marks.iter().map(|(value, label)| {
            let at = self.point(self.across.least, *value) - Vec2::X * self.size / 2.0;
            (label, at, Align::Right)
        });
        let under = self.across.marks.iter().map(|(value, label)| {
            let at = self.point(*value, self.up.least) + Vec2::Y * self.size;
            (label, at, Align::Centre)
        });
        for (label, at, align) in beside.chain(under) {
            let text = canvas.text(label.as_str(), at).size(self.size);
            text.colour(FADED_INK).align(align);
        }
    }
}

/// The least and the most, or zeroes if there are none.
pub fn extent(values: impl Iterator<Item = f64>) -> [f64; 2] {
    let pairs = values.map(|value| [value, value]);
    (pairs.reduce(|[least, most], [it, _]| [least.min(it), most.max(it)])).unwrap_or_default()
}

/// A number with no more decimals than it needs, up to six.
pub fn short(value: f64) -> String {
    ((value * 1e6).round() / 1e6 + 0.0).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_axis_holds_its_values_between_round_figures() {
        let labels = |ends, steps| {
            let marks = Axis::over(ends, steps).marks.into_iter();
            Vec::from_iter(marks.map(|(_, label)| label)).join(" ")
        };
        assert_eq!(labels([0.0, 41.0], 5), "0 10 20 30 40 50");
        assert_eq!(labels([1.9, 2.65], 4), "1.5 2 2.5 3");
        assert_eq!(labels([0.1, 0.3], 2), "0.1 0.2 0.3");
        assert_eq!(labels([7.0, 7.0], 2), "7 7.5 8");
    }
}
