//! The small picture in a save.

use igroteka_sdk::wire::Draw;
use igroteka_sdk::{Canvas, Rect, SCREEN};
use resvg::tiny_skia::{Color, Pixmap, Transform};

use super::Rasteriser;

const WIDTH: u32 = 384;
const HEIGHT: u32 = 216;

pub struct Thumbnail(Pixmap);

impl Thumbnail {
    pub fn of(list: &[Draw], rasteriser: &Rasteriser) -> Self {
        let mut pixmap = Pixmap::new(WIDTH, HEIGHT).expect("the size is not zero");
        pixmap.fill(Color::BLACK);
        let scale = WIDTH as f32 / SCREEN.width;
        rasteriser.paint_list(list, Transform::from_scale(scale, scale), &mut pixmap);
        Self(pixmap)
    }

    pub fn from_png(png: &[u8]) -> Option<Self> {
        Pixmap::decode_png(png).ok().map(Self)
    }

    pub fn to_png(&self) -> Vec<u8> {
        self.0.encode_png().expect("a Vec takes any write")
    }

    pub fn draw(&self, canvas: &mut Canvas, rect: Rect) {
        // The picture is opaque, so premultiplied pixels are also plain ones.
        canvas.pixels(rect, self.0.width(), self.0.data().to_vec());
    }
}
