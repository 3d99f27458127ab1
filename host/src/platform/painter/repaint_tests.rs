//! Painting only what has changed gives the same pixels as painting everything.

use igroteka_sdk::rand::{RngExt, SeedableRng};
use igroteka_sdk::{Canvas, Rect, Rgba, Rng, Vec2, vec2};
use sdl2::pixels::PixelFormatEnum;
use sdl2::surface::Surface;

use super::*;
use crate::language::Language;
use crate::platform::software::{Image, Sheet};

struct Screen {
    painter: Painter<Image>,
    surface: Surface<'static>,
}

impl Screen {
    /// Its sides are no multiples of a tile's, and it has black bars.
    fn new() -> Self {
        Self {
            painter: Painter::default(),
            surface: Surface::new(333, 201, PixelFormatEnum::RGB888).unwrap(),
        }
    }

    /// The areas that were painted, and the whole picture.
    fn show(&mut self, frame: &Frame) -> (Vec<PixelRect>, Vec<u8>) {
        let mut sheet = Sheet::of(&mut self.surface).unwrap();
        let areas = self.painter.paint(frame, &mut sheet).unwrap();
        (areas, sheet.to_pixmap().unwrap().take())
    }
}

/// Every kind of step, placed by numbers from 0 to 1.
fn draw_thing(canvas: &mut Canvas, [kind, x, y, size, angle, fade, hue, clip]: [f32; 8]) {
    let (at, colour) = (
        vec2(x, y) * SCREEN.size(),
        Rgba([(hue * 255.0) as u8, 90, 200, 255]),
    );
    let square = Rect::around(at, Vec2::splat(500.0));
    let clip = Rect::around(at, Vec2::splat(100.0 + 900.0 * clip));
    let scale = (0.3 + 2.0 * size).min(1.0);
    let (angle, opacity) = ((2.0 * angle - 1.0).max(0.0), (2.0 * fade).min(1.0));
    canvas.clipped(clip, |canvas| {
        let shape = match (kind * 4.0) as u8 {
            0 => canvas.rect(square).fill(colour),
            1 => canvas.circle(at, 150.0).fill(colour),
            2 => canvas.circle(at, 400.0).outline(9.0, colour),
            _ => {
                let pair = canvas.pixels(square, 2, [colour.0, Rgba::WHITE.0].concat());
                pair.scale(scale).angle(angle).opacity(opacity);
                return;
            }
        };
        shape.scale(scale).angle(angle).opacity(opacity);
    });
}

#[test]
fn after_any_change_the_picture_is_the_one_that_a_first_frame_would_give() {
    let (pack, mut rng) = (Pack::of_host(), Rng::seed_from_u64(1));
    let mut things: [[f32; 8]; 9] = rng.random();
    let (mut screen, mut partial) = (Screen::new(), 0);
    for round in 0..300 {
        let [first, second] = [(); 2].map(|()| rng.random_range(0..things.len()));
        match rng.random_range(0..9) {
            8 => things.swap(first, second),
            number => things[first][number] = rng.random(),
        }
        let mut frame = Frame::new(Language::En);
        frame.draw(&pack, |canvas| {
            things.iter().for_each(|it| draw_thing(canvas, *it))
        });
        let ((areas, picture), (all, expected)) = (screen.show(&frame), Screen::new().show(&frame));
        assert!(picture == expected, "round {round}");
        partial += usize::from(areas != all);
        assert_eq!(screen.show(&frame).0, []);
    }
    assert!(partial > 250, "{partial}");
}

#[test]
fn a_frame_that_is_too_heavy_to_put_off_is_painted_whole_and_the_next_is_right_too() {
    let pack = Pack::of_host();
    let frame = |covers: usize, x: f32| {
        let mut frame = Frame::new(Language::En);
        frame.draw(&pack, |canvas| {
            (0..covers).for_each(|_| _ = canvas.rect(SCREEN).fill(Rgba([200, 0, 0, 9])));
            canvas
                .circle(vec2(x, 300.0), 90.0)
                .fill(Rgba([0, 0, 200, 99]));
        });
        frame
    };
    let mut screen = Screen::new();
    for frame in [
        frame(50, 100.0),
        frame(50, 900.0),
        frame(5, 900.0),
        frame(5, 100.0),
    ] {
        assert!(screen.show(&frame).1 == Screen::new().show(&frame).1);
    }
}

#[test]
fn a_frame_that_the_target_has_lost_is_painted_whole() {
    let (mut screen, frame) = (Screen::new(), Frame::new(Language::En));
    let (all, _) = screen.show(&frame);
    screen.painter.forget_frame();
    assert_eq!(screen.show(&frame).0, all);
    screen.surface = Surface::new(330, 32, PixelFormatEnum::RGB888).unwrap();
    assert_eq!(screen.show(&frame).0, [PixelRect::new(0, 0, 330, 32)]);
}
