//! The colours of each scene's ground, roads and water.

use igroteka_sdk::prelude::*;

use crate::rules::Scene;

pub struct Palette {
    pub ground: Rgba,
    /// Lighter and darker than the ground.
    pub patches: [Rgba; 2],
    pub road: Rgba,
    pub water: Rgba,
    /// The colour of the water's edge.
    pub foam: Rgba,
    pub bridge: Rgba,
}

pub fn palette(scene: Scene) -> Palette {
    let [ground, light, dark, road, water, foam, bridge] = match scene {
        Scene::Meadow => [
            0x8fc25a, 0xaad46c, 0x74ad4c, 0xdcc08a, 0x62b8dc, 0xb8e0f0, 0xb9834e,
        ],
        Scene::Autumn => [
            0xc2b257, 0xd8c468, 0xb5923f, 0xb58a5a, 0x4f9aa0, 0xb0d2d4, 0x9a6a3e,
        ],
        Scene::Snow => [
            0xe6eef4, 0xffffff, 0xc6d8ea, 0xb9a894, 0x8fc6e6, 0xd8eef8, 0xa07850,
        ],
        Scene::Swamp => [
            0x7d9a58, 0x93ad62, 0x62834e, 0xa8946a, 0x3c6a6c, 0x7fae94, 0x8f7046,
        ],
        Scene::Desert => [
            0xe9c982, 0xf5dc9c, 0xdbb06a, 0xc49a62, 0x4fc0c8, 0xbdeae0, 0xa87444,
        ],
        Scene::Ash => [
            0x6b5d5c, 0x7f706c, 0x554849, 0xa08a78, 0xf0762b, 0xffc247, 0x8a8288,
        ],
    }
    .map(Rgba::hex);
    Palette {
        ground,
        patches: [light, dark],
        road,
        water,
        foam,
        bridge,
    }
}
