//! Arithmetic on four pixels at once. A pixel is `0xAARRGGBB`, with its colour multiplied by its alpha.

use bytemuck::cast;
use wide::{u16x8, u32x4};

pub const LANES: usize = 4;
/// The weight of all of a pixel.
pub const WHOLE: u32 = 256;

/// Lays `source` over a row of the same length, with a weight of up to [`WHOLE`].
pub fn over(source: &[u32], weight: u32, row: &mut [u32]) {
    let ((blocks, rest), (unders, last)) = (source.as_chunks(), row.as_chunks_mut());
    let lay = |block: [u32; LANES], under: [u32; LANES]| {
        let block = match weight {
            WHOLE => block.into(),
            _ => mix(u32x4::splat(0), block.into(), u32x4::splat(weight)),
        };
        (block + mix(under.into(), u32x4::splat(0), block >> 24)).to_array()
    };
    for (block, under) in blocks.iter().zip(unders) {
        *under = lay(*block, *under);
    }
    for (pixel, under) in rest.iter().zip(last) {
        *under = lay([*pixel; LANES], [*under; LANES])[0];
    }
}

/// Goes from each of `from` towards each of `to` by a weight of up to [`WHOLE`].
#[inline(always)]
pub fn mix(from: u32x4, to: u32x4, weight: u32x4) -> u32x4 {
    let (from, to): (u16x8, u16x8) = (cast(from), cast(to));
    let weight: u16x8 = cast(weight | weight << 16);
    let (rest, low) = (u16x8::splat(WHOLE as u16) - weight, u16x8::splat(0xff));
    let blue_and_red: u16x8 = ((from & low) * rest + (to & low) * weight) >> 8;
    let green_and_alpha: u16x8 = ((from >> 8) * rest + (to >> 8) * weight) & !low;
    cast(blue_and_red | green_and_alpha)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_blend_is_within_one_of_the_true_value_and_the_clear_and_the_opaque_are_exact() {
        for (alpha, under) in (0..=255_u32).flat_map(|it| (0..=255).map(move |under| (it, under))) {
            let mut row = [under * 0x0101_0101; LANES + 1];
            over(&[alpha << 24 | alpha << 8; LANES + 1], WHOLE, &mut row);
            let left = f64::from(under * (255 - alpha)) / 255.0;
            let [blue, green, red, _] = row[0].to_le_bytes().map(f64::from);
            let allowed = if alpha % 255 == 0 { 0.0 } else { 1.0 };
            assert!((blue - left).abs() <= allowed, "{alpha} over {under}");
            assert_eq!((red, green), (blue, blue + f64::from(alpha)));
            assert_eq!(row[LANES], row[0]);
        }
    }
}
