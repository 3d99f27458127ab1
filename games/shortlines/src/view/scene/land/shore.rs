//! The colours and shapes of each kind of shore.

/// The look of a body of water, from its edge inwards.
#[derive(Clone, Copy)]
pub struct Shore {
    /// In pixels.
    pub roughness: f32,
    pub banks: &'static [Band],
    pub cliff: Option<Cliff>,
    pub waters: &'static [Band],
}

/// One band of colour: the blur's level at its edge, the pixels by which it is sunk, and the
/// colour.
pub type Band = (f32, f32, u32);

/// Faces of rock or stone, from the last bank down to the water.
#[derive(Clone, Copy)]
pub struct Cliff {
    pub lit: u32,
    pub shaded: u32,
    /// How far its foot is from its top: inwards, and down the screen.
    pub slope: f32,
    pub depth: f32,
}

pub const RIVER: Shore = Shore {
    roughness: 4.0,
    banks: &[(0.33, 0.0, 0xe9dcae), (0.46, 0.0, 0xb9a070)],
    cliff: None,
    waters: &[
        (0.48, 4.0, 0xc4e6ec),
        (0.56, 4.0, 0x7cc4dc),
        (0.86, 4.0, 0x6ab5d6),
    ],
};
pub const LAKE: Shore = Shore {
    waters: &[
        (0.48, 4.0, 0xcdeeea),
        (0.56, 4.0, 0x7fcbd8),
        (0.82, 4.0, 0x66b8d4),
        (0.96, 12.0, 0x58a8ce),
    ],
    ..RIVER
};
pub const SEA: Shore = Shore {
    roughness: 4.0,
    banks: &[
        (0.02, 0.0, 0xe2e2a8),
        (0.07, 0.0, 0xf6e8ba),
        (0.4, 0.0, 0xe3cf9c),
    ],
    cliff: None,
    waters: &[
        (0.48, 0.0, 0xf2fcf8),
        (0.54, 0.0, 0x8fdcd8),
        (0.8, 0.0, 0x5fc4d6),
        (0.96, 8.0, 0x4aaed2),
    ],
};
pub const ICE: Shore = Shore {
    roughness: 4.0,
    banks: &[(0.3, 0.0, 0xfbfdff), (0.45, 0.0, 0x86a6c4)],
    cliff: None,
    waters: &[(0.48, 4.0, 0xa2cde4), (0.72, 4.0, 0xb6dcee)],
};
pub const GORGE: Shore = Shore {
    roughness: 4.0,
    banks: &[
        (0.28, 0.0, 0xe8b784),
        (0.42, 0.0, 0x7a4030),
        (0.45, 0.0, 0xa85c40),
    ],
    cliff: Some(Cliff {
        lit: 0xe29462,
        shaded: 0x84452f,
        slope: 24.0,
        depth: 14.0,
    }),
    waters: &[
        (0.8, 20.0, 0x6a4034),
        (0.84, 20.0, 0xa5dcd4),
        (0.89, 20.0, 0x4aa6b4),
    ],
};
pub const EMBANKMENT: Shore = Shore {
    roughness: 0.0,
    banks: &[
        (0.2, 0.0, 0xb4ae9e),
        (0.22, 0.0, 0xe2ddd0),
        (0.42, 0.0, 0x77726a),
        (0.45, 0.0, 0xa39c8e),
    ],
    cliff: Some(Cliff {
        lit: 0xc9c1b0,
        shaded: 0x8a847a,
        slope: 7.0,
        depth: 7.0,
    }),
    waters: &[
        (0.54, 8.0, 0x4c8aa6),
        (0.64, 8.0, 0x66aac6),
        (0.9, 8.0, 0x5c9fc0),
    ],
};
