//! Turns one line of text into glyphs, each from a font that has it, in the order of reading.

use harfrust::{Buffer, Direction, ShapeOptions, ShaperFont};
use igroteka_sdk::{Vec2, vec2};
use resvg::tiny_skia::PathBuilder;
use skrifa::font::glyph::outline::{DrawOptions, PathSink};
use skrifa::{DrawMemory, GlyphId};
use unicode_bidi::ParagraphBidiInfo;

use crate::assets::{Face, Typeface};

/// A shaped line, from left to right.
pub struct Line(Vec<Run>);

/// A stretch in one font and one direction.
struct Run {
    face: Face,
    glyphs: Buffer,
}

impl Line {
    pub fn new(typeface: &Typeface, text: &str) -> Self {
        let mut runs = Vec::new();
        if text.is_empty() {
            return Self(runs);
        }
        let order = ParagraphBidiInfo::new(text, None);
        let (levels, stretches) = order.visual_runs(0..text.len());
        for stretch in stretches {
            let mut parts = by_face(typeface, &text[stretch.clone()]);
            let mut direction = Direction::LeftToRight;
            if levels[stretch.start].is_rtl() {
                direction = Direction::RightToLeft;
                parts.reverse();
            }
            runs.extend(
                parts
                    .into_iter()
                    .filter_map(|(face, text)| Run::new(face, &text, direction)),
            );
        }
        Self(runs)
    }

    /// In ems.
    pub fn width(&self) -> f32 {
        self.0.iter().map(Run::width).sum()
    }

    /// Adds its outlines at this size, from a point on the baseline.
    pub fn trace(&self, path: &mut PathBuilder, mut cursor: Vec2, size: f32) {
        for Run { face, glyphs } in &self.0 {
            let (outlines, unit) = (
                face.font.outline_glyphs(),
                size / f32::from(face.font.units_per_em()),
            );
            for (glyph, position) in glyphs.glyph_infos().iter().zip(glyphs.glyph_positions()) {
                let origin =
                    cursor + vec2(position.x_offset as f32, -position.y_offset as f32) * unit;
                if let Some(outline) = outlines.get(GlyphId::new(glyph.glyph_id)) {
                    // What can be read of a spoilt glyph is drawn.
                    let _ = outline.draw(
                        &DrawOptions::default(),
                        DrawMemory::Scratch,
                        &mut Pen { path, origin, unit },
                    );
                }
                cursor.x += position.x_advance as f32 * unit;
            }
        }
    }
}

impl Run {
    fn new(face: Face, text: &str, direction: Direction) -> Option<Self> {
        let mut glyphs = Buffer::new();
        glyphs.push_str(text);
        glyphs.set_direction(direction);
        glyphs.guess_segment_properties();
        harfrust::shape(
            &ShaperFont::new(&face.font),
            &mut glyphs,
            ShapeOptions::new(),
        )
        .ok()?;
        Some(Self { face, glyphs })
    }

    fn width(&self) -> f32 {
        let advances = self
            .glyphs
            .glyph_positions()
            .iter()
            .map(|it| it.x_advance as f32);
        advances.sum::<f32>() / f32::from(self.face.font.units_per_em())
    }
}

/// Cuts a text where its font changes. A character that no font has shows as the first one's box.
fn by_face(typeface: &Typeface, text: &str) -> Vec<(Face, String)> {
    let mut parts: Vec<(Face, String)> = Vec::new();
    for letter in text.chars() {
        let is_invisible = matches!(letter, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{fe00}'..='\u{fe0f}');
        let face = (!is_invisible && !letter.is_control()).then(|| typeface.face_with(letter));
        let face = face.map(|it| it.unwrap_or_else(|| typeface.chosen.clone()));
        match (parts.last_mut(), face) {
            (Some((_, part)), None) => part.push(letter),
            (Some((last, part)), Some(face)) if *last == face => part.push(letter),
            (_, face) => parts.push((
                face.unwrap_or_else(|| typeface.chosen.clone()),
                letter.into(),
            )),
        }
    }
    parts
}

/// Traces a glyph, whose y grows upwards, into a path on the canvas.
struct Pen<'a> {
    path: &'a mut PathBuilder,
    origin: Vec2,
    unit: f32,
}

impl Pen<'_> {
    fn point(&self, x: f32, y: f32) -> Vec2 {
        self.origin + vec2(x, -y) * self.unit
    }
}

impl PathSink for Pen<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        let to = self.point(x, y);
        self.path.move_to(to.x, to.y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let to = self.point(x, y);
        self.path.line_to(to.x, to.y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (via, to) = (self.point(x1, y1), self.point(x, y));
        self.path.quad_to(via.x, via.y, to.x, to.y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let (first, second, to) = (self.point(x1, y1), self.point(x2, y2), self.point(x, y));
        self.path
            .cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
