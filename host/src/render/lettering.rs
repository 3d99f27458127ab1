//! Sets text: aligning, wrapping, and shrinking to fit.

use std::ops::Range;

use igroteka_sdk::canvas::{Align, Text};
use igroteka_sdk::{Rect, Vec2, vec2};
use resvg::tiny_skia::{Path, PathBuilder};

use super::shaping::Line;
use crate::assets::Typeface;

/// These three are fractions of the font size.
const LINE_HEIGHT: f32 = 1.25;
const BASELINE_BELOW_MIDDLE: f32 = 0.35;
const SHRINK_STEP: f32 = 0.94;

/// No screen has room for more, and laying out a runaway string would stall the frame.
const MOST_CHARACTERS: usize = 4000;

/// Text that has been set, relative to its anchor.
pub struct Lettering {
    pub outlines: Path,
    /// The lines' box, which does not depend on which letters reach high or low.
    pub bounds: Rect,
    pub size: f32,
}

impl Lettering {
    /// `None` if there is nothing to see.
    pub fn set(string: &str, face: &Typeface, style: &Text) -> Option<Self> {
        let string = String::from_iter(string.chars().take(MOST_CHARACTERS));
        let (lines, size) = fit(face, &string, style.size, style.room);
        let share_left_of_anchor = match style.align {
            Align::Left => 0.0,
            Align::Centre => 0.5,
            Align::Right => 1.0,
        };

        let height = lines.len() as f32 * LINE_HEIGHT * size;
        let mut path = PathBuilder::new();
        let mut widest = 0.0_f32;
        for (row, line) in lines.iter().enumerate() {
            let line = Line::new(face, line);
            let line_width = line.width() * size;
            widest = widest.max(line_width);
            let middle = (row as f32 + 0.5) * LINE_HEIGHT * size - height / 2.0;
            let baseline = middle + BASELINE_BELOW_MIDDLE * size;
            line.trace(
                &mut path,
                vec2(-line_width * share_left_of_anchor, baseline),
                size,
            );
        }
        let bounds = Rect::new(
            -widest * share_left_of_anchor,
            -height / 2.0,
            widest,
            height,
        );
        Some(Self {
            outlines: path.finish()?,
            bounds,
            size,
        })
    }

    /// The box around some characters of a single line.
    pub fn span(
        string: &str,
        face: &Typeface,
        style: &Text,
        characters: &Range<usize>,
    ) -> Option<Rect> {
        let Self { bounds, size, .. } = Self::set(string, face, style)?;
        let [left, right] = [characters.start, characters.end].map(|count| {
            let before = String::from_iter(string.chars().take(count.min(MOST_CHARACTERS)));
            width(face, &before) * size
        });
        Some(Rect::new(
            bounds.x + left,
            bounds.y,
            right - left,
            bounds.height,
        ))
    }
}

/// The lines, and the largest size up to `size` at which they fit the room.
fn fit(face: &Typeface, string: &str, mut size: f32, room: Option<Vec2>) -> (Vec<String>, f32) {
    let room = room.unwrap_or(Vec2::INFINITY);
    loop {
        let may_wrap = room.y >= 2.0 * LINE_HEIGHT * size;
        let lines = wrap(
            face,
            string,
            if may_wrap {
                room.x / size
            } else {
                f32::INFINITY
            },
        );
        let widest = lines
            .iter()
            .map(|line| width(face, line))
            .fold(0.0, f32::max);
        let short_enough = lines.len() == 1 || lines.len() as f32 * LINE_HEIGHT * size <= room.y;
        if (widest * size <= room.x && short_enough) || !size.is_finite() || size < 1.0 {
            return (lines, size);
        }
        size *= SHRINK_STEP;
    }
}

/// Breaks after spaces, and after slashes for the sake of paths. `limit` is in ems.
fn wrap(face: &Typeface, string: &str, limit: f32) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in string.lines() {
        let mut line = String::new();
        for word in paragraph.split_inclusive([' ', '/', '\\']) {
            let too_long = || width(face, format!("{line}{word}").trim_end()) > limit;
            if limit.is_finite() && !line.is_empty() && too_long() {
                lines.push(std::mem::take(&mut line).trim_end().to_owned());
            }
            line.push_str(word);
        }
        lines.push(line);
    }
    lines
}

/// The width of a line of text, in ems.
fn width(face: &Typeface, line: &str) -> f32 {
    Line::new(face, line).width()
}

#[cfg(test)]
mod tests {
    use super::*;

    const LONG: &str = "Съешь же ещё этих мягких французских булок да выпей чаю";

    fn set(string: &str, room: Vec2) -> Lettering {
        Lettering::set(
            string,
            &Typeface::built_in(false),
            &Text {
                room: Some(room),
                ..Text::new("".into())
            },
        )
        .unwrap()
    }

    #[test]
    fn text_that_fits_keeps_its_size_and_text_that_does_not_shrinks() {
        assert_eq!(set("Play", vec2(200.0, 0.0)).size, 20.0);
        let squeezed = set(LONG, vec2(200.0, 0.0));
        assert!((180.0..=200.0).contains(&squeezed.bounds.width));
    }

    #[test]
    fn text_wraps_before_it_shrinks() {
        let wrapped = set(LONG, vec2(200.0, 200.0));
        assert_eq!(wrapped.size, 20.0);
        assert!(wrapped.bounds.width <= 200.0 && wrapped.bounds.height >= 75.0);
        let cramped = set(LONG, vec2(200.0, 50.0)).bounds;
        assert!(cramped.width <= 200.0 && cramped.height <= 50.0);
    }
}
