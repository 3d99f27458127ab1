//! What sets each land apart: its colours, its weather, and what grows and lives there.

use super::shore::{self, Shore};
use crate::rules::Land;

#[derive(Clone, Copy, PartialEq)]
pub enum Climate {
    /// A short winter with a little snow.
    Temperate,
    /// No snow.
    Warm,
    /// The snow only thins in summer.
    Frozen,
}

#[derive(Clone, Copy)]
pub struct Look {
    pub climate: Climate,
    /// The ground's colour in spring, summer, autumn and winter.
    pub ground: [u32; 4],
    /// The colour of the ground's darker patches.
    pub patches: u32,
    /// Sprites that lie flat on the ground all year.
    pub litter: &'static [&'static str],
    pub flowers: &'static [&'static str],
    pub trees: &'static [&'static str],
    pub bushes: &'static [&'static str],
    /// The animals' sprites, with one herd for each entry.
    pub herds: &'static [&'static str],
    pub boats: &'static [&'static str],
    pub shore: Shore,
    /// The first word in the names of a bridge's sprites.
    pub bridge: &'static str,
}

const MEADOW: Look = Look {
    climate: Climate::Temperate,
    ground: [0xb2d57e, 0xb3cf7c, 0xcacb80, 0xd3e0c8],
    patches: 0x4f8f3a,
    litter: &["land/tuft", "land/tuft", "land/tuft", "pebbles"],
    flowers: &["land/daisies", "land/buttercups", "land/poppies"],
    trees: &["tree-1", "tree-2", "tree-3", "tree-4", "tree-5"],
    bushes: &["bush-1", "bush-2"],
    herds: &["sheep", "cow", "sheep"],
    boats: &["land/rowboat"],
    shore: shore::RIVER,
    bridge: "timber",
};

const RIVER: Look = Look {
    ground: [0xa9d584, 0xa6cd7c, 0xc3ca82, 0xd0e0ca],
    flowers: &["land/buttercups", "land/daisies"],
    trees: &["tree-1", "tree-3", "tree-2"],
    herds: &["cow", "cow", "land/horse"],
    bridge: "iron",
    ..MEADOW
};

const PASS: Look = Look {
    ground: [0xa9cf92, 0xa5c788, 0xc2c48e, 0xe2e9e4],
    patches: 0x3f7f5a,
    litter: &["land/tuft", "pebbles"],
    flowers: &["land/bluebells", "land/daisies"],
    trees: &["tree-4", "tree-5", "tree-4", "tree-5", "tree-3"],
    herds: &["sheep", "cow", "sheep"],
    bridge: "stone",
    ..MEADOW
};

const LAKES: Look = Look {
    ground: [0xa3d296, 0x9dca8c, 0xc6c888, 0xd0e1d2],
    patches: 0x2f8560,
    flowers: &["land/bluebells", "land/daisies"],
    trees: &["tree-3", "tree-3", "tree-5", "tree-4"],
    herds: &["land/deer", "land/deer"],
    boats: &["land/sailboat", "land/rowboat"],
    shore: shore::LAKE,
    ..MEADOW
};

const CANYON: Look = Look {
    climate: Climate::Warm,
    ground: [0xecd5a2, 0xf1d29c, 0xedcb9c, 0xe8d3b0],
    patches: 0xcf7f48,
    litter: &["land/ripples", "land/scrub", "land/scrub", "pebbles"],
    flowers: &[],
    trees: &["land/cactus-1", "land/cactus-2"],
    bushes: &["land/cactus-low"],
    herds: &["land/horse", "land/horse"],
    boats: &[],
    shore: shore::GORGE,
    bridge: "trestle",
};

const MARKET: Look = Look {
    ground: [0xb8d686, 0xbbd182, 0xcfcb86, 0xd6e0ca],
    flowers: &["land/poppies", "land/daisies"],
    trees: &["tree-2", "tree-1", "tree-2"],
    herds: &["sheep", "land/horse"],
    bridge: "stone",
    ..MEADOW
};

const HARVEST: Look = Look {
    ground: [0xc0da8c, 0xc4d88e, 0xccd596, 0xd8e1c8],
    patches: 0x8a9a38,
    flowers: &["land/poppies"],
    trees: &["tree-2"],
    herds: &["cow", "land/horse"],
    ..MEADOW
};

const COAST: Look = Look {
    climate: Climate::Warm,
    ground: [0xbfdc92, 0xc9da92, 0xd3d598, 0xc6d6a8],
    patches: 0x6f9f50,
    litter: &["land/tuft", "land/tuft", "land/scrub", "pebbles"],
    flowers: &["land/daisies"],
    trees: &["land/palm-1", "land/palm-2"],
    herds: &["sheep"],
    boats: &["land/sailboat", "land/sailboat", "land/barge"],
    shore: shore::SEA,
    bridge: "viaduct",
    ..MEADOW
};

const WINTER: Look = Look {
    climate: Climate::Frozen,
    ground: [0xe9f0f4, 0xe3ece6, 0xe9eef0, 0xeaf0f8],
    patches: 0x8fb0d8,
    litter: &["land/ripples"],
    flowers: &[],
    trees: &["tree-4", "tree-5", "tree-4", "tree-5", "tree-1"],
    herds: &["land/deer", "land/deer"],
    boats: &["land/skater"],
    shore: shore::ICE,
    bridge: "iron",
    ..MEADOW
};

const CITY: Look = Look {
    ground: [0xb4d096, 0xb1c990, 0xc5c694, 0xd4dfd0],
    patches: 0x5a8560,
    litter: &["land/tuft"],
    flowers: &["land/bluebells", "land/buttercups"],
    trees: &["tree-1", "tree-2", "tree-3"],
    herds: &[],
    boats: &["land/barge"],
    shore: shore::EMBANKMENT,
    bridge: "stone",
    ..MEADOW
};

impl Look {
    pub fn of(land: Land) -> Self {
        match land {
            Land::Meadow => MEADOW,
            Land::River => RIVER,
            Land::Pass => PASS,
            Land::Lakes => LAKES,
            Land::Canyon => CANYON,
            Land::Market => MARKET,
            Land::Harvest => HARVEST,
            Land::Coast => COAST,
            Land::Winter => WINTER,
            Land::City => CITY,
        }
    }
}
