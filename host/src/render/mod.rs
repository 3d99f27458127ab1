//! From draw lists to pixels, with no SDL: the rasteriser, the font and the canvas's scaling.

mod bitmap;
mod cutout;
mod drawing;
mod frame;
mod ink;
mod lettering;
mod picture;
mod raster;
mod shaping;
mod spare_pixels;
pub mod studio;
#[cfg(test)]
mod svg_tests;
mod thumbnail;
mod viewport;

pub use frame::Frame;
pub use raster::{Rasteriser, Stamp};
pub use spare_pixels::SPARE_PIXELS;
pub use thumbnail::Thumbnail;
pub use viewport::Viewport;
