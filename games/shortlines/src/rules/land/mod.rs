//! The ten lands, and the obstacles and ways through them that each is generated with.

mod terrain;
mod woods;

use igroteka_sdk::prelude::*;
use terrain::{Centreline, Terrain, Way};

use super::{Field, Ground};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Land {
    #[default]
    Meadow,
    River,
    Pass,
    Lakes,
    Canyon,
    Market,
    Harvest,
    Coast,
    Winter,
    City,
}

impl Land {
    /// In the order of the campaign.
    pub const ALL: [Self; 10] = [
        Self::Meadow,
        Self::River,
        Self::Pass,
        Self::Lakes,
        Self::Canyon,
        Self::Market,
        Self::Harvest,
        Self::Coast,
        Self::Winter,
        Self::City,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Meadow => "meadow",
            Self::River => "river",
            Self::Pass => "pass",
            Self::Lakes => "lakes",
            Self::Canyon => "canyon",
            Self::Market => "market",
            Self::Harvest => "harvest",
            Self::Coast => "coast",
            Self::Winter => "winter",
            Self::City => "city",
        }
    }

    /// Fills an empty field with obstacles. `None` if the random result must be discarded: all the
    /// stations must be joinable, even with any one bridge, tunnel or street closed.
    pub(super) fn shape(self, field: &mut Field, rng: &mut Rng) -> Option<()> {
        let mut terrain = Terrain::new(field, rng);
        match self {
            Self::Meadow | Self::Harvest => {}
            Self::River | Self::City => river(&mut terrain)?,
            Self::Pass => pass(&mut terrain)?,
            Self::Lakes => lakes(&mut terrain)?,
            Self::Canyon => canyon(&mut terrain)?,
            Self::Market => market(&mut terrain)?,
            Self::Coast => coast(&mut terrain)?,
            Self::Winter => winter(&mut terrain)?,
        }
        woods::plant(&mut terrain, self)?;
        match self {
            Self::Harvest => terrain.blocks(Ground::Crops, [3, 4], 0.9),
            Self::City => terrain.blocks(Ground::Houses, [2, 2], 0.95),
            _ => {}
        }
        terrain.is_passable().then_some(())
    }
}

/// A winding river with three bridges.
fn river(terrain: &mut Terrain) -> Option<()> {
    let centreline = Centreline::winding(0.0, 3.0, terrain.rng);
    terrain.band(Ground::Water, centreline, 1.5);
    [3..=7, 12..=16, 21..=25]
        .into_iter()
        .try_for_each(|rows| terrain.cross(Way::Bridge, rows, centreline))
}

/// A range of mountains, with a pass towards one end and a tunnel towards the other.
fn pass(terrain: &mut Terrain) -> Option<()> {
    let centreline = Centreline::winding(0.0, 1.5, terrain.rng);
    terrain.band(Ground::Rock, centreline, 3.2);
    let (pass, tunnel) = match terrain.rng.random() {
        true => (6, 18..=21),
        false => (20, 8..=11),
    };
    terrain.clear_rows(pass..=pass + 3);
    terrain.cross(Way::Tunnel, tunnel, centreline)
}

/// Three lakes, with necks of land between them and a causeway over the middle one.
fn lakes(terrain: &mut Terrain) -> Option<()> {
    let mut lake = |row: f32, radii: Vec2| {
        let column = terrain.rng.random_range(-2.0..2.0);
        terrain.oval(Ground::Water, vec2(column, row), radii);
        column
    };
    lake(-0.5, vec2(6.0, 5.0));
    lake(28.5, vec2(6.0, 5.0));
    let middle = lake(14.0, vec2(3.6, 6.0));
    terrain.cross(Way::Bridge, 13..=15, Centreline::straight(middle))
}

/// A river between cliffs, with only two bridges.
fn canyon(terrain: &mut Terrain) -> Option<()> {
    const MESAS: usize = 5;
    let centreline = Centreline::winding(0.0, 3.5, terrain.rng);
    terrain.band(Ground::Water, centreline, 1.8);
    terrain.cross(Way::Bridge, 7..=11, centreline)?;
    terrain.cross(Way::Bridge, 17..=21, centreline)?;
    for _ in 0..MESAS {
        let side = [-1.0, 1.0][terrain.rng.random_range(..2_usize)];
        let row = terrain.rng.random_range(1.0..27.0);
        terrain.oval(Ground::Rock, vec2(side * 7.5, row), vec2(1.7, 2.2));
    }
    Some(())
}

/// A town from the top of the field to the bottom, with two streets and a market square.
fn market(terrain: &mut Terrain) -> Option<()> {
    let centreline = Centreline::winding(0.0, 1.2, terrain.rng);
    terrain.band(Ground::Houses, centreline, 3.2);
    terrain.cross(Way::Street, 3..=5, centreline)?;
    terrain.cross(Way::Street, 23..=25, centreline)?;
    let square = terrain.rng.random_range(12..=13);
    terrain.clear_rows(square..=square + 3);
    Some(())
}

/// A bay under a long viaduct, and the river that runs into it, with two bridges.
fn coast(terrain: &mut Terrain) -> Option<()> {
    let centreline = Centreline::winding(0.0, 2.0, terrain.rng);
    terrain.band(Ground::Water, centreline, 1.3);
    terrain.oval(Ground::Water, vec2(0.0, 31.0), vec2(10.5, 9.0));
    terrain.oval(
        Ground::Water,
        vec2(centreline.column(20), 24.0),
        vec2(4.2, 12.0),
    );
    terrain.cross(Way::Bridge, 2..=4, centreline)?;
    terrain.cross(Way::Bridge, 8..=10, centreline)?;
    terrain.cross(Way::Bridge, 16..=18, centreline)
}

/// A ridge on one side and a frozen river on the other, so that every line crosses both.
fn winter(terrain: &mut Terrain) -> Option<()> {
    let side = [-1.0, 1.0][terrain.rng.random_range(..2_usize)];
    let ridge = Centreline::winding(side * 4.5, 1.0, terrain.rng);
    let river = Centreline::winding(-side * 4.5, 1.5, terrain.rng);
    terrain.band(Ground::Rock, ridge, 1.9);
    terrain.band(Ground::Water, river, 1.1);
    for rows in [4..=7, 13..=15, 21..=24] {
        terrain.cross(Way::Tunnel, rows.clone(), ridge)?;
        terrain.cross(Way::Bridge, rows, river)?;
    }
    Some(())
}
