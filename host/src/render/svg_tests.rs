//! An SVG looks as `resvg` draws it, although most are drawn another way.

use std::path::Path;

use igroteka_sdk::canvas::{Figure, Sprite};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;

use super::Rasteriser;
use crate::assets::{Pack, Picture};
use crate::language::Language;

/// The two differ on lines under a pixel wide, so a picture with shorter sides than this is enlarged.
const SMALL: f32 = 300.0;
const ZOOM: f32 = 3.1;
/// The two smooth their edges differently, so blocks of pixels with this side are compared.
const BLOCK: u32 = 6;
/// How far the mean of a channel in a block may be from `resvg`'s, of 255.
const TOLERANCE: f32 = 14.0;

/// Whether the SVG was drawn as filled paths, and its largest difference from `resvg`'s picture.
fn compare(svg: &[u8]) -> (bool, f32) {
    let tree = usvg::Tree::from_data(svg, &Default::default(), &Default::default()).unwrap();
    let is_small = tree.size().width().max(tree.size().height()) < SMALL;
    let scale = if is_small { ZOOM } else { 1.0 };
    let pack = &Pack::new("test", [("sprites/it.svg", svg.to_vec())], None);
    let language = Language::En;
    let ours = Rasteriser { pack, language }.stamp(&Figure::Sprite(Sprite::new("it")), scale);
    let ours = ours.unwrap().pixmap;

    let mut theirs = Pixmap::new(ours.width(), ours.height()).unwrap();
    let stretch = Transform::from_scale(
        ours.width() as f32 / tree.size().width(),
        ours.height() as f32 / tree.size().height(),
    );
    resvg::render(&tree, stretch, &mut theirs.as_mut());

    let columns = ours.width().div_ceil(BLOCK);
    let mut sums = vec![[0_i32; 4]; (columns * ours.height().div_ceil(BLOCK)) as usize];
    let [own, other] = [&ours, &theirs].map(|it| it.data().as_chunks::<4>().0);
    for (place, (own, other)) in (0..).zip(own.iter().zip(other)) {
        let (x, y) = (place % ours.width(), place / ours.width());
        let sum = &mut sums[(y / BLOCK * columns + x / BLOCK) as usize];
        (0..4).for_each(|it| sum[it] += i32::from(own[it]) - i32::from(other[it]));
    }
    let worst = sums.as_flattened().iter().map(|it| it.abs()).max().unwrap();
    let is_vector = matches!(*pack.sprite("it").unwrap(), Picture::Vector { .. });
    (is_vector, worst as f32 / BLOCK.pow(2) as f32)
}

fn svg(content: &str) -> Vec<u8> {
    let start =
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="90" height="60" viewBox="0 0 9 6">"#;
    format!("{start}{content}</svg>").into()
}

const STOPS: &str =
    r#"<stop stop-color="red"/><stop offset="1" stop-color="blue" stop-opacity=".1"/>"#;

#[test]
fn shapes_strokes_gradients_groups_and_clips_become_filled_paths_that_look_the_same() {
    let painted = r#"<rect width="9" height="6" fill="url(#g)" fill-opacity=".8"/>"#;
    for content in [
        r#"<path d="M0 0h9v6H0zM2 2h4v2H2z" fill="red"/>"#,
        r#"<path d="M0 0h9v6H0zM2 2h4v2H2z" fill="red" fill-rule="evenodd"/>"#,
        r#"<path d="M1 5L4 1L8 5" fill="red" stroke="blue" stroke-linecap="square"/>"#,
        r#"<circle cx="4" cy="3" r="2" fill="red" stroke="blue" paint-order="stroke"/>"#,
        r#"<path d="M0 3Q4 0 9 3" fill="none" stroke="red" stroke-dasharray="2 1" stroke-dashoffset="1"/>"#,
        r#"<g opacity=".5" transform="rotate(9)"><circle r="5" fill="red"/><circle cx="5" r="4" fill="blue"/></g>"#,
        r#"<rect width="9" height="6" fill="red" visibility="hidden"/><circle r="3"/>"#,
        r#"<clipPath id="c" transform="translate(2)"><circle r="2" transform="scale(2 1.5)"/></clipPath>
           <rect width="7" height="6" fill="red" transform="translate(1 1)" clip-path="url(#c)"/>"#,
        &format!(
            r#"<linearGradient id="g" gradientTransform="rotate(40)">{STOPS}</linearGradient>{painted}"#
        ),
        &format!(
            r#"<linearGradient id="g" x2=".4" spreadMethod="reflect">{STOPS}</linearGradient>{painted}"#
        ),
        &format!(r#"<radialGradient id="g" fx=".3" fr=".1">{STOPS}</radialGradient>{painted}"#),
    ] {
        let (is_vector, difference) = compare(&svg(content));
        assert!(
            is_vector && difference < TOLERANCE,
            "{difference}: {content}"
        );
    }
}

#[test]
fn an_svg_with_an_effect_is_drawn_exactly_as_resvg_draws_it() {
    let with = |attribute: &str| format!(r#"<rect x="2" y="1" width="5" height="4" {attribute}/>"#);
    for (definition, attribute) in [
        (
            r#"<filter id="e"><feGaussianBlur stdDeviation=".5"/></filter>"#,
            r#"filter="url(#e)""#,
        ),
        (
            r#"<mask id="e"><circle r="5" fill="gray"/></mask>"#,
            r#"mask="url(#e)""#,
        ),
        (
            r#"<pattern id="e" width=".5" height=".5"><circle r="2"/></pattern>"#,
            r#"fill="url(#e)""#,
        ),
        (
            r#"<clipPath id="e"><circle r="4"/><circle cx="9" r="4"/></clipPath>"#,
            r#"clip-path="url(#e)""#,
        ),
        (
            r#"<circle r="5" fill="red"/>"#,
            r#"fill="teal" style="mix-blend-mode:screen""#,
        ),
        ("", r#"transform="rotate(9)" shape-rendering="crispEdges""#),
    ] {
        let content = format!("{definition}{}", with(attribute));
        assert_eq!(compare(&svg(&content)), (false, 0.0), "{content}");
    }
}

#[test]
fn every_shipped_svg_looks_the_same_and_no_large_one_is_drawn_the_slow_way() {
    /// Where thin strokes cross or lie side by side, the smoothing of several edges adds up in a block.
    const TOLERANCE_IN_ART: f32 = 40.0;
    /// In bytes.
    const LARGE: usize = 16 << 10;
    let mut paths = vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("../assets")];
    let (mut count, mut faults) = (0, Vec::new());
    while let Some(path) = paths.pop() {
        if let Ok(folder) = path.read_dir() {
            paths.extend(folder.map(|it| it.unwrap().path()));
        } else if path.extension().is_some_and(|it| it == "svg") {
            let svg = std::fs::read(&path).unwrap();
            let (is_vector, difference) = compare(&svg);
            if difference >= TOLERANCE_IN_ART || (!is_vector && svg.len() > LARGE) {
                faults.push((path, is_vector, difference));
            }
            count += 1;
        }
    }
    assert!(count > 500 && faults.is_empty(), "{faults:#?}");
}
