//! The shapes and text of a picture as an SVG file.

use std::fmt::{self, Display, Formatter};

use igroteka_sdk::canvas::{Figure, Form, Placement, Shape, Text};
use igroteka_sdk::prelude::*;
use igroteka_sdk::wire::Draw;

const NAMESPACE: &str = "http://www.w3.org/2000/svg";
/// From the middle of a line of text down to its baseline, as a share of its size.
const BASELINE: f32 = 0.35;

pub fn of(picture: &[Draw], Vec2 { x, y }: Vec2, say: impl Fn(&Words) -> String) -> String {
    let svg = fmt::from_fn(|out| {
        write!(
            out,
            r#"<svg xmlns="{NAMESPACE}" width="{x}" height="{y}" viewBox="0 0 {x} {y}""#
        )?;
        writeln!(
            out,
            r#" font-family="Nunito, sans-serif" stroke-linejoin="round">"#
        )?;
        for draw in picture {
            match draw {
                Draw::Figure(placement, Figure::Shape(shape)) => {
                    write_shape(placement.at, shape, out)?
                }
                Draw::Figure(placement, Figure::Text(text)) => {
                    write_text(placement, text, &say(&text.words), out)?
                }
                _ => {}
            }
        }
        writeln!(out, "</svg>")
    });
    svg.to_string()
}

fn write_shape(at: Vec2, shape: &Shape, out: &mut Formatter) -> fmt::Result {
    match &shape.form {
        Form::Box { size, radius } => {
            let (Vec2 { x, y }, [width, height]) = (at - size / 2.0, size.to_array());
            write!(
                out,
                r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" rx="{radius}""#
            )?;
        }
        Form::Path { points, closed } => {
            write!(
                out,
                r#"<{} points=""#,
                if *closed { "polygon" } else { "polyline" }
            )?;
            for Vec2 { x, y } in points.iter().map(|point| at + point) {
                write!(out, "{x:.1},{y:.1} ")?;
            }
            write!(out, "\"")?;
        }
        _ => return Ok(()),
    }
    match shape.fill {
        Some(colour) => write!(out, " {}", paint("fill", colour))?,
        None => write!(out, r#" fill="none""#)?,
    }
    if let Some(stroke) = shape.outline {
        write!(
            out,
            r#" {} stroke-width="{}""#,
            paint("stroke", stroke.colour),
            stroke.width
        )?;
    }
    writeln!(out, "/>")
}

fn write_text(placement: &Placement, text: &Text, said: &str, out: &mut Formatter) -> fmt::Result {
    let (Vec2 { x, y }, size) = (placement.at, text.size);
    let anchor = match text.align {
        Align::Left => "start",
        Align::Centre => "middle",
        Align::Right => "end",
    };
    let baseline = y + BASELINE * size;
    write!(
        out,
        r#"<text x="{x:.1}" y="{baseline:.1}" font-size="{size}" text-anchor="{anchor}""#
    )?;
    if text.bold {
        write!(out, r#" font-weight="bold""#)?;
    }
    if placement.angle != 0.0 {
        let degrees = placement.angle.to_degrees();
        write!(out, r#" transform="rotate({degrees:.0} {x:.1} {y:.1})""#)?;
    }
    let escaped = said
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;");
    writeln!(out, " {}>{escaped}</text>", paint("fill", text.colour))
}

fn paint(attribute: &str, Rgba([red, green, blue, alpha]): Rgba) -> impl Display {
    fmt::from_fn(move |out| {
        write!(out, r##"{attribute}="#{red:02x}{green:02x}{blue:02x}""##)?;
        match alpha {
            u8::MAX => Ok(()),
            _ => write!(
                out,
                r#" {attribute}-opacity="{:.2}""#,
                f32::from(alpha) / 255.0
            ),
        }
    })
}
