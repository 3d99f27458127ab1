//! What the painter puts on the screen, pixel by pixel.

use igroteka_sdk::{Canvas, Rect, Rgba, Vec2, vec2};
use resvg::tiny_skia::Pixmap;
use sdl2::pixels::PixelFormatEnum;
use sdl2::surface::Surface;

use super::*;
use crate::assets::Pack;
use crate::language::Language;
use crate::platform::card::Card;
use crate::platform::{Display, Offscreen};

const RED: Rgba = Rgba::hex(0xff0000);
const BLUE: Rgba = Rgba::hex(0x0000ff);

/// Red on the left and blue on the right.
const FLAG: &[u8] = br##"<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20">
    <rect width="20" height="20" fill="#f00"/><rect x="20" width="20" height="20" fill="#00f"/>
</svg>"##;

/// The cache's size with the flag alone in it.
const ONE_FLAG: usize = 40 * 20 * 4 + 512;

fn frame(draw: impl FnOnce(&mut Canvas)) -> Frame {
    let mut frame = Frame::new(Language::En);
    frame.draw(&Pack::new("test", [("sprites/flag.svg", FLAG)], None), draw);
    frame
}

fn colours<const N: usize>(frame: &Frame, points: [(u32, u32); N]) -> [Rgba; N] {
    colours_in(&Offscreen::new().unwrap().capture(frame).unwrap(), points)
}

fn colours_in<const N: usize>(picture: &Pixmap, points: [(u32, u32); N]) -> [Rgba; N] {
    points.map(|(x, y)| {
        let pixel = picture.pixel(x, y).unwrap();
        Rgba([pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()])
    })
}

#[test]
fn a_sprite_is_centred_scaled_and_turned_clockwise() {
    let frame = frame(|canvas| {
        canvas.sprite("flag", vec2(100.0, 100.0));
        canvas
            .sprite("flag", vec2(300.0, 100.0))
            .scale(2.0)
            .angle(std::f32::consts::FRAC_PI_2);
    });
    let upright = colours(&frame, [(79, 100), (80, 100), (119, 100), (120, 100)]);
    assert_eq!(upright, [Rgba::BLACK, RED, BLUE, Rgba::BLACK]);
    assert_eq!(
        colours(&frame, [(300, 65), (300, 135), (330, 100)]),
        [RED, BLUE, Rgba::BLACK]
    );
}

#[test]
fn a_sprite_is_mirrored_and_tinted_in_a_layer_as_it_is_outside() {
    let scene = |canvas: &mut Canvas| {
        let flag = canvas.sprite("flag", vec2(100.0, 100.0));
        flag.mirrored(true).tint(Rgba::hex(0x80ffff));
    };
    let layered = frame(|canvas| _ = canvas.layer(Rect::new(0.0, 0.0, 200.0, 200.0), scene));
    for frame in [frame(scene), layered] {
        assert_eq!(
            colours(&frame, [(90, 100), (110, 100)]),
            [BLUE, Rgba::hex(0x800000)]
        );
    }
}

#[test]
fn a_layer_looks_like_its_content_drawn_directly() {
    let scene = |canvas: &mut Canvas| {
        canvas.clipped(Rect::new(0.0, 0.0, 100.0, 200.0), |canvas| {
            canvas.circle(vec2(100.0, 100.0), 50.0).fill(RED);
        });
        canvas.pixels(Rect::new(140.0, 140.0, 20.0, 20.0), 1, BLUE.0.to_vec());
    };
    let layered = frame(|canvas| _ = canvas.layer(Rect::new(20.0, 20.0, 200.0, 200.0), scene));
    for frame in [frame(scene), layered] {
        let seen = colours(&frame, [(90, 100), (110, 100), (55, 55), (150, 150)]);
        assert_eq!(seen, [RED, Rgba::BLACK, Rgba::BLACK, BLUE]);
    }
}

#[test]
fn a_card_paints_as_software_does_even_a_figure_that_is_too_large_for_its_textures() {
    let frame = frame(|canvas| {
        canvas.sprite("flag", vec2(100.0, 100.0)).scale(4.0);
        let turned = canvas.sprite("flag", vec2(300.0, 100.0)).scale(2.0);
        turned.angle(std::f32::consts::FRAC_PI_2);
        canvas.clipped(Rect::new(0.0, 0.0, 50.0, 100.0), |canvas| {
            canvas.rect(SCREEN).fill(Rgba::WHITE);
        });
    });
    let surface = Surface::new(1280, 720, PixelFormatEnum::RGB888).unwrap();
    let canvas = surface.into_canvas().unwrap();
    let mut card = Card::new(canvas.texture_creator(), canvas);
    card.longest_side = 64;
    Painter::default().paint(&frame, &mut card).unwrap();
    let points = [
        (10, 10),
        (30, 110),
        (170, 110),
        (300, 65),
        (300, 135),
        (330, 100),
    ];
    let expected = [Rgba::WHITE, RED, BLUE, RED, BLUE, Rgba::BLACK];
    assert_eq!(colours_in(&card.to_pixmap().unwrap(), points), expected);
    assert_eq!(colours(&frame, points), expected);
    let texture = card.upload(Pixmap::new(100, 10).unwrap()).unwrap().query();
    assert_eq!((texture.width, texture.height), (64, 10));
}

#[test]
fn a_card_keeps_sharp_pixels_sharp() {
    let frame = frame(|canvas| {
        let pair = [RED.0, BLUE.0].concat();
        canvas
            .pixels(Rect::new(0.0, 0.0, 100.0, 100.0), 2, pair)
            .sharp();
    });
    let surface = Surface::new(1280, 720, PixelFormatEnum::RGB888).unwrap();
    let canvas = surface.into_canvas().unwrap();
    let mut card = Card::new(canvas.texture_creator(), canvas);
    Painter::default().paint(&frame, &mut card).unwrap();
    assert_eq!(
        colours_in(&card.to_pixmap().unwrap(), [(49, 9), (50, 9)]),
        [RED, BLUE]
    );
}

#[test]
fn what_is_stretched_or_turned_has_no_dark_fringe_and_no_seam() {
    let frame = frame(|canvas| {
        canvas.rect(SCREEN).fill(RED);
        let dot = canvas.circle(vec2(100.0, 100.0), 40.0).fill(RED);
        dot.scale(1.03).angle(0.5);
        for x in [300.0, 330.0] {
            canvas.pixels(Rect::new(x, 0.0, 30.0, 30.0), 1, BLUE.0.to_vec());
        }
    });
    let picture = Offscreen::new().unwrap().capture(&frame).unwrap();
    let around = (40..160).flat_map(|y| (40..160).map(move |x| (x, y)));
    assert!(
        around
            .into_iter()
            .all(|(x, y)| picture.pixel(x, y).unwrap().red() >= 254)
    );
    let points = [
        (299, 0),
        (300, 0),
        (329, 29),
        (330, 29),
        (359, 29),
        (360, 29),
        (359, 30),
    ];
    assert_eq!(
        colours_in(&picture, points),
        [RED, BLUE, BLUE, BLUE, BLUE, RED, RED]
    );
}

#[test]
fn a_sprite_is_cut_at_each_side_of_its_clip_and_faded_by_its_opacity() {
    let frame = frame(|canvas| {
        canvas.clipped(Rect::new(85.0, 95.0, 30.0, 10.0), |canvas| {
            canvas.sprite("flag", vec2(100.0, 100.0)).opacity(0.5);
        })
    });
    let inside = colours(&frame, [(85, 95), (114, 104)]);
    assert_eq!(inside, [Rgba::hex(0x7e0000), Rgba::hex(0x00007e)]);
    let outside = colours(&frame, [(84, 95), (85, 94), (115, 104), (114, 105)]);
    assert_eq!(outside, [Rgba::BLACK; 4]);
}

#[test]
fn moving_and_fading_reuse_a_texture_and_the_cache_keeps_to_its_cap() {
    let mut screen = Offscreen::new().unwrap();
    let crowd = frame(|canvas| {
        for step in 1..50 {
            canvas
                .sprite("flag", Vec2::splat(step as f32))
                .opacity(1.0 / step as f32);
        }
    });
    screen.show(&crowd).unwrap();
    assert_eq!(screen.painter.cache.bytes, ONE_FLAG);

    screen.painter.cache.cap = 100_000;
    for score in 0..200 {
        screen
            .show(&frame(|canvas| {
                _ = canvas.text(score.to_string(), SCREEN.centre())
            }))
            .unwrap();
    }
    assert!(
        (50_000..=100_000).contains(&screen.painter.cache.bytes),
        "{}",
        screen.painter.cache.bytes
    );
}

#[test]
fn absurd_figures_harm_nothing() {
    let frame = frame(|canvas| {
        for figure in [f32::NAN, f32::INFINITY, -5.0, 0.0, 1e30] {
            canvas
                .sprite("flag", Vec2::splat(figure))
                .scale(figure)
                .angle(figure);
            canvas.circle(vec2(-1e9, 0.0), figure.min(10.0)).fill(BLUE);
            canvas.text("x", vec2(900.0, 600.0)).size(figure).fit(10.0);
            canvas.line([Vec2::splat(figure); 2], 1.0, BLUE);
            canvas.layer(Rect::new(600.0, 0.0, 50.0, 50.0), |canvas| {
                let (near, far) = (vec2(610.0, 10.0), vec2(figure, -figure));
                canvas.sprite("flag", near).scale(figure).opacity(figure);
                canvas.sprite("flag", far).angle(figure);
                canvas.line([near, far], figure, BLUE);
                canvas.pixels(Rect::around(near, far), 1, BLUE.0.to_vec());
                canvas.clipped(Rect::around(near, far), |it| _ = it.sprite("flag", near));
            });
        }
        canvas.pixels(SCREEN, 0, vec![1, 2, 3]);
        canvas.sprite("flag", vec2(100.0, 100.0));
    });
    assert_eq!(colours(&frame, [(90, 100)]), [RED]);
}

#[test]
fn a_translucent_rectangle_covers_each_of_its_pixels_once() {
    let frame = frame(|canvas| {
        _ = canvas
            .rect(Rect::new(10.0, 10.0, 300.0, 200.0))
            .fill(RED)
            .opacity(0.5)
    });
    let seen = colours(
        &frame,
        [
            (9, 10),
            (10, 10),
            (137, 138),
            (138, 137),
            (309, 209),
            (310, 209),
            (309, 210),
        ],
    );
    assert_eq!(
        seen.map(|colour| colour.0[0].div_ceil(8) * 8),
        [0, 128, 128, 128, 128, 0, 0]
    );
}

#[test]
fn a_small_sprite_turns_about_its_exact_centre() {
    let frame = frame(|canvas| {
        _ = canvas
            .sprite("flag", vec2(100.0, 100.0))
            .angle(-std::f32::consts::FRAC_PI_2)
    });
    let seen = colours(&frame, [(90, 99), (109, 100), (89, 100), (110, 100)]);
    assert_eq!(seen, [BLUE, RED, Rgba::BLACK, Rgba::BLACK]);
}

#[test]
fn tiles_on_half_pixels_leave_no_seam() {
    let frame = frame(|canvas| {
        [9.5, 49.5]
            .into_iter()
            .for_each(|x| _ = canvas.sprite("flag", vec2(x, 10.0)))
    });
    assert_eq!(colours(&frame, [(29, 5), (30, 5)]), [BLUE, RED]);
}
