//! Arithmetic on eight pixels at once. A pixel is `0xAARRGGBB`, with its colour multiplied by its alpha.
//!
//! Each function is inlined into a caller that is compiled for the instructions that `S` stands for.

use bytemuck::cast;
use fearless_simd::prelude::*;
use fearless_simd::{u16x16, u32x8};

/// The bytes of a pixel, in the order in which this machine keeps a `u32`.
pub type Pixel = [u8; 4];

pub const LANES: usize = 8;
/// The weight of all of a pixel.
pub const WHOLE: u32 = 256;

/// Lays `source` over a row of the same length, with a weight of up to [`WHOLE`].
#[inline(always)]
pub fn over<S: Simd>(simd: S, source: &[Pixel], weight: u32, row: &mut [Pixel]) {
    let (blocks, rest) = source.as_chunks::<LANES>();
    let (unders, last) = row.as_chunks_mut::<LANES>();
    for (&block, under) in blocks.iter().zip(unders) {
        *under = store(lay(load(simd, block), weight, load(simd, *under)));
    }
    for (&pixel, under) in rest.iter().zip(last) {
        let (source, below) = (load(simd, [pixel; LANES]), load(simd, [*under; LANES]));
        *under = store(lay(source, weight, below))[0];
    }
}

#[inline(always)]
pub fn load<S: Simd>(simd: S, pixels: [Pixel; LANES]) -> u32x8<S> {
    cast::<_, [u32; LANES]>(pixels).simd_into(simd)
}

#[inline(always)]
pub fn store<S: Simd>(pixels: u32x8<S>) -> [Pixel; LANES] {
    cast(<[u32; LANES]>::from(pixels))
}

#[inline(always)]
fn lay<S: Simd>(source: u32x8<S>, weight: u32, under: u32x8<S>) -> u32x8<S> {
    let clear = u32x8::splat(source.simd, 0);
    let source = match weight {
        WHOLE => source,
        _ => mix(clear, source, u32x8::splat(source.simd, weight)),
    };
    source + mix(under, clear, source >> 24)
}

/// Goes from each of `from` towards each of `to` by a weight of up to [`WHOLE`].
#[inline(always)]
pub fn mix<S: Simd>(from: u32x8<S>, to: u32x8<S>, weight: u32x8<S>) -> u32x8<S> {
    let (from, to): (u16x16<S>, u16x16<S>) = (from.bitcast(), to.bitcast());
    let weight: u16x16<S> = (weight | weight << 16).bitcast();
    let rest = u16x16::splat(weight.simd, WHOLE as u16) - weight;
    let blue_and_red = ((from & 0xff) * rest + (to & 0xff) * weight) >> 8;
    let green_and_alpha = ((from >> 8) * rest + (to >> 8) * weight) & 0xff00;
    (blue_and_red | green_and_alpha).bitcast()
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::*;

    #[test]
    fn any_blend_is_within_one_of_the_true_value_and_the_clear_and_the_opaque_are_exact() {
        for (alpha, under) in (0..=255_u32).flat_map(|it| (0..=255).map(move |under| (it, under))) {
            let mut row = [[under as u8; 4]; LANES + 1];
            let source = [(alpha << 24 | alpha << 8).to_ne_bytes(); LANES + 1];
            dispatch!(Level::new(), simd => over(simd, &source, WHOLE, &mut row));
            let left = f64::from(under * (255 - alpha)) / 255.0;
            let [blue, green, red, _] = u32::from_ne_bytes(row[0]).to_le_bytes().map(f64::from);
            let allowed = if alpha % 255 == 0 { 0.0 } else { 1.0 };
            assert!((blue - left).abs() <= allowed, "{alpha} over {under}");
            assert_eq!((red, green), (blue, blue + f64::from(alpha)));
            assert_eq!(row[LANES], row[0]);
        }
    }
}
